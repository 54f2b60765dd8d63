// Package field is the tabletop that the battles share: terrain, blocks of
// figures, routes and sight, all in whole numbers.
//
// A [Table] is the terrain, and is immutable. A [Board] is the blocks on it in
// one game, and allocates nothing once made. A block is a rectangle square to
// the table's edges, which faces one of four ways and moves in any direction.
// Blocks may touch each other and impassable terrain, but never overlap them,
// except that a block crowds through a narrow place.
package field

import (
	"fmt"
	"iter"
	"math/big"
	"math/bits"
	"regexp"
	"strconv"
	"strings"

	"example.com/holmgang/rules/param"
)

// Scale is the ticks in a game's unit of length, be that a centimetre or an
// inch. Every length in this package is in ticks.
const Scale = 100

// A Point is east and north of the table's south-west corner.
type Point struct{ X, Y int }

// At returns the point at whole units of length.
func At(x, y int) Point { return Point{x * Scale, y * Scale} }

// Plus returns p moved by q.
func (p Point) Plus(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Minus returns the way from q to p.
func (p Point) Minus(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Distance returns how far q is from p, to within a tick.
func (p Point) Distance(q Point) int { return hypot(abs(p.X-q.X), abs(p.Y-q.Y)) }

// Towards returns the point that lies a length from p in the direction of q.
func (p Point) Towards(q Point, length int) Point { return p.along(q, length, p.Distance(q)) }

func (p Point) along(q Point, part, whole int) Point {
	if whole == 0 {
		return p
	}
	return Point{p.X + (q.X-p.X)*part/whole, p.Y + (q.Y-p.Y)*part/whole}
}

// Units returns a point in units of length, for drawing.
func (p Point) Units() [2]float64 { return [2]float64{float64(p.X) / Scale, float64(p.Y) / Scale} }

// Rounded returns a point to the nearest step, for a replay.
func (p Point) Rounded(step int) Point {
	return Point{(p.X + step/2) / step * step, (p.Y + step/2) / step * step}
}

func (p Point) swapped() Point { return Point{p.Y, p.X} }

// abs and hypot do without min and max, which become branches where they lead to an index.
func abs(n int) int { return n ^ n>>63 - n>>63 }

// stretch holds the square root of 1 + (i/256)², times 2^30.
var stretch = func() (table [258]int) {
	for i := range table {
		table[i] = int(new(big.Int).Sqrt(big.NewInt(int64(256*256+i*i) << 44)).Int64())
	}
	return table
}()

// hypot reads between the lines of that table, which takes one division. It is
// within a tick of the truth on any table up to 2000 units across.
func hypot(x, y int) int {
	less := (x - y) & ((x - y) >> 63)
	long := x - less
	if long == 0 {
		return 0
	}
	slope := uint64(y+less) << 24 / uint64(long)
	line, part := slope>>16, int(slope&0xffff)
	return long * (stretch[line] + (stretch[line+1]-stretch[line])*part>>16) >> 30
}

// Length returns ticks as a user writes them, such as 20 or 12.5.
func Length(ticks int) string { return strconv.FormatFloat(float64(ticks)/Scale, 'f', -1, 64) }

// Spelling returns a point as [20, 12.5].
func (p Point) Spelling() string { return "[" + Length(p.X) + ", " + Length(p.Y) + "]" }

const decimal = `(-?\d{1,4})(?:\.(\d{1,2}))?`

var pointPattern = regexp.MustCompile(`^[\[(]?\s*` + decimal + `\s*[,x ]\s*` + decimal + `\s*[\])]?$`)

// UnmarshalText reads two numbers of up to two decimals, such as [20, 12.5].
func (p *Point) UnmarshalText(text []byte) error {
	m := pointPattern.FindStringSubmatch(strings.TrimSpace(string(text)))
	if m == nil {
		return fmt.Errorf("%s is not a pair of numbers: write one such as [20, 12.5]", param.Quote(string(text)))
	}
	ticks := func(whole, part string) int {
		n, _ := strconv.Atoi(whole + (part + "00")[:2]) // the pattern lets only digits through
		return n
	}
	*p = Point{ticks(m[1], m[2]), ticks(m[3], m[4])}
	return nil
}

// A Facing is a point of the compass.
type Facing int

// The facings, clockwise.
const (
	North Facing = iota
	East
	South
	West
)

// Names implements [param.Choice].
func (Facing) Names() []string { return []string{"north", "east", "south", "west"} }

// Opposite returns the other way.
func (f Facing) Opposite() Facing { return f ^ 2 }

// Step returns a length in this direction.
func (f Facing) Step(length int) Point {
	if length *= 1 - int(f&2); f.sideways() {
		return Point{length, 0}
	}
	return Point{0, length}
}

func (f Facing) sideways() bool { return f&1 == 1 }

// Bearing returns the facing from p that is nearest to q.
func (p Point) Bearing(q Point) Facing {
	switch d := q.Minus(p); {
	case abs(d.X) < abs(d.Y) && d.Y > 0:
		return North
	case abs(d.X) < abs(d.Y):
		return South
	case d.X > 0:
		return East
	}
	return West
}

// A box is a rectangle. Its edge is not inside it.
type box struct{ low, high Point }

func around(centre, half Point) box { return box{centre.Minus(half), centre.Plus(half)} }

func spanning(p, q Point) box {
	return box{Point{min(p.X, q.X), min(p.Y, q.Y)}, Point{max(p.X, q.X), max(p.Y, q.Y)}}
}

func (b box) grown(by Point) box { return box{b.low.Minus(by), b.high.Plus(by)} }

func (b box) swapped() box { return box{b.low.swapped(), b.high.swapped()} }

func (b box) centre() Point { return Point{(b.low.X + b.high.X) / 2, (b.low.Y + b.high.Y) / 2} }

func (b box) empty() bool { return b.low.X >= b.high.X || b.low.Y >= b.high.Y }

// holds and overlaps join four signs, which leaves the processor one branch to guess.
func (b box) holds(p Point) bool {
	return (b.low.X-p.X)&(p.X-b.high.X)&(b.low.Y-p.Y)&(p.Y-b.high.Y) < 0
}

func (b box) overlaps(o box) bool { return b.overlapping(o) < 0 }

// overlapping is negative for yes, so that it can be joined with other signs.
func (b box) overlapping(o box) int {
	return (b.low.X - o.high.X) & (o.low.X - b.high.X) & (b.low.Y - o.high.Y) & (o.low.Y - b.high.Y)
}

// clamp returns the nearest point that is in the box or on its edge.
func (b box) clamp(p Point) Point {
	return Point{max(b.low.X, min(b.high.X, p.X)), max(b.low.Y, min(b.high.Y, p.Y))}
}

func (b box) within(o box) box {
	return box{Point{max(b.low.X, o.low.X), max(b.low.Y, o.low.Y)}, Point{min(b.high.X, o.high.X), min(b.high.Y, o.high.Y)}}
}

func (b box) joined(o box) box {
	return box{Point{min(b.low.X, o.low.X), min(b.low.Y, o.low.Y)}, Point{max(b.high.X, o.high.X), max(b.high.Y, o.high.Y)}}
}

// apart returns the gap between two boxes each way, which is negative where they overlap.
func (b box) apart(o box) Point {
	return Point{max(b.low.X-o.high.X, o.low.X-b.high.X), max(b.low.Y-o.high.Y, o.low.Y-b.high.Y)}
}

func (b box) gap(o box) int {
	d := b.apart(o)
	return hypot(max(0, d.X), max(0, d.Y))
}

// spacing is the square of the gap.
func (b box) spacing(o box) int {
	x, y := max(0, b.low.X-o.high.X, o.low.X-b.high.X), max(0, b.low.Y-o.high.Y, o.low.Y-b.high.Y)
	return x*x + y*y
}

// corner returns the corners anticlockwise from the south-west.
func (b box) corner(i int) Point {
	return Point{b.low.X + (b.high.X-b.low.X)*((i^i>>1)&1), b.low.Y + (b.high.Y-b.low.Y)*(i>>1)}
}

// A leg is a straight line.
type leg struct {
	from, way Point
	bounds    box
}

func newLeg(from, to Point) leg { return leg{from, to.Minus(from), spanning(from, to)} }

// run is newLeg in place. A leg is too large for Go to keep in registers, and copying one stalls the processor.
func (l *leg) run(from, to Point) { l.from, l.way, l.bounds = from, to.Minus(from), spanning(from, to) }

// crosses reports whether the leg passes inside a box.
func (l *leg) crosses(b box) bool { return l.bounds.overlaps(b) && l.splitting(b) < 0 }

// splitting is negative if the leg's line has corners of a box on both sides, or the leg has no length.
func (l *leg) splitting(b box) int {
	x, y := b.low.X+b.high.X-2*l.from.X, b.low.Y+b.high.Y-2*l.from.Y
	span := l.bounds.high.Minus(l.bounds.low)
	beyond := abs(l.way.X*y-l.way.Y*x) - (b.high.X-b.low.X)*span.Y - (b.high.Y-b.low.Y)*span.X
	return beyond | (span.X + span.Y - 1)
}

// enters returns how far along a leg of the given length it enters a box that it crosses.
func (l *leg) enters(b box, length int) int {
	at := 0
	if ahead := max(b.low.X-l.from.X, l.from.X-b.high.X); ahead > 0 {
		at = ahead * length / abs(l.way.X)
	}
	if ahead := max(b.low.Y-l.from.Y, l.from.Y-b.high.Y); ahead > 0 {
		at = max(at, ahead*length/abs(l.way.Y))
	}
	return at
}

// leaves returns how far along it leaves that box, or ends.
func (l *leg) leaves(b box, length int) int {
	back := leg{from: l.from.Plus(l.way), way: l.way}
	return length - back.enters(b, length)
}

// MaxBlocks is the most blocks on a board.
const MaxBlocks = 64

// A Set holds blocks by their numbers.
type Set uint64

// Only returns the set of one block.
func Only(u int) Set { return 1 << (u & (MaxBlocks - 1)) }

// Has reports whether a block is in the set.
func (s Set) Has(u int) bool { return s&Only(u) != 0 }

// Count returns the size of the set.
func (s Set) Count() int { return bits.OnesCount64(uint64(s)) }

// First returns the lowest number in a set that is not empty.
func (s Set) First() int { return bits.TrailingZeros64(uint64(s)) }

// All yields the numbers, lowest first.
func (s Set) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := s; rest != 0 && yield(rest.First()); {
			rest &= rest - 1
		}
	}
}

// None stands for no block, or no piece.
const None = -1
