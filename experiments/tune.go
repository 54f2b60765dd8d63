package experiments

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"example.com/holmgang/experiments/internal/document"
	"example.com/holmgang/rules/param"
)

// A Target is the value that an outcome's rate or a metric's mean should have.
type Target struct {
	Field string `json:"field"`
	Value Number `json:"value"`
}

// ParseTarget reads FIELD=VALUE, such as metrics.edge=0 or outcomes.a=55%.
func ParseTarget(text string) (*Target, error) {
	field, value, _ := strings.Cut(text, "=")
	x, ok := parseShare(value)
	if !ok || strings.TrimSpace(field) == "" {
		return nil, fmt.Errorf("%s is no target: write one such as metrics.edge=0 or outcomes.a=55%%", param.Quote(text))
	}
	return &Target{strings.TrimSpace(field), Number(x)}, nil
}

// ParseTolerance reads a distance above 0, such as 1% or 0.2.
func ParseTolerance(text string) (float64, error) {
	x, ok := parseShare(text)
	if !ok || x <= 0 {
		return 0, fmt.Errorf("%s is no distance above 0, such as 1%% or 0.2", param.Quote(text))
	}
	return x, nil
}

func readTarget(n *document.Node, into **Target) error {
	if n == nil || n.Kind != document.Map {
		return read(n, into, ParseTarget)
	}
	var pairs []param.Setting
	if err := flatten("", n.Items, &pairs); err != nil {
		return err
	}
	if len(pairs) != 1 {
		return n.Errorf("target takes one field and its value")
	}
	var err error
	if *into, err = ParseTarget(pairs[0].Path + "=" + pairs[0].Value); err != nil {
		return n.Errorf("%w", err)
	}
	return nil
}

// A TuneResult gives the settings that come closest to a target.
type TuneResult struct {
	Header
	Target Target `json:"target"`
	Field  Field  `json:"-"`
	Sampling

	// Reached reports that Best is within Within of the target. Sure is false if its
	// interval is too wide to tell, even on 16 times the trials.
	Within  Number `json:"within"`
	Reached bool   `json:"reached"`
	Sure    bool   `json:"sure"`

	// Base is the figure under the study's own settings.
	Base Estimate `json:"base"`

	// Best is the winner. If sampled, its figures are from ConfirmedOn, a seed that
	// played no part in picking it.
	Best        Point  `json:"best"`
	ConfirmedOn string `json:"confirmed_on,omitempty"`

	// Candidates are the closest points of a grid, or with Each the best value of
	// each lever, the closest first. Tried counts all that were played.
	Each       bool        `json:"each"`
	Tried      int         `json:"tried"`
	Candidates []Candidate `json:"candidates"`
}

// A Candidate is some settings and their figure, from as many trials as they lasted.
type Candidate struct {
	Set Named[param.Value] `json:"set"`
	Estimate
	Trials  int64 `json:"trials,omitempty"`
	Reached bool  `json:"reached"` // with its whole interval

	settings []param.Setting
	digest   uint64
	refused  bool // the rules do not allow its settings
}

// Default tolerances: for a rate, and for a mean as a share of its standard deviation.
const rateTolerance, meanTolerance = 0.01, 0.05

// fairEdge is the edge that counts as on target by default: 51% to 49%.
const fairEdge = 2 * rateTolerance

// mostCandidates is how many points of a grid a result lists.
const mostCandidates = 100

// Tune finds the point of the study's grid that comes closest to its target.
// With Each it tries every lever alone instead: those in Vary, or else every
// parameter over its whole range.
func Tune(ctx context.Context, s Study, opts Options) (*TuneResult, error) {
	switch {
	case s.Target == nil:
		return nil, errors.New("say what to aim for, such as --target metrics.edge=0")
	case len(s.Vary) == 0 && !s.Each:
		return nil, errors.New("say what to vary, such as --vary b.shields=0..3, or add --each to try every lever alone")
	case (s.Under != nil || s.Assumptions) && len(s.Vary) > 0:
		return nil, errors.New("--under and --assumptions pick levers for --each, in place of --vary")
	}
	header, err := s.open(ctx, "tune", opts)
	if err != nil {
		return nil, err
	}
	races, err := s.races(header.Sheet)
	if err != nil {
		return nil, err
	}
	s.Trials = s.count("tune")
	base, err := s.game(ctx, opts)
	if err != nil {
		return nil, err
	}
	field, err := fieldOf(base.model.Schema(), s.Target.Field)
	if err != nil {
		return nil, err
	}
	if field.Points && (math.Abs(float64(s.Target.Value)) > 1 || s.Tolerance > 0.25) {
		return nil, fmt.Errorf("%s is a fraction, at most 1: write its target, and a --within of up to 25%%, with a percent sign", field)
	}
	all := slices.Concat(races...)
	return byMethod(ctx, s, len(all), func(i int) (*game, error) { return s.with(all[i].settings...).game(ctx, opts) }, func(method Method) (*TuneResult, error) {
		r := &TuneResult{Header: header, Target: Target{field.String(), s.Target.Value}, Field: field, Each: s.Each, Tried: len(all)}
		t := &tuner{s, field, method, opts}
		if err := t.start(ctx, base, r); err != nil {
			return nil, err
		}
		if err := t.search(ctx, races, r); err != nil {
			return nil, err
		}
		return r, nil
	})
}

// races returns the candidates that compete with each other.
func (s Study) races(sheet *param.Sheet) ([][]*Candidate, error) {
	axes, err := s.axes(sheet)
	if err != nil {
		return nil, err
	}
	if len(axes) == 0 {
		return s.everyLever(sheet)
	}
	var races [][]*Candidate
	for together := range slices.Chunk(axes, map[bool]int{true: 1, false: len(axes)}[s.Each]) {
		g, err := s.grid(together)
		if err != nil {
			return nil, err
		}
		race := make([]*Candidate, g.size)
		for i := range race {
			race[i] = &Candidate{settings: g.point(i)}
		}
		races = append(races, race)
	}
	return races, nil
}

func (s Study) everyLever(sheet *param.Sheet) ([][]*Candidate, error) {
	params, err := s.levers(sheet)
	var races [][]*Candidate
	for _, p := range params {
		levels := slices.Clone(s.Levels(p))
		if !slices.Contains(levels, p.Value.String()) {
			levels = append(levels, p.Value.String())
		}
		// Of equal candidates the first wins, so the smallest change comes first.
		at, order := slices.Index(levels, p.Value.String()), slices.Clone(levels)
		away := func(level string) int { return max(slices.Index(order, level)-at, at-slices.Index(order, level)) }
		slices.SortStableFunc(levels, func(x, y string) int { return away(x) - away(y) })
		var race []*Candidate
		for _, level := range levels {
			race = append(race, &Candidate{settings: []param.Setting{param.Set(p.Path, level)}})
		}
		races = append(races, race)
	}
	return races, err
}

// usualTolerance returns a point for a rate, and a twentieth of a standard
// deviation for a mean. A standard deviation that f lacks is sampled.
func (g *game) usualTolerance(ctx context.Context, field Field, f *Figures, opts Options) (Number, error) {
	if field.Rate {
		return rateTolerance, nil
	}
	m, ok := MeanEstimate{}, false
	if f != nil {
		m, ok = f.Metrics.Get(field.Name)
	}
	if !ok || math.IsNaN(float64(m.SD)) {
		pilot := *g
		pilot.Trials, pilot.Precision = max(2, g.Scenario.Trials/manyGames), 0
		f, err := pilot.figures(ctx, Sample, opts)
		if err != nil {
			return 0, err
		}
		m, _ = f.Metrics.Get(field.Name)
	}
	return places(meanTolerance*float64(m.SD), 6), nil
}
