package exact

import (
	"cmp"
	"slices"

	"example.com/holmgang/rules/chain"
)

// levels groups the states that can be reached into components, within which
// play can go round in circles. A component leads only to those of earlier
// levels, so the components of one level can be solved at once.
//
// It is Tarjan's algorithm on flat arrays, as gonum's graphs take gigabytes for a million states.
func levels(c *chain.Chain) (all [][][]int) {
	type visit struct{ state, from, next int32 } // its successors are successors[from:], and next is the first not yet tried
	var (
		path       []visit
		successors []int32
		open       []int
		found      = make([]int32, len(c.States)) // the order in which they were, from 1
		low        = make([]int32, len(c.States))
		above      = make([]int32, len(c.States)) // a finished state's level, plus 1
		rests      = make([]int32, len(c.States)) // the most above of the finished states that it leads to
		listedBy   = make([]int32, len(c.States))
		count      int32
	)
	enter := func(state int32) {
		count++
		found[state], low[state], open = count, count, append(open, int(state))
		path = append(path, visit{state, int32(len(successors)), int32(len(successors))})
		for _, turn := range c.States[state].Turns {
			for _, effect := range turn.Effects {
				for _, move := range effect.Moves {
					if listedBy[move.State] != count {
						listedBy[move.State], successors = count, append(successors, move.State)
					}
				}
			}
		}
	}
	for enter(0); len(path) > 0; {
		v := &path[len(path)-1]
		if int(v.next) < len(successors) {
			switch to := successors[v.next]; {
			case found[to] == 0:
				enter(to)
				continue
			case above[to] == 0:
				low[v.state] = min(low[v.state], low[to])
			default:
				rests[v.state] = max(rests[v.state], above[to])
			}
			v.next++
			continue
		}
		if path, successors = path[:len(path)-1], successors[:v.from]; low[v.state] < found[v.state] {
			continue
		}
		first, level := len(open)-1, rests[v.state]
		for ; open[first] != int(v.state); first-- {
			level = max(level, rests[open[first]])
		}
		states := slices.Clone(open[first:])
		for _, state := range states {
			above[state] = level + 1
		}
		if open = open[:first]; int(level) == len(all) {
			all = append(all, nil)
		}
		slices.SortFunc(states, func(x, y int) int { return y - x }) // later states tend to lie nearer the end
		all[level] = append(all[level], states)
	}
	for _, level := range all {
		slices.SortFunc(level, func(x, y []int) int { return cmp.Or(len(y)-len(x), x[0]-y[0]) })
	}
	return all
}
