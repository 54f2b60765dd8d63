package saga

import (
	"example.com/holmgang/rules"
	"example.com/holmgang/rules/dice"
	"example.com/holmgang/rules/field"
)

// A fulfordGame is one game of Fulford.
type fulfordGame struct {
	*battle
	model   *fulfordModel
	metrics []int32
	crossings
}

// crossings is what Fulford's own rules keep track of in a game.
type crossings struct {
	tideFell int
	wading   [field.MaxBlocks]int8 // 1 + the ford that each unit last entered
	across   field.Set             // those that have been counted
	crossed  [mostFords]int
}

const mostFords = 8

func (m *fulfordModel) Schema() *rules.Schema { return &m.schema }

func (m *fulfordModel) NewGame() rules.Game {
	g := &fulfordGame{model: m, metrics: make([]int32, len(m.schema.Metrics))}
	g.battle = m.newBattle(g, m.schema.Map.Columns*m.schema.Map.Rows)
	return g
}

func (g *fulfordGame) Fallen() []int64 { return g.fallen }

func (g *fulfordGame) Play(d *dice.Source, trace *rules.Trace) rules.Outcome {
	r, tides := g.model.rules, d.Stream(0)
	g.begin(d, trace)
	g.show(nobody)
	for g.turn = 1; g.turn <= r.Turns; g.turn++ {
		trace.Add(evTurn, rules.Nobody, g.turn)
		g.ebb(&tides)
		g.playSide(int(r.First))
		g.playSide(1 - int(r.First))
	}
	trace.Add(evTurn, rules.Nobody, 0)
	return g.outcome()
}

func (g *fulfordGame) begin(d *dice.Source, trace *rules.Trace) {
	g.crossings = crossings{}
	g.start(g.model.flooded, d, trace)
	if g.shut = g.model.tidal; g.model.rules.Tide.Is == high {
		g.shutForGood = g.shut
	}
}

// ebb rolls for the tide at the start of a turn.
func (g *fulfordGame) ebb(d *dice.Source) {
	r := &g.model.rules.Tide
	if g.shut == 0 || r.Is != rolled || g.turn < r.From {
		return
	}
	face := d.D6()
	if g.trace.Add(evTide, rules.Nobody, face, g.turn+r.Bonus); face <= g.turn+r.Bonus {
		g.shut, g.tideFell = 0, g.turn
		g.board.Relay(g.table)
		g.forget()
	}
}

// moved counts a Viking unit's figures when it first stands clear of a ford on the far bank.
func (g *fulfordGame) moved(_ *battle, b *band, entered int) {
	if entered >= g.model.firstFord {
		g.wading[b.id] = int8(1 + entered - g.model.firstFord)
	}
	ford := int(g.wading[b.id]) - 1
	if ford < 0 || b.side != 0 || g.across.Has(b.id) || g.board.Narrow(b.id) != field.None {
		return
	}
	if line := g.model.rules.Fords[ford].At.Y; (g.board.Blocks[b.id].At.Y > line) != (b.entry.At.Y > line) {
		g.across |= field.Only(b.id)
		g.crossed[ford] += b.figures
		g.say(evCrosses, b, g.model.firstFord+ford, 0)
	}
}

func (g *fulfordGame) onHill(side int) (units int) {
	hill := &g.table.Pieces()[g.objective]
	for u := range g.present(side).All() {
		units += when(hill.Holds(g.board.Blocks[u].At), 1)
	}
	return units
}

func (g *fulfordGame) points(_ *battle, side int) int {
	return g.slaughter(side) + g.onHill(side)*g.model.rules.OnHill
}
