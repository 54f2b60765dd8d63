package main

import (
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

const maxWorkers = 1024

// A call is one use of a command: its flags and where it prints.
type call struct {
	name            string
	flags           *pflag.FlagSet
	stdout, stderr  io.Writer
	playsStrategies bool // as the settings name them

	set       []param.Setting
	seed      uint64
	trials    int64
	precision float64
	workers   int64
	format    reports.Format
	out       string
	quiet     bool
}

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
			c.warn("--" + name + " has no effect: the answer is exact")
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

// study opens the only argument and lays the flags over it.
func (c *call) study() (experiments.Study, error) {
	if err := c.noMore(1); err != nil {
		return experiments.Study{}, err
	}
	return c.firstStudy()
}

// firstStudy is study for a command with more arguments. It checks the settings
// and the output folder, so that bad input is found before any work is done.
func (c *call) firstStudy() (experiments.Study, error) {
	if c.flags.NArg() == 0 {
		return experiments.Study{}, fmt.Errorf("name a scenario or a study file, as in: holmgang %s troll/duel", c.name)
	}
	if c.trials > 0 && c.precision > 0 {
		return experiments.Study{}, errors.New("give --trials or --precision, not both")
	}
	s, err := catalog.Open(c.flags.Arg(0))
	if err != nil {
		return s, err
	}
	s.Set = append(s.Set, c.set...)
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
	if c.out != "" {
		err = reports.Prepare(c.out)
	}
	return s, err
}
