// Package sim plays many trials of a model on a pool of workers and tallies
// them. The tally depends on the model, the seed and the trial numbers alone.
package sim

import (
	"context"
	"errors"
	"fmt"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/dice"
)

// A Batch is a run of consecutive trials.
type Batch struct {
	Model  rules.Model
	Seed   uint64
	First  int64 // the number of the first trial
	Trials int64
}

// Run plays a batch. If ctx ends first, it returns the tally of the batch's
// first so many trials, none left out, together with the context's error.
func (p Pool) Run(ctx context.Context, b Batch) (*Tally, error) {
	schema := b.Model.Schema()
	total := NewTally(schema)
	err := p.play(ctx, b, func() crew {
		return &soloist{seed: b.Seed, game: b.Model.NewGame(), counter: newCounter(schema), total: total}
	})
	if errors.As(err, new(*PanicError)) {
		return nil, err
	}
	return total, err
}

// A soloist plays one model.
type soloist struct {
	_       padding
	seed    uint64
	dice    dice.Source
	game    rules.Game
	counter *counter
	total   *Tally
	_       padding
}

// padding keeps what one worker writes out of another's cache lines.
type padding [64]byte

func (s *soloist) play(trial *int64, end int64) {
	for ; *trial < end; *trial++ {
		s.dice.Start(s.seed, *trial)
		s.counter.add(*trial, s.game.Play(&s.dice, nil))
	}
}

func (s *soloist) report() { s.total.Merge(s.counter.tallyOf(s.game)) }

// Replay plays one trial again, exactly as a batch plays it, and tells it.
func Replay(m rules.Model, seed uint64, trial int64) (o rules.Outcome, lines []rules.Line, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = &PanicError{seed, trial, fmt.Sprint(cause)}
		}
	}()
	var d dice.Source
	var trace rules.Trace
	d.Start(seed, trial)
	o = m.NewGame().Play(&d, &trace)
	return o, m.Tell(&trace), nil
}

// A PanicError reports a trial that panicked. Of several, it is the first.
type PanicError struct {
	Seed  uint64
	Trial int64
	Cause string
}

func (e *PanicError) Error() string {
	return fmt.Sprintf("the game failed in trial %d of seed %d: %s", e.Trial, e.Seed, e.Cause)
}
