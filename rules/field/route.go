package field

import (
	"math"
	"math/bits"
)

// A router finds shortest routes for the centre of a block, round obstacles that
// are grown by half its size.
type router struct {
	terrain *Table
	half    Point

	obstacles []box // terrain, and then blocks
	sieve     sieve // of the obstacles
	blocks    []int // the numbers of those blocks
	walled    int   // how many are terrain

	shunned []box
	atlas   *atlas

	route  []stop // from the start to the end
	length int

	nodes  []node
	open   []hope
	closed []uint8 // by obstacle: a bit for each corner that has been reached
}

// A stop is a point of a route, and how far along it that is.
type stop struct {
	at    Point
	along int
}

const endless = math.MaxInt32

func newRouter(t *Table, blocks int, others []*Table) router {
	most := len(t.walls) + blocks + 1 + mostShunned
	for _, other := range others {
		most = max(most, len(other.walls)+blocks+1+mostShunned)
	}
	return router{
		terrain: t, atlas: new(atlas), obstacles: make([]box, 0, most), sieve: make(sieve, 0, most), blocks: make([]int, 0, blocks), route: make([]stop, 0, 4*most+2),
		nodes: make([]node, 0, nodesEach*most), open: make([]hope, 0, nodesEach*most), closed: make([]uint8, most), shunned: make([]box, 0, mostShunned),
	}
}

func (r *router) forget() {
	r.obstacles, r.sieve, r.blocks, r.walled = r.obstacles[:0], r.sieve[:0], r.blocks[:0], 0
}

func (r *router) add(obstacle box) {
	r.obstacles, r.sieve = append(r.obstacles, obstacle), append(r.sieve, obstacle.word())
}

// wallIn starts the obstacles afresh, with the walls that could matter to a
// route between two points that keeps to a region.
func (r *router) wallIn(region box, from, to Point) {
	t := r.terrain
	r.forget()
	for i := range Set(t.barrierSieve.near(region.grown(r.half))).All() {
		barrier := &t.barriers[i]
		if whole := barrier.extent.grown(r.half); barrier.solid && !whole.holds(from) && !whole.holds(to) {
			r.add(whole)
			continue
		}
		for w := barrier.from; w < barrier.to; w++ {
			r.add(t.walls[w].grown(r.half))
		}
	}
	for _, b := range r.shunned {
		if !b.holds(from) && !b.holds(to) {
			r.add(b)
		}
	}
	r.walled = len(r.obstacles)
}

const mostShunned = 8

// Shun keeps a block's centre out of a rectangle, between two corners, when it charges or
// goes round other blocks. That holds until [Board.ShunNothing], for the first eight.
func (b *Board) Shun(low, high Point) {
	if len(b.shunned) < mostShunned {
		b.shunned = append(b.shunned, box{low, high})
	}
}

// ShunNothing undoes [Board.Shun].
func (b *Board) ShunNothing() { b.shunned = b.shunned[:0] }

func (r *router) shuns(p Point) bool {
	for i := range r.shunned {
		if r.shunned[i].holds(p) {
			return true
		}
	}
	return false
}

// crossed returns a bit for each of up to 64 obstacles, from the first on, that a line passes inside.
func (r *router) crossed(line *leg, first int) (hits uint64) {
	for near := r.sieve.part(first).near(line.bounds); near != 0; near &= near - 1 {
		b := r.obstacles[first+bits.TrailingZeros64(near)]
		hits |= near & -near & uint64((line.splitting(b)&line.bounds.overlapping(b))>>63)
	}
	return hits
}

// firstHit returns the first obstacle on the line between two points, or
// None, and how far along that is if the line has the given length.
func (r *router) firstHit(from, to Point, length int) (hit, at int) {
	var line leg
	line.run(from, to)
	hit, at = None, length
	for first := 0; first < len(r.obstacles); first += 64 {
		for hits := r.crossed(&line, first); hits != 0; hits &= hits - 1 {
			i := first + bits.TrailingZeros64(hits)
			if enters := line.enters(r.obstacles[i], length); enters < at || hit == None {
				hit, at = i, enters
			}
		}
	}
	return hit, at
}

// standing returns a place near p where the terrain lets the block stand, if there is one close by.
func (r *router) standing(p Point) Point {
	t := r.terrain
	p = t.room(r.half).clamp(p)
	wall, piece := t.wallAt(p, r.half)
	if wall == None {
		return p
	}
	best, least := p, endless
	for _, b := range [...]box{t.walls[wall].grown(r.half), t.pieces[piece].extent.grown(r.half)} {
		for _, exit := range [...]Point{{b.low.X, p.Y}, {b.high.X, p.Y}, {p.X, b.low.Y}, {p.X, b.high.Y}} {
			if away := p.Distance(exit); away < least && t.clear(exit, r.half) {
				best, least = exit, away
			}
		}
	}
	return best
}

// straight makes the route a straight line, if that passes clear of every barrier.
func (r *router) straight(from, to Point) bool {
	var line leg
	line.run(from, to)
	for i := range Set(r.terrain.barrierSieve.near(line.bounds.grown(r.half))).All() {
		if line.crosses(r.terrain.barriers[i].extent.grown(r.half)) {
			return false
		}
	}
	r.length = from.Distance(to)
	r.route = append(r.route[:0], stop{at: from}, stop{to, r.length})
	return true
}

// explore is overland, with no straight line and no atlas to go by.
func (r *router) explore(from, to Point) bool {
	r.wallIn(box{high: r.terrain.size}, from, to)
	if r.find(from, to, search{endless, endless}) {
		return true
	}
	whole := from.Distance(to)
	_, r.length = r.firstHit(from, to, whole)
	r.route = append(r.route[:0], stop{at: from}, stop{from.along(to, r.length, whole), r.length})
	return false
}

// legAt lays a line along a leg of the route, and returns its length.
func (r *router) legAt(i int, line *leg) int {
	line.run(r.route[i].at, r.route[i+1].at)
	return r.route[i+1].along - r.route[i].along
}

// point returns the point a length along the route, and the leg that it is on.
func (r *router) point(along int) (p Point, leg int) {
	for i, end := range r.route[1:] {
		if start := r.route[i]; along < end.along {
			return start.at.along(end.at, along-start.along, end.along-start.along), i
		}
	}
	return r.route[len(r.route)-1].at, len(r.route) - 2
}

// region returns a box round the first part of the route.
func (r *router) region(length int) box {
	end, leg := r.point(length)
	region := spanning(r.route[0].at, end)
	for _, s := range r.route[1 : leg+1] {
		region = region.joined(box{s.at, s.at})
	}
	return region.grown(Point{1, 1})
}

// bump returns the first block within a length along the route, or None, and how far the way is clear.
func (r *router) bump(within int) (block, clear int) {
	for i := 0; i < len(r.route)-1 && r.route[i].along < within; i++ {
		start, end := &r.route[i], &r.route[i+1]
		if hit, at := r.firstHit(start.at, end.at, end.along-start.along); hit != None && start.along+at < within {
			return r.blocks[hit], start.along + at
		}
	}
	return None, within
}
