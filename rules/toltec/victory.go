package toltec

import (
	"cmp"
	"slices"

	"example.com/holmgang/rules/internal/game"

	"example.com/holmgang/rules"
)

type pointRules struct {
	Kept      int `param:"kept" range:"0..100" doc:"what the Vikings score for each treasure that they hold at the end"`
	Home      int `param:"home" range:"0..100" basis:"ruling" doc:"what they score instead for each that is home; the text may mean 30 in all"`
	Sacrifice int `param:"sacrifice" range:"0..100" doc:"what the Toltecs score for each Viking sacrificed"`
}

func (g *raid) points(side int) int {
	if side == Vikings {
		return g.kept()*g.Points.Kept + g.delivered*g.Points.Home
	}
	return g.sacrifices * g.Points.Sacrifice
}

// The places of the raid's metrics. A pair is the Vikings' and then the Toltecs'.
const (
	pointsPair     = 0
	raidLossesPair = 2
	foundMetric    = iota + 2
	keptMetric
	homeMetric
	captivesMetric
	sacrificesMetric
	heldMetric
	meleesPair
	_
	roundsPair
	_
	standingPair
	_
	deadPair
	_
	fledPair
	_
	rousedMetric
	beganMetric
	doubleMetric
	recordedMetric
	raidMetrics
)

func bothSides(name, meaning, unit string) []rules.Metric {
	return game.BothSides(sideNames, [2]string{"Viking", "Toltec"}, name, meaning, unit)
}

// recorded is what the game's write-up tells of its one game. "About five turns in" is taken as 4 to 6.
var recorded = []rules.Fact{
	{Text: "the Toltecs were roused about move 5", Metric: rousedMetric, Low: 4, High: 6},
	{Text: "the Toltecs won no melee", Metric: meleesPair + Toltecs},
	{Text: "the Toltecs took no captive", Metric: captivesMetric},
	{Text: "the Toltecs lost more than twice as many figures", Metric: doubleMetric, Low: 1, High: 1},
	{Text: "the Vikings found one treasure", Metric: foundMetric, Low: 1, High: 1},
	{Text: "the Vikings held one treasure at the end", Metric: keptMetric, Low: 1, High: 1},
	{Text: "the Vikings got no treasure home", Metric: homeMetric},
}

func raidSchema(table *rules.Map) rules.Schema {
	return rules.Schema{
		Endings: []rules.Ending{
			{Name: "vikings", Meaning: "the Vikings have more points", Winner: rules.A},
			{Name: "toltecs", Meaning: "the Toltecs have more points", Winner: rules.B},
			{Name: "draw", Meaning: "the points are level"},
		},
		Metrics: slices.Concat(
			bothSides("points", "{side} points at the end", "points"),
			bothSides("losses", "{side} figures dead or captive", "figures"),
			[]rules.Metric{
				{Name: "treasures_found", Meaning: "treasures uncovered", Unit: "treasures"},
				{Name: "treasures_kept", Meaning: "treasures held at the end, but not home", Unit: "treasures"},
				{Name: "treasures_home", Meaning: "treasures brought home", Unit: "treasures"},
				{Name: "captives_taken", Meaning: "Vikings carried off, whatever became of them", Unit: "figures"},
				{Name: "sacrifices", Meaning: "captives sacrificed", Unit: "figures"},
				{Name: "vikings.captive", Meaning: "Vikings sacrificed, or still held", Unit: "figures"},
			},
			bothSides("melees_won", "melees that ended with the {side} side holding the ground", "melees"),
			bothSides("rounds_won", "rounds of melee that the {side} side won", "rounds"),
			bothSides("standing", "{side} figures left, in reserve or as escorts too", "figures"),
			bothSides("dead", "{side} figures killed or out of action, but not sacrificed", "figures"),
			bothSides("fled", "{side} figures off the table, or still fleeing", "figures"),
			[]rules.Metric{
				{Name: "toltec.roused_on", Meaning: "the move of the roll that lets the Toltecs attack", Unit: "move"},
				{Name: "fighting_began", Meaning: "the move of the first attack, or 0 if there was none", Unit: "move"},
				{Name: "toltecs.lost_double", Meaning: "the Toltecs lost more than twice as many figures", Flag: true},
				{Name: "like_recorded", Meaning: "every fact of the recorded game holds at once", Flag: true},
			}),
		Yardstick: raidLossesPair + Toltecs,
		Map:       table,
		Recorded:  append(slices.Clip(recorded), rules.Fact{Text: "all of that at once", Metric: recordedMetric, Low: 1, High: 1}),
		Sampler:   sampler,
	}
}

func (g *raid) outcome() rules.Outcome {
	var m [raidMetrics]int
	for side, own := range g.sides {
		m[pointsPair+side], m[meleesPair+side], m[roundsPair+side] = g.points(side), g.melees[side], g.rounds[side]
		m[deadPair+side], m[fledPair+side] = g.dead[side], g.fled[side]
		m[raidLossesPair+side], m[standingPair+side] = g.dead[side]+when(side == Vikings, g.captives-g.rescued), when(side == Toltecs, g.escorting)
		for u := range (own & (g.board.On() | g.waiting)).All() {
			m[standingPair+side+when(g.fleeing.Has(u), fledPair-standingPair)] += g.bands[u].strength()
		}
	}
	m[foundMetric], m[keptMetric], m[homeMetric] = g.found, g.kept(), g.delivered
	m[captivesMetric], m[sacrificesMetric], m[rousedMetric], m[beganMetric] = g.captives, g.sacrifices, g.roused, g.began
	m[heldMetric] = g.captives - g.rescued
	m[doubleMetric] = when(m[raidLossesPair+Toltecs] > 2*m[raidLossesPair+Vikings], 1)
	for i, value := range m {
		g.metrics[i] = int32(value)
	}
	g.metrics[recordedMetric] = game.AllHold(recorded, g.metrics[:])
	g.trace.Add(evEnd, rules.Nobody, g.points(Vikings), g.points(Toltecs), g.kept(), g.delivered, g.sacrifices)
	ending := [...]int{1, 2, 0}[1+cmp.Compare(g.points(Vikings), g.points(Toltecs))]
	return rules.Outcome{Ending: ending, Metrics: g.metrics[:]}
}
