package field

import (
	"math/bits"
	"slices"
)

// A search limits how hard a route is looked for.
type search struct {
	bound    int // the longest route that will do
	patience int // the most lines to try
}

// glance is how many lines a player tries before he gives up a way through a crowd.
const glance = 12

// A node is an obstacle's corner, as reached in a straight line from another node.
type node struct {
	at               Point
	cost, left       int32 // from the start, and straight on to the end
	from             int32
	obstacle, corner int32
	child, sibling   int32  // the nodes that lead on from one form a list; 0 ends it
	opened           uint64 // those of the first 64 obstacles that it has been taken round, which spares a look through that list
}

// nodesEach is the room for nodes, by obstacle. A maze of stepped walls needs under half of it.
const nodesEach = 48

// A hope is the least length of a route by a node, above that node's number.
type hope int64

const hopeShift = 24

// find looks for the shortest route, and in a maze now and then finds a longer one.
// If it finds none, it leaves the last route as it was.
//
// It is A* over the obstacles' corners, with two economies. An obstacle's corners
// are opened only when it turns out to be in the way. And the line to a corner is
// tried only when that corner is the best hope.
func (r *router) find(from, to Point, s search) bool {
	r.nodes, r.open = append(r.nodes[:0], node{at: from, left: int32(from.Distance(to))}), r.open[:0]
	if int(r.nodes[0].left) > s.bound {
		return false
	}
	clear(r.closed[:len(r.obstacles)])
	for at := int32(0); at != None; at = r.advance(to, &s) {
		if n := &r.nodes[at]; r.try(at, to, to, &s) {
			r.trace(at, stop{to, int(n.cost + n.left)})
			return true
		}
	}
	return false
}

// advance returns the best open node that can really be reached, or None.
func (r *router) advance(to Point, s *search) int32 {
	for len(r.open) > 0 && s.patience > 0 {
		// One pass carries the best hope out, and leaves all the others one place sooner.
		best := r.open[0]
		for i, h := range r.open[1:] {
			less := (h - best) & ((h - best) >> 63)
			r.open[i], best = h-less, best+less
		}
		r.open = r.open[:len(r.open)-1]
		at := int32(best & (1<<hopeShift - 1))
		if n := &r.nodes[at]; r.closed[n.obstacle]>>n.corner&1 == 0 && r.try(n.from, n.at, to, s) {
			r.closed[n.obstacle] |= 1 << n.corner
			return at
		}
	}
	return None
}

// try reports whether the line from a node to a point is clear. It opens the way
// round every obstacle that it is not clear of.
func (r *router) try(from int32, point, to Point, s *search) bool {
	var line leg
	line.run(r.nodes[from].at, point)
	free := true
	s.patience--
	for first := 0; first < len(r.obstacles); first += 64 {
		hits := r.crossed(&line, first)
		if free = free && hits == 0; first == 0 {
			n := &r.nodes[from]
			hits, n.opened = hits&^n.opened, hits|n.opened
		}
		for ; hits != 0; hits &= hits - 1 {
			r.goRound(from, first+bits.TrailingZeros64(hits), to, s.bound)
		}
	}
	return free
}

// goRound opens the two corners by which a node sees past an obstacle.
func (r *router) goRound(from int32, obstacle int, to Point, bound int) {
	start := &r.nodes[from]
	for child := start.child; obstacle >= 64 && child != 0; child = r.nodes[child].sibling {
		if int(r.nodes[child].obstacle) == obstacle {
			return
		}
	}
	b, room := &r.obstacles[obstacle], r.terrain.room(r.half).grown(Point{1, 1})
	for _, corner := range b.silhouette(start.at) {
		at := b.corner(int(corner))
		if !room.holds(at) || r.closed[obstacle]>>corner&1 > 0 {
			continue
		}
		cost, left := int(start.cost)+start.at.Distance(at), at.Distance(to)
		if cost+left <= bound && len(r.nodes) < cap(r.nodes) {
			r.open = append(r.open, hope(cost+left)<<hopeShift|hope(len(r.nodes)))
			r.nodes = r.nodes[:len(r.nodes)+1]
			n := &r.nodes[len(r.nodes)-1]
			n.at, n.cost, n.left, n.from, n.obstacle, n.corner, n.child, n.sibling = at, int32(cost), int32(left), from, int32(obstacle), int32(corner), 0, start.child
			n.opened, start.child = 0, int32(len(r.nodes)-1)
		}
	}
}

// silhouettes holds the two corners at the ends of a box as seen from each of the
// nine regions round it, row by row from the south-west.
var silhouettes = [9][2]uint8{{1, 3}, {0, 1}, {0, 2}, {0, 3}, {0, 2}, {1, 2}, {0, 2}, {2, 3}, {1, 3}}

func (b box) silhouette(p Point) *[2]uint8 {
	beyond := func(at, edge int) int { return int(uint(edge-at) >> 63) }
	return &silhouettes[beyond(p.X, b.low.X)+beyond(p.X+1, b.high.X)+3*(beyond(p.Y, b.low.Y)+beyond(p.Y+1, b.high.Y))]
}

func (r *router) trace(last int32, end stop) {
	r.route, r.length = append(r.route[:0], end), end.along
	for ; last != 0; last = r.nodes[last].from {
		r.route = append(r.route, stop{r.nodes[last].at, int(r.nodes[last].cost)})
	}
	r.route = append(r.route, stop{at: r.nodes[0].at})
	slices.Reverse(r.route)
}
