package saga

import (
	"slices"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/dice"
	"example.com/holmgang/rules/internal/game"
)

// The endings of Fulford and of Stamford Bridge: side a's victories first.
const (
	majorWin = iota
	minorWin
	drawn
	minorLoss
	majorLoss
)

// The places of Fulford's own metrics.
const (
	hillPair       = ownMetrics
	tideMetric     = ownMetrics + 2
	recordedMetric = ownMetrics + 3
)

func (m *fulfordModel) tally() {
	adjectives := [2]string{"Viking", "English"}
	crossed := func(name string) rules.Metric {
		return rules.Metric{Name: "fords." + name + ".crossed", Meaning: "Viking figures that crossed the " + name + " ford", Unit: "figures"}
	}
	m.battleModel.tally(scoresheet{
		sides: fulfordSides, adjectives: adjectives, lords: []string{"harald", "tostig", "morcar", "edwin"},
		endings: []rules.Ending{
			majorWin:  {Name: "viking_major", Meaning: "the Vikings have more points, and only their warlords live", Winner: rules.A},
			minorWin:  {Name: "viking_minor", Meaning: "the Vikings have more points", Winner: rules.A},
			drawn:     {Name: "draw", Meaning: "the points are level"},
			minorLoss: {Name: "english_minor", Meaning: "the English have more points", Winner: rules.B},
			majorLoss: {Name: "english_major", Meaning: "the English have more points, and only their warlords live", Winner: rules.B},
		},
		own: slices.Concat(game.BothSides(fulfordSides, adjectives, "on_hill", "{side} units on the hill at the end", "units"), []rules.Metric{
			{Name: "tide.fell_on", Meaning: "the turn on which the tide fell, or 0 if it did not", Unit: "turn"},
			{Name: "like_recorded", Meaning: "every fact of the recorded game holds at once", Flag: true},
			crossed("major"), crossed("minor"),
		}),
	})
	for _, f := range m.rules.Fords {
		m.fords = append(m.fords, m.place(crossed(f.Name)))
	}
	m.schema.Recorded = []rules.Fact{
		{Text: "Harald lived", Metric: m.killed("harald")},
		{Text: "Tostig died", Metric: m.killed("tostig"), Low: 1, High: 1},
		{Text: "Morcar died", Metric: m.killed("morcar"), Low: 1, High: 1},
		{Text: "Edwin lived", Metric: m.killed("edwin")},
		{Text: "the Vikings scored 32, give or take 4", Metric: pointsPair, Low: 28, High: 36},
		{Text: "the English scored 28, give or take 4", Metric: pointsPair + 1, Low: 24, High: 32},
		{Text: "the Vikings won", Metric: marginMetric, Low: 1, High: 1 << 20},
		{Text: "all of that at once", Metric: recordedMetric, Low: 1, High: 1},
	}
}

// A fulfordGame is one game of Fulford.
type fulfordGame struct {
	*battle
	model    *fulfordModel
	tideFell int
}

func (m *fulfordModel) NewGame() rules.Game { return m.newGame() }

func (m *fulfordModel) newGame() *fulfordGame {
	g := &fulfordGame{model: m}
	g.battle = m.newBattle(g)
	return g
}

func (g *fulfordGame) begin() {
	g.board.Relay(g.model.flooded)
	if g.tideFell, g.shut = 0, g.model.tidal; g.model.rules.Tide.Is == high {
		g.shutForGood = g.shut
	}
}

func (g *fulfordGame) playTurn() {
	g.ebb(&g.luck[0])
	g.playSide(int(g.model.rules.First))
	g.playSide(1 - int(g.model.rules.First))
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

func (g *fulfordGame) onHill(side int) (units int) {
	hill := &g.table.Pieces()[g.objective]
	for u := range g.present(side).All() {
		units += when(hill.Holds(g.board.Blocks[u].At), 1)
	}
	return units
}

func (g *fulfordGame) points(side int) int {
	return g.slaughter(side) + g.onHill(side)*g.model.rules.OnHill
}

func (g *fulfordGame) ending() int {
	switch margin, living := g.margin(), g.lords&g.board.On(); {
	case margin > 0:
		return minorWin - when(living == g.lords&g.sides[0], 1)
	case margin < 0:
		return minorLoss + when(living == g.lords&g.sides[1], 1)
	}
	return drawn
}

func (g *fulfordGame) measure(m []int32) {
	m[hillPair], m[hillPair+1], m[tideMetric] = int32(g.onHill(0)), int32(g.onHill(1)), int32(g.tideFell)
	for i, metric := range g.model.fords {
		m[metric] = int32(g.crossed[g.model.firstFord+i])
	}
	m[recordedMetric] = game.AllHold(g.schema.Recorded[:len(g.schema.Recorded)-1], m)
}
