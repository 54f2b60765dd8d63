package main

import (
	"context"
	"fmt"

	"example.com/holmgang/experiments"
	"example.com/holmgang/experiments/catalog"
	"example.com/holmgang/reports"
)

var mergeCommand = command{
	name: "merge", arguments: "FILE... [flags]",
	summary: "shards joined into one result",
	about: `Joins the shards of a run, compare, sweep or tournament into the very result
that one machine would have given. A folder stands for the shards within it.
A shard that is missing, repeated, truncated or of another job is an error.`,
	examples: []string{
		"holmgang run troll/duel -n 100k --shard 1/2 > 1.json",
		"holmgang run troll/duel -n 100k --shard 2/2 > 2.json",
		"holmgang merge 1.json 2.json --out merged",
	},
	setup: func(c *call) func(context.Context) error {
		c.workersFlag()
		c.outputFlags()
		return c.merge
	},
}

func (c *call) merge(ctx context.Context) error {
	if err := c.prepare(); err != nil {
		return err
	}
	opts, meter := c.start()
	result, err := catalog.Library().Merge(ctx, c.flags.Args(), opts)
	if meter.stop(); err != nil {
		return err
	}
	switch r := result.(type) {
	case *experiments.RunResult:
		return c.emitMerged(&r.Header, reports.Run(r))
	case *experiments.CompareResult:
		return c.emitMerged(&r.Header, reports.Compare(r))
	case *experiments.SweepResult:
		return c.emitMerged(&r.Header, reports.Sweep(r))
	case *experiments.TournamentResult:
		return c.emitMerged(&r.Header, reports.Tournament(r))
	}
	return fmt.Errorf("cannot print a %T", result)
}

func (c *call) emitMerged(h *experiments.Header, r *reports.Report) error {
	for _, warning := range h.Sheet.Warnings {
		c.warn(warning)
	}
	c.name = h.Command // what it saves is that command's result
	return c.emit(r)
}
