package main

import (
	"cmp"
	"context"

	"example.com/holmgang/experiments"
	"example.com/holmgang/reports"
)

var impactCommand = command{
	name: "impact", arguments: "SCENARIO [PATH...] [flags]",
	summary: "which parameters matter most, and which guesses does my answer hang on?",
	about: `Nudges each parameter, or those under the given paths, and ranks the effects.
A number moves a step each way, and a choice to its other readings. It samples
a tenth of the usual trials for each, unless you give -n.`,
	examples: []string{
		"holmgang impact troll/duel a.shields a.armour a.supporters",
		"holmgang impact troll/exchange --assumptions --measure metrics.b.down --out out",
	},
	takesPaths: true,
	setup: func(c *call) func(context.Context) error {
		measure := c.measureFlag()
		pickLevers := c.leverFlags()
		c.experimentFlags()
		return perform(c, experiments.Impact, reports.Impact, func(s *experiments.Study) {
			s.Measure = cmp.Or(*measure, s.Measure)
			pickLevers(s)
		}, func(r *experiments.ImpactResult) summary { return summary{exact: r.Method == experiments.Exact} })
	},
}

// leverFlags declares the flags that pick parameters, and returns what lays them over a study.
func (c *call) leverFlags() func(*experiments.Study) {
	var under []string
	c.flags.Var(repeated("PATH", &under, func(path string) (string, error) { return path, nil }), "under", "only the parameters under this path; repeat it for more")
	assumptions := c.flags.Bool("assumptions", false, "only our rulings and assumptions")
	return func(s *experiments.Study) {
		if s.Under = or(append(under, c.flags.Args()[1:]...), s.Under); c.flags.Changed("assumptions") {
			s.Assumptions = *assumptions
		}
	}
}
