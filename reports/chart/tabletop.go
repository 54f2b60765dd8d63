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
func mapChart(labels Labels, m *rules.Map, paint func(tabletop)) *Chart {
	return &Chart{labels, mapScale(m)*vg.Length(m.Depth) + 2*margin + 44 + mapBelow, func(p *plot.Plot) error {
		if !(m.Width > 0 && m.Depth > 0) {
			return errors.New("it has no table")
		}
		p.HideAxes()
		p.X.Padding, p.Y.Padding = 0, 0
		p.Add(painter(func(c draw.Canvas, _ func(x, y float64) vg.Point) {
			t := tabletop{c, m, vg.Point{X: margin + mapLeft, Y: margin + mapBelow}, mapScale(m)}
			t.paintTable()
			paint(t)
		}))
		p.X.Min, p.X.Max, p.Y.Min, p.Y.Max = 0, 1, 0, 1
		return nil
	}}
}

func (t tabletop) at(p [2]float64) vg.Point {
	return t.origin.Add(vg.Point{X: vg.Length(p[0]) * t.scale, Y: vg.Length(p[1]) * t.scale})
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

func (t tabletop) paintTable() {
	corners := t.points([][2]float64{{0, 0}, {t.Width, 0}, {t.Width, t.Depth}, {0, t.Depth}, {0, 0}})
	t.FillPolygon(color.RGBA{0xf8, 0xf8, 0xf1, 0xff}, corners)
	for _, piece := range t.Pieces {
		t.FillPolygon(looks[piece.Look], t.points(piece.Outline))
	}
	line, label := draw.LineStyle{Color: muted, Width: 0.6}, centred(7, muted)
	t.StrokeLines(line, corners)
	for _, tick := range (roundTicks{}).Ticks(0, t.Width) {
		at := t.at([2]float64{tick.Value, 0})
		t.StrokeLine2(line, at.X, at.Y, at.X, at.Y-3)
		t.FillText(label, at.Sub(vg.Point{Y: 8}), tick.Label)
	}
	label.XAlign = draw.XRight
	for _, tick := range (roundTicks{}).Ticks(0, t.Depth) {
		at := t.at([2]float64{0, tick.Value})
		t.StrokeLine2(line, at.X, at.Y, at.X-3, at.Y)
		t.FillText(label, at.Sub(vg.Point{X: 5}), tick.Label)
	}
	t.FillText(label, corners[2].Add(vg.Point{Y: 6}), clean("north is up; lengths in "+t.Unit, 40))
}

// nameTerrain writes each piece's name just inside its top.
func (t tabletop) nameTerrain() {
	for _, piece := range t.Pieces {
		if piece.Name == "" {
			continue
		}
		west, east, south, north := math.Inf(1), math.Inf(-1), math.Inf(1), math.Inf(-1)
		for _, p := range piece.Outline {
			west, east, south, north = min(west, p[0]), max(east, p[0]), min(south, p[1]), max(north, p[1])
		}
		top := t.at([2]float64{(west + east) / 2, north})
		top.Y -= min(7, vg.Length(north-south)*t.scale/2)
		t.FillText(centred(6, muted), top, clean(piece.Name, 24))
	}
}

// Fighting returns a map that shades each square by the figures that fall in it,
// given by rows from the south.
func Fighting(labels Labels, m *rules.Map, fallen [][]float64) *Chart {
	return mapChart(labels, m, func(t tabletop) {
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
