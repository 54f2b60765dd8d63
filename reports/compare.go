package reports

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"example.com/holmgang/experiments"
	"example.com/holmgang/reports/chart"
)

// Compare lays out what a tweak changes.
func Compare(result *experiments.CompareResult) *Report {
	h := &result.Header
	about := "Compared with " + inPairs(result.Vs) + ": " + how(result.Sampling, " each, on the same dice,")
	r := newReport(h, about, asJSON(result))
	if result.Partial {
		r.add(block{alert: "This result is partial: the comparison was interrupted after " + plural(result.Trials, "trial") + "."})
	}
	r.find(compared(result))
	t := newTable("figure", ">base", ">variant", ">change", ">95% interval", "")
	r.csv = [][]string{{"kind", "name", "base", "variant", "difference", "low", "high", "method", "scenario", "set", "vs"}}
	var effects []chart.Effect
	for _, item := range slices.Concat(result.Outcomes, result.Metrics) {
		d, f := item.Value, item.Value.Field
		e := shift(f, change(d))
		interval := e.interval()
		if d.Low == d.High {
			interval = ""
		}
		t.add(f.String(), level(f, guess{Value: d.Base, Low: d.BaseLow, High: d.BaseHigh}).value,
			level(f, guess{Value: d.Variant, Low: d.VariantLow, High: d.VariantHigh}).value, signed(e.value), interval,
			strings.TrimSpace(unitOf(f)+map[bool]string{false: " (no detectable change)"}[d.Detected() || result.Method == experiments.Exact]))
		kind, _, _ := strings.Cut(f.String(), "s.")
		r.csv = append(r.csv, slices.Concat([]string{kind, f.Name}, texts(d.Base, d.Variant, d.Difference, d.Low, d.High),
			[]string{string(result.Method), h.Scenario, strings.Join(pairs(h.Set), " "), strings.Join(pairs(result.Vs), " ")}))
		if f.Outcome || len(result.Outcomes) == 0 {
			effects = append(effects, chart.Effect{Name: f.Name, Marks: []chart.Mark{mark(f, change(d), signed(e.value))}})
		}
	}
	if result.Method == experiments.Exact {
		t.drop(4)
	}
	labels := chart.Labels{Title: "What " + inPairs(result.Vs) + " changes", Subtitle: caption(h, result.Sampling, ""), X: "change in the mean", Y: "metric"}
	if len(result.Outcomes) > 0 {
		labels.X, labels.Y = "change in the rate, in percentage points", "outcome"
	}
	labels.X = withIntervals(labels.X, result.Sampling)
	r.add(block{table: t, text: sampledOnly(result.Sampling)}, block{figures: []figure{{"changes", chart.Effects(labels, effects)}}, medium: documentsOnly})
	return r.finish(h)
}

func caption(h *experiments.Header, s experiments.Sampling, each string) string {
	return h.Scenario + ", " + how(s, each) + ", " + changes(h)
}

// withIntervals adds to an axis's label that its chart shows intervals, if it does.
func withIntervals(label string, s experiments.Sampling) string {
	if s.Method == experiments.Sample {
		return label + ", with 95% intervals"
	}
	return label
}

func sampledOnly(s experiments.Sampling) string {
	if len(s.SampledOnly) == 0 {
		return ""
	}
	return "For " + inWords(s.SampledOnly) + ", add --method sample."
}

func change(d experiments.Difference) guess {
	return guess{Value: d.Difference, Low: d.Low, High: d.High}
}

func compared(result *experiments.CompareResult) string {
	tweak := "With " + inPairs(result.Vs)
	switch {
	case result.Identical && result.Method == experiments.Exact:
		return tweak + " there is no detectable change: every figure is exactly the same."
	case result.Identical:
		return tweak + " there is no detectable change: not one of " + plural(result.Trials, "game") + " went differently."
	}
	all := slices.Concat(result.Outcomes, result.Metrics)
	main, isContest := result.Metrics.Get("wins.a")
	name := sides(result.Sides).own(0) + " win rate"
	if !isContest {
		main, name = all[0].Value, sides(result.Sides).subject(all[0].Value.Field)
	}
	e := shift(main.Field, change(main))
	if main.Detected() {
		return fmt.Sprintf("%s, %s %s.", tweak, name, moves(main))
	}
	text := fmt.Sprintf("%s there is no detectable change in %s: any change is between %s and %s%s.", tweak, name, e.low, signed(e.high), unitOf(main.Field))
	if main.Low == main.High {
		text = fmt.Sprintf("%s, %s stays the same.", tweak, name)
	}
	// Of a dozen figures one may well leave out 0 by luck, so another must do so by far.
	clarity := func(d experiments.Difference) float64 {
		return math.Abs(float64(d.Difference)) / float64(d.High-d.Low+1e-12)
	}
	other := slices.MaxFunc(all, func(x, y experiments.Item[experiments.Difference]) int {
		return cmp.Compare(clarity(x.Value), clarity(y.Value))
	}).Value
	if clarity(other) > 1 {
		text += fmt.Sprintf(" But %s %s.", sides(result.Sides).subject(other.Field), moves(other))
	}
	return text
}

func moves(d experiments.Difference) string {
	e := shift(d.Field, change(d))
	from, to := level(d.Field, guess{Value: d.Base, Low: d.BaseLow, High: d.BaseHigh}).value, level(d.Field, guess{Value: d.Variant, Low: d.VariantLow, High: d.VariantHigh}).value
	// Paired games can show a change that is smaller than either level's own margin.
	if half := experiments.Number(max(d.Difference, -d.Difference) / 2); from == to {
		from = level(d.Field, guess{Value: d.Base, Low: d.Base - half, High: d.Base + half}).value
		to = level(d.Field, guess{Value: d.Variant, Low: d.Variant - half, High: d.Variant + half}).value
	}
	return fmt.Sprintf("%s from %s to %s: by %s%s%s", map[bool]string{true: "rises", false: "falls"}[d.Difference > 0], from, to,
		strings.TrimPrefix(e.value, "-"), unitOf(d.Field), e.giveOrTake())
}
