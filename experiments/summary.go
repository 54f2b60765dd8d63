package experiments

import (
	"slices"

	"example.com/holmgang/rules"
	"example.com/holmgang/sim"
	"example.com/holmgang/sim/stats"
)

// A Rate is how often an outcome came up, with its 95% Wilson interval.
type Rate struct {
	Count int64  `json:"count"`
	Rate  Number `json:"rate"`
	Low   Number `json:"low"`
	High  Number `json:"high"`

	Ending rules.Ending `json:"-"`
}

func rateOf(e rules.Ending, count, games int64, alpha float64) Rate {
	interval := stats.Wilson(count, games, alpha)
	return Rate{count, Number(float64(count) / float64(games)), Number(interval.Low), Number(interval.High), e}
}

// A Spread summarises a metric. Low and High bound its mean at 95%.
type Spread struct {
	Mean      Number    `json:"mean"`
	SD        Number    `json:"sd"`
	Low       Number    `json:"low"`
	High      Number    `json:"high"`
	Min       Number    `json:"min"`
	Max       Number    `json:"max"`
	Quantiles Quantiles `json:"quantiles"`

	// Histogram holds each value that came up and its count, lowest first.
	Histogram [][2]Number `json:"histogram"`

	Metric rules.Metric `json:"-"`
}

// Quantiles are the lowest values at or under which so many percent of trials lie.
type Quantiles struct {
	P5  Number `json:"p5"`
	P25 Number `json:"p25"`
	P50 Number `json:"p50"`
	P75 Number `json:"p75"`
	P95 Number `json:"p95"`
}

// contestMetrics follow from who won, so no game reports them.
var contestMetrics = []struct {
	rules.Metric
	bySide [3]int32
}{
	{rules.Metric{Name: "wins.a", Meaning: "a wins", Flag: true}, [3]int32{rules.A: 1}},
	{rules.Metric{Name: "wins.b", Meaning: "b wins", Flag: true}, [3]int32{rules.B: 1}},
	{rules.Metric{Name: "edge", Meaning: "wins.a less wins.b: 0 is fair", Unit: "1: a wins, -1: b wins"}, [3]int32{rules.A: 1, rules.B: -1}},
}

func isContest(schema *rules.Schema) bool {
	return slices.ContainsFunc(schema.Endings, func(e rules.Ending) bool { return e.Winner != rules.Nobody })
}

func summarise(schema *rules.Schema, t *sim.Tally, alpha float64) (outcomes Named[Rate], metrics Named[Spread]) {
	for i, e := range schema.Endings {
		outcomes.add(e.Name, rateOf(e, t.Endings[i], t.Trials, alpha))
	}
	for i, m := range schema.Metrics {
		metrics.add(m.Name, spreadOf(m, t.Metrics[i], alpha))
	}
	if !isContest(schema) {
		return outcomes, metrics
	}
	for _, m := range contestMetrics {
		bins := sim.Histogram{{Value: -1}, {Value: 0}, {Value: 1}}
		for i, e := range schema.Endings {
			bins[m.bySide[e.Winner]+1].Count += t.Endings[i]
		}
		spread := spreadOf(m.Metric, slices.DeleteFunc(bins, func(b sim.Bin) bool { return b.Count == 0 }), alpha)
		if !m.Flag && spread.Min == spread.Max {
			// Every game has ended alike so far, which does not make the edge certain.
			unseen := Number(stats.Unseen(t.Trials, alpha))
			spread.Low, spread.High = spread.Mean-Number(unseen*(1+spread.Mean)), spread.Mean+Number(unseen*(1-spread.Mean))
		}
		metrics.add(m.Name, spread)
	}
	return outcomes, metrics
}

func sampleOf(m rules.Metric, h sim.Histogram) stats.Sample {
	var s stats.Sample
	for _, b := range h {
		s.Values, s.Counts = append(s.Values, m.Value(float64(b.Value))), append(s.Counts, float64(b.Count))
	}
	return s
}

func spreadOf(m rules.Metric, h sim.Histogram, alpha float64) Spread {
	sample := sampleOf(m, h)
	mean, sd := sample.MeanSD()
	interval := sample.Interval(alpha)
	if last := h[len(h)-1]; m.Flag {
		interval = stats.Wilson(int64(last.Value)*last.Count, int64(sample.Size()), alpha)
	}
	q := func(p float64) Number { return Number(sample.Quantile(p)) }
	s := Spread{
		Mean: Number(mean), SD: Number(sd), Low: Number(interval.Low), High: Number(interval.High),
		Min: Number(sample.Values[0]), Max: Number(sample.Values[len(h)-1]),
		Quantiles: Quantiles{q(0.05), q(0.25), q(0.5), q(0.75), q(0.95)},
		Metric:    m,
	}
	for i, value := range sample.Values {
		s.Histogram = append(s.Histogram, [2]Number{Number(value), Number(sample.Counts[i])})
	}
	return s
}
