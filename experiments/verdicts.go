package experiments

import (
	"cmp"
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
	checked.Findings, checked.Verdict = []Finding{}, Pass
	for i, r := range readings {
		e, fraction := j.watched[i], r.fraction(j.fields)
		var findings []Finding
		if e.text != "" {
			f, err := band(e, r, fraction, slack)
			if err != nil {
				return err
			}
			findings = append(findings, f)
		}
		if j.record != nil && r.numeric {
			old, recorded := j.record.Fields.Get(r.path)
			if !recorded {
				return e.at.Errorf("%s is missing from the baseline: record it with --update", r.path)
			}
			findings = append(findings, j.drift(r, old, j.tolerance(r, old), e.percent || fraction, slack))
		}
		field, _ := r.field(j.fields)
		holdsOnFew := field.Rate && r.interval
		for _, f := range findings {
			if f.Percent = e.percent || fraction; checked.Method == Sample && checked.Trials < fewestTrials && !holdsOnFew {
				f.Verdict = Undecided
			}
			checked.Findings, checked.Verdict = append(checked.Findings, f), worse(checked.Verdict, f.Verdict)
		}
	}
	return nil
}

func band(e expectation, r reading, fraction bool, slack float64) (Finding, error) {
	f := Finding{Kind: "band", Field: r.path, Expected: e.text, Estimate: r.Estimate, Verdict: Fail}
	if !r.numeric {
		f.Text = r.text
	}
	beyond := func(end float64) bool { return math.Abs(end) > 1 && !math.IsInf(end, 0) }
	switch {
	case !e.numeric && r.numeric && e.text != "null":
		return f, e.at.Errorf("%s is a number, and %s is no band: write one such as 50%%..60%% or 3..8", r.path, param.Quote(e.text))
	case fraction && !e.percent && (beyond(e.low) || beyond(e.high)):
		return f, e.at.Errorf("%s is a fraction, at most 1: write the band %s with percent signs", r.path, e.text)
	case e.numeric:
		f.Verdict = within(r.Estimate, e.low, e.high, slack)
	case slices.ContainsFunc(r.others, func(other string) bool { return sameWord(e.text, other) != sameWord(e.text, r.text) }):
		f.Verdict, f.Text = Undecided, r.text+" (but not on every seed)"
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

// tolerance returns the drift that a field is allowed.
func (j *judge) tolerance(r reading, old FieldRecord) float64 {
	if i := slices.IndexFunc(j.tolerances, func(t fieldTolerance) bool { return t.field == r.path }); i >= 0 {
		return j.tolerances[i].most
	}
	if old.Tolerance == nil {
		return cmp.Or(j.rateTolerance, rateTolerance)
	}
	if j.rateTolerance > 0 && r.fraction(j.fields) {
		return j.rateTolerance
	}
	return float64(*old.Tolerance)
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
	return Finding{Kind: "drift", Field: r.path, Verdict: within(e, -most, most, slack), Expected: expected, Estimate: e, Baseline: &old.Value}
}
