package reports

import (
	"cmp"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"example.com/holmgang/experiments"
)

// Check lays out the verdicts of a suite.
func Check(result *experiments.CheckResult) *Report {
	r := &Report{title: cmp.Or(result.Title, result.Suite), subtitle: plural(int64(len(result.Checks)), "check") + " of " + result.Scenario, json: asJSON(result)}
	if len(result.Set) > 0 {
		r.subtitle += ", with " + inPairs(result.Set)
	}
	r.add(tally(result))
	t := newTable("verdict", "check", "field", ">found", ">expected", "method")
	r.csv = [][]string{{"check", "kind", "field", "verdict", "value", "low", "high", "text", "expected", "method", "trials"}}
	for _, c := range result.Checks {
		name, method := c.Name, methodOf(c)
		for _, f := range c.Findings {
			t.add(shout(f.Verdict), name, fieldOf(f), found(f), f.Expected, method)
			name, method = "", ""
			r.csv = append(r.csv, slices.Concat([]string{c.Name, f.Kind, f.Field, string(f.Verdict)}, texts(f.Value, f.Low, f.High),
				[]string{f.Text, f.Expected, string(c.Method), whole(c.Trials)}))
		}
	}
	r.add(block{table: t}, block{text: fmt.Sprintf("The chance that luck gives any wrong verdict is at most 1 in %.0f. "+
		"The figures rest on our rulings and assumptions, which the JSON lists.", 1/float64(result.ErrorBudget))})
	return r
}

func tally(result *experiments.CheckResult) block {
	counts := map[experiments.Verdict]int64{}
	for _, c := range result.Checks {
		counts[c.Verdict]++
	}
	text := fmt.Sprintf("%s: %d passed, %d failed and %d undecided.", strings.ToUpper(string(result.Verdict)),
		counts[experiments.Pass], counts[experiments.Fail], counts[experiments.Undecided])
	if counts[experiments.Undecided] > 0 {
		text += " An undecided figure is too near an edge for its trials: raise max_trials, or widen the band."
	}
	if result.Verdict == experiments.Pass {
		return block{text: text}
	}
	return block{alert: text}
}

func shout(v experiments.Verdict) string {
	if v == experiments.Pass {
		return string(v)
	}
	return strings.ToUpper(string(v))
}

func methodOf(c experiments.Checked) string {
	if c.Method == experiments.Exact {
		return "exact"
	}
	return plural(c.Trials, "trial")
}

func fieldOf(f experiments.Finding) string {
	if f.Kind == "drift" {
		return "drift of " + f.Field
	}
	return f.Field
}

func found(f experiments.Finding) string {
	if f.Text != "" {
		return f.Text
	}
	if math.IsInf(float64(f.High-f.Low), 0) {
		return f.Value.String() + " (from one trial)"
	}
	e, unit := shift(field{Points: f.Percent}, f.Estimate), map[bool]string{true: "%"}[f.Percent]
	if !f.Percent && f.Low == f.High && f.Value == number(math.Round(float64(f.Value))) {
		return f.Value.String()
	}
	if f.Low == f.High && f.Verdict != experiments.Pass {
		// A near miss must not be rounded into the band.
		return strconv.FormatFloat(scaleOf(field{Points: f.Percent})*float64(f.Value), 'g', 7, 64) + unit
	}
	if f.Low == f.High {
		return e.value + unit
	}
	return fmt.Sprintf("%s%s (%s to %s)", e.value, unit, e.low, e.high)
}

// SaveBaseline writes a baseline to a file, as JSON with a line for each figure.
func SaveBaseline(path string, baseline *experiments.Baseline) error {
	data, err := asJSON(baseline)()
	if err != nil {
		return err
	}
	return replace(filepath.Dir(path), []file{{filepath.Base(path), data}})
}
