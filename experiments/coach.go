package experiments

import (
	"slices"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/chain"
	"example.com/holmgang/sim/exact"
)

// A coach turns a solution into advice.
type coach struct {
	chain    *chain.Chain
	solution *exact.Solution
	*exact.Adviser
	held [2]chain.Policy
}

func sideName(side int) string { return rules.SideOf(side).String() }

// labelled names the shares of a mix.
func labelled(options []string, mix []float64) Named[Number] {
	var named Named[Number]
	for i, share := range mix {
		named.add(options[i], places(share, valuePlaces+1))
	}
	return named
}

func (c *coach) advise(r *SolveResult, crib Crib) {
	for _, t := range c.chain.Clock[0] {
		spot, choices := chain.Spot{Phase: t.Phase, Mover: t.Mover}, c.chain.Choices[t.Mover]
		mixes := [2]Named[Number]{labelled(choices[0].Options, c.Mix(spot, 0)), labelled(choices[1].Options, c.Mix(spot, 1))}
		for side, mix := range mixes {
			if choices[side].Role == "attack" && r.Attack == nil {
				r.Attack, r.Defence = mix, mixes[1-side]
			}
		}
		r.Openings = append(r.Openings, Opening{sideName(t.Mover), Number(t.P), mixes[0], mixes[1]})
	}
	for side := range 2 {
		for i := range c.chain.Choices {
			mover := (side + i) % len(c.chain.Choices) // his own turn first
			if situations := c.choicesOf(side, mover); c.held[side] == nil && len(situations) > 0 {
				r.Cards = append(r.Cards, c.cardUses(side, situations)...)
				r.Crib = append(r.Crib, c.sheet(side, situations, crib))
			}
		}
	}
}

// choicesOf returns the situations on a mover's turn in which side has a choice.
func (c *coach) choicesOf(side, mover int) []exact.Situation {
	return slices.DeleteFunc(slices.Clone(c.solution.Situations), func(s exact.Situation) bool {
		return s.Mover != mover || len(c.Mix(commonest(s), side)) == 1
	})
}

func spotAt(s exact.Situation, phase int) chain.Spot {
	return chain.Spot{State: s.State, Lead: s.Lead, Phase: phase, Mover: s.Mover}
}

func commonest(s exact.Situation) chain.Spot {
	return spotAt(s, slices.Index(s.ByPhase, slices.Max(s.ByPhase)))
}

// usage returns how often a game has side pick each option in these situations, and any.
func (c *coach) usage(side int, situations ...exact.Situation) (times []float64, total float64) {
	times = make([]float64, len(c.chain.Choices[situations[0].Mover][side].Options))
	for _, s := range situations {
		for phase, n := range s.ByPhase {
			if n > 0 {
				for i, share := range c.Mix(spotAt(s, phase), side) {
					times[i] += float64(n * share)
				}
			}
		}
		total += s.Times
	}
	return times, total
}

func (c *coach) cardUses(side int, situations []exact.Situation) []CardUse {
	spot := commonest(situations[0])
	choice, payoffs := c.chain.Choices[spot.Mover][side], c.Payoffs(spot, side)
	times, total := c.usage(side, situations...)
	earns := make([]float64, len(payoffs))
	for i, row := range payoffs {
		earns[i] = dot(row, c.Mix(spot, 1-side))
	}
	var uses []CardUse
	for i, name := range choice.Options {
		use := CardUse{
			Side: sideName(side), Role: choice.Role, Name: name, Share: places(times[i]/total, 6), Dead: times[i] == 0,
			Cost: places(slices.Max(earns)-earns[i], valuePlaces-1),
		}
		use.BeatenBy = slices.DeleteFunc(labelled(choice.Options, payoffs.Beats(i)), func(item Item[Number]) bool { return item.Value == 0 })
		uses = append(uses, use)
	}
	return uses
}

func dot(x, y []float64) float64 {
	total := 0.0
	for i := range x {
		total += float64(x[i] * y[i])
	}
	return total
}
