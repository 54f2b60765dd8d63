package stats_test

import (
	"fmt"
	"math"
	"testing"

	"pgregory.net/rapid"

	"example.com/holmgang/sim/stats"
)

// The cases are from Newcombe (1998), "Two-sided confidence intervals for the
// single proportion".
func TestWilsonAgainstNewcombe(t *testing.T) {
	for _, c := range []struct {
		k, n      int64
		low, high float64
	}{{81, 263, 0.2553, 0.3662}, {15, 148, 0.0624, 0.1605}, {0, 20, 0, 0.1611}, {1, 29, 0.0061, 0.1718}} {
		if got := stats.Wilson(c.k, c.n, 0.05); math.Abs(got.Low-c.low) > 5e-5 || math.Abs(got.High-c.high) > 5e-5 {
			t.Errorf("%d of %d: %v, want %v to %v", c.k, c.n, got, c.low, c.high)
		}
	}
}

func TestWilsonHoldsItsRate(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.Int64Range(1, 1e12).Draw(t, "n")
		k := rapid.Int64Range(0, n).Draw(t, "k")
		i, mirror, rate := stats.Wilson(k, n, 0.05), stats.Wilson(n-k, n, 0.05), float64(k)/float64(n)
		if i.Low < 0 || i.Low > rate || i.High < rate || i.High > 1 || i.Low == i.High || (i.Low == 0) != (k == 0) {
			t.Fatalf("%d of %d: %v", k, n, i)
		}
		if math.Abs(i.Low+mirror.High-1) > 1e-12 {
			t.Fatalf("%d of %d: %v does not mirror %v", k, n, i, mirror)
		}
	})
}

func TestSample(t *testing.T) {
	s := stats.Sample{Values: []float64{2, 4, 5, 7, 9}, Counts: []float64{1, 3, 2, 1, 1}}
	mean, sd := s.MeanSD()
	got := fmt.Sprintf("%.4f %.4f %.4f %v %v", mean, sd, s.Interval(0.05), s.Quantile(0.5), s.Quantile(0.95))
	if want := "5.0000 2.1381 {3.2125 6.7875} 4 9"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if one := (stats.Sample{Values: []float64{3}, Counts: []float64{1}}); !math.IsNaN(one.Interval(0.05).Low) {
		t.Error("one trial gave an interval")
	}
}

func TestStudentAgainstTables(t *testing.T) {
	for n, want := range map[float64]float64{2: 12.706205, 1001: 1.962339, 1002: 1.962337, 1e12: 1.959964} {
		s := stats.Sample{Values: []float64{-1, 1}, Counts: []float64{n / 2, n / 2}}
		_, sd := s.MeanSD()
		if got := s.Interval(0.05).HalfWidth() / (sd / math.Sqrt(n)); math.Abs(got-want) > 1e-6 {
			t.Errorf("t for %v trials is %v, want %v", n, got, want)
		}
	}
}

func ExampleWilson() {
	fmt.Printf("%.4f\n", stats.Wilson(0, 20, 0.05))
	// Output: {0.0000 0.1611}
}
