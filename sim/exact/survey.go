package exact

import (
	"cmp"
	"context"
	"math"
	"slices"
	"sync"

	"example.com/holmgang/rules/chain"
)

// A Situation is a turn that arises, whatever the clock shows.
type Situation struct {
	State, Lead, Mover int
	Times              float64   // that it arises in a game, on average
	ByPhase            []float64 // those times, by the phase of its Spot
}

// A survey is what happens when a game is played with no turn limit.
type survey struct {
	situations []Situation // the most frequent first
	stalls     float64     // the chance that it never ends
	flows      bool        // the goal keeps changing hands while it stalls
	beyond     float64     // turns played at leads past the solver's reach
}

const (
	// unsurveyed is the probability that a survey may drop as faint, and again at the end.
	unsurveyed = 5e-5
	// A game has stalled if next to none of what remains ends in so many turns.
	stallTurns  = 40
	surveyTurns = 2000
	surveyWork  = 100_000_000 // up to which a plain game is followed further
)

func (s *solver) survey(ctx context.Context, policies [2]chain.Policy) (*survey, error) {
	w := newWalk(s.chain, policies, unsurveyed, s.opts.Workers)
	for _, m := range w.movers {
		m.visits = make([]float64, len(w.mass))
	}
	v := &survey{}
	ends := sync.OnceValue(func() []bool { return canEnd(s.chain, policies) })
	ended, earned := 0.0, make([]float64, len(w.movers))
	for w.remaining > unsurveyed && (w.turns < surveyTurns || (s.plain && w.movers[0].work < surveyWork)) && v.stalls == 0 {
		if w.step(); ctx.Err() != nil {
			return nil, ctx.Err()
		}
		s.opts.Report("finding what arises", int64(-1e3*math.Log(w.remaining+unsurveyed)), int64(-1e3*math.Log(unsurveyed)))
		if w.turns%stallTurns != 0 {
			continue
		}
		now := sum(w.total(func(m *mover) []float64 { return m.finals }))
		if now-ended < 1e-5*w.remaining {
			v.stalls = w.remaining
			if s.plain && w.holdsAny(ends()) {
				v.stalls = 0 // it is only long
			}
		}
		ended = now
		for i, m := range w.movers {
			total := 0.0
			for metric, gain := range m.gains {
				total += float64(gain * s.weights[metric])
			}
			v.flows = v.flows || (v.stalls > 0 && math.Abs(total-earned[i]) > 1e-2*w.remaining)
			earned[i] = total
		}
	}
	v.beyond = w.dropped + w.remaining - v.stalls // it might all go there
	for _, m := range w.movers {
		v.add(m, s.reach)
	}
	slices.SortStableFunc(v.situations, func(x, y Situation) int {
		// Rounding keeps mirror images in their order.
		return cmp.Compare(math.Round(y.Times*1e9), math.Round(x.Times*1e9))
	})
	return v, nil
}

// holdsAny reports whether some states of a plain game hold mass enough to be worth following.
func (w *walk) holdsAny(states []bool) bool {
	held := 0.0
	for _, state := range w.active {
		if states[state] {
			held += w.mass[state]
		}
	}
	return held > unsurveyed
}

func (v *survey) add(m *mover, reach int) {
	v.beyond += m.beyond
	for position := range m.marked {
		byLane := m.visits[position*m.lanes:][:m.lanes]
		s := Situation{Mover: m.index, Times: sum(byLane)}
		if s.Times == 0 {
			continue
		}
		if s.State, s.Lead = m.split(position); max(s.Lead, -s.Lead) > reach {
			v.beyond += s.Times
		}
		for _, lane := range m.laneOf {
			s.ByPhase = append(s.ByPhase, byLane[lane])
		}
		v.situations = append(v.situations, s)
	}
}
