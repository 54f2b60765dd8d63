package main

import (
	"cmp"
	"context"
	"strings"

	"example.com/holmgang/experiments"
	"example.com/holmgang/reports"
	"example.com/holmgang/rules"
	"example.com/holmgang/rules/param"
)

var solveCommand = command{
	name: "solve", arguments: "SCENARIO [flags]",
	summary: "which cards should I play, and what is that worth?",
	about: `Finds the mixes of cards that no foe can exploit, and their value to side a. It
prints the opening mixes, the cards that are never worth playing, and a crib
sheet for the commonest situations. It ignores the turn limit.`,
	examples: []string{
		"holmgang solve troll/exchange --goal rp",
		"holmgang solve troll/duel --set initiative=alternate --die 6 --out out",
		"holmgang solve troll/exchange --fix b --set b.strategy=cautious",
	},
	setup: func(c *call) func(context.Context) error {
		var fix rules.Side
		var crib experiments.Crib
		goal := c.flags.String("goal", "", "the `GOAL` of side a: win (a duel's default), down (an exchange's), rp, or a script's metric")
		c.flags.Var(once("SIDE", &fix, experiments.ParseSide), "fix", "hold a or b to its strategy, and find the best reply")
		c.flags.Var(once("6|12", &crib.Die, parseDie), "die", "the die of the crib sheet (default 12)")
		c.flags.Var(once("N", &crib.Situations, func(text string) (int, error) {
			n, err := param.ParseWhole(text, 1, 1000)
			return int(n), err
		}), "situations", "lines in each table of the crib sheet (default 10)")
		c.exactFlags()
		solve := func(ctx context.Context, s experiments.Study, opts experiments.Options) (*experiments.SolveResult, error) {
			return experiments.Solve(ctx, s, crib, opts)
		}
		return perform(c, solve, reports.Solve, func(s *experiments.Study) {
			s.Goal, s.Fix = cmp.Or(*goal, s.Goal), cmp.Or(fix, s.Fix)
		}, func(r *experiments.SolveResult) summary {
			return summary{exact: true, warnings: r.Sheet.Warnings}
		})
	},
}

func parseDie(text string) (int, error) {
	i, err := param.Match("die", strings.TrimPrefix(param.Fold(text), "d"), []string{"6", "12"})
	return 6 + 6*i, err
}
