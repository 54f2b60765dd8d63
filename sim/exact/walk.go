package exact

import (
	"slices"
	"sync"

	"example.com/holmgang/rules/chain"
)

// A walk pours a game's probability through its chain, one turn at a time.
type walk struct {
	layout
	chain    *chain.Chain
	policies [2]chain.Policy
	parallel bool

	mass   []float64 // by position and lane
	active []int32   // the positions that hold any
	movers []*mover

	turns     int
	remaining float64
	stopped   float64 // mass that ended or was dropped in the last turn
	dropped   float64 // mass too small to follow
	allowance float64 // for dropped
}

// A mover pours the turns of one mover. Each has its own books, so that they
// can work at once.
type mover struct {
	*walk
	index   int
	out     []float64
	touched []int32
	marked  []bool

	finals []float64
	gains  []float64
	ended  float64 // in this turn
	beyond float64 // mass that left the leads in reach
	work   int64
	visits []float64 // by position and lane, if wanted

	blends  map[[2]int]*chain.Effect // by state and matrix, for simple policies
	flow    []float64
	effects []float64
	x, y    []float64
}

// walkReach is how many times a chain's reach a walk follows the lead.
const walkReach = 5

func newWalk(c *chain.Chain, policies [2]chain.Policy, allowance float64, workers int) *walk {
	w := &walk{layout: newLayout(c, walkReach*c.Reach), chain: c, policies: policies, parallel: workers != 1, remaining: 1, allowance: allowance}
	positions := len(c.States) * w.width()
	w.mass, w.active = make([]float64, positions*w.lanes), []int32{int32(w.position(0, 0))}
	w.mass[w.position(0, 0)*w.lanes+w.laneOf[0]] = 1
	for i := range c.Choices {
		m := &mover{
			walk: w, index: i, out: make([]float64, len(w.mass)), marked: make([]bool, positions),
			finals: make([]float64, len(c.Finals)), gains: make([]float64, len(c.Metrics)), flow: make([]float64, w.lanes),
		}
		if policies[0].Simple() && policies[1].Simple() {
			m.blends = map[[2]int]*chain.Effect{}
		}
		w.movers = append(w.movers, m)
	}
	return w
}

// step plays one turn.
func (w *walk) step() {
	var group sync.WaitGroup
	for _, m := range w.movers[1:] {
		if w.parallel && len(w.active) > 16 {
			group.Go(m.pourAll)
		} else {
			m.pourAll()
		}
	}
	w.movers[0].pourAll()
	group.Wait()
	w.turns++
	w.collect()
}

// collect makes the movers' output the new mass. It drops the faintest
// positions, using at most a twentieth of what is left of the allowance.
func (w *walk) collect() {
	w.active = w.active[:0]
	for _, m := range w.movers {
		w.active, m.touched = append(w.active, m.touched...), m.touched[:0]
	}
	slices.Sort(w.active)
	w.active = slices.Compact(w.active)
	faint := (w.allowance - w.dropped) / float64(20*len(w.active))
	w.remaining, w.stopped = 0, 0
	for _, m := range w.movers {
		w.stopped, m.ended = w.stopped+m.ended, 0
	}
	w.active = slices.DeleteFunc(w.active, func(position int32) bool {
		mass := w.mass[int(position)*w.lanes:][:w.lanes]
		clear(mass)
		for _, m := range w.movers {
			out := m.out[int(position)*w.lanes:][:w.lanes]
			addScaled(mass, 1, out)
			clear(out)
			m.marked[position] = false
		}
		total := sum(mass)
		if total <= faint {
			w.dropped, w.stopped = w.dropped+total, w.stopped+total
			return true
		}
		w.remaining += total
		return false
	})
}

// lost returns the mass that the walk no longer follows.
func (w *walk) lost() float64 {
	lost := w.dropped
	for _, m := range w.movers {
		lost += m.beyond
	}
	return lost
}

// total adds up one of the movers' books.
func (w *walk) total(book func(*mover) []float64) []float64 {
	all := make([]float64, len(book(w.movers[0])))
	for _, m := range w.movers {
		addScaled(all, 1, book(m))
	}
	return all
}

func (m *mover) pourAll() {
	low, high := m.spans[m.index][0], m.spans[m.index][1]
	for _, position := range m.active {
		clear(m.flow)
		for lane, mass := range m.mass[int(position)*m.lanes:][:m.lanes] {
			for _, t := range m.ticks[lane] {
				if t.mover == m.index {
					m.flow[t.lane] += float64(mass * t.p)
				}
			}
		}
		flow := m.flow[low:high]
		if sum(flow) == 0 {
			continue
		}
		if m.visits != nil {
			addScaled(m.visits[int(position)*m.lanes+low:], 1, flow)
		}
		state, lead := m.split(int(position))
		if m.blends != nil {
			m.pour(m.blend(state, lead), lead, flow)
			continue
		}
		turn := &m.chain.States[state].Turns[m.index]
		m.weigh(chain.Spot{State: state, Lead: lead, Mover: m.index}, flow, m.gains)
		for e := range turn.Effects {
			m.pour(&turn.Effects[e], lead, m.effects[e*len(flow):][:len(flow)])
		}
	}
}

// weigh splits each lane's flow among the turn's effects, and adds the cells' own gains.
func (m *mover) weigh(spot chain.Spot, flow, gains []float64) {
	turn := &m.chain.States[spot.State].Turns[m.index]
	matrix := turn.Matrices[turn.At(spot.Lead)]
	m.effects, m.x, m.y = resized(m.effects, len(turn.Effects)*len(flow)), resized(m.x, matrix.Rows), resized(m.y, matrix.Columns)
	clear(m.effects)
	for lane, mass := range flow {
		spot.Phase = m.phases[m.spans[m.index][0]+lane]
		shares(m.x, m.policies[0], spot)
		shares(m.y, m.policies[1], spot)
		for i, x := range m.x {
			for j, y := range m.y {
				p, cell := float64(mass*x*y), &matrix.Cells[i*matrix.Columns+j]
				if p == 0 {
					continue
				}
				for _, s := range cell.Effects {
					m.effects[int(s.Index)*len(flow)+lane] += float64(p * s.P)
				}
				addGains(gains, p, cell.Gains)
				m.work += int64(2 * len(cell.Effects))
			}
		}
	}
}

func addGains(to []float64, p float64, gains []chain.Gain) {
	for _, g := range gains {
		to[g.Metric] += float64(p * g.Amount)
	}
}

// blend returns a whole turn as one effect, with equal moves merged.
func (m *mover) blend(state, lead int) *chain.Effect {
	turn := &m.chain.States[state].Turns[m.index]
	if len(turn.Effects) == 1 && len(turn.Matrices) == 1 && len(turn.Matrices[0].Cells) == 1 && turn.Matrices[0].Cells[0].Gains == nil {
		return &turn.Effects[0]
	}
	key := [2]int{state, turn.At(lead)}
	if known := m.blends[key]; known != nil {
		return known
	}
	blend, gains, ends := &chain.Effect{}, make([]float64, len(m.gains)), map[int32]int{}
	moves := map[[2]int32]int{}
	m.weigh(chain.Spot{State: state, Lead: lead, Mover: m.index}, []float64{1}, gains)
	for e, p := range m.effects {
		if p == 0 {
			continue
		}
		addGains(gains, p, turn.Effects[e].Gains)
		for _, move := range turn.Effects[e].Moves {
			slot(moves, [2]int32{move.State, move.Shift}, &blend.Moves, chain.Move{State: move.State, Shift: move.Shift}).P += float64(p * move.P)
		}
		for _, end := range turn.Effects[e].Ends {
			slot(ends, end.Index, &blend.Ends, chain.Share{Index: end.Index}).P += float64(p * end.P)
		}
		m.work += int64(40 * len(turn.Effects[e].Moves))
	}
	for metric, amount := range gains {
		if amount != 0 {
			blend.Gains = append(blend.Gains, chain.Gain{Metric: metric, Amount: amount})
		}
	}
	blend.Moves = slices.Clone(blend.Moves) // without the spare capacity
	m.blends[key] = blend
	return blend
}

// slot returns the item of list that key stands for, adding fresh if there is none.
func slot[K comparable, T any](index map[K]int, key K, list *[]T, fresh T) *T {
	i, seen := index[key]
	if !seen {
		i = len(*list)
		index[key], *list = i, append(*list, fresh)
	}
	return &(*list)[i]
}

func (m *mover) pour(e *chain.Effect, lead int, flow []float64) {
	total := sum(flow)
	if total == 0 {
		return
	}
	addGains(m.gains, total, e.Gains)
	for _, end := range e.Ends {
		m.finals[end.Index] += float64(total * end.P)
		m.ended += float64(total * end.P)
	}
	out, lanes, reach, width := m.out[m.spans[m.index][0]:], m.lanes, m.reach, m.width()
	for _, move := range e.Moves {
		place := lead + int(move.Shift) + reach
		if uint(place) >= uint(width) {
			m.beyond += float64(total * move.P)
			continue
		}
		to := int(move.State)*width + place
		if !m.marked[to] {
			m.marked[to], m.touched = true, append(m.touched, int32(to))
		}
		addScaled(out[to*lanes:], move.P, flow)
	}
	m.work += int64(len(e.Moves) * (len(flow) + 4))
}
