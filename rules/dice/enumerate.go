package dice

import "fmt"

// A Chance is one result of a rule and its probability.
type Chance[T comparable] struct {
	Value T
	P     float64
}

// Odds are the distinct results of a rule. Their probabilities add up to 1.
type Odds[T comparable] []Chance[T]

// Enumerate runs rule down every path of its rolls and returns its exact odds,
// in the order in which the results first came up. The rule must end on every
// path and depend on nothing but its rolls.
func Enumerate[T comparable](rule func(*Source) T) Odds[T] {
	var m merger[T]
	r := &rig{}
	s := &Source{rig: r}
	for more := true; more; more = r.nextPath() {
		r.depth, r.chance = 0, 1
		value := rule(s)
		m.add(value, r.chance)
	}
	return m.odds
}

// Map returns the odds of f's results, with equal ones merged into the first.
func Map[T, U comparable](odds Odds[T], f func(T) U) Odds[U] {
	var m merger[U]
	for _, c := range odds {
		m.add(f(c.Value), c.P)
	}
	return m.odds
}

// Chain returns the odds of what follows on first, with equal results merged.
func Chain[T, U comparable](first Odds[T], then func(T) Odds[U]) Odds[U] {
	var m merger[U]
	for _, c := range first {
		for _, next := range then(c.Value) {
			m.add(next.Value, float64(c.P*next.P))
		}
	}
	return m.odds
}

// A merger adds up the chances of equal results.
type merger[T comparable] struct {
	odds  Odds[T]
	index map[T]int // of the results past the first few, which are quicker to scan
}

func (m *merger[T]) add(value T, p float64) {
	const few = 32
	for i := range min(few, len(m.odds)) {
		if m.odds[i].Value == value {
			m.odds[i].P += p
			return
		}
	}
	if len(m.odds) >= few {
		if i, seen := m.index[value]; seen {
			m.odds[i].P += p
			return
		}
		if m.index == nil {
			m.index = map[T]int{}
		}
		m.index[value] = len(m.odds)
	}
	m.odds = append(m.odds, Chance[T]{value, p})
}

// Loaded returns a Source that rolls the given faces in order, to play a rule
// from a worked example. It panics if they run out or do not fit the die.
func Loaded(faces ...int) *Source {
	return &Source{rig: &rig{loaded: true, faces: faces}}
}

// Unrolled returns how many loaded faces are left.
func (s *Source) Unrolled() int {
	if s.rig == nil {
		return 0
	}
	return len(s.rig.faces)
}

// A rig stands in for chance: it hands out loaded faces, or walks the tree of a
// rule's rolls like an odometer. Products are rounded with float64() so that no
// machine fuses them into a sum.
type rig struct {
	loaded bool
	faces  []int

	path      []fork
	depth     int
	chance    float64
	binomials map[[4]int][]float64
}

type fork struct{ taken, ways int }

func (r *rig) nextPath() bool {
	for n := len(r.path) - 1; n >= 0; n-- {
		if r.path[n].taken++; r.path[n].taken < r.path[n].ways {
			r.path = r.path[:n+1]
			return true
		}
	}
	return false
}

func (r *rig) branch(ways int) int {
	if r.depth == len(r.path) {
		r.path = append(r.path, fork{ways: ways})
	}
	r.depth++
	return r.path[r.depth-1].taken
}

func (r *rig) scale(favourable, total int) {
	r.chance = float64(r.chance*float64(favourable)) / float64(total)
}

func (r *rig) die(sides int) int {
	if !r.loaded {
		r.scale(1, sides)
		return r.branch(sides) + 1
	}
	if len(r.faces) == 0 {
		panic("dice: the loaded faces have run out")
	}
	face := r.faces[0]
	if face < 1 || face > sides {
		panic(fmt.Sprintf("dice: loaded face %d is not on a d%d", face, sides))
	}
	r.faces = r.faces[1:]
	return face
}

func (r *rig) test(sides, need int) int {
	switch {
	case need <= 1 || need > sides:
		return 1
	case r.branch(2) == 0:
		r.scale(need-1, sides)
		return need - 1
	}
	r.scale(sides-need+1, sides)
	return need
}

func (r *rig) pick(weights []int, total int) int {
	i := possible(r, weights)
	r.scale(weights[i], total)
	return i
}

func (r *rig) weighted(chances []float64) int {
	i := possible(r, chances)
	r.chance = float64(r.chance * chances[i])
	return i
}

// possible branches over the indexes of the positive weights.
func possible[W int | float64](r *rig, weights []W) int {
	ways := 0
	for _, w := range weights {
		if w > 0 {
			ways++
		}
	}
	skip := r.branch(ways)
	for i, w := range weights {
		if w > 0 {
			if skip == 0 {
				return i
			}
			skip--
		}
	}
	panic("dice: no weight is positive")
}

// binomial returns the chances of 0 to most successes from n dice on which good
// of their sides succeed. The last stands for most or more.
func (r *rig) binomial(n, good, sides, most int) []float64 {
	key := [4]int{n, good, sides, most}
	if chances, ok := r.binomials[key]; ok {
		return chances
	}
	hit, miss := float64(good)/float64(sides), float64(sides-good)/float64(sides)
	chances := make([]float64, most+1)
	chances[0] = 1
	for range n {
		for k := most - 1; k >= 0; k-- {
			chances[k+1] += float64(chances[k] * hit)
			chances[k] = float64(chances[k] * miss)
		}
	}
	if r.binomials == nil {
		r.binomials = map[[4]int][]float64{}
	}
	r.binomials[key] = chances
	return chances
}
