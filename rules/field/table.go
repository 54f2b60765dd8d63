package field

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"example.com/holmgang/rules"
)

// Ground is the parameters that a piece of terrain has in every game.
type Ground struct {
	Look        Look   `param:"look" doc:"how {1} is drawn; it has no effect on play"`
	Shape       Shape  `param:"shape" range:"rectangle, oval, or corners measured from its place" doc:"the shape of {1}"`
	At          Point  `param:"at" range:"[east, north]" doc:"the centre of {1}"`
	Size        Point  `param:"size" range:"[west to east, south to north]" doc:"the size of {1}"`
	Going       Going  `param:"going" doc:"how hard {1} is to cross"`
	BlocksSight bool   `param:"blocks_sight" doc:"nobody sees through {1}, though he sees into it and out of it"`
	Narrow      Narrow `param:"narrow" doc:"{1} is a gate, ford or bridge that leads this way through impassable terrain"`
}

// A Look is how terrain is drawn.
type Look int

// The looks.
const (
	Wood Look = iota
	Marsh
	Water
	Hill
	Wall
	Building
	Road
	Zone
)

// Names implements [param.Choice].
func (Look) Names() []string {
	return []string{"wood", "marsh", "water", "hill", "wall", "building", "road", "zone"}
}

// Going is how hard terrain is to cross.
type Going int

// The kinds of going.
const (
	Open Going = iota
	Rough
	Impassable
)

// Names implements [param.Choice].
func (Going) Names() []string { return []string{"open", "rough", "impassable"} }

// Narrow says which way a narrow place leads, if a piece is one.
type Narrow int

// The ways.
const (
	NotNarrow Narrow = iota
	NorthSouth
	EastWest
)

// Names implements [param.Choice].
func (Narrow) Names() []string { return []string{"no", "north-south", "east-west"} }

// A Piece is one piece of terrain.
type Piece struct {
	Name string // empty for a lesser part of another piece
	Path string // of its parameters
	Ground
	Cover int  // the higher the better
	Slope bool // as rough going, it has a pace of its own

	extent box
	parts  []box
}

// A Table is the terrain of a game.
type Table struct {
	size   Point
	base   int
	pieces []Piece

	walls    []wall
	barriers []barrier
	rough    []*Piece
	slopes   Set      // of those
	screens  []*Piece // that block sight or give cover
	narrows  []narrow

	roughSieve, narrowSieve, barrierSieve sieve
}

// A wall is a box that nobody crosses. Grown by half a block, it is where that
// block's centre cannot be, but it never grows past its limit: that keeps the
// middle of a narrow place open to a block of any size.
type wall struct{ box, limit box }

func (w *wall) grown(half Point) box { return w.box.grown(half).within(w.limit) }

// A barrier is the walls of one piece.
type barrier struct {
	extent   box
	from, to int
	piece    int
	solid    bool // it is a rectangle, and no way leads through it
}

// A narrow is a way through walls.
type narrow struct {
	box      box
	sideways bool // it leads east and west
	files    int
	piece    int
}

// Limits of a table. With these, nothing that a game asks of it leaves a sieve's reach.
const (
	MaxSize   = 2000 * Scale
	MaxPieces = 64 // that are rough, and as many that are narrow or impassable
)

// NewTable lays terrain on a table, for figures on square bases of the given
// side. Its errors are each a [Fault].
func NewTable(size Point, base int, pieces []Piece) (*Table, error) {
	t := &Table{size: size, base: base, pieces: pieces}
	if max(size.X, size.Y) > MaxSize {
		return nil, faultOf("table.size", "a table is at most "+Length(MaxSize)+" each way")
	}
	for i := range pieces {
		p := &pieces[i]
		if err := t.check(p); err != nil {
			return nil, faultOf(p.Path, err.Error())
		}
		p.extent, p.parts = p.bounds(), p.boxes(base)
		if p.Going == Rough {
			if p.Slope {
				t.slopes |= Only(len(t.rough))
			}
			t.rough, t.roughSieve = append(t.rough, p), append(t.roughSieve, p.extent.word())
		}
		if p.BlocksSight || p.Cover > 0 {
			t.screens = append(t.screens, p)
		}
		if p.Narrow != NotNarrow {
			n := narrow{box: p.extent, sideways: p.Narrow == EastWest, piece: i}
			n.files = (n.upright(n.box).high.X - n.upright(n.box).low.X) / base
			if n.files == 0 {
				return nil, faultOf(p.Path, "it is narrower than one figure's base of "+Length(base))
			}
			t.narrows, t.narrowSieve = append(t.narrows, n), append(t.narrowSieve, n.box.word())
		}
	}
	for i := range pieces {
		if pieces[i].Going == Impassable {
			t.addBarrier(i)
		}
	}
	return t, nil
}

func (t *Table) check(p *Piece) error {
	switch b := p.bounds(); {
	case b.empty():
		return fmt.Errorf("its size is %s, and both numbers must be above 0.01", p.Size.Spelling())
	case b.within(box{high: t.size}) != b:
		return fmt.Errorf("it is off the table: %s", t.spans(b))
	case p.Narrow != NotNarrow && (p.Going == Impassable || p.Shape.oval || p.Shape.Polygon()):
		return errors.New("a narrow place must be a rectangle that is not impassable")
	}
	return nil
}

func (t *Table) spans(b box) string {
	return fmt.Sprintf("it reaches from %s to %s, and the table from [0, 0] to %s", b.low.Spelling(), b.high.Spelling(), t.size.Spelling())
}

// upright turns a box so that the narrow place leads north and south, or back again.
func (n *narrow) upright(b box) box {
	if n.sideways {
		return b.swapped()
	}
	return b
}

func (t *Table) addBarrier(piece int) {
	const far = math.MaxInt32
	var walls []wall
	for _, part := range t.pieces[piece].parts {
		walls = append(walls, wall{part, box{Point{-far, -far}, Point{far, far}}})
	}
	for _, n := range t.narrows {
		walls = n.cut(walls)
	}
	p, mouths := &t.pieces[piece], 0
	for _, n := range t.narrows {
		if way, whole := n.upright(n.box), n.upright(p.extent); way.overlaps(whole) {
			for _, opens := range [...]bool{way.low.Y <= whole.low.Y, way.high.Y >= whole.high.Y, way.low.X <= whole.low.X, way.high.X >= whole.high.X} {
				if opens {
					mouths++
				}
			}
		}
	}
	t.barriers = append(t.barriers, barrier{p.extent, len(t.walls), len(t.walls) + len(walls), piece, mouths <= 1 && len(p.parts) == 1 && p.parts[0] == p.extent})
	t.walls, t.barrierSieve = append(t.walls, walls...), append(t.barrierSieve, p.extent.word())
}

// cut takes the narrow place out of walls, and limits those beside it and at its ends.
func (n *narrow) cut(walls []wall) (left []wall) {
	way := n.upright(n.box)
	middle, half := way.centre().X, (way.high.X-way.low.X)/2
	for _, w := range walls {
		b := n.upright(w.box)
		parts := []box{b}
		if in := b.within(way); !in.empty() {
			parts = []box{
				{b.low, Point{in.low.X, b.high.Y}}, {Point{in.high.X, b.low.Y}, b.high},
				{Point{in.low.X, b.low.Y}, Point{in.high.X, in.low.Y}}, {Point{in.low.X, in.high.Y}, Point{in.high.X, b.high.Y}},
			}
		}
		for _, part := range parts {
			limit := n.upright(w.limit)
			switch {
			case part.empty():
				continue
			case part.apart(way).Y > half:
			case part.high.X <= way.low.X:
				limit.high.X = min(limit.high.X, middle)
			case part.low.X >= way.high.X:
				limit.low.X = max(limit.low.X, middle)
			case part.low.Y == way.high.Y:
				limit.low.Y = max(limit.low.Y, way.high.Y-half)
			case part.high.Y == way.low.Y:
				limit.high.Y = min(limit.high.Y, way.low.Y+half)
			}
			left = append(left, wall{n.upright(part), n.upright(limit)})
		}
	}
	return left
}

// Size returns the table's north-east corner.
func (t *Table) Size() Point { return t.size }

// Base returns the side of a figure's base.
func (t *Table) Base() int { return t.base }

// Pieces returns the terrain, which the caller must not change.
func (t *Table) Pieces() []Piece { return t.pieces }

// Blocking returns the piece that makes a point impassable, or None.
func (t *Table) Blocking(p Point) int {
	_, piece := t.wallAt(p, Point{})
	return piece
}

// Centre returns the middle of a piece.
func (p *Piece) Centre() Point { return p.extent.centre() }

// Span returns how far a piece reaches, from west to east and from south to north.
func (p *Piece) Span() Point { return p.extent.high.Minus(p.extent.low) }

// Along returns how far a point is past the middle of a narrow piece, to the north or the east.
func (p *Piece) Along(at Point) int {
	if p.Narrow == EastWest {
		return at.X - p.At.X
	}
	return at.Y - p.At.Y
}

// Spots returns points in a piece that are about a length apart, its centre among them.
func (p *Piece) Spots(apart int) (spots []Point) {
	centre, half := p.Centre(), p.extent.high.Minus(p.Centre())
	apart = max(apart, half.X/4, half.Y/4)
	for y := -half.Y / apart; y <= half.Y/apart; y++ {
		for x := -half.X / apart; x <= half.X/apart; x++ {
			if at := centre.Plus(Point{x * apart, y * apart}); p.Holds(at) {
				spots = append(spots, at)
			}
		}
	}
	return spots
}

// Nearest returns the point of a piece that is nearest to another, but just inside it.
func (p *Piece) Nearest(to Point) Point {
	best, least := p.Centre(), endless
	for _, part := range p.parts {
		if at := part.grown(Point{-1, -1}).clamp(to); at.Distance(to) < least {
			best, least = at, at.Distance(to)
		}
	}
	return best
}

// Overlaps reports whether two pieces share any ground.
func (p *Piece) Overlaps(other *Piece) bool { return slices.ContainsFunc(other.parts, p.meets) }

func (p *Piece) meets(b box) bool {
	if !p.extent.overlaps(b) {
		return false
	}
	for i := range p.parts {
		if p.parts[i].overlaps(b) {
			return true
		}
	}
	return false
}

// Holds reports whether a point is in a piece or on its edge.
func (p *Piece) Holds(at Point) bool { return p.meets(around(at, Point{1, 1})) }

// mapColumns is about how many squares across the table a map of the fighting has.
const mapColumns = 36

// cell returns the side of such a square: a whole unit of length.
func (t *Table) cell() int {
	return (max(t.size.X, t.size.Y)/Scale + mapColumns - 1) / mapColumns * Scale
}

// Square returns the square of [Table.Map] that a point is in.
func (t *Table) Square(p Point) int {
	cell := t.cell()
	return min(p.Y, t.size.Y-1)/cell*((t.size.X+cell-1)/cell) + min(p.X, t.size.X-1)/cell
}

// Map describes the table for drawing, given its unit of length and the game's word for a turn.
func (t *Table) Map(unit, turn string) *rules.Map {
	size, cell := t.size.Units(), t.cell()
	m := &rules.Map{
		Width: size[0], Depth: size[1], Unit: unit, Turn: turn, Pieces: []rules.Feature{},
		Cell: float64(cell) / Scale, Columns: (t.size.X + cell - 1) / cell, Rows: (t.size.Y + cell - 1) / cell,
	}
	for _, p := range t.pieces {
		m.Pieces = append(m.Pieces, rules.Feature{Name: p.Name, Look: p.Look.Names()[p.Look], Outline: p.outline()})
	}
	return m
}
