package troll

import (
	"slices"
	"strings"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/dice"
)

// bothMen returns a metric for a and the same for b. {man} in its meaning names him.
func bothMen(m rules.Metric) []rules.Metric {
	a, b := m, m
	a.Name, a.Meaning = "a."+m.Name, strings.ReplaceAll(m.Meaning, "{man}", "a")
	b.Name, b.Meaning = "b."+m.Name, strings.ReplaceAll(m.Meaning, "{man}", "b")
	return []rules.Metric{a, b}
}

var (
	rpMetrics    = bothMen(rules.Metric{Name: "rp", Meaning: "reputation that {man} earned in the fight", Unit: "reputation points", Halves: true})
	woundMetrics = bothMen(rules.Metric{Name: "wounds_taken", Meaning: "wound points that {man} took", Unit: "wound points"})
)

var exchangeSchema = rules.Schema{
	Endings: []rules.Ending{
		attackerHits:   {Name: "a_hits", Meaning: "only a lands a blow", Winner: rules.A},
		defenderHits:   {Name: "b_hits", Meaning: "only b lands a blow", Winner: rules.B},
		bothHit:        {Name: "both_hit", Meaning: "both land a blow"},
		attackerPushes: {Name: "a_pushes", Meaning: "a pushes b back", Winner: rules.A},
		defenderPushes: {Name: "b_pushes", Meaning: "b pushes a back", Winner: rules.B},
		nothing:        {Name: "nothing", Meaning: "no blow and no push"},
	},
	Metrics: slices.Concat(
		rpMetrics,
		bothMen(rules.Metric{Name: "down", Meaning: "{man} is put down", Flag: true}),
		woundMetrics,
	),
	Sampler: sampler,
}

type exchangeModel struct{ *fight }

func (exchangeModel) Schema() *rules.Schema { return &exchangeSchema }

func (m exchangeModel) NewGame() rules.Game { return &exchangeGame{m.newRing()} }

type exchangeGame struct{ ring }

func (g *exchangeGame) Play(d *dice.Source, trace *rules.Trace) rules.Outcome {
	g.play(d, trace)
	exchangeMetrics(g.metrics[:], g.men)
	return rules.Outcome{Ending: int(g.last.clash.result), Metrics: g.metrics[:len(exchangeSchema.Metrics)]}
}

// The places of an exchange's pairs of metrics.
const exchangeRP, exchangeDown, exchangeWounds = 0, 2, 4

func exchangeMetrics(into []int32, men [2]combatant) {
	for i, man := range men {
		into[exchangeRP+i] = int32(man.rp)
		into[exchangeDown+i] = int32(when(man.harm.down(), 1))
		into[exchangeWounds+i] = int32(man.wounds)
	}
}
