package chart

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// A Share is a whole or half value, and the fraction of games that had it.
type Share struct{ Value, Share float64 }

const (
	mostColumns = 60
	thinTail    = 0.0005 // a share of games too small to see
)

// columns are shares as they are drawn: equally wide, from first upwards.
type columns struct {
	first, step float64 // the lowest value, and the gap between values
	span        int     // values to a column
	shares      []float64
	note        string // what was done to fit
}

func toColumns(shares []Share) columns {
	c := columns{step: 1}
	if slices.ContainsFunc(shares, func(s Share) bool { return s.Value != math.Floor(s.Value) }) {
		c.step = 0.5
	}
	low, high := 0, len(shares)-1
	if (shares[high].Value-shares[low].Value)/c.step > mostColumns/4 {
		for cut := shares[low].Share; cut < thinTail; cut += shares[low].Share {
			low++
		}
		for cut := shares[high].Share; cut < thinTail; cut += shares[high].Share {
			high--
		}
	}
	c.first = shares[low].Value
	values := int((shares[high].Value-c.first)/c.step) + 1
	c.span = (values + mostColumns - 1) / mostColumns
	c.shares = make([]float64, (values+c.span-1)/c.span)
	for _, s := range shares[low : high+1] {
		c.shares[int((s.Value-c.first)/c.step)/c.span] += s.Share
	}
	if c.span > 1 {
		c.note = fmt.Sprintf(", in steps of %g", c.step*float64(c.span))
	}
	if high-low+1 < len(shares) {
		c.note += fmt.Sprintf(" (full range %g to %g; under 0.1%% of games not shown)", shares[0].Value, shares[len(shares)-1].Value)
	}
	return c
}

// edge returns where column i starts.
func (c columns) edge(i int) float64 { return c.first + c.step*(float64(i*c.span)-0.5) }

// Distribution returns a histogram with its mean marked. The shares are in
// rising order of value and add up to 1.
func Distribution(labels Labels, colour Colour, shares []Share, mean float64, meanNote string) *Chart {
	return &Chart{labels, 280, func(p *plot.Plot) error {
		if len(shares) == 0 || math.IsNaN(mean) {
			return errors.New("it has no data")
		}
		cols := toColumns(shares)
		top := 100 * slices.Max(cols.shares) * 1.14
		p.X.Label.Text += cols.note
		p.Add(grid(false), painter(func(c draw.Canvas, at func(x, y float64) vg.Point) {
			gap := (cols.edge(1) - cols.edge(0)) * 0.07
			for i, share := range cols.shares {
				fillBox(c, colour.rgb(), at(cols.edge(i)+gap, 0), at(cols.edge(i+1)-gap, 100*share))
			}
			c.StrokeLines(draw.LineStyle{Color: ink, Width: 1, Dashes: []vg.Length{4, 3}}, []vg.Point{at(mean, 0), at(mean, top)})
			note, beside := style(10, ink), vg.Point{X: 5}
			if note.YAlign = draw.YTop; at(mean, 0).X > c.Center().X {
				note.XAlign, beside.X = draw.XRight, -5
			}
			c.FillText(note, at(mean, top).Add(beside), clean(meanNote, 40))
		}))
		p.X.Min, p.X.Max = min(mean, cols.edge(0))-cols.step/2, max(mean, cols.edge(len(cols.shares)))+cols.step/2
		p.X.Tick.Marker = wholeTicks{cols}
		p.Y.Min, p.Y.Max, p.Y.Tick.Marker = 0, top, percentTicks{}
		return nil
	}}
}

// wholeTicks marks only values among the columns, not the room beside them.
type wholeTicks struct{ columns }

func (w wholeTicks) Ticks(float64, float64) []plot.Tick {
	return roundTicks{finest: w.step}.Ticks(w.edge(0), w.edge(len(w.shares)))
}
