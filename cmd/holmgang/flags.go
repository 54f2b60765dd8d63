package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/pflag"

	"example.com/holmgang/experiments"
	"example.com/holmgang/reports"
	"example.com/holmgang/rules/param"
)

const maxWorkers = 1024

// A parsed is a flag whose text goes through a function.
type parsed struct {
	kind string
	set  func(string) error
}

func (p parsed) Set(text string) error { return p.set(text) }
func (p parsed) Type() string          { return p.kind }
func (parsed) String() string          { return "" }

// once returns a flag that parses its text into *into. Given twice, the later wins.
func once[T any](kind string, into *T, parse func(string) (T, error)) parsed {
	return parsed{kind, func(text string) (err error) {
		*into, err = parse(text)
		return err
	}}
}

func settingsFlag(into *[]param.Setting) parsed {
	return parsed{"PATH=VALUE", func(text string) error {
		settings, err := experiments.ParseSettings(text)
		*into = append(*into, settings...)
		return err
	}}
}

func (c *call) setFlag() {
	c.flags.Var(settingsFlag(&c.set), "set", "change a parameter; repeat it for more")
}

func (c *call) samplingFlags() {
	c.flags.VarP(once("N", &c.trials, experiments.ParseTrials), "trials", "n", "how many games to play, such as 1M or 250k")
	c.flags.Var(once("P%", &c.precision, experiments.ParsePrecision), "precision", "instead of -n: play until every rate is known to within this, such as 0.1%")
	c.flags.Var(once("N", &c.seed, experiments.ParseSeed), "seed", "the same seed plays the same games (default 1)")
	c.workersFlag()
}

// repeated returns a flag that adds what it parses to *into.
func repeated[T any](kind string, into *[]T, parse func(string) (T, error)) parsed {
	return parsed{kind, func(text string) error {
		item, err := parse(text)
		*into = append(*into, item)
		return err
	}}
}

// experimentFlags are the shared flags of a command that takes a method.
func (c *call) experimentFlags() {
	c.setFlag()
	c.flags.Var(once("M", &c.method, experiments.ParseMethod), "method", "auto (default: exact where that is quick), exact or sample")
	c.samplingFlags()
	c.outputFlags()
}

// exactFlags are the shared flags of a command that rolls no dice.
func (c *call) exactFlags() {
	c.setFlag()
	c.samplingFlags()
	c.hide("trials", "precision", "seed")
	c.outputFlags()
}

// warnExact tells of sampling flags that an exact answer has no use for.
func (c *call) warnExact() {
	for _, name := range []string{"trials", "precision", "seed"} {
		if c.flags.Changed(name) {
			c.warn("--" + name + " has no effect: the answer is exact" + map[bool]string{true: " (add --method sample to sample it)"}[c.flags.Lookup("method") != nil])
		}
	}
}

func (c *call) workersFlag() {
	c.flags.Var(once("N", &c.workers, func(text string) (int64, error) { return param.ParseWhole(text, 1, maxWorkers) }),
		"workers", "games played at once; it never changes a result (default: every core)")
}

func (c *call) outputFlags() {
	c.flags.Var(once("F", &c.format, reports.ParseFormat), "format", "table (default), json, csv or markdown")
	c.flags.Var(once("DIR", &c.out, func(dir string) (string, error) {
		if dir == "" || strings.HasPrefix(dir, "-") {
			return "", fmt.Errorf("name a folder, not %s", param.Quote(dir))
		}
		return dir, nil
	}), "out", "also write result.json, result.csv, report.html and charts here")
	c.quietFlag()
}

func (c *call) quietFlag() {
	c.flags.BoolVarP(&c.quiet, "quiet", "q", false, "print no progress or speed")
}

// hide accepts shared flags that cannot change this command's answer, without
// offering them, so that a command line still works when its verb is swapped.
func (c *call) hide(names ...string) {
	for _, name := range names {
		c.flags.Lookup(name).Hidden = true
	}
}

func (c *call) flagError(err error) error {
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		return fmt.Errorf("--%s: %w", invalid.GetFlag().Name, invalid.Unwrap())
	}
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		var names []string
		c.flags.VisitAll(func(f *pflag.Flag) { names = append(names, "--"+f.Name) })
		typed := "--" + unknown.GetSpecifiedName()
		if short := unknown.GetSpecifiedShortnames(); short != "" {
			typed = "-" + short
		}
		i, err := param.Match("flag", typed, names)
		if err == nil {
			err = fmt.Errorf("unknown flag %s; did you mean %q?", param.Quote(typed), names[i])
		}
		return err
	}
	return fmt.Errorf("%w (see holmgang %s --help)", err, c.name)
}
