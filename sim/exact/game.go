package exact

import (
	"crypto/sha256"
	"encoding/binary"
	"math"

	"example.com/holmgang/rules/chain"
)

// A game is a chain with a goal.
type game struct {
	layout
	chain *chain.Chain
	plain bool // it has no lead, no clock and one mover, as a script's game has

	// patience discounts each turn by a hair. It makes a game that never ends worth 0, and one
	// that gains without end worth its gain a turn over that hair. It costs a value a hair of itself
	// for each turn that the game lasts. endless is a value that only gain without end can reach.
	patience, endless float64

	scale   float64       // a power of two, by which the goal is divided so that tolerances suit it
	weights []float64     // of each Summed metric in the goal
	pays    [][][]float64 // by state, mover and effect: what it earns at once
}

func newGame(c *chain.Chain, goal chain.Goal) *game {
	g := &game{layout: newLayout(c, c.Reach), chain: c, weights: make([]float64, len(c.Metrics))}
	g.patience, g.endless = 1-1e-10, 1e6
	if g.plain = c.Reach == 0 && len(c.Clock) == 1 && len(c.Choices) == 1; g.plain {
		g.patience, g.endless = 1-1e-14, 1e11 // it may well last a million turns
	}
	finals := make([]float64, len(c.Finals))
	for i, final := range c.Finals {
		finals[i] = goal.Of(final, c.Metrics)
	}
	for metric, kind := range c.Metrics {
		if kind == chain.Summed {
			g.weights[metric] = goal.Metrics[metric]
		}
	}
	g.pays = make([][][]float64, len(c.States))
	for i, state := range c.States {
		for _, turn := range state.Turns {
			pays := make([]float64, len(turn.Effects))
			for e, effect := range turn.Effects {
				gather(pays[e:e+1], g.worth(effect.Gains), effect.Ends, finals, 1)
			}
			g.pays[i] = append(g.pays[i], pays)
		}
	}
	g.shrink()
	return g
}

// shrink sets the scale.
func (g *game) shrink() {
	const modest = 16
	largest := 0.0
	each := func(visit func(pay *float64)) {
		for _, turns := range g.pays {
			for _, pays := range turns {
				for i := range pays {
					visit(&pays[i])
				}
			}
		}
	}
	each(func(pay *float64) { largest = max(largest, math.Abs(*pay)) })
	if g.scale = 1; largest > modest {
		_, halvings := math.Frexp(largest)
		g.scale = math.Ldexp(1, halvings)
		each(func(pay *float64) { *pay /= g.scale })
		for i := range g.weights {
			g.weights[i] /= g.scale
		}
	}
}

func (g *game) worth(gains []chain.Gain) float64 {
	total := 0.0
	for _, gain := range gains {
		total += float64(g.weights[gain.Metric] * gain.Amount)
	}
	return total
}

// fingerprint hashes all that best play depends on. Settings that do not touch
// the goal, such as the turn limit, leave it as it is.
func (g *game) fingerprint() [sha256.Size]byte {
	hash := sha256.New()
	var buffer []byte
	put := func(x float64, numbers ...int) {
		buffer = binary.LittleEndian.AppendUint64(buffer, math.Float64bits(x))
		for _, n := range numbers {
			buffer = binary.AppendVarint(buffer, int64(n))
		}
	}
	put(g.scale)
	for _, ticks := range g.chain.Clock {
		for _, t := range ticks {
			put(t.P, len(ticks), t.Mover, t.Phase, g.chain.Reach)
		}
	}
	matrices := map[*chain.Matrix]int{}
	for i, state := range g.chain.States {
		for mover, turn := range state.Turns {
			put(0, mover, turn.Lowest, len(turn.Matrices), len(turn.Effects))
			for _, m := range turn.Matrices {
				if matrices[m] == 0 {
					matrices[m] = len(matrices) + 1
					for _, cell := range m.Cells {
						put(g.worth(cell.Gains), m.Rows, m.Columns, len(cell.Effects))
						for _, s := range cell.Effects {
							put(s.P, int(s.Index))
						}
					}
				}
				put(0, matrices[m])
			}
			for e, effect := range turn.Effects {
				put(g.pays[i][mover][e], len(effect.Moves))
				for _, move := range effect.Moves {
					put(move.P, int(move.State), int(move.Shift))
				}
			}
		}
		hash.Write(buffer)
		buffer = buffer[:0]
	}
	return [sha256.Size]byte(hash.Sum(nil))
}
