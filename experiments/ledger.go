package experiments

import (
	"context"
	"fmt"
	"sync"

	"example.com/holmgang/sim"
)

// A ledger keeps the first so many trials of each game that a check has played,
// so that a later look plays only those that are new.
type ledger struct {
	mu    sync.Mutex
	pages map[string][]*sim.Pairing
}

// mostPages bounds a ledger's memory. Past it, games are played afresh at each look.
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
	if l.pages == nil {
		l.pages = map[string][]*sim.Pairing{}
	}
	if len(l.pages) < mostPages {
		l.pages[key] = append(l.pages[key], p)
	}
}

// play plays some trials of a game, paired with a variant unless that is nil.
// Without one, only the Base has any. The caller must not change the result.
func (g *game) play(ctx context.Context, pool sim.Pool, first, trials int64, variant *game) (*sim.Pairing, error) {
	if g.ledger == nil || first > 0 {
		return g.playAfresh(ctx, pool, first, trials, variant)
	}
	key := fmt.Sprint(g.Seed, g.sheet.Changes())
	if variant != nil {
		key += fmt.Sprint(" vs ", variant.sheet.Changes())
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
