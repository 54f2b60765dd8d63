package exact

import (
	"cmp"
	"slices"

	"example.com/holmgang/rules/chain"
)

// A layout places a chain's figures in flat arrays. A position is a state and a
// lead, and it has a lane for each phase of the clock. All lanes of a position
// take the same moves, so they are worked together.
type layout struct {
	reach  int      // leads run from -reach to reach
	lanes  int      // as many as there are phases
	laneOf []int    // by phase
	phases []int    // by lane
	spans  [][2]int // by mover: the lanes in which his turns are played
	ticks  [][]tick // by lane
}

type tick struct {
	mover, lane int
	p           float64
}

func newLayout(c *chain.Chain, reach int) layout {
	l := layout{reach: reach, lanes: len(c.Clock), laneOf: make([]int, len(c.Clock)), spans: make([][2]int, len(c.Choices))}
	// Ordering the phases by the first and last mover that reaches them keeps each mover's lanes together.
	first, last := slices.Repeat([]int{len(c.Choices)}, l.lanes), make([]int, l.lanes)
	for phase, ticks := range c.Clock {
		l.phases = append(l.phases, phase)
		for _, t := range ticks {
			first[t.Phase], last[t.Phase] = min(first[t.Phase], t.Mover), max(last[t.Phase], t.Mover)
		}
	}
	slices.SortStableFunc(l.phases, func(x, y int) int { return cmp.Or(first[x]-first[y], last[x]-last[y]) })
	for lane, phase := range l.phases {
		l.laneOf[phase] = lane
	}
	l.ticks = make([][]tick, l.lanes)
	for lane, phase := range l.phases {
		for _, t := range c.Clock[phase] {
			to, span := l.laneOf[t.Phase], &l.spans[t.Mover]
			l.ticks[lane] = append(l.ticks[lane], tick{t.Mover, to, t.P})
			if span[1] == 0 {
				span[0] = to
			}
			span[0], span[1] = min(span[0], to), max(span[1], to+1)
		}
	}
	return l
}

func (l *layout) width() int { return 2*l.reach + 1 }

// position returns the index of a state and a lead, which it holds within reach.
func (l *layout) position(state, lead int) int {
	return state*l.width() + max(-l.reach, min(l.reach, lead)) + l.reach
}

func (l *layout) split(position int) (state, lead int) {
	return position / l.width(), position%l.width() - l.reach
}

// gather sets each lane of out to base plus the shares' weighted sum of that
// lane in from, whose items are stride apart. Most of a solve is spent here, so
// it keeps whole runs of lanes in registers.
func gather(out []float64, base float64, shares []chain.Share, from []float64, stride int) {
	for ; len(out) >= 12; out, from = out[12:], from[12:] {
		a, b, c, d, e, f, g, h, i, j, k, l := base, base, base, base, base, base, base, base, base, base, base, base
		for _, s := range shares {
			v, p := (*[12]float64)(from[int(s.Index)*stride:]), s.P
			a, b, c, d = a+float64(p*v[0]), b+float64(p*v[1]), c+float64(p*v[2]), d+float64(p*v[3])
			e, f, g, h = e+float64(p*v[4]), f+float64(p*v[5]), g+float64(p*v[6]), h+float64(p*v[7])
			i, j, k, l = i+float64(p*v[8]), j+float64(p*v[9]), k+float64(p*v[10]), l+float64(p*v[11])
		}
		*(*[12]float64)(out) = [12]float64{a, b, c, d, e, f, g, h, i, j, k, l}
	}
	for lane := range out {
		sum := base
		for _, s := range shares {
			sum += float64(s.P * from[int(s.Index)*stride+lane])
		}
		out[lane] = sum
	}
}

// addScaled adds p times from to each lane of to.
func addScaled(to []float64, p float64, from []float64) {
	for to = to[:len(from)]; len(from) >= 4; to, from = to[4:], from[4:] {
		t, f := (*[4]float64)(to), (*[4]float64)(from)
		t[0], t[1], t[2], t[3] = t[0]+float64(p*f[0]), t[1]+float64(p*f[1]), t[2]+float64(p*f[2]), t[3]+float64(p*f[3])
	}
	for i, x := range from {
		to[i] += float64(p * x)
	}
}

func sum(xs []float64) float64 {
	total := 0.0
	for _, x := range xs {
		total += x
	}
	return total
}

// shares stores in mix how a policy plays a matrix of len(mix) options.
func shares(mix []float64, policy chain.Policy, spot chain.Spot) {
	if len(mix) == 1 {
		mix[0] = 1
		return
	}
	weights, total := policy.Mix(spot)[:len(mix)], 0.0
	for _, w := range weights {
		total += float64(w)
	}
	for i, w := range weights {
		mix[i] = float64(w) / total
	}
}
