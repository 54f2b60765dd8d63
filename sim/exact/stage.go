package exact

import (
	"math"

	"example.com/holmgang/rules/chain"
)

// A stage works out one position at a time from the values of those that it
// leads to. Each worker has its own.
type stage struct {
	*game
	values []float64       // by position and lane
	held   [2]chain.Policy // of a side that is not free to choose

	// Of the turn that was last opened:
	spot   chain.Spot
	matrix *chain.Matrix
	away   []float64 // by cell and lane: its worth, but for staying in this position
	stays  []float64 // by cell: the chance of staying in this position

	simplex      simplex
	terms        []chain.Share
	effects      []float64
	effectStays  []float64
	payoffs      []float64
	x, y         []float64
	earns, loops []float64 // by mover and lane: away and stays under the mixes
	system       []float64
}

// open prepares a mover's turn in a position.
func (s *stage) open(state, lead, mover int) {
	turn, here := &s.chain.States[state].Turns[mover], int32(s.position(state, lead))
	low, n := s.spans[mover][0], s.spans[mover][1]-s.spans[mover][0]
	s.spot, s.matrix = chain.Spot{State: state, Lead: lead, Mover: mover}, turn.Matrices[turn.At(lead)]

	s.effects, s.effectStays = resized(s.effects, len(turn.Effects)*n), resized(s.effectStays, len(turn.Effects))
	width, place := int32(s.width()), int32(lead+s.reach)
	for e, pay := range s.pays[state][mover] {
		moves, stays := turn.Effects[e].Moves, 0.0
		terms := resized(s.terms, len(moves))
		for i, move := range moves {
			terms[i] = chain.Share{Index: move.State*width + max(0, min(width-1, place+move.Shift)), P: move.P}
			if terms[i].Index == here {
				stays, terms[i].P = stays+move.P, 0
			}
		}
		s.terms, s.effectStays[e] = terms, stays
		gather(s.effects[e*n:][:n], pay, terms, s.values[low:], s.lanes)
	}
	cells := s.matrix.Cells
	s.away, s.stays = resized(s.away, len(cells)*n), resized(s.stays, len(cells))
	for c := range cells {
		gather(s.away[c*n:][:n], s.worth(cells[c].Gains), cells[c].Effects, s.effects, n)
		gather(s.stays[c:c+1], 0, cells[c].Effects, s.effectStays, 1)
	}
	s.payoffs, s.x, s.y = resized(s.payoffs, len(cells)), resized(s.x, s.matrix.Rows), resized(s.y, s.matrix.Columns)
}

// enter fills in the payoffs of one lane of the open turn.
func (s *stage) enter(lane int) {
	span := s.spans[s.spot.Mover]
	n, value := span[1]-span[0], s.values[s.position(s.spot.State, s.spot.Lead)*s.lanes+lane]
	s.spot.Phase = s.phases[lane]
	for c, stays := range s.stays {
		s.payoffs[c] = s.away[c*n+lane-span[0]] + float64(stays*value)
	}
}

// A taste says which mixes to take where several are equally good.
type taste int

const (
	anyBest  taste = iota // whichever comes first, with no tolerance
	earliest              // see [simplex.favourite]
	everyBest
)

// play sets x and y to how the sides play the payoffs.
func (s *stage) play(t taste) {
	mixes := [2][]float64{s.x, s.y}
	var settled [2]bool
	for side, mix := range mixes {
		if settled[side] = s.held[side] != nil || len(mix) == 1; settled[side] {
			shares(mix, s.held[side], s.spot)
		}
	}
	switch {
	case settled[0] && settled[1]:
	case settled[0]:
		s.reply(s.y, s.x, 1, len(s.y), -1, t)
	case settled[1]:
		s.reply(s.x, s.y, len(s.y), 1, 1, t)
	case t == anyBest:
		s.simplex.solve(s.payoffs, s.x, s.y)
	default:
		for side, mix := range mixes {
			s.simplex.choose(s.payoffs, len(s.x), len(s.y), side, t == everyBest, mix)
		}
	}
}

// reply sets mix to the best reply to foe. The strides are those of the two
// sides' options in the payoffs, and sign turns a payoff into the replier's.
func (s *stage) reply(mix, foe []float64, stride, foeStride int, sign float64, t taste) {
	best := math.Inf(-1)
	for i := range mix {
		earns := 0.0
		for j, p := range foe {
			earns += float64(p * s.payoffs[i*stride+j*foeStride])
		}
		if mix[i] = sign * earns; mix[i] > best {
			best = mix[i]
		}
	}
	if t != anyBest {
		best -= tie
	}
	found := false
	for i, earns := range mix {
		mix[i] = 0
		if earns >= best && (!found || t == everyBest) {
			mix[i], found = 1, true
		}
	}
	if t == everyBest {
		normalise(mix)
	}
}

// improve updates a position's values and returns their greatest change.
//
// Most turns leave the position as it was and only move the clock. With leap it
// sums that loop in one go, under the mixes that are best at the old values,
// which is a step of Newton's method.
func (s *stage) improve(state, lead int, leap bool) float64 {
	s.earns, s.loops = resized(s.earns, len(s.spans)*s.lanes), resized(s.loops, len(s.spans)*s.lanes)
	for mover, span := range s.spans {
		s.open(state, lead, mover)
		for lane := span[0]; lane < span[1]; lane++ {
			s.enter(lane)
			s.play(anyBest)
			s.earns[mover*s.lanes+lane], s.loops[mover*s.lanes+lane] = s.expect(lane-span[0], span[1]-span[0])
		}
	}
	n := s.lanes
	values := s.values[s.position(state, lead)*n:][:n]
	s.system = resized(s.system, n*(n+1))
	clear(s.system)
	for lane, ticks := range s.ticks {
		line := s.system[lane*(n+1):][:n+1]
		line[lane] = 1
		for _, t := range ticks {
			p, loop := float64(s.patience*t.p), s.loops[t.mover*n+t.lane]
			line[n] += float64(p * s.earns[t.mover*n+t.lane])
			if leap {
				line[t.lane] -= float64(p * loop)
			} else {
				line[n] += float64(p * loop * values[t.lane])
			}
		}
	}
	return solveInto(values, s.system)
}

func (s *stage) expect(lane, lanes int) (earns, loop float64) {
	for i, x := range s.x {
		if x == 0 {
			continue
		}
		for j, y := range s.y {
			c, p := i*len(s.y)+j, float64(x*y)
			earns, loop = earns+float64(p*s.away[c*lanes+lane]), loop+float64(p*s.stays[c])
		}
	}
	return earns, loop
}

// solveInto solves a linear system whose diagonal dominates, so that it needs no
// pivoting. It returns the greatest change to values, relative where they pass 1.
// The later lanes go first, as a clock mostly moves on to them.
func solveInto(values, system []float64) float64 {
	n := len(values)
	for k := n - 1; k > 0; k-- {
		pivot := system[k*(n+1):][:n+1]
		for i := range k {
			if line := system[i*(n+1):][:n+1]; line[k] != 0 {
				factor := -line[k] / pivot[k]
				addScaled(line, factor, pivot[:k])
				line[n] += float64(factor * pivot[n])
			}
		}
	}
	change := 0.0
	for k, old := range values {
		line := system[k*(n+1):][:n+1]
		total := line[n]
		for j, a := range line[:k] {
			total -= float64(a * values[j])
		}
		values[k] = total / line[k]
		change = max(change, math.Abs(values[k]-old)/max(1, math.Abs(old)))
	}
	return change
}
