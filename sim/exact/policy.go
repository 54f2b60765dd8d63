package exact

import (
	"context"
	"math"

	"example.com/holmgang/rules/chain"
)

// whole is what the weights of a solved mix add up to.
const whole = 1 << 30

// A table is one side's solved mixes. Leads beyond its reach are played as its last.
type table struct {
	layout
	options []int      // by mover
	weights [][]uint32 // by mover; then by position, lane of his and option
}

func newTable(g *game, side int) *table {
	t := &table{layout: g.layout}
	for mover, span := range g.spans {
		options := 0
		for _, state := range g.chain.States {
			for _, m := range state.Turns[mover].Matrices {
				options = max(options, [2]int{m.Rows, m.Columns}[side])
			}
		}
		t.options = append(t.options, options)
		t.weights = append(t.weights, make([]uint32, len(g.chain.States)*g.width()*(span[1]-span[0])*options))
	}
	return t
}

func (t *table) Simple() bool { return false }

func (t *table) Mix(s chain.Spot) []uint32 {
	span, n := t.spans[s.Mover], t.options[s.Mover]
	return t.weights[s.Mover][(t.position(s.State, s.Lead)*(span[1]-span[0])+t.laneOf[s.Phase]-span[0])*n:][:n]
}

// store rounds a mix to whole weights. The commonest option takes up the rounding.
func (t *table) store(s chain.Spot, mix []float64) {
	weights, spare, commonest := t.Mix(s), whole, 0
	for i, p := range mix {
		weights[i] = uint32(math.Round(p * whole))
		if spare -= int(weights[i]); weights[i] > weights[commonest] {
			commonest = i
		}
	}
	weights[commonest] = uint32(int(weights[commonest]) + spare)
}

// mixes returns how both sides play at the given values. A held side keeps its policy.
func (s *solver) mixes(ctx context.Context, values []float64, held [2]chain.Policy, t taste) ([2]chain.Policy, error) {
	policies := held
	var tables [2]*table
	for side := range tables {
		if held[side] == nil {
			tables[side] = newTable(s.game, side)
			policies[side] = tables[side]
		}
	}
	return policies, s.each(ctx, "choosing the mixes", values, held, func(ctx context.Context, st *stage, states []int) error {
		for _, state := range states {
			for lead := -s.reach; lead <= s.reach && ctx.Err() == nil; lead++ {
				st.choose(state, lead, t, tables)
			}
		}
		return nil
	})
}

func (s *stage) choose(state, lead int, t taste, tables [2]*table) {
	for mover, span := range s.spans {
		s.open(state, lead, mover)
		for lane := span[0]; lane < span[1]; lane++ {
			s.enter(lane)
			s.play(t)
			for side, mix := range [2][]float64{s.x, s.y} {
				if tables[side] != nil && len(mix) > 1 {
					tables[side].store(s.spot, mix)
				}
			}
		}
	}
}
