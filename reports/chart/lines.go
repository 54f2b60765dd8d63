package chart

import (
	"cmp"
	"image/color"
	"maps"
	"math"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// A Series is a mark at each of some places along the x axis.
type Series struct {
	Name   string
	Colour Colour
	X      []float64
	Marks  []Mark
}

// Axes say how a chart of series is marked.
type Axes struct {
	Names   []string // of the places 0, 1, 2… on the x axis; none if those are numbers
	Percent bool     // the y axis is in percent
}

// Lines returns a chart of lines, each in a band for its intervals and named at its end.
func Lines(labels Labels, axes Axes, series []Series) *Chart {
	return &Chart{labels, 300 + slant(axes.Names), func(p *plot.Plot) error {
		axes.fit(p, series)
		p.Add(grid(false), painter(func(c draw.Canvas, at func(x, y float64) vg.Point) {
			var names []tag
			for i, s := range series {
				// Dashes tell apart lines of one colour.
				stroke := draw.LineStyle{Color: s.Colour.rgb(), Width: 1.6}
				if earlier := len(slices.DeleteFunc(slices.Clone(series[:i]), func(other Series) bool { return other.Colour != s.Colour })); earlier > 0 {
					stroke.Dashes = []vg.Length{vg.Length(7 / earlier), 2}
				}
				names = append(names, tag{s.paintLine(c, at, stroke), s.Name, stroke})
			}
			if len(series) > 1 {
				paintTags(c, names)
			}
		}))
		return nil
	}}
}

// Scatter returns a chart of points with error bars, each named by its note.
func Scatter(labels Labels, axes Axes, s Series) *Chart {
	return &Chart{labels, 300, func(p *plot.Plot) error {
		axes.fit(p, []Series{s, {}})
		p.Add(grid(false), painter(func(c draw.Canvas, at func(x, y float64) vg.Point) {
			byX := map[float64][]tag{}
			for i, m := range s.Marks {
				c.StrokeLines(draw.LineStyle{Color: ink, Width: 0.8}, []vg.Point{at(s.X[i], m.Low), at(s.X[i], m.High)})
				c.DrawGlyph(draw.GlyphStyle{Color: s.Colour.rgb(), Radius: 3.5, Shape: draw.CircleGlyph{}}, at(s.X[i], m.Value))
				byX[s.X[i]] = append(byX[s.X[i]], tag{at: at(s.X[i], m.Value), text: m.Note})
			}
			for _, x := range slices.Sorted(maps.Keys(byX)) {
				paintTags(c, byX[x])
			}
		}))
		return nil
	}}
}

// fit sets the axes round the series. With several, it leaves room for their names.
func (a Axes) fit(p *plot.Plot, series []Series) {
	left, right, low, high := math.Inf(1), math.Inf(-1), math.Inf(1), math.Inf(-1)
	for _, s := range series {
		for i, m := range s.Marks {
			left, right, low, high = min(left, s.X[i]), max(right, s.X[i]), min(low, m.Low), max(high, m.High)
		}
	}
	across, up := cmp.Or(right-left, 1), cmp.Or(high-low, math.Abs(high), 1)
	p.X.Min, p.X.Max, p.Y.Min, p.Y.Max = left-across*0.06, right+across*0.06, low-up*0.08, high+up*0.08
	if len(series) > 1 {
		p.X.Max += across * 0.26
	}
	p.X.Tick.Marker = plot.TickerFunc(func(float64, float64) []plot.Tick {
		return roundTicks{finest: min(1, across)}.Ticks(left, right)
	})
	if a.Names != nil {
		nameColumns(p, a.Names, func(i float64) float64 { return i })
	}
	if a.Percent {
		p.Y.Tick.Marker = plot.TickerFunc(func(from, to float64) []plot.Tick { return percentTicks{}.Ticks(max(0, from), to) })
	}
}

// paintLine draws a series and returns its last point.
func (s Series) paintLine(c draw.Canvas, at func(x, y float64) vg.Point, stroke draw.LineStyle) vg.Point {
	order := make([]int, len(s.X))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(i, j int) int { return cmp.Compare(s.X[i], s.X[j]) })
	var line, lows, highs []vg.Point
	for _, i := range order {
		m := s.Marks[i]
		line, lows, highs = append(line, at(s.X[i], m.Value)), append(lows, at(s.X[i], m.Low)), append(highs, at(s.X[i], m.High))
	}
	slices.Reverse(highs)
	rgb := s.Colour.rgb()
	c.FillPolygon(color.NRGBA{rgb.R, rgb.G, rgb.B, 0x48}, append(lows, highs...))
	c.StrokeLines(stroke, line)
	for _, point := range line {
		if len(line) <= mostColumns {
			c.DrawGlyph(draw.GlyphStyle{Color: rgb, Radius: 2.2, Shape: draw.CircleGlyph{}}, point)
		}
	}
	return line[len(line)-1]
}

// A tag is text to the right of a point.
type tag struct {
	at   vg.Point
	text string
	line draw.LineStyle // a sample of which goes before the text, if it has a width
}

// paintTags writes tags, moving each up so far that it clears the one below.
func paintTags(c draw.Canvas, tags []tag) {
	const height = 11
	slices.SortStableFunc(tags, func(x, y tag) int { return cmp.Compare(x.at.Y, y.at.Y) })
	label := style(10, ink)
	label.YAlign = draw.YCenter
	for i := range tags {
		if i > 0 {
			tags[i].at.Y = max(tags[i].at.Y, tags[i-1].at.Y+height)
		}
		start := tags[i].at.Add(vg.Point{X: 8})
		if tags[i].line.Width > 0 {
			c.StrokeLines(tags[i].line, []vg.Point{start, start.Add(vg.Point{X: 16})})
			start.X += 20
		}
		c.FillText(label, start, clean(tags[i].text, 18))
	}
}
