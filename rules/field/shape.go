package field

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"

	"example.com/holmgang/rules/param"
)

// A Shape is a rectangle (the zero Shape), an oval, or a polygon whose corners
// are measured from a piece's place.
type Shape struct {
	oval    bool
	corners []Point
}

// Oval is the shape that just fits a piece's size.
var Oval = Shape{oval: true}

// Spelling returns rectangle, oval or a list of corners.
func (s Shape) Spelling() string {
	var corners []string
	for _, p := range s.corners {
		corners = append(corners, p.Spelling())
	}
	switch {
	case corners != nil:
		return "[" + strings.Join(corners, ", ") + "]"
	case s.oval:
		return "oval"
	}
	return "rectangle"
}

// Polygon reports whether the shape has corners of its own, and so no use for a size.
func (s Shape) Polygon() bool { return s.corners != nil }

var cornerGap = regexp.MustCompile(`\]\s*,\s*\[`)

const mostCorners = 32

// UnmarshalText reads what Spelling writes.
func (s *Shape) UnmarshalText(text []byte) error {
	list, isList := strings.CutPrefix(string(text), "[")
	if !isList {
		i, err := param.Match("shape", string(text), []string{"rectangle", "oval"})
		if *s = (Shape{oval: i == 1}); err != nil {
			return fmt.Errorf("%w, or list its corners, such as [[0, 0], [30, 0], [0, 20]]", err)
		}
		return nil
	}
	items := cornerGap.Split(strings.TrimSuffix(list, "]"), -1)
	if len(items) < 3 || len(items) > mostCorners {
		return fmt.Errorf("a shape has 3 to %d corners, such as [[0, 0], [30, 0], [0, 20]]", mostCorners)
	}
	*s = Shape{corners: make([]Point, len(items))}
	for i, item := range items {
		if err := s.corners[i].UnmarshalText([]byte(item)); err != nil {
			return err
		}
	}
	first, second := s.corners[0], s.corners[1].Minus(s.corners[0])
	if !slices.ContainsFunc(s.corners, func(p Point) bool { return second.X*(p.Y-first.Y) != second.Y*(p.X-first.X) }) {
		return errors.New("its corners lie on one line, or the first two are the same")
	}
	return nil
}

// bounds returns the box round a piece.
func (g *Ground) bounds() box {
	if !g.Shape.Polygon() {
		return around(g.At, Point{g.Size.X / 2, g.Size.Y / 2})
	}
	b := box{g.Shape.corners[0], g.Shape.corners[0]}
	for _, p := range g.Shape.corners {
		b = b.joined(box{p, p})
	}
	return box{b.low.Plus(g.At), b.high.Plus(g.At)}
}

// covers reports whether a square counts as part of an oval or a polygon. Every
// square that a polygon's edge crosses does, so that a thin wall has no holes.
func (g *Ground) covers(square box) bool {
	square = box{square.low.Minus(g.At), square.high.Minus(g.At)}
	p, inside := square.centre(), false
	if g.Shape.oval {
		const radius = 1000
		x, y := 2*radius*p.X/g.Size.X, 2*radius*p.Y/g.Size.Y
		return x*x+y*y <= radius*radius
	}
	for i, a := range g.Shape.corners {
		b := g.Shape.corners[(i+1)%len(g.Shape.corners)]
		if edge := newLeg(a, b); edge.crosses(square) {
			return true
		}
		if (a.Y > p.Y) != (b.Y > p.Y) && p.X < a.X+(b.X-a.X)*(p.Y-a.Y)/(b.Y-a.Y) {
			inside = !inside
		}
	}
	return inside
}

// mostSteps is the most squares each way that stand for an oval or a polygon.
const mostSteps = 24

// boxes returns a piece as it is played: in steps of about a base.
func (g *Ground) boxes(base int) []box {
	all := g.bounds()
	if !g.Shape.oval && !g.Shape.Polygon() {
		return []box{all}
	}
	size := all.high.Minus(all.low)
	columns, rows := max(1, min(mostSteps, size.X/base)), max(1, min(mostSteps, size.Y/base))
	corner := func(column, row int) Point {
		return all.low.Plus(Point{size.X * column / columns, size.Y * row / rows})
	}
	var boxes []box
	for row := range rows {
		for column := 0; column < columns; column++ {
			first := column
			for column < columns && g.covers(box{corner(column, row), corner(column+1, row+1)}) {
				column++
			}
			run := box{corner(first, row), corner(column, row+1)}
			if below := slices.IndexFunc(boxes, func(b box) bool { return b.low.X == run.low.X && b.high == Point{run.high.X, run.low.Y} }); below >= 0 {
				boxes[below].high = run.high
			} else if !run.empty() {
				boxes = append(boxes, run)
			}
		}
	}
	return boxes
}

// outline returns a piece's edge, for drawing.
func (g *Ground) outline() (points [][2]float64) {
	const sides = 32
	switch {
	case g.Shape.Polygon():
		for _, p := range g.Shape.corners {
			points = append(points, p.Plus(g.At).Units())
		}
	case g.Shape.oval:
		for i := range sides {
			sin, cos := math.Sincos(2 * math.Pi * float64(i) / sides)
			// Rounding to ticks hides the last bits, in which machines may differ.
			points = append(points, g.At.Plus(Point{int(math.Round(cos * float64(g.Size.X/2))), int(math.Round(sin * float64(g.Size.Y/2)))}).Units())
		}
	default:
		for i := range 4 {
			points = append(points, g.bounds().corner(i).Units())
		}
	}
	return points
}
