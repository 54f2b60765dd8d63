// Package troll holds the ways of playing Battle Troll.
package troll

import (
	"embed"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/param"
	"example.com/holmgang/rules/troll"
	"example.com/holmgang/sim/exact"
)

//go:embed scripts
var scripts embed.FS

// named are the strategies that have a name. Those that Read does not single
// out are scripts.
var named = []rules.Strategy{
	{Name: "random", Summary: "every card equally, as huskarls and karls draw them"},
	{Name: "earnest", Summary: "swing, cut and lunge equally; parry, counter, leap and jump equally"},
	{Name: "optimal", Summary: "best play, as solve finds it for the scenario's default goal"},
	{Name: "cautious", Summary: "cuts, parries and jumps back; never strikes back"},
	{Name: "reckless", Summary: "swings and lunges, and answers a blow with a blow"},
	{Name: "taunter", Summary: "jests until the foe is at a disadvantage"},
}

// Players reads every strategy that this package offers.
type Players struct {
	// Files, if set, stands in for the disk: it returns the text of a script.
	Files func(name string) (string, error)
}

// Strategies describes what may be typed as a man's strategy.
func (Players) Strategies() []rules.Strategy {
	return append(slices.Clip(named),
		rules.Strategy{Name: "ATTACKS/DEFENCES", Summary: "a typed mix, such as cut/parry or swing:2,cut:1/parry:3,jump:1", Pattern: true},
		rules.Strategy{Name: "FILE.star", Summary: "a script of your own, with the functions attack and defend", Pattern: true})
}

// Read reads a strategy's name, a typed mix or the name of a script file.
func (p Players) Read(text, dir string, cards troll.Cards) (troll.Strategy, error) {
	if strings.EqualFold(filepath.Ext(text), ".star") {
		path := filepath.FromSlash(strings.ReplaceAll(text, `\`, "/"))
		if !filepath.IsAbs(path) {
			path = filepath.Join(dir, path)
		}
		if p.Files == nil {
			p.Files = param.ReadText
		}
		source, err := p.Files(path)
		if err != nil {
			return troll.Strategy{}, err
		}
		return readScript(filepath.ToSlash(path), path, source, cards)
	}
	if strings.ContainsAny(text, "/:,") {
		return readMix(text, cards)
	}
	var names []string
	for _, s := range named {
		names = append(names, s.Name)
	}
	i, err := param.Match("strategy", text, names)
	if err != nil {
		return troll.Strategy{}, fmt.Errorf("%w, or type a mix of attacks and defences such as cut/parry, or name a .star file", err)
	}
	switch name := names[i]; name {
	case "random":
		return steady(name, cards, func(troll.Card) bool { return true })
	case "earnest":
		return steady(name, cards, func(c troll.Card) bool { return c.Earnest })
	case "optimal":
		return troll.Strategy{Name: name, Solve: exact.Best}, nil
	default:
		source, err := scripts.ReadFile("scripts/" + name + ".star")
		if err != nil {
			return troll.Strategy{}, err
		}
		return readScript(name, name+".star", string(source), cards)
	}
}

func steady(name string, cards troll.Cards, plays func(troll.Card) bool) (troll.Strategy, error) {
	s := troll.Strategy{Name: name, Attack: evenly(cards.Attacks, plays), Defence: evenly(cards.Defences, plays)}
	if s.Attack == (troll.Mix{}) || s.Defence == (troll.Mix{}) {
		return s, fmt.Errorf("%s has no card to play: mark an attack and a defence as earnest, or type a mix", name)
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
