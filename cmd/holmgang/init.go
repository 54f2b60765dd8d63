package main

import (
	"cmp"
	"context"
	"errors"
	"io"

	"example.com/holmgang/experiments"
	"example.com/holmgang/experiments/catalog"
)

var initCommand = command{
	name: "init", arguments: "SCENARIO [flags]",
	summary: "a commented study file, or a game, to start from",
	about: `Prints a study file that lists every parameter as a comment, with its meaning.
What you give with flags is filled in.

With --game it prints a script for a game of your own: a starter, or one of the
examples that holmgang list names.`,
	examples: []string{
		"holmgang init troll/duel > study.yaml",
		"holmgang init troll/duel --set a.armour=mail -n 5M",
		"holmgang init --game > mygame.star",
		"holmgang init --game troll/duel > duel.star",
	},
	setup: func(c *call) func(context.Context) error {
		game := c.flags.Bool("game", false, "print a game's script; SCENARIO then names an example, or is left out")
		c.setFlag()
		c.samplingFlags()
		c.quietFlag()
		c.hide("workers", "quiet")
		return func(context.Context) error {
			if *game {
				return c.printExample()
			}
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

func (c *call) printExample() error {
	if c.flags.NFlag() > 1 {
		return errors.New("--game takes no other flag: edit the script's params instead")
	}
	source, err := catalog.Library().Example(c.flags.Arg(0))
	if err = cmp.Or(c.noMore(1), err); err == nil {
		_, err = io.WriteString(c.stdout, source)
	}
	return err
}
