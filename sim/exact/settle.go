package exact

import (
	"cmp"
	"context"
	"errors"
	"math"
	"sync"

	"golang.org/x/sync/errgroup"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/chain"
)

// A solver runs passes over a game's positions.
type solver struct {
	*game
	levels [][][]int
	opts   rules.Options
}

// each calls visit on every component, those that it leads to first.
func (s *solver) each(ctx context.Context, task string, values []float64, held [2]chain.Policy,
	visit func(context.Context, *stage, []int) error,
) error {
	var mu sync.Mutex
	var done, total int64
	for _, level := range s.levels {
		for _, states := range level {
			total += int64(len(states))
		}
	}
	stages := sync.Pool{New: func() any { return &stage{game: s.game, values: values, held: held} }}
	for _, level := range s.levels {
		// A failure does not stop its level, so that the error is the same at any worker count.
		failures := make([]error, len(level))
		var group errgroup.Group
		group.SetLimit(s.opts.Cores())
		for i, states := range level {
			group.Go(func() error {
				st := stages.Get().(*stage)
				defer stages.Put(st)
				failures[i] = visit(ctx, st, states)
				mu.Lock()
				defer mu.Unlock()
				done += int64(len(states))
				s.opts.Report(task, done, total)
				return nil
			})
		}
		if err := cmp.Or(group.Wait(), ctx.Err(), cmp.Or(failures...)); err != nil {
			return err
		}
	}
	return nil
}

const (
	// leaps is how many sweeps may use Newton's steps before plain ones take
	// over. They can go round in circles, but only when both sides are free.
	leaps      = 100
	mostSweeps = 5000
	// A plain game that has not settled by firstJump sweeps takes a jump after every other, until lastJump.
	firstJump, lastJump = 30, 600
)

var (
	errGrows     = errors.New("the values grow without end")
	errUnsettled = errors.New("best play does not settle, because the game can last almost for ever; compare strategies of your own with tournament")
)

// A rigour says how far to iterate.
type rigour struct {
	tolerance float64
	sweeps    int  // for each component
	lenient   bool // values that will not settle are left as they are, for a later check to judge
}

// settle iterates values towards their fixed point.
func (s *solver) settle(ctx context.Context, task string, values []float64, held [2]chain.Policy, r rigour) error {
	return s.each(ctx, task, values, held, func(ctx context.Context, st *stage, states []int) error {
		last, earlier, jumps := math.Inf(1), math.Inf(1), s.plain
		for sweep := range r.sweeps {
			change, largest := st.sweep(ctx, states, sweep)
			// If each change is a share q of the last, q/(1-q) times this one is to come.
			switch {
			case ctx.Err() != nil:
				return ctx.Err()
			case change < 1e-13, sweep > 0 && change*change < r.tolerance*(last-change) && change < 10*r.tolerance:
				return nil
			case largest > s.endless && change < 1e-3:
				return nil
			case jumps && sweep >= firstJump && sweep < lastJump && sweep%2 == 0:
				jumps, change = st.jump(states), 0 // so that the next change is not taken for part of a trend
			case sweep%leaps == 0 && sweep > leaps:
				stuck := change*largest > 0.999*earlier
				if stuck && change > 1e-6 && largest > 100 && !s.plain {
					return errGrows
				}
				if earlier = change * largest; stuck && r.lenient {
					return nil
				}
			}
			last = change
		}
		if r.lenient {
			return nil
		}
		return errUnsettled
	})
}

// sweep improves each position of a component. It goes up the leads and down
// them by turns, so that news travels both ways.
func (s *stage) sweep(ctx context.Context, states []int, number int) (change, largest float64) {
	for step := 0; step < s.width() && ctx.Err() == nil; step++ {
		lead := (step - s.reach) * (1 - 2*(number%2))
		for _, state := range states {
			change = max(change, s.improve(state, lead, number < leaps || s.held[0] != nil || s.held[1] != nil))
			largest = max(largest, math.Abs(s.values[s.position(state, lead)*s.lanes]))
		}
	}
	return change, largest
}
