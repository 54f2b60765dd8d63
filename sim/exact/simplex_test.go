package exact

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/optimize/convex/lp"
)

func (p Payoffs) foes() Payoffs {
	foes := make(Payoffs, len(p[0]))
	for _, row := range p {
		for j, x := range row {
			foes[j] = append(foes[j], -x)
		}
	}
	return foes
}

// checkSolves holds both sides' mixes, by every rule for ties, to the value.
func checkSolves(t *testing.T, p Payoffs, want float64) {
	t.Helper()
	for _, spread := range []bool{false, true} {
		for side, game := range []Payoffs{p, p.foes()} {
			value, mix := game.solve(spread)
			want := want * float64(1-2*side)
			if !(math.Abs(value-want) < 1e-9 && slices.Min(game.Against(mix)) > want-1e-9 && math.Abs(sum(mix)-1) < 1e-12 && slices.Min(mix) >= 0) {
				t.Fatalf("%v: value %v with %v, want %v", game, value, mix, want)
			}
		}
	}
}

// The games are from the trackers and tests of Nashpy and OpenSpiel.
func TestPublishedGames(t *testing.T) {
	for _, c := range []struct {
		payoffs Payoffs
		value   float64
	}{
		{Payoffs{{0, -1, 1, 1}, {1, 0, -1, -1}, {-1, 1, 0, -1}, {-1, 1, 1, 0}}, 0},
		{Payoffs{{0, 1, 0, -1}, {-1, 0, 1, 1}, {0, -1, 0, 1}, {1, -1, -1, 0}}, 0},
		{Payoffs{{0, 1, -1}, {-1, 0, 1}, {1, -1, 0}, {1, -1, 1}}, 1.0 / 9},
		{Payoffs{{2, 1, 5}, {-3, -4, -2}}, 1},
		{Payoffs{{0, 0}, {0, 0}}, 0},
		{Payoffs{{0, 0, 1, 0, 0}, {0, 0, 0, 1, 1}, {0, 1, 1, 0, 0}, {1, 0, 1, 1, 1}, {1, 1, 0, 1, 1}}, 2.0 / 3},
		{Payoffs{{1, 0, 1, 0, 0}, {0, 1, 0, 1, 0}, {1, 1, 0, 0, 0}, {0, 1, 1, 0, 0}, {0, 0, 1, 1, 1}}, 0.5},
	} {
		checkSolves(t, c.payoffs, c.value)
	}
}

func tiedGame(rng *rand.Rand) Payoffs {
	p, columns, kinds := make(Payoffs, 1+rng.IntN(8)), 1+rng.IntN(8), 2+rng.IntN(3)
	for i := range p {
		for range columns {
			p[i] = append(p[i], float64(rng.IntN(kinds)-1))
		}
	}
	return p
}

func TestAgainstGonumOnTiedGames(t *testing.T) {
	rng := rand.New(rand.NewPCG(10, 66))
	for range 5000 {
		p := tiedGame(rng)
		rows, columns := len(p), len(p[0])
		a, cost, slack := mat.NewDense(rows, columns+rows, nil), make([]float64, columns+rows), make([]int, rows)
		for i, row := range p {
			for j, x := range row {
				a.Set(i, j, x+2)
				cost[j] = -1
			}
			slack[i] = columns + i
			a.Set(i, slack[i], 1)
		}
		least, _, err := lp.Simplex(cost, a, slices.Repeat([]float64{1}, rows), 1e-10, slack)
		if err != nil {
			t.Fatalf("gonum on %v: %v", p, err)
		}
		checkSolves(t, p, -1/least-2)
	}
}

func TestTiesHangOnTheBestMixesAlone(t *testing.T) {
	rng := rand.New(rand.NewPCG(8, 71))
	for range 3000 {
		p := tiedGame(rng)
		_, want := p.Solve()
		// The foe's options in another order, all at another scale, with noise and a copy of our first.
		order, edited := rng.Perm(len(p[0])), make(Payoffs, len(p)+1)
		for i := range edited {
			for _, j := range order {
				edited[i] = append(edited[i], 0.37*p[i%len(p)][j]+5+1e-13*rng.Float64())
			}
		}
		_, got := edited.Solve()
		for i, share := range append(want, 0) {
			if math.Abs(got[i]-share) > 1e-7 {
				t.Fatalf("%v: %v became %v", p, want, got)
			}
		}
	}
}

func TestBeats(t *testing.T) {
	p := Payoffs{{4, 0, 1}, {0, 4, 1}, {1, 1, 1}, {4, 0, 1}, {3, 3, 0}}
	if blend := p.Beats(2); blend == nil || slices.Min(p.Against(blend)) < 1-1e-9 {
		t.Errorf("the third row is beaten, but not by %v", blend)
	}
	if p.Beats(0) != nil || p.Beats(4) != nil {
		t.Error("a copy beats its twin, or a row that is best somewhere is beaten")
	}
}

func ExamplePayoffs_Solve() {
	value, mix := Payoffs{{2, -1}, {-1, 1}}.Solve()
	fmt.Printf("%.2f %.2f\n", value, mix)
	// Output: 0.20 [0.40 0.60]
}
