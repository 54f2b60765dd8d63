package exact

// A simplex solves zero-sum matrix games, in which the row player maximises. It
// keeps its memory between games.
//
// With the payoffs scaled into 1..2, the column player's problem is to maximise
// Σy subject to Ay ≤ 1 and y ≥ 0, and the row player's mix is its dual.
type simplex struct {
	rows, columns int
	low, scale    float64
	tableau       []float64 // a line for each row, then the objective; the last column is the right side
	basic, free   []int     // the variable of each line and column: a y, or columns + a row
	fixed         []bool    // by variable: it may not enter
}

const (
	tinyCost  = 1e-14
	tinyPivot = 1e-9
)

func resized[T any](s []T, n int) []T {
	if cap(s) < n {
		return make([]T, n)
	}
	return s[:n]
}

func (s *simplex) line(i int) []float64 { return s.tableau[i*(s.columns+1):][:s.columns+1] }

// load sets up the game m. With flip it is the row player's problem: m turned and negated.
func (s *simplex) load(m []float64, rows, columns int, flip bool) {
	low, high := m[0], m[0]
	for _, x := range m {
		if x < low {
			low = x
		} else if x > high {
			high = x
		}
	}
	down, across, factor := columns, 1, 1.0
	if s.low, s.scale = low, high-low; s.scale < 1e-300 {
		s.scale = 1
	}
	if flip {
		rows, columns, down, across, factor, low = columns, rows, 1, columns, -1, high
	}
	factor /= s.scale
	s.rows, s.columns = rows, columns
	s.tableau, s.basic, s.free = resized(s.tableau, (rows+1)*(columns+1)), resized(s.basic, rows), resized(s.free, columns)
	s.fixed = resized(s.fixed, rows+columns)
	clear(s.fixed)
	for i := range rows {
		line := s.line(i)
		for j := range columns {
			line[j] = float64((m[i*down+j*across]-low)*factor) + 1
		}
		line[columns], s.basic[i] = 1, columns+i
	}
	objective := s.line(rows)
	for j := range columns {
		objective[j], s.free[j] = -1, j
	}
	objective[columns] = 0
}

// optimise pivots until the objective line has no negative cost. It takes the
// steepest column at first, then Bland's rule, which cannot cycle.
func (s *simplex) optimise() {
	objective := s.line(s.rows)
	for pivots := range 100 * (s.rows + s.columns) {
		bland, enter := pivots > s.rows+s.columns, -1
		for j, cost := range objective[:s.columns] {
			if cost < -tinyCost && !s.fixed[s.free[j]] &&
				(enter < 0 || (bland && s.free[j] < s.free[enter]) || (!bland && cost < objective[enter])) {
				enter = j
			}
		}
		if enter < 0 {
			return
		}
		if leave := s.leaving(enter); leave >= 0 {
			s.pivot(leave, enter)
		} else {
			objective[enter] = 0 // only rounding can make a column look unbounded
		}
	}
}

func (s *simplex) leaving(enter int) int {
	leave, least := -1, 0.0
	for i := range s.rows {
		line := s.line(i)
		if line[enter] <= tinyPivot {
			continue
		}
		if ratio := line[s.columns] / line[enter]; leave < 0 || ratio < least || (ratio == least && s.basic[i] < s.basic[leave]) {
			leave, least = i, ratio
		}
	}
	return leave
}

func (s *simplex) pivot(leave, enter int) {
	pivot := s.line(leave)
	inverse := 1 / pivot[enter]
	pivot[enter] = 1
	for j := range pivot {
		pivot[j] = float64(pivot[j] * inverse)
	}
	for i := range s.rows + 1 {
		if i == leave {
			continue
		}
		line := s.line(i)[:len(pivot)]
		factor := line[enter]
		line[enter] = 0
		for j, x := range pivot {
			line[j] -= float64(factor * x)
		}
	}
	s.basic[leave], s.free[enter] = s.free[enter], s.basic[leave]
}

func normalise(mix []float64) {
	total := 0.0
	for i, x := range mix {
		if x < 1e-13 {
			mix[i] = 0
		}
		total += mix[i]
	}
	for i := range mix {
		mix[i] /= total
	}
}

func (s *simplex) primal(mix []float64) {
	clear(mix)
	for i, variable := range s.basic {
		if variable < s.columns {
			mix[variable] = s.line(i)[s.columns]
		}
	}
	normalise(mix)
}

// solve stores some equilibrium of m in x and y, and returns its value.
func (s *simplex) solve(m, x, y []float64) float64 {
	s.load(m, len(x), len(y), false)
	s.optimise()
	s.primal(y)
	objective := s.line(s.rows)
	clear(x)
	for j, variable := range s.free {
		if variable >= s.columns {
			x[variable-s.columns] = objective[j]
		}
	}
	normalise(x)
	return s.low + float64((1/objective[s.columns]-1)*s.scale)
}

// tie is the difference in payoff under which two mixes are equally good.
const tie = 1e-8

// favourite stores in mix the best mix of side 0 (rows) or 1 that plays option
// first most, and of those the one that plays the next most, and so on round.
// That depends on the set of best mixes alone, not on the path of the pivots.
func (s *simplex) favourite(m []float64, rows, columns, side, first int, mix []float64) {
	s.load(m, rows, columns, side == 0)
	objective, slack := s.line(s.rows), tie/s.scale/2
	for next := first; ; next++ {
		s.optimise()
		open := false
		for j, variable := range s.free {
			s.fixed[variable] = s.fixed[variable] || objective[j] > slack
			open = open || !s.fixed[variable]
		}
		if !open || next == first+s.columns {
			break
		}
		clear(objective)
		for i, variable := range s.basic {
			if variable == next%s.columns {
				copy(objective, s.line(i))
			}
		}
		for j, variable := range s.free {
			if variable == next%s.columns {
				objective[j] = -1
			}
		}
		slack = tinyPivot
	}
	s.primal(mix)
}

// choose stores one side's best mix in mix. It favours the earlier options, or
// with spread it gives a share to every option that some best mix plays.
func (s *simplex) choose(m []float64, rows, columns, side int, spread bool, mix []float64) {
	s.favourite(m, rows, columns, side, 0, mix)
	if !spread {
		return
	}
	other := make([]float64, len(mix))
	for first := 1; first < len(mix); first++ {
		s.favourite(m, rows, columns, side, first, other)
		for i, x := range other {
			mix[i] += x
		}
	}
	normalise(mix)
}
