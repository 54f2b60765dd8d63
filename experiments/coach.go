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
	for i, share := range mix[:min(len(mix), len(options))] {
		named.add(options[i], places(share, valuePlaces+1))
	}
	return named
}

// placesAt returns where a side's options at a spot are among those of its choice.
func (c *coach) placesAt(spot chain.Spot, side int) []int {
	turn := &c.chain.States[spot.State].Turns[spot.Mover]
	if places := turn.Matrices[turn.At(spot.Lead)].Options[side]; places != nil {
		return places
	}
	places := make([]int, len(c.chain.Choices[spot.Mover][side].Options))
	for i := range places {
		places[i] = i
	}
	return places
}

// optionsAt names a side's options at a spot.
func (c *coach) optionsAt(spot chain.Spot, side int) (names []string) {
	for _, place := range c.placesAt(spot, side) {
		names = append(names, c.chain.Choices[spot.Mover][side].Options[place])
	}
	return names
}

func (c *coach) advise(r *SolveResult, crib Crib) {
	for _, t := range c.chain.Clock[0] {
		spot, choices := chain.Spot{Phase: t.Phase, Mover: t.Mover}, c.chain.Choices[t.Mover]
		mixes := [2]Named[Number]{labelled(c.optionsAt(spot, 0), c.Mix(spot, 0)), labelled(c.optionsAt(spot, 1), c.Mix(spot, 1))}
		opening := Opening{Chance: Number(t.P), A: mixes[0], B: mixes[1]}
		for side, mix := range mixes {
			if choices[side].Role != "attack" {
				continue
			}
			if opening.Mover = sideName(t.Mover); r.Attack == nil {
				r.Attack, r.Defence = mix, mixes[1-side]
			}
		}
		r.Openings = append(r.Openings, opening)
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

// usage returns how often a game has side pick each of its options in a situation.
func (c *coach) usage(side int, s exact.Situation) (times []float64) {
	for phase, n := range s.ByPhase {
		if n > 0 {
			mix := c.Mix(spotAt(s, phase), side)
			if times == nil {
				times = make([]float64, len(mix))
			}
			for i, share := range mix {
				times[i] += float64(n * share)
			}
		}
	}
	return times
}

// cardUses lists the options that a side ever has, and weighs each in the commonest situation that offers it.
func (c *coach) cardUses(side int, situations []exact.Situation) []CardUse {
	choice := c.chain.Choices[situations[0].Mover][side]
	uses, times, total := make([]CardUse, len(choice.Options)), make([]float64, len(choice.Options)), 0.0
	for _, s := range situations {
		spot, usage := commonest(s), c.usage(side, s)
		for i, place := range c.placesAt(spot, side) {
			if times[place] += usage[i]; uses[place].Name == "" {
				uses[place] = c.weigh(spot, side, i)
			}
		}
		total += s.Times
	}
	for i := range uses {
		uses[i].Role, uses[i].Share, uses[i].Dead = choice.Role, places(times[i]/total, 6), times[i] == 0
	}
	return slices.DeleteFunc(uses, func(use CardUse) bool { return use.Name == "" })
}

func (c *coach) weigh(spot chain.Spot, side, option int) CardUse {
	names, payoffs := c.optionsAt(spot, side), c.Payoffs(spot, side)
	earns := make([]float64, len(payoffs))
	for i, row := range payoffs {
		earns[i] = dot(row, c.Mix(spot, 1-side))
	}
	return CardUse{
		Side: sideName(side), Name: names[option], Cost: places(slices.Max(earns)-earns[option], valuePlaces-1),
		BeatenBy: slices.DeleteFunc(labelled(names, payoffs.Beats(option)), func(item Item[Number]) bool { return item.Value == 0 }),
	}
}

func dot(x, y []float64) float64 {
	total := 0.0
	for i := range x {
		total += float64(x[i] * y[i])
	}
	return total
}
