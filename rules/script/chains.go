package script

import (
	"encoding/binary"
	"fmt"
	"slices"

	"go.starlark.net/starlark"

	"example.com/holmgang/rules/chain"
)

// A linker turns a table into a chain.
type linker struct {
	*table
	variant *variant
	chain   *chain.Chain
	finals  map[string]int32
}

func (v *variant) newLinker(t *table) *linker {
	l := &linker{t, v, chain.OfChance(v.maxSteps, make([]chain.Kind, len(v.schema.Metrics))), map[string]int32{}}
	// A metric that only a last step adds to is known at the end, and so has a distribution.
	for _, r := range t.results {
		for _, g := range t.gains[r.gains*int32(bit(r.next >= 0))] {
			l.chain.Metrics[g.metric] = chain.Summed
		}
	}
	if v.steps >= 0 {
		l.chain.Metrics[v.steps] = chain.Length
	}
	l.final(0, nil) // the first is that of a game that is unfinished
	l.chain.States = make([]chain.State, len(t.keys))
	for state := len(t.nodes); state < len(t.keys); state++ {
		l.chain.States[state] = chain.ByChance(chain.Effect{Ends: []chain.Share{{P: 1}}}, 0) // it is never played
	}
	return l
}

// final returns the final for a state, or the complement of an ending, after some gains.
func (l *linker) final(state int32, gains []gain) int32 {
	metrics, key := make([]int32, len(l.chain.Metrics)), binary.AppendVarint(nil, int64(state))
	for _, g := range gains {
		if l.chain.Metrics[g.metric] == chain.AtEnd {
			metrics[g.metric], key = g.amount, appendGains(key, []gain{g})
		}
	}
	return intern(l.finals, string(key), &l.chain.Finals, chain.Final{Ending: l.variant.finish(metrics, state, 0), Metrics: metrics})
}

// pour adds to an effect the results of a cell that is played with a chance p.
func (l *linker) pour(e *chain.Effect, cell int, p float64) {
	from, to := l.cells[cell], l.cells[cell+1]
	e.Moves = slices.Grow(e.Moves, int(to-from))
	for i, r := range l.results[from:to] {
		chance := float64(p * l.chances[int(from)+i])
		if r.next >= 0 {
			e.Moves = append(e.Moves, chain.Move{State: r.next, P: chance})
		} else {
			e.Ends = append(e.Ends, chain.Share{Index: l.final(r.next, l.gains[r.gains]), P: chance})
		}
		for _, g := range l.gains[r.gains] {
			if l.chain.Metrics[g.metric] != chain.Summed {
				continue
			}
			i := slices.IndexFunc(e.Gains, func(old chain.Gain) bool { return old.Metric == int(g.metric) })
			if i < 0 {
				i, e.Gains = len(e.Gains), append(e.Gains, chain.Gain{Metric: int(g.metric)})
			}
			e.Gains[i].Amount += float64(chance * float64(g.amount))
		}
	}
}

// share returns how often a side takes an option.
func (o *offer) share(side, option int) float64 {
	if o.mixes[side] == nil {
		return 1 / float64(o.sizes[side])
	}
	total := 0.0
	for _, w := range o.mixes[side] {
		total += float64(w)
	}
	return float64(o.mixes[side][option]) / total
}

// played returns the chain in which the sides play as the table says, and so have no choice.
func (l *linker) played() *chain.Chain {
	for metric, kind := range l.chain.Metrics {
		if kind == chain.Summed && !slices.ContainsFunc(l.results, func(r result) bool { return !slices.Contains(l.gains[r.gains], gain{int32(metric), 1}) }) {
			l.chain.Metrics[metric] = chain.Length // every step adds 1
		}
	}
	for state, n := range l.nodes {
		var e chain.Effect
		o := &l.offers[n.offer]
		for cell := range o.sizes[0] * o.sizes[1] {
			if p := float64(o.share(0, cell/o.sizes[1]) * o.share(1, cell%o.sizes[1])); p > 0 {
				l.pour(&e, int(n.cell)+cell, p)
			}
		}
		l.chain.States[state] = chain.ByChance(e, 0)
	}
	return l.chain
}

// open returns the chain with its choices, of a table that follows every option, and how the sides play it.
func (l *linker) open() (*chain.Chain, [2]chain.Policy) {
	c, v := l.chain, l.variant
	matrices, numbers := map[[2]string][]*chain.Matrix{}, [2]map[string]int32{{}, {}}
	for state, n := range l.nodes {
		o := &l.offers[n.offer]
		if matrices[o.options] == nil {
			matrices[o.options] = []*chain.Matrix{l.matrix(o, numbers)}
		}
		turn := chain.Turn{Matrices: matrices[o.options], Effects: make([]chain.Effect, o.sizes[0]*o.sizes[1])}
		for cell := range turn.Effects {
			l.pour(&turn.Effects[cell], int(n.cell)+cell, 1)
		}
		c.States[state].Turns = []chain.Turn{turn}
	}
	for _, name := range v.goals {
		goal := chain.Goal{Name: name, Meaning: "the mean of " + name + ", which a wants high and b low", Points: true, Metrics: map[int]float64{slices.Index(v.metrics, name): 1}}
		if name == winGoal && len(v.outcomes) == 1 {
			goal = chain.Goal{Name: name, Meaning: "the chance of " + v.outcomes[0], Endings: map[int]float64{0: 1}}
		} else if name == winGoal && len(v.outcomes) > 1 {
			goal = chain.Goal{Name: name, Meaning: fmt.Sprintf("the chance of %s less that of %s", v.outcomes[0], v.outcomes[1]), Endings: map[int]float64{0: 1, 1: -1}}
		}
		c.Goals = append(c.Goals, goal)
	}
	c.Describe = func(state, _, _ int) string {
		r := v.newRunner(nil)
		defer r.attend()()
		return r.describe(decoded(l.keys[state]))
	}
	return c, [2]chain.Policy{habit{l.table, 0}, habit{l.table, 1}}
}

// matrix returns that of an offer, and adds its options to the chain's. numbers has the places of those, by key.
func (l *linker) matrix(o *offer, numbers [2]map[string]int32) *chain.Matrix {
	m := &chain.Matrix{Rows: o.sizes[0], Columns: o.sizes[1]}
	for cell := range m.Rows * m.Columns {
		m.Cells = append(m.Cells, chain.Cell{Effects: []chain.Share{{Index: int32(cell), P: 1}}})
	}
	for side, options := range o.options {
		choice := &l.chain.Choices[0][side]
		if choice.Role, m.Options[side] = "choice", []int{}; options == "" {
			continue
		}
		for _, option := range decoded(options).(starlark.Tuple) {
			name := label(option)
			if _, known := numbers[side][option.String()]; !known && slices.Contains(choice.Options, name) {
				name += " (" + option.Type() + ")" // as for 1 and "1"
			}
			m.Options[side] = append(m.Options[side], int(intern(numbers[side], option.String(), &choice.Options, name)))
		}
	}
	return m
}

// A habit is how one side plays a table.
type habit struct {
	*table
	side int
}

var alike = slices.Repeat([]uint32{1}, mostOptions)

func (h habit) Mix(s chain.Spot) []uint32 {
	o := &h.offers[h.nodes[s.State].offer]
	if o.mixes[h.side] == nil {
		return alike[:o.sizes[h.side]]
	}
	return o.mixes[h.side]
}

// Simple is false, as it would only have the walk keep a blend of each state.
func (habit) Simple() bool { return false }
