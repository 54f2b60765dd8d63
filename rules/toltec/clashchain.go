package toltec

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"example.com/holmgang/rules/chain"
	"example.com/holmgang/rules/dice"
)

// Limits on the paths of all a melee's rounds. The first keeps a run's start
// under half a second, and the second the exact odds within a gigabyte.
const (
	mostPathsToSample = 1_000_000
	mostPaths         = 12_000_000
)

// A stage is a standing and the odds of the round that is fought from it.
type stage struct {
	standing
	index int
	steps *dice.Table[step]
}

// A step is a bout, made quick to follow.
type step struct {
	bout
	won    [2]int8
	ending int8
	next   *stage // nil if the melee is over
}

// paths estimates, from above, the standings of a melee times the rolls from each.
func (r *clashRules) paths() int {
	rolls := func(c *contender) int { return min(c.Figures, c.Files*c.troop.Ranks) }
	units := 1 + r.Flankers
	standings, rollsOfA := r.A.Figures*r.B.Figures*units, 1+min(r.B.Figures, rolls(&r.A))
	for range when(r.Combat.Melee.Surrounded == sharesDice, r.Flankers) {
		standings, rollsOfA = standings*r.B.Figures, rollsOfA*(1+rolls(&r.A)/units)
	}
	return standings * rollsOfA * (1 + min(r.A.Figures, units*rolls(&r.B)))
}

// tabulate enumerates the round from every standing that can arise.
func (r *clashRules) tabulate() []*stage {
	g, stages := r.newRing(), []*stage{{standing: r.opening()}}
	known := map[standing]*stage{}
	for i := 0; i < len(stages); i++ {
		bouts := dice.Enumerate(func(d *dice.Source) bout { return g.play(stages[i].standing, d) })
		steps := make(dice.Odds[step], len(bouts))
		for j, c := range sorted(bouts, bout.fortune) {
			b := c.Value
			if b.after.ending() == unfinished && known[b.after] == nil {
				known[b.after] = &stage{standing: b.after, index: len(stages)}
				stages = append(stages, known[b.after])
			}
			won := [2]int8{int8(when(b.winner == 0, 1)), int8(when(b.winner == 1, 1))}
			steps[j] = dice.Chance[step]{Value: step{b, won, int8(b.after.ending()), known[b.after]}, P: c.P}
		}
		stages[i].steps = dice.NewTable(steps)
	}
	return stages
}

// fortune ranks a round from the worst for a to the best.
func (b bout) fortune() int {
	const decisive = 1000
	return [...]int{aStays: decisive, bStays: -decisive, unfinished: 0}[b.after.ending()] + int(b.lost[1]-b.lost[0])
}

func sorted[T comparable](odds dice.Odds[T], rank func(T) int) dice.Odds[T] {
	slices.SortStableFunc(odds, func(x, y dice.Chance[T]) int { return cmp.Compare(rank(x.Value), rank(y.Value)) })
	return odds
}

// Size puts a melee's paths on the scale of a duel's positions.
func (m *clashModel) Size() int { return m.rules.paths() / 10 }

// Chain describes the melee by the very tables that its trials sample.
func (m *clashModel) Chain(context.Context) (*chain.Chain, [2]chain.Policy, error) {
	r := m.rules
	if r.paths() > mostPaths {
		return nil, chain.NoChoice, fmt.Errorf("%w: the units have too many figures and dice", chain.ErrTooLarge)
	}
	c := chain.OfChance(r.MaxRounds, []chain.Kind{roundsMetric: chain.Length, chain.AtEnd, chain.AtEnd, chain.Summed, chain.Summed})
	if r.Flankers > 0 {
		c.Metrics[lossesPair+1] = chain.Summed // a standing forgets what the units that left had lost
	}
	finals := map[[3]int]int{}
	final := func(ending int, before standing, lost [2]int16) int {
		key := [3]int{ending, r.A.Figures - int(before.figures[0]) + int(lost[0]), when(r.Flankers == 0, r.B.Figures-int(before.figures[1])+int(lost[1]))}
		if _, known := finals[key]; !known {
			finals[key] = len(c.Finals)
			c.Finals = append(c.Finals, chain.Final{Ending: ending, Metrics: []int32{0, int32(key[1]), int32(key[2]), 0, 0}})
		}
		return finals[key]
	}
	for _, s := range m.stages() {
		effect := chain.Effect{Gains: []chain.Gain{{Metric: lossesPair + 1}, {Metric: wonPair}, {Metric: wonPair + 1}}}
		for _, chance := range s.steps.Odds() {
			step, p := chance.Value, chance.P
			for i, gain := range [...]float64{float64(step.lost[1]), float64(step.won[0]), float64(step.won[1])} {
				effect.Gains[i].Amount += float64(p * gain)
			}
			if step.next != nil {
				effect.Moves = append(effect.Moves, chain.Move{State: int32(step.next.index), P: p})
			} else {
				effect.Ends = append(effect.Ends, chain.Share{Index: int32(final(int(step.ending), s.standing, step.lost)), P: p})
			}
		}
		c.States = append(c.States, chain.ByChance(effect, final(unfinished, s.standing, [2]int16{})))
	}
	return c, chain.NoChoice, nil
}
