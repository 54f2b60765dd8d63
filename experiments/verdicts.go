package experiments

import (
	"math"
	"slices"

	"example.com/holmgang/rules/param"
)

// within judges an interval against a band, whose edges belong to it.
func within(e Estimate, low, high, slack float64) Verdict {
	switch from, to := float64(e.Low), float64(e.High); {
	case from >= low-slack && to <= high+slack:
		return Pass
	case to < low-slack || from > high+slack || math.IsNaN(float64(e.Value)):
		return Fail
	}
	return Undecided
}

// weigh makes the findings of one look.
func (j *judge) weigh(readings []reading, checked *Checked) error {
	slack := map[Method]float64{Exact: exactSlack}[checked.Method]
	var verdicts []Verdict
	checked.Findings, checked.Verdict = []Finding{}, Pass
	add := func(f Finding, r reading, rate bool) {
		if verdicts = append(verdicts, f.Verdict); checked.Method == Sample && !j.trusts(r, rate, len(verdicts)-1, f.Verdict, checked.Trials) {
			f.Verdict = Undecided
		}
		checked.Findings, checked.Verdict = append(checked.Findings, f), worse(checked.Verdict, f.Verdict)
	}
	for i, r := range readings {
		field, isField := r.field(fieldsIn(j.base.model.Schema()))
		e := j.watched[i]
		percent := e.percent || field.Points
		if e.text != "" {
			f, err := band(e, r, field.Rate, slack)
			if err != nil {
				return err
			}
			f.Percent = percent
			add(f, r, field.Rate)
		}
		if j.record == nil || !r.numeric {
			continue
		}
		old, recorded := j.record.Fields.Get(r.path)
		if !recorded {
			return e.at.Errorf("%s is missing from the baseline: record it with --update", r.path)
		}
		f := j.drift(r, old, j.tolerance(r, old, isField && !field.Rate), percent, slack)
		add(f, r, field.Rate)
	}
	j.history = append(j.history, verdicts)
	return nil
}

// trusts reports whether a verdict on a sampled field can stand.
func (j *judge) trusts(r reading, rate bool, finding int, verdict Verdict, trials int64) bool {
	if r.interval {
		return rate || trials >= fewestTrials
	}
	if trials < fewestTrials || len(j.history) < agreeingLooks-1 {
		return false
	}
	return !slices.ContainsFunc(j.history[len(j.history)-agreeingLooks+1:], func(look []Verdict) bool {
		return finding >= len(look) || look[finding] != verdict
	})
}

func band(e expectation, r reading, rate bool, slack float64) (Finding, error) {
	f := Finding{Kind: "band", Field: r.path, Expected: e.text, Estimate: r.Estimate, Verdict: Fail}
	if !r.numeric {
		f.Text = r.text
	}
	switch {
	case !e.numeric && r.numeric && e.text != "null":
		return f, e.at.Errorf("%s is a number, and %s is no band: write one such as 50%%..60%% or 3..8", r.path, param.Quote(e.text))
	case rate && e.numeric && (e.low > 1 || (e.high > 1 && !math.IsInf(e.high, 1))):
		return f, e.at.Errorf("%s is a rate: write the band %s with percent signs, or as fractions", r.path, e.text)
	case e.numeric:
		f.Verdict = within(r.Estimate, e.low, e.high, slack)
	case sameWord(e.text, r.text):
		f.Verdict = Pass
	}
	return f, nil
}

func sameWord(expected, found string) bool {
	if b, err := param.ParseBool(expected); err == nil && (found == "true" || found == "false") {
		return b == (found == "true")
	}
	return param.Fold(expected) == param.Fold(found)
}

func (j *judge) tolerance(r reading, old FieldRecord, isMean bool) float64 {
	if i := slices.IndexFunc(j.tolerances, func(t fieldTolerance) bool { return t.field == r.path }); i >= 0 {
		return j.tolerances[i].most
	}
	if isMean && old.Tolerance != nil {
		return float64(*old.Tolerance)
	}
	return j.rateTolerance
}

// drift adds the baseline's error to that of the look, as if they were independent.
// If they share trials they err the same way, and the true interval is narrower.
func (j *judge) drift(r reading, old FieldRecord, most float64, percent bool, slack float64) Finding {
	change, theirs := r.Value-old.Value, j.z*float64(old.Error)
	e := Estimate{change, change - Number(math.Hypot(float64(r.Value-r.Low), theirs)), change + Number(math.Hypot(float64(r.High-r.Value), theirs))}
	e = Estimate{places(float64(e.Value), exactPlaces), places(float64(e.Low), exactPlaces), places(float64(e.High), exactPlaces)}
	expected := "±" + Number(most).String()
	if percent {
		expected = "±" + Number(100*most).String() + "%"
	}
	return Finding{Kind: "drift", Field: r.path, Verdict: within(e, -most, most, slack), Expected: expected, Estimate: e, Baseline: &old.Value, Percent: percent}
}
