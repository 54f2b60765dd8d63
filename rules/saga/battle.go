package saga

import (
	"example.com/holmgang/rules"
	"example.com/holmgang/rules/dice"
	"example.com/holmgang/rules/field"
)

// A band is a unit on the table.
type band struct {
	unit
	entry *entry
	dice  dice.Source
	kills int

	// These hold for one turn.
	activated, exerted bool
	freeUsed           int
}

// A battle is one game under the core rules.
type battle struct {
	*battleModel
	scenario   scenario
	trace      *rules.Trace
	board      *field.Board
	commanders [2]Commander
	bands      []band
	warbands   []warband
	rollCall   []strength // by unit: how it starts
	fallen     []int64
	metrics    []int32
	options    []Option
	supposed   Bout
	imagined   unit
	measured   measured
	course
}

// A course is what starts afresh in each game.
type course struct {
	turn               int
	luck               [warbandStreams]dice.Source // for the scenario's own rolls
	lying              uint64                      // a bit for each token
	untried            field.Set                   // those that are rolled for when they first survive a volley
	tireless, storming bool                        // of the activation in hand
	crossings
	shut, shutForGood uint64             // a bit for each piece
	weakened          [2]int             // armour, for this turn
	begun             bool               // a unit has acted in this turn, other than those that go first
	losses            [2]int             // figures
	slain             [2][mostTroops]int // for each side's score, by troop
	melees            int
	uses              [mostAbilities]int
}

// mostTroops is room for those that a user may list, and one that a scenario derives.
const mostTroops = 33

// A strength is how a unit comes to a battle.
type strength struct{ figures, fatigue, injured int }

func (m *battleModel) newBattle(s scenario) *battle {
	g := &battle{
		battleModel: m, scenario: s, board: m.newBoard(), commanders: [2]Commander{m.commanders[0](), m.commanders[1]()},
		bands: make([]band, len(m.roster)), warbands: make([]warband, len(m.companies)), options: make([]Option, 0, mostOptions),
		fallen: make([]int64, m.schema.Map.Columns*m.schema.Map.Rows), metrics: make([]int32, len(m.schema.Metrics)),
	}
	for _, e := range m.roster {
		g.rollCall = append(g.rollCall, strength{figures: e.Figures})
	}
	return g
}

func (g *battle) Counts() []int64 { return g.fallen }

func (g *battle) Play(d *dice.Source, trace *rules.Trace) rules.Outcome {
	g.start(d, trace)
	g.show(nobody)
	for g.turn < g.turns && !g.scenario.over() {
		g.turn++
		trace.Add(evTurn, rules.Nobody, g.turn)
		g.scenario.playTurn()
	}
	trace.Add(evTurn, rules.Nobody, 0)
	return g.outcome()
}

// mostOptions is the most that a side may take in a bout.
const mostOptions = 32

// The streams of dice: a scenario's own, then each warband's, then each unit's.
const warbandStreams, unitStreams = 8, 24

// start deploys the armies.
func (g *battle) start(d *dice.Source, trace *rules.Trace) {
	g.trace, g.board.Trace, g.course = trace, trace, course{}
	g.forget()
	g.board.Lift(g.board.On())
	g.board.Relay(g.table)
	for i := range g.luck {
		g.luck[i] = d.Stream(i)
	}
	for i := range g.warbands {
		c := &g.companies[i]
		g.warbands[i] = warband{company: c, index: i, dice: d.Stream(warbandStreams + c.stream), longRange: 1}
	}
	for u := range g.bands {
		e, s := &g.roster[u], g.rollCall[u]
		g.bands[u] = band{entry: e, dice: d.Stream(unitStreams + e.stream), unit: unit{
			id: u, side: e.side, kind: e.kind, troop: &g.Combat.Troops[e.troop], kit: e.Kit, warband: &g.warbands[e.company],
			figures: s.figures, fatigue: s.fatigue, injured: s.injured,
		}}
		trace.Add(evMusters, rules.SideOf(e.side), u, s.figures, s.fatigue, s.injured)
		if g.board.Blocks[u].Figures = s.figures; s.figures > 0 {
			g.board.Place(u, e.At, g.armies[e.side].Facing) // deploy has proved that there is room for all that it ever had
		}
	}
	for side, c := range g.commanders {
		c.Start(View{g, side})
	}
	g.scenario.begin()
}

// playSide plays a side's turn: each of its warbands' orders, and then all their activations.
func (g *battle) playSide(side int) {
	if !g.scenario.over() {
		g.ordersOf(g.sides[side], g.Command.Most)
		g.activations(side, g.sides[side])
		g.show(side)
	}
}

func (g *battle) present(side int) field.Set { return g.board.On() & g.sides[side] }

func (g *battle) say(kind uint8, b *band, x, y int) {
	g.trace.Add(kind, rules.SideOf(b.side), b.id, x, y)
}

// tire gives a unit fatigue, for a reason.
func (g *battle) tire(b *band, fatigue int, why reason) {
	if fatigue > 0 {
		b.fatigue += fatigue
		g.trace.Add(evTires, rules.SideOf(b.side), b.id, fatigue, int(why), b.fatigue, when(b.exhausted(), 1))
	}
}

// refresh takes fatigue from a unit.
func (g *battle) refresh(b *band, fatigue int) {
	if min(fatigue, b.fatigue) > 0 {
		b.fatigue = max(0, b.fatigue-fatigue)
		g.say(evRefreshed, b, b.fatigue, 0)
	}
}

// kill takes figures from a unit, and scores them so many times for the enemy.
func (g *battle) kill(b *band, figures, times int) {
	if figures == 0 {
		return
	}
	b.figures -= figures
	g.losses[b.side] += figures
	g.slain[1-b.side][b.entry.troop] += figures * times
	g.fallen[g.table.Square(g.board.Blocks[b.id].At)] += int64(figures)
	g.board.Blocks[b.id].Figures = b.figures
}

// clear takes the units of a set that have no figures off the table. If they died
// in melee, that tires their friends near by.
func (g *battle) clear(units field.Set, inMelee bool) {
	g.forget()
	for u := range (units & g.board.On()).All() {
		b := &g.bands[u]
		if b.figures > 0 {
			continue
		}
		g.board.Lift(field.Only(u))
		g.say(evWipedOut, b, 0, 0)
		for v := range g.board.Near(u, g.present(b.side), g.Fatigue.GriefRange.ticks()).All() {
			g.tire(&g.bands[v], when(inMelee && g.bands[v].figures > 0, g.Fatigue.Grief), forAFriend)
		}
		if lord := b.warband.lord; u == b.warband.bard && g.board.On().Has(lord) {
			g.tire(&g.bands[lord], g.Bards.Grief, forHisBard)
		}
	}
}

// slaughter returns a side's slaughter points. Fractions round up for each troop.
func (g *battle) slaughter(side int) (points int) {
	for i := range g.Combat.Troops {
		if t, slain := &g.Combat.Troops[i], g.slain[side][i]; slain > 0 {
			points += per(t.Slaughter, slain, t.SlaughterPer)
		}
	}
	return points
}

// sung returns n for a warlord whose bard is near him, and otherwise 1.
func (g *battle) sung(b *band, n int) int {
	if w := b.warband; w.bard != field.None && w.lord == b.id && g.board.On().Has(w.bard) && g.board.Within(b.id, w.bard, g.Bards.Range.ticks()) {
		return n
	}
	return 1
}
