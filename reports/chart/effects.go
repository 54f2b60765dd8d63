package chart

import (
	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// An Effect is a row of bars that start from 0.
type Effect struct {
	Name  string
	Marks []Mark // the longest first
}

// A Mark is a value with its interval and a note.
type Mark struct {
	Value, Low, High float64
	Note             string
}

// Effects returns a tornado chart: blue bars to the right of 0 and orange ones to
// the left, with error bars. Only the longest bar to each side has its note written.
func Effects(labels Labels, effects []Effect) *Chart {
	return &Chart{labels, vg.Length(124 + 24*len(effects)), func(p *plot.Plot) error {
		var names plot.ConstantTicks
		low, high := 0.0, 0.0
		row := func(i int) float64 { return float64(len(effects) - 1 - i) }
		for i, e := range effects {
			names = append(names, plot.Tick{Value: row(i), Label: clean(e.Name, 34)})
			for _, m := range e.Marks {
				low, high = min(low, m.Low, m.Value), max(high, m.High, m.Value)
			}
		}
		p.Add(grid(true), painter(func(c draw.Canvas, at func(x, y float64) vg.Point) {
			for i, e := range effects {
				e.paint(c, func(x, dy float64) vg.Point { return at(x, row(i)+dy) })
			}
			c.StrokeLines(draw.LineStyle{Color: muted, Width: 0.8}, []vg.Point{at(0, -0.5), at(0, float64(len(effects))-0.5)})
		}))
		room := (high - low) * 0.42
		if room == 0 {
			room = 1
		}
		if p.X.Min, p.X.Max = low-room/8, high+room; low < 0 {
			p.X.Min = low - room
		}
		p.Y.Min, p.Y.Max, p.Y.Tick.Marker, p.Y.Tick.Length, p.Y.Width = -0.5, float64(len(effects))-0.5, names, 0, 0
		return nil
	}}
}

func (e Effect) paint(c draw.Canvas, at func(x, dy float64) vg.Point) {
	line, noted := draw.LineStyle{Color: ink, Width: 0.8}, map[bool]bool{}
	for _, m := range e.Marks {
		left, colour := m.Value < 0, Blue
		if noted[left] {
			continue
		}
		noted[left] = true
		note, end := style(9, ink), at(max(m.High, 0), 0).Add(vg.Point{X: 5})
		if note.YAlign = draw.YCenter; left {
			colour, note.XAlign, end = Orange, draw.XRight, at(m.Low, 0).Sub(vg.Point{X: 5})
		}
		fillBox(c, colour.rgb(), at(0, -0.32), at(m.Value, 0.32))
		if m.High > m.Low {
			c.StrokeLines(line, []vg.Point{at(m.Low, 0), at(m.High, 0)},
				[]vg.Point{at(m.Low, -0.15), at(m.Low, 0.15)}, []vg.Point{at(m.High, -0.15), at(m.High, 0.15)})
		}
		c.FillText(note, end, clean(m.Note, 20))
	}
}
