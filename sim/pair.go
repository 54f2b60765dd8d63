package sim

import (
	"context"
	"errors"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/dice"
)

// A Pairing tallies two models that played the same trials on the same dice.
type Pairing struct {
	Base, Variant *Tally

	// Changes tallies the variant's metrics less the base's. With n endings, its
	// ending i*n+j stands for i in the base and j in the variant.
	Changes *Tally
}

func changesOf(schema *rules.Schema) *rules.Schema {
	return &rules.Schema{Endings: make([]rules.Ending, len(schema.Endings)*len(schema.Endings)), Metrics: schema.Metrics}
}

// NewPairing returns the pairing of no trials.
func NewPairing(schema *rules.Schema) *Pairing {
	return &Pairing{NewTally(schema), NewTally(schema), NewTally(changesOf(schema))}
}

// Merge adds other trials of the same two models to p.
func (p *Pairing) Merge(other *Pairing) {
	p.Base.Merge(other.Base)
	p.Variant.Merge(other.Variant)
	p.Changes.Merge(other.Changes)
}

// Pair is [Pool.Run] for a batch and a variant of its model, which must have the
// same endings and metrics.
func (p Pool) Pair(ctx context.Context, b Batch, variant rules.Model) (*Pairing, error) {
	schema := b.Model.Schema()
	total := NewPairing(schema)
	err := p.play(ctx, b, func() crew {
		return &duo{
			seed: b.Seed, games: [2]rules.Game{b.Model.NewGame(), variant.NewGame()}, total: total,
			counters: [3]*counter{newCounter(schema), newCounter(schema), newCounter(changesOf(schema))},
			endings:  len(schema.Endings), changes: make([]int32, len(schema.Metrics), len(schema.Metrics)+len(padding{})),
		}
	})
	if errors.As(err, new(*PanicError)) {
		return nil, err
	}
	return total, err
}

// A duo plays two models.
type duo struct {
	_        padding
	seed     uint64
	dice     dice.Source
	games    [2]rules.Game
	counters [3]*counter
	endings  int
	changes  []int32
	total    *Pairing
	_        padding
}

func (d *duo) play(trial *int64, end int64) {
	for ; *trial < end; *trial++ {
		var outcomes [2]rules.Outcome
		for i, game := range d.games {
			d.dice.Start(d.seed, *trial)
			outcomes[i] = game.Play(&d.dice, nil)
			d.counters[i].add(*trial, outcomes[i])
		}
		for i := range d.changes {
			d.changes[i] = outcomes[1].Metrics[i] - outcomes[0].Metrics[i]
		}
		d.counters[2].add(*trial, rules.Outcome{Ending: outcomes[0].Ending*d.endings + outcomes[1].Ending, Metrics: d.changes})
	}
}

func (d *duo) report() {
	d.total.Merge(&Pairing{d.counters[0].tallyOf(d.games[0]), d.counters[1].tallyOf(d.games[1]), d.counters[2].tally()})
}
