package reports

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/holmgang/experiments"
	"example.com/holmgang/reports/chart"
	"example.com/holmgang/rules"
)

func (r *Report) addBattlefield(field *experiments.Battlefield, caption string) {
	if field == nil {
		return
	}
	fallen := make([][]float64, len(field.Fallen))
	for i, row := range field.Fallen {
		for _, mean := range row {
			fallen[i] = append(fallen[i], float64(mean))
		}
	}
	labels := chart.Labels{Title: "Where the figures fall", Subtitle: caption}
	r.add(block{heading: "Where the fighting happens", figures: []figure{{"fighting", chart.Fighting(labels, field.Map, fallen)}}, wide: true, medium: documentsOnly})
}

// likeRecorded says how rare a recorded game is among ours. The last fact is all the others at once.
func likeRecorded(facts []experiments.Likeness) string {
	if len(facts) < 2 {
		return ""
	}
	rarest := slices.MinFunc(facts[:len(facts)-1], func(x, y experiments.Likeness) int { return cmp.Compare(x.Rate, y.Rate) })
	all := facts[len(facts)-1]
	share := roundRate(all.Rate, all.Low, all.High).value
	if all.Rate == 0 {
		share = "none"
	}
	return fmt.Sprintf(" Of these games %s are like the recorded one in every way; its rarest fact, that %s, holds in %s.",
		share, rarest.Fact, roundRate(rarest.Rate, rarest.Low, rarest.High).value)
}

func (r *Report) addRecorded(facts []experiments.Likeness) {
	if facts == nil {
		return
	}
	t := newTable("in the recorded game", ">our games like it", ">95% interval")
	for _, f := range facts {
		e := roundRate(f.Rate, f.Low, f.High)
		t.add(f.Fact, e.value, e.interval())
	}
	r.add(block{
		heading: "The recorded game", table: t,
		text: "One game was played and written up. Nothing here is fitted to it, and its players, table and forgotten rules were not ours.",
	})
}

// addAbilities charts the metrics that are in a group, such as how often each ability is used.
func (r *Report) addAbilities(metrics experiments.Named[experiments.Spread], caption string) {
	var rows []chart.Effect
	var unused []string
	var last rules.Metric
	for _, m := range metrics {
		if v := m.Value; v.Metric.Group != "" && !v.Metric.Absent {
			last = v.Metric
			name := strings.TrimPrefix(m.Name, last.Group+".")
			rows = append(rows, chart.Effect{Name: name, Marks: []chart.Mark{mark(field{}, guess{Value: v.Mean, Low: v.Low, High: v.High}, roundMean(v.Mean, v.Low, v.High).value)}})
			if v.Max == 0 {
				unused = append(unused, name)
			}
		}
	}
	if rows == nil {
		return
	}
	b := block{heading: capital(last.Group), text: "Every one of the " + last.Group + " was used."}
	if unused != nil {
		b.text = "Never used: " + inWords(unused) + "."
	}
	labels := chart.Labels{Title: "How often each of the " + last.Group + " is used", Subtitle: caption, X: last.Unit + " in a game, with 95% intervals"}
	r.add(b, block{figures: drawn(last.Group, chart.Effects(labels, rows)), medium: documentsOnly})
}
