package field

// A Pace is how far a block moves in the open, and how far if it touches rough going.
type Pace struct{ Open, Rough int }

// reach returns how far along the route a block of so many figures and files gets.
func (r *router) reach(pace Pace, figures, files int) int {
	allowance := pace.Open
	if pace.Rough < pace.Open {
		allowance = max(pace.Rough, r.smooth(min(pace.Open, r.length), allowance))
	}
	done := 0
	for i := 0; i < len(r.route)-1 && allowance > 0; i++ {
		line, length := r.legAt(i)
		for at := 0; at < length && allowance > 0; {
			// The way is open up to enters, and then costs slow/quick as much up to leaves.
			enters, leaves, slow, quick := r.squeeze(&line, length, at, figures, files)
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

// smooth returns how far along the route the block first meets rough going, if
// that is within a length, and otherwise returns none.
func (r *router) smooth(within, none int) int {
	for i, done := 0, 0; i < len(r.route)-1 && done < within; i++ {
		line, length := r.legAt(i)
		if at := r.firstRough(&line, length, true); at < length && done+at < within {
			return done + at
		}
		done += length
	}
	return none
}

// firstRough returns how far along a leg the block meets rough going, or the
// leg's length. A piece that it starts in counts only if it is told so.
func (r *router) firstRough(line *leg, length int, fromWithin bool) int {
	at, swept := length, line.bounds.grown(r.half)
	for _, p := range r.terrain.rough {
		if !p.extent.overlaps(&swept) || (!fromWithin && p.meets(new(around(line.from, r.half)))) {
			continue
		}
		for _, part := range p.parts {
			if grown := part.grown(r.half); line.crosses(&grown) {
				at = min(at, line.enters(&grown, length))
			}
		}
	}
	return at
}

// squeeze returns the next stretch of a leg, from at on, in which the block is in
// a place narrower than itself. Getting through costs as much as it would a
// column of that width, so a move takes no more figures through than fit.
func (r *router) squeeze(line *leg, length, at, figures, files int) (enters, leaves, slow, quick int) {
	enters, leaves, slow, quick = length, length, 1, 1
	for i := range r.terrain.narrows {
		n := &r.terrain.narrows[i]
		grown := n.box.grown(r.half)
		if n.files >= min(files, figures) || !line.crosses(&grown) {
			continue
		}
		if from, to := max(at, line.enters(&grown, length)), line.leaves(&grown, length); from < enters && to > from {
			way, own := n.upright(n.box), n.upright(grown)
			quick = own.high.Y - own.low.Y
			enters, leaves, slow = from, to, max(quick, way.high.Y-way.low.Y+(figures+n.files-1)/n.files*r.terrain.base)
		}
	}
	return enters, leaves, slow, quick
}
