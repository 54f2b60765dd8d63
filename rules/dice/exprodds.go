package dice

import "slices"

// convolve returns the chance of each total of e, from the lowest.
func (e Expr) convolve() []float64 {
	total := []float64{1}
	for _, t := range e.terms {
		if t.keep < t.count {
			total = add(total, t.keptChances())
			continue
		}
		die := slices.Repeat([]float64{1 / float64(t.sides)}, t.sides)
		for range t.count {
			total = add(total, die)
		}
	}
	return total
}

// add returns the distribution of the sum of two independent totals.
func add(x, y []float64) []float64 {
	sum := make([]float64, len(x)+len(y)-1)
	for i, p := range x {
		for j, q := range y {
			sum[i+j] += float64(p * q)
		}
	}
	return sum
}

// keptChances returns the chance of each total of a term that drops dice, from
// the lowest. It deals out the faces from the highest down: open[k][sum] is the
// chance that k dice, fewer than are kept, show the faces dealt and add up to
// sum pips above 1 each.
func (t term) keptChances() []float64 {
	size := t.keep*(t.sides-1) + 1
	open := make([][]float64, t.keep+1)
	for k := range open {
		open[k] = make([]float64, size)
	}
	open[0][0] = 1
	var r rig
	for face := t.sides; face >= 1; face-- {
		for k := t.keep - 1; k >= 0; k-- {
			showing := r.binomial(t.count-k, 1, face, t.keep-k)
			for sum, p := range open[k] {
				if p == 0 {
					continue
				}
				open[k][sum] = 0
				for n, q := range showing {
					open[k+n][sum+n*(face-1)] += float64(p * q)
				}
			}
		}
	}
	chances := open[t.keep]
	if t.lowest != t.negative {
		slices.Reverse(chances)
	}
	return chances
}
