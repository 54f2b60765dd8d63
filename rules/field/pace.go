package field

// A Pace is how far a block moves in the open, and how far if it touches rough going.
type Pace struct {
	Open, Rough int
	Slope       int // in place of Rough, for pieces that are slopes

	// Spacing is how far apart ranks go through a narrow place, or 0 for as close as they stand.
	Spacing int
}

// reach returns how far along the route a block of so many figures and files gets.
func (r *router) reach(pace Pace, figures, files int) int {
	allowance, _ := r.allowance(pace)
	return r.squeezed(allowance, column{figures, files, pace.Spacing})
}

// A column is a block on its way through narrow places.
type column struct{ figures, files, spacing int }

// squeezed returns how far an allowance takes the block, given the narrow places on the route.
func (r *router) squeezed(allowance int, c column) int {
	if r.terrain.narrowSieve.near(r.region(allowance).grown(r.half)) == 0 {
		return min(allowance, r.length)
	}
	done := 0
	for i := 0; i < len(r.route)-1 && allowance > 0; i++ {
		var line leg
		length := r.legAt(i, &line)
		for at := 0; at < length && allowance > 0; {
			// The way is open up to enters, and then costs slow/quick as much up to leaves.
			enters, leaves, slow, quick := r.squeeze(&line, length, at, c)
			free := min(allowance, enters-at)
			cost := (leaves - enters) * slow / quick
			if allowance -= free; cost > allowance {
				return done + at + free + allowance*quick/slow
			}
			if allowance -= cost; at+free < enters {
				return done + at + free
			}
			at = leaves
			if allowance == 0 {
				return done + at
			}
		}
		done += length
	}
	return done
}

// allowance returns how far a move along the route may go, and the rough going that slows it, if any.
func (r *router) allowance(pace Pace) (int, *Piece) {
	slopes := r.terrain.slopes
	open, slope := r.slowed(pace.Open, pace.Slope, slopes)
	if rough, piece := r.slowed(open, pace.Rough, ^slopes); piece != nil {
		return rough, piece
	}
	return open, slope
}

// furthest returns the longest that a move between two points can be, given the rough going at its ends.
func (r *router) furthest(from, to Point, pace Pace) int {
	most, start, end := pace.Open, around(from, r.half), around(to, r.half)
	for i := range Set(r.terrain.roughSieve.near(start.joined(end))).All() {
		slowed := pace.Rough
		if r.terrain.slopes.Has(i) {
			slowed = pace.Slope
		}
		if p := r.terrain.rough[i]; slowed < most && (p.meets(end) || p.meets(start)) {
			most = slowed
		}
	}
	return most
}

// slowed is allowance for some of the rough pieces, which cut a move to a length, or stop it at their edge.
func (r *router) slowed(open, rough int, among Set) (int, *Piece) {
	for i := 0; i < len(r.route)-1 && r.route[i].along < open && rough < open && among != 0; i++ {
		var line leg
		length := r.legAt(i, &line)
		if at, piece := r.firstRough(&line, length, among, true); piece != nil && r.route[i].along+at < open {
			return max(rough, r.route[i].along+at), piece
		}
	}
	return open, nil
}

// firstRough returns how far along a leg the block meets rough going, or else the
// leg's length and nil. A piece that it starts in counts only if it is told so.
func (r *router) firstRough(line *leg, length int, among Set, fromWithin bool) (at int, piece *Piece) {
	swept := line.bounds.grown(r.half)
	at = length
	for i := range (among & Set(r.terrain.roughSieve.near(swept))).All() {
		p := r.terrain.rough[i]
		if !line.crosses(p.extent.grown(r.half)) || (!fromWithin && p.meets(around(line.from, r.half))) {
			continue
		}
		for _, part := range p.parts {
			if grown := part.grown(r.half); line.crosses(grown) && line.enters(grown, length) < at {
				at, piece = line.enters(grown, length), p
			}
		}
	}
	return at, piece
}

// skirt changes an overland route to go round the rough going that would slow it,
// if that is sooner, and returns what it goes round.
func (r *router) skirt(piece *Piece, pace Pace) (round box, found bool) {
	if piece == nil || piece.Narrow != NotNarrow || r.length <= pace.Rough {
		return round, false
	}
	from, to := r.route[0].at, r.route[len(r.route)-1].at
	round = piece.extent.grown(r.half)
	if round.holds(from) || round.holds(to) {
		return round, false
	}
	bound := r.length + pace.Open - pace.Rough
	r.wallIn(between(from, to, bound), from, to)
	r.add(round)
	return round, r.find(from, to, search{bound, glance})
}

// squeeze returns the next stretch of a leg, from at on, in which the block is in
// a narrow place that slows it. Getting through costs as much as it would a
// column of that width, so a move takes no more figures through than fit.
func (r *router) squeeze(line *leg, length, at int, c column) (enters, leaves, slow, quick int) {
	enters, leaves, slow, quick = length, length, 1, 1
	for i := range r.terrain.narrows {
		n := &r.terrain.narrows[i]
		grown := n.box.grown(r.half)
		if (c.spacing == 0 && n.files >= min(c.files, c.figures)) || !line.crosses(grown) {
			continue
		}
		if from, to := max(at, line.enters(grown, length)), line.leaves(grown, length); from < enters && to > from {
			way, own := n.upright(n.box), n.upright(grown)
			quick = own.high.Y - own.low.Y
			depth := (c.figures + n.files - 1) / n.files * r.terrain.base
			if c.spacing > 0 {
				depth = c.figures * c.spacing / n.files
			}
			enters, leaves, slow = from, to, max(quick, way.high.Y-way.low.Y+depth)
		}
	}
	return enters, leaves, slow, quick
}
