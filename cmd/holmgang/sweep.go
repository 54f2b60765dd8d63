package main

import (
	"cmp"
	"context"

	"example.com/holmgang/experiments"
	"example.com/holmgang/reports"
)

var sweepCommand = command{
	name: "sweep", arguments: "SCENARIO --vary PATH=LIST... [flags]",
	summary: "how does it move over a range of values?",
	about: `Works out every combination of the lists, up to 100,000. --out draws lines for
one list and heat maps for two. A list is like 1..6, 12..48:4 or
none,leather,mail; split it with semicolons if its values hold commas.
PATH+PATH=LIST moves paths together, and a PATH alone takes its whole range.
With --out, a sweep that is cut short goes on from where it was.`,
	examples: []string{
		"holmgang sweep troll/duel --vary a.armour=none,leather,mail --out out",
		"holmgang sweep troll/exchange --vary a.wounds=0..6:2 --vary a.shields+b.shields=0..1 --format csv",
	},
	journalled: "points",
	setup: func(c *call) func(context.Context) error {
		vary := c.varyFlag()
		measure := c.measureFlag()
		c.experimentFlags()
		c.shardFlag()
		return perform(c, experiments.Sweep, reports.Sweep, func(s *experiments.Study) { s.Vary, s.Measure = or(*vary, s.Vary), cmp.Or(*measure, s.Measure) },
			func(r *experiments.SweepResult) summary {
				return summary{partial: r.Partial, exact: r.Method == experiments.Exact}
			})
	},
}

func (c *call) measureFlag() *string {
	return c.flags.String("measure", "", "the outcome or metric to watch, a `FIELD` such as outcomes.a (default metrics.edge)")
}

func (c *call) varyFlag() *[]experiments.Axis {
	var vary []experiments.Axis
	c.flags.Var(repeated("PATH=LIST", &vary, experiments.ParseAxis), "vary", "the values to try; repeat it for a grid")
	return &vary
}
