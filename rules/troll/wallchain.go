package troll

import (
	"context"
	"fmt"
	"math"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/chain"
	"example.com/holmgang/rules/dice"
)

// mostWallPaths keeps the exact odds of a shieldwall to about ten seconds.
const mostWallPaths = 400_000_000

// paths estimates the pairs of rolls from all the strengths that the walls can fall to.
func (r *wallRules) paths() (paths int) {
	rolls := func(figures, foes int) int {
		most := max(min(figures, foes), when(r.Score.Spare, figures))
		return (most + 1) * (most + 2) / 2
	}
	for a := range r.A.Figures {
		for b := range r.B.Figures {
			paths += rolls(a+1, b+1) * rolls(b+1, a+1)
		}
	}
	return paths
}

// grounds is about how many places the walls can meet at.
func (r *wallRules) grounds() int {
	step := r.Beaten.FallsBack
	for rest := r.Beaten.DoubleFallsBack; rest > 0; {
		step, rest = rest, step%rest
	}
	return 1 + when(step > 0, 2*r.Depth/max(1, step))
}

// Size puts the paths on the scale of a duel's positions.
func (m *wallModel) Size() int {
	if m.heroic() {
		return math.MaxInt32
	}
	return m.paths() * (8 + m.grounds()) / 1000
}

// shoves returns the odds of a round between walls of these strengths.
func (r *wallRules) shoves(karls [2]int) (odds dice.Odds[shove]) {
	var tolls [2]dice.Odds[toll]
	for side := range tolls {
		tolls[side] = dice.Enumerate(func(d *dice.Source) toll { return r.roll(side, karls, d, nil) })
	}
	// There are millions of pairs, so equal results are found by their losses and not by hashing.
	alike := make([][]int, (karls[0]+1)*(karls[1]+1))
	for _, a := range tolls[0] {
	pairs:
		for _, b := range tolls[1] {
			s, p := r.shove(karls, [2]toll{a.Value, b.Value}, [2]int{}, false, nil), float64(a.P*b.P)
			known := &alike[s.lost[0]*(karls[1]+1)+s.lost[1]]
			for _, i := range *known {
				if odds[i].Value == s {
					odds[i].P += p
					continue pairs
				}
			}
			*known, odds = append(*known, len(odds)), append(odds, dice.Chance[shove]{Value: s, P: p})
		}
	}
	return odds
}

// Chain describes walls of karls alone, by the rules that their trials roll.
func (m *wallModel) Chain(ctx context.Context, _ rules.Options) (*chain.Chain, [2]chain.Policy, error) {
	switch {
	case m.heroic():
		return nil, chain.NoChoice, fmt.Errorf("%w: it has heroes", chain.ErrTooLarge)
	case m.paths()*(8+m.grounds())/16 > mostWallPaths:
		return nil, chain.NoChoice, fmt.Errorf("%w: the walls have too many figures", chain.ErrTooLarge)
	}
	c := chain.OfChance(m.MaxRounds, append([]chain.Kind{chain.Length}, make([]chain.Kind, wallMetrics-1)...))
	type end struct {
		line
		routed rules.Side
	}
	lines := []line{{karls: [2]int{m.A.Figures, m.B.Figures}}}
	states, finals, rounds := map[line]int{lines[0]: 0}, map[end]int{}, map[[2]int]dice.Odds[shove]{}
	final := func(l line, routed rules.Side) int {
		i, known := finals[end{l, routed}]
		if !known {
			ending, _ := m.ending(l, [2]int{}, routed)
			metrics := [wallMetrics]int32{lossesPair: int32(m.A.Figures - l.karls[0]), int32(m.B.Figures - l.karls[1]), int32(l.ground), bit(routed != rules.Nobody)}
			i, finals[end{l, routed}], c.Finals = len(c.Finals), len(c.Finals), append(c.Finals, chain.Final{Ending: ending, Metrics: metrics[:]})
		}
		return i
	}
	for i := 0; i < len(lines) && ctx.Err() == nil; i++ {
		if karls := lines[i].karls; rounds[karls] == nil {
			rounds[karls] = m.shoves(karls)
		}
		var effect chain.Effect
		for _, s := range rounds[lines[i].karls] {
			after := lines[i].after(s.Value)
			if ending, _ := m.ending(after, [2]int{}, s.Value.routed); ending != unfinished {
				effect.Ends = append(effect.Ends, chain.Share{Index: int32(final(after, s.Value.routed)), P: s.P})
				continue
			}
			state, known := states[after]
			if !known {
				state, states[after], lines = len(lines), len(lines), append(lines, after)
			}
			effect.Moves = append(effect.Moves, chain.Move{State: int32(state), P: s.P})
		}
		c.States = append(c.States, chain.ByChance(effect, final(lines[i], rules.Nobody)))
	}
	return c, chain.NoChoice, ctx.Err()
}
