package chart

import (
	"errors"
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// A Grid is a value for each row and column.
type Grid struct {
	Rows, Columns []string
	Values        [][]float64
	Text          func(float64) string // how a value is written

	// Signed shades values by their sign and size: orange below 0 and blue above.
	// Otherwise the shades run from the lowest value to the highest.
	Signed bool
}

// mostLabelled is the most rows or columns whose cells have room for their values.
const mostLabelled = 12

// HeatMap returns a chart that shades each cell by its value.
func HeatMap(labels Labels, g Grid) *Chart {
	return &Chart{labels, vg.Length(130+34*max(3, min(len(g.Rows), 9))) + slant(g.Columns), func(p *plot.Plot) error {
		low, high := math.Inf(1), math.Inf(-1)
		for _, row := range g.Values {
			for _, value := range row {
				low, high = min(low, value), max(high, value)
			}
		}
		if math.IsNaN(high-low) || math.IsInf(high-low, 0) {
			return errors.New("it has no data")
		}
		if g.Signed {
			low, high = -max(high, -low), max(high, -low)
		}
		rows, columns := float64(len(g.Rows)), float64(len(g.Columns))
		p.Add(painter(func(c draw.Canvas, at func(x, y float64) vg.Point) {
			g.paintCells(c, at, low, high)
			g.paintKey(c, at(columns*1.04, 0), at(columns*1.08, rows), low, high)
		}))
		p.X.Min, p.X.Max, p.Y.Min, p.Y.Max = 0, columns*1.22, 0, rows
		nameColumns(p, g.Columns, func(i float64) float64 { return i + 0.5 })
		p.Y.Tick.Marker = namedTicks(g.Rows, func(i float64) float64 { return rows - i - 0.5 })
		p.X.Tick.Length, p.Y.Tick.Length, p.X.Width, p.Y.Width = 0, 0, 0, 0
		return nil
	}}
}

// namedTicks labels as many of the names as fit.
func namedTicks(names []string, at func(i float64) float64) plot.ConstantTicks {
	var ticks plot.ConstantTicks
	every := (len(names) + mostLabelled - 1) / mostLabelled
	for i := 0; i < len(names); i += every {
		ticks = append(ticks, plot.Tick{Value: at(float64(i)), Label: clean(names[i], 24)})
	}
	return ticks
}

// crowded reports whether names would run into each other along the x axis.
func crowded(names []string) bool {
	const room = 56 // characters
	return slices.ContainsFunc(names, func(name string) bool { return len([]rune(name))*min(len(names), mostLabelled) > room })
}

// slant is the height that slanted names take.
func slant(names []string) vg.Length {
	if crowded(names) {
		return 60
	}
	return 0
}

// nameColumns labels the x axis with names, slanted if they are crowded.
func nameColumns(p *plot.Plot, names []string, at func(i float64) float64) {
	if p.X.Tick.Marker = namedTicks(names, at); crowded(names) {
		p.X.Tick.Label.Rotation, p.X.Tick.Label.XAlign, p.X.Tick.Label.YAlign = math.Pi/5, draw.XRight, draw.YCenter
	}
}

// shade returns a value's colour, and the colour of text that can be read on it.
func (g Grid) shade(value, low, high float64) (fill, text color.Color) {
	depth, full := 0.0, Blue.rgb()
	if high > low {
		depth = (value - low) / (high - low)
		if g.Signed {
			depth = value / high
		}
	}
	if text = ink; depth > 0.7 {
		text = color.White
	}
	if depth < 0 {
		depth, full = -depth, Orange.rgb()
	}
	blend := func(channel uint8) uint8 { return uint8(246 + depth*(float64(channel)-246)) }
	return color.RGBA{blend(full.R), blend(full.G), blend(full.B), 0xff}, text
}

func (g Grid) paintCells(c draw.Canvas, at func(x, y float64) vg.Point, low, high float64) {
	labelled, gap := max(len(g.Rows), len(g.Columns)) <= mostLabelled, vg.Point{X: -0.2, Y: -0.2}
	if labelled {
		gap = vg.Point{X: 0.7, Y: 0.7}
	}
	for i, row := range g.Values {
		for j, value := range row {
			x, y := float64(j), float64(len(g.Rows)-1-i)
			fill, text := g.shade(value, low, high)
			fillBox(c, fill, at(x, y).Add(gap), at(x+1, y+1).Sub(gap))
			if labelled {
				label := style(vg.Length(min(11, 100/float64(len(row)))), text)
				label.XAlign, label.YAlign = draw.XCenter, draw.YCenter
				c.FillText(label, at(x+0.5, y+0.5), clean(g.Text(value), 12))
			}
		}
	}
}

func (g Grid) paintKey(c draw.Canvas, from, to vg.Point, low, high float64) {
	const steps = 40
	height := func(share float64) vg.Length { return from.Y + (to.Y-from.Y)*vg.Length(share) }
	for i := range steps {
		share := float64(i) / steps
		fill, _ := g.shade(low+(high-low)*(share+0.5/steps), low, high)
		fillBox(c, fill, vg.Point{X: from.X, Y: height(share)}, vg.Point{X: to.X, Y: height(share+1.0/steps) + 0.3})
	}
	label := style(9, ink)
	for _, share := range []float64{0, 0.5, 1} {
		label.YAlign = draw.YAlignment(-share)
		c.FillText(label, vg.Point{X: to.X + 4, Y: height(share)}, clean(g.Text(low+(high-low)*share), 12))
	}
}
