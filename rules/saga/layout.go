package saga

import (
	"fmt"

	"example.com/holmgang/rules/field"
	"example.com/holmgang/rules/internal/game"
	"example.com/holmgang/rules/param"
)

// A layout is a table and its terrain.
type layout struct {
	Size    field.Point `param:"table.size" range:"[west to east, south to north], each 12..200" basis:"source" doc:"the table, in inches"`
	Base    inches      `param:"table.base" range:"1..3" doc:"the side of one figure's base, in inches"`
	Terrain []terrain   `param:"terrain" entries:"1..48"`
}

type terrain struct {
	Name   string
	Ground field.Ground `param:""`
	Cover  cover        `param:"cover" doc:"the cover that {1} gives"`
}

func ground(name string, look field.Look, x, y, width, depth int) terrain {
	return terrain{Name: name, Ground: field.Ground{Look: look, At: field.At(x, y), Size: field.At(width, depth)}}
}

func water(name string, x, y, width, depth int) terrain {
	t := ground(name, field.Water, x, y, width, depth)
	t.Ground.Going = field.Impassable
	return t
}

func marsh(name string, x, y, width, depth int) terrain {
	t := ground(name, field.Marsh, x, y, width, depth)
	t.Ground.Shape, t.Ground.Going = field.Oval, field.Rough
	return t
}

func hill(name string, x, y, width, depth int) terrain {
	t := ground(name, field.Hill, x, y, width, depth)
	t.Ground.Shape, t.Ground.BlocksSight = field.Oval, true
	return t
}

func wood(name string, x, y, width, depth int) terrain {
	t := marsh(name, x, y, width, depth)
	t.Ground.Look, t.Ground.BlocksSight, t.Cover = field.Wood, true, lightCover
	return t
}

// pieces returns the terrain, whose parameters start with a prefix, having checked the table's size.
func (l *layout) pieces(sheet *param.Sheet, prefix string) (pieces []field.Piece, err error) {
	if min(l.Size.X, l.Size.Y) < 12*field.Scale || max(l.Size.X, l.Size.Y) > 200*field.Scale {
		return nil, sheet.Blame(prefix+"table.size", fmt.Errorf("%s is out of range (want 12..200 each way)", l.Size.Spelling()))
	}
	for _, t := range l.Terrain {
		pieces = append(pieces, field.Piece{Name: t.Name, Path: prefix + "terrain." + t.Name, Ground: t.Ground, Cover: int(t.Cover)})
	}
	return pieces, nil
}

// choose returns the piece that the parameter at a path names.
func (l *layout) choose(sheet *param.Sheet, path string) (int, error) {
	return sheet.Choose(path, "piece of terrain", game.Names(l.Terrain, func(t terrain) string { return t.Name }))
}

// checkPlace refuses a point, set at a path, that is off the table or in impassable terrain.
func checkPlace(table *field.Table, path string, at field.Point) error {
	if size := table.Size(); min(at.X, at.Y) < 0 || at.X > size.X || at.Y > size.Y {
		return &field.Fault{Paths: []string{path}, Cause: fmt.Sprintf("%s is off the table, which reaches from [0, 0] to %s", at.Spelling(), size.Spelling())}
	}
	if piece := table.Blocking(at); piece != field.None {
		other := table.Pieces()[piece].Path
		return &field.Fault{Paths: []string{path, other}, Cause: path + " is in " + other + ", which is impassable"}
	}
	return nil
}
