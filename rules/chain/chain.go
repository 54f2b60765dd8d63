// Package chain describes a game as states and the chances of moving between
// them, for exact odds and best play.
//
// Where a game stands is split into three parts, so that the moves are listed
// once and not for every combination:
//
//   - the state;
//   - the lead, a whole number that moves shift, such as a difference in wounds;
//   - the phase of the clock, which says whose turn it is and depends on nothing else.
//
// A game with no use for a lead or a clock never shifts it, or has one phase.
package chain

import (
	"context"
	"errors"

	"example.com/holmgang/rules"
)

// ErrTooLarge is wrapped by the error for a game that can only be sampled.
var ErrTooLarge = errors.New("this game is too large to work out exactly")

// A Model is a rules.Model that can describe itself as a chain.
type Model interface {
	// Chain returns the chain, and how sides a and b play under the settings.
	Chain(context.Context, rules.Options) (*Chain, [2]Policy, error)
	// Size is a quick guess at the work that its odds take. The default Battle
	// Troll duel is about 80,000.
	Size() int
}

// An Opener is a Model whose Chain has the sides' choices already made.
type Opener interface {
	// Open is Chain, with the choices left in and with no regard to the turn limit.
	Open(context.Context, rules.Options) (*Chain, [2]Policy, error)
}

// A Chain starts in state 0 and phase 0, with a lead of 0. It is immutable.
type Chain struct {
	Clock  [][]Tick // by phase
	States []State
	Finals []Final
	Limit  int // turns, after which the game halts

	// Reach is a lead so large that more of it makes next to no difference.
	Reach int

	Metrics []Kind // as Schema.Metrics
	Goals   []Goal // the first is the default

	// Readings are the figures to table for each pair of options, in a game of one turn.
	Readings []Goal

	// Choices names what each side picks from, by mover and then by side.
	Choices [][2]Choice

	// Describe says how things stand as side 0 (a) or 1 (b) sees them.
	Describe func(state, lead, side int) string
}

// A Tick starts a turn: it names the mover and moves the clock on.
type Tick struct {
	Mover, Phase int
	P            float64
}

// A State holds what can happen on each mover's turn.
type State struct {
	Turns []Turn
	Halt  int // the Final if the turn limit is reached here
}

// A Turn is a secret choice by both sides, which leads by chance to an effect.
type Turn struct {
	Matrices []*Matrix // for the leads from Lowest up; the ends serve all leads beyond
	Lowest   int
	Effects  []Effect
}

// At returns the index of the matrix for a lead.
func (t *Turn) At(lead int) int { return max(0, min(len(t.Matrices)-1, lead-t.Lowest)) }

// A Matrix has a row for each of a's options and a column for each of b's. With
// one of each it is no choice, and no Policy is asked.
type Matrix struct {
	Rows, Columns int
	Cells         []Cell // row by row

	// Options gives the place of each row and each column among those of the side's [Choice],
	// where they are not simply the same. It is empty, but not nil, for a side that has none.
	Options [2][]int
}

// A Cell is what a pair of options leads to.
type Cell struct {
	Effects []Share // of Turn.Effects; they add up to 1
	Gains   []Gain
}

// A Share is the chance of the item at an index.
type Share struct {
	Index int32
	P     float64
}

// An Effect moves the game on or ends it. Its chances add up to 1.
type Effect struct {
	Moves []Move
	Ends  []Share // of Chain.Finals
	Gains []Gain
}

// A Move leads to a state and adds to the lead.
type Move struct {
	State, Shift int32
	P            float64
}

// A Gain is what a Summed metric gains on average, in the units that a trial reports.
type Gain struct {
	Metric int
	Amount float64
}

// A Final is one way for the game to stop.
type Final struct {
	Ending  int
	Metrics []int32 // as Schema.Metrics; only those of kind AtEnd count
}

// A Kind says how a chain accounts for a metric.
type Kind int

// The kinds. Only the first two have an exact distribution.
const (
	AtEnd   Kind = iota // each Final gives its value
	Length              // it is the number of turns
	Summed              // it is the sum of the Gains
	Sampled             // the chain does not follow it
)

// A Goal is what a wants high and b wants low: a weighted sum of the ending and
// of metrics that are AtEnd or Summed. A game that never ends has no ending.
type Goal struct {
	Name, Meaning string
	Endings       map[int]float64
	Metrics       map[int]float64
	Points        bool // it counts points; otherwise it is a chance, or a difference of chances
}

// Of returns what a final is worth, given the kind of each metric.
func (g Goal) Of(final Final, kinds []Kind) float64 {
	worth := g.Endings[final.Ending]
	for metric, kind := range kinds {
		if kind == AtEnd {
			worth += float64(g.Metrics[metric] * float64(final.Metrics[metric]))
		}
	}
	return worth
}

// A Choice is the options of one side on one mover's turn.
type Choice struct {
	Role    string // such as "attack"
	Options []string
}

// A Spot is a moment of choice, just after the clock has ticked.
type Spot struct {
	State, Lead, Phase, Mover int
}

// A Policy is how one side chooses. It is immutable.
type Policy interface {
	// Mix returns a weight for each option, adding up to between 1 and 2^30. It
	// allocates nothing, and the caller must not change the weights.
	Mix(Spot) []uint32
	// Simple reports whether a mix depends only on the state, the mover and
	// which of the turn's matrices is in force.
	Simple() bool
}
