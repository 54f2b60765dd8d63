package chart

import (
	"fmt"
	"math"
	"testing"

	"pgregory.net/rapid"
)

func TestColumnsKeepTheGames(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var shares []Share
		value, total := float64(rapid.IntRange(-50, 50).Draw(t, "first")), 0.0
		for _, gap := range rapid.SliceOfN(rapid.IntRange(1, 300), 1, 200).Draw(t, "gaps") {
			value += float64(gap) / 2
			shares = append(shares, Share{value, float64(rapid.IntRange(1, 1e6).Draw(t, "count"))})
			total += shares[len(shares)-1].Share
		}
		for i := range shares {
			shares[i].Share /= total
		}
		c, drawn := toColumns(shares), 0.0
		for i, share := range c.shares {
			inside := 0.0
			for _, s := range shares {
				if s.Value > c.edge(i) && s.Value < c.edge(i+1) {
					inside += s.Share
				}
			}
			if drawn += share; share > inside+1e-12 || share < inside-thinTail {
				t.Fatalf("column %d is %v, but %v of games lie in it", i, share, inside)
			}
		}
		if len(c.shares) > mostColumns || drawn < 0.999 || (drawn < 1-1e-9 && c.note == "") {
			t.Fatalf("%d columns show %v of games, with the note %q", len(c.shares), drawn, c.note)
		}
	})
}

func TestTicksAreRound(t *testing.T) {
	var labels []string
	for _, tick := range (roundTicks{}).Ticks(-0.12, 0.21) {
		labels = append(labels, tick.Label)
	}
	if got := fmt.Sprint(labels); got != "[-0.10 -0.05 0.00 0.05 0.10 0.15 0.20]" {
		t.Error(got)
	}
}

func TestDataThatCannotBeDrawnIsAnError(t *testing.T) {
	for i, c := range []*Chart{
		Rates(Labels{}, nil),
		Rates(Labels{}, []Bar{{High: math.NaN()}}),
		Distribution(Labels{}, Grey, nil, 0, ""),
		Distribution(Labels{}, Grey, []Share{{1, 1}}, math.Inf(1), ""),
	} {
		if _, err := c.SVG(); err == nil {
			t.Errorf("chart %d was drawn", i)
		}
	}
}
