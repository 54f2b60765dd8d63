package toltec

import (
	"fmt"
	"slices"
	"strings"

	"example.com/holmgang/rules/internal/game"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/field"
	"example.com/holmgang/rules/internal/words"
	"example.com/holmgang/rules/param"
)

// A raidModel is the raid, laid out and checked.
type raidModel struct {
	*raidRules
	schema     rules.Schema
	table      *field.Table
	temples    []Temple
	home       int
	roster     []entry // by their numbers on the board
	cast       []*character
	sides      [2]field.Set
	led        field.Set // the units that start with leaders
	commanders [2]func() Commander
}

// An entry is a unit, or leaders who wait by themselves.
type entry struct {
	muster
	path, tag string
	side      int
	stream    int // of its dice, which adding a unit to the other side does not change
	troop     *troop
	leaders   []int // of the cast
	court     bool  // it is leaders alone
}

// layOut checks the settings against each other, and makes the model.
func (r *raidRules) layOut(sheet *param.Sheet, players Players) (*raidModel, error) {
	m := &raidModel{raidRules: r}
	for _, step := range []func(*param.Sheet) error{m.layTable, m.hideTreasure, m.enlist} {
		if err := step(sheet); err != nil {
			return nil, field.Blame(sheet, err)
		}
	}
	board, err := m.deploy()
	if err != nil {
		return nil, field.Blame(sheet, err)
	}
	for side := range m.commanders {
		briefing, err := m.briefing(sheet, board, side)
		if err == nil {
			m.commanders[side], err = players.Brief(briefing)
		}
		if err != nil {
			return nil, err
		}
	}
	m.schema = raidSchema(m.table.Map("cm", "Move"))
	return m, nil
}

func (m *raidModel) layTable(sheet *param.Sheet) (err error) {
	const least, most = 60 * field.Scale, field.MaxSize
	if size := m.Table.Size; min(size.X, size.Y) < least || max(size.X, size.Y) > most {
		return sheet.Blame("table.size", fmt.Errorf("%s is out of range (want 60..2000 each way)", size.Spelling()))
	}
	var pieces []field.Piece
	for _, t := range m.Terrain {
		pieces = append(pieces, field.Piece{Name: t.Name, Path: "terrain." + t.Name, Ground: t.Ground, Cover: int(t.Cover)})
	}
	if m.home, err = sheet.Choose("treasure.home", "piece of terrain", game.Names(m.Terrain, func(t terrain) string { return t.Name })); err != nil {
		return err
	}
	for _, t := range m.Temples {
		path, width, stairs := "temples."+t.Name, t.Width*field.Scale, t.StairWidth*field.Scale
		if stairs >= width {
			return sheet.Blame(path, fmt.Errorf("its stairs are %d cm wide, and must be narrower than the temple's %d cm", t.StairWidth, t.Width))
		}
		if slices.ContainsFunc(m.Terrain, func(other terrain) bool { return param.Fold(other.Name) == param.Fold(t.Name) }) {
			return &field.Fault{Paths: []string{path, "terrain." + t.Name}, Cause: "a temple and a piece of terrain cannot share a name"}
		}
		// The stairs run on past the centre, to make a square summit.
		flight := field.Ground{Look: field.Road, At: t.At.Plus(t.Stairs.Step((width - stairs) / 4)), Going: field.Rough}
		if flight.Size, flight.Narrow = (field.Point{X: stairs, Y: (width + stairs) / 2}), field.NorthSouth; t.Stairs.Step(1).X != 0 {
			flight.Size, flight.Narrow = field.Point{X: flight.Size.Y, Y: stairs}, field.EastWest
		}
		m.temples = append(m.temples, Temple{len(pieces), t.At, t.At.Plus(t.Stairs.Step(width / 2))})
		pieces = append(pieces, field.Piece{Name: t.Name, Path: path, Cover: int(t.Cover), Ground: field.Ground{
			Look: field.Building, At: t.At, Size: field.Point{X: width, Y: width}, Going: field.Impassable, BlocksSight: true,
		}}, field.Piece{Path: path + ".stair_width", Ground: flight})
	}
	if m.table, err = field.NewTable(m.Table.Size, m.Table.Base*field.Scale, pieces); err != nil {
		return err
	}
	for _, t := range m.temples {
		for i := range t.Piece {
			if own, other := &pieces[t.Piece], &pieces[i]; (other.Going == field.Impassable || other.Narrow != field.NotNarrow) && own.Overlaps(other) {
				return &field.Fault{Paths: []string{own.Path, other.Path}, Cause: own.Path + " overlaps " + other.Path}
			}
		}
	}
	return nil
}

func (m *raidModel) hideTreasure(sheet *param.Sheet) error {
	var hoards [never + 1]int
	for _, t := range m.Temples {
		hoards[t.Treasure]++
	}
	switch n := m.Treasure.Count; {
	case n > hoards[always]+hoards[byChance]:
		return sheet.Blame("treasure.count", fmt.Errorf("%s cannot be hidden in the %s that may hold one",
			words.Count(n, "treasure"), words.Count(hoards[always]+hoards[byChance], "temple")))
	case n < hoards[always]:
		return sheet.Blame("treasure.count", fmt.Errorf("it is %d, but treasure is always in %s", n, words.Count(hoards[always], "temple")))
	}
	return nil
}

// enlist numbers the units, and puts each leader with his.
func (m *raidModel) enlist(sheet *param.Sheet) error {
	for side, a := range m.armies() {
		first := len(m.roster)
		add := func(e entry) {
			e.side, e.stream = side, side*field.MaxBlocks+len(m.roster)-first
			e.tag = fmt.Sprint(strings.ToUpper(sideNames[side][:1]), len(m.roster)-first+1)
			m.sides[side] |= field.Only(len(m.roster))
			m.roster = append(m.roster, e)
		}
		for _, u := range a.Units {
			path := sideNames[side] + ".units." + u.Name
			troop, err := sheet.Choose(path+".troop", "troop", m.Combat.troopNames())
			if err != nil {
				return err
			}
			add(entry{muster: u, path: path, troop: &m.Combat.Troops[troop]})
		}
		hosts := game.Names(a.Units, func(u muster) string { return u.Name })
		if side == Toltecs {
			hosts = append(hosts, game.Names(m.Temples, func(t temple) string { return t.Name })...)
		}
		courts := map[int]int{}
		for i := range a.Leaders {
			c := &a.Leaders[i]
			path := sideNames[side] + ".leaders." + c.Name
			host, err := sheet.Choose(path+".joins", words.Either(side == Toltecs, "unit or temple", "unit"), hosts)
			if err != nil {
				return err
			}
			u := first + host
			if temple := host - len(a.Units); temple >= 0 {
				if _, met := courts[temple]; !met {
					courts[temple] = len(m.roster)
					t := m.Temples[temple]
					add(entry{muster: muster{Name: c.Name, Files: len(a.Leaders), At: t.At, Facing: t.Stairs}, path: path, troop: m.roster[first].troop, court: true})
				}
				u = courts[temple]
			}
			m.roster[u].leaders = append(m.roster[u].leaders, len(m.cast))
			m.cast, m.led = append(m.cast, c), m.led|field.Only(u)
		}
	}
	return nil
}

func (m *raidModel) newBoard() *field.Board {
	board := m.table.NewBoard(len(m.roster), m.Table.Base*field.Scale)
	for u, e := range m.roster {
		board.Blocks[u] = field.Block{Side: e.side, Figures: max(e.Figures, len(e.leaders)), Files: e.Files}
	}
	return board
}

// deploy proves that everyone has room, and that the Vikings can get to all that they came for.
func (m *raidModel) deploy() (*field.Board, error) {
	board, paths := m.newBoard(), game.Names(m.roster, func(e entry) string { return e.path })
	for _, reserves := range []bool{true, false} {
		for u, e := range m.roster {
			if e.Reserve != reserves {
				continue
			}
			if err := board.Deploy(u, e.At, e.Facing, paths); err != nil {
				return nil, err
			}
			if e.Reserve {
				board.Lift(field.Only(u)) // it waits for room
			}
		}
	}
	for u := range m.sides[Vikings].All() {
		for _, t := range m.temples {
			if err := board.Reachable(u, paths[u], t.Piece, t.Summit); err != nil {
				return nil, err
			}
		}
		if err := board.Reachable(u, paths[u], m.home, m.table.Pieces()[m.home].Nearest(board.Blocks[u].At)); err != nil {
			return nil, err
		}
	}
	return board, nil
}

func (m *raidModel) briefing(sheet *param.Sheet, board *field.Board, side int) (*Briefing, error) {
	plans, err := field.PlanPaths(sheet, sideNames[side], game.Names(m.armies()[side].Plans, func(p plan) string { return p.Name }))
	b := &Briefing{
		Side: side, Board: board, Table: m.table, Temples: m.temples, Home: m.home,
		Treasures: m.Treasure.Count, Bearers: m.Treasure.Bearers, Sheet: sheet, Plans: plans,
	}
	for _, e := range m.roster {
		b.Units = append(b.Units, Listed{
			Name: e.Name, Troop: words.Either(e.court, "", e.troop.Name), Side: e.side, Orders: words.Either(e.court, "", e.path+".orders"),
			Move: e.troop.Move * field.Scale, Reach: when(e.troop.Bows && !e.court, m.Shooting.Bows.Reach*field.Scale),
		})
	}
	return b, err
}
