// Package troll holds the ways of playing Battle Troll.
package troll

import (
	"fmt"
	"strings"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/param"
	"example.com/holmgang/rules/troll"
)

// Players reads every strategy that this package offers.
type Players struct{}

// Strategies describes what may be typed as a man's strategy.
func (Players) Strategies() []rules.Strategy {
	return []rules.Strategy{
		{Name: "random", Summary: "every card equally, as huskarls and karls draw them"},
		{Name: "earnest", Summary: "swing, cut and lunge equally; parry, counter, leap and jump equally"},
		{Name: "ATTACKS/DEFENCES", Summary: "a typed mix, such as cut/parry or swing:2,cut:1/parry:3,jump:1"},
	}
}

// Read reads a strategy's name or a typed mix.
func (Players) Read(text string, cards troll.Cards) (troll.Strategy, error) {
	if strings.ContainsAny(text, "/:,") {
		return readMix(text, cards)
	}
	names := []string{"random", "earnest"}
	i, err := param.Match("strategy", text, names)
	if err != nil {
		return troll.Strategy{}, fmt.Errorf("%w, or type a mix of attacks and defences such as cut/parry", err)
	}
	s := troll.Strategy{Name: names[i]}
	plays := func(c troll.Card) bool { return s.Name == "random" || c.Earnest }
	s.Attack, s.Defence = evenly(cards.Attacks, plays), evenly(cards.Defences, plays)
	if s.Attack == (troll.Mix{}) || s.Defence == (troll.Mix{}) {
		return s, fmt.Errorf("%s has no card to play: mark an attack and a defence as earnest, or type a mix", s.Name)
	}
	return s, nil
}

func evenly(cards []troll.Card, plays func(troll.Card) bool) troll.Mix {
	var m troll.Mix
	for i, c := range cards {
		if plays(c) {
			m[i] = 1
		}
	}
	return m
}
