package exact

import (
	"cmp"
	"slices"

	"gonum.org/v1/gonum/graph/simple"
	"gonum.org/v1/gonum/graph/topo"

	"example.com/holmgang/rules/chain"
)

// levels groups the states that can be reached into components, within which
// play can go round in circles. A component leads only to those of earlier
// levels, so the components of one level can be solved at once.
func levels(c *chain.Chain) [][][]int {
	successors, g := make([][]int, len(c.States)), simple.NewDirectedGraph()
	g.AddNode(simple.Node(0))
	seenFrom := make([]int, len(c.States)) // the last state that led here, plus 1
	for queue := []int{0}; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		for _, turn := range c.States[from].Turns {
			for _, effect := range turn.Effects {
				for _, move := range effect.Moves {
					to := int(move.State)
					if to == from || seenFrom[to] == from+1 {
						continue
					}
					if g.Node(int64(to)) == nil {
						queue = append(queue, to)
					}
					seenFrom[to], successors[from] = from+1, append(successors[from], to)
					g.SetEdge(simple.Edge{F: simple.Node(from), T: simple.Node(to)})
				}
			}
		}
	}
	var all [][][]int
	above := make([]int, len(c.States))       // each finished state's level, plus 1
	for _, nodes := range topo.TarjanSCC(g) { // successors first
		var states []int
		level := 0
		for _, n := range nodes {
			states = append(states, int(n.ID()))
			for _, to := range successors[n.ID()] {
				level = max(level, above[to])
			}
		}
		for _, state := range states {
			above[state] = level + 1
		}
		if level == len(all) {
			all = append(all, nil)
		}
		// gonum's order comes from a map. Later states tend to lie nearer the end.
		slices.SortFunc(states, func(x, y int) int { return y - x })
		all[level] = append(all[level], states)
	}
	for _, level := range all {
		slices.SortFunc(level, func(x, y []int) int { return cmp.Or(len(y)-len(x), x[0]-y[0]) })
	}
	return all
}
