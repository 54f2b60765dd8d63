package main

import (
	"context"

	"example.com/holmgang/experiments"
	"example.com/holmgang/experiments/catalog"
	"example.com/holmgang/reports"
)

var listCommand = command{
	name: "list", arguments: "[flags]",
	summary:  "which scenarios, strategies and shipped studies are there?",
	about:    "Lists the built-in scenarios, the strategies that can play them, and the\nstudies that come with holmgang.",
	examples: []string{"holmgang list", "holmgang list --format json"},
	setup: func(c *call) func(context.Context) error {
		c.outputFlags()
		return func(context.Context) error {
			if err := c.noMore(0); err != nil {
				return err
			}
			result, err := experiments.List(catalog.Library())
			if err != nil {
				return err
			}
			return c.emit(reports.List(result))
		}
	},
}
