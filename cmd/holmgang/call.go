package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"example.com/holmgang/experiments"
	"example.com/holmgang/experiments/catalog"
	"example.com/holmgang/reports"
	"example.com/holmgang/rules/param"
)

// A call is one use of a command: its flags and where it prints.
type call struct {
	command
	flags          *pflag.FlagSet
	stdout, stderr io.Writer
	warned         map[string]bool

	set       []param.Setting
	seed      uint64
	trials    int64
	precision float64
	workers   int64
	method    experiments.Method
	format    reports.Format
	shard     experiments.Shard
	out       string
	quiet     bool
}

// noMore refuses arguments past the first n.
func (c *call) noMore(n int) error {
	if c.flags.NArg() <= n {
		return nil
	}
	extra := c.flags.Arg(n)
	if strings.HasPrefix(extra, "—") || strings.HasPrefix(extra, "–") {
		return fmt.Errorf("unexpected argument %s: a flag starts with two plain hyphens, not a dash", param.Quote(extra))
	}
	if strings.Contains(extra, "=") {
		return fmt.Errorf("unexpected argument %s: put --set before each PATH=VALUE", param.Quote(extra))
	}
	return fmt.Errorf("unexpected argument %s: put quotes round a value that holds a space (see holmgang %s --help)", param.Quote(extra), c.name)
}

// study opens the first argument and lays the flags over it. It checks the
// settings and the output folder, so that bad input is found before any work is done.
func (c *call) study() (experiments.Study, error) {
	if err := c.noMore(1); err != nil && !c.takesPaths {
		return experiments.Study{}, err
	}
	if c.flags.NArg() == 0 {
		return experiments.Study{}, fmt.Errorf("name a scenario or a study file, as in: holmgang %s troll/duel", c.name)
	}
	if c.trials > 0 && c.precision > 0 {
		return experiments.Study{}, errors.New("give --trials or --precision, not both")
	}
	s, err := catalog.Library().Open(c.flags.Arg(0))
	if err != nil {
		return s, err
	}
	s.Set, s.Method = append(s.Set, c.set...), cmp.Or(c.method, s.Method)
	if c.flags.Changed("seed") {
		s.Seed = c.seed
	}
	if c.trials > 0 || c.precision > 0 {
		s.Trials, s.Precision = c.trials, c.precision
	}
	setup, err := s.Scenario.Configure(s.Set)
	if err != nil {
		return s, err
	}
	for _, warning := range setup.Sheet.Warnings {
		c.warn(warning)
	}
	for _, warning := range setup.Sheet.Unplayed {
		if c.playsStrategies {
			c.warn(warning)
		}
	}
	if s.Command != "" && s.Command != c.name && !slices.Contains([]string{"params", "init", "replay"}, c.name) {
		c.warn(fmt.Sprintf("%s is meant for holmgang %s, not %s", c.flags.Arg(0), s.Command, c.name))
	}
	if unused := s.Unused(c.name); len(unused) > 0 && !slices.Contains([]string{"params", "init"}, c.name) {
		c.warn(fmt.Sprintf("%s has %s, which %s does not use", c.flags.Arg(0), strings.Join(unused, " and "), c.name))
	}
	return s, c.prepare()
}

func (c *call) prepare() error {
	if c.out == "" {
		return nil
	}
	return reports.Prepare(c.out)
}

// journal returns where the finished games of a long command are kept, or nil.
func (c *call) journal() *experiments.Journal {
	if c.out == "" || c.journalled == "" {
		return nil
	}
	games := c.journalled
	if c.shard.N > 0 {
		games = "pieces" // of those
	}
	return &experiments.Journal{Dir: c.out, Resumed: func(finished, all int) {
		c.note(fmt.Sprintf("Resuming: %d of %d %s were finished before.", finished, all, games))
	}}
}

// A summary is what the command line needs to know of a result.
type summary struct {
	partial, exact bool
	trials         int64 // if its speed is worth telling
	warnings       []string
}

// perform returns the action of a command that runs one experiment on a study.
// ask, if not nil, lays the command's own flags over the study.
func perform[R any](c *call, experiment func(context.Context, experiments.Study, experiments.Options) (*R, error),
	layOut func(*R) *reports.Report, ask func(*experiments.Study), sumUp func(*R) summary,
) func(context.Context) error {
	return func(ctx context.Context) (err error) {
		study, err := c.study()
		if err != nil {
			return err
		}
		if ask != nil {
			ask(&study)
		}
		if study.Journal = c.journal(); study.Journal != nil {
			defer func() {
				if err == nil {
					study.Journal.Discard()
				}
			}()
		}
		if c.shard.N > 0 {
			return c.playShard(ctx, study)
		}
		opts, meter := c.start()
		result, err := experiment(ctx, study, opts)
		if meter.stop(); result == nil || (err != nil && ctx.Err() == nil) {
			return err
		}
		s := sumUp(result)
		for _, warning := range s.warnings {
			c.warn(warning)
		}
		if s.exact {
			c.warnExact()
		}
		c.note(meter.speed(s.trials))
		switch {
		case s.partial:
			return cmp.Or(c.emitPartial(layOut(result)), err)
		case err != nil:
			return err
		}
		return c.emit(layOut(result))
	}
}

// or returns the items given by flags, which replace those of a study file.
func or[T any](flags, file []T) []T {
	if flags != nil {
		return flags
	}
	return file
}
