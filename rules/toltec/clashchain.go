package toltec

import (
	"context"
	"fmt"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/internal/game"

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
	steps *dice.Table[step]
}

// A step is a bout, made small and quick to follow.
type step struct {
	next         int32 // a stage, or if the melee is over, -1 less its ending
	lostA, lostB uint8
	wonA, wonB   uint8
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
func (r *clashRules) tabulate() []stage {
	g, stages := r.newRing(), []stage{{standing: r.opening()}}
	known := map[standing]int{}
	for i := 0; i < len(stages); i++ {
		bouts := game.Sorted(dice.Enumerate(func(d *dice.Source) bout { return g.play(stages[i].standing, d) }), bout.fortune)
		steps := make(dice.Odds[step], len(bouts))
		for j, c := range bouts {
			after := c.Value.after
			if after.ending() == unfinished && known[after] == 0 {
				known[after], stages = len(stages), append(stages, stage{standing: after})
			}
			steps[j] = dice.Chance[step]{Value: c.Value.step(known[after]), P: c.P}
		}
		stages[i].steps = dice.NewTable(steps)
	}
	return stages
}

// step returns a bout as a step, given the stage that it leads to if the melee goes on.
func (b bout) step(next int) step {
	if ending := b.after.ending(); ending != unfinished {
		next = -1 - ending
	}
	return step{int32(next), uint8(b.lost[0]), uint8(b.lost[1]), uint8(when(b.winner == 0, 1)), uint8(when(b.winner == 1, 1))}
}

// fortune ranks a round from the worst for a to the best.
func (b bout) fortune() int {
	const decisive = 1000
	return [...]int{aStays: decisive, bStays: -decisive, unfinished: 0}[b.after.ending()] + int(b.lost[1]-b.lost[0])
}

// Size puts a melee's paths on the scale of a duel's positions.
func (m *clashModel) Size() int { return m.rules.paths() / 10 }

// Chain describes the melee by the very tables that its trials sample.
func (m *clashModel) Chain(context.Context, rules.Options) (*chain.Chain, [2]chain.Policy, error) {
	r := m.rules
	if r.paths() > mostPaths {
		return nil, chain.NoChoice, fmt.Errorf("%w: the units have too many figures and dice", chain.ErrTooLarge)
	}
	c := chain.OfChance(r.MaxRounds, []chain.Kind{roundsMetric: chain.Length, chain.AtEnd, chain.AtEnd, chain.Summed, chain.Summed})
	if r.Flankers > 0 {
		c.Metrics[lossesPair+1] = chain.Summed // a standing forgets what the units that left had lost
	}
	finals := map[[3]int]int{}
	final := func(ending int, before standing, last step) int {
		key := [3]int{ending, r.A.Figures - int(before.figures[0]) + int(last.lostA), when(r.Flankers == 0, r.B.Figures-int(before.figures[1])+int(last.lostB))}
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
			for i, gain := range [...]float64{float64(step.lostB), float64(step.wonA), float64(step.wonB)} {
				effect.Gains[i].Amount += float64(p * gain)
			}
			if step.next >= 0 {
				effect.Moves = append(effect.Moves, chain.Move{State: step.next, P: p})
			} else {
				effect.Ends = append(effect.Ends, chain.Share{Index: int32(final(int(-1-step.next), s.standing, step)), P: p})
			}
		}
		c.States = append(c.States, chain.ByChance(effect, final(unfinished, s.standing, step{})))
	}
	return c, chain.NoChoice, nil
}
