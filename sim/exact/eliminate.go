package exact

import (
	"slices"

	"example.com/holmgang/rules/chain"
)

// An equation gives a state's value: what it earns before play leaves its component, and shares of the others' values.
// Its shares and exit add up to 1, which spares a subtraction that would lose every digit in a long game.
type equation struct {
	earns, exit float64
	shares      []chain.Share // by their places in the component
}

// mostEliminated bounds the multiplications of one jump.
const mostEliminated = 30_000_000

// jump sets the values of a component of a plain game to what they come to under the mixes that are best at
// present, which is a step of policy iteration. Sweeps alone would take as many turns as such a game lasts.
// It reports false, and changes nothing, if that is too much work.
func (s *stage) jump(states []int) bool {
	places := make(map[int32]int32, len(states))
	for i, state := range states {
		places[int32(state)] = int32(i)
	}
	solved, row, work := make([]equation, len(states)), make([]float64, len(states)), 0
	for i, state := range states {
		e, open := s.equation(state, places), []int32(nil) // the places in row that are not 0, in order
		add := func(shares []chain.Share, p float64) {
			for _, share := range shares {
				if at, found := slices.BinarySearch(open, share.Index); !found {
					open = slices.Insert(open, at, share.Index)
				}
				row[share.Index] += float64(p * share.P)
			}
			work += 4 * len(shares)
		}
		// Each earlier state gives way to its own equation, which has only later ones.
		for add(e.shares, 1); len(open) > 0 && int(open[0]) <= i && work <= mostEliminated; {
			j, p := open[0], row[open[0]]
			if open, row[j] = open[1:], 0; int(j) < i {
				e.earns, e.exit = e.earns+float64(p*solved[j].earns), e.exit+float64(p*solved[j].exit)
				add(solved[j].shares, p)
			}
		}
		if work > mostEliminated {
			return false
		}
		leaves := e.exit
		for _, j := range open {
			leaves += row[j]
		}
		solved[i] = equation{earns: e.earns / leaves, exit: e.exit / leaves}
		for _, j := range open {
			solved[i].shares, row[j] = append(solved[i].shares, chain.Share{Index: j, P: row[j] / leaves}), 0
		}
	}
	for i, e := range slices.Backward(solved) {
		gather(row[i:i+1], e.earns, e.shares, row, 1)
		s.values[states[i]] = row[i]
	}
	return true
}

func (s *stage) equation(state int, places map[int32]int32) equation {
	s.open(state, 0, 0)
	s.enter(0)
	s.play(anyBest)
	e, effects := equation{exit: 1 - s.patience}, s.chain.States[state].Turns[0].Effects
	for c, cell := range s.matrix.Cells {
		played := float64(s.patience * s.x[c/len(s.y)] * s.y[c%len(s.y)])
		if played == 0 {
			continue
		}
		e.earns += float64(played * s.worth(cell.Gains))
		for _, effect := range cell.Effects {
			p := float64(played * effect.P)
			e.earns += float64(p * s.pays[state][0][effect.Index])
			for _, end := range effects[effect.Index].Ends {
				e.exit += float64(p * end.P)
			}
			for _, move := range effects[effect.Index].Moves {
				if place, inside := places[move.State]; inside {
					e.shares = append(e.shares, chain.Share{Index: place, P: float64(p * move.P)})
				} else {
					e.earns, e.exit = e.earns+float64(p*move.P*s.values[move.State]), e.exit+float64(p*move.P)
				}
			}
		}
	}
	return e
}

// canEnd reports, for each state of a plain game, whether play by some policies can lead from it to an end.
func canEnd(c *chain.Chain, policies [2]chain.Policy) []bool {
	can, sources, queue := make([]bool, len(c.States)), make([][]int32, len(c.States)), []int32(nil)
	for state := range c.States {
		turn := &c.States[state].Turns[0]
		m := turn.Matrices[turn.At(0)]
		x, y := make([]float64, m.Rows), make([]float64, m.Columns)
		shares(x, policies[0], chain.Spot{State: state})
		shares(y, policies[1], chain.Spot{State: state})
		for i, cell := range m.Cells {
			if x[i/m.Columns] == 0 || y[i%m.Columns] == 0 {
				continue
			}
			for _, effect := range cell.Effects {
				if slices.ContainsFunc(turn.Effects[effect.Index].Ends, func(end chain.Share) bool { return end.P > 0 }) && !can[state] {
					can[state], queue = true, append(queue, int32(state))
				}
				for _, move := range turn.Effects[effect.Index].Moves {
					sources[move.State] = append(sources[move.State], int32(state))
				}
			}
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, source := range sources[queue[0]] {
			if !can[source] {
				can[source], queue = true, append(queue, source)
			}
		}
	}
	return can
}
