package troll

import (
	"context"
	"errors"
	"fmt"

	"example.com/holmgang/rules/dice"
	"example.com/holmgang/rules/param"
)

// A habit is a strategy, made ready for any foe.
type habit struct {
	Strategy
	mixes map[Sight]*Mix // unless it is steady
}

// pick picks a man's card by a random word. rerolls are as from [held].
func (m *man) pick(attacking bool, foe *man, rerolls int, word uint32) int {
	mix := &m.habit.Defence
	if m.habit.mixes != nil {
		mix = m.habit.mixes[sightOf(attacking, m.view(m.condition), foe.view(foe.condition), rerolls)]
	} else if attacking {
		mix = &m.habit.Attack
	}
	return dice.Weighted(mix[:], word)
}

func sightOf(attacking bool, me, foe View, rerolls int) Sight {
	me.Rerolls, foe.Rerolls = max(0, rerolls), max(0, -rerolls)
	return Sight{attacking, me, foe}
}

// A cast is the kinds of men in a fight among many, each with the path of his parameters.
type cast struct {
	men    []*fighter
	paths  []string
	habits []*habit
}

// add reads a man's strategy.
func (c *cast) add(f *fighter, path string, sheet *param.Sheet, players Players, r *melee) (*habit, error) {
	s, err := f.strategy(sheet, path, players, r.cards())
	if s.Solve != nil {
		err = sheet.Blame(path+".strategy", errors.New("best play is worked out for two men alone: "+
			"type a mix, such as the one that holmgang solve troll/duel gives"))
	}
	c.men, c.paths, c.habits = append(c.men, f), append(c.paths, path), append(c.habits, &habit{Strategy: s})
	return c.habits[len(c.habits)-1], err
}

// mostSights bounds the questions that one man's script is asked.
const mostSights = 200_000

// rehearse asks each strategy that goes by what a man sees about all that he could see, in the cast or in others.
func (c *cast) rehearse(ctx context.Context, r *melee, others ...*fighter) error {
	foes := views(append(others, c.men...)...)
	for i, h := range c.habits {
		if h.Consider == nil {
			continue
		}
		var sights []Sight
		own := views(c.men[i])
		if 2*len(own)*len(foes)*(2*r.Rerolls.Max+1) > mostSights {
			return errors.New(c.paths[i] + ".strategy: the men have too many kinds of kit for a script to be asked about them all")
		}
		for step := range 2*r.Rerolls.Max + 1 { // 0, 1, -1 and so on, so that a script fails in a plain case first
			for _, me := range own {
				for _, foe := range foes {
					rerolls := (step + 1) / 2 * (step%2*2 - 1)
					sights = append(sights, sightOf(true, me, foe, rerolls), sightOf(false, me, foe, rerolls))
				}
			}
		}
		mixes, err := h.Consider(ctx, sights)
		if err != nil {
			return fmt.Errorf("%s.strategy: %w", c.paths[i], err)
		}
		h.mixes = make(map[Sight]*Mix, len(sights))
		for j, s := range sights {
			h.mixes[s] = &mixes[j]
		}
	}
	return nil
}

// views lists the ways in which some men can come to look.
func views(men ...*fighter) (all []View) {
	seen := map[View]bool{}
	for _, f := range men {
		fresh := f.fresh()
		for harms := range 16 * (fresh.shields + 1) {
			v := f.view(condition{
				shields: fresh.shields - harms/16, grip: grip(harms & 1), stunned: harms&2 != 0,
				helmet: fresh.helmet && harms&4 == 0, armour: fresh.armour && harms&8 == 0,
			})
			if !seen[v] {
				all, seen[v] = append(all, v), true
			}
		}
	}
	return all
}
