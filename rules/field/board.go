package field

import (
	"math"
	"math/bits"

	"example.com/holmgang/rules"
)

// A Block is a unit's place on the table.
type Block struct {
	At     Point // its centre
	Half   Point // half its footprint, each way
	Facing Facing
	Side   int

	// Figures and Files give it its footprint the next time that it has room to dress its ranks.
	Figures, Files int

	edges  box // of its footprint
	narrow *narrow
	heldBy int // 1 + the block that held up its last march
}

// A Board is the blocks on a table, in one game.
type Board struct {
	Trace *rules.Trace // if set, it records trails and what the Show methods are told

	table  *Table
	Blocks []Block // a game sets a block's Side, Figures and Files, and leaves the rest to the board
	held   []box   // their footprints, widened to fill a narrow place
	places sieve   // of those
	on     Set
	aloof  int
	router
}

// NewBoard returns a board for so many blocks, none of them on it. One that is
// not charging keeps aloof from the enemy by the given length. The others are the
// tables that it may be relaid on.
func (t *Table) NewBoard(blocks, aloof int, others ...*Table) *Board {
	return &Board{table: t, Blocks: make([]Block, blocks), held: make([]box, blocks), places: make(sieve, blocks), aloof: aloof, router: newRouter(t, blocks, others)}
}

// Relay puts the blocks on other terrain, as when a tide falls. That must be a table
// that the board was made for, and must leave them all room.
func (b *Board) Relay(t *Table) { b.table, b.terrain = t, t }

// On returns the blocks that are on the table.
func (b *Board) On() Set { return b.on }

// Lift takes blocks off the table.
func (b *Board) Lift(blocks Set) { b.on &^= blocks }

// dressed returns half a block's footprint when it is in its ranks.
func (b *Board) dressed(k *Block, facing Facing) Point {
	files := max(1, min(k.Files, k.Figures))
	half := Point{files * b.table.base / 2, max(1, (k.Figures+files-1)/files) * b.table.base / 2}
	if facing.sideways() {
		return half.swapped()
	}
	return half
}

// room returns where the centre of a block may be for it to be on the table.
func (t *Table) room(half Point) box { return box{half, t.size.Minus(half)} }

// wallAt returns the wall that keeps a block from a place, and its piece, or None.
func (t *Table) wallAt(at, half Point) (wall, piece int) {
	b := around(at, half)
	for i := range Set(t.barrierSieve.near(b)).All() {
		if barrier := &t.barriers[i]; barrier.extent.overlaps(b) {
			for w := barrier.from; w < barrier.to; w++ {
				if grown := t.walls[w].grown(half); grown.holds(at) {
					return w, barrier.piece
				}
			}
		}
	}
	return None, None
}

func (t *Table) clear(at, half Point) bool {
	if at.X < half.X || at.Y < half.Y || at.X+half.X > t.size.X || at.Y+half.Y > t.size.Y {
		return false
	}
	wall, _ := t.wallAt(at, half)
	return wall == None
}

// nearby returns the blocks that hold any of a region, and some that all but do.
func (b *Board) nearby(region box) Set { return Set(b.places.near(region)) & b.on }

// blockAt returns another block that block u would overlap, or None.
func (b *Board) blockAt(u int, at, half Point) int {
	footprint := around(at, half)
	for v := range (b.nearby(footprint) &^ Only(u)).All() {
		if footprint.overlaps(b.Blocks[v].edges) {
			return v
		}
	}
	return None
}

func (b *Board) fits(u int, at, half Point) bool {
	return b.table.clear(at, half) && b.blockAt(u, at, half) == None
}

// put moves a block to a place where it fits.
func (b *Board) put(u int, at, half Point) {
	k := &b.Blocks[u]
	k.At, k.Half, k.edges, k.narrow = at, half, around(at, half), nil
	b.held[u] = k.edges
	for i := range Set(b.table.narrowSieve.near(b.held[u])).All() {
		if n := &b.table.narrows[i]; n.box.overlaps(b.held[u]) {
			k.narrow = n
			way, held := n.upright(n.box), n.upright(b.held[u])
			held.low.X, held.high.X = min(held.low.X, way.low.X), max(held.high.X, way.high.X)
			b.held[u] = n.upright(held)
			break
		}
	}
	b.places[u] = b.held[u].word()
}

// Place puts a block on the table in its ranks, and reports whether there was room.
func (b *Board) Place(u int, at Point, facing Facing) bool {
	half := b.dressed(&b.Blocks[u], facing)
	if !b.fits(u, at, half) {
		return false
	}
	b.put(u, at, half)
	b.Blocks[u].Facing, b.Blocks[u].heldBy, b.on = facing, 0, b.on|Only(u)
	return true
}

// Enter puts a block on the table at the nearest place abreast of a point where it has room and keeps aloof, if there is one.
func (b *Board) Enter(u int, near Point, facing Facing) bool {
	k := &b.Blocks[u]
	half, size := b.dressed(k, facing), b.table.size
	near = b.table.room(half).clamp(near)
	for step := 0; step/2*b.table.base <= max(size.X, size.Y); step++ {
		at := near.Plus(((facing + 1) % 4).Step((step + 1) / 2 * (step%2*2 - 1) * b.table.base))
		wary := around(at, half).grown(Point{b.aloof, b.aloof})
		crowded := false
		for v := range b.nearby(wary).All() {
			crowded = crowded || (b.Blocks[v].Side != k.Side && wary.overlaps(b.Blocks[v].edges))
		}
		if !crowded && b.Place(u, at, facing) {
			return true
		}
	}
	return false
}

// Turn faces a block a new way. It dresses its ranks if there is room, and
// otherwise its figures turn where they stand.
func (b *Board) Turn(u int, facing Facing) {
	k := &b.Blocks[u]
	k.Facing = facing
	if half := b.dressed(k, facing); half != k.Half && b.fits(u, k.At, half) && b.keepsAloof(u, half) {
		b.put(u, k.At, half)
	}
}

// keepsAloof reports whether a new footprint would bring a block too near no enemy that it is not too near already.
func (b *Board) keepsAloof(u int, half Point) bool {
	k, gap := &b.Blocks[u], Point{b.aloof, b.aloof}
	now, then := k.edges.grown(gap), around(k.At, half).grown(gap)
	for v := range b.nearby(then).All() {
		if o := b.Blocks[v].edges; b.Blocks[v].Side != k.Side && then.overlaps(o) && !now.overlaps(o) {
			return false
		}
	}
	return true
}

// CloseUp shrinks a block that has lost ranks towards its front, which stays where it is.
func (b *Board) CloseUp(u int) {
	k := &b.Blocks[u]
	half, spare := k.Half, 0
	if dressed := b.dressed(k, k.Facing); k.Facing.sideways() && dressed.Y <= half.Y {
		spare, half.X = half.X-dressed.X, dressed.X
	} else if !k.Facing.sideways() && dressed.X <= half.X {
		spare, half.Y = half.Y-dressed.Y, dressed.Y
	}
	if at := k.At.Plus(k.Facing.Step(spare)); spare > 0 && b.table.clear(at, half) {
		b.put(u, at, half)
	}
}

// Threat returns a point in the direction from which the enemies within a length
// most threaten block u, the nearer counting for more. It reports false if there are none.
func (b *Board) Threat(u int, enemies Set, length int) (Point, bool) {
	var weights [4]int
	at, worst := b.Blocks[u].At, North
	for v := range b.Near(u, enemies, length).All() {
		side := at.Bearing(b.Blocks[v].At)
		if weights[side] += 1 + length*length - b.Spacing(u, v); weights[side] > weights[worst] {
			worst = side
		}
	}
	return at.Plus(worst.Step(length)), weights[worst] > 0
}

// Face turns a block's figures where they stand, as in a melee.
func (b *Board) Face(u int, facing Facing) { b.Blocks[u].Facing = facing }

// AtEdge reports whether a block touches an edge of the table.
func (b *Board) AtEdge(u int, edge Facing) bool {
	return b.ByEdge(Only(u), edge, 0) != 0
}

// ByEdge returns the blocks of a set of which any part is within a length of an edge of the table.
func (b *Board) ByEdge(among Set, edge Facing, length int) (near Set) {
	for u := range among.All() {
		k := &b.Blocks[u]
		if beyond := k.At.Plus(edge.Step(length + 1)); b.table.room(k.Half).clamp(beyond) != beyond {
			near |= Only(u)
		}
	}
	return near
}

// Watch turns a block towards a point. In a narrow place it can only face along it.
func (b *Board) Watch(u int, point Point) {
	k := &b.Blocks[u]
	if k.narrow != nil && k.narrow.sideways {
		point.Y = k.At.Y
	} else if k.narrow != nil {
		point.X = k.At.X
	}
	if point != k.At {
		b.Turn(u, k.At.Bearing(point))
	}
}

// Gap returns the distance between the nearest edges of two blocks.
func (b *Board) Gap(u, v int) int { return b.Blocks[u].edges.gap(b.Blocks[v].edges) }

// Within reports whether the gap between two blocks is at most a length.
func (b *Board) Within(u, v, length int) bool { return b.Spacing(u, v) <= length*length }

// Spacing is the square of the gap, which is quicker to find and sorts alike.
func (b *Board) Spacing(u, v int) int { return b.Blocks[u].edges.spacing(b.Blocks[v].edges) }

// WithinAt is Within, if block u stood at a point.
func (b *Board) WithinAt(u int, at Point, v, length int) bool {
	return around(at, b.Blocks[u].Half).spacing(b.Blocks[v].edges) <= length*length
}

// Nearest returns the block of a set that is nearest to block u, or None.
func (b *Board) Nearest(u int, among Set) int {
	if among == 0 {
		return None
	}
	p, least := b.Blocks[u].edges, math.MaxInt
	for v := range among.All() {
		least = min(least, p.spacing(b.Blocks[v].edges)*MaxBlocks+v)
	}
	return least & (MaxBlocks - 1)
}

// Near returns the blocks of a set that are within a length of block u.
func (b *Board) Near(u int, among Set, length int) (near Set) {
	p, limit := b.Blocks[u].edges, length*length+1
	// Many are sifted first, unless the length is beyond a sieve's reach.
	if first := among.First(); among.Count() > 4 && length < MaxSize {
		among &= Set(b.places[first:bits.Len64(uint64(among))].near(p.grown(Point{length + 1, length + 1}))) << first
	}
	for ; among != 0; among &= among - 1 {
		near |= among & -among & Set((p.spacing(b.Blocks[among.First()].edges)-limit)>>63)
	}
	return near
}

// Any reports whether any block of a set is within a length of block u.
func (b *Board) Any(u int, among Set, length int) bool {
	for ; among != 0; among &= among - 1 {
		if b.Within(u, among.First(), length) {
			return true
		}
	}
	return false
}

// Inside returns the blocks of a set of which any part is in a piece of terrain.
func (b *Board) Inside(among Set, piece int) (inside Set) {
	for v := range (among & b.nearby(b.table.pieces[piece].extent)).All() {
		if b.In(v, piece) {
			inside |= Only(v)
		}
	}
	return inside
}

// Fits reports whether there is room for block u at a point, as it stands.
func (b *Board) Fits(u int, at Point) bool { return b.fits(u, at, b.Blocks[u].Half) }

// RoughAt reports whether any of a block would be in rough going, if it stood at a point.
func (b *Board) RoughAt(u int, at Point) bool {
	footprint := around(at, b.Blocks[u].Half)
	for i := range Set(b.table.roughSieve.near(footprint)).All() {
		if b.table.rough[i].meets(footprint) {
			return true
		}
	}
	return false
}

// Narrow returns the narrow piece that a block is in, or None.
func (b *Board) Narrow(u int) int {
	if n := b.Blocks[u].narrow; n != nil {
		return n.piece
	}
	return None
}

// Contact returns the side of block u that block v touches, if it does by more than a corner.
func (b *Board) Contact(u, v int) (side Facing, touching bool) {
	p, q := &b.Blocks[u], &b.Blocks[v]
	switch d := p.edges.apart(q.edges); {
	case d.X == 0 && d.Y < 0:
		return p.At.Bearing(Point{q.At.X, p.At.Y}), true
	case d.Y == 0 && d.X < 0:
		return p.At.Bearing(Point{p.At.X, q.At.Y}), true
	}
	return North, false
}

// In reports whether any of a block is in a piece of terrain.
func (b *Board) In(u, piece int) bool { return b.table.pieces[piece].meets(b.Blocks[u].edges) }

// Covers reports whether a point is under a block, or within a length of it.
func (b *Board) Covers(u int, p Point, length int) bool {
	return b.Blocks[u].edges.spacing(box{p, p}) <= length*length
}

// Room returns the files that fit in the narrow place that a block is in, or 0 if it is in none.
func (b *Board) Room(u int) int {
	if n := b.Blocks[u].narrow; n != nil {
		return n.files
	}
	return 0
}
