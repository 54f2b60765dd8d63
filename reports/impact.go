package reports

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/holmgang/experiments"
	"example.com/holmgang/reports/chart"
)

// mostEffects is how many parameters a tornado shows.
const mostEffects = 20

func nudged(n experiments.Nudge) guess { return guess{Value: n.Difference, Low: n.Low, High: n.High} }

// Impact lays out which parameters matter most.
func Impact(result *experiments.ImpactResult) *Report {
	h, f := &result.Header, result.Measure
	r := newReport(h, fmt.Sprintf("The impact of %s on %s: %s", plural(int64(result.Comparisons), "nudge"), f, how(result.Sampling, " each")), asJSON(result))
	detected := slices.DeleteFunc(slices.Clone(result.Effects), func(e experiments.Effect) bool {
		return !slices.ContainsFunc(e.Nudges, func(n experiments.Nudge) bool { return n.Detected })
	})
	r.find(impactFinding(result, detected))

	t := newTable("parameter", "basis", "from", "to", ">change")
	var effects []chart.Effect
	for _, e := range detected[:min(len(detected), mostEffects)] {
		effect := chart.Effect{Name: e.Name}
		for _, n := range e.Nudges {
			if n.Detected {
				t.add(e.Name, string(e.Basis), e.Value.String(), n.To.String(), signed(shift(f, nudged(n)).withMargin()))
				effect.Marks = append(effect.Marks, mark(f, nudged(n), n.To.String()))
			}
		}
		effects = append(effects, effect)
	}
	note := fmt.Sprintf("Of %s, %d make a detectable difference; the command's CSV and JSON list them all.", plural(int64(len(result.Effects)), "parameter"), len(detected))
	if result.Method == experiments.Sample {
		note += " The margins allow for the number of nudges: at 95% they all hold together."
	}
	if effects == nil {
		r.add(block{text: note})
	} else {
		labels := chart.Labels{
			Title: "What moves " + sides(result.Sides).subject(f) + " most", Subtitle: caption(h, result.Sampling, " each"),
			X: strings.TrimSuffix("change, in"+unitOf(f), ", in") + ", at the value beside each bar", Y: "parameter",
		}
		r.add(block{text: note, table: t}, block{figures: []figure{{"tornado", chart.Effects(labels, effects)}}, medium: documentsOnly})
	}
	if len(result.Skipped) > 0 {
		r.add(block{heading: "Not tried", items: result.Skipped})
	}
	r.csv = [][]string{{"path", "basis", "from", "to", "measure", "base", "difference", "low", "high", "detected"}}
	for _, e := range result.Effects {
		for _, n := range e.Nudges {
			r.csv = append(r.csv, slices.Concat([]string{e.Name, string(e.Basis), e.Value.String(), n.To.String(), f.String()},
				texts(result.Base.Value, n.Difference, n.Low, n.High), []string{strconv.FormatBool(n.Detected)}))
		}
	}
	return r.finish(h)
}

func impactFinding(result *experiments.ImpactResult, detected []experiments.Effect) string {
	f := result.Measure
	text := fmt.Sprintf("%s is %s%s.", capital(sides(result.Sides).subject(f)), level(f, result.Base).withMargin(), map[bool]string{false: unitOf(f)}[f.Rate])
	if len(detected) == 0 {
		return text + " No nudge makes a detectable change."
	}
	var tops, flips []string
	for i, e := range detected {
		if n := e.Nudges[0]; i < 3 {
			tops = append(tops, fmt.Sprintf("%s=%s (%s)", e.Name, n.To, signed(shift(f, nudged(n)).value)))
		}
		if slices.ContainsFunc(e.Nudges, func(n experiments.Nudge) bool { return n.Flips }) {
			flips = append(flips, e.Name)
		}
	}
	text += " It moves most with " + inWords(tops) + "."
	const named = 5
	if more := len(flips) - named; more > 0 {
		flips = append(flips[:named], strconv.Itoa(more)+" more")
	}
	switch {
	case flips != nil:
		return text + " Its sign hangs on " + inWords(flips) + "."
	case f.Name == "edge" && (result.Base.Low > 1e-7 || result.Base.High < -1e-7):
		return text + " No nudge clearly puts the other side ahead."
	}
	return text
}
