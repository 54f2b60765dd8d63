// Package experiments asks questions of a scenario. Each takes a [Study] and
// returns a result that marshals to the JSON of the command of the same name.
package experiments

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/param"
)

// Format is the newest version of study files and results.
const Format = 1

// MaxTrials is the most trials of one run.
const MaxTrials = 1_000_000_000_000

// A Study is a scenario, its settings, and a question about them. Each
// experiment reads the fields that name it.
type Study struct {
	Scenario rules.Scenario
	Set      []param.Setting // a later one wins
	Title    string
	Command  string // the one that a study file says it is meant for, if any

	Seed      uint64
	Trials    int64   // 0 for the default
	Precision float64 // if above 0, it stands in for Trials: see [Run]
	Method    Method

	Goal string     // Solve: "" for the scenario's default
	Fix  rules.Side // Solve: the side that keeps to its strategy, if any

	Vs   []param.Setting // Compare: the variant's settings
	Vary []Axis          // Sweep and Tune

	Target    *Target // Tune
	Tolerance float64 // Tune: how near is near enough; 0 for the default
	Each      bool    // Tune: try each lever alone

	Measure     string   // Impact and Sweep: "" for metrics.edge
	Under       []string // Impact, and Tune with Each: only the parameters under these paths
	Assumptions bool     // the same: only our rulings and assumptions

	Entries, EntriesA, EntriesB []Entry // Tournament: the first, or the other two

	Journal *Journal // Sweep and Tournament: if set, it keeps each finished game

	first  int64   // the number of its first trial
	ledger *ledger // if set, it keeps trials for the next look
	risk   float64 // the chance that an interval misses; 0 for 5%
}

// alpha returns the chance that one of the study's intervals misses.
func (s Study) alpha() float64 { return cmp.Or(s.risk, 0.05) }

// manyGames is what the default count of trials is divided by where hundreds of games are played.
const manyGames = 10

// count returns the trials that a command plays of each of the study's games.
func (s Study) count(command string) int64 {
	if command == "impact" || (command == "tune" && s.Each && len(s.Vary) == 0) {
		return cmp.Or(s.Trials, max(1, s.Scenario.Trials/manyGames))
	}
	return cmp.Or(s.Trials, s.Scenario.Trials)
}

// with returns the study with more settings, which override its own.
func (s Study) with(settings ...param.Setting) Study {
	layer := 0
	for _, setting := range s.Set {
		layer = max(layer, setting.Layer)
	}
	s.Set = slices.Clip(s.Set)
	for _, setting := range settings {
		setting.Layer = layer + 1
		s.Set = append(s.Set, setting)
	}
	return s
}

// Meant returns the command that the study names, or else the one that its
// fields call for, or else "".
func (s Study) Meant() string {
	switch {
	case s.Command != "":
		return s.Command
	case s.Target != nil:
		return "tune"
	case s.Vs != nil:
		return "compare"
	case s.Vary != nil:
		return "sweep"
	case s.Entries != nil || s.EntriesA != nil || s.EntriesB != nil:
		return "tournament"
	case s.Measure != "" || s.Under != nil || s.Assumptions:
		return "impact"
	case s.Goal != "" || s.Fix != rules.Nobody:
		return "solve"
	}
	return ""
}

// NewStudy returns a study of a scenario with the default seed, which is 1.
func NewStudy(scenario rules.Scenario, settings ...param.Setting) Study {
	return Study{Scenario: scenario, Set: settings, Seed: 1}
}

// ParseTrials reads a count of trials, such as 1000000, 1e6, 1M or 1_000_000.
func ParseTrials(text string) (int64, error) { return param.ParseWhole(text, 1, MaxTrials) }

// ParseSide reads a or b.
func ParseSide(text string) (rules.Side, error) {
	i, err := param.Match("side", text, []string{"a", "b"})
	return rules.SideOf(i), err
}

// ParseSeed reads a seed: a whole number under 2^64.
func ParseSeed(text string) (uint64, error) {
	if seed, err := strconv.ParseUint(strings.TrimSpace(text), 10, 64); err == nil {
		return seed, nil
	}
	if seed, err := param.ParseWhole(text, 0, math.MaxInt64); err == nil {
		return uint64(seed), nil
	}
	return 0, fmt.Errorf("%s is not a whole number from 0 to %d", param.Quote(text), uint64(math.MaxUint64))
}

// The finest precision is what MaxTrials reach on an even chance.
const finestPrecision, coarsestPrecision = 1e-6, 0.25

// ParsePrecision reads a half-width, as a percentage (0.1%) or a fraction (0.001).
// A fraction over 0.05 is more likely a percentage that lacks its sign, and is refused.
func ParsePrecision(text string) (float64, error) {
	p, ok := parseShare(text)
	if ok && p > 0.05 && p <= 25 && !strings.Contains(text, "%") {
		return 0, fmt.Errorf("%s is ambiguous: write it with a percent sign, such as %s%%", param.Quote(text), Number(p))
	}
	if !ok || p < finestPrecision || p > coarsestPrecision {
		return 0, fmt.Errorf("%s is no precision: write a percentage from 0.0001%% to 25%%, such as 0.1%%", param.Quote(text))
	}
	return p, nil
}

var sharePattern = regexp.MustCompile(`^([+-]?(?:\d+\.?\d*|\.\d+))(?:[eE]([+-]?\d{1,2}))?\s*(%?)$`)

// parseShare reads a decimal number, which a percent sign divides by 100. It
// shifts the exponent, so that 0.07% and 0.0007 are the very same number.
func parseShare(text string) (float64, bool) {
	m := sharePattern.FindStringSubmatch(strings.TrimSpace(text))
	if m == nil {
		return 0, false
	}
	exponent, _ := strconv.Atoi(m[2]) // 0 if there is none
	x, err := strconv.ParseFloat(fmt.Sprintf("%se%d", m[1], exponent-2*len(m[3])), 64)
	return x, err == nil
}
