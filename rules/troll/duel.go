package troll

import (
	"context"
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
	orders            []*turnOrder
	unscathed, killed *dice.Table[int]
}

func newDuel(ctx context.Context, r *duelRules, cast [2]Strategy) (rules.Model, error) {
	f, err := newFight(ctx, &r.Melee, r, cast)
	if err != nil {
		return nil, err
	}
	table := func(e dice.Expr) *dice.Table[int] {
		return dice.NewTable(dice.Enumerate(func(d *dice.Source) int { return d.Roll(e) }))
	}
	return &duelModel{f, r.turnOrders(), table(r.Closing.Unscathed), table(r.Closing.Killed)}, nil
}

func (*duelModel) Schema() *rules.Schema { return &duelSchema }

func (m *duelModel) NewGame() rules.Game { return &duelGame{ring{fight: m.fight}, m} }

type duelGame struct {
	ring
	model *duelModel
}

func (g *duelGame) Play(d *dice.Source, trace *rules.Trace) rules.Outcome {
	g.start(d, trace)
	var closing [2]uint32
	closing[0], closing[1] = d.Words()
	order, turns := g.model.orders[0], 0
	var l luck
	for limit := g.duel.MaxTurns; turns < limit && !max(g.men[0].harm, g.men[1].harm).down(); {
		turns++
		l.draw(d)
		t := order.draws.Draw(l.order)
		if g.retell != nil {
			g.retell.turn(turns, order, t)
		}
		order = t.next
		mover := int(t.mover & 1)
		man := &g.men[mover]
		if man.stance.search == nil {
			g.exchange(mover, &l)
			continue
		}
		found := man.stance.search.Draw(l.fate[mover])
		if g.retell != nil {
			g.retell.search(mover, man.stance, found)
		}
		man.stance = found.next
	}
	return g.close(turns, closing, trace)
}

// close counts the closing scores.
func (g *duelGame) close(turns int, words [2]uint32, trace *rules.Trace) rules.Outcome {
	ending := duelEnding(g.men[0].harm, g.men[1].harm)
	if trace != nil {
		trace.Add(evEnd, rules.Nobody, ending, turns)
	}
	g.metrics[turnsMetric] = int32(turns)
	var fell [greatBlow + 1]int32
	for i := range g.men {
		man, taken := &g.men[i], g.taken(i)
		bonus := when(ending == aStands+i, when(taken == 0, *g.model.unscathed.Draw(words[i])))
		loss := when(g.duel.Closing.dead(man.harm), *g.model.killed.Draw(words[i]))
		if trace != nil {
			trace.Add(evClosing, side(i), man.rp, bonus, loss)
		}
		g.metrics[rpPair+i] = int32(man.rp)
		g.metrics[woundsPair+i] = int32(taken)
		g.metrics[scorePair+i] = int32(man.rp + 2*(bonus-loss))
		fell[man.harm]++
	}
	g.metrics[fellMetrics], g.metrics[fellMetrics+1], g.metrics[fellMetrics+2] = fell[grave], fell[killed], fell[greatBlow]
	return rules.Outcome{Ending: ending, Metrics: g.metrics[:duelMetrics]}
}
