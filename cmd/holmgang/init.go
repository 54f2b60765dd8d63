package main

import (
	"context"
	"io"

	"example.com/holmgang/experiments"
)

var initCommand = command{
	name: "init", arguments: "SCENARIO [flags]",
	summary: "a commented study file to start from",
	about: `Prints a study file that lists every parameter as a comment, with its meaning.
What you give with flags is filled in.`,
	examples: []string{
		"holmgang init troll/duel > study.yaml",
		"holmgang init troll/duel --set a.armour=mail -n 5M",
	},
	setup: func(c *call) func(context.Context) error {
		c.setFlag()
		c.samplingFlags()
		c.quietFlag()
		c.hide("workers", "quiet")
		return func(context.Context) error {
			study, err := c.study()
			if err != nil {
				return err
			}
			text, err := experiments.Starter(study)
			if err == nil {
				_, err = io.WriteString(c.stdout, text)
			}
			return err
		}
	},
}
