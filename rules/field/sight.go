package field

// Sight follows the line from the centre of block u to that of block v. It is
// blocked by any of the given blocks, and by terrain that blocks sight and holds
// neither end. The cover is the best of the terrain that it crosses and that the
// shooter is not in, or that the target's centre is in.
func (b *Board) Sight(u, v int, blocks Set) (seen bool, cover int) {
	from, to := b.Blocks[u].At, b.Blocks[v].At
	line := newLeg(from, to)
	if b.screened(&line, blocks&^Only(u)&^Only(v)) {
		return false, 0
	}
	for _, p := range b.table.screens {
		if !p.crossedBy(&line) {
			continue
		}
		shelters := p.Holds(to)
		if p.BlocksSight && !shelters && !p.Holds(from) {
			return false, 0
		}
		if shelters || !p.meets(b.Blocks[u].edges.grown(Point{1, 1})) {
			cover = max(cover, p.Cover)
		}
	}
	return true, cover
}

// InLine reports whether no other block is on the line between the centres of two.
func (b *Board) InLine(u, v int) bool {
	return !b.screened(new(newLeg(b.Blocks[u].At, b.Blocks[v].At)), ^Only(u)&^Only(v))
}

func (b *Board) screened(line *leg, by Set) bool {
	for w := range (by & b.nearby(line.bounds)).All() {
		if line.crosses(b.Blocks[w].edges) {
			return true
		}
	}
	return false
}

func (p *Piece) crossedBy(line *leg) bool {
	if !line.crosses(p.extent) {
		return false
	}
	for i := range p.parts {
		// A line along the seam of two parts is inside neither.
		if line.crosses(p.parts[i].grown(Point{0, 1})) {
			return true
		}
	}
	return false
}

// Cover returns the best cover that the centre of a block is in.
func (b *Board) Cover(u int) (cover int) {
	for _, p := range b.table.screens {
		if p.Cover > cover && p.Holds(b.Blocks[u].At) {
			cover = p.Cover
		}
	}
	return cover
}
