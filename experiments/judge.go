package experiments

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"

	"example.com/holmgang/rules/param"
	"example.com/holmgang/sim/stats"
)

const (
	// moreTrials is how many times its count a check may sample, unless it says otherwise.
	moreTrials = 64
	// fewestTrials is what it takes to trust the interval of a mean.
	fewestTrials = 1000
	// exactSlack is the most that an exact figure can be off.
	exactSlack = 1e-7
)

const idleTolerance = "its tolerance is for rates, and it expects none: for a mean, write tolerance: {metrics.NAME: 0.2}"

// A judge hears one check.
type judge struct {
	check
	gate     Gate
	opts     Options
	base     *game
	fields   []Field      // of its scenario
	record   *CheckRecord // in the baseline, if there is one
	watched  []expectation
	warnings []string

	z float64 // of the intervals of the current look
}

// newJudge checks all that can be checked without playing.
func newJudge(ctx context.Context, c check, gate Gate, opts Options) (*judge, error) {
	s := &c.study
	if gate.Seed != nil {
		s.Seed = *gate.Seed
	}
	if s.Precision > 0 && gate.Trials == 0 {
		// The gate sets its own precision, so it starts where an even chance would reach this one.
		s.Trials = nextLook(int64(0.96 / s.Precision / s.Precision))
	}
	s.Method, s.Precision, s.Trials = cmp.Or(gate.Method, s.Method), 0, cmp.Or(gate.Trials, s.Trials)
	j := &judge{check: c, gate: gate, opts: opts, watched: c.expect}
	var err error
	if j.base, err = s.game(ctx, opts); err != nil {
		return nil, err
	}
	s.Scenario = j.base.Scenario // with its default count
	j.fields, j.warnings = fieldsIn(j.base.model.Schema()), overridden(*s, gate.Set)
	for _, unused := range s.Unused(s.Meant()) {
		if unused != "method" {
			return nil, c.at.Errorf("%s has no effect on %s, which this check runs", unused, cmp.Or(s.Meant(), "run"))
		}
	}
	if gate.Baseline != nil {
		if j.record, err = gate.Baseline.recordOf(c); err != nil {
			return nil, err
		}
	}
	if len(c.expect) > 0 {
		return j, nil
	}
	if (gate.Baseline == nil && !gate.Record) || !slices.Contains([]string{"", "run", "odds", "compare"}, s.Meant()) {
		return nil, c.at.Errorf("the check %s expects nothing, so it could never fail: add expect, or record a baseline with --update", param.Quote(c.name))
	}
	for _, f := range j.fields {
		if f.Outcome || len(j.base.model.Schema().Endings) == 0 {
			j.watched = append(j.watched, expectation{field: f.String(), at: c.at})
		}
	}
	return j, nil
}

// tests counts the verdicts that share the error budget.
func (j *judge) tests() int {
	if j.record != nil {
		return len(j.expect) + len(j.watched)
	}
	return len(j.watched)
}

// counts returns the trials of each look.
func (j *judge) counts() []int64 {
	first := j.study.count(j.study.Meant())
	most := cmp.Or(j.maxTrials, min(MaxTrials, moreTrials*first))
	counts := []int64{min(first, most)}
	for last := counts[0]; last < most; counts = append(counts, last) {
		last = min(most, 2*last)
	}
	return counts
}

// hear judges the check, and records it if the gate asks. Each finding may be wrong with a
// chance of risk, over all its looks.
func (j *judge) hear(ctx context.Context, risk float64) (Checked, *CheckRecord, error) {
	s, checked := j.study, Checked{Name: j.name, Chapter: j.chapter}
	record, err := j.settle(ctx, &s, risk, &checked)
	if err == nil && j.gate.Present && checked.Method == Sample {
		s.risk = 0
		_, err = j.look(ctx, &s, &checked)
	}
	if err == nil && j.gate.Strict {
		var finding Finding
		finding, err = j.compareDigests(ctx)
		checked.Findings, checked.Verdict = append(checked.Findings, finding), worse(checked.Verdict, finding.Verdict)
	}
	if err == nil && record != nil {
		record.Sample, err = j.fingerprint(ctx, s.Seed, max(1, s.Scenario.Trials/100))
	}
	if err == nil {
		j.warnings = append(j.warnings, checked.Result.header().Sheet.Warnings...)
	}
	return checked, record, err
}

// settle looks at more and more trials until the verdict is in, and the record
// too if one is wanted. It leaves s as it was last played.
func (j *judge) settle(ctx context.Context, s *Study, risk float64, checked *Checked) (record *CheckRecord, err error) {
	counts, fine := j.counts(), true
	s.risk = risk / float64(len(counts))
	j.z = stats.Z(s.risk)
	runs := int64(1) // that each look takes
	for _, trials := range counts {
		if runs*trials > 2*counts[len(counts)-1] {
			break
		}
		s.Trials = trials
		readings, err := j.look(ctx, s, checked)
		if err == nil && checked.Method == Sample {
			runs, err = j.allowForLuck(ctx, *s, readings)
		}
		if err == nil {
			err = j.weigh(readings, checked)
		}
		if err == nil && j.gate.Record {
			record, fine, err = j.recordOf(ctx, readings, checked)
		}
		if err != nil || checked.Method == Exact || (checked.Verdict != Undecided && fine) {
			return record, err
		}
	}
	if !fine {
		j.warnings = append(j.warnings, "its baseline is too rough for its tolerance, so drift may stay undecided: raise max_trials")
	}
	return record, nil
}

// look runs the experiment and reads the watched fields. If an exact result lacks
// one that sampling would give, the study is sampled from then on.
func (j *judge) look(ctx context.Context, s *Study, checked *Checked) ([]reading, error) {
	result, err := Ask(ctx, *s, j.opts)
	if err != nil {
		return nil, fmt.Errorf("%w (in the check %s)", err, param.Quote(j.name))
	}
	h := result.header()
	checked.Result, checked.Command, checked.Scenario, checked.Set = result, h.Command, h.Scenario, h.Set
	if checked.Method, checked.Trials = methodOf(result); checked.Method == Sample {
		s.Method = Sample // so that later looks need not find that out again
	}
	data, err := json.Marshal(result)
	if err != nil {
		return nil, err
	}
	var readings []reading
	for _, e := range j.watched {
		r, err := pick(data, e.field)
		if err != nil && checked.Method == Exact && cmp.Or(s.Method, Auto) == Auto && h.Command != "solve" {
			s.Method = Sample
			return j.look(ctx, s, checked)
		}
		if err == nil && slices.ContainsFunc(readings, func(other reading) bool { return other.path == r.path }) {
			err = fmt.Errorf("%s is expected twice", r.path)
		}
		if err != nil {
			return nil, e.at.Errorf("%w", err)
		}
		readings = append(readings, r)
	}
	if j.rateTolerance > 0 && !slices.ContainsFunc(readings, func(r reading) bool {
		field, found := r.field(j.fields)
		return !found || field.Points
	}) && !slices.Contains(j.warnings, idleTolerance) {
		j.warnings = append(j.warnings, idleTolerance)
	}
	for i, t := range j.tolerances {
		r, err := pick(data, t.field)
		if err == nil && !slices.ContainsFunc(readings, func(other reading) bool { return other.path == r.path }) {
			err = errors.New("a tolerance is for a field that the check expects")
		}
		if err != nil {
			return nil, t.at.Errorf("%w", err)
		}
		j.tolerances[i].field = r.path
	}
	return readings, nil
}

// allowForLuck makes the intervals of a sampled look safe to judge, and returns
// how many runs that took.
//
// A mean's is widened by what an event that has not yet come up could add. A field
// with none gets the range of so many runs on other seeds that a typical run's
// value lies outside it with no more than the look's risk.
func (j *judge) allowForLuck(ctx context.Context, s Study, readings []reading) (runs int64, err error) {
	bare := false
	for i, r := range readings {
		if field, _ := r.field(j.fields); r.interval && !field.Rate {
			unseen := Number(stats.Unseen(s.Trials, s.risk))
			readings[i].Low, readings[i].High = r.Low-unseen, r.High+unseen
		}
		bare = bare || !r.interval
	}
	if !bare {
		return 1, nil
	}
	_, exponent := math.Frexp(s.risk)
	runs = int64(2 - exponent) // so that 2^(1-runs) is at most the risk
	for range runs - 1 {
		s.Seed += 1 << 32
		others, err := j.look(ctx, &s, &Checked{})
		if err != nil {
			return 0, err
		}
		for i, other := range others {
			if r := &readings[i]; !r.interval {
				r.Low, r.High, r.others = min(r.Low, other.Value), max(r.High, other.Value), append(r.others, other.text)
			}
		}
	}
	return runs, nil
}

// overridden warns of tweaks to paths that a study then sets itself.
func overridden(s Study, tweaks []param.Setting) []string {
	own := slices.Clone(s.Vs)
	for _, a := range s.Vary {
		own = append(own, a.settings(0)...)
	}
	for side, entries := range [][]Entry{slices.Concat(s.Entries, s.EntriesA), slices.Concat(s.Entries, s.EntriesB)} {
		for _, e := range entries {
			own = append(own, s.seated(e, side)...)
		}
	}
	var warnings []string
	for _, tweak := range tweaks {
		if slices.ContainsFunc(own, func(setting param.Setting) bool { return param.Fold(setting.Path) == param.Fold(tweak.Path) }) {
			warnings = append(warnings, fmt.Sprintf("it sets %s itself, which overrides --set where it does", param.Quote(tweak.Path)))
		}
	}
	return warnings
}
