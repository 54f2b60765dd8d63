package troll

import (
	"context"
	"path/filepath"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/chain"
	"example.com/holmgang/rules/dice"
	"example.com/holmgang/rules/param"
)

// Players turns what a user typed as a man's strategy into a Strategy.
type Players interface {
	// Strategies describes what may be typed.
	Strategies() []rules.Strategy
	// Read reads a strategy for a game with the given cards. A file that it names
	// is relative to dir.
	Read(text, dir string, cards Cards) (Strategy, error)
}

// MaxCards is the most attack cards, and the most defence cards, in a game.
const MaxCards = 8

// Cards are the cards of a game, in the order that a [Mix] uses.
type Cards struct {
	Attacks, Defences []Card
}

// A Card is an attack or a defence card.
type Card struct {
	Name    string
	Earnest bool // a man who fights in earnest plays it
}

// A Mix gives each card a weight. The weights add up to between 1 and 2^30.
type Mix [MaxCards]uint32

func (m Mix) pick(d *dice.Source) int {
	var weights [MaxCards]int
	for card, w := range m {
		weights[card] = int(w)
	}
	return d.Pick(weights[:])
}

// A Strategy picks a man's cards, in one of three ways.
type Strategy struct {
	Name string // in its usual spelling
	Hash string // of the file that it was read from, if any

	// A steady strategy always plays these mixes.
	Attack, Defence Mix

	// A strategy that goes by what he sees gives a mix for each sight, before the first trial.
	Consider func(context.Context, []Sight) ([]Mix, error)

	// A solved strategy gives the policies of both sides.
	Solve func(context.Context, *chain.Chain, rules.Options) ([2]chain.Policy, error)
}

func (s Strategy) steady() bool { return s.Consider == nil && s.Solve == nil }

// strategy reads the strategy of the man whose parameters are at a path.
func (f *fighter) strategy(sheet *param.Sheet, path string, players Players, cards Cards) (Strategy, error) {
	path += ".strategy"
	origin, _ := sheet.Origin(path)
	s, err := players.Read(f.Strategy, filepath.Dir(origin.File), cards)
	if err != nil {
		return s, sheet.Blame(path, err)
	}
	if sheet.Respell(path, s.Name); s.Hash != "" {
		sheet.Files[path] = s.Hash
	}
	return s, nil
}

// A Sight is all that a man can see as he picks a card.
type Sight struct {
	Attacking bool
	Me, Foe   View
}

// A View is a man as others see him.
type View struct {
	Rank           string
	Armed          bool
	Shields        int
	Armour, Helmet string // "none" once ruined
	Stunned        bool
	Rerolls        int // those that he holds now
}

func (f *fighter) view(c condition) View {
	return View{
		Rank: f.Rank.Names()[f.Rank], Armed: c.grip == inHand, Shields: int(c.shields), Stunned: c.stunned,
		Armour: f.Armour.Names()[when(c.armour, int(f.Armour))], Helmet: f.Helmet.Names()[when(c.helmet, int(f.Helmet))],
	}
}
