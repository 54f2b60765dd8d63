package toltec

import (
	"example.com/holmgang/rules"
	"example.com/holmgang/rules/dice"
	"example.com/holmgang/rules/field"
)

// A band is a unit on the table.
type band struct {
	unit
	entry *entry
	own   dice.Source

	treasures int
	resting   bool // it spends its next move reorganising
	tired     int  // what exhaustion takes off its next move
	presses   bool
	fought    bool // a round of the melee that it is in
	moved     int  // in this turn
	pushed    int  // in this round
	pushedTo  field.Facing
	target    int // that it would rather shoot at
}

// A raid is one game of the whole scenario.
type raid struct {
	fight
	*raidModel
	board      *field.Board
	commanders [2]Commander
	bands      []band
	leaders    []leader
	melee      []*unit
	fallen     []int64
	dropped    []field.Point
	escorts    []escort
	charge     charge    // the last that was found possible for the unit that is moving
	beyond     field.Set // those that it was found unable to charge
	story
	metrics [raidMetrics]int32
}

// A story is what starts afresh in each game.
type story struct {
	move              int
	began, roused     int // the moves in which those happened, or 0
	attacked          bool
	waiting, fleeing  field.Set
	engaged           field.Set
	carrying          field.Set
	shooters          field.Set
	hidden, searched  uint // a bit for each temple
	found, delivered  int
	sacrifices        int
	captives, rescued int
	escorting         int // warriors
	dead, fled        [2]int
	rounds, melees    [2]int // won
	streams           [gameStreams]dice.Source
}

// The streams of dice that are no unit's own.
const (
	hidingStream = iota
	rousingStream
	reserveStreams // one for each side
	gameStreams    = reserveStreams + 2
)

func (m *raidModel) Schema() *rules.Schema { return &m.schema }

func (m *raidModel) NewGame() rules.Game {
	g := &raid{
		fight: newFight(&m.Combat, m.Leaders, len(m.roster), len(m.cast)), raidModel: m, board: m.newBoard(),
		commanders: [2]Commander{m.commanders[Vikings](), m.commanders[Toltecs]()},
		bands:      make([]band, len(m.roster)), leaders: make([]leader, len(m.cast)), melee: make([]*unit, 0, len(m.roster)),
		fallen: make([]int64, m.schema.Map.Columns*m.schema.Map.Rows), dropped: make([]field.Point, 0, len(m.temples)),
	}
	vikings := 0
	for u, e := range m.roster {
		g.bands[u].foes, g.bands[u].leaders = make([]*unit, 0, m.sides[1-e.side].Count()), make([]*leader, 0, len(e.leaders))
		vikings += when(e.side == Vikings, e.Figures+len(e.leaders))
	}
	g.escorts = make([]escort, 0, vikings)
	return g
}

func (g *raid) Counts() []int64 { return g.fallen }

func (g *raid) Play(d *dice.Source, trace *rules.Trace) rules.Outcome {
	g.trace, g.board.Trace = trace, trace
	g.start(d)
	g.show(nobody)
	for g.move = 1; g.move <= g.Moves; g.move++ {
		g.trace.Add(evTurn, rules.Nobody, g.move)
		g.turn(int(g.First))
		g.turn(1 - int(g.First))
	}
	g.trace.Add(evTurn, rules.Nobody, 0)
	for ; g.roused == 0; g.move++ {
		g.rouse()
	}
	return g.outcome()
}

func (g *raid) start(d *dice.Source) {
	g.story, g.dropped, g.escorts = story{}, g.dropped[:0], g.escorts[:0]
	for i := range g.streams {
		g.streams[i] = d.Stream(i)
	}
	g.hide()
	g.board.Lift(g.board.On())
	for u := range g.bands {
		b, e := &g.bands[u], &g.roster[u]
		*b = band{entry: e, own: d.Stream(gameStreams + e.stream), unit: unit{
			id: u, side: e.side, troop: e.troop, dice: &b.own, figures: e.Figures, files: e.Files, started: e.Figures + len(e.leaders),
			flag: e.Flag, foes: b.foes[:0], leaders: b.leaders[:0],
		}}
		for _, i := range e.leaders {
			c := g.cast[i]
			g.leaders[i] = leader{c, i, c.Wounds, c.Attacks}
			b.leaders = append(b.leaders, &g.leaders[i])
		}
		g.enrage(b)
		if g.count(b); e.Reserve {
			g.waiting |= field.Only(u)
		} else {
			g.board.Place(u, e.At, e.Facing) // deploy has proved that there is room
		}
	}
	for _, c := range g.commanders {
		c.Start()
	}
}

// turn plays one side's half of a move.
func (g *raid) turn(side int) {
	if side == Toltecs {
		g.rouse()
		g.leadCaptives()
	}
	g.shooters = 0
	for left := g.present(side) &^ g.engaged; left != 0; {
		u := g.commanders[side].Next(View{g, side}, left)
		left &^= field.Only(u)
		g.act(&g.bands[u])
	}
	g.reinforce(side)
	for u := range g.shooters.All() {
		g.shoot(&g.bands[u])
	}
	if g.Fought == eachTurn || side != int(g.First) {
		g.fightMelees()
	}
	g.show(side)
}

func (g *raid) present(side int) field.Set { return g.board.On() & g.sides[side] }

// say records an event of a unit's.
func (g *raid) say(kind uint8, b *band, x, y int) {
	g.trace.Add(kind, rules.SideOf(b.side), b.id, x, y)
}

// count tells the board how many figures a unit's block holds. Leaders take up
// no room while there are men round them.
func (g *raid) count(b *band) { g.board.Blocks[b.id].Figures = max(b.figures, len(b.leaders)) }

// bury counts the figures that a unit has just lost.
func (g *raid) bury(b *band) {
	if b.lost > 0 {
		g.dead[b.side] += b.lost
		g.fallen[g.table.Square(g.board.Blocks[b.id].At)] += int64(b.lost)
		g.count(b)
	}
}

// remove takes a unit off the table. Any figures that it still has are fled.
func (g *raid) remove(b *band) {
	g.drop(b, b.treasures)
	g.disengage(b)
	g.fled[b.side] += b.strength()
	g.fleeing &^= field.Only(b.id)
	g.board.Lift(field.Only(b.id))
}

// inspire gives a unit the bonus of any general of its side who is near enough.
func (g *raid) inspire(b *band) *unit {
	b.inspired = 0
	for u := range (g.present(b.side) & g.led &^ g.fleeing).All() {
		for _, l := range g.bands[u].leaders {
			if l.General && g.board.Within(b.id, u, g.Leaders.Reach*field.Scale) {
				b.inspired = g.Leaders.Bonus
			}
		}
	}
	return &b.unit
}
