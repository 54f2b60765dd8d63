package main

import (
	"cmp"
	"context"

	"example.com/holmgang/experiments"
	"example.com/holmgang/reports"
)

var tuneCommand = command{
	name: "tune", arguments: "SCENARIO --vary PATH=LIST... --target FIELD=VALUE [flags]",
	summary: "which values make it fair?",
	about: `Finds the combination of values that brings an outcome's rate or a metric's mean
closest to a target, and says whether it is reached. With --each it tries each
--vary alone; with --each and no --vary, every parameter over its whole range.`,
	examples: []string{
		"holmgang tune troll/duel --set a.weapon=two-handed --vary two_handed.bonus=0..2 --target metrics.edge=0",
		"holmgang tune troll/exchange --each --under b --target outcomes.a_hits=20%",
	},
	setup: func(c *call) func(context.Context) error {
		var target *experiments.Target
		var within float64
		vary := c.varyFlag()
		c.flags.Var(once("FIELD=VALUE", &target, experiments.ParseTarget), "target", "what to aim for, such as metrics.edge=0 or outcomes.a=55%")
		c.flags.Var(once("X", &within, experiments.ParseTolerance), "within", "how near counts as reached (default: 1% for a rate, 5% of its standard deviation for a mean)")
		each := c.flags.Bool("each", false, "try each lever alone")
		pickLevers := c.leverFlags()
		c.experimentFlags()
		return perform(c, experiments.Tune, reports.Tune, func(s *experiments.Study) {
			s.Vary, s.Target, s.Tolerance = or(*vary, s.Vary), cmp.Or(target, s.Target), cmp.Or(within, s.Tolerance)
			if pickLevers(s); c.flags.Changed("each") {
				s.Each = *each
			}
		}, func(r *experiments.TuneResult) summary { return summary{exact: r.Method == experiments.Exact} })
	},
}
