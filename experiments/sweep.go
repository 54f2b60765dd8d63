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
	measure, err := s.featured(ctx, opts)
	if err != nil {
		return nil, err
	}
	at := func(i int) Study { return s.with(g.point(i)...) }
	return byMethod(ctx, s, g.size, func(i int) (*game, error) { return at(i).game(ctx, opts) }, func(method Method) (*SweepResult, error) {
		r := &SweepResult{Header: header, Measure: measure, Points: make([]Point, g.size)}
		err := forEach(ctx, "sweeping", g.size, opts, func(i int, own Options) error {
			f, sheet, err := at(i).measure(ctx, method, opts, own)
			if err == nil && measure != nil {
				err = f.needs(*measure)
			}
			if err == nil {
				r.Points[i] = Point{spell(sheet, g.point(i)), f}
			}
			return err
		})
		if unfinished := slices.IndexFunc(r.Points, func(p Point) bool { return p.Figures == nil }); unfinished >= 0 {
			if r.Points, r.Partial = r.Points[:unfinished], true; ctx.Err() == nil || unfinished == 0 {
				return nil, err
			}
		}
		paths := r.Points[0].Set
		for _, a := range axes {
			swept := SweptAxis{Values: int(a.size())}
			for range a.paths {
				swept.Paths, paths = append(swept.Paths, paths[0].Name), paths[1:]
			}
			r.Vary = append(r.Vary, swept)
		}
		r.Sampling = s.sampling(&r.Header, r.Points[0].Figures)
		return r, err
	})
}
