package main

import (
	"context"

	"example.com/holmgang/experiments"
	"example.com/holmgang/reports"
	"example.com/holmgang/rules/param"
)

var replayCommand = command{
	name: "replay", arguments: "SCENARIO --trial K [flags]",
	summary: "what happened in that very game, die by die?",
	about: `Tells one game of a run in words. Give it the run's settings and seed. Every run
names a typical, the shortest and the longest of its trials.`,
	examples: []string{
		"holmgang replay troll/duel --trial 7",
		"holmgang replay troll/duel --set a.armour=mail --seed 2 --trial 0 --format json",
	},
	playsStrategies: true,
	setup: func(c *call) func(context.Context) error {
		var trial int64
		c.flags.Var(once("K", &trial, func(text string) (int64, error) { return param.ParseWhole(text, 0, experiments.MaxTrials-1) }),
			"trial", "the game to tell; the first is 0 (default 0)")
		c.setFlag()
		c.samplingFlags()
		c.hide("trials", "precision", "workers")
		c.outputFlags()
		return func(ctx context.Context) error {
			study, err := c.study()
			if err != nil {
				return err
			}
			if c.flags.Changed("trials") && !c.flags.Changed("trial") {
				c.warn("--trials does not pick a game, so this is trial 0; did you mean --trial?")
			}
			opts, meter := c.start()
			result, err := experiments.Replay(ctx, study, trial, opts)
			if meter.stop(); err != nil {
				return err
			}
			return c.emit(reports.Replay(result))
		}
	},
}
