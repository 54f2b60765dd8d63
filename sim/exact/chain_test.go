package exact

import (
	"context"
	"errors"
	"math"
	"reflect"
	"slices"
	"testing"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/chain"
)

// toy returns a chain with one mover and one phase. Each state is a matrix of
// effects; final 0 is a's win, 1 is b's and 2 is the turn limit.
func toy(states ...[][]chain.Effect) *chain.Chain {
	c := &chain.Chain{
		Clock: [][]chain.Tick{{{P: 1}}}, Finals: []chain.Final{{Ending: 0}, {Ending: 1}, {Ending: 2}}, Limit: 1000,
		Metrics: []chain.Kind{chain.Summed},
		Choices: [][2]chain.Choice{{{Options: make([]string, len(states[0]))}, {Options: make([]string, len(states[0][0]))}}},
	}
	for _, rows := range states {
		m := &chain.Matrix{Rows: len(rows), Columns: len(rows[0])}
		turn := chain.Turn{Matrices: []*chain.Matrix{m}, Effects: slices.Concat(rows...)}
		for i := range turn.Effects {
			m.Cells = append(m.Cells, chain.Cell{Effects: []chain.Share{{Index: int32(i), P: 1}}})
		}
		c.States = append(c.States, chain.State{Turns: []chain.Turn{turn}, Halt: 2})
	}
	return c
}

// effect has a win with chance a and b with chance b, and otherwise moves to a state.
func effect(a, b float64, to int32, gain float64) chain.Effect {
	e := chain.Effect{Ends: []chain.Share{{Index: 0, P: a}, {Index: 1, P: b}}, Gains: []chain.Gain{{Amount: gain}}}
	if a+b < 1 {
		e.Moves = []chain.Move{{State: to, P: 1 - a - b}}
	}
	return e
}

var (
	win    = chain.Goal{Endings: map[int]float64{0: 1, 1: -1}}
	points = chain.Goal{Metrics: map[int]float64{0: 1}}
)

type even struct{}

func (even) Mix(chain.Spot) []uint32 { return []uint32{1, 1} }
func (even) Simple() bool            { return true }

var evenly = [2]chain.Policy{even{}, even{}}

func TestChancesOfAGeometricGame(t *testing.T) {
	c := toy([][]chain.Effect{{effect(0.2, 0.1, 0, 2)}})
	for _, c.Limit = range []int{1, 3, 1000} {
		odds, err := Chances(t.Context(), c, evenly, MaxWork, rules.Options{})
		if err != nil {
			t.Fatal(err)
		}
		left := math.Pow(0.7, float64(c.Limit))
		for i, want := range []float64{(1 - left) * 2 / 3, (1 - left) / 3, left} {
			if math.Abs(odds.Finals[i]-want) > odds.Error || odds.Error > maxError {
				t.Errorf("limit %d: final %d has %v ± %v, want %v", c.Limit, i, odds.Finals[i], odds.Error, want)
			}
		}
		if math.Abs(odds.Gains[0]-2*(1-left)/0.3) > 1e-7 || math.Abs(sum(odds.Turns)-1) > 1e-12 {
			t.Errorf("limit %d: gains %v, turns %v", c.Limit, odds.Gains, odds.Turns)
		}
	}
}

func TestChancesRefusesWhatItCannotFollow(t *testing.T) {
	slow, runaway := toy([][]chain.Effect{{effect(1e-6, 0, 0, 0)}}), toy([][]chain.Effect{{effect(0.01, 0, 0, 0)}})
	runaway.Reach, runaway.States[0].Turns[0].Effects[0].Moves[0].Shift = 2, 1
	for work, c := range map[int64]*chain.Chain{1000: slow, MaxWork: runaway} {
		if _, err := Chances(t.Context(), c, evenly, work, rules.Options{}); !errors.Is(err, chain.ErrTooLarge) {
			t.Errorf("with work %d: %v", work, err)
		}
	}
}

func TestSolve(t *testing.T) {
	wait := effect(0, 0, 0, 0)
	for name, c := range map[string]struct {
		chain         *chain.Chain
		goal          chain.Goal
		value, stalls float64
	}{
		// v = val[[1, 0], [0, v/2 + 1/4]] gives v² + 1.5v - 0.5 = 0.
		"a game that repeats": {toy([][]chain.Effect{
			{effect(1, 0, 0, 0), effect(0.5, 0.5, 0, 0)}, {effect(0.5, 0.5, 0, 0), effect(0.375, 0.125, 0, 0)},
		}), win, (math.Sqrt(4.25) - 1.5) / 2, 0},
		"stalling beats losing":           {toy([][]chain.Effect{{effect(0.1, 0.3, 0, 0)}, {wait}}), win, 0, 1},
		"waiting ties with a sure win":    {toy([][]chain.Effect{{wait}, {effect(0.5, 0, 0, 0)}}), win, 1, 0},
		"a tempting first step is a trap": {toy([][]chain.Effect{{effect(0.2, 0, 1, 0)}, {wait}}, [][]chain.Effect{{effect(0, 0.1, 1, 0)}}), win, 0, 1},
		"nobody can leave a circle":       {toy([][]chain.Effect{{effect(0, 0, 1, 0)}}, [][]chain.Effect{{wait}}), win, 0, 1},
		"a gains for ever":                {toy([][]chain.Effect{{effect(1, 0, 0, 5)}, {effect(0, 0, 0, 1)}}), points, math.Inf(1), 0},
		"b gains round a circle":          {toy([][]chain.Effect{{effect(0, 0, 1, 1)}}, [][]chain.Effect{{effect(0, 0, 0, -3)}}), points, math.Inf(-1), 0},
		"b can stop a's gain":             {toy([][]chain.Effect{{effect(0, 0, 0, 1), effect(0.5, 0, 0, 2)}}), points, 4, 0},
	} {
		s, err := Solve(t.Context(), c.chain, c.goal, [2]chain.Policy{}, rules.Options{})
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if (s.Value != c.value && !(math.Abs(s.Value-c.value) < 1e-8)) || s.Stalls != c.stalls || s.Exploitability > 1e-7 {
			t.Errorf("%s: value %v, stalls %v, exploitability %v", name, s.Value, s.Stalls, s.Exploitability)
		}
	}
}

func TestBestReplyFindsAnExploitableMix(t *testing.T) {
	c := toy([][]chain.Effect{{effect(0.6, 0.4, 0, 0), effect(0.4, 0.6, 0, 0)}, {effect(0.4, 0.6, 0, 0), effect(0.8, 0.2, 0, 0)}})
	s := &solver{game: newGame(c, win), levels: levels(c)}
	// Against an even mix, a's second row earns (-0.2 + 0.6) / 2 and b's first column holds him to 0.
	for side, want := range []float64{0.2, 0} {
		if got, err := s.bestReply(t.Context(), &Solution{Policies: evenly, values: []float64{0}}, side, nil); err != nil || math.Abs(got-want) > 1e-9 {
			t.Errorf("side %d: %v, %v", side, got, err)
		}
	}
}

// ladder has many components, each a circle of two states.
func ladder(stake float64) *chain.Chain {
	var states [][][]chain.Effect
	for i := range int32(40) {
		on := min(39, i+2+i%5)
		states = append(states, [][]chain.Effect{
			{effect(stake, 0.1, i^1, 0), effect(0.1, 0.2, on, 0)}, {effect(0.05, 0.3, min(39, i+4), 0), effect(0.3, 0.1, i, 0)},
		})
	}
	return toy(states...)
}

func TestSolveIsTheSameAtAnyWorkerCount(t *testing.T) {
	c := ladder(0.25)
	var solved []*Solution
	for _, workers := range []int{1, 5} {
		s, err := (&solver{newGame(c, win), levels(c), rules.Options{Workers: workers}}).solve(t.Context(), [2]chain.Policy{})
		if err != nil {
			t.Fatal(err)
		}
		solved = append(solved, s)
	}
	if !reflect.DeepEqual(solved[0], solved[1]) {
		t.Error("the solutions differ")
	}
}

func TestEachDistinctGameIsSolvedOnce(t *testing.T) {
	solve := func(ctx context.Context, stake float64, limit int) (*Solution, error) {
		c := ladder(stake)
		c.Limit = limit
		return Solve(ctx, c, win, [2]chain.Policy{}, rules.Options{})
	}
	stopped, stop := context.WithCancel(t.Context())
	stop()
	if _, err := solve(stopped, 0.31, 10); !errors.Is(err, context.Canceled) {
		t.Errorf("an interrupted solve gave %v", err)
	}
	first, err1 := solve(t.Context(), 0.31, 10)
	other, err2 := solve(t.Context(), 0.32, 10)
	again, err3 := solve(t.Context(), 0.31, 20)
	if err := errors.Join(err1, err2, err3); err != nil || first != again || first == other {
		t.Errorf("%p, %p, %p: %v", first, other, again, err)
	}
}
