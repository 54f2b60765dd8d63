package experiments

import (
	"context"
	"fmt"
	"math"
	"slices"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/chain"
	"example.com/holmgang/rules/param"
	"example.com/holmgang/sim"
	"example.com/holmgang/sim/exact"
)

// Figures are the rates and means of one set of rules. An exact figure has an
// interval of no width.
type Figures struct {
	Trials   int64               `json:"trials,omitempty"`
	Outcomes Named[RateEstimate] `json:"outcomes"`
	Metrics  Named[MeanEstimate] `json:"metrics"`

	exact       bool
	sampledOnly []string
	schema      *rules.Schema
	digest      uint64
}

// A RateEstimate is the rate of an outcome.
type RateEstimate struct {
	Rate Number `json:"rate"`
	Low  Number `json:"low"`
	High Number `json:"high"`
}

// A MeanEstimate is the mean of a metric. SD is NaN if it is not known.
type MeanEstimate struct {
	Mean Number `json:"mean"`
	Low  Number `json:"low"`
	High Number `json:"high"`
	SD   Number `json:"sd"`
}

// An Estimate is a figure with its interval.
type Estimate struct {
	Value Number `json:"value"`
	Low   Number `json:"low"`
	High  Number `json:"high"`
}

// exactPlaces are the decimals that an exact figure keeps, whose error may reach 1e-8.
const exactPlaces = 9

// A game is a study's rules, ready to be played.
type game struct {
	Study
	sheet *param.Sheet
	model rules.Model
}

func (s Study) game(ctx context.Context, opts Options) (*game, error) {
	setup, err := s.Scenario.Configure(s.Set)
	if err != nil {
		return nil, err
	}
	model, err := setup.Build(ctx, opts)
	if paced, ok := model.(rules.Paced); ok && s.Scenario.Trials == 0 {
		s.Scenario.Trials = paced.Trials()
	}
	return &game{s, setup.Sheet, model}, err
}

// figures works the game out exactly, or samples it.
func (g *game) figures(ctx context.Context, method Method, opts Options) (*Figures, error) {
	if method == Sample {
		tally, err := g.sample(ctx, opts)
		if err != nil {
			return nil, err
		}
		return sampled(g.model.Schema(), tally, g.alpha()), nil
	}
	// Auto may give up where Exact does not, so each keeps its own.
	return g.ledger.exactly(string(method)+g.key(), func() (*Figures, error) { return g.exactFigures(ctx, method, opts) })
}

func (g *game) exactFigures(ctx context.Context, method Method, opts Options) (*Figures, error) {
	odds, _, err := g.chances(ctx, method, opts)
	if err != nil {
		return nil, err
	}
	f := &Figures{exact: true, sampledOnly: odds.SampledOnly, schema: namesOf(g.model.Schema())}
	for _, o := range odds.Outcomes {
		rate := places(float64(o.Value.Rate), exactPlaces)
		f.Outcomes.add(o.Name, RateEstimate{rate, rate, rate})
	}
	for _, m := range odds.Metrics {
		mean, sd := places(float64(m.Value.Mean), exactPlaces), math.NaN()
		if m.Value.SD != nil {
			sd = float64(*m.Value.SD)
		}
		f.Metrics.add(m.Name, MeanEstimate{mean, mean, mean, places(sd, exactPlaces)})
	}
	return f, nil
}

// quickWork is the most work that the odds of one game may take under Auto: a few seconds.
const quickWork = 8e9

func (g *game) chances(ctx context.Context, method Method, opts Options) (*OddsResult, *chain.Chain, error) {
	c, policies, err := chainOf(ctx, g.model, opts)
	if err != nil {
		return nil, nil, err
	}
	work := int64(exact.MaxWork)
	if method == Auto {
		work = quickWork
	}
	odds, err := exact.Chances(ctx, c, policies, work, opts)
	if err != nil {
		return nil, nil, err
	}
	return exactly(g.model.Schema(), c, odds), c, nil
}

func sampled(schema *rules.Schema, tally *sim.Tally, alpha float64) *Figures {
	f := &Figures{Trials: tally.Trials, schema: namesOf(schema), digest: tally.Digest}
	outcomes, metrics := summarise(schema, tally, alpha)
	for _, o := range outcomes {
		f.Outcomes.add(o.Name, RateEstimate{o.Value.Rate, o.Value.Low, o.Value.High})
	}
	for _, m := range metrics {
		f.Metrics.add(m.Name, MeanEstimate{m.Value.Mean, m.Value.Low, m.Value.High, m.Value.SD})
	}
	return f
}

// namesOf returns what figures need of a schema. The schema itself may be part of a model, which a sweep must not keep for every point.
func namesOf(schema *rules.Schema) *rules.Schema {
	return &rules.Schema{Endings: schema.Endings, Metrics: schema.Metrics, Sampler: schema.Sampler}
}

// Fields lists the outcomes and metrics that f has.
func (f *Figures) Fields() []Field {
	return slices.DeleteFunc(fieldsIn(f.schema), func(field Field) bool { return !field.Outcome && slices.Contains(f.sampledOnly, field.Name) })
}

// Of returns a field's figure. It is 0 if these rules have no such thing, and NaN if it can only be sampled.
func (f *Figures) Of(field Field) Estimate {
	if o, ok := f.Outcomes.Get(field.Name); ok && field.Outcome {
		return Estimate{o.Rate, o.Low, o.High}
	}
	if m, ok := f.Metrics.Get(field.Name); ok && !field.Outcome {
		return Estimate{m.Mean, m.Low, m.High}
	}
	if !slices.Contains(f.sampledOnly, field.Name) {
		return Estimate{}
	}
	return Estimate{Number(math.NaN()), Number(math.NaN()), Number(math.NaN())}
}

// needs fails if exact figures lack a field, in a way that makes Auto sample instead.
func (f *Figures) needs(field Field) error {
	if math.IsNaN(float64(f.Of(field).Value)) {
		return fmt.Errorf("%s %w", field, errSampledOnly)
	}
	return nil
}
