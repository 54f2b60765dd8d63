package experiments

import (
	"context"
	"errors"
	"slices"

	"example.com/holmgang/rules/param"
)

// A SweepResult says how a game moves over a grid of settings.
type SweepResult struct {
	Header
	Vary []SweptAxis `json:"vary"`

	// Measure is the figure that a report dwells on, if the study names one.
	Measure *Field `json:"measure,omitempty"`
	Sampling

	// Partial marks a sweep that was interrupted. It holds its first points.
	Partial bool    `json:"partial,omitempty"`
	Points  []Point `json:"points"` // the last axis changing fastest
}

// A SweptAxis names the paths that moved together, and counts their values.
type SweptAxis struct {
	Paths  []string `json:"paths"`
	Values int      `json:"values"`
}

// A Point is the figures under some more settings.
type Point struct {
	Set Named[param.Value] `json:"set"`
	*Figures
}

// featured returns the field that the study names as its measure, or nil.
func (s Study) featured(ctx context.Context, opts Options) (*Field, error) {
	if s.Measure == "" {
		return nil, nil
	}
	g, err := s.game(ctx, opts)
	if err != nil {
		return nil, err
	}
	field, err := fieldOf(g.model.Schema(), s.Measure)
	return &field, err
}

// Sweep works out every point of the study's grid. Sampled points all play the
// same seed. If ctx ends, it returns the points that were finished with the error.
func Sweep(ctx context.Context, s Study, opts Options) (*SweepResult, error) {
	j, err := s.sweep(ctx, opts)
	if err != nil {
		return nil, err
	}
	return byMethodOf(ctx, j, opts, func(method Method) (*SweepResult, error) {
		points := make([]Point, j.Games)
		err := j.work(ctx, method, j.everyGame(), opts, func(i int, p *part) { points[i] = Point{p.set, p.figures(s.alpha())} })
		if unfinished := slices.IndexFunc(points, func(p Point) bool { return p.Figures == nil }); unfinished >= 0 {
			if points = points[:unfinished]; ctx.Err() == nil || unfinished == 0 {
				return nil, err
			}
		}
		return j.swept(points), err
	})
}

func (s Study) sweep(ctx context.Context, opts Options) (*job, error) {
	if len(s.Vary) == 0 {
		return nil, errors.New("say what to vary, such as --vary a.shields=0..3")
	}
	header, err := s.open(ctx, "sweep", opts)
	if err != nil {
		return nil, err
	}
	axes, err := s.axes(header.Sheet)
	if err != nil {
		return nil, err
	}
	g, err := s.grid(axes)
	if err != nil {
		return nil, err
	}
	first, err := s.Scenario.Configure(s.with(g.point(0)...).Set)
	if err != nil {
		return nil, err
	}
	j := &job{study: s, header: header, outline: outline{Games: g.size}, settings: g.point}
	for _, a := range axes {
		swept := SweptAxis{Values: int(a.size())}
		for _, setting := range a.settings(0) {
			swept.Paths = append(swept.Paths, first.Sheet.Spell(setting).Path)
		}
		j.Vary = append(j.Vary, swept)
	}
	measure, err := s.featured(ctx, opts)
	j.Measure = (*storedField)(measure)
	return j, err
}

// swept returns a sweep of its first points.
func (j *job) swept(points []Point) *SweepResult {
	r := &SweepResult{Header: j.header, Vary: j.Vary, Measure: (*Field)(j.Measure), Partial: len(points) < j.Games, Points: points}
	r.Sampling = j.study.sampling(&r.Header, points[0].Figures)
	return r
}
