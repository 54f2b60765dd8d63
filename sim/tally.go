package sim

import (
	"cmp"
	"slices"

	"example.com/holmgang/rules"
)

// A Tally counts what came of some trials. It holds integers only, so tallies
// merge to the same result in any order.
type Tally struct {
	Trials  int64
	Endings []int64     // as Schema.Endings
	Metrics []Histogram // as Schema.Metrics

	// Counts are those of a [rules.Counter].
	Counts []int64

	// Digest is the sum of a hash of each trial's number, ending and metrics.
	Digest uint64
}

// A Histogram counts the values of a metric, lowest first.
type Histogram []Bin

// A Bin counts the trials that reported one value.
type Bin struct {
	Value int32
	Count int64
	First int64 // the first of those trials; kept for the yardstick only
}

// NewTally returns the tally of no trials.
func NewTally(schema *rules.Schema) *Tally {
	return &Tally{Endings: make([]int64, len(schema.Endings)), Metrics: make([]Histogram, len(schema.Metrics))}
}

// Merge adds other trials of the same model to t.
func (t *Tally) Merge(other *Tally) {
	t.Trials += other.Trials
	t.Digest += other.Digest
	for i, n := range other.Endings {
		t.Endings[i] += n
	}
	if t.Counts == nil && other.Counts != nil {
		t.Counts = make([]int64, len(other.Counts))
	}
	for i, n := range other.Counts {
		t.Counts[i] += n
	}
	for i, h := range other.Metrics {
		t.Metrics[i] = tidy(append(t.Metrics[i], h...))
	}
}

// tidy sorts bins and joins those of equal value.
func tidy(bins Histogram) Histogram {
	slices.SortFunc(bins, func(x, y Bin) int { return cmp.Compare(x.Value, y.Value) })
	joined := bins[:0]
	for _, b := range bins {
		if last := len(joined) - 1; last >= 0 && joined[last].Value == b.Value {
			joined[last].Count += b.Count
			joined[last].First = min(joined[last].First, b.First)
		} else {
			joined = append(joined, b)
		}
	}
	return joined
}
