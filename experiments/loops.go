package experiments

import (
	"slices"

	"example.com/holmgang/sim/stats"
)

// loops finds the rock-paper-scissors circles of a tournament. A step counts
// only if it is clear, allowing for the number of matches.
func (r *TournamentResult) loops(alpha float64) [][]string {
	widen := Number(stats.Z(alpha/float64(len(r.Matches))) / stats.Z(alpha))
	margin := func(e Estimate) Number { return Number(widen*(e.High-e.Low)/2) + 1e-7 }
	if !r.Open {
		return r.replyLoop(margin)
	}
	beats := func(i, j int) bool { return r.Matrix[i][j].Value > margin(r.Matrix[i][j]) }
	loops, inLoop := [][]string{}, make([]bool, len(r.Rows))
	for start := range r.Rows {
		if inLoop[start] {
			continue
		}
		var loop []string
		for _, i := range shortestCircle(start, len(r.Rows), beats) {
			loop, inLoop[i] = append(loop, r.Rows[i]), true
		}
		if loop != nil {
			loops = append(loops, loop)
		}
	}
	return loops
}

// shortestCircle returns the first of the shortest circles through start, or nil.
func shortestCircle(start, n int, leads func(from, to int) bool) []int {
	seen := make([]bool, n)
	for ways := [][]int{{start}}; len(ways) > 0; ways = ways[1:] {
		way := ways[0]
		for next := range n {
			if !leads(way[len(way)-1], next) {
				continue
			}
			if next == start {
				return way
			}
			if !seen[next] {
				seen[next], ways = true, append(ways, append(slices.Clip(way), next))
			}
		}
	}
	return nil
}

// replyLoop follows best replies from a's best-ranked entry, until neither side
// has a clearly better one or they come round again.
func (r *TournamentResult) replyLoop(margin func(Estimate) Number) [][]string {
	at, visited, names := [2]int{slices.Index(r.Rows, r.Ranking[0].Name), 0}, [][3]int{}, []string{}
	for side, stood := 1, 0; stood < 2; side = 1 - side {
		if first := slices.Index(visited, [3]int{side, at[0], at[1]}); first >= 0 {
			return [][]string{names[first:]}
		}
		visited = append(visited, [3]int{side, at[0], at[1]})
		options := [2][]string{r.Rows, r.Columns}[side]
		_, now := r.against(side, at[side], at[1-side])
		best := now
		stood++
		for i := range options {
			if _, edge := r.against(side, i, at[1-side]); edge.Value > best.Value && edge.Value-now.Value > margin(edge)+margin(now) {
				at[side], best, stood = i, edge, 0
			}
		}
		names = append(names, sideName(side)+": "+options[at[side]])
	}
	return [][]string{}
}
