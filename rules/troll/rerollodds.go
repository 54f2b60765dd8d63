package troll

import (
	"context"
	"errors"
	"sync"

	"example.com/holmgang/rules/dice"
)

// mostGists bounds the distinct first rolls of a throw, which keeps its plans
// within a few seconds and a few hundred MB.
const mostGists = 120_000

// knownScores maps a scoring to its odds. They hang on so few parameters that
// the models of a sweep share nearly all of them.
var knownScores sync.Map

type scoring struct {
	throw
	sides int
	reach rerollReach
}

var errTooManyPlans = errors.New("the re-rolls have too many cases to work out: " +
	"lower rerolls.max or melee.die, or give the men fewer dice")

// A scorer gives the exact odds of [planner.roll]. Enumerating that whole would
// take sides^rerolls paths for each roll, so it pours the chance of each first
// roll through the plans instead, where equal hands meet.
type scorer struct {
	*planner
	rolls map[[2]int]dice.Odds[dice.Pool] // by dice rolled and kept
}

func (r *melee) newScorer() *scorer {
	return &scorer{r.newPlanner(), map[[2]int]dice.Odds[dice.Pool]{}}
}

// afford refuses a throw whose plans could pass the limit.
func (s *scorer) afford(t throw) error {
	holder, count := t.holder()
	tops := 1 // the ways for the foe's dice that matter to fall
	for i := 1; i <= min(t.dice[1-holder], count+1); i++ {
		tops = tops * (s.sides - 1 + i) / i
	}
	if 2*s.sides*tops > mostGists {
		return errTooManyPlans
	}
	return nil
}

func (s *scorer) top(n, keep int) dice.Odds[dice.Pool] {
	key := [2]int{n, min(n, keep)}
	if s.rolls[key] == nil {
		s.rolls[key] = dice.Enumerate(func(d *dice.Source) dice.Pool { return d.Keep(n, s.sides, keep) })
	}
	return s.rolls[key]
}

// odds returns the odds of a throw. After an error s is of no more use.
func (s *scorer) odds(ctx context.Context, t throw) (dice.Odds[scores], error) {
	key := scoring{t, s.sides, s.reach}
	if known, ok := knownScores.Load(key); ok {
		return known.(dice.Odds[scores]), nil
	}
	if err := s.afford(t); err != nil {
		return nil, err
	}
	holder, count := t.holder()
	var wave []*plan
	pour := func(into *plan, mass float64) {
		if into.mass == 0 {
			wave = append(wave, into)
		}
		into.mass += mass
	}
	for _, own := range s.top(t.dice[holder], 1) {
		if t.dice[holder] > 1 {
			own.Value = own.Value.With(1) // any second die has the same gist
		}
		for _, foe := range s.top(t.dice[1-holder], count+1) {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			pour(s.plan(hands{own.Value, foe.Value, count}), float64(own.P*foe.P))
		}
	}
	// The wave is in order of re-rolls left, so a plan is full when its turn comes.
	var final [mostSides + 1][mostSides + 1]float64
	for len(wave) > 0 {
		p := wave[0]
		wave = wave[1:]
		for _, next := range p.next {
			pour(next, p.mass/float64(s.sides))
		}
		if p.option == stop {
			result := p.scores(holder)
			final[result[attacker]][result[defender]] += p.mass
		}
		p.mass = 0
	}
	var odds dice.Odds[scores]
	for a := range final {
		for d, p := range final[a] {
			if p > 0 {
				odds = append(odds, dice.Chance[scores]{Value: scores{a, d}, P: p})
			}
		}
	}
	knownScores.Store(key, odds)
	return odds, nil
}
