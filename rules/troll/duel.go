package troll

import (
	"slices"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/dice"
)

// The endings of a duel.
const (
	aStands = iota
	bStands
	bothDown
	unfinished
)

// duelEnding returns the ending for the last harm that each man took.
func duelEnding(a, b harm) int {
	return [4]int{unfinished, bStands, aStands, bothDown}[when(a.down(), 1)+when(b.down(), 2)]
}

// The places of a duel's metrics; a pair is a's and then b's.
const (
	turnsMetric = 0
	rpPair      = 1
	woundsPair  = 3
	scorePair   = 5
	fellMetrics = 7 // by harm, from grave
	duelMetrics = 10
)

func countFallen(metrics *[duelMetrics]int32, a, b harm) {
	var fell [greatBlow + 1]int32
	fell[a]++
	fell[b]++
	metrics[fellMetrics], metrics[fellMetrics+1], metrics[fellMetrics+2] = fell[grave], fell[killed], fell[greatBlow]
}

var duelSchema = rules.Schema{
	Endings: []rules.Ending{
		aStands:    {Name: "a", Meaning: "a is left standing", Winner: rules.A},
		bStands:    {Name: "b", Meaning: "b is left standing", Winner: rules.B},
		bothDown:   {Name: "draw", Meaning: "both are down"},
		unfinished: {Name: "unfinished", Meaning: "both stand at the turn limit"},
	},
	Metrics: slices.Concat(
		[]rules.Metric{{Name: "turns", Meaning: "turns played, searches too", Unit: "turns"}},
		rpMetrics,
		woundMetrics,
		bothMen(rules.Metric{Name: "score", Meaning: "{man}'s closing score", Unit: "reputation points", Halves: true}),
		[]rules.Metric{
			{Name: "fell.grave", Meaning: "men put down by a grave wound", Unit: "men"},
			{Name: "fell.killed", Meaning: "men killed, short of a great blow", Unit: "men"},
			{Name: "fell.great_blow", Meaning: "men felled by a great blow", Unit: "men"},
		},
	),
	Yardstick: turnsMetric,
	Sampler:   sampler,
}

type duelModel struct {
	*fight
	unscathed, killed *dice.Table[int]
	dead              [greatBlow + 1]int // 1 for the harms that kill
}

func newDuel(f *fight) *duelModel {
	r := f.duel
	table := func(e dice.Expr) *dice.Table[int] {
		return dice.NewTable(dice.Enumerate(func(d *dice.Source) int { return d.Roll(e) }))
	}
	m := &duelModel{fight: f, unscathed: table(r.Closing.Unscathed), killed: table(r.Closing.Killed)}
	for h := range m.dead {
		m.dead[h] = when(r.Closing.dead(harm(h)), 1)
	}
	return m
}

func (*duelModel) Schema() *rules.Schema { return &duelSchema }

func (m *duelModel) NewGame() rules.Game { return &duelGame{ring{fight: m.fight}, m} }

type duelGame struct {
	ring
	model *duelModel
}

func (g *duelGame) Play(d *dice.Source, trace *rules.Trace) rules.Outcome {
	var words [2]uint32 // drawn first, so that they do not depend on the duel's length
	words[0], words[1] = d.Words()
	turns := g.play(d, trace)
	ending := duelEnding(g.men[0].harm, g.men[1].harm)
	if trace != nil {
		trace.Add(evEnd, rules.Nobody, ending, turns)
	}
	g.metrics[turnsMetric] = int32(turns)
	for i := range g.men {
		man := &g.men[i]
		bonus := *g.model.unscathed.Draw(words[i]) * when(ending == aStands+i, 1) * when(man.wounds == 0, 1)
		loss := *g.model.killed.Draw(words[i]) * g.model.dead[man.harm]
		if trace != nil {
			trace.Add(evClosing, rules.SideOf(i), man.rp, bonus, loss)
		}
		g.metrics[rpPair+i] = int32(man.rp)
		g.metrics[woundsPair+i] = int32(man.wounds)
		g.metrics[scorePair+i] = int32(man.rp + 2*(bonus-loss))
	}
	countFallen(&g.metrics, g.men[0].harm, g.men[1].harm)
	return rules.Outcome{Ending: ending, Metrics: g.metrics[:duelMetrics]}
}
