package field

import (
	"slices"

	"example.com/holmgang/rules"
)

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

// crowdIn adds the other blocks in a region to the obstacles, but for those that stand on a point.
func (b *Board) crowdIn(u int, region box, aloof int, but Point) {
	k := &b.Blocks[u]
	b.walled, b.blocks = len(b.obstacles), b.blocks[:0]
	region = region.grown(b.half.Plus(Point{aloof, aloof}))
	for v := range (b.nearby(region) &^ Only(u)).All() {
		o := &b.Blocks[v]
		grown := b.held[v].grown(b.half)
		if grown.holds(k.At) {
			grown = o.edges.grown(b.half) // they stand side by side in a narrow place
		}
		if wary := grown.grown(Point{aloof, aloof}); o.Side != k.Side && !wary.holds(k.At) {
			grown = wary
		}
		if !grown.holds(but) {
			b.add(grown)
			b.blocks = append(b.blocks, v)
		}
	}
}

// nowhere is a point that no block stands on.
var nowhere = Point{-endless, -endless}

// between returns a box that holds every route between two points up to a length.
func between(from, to Point, length int) box {
	return spanning(from, to).grown(Point{(length-abs(to.X-from.X))/2 + 1, (length-abs(to.Y-from.Y))/2 + 1})
}

// bumpAhead returns the first block within a length along the route, or None, and how far the way is clear.
func (b *Board) bumpAhead(u, length int) (block, clear int) {
	b.forget()
	b.crowdIn(u, b.region(length), b.aloof, nowhere)
	return b.bump(length)
}

// March plans block u's move towards a point, to end short of it by a length. It
// goes round impassable terrain, round rough going if that is sooner, and round
// other blocks if that costs at most one more move, or two if it was held up last
// time too. Otherwise it goes up to the block in its way.
func (b *Board) March(u int, to Point, short int, pace Pace) Way {
	k := &b.Blocks[u]
	b.half = k.Half
	whole := b.overland(k.At, b.standing(to))
	allowance, slowedBy := b.allowance(pace)
	rough, skirts := b.skirt(slowedBy, pace)
	if skirts {
		allowance, _ = b.allowance(pace)
	}
	asked := max(0, b.length-short)
	length := min(asked, b.squeezed(allowance, column{k.Figures, k.Files, pace.Spacing}))
	blocker, clear := b.bumpAhead(u, length)
	if blocker != None {
		// Those further off will have moved by the time that it gets there.
		ahead, further, patience := min(b.length, clear+pace.Open), pace.Open, glance
		if k.heldBy > 0 && clear == 0 {
			further, patience = 2*pace.Open, 3*glance
		}
		beyond := b.length - ahead
		waypoint, _ := b.point(ahead)
		region := between(k.At, waypoint, ahead+further)
		if b.wallIn(region, k.At, waypoint); skirts && !rough.holds(waypoint) {
			b.add(rough)
		}
		b.crowdIn(u, region, b.aloof, waypoint)
		if slices.Contains(b.blocks, blocker) && b.find(k.At, waypoint, search{ahead + further, patience}) {
			asked = max(0, b.length+beyond-short)
			blocker, clear = b.bumpAhead(u, min(asked, b.reach(pace, k.Figures, k.Files)))
		}
	}
	way := b.settle(u, clear)
	way.Arrived, way.Blocker = whole && clear == asked, blocker
	k.heldBy = blocker + 1
	return way
}

// settle ends a move a length along the route. Rounding can put that point a
// tick inside a corner, and then the block stops a little sooner.
func (b *Board) settle(u, length int) Way {
	for back := 1; ; length, back = max(0, length-back), 2*back {
		to, leg := b.point(length)
		if length == 0 {
			to, leg = b.route[0].at, 0
		}
		if length == 0 || to == b.route[leg].at || (u == None && b.terrain.clear(to, b.half)) || (u != None && b.fits(u, to, b.half)) {
			return b.wayTo(to, length, leg)
		}
	}
}

// wayTo returns the way that follows the route to a point on one of its legs.
func (b *Board) wayTo(to Point, length, leg int) Way {
	way := Way{To: to, Length: length, Blocker: None, half: b.half}
	for way.bent = 0; way.bent < min(leg, len(way.bends)); way.bent++ {
		way.bends[way.bent] = b.route[way.bent+1].at
	}
	return way
}

// Go makes a move.
func (b *Board) Go(u int, way *Way) {
	if b.Trace != nil {
		for _, p := range append([]Point{b.Blocks[u].At}, way.bends[:way.bent]...) {
			b.Trace.Add(evTrail, rules.Nobody, u, p.X, p.Y)
		}
	}
	b.put(u, way.To, way.half)
}

// Along returns the point that block u reaches after a length of a way, and the bends before it.
func (b *Board) Along(u int, way *Way, length int) (at Point, bends int) {
	from := b.Blocks[u].At
	for i, bend := range way.bends[:way.bent] {
		if leg := from.Distance(bend); length > leg {
			from, length = bend, length-leg
			continue
		}
		return from.Towards(bend, length), i
	}
	if length < from.Distance(way.To) {
		return from.Towards(way.To, length), way.bent
	}
	return way.To, way.bent
}

// Straight returns how far a way of block u goes before it first bends.
func (b *Board) Straight(u int, way *Way) int {
	if way.bent == 0 {
		return way.Length
	}
	return b.Blocks[u].At.Distance(way.bends[0])
}

// Cut ends a way of block u after a length, or as little sooner as leaves it room.
func (b *Board) Cut(u int, way *Way, length int) {
	if length >= way.Length {
		return
	}
	for back := 1; length > 0; length, back = length-back, 2*back {
		if to, bends := b.Along(u, way, length); b.fits(u, to, way.half) {
			way.To, way.Length, way.Arrived, way.bent = to, length, false, bends
			return
		}
	}
	*way = Way{To: b.Blocks[u].At, Blocker: None, half: b.Blocks[u].Half}
}

// Enters returns the narrow piece that block u is not in and that a way takes it into or through, or None.
func (b *Board) Enters(u int, way *Way) int {
	from := b.Blocks[u].At
	for i := range way.bent + 1 {
		to := way.To
		if i < way.bent {
			to = way.bends[i]
		}
		var line leg
		line.run(from, to)
		for j := range Set(b.table.narrowSieve.near(line.bounds.grown(way.half))).All() {
			if n := &b.table.narrows[j]; n.piece != b.Narrow(u) && line.crosses(n.box.grown(way.half)) {
				return n.piece
			}
		}
		from = to
	}
	return None
}

// HeldBy returns the block that held up block u's last march and still touches it, or None.
func (b *Board) HeldBy(u int) int {
	if v := b.Blocks[u].heldBy - 1; v != None && b.on.Has(v) && b.Within(u, v, 2*b.aloof+b.table.base) {
		return v
	}
	return None
}

// Aside returns a place within a length to which block v can step out of the way
// of block u, which is making for a point. It reports false if there is none.
func (b *Board) Aside(v, u int, goal Point, length int) (best Point, found bool) {
	k, from := &b.Blocks[v], b.Blocks[u].At
	b.half = b.Blocks[u].Half
	b.overland(from, b.standing(goal))
	var path [4]Point
	for i := range path {
		path[i], _ = b.point((i + 1) * length / 2)
	}
	// A place is as good as it is far from that path, and a little worse for each step to it.
	most := -endless
	for _, step := range [...]Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}} {
		for _, far := range [...]int{length / 2, length} {
			at := k.At.Towards(k.At.Plus(Point{step.X * length, step.Y * length}), far)
			worth := at.Distance(from)
			for _, p := range path {
				worth = min(worth, at.Distance(p))
			}
			if worth -= far / 4; worth <= most || !b.fits(v, at, k.Half) {
				continue
			}
			b.half = k.Half
			region := between(k.At, at, 2*length)
			b.wallIn(region, k.At, at)
			if b.crowdIn(v, region, 0, nowhere); b.find(k.At, at, search{2 * length, glance / 2}) {
				best, most, found = at, worth, true
			}
		}
	}
	return best, found
}

// Stroll plans a move for a figure that is no block, and slips between those that are.
func (b *Board) Stroll(from, to Point, pace Pace) Way {
	b.half = Point{b.table.base / 2, b.table.base / 2}
	whole := b.overland(b.standing(from), b.standing(to))
	length := b.reach(pace, 1, 1)
	way := b.settle(None, length)
	way.Arrived = whole && length == b.length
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
		free, _ = b.firstRough(new(newLeg(k.At, to)), free, ^Set(0), false)
	}
	to = k.At.Plus(direction.Step(free))
	b.wallIn(spanning(k.At, to), k.At, to)
	b.crowdIn(u, spanning(k.At, to), 0, nowhere)
	hit, free := b.firstHit(k.At, to, free)
	way := Way{To: k.At.Plus(direction.Step(free)), Length: free, Arrived: free == length, Blocker: None, half: k.Half}
	if hit >= b.walled {
		way.Blocker = b.blocks[hit-b.walled]
	}
	return way
}
