package exact

import "slices"

// A Payoffs is a matrix game, as one side sees it: he picks a row and wants the
// payoff high.
type Payoffs [][]float64

// Solve returns the game's value and the row player's best mix. Of equally good
// mixes it takes the one that plays the first option most, then the second, and so on.
func (p Payoffs) Solve() (value float64, mix []float64) { return p.solve(false) }

func (p Payoffs) solve(spread bool) (value float64, mix []float64) {
	var flat []float64
	for _, row := range p {
		flat = append(flat, row...)
	}
	var s simplex
	mix = make([]float64, len(p))
	value = s.solve(flat, mix, make([]float64, len(p[0])))
	s.choose(flat, len(p), len(p[0]), 0, spread, mix)
	return value, mix
}

// Against returns what mix earns against each column.
func (p Payoffs) Against(mix []float64) []float64 {
	earns := make([]float64, len(p[0]))
	for i, row := range p {
		for j, x := range row {
			earns[j] += float64(mix[i] * x)
		}
	}
	return earns
}

// Beats returns a blend of the other rows that does at least as well as row
// against every column, and better against one. It returns nil if there is none.
func (p Payoffs) Beats(row int) []float64 {
	var gains Payoffs
	for i, other := range p {
		gain := make([]float64, len(other))
		for j := range other {
			gain[j] = other[j] - p[row][j]
		}
		if i != row {
			gains = append(gains, gain)
		}
	}
	if gains == nil {
		return nil
	}
	for _, spread := range []bool{false, true} {
		_, blend := gains.solve(spread)
		if earns := gains.Against(blend); slices.Min(earns) > -tie && slices.Max(earns) > 100*tie {
			return slices.Insert(blend, row, 0)
		}
	}
	return nil
}
