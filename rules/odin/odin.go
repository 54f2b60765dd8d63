// Package odin plays Wolves of Odin, Chuck Turnitsa's game of Viking families at war.
//
// Its text gives the mustering of an army in full, and no battle rules. So the
// muster is his, and the battle is a small model of our own.
package odin

import (
	"context"
	"slices"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/param"
)

const credit = "Wolves of Odin is by Chuck Turnitsa."

// sampler is the version of the way in which trials are drawn.
const sampler = 1

// A Strategy is the weights by which a player spends build points and gold.
type Strategy struct {
	Name, Summary string

	Tables   [3]int         // from the cheapest
	Upgrades map[string]int // by name, the percentage of the times that it is bought; "" for the others
	Keeps    int            // the percentage of gold that is not spent on upgrades

	Mercenaries, Ships, Weird int
}

func describe(strategies []Strategy) (all []rules.Strategy) {
	for _, s := range strategies {
		all = append(all, rules.Strategy{Name: s.Name, Summary: s.Summary})
	}
	return all
}

// Muster returns the scenario odin/muster. The first strategy is the default.
func Muster(strategies []Strategy) rules.Scenario {
	return rules.Scenario{
		Name: "odin/muster", Summary: "one family rolls and buys its army", Credit: credit, Trials: 500_000, Strategies: describe(strategies),
		Configure: func(settings []param.Setting) (*rules.Setup, error) {
			m := &musterModel{Player: newPlayer(strategies), Rules: defaultMuster(strategies)}
			sheet, err := param.Apply(m, settings)
			if err == nil {
				err = m.Rules.check(sheet, map[string]*player{"": &m.Player})
			}
			if err != nil {
				return nil, err
			}
			return ready(sheet, m), nil
		},
	}
}

// Battle returns the scenario odin/battle. The first strategy is the default.
func Battle(strategies []Strategy) rules.Scenario {
	return rules.Scenario{
		Name: "odin/battle", Summary: "two mustered armies fight, by a small battle model of our own", Credit: credit, Trials: 50_000,
		Caveat:     "The game's text has no battle rules and no Weird tables. This battle model is ours, and every figure rests on it.",
		Strategies: describe(strategies),
		BreakEven:  map[string][]string{"class": {"worth.weird", "worth.ship"}},
		Configure: func(settings []param.Setting) (*rules.Setup, error) {
			m := &battleModel{A: newPlayer(strategies), B: newPlayer(strategies), Battle: defaultBattle(), Rules: defaultMuster(strategies)}
			sheet, err := param.Apply(m, settings)
			if err == nil {
				err = m.Rules.check(sheet, map[string]*player{"a.": &m.A, "b.": &m.B})
			}
			if err == nil {
				err = m.check(sheet)
			}
			if err != nil {
				return nil, err
			}
			sheet.Unplayed = slices.Concat(sheet.Unplayed, sheet.Ignored(m.unplayed))
			return ready(sheet, m), nil
		},
	}
}

func ready(sheet *param.Sheet, m rules.Model) *rules.Setup {
	return &rules.Setup{Sheet: sheet, Build: func(context.Context, rules.Options) (rules.Model, error) { return m, nil }}
}

func when(condition bool, n int) int {
	if condition {
		return n
	}
	return 0
}
