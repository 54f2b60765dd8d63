package main

import (
	"context"

	"example.com/holmgang/experiments"
	"example.com/holmgang/reports"
)

var oddsCommand = command{
	name: "odds", arguments: "SCENARIO [flags]",
	summary: "the same as run, but exactly, where the game is small enough",
	about: `Works out each outcome's rate and each metric's mean, with no dice rolled, and
states its error. For an exchange it also tables every pair of cards.`,
	examples: []string{
		"holmgang odds troll/duel --set b.rank=karl",
		"holmgang odds troll/exchange --set a.weapon=two-handed --out out",
	},
	playsStrategies: true,
	setup: func(c *call) func(context.Context) error {
		c.exactFlags()
		return perform(c, experiments.Odds, reports.Odds, nil, func(*experiments.OddsResult) summary { return summary{exact: true} })
	},
}
