package chart

import (
	"errors"
	"fmt"
	"image/color"
	"math"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"example.com/holmgang/rules"
)

// A tabletop draws on a map, at the same scale both ways.
type tabletop struct {
	draw.Canvas
	*rules.Map
	origin vg.Point
	scale  vg.Length // of one of the map's units
	window
}

// A window is the part of a table that is shown. It has the table's own shape.
type window struct {
	corner [2]float64 // the south-west
	share  float64    // of the width
}

var wholeTable = window{share: 1}

// windowOn returns the smallest window, of at least a width, that shows some places with room round them.
func windowOn(m *rules.Map, places [][2]float64, least float64) window {
	const room = 2.5
	w, size := window{share: least / m.Width}, [2]float64{m.Width, m.Depth}
	low, high := size, [2]float64{}
	for i := range size {
		for _, p := range places {
			low[i], high[i] = min(low[i], p[i]), max(high[i], p[i])
		}
		w.share = min(1, max(w.share, (high[i]-low[i]+2*room)/size[i]))
	}
	for i := range size {
		w.corner[i] = max(0, min(size[i]*(1-w.share), (low[i]+high[i]-size[i]*w.share)/2))
	}
	return w
}

// Room round a map, for its scale and its key.
const (
	mapLeft, mapBelow = 22, 40
	mostMapHeight     = 440
)

func mapScale(m *rules.Map) vg.Length {
	return vg.Length(min((width-2*margin-mapLeft-8)/m.Width, mostMapHeight/m.Depth))
}

// mapChart returns a chart of a table on which paint draws.
func mapChart(labels Labels, m *rules.Map, w window, paint func(tabletop)) *Chart {
	return &Chart{labels, mapScale(m)*vg.Length(m.Depth) + 2*margin + 44 + mapBelow, func(p *plot.Plot) error {
		if !(m.Width > 0 && m.Depth > 0) {
			return errors.New("it has no table")
		}
		p.HideAxes()
		p.X.Padding, p.Y.Padding = 0, 0
		p.Add(painter(func(c draw.Canvas, _ func(x, y float64) vg.Point) {
			t := tabletop{c, m, vg.Point{X: margin + mapLeft, Y: margin + mapBelow}, mapScale(m) / vg.Length(w.share), w}
			t.paintTable()
			paint(t)
		}))
		p.X.Min, p.X.Max, p.Y.Min, p.Y.Max = 0, 1, 0, 1
		return nil
	}}
}

func (t tabletop) at(p [2]float64) vg.Point {
	return t.origin.Add(vg.Point{X: vg.Length(p[0]-t.corner[0]) * t.scale, Y: vg.Length(p[1]-t.corner[1]) * t.scale})
}

func (t tabletop) points(places [][2]float64) []vg.Point {
	points := make([]vg.Point, len(places))
	for i, p := range places {
		points[i] = t.at(p)
	}
	return points
}

func centred(size vg.Length, c color.Color) draw.TextStyle {
	s := style(size, c)
	s.XAlign, s.YAlign = draw.XCenter, draw.YCenter
	return s
}

var looks = map[string]color.RGBA{
	"wood": {0xb5, 0xd1, 0xa4, 0xff}, "marsh": {0xc6, 0xdc, 0xcf, 0xff}, "water": {0xb4, 0xd6, 0xec, 0xff}, "hill": {0xe4, 0xd9, 0xb0, 0xff},
	"wall": {0x9a, 0x94, 0x88, 0xff}, "building": {0xc4, 0xbb, 0xab, 0xff}, "road": {0xe9, 0xe0, 0xcd, 0xff}, "zone": {0xe8, 0xee, 0xf5, 0xff},
}

// far returns the north-east corner of the window.
func (t tabletop) far() [2]float64 {
	return [2]float64{t.corner[0] + t.share*t.Width, t.corner[1] + t.share*t.Depth}
}

func (t tabletop) holds(p [2]float64) bool {
	return t.corner[0] <= p[0] && p[0] <= t.far()[0] && t.corner[1] <= p[1] && p[1] <= t.far()[1]
}

// shown returns the part of a piece's outline that is in the window.
func (t tabletop) shown(piece rules.Feature) []vg.Point {
	frame := draw.Canvas{Rectangle: vg.Rectangle{Min: t.origin, Max: t.at(t.far())}}
	return frame.ClipPolygonXY(t.points(piece.Outline))
}

func (t tabletop) paintTable() {
	west, south, east, north := t.corner[0], t.corner[1], t.far()[0], t.far()[1]
	corners := t.points([][2]float64{{west, south}, {east, south}, {east, north}, {west, north}, {west, south}})
	t.FillPolygon(color.RGBA{0xf8, 0xf8, 0xf1, 0xff}, corners)
	for _, piece := range t.Pieces {
		t.FillPolygon(looks[piece.Look], t.shown(piece))
	}
	line, label := draw.LineStyle{Color: muted, Width: 0.6}, centred(7, muted)
	t.StrokeLines(line, corners)
	for _, tick := range (roundTicks{}).Ticks(west, east) {
		at := t.at([2]float64{tick.Value, south})
		t.StrokeLine2(line, at.X, at.Y, at.X, at.Y-3)
		t.FillText(label, at.Sub(vg.Point{Y: 8}), tick.Label)
	}
	label.XAlign = draw.XRight
	for _, tick := range (roundTicks{}).Ticks(south, north) {
		at := t.at([2]float64{west, tick.Value})
		t.StrokeLine2(line, at.X, at.Y, at.X-3, at.Y)
		t.FillText(label, at.Sub(vg.Point{X: 5}), tick.Label)
	}
	t.FillText(label, corners[2].Add(vg.Point{Y: 6}), clean(map[bool]string{true: "part of the table; "}[t.share < 1]+"north is up; lengths in "+t.Unit, 60))
}

// nameTerrain writes each piece's name just inside its top.
func (t tabletop) nameTerrain() {
	for _, piece := range t.Pieces {
		outline := t.shown(piece)
		if piece.Name == "" || len(outline) == 0 {
			continue
		}
		low, high := outline[0], outline[0]
		for _, p := range outline {
			low, high = vg.Point{X: min(low.X, p.X), Y: min(low.Y, p.Y)}, vg.Point{X: max(high.X, p.X), Y: max(high.Y, p.Y)}
		}
		top := vg.Point{X: (low.X + high.X) / 2, Y: high.Y - min(7, (high.Y-low.Y)/2)}
		t.FillText(centred(6, muted), top, clean(piece.Name, 24))
	}
}

// Fighting returns a map that shades each square by the figures that fall in it,
// given by rows from the south.
func Fighting(labels Labels, m *rules.Map, fallen [][]float64) *Chart {
	return mapChart(labels, m, wholeTable, func(t tabletop) {
		most := 0.0
		for _, row := range fallen {
			for _, n := range row {
				most = max(most, n)
			}
		}
		// The square root keeps the lesser fights in sight beside the greatest.
		shade := func(share float64) color.Color { return color.NRGBA{0xb2, 0x18, 0x2b, uint8(235 * math.Sqrt(share))} }
		for y, row := range fallen {
			for x, n := range row {
				if corner := [2]float64{float64(x) * m.Cell, float64(y) * m.Cell}; n > most/1000 {
					fillBox(t.Canvas, shade(n/most), t.at(corner), t.at([2]float64{min(m.Width, corner[0]+m.Cell), min(m.Depth, corner[1]+m.Cell)}))
				}
			}
		}
		t.nameTerrain()
		key := t.key()
		if most == 0 {
			key.add("no figure fell", nil)
			return
		}
		key.add(fmt.Sprintf("figures a game, in each square of side %g:", m.Cell), nil)
		for _, share := range []float64{0.01, 0.1, 0.5, 1} {
			key.add(fmt.Sprintf("%.2g", share*most), func(at vg.Point) {
				fillBox(t.Canvas, shade(share), at.Sub(vg.Point{X: 4, Y: 4}), at.Add(vg.Point{X: 4, Y: 4}))
			})
		}
	})
}

// A mapKey explains signs, in rows under a map.
type mapKey struct {
	tabletop
	next vg.Point
}

func (t tabletop) key() *mapKey { return &mapKey{t, t.origin.Sub(vg.Point{Y: 23})} }

func (k *mapKey) add(text string, sign func(vg.Point)) {
	label := style(7.5, ink)
	if label.YAlign = draw.YCenter; k.next.X+12+label.Width(text) > width-margin {
		k.next = vg.Point{X: k.origin.X, Y: k.next.Y - 12}
	}
	if sign != nil {
		sign(k.next.Add(vg.Point{X: 4}))
		k.next.X += 12
	}
	k.FillText(label, k.next, text)
	k.next.X += label.Width(text) + 10
}
