package saga

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/holmgang/rules/field"
	"example.com/holmgang/rules/internal/game"
	"example.com/holmgang/rules/param"
)

// A battleModel is a battle, laid out and checked.
type battleModel struct {
	*battleRules
	names  [2]string // of the sides, as their parameters start
	titles [2]string // and in a replay
	armies [2]*army
	turns  int

	table      *field.Table   // with every way open that ever will be
	tables     []*field.Table // any others that it is played on
	stillShut  *field.Table   // the one that the game ends on, if that is not table
	tolls      []int          // by piece: the fatigue for entering it
	objective  int            // the piece that counts for victory, or None
	roster     []entry        // by their numbers on the board
	companies  []company
	sides      [2]field.Set
	guarding   field.Set // those that can die for a warlord
	commanders [2]func() Commander
}

// pieces returns a layout's terrain, having checked its size.
func (l *layout) pieces(sheet *param.Sheet) (pieces []field.Piece, err error) {
	if min(l.Size.X, l.Size.Y) < 12*field.Scale || max(l.Size.X, l.Size.Y) > 200*field.Scale {
		return nil, sheet.Blame("table.size", fmt.Errorf("%s is out of range (want 12..200 each way)", l.Size.Spelling()))
	}
	for _, t := range l.Terrain {
		pieces = append(pieces, field.Piece{Name: t.Name, Path: "terrain." + t.Name, Ground: t.Ground, Cover: int(t.Cover)})
	}
	return pieces, nil
}

// muster checks the armies, deploys them and briefs their commanders. The tables are laid already.
func (m *battleModel) muster(sheet *param.Sheet, players Players) error {
	if err := m.Combat.check(sheet); err != nil {
		return err
	}
	for side := range m.armies {
		if err := m.enlist(sheet, side); err != nil {
			return field.Blame(sheet, err)
		}
	}
	board, err := m.deploy()
	if err != nil {
		return field.Blame(sheet, err)
	}
	for side := range m.commanders {
		briefing, err := m.briefing(sheet, board, side)
		if err == nil {
			m.commanders[side], err = players.Brief(briefing)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (m *battleModel) newBoard() *field.Board {
	board := m.table.NewBoard(len(m.roster), m.Moves.Engage.ticks(), m.tables...)
	for u, e := range m.roster {
		board.Blocks[u] = field.Block{Side: e.side, Figures: e.Figures, Files: e.Files}
	}
	return board
}

// deploy proves that everyone has room on every table, and can get to the objective.
func (m *battleModel) deploy() (*field.Board, error) {
	board, paths := m.newBoard(), game.Names(m.roster, func(e entry) string { return e.path })
	for _, table := range append(slices.Clone(m.tables), m.table) {
		board.Lift(board.On())
		board.Relay(table)
		for _, extras := range []bool{false, true} {
			for u := range m.roster {
				if e := &m.roster[u]; e.Figures > 0 && e.extra == extras {
					if err := m.station(board, u, paths); err != nil {
						return nil, err
					}
				}
			}
		}
	}
	for u := range board.On().All() {
		if foe := board.Nearest(u, board.On()&m.sides[1-m.roster[u].side]); board.Gap(u, foe) < m.Moves.Engage.ticks() {
			return nil, &field.Fault{Paths: []string{paths[u], paths[foe]}, Cause: fmt.Sprintf("%s starts within %d inches of %s, which would be a charge", paths[u], m.Moves.Engage, paths[foe])}
		}
	}
	board.Relay(cmp.Or(m.stillShut, m.table))
	for u := range (board.On() & field.Set(when(m.objective != field.None, -1))).All() {
		if err := board.Reachable(u, paths[u], m.objective, m.table.Pieces()[m.objective].Centre()); err != nil {
			return nil, err
		}
	}
	board.Relay(m.table)
	return board, nil
}

// station deploys a unit. An extra one takes the nearest free place to its warlord, on his side of any water.
func (m *battleModel) station(board *field.Board, u int, paths []string) error {
	e := &m.roster[u]
	facing := m.armies[e.side].Facing
	if e.extra && e.At == (field.Point{}) {
		var found bool
		if e.At, found = board.RoomNear(u, m.companies[e.company].lord, facing); !found {
			return &field.Fault{Paths: paths[u : u+1], Cause: "there is no room near its warlord for " + e.Name}
		}
	}
	return board.Deploy(u, e.At, facing, paths)
}

func (m *battleModel) briefing(sheet *param.Sheet, board *field.Board, side int) (*Briefing, error) {
	names := game.Names(m.armies[side].Plans, func(p plan) string { return p.Name })
	plans, err := field.PlanPaths(sheet, m.names[side], names)
	b := &Briefing{
		Side: side, Turns: m.turns, Board: board, Table: m.table, Objective: m.objective, Tolls: m.tolls, Sheet: sheet, Plans: plans,
		Engage: m.Moves.Engage.ticks(), Wading: m.table.Base() * m.Moves.Uneven.ticks() / m.Moves.Ranks,
	}
	for _, e := range m.roster {
		t := &m.Combat.Troops[e.troop]
		listed := Listed{
			Name: e.Name, Troop: t.Name, Side: e.side, Warband: e.company, Orders: e.path + ".orders", Class: t.Class, Mounted: e.Kit.Mounted, First: t.Trait == frenzied, Free: t.Free > 0,
			Guards: m.guards(t), ExhaustedAt: t.ExhaustedAt, Slaughter: t.Slaughter * Whole / t.SlaughterPer, Move: m.move(t, e.Kit).ticks(),
		}
		if e.extra {
			listed.Orders = field.FollowPlan
		}
		b.Units = append(b.Units, listed)
	}
	for _, c := range m.companies {
		b.Warbands = append(b.Warbands, Warband{Name: c.Name, Lord: c.lord, Units: c.units, Abilities: c.abilities, Activations: c.prices})
	}
	for i, a := range m.Combat.Abilities {
		b.Abilities = append(b.Abilities, Ability{
			Moment: a.Moment, Effect: a.Effect, Amount: a.Amount, Extra: a.Extra, Uses: a.Uses, Price: a.price,
			ForRiders: a.Only == riders, RareAdds: a.Effect == moreDice && a.Extra > 0, Ways: a.ways(i),
		})
	}
	return b, err
}

func (b *board) prices() [Hireling]Price {
	return [...]Price{Warlord: b.Warlord.price(), Hearthguard: b.Hearthguard.price(), Warriors: b.Warriors.price(), Levy: b.Levy.price()}
}

// guards reports whether a troop's figures can die for a warlord.
func (*battleModel) guards(t *troop) bool {
	return (t.Class == Hearthguard || t.Class == Warriors) && t.Trait != bard
}
