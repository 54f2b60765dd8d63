package exact

import (
	"context"
	"fmt"
	"math"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/chain"
)

// Odds are the exact chances of a game.
type Odds struct {
	Finals []float64 // as Chain.Finals
	Gains  []float64 // the mean of each Summed metric
	Turns  []float64 // the chance of stopping after 1, 2, … turns

	// Error is the probability that was not followed to the end. No chance is
	// off by more. Turns counts it as stopping when it was dropped.
	Error float64
}

const (
	// maxError is the most Error that an answer may have.
	maxError = 1e-7
	// negligible is the mass that may be dropped as faint, and again at the end.
	negligible = 4e-9
	// rounding stands for the error of the arithmetic itself.
	rounding = 1e-12
)

// MaxWork is the most work that [Chances] takes on, in multiplications: about two minutes.
const MaxWork = 200e9

// Chances returns the odds of a chain that is played by the given policies, up
// to its turn limit. It fails with [chain.ErrTooLarge] as soon as it expects
// more than the given work, which is counted and so the same on any machine.
func Chances(ctx context.Context, c *chain.Chain, policies [2]chain.Policy, work int64, opts rules.Options) (*Odds, error) {
	faint := negligible / stakes(c)
	w := newWalk(c, policies, faint, opts.Workers)
	odds := &Odds{}
	done := int64(0)
	for w.turns < c.Limit && w.remaining > faint {
		before, doneBefore := w.remaining, done
		w.step()
		done = 0
		for _, m := range w.movers {
			done += m.work
		}
		odds.Turns = append(odds.Turns, w.stopped)

		left := turnsLeft(before, w.remaining, c.Limit-w.turns)
		// The first turns say little of the rest, and the later ones grow cheaper.
		expected := done + left*(done-doneBefore)/2
		switch {
		case ctx.Err() != nil:
			return nil, ctx.Err()
		case done > work || (w.turns > 8 && expected > work):
			return nil, fmt.Errorf("%w: it has too many positions and turns", chain.ErrTooLarge)
		case w.lost() > maxError-negligible:
			return nil, fmt.Errorf("%w: one side's lead grows without bound", chain.ErrTooLarge)
		}
		opts.Report("working out the odds", done, expected)
	}
	odds.Finals = w.total(func(m *mover) []float64 { return m.finals })
	odds.Gains = w.total(func(m *mover) []float64 { return m.gains })
	odds.Error = w.lost() + rounding
	odds.Turns[len(odds.Turns)-1] += w.remaining
	if w.turns < c.Limit {
		odds.Error += w.remaining
		return odds, nil
	}
	for _, position := range w.active {
		state, _ := w.split(int(position))
		odds.Finals[c.States[state].Halt] += sum(w.mass[int(position)*w.lanes:][:w.lanes])
	}
	return odds, nil
}

// stakes returns the most that one turn can add to a metric if that is much, and otherwise 1. A mean then needs fainter paths followed.
func stakes(c *chain.Chain) float64 {
	const usual = 1000
	largest := 0.0
	for _, final := range c.Finals {
		for _, value := range final.Metrics {
			largest = max(largest, math.Abs(float64(value)))
		}
	}
	for _, state := range c.States {
		for _, turn := range state.Turns {
			for _, effect := range turn.Effects {
				for _, g := range effect.Gains {
					largest = max(largest, math.Abs(g.Amount))
				}
			}
		}
	}
	if largest <= usual {
		return 1
	}
	return largest
}

// turnsLeft guesses how many more turns it takes for the mass to be negligible,
// if it keeps falling as it just did. It goes by whole halvings, as a logarithm
// may differ between machines.
func turnsLeft(before, now float64, most int) int64 {
	_, halvings := math.Frexp(now / negligible)
	fall := (before - now) / before
	return int64(min(float64(most), 0.7*float64(max(0, halvings))/max(fall, 1e-9)))
}
