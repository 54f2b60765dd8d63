package experiments

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/chain"
	"example.com/holmgang/sim/exact"
)

// An OddsResult is what [Run] estimates, worked out exactly.
type OddsResult struct {
	Header

	// Error bounds how far any rate, or any share in a histogram, is from the truth.
	Error    Number              `json:"error"`
	Outcomes Named[Chance]       `json:"outcomes"`
	Metrics  Named[Distribution] `json:"metrics"`

	// SampledOnly names the metrics that only a run can give.
	SampledOnly []string   `json:"sampled_only"`
	Cards       *CardTable `json:"cards,omitempty"`
}

// A Chance is the exact rate of an outcome.
type Chance struct {
	Rate   Number       `json:"rate"`
	Ending rules.Ending `json:"-"`
}

// A Distribution is the exact mean of a metric and, where it is known, its spread.
type Distribution struct {
	Mean Number  `json:"mean"`
	SD   *Number `json:"sd,omitempty"`

	// Histogram holds each value and its chance, lowest first.
	Histogram [][2]Number  `json:"histogram,omitempty"`
	Metric    rules.Metric `json:"-"`
}

// A CardTable gives figures for each pair of cards in a game of one turn.
type CardTable struct {
	Attacks  []string          `json:"attacks"`
	Defences []string          `json:"defences"`
	Figures  Named[CardFigure] `json:"figures"`
}

// A CardFigure has a row for each attack and a column for each defence.
type CardFigure struct {
	Meaning string     `json:"meaning"`
	Values  [][]Number `json:"values"`
	Points  bool       `json:"-"` // the values are no chances
}

// Odds works out a study's outcome rates and metric means. A game that is too
// large gets an error that wraps [chain.ErrTooLarge].
func Odds(ctx context.Context, s Study, opts Options) (*OddsResult, error) {
	r, err := s.odds(ctx, Exact, opts)
	return r, pointToRun(err)
}

func (s Study) odds(ctx context.Context, method Method, opts Options) (*OddsResult, error) {
	g, err := s.game(ctx, opts)
	if err != nil {
		return nil, err
	}
	r, c, err := g.chances(ctx, method, opts)
	if err == nil {
		r.Header, r.Cards = s.header("odds", g.sheet), cardTable(c)
	}
	return r, err
}

func chainOf(ctx context.Context, model rules.Model, opts Options) (*chain.Chain, [2]chain.Policy, error) {
	if m, ok := model.(chain.Model); ok {
		return m.Chain(ctx, opts)
	}
	return nil, [2]chain.Policy{}, chain.ErrTooLarge
}

func pointToRun(err error) error {
	if errors.Is(err, chain.ErrTooLarge) {
		return fmt.Errorf("%w; sample it with holmgang run", err)
	}
	return err
}

func exactly(schema *rules.Schema, c *chain.Chain, odds *exact.Odds) *OddsResult {
	// The bound is rounded up, so that it is short and still a bound.
	r := &OddsResult{Error: Number(math.Ceil(odds.Error*1e12) / 1e12), SampledOnly: []string{}}
	// over adds up the chances of the finals by a value of each.
	over := func(value func(chain.Final) int32) map[int32]float64 {
		chances := map[int32]float64{}
		for i, p := range odds.Finals {
			chances[value(c.Finals[i])] += p
		}
		return chances
	}
	endings := over(func(f chain.Final) int32 { return int32(f.Ending) })
	for i, e := range schema.Endings {
		r.Outcomes.add(e.Name, Chance{Number(endings[int32(i)]), e})
	}
	for i, m := range schema.Metrics {
		switch c.Metrics[i] {
		case chain.AtEnd:
			r.Metrics.add(m.Name, distributionOf(m, over(func(f chain.Final) int32 { return f.Metrics[i] })))
		case chain.Length:
			turns := map[int32]float64{}
			for turn, p := range odds.Turns {
				turns[int32(turn+1)] = p
			}
			r.Metrics.add(m.Name, distributionOf(m, turns))
		case chain.Summed:
			r.Metrics.add(m.Name, Distribution{Mean: Number(m.Value(odds.Gains[i])), Metric: m})
		case chain.Sampled:
			r.SampledOnly = append(r.SampledOnly, m.Name)
		}
	}
	if isContest(schema) {
		for _, m := range contestMetrics {
			r.Metrics.add(m.Name, distributionOf(m.Metric, over(func(f chain.Final) int32 { return m.bySide[schema.Endings[f.Ending].Winner] })))
		}
	}
	return r
}

func distributionOf(m rules.Metric, chances map[int32]float64) Distribution {
	d := Distribution{Metric: m}
	mean, variance := 0.0, 0.0
	for _, reported := range slices.Sorted(maps.Keys(chances)) {
		if value, p := m.Value(float64(reported)), chances[reported]; p > 0 {
			d.Histogram = append(d.Histogram, [2]Number{Number(value), Number(p)})
			mean += float64(value * p)
		}
	}
	for _, bin := range d.Histogram {
		variance += float64((float64(bin[0]) - mean) * (float64(bin[0]) - mean) * float64(bin[1]))
	}
	d.Mean, d.SD = places(mean, 12), new(places(math.Sqrt(variance), 12))
	return d
}

// places rounds x to so many decimals, which turns the noise round an exact 0 into 0.
func places(x float64, decimals int) Number {
	scale := math.Pow10(decimals)
	if x = math.Round(x*scale) / scale; x == 0 {
		return 0 // never -0, which other programs rewrite
	}
	return Number(x)
}

// cardTable tables the readings of a game of one turn, or returns nil.
func cardTable(c *chain.Chain) *CardTable {
	if len(c.Readings) == 0 {
		return nil
	}
	t := &CardTable{Attacks: c.Choices[0][0].Options, Defences: c.Choices[0][1].Options}
	turn := c.States[0].Turns[0]
	for _, reading := range c.Readings {
		var values []Number
		for _, cell := range turn.Matrices[turn.At(0)].Cells {
			mean := 0.0
			for _, effect := range cell.Effects {
				for _, end := range turn.Effects[effect.Index].Ends {
					mean += float64(effect.P * end.P * reading.Of(c.Finals[end.Index], c.Metrics))
				}
			}
			values = append(values, places(mean, 12))
		}
		t.Figures.add(reading.Name, CardFigure{reading.Meaning, slices.Collect(slices.Chunk(values, len(t.Defences))), reading.Points})
	}
	return t
}
