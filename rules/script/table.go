package script

import (
	"encoding/binary"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/dice"
)

// A table is a game's step, enumerated. A state has a cell for each pair of options, and a cell has its results.
type table struct {
	keys    []string // of the states; the game starts in the first
	nodes   []node   // by state. Those that have none lie past the limit of steps.
	cells   []int32  // where the results of each start, and where the last ones end
	results []result
	chances []float64 // by result
	gains   [][]gain  // the first is empty
	offers  []offer   // the first is no choice
}

type node struct{ cell, offer int32 }

type result struct {
	under uint64 // the words under this draw it or an earlier one
	next  int32  // a state, or the complement of an ending
	gains int32
}

// An offer is a choice, and how it is played.
type offer struct {
	options [2]string // as keys; "" for a side that is left out
	sizes   [2]int
	mixes   [2][]uint32 // nil for every option alike
}

func (o *offer) key() string {
	var key []byte
	for side, options := range o.options {
		key = append(append(key, byte(o.sizes[side]), byte(len(o.mixes[side])), byte(bit(options == ""))), options...)
		for _, w := range o.mixes[side] {
			key = binary.AppendUvarint(key, uint64(w))
		}
	}
	return string(key)
}

// chanceStream is the stream of a trial's dice that follows the two by which the sides choose.
const chanceStream = 2

// A tableGame samples a table.
type tableGame struct {
	_ [64]byte // keeps other workers out of its cache lines
	*table
	scorer
	chooses bool
	_       [64]byte
}

func (g *tableGame) Play(d *dice.Source, trace *rules.Trace) rules.Outcome {
	return g.outcome(g.play(d, trace))
}

// play returns where the game stops, as a result would say, and after how many steps.
func (g *tableGame) play(d *dice.Source, trace *rules.Trace) (state int32, steps int) {
	var picks [2]dice.Source
	if g.chooses {
		picks = [2]dice.Source{d.Stream(0), d.Stream(1)}
	}
	chance, results := d.Stream(chanceStream), g.results
	clear(g.totals)
	for ; state >= 0 && steps < g.maxSteps; steps++ {
		n := g.nodes[state]
		cell := int(n.cell)
		if n.offer > 0 {
			o := &g.offers[n.offer]
			cell += drawOption(o.mixes[0], o.sizes[0], &picks[0])*o.sizes[1] + drawOption(o.mixes[1], o.sizes[1], &picks[1])
		}
		// The search does not branch on the word, as that could not be guessed.
		i, word := int(g.cells[cell]), wordOf(&chance)
		for left := int(g.cells[cell+1]) - i; left > 1; left -= left / 2 {
			i += left / 2 & int(int64(results[i+left/2-1].under-1-word)>>63)
		}
		if trace != nil {
			high, low := new(chance).Words()
			trace.Add(0, rules.Nobody, int(state), cell-int(n.cell), i, int(high>>1), int(low>>1))
		}
		state = results[i].next
		g.score(g.gains[results[i].gains])
	}
	return state, steps
}

// A scorer adds up a game's metrics.
type scorer struct {
	*variant
	totals  []int64
	metrics []int32
}

func (v *variant) newScorer() scorer {
	const cacheLine = 16
	n := len(v.metrics)
	return scorer{v, make([]int64, n, n+cacheLine), make([]int32, len(v.schema.Metrics), len(v.schema.Metrics)+cacheLine)}
}

func (s *scorer) score(gains []gain) {
	for _, g := range gains {
		s.totals[g.metric] += int64(g.amount)
	}
}

// outcome ends a game that has come to a state, or to the complement of an ending. It panics if a metric is past its limit.
func (s *scorer) outcome(state int32, steps int) rules.Outcome {
	for i, total := range s.totals {
		if s.metrics[i] = int32(total); max(total, -total) > mostTotal {
			panic(tooHigh(s.variant.metrics[i]))
		}
	}
	return rules.Outcome{Ending: s.finish(s.metrics, state, steps), Metrics: s.metrics}
}
