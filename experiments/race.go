package experiments

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strconv"

	"example.com/holmgang/rules/param"
)

// A tuner holds one search.
type tuner struct {
	Study
	field  Field
	method Method
	opts   Options
}

// start fills in the base figure and the tolerance.
func (t *tuner) start(ctx context.Context, base *game, r *TuneResult) error {
	f, err := base.figures(ctx, t.method, t.opts)
	if err != nil {
		return err
	}
	r.Base, r.Sampling, r.Within = f.Of(t.field), t.sampling(&r.Header, f), Number(t.Tolerance)
	if t.Tolerance == 0 && t.field.Points && !t.field.Rate {
		r.Within = fairEdge
	} else if t.Tolerance == 0 {
		r.Within, err = base.usualTolerance(ctx, t.field, f, t.opts)
	}
	return cmp.Or(f.needs(t.field), err)
}

func (t *tuner) distance(e Estimate) float64 { return math.Abs(float64(e.Value - t.Target.Value)) }

// bounds returns the least and the most that an estimate may be from the target.
func (t *tuner) bounds(e Estimate) (least, most float64) {
	under, over := float64(t.Target.Value-e.Low), float64(e.High-t.Target.Value)
	if math.IsNaN(under + over) {
		return 0, math.Inf(1)
	}
	return max(0, -under, -over), max(under, over)
}

// nearer orders candidates by distance, taking exact figures that differ by noise as equal.
func (t *tuner) nearer(x, y *Candidate) int {
	return cmp.Compare(places(t.distance(x.Estimate), 7), places(t.distance(y.Estimate), 7))
}

func (t *tuner) play(ctx context.Context, what string, s Study, candidates []*Candidate) error {
	return forEach(ctx, what, len(candidates), t.opts, func(i int, own Options) error {
		c := candidates[i]
		g, err := s.with(c.settings...).game(ctx, Options{Workers: t.opts.Workers})
		if c.refused = err != nil && len(t.Vary) == 0; c.refused {
			return nil // a lever's range may hold values that the other settings rule out
		}
		if err != nil {
			return err
		}
		f, err := g.figures(ctx, t.method, own)
		if err == nil {
			c.Set, c.Estimate, c.Trials, c.digest = spell(g.sheet, c.settings), f.Of(t.field), f.Trials, f.digest
		}
		return err
	})
}

// race plays the candidates on more and more trials. After each round it drops
// those that are clearly further from the target than another in their race.
// The chance of ever dropping the best is under 1%.
func (t *tuner) race(ctx context.Context, races [][]*Candidate) error {
	const fewest, growth, rounds = 2000, 4, 4
	var counts []int64
	for n := t.Trials / growth; n >= fewest && len(counts) < rounds-1 && t.method == Sample; n /= growth {
		counts = append([]int64{n}, counts...)
	}
	for round := range len(counts) + 1 {
		s := t.Study
		if round < len(counts) {
			s.Trials, s.Precision, s.risk = counts[round], 0, 0.01/float64(rounds*len(slices.MaxFunc(races, func(x, y []*Candidate) int { return len(x) - len(y) })))
		}
		var open []*Candidate
		for _, race := range races {
			if round == 0 || len(race) > 1 {
				open = append(open, race...)
			}
		}
		if err := t.play(ctx, "round "+strconv.Itoa(round+1), s, open); err != nil {
			return err
		}
		for i, race := range races {
			races[i] = t.survivors(race)
		}
	}
	return nil
}

func (t *tuner) survivors(race []*Candidate) []*Candidate {
	const enoughToTellTwins = 5000
	race = slices.DeleteFunc(slices.Clone(race), func(c *Candidate) bool { return c.refused })
	bar, seen := math.Inf(1), map[uint64]bool{}
	for _, c := range race {
		_, most := t.bounds(c.Estimate)
		bar = min(bar, most)
	}
	return slices.DeleteFunc(race, func(c *Candidate) bool {
		least, _ := t.bounds(c.Estimate)
		twin := seen[c.digest] && c.Trials >= enoughToTellTwins // every trial went as an earlier candidate's did
		seen[c.digest] = true
		return twin || least > bar+1e-7
	})
}

func (t *tuner) search(ctx context.Context, races [][]*Candidate, r *TuneResult) error {
	left := slices.Clone(races)
	if err := t.race(ctx, left); err != nil {
		return err
	}
	var winners []*Candidate
	for _, race := range left {
		winners = append(winners, slices.MinFunc(race, t.nearer))
	}
	// The closest of many is closer than it deserves, so it is measured afresh.
	fresh := t.Study
	if t.method == Sample {
		fresh.Seed++
		r.ConfirmedOn = strconv.FormatUint(fresh.Seed, 10)
	}
	listed := slices.SortedStableFunc(slices.Values(races[0]), t.nearer)
	if t.Each {
		listed = t.useful(winners, r.Sheet)
		if t.method == Sample {
			if err := t.play(ctx, "the last round", t.Study, listed); err != nil {
				return err
			}
		}
		slices.SortStableFunc(listed, t.nearer)
		winners = append(slices.Clone(listed), winners...)
	}
	if err := t.confirm(ctx, fresh, winners[0].settings, r); err != nil {
		return err
	}
	r.Candidates = []Candidate{}
	for _, c := range listed[:min(len(listed), mostCandidates)] {
		_, most := t.bounds(c.Estimate)
		c.Reached = most <= float64(r.Within)+exactNoise
		r.Candidates = append(r.Candidates, *c)
	}
	return nil
}

// confirm measures the winner, on more trials if it is not clear whether it reaches the target.
func (t *tuner) confirm(ctx context.Context, s Study, settings []param.Setting, r *TuneResult) error {
	const growth, tries = 4, 3
	within := float64(r.Within) + exactNoise
	for try := 0; try < tries && !r.Sure; try++ {
		f, sheet, err := s.with(settings...).measure(ctx, t.method, t.opts, t.opts)
		if err != nil {
			return err
		}
		least, most := t.bounds(f.Of(t.field))
		r.Best, r.Reached, r.Sure = Point{spell(sheet, settings), f}, t.distance(f.Of(t.field)) <= within, most <= within || least > within
		s.Trials, s.Precision = min(MaxTrials, growth*f.Trials), 0
	}
	return nil
}

// useful leaves out the levers that are best left as they are, unless the user named them.
func (t *tuner) useful(winners []*Candidate, sheet *param.Sheet) []*Candidate {
	return slices.DeleteFunc(slices.Clone(winners), func(c *Candidate) bool {
		p, _ := sheet.Find(c.Set[0].Name)
		return len(t.Vary) == 0 && p.Value == c.Set[0].Value
	})
}
