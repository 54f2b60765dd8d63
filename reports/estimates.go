package reports

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"example.com/holmgang/experiments"
	"example.com/holmgang/reports/chart"
	"example.com/holmgang/rules/param"
)

type (
	field   = experiments.Field
	guess   = experiments.Estimate
	changed = experiments.Named[param.Value]
)

// scaled rounds a figure times scale. An exact one gets the given decimals.
func scaled(e guess, scale number, decimals int) estimate {
	if e.Low != e.High {
		return round(e.Value, e.Low, e.High, scale, "")
	}
	text := fixed(float64(scale*e.Value), decimals)
	return estimate{text, text, text, "0"}
}

// level writes a field's figure: a rate as a percentage, and the edge in percentage points.
func level(f field, e guess) estimate {
	switch {
	case !f.Rate:
		return shift(f, e)
	case e.Low != e.High:
		return roundRate(e.Value, e.Low, e.High)
	}
	text := percent(e.Value, 2)
	return estimate{text, text, text, "0"}
}

// shift writes a change in a field, in its [unitOf].
func shift(f field, e guess) estimate {
	if f.Points {
		return scaled(e, 100, 2)
	}
	return scaled(e, 1, 3)
}

func scaleOf(f field) float64 { return map[bool]float64{true: 100, false: 1}[f.Points] }

func unitOf(f field) string { return map[bool]string{true: " points"}[f.Points] }

// signed gives a positive figure its plus sign.
func signed(text string) string {
	if strings.HasPrefix(text, "-") || strings.Trim(text, "0.") == "" {
		return text
	}
	return "+" + text
}

// withMargin writes "8.8 ± 0.2", or an exact figure alone.
func (e estimate) withMargin() string {
	if e.halfWidth == "0" || e.halfWidth == "" {
		return e.value
	}
	return e.value + " ± " + e.halfWidth
}

// giveOrTake is the end of a sentence about e.
func (e estimate) giveOrTake() string {
	if e.halfWidth == "0" || e.halfWidth == "" {
		return ""
	}
	return ", give or take " + e.halfWidth
}

// subject names a field in a sentence.
func (s sides) subject(f field) string {
	switch {
	case f.Outcome:
		return "the rate of outcome " + f.Name
	case f.Name == "edge":
		return s.own(0) + " edge"
	}
	return "the mean of " + f.Name
}

func mark(f field, e guess, note string) chart.Mark {
	m := chart.Mark{Value: scaleOf(f) * float64(e.Value), Low: scaleOf(f) * float64(e.Low), High: scaleOf(f) * float64(e.High), Note: note}
	if math.IsNaN(m.Low) {
		m.Low, m.High = m.Value, m.Value
	}
	return m
}

func pairs(set changed) []string {
	var all []string
	for _, c := range set {
		all = append(all, c.Name+"="+c.Value.String())
	}
	return all
}

func inPairs(set changed) string { return strings.Join(pairs(set), ", ") }

// how says how a result was worked out. each is what its trials were played for.
func how(s experiments.Sampling, each string) string {
	switch {
	case s.Method == experiments.Exact:
		return "exact"
	case s.Trials == 0:
		return fmt.Sprintf("sampled to ±%s%%%s on seed %s", 100*s.Precision, each, s.Seed)
	}
	return fmt.Sprintf("%s%s on seed %s", plural(s.Trials, "trial"), each, s.Seed)
}

// mainField returns the edge, or else the first of some figures' fields.
func mainField(f *experiments.Figures) field {
	fields := f.Fields()
	return fields[max(0, slices.IndexFunc(fields, func(f field) bool { return f.String() == "metrics.edge" }))]
}

// figureRows returns a tidy CSV row for each field of f, between the given cells.
func figureRows(f *experiments.Figures, before ...string) [][]string {
	var rows [][]string
	for _, field := range f.Fields() {
		e := f.Of(field)
		kind, _, _ := strings.Cut(field.String(), "s.")
		rows = append(rows, slices.Concat(before, []string{kind, field.Name}, texts(e.Value, e.Low, e.High), []string{whole(f.Trials)}))
	}
	return rows
}

var figureColumns = []string{"kind", "name", "value", "low", "high", "trials"}

// finish ends a report on an experiment whose header has its flags.
func (r *Report) finish(h *experiments.Header) *Report {
	r.addFooting(h, command(h, h.Command, h.Flags...))
	return r
}

// find adds the sentence that answers a report's question.
func (r *Report) find(finding string) {
	r.finding = finding
	r.add(block{text: finding, lead: true})
}
