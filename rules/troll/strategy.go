package troll

import (
	"example.com/holmgang/rules"
	"example.com/holmgang/rules/dice"
)

// Players turns what a user typed as a man's strategy into a Strategy.
type Players interface {
	// Strategies describes what may be typed.
	Strategies() []rules.Strategy
	// Read reads a strategy for a game with the given cards.
	Read(text string, cards Cards) (Strategy, error)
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

// A Strategy picks a man's cards.
type Strategy struct {
	Name            string // in its usual spelling
	Attack, Defence Mix
}
