// Package rules says what a game is to the rest of holmgang. Its subpackages
// hold the games themselves.
//
// A [Scenario] and a user's settings make a [Setup], which builds a [Model],
// which makes one [Game] for each worker.
package rules

import (
	"context"
	"runtime"

	"example.com/holmgang/rules/dice"
	"example.com/holmgang/rules/param"
)

// A Scenario is something that can be played, such as troll/duel.
type Scenario struct {
	Name       string
	Summary    string
	Credit     string // the game and its author
	Caveat     string // that every result carries, if it needs one
	Trials     int64  // the default count, which takes a few seconds at most; 0 if its models are [Paced]
	Strategies []Strategy
	Goals      []string // those that it can be solved for, the default first

	// Levers are the few parameters that a form shows first.
	Levers []string

	// SampledOnly says that it has no exact odds, whatever its settings.
	SampledOnly bool

	// Turn, if set, names a scenario of one turn of this one, whose odds hold a table of its cards.
	Turn string

	// Sides are what the parameters of sides a and b start with, where the game
	// names its sides. Such a side has a plan where any other has a strategy.
	Sides [2]string

	// Plans says that a word alone in a tournament names a plan, though the sides are not named.
	Plans bool

	// Seats, if set, returns what the paths of a tournament's entries start with on each side, where that is not the side's name.
	Seats func(settings []param.Setting) [2]string

	// BreakEven lists, by a path of a side's such as class, the whole-number parameters whose
	// break-even values are given beside a tournament in which the entries set that path.
	BreakEven map[string][]string

	// Configure checks settings. It is quick: heavy work waits for Setup.Build.
	Configure func(settings []param.Setting) (*Setup, error)
}

// A Strategy describes one way of playing a scenario.
type Strategy struct {
	Name    string `json:"name"`
	Summary string `json:"summary"`
	Side    string `json:"side,omitempty"`    // if only one side can play it
	Pattern bool   `json:"pattern,omitempty"` // its name shows a form, and cannot be typed as it is
}

// A Setup is a scenario with checked settings.
type Setup struct {
	Sheet *param.Sheet
	Build func(context.Context, Options) (Model, error)
}

// Options say how heavy work is carried out. They never change its result.
type Options struct {
	Workers int // 0 for every core

	// Progress, if set, is told of the task in hand, the work done and the work
	// expected, which may grow. It is called often, by one goroutine at a time.
	Progress func(task string, done, expected int64)
}

// Cores returns the number of workers.
func (o Options) Cores() int {
	if o.Workers > 0 {
		return o.Workers
	}
	return runtime.GOMAXPROCS(0)
}

// Report calls Progress, if it is set.
func (o Options) Report(task string, done, expected int64) {
	if o.Progress != nil {
		o.Progress(task, done, expected)
	}
}

// A Model is a scenario ready to be played. It is immutable, and shared by all
// workers.
type Model interface {
	// Schema names what its games report.
	Schema() *Schema
	// NewGame returns scratch space for one goroutine.
	NewGame() Game
	// Tell puts the events of one of its games into words.
	Tell(*Trace) []Line
}

// A Paced is a Model that knows its own default count of trials.
type Paced interface{ Trials() int64 }

// A Game plays trials, one after another.
type Game interface {
	// Play plays one trial from the start. The outcome depends on d alone. With
	// a nil trace Play allocates nothing, and it never uses floating point.
	Play(d *dice.Source, trace *Trace) Outcome
}

// An Outcome is how one trial ended.
type Outcome struct {
	Ending  int     // an index into Schema.Endings, or 0 if there are none
	Metrics []int32 // as Schema.Metrics; valid until the next Play
}

// A Schema names a model's endings and metrics. Shards store it under a checksum,
// so a new field, here or within, must be left out of JSON when it is empty.
type Schema struct {
	Endings []Ending `json:"endings,omitempty"`
	Metrics []Metric `json:"metrics,omitempty"`

	// Yardstick indexes the metric by which the typical, the shortest and the
	// longest game are picked: the game's length, where it has one.
	Yardstick int `json:"yardstick,omitempty"`

	// Turn is what a replay calls a turn, if not that.
	Turn string `json:"turn,omitempty"`

	// Interpreted says that its games run a script, and so are slow and allocate.
	Interpreted bool `json:"interpreted,omitempty"`

	// Map is the table, if the game has one. Its games are then [Counter]s.
	Map *Map `json:"map,omitempty"`

	// Stages are the battles of a campaign, which has no Map. Its games are then [Counter]s.
	Stages []Stage `json:"stages,omitempty"`

	// Recorded is what is known of a game that people really played, if there is one.
	// The last fact is that all the others hold at once.
	Recorded []Fact `json:"recorded,omitempty"`

	// Sampler goes up whenever the same seed and settings come to play other trials.
	Sampler int `json:"sampler,omitempty"`
}

// A Stage is one battle of a campaign.
type Stage struct {
	Name    string   `json:"name,omitempty"`
	Title   string   `json:"title,omitempty"`
	Endings []Ending `json:"endings,omitempty"`
}

// Roads returns the number of ways through the stages to an ending. They are
// numbered like a counter's wheels: the first stage turns slowest, and the ending fastest.
func (s *Schema) Roads() int {
	roads := len(s.Endings)
	for _, stage := range s.Stages {
		roads *= len(stage.Endings)
	}
	return roads
}

// A Counter is a Game that counts more than its metrics can hold.
type Counter interface {
	// Counts returns, over all its trials, the figures killed in each square of
	// the schema's map, or the games that took each road through its stages.
	Counts() []int64
}

// A Fact says that a metric of a recorded game lay in a range, ends included.
type Fact struct {
	Text   string `json:"text,omitempty"`
	Metric int    `json:"metric,omitempty"`
	Low    int32  `json:"low,omitempty"` // as a trial reports it
	High   int32  `json:"high,omitempty"`
}

// An Ending is one of the outcomes of which results give the rate.
type Ending struct {
	Name    string `json:"name,omitempty"`
	Meaning string `json:"meaning,omitempty"`
	Winner  Side   `json:"winner,omitempty"`
}

// A Side is one of the two parties to a contest.
type Side int8

// The sides. Nobody wins a draw or an unfinished game.
const (
	Nobody Side = iota
	A
	B
)

// SideOf returns the side at an index of a pair: A for 0 and B for 1.
func SideOf(index int) Side { return A + Side(index) }

// String returns "a", "b" or "". On a table, any further sides are "c" to "h".
func (s Side) String() string { return "abcdefgh"[max(0, s-1):s] }

// A Metric is a number that every trial reports.
type Metric struct {
	Name    string `json:"name,omitempty"`
	Meaning string `json:"meaning,omitempty"`
	Unit    string `json:"unit,omitempty"`   // for a chart's axis
	Group   string `json:"group,omitempty"`  // metrics of one group are charted together, and not each by itself
	Stage   string `json:"stage,omitempty"`  // it is the flag for an ending of this stage, and is charted with the roads
	Absent  bool   `json:"absent,omitempty"` // under these settings it is about nothing, as for an ability that nobody has; tables leave it out
	Halves  bool   `json:"halves,omitempty"` // it is reported doubled, so that half points stay whole
	Flag    bool   `json:"flag,omitempty"`   // it is 0 or 1, so its mean is a rate
}

// Value returns what a reported number stands for.
func (m Metric) Value(reported float64) float64 {
	if m.Halves {
		return reported / 2
	}
	return reported
}
