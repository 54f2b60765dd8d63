package chart

import (
	"image/color"
	"slices"
	"strconv"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"example.com/holmgang/rules"
)

var (
	blood = color.RGBA{0xb2, 0x18, 0x2b, 0xff}
	gold  = color.RGBA{0xf0, 0xe4, 0x42, 0xff}
)

// A sign is how a unit's mark or a token is drawn.
type sign struct {
	shape  draw.GlyphDrawer
	colour color.Color
}

// signs has the signs of the kinds that are known. Any other is a grey dot.
var signs = map[string]sign{
	"treasure": {draw.CircleGlyph{}, gold}, "berserk": {draw.PyramidGlyph{}, blood}, "leader": {draw.BoxGlyph{}, color.White},
	"exhausted": {draw.PyramidGlyph{}, blood}, "fatigue": {draw.CircleGlyph{}, color.White}, "shut": {draw.CrossGlyph{}, ink},
	"armour": {draw.BoxGlyph{}, gold}, "unarmoured": {draw.BoxGlyph{}, Grey.rgb()},
	"wounded": {draw.CircleGlyph{}, blood}, "mounted": {draw.PyramidGlyph{}, gold}, "unarmed": {draw.BoxGlyph{}, Grey.rgb()}, "fallen": {draw.PlusGlyph{}, ink},
	"captives": {draw.CircleGlyph{}, Blue.rgb()}, "searched": {draw.PlusGlyph{}, ink}, "melee": {draw.CrossGlyph{}, blood},
}

func (t tabletop) paintSign(kind string, at vg.Point) {
	s, known := signs[kind]
	if !known {
		s = sign{draw.CircleGlyph{}, Grey.rgb()}
	}
	switch s.shape.(type) {
	case draw.PlusGlyph, draw.CrossGlyph:
		t.DrawGlyphNoClip(draw.GlyphStyle{Color: color.White, Radius: 3.4, Shape: draw.CircleGlyph{}}, at)
		t.DrawGlyphNoClip(draw.GlyphStyle{Color: s.colour, Radius: 3, Shape: s.shape}, at)
	default:
		t.DrawGlyphNoClip(draw.GlyphStyle{Color: ink, Radius: 3, Shape: s.shape}, at)
		t.DrawGlyphNoClip(draw.GlyphStyle{Color: s.colour, Radius: 2.3, Shape: s.shape}, at)
	}
}

var volleyLine = draw.LineStyle{Color: blood, Width: 0.6, Dashes: []vg.Length{2, 2}}

// Scene returns a map of how a table stands. Where men fight singly, it closes in on them.
func Scene(labels Labels, m *rules.Map, s *rules.Scene) *Chart {
	w, singly := wholeTable, len(s.Units) > 0 && !slices.ContainsFunc(s.Units, func(u rules.Unit) bool { return u.Figures != 1 })
	if singly {
		w = closeUp(m, s)
	}
	return mapChart(labels, m, w, func(t tabletop) {
		t.nameTerrain()
		var shown []string
		show := func(kind string, at vg.Point) {
			if t.paintSign(kind, at); !slices.Contains(shown, kind) {
				shown = append(shown, kind)
			}
		}
		t.paintPaths(s)
		for _, token := range s.Tokens {
			if token.Kind == "fallen" && t.holds(token.At) {
				show(token.Kind, t.at(token.At))
			}
		}
		for _, u := range s.Units {
			t.paintUnit(u, singly)
		}
		for _, link := range s.Links {
			if link.Kind != "volley" {
				show(link.Kind, t.at(meeting(s, link)))
			}
		}
		for _, u := range s.Units {
			corner := t.at([2]float64{u.At[0] + u.Size[0]/2, u.At[1] + u.Size[1]/2})
			if singly {
				corner = corner.Sub(vg.Point{X: 2, Y: 2}) // so that it is plain whose they are
			}
			for i, mark := range slices.DeleteFunc(slices.Clone(u.Marks), func(mark string) bool { return mark == "fleeing" }) {
				show(mark, corner.Sub(vg.Point{X: 6 * vg.Length(i)}))
			}
		}
		for _, token := range s.Tokens {
			if token.Kind != "fallen" && (token.Kind != "searched" || !slices.ContainsFunc(s.Units, func(u rules.Unit) bool { return covers(u, token.At) })) {
				show(token.Kind, t.at(token.At))
			}
		}
		t.explain(shown, singly, slices.ContainsFunc(s.Units, func(u rules.Unit) bool { return slices.Contains(u.Marks, "fleeing") }))
	})
}

// closeUp returns a window on single men, their moves and their shots.
func closeUp(m *rules.Map, s *rules.Scene) window {
	var places [][2]float64
	for _, u := range s.Units {
		places = append(append(places, u.At), u.Trail...)
	}
	for _, link := range s.Links {
		places = append(places, link.From, link.To)
	}
	const men = 24
	return windowOn(m, places, men*s.Units[0].Size[0])
}

// paintPaths paints the ways that units and missiles went.
func (t tabletop) paintPaths(s *rules.Scene) {
	for _, u := range s.Units {
		if u.Trail != nil {
			t.StrokeLines(draw.LineStyle{Color: fade(sideFill(u.Side), 0x90), Width: 1}, append(t.points(u.Trail), t.at(u.At)))
		}
	}
	for _, link := range s.Links {
		if link.Kind == "volley" {
			t.StrokeLines(volleyLine, t.points([][2]float64{link.From, link.To}))
		}
	}
}

func covers(u rules.Unit, p [2]float64) bool {
	return nearest(u, p) == p
}

// nearest returns the point of a unit's block that is nearest to another.
func nearest(u rules.Unit, p [2]float64) [2]float64 {
	for i := range p {
		p[i] = max(u.At[i]-u.Size[i]/2, min(u.At[i]+u.Size[i]/2, p[i]))
	}
	return p
}

// meeting returns a point on the edge that two linked units share.
func meeting(s *rules.Scene, link rules.Link) [2]float64 {
	p := [2]float64{(link.From[0] + link.To[0]) / 2, (link.From[1] + link.To[1]) / 2}
	for _, u := range s.Units {
		if u.At == link.From || u.At == link.To {
			p = nearest(u, p)
		}
	}
	return p
}

func sideFill(side string) color.RGBA {
	if more, ok := moreSides[side]; ok {
		return more
	}
	return map[string]Colour{"a": Blue, "b": Orange}[side].rgb()
}

// moreSides are light enough for dark text.
var moreSides = map[string]color.RGBA{
	"c": {0x4c, 0xc0, 0x9a, 0xff}, "d": {0xd9, 0x9b, 0xbf, 0xff}, "e": {0x7f, 0xc7, 0xef, 0xff}, "f": gold, "g": {0xb0, 0xb0, 0xb0, 0xff}, "h": {0xb5, 0x9a, 0xe0, 0xff},
}

func fade(c color.RGBA, alpha uint8) color.Color { return color.NRGBA{c.R, c.G, c.B, alpha} }

// paintUnit draws a block with a heavy line along its front. A fleeing one is pale. Where men fight singly, a tag is enough.
func (t tabletop) paintUnit(u rules.Unit, singly bool) {
	x, y, w, h := u.At[0], u.At[1], u.Size[0]/2, u.Size[1]/2
	corners := t.points([][2]float64{{x - w, y + h}, {x + w, y + h}, {x + w, y - h}, {x - w, y - h}, {x - w, y + h}})
	var fill, text color.Color = sideFill(u.Side), ink
	if slices.Contains(u.Marks, "fleeing") {
		fill = fade(sideFill(u.Side), 0x48)
	} else if u.Side == "a" {
		text = color.White
	}
	t.FillPolygon(fill, corners)
	t.StrokeLines(draw.LineStyle{Color: color.White, Width: 0.4}, corners)
	front := max(0, slices.Index([]string{"north", "east", "south", "west"}, u.Facing))
	t.StrokeLines(draw.LineStyle{Color: ink, Width: 1.3}, corners[front:front+2])

	tag, figures, size := clean(u.Tag, 4), strconv.Itoa(u.Figures), corners[1].Sub(corners[3])
	switch label := centred(6, text); {
	case singly:
		t.FillText(centred(max(4, min(8, size.X/2)), text), t.at(u.At), tag)
	case size.X >= 36 && size.Y >= 11:
		t.FillText(centred(8, text), t.at(u.At), tag+"  "+figures)
	case size.X >= label.Width(tag) && size.Y >= 12:
		t.FillText(label, t.at(u.At).Add(vg.Point{Y: 3}), tag)
		t.FillText(label, t.at(u.At).Sub(vg.Point{Y: 3}), figures)
	case size.X >= label.Width(tag+" "+figures) && size.Y >= 6:
		t.FillText(label, t.at(u.At), tag+" "+figures)
	default:
		t.FillText(centred(6, ink), t.at([2]float64{x, y - h}).Sub(vg.Point{Y: 4}), tag+" "+figures)
	}
}

func (t tabletop) explain(shown []string, singly, fleeing bool) {
	key := t.key()
	stroke := func(line draw.LineStyle) func(vg.Point) {
		return func(at vg.Point) { t.StrokeLine2(line, at.X-4, at.Y, at.X+5, at.Y) }
	}
	key.add(map[bool]string{true: "A square is one man", false: "A block shows its tag and figures"}[singly]+map[bool]string{true: ", and is pale if fleeing.", false: "."}[fleeing], nil)
	key.add("front", stroke(draw.LineStyle{Color: ink, Width: 1.3}))
	key.add("way it came", stroke(draw.LineStyle{Color: fade(Blue.rgb(), 0x90), Width: 1}))
	key.add("volley", stroke(volleyLine))
	slices.Sort(shown)
	for _, kind := range shown {
		key.add(clean(kind, 24), func(at vg.Point) { t.paintSign(kind, at) })
	}
}
