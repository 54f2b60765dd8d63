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
	closings rack[int]                            // by closing: what it adds to a man's RP
	ends     [greatBlow + 1][greatBlow + 1]finish // by the last harm that each man took
}

// The ways that a man's score may close.
const (
	noClosing        = iota
	unscathedClosing // if he has no wounds
	killedClosing
)

// A finish is what follows from how both men end.
type finish struct {
	ending   uint8
	closings [2]uint8
	fell     [duelMetrics - fellMetrics]int32
}

func newDuel(f *fight) *duelModel {
	r := f.duel
	table := func(e dice.Expr, sign int) *dice.Table[int] {
		return dice.NewTable(dice.Enumerate(func(d *dice.Source) int { return sign * d.Roll(e) }))
	}
	m := &duelModel{fight: f}
	m.closings.fill(certain(0), table(r.Closing.Unscathed, 1), table(r.Closing.Killed, -1))
	for a := range greatBlow + 1 {
		for b := range greatBlow + 1 {
			var metrics [duelMetrics]int32
			countFallen(&metrics, a, b)
			end := finish{ending: uint8(duelEnding(a, b)), fell: [3]int32(metrics[fellMetrics:])}
			for i, h := range [2]harm{a, b} {
				end.closings[i] = uint8(when(int(end.ending) == aStands+i, unscathedClosing) + when(r.Closing.dead(h), killedClosing))
			}
			m.ends[a][b] = end
		}
	}
	return m
}

func (*duelModel) Schema() *rules.Schema { return &duelSchema }

func (m *duelModel) NewGame() rules.Game { return &duelGame{m.newRing(), m} }

type duelGame struct {
	ring
	model *duelModel
}

func (g *duelGame) Play(d *dice.Source, trace *rules.Trace) rules.Outcome {
	wordA, wordB := d.Words() // drawn first, so that they do not depend on the duel's length
	turns := g.play(d, trace)
	a, b := &g.men[0], &g.men[1]
	end := &g.model.ends[a.harm][b.harm]
	closeA, closeB := *g.model.closings.draw(a.closing(end.closings[0]), wordA), *g.model.closings.draw(b.closing(end.closings[1]), wordB)
	if trace != nil {
		trace.Add(evEnd, rules.Nobody, int(end.ending), turns)
		for i, change := range [2]int{closeA, closeB} {
			dead := end.closings[i] == killedClosing
			trace.Add(evClosing, rules.SideOf(i), g.men[i].rp, when(!dead, change), when(dead, -change))
		}
	}
	m := &g.metrics
	m[turnsMetric], m[rpPair], m[rpPair+1], m[woundsPair], m[woundsPair+1] = int32(turns), int32(a.rp), int32(b.rp), int32(a.wounds), int32(b.wounds)
	m[scorePair], m[scorePair+1], *(*[3]int32)(m[fellMetrics:]) = int32(a.rp+2*closeA), int32(b.rp+2*closeB), end.fell
	return rules.Outcome{Ending: int(end.ending), Metrics: m[:]}
}

// closing takes the bonus for being unscathed from a man who is not, with no branch to guess.
func (m *combatant) closing(earned uint8) int {
	return int(earned) &^ (-m.wounds >> 63 & unscathedClosing)
}
