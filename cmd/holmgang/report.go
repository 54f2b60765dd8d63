package main

import (
	"context"
	"errors"

	"example.com/holmgang/experiments"
	"example.com/holmgang/reports"
)

var reportCommand = command{
	name: "report", arguments: "[SUITE] --out DIR [flags]",
	summary: "the whole balance report, as one page",
	about: `Runs every study of a suite, by default the one that comes with holmgang, into
report.html and its twin report.md. It prints the findings. A check that fails
is marked in the report, but only holmgang check sets the exit status.`,
	examples: []string{"holmgang report --out out", "holmgang report balance.yaml --set a.shields=2 --out out"},
	setup: func(c *call) func(context.Context) error {
		c.suiteFlags()
		return func(ctx context.Context) error {
			suite, err := c.suite(experiments.ShippedSuite)
			if err != nil {
				return err
			}
			if c.out == "" {
				return errors.New("say where to write the report, as in: holmgang report --out out")
			}
			result, err := c.judge(ctx, suite, experiments.Gate{Present: true})
			if err != nil {
				return err
			}
			result.Command = c.name
			return c.emit(reports.Balance(result))
		}
	},
}
