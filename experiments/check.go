package experiments

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"example.com/holmgang/rules/param"
)

// A Verdict is what came of an expectation, a check or a suite.
type Verdict string

// The verdicts, from the best to the worst.
const (
	Pass      Verdict = "pass"
	Undecided Verdict = "undecided"
	Fail      Verdict = "fail"
)

func worse(x, y Verdict) Verdict {
	order := []Verdict{Pass, Undecided, Fail}
	return order[max(slices.Index(order, x), slices.Index(order, y), 0)]
}

// ErrorBudget is the chance that any verdict of a suite is wrong through the luck of the dice.
const ErrorBudget = 0.001

// A Gate says how a suite is checked. Its zero fields leave each check as the suite has it.
type Gate struct {
	Set    []param.Setting // for every check whose scenario has the path
	Seed   *uint64
	Trials int64
	Method Method

	Baseline *Baseline // to measure drift from
	Strict   bool      // also compare the baseline's digests
	Present  bool      // give each check's Result its usual 95% intervals, as its command prints them
	Record   bool      // return a new baseline, sampled finely enough to be of use
}

// A CheckResult says whether a game is still balanced as a suite says.
type CheckResult struct {
	Format  int    `json:"format"`
	Command string `json:"command"`
	Suite   string `json:"suite"`
	Title   string `json:"title,omitempty"`

	// Scenario names every scenario checked, and Set the tweak that was tried.
	// Assumptions are those of all the checks.
	Scenario    string             `json:"scenario"`
	Set         Named[param.Value] `json:"set"`
	Assumptions []Assumption       `json:"assumptions"`

	Verdict     Verdict   `json:"verdict"`
	ErrorBudget Number    `json:"error_budget"`
	Checks      []Checked `json:"checks"`

	Warnings []string  `json:"-"`
	Recorded *Baseline `json:"-"`
}

// A Checked is what came of one check.
type Checked struct {
	Name     string             `json:"name"`
	Chapter  string             `json:"chapter,omitempty"`
	Verdict  Verdict            `json:"verdict"`
	Command  string             `json:"command"`
	Scenario string             `json:"scenario"`
	Set      Named[param.Value] `json:"set"`
	Method   Method             `json:"method"`
	Trials   int64              `json:"trials,omitempty"`
	Findings []Finding          `json:"expectations"`

	// Result is the experiment's own, from the last look.
	Result Result `json:"-"`
}

// A Finding is what came of one expectation.
type Finding struct {
	Kind     string  `json:"kind"` // band, drift or digest
	Field    string  `json:"field"`
	Verdict  Verdict `json:"verdict"`
	Expected string  `json:"expected"`

	// The figure, or for drift its change. Text stands in for what is no number.
	Estimate
	Text     string  `json:"text,omitempty"`
	Baseline *Number `json:"baseline,omitempty"`
	Percent  bool    `json:"-"` // it reads best as a percentage
}

// Check judges each check of a suite. A band passes when the whole interval is
// inside it and fails when it is wholly outside. Otherwise the trials are
// doubled, up to a limit, after which it is undecided. Drift is judged the same
// way against its tolerance.
func Check(ctx context.Context, suite *Suite, gate Gate, opts Options) (*CheckResult, error) {
	switch {
	case gate.Record && len(gate.Set) > 0:
		return nil, errors.New("a baseline records the suite as it is written: drop --set or --update")
	case gate.Strict && gate.Baseline == nil:
		return nil, fmt.Errorf("--strict compares digests with %s: record that first with --update", suite.BaselineFile())
	}
	checks, err := suite.tweak(gate.Set)
	if err != nil {
		return nil, err
	}
	r := &CheckResult{Format: Format, Command: "check", Suite: filepath.ToSlash(suite.file), Title: suite.title, Verdict: Pass, ErrorBudget: ErrorBudget}
	judges, tests, kept := make([]*judge, len(checks)), 0, &ledger{}
	for i, c := range checks {
		c.study.ledger = kept
		if judges[i], err = newJudge(ctx, c, gate, opts); err != nil {
			return nil, err
		}
		tests += judges[i].tests()
	}
	if err := r.hearAll(ctx, judges, ErrorBudget/float64(max(1, tests)), gate.Record, opts); err != nil {
		return nil, err
	}
	r.sumUp(gate, judges)
	return r, nil
}

// hearAll fills in the checks. Unless the workers are limited it hears two at a time, as each has
// spells that use one core. Progress is that of the earlier one, and so is the error.
func (r *CheckResult) hearAll(ctx context.Context, judges []*judge, risk float64, record bool, opts Options) error {
	var mu sync.Mutex
	heard, records, atOnce := make([]bool, len(judges)), make([]*CheckRecord, len(judges)), 2
	if opts.Workers > 0 {
		atOnce = 1
	}
	r.Checks = make([]Checked, len(judges))
	err := runInTurn(ctx, len(judges), atOnce, func(i int) (err error) {
		judges[i].opts.Progress = func(task string, done, expected int64) {
			mu.Lock()
			defer mu.Unlock()
			if slices.Index(heard, false) == i {
				opts.Report(fmt.Sprintf("check %d of %d: %s", i+1, len(judges), task), done, expected)
			}
		}
		r.Checks[i], records[i], err = judges[i].hear(ctx, risk)
		mu.Lock()
		defer mu.Unlock()
		heard[i] = true
		return err
	})
	if err != nil || !record {
		return err
	}
	r.Recorded = &Baseline{Format: Format}
	for _, kept := range records {
		r.Recorded.Checks = append(r.Recorded.Checks, *kept)
	}
	return nil
}

func (r *CheckResult) sumUp(gate Gate, judges []*judge) {
	var scenarios []string
	for i, c := range r.Checks {
		r.Verdict = worse(r.Verdict, c.Verdict)
		h := c.Result.header()
		if !slices.Contains(scenarios, h.Scenario) {
			scenarios = append(scenarios, h.Scenario)
		}
		for _, a := range h.Assumptions {
			if !slices.Contains(r.Assumptions, a) {
				r.Assumptions = append(r.Assumptions, a)
			}
		}
		for _, setting := range gate.Set {
			change := judges[i].base.sheet.Spell(setting)
			_, has := judges[i].base.sheet.Find(setting.Path)
			if _, listed := r.Set.Get(change.Path); !listed && (has || i == len(r.Checks)-1) {
				r.Set.add(change.Path, change.Value)
			}
		}
		for _, warning := range judges[i].warnings {
			r.Warnings = append(r.Warnings, c.Name+": "+warning)
		}
	}
	r.Scenario = strings.Join(scenarios, ", ")
	for _, old := range cmp.Or(gate.Baseline, &Baseline{}).Checks {
		if !slices.ContainsFunc(r.Checks, func(c Checked) bool { return c.Name == old.Name }) {
			r.Warnings = append(r.Warnings, fmt.Sprintf("the baseline has %s, which the suite no longer checks", param.Quote(old.Name)))
		}
	}
}
