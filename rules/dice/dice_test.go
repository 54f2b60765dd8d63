package dice_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/holmgang/rules/dice"
)

func byValue[T comparable](odds dice.Odds[T]) map[T]float64 {
	m := map[T]float64{}
	for _, c := range odds {
		m[c.Value] = c.P
	}
	return m
}

func sameOdds[T comparable](t rapid.TB, got, want dice.Odds[T]) {
	t.Helper()
	if len(got) != len(want) {
		t.Fatalf("%d results, want %d", len(got), len(want))
	}
	have := byValue(got)
	for _, c := range want {
		if math.Abs(have[c.Value]-c.P) > 1e-12 {
			t.Fatalf("P(%v) = %v, want %v", c.Value, have[c.Value], c.P)
		}
	}
}

// bruteForce plays rule with every loading of dice that have the given sides.
func bruteForce[T comparable](sides []int, rule func(*dice.Source) T) dice.Odds[T] {
	return dice.Enumerate(func(d *dice.Source) T {
		faces := make([]int, len(sides))
		for i, s := range sides {
			faces[i] = d.Die(s)
		}
		return rule(dice.Loaded(faces...))
	})
}

func TestPublishedDistributions(t *testing.T) {
	for _, c := range []struct {
		expr   string
		lowest int
		of     float64
		ways   []float64
	}{
		{"4d6kh3", 3, 1296, []float64{1, 4, 10, 21, 38, 62, 91, 122, 148, 167, 172, 160, 131, 94, 54, 21}},
		{"2d6kh1", 1, 36, []float64{1, 3, 5, 7, 9, 11}},
	} {
		e := dice.MustParse(c.expr)
		var want dice.Odds[int]
		for i, ways := range c.ways {
			want = append(want, dice.Chance[int]{Value: c.lowest + i, P: ways / c.of})
		}
		sameOdds(t, dice.Enumerate(func(d *dice.Source) int { return d.Roll(e) }), want)

		const n = 200_000
		var d dice.Source
		d.Start(1, 0)
		seen := map[int]float64{}
		for range n {
			seen[d.Roll(e)]++
		}
		for _, w := range want {
			if math.Abs(seen[w.Value]/n-w.P) > 4.5*math.Sqrt(w.P/n) {
				t.Errorf("%s rolled %d at a rate of %v, want %v", c.expr, w.Value, seen[w.Value]/n, w.P)
			}
		}
	}
}

func TestParse(t *testing.T) {
	for _, c := range []struct {
		text, want string
		low, high  int
	}{
		{"d12", "d12", 1, 12},
		{"2 D6", "2d6", 2, 12},
		{"1d3+3", "d3+3", 4, 6},
		{"9+2d6", "2d6+9", 11, 21},
		{"4d6kh3", "4d6kh3", 3, 18},
		{" 4 D6 K3 ", "4d6kh3", 3, 18},
		{"2d20kl1", "2d20kl1", 1, 20},
		{"d6-d6", "d6-d6", -5, 5},
		{"-d4 + 010", "-d4+10", 6, 9},
		{"0", "0", 0, 0},
	} {
		e, err := dice.Parse(c.text)
		if low, high := e.Span(); err != nil || e.String() != c.want || low != c.low || high != c.high {
			t.Errorf("Parse(%q) = %v, %d..%d, %v; want %s, %d..%d", c.text, e, low, high, err, c.want, c.low, c.high)
		}
	}
	for text, cause := range map[string]string{
		"": "write it like", "d": "write it like", "2d6+": "write it like", "d6 d6": "write it like",
		"2d6 3": "write it like", "1.5d6": "write it like", "2d6*2": "write it like",
		"0d6": "roll 1 to 100", "60d6+41d6": "roll 1 to 100", "99999999999999999999d6": "roll 1 to 100",
		"d0": "1 to 100 sides", "d101": "1 to 100 sides", "2d6kh3": "keep 1 to 2", "21d6kh3": "at most 20",
		"d6+1000001": "at most 1000000", strings.Repeat("1+", 200): "at most 200 characters",
	} {
		if _, err := dice.Parse(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("Parse(%q): error %v, want %q", text, err, cause)
		}
	}
}

func TestExprAgainstBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := fmt.Sprint(rapid.IntRange(-3, 3).Draw(t, "constant"))
		var sides []int
		for range rapid.IntRange(1, 2).Draw(t, "terms") {
			n, s := rapid.IntRange(1, 3).Draw(t, "dice"), rapid.IntRange(1, 5).Draw(t, "sides")
			text += fmt.Sprintf("%s%dd%dk%s%d", rapid.SampledFrom([]string{"+", "-"}).Draw(t, "sign"), n, s,
				rapid.SampledFrom([]string{"h", "l"}).Draw(t, "end"), rapid.IntRange(1, n).Draw(t, "keep"))
			sides = append(sides, slices.Repeat([]int{s}, n)...)
		}
		e := dice.MustParse(text)
		roll := func(d *dice.Source) int { return d.Roll(e) }
		sameOdds(t, dice.Enumerate(roll), bruteForce(sides, roll))
	})
}

func TestPrimitivesAgainstBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n, sides := rapid.IntRange(0, 5).Draw(t, "dice"), rapid.IntRange(1, 6).Draw(t, "sides")
		keep, need := rapid.IntRange(0, 6).Draw(t, "keep"), rapid.IntRange(0, 8).Draw(t, "need")
		kept := func(d *dice.Source) dice.Pool { return d.Keep(n, sides, keep) }
		sameOdds(t, dice.Enumerate(kept), bruteForce(slices.Repeat([]int{sides}, n), kept))

		test := func(d *dice.Source) bool { _, passed := d.Test(sides, need); return passed }
		sameOdds(t, dice.Enumerate(test), bruteForce([]int{sides}, test))

		grades := func(d *dice.Source) [2]int { lows, highs := d.Grades(n, sides, keep, need); return [2]int{lows, highs} }
		sameOdds(t, dice.Enumerate(grades), bruteForce(slices.Repeat([]int{sides}, n), grades))

		pick := func(d *dice.Source) int { return d.Pick([]int{n, 0, sides, keep}) }
		sameOdds(t, dice.Enumerate(pick), bruteForce([]int{n + sides + keep}, pick))
	})
}

func TestPoolIsASortedList(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		faces := rapid.SliceOfN(rapid.IntRange(1, 12), 1, dice.MaxPool).Draw(t, "faces")
		p := dice.Loaded(faces...).Pool(len(faces), 12)
		slices.Sort(faces)
		slices.Reverse(faces)
		top := rapid.IntRange(0, len(faces)).Draw(t, "top")
		if !slices.Equal(p.Top(top).Faces(), faces[:top]) || p.Highest() != faces[0] || p.Lowest() != faces[len(faces)-1] {
			t.Fatalf("pool %v: top %v, highest %d, lowest %d", faces, p.Top(top).Faces(), p.Highest(), p.Lowest())
		}
	})
}

func TestTableInvertsTheDistribution(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		weights := append(rapid.SliceOfN(rapid.IntRange(0, 1000), 0, 400).Draw(t, "weights"), 1)
		odds := dice.Enumerate(func(d *dice.Source) int { return d.Pick(weights) })
		table := dice.NewTable(odds)
		below := 0.0
		for _, c := range odds {
			for _, at := range []float64{below + 1e-7, below + c.P - 1e-7} {
				if got := *table.Draw(uint32(at * (1 << 32))); got != c.Value {
					t.Fatalf("at %v drew %d, want %d", at, got, c.Value)
				}
			}
			below += c.P
		}
		if *table.Draw(0) != odds[0].Value || *table.Draw(math.MaxUint32) != len(weights)-1 {
			t.Fatal("the ends of the table are not its first and last results")
		}
	})
}

func TestWeightedDrawsAsATableWould(t *testing.T) {
	weights := []uint32{0, 1, 0, 3, 0}
	for word, want := range map[uint32]int{0: 1, 1<<30 - 1: 1, 1 << 30: 3, math.MaxUint32: 3} {
		if got := dice.Weighted(weights, word); got != want {
			t.Errorf("word %d draws %d, want %d", word, got, want)
		}
	}
}

func TestSeedsTrialsAndStreamsShareNoDice(t *testing.T) {
	seen := map[[2]uint32]bool{}
	for seed := range uint64(3) {
		for trial := range int64(20_000) {
			var d dice.Source
			d.Start(seed, trial)
			for _, s := range []dice.Source{d, d.Stream(0), d.Stream(1)} {
				for range 2 {
					hi, lo := s.Words()
					if seen[[2]uint32{hi, lo}] {
						t.Fatalf("seed %d, trial %d repeats earlier dice", seed, trial)
					}
					seen[[2]uint32{hi, lo}] = true
				}
			}
		}
	}
}

func TestStreamIgnoresEarlierRolls(t *testing.T) {
	var d dice.Source
	d.Start(7, 3)
	before := d.Stream(2)
	d.D6()
	if d.Stream(2) != before {
		t.Error("a roll moved a stream")
	}
}

func FuzzParse(f *testing.F) {
	for _, text := range []string{"d12", "2 D6", "9+2d6", "4d6kh3", "d6-d6", "-3", "2d6kl"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		e, err := dice.Parse(text)
		if err != nil {
			return
		}
		if again, err := dice.Parse(e.String()); err != nil || again.String() != e.String() {
			t.Fatalf("%q prints as %q, which reads as %q, %v", text, e, again, err)
		}
		var d dice.Source
		low, high := e.Span()
		if total := d.Roll(e); total < low || total > high {
			t.Fatalf("%s rolled %d, outside %d..%d", e, total, low, high)
		}
	})
}

func ExampleEnumerate() {
	hits := func(d *dice.Source) bool { return d.Pool(2, 6).Highest()-d.D6() >= 2 }
	for _, c := range dice.Enumerate(hits) {
		fmt.Printf("%v %.4f\n", c.Value, c.P)
	}
	// Output:
	// false 0.5833
	// true 0.4167
}
