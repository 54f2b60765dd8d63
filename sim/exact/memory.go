package exact

import (
	"context"
	"crypto/sha256"
	"slices"
	"sync"
)

// solutions holds the games solved lately in this process.
var solutions = memory{turn: make(chan struct{}, 1)}

// rememberedValues bounds the solutions kept beside the latest: about 400 MB.
const rememberedValues = 5_000_000

type memory struct {
	turn chan struct{} // held while solving: one solve already uses every core

	mu    sync.Mutex
	known []remembered // the latest used last
}

type remembered struct {
	key      [sha256.Size]byte
	solution *Solution
}

func (m *memory) get(ctx context.Context, key [sha256.Size]byte, solve func() (*Solution, error)) (*Solution, error) {
	if s := m.touch(key, nil); s != nil {
		return s, nil
	}
	select {
	case m.turn <- struct{}{}:
		defer func() { <-m.turn }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	if s := m.touch(key, nil); s != nil {
		return s, nil
	}
	s, err := solve()
	if err != nil {
		return nil, err
	}
	return m.touch(key, s), nil
}

// touch makes the solution under key, or else fresh, the latest, and returns it.
func (m *memory) touch(key [sha256.Size]byte, fresh *Solution) *Solution {
	m.mu.Lock()
	defer m.mu.Unlock()
	if i := slices.IndexFunc(m.known, func(r remembered) bool { return r.key == key }); i >= 0 {
		fresh = m.known[i].solution
		m.known = slices.Delete(m.known, i, i+1)
	}
	if fresh == nil {
		return nil
	}
	const overhead = 100 // so that tiny games count too
	for i, size := len(m.known)-1, 0; i >= 0; i-- {
		if size += len(m.known[i].solution.values) + overhead; size > rememberedValues {
			m.known = slices.Delete(m.known, 0, i+1)
			break
		}
	}
	m.known = append(m.known, remembered{key, fresh})
	return fresh
}
