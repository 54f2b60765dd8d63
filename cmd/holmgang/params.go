package main

import (
	"context"
	"slices"

	"example.com/holmgang/experiments"
	"example.com/holmgang/reports"
	"example.com/holmgang/rules/param"
)

var paramsCommand = command{
	name: "params", arguments: "SCENARIO [PATH...] [flags]",
	summary: "what can I change?",
	about: `Lists a scenario's parameters, or those under the given paths: value, range,
meaning and basis. The basis is source (the game's text says so), ruling (our
reading of an unclear text) or assumption (our guess).`,
	examples: []string{
		"holmgang params troll/duel a",
		"holmgang params troll/duel matrix.swing shield",
		"holmgang params troll/duel --assumptions",
	},
	takesPaths: true,
	setup: func(c *call) func(context.Context) error {
		assumptions := c.flags.Bool("assumptions", false, "list only our rulings and assumptions")
		c.setFlag()
		c.outputFlags()
		return func(context.Context) error {
			study, err := c.study()
			if err != nil {
				return err
			}
			result, err := experiments.Params(study, c.flags.Args()[1:]...)
			if err != nil {
				return err
			}
			if *assumptions {
				result.Params = slices.DeleteFunc(slices.Clone(result.Params), func(p param.Param) bool { return !p.Basis.Ours() })
			}
			return c.emit(reports.Params(result))
		}
	},
}
