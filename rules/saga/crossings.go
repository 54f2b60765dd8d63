package saga

import (
	"fmt"

	"example.com/holmgang/rules/field"
)

// crossings counts side a's figures over each ford or bridge.
type crossings struct {
	wading  [field.MaxBlocks]int8 // 1 + the piece that each unit last entered
	across  field.Set             // those that have been counted
	crossed [field.MaxPieces]int16
}

// cross notes a move, with the narrow piece that it entered or None. A unit
// counts when it first stands clear on the far bank.
func (g *battle) cross(b *band, entered int) {
	if entered != field.None {
		g.wading[b.id] = int8(1 + entered)
	}
	way := int(g.wading[b.id]) - 1
	if way < 0 || b.side != 0 || g.across.Has(b.id) || g.board.Narrow(b.id) != field.None {
		return
	}
	if piece := &g.table.Pieces()[way]; piece.Along(g.board.Blocks[b.id].At)*piece.Along(b.entry.At) < 0 {
		g.across |= field.Only(b.id)
		g.crossed[way] += int16(b.figures)
		g.say(evCrosses, b, way, 0)
	}
}

// crossing returns a ford or a bridge that leads north and south.
func crossing(name, path string, at field.Point, width, length inches, going field.Going) field.Piece {
	return field.Piece{Name: name, Path: path, Ground: field.Ground{Look: field.Road, At: at, Size: field.At(int(width), int(length)), Going: going, Narrow: field.NorthSouth}}
}

// checkCrossings refuses any piece from the first on that does not span the water.
func (m *battleModel) checkCrossings(first int) error {
	for i, p := range m.table.Pieces()[first:] {
		if !m.table.LeadsThrough(first + i) {
			return &field.Fault{Paths: []string{p.Path, m.prefix + "terrain"}, Cause: fmt.Sprintf("%s does not lead through the water from bank to bank: see its at and length", p.Path)}
		}
	}
	return nil
}
