package main

import (
	"context"

	"example.com/holmgang/experiments"
	"example.com/holmgang/experiments/catalog"
	"example.com/holmgang/reports"
)

var listCommand = command{
	name: "list", arguments: "[flags]",
	summary:  "which scenarios and strategies are there?",
	about:    "Lists the built-in scenarios, and the strategies that can play them.",
	examples: []string{"holmgang list", "holmgang list --format json"},
	setup: func(c *call) func(context.Context) error {
		c.outputFlags()
		return func(context.Context) error {
			if err := c.noMore(0); err != nil {
				return err
			}
			return c.emit(reports.List(experiments.List(catalog.Scenarios())))
		}
	},
}
