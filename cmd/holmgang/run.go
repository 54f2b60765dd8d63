package main

import (
	"context"

	"example.com/holmgang/experiments"
	"example.com/holmgang/reports"
)

var runCommand = command{
	name: "run", arguments: "SCENARIO [flags]",
	summary: "who wins, how often and how? Sampled, with intervals",
	about: `Plays a scenario many times. Prints how often each outcome came up and how each
metric is spread, with 95% intervals. Ctrl-C stops it and prints what was
finished, marked as partial.`,
	examples: []string{
		"holmgang run troll/duel --set a.armour=mail --out out",
		"holmgang run troll/duel --set b.rank=karl --precision 0.2%",
		"holmgang run troll/exchange --set a.strategy=swing:2,cut:1/parry --format csv",
	},
	playsStrategies: true,
	setup: func(c *call) func(context.Context) error {
		c.setFlag()
		c.samplingFlags()
		c.outputFlags()
		c.shardFlag()
		return perform(c, experiments.Run, reports.Run, nil, func(r *experiments.RunResult) summary {
			s := summary{partial: r.Partial, trials: r.Trials}
			if r.Interpreted {
				s.warnings = []string{"the game is too large for a table, so the script was interpreted, which is slower"}
			}
			return s
		})
	},
}
