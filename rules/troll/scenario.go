// Package troll plays Battle Troll, Howard Whitehouse's game of saga fights.
//
// A turn is a chain of small stages: whose turn it is, the cards, the clash of
// dice, and what each man suffers. Each stage is a rule written once, die by
// die. Before the first trial it is enumerated into a table for every input
// that can arise, and trials sample the tables.
package troll

import (
	"context"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/param"
)

const credit = "Battle Troll is by Howard Whitehouse (1999)."

// sampler is the version of the way in which trials are drawn.
const sampler = 1

// Duel returns the scenario troll/duel, played by the given players.
func Duel(players Players) rules.Scenario {
	return rules.Scenario{
		Name: "troll/duel", Turn: "troll/exchange",
		Summary:    "two men fight, turn after turn, until one is down",
		Credit:     credit,
		Trials:     1_000_000,
		Strategies: players.Strategies(),
		Goals:      []string{"win", "rp", "down"},
		Configure: func(settings []param.Setting) (*rules.Setup, error) {
			r := defaultDuel()
			sheet, err := param.Apply(r, settings)
			if err != nil {
				return nil, err
			}
			return r.Meeting.setup(sheet, players, r)
		},
	}
}

// Exchange returns the scenario troll/exchange, played by the given players.
func Exchange(players Players) rules.Scenario {
	return rules.Scenario{
		Name: "troll/exchange", Turn: "troll/exchange",
		Summary:    "one exchange of cards and blows, in which a attacks b",
		Credit:     credit,
		Trials:     1_000_000,
		Strategies: players.Strategies(),
		Goals:      []string{"down", "rp", "win"},
		Configure: func(settings []param.Setting) (*rules.Setup, error) {
			r := defaultMeeting()
			sheet, err := param.Apply(&r, settings)
			if err != nil {
				return nil, err
			}
			return r.setup(sheet, players, nil)
		},
	}
}

// setup reads the men's strategies, for a duel or else for one exchange.
func (m *meeting) setup(sheet *param.Sheet, players Players, duel *duelRules) (*rules.Setup, error) {
	var cast [2]Strategy
	for man := range cast {
		var err error
		if cast[man], err = m.man(man).strategy(sheet, rules.SideOf(man).String(), players, m.Melee.cards()); err != nil {
			return nil, err
		}
	}
	m.warn(sheet, cast, duel)
	return &rules.Setup{
		Sheet: sheet,
		Build: func(ctx context.Context, opts rules.Options) (rules.Model, error) {
			f, err := newFight(ctx, m, duel, cast, !cast[0].steady() || !cast[1].steady())
			if err == nil {
				err = f.addPolicies(ctx, opts)
			}
			switch {
			case err != nil:
				return nil, err
			case duel == nil:
				return exchangeModel{f}, nil
			}
			return newDuel(f), nil
		},
	}, nil
}
