package field

// An atlas keeps overland routes that have been found, as units make the same first moves in
// game after game. Each depends on its journey alone, so it changes nothing but the time that a game takes.
type atlas [1 << atlasBits]struct {
	journey
	found bool
	stops int
	route [8]stop
}

const atlasBits = 11

type journey struct {
	from, to, half Point
	terrain        *Table
}

func (j *journey) page() uint64 {
	const odd = 0x9e3779b97f4a7c15
	return (uint64(j.from.X+j.from.Y<<20+j.half.X<<40)*odd ^ uint64(j.to.X+j.to.Y<<20+j.half.Y<<40)) * odd >> (64 - atlasBits)
}

// overland finds a route round the terrain alone. If there is none, it goes
// straight up to what is in the way, and reports false.
func (r *router) overland(from, to Point) bool {
	if r.straight(from, to) {
		return true
	}
	if len(r.shunned) > 0 {
		return r.explore(from, to)
	}
	j := journey{from, to, r.half, r.terrain}
	page := &r.atlas[j.page()]
	if page.journey == j {
		r.route, r.length = append(r.route[:0], page.route[:page.stops]...), page.route[page.stops-1].along
		return page.found
	}
	found := r.explore(from, to)
	if len(r.route) <= len(page.route) {
		page.journey, page.found, page.stops = j, found, copy(page.route[:], r.route)
	}
	return found
}
