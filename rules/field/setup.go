package field

import (
	"errors"
	"fmt"
	"slices"

	"example.com/holmgang/rules/param"
)

// FollowPlan is what a unit has for orders if it has none of its own.
const FollowPlan = "plan"

// A Fault is an impossible set-up. Paths are those of the pieces or units to blame.
type Fault struct {
	Paths []string
	Cause string
}

func (f *Fault) Error() string { return f.Cause }

// Blame gives a [Fault] the file and line of the piece that the user changed. It leaves any other error as it is.
func Blame(sheet *param.Sheet, err error) error {
	if fault, ok := errors.AsType[*Fault](err); ok {
		return sheet.Blame(fault.Paths[max(0, slices.IndexFunc(fault.Paths, sheet.Touched))], fault)
	}
	return err
}

func faultOf(path, cause string) error { return &Fault{[]string{path}, cause} }

// Deploy is Place for the start of a game. Given the path of each block's
// parameters, it returns a [Fault] if there is no room.
func (b *Board) Deploy(u int, at Point, facing Facing, paths []string) error {
	if b.Place(u, at, facing) {
		return nil
	}
	half := b.dressed(&b.Blocks[u], facing)
	footprint := around(at, half)
	other, path := b.blockAt(u, at, half), ""
	_, piece := b.table.wallAt(at, half)
	switch {
	case piece != None:
		path = b.table.pieces[piece].Path
		footprint = footprint.within(b.table.pieces[piece].extent)
	case other != None:
		path = paths[other]
		footprint = footprint.within(b.Blocks[other].edges)
	default:
		return faultOf(paths[u], "it is off the table: "+b.table.spans(footprint))
	}
	return &Fault{[]string{paths[u], path}, fmt.Sprintf("%s overlaps %s, from %s to %s", paths[u], path, footprint.low.Spelling(), footprint.high.Spelling())}
}

// Reachable returns a [Fault] if the terrain keeps block u, whose parameters are at
// a path, from a point in a piece.
func (b *Board) Reachable(u int, path string, piece int, at Point) error {
	if b.table.Blocking(at) == None && b.Leads(u, at) {
		return nil
	}
	objective := b.table.pieces[piece].Path
	fault := &Fault{[]string{objective, path}, fmt.Sprintf("%s cannot reach %s: impassable terrain or the table's edge leaves no way wide enough for it", path, objective)}
	for _, p := range b.table.pieces {
		if p.Going == Impassable || p.Narrow != NotNarrow {
			fault.Paths = append(fault.Paths, p.Path)
		}
	}
	return fault
}

// RoomNear returns a place near block v where block u has room, out of rough going and narrow
// places, with no impassable terrain between. It keeps out of its friends' way if it can.
func (b *Board) RoomNear(u, v int, facing Facing) (best Point, found bool) {
	t, centre, least := b.table, b.Blocks[v].At, endless
	half, ahead := b.dressed(&b.Blocks[u], facing), facing.Step(1)
	const rings = 24
	for y := -rings; y <= rings; y++ {
		for x := -rings; x <= rings; x++ {
			at := centre.Plus(Point{x * t.base, y * t.base})
			// Going forward counts many times over, so that the front is taken last.
			away, footprint := at.Distance(centre)+max(0, ahead.X*x+ahead.Y*y)*8*t.base, around(at, half)
			if away >= least || !b.fits(u, at, half) || slices.ContainsFunc(t.pieces, func(p Piece) bool { return (p.Going == Rough || p.Narrow != NotNarrow) && p.meets(footprint) }) {
				continue
			}
			away += b.hindered(u, footprint, facing) * rings * t.base
			if b.half = (Point{}); away < least && b.straight(centre, at) {
				best, least, found = at, away, true
			}
		}
	}
	return best, found
}

// hindered counts the friends of block u that a footprint would stand in front of, or hem in.
func (b *Board) hindered(u int, footprint box, facing Facing) (friends int) {
	lane := footprint.joined(box{footprint.low.Minus(facing.Step(MaxSize)), footprint.high.Minus(facing.Step(MaxSize))})
	elbows := footprint.grown(Point{b.table.base / 2, b.table.base / 2})
	for v := range b.on.All() {
		if k := b.Blocks[v].edges; b.Blocks[v].Side == b.Blocks[u].Side && (lane.overlaps(k) || elbows.overlaps(k)) {
			friends++
		}
	}
	return friends
}

// LeadsThrough reports whether a narrow piece cuts through impassable terrain, and is open at both ends.
func (t *Table) LeadsThrough(piece int) bool {
	p := &t.pieces[piece]
	way := Point{Y: p.Size.Y/2 + 1}
	if p.Narrow == EastWest {
		way = Point{X: p.Size.X/2 + 1}
	}
	return t.Blocking(p.At.Plus(way)) == None && t.Blocking(p.At.Minus(way)) == None &&
		slices.ContainsFunc(t.pieces, func(other Piece) bool { return other.Going == Impassable && other.Overlaps(p) })
}

// PlanPaths returns the paths of the orders of a side's plans, given their names, with the one in force first.
func PlanPaths(sheet *param.Sheet, side string, names []string) (paths []string, err error) {
	chosen, err := sheet.Choose(side+".plan", "plan", names)
	for _, name := range slices.Concat(names[chosen:], names[:chosen]) {
		paths = append(paths, side+".plans."+name+".orders")
	}
	return paths, err
}
