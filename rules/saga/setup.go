package saga

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"example.com/holmgang/rules/field"
	"example.com/holmgang/rules/internal/game"
	"example.com/holmgang/rules/param"
)

// A battleModel is a battle, laid out and checked.
type battleModel struct {
	battleRules
	prefix string // of its own parameters
	armies [2]lineUp
	turns  int

	table     *field.Table         // with every way open that ever will be
	tables    []*field.Table       // any others that it is played on
	stillShut *field.Table         // the one that the game ends on, if that is not table
	tolls     [field.MaxPieces]int // the fatigue for entering each piece
	objective int                  // the piece that counts for victory, or None
	regicide  bool                 // side a wins only by killing, and cannot lose on points
	heights   heights
	tokens    []field.Point // of armour

	roster     []entry // by their numbers on the board
	companies  []company
	sides      [2]field.Set
	lords      field.Set
	vital      field.Set // those whose death can decide the game
	guarding   field.Set // those that can die for a warlord
	commanders [2]func() Commander
	tallies
}

func newModel(core battleRules, prefix string, turns int, a, b lineUp) battleModel {
	return battleModel{battleRules: core, prefix: prefix, turns: turns, armies: [2]lineUp{a, b}, objective: field.None}
}

// muster checks the armies.
func (m *battleModel) muster(sheet *param.Sheet) error {
	err := m.Combat.check(sheet)
	for side := 0; side < len(m.armies) && err == nil; side++ {
		err = m.enlist(sheet, side)
	}
	return err
}

// derive adds a troop that a scenario makes of another, and returns its number.
func (m *battleModel) derive(t troop) int {
	m.Combat.Troops = append(slices.Clip(m.Combat.Troops), t)
	return len(m.Combat.Troops) - 1
}

// lordOf returns the warlord of the warband that has a name, or None.
func (m *battleModel) lordOf(warband string) int {
	if i := slices.IndexFunc(m.companies, func(c company) bool { return c.Name == warband }); i >= 0 {
		return m.companies[i].lord
	}
	return field.None
}

// claimant returns a warlord whom the victory conditions name, and whose death can decide the game.
func (m *battleModel) claimant(sheet *param.Sheet, side int, warband string) (int, error) {
	lord := m.lordOf(warband)
	if lord == field.None || !m.sides[side].Has(lord) {
		return lord, sheet.Blame(m.armies[side].roster+".warbands."+warband, errors.New("the victory conditions name its warlord, so this side must keep it, and the other have none of that name"))
	}
	m.vital |= field.Only(lord)
	return lord, nil
}

// takeField deploys the armies and briefs their commanders. The tables are laid already.
func (m *battleModel) takeField(sheet *param.Sheet, players Players) error {
	for u := range m.roster {
		e := &m.roster[u]
		m.guarding |= field.Set(when(m.guards(&m.Combat.Troops[e.troop]), 1)) << u
		if e.kind = u; !m.lords.Has(u) {
			e.kind = slices.IndexFunc(m.roster, func(o entry) bool {
				return o.troop == e.troop && o.Kit == e.Kit && m.companies[o.company].board == m.companies[e.company].board
			})
		}
	}
	board, err := m.deploy(sheet)
	for side := 0; side < len(m.commanders) && err == nil; side++ {
		var briefing *Briefing
		if briefing, err = m.briefing(sheet, board, side); err == nil {
			m.commanders[side], err = players.Brief(briefing)
		}
	}
	return err
}

func (m *battleModel) newBoard() *field.Board {
	board := m.table.NewBoard(len(m.roster), m.Moves.Engage.ticks(), m.tables...)
	for u, e := range m.roster {
		board.Blocks[u] = field.Block{Side: e.side, Figures: e.Figures, Files: e.Files}
	}
	return board
}

// deploy proves that everyone has room on every table, and can get to the objective.
func (m *battleModel) deploy(sheet *param.Sheet) (*field.Board, error) {
	board, paths := m.newBoard(), game.Names(m.roster, func(e entry) string { return e.post })
	for _, table := range append(slices.Clone(m.tables), m.table) {
		board.Lift(board.On())
		board.Relay(table)
		if err := m.station(sheet, board, paths); err != nil {
			return nil, err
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

// station deploys the units. An extra one takes the nearest free place to its warlord, on his
// side of any water. So does one from an earlier battle whose place is taken, unless the user chose that.
func (m *battleModel) station(sheet *param.Sheet, board *field.Board, paths []string) error {
	var rest []int
	for _, loose := range []bool{false, true} {
		for u := range m.roster {
			e := &m.roster[u]
			switch facing := m.armies[e.side].Facing; {
			case e.Figures == 0 || loose != (e.extra || (e.post != e.path && !m.lords.Has(u) && !sheet.Touched(e.post+".at"))):
			case !loose:
				if err := board.Deploy(u, e.At, facing, paths); err != nil {
					return err
				}
			case !board.Place(u, e.At, facing):
				rest = append(rest, u)
			}
		}
	}
	for _, u := range rest {
		e, found := &m.roster[u], false
		facing := m.armies[e.side].Facing
		if e.At, found = board.RoomNear(u, m.companies[e.company].lord, facing); !found || !board.Place(u, e.At, facing) {
			return &field.Fault{Paths: paths[u : u+1], Cause: "there is no room near its warlord for " + e.Name}
		}
		if !e.extra {
			sheet.Warnings = append(sheet.Warnings, fmt.Sprintf("%s has no room at its place, and starts at %s", e.post, e.At.Spelling()))
		}
	}
	return nil
}

func (m *battleModel) briefing(sheet *param.Sheet, board *field.Board, side int) (*Briefing, error) {
	names := game.Names(m.armies[side].Plans, func(p plan) string { return p.Name })
	plans, err := field.PlanPaths(sheet, m.armies[side].path, names)
	b := &Briefing{
		Side: side, Turns: m.turns, Board: board, Table: m.table, Objective: m.objective, Regicide: m.regicide && side == 0, Tokens: m.tokens, Sheet: sheet, Plans: plans,
		Engage: m.Moves.Engage.ticks(), Wading: m.table.Base() * min(medium, m.Moves.Uneven).ticks() / m.Moves.Ranks,
	}
	for u, e := range m.roster {
		t := &m.Combat.Troops[e.troop]
		listed := Listed{
			Name: e.Name, Troop: t.Name, Side: e.side, Warband: e.company, Orders: e.post + ".orders", Class: t.Class, Mounted: e.Kit.Mounted, First: t.Trait == frenzied, Free: t.Free > 0,
			Scores: max(1, e.scores), Guards: m.guards(t), Vital: m.vital.Has(u), Throws: e.Kit.Missiles == javelins, ExhaustedAt: t.ExhaustedAt, Slaughter: t.Slaughter * Whole / t.SlaughterPer, Move: m.move(t, e.Kit).ticks(),
		}
		if e.extra || e.unlisted {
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
