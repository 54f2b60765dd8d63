package reports

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/holmgang/experiments"
	"example.com/holmgang/reports/chart"
)

// Tune lays out the settings that come closest to a target.
func Tune(result *experiments.TuneResult) *Report {
	h, f := &result.Header, result.Field
	plain := func(x number) string { return strconv.FormatFloat(float64(number(scaleOf(f))*x), 'g', 3, 64) }
	unit := map[bool]string{true: "%", false: unitOf(f)}[f.Rate]
	target := plain(result.Target.Value) + unit
	r := newReport(h, fmt.Sprintf("Tuning %s to %s over %s: %s", f, target, plural(int64(result.Tried), "candidate"), how(result.Sampling, " or fewer each")), asJSON(result))

	stated := func(e guess) string { return level(f, e).withMargin() + map[bool]string{false: unitOf(f)}[f.Rate] }
	best := fmt.Sprintf("%s, where %s is %s", inPairs(result.Best.Set), sides(result.Sides).subject(f), stated(result.Best.Of(f)))
	within := plain(result.Within) + unitOf(f)
	if within == "1 points" {
		within = "1 point"
	}
	finding := fmt.Sprintf("The target of %s is reached, to within %s, at %s.", target, within, best)
	if !result.Sure {
		finding = fmt.Sprintf("There are too few trials to tell whether the target of %s is reached to within %s. The closest is %s.", target, within, best)
	} else if !result.Reached {
		finding = fmt.Sprintf("No value reaches the target of %s to within %s. The closest is %s.", target, within, best)
	}
	r.find(finding + " As set, it is " + stated(result.Base) + ".")

	b := block{table: newTable("settings", ">"+f.String(), ">trials", ""), text: "The closest candidates:"}
	if result.Each {
		b.text = "The best value of each lever alone:"
	}
	if result.Method == experiments.Sample {
		b.text = "The winner's figure above is from " + plural(result.Best.Trials, "trial") + " on a fresh seed, " + result.ConfirmedOn + ". Hopeless candidates were dropped early. " + b.text
	}
	r.csv = [][]string{{"set", "field", "value", "low", "high", "trials", "reached", "stage"}}
	row := func(set changed, e guess, trials int64, reached bool, stage string) {
		r.csv = append(r.csv, slices.Concat([]string{strings.Join(pairs(set), " "), f.String()}, texts(e.Value, e.Low, e.High),
			[]string{whole(trials), strconv.FormatBool(reached), stage}))
	}
	row(result.Best.Set, result.Best.Of(f), result.Best.Trials, result.Reached, "best")
	var effects []chart.Effect
	for i, c := range result.Candidates {
		if row(c.Set, c.Estimate, c.Trials, c.Reached, "search"); i >= mostEffects {
			continue
		}
		b.table.add(inPairs(c.Set), level(f, c.Estimate).withMargin(), thousands(c.Trials), map[bool]string{true: "reaches it"}[c.Reached])
		miss := guess{Value: c.Value - result.Target.Value, Low: c.Low - result.Target.Value, High: c.High - result.Target.Value}
		effects = append(effects, chart.Effect{Name: inPairs(c.Set), Marks: []chart.Mark{mark(f, miss, signed(shift(f, miss).value))}})
	}
	if result.Method == experiments.Exact {
		b.table.drop(2)
	}
	if effects != nil {
		labels := chart.Labels{
			Title: "How far " + sides(result.Sides).subject(f) + " is from " + target, Subtitle: caption(h, result.Sampling, " or fewer each"),
			X: strings.TrimSuffix("distance from the target, in"+unitOf(f), ", in"), Y: "candidate",
		}
		r.add(b, block{figures: drawn("candidates", chart.Effects(labels, effects)), medium: documentsOnly})
	}
	return r.finish(h)
}

func drawn(name string, c *chart.Chart) []figure { return []figure{{name, c}} }
