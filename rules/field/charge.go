package field

// Charge plans block u's move into contact with block v, and returns the side of
// v that it meets. That is the side that it starts opposite. Only if there is no
// room there does it go for another, the nearest first.
func (b *Board) Charge(u, v int, pace Pace) (way Way, side Facing, reaches bool) {
	if !b.Within(u, v, pace.Open) {
		return way, side, false
	}
	from, target := b.Blocks[u].At, b.Blocks[v].At
	facing, beside := target.Bearing(from), target.Bearing(Point{from.X, target.Y})
	if facing.sideways() {
		beside = target.Bearing(Point{target.X, from.Y})
	}
	if beside.sideways() == facing.sideways() {
		beside = (facing + 1) % 4 // it is dead ahead
	}
	for _, side := range [...]Facing{facing, beside, beside.Opposite(), facing.Opposite()} {
		if room, reaches := b.closeOn(u, v, side, pace, &way); room {
			return way, side, reaches
		}
	}
	return way, side, false
}

// closeOn tries the places on one side of block v: squarely against it, straight
// ahead of block u, and in the middle of a narrow place.
func (b *Board) closeOn(u, v int, side Facing, pace Pace, way *Way) (room, reaches bool) {
	k, target := &b.Blocks[u], &b.Blocks[v]
	b.half = b.dressed(k, side)
	if b.half != k.Half && !b.fits(u, k.At, b.half) {
		b.half = k.Half
	}
	// Touching by less than half a base is no contact.
	touch := target.Half.Plus(b.half)
	slots := around(target.At, touch)
	if inset := b.table.base / 2; side.sideways() {
		x := target.At.Plus(side.Step(touch.X)).X
		slots = box{Point{x, slots.low.Y + inset}, Point{x, slots.high.Y - inset}}
	} else {
		y := target.At.Plus(side.Step(touch.Y)).Y
		slots = box{Point{slots.low.X + inset, y}, Point{slots.high.X - inset, y}}
	}
	square := slots.clamp(b.table.room(b.half).clamp(target.At))
	narrows := Set(b.table.narrowSieve.near(slots.grown(b.half)))
	for i := range 2 + narrows.Count() {
		slot := square
		switch {
		case i == 1:
			// At least half of the smaller block must be in contact.
			slot = slots.clamp(around(target.At, Point{max(target.Half.X, b.half.X), max(target.Half.Y, b.half.Y)}).clamp(k.At))
		case i > 1:
			n := &b.table.narrows[narrows.First()]
			narrows &= narrows - 1
			if slot = slots.clamp(n.box.centre()); !n.box.overlaps(around(slot, b.half)) {
				continue
			}
		}
		if i > 0 && slot == square {
			continue
		}
		away := k.At.Distance(slot)
		if (room && away > pace.Open) || !b.fits(u, slot, b.half) || b.shuns(slot) {
			continue
		}
		if room = true; away > pace.Open {
			continue
		}
		bound := b.furthest(k.At, slot, pace)
		if away > bound {
			continue
		}
		region := between(k.At, slot, bound)
		b.wallIn(region, k.At, slot)
		b.crowdIn(u, region, 0, nowhere)
		if b.find(k.At, slot, search{bound, glance}) && b.reach(pace, k.Figures, k.Files) >= b.length {
			*way = b.wayTo(slot, b.length, len(b.route)-2)
			return true, true
		}
	}
	return room, false
}
