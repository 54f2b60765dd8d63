package troll

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/starlarkstruct"

	"example.com/holmgang/rules/param"
	"example.com/holmgang/rules/script"
	"example.com/holmgang/rules/troll"
)

// readScript returns the strategy of a script's functions attack and defend.
func readScript(name, file, source string, cards troll.Cards) (troll.Strategy, error) {
	program, err := script.Compile(file, source)
	if err != nil {
		return troll.Strategy{}, err
	}
	return troll.Strategy{
		Name: name,
		Hash: fmt.Sprintf("%.8x", sha256.Sum256([]byte(source))),
		Consider: func(ctx context.Context, sights []troll.Sight) ([]troll.Mix, error) {
			mixes := make([]troll.Mix, len(sights))
			if err := program.Run(ctx, func(s *script.Session) error { return consider(s, cards, sights, mixes) }); err != nil {
				return nil, err
			}
			return mixes, nil
		},
	}, nil
}

func consider(s *script.Session, cards troll.Cards, sights []troll.Sight, mixes []troll.Mix) error {
	attack, err1 := s.Function("attack", "me", "foe")
	defend, err2 := s.Function("defend", "me", "foe")
	if err := errors.Join(err1, err2); err != nil {
		return err
	}
	attacks, defences := cardNames(cards.Attacks), cardNames(cards.Defences)
	for i, sight := range sights {
		function, what, names := defend, "defence card", defences
		if sight.Attacking {
			function, what, names = attack, "attack card", attacks
		}
		answer, err := s.Call(function, asStruct(sight.Me), asStruct(sight.Foe))
		if err == nil {
			if mixes[i], err = asMix(answer, what, names); err != nil {
				err = fmt.Errorf("%s: %s %w", s.Returned(), function.Name(), err)
			}
		}
		if err != nil {
			return fmt.Errorf("%w\n  with me = %s\n  and foe = %s", err, describe(sight.Me), describe(sight.Foe))
		}
	}
	return nil
}

func asStruct(v troll.View) starlark.Value {
	return starlarkstruct.FromStringDict(starlark.String("man"), starlark.StringDict{
		"rank": starlark.String(v.Rank), "armed": starlark.Bool(v.Armed), "shields": starlark.MakeInt(v.Shields),
		"armour": starlark.String(v.Armour), "helmet": starlark.String(v.Helmet), "stunned": starlark.Bool(v.Stunned),
		"rerolls": starlark.MakeInt(v.Rerolls),
	})
}

func describe(v troll.View) string { return strings.TrimPrefix(asStruct(v).String(), "man") }

// asMix reads a card's name or {card: weight}.
func asMix(answer starlark.Value, what string, names []string) (troll.Mix, error) {
	var items []starlark.Tuple
	switch answer := answer.(type) {
	case starlark.String:
		items = []starlark.Tuple{{answer, starlark.MakeInt(1)}}
	case *starlark.Dict:
		items = answer.Items()
	default:
		return troll.Mix{}, fmt.Errorf("must return a card's name or {card: weight}, not %s", answer.Type())
	}
	var weights [troll.MaxCards]float64
	var given [troll.MaxCards]bool
	for _, item := range items {
		name, ok := starlark.AsString(item[0])
		if !ok {
			return troll.Mix{}, fmt.Errorf("must name its cards in quotes, not by %s", item[0].Type())
		}
		card := slices.Index(names, name)
		if card < 0 {
			var err error
			if card, err = param.Match(what, name, names); err != nil {
				return troll.Mix{}, fmt.Errorf("returns an %w", err)
			}
		}
		weight, err := script.Weight(item[1])
		if err != nil {
			return troll.Mix{}, fmt.Errorf("gives %s %w", names[card], err)
		}
		if given[card] {
			return troll.Mix{}, fmt.Errorf("names %s twice", names[card])
		}
		weights[card], given[card] = weight, true
	}
	mix, err := script.WholeWeights(weights[:])
	if err != nil {
		return troll.Mix{}, err
	}
	return troll.Mix(mix), nil
}
