package troll

import (
	"context"
	"fmt"
	"slices"

	"example.com/holmgang/rules/chain"
	"example.com/holmgang/rules/dice"
)

// Limits on a duel's chain, which keep it within about 2 GB. Two men in mail and
// helmet with three shields each have 9,216 states and 16 phases.
const (
	mostStates       = 20_000
	mostPhasedStates = 160_000
)

// reachMargin is how far past the last lead that changes the re-rolls a solver
// starts by looking. It looks further if that proves too little.
const reachMargin = 4

// A duelChain builds the chain of a duel.
type duelChain struct {
	*fight
	pairs    [2][][2]uint8 // by mover: the pair of ordeals of each effect
	matrices map[opening]*chain.Matrix
}

// fallen numbers how a man ends, for a duel's finals. Final 0 has both standing.
var fallen = [...]harm{unharmed, grave, killed, greatBlow}

func (f *fight) fillDuel(ctx context.Context, c *chain.Chain) error {
	states := len(f.stances[0]) * len(f.stances[1])
	if states > mostStates || states*len(f.orders) > mostPhasedStates {
		return fmt.Errorf("%w: the men's kit has %d states and the turn order %d (fewer shields, spares or cards make less)",
			chain.ErrTooLarge, states, len(f.orders))
	}
	for _, order := range f.orders {
		var ticks []chain.Tick
		for _, t := range order.draws.Odds() {
			ticks = append(ticks, chain.Tick{Mover: int(t.Value.mover), Phase: t.Value.next.index, P: t.P})
		}
		c.Clock = append(c.Clock, ticks)
	}
	for _, a := range fallen {
		for _, b := range fallen {
			var metrics [duelMetrics]int32
			countFallen(&metrics, a, b)
			c.Finals = append(c.Finals, chain.Final{Ending: duelEnding(a, b), Metrics: metrics[:]})
		}
	}
	c.Metrics = []chain.Kind{
		turnsMetric: chain.Length, rpPair: chain.Summed, chain.Summed, woundsPair: chain.Summed, chain.Summed,
		scorePair: chain.Sampled, chain.Sampled, fellMetrics: chain.AtEnd, chain.AtEnd, chain.AtEnd,
	}
	standing := chain.Goal{Endings: map[int]float64{aStands: 1, bStands: -1}}
	win, down, rp := goals(standing, standing, rpPair)
	c.Goals = []chain.Goal{win, rp, down}

	d := &duelChain{fight: f, matrices: map[opening]*chain.Matrix{}}
	for _, o := range f.openings() {
		d.matrices[o] = d.matrix(o)
	}
	for state := range states {
		a, b := f.stancesOf(state)
		c.States = append(c.States, chain.State{Turns: []chain.Turn{d.turn(0, a, b), d.turn(1, a, b)}})
		c.Reach = max(c.Reach, f.rules.Rerolls.Max+max(a.owes-b.owes, b.owes-a.owes)+reachMargin)
		if err := ctx.Err(); err != nil {
			return err
		}
	}
	if f.rules.Rerolls.Max == 0 {
		c.Reach = 0
	}
	return nil
}

func (d *duelChain) matrix(o opening) *chain.Matrix {
	held := d.rules.cardsHeld(int(o.mover))
	m := &chain.Matrix{Rows: len(held[0]), Columns: len(held[1])}
	pairs := &d.pairs[o.mover]
	for _, table := range d.byCards[o.index()] {
		cell := chain.Cell{Gains: []chain.Gain{{Metric: rpPair}, {Metric: rpPair + 1}}}
		for _, c := range table.Odds() {
			for man, rp := range c.Value.rp {
				cell.Gains[man].Amount += float64(c.P * float64(rp))
			}
		}
		for _, c := range dice.Map(table.Odds(), func(c clash) [2]uint8 { return c.ordeals }) {
			if !slices.Contains(*pairs, c.Value) {
				*pairs = append(*pairs, c.Value)
			}
			cell.Effects = append(cell.Effects, chain.Share{Index: int32(slices.Index(*pairs, c.Value)), P: c.P})
		}
		m.Cells = append(m.Cells, cell)
	}
	return m
}

// noChoice is the matrix of a turn that goes on searching.
var noChoice = []*chain.Matrix{{Rows: 1, Columns: 1, Cells: []chain.Cell{{Effects: []chain.Share{{P: 1}}}}}}

func (d *duelChain) turn(mover uint8, a, b *stance) chain.Turn {
	if men := [2]*stance{a, b}; men[mover].search != nil {
		fates := [2]dice.Odds[step]{{{Value: step{next: a}, P: 1}}, {{Value: step{next: b}, P: 1}}}
		fates[mover] = men[mover].search.Odds()
		return chain.Turn{Matrices: noChoice, Effects: []chain.Effect{d.effect(fates[0], fates[1])}}
	}
	most := d.rules.Rerolls.Max
	t := chain.Turn{Lowest: a.owes - b.owes - most, Effects: make([]chain.Effect, len(d.pairs[mover]))}
	for rerolls := -most; rerolls <= most; rerolls++ {
		m := d.matrices[opening{mover, a.poise, b.poise, rerolls}]
		t.Matrices = append(t.Matrices, m)
		for _, cell := range m.Cells {
			for _, s := range cell.Effects {
				if e, pair := &t.Effects[s.Index], d.pairs[mover][s.Index]; e.Moves == nil && e.Ends == nil {
					*e = d.effect(a.fates[pair[0]].Odds(), b.fates[pair[1]].Odds())
				}
			}
		}
	}
	return t
}

// effect joins the two men's fates, which are independent.
func (d *duelChain) effect(fatesA, fatesB dice.Odds[step]) chain.Effect {
	var gains [duelMetrics]float64
	var ends [len(fallen) * len(fallen)]float64
	var moves []chain.Move
	for _, onA := range fatesA {
		for _, onB := range fatesB {
			var men [2]combatant
			men[0].take(&onA.Value, 0, &onB.Value)
			men[1].take(&onB.Value, 0, &onA.Value)
			p := float64(onA.P * onB.P)
			for i, man := range men {
				gains[rpPair+i] += float64(p * float64(man.rp))
				gains[woundsPair+i] += float64(p * float64(man.wounds))
			}
			if men[0].harm.down() || men[1].harm.down() {
				ends[max(0, slices.Index(fallen[:], men[0].harm))*len(fallen)+max(0, slices.Index(fallen[:], men[1].harm))] += p
				continue
			}
			// With no re-rolls the wounds change nothing, so there is no lead.
			move := chain.Move{State: int32(d.state(onA.Value.next, onB.Value.next)), Shift: int32(when(d.rules.Rerolls.Max > 0, men[1].wounds-men[0].wounds))}
			i := slices.IndexFunc(moves, func(m chain.Move) bool { return m.State == move.State && m.Shift == move.Shift })
			if i < 0 {
				i, moves = len(moves), append(moves, move)
			}
			moves[i].P += p
		}
	}
	e := chain.Effect{Moves: slices.Clone(moves)}
	for final, p := range ends {
		if p > 0 {
			e.Ends = append(e.Ends, chain.Share{Index: int32(final), P: p})
		}
	}
	for metric, amount := range gains {
		if amount != 0 {
			e.Gains = append(e.Gains, chain.Gain{Metric: metric, Amount: amount})
		}
	}
	return e
}
