package experiments

import (
	"cmp"
	"context"
	"math"
	"slices"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/param"
)

// An ImpactResult ranks parameters by what a nudge to each does.
type ImpactResult struct {
	Header
	Measure Field `json:"measure"`
	Sampling
	Base Estimate `json:"base"`

	// Comparisons counts the nudges. Their intervals hold all together, at 95%.
	Comparisons int      `json:"comparisons"`
	Effects     []Effect `json:"effects"` // the largest first

	// Skipped says why some nudges could not be played.
	Skipped []string `json:"skipped,omitempty"`
}

// An Effect is what the nudges to one parameter do.
type Effect struct {
	Name    string      `json:"path"`
	Value   param.Value `json:"value"`
	Basis   param.Basis `json:"basis"`
	Meaning string      `json:"meaning"`
	Nudges  []Nudge     `json:"nudges"` // the largest first
}

// A Nudge is the change in the measure when a parameter takes another value.
type Nudge struct {
	To         param.Value `json:"to"`
	Difference Number      `json:"difference"`
	Low        Number      `json:"low"`
	High       Number      `json:"high"`

	// Detected reports that the interval leaves out 0, and Flips that the measure
	// clearly changes its sign.
	Detected bool `json:"detected"`
	Flips    bool `json:"flips"`
}

// Impact nudges each parameter, or those that the study asks about, and compares
// each variant with the study on the same dice.
func Impact(ctx context.Context, s Study, opts Options) (*ImpactResult, error) {
	header, err := s.open(ctx, "impact", opts)
	if err != nil {
		return nil, err
	}
	params, err := s.levers(header.Sheet)
	if err != nil {
		return nil, err
	}
	var nudges []param.Setting
	for _, p := range params {
		for _, value := range s.nudgesOf(p) {
			nudges = append(nudges, param.Set(p.Path, value))
		}
	}
	s.Trials = s.count("impact")
	base, err := s.game(ctx, opts)
	if err != nil {
		return nil, err
	}
	measure, err := mainField(base.model.Schema(), s.Measure)
	if err != nil {
		return nil, err
	}
	return byMethod(ctx, s, len(nudges), func(i int) (*game, error) { return s.with(nudges[i]).game(ctx, opts) }, func(method Method) (*ImpactResult, error) {
		f, err := base.figures(ctx, method, opts)
		if err != nil {
			return nil, err
		}
		if err := f.needs(measure); err != nil {
			return nil, err
		}
		r := &ImpactResult{Header: header, Measure: measure, Base: f.Of(measure), Effects: []Effect{}}
		r.Sampling = s.sampling(&r.Header, f)
		return r, r.nudge(ctx, *base, f, nudges, method, opts)
	})
}

// mainField returns the field of a name, or without one the edge, or else the first metric.
func mainField(schema *rules.Schema, name string) (Field, error) {
	if isContest(schema) {
		return fieldOf(schema, cmp.Or(name, "metrics.edge"))
	}
	return fieldOf(schema, cmp.Or(name, "metrics."+schema.Metrics[0].Name))
}

func (r *ImpactResult) nudge(ctx context.Context, base game, f *Figures, settings []param.Setting, method Method, opts Options) error {
	base.risk = base.alpha() / float64(max(1, len(settings))) // Bonferroni
	nudges, skipped := make([]Nudge, len(settings)), make([]error, len(settings))
	err := forEach(ctx, "nudging", len(settings), opts, func(i int, own Options) error {
		variant, err := base.with(settings[i]).game(ctx, Options{Workers: opts.Workers})
		if err != nil {
			skipped[i] = err
			return nil //nolint:nilerr // it is reported with the result
		}
		changes, err := base.changesTo(ctx, variant, f, method, own)
		if err != nil {
			return err
		}
		d := changes.of(r.Measure)
		nudges[i] = Nudge{
			variant.sheet.Spell(settings[i]).Value, d.Difference, d.Low, d.High, d.Detected(),
			d.Detected() && (d.BaseLow > exactNoise && d.VariantHigh < -exactNoise || d.BaseHigh < -exactNoise && d.VariantLow > exactNoise),
		}
		return nil
	})
	if err != nil {
		return err
	}
	for i, setting := range settings {
		if skipped[i] != nil {
			r.Skipped = append(r.Skipped, setting.Path+"="+setting.Value+": "+skipped[i].Error())
			continue
		}
		if last := len(r.Effects) - 1; last < 0 || r.Effects[last].Name != setting.Path {
			p, _ := r.Sheet.Find(setting.Path)
			r.Effects = append(r.Effects, Effect{Name: p.Path, Value: p.Value, Basis: p.Basis, Meaning: p.Meaning})
		}
		effect := &r.Effects[len(r.Effects)-1]
		effect.Nudges = append(effect.Nudges, nudges[i])
		r.Comparisons++
	}
	larger := func(x, y Nudge) int {
		return cmp.Compare(math.Abs(float64(y.Difference)), math.Abs(float64(x.Difference)))
	}
	for _, effect := range r.Effects {
		slices.SortStableFunc(effect.Nudges, larger)
	}
	slices.SortStableFunc(r.Effects, func(x, y Effect) int { return larger(x.Nudges[0], y.Nudges[0]) })
	return nil
}
