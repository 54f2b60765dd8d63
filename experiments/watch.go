package experiments

import (
	"cmp"
	"context"
	"time"

	"example.com/holmgang/sim"
)

// A Look is how a run that is being watched stands. Each is what [Run] and [Compare] give for so many trials.
type Look struct {
	Run *RunResult // of the study with its Vs
	Of  int64      // the trials that it will come to

	// With a Vs: the run without it, and the comparison.
	Base     *RunResult
	Compared *CompareResult
}

// Watch samples a study, paired with its Vs if it has one, and has see look at it several times a
// second. The clock picks the counts that are looked at, but not the last. It ignores a precision.
func Watch(ctx context.Context, s Study, opts Options, see func(*Look)) error {
	s.Method, s.Precision = Sample, 0
	j, base, variant, err := s.watched(ctx, opts)
	if err != nil {
		return err
	}
	const firstRound, roundTime = 128, 150 * time.Millisecond
	total, all := sim.NewPairing(base.model.Schema()), cmp.Or(s.Trials, base.Scenario.Trials)
	for round, seen := int64(firstRound), (time.Time{}); total.Base.Trials < all; {
		began := time.Now()
		more, err := base.playAfresh(ctx, sim.Pool{Workers: opts.Workers}, total.Base.Trials, min(round, all-total.Base.Trials), variant)
		if err != nil {
			return err
		}
		total.Merge(more)
		if time.Since(began) < roundTime/2 {
			round *= 3
		}
		if total.Base.Trials < all && (time.Since(seen) < roundTime || time.Since(began) < roundTime/20) {
			continue
		}
		look := &Look{Run: base.result(total.Base), Of: all}
		if variant != nil {
			look.Base, look.Run = look.Run, variant.result(total.Variant)
			look.Compared = j.compared(paired(base.model.Schema(), total, j.SameRules, s.alpha()), total.Base.Trials < all)
		}
		see(look)
		seen = time.Now()
	}
	return nil
}

// watched returns a study's game and, if it has a Vs, the variant and the job of comparing them.
func (s Study) watched(ctx context.Context, opts Options) (j *job, base, variant *game, err error) {
	if len(s.Vs) == 0 {
		base, err = s.game(ctx, opts)
		return nil, base, nil, err
	}
	j, games, err := s.comparison(ctx, opts)
	if err == nil {
		base, variant = aligned(games[0], games[1])
	}
	return j, base, variant, err
}
