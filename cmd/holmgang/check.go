package main

import (
	"cmp"
	"context"
	"errors"
	"os"

	"example.com/holmgang/experiments"
	"example.com/holmgang/experiments/catalog"
	"example.com/holmgang/reports"
)

// The verdicts that set the exit status. The report has said all there is to say of them.
var (
	errFailed    = errors.New("a check failed")
	errUndecided = errors.New("a check is undecided")
)

var checkCommand = command{
	name: "check", arguments: "SUITE [flags]",
	summary: "is the game still balanced as we said? For CI",
	about: `Holds each check of a suite file to its bands, and to its baseline if one is
recorded beside it. It samples more where a verdict is close. Exit status: 0 all
passed, 1 one failed, 3 one is undecided and none failed.`,
	examples: []string{
		"holmgang check balance.yaml --update",
		"holmgang check balance.yaml --format markdown --junit balance.xml",
		"holmgang check balance.yaml --set shield.left_arm=3",
	},
	setup: func(c *call) func(context.Context) error {
		var gate experiments.Gate
		c.flags.BoolVar(&gate.Record, "update", false, "record the baseline: NAME.baseline.json beside NAME.yaml")
		c.flags.BoolVar(&gate.Strict, "strict", false, "also fail if the same seed no longer plays the very same games")
		junit := c.flags.String("junit", "", "also write the verdicts to this `FILE`, as JUnit XML")
		c.suiteFlags()
		return func(ctx context.Context) error {
			suite, err := c.suite("")
			if err == nil {
				err = prepareGate(&gate, suite, c.flags.Arg(0), *junit)
			}
			if err != nil {
				return err
			}
			result, err := c.judge(ctx, suite, gate)
			if err != nil {
				return err
			}
			if gate.Record {
				if err := reports.SaveBaseline(suite.BaselineFile(), result.Recorded); err != nil {
					return err
				}
				c.note("Recorded " + suite.BaselineFile())
			}
			if *junit != "" {
				err = reports.SaveJUnit(*junit, result)
			}
			return cmp.Or(err, c.emit(reports.Check(result)), map[experiments.Verdict]error{experiments.Fail: errFailed, experiments.Undecided: errUndecided}[result.Verdict])
		}
	},
}

// prepareGate reads the baseline, or proves that the files to come can be written.
func prepareGate(gate *experiments.Gate, suite *experiments.Suite, name, junit string) error {
	if junit != "" {
		if err := reports.PrepareFile(junit); err != nil {
			return err
		}
	}
	if !gate.Record {
		var err error
		gate.Baseline, err = catalog.Library().OpenBaseline(suite)
		return err
	}
	if gate.Strict {
		return errors.New("give --update or --strict, not both")
	}
	if _, err := os.Stat(name); err != nil {
		return errors.New("the shipped baseline cannot be updated: write a suite of your own")
	}
	return reports.PrepareFile(suite.BaselineFile())
}

func (c *call) suiteFlags() {
	c.experimentFlags()
	c.hide("precision")
	c.flags.Lookup("set").Usage = "try a tweak on every check whose scenario has that path"
	c.flags.Lookup("trials").Usage = "the games that each check starts with"
}

// suite opens the only argument, or else the given suite.
func (c *call) suite(otherwise string) (*experiments.Suite, error) {
	name := cmp.Or(c.flags.Arg(0), otherwise)
	switch {
	case name == "":
		return nil, errors.New("name a suite file, as in: holmgang check balance.yaml (or " + experiments.ShippedSuite + " for ours)")
	case c.precision > 0:
		return nil, errors.New("--precision has no meaning here: each check samples until it is decided")
	}
	if err := c.noMore(1); err != nil {
		return nil, err
	}
	return catalog.Library().OpenSuite(name)
}

// judge checks a suite under the shared flags.
func (c *call) judge(ctx context.Context, suite *experiments.Suite, gate experiments.Gate) (*experiments.CheckResult, error) {
	if gate.Set, gate.Trials, gate.Method = c.set, c.trials, c.method; c.flags.Changed("seed") {
		gate.Seed = &c.seed
	}
	if c.out != "" {
		if err := reports.Prepare(c.out); err != nil {
			return nil, err
		}
	}
	opts, meter := c.start()
	result, err := experiments.Check(ctx, suite, gate, opts)
	if meter.stop(); err != nil {
		return nil, err
	}
	for _, warning := range result.Warnings {
		c.warn(warning)
	}
	c.note(meter.speed(0))
	return result, nil
}
