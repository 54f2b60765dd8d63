package troll

import (
	"fmt"
	"slices"

	"example.com/holmgang/rules/field"
	"example.com/holmgang/rules/internal/game"
	"example.com/holmgang/rules/param"
)

func (m *skirmishModel) newBoard() *field.Board {
	board := m.table.NewBoard(len(m.roster), m.table.Base())
	for u, e := range m.roster {
		board.Blocks[u] = field.Block{Side: m.party[e.band], Figures: 1, Files: 1}
	}
	return board
}

// deploy gives each man his place: first each band's leader, and then the others as near to him as there is room.
func (m *skirmishModel) deploy(*param.Sheet, Commanders) error {
	board, paths := m.newBoard(), game.Names(m.roster, func(e entry) string { return "bands." + m.Bands[e.band].Name })
	for _, leaders := range []bool{true, false} {
		for u := range m.roster {
			e := &m.roster[u]
			if b := &m.Bands[e.band]; (u == m.bands[e.band].First()) == leaders {
				at := b.At.Minus(b.Facing.Step(e.Behind * field.Scale))
				if leaders {
					if err := board.Deploy(u, at, b.Facing, paths); err != nil {
						return err
					}
				} else if !m.lineUp(board, u, at, b.Facing) {
					return &field.Fault{Paths: []string{e.path, paths[u]}, Cause: "there is no room for all of them by " + at.Spelling()}
				}
				e.at = board.Blocks[u].At
			}
		}
	}
	for u := range m.roster {
		m.roster[u].contacts = board.Near(u, board.On()&^field.Only(u), 0)
	}
	for i, men := range m.bands {
		if m.waters.deepAt(m.roster[men.First()].at, &m.Water) {
			return &field.Fault{Paths: []string{paths[men.First()]}, Cause: "it starts in water that may be too deep to stand in"}
		}
		if foe := (board.On() &^ m.friends[i]).First(); !board.Leads(men.First(), board.Blocks[foe].At) {
			return &field.Fault{Paths: []string{"terrain", paths[men.First()]}, Cause: fmt.Sprintf("impassable terrain leaves %s no way to %s", paths[men.First()], paths[foe])}
		}
	}
	return nil
}

// lineUp puts a man at the first free place abreast of a point, in ranks that are no wider than a hall.
func (m *skirmishModel) lineUp(board *field.Board, u int, at field.Point, facing field.Facing) bool {
	const files, ranks = 13, 8
	for i, base := 0, m.table.Base(); i < files*ranks; i++ {
		file := i % files
		place := at.Plus(((facing + 1) % 4).Step((file + 1) / 2 * (file%2*2 - 1) * base)).Minus(facing.Step(i / files * base))
		if !m.waters.deepAt(place, &m.Water) && board.Place(u, place, facing) {
			return true
		}
	}
	return false
}

func (m *skirmishModel) brief(sheet *param.Sheet, players Commanders) error {
	b := Briefing{
		Board: m.newBoard(), Table: m.table, Ranks: m.ranks, Sheet: sheet,
		Walk: m.walk(), Trot: averageMove(m.Horses.Trot), Short: m.Missiles.Ranges.Short * field.Scale,
	}
	for u, e := range m.roster {
		b.Board.Place(u, e.at, m.Bands[e.band].Facing)
		groups := []string{m.Bands[e.band].Name, e.Man.Rank.Names()[e.Man.Rank], e.Name, e.name}
		b.Men = append(b.Men, Listed{e.tag, groups, e.path + ".orders"})
	}
	names := game.Names(m.Plans, func(p bandPlan) string { return p.Name })
	played := make([]int, len(m.Bands))
	for i, band := range m.Bands {
		var err error
		if played[i], err = sheet.Choose("bands."+band.Name+".plan", "plan", names); err != nil {
			return err
		}
	}
	for i, men := range m.bands {
		own := b
		own.Band, own.Plans = men, []string{"plans." + names[played[i]] + ".orders"}
		commander, err := players.Brief(&own)
		if err != nil {
			return err
		}
		m.commanders = append(m.commanders, commander)
	}
	for i, name := range names {
		if path := "plans." + name + ".orders"; !slices.Contains(played, i) && sheet.Touched(path) {
			if err := m.vet(b, path, players); err != nil {
				return err
			}
		}
	}
	slices.Sort(sheet.Warnings)
	sheet.Warnings = slices.Compact(sheet.Warnings) // bands that share a plan have the same
	return nil
}

// vet checks a plan that no band plays. It passes if any band could.
func (m *skirmishModel) vet(b Briefing, path string, players Commanders) (first error) {
	for i, men := range m.bands {
		b.Band, b.Plans = men, []string{path}
		_, err := players.Brief(&b)
		if err == nil {
			return nil
		} else if i == 0 {
			first = err
		}
	}
	return first
}
