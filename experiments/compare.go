package experiments

import (
	"context"
	"errors"
	"maps"
	"math"
	"slices"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/param"
	"example.com/holmgang/sim"
	"example.com/holmgang/sim/stats"
)

// A CompareResult says what a tweak changes.
type CompareResult struct {
	Header
	Vs Named[param.Value] `json:"vs"`
	Sampling

	// Partial marks a comparison that was interrupted. It holds the first Trials trials.
	Partial bool `json:"partial,omitempty"`
	Changes
}

// Changes hold a Difference for each outcome and metric.
type Changes struct {
	// Identical reports that no figure differs exactly, or that no trial went differently.
	Identical bool              `json:"identical"`
	Outcomes  Named[Difference] `json:"outcomes"`
	Metrics   Named[Difference] `json:"metrics"`

	base *Figures
}

// A Difference is the variant's figure less the base's, from Low to High.
type Difference struct {
	Base       Number `json:"base"`
	Variant    Number `json:"variant"`
	Difference Number `json:"difference"`
	Low        Number `json:"low"`
	High       Number `json:"high"`

	BaseLow     Number `json:"base_low"`
	BaseHigh    Number `json:"base_high"`
	VariantLow  Number `json:"variant_low"`
	VariantHigh Number `json:"variant_high"`

	Field Field `json:"-"`
}

// Detected reports whether the interval leaves out 0.
func (d Difference) Detected() bool { return d.Low > 0 || d.High < 0 }

func (c *Changes) of(field Field) Difference {
	list := map[bool]Named[Difference]{true: c.Outcomes, false: c.Metrics}[field.Outcome]
	d, _ := list.Get(field.Name)
	return d
}

// Compare plays a study and its variant on the same dice, and takes each
// interval from the differences between them, trial by trial. Like [Run], it
// returns a partial result if ctx ends.
func Compare(ctx context.Context, s Study, opts Options) (*CompareResult, error) {
	j, games, err := s.comparison(ctx, opts)
	if err != nil {
		return nil, err
	}
	return byMethod(ctx, j.study, 2, func(i int) (*game, error) { return games[i], nil }, func(method Method) (*CompareResult, error) {
		changes, err := games[0].changesTo(ctx, games[1], nil, method, opts)
		if changes == nil {
			return nil, err
		}
		return j.compared(changes, err != nil), err
	})
}

// comparison returns the job of comparing, and its base and variant.
func (s Study) comparison(ctx context.Context, opts Options) (j *job, games [2]*game, err error) {
	if len(s.Vs) == 0 {
		return nil, games, errors.New("say what to compare with, such as --vs a.armour=mail")
	}
	header, err := s.open(ctx, "compare", opts)
	if err != nil {
		return nil, games, err
	}
	settings := [2][]param.Setting{nil, s.Vs}
	for i := range games {
		if games[i], err = s.with(settings[i]...).game(ctx, opts); err != nil {
			return nil, games, err
		}
	}
	header.addWarnings(games[1].sheet)
	o := outline{Games: 2, Vs: spell(games[1].sheet, s.Vs), SameRules: games[0].sameRules(games[1])}
	return &job{study: s, header: header, outline: o, settings: func(i int) []param.Setting { return settings[i] }}, games, nil
}

func (j *job) compared(changes *Changes, partial bool) *CompareResult {
	s, r := j.study, &CompareResult{Header: j.header, Vs: j.Vs, Changes: *changes, Partial: partial}
	if r.Flags = slices.Clip(r.Flags); partial {
		s.Trials, s.Precision = changes.base.Trials, 0
	}
	r.Sampling = s.sampling(&r.Header, changes.base)
	r.Trials = changes.base.Trials
	return r
}

// addWarnings takes on a variant's warnings, and the hashes of its files. A
// card that the base never plays may well be played by the variant.
func (h *Header) addWarnings(variant *param.Sheet) {
	sheet := *h.Sheet
	sheet.Unplayed = variant.Unplayed
	for _, warning := range variant.Warnings {
		if !slices.Contains(sheet.Warnings, warning) {
			sheet.Warnings = append(slices.Clip(sheet.Warnings), warning)
		}
	}
	h.Sheet, h.Files = &sheet, maps.Clone(h.Files)
	for path, hash := range variant.Files {
		if h.Files[path] != hash {
			h.Files["vs."+path] = hash
		}
	}
}

// changesTo compares g with a variant. If g's exact figures are known, base holds them.
func (g *game) changesTo(ctx context.Context, variant *game, base *Figures, method Method, opts Options) (*Changes, error) {
	if method == Sample {
		g, variant = aligned(g, variant)
		total, err := g.samplePaired(ctx, variant, opts)
		if (err != nil && ctx.Err() == nil) || total.Base.Trials == 0 {
			return nil, err
		}
		return paired(g.model.Schema(), total, g.sameRules(variant), g.alpha()), err
	}
	var err error
	if base == nil {
		if base, err = g.figures(ctx, method, opts); err != nil {
			return nil, err
		}
	}
	after, err := variant.figures(ctx, method, opts)
	if err != nil {
		return nil, err
	}
	return exactChanges(base, after), nil
}

func exactChanges(base, variant *Figures) *Changes {
	return changesBetween(base, variant, func(_ Field, change float64) stats.Interval {
		return stats.Interval{Low: change, High: change}
	})
}

// exactNoise is more than two exact figures of the same game can differ by.
const exactNoise = 2e-8

func changesBetween(base, variant *Figures, interval func(Field, float64) stats.Interval) *Changes {
	c := &Changes{Identical: true, base: base}
	for _, field := range base.Fields() {
		before, after := base.Of(field), variant.Of(field)
		change := float64(after.Value - before.Value)
		if noise := exactNoise * max(1, 10*math.Abs(float64(before.Value))); base.exact {
			if change = float64(places(change, exactPlaces)); math.Abs(change) < noise {
				change = 0
			}
		}
		i := interval(field, change)
		d := Difference{before.Value, after.Value, Number(change), Number(i.Low), Number(i.High), before.Low, before.High, after.Low, after.High, field}
		c.Identical = c.Identical && d.Low == 0 && d.High == 0
		if field.Outcome {
			c.Outcomes.add(field.Name, d)
		} else {
			c.Metrics.add(field.Name, d)
		}
	}
	return c
}

// samplePaired plays two games that are [aligned]. With an error, it returns the trials that were finished.
func (g *game) samplePaired(ctx context.Context, variant *game, opts Options) (*sim.Pairing, error) {
	schema := g.model.Schema()
	total := sim.NewPairing(schema)
	same := g.sameRules(variant)
	err := g.inRounds(opts, func(pool sim.Pool, first, trials int64) error {
		more, err := g.play(ctx, pool, first, trials, variant)
		if more != nil {
			total.Merge(more)
		}
		return err
	}, func() float64 {
		if len(schema.Endings) == 0 {
			return widest(schema, total.Base, g.alpha())
		}
		var most Number
		for _, d := range paired(schema, total, same, g.alpha()).Outcomes {
			most = max(most, (d.Value.High-d.Value.Low)/2)
		}
		return float64(most)
	})
	return total, err
}

func (g *game) sameRules(other *game) bool {
	return slices.Equal(g.sheet.Changes(), other.sheet.Changes()) && maps.Equal(g.sheet.Files, other.sheet.Files)
}

// paired gives intervals of no width only if the rules are the same: trials that
// have not yet gone differently are no proof that none will.
func paired(schema *rules.Schema, p *sim.Pairing, sameRules bool, alpha float64) *Changes {
	c := changesBetween(sampled(schema, p.Base, alpha), sampled(schema, p.Variant, alpha), func(field Field, change float64) stats.Interval {
		if sameRules {
			return stats.Interval{}
		}
		sample := changesIn(schema, p.Changes, field)
		if !field.Rate {
			i, least := sample.Interval(alpha), stats.Unseen(p.Changes.Trials, alpha)
			return stats.Interval{Low: min(i.Low, change-least), High: max(i.High, change+least)}
		}
		var counts [3]int64 // lost, the same, gained
		for i, value := range sample.Values {
			counts[int(value)+1] = int64(sample.Counts[i])
		}
		return stats.PairedRates(counts[2], counts[0], p.Changes.Trials, alpha)
	})
	c.Identical = p.Base.Digest == p.Variant.Digest
	return c
}

// changesIn returns how a field changed from trial to paired trial.
func changesIn(schema *rules.Schema, changes *sim.Tally, field Field) stats.Sample {
	if i := slices.IndexFunc(schema.Metrics, func(m rules.Metric) bool { return m.Name == field.Name }); i >= 0 && !field.Outcome {
		return sampleOf(schema.Metrics[i], changes.Metrics[i])
	}
	values := make([]int32, len(schema.Endings)) // of the field, by ending
	for i, e := range schema.Endings {
		if field.Outcome && e.Name == field.Name {
			values[i] = 1
		}
		for _, m := range contestMetrics {
			if !field.Outcome && m.Name == field.Name {
				values[i] = m.bySide[e.Winner]
			}
		}
	}
	bins := sim.Histogram{{Value: -2}, {Value: -1}, {Value: 0}, {Value: 1}, {Value: 2}}
	for i, n := range changes.Endings {
		bins[values[i%len(values)]-values[i/len(values)]+2].Count += n
	}
	return sampleOf(rules.Metric{}, slices.DeleteFunc(bins, func(b sim.Bin) bool { return b.Count == 0 }))
}
