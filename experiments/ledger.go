package experiments

import (
	"context"
	"encoding/json"
	"fmt"
	"sync"

	"example.com/holmgang/sim"
)

// A ledger keeps the first so many trials of each game that a suite has played, or its
// exact figures, so that a later look or another check works out only what is new.
type ledger struct {
	mu    sync.Mutex
	pages map[string][]*sim.Pairing
	exact map[string]*Figures
}

// mostPages bounds a ledger's memory. When it is full it starts again.
const mostPages = 2000

// longest returns the most trials kept under a key that are no more than wanted, or nil.
func (l *ledger) longest(key string, wanted int64) (best *sim.Pairing) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, p := range l.pages[key] {
		if p.Base.Trials <= wanted && (best == nil || p.Base.Trials > best.Base.Trials) {
			best = p
		}
	}
	return best
}

func (l *ledger) keep(key string, p *sim.Pairing) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.pages == nil || len(l.pages) >= mostPages {
		l.pages = map[string][]*sim.Pairing{}
	}
	l.pages[key] = append(l.pages[key], p)
}

// exactly returns the figures kept under a key, or else those that work gives. A nil ledger keeps none.
func (l *ledger) exactly(key string, work func() (*Figures, error)) (f *Figures, err error) {
	if l == nil {
		return work()
	}
	l.mu.Lock()
	f = l.exact[key]
	if l.mu.Unlock(); f != nil {
		return f, nil
	}
	f, err = work()
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.exact == nil || len(l.exact) >= mostPages {
		l.exact = map[string]*Figures{}
	}
	l.exact[key] = f
	return f, err
}

// key names a game's rules.
func (g *game) key() string {
	changes, _ := json.Marshal(g.sheet.Changes()) // they are only text
	return fmt.Sprint(g.Scenario.Name, g.sheet.Files, string(changes))
}

// play plays some trials of a game, paired with a variant unless that is nil.
// Without one, only the Base has any. The caller must not change the result.
func (g *game) play(ctx context.Context, pool sim.Pool, first, trials int64, variant *game) (*sim.Pairing, error) {
	if g.ledger == nil || first > 0 {
		return g.playAfresh(ctx, pool, first, trials, variant)
	}
	key := fmt.Sprint(g.Seed, " ", g.key())
	if variant != nil {
		key += " vs " + variant.key()
	}
	total := sim.NewPairing(g.model.Schema())
	if kept := g.ledger.longest(key, trials); kept != nil {
		total.Merge(kept)
		pool.Progress(total.Base.Trials)
	}
	if total.Base.Trials == trials {
		return total, nil
	}
	more, err := g.playAfresh(ctx, pool, total.Base.Trials, trials-total.Base.Trials, variant)
	if more == nil {
		return nil, err
	}
	total.Merge(more)
	g.ledger.keep(key, total)
	return total, err
}

func (g *game) playAfresh(ctx context.Context, pool sim.Pool, first, trials int64, variant *game) (*sim.Pairing, error) {
	batch := sim.Batch{Model: g.model, Seed: g.Seed, First: first, Trials: trials}
	if variant != nil {
		return pool.Pair(ctx, batch, variant.model)
	}
	p, err := sim.NewPairing(g.model.Schema()), error(nil)
	if p.Base, err = pool.Run(ctx, batch); p.Base == nil {
		return nil, err
	}
	return p, err
}
