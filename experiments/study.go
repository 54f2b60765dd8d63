// Package experiments asks questions of a scenario. Each takes a [Study] and
// returns a result that marshals to the JSON of the command of the same name.
package experiments

import (
	"context"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/param"
)

// Format is the newest version of study files and results.
const Format = 1

// MaxTrials is the most trials of one run.
const MaxTrials = 1_000_000_000_000

// A Study is a scenario, its settings, and how to sample it.
type Study struct {
	Scenario rules.Scenario
	Set      []param.Setting // a later one wins
	Title    string
	Command  string // the one that a study file says it is meant for, if any

	Goal string     // for [Solve]; "" for the scenario's default
	Fix  rules.Side // for [Solve]: the side that keeps to its strategy, if any

	Seed      uint64
	Trials    int64   // 0 for the scenario's default
	Precision float64 // if above 0, it stands in for Trials: see [Run]
}

// NewStudy returns a study of a scenario with the default seed, which is 1.
func NewStudy(scenario rules.Scenario, settings ...param.Setting) Study {
	return Study{Scenario: scenario, Set: settings, Seed: 1}
}

// build makes the study's model, and the header of a result about it.
func (s Study) build(ctx context.Context, command string, opts Options) (rules.Model, Header, error) {
	setup, err := s.Scenario.Configure(s.Set)
	if err != nil {
		return nil, Header{}, err
	}
	model, err := setup.Build(ctx, opts)
	return model, s.header(command, setup.Sheet), err
}

// ParseTrials reads a count of trials, such as 1000000, 1e6, 1M or 1_000_000.
func ParseTrials(text string) (int64, error) { return param.ParseWhole(text, 1, MaxTrials) }

// ParseSide reads a or b.
func ParseSide(text string) (rules.Side, error) {
	i, err := param.Match("side", text, []string{"a", "b"})
	return rules.A + rules.Side(i), err
}

// ParseSeed reads a seed: a whole number under 2^64.
func ParseSeed(text string) (uint64, error) {
	if seed, err := strconv.ParseUint(strings.TrimSpace(text), 10, 64); err == nil {
		return seed, nil
	}
	if seed, err := param.ParseWhole(text, 0, math.MaxInt64); err == nil {
		return uint64(seed), nil
	}
	return 0, fmt.Errorf("%s is not a whole number from 0 to %d", param.Quote(text), uint64(math.MaxUint64))
}

// The finest precision is what MaxTrials reach on an even chance.
const finestPrecision, coarsestPrecision = 1e-6, 0.25

// ParsePrecision reads a half-width, as a percentage (0.1%) or a fraction (0.001).
// A fraction over 0.05 is more likely a percentage that lacks its sign, and is refused.
func ParsePrecision(text string) (float64, error) {
	p, ok := parseShare(text)
	if ok && p > 0.05 && p <= 25 && !strings.Contains(text, "%") {
		return 0, fmt.Errorf("%s is ambiguous: write it with a percent sign, such as %s%%", param.Quote(text), Number(p))
	}
	if !ok || p < finestPrecision || p > coarsestPrecision {
		return 0, fmt.Errorf("%s is no precision: write a percentage from 0.0001%% to 25%%, such as 0.1%%", param.Quote(text))
	}
	return p, nil
}

var sharePattern = regexp.MustCompile(`^([+-]?(?:\d+\.?\d*|\.\d+))(?:[eE]([+-]?\d{1,2}))?\s*(%?)$`)

// parseShare reads a decimal number, which a percent sign divides by 100. It
// shifts the exponent, so that 0.07% and 0.0007 are the very same number.
func parseShare(text string) (float64, bool) {
	m := sharePattern.FindStringSubmatch(strings.TrimSpace(text))
	if m == nil {
		return 0, false
	}
	exponent, _ := strconv.Atoi(m[2]) // 0 if there is none
	x, err := strconv.ParseFloat(fmt.Sprintf("%se%d", m[1], exponent-2*len(m[3])), 64)
	return x, err == nil
}
