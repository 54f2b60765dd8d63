package field

import (
	"math"
	"slices"
)

// A router finds shortest routes for the centre of a block, round obstacles that
// are grown by half its size. It is A* over their corners, which looks only at
// the obstacles that turn out to be in the way.
type router struct {
	terrain *Table
	half    Point
	others  []other // the blocks to go round

	route  []Point // from the start to the end
	length int

	nodes   []node
	slots   []slot // by obstacle
	pending []int
	search  int // numbers the searches, and visit the nodes visited in them
	visit   int
}

// An other is a block as an obstacle. Its number as one follows those of the walls.
type other struct {
	box   box
	block int
}

type node struct {
	at         Point
	cost, hope int // from the start, and at best on to the end
	from       int
}

// A slot says which nodes are an obstacle's corners.
type slot struct {
	search, visit int
	nodes         [4]int // 0 for none, which is the start
}

const endless = math.MaxInt32

func newRouter(t *Table, blocks int) router {
	obstacles := len(t.walls) + blocks
	return router{
		terrain: t, others: make([]other, 0, blocks), route: make([]Point, 0, 4*obstacles+2),
		nodes: make([]node, 0, 4*obstacles+1), slots: make([]slot, obstacles), pending: make([]int, 0, obstacles),
	}
}

func (r *router) obstacle(i int) box {
	if walls := r.terrain.walls; i < len(walls) {
		return walls[i].grown(r.half)
	}
	return r.others[i-len(r.terrain.walls)].box
}

// firstHit returns the first obstacle on a leg, or None, and how far along that
// is if the leg has the given length.
func (r *router) firstHit(from, to Point, length int) (obstacle, at int) {
	line, t := newLeg(from, to), r.terrain
	obstacle, at = r.firstOther(&line, length)
	swept := line.bounds.grown(r.half)
	for i := range t.barriers {
		barrier := &t.barriers[i]
		if !barrier.extent.overlaps(&swept) || !line.crosses(new(barrier.extent.grown(r.half))) {
			continue
		}
		for w := barrier.from; w < barrier.to; w++ {
			if grown := t.walls[w].grown(r.half); line.crosses(&grown) {
				if enters := line.enters(&grown, length); enters < at || obstacle == None {
					obstacle, at = w, enters
				}
			}
		}
	}
	return obstacle, at
}

func (r *router) firstOther(line *leg, length int) (obstacle, at int) {
	obstacle, at = None, length
	for i := range r.others {
		if b := &r.others[i].box; line.crosses(b) {
			if enters := line.enters(b, length); enters < at || obstacle == None {
				obstacle, at = len(r.terrain.walls)+i, enters
			}
		}
	}
	return obstacle, at
}

// find looks for a route that is no longer than bound. If there is none, it
// leaves the last route as it was.
func (r *router) find(from, to Point, bound int) bool {
	r.search++
	r.nodes = append(r.nodes[:0], node{at: from, hope: from.Distance(to)})
	for {
		best, least := None, bound+1
		for i := range r.nodes {
			if hope := r.nodes[i].hope; hope < least {
				best, least = i, hope
			}
		}
		if best == None {
			return false
		}
		n := &r.nodes[best]
		hit, _ := r.firstHit(n.at, to, least-n.cost)
		if hit == None {
			r.trace(best, to)
			r.length = least
			return true
		}
		n.hope = math.MaxInt
		r.goRound(best, hit, to, bound)
	}
}

// goRound opens the corners by which a node sees past an obstacle, and past
// whatever hides those in turn.
func (r *router) goRound(from, first int, to Point, bound int) {
	r.visit++
	start, room := r.nodes[from], r.terrain.room(r.half)
	r.pending = r.pending[:0]
	for r.meet(first); len(r.pending) > 0; {
		i := r.pending[len(r.pending)-1]
		r.pending = r.pending[:len(r.pending)-1]
		b := r.obstacle(i)
		for _, corner := range b.silhouette(start.at) {
			at := b.corner(corner)
			if room.clamp(at) != at {
				continue
			}
			step := start.at.Distance(at)
			n, known := node{at, start.cost + step, start.cost + step + at.Distance(to), from}, &r.slots[i].nodes[corner]
			if n.hope > bound || (*known != 0 && r.nodes[*known].cost <= n.cost) {
				continue
			}
			switch hit, _ := r.firstHit(start.at, at, step); {
			case hit != None:
				r.meet(hit)
			case *known == 0:
				*known, r.nodes = len(r.nodes), append(r.nodes, n)
			default:
				r.nodes[*known] = n
			}
		}
	}
}

func (r *router) meet(obstacle int) {
	s := &r.slots[obstacle]
	if s.search != r.search {
		*s = slot{search: r.search}
	}
	if s.visit != r.visit {
		s.visit, r.pending = r.visit, append(r.pending, obstacle)
	}
}

// silhouette returns the two corners at the ends of a box as seen from outside it.
func (b *box) silhouette(p Point) [2]int {
	band := func(at, low, high int) int {
		switch {
		case at <= low:
			return 0
		case at >= high:
			return 2
		}
		return 1
	}
	return [3][3][2]int{
		{{1, 3}, {0, 1}, {0, 2}},
		{{0, 3}, {0, 2}, {1, 2}},
		{{0, 2}, {2, 3}, {1, 3}},
	}[band(p.Y, b.low.Y, b.high.Y)][band(p.X, b.low.X, b.high.X)]
}

func (r *router) trace(last int, to Point) {
	r.route = append(r.route[:0], to)
	for ; last != 0; last = r.nodes[last].from {
		r.route = append(r.route, r.nodes[last].at)
	}
	r.route = append(r.route, r.nodes[0].at)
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
	r.others = r.others[:0]
	if r.find(from, to, endless) {
		return true
	}
	whole := from.Distance(to)
	_, r.length = r.firstHit(from, to, whole)
	r.route = append(r.route[:0], from, from.along(to, r.length, whole))
	return false
}

// legAt returns a leg of the route, and its length.
func (r *router) legAt(i int) (leg, int) {
	if len(r.route) == 2 {
		return newLeg(r.route[0], r.route[1]), r.length
	}
	return newLeg(r.route[i], r.route[i+1]), r.route[i].Distance(r.route[i+1])
}

// point returns the point a length along the route, and the leg that it is on.
func (r *router) point(along int) (p Point, leg int) {
	for i := range len(r.route) - 1 {
		_, length := r.legAt(i)
		if along < length {
			return r.route[i].along(r.route[i+1], along, length), i
		}
		along -= length
	}
	return r.route[len(r.route)-1], len(r.route) - 2
}

// bump returns the first block within a length along the route, or None, and how far the way is clear.
func (r *router) bump(within int) (block, clear int) {
	for i := 0; i < len(r.route)-1 && clear < within; i++ {
		line, length := r.legAt(i)
		hit, at := r.firstOther(&line, length)
		if clear += at; hit != None && clear < within {
			return r.others[hit-len(r.terrain.walls)].block, clear
		}
	}
	return None, within
}
