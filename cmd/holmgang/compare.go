package main

import (
	"context"
	"slices"

	"example.com/holmgang/experiments"
	"example.com/holmgang/reports"
	"example.com/holmgang/rules/param"
)

var compareCommand = command{
	name: "compare", arguments: "SCENARIO --vs PATH=VALUE... [flags]",
	summary: "what does this tweak change, give or take what?",
	about: `Sets a variant of the rules against the rules as they are. All --vs make one
variant. When it samples, both play the same dice, which shows a small change
with far fewer games than two separate runs would.`,
	examples: []string{
		"holmgang compare troll/duel --vs a.armour=mail",
		"holmgang compare troll/duel --set a.weapon=two-handed --vs two_handed.bonus=1 --method sample",
	},
	setup: func(c *call) func(context.Context) error {
		var vs []param.Setting
		c.flags.Var(settingsFlag(&vs), "vs", "a change that the variant makes; repeat it for more")
		c.experimentFlags()
		c.shardFlag()
		return perform(c, experiments.Compare, reports.Compare, func(s *experiments.Study) { s.Vs = or(vs, s.Vs) },
			func(r *experiments.CompareResult) summary {
				return summary{partial: r.Partial, exact: r.Method == experiments.Exact, warnings: slices.Concat(r.Sheet.Warnings, r.Sheet.Unplayed)}
			})
	},
}
