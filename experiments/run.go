package experiments

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"example.com/holmgang/rules"
	"example.com/holmgang/sim"
)

// Options say how an experiment is carried out. They never change its result.
type Options = rules.Options

// Playing is the task that [Options] are told of while trials are played. Its
// work is counted in trials.
const Playing = "playing"

// A RunResult says who wins, how often and how.
type RunResult struct {
	Header
	Seed      uint64 `json:"seed,string"`
	Trials    int64  `json:"trials"`
	Precision Number `json:"precision,omitempty"` // if one was asked for

	// Partial marks a run that was interrupted. It holds the first Trials trials.
	Partial bool `json:"partial,omitempty"`

	// Interpreted marks a script that has too many states for a table, and so was run step by step.
	Interpreted bool `json:"interpreted,omitempty"`

	// Sampler is the version of the way in which trials are drawn, and Digest a
	// hash of what came of each.
	Sampler int    `json:"sampler"`
	Digest  string `json:"digest"`

	Outcomes Named[Rate]   `json:"outcomes"`
	Metrics  Named[Spread] `json:"metrics"`
	Replays  Replays       `json:"replays"`

	// Recorded says how often our games are like the one that people really played.
	Recorded []Likeness   `json:"recorded_game,omitempty"`
	Map      *Battlefield `json:"map,omitempty"`

	// Stages are the battles of a campaign, and Roads the ways through them that were taken, the commonest first.
	Stages Named[Named[Fork]] `json:"stages,omitempty"`
	Roads  []Road             `json:"roads,omitempty"`
}

// Replays are the numbers of the first trials at which a metric is at its
// median, its lowest and its highest.
type Replays struct {
	Metric   string `json:"metric"`
	Typical  int64  `json:"typical"`
	Shortest int64  `json:"shortest"`
	Longest  int64  `json:"longest"`
}

// Run samples a study.
//
// With a precision, it plays until the 95% interval of every outcome reaches no
// further than that to either side. It looks only at fixed counts (1000, 1250,
// 1600 and so on), so where it stops does not depend on the workers.
//
// If ctx ends after a trial was finished, Run returns a partial result together
// with the context's error.
func Run(ctx context.Context, s Study, opts Options) (*RunResult, error) {
	g, err := s.game(ctx, opts)
	if err != nil {
		return nil, err
	}
	tally, err := g.sample(ctx, opts)
	if tally == nil || tally.Trials == 0 {
		return nil, err
	}
	r := g.result(tally)
	r.Partial = err != nil
	return r, err
}

func (g *game) result(tally *sim.Tally) *RunResult {
	return g.ran(g.header("run", g.sheet), g.model.Schema(), tally)
}

func (s Study) ran(header Header, schema *rules.Schema, tally *sim.Tally) *RunResult {
	r := &RunResult{
		Header: header, Seed: s.Seed, Trials: tally.Trials, Precision: Number(s.Precision),
		Interpreted: schema.Interpreted, Sampler: schema.Sampler, Digest: fmt.Sprintf("%016x", tally.Digest), Replays: replaysOf(schema, tally),
	}
	r.Outcomes, r.Metrics = summarise(schema, tally, s.alpha())
	r.Recorded, r.Map = likenesses(schema, tally, s.alpha()), battlefield(schema.Map, tally)
	r.Roads = roadsOf(schema, tally, s.alpha())
	r.Stages = stagesOf(schema, r.Roads, s.alpha())
	return r
}

func (g *game) sample(ctx context.Context, opts Options) (*sim.Tally, error) {
	total := sim.NewTally(g.model.Schema())
	err := g.inRounds(opts, func(pool sim.Pool, first, trials int64) error {
		more, err := g.play(ctx, pool, first, trials, nil)
		if more != nil {
			total.Merge(more.Base)
		}
		return err
	}, func() float64 { return widest(g.model.Schema(), total, g.alpha()) })
	if err != nil && ctx.Err() == nil {
		return nil, err
	}
	return total, err
}

// inRounds has play play the study's trials: all at once, or look by look until
// widest is within the study's precision.
func (s Study) inRounds(opts Options, play func(pool sim.Pool, first, trials int64) error, widest func() float64) error {
	target := cmp.Or(s.Trials, s.Scenario.Trials)
	if s.Precision > 0 {
		target = nextLook(0)
	}
	if target < 1 || target > MaxTrials {
		return fmt.Errorf("%d trials are out of range (want 1..%d)", target, int64(MaxTrials))
	}
	done, expected := int64(0), target
	pool := sim.Pool{Workers: opts.Workers, Progress: func(trials int64) {
		done += trials
		opts.Report(Playing, done, expected)
	}}
	for {
		if err := play(pool, s.first+done, target-done); err != nil || s.Precision <= 0 {
			return err
		}
		short := widest() / s.Precision
		if short <= 1 {
			return nil
		}
		if target = nextLook(target); target > MaxTrials {
			return errors.New("that precision is not reached within the limit of 1e12 trials")
		}
		expected = max(target, nextLook(int64(min(MaxTrials, float64(done)*short*short))))
	}
}

// nextLook returns the first count past n in the series 1000, 1250, 1600, 2000…
func nextLook(n int64) int64 {
	for scale := int64(10); ; scale *= 10 {
		for _, step := range []int64{100, 125, 160, 200, 250, 320, 400, 500, 640, 800} {
			if step*scale > n {
				return step * scale
			}
		}
	}
}

// widest returns the greatest half-width of an outcome's interval. Where there
// are no outcomes it is that of a mean, relative to the mean, or to the standard
// deviation while the mean may be 0.
func widest(schema *rules.Schema, t *sim.Tally, alpha float64) float64 {
	outcomes, metrics := summarise(schema, t, alpha)
	var most Number
	for _, o := range outcomes {
		most = max(most, (o.Value.High-o.Value.Low)/2)
	}
	for _, m := range metrics {
		if v := m.Value; len(outcomes) == 0 && v.SD > 0 {
			size := Number(math.Abs(float64(v.Mean)))
			if v.Low <= 0 && v.High >= 0 {
				size = v.SD
			}
			most = max(most, (v.High-v.Low)/2/size)
		}
	}
	return float64(most)
}

func replaysOf(schema *rules.Schema, t *sim.Tally) Replays {
	metric, bins := schema.Metrics[schema.Yardstick], t.Metrics[schema.Yardstick]
	sample := sampleOf(metric, bins)
	median := slices.Index(sample.Values, sample.Quantile(0.5))
	return Replays{metric.Name, bins[median].First, bins[0].First, bins[len(bins)-1].First}
}
