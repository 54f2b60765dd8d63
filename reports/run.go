package reports

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/holmgang/experiments"
	"example.com/holmgang/reports/chart"
	"example.com/holmgang/rules"
)

// Run lays out the result of a run.
func Run(result *experiments.RunResult) *Report {
	h := &result.Header
	about := fmt.Sprintf("%s of seed %d", plural(result.Trials, "trial"), result.Seed)
	if result.Partial {
		about = "PARTIAL, " + about
	} else if result.Precision > 0 {
		about += fmt.Sprintf(", enough for ±%s%%", 100*result.Precision)
	}
	if result.Interpreted {
		about += ", interpreted"
	}
	r := newReport(h, about, asJSON(result))
	if result.Partial {
		r.add(block{alert: "This result is partial: the run was interrupted after " + plural(result.Trials, "trial") + "."})
	}
	caption := h.Scenario + ", " + about + ", " + changes(h)
	unfinished, _ := result.Outcomes.Get("unfinished")
	if edge, ok := result.Metrics.Get("edge"); ok {
		r.find(verdict(r.sides, edge, result.Metrics) + likeRecorded(result.Recorded) + swing(result) + unfinishedNote(unfinished.Rate, roundRate(unfinished.Rate, unfinished.Low, unfinished.High).value))
	}
	r.addOutcomes(result.Outcomes, caption)
	r.addRoads(result, caption)
	r.addBattlefield(result.Map, caption)
	r.addRecorded(result.Recorded)
	r.addMetrics(result.Metrics, result.Trials, caption)

	seed := seedFlag(result.Seed)
	replays := result.Replays
	words := [2]string{"the shortest is", "the longest"}
	if m, _ := result.Metrics.Get(replays.Metric); m.Metric.Unit != replays.Metric {
		words = [2]string{replays.Metric + " is lowest in", "highest in"}
	}
	r.add(block{
		heading: "Games to replay", detail: true,
		text: fmt.Sprintf("Trial %d is typical; %s trial %d and %s trial %d.", replays.Typical, words[0], replays.Shortest, words[1], replays.Longest),
		code: []string{command(h, "replay", append(seed, "--trial", whole(replays.Typical))...)},
	})
	r.addFooting(h, command(h, "run", append(seed, "-n", whole(result.Trials))...))
	r.csv = runRows(result)
	return r
}

func seedFlag(seed uint64) []string {
	if seed == 1 {
		return nil
	}
	return []string{"--seed", strconv.FormatUint(seed, 10)}
}

// verdict says in a sentence who has the better of it.
func verdict(s sides, edge experiments.Spread, metrics experiments.Named[experiments.Spread]) string {
	a, _ := metrics.Get("wins.a")
	b, _ := metrics.Get("wins.b")
	text := s.win(roundRate(a.Mean, a.Low, a.High).value, roundRate(b.Mean, b.Low, b.High).value)
	lead := round(max(edge.Mean, -edge.Mean), edge.Low, edge.High, 100, "")
	switch {
	case a.High-a.Low > 0.2 || b.High-b.Low > 0.2:
		return text + ", but so few trials say little."
	case !(edge.SD > 0):
		return text + "."
	case edge.Low > 0:
		return fmt.Sprintf("%s: %s by %s points, give or take %s.", text, s.lead(0), lead.value, lead.halfWidth)
	case edge.High < 0:
		return fmt.Sprintf("%s: %s by %s points, give or take %s.", text, s.lead(1), lead.value, lead.halfWidth)
	}
	return fmt.Sprintf("%s: no detectable lead, give or take %s points.", text, lead.halfWidth)
}

func unfinishedNote(rate number, text string) string {
	if rate < 0.001 {
		return ""
	}
	return " But " + text + " of games are unfinished at the turn limit."
}

func sideColour(s rules.Side) chart.Colour {
	return [...]chart.Colour{rules.Nobody: chart.Grey, rules.A: chart.Blue, rules.B: chart.Orange}[s]
}

func (r *Report) addOutcomes(outcomes experiments.Named[experiments.Rate], caption string) {
	if len(outcomes) == 0 {
		return
	}
	t := newTable("outcome", ">rate", ">95% interval", ">games", "meaning")
	var bars []chart.Bar
	for _, o := range outcomes {
		v := o.Value
		e := roundRate(v.Rate, v.Low, v.High)
		t.add(o.Name, e.value, e.interval(), thousands(v.Count), v.Ending.Meaning)
		bars = append(bars, chart.Bar{
			Name: o.Name, Rate: float64(v.Rate), Low: float64(v.Low), High: float64(v.High), Note: e.value, Colour: sideColour(v.Ending.Winner),
		})
	}
	labels := chart.Labels{Title: "How the games end", Subtitle: caption, X: "share of games, with 95% intervals", Y: "outcome"}
	r.add(block{heading: "Outcomes", table: t}, block{figures: []figure{{"outcomes", chart.Rates(labels, bars)}}, medium: documentsOnly})
}

func (r *Report) addMetrics(metrics experiments.Named[experiments.Spread], trials int64, caption string) {
	columns := []string{"metric", ">mean", ">95% interval", ">sd", ">min", ">5%", ">median", ">95%", ">max"}
	brief, full := newTable(columns...), newTable(append(columns, "meaning")...)
	var figures []figure
	for _, m := range metrics {
		v := m.Value
		if v.Metric.Absent || v.Metric.Stage != "" {
			continue
		}
		e, sd := roundMean(v.Mean, v.Low, v.High), "unknown"
		if v.SD >= 0 {
			sd = roundMean(v.SD, v.Low, v.High).value
		}
		row := []string{
			m.Name, e.value, e.interval(), sd,
			v.Min.String(), v.Quantiles.P5.String(), v.Quantiles.P50.String(), v.Quantiles.P95.String(), v.Max.String(),
		}
		brief.add(row...)
		full.add(append(row, v.Metric.Meaning)...)
		if v.Metric.Group == "" {
			figures = append(figures, r.distribution(m.Name, v.Metric, v.Histogram, number(trials), v.Mean, e.value, caption))
		}
	}
	r.addAbilities(metrics, caption)
	r.add(block{heading: "Metrics", table: brief, medium: terminalOnly},
		block{heading: "Metrics", table: full, medium: documentsOnly, detail: len(r.blocks) > 1},
		block{figures: figures, medium: documentsOnly, detail: true})
}

// distribution charts a histogram whose weights add up to total.
func (r *Report) distribution(name string, m rules.Metric, histogram [][2]number, total, mean number, meanText, caption string) figure {
	var shares []chart.Share
	for _, bin := range histogram {
		shares = append(shares, chart.Share{Value: float64(bin[0]), Share: float64(bin[1] / total)})
	}
	labels := chart.Labels{Title: name + ": " + m.Meaning, Subtitle: caption, X: cmp.Or(m.Unit, name), Y: "share of games"}
	if m.Flag {
		labels.X = "0: no, 1: yes"
	}
	return figure{"metric-" + name, chart.Distribution(labels, r.sides.colour(name), shares, float64(mean), "mean "+meanText)}
}

// runRows has a row for each outcome and metric. Each says where it came from,
// so that the rows of many runs can be pasted into one sheet.
func runRows(result *experiments.RunResult) [][]string {
	rows := [][]string{{
		"kind", "name", "value", "low", "high", "count", "sd", "min", "p5", "p25", "p50", "p75", "p95", "max",
		"scenario", "set", "seed", "trials", "partial", "title",
	}}
	origin := []string{
		result.Scenario, strings.Join(pairs(result.Set), " "), strconv.FormatUint(result.Seed, 10),
		whole(result.Trials), strconv.FormatBool(result.Partial), result.Title,
	}
	for _, o := range result.Outcomes {
		v := o.Value
		rows = append(rows, slices.Concat([]string{"outcome", o.Name}, texts(v.Rate, v.Low, v.High), []string{whole(v.Count)}, make([]string, 8), origin))
	}
	for _, m := range result.Metrics {
		v, q := m.Value, m.Value.Quantiles
		rows = append(rows, slices.Concat([]string{"metric", m.Name}, texts(v.Mean, v.Low, v.High), []string{""},
			texts(v.SD, v.Min, q.P5, q.P25, q.P50, q.P75, q.P95, v.Max), origin))
	}
	return rows
}

func texts(numbers ...number) []string {
	cells := make([]string, len(numbers))
	for i, n := range numbers {
		cells[i] = n.String()
	}
	return cells
}
