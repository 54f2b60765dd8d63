package sim_test

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/dice"
	"example.com/holmgang/sim"
)

// A toy rolls a die whose faces run far past both ends of a counter's window.
type toy struct {
	panicsOn int // a face, or 0
	metrics  [2]int32
}

func (toy) Schema() *rules.Schema {
	return &rules.Schema{Endings: make([]rules.Ending, 2), Metrics: make([]rules.Metric, 2), Yardstick: 1}
}
func (m toy) NewGame() rules.Game          { return &m }
func (toy) Tell(*rules.Trace) []rules.Line { return nil }

func (m *toy) Play(d *dice.Source, _ *rules.Trace) rules.Outcome {
	face := d.Die(3000)
	if face == m.panicsOn {
		panic("the troll ate the dice")
	}
	m.metrics = [2]int32{int32(face % 3), int32(face - 1000)}
	return rules.Outcome{Ending: face % 2, Metrics: m.metrics[:]}
}

func face(seed uint64, trial int64) int {
	var d dice.Source
	d.Start(seed, trial)
	return d.Die(3000)
}

func mustRun(t rapid.TB, workers int, b sim.Batch) *sim.Tally {
	t.Helper()
	tally, err := sim.Pool{Workers: workers}.Run(context.Background(), b)
	if err != nil {
		t.Fatal(err)
	}
	return tally
}

func TestTallyAgainstAPlainCount(t *testing.T) {
	const first, trials = 500, 20_000
	endings, bins := make([]int64, 2), map[int32]sim.Bin{}
	for trial := int64(first + trials - 1); trial >= first; trial-- {
		f := face(9, trial)
		endings[f%2]++
		bins[int32(f-1000)] = sim.Bin{Value: int32(f - 1000), Count: bins[int32(f-1000)].Count + 1, First: trial}
	}
	tally := mustRun(t, 3, sim.Batch{Model: toy{}, Seed: 9, First: first, Trials: trials})
	if !slices.Equal(tally.Endings, endings) || tally.Trials != trials || len(tally.Metrics[1]) != len(bins) {
		t.Fatalf("endings %v, want %v; %d bins, want %d", tally.Endings, endings, len(tally.Metrics[1]), len(bins))
	}
	for i, b := range tally.Metrics[1] {
		if b != bins[b.Value] || (i > 0 && tally.Metrics[1][i-1].Value >= b.Value) {
			t.Fatalf("bin %d is %+v, want %+v", i, b, bins[b.Value])
		}
	}
}

func TestAnySplitMergesToTheWhole(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		trials := rapid.Int64Range(1, 1000).Draw(t, "trials")
		cut, workers := rapid.Int64Range(0, trials).Draw(t, "cut"), rapid.IntRange(1, 9).Draw(t, "workers")
		merged := mustRun(t, workers, sim.Batch{Model: toy{}, First: cut, Trials: trials - cut})
		merged.Merge(mustRun(t, workers, sim.Batch{Model: toy{}, Trials: cut}))
		if whole := mustRun(t, 1, sim.Batch{Model: toy{}, Trials: trials}); !reflect.DeepEqual(whole, merged) {
			t.Fatal(cmp.Diff(whole, merged))
		}
	})
}

func TestAnInterruptedRunHoldsTheFirstTrials(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	done := int64(0)
	pool := sim.Pool{Workers: 4, Progress: func(trials int64) {
		if done += trials; done > 50_000 {
			cancel()
		}
	}}
	partial, err := pool.Run(ctx, sim.Batch{Model: toy{}, Trials: 1e12})
	if !errors.Is(err, context.Canceled) || partial.Trials != done {
		t.Fatalf("%v after %d trials, of which progress was told %d", err, partial.Trials, done)
	}
	if diff := cmp.Diff(mustRun(t, 1, sim.Batch{Model: toy{}, Trials: done}), partial); diff != "" {
		t.Error(diff)
	}
}

func TestAPanicNamesTheFirstTrialThatFailed(t *testing.T) {
	first := int64(0)
	for face(5, first) != 7 {
		first++
	}
	wanted := sim.PanicError{Seed: 5, Trial: first, Cause: "the troll ate the dice"}
	_, _, err := sim.Replay(toy{panicsOn: 7}, 5, first)
	failures := []error{err}
	for _, workers := range []int{1, 8} {
		_, err := sim.Pool{Workers: workers}.Run(t.Context(), sim.Batch{Model: toy{panicsOn: 7}, Seed: 5, Trials: 1e12})
		failures = append(failures, err)
	}
	for _, err := range failures {
		if got, ok := errors.AsType[*sim.PanicError](err); !ok || *got != wanted {
			t.Errorf("got %v, want %v", err, &wanted)
		}
	}
}

func TestCountingAllocatesNothingPerTrial(t *testing.T) {
	allocs := func(trials int64) float64 {
		return testing.AllocsPerRun(1, func() { mustRun(t, 1, sim.Batch{Model: toy{}, Trials: trials}) })
	}
	if few, many := allocs(50_000), allocs(500_000); many > few+10 {
		t.Errorf("%v allocations, but %v for ten times the trials", few, many)
	}
}
