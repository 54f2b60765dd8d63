package reports

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"example.com/holmgang/experiments"
	"example.com/holmgang/reports/chart"
)

// percent writes an exact rate. Only 0 and 1 show as 0% and 100%.
func percent(rate number, decimals int) string {
	text, step := fixed(100*float64(rate), decimals), fixed(math.Pow10(-decimals), decimals)
	switch {
	case rate == 0 || math.Abs(float64(rate)-1) < 1e-8:
		return fixed(100*float64(rate), 0) + "%"
	case rate > 0 && strings.Trim(text, "0.") == "":
		return "<" + step + "%"
	case rate < 1 && strings.HasPrefix(text, "100"):
		return ">" + fixed(100-math.Pow10(-decimals), decimals) + "%"
	}
	return text + "%"
}

// Odds lays out exact odds.
func Odds(result *experiments.OddsResult) *Report {
	h := &result.Header
	r := newReport(h, "Exact odds", asJSON(result))
	caption := h.Scenario + ", exact, " + changes(h)
	if edge, ok := result.Metrics.Get("edge"); ok {
		a, _ := result.Metrics.Get("wins.a")
		b, _ := result.Metrics.Get("wins.b")
		unfinished, _ := result.Outcomes.Get("unfinished")
		r.find(fmt.Sprintf("%s: %s.%s", r.sides.win(percent(a.Mean, 2), percent(b.Mean, 2)),
			exactLead(r.sides, edge.Mean), unfinishedNote(unfinished.Rate, percent(unfinished.Rate, 2))))
	}
	origin := []string{result.Error.String(), h.Scenario, strings.Join(pairs(h.Set), " "), h.Title}
	r.csv = [][]string{{"kind", "name", "value", "sd", "attack", "defence", "error", "scenario", "set", "title"}}
	row := func(cells ...string) {
		r.csv = append(r.csv, slices.Concat(cells, make([]string, 6-len(cells)), origin))
	}

	outcomes := newTable("outcome", ">rate", "meaning")
	var bars []chart.Bar
	for _, o := range result.Outcomes {
		rate := float64(o.Value.Rate)
		outcomes.add(o.Name, percent(o.Value.Rate, 4), o.Value.Ending.Meaning)
		bars = append(bars, chart.Bar{Name: o.Name, Rate: rate, Low: rate, High: rate, Note: percent(o.Value.Rate, 2), Colour: sideColour(o.Value.Ending.Winner)})
		row("outcome", o.Name, o.Value.Rate.String())
	}
	if bars != nil {
		labels := chart.Labels{Title: "How the games end", Subtitle: caption, X: "share of games", Y: "outcome"}
		r.add(block{heading: "Outcomes", text: fmt.Sprintf("Before rounding, no rate is off by more than %.0e.", roundUp(result.Error)), table: outcomes},
			block{figures: []figure{{"outcomes", chart.Rates(labels, bars)}}, medium: documentsOnly})
	}

	metrics := block{heading: "Metrics", table: newTable("metric", ">mean", ">sd", "meaning")}
	var figures []figure
	for _, m := range result.Metrics {
		v, sd, exactSD := m.Value, "", ""
		if v.Metric.Absent {
			continue
		}
		if v.SD != nil {
			sd, exactSD = fixed(float64(*v.SD), 4), v.SD.String()
			figures = append(figures, r.distribution(m.Name, v.Metric, v.Histogram, 1, v.Mean, fixed(float64(v.Mean), 4), caption))
		}
		metrics.table.add(m.Name, fixed(float64(v.Mean), 5), sd, v.Metric.Meaning)
		row("metric", m.Name, v.Mean.String(), exactSD)
	}
	if len(result.SampledOnly) > 0 {
		metrics.text = "Only run gives " + inWords(result.SampledOnly) + ", and the spread of a metric that has none here."
	}
	metrics.detail = bars != nil
	r.add(metrics, block{figures: figures, medium: documentsOnly, detail: true})
	if result.Cards != nil {
		r.addCardTable(result.Cards, caption, row)
	}
	r.addFooting(h, command(h, "odds"))
	return r
}

// Cards lays out only the card table of some odds, its heat maps first.
func Cards(result *experiments.OddsResult) *Report {
	r := Odds(result)
	first := slices.IndexFunc(r.blocks, func(b block) bool { return b.table != nil && b.table.head[0] == "attack" })
	if footing := slices.IndexFunc(r.blocks, func(b block) bool { return b.footing }); first >= 0 {
		r.blocks = slices.Concat(r.blocks[footing-1:footing], r.blocks[first:footing-1], r.blocks[footing:])
	}
	return r
}

func exactLead(s sides, edge number) string {
	size := fixed(100*math.Abs(float64(edge)), 2)
	switch {
	case math.Abs(float64(edge)) < 1e-7:
		return "it is even"
	case size == "0.00":
		size = "under 0.01"
	}
	return s.lead(map[bool]int{false: 1}[edge > 0]) + " by " + size + " points"
}

// inWords joins items as "x, y and z".
func inWords(items []string) string {
	if last := len(items) - 1; last > 0 {
		return strings.Join(items[:last], ", ") + " and " + items[last]
	}
	return strings.Join(items, "")
}

func (r *Report) addCardTable(cards *experiments.CardTable, caption string, row func(...string)) {
	var figures []figure
	for _, f := range cards.Figures {
		grid := chart.Grid{Rows: cards.Attacks, Columns: cards.Defences, Signed: f.Value.Points}
		title := "Chance that " + f.Value.Meaning
		grid.Text = func(x float64) string { return percent(number(x), 1) }
		if f.Value.Points {
			title, grid.Text = "Mean of "+f.Value.Meaning, func(x float64) string { return fixed(x, 2) }
		}
		t := newTable("attack")
		t.addNumeric(cards.Defences...)
		for i, values := range f.Value.Values {
			cells := []string{cards.Attacks[i]}
			grid.Values = append(grid.Values, nil)
			for j, value := range values {
				cells, grid.Values[i] = append(cells, grid.Text(float64(value))), append(grid.Values[i], float64(value))
				row("cards", f.Name, value.String(), "", cards.Attacks[i], cards.Defences[j])
			}
			t.add(cells...)
		}
		r.add(block{heading: title, table: t, detail: true})
		figures = append(figures, figure{"cards-" + f.Name, chart.HeatMap(chart.Labels{Title: title, Subtitle: caption, X: "defence", Y: "attack"}, grid)})
	}
	r.add(block{heading: "The card table as heat maps", figures: figures, medium: documentsOnly})
}
