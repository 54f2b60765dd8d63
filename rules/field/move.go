package field

import "slices"

// A Way is a move that a block could make. It holds until another block moves.
type Way struct {
	To      Point
	Length  int
	Arrived bool // it got as far as was asked
	Blocker int  // the block that there was no way round, or None

	half  Point
	bends [4]Point // the first few
	bent  int
}

// Bends returns the corners that the way turns, for drawing.
func (w *Way) Bends() []Point { return w.bends[:w.bent] }

// gather makes obstacles of the other blocks that are within a length of block u.
func (b *Board) gather(u, within, aloof int) {
	k := &b.Blocks[u]
	near := around(k.At, b.half).grown(Point{within + aloof, within + aloof})
	b.others = b.others[:0]
	for v := range (b.on &^ Only(u)).All() {
		o := &b.Blocks[v]
		if !o.held.overlaps(&near) {
			continue
		}
		grown := o.held.grown(b.half)
		if grown.holds(k.At) {
			grown = o.box().grown(b.half) // they stand side by side in a narrow place
		}
		if wary := grown.grown(Point{aloof, aloof}); o.Side != k.Side && !wary.holds(k.At) {
			grown = wary
		}
		b.others = append(b.others, other{grown, v})
	}
}

// March plans block u's move towards a point, to end short of it by a length. It
// goes round terrain, and round other blocks if that costs at most one more
// move. Otherwise it goes up to the block in its way.
func (b *Board) March(u int, to Point, short int, pace Pace) Way {
	k := &b.Blocks[u]
	b.half = k.Half
	whole := b.overland(k.At, b.standing(to))
	asked := max(0, b.length-short)
	length := min(asked, b.reach(pace, k.Figures, k.Files))
	b.gather(u, length, b.aloof)
	blocker, clear := b.bump(length)
	if blocker != None {
		// Those further off will have moved by the time that it gets there.
		ahead := min(b.length, 2*pace.Open)
		beyond := b.length - ahead
		waypoint, _ := b.point(ahead)
		if b.detour(u, waypoint, ahead+pace.Open) {
			asked = max(0, b.length+beyond-short)
			length = min(asked, b.reach(pace, k.Figures, k.Files))
		}
		b.gather(u, length, b.aloof)
		blocker, clear = b.bump(length)
	}
	way := b.settle(u, clear)
	way.Arrived, way.Blocker = whole && clear == asked, blocker
	return way
}

// detour looks for a route round every block but those that stand on its end.
func (b *Board) detour(u int, to Point, bound int) bool {
	from := b.Blocks[u].At
	b.gather(u, min(bound, from.Distance(to)+b.half.X+b.half.Y+(bound-from.Distance(to))/2), b.aloof)
	b.others = slices.DeleteFunc(b.others, func(o other) bool { return o.box.holds(to) })
	return b.find(from, to, bound)
}

// settle ends a move a length along the route. Rounding can put that point a
// tick inside a corner, and then the block stops a little sooner.
func (b *Board) settle(u, length int) Way {
	for back := 1; ; length, back = max(0, length-back), 2*back {
		to, leg := b.point(length)
		if length == 0 {
			to, leg = b.route[0], 0
		}
		if length == 0 || to == b.route[leg] || (u == None && b.terrain.clear(to, b.half)) || (u != None && b.fits(u, to, b.half)) {
			way := Way{To: to, Length: length, half: b.half}
			way.bent = copy(way.bends[:], b.route[1:leg+1])
			return way
		}
	}
}

// Go makes a move.
func (b *Board) Go(u int, way *Way) { b.put(u, way.To, way.half) }

// Stroll plans a move for a figure that is no block, and slips between those that are.
func (b *Board) Stroll(from, to Point, pace Pace) Way {
	b.half = Point{b.table.base / 2, b.table.base / 2}
	whole := b.overland(b.standing(from), b.standing(to))
	length := b.reach(pace, 1, 1)
	way := b.settle(None, length)
	way.Arrived, way.Blocker = whole && length == b.length, None
	return way
}

// Leads reports whether the terrain lets block u get to a point, or as near as
// the table's edge and any wall beside it allow.
func (b *Board) Leads(u int, to Point) bool {
	b.half = b.Blocks[u].Half
	return b.overland(b.Blocks[u].At, b.standing(to))
}

// Slide plans a straight move of up to a length, which stops at anything that it
// meets. Rough going that the block is not yet in stops it too, if it is told so.
func (b *Board) Slide(u int, direction Facing, length int, roughStops bool) Way {
	k := &b.Blocks[u]
	b.half = k.Half
	to := b.table.room(k.Half).clamp(k.At.Plus(direction.Step(length)))
	free := k.At.Distance(to)
	if roughStops {
		free = b.firstRough(new(newLeg(k.At, to)), free, false)
	}
	b.gather(u, free, 0)
	hit, free := b.firstHit(k.At, k.At.Plus(direction.Step(free)), free)
	way := Way{To: k.At.Plus(direction.Step(free)), Length: free, Arrived: free == length, Blocker: None, half: k.Half}
	if hit >= len(b.table.walls) {
		way.Blocker = b.others[hit-len(b.table.walls)].block
	}
	return way
}
