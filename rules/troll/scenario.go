// Package troll plays Battle Troll, Howard Whitehouse's game of saga fights.
//
// A turn is a chain of small stages: whose turn it is, the cards, the clash of
// dice, and what each man suffers. Each stage is a rule written once, die by
// die. Before the first trial it is enumerated into a table for every input
// that can arise, and trials sample the tables.
package troll

import (
	"context"
	"fmt"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/param"
)

const credit = "Battle Troll is by Howard Whitehouse (1999)."

// sampler is the version of the way in which trials are drawn.
const sampler = 1

// Duel returns the scenario troll/duel, played by the given players.
func Duel(players Players) rules.Scenario {
	return rules.Scenario{
		Name:       "troll/duel",
		Summary:    "two men fight, turn after turn, until one is down",
		Credit:     credit,
		Trials:     1_000_000,
		Strategies: players.Strategies(),
		Configure: func(settings []param.Setting) (*rules.Setup, error) {
			r := defaultDuel()
			sheet, err := param.Apply(r, settings)
			if err != nil {
				return nil, err
			}
			r.warn(sheet)
			return r.Melee.setup(sheet, players, func(ctx context.Context, cast [2]Strategy) (rules.Model, error) {
				return newDuel(ctx, r, cast)
			})
		},
	}
}

// Exchange returns the scenario troll/exchange, played by the given players.
func Exchange(players Players) rules.Scenario {
	return rules.Scenario{
		Name:       "troll/exchange",
		Summary:    "one exchange of cards and blows, in which a attacks b",
		Credit:     credit,
		Trials:     1_000_000,
		Strategies: players.Strategies(),
		Configure: func(settings []param.Setting) (*rules.Setup, error) {
			r := defaultMelee()
			sheet, err := param.Apply(&r, settings)
			if err != nil {
				return nil, err
			}
			warnIdle(sheet, "a.cards", "an exchange has no activation deck")
			warnIdle(sheet, "b.cards", "an exchange has no activation deck")
			return r.setup(sheet, players, func(ctx context.Context, cast [2]Strategy) (rules.Model, error) {
				return newExchange(ctx, &r, cast)
			})
		},
	}
}

// setup reads the men's strategies and checks what no single range can.
func (r *melee) setup(sheet *param.Sheet, players Players,
	build func(context.Context, [2]Strategy) (rules.Model, error),
) (*rules.Setup, error) {
	var cast [2]Strategy
	for man := range cast {
		f, prefix := r.man(man), side(man).String()+"."
		strategy, err := players.Read(f.Strategy, r.cards())
		if err != nil {
			return nil, sheet.Blame(prefix+"strategy", err)
		}
		cast[man] = strategy
		sheet.Respell(prefix+"strategy", strategy.Name)
		if f.Weapon == twoHanded && f.Shields > 0 {
			warnIdle(sheet, prefix+"shields", "a two-handed weapon leaves no hand for a shield")
		}
		if f.Armour == noArmour {
			warnIdle(sheet, prefix+"long_sleeves", "he wears no armour")
		}
	}
	return &rules.Setup{
		Sheet: sheet,
		Build: func(ctx context.Context) (rules.Model, error) { return build(ctx, cast) },
	}, nil
}

func (r *duelRules) warn(sheet *param.Sheet) {
	if r.Initiative != byDeck {
		for _, path := range []string{"a.cards", "b.cards", "jokers"} {
			warnIdle(sheet, path, "the initiative is not by deck")
		}
	}
}

// warnIdle warns that path has no effect, if the user changed it.
func warnIdle(sheet *param.Sheet, path, why string) {
	for _, c := range sheet.Changes() {
		if c.Path == path {
			sheet.Warnings = append(sheet.Warnings, fmt.Sprintf("%s=%s has no effect: %s", path, c.Value, why))
		}
	}
}

// side returns the side of man 0 or 1.
func side(man int) rules.Side { return rules.A + rules.Side(man) }
