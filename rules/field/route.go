package field

import (
	"math"
	"math/bits"
	"slices"
)

// A router finds shortest routes for the centre of a block, round obstacles that
// are grown by half its size. It is A* over their corners, which looks only at
// the obstacles that turn out to be in the way.
type router struct {
	terrain *Table
	half    Point

	obstacles []box // terrain, and then blocks
	sieve     sieve // of the obstacles
	blocks    []int // the numbers of those blocks
	walled    int   // how many are terrain

	route  []stop // from the start to the end
	length int

	nodes   []node
	slots   []slot // by obstacle
	pending []int
	visit   int
}

// A stop is a point of a route, and how far along it that is.
type stop struct {
	at    Point
	along int
}

type node struct {
	at         Point
	cost, left int // from the start, and straight on to the end
	hope       int // the lowest is looked from first
	from       int
}

// A slot says which nodes are an obstacle's corners, and in which visit it was last met.
type slot struct {
	visit int32
	nodes [4]int32 // 0 for none, which is the start
}

const endless = math.MaxInt32

// glance is how many corners a player tries before he gives up a way through a crowd.
const glance = 8

func newRouter(t *Table, blocks int) router {
	most := len(t.walls) + blocks + 1
	return router{
		terrain: t, obstacles: make([]box, 0, most), sieve: make(sieve, 0, most), blocks: make([]int, 0, blocks), route: make([]stop, 0, 4*most+2),
		nodes: make([]node, 0, 4*most+1), slots: make([]slot, most), pending: make([]int, 0, most),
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
	for i := range t.barriers {
		barrier := &t.barriers[i]
		switch whole := barrier.extent.grown(r.half); {
		case !whole.overlaps(&region):
		case barrier.solid && !whole.holds(from) && !whole.holds(to):
			r.add(whole)
		default:
			for w := barrier.from; w < barrier.to; w++ {
				r.add(t.walls[w].grown(r.half))
			}
		}
	}
	r.walled = len(r.obstacles)
}

// firstHit returns the first obstacle on the line between two points, or
// None, and how far along that is if the line has the given length.
func (r *router) firstHit(from, to Point, length int) (hit, at int) {
	line, boxes := newLeg(from, to), r.obstacles
	hit, at = None, length
	for first := 0; first < len(boxes); first += 64 {
		for near := r.sieve[first:min(first+64, len(boxes))].near(line.bounds); near != 0; near &= near - 1 {
			if i := first + bits.TrailingZeros64(near); line.splits(&boxes[i]) && line.bounds.overlaps(&boxes[i]) {
				if enters := line.enters(&boxes[i], length); enters < at || hit == None {
					hit, at = i, enters
				}
			}
		}
	}
	return hit, at
}

// A search limits how hard a route is looked for.
type search struct {
	bound    int // the longest route that will do
	patience int // the most corners to look from
	haste    int // in quarters, how much more than its length the way still to go counts; 0 finds the shortest route
}

// find looks for a route. If it finds none, it leaves the last route as it was.
func (r *router) find(from, to Point, s search) bool {
	r.nodes = append(r.nodes[:0], node{at: from, left: from.Distance(to)})
	for r.visit = 1; r.visit <= s.patience; r.visit++ {
		best, least := None, math.MaxInt
		for i := range r.nodes {
			if hope := r.nodes[i].hope; hope < least {
				best, least = i, hope
			}
		}
		if best == None {
			break
		}
		n := &r.nodes[best]
		if n.cost+n.left > s.bound {
			break
		}
		hit, _ := r.firstHit(n.at, to, n.left)
		if hit == None {
			r.trace(best, stop{to, n.cost + n.left})
			return true
		}
		if n.hope = math.MaxInt; best == 0 {
			clear(r.slots[:len(r.obstacles)])
		}
		r.goRound(best, hit, to, s)
	}
	return false
}

// goRound opens the corners by which a node sees past an obstacle, and past
// whatever hides those in turn.
func (r *router) goRound(from, first int, to Point, s search) {
	start, spent, room := r.nodes[from].at, r.nodes[from].cost, r.terrain.room(r.half).grown(Point{1, 1})
	r.pending = r.pending[:0]
	for r.meet(first); len(r.pending) > 0; {
		i := r.pending[len(r.pending)-1]
		r.pending = r.pending[:len(r.pending)-1]
		for _, corner := range r.obstacles[i].silhouette(start) {
			at, known := r.obstacles[i].corner(int(corner)), &r.slots[i].nodes[corner&3]
			if !room.holds(at) || (*known != 0 && r.nodes[*known].cost <= spent) {
				continue
			}
			cost := spent + start.Distance(at)
			left := at.Distance(to)
			hope := cost + left + left*s.haste>>2
			if cost+left > s.bound || (*known != 0 && r.nodes[*known].cost <= cost) {
				continue
			}
			switch hit, _ := r.firstHit(start, at, cost-spent); {
			case hit != None:
				r.meet(hit)
			case *known == 0:
				*known, r.nodes = int32(len(r.nodes)), append(r.nodes, node{at, cost, left, hope, from})
			default:
				r.nodes[*known] = node{at, cost, left, hope, from}
			}
		}
	}
}

func (r *router) meet(obstacle int) {
	if s := &r.slots[obstacle]; s.visit != int32(r.visit) {
		s.visit, r.pending = int32(r.visit), append(r.pending, obstacle)
	}
}

// silhouettes holds the two corners at the ends of a box as seen from each of the
// nine regions round it, row by row from the south-west.
var silhouettes = [9][2]uint8{{1, 3}, {0, 1}, {0, 2}, {0, 3}, {0, 2}, {1, 2}, {0, 2}, {2, 3}, {1, 3}}

func (b *box) silhouette(p Point) *[2]uint8 {
	beyond := func(at, edge int) int { return int(uint(edge-at) >> 63) }
	return &silhouettes[beyond(p.X, b.low.X)+beyond(p.X+1, b.high.X)+3*(beyond(p.Y, b.low.Y)+beyond(p.Y+1, b.high.Y))]
}

func (r *router) trace(last int, end stop) {
	r.route, r.length = append(r.route[:0], end), end.along
	for ; last != 0; last = r.nodes[last].from {
		r.route = append(r.route, stop{r.nodes[last].at, r.nodes[last].cost})
	}
	r.route = append(r.route, stop{at: r.nodes[0].at})
	slices.Reverse(r.route)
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

// overland finds a route round the terrain alone. If there is none, it goes
// straight up to what is in the way, and reports false.
func (r *router) overland(from, to Point) bool {
	r.wallIn(box{high: r.terrain.size}, from, to)
	if r.find(from, to, search{endless, endless, 0}) {
		return true
	}
	whole := from.Distance(to)
	_, r.length = r.firstHit(from, to, whole)
	r.route = append(r.route[:0], stop{at: from}, stop{from.along(to, r.length, whole), r.length})
	return false
}

// legAt returns a leg of the route, and its length.
func (r *router) legAt(i int) (leg, int) {
	return newLeg(r.route[i].at, r.route[i+1].at), r.route[i+1].along - r.route[i].along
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
