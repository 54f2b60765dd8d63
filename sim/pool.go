package sim

import (
	"context"
	"fmt"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"example.com/holmgang/rules"
)

// A Pool says how trials are played. Nothing in it changes a result, and the
// zero Pool uses every core.
type Pool struct {
	Workers int

	// Progress, if set, is told how many more trials are done. Workers call it
	// every few milliseconds, one at a time.
	Progress func(trials int64)
}

// A crew is one worker's games and counters.
type crew interface {
	// play plays up to end, and keeps *trial at the trial in hand.
	play(trial *int64, end int64)
	// report hands in the counts. Crews report one at a time.
	report()
}

// chunkTime is how long a worker plays between looks at the context. Chunks are
// sized by the clock, which is safe because tallies do not depend on who played what.
const chunkTime = 2 * time.Millisecond

// play shares out a batch in chunks. They are claimed in order and always
// finished, so whenever it stops, the trials played are the batch's first.
func (p Pool) play(ctx context.Context, b Batch, hire func() crew) error {
	var (
		claimed atomic.Int64
		mu      sync.Mutex
		first   *PanicError
		played  int64
	)
	// Far more workers than cores would only keep an interrupt waiting its turn.
	workers := min(rules.Options{Workers: p.Workers}.Cores(), max(8, 2*runtime.GOMAXPROCS(0)))
	group, running := errgroup.WithContext(ctx)
	for range min(int64(workers), b.Trials) {
		group.Go(func() error {
			c, trial := hire(), &new(position).trial
			for size := int64(1); running.Err() == nil; {
				from := claimed.Add(size) - size
				if from >= b.Trials {
					break
				}
				count, began := min(size, b.Trials-from), time.Now()
				*trial = b.First + from
				failure := playChunk(c, b.Seed, trial, *trial+count)
				size = resize(size, time.Since(began))

				mu.Lock()
				if played += count; failure != nil && (first == nil || failure.Trial < first.Trial) {
					first = failure
				}
				if p.Progress != nil {
					p.Progress(count)
				}
				mu.Unlock()
				if failure != nil {
					return failure
				}
			}
			mu.Lock()
			defer mu.Unlock()
			c.report()
			return nil
		})
	}
	if group.Wait() != nil {
		return first
	}
	if played < b.Trials {
		return ctx.Err()
	}
	return nil
}

type position struct {
	_     padding
	trial int64
	_     padding
}

func playChunk(c crew, seed uint64, trial *int64, end int64) (failure *PanicError) {
	defer func() {
		if cause := recover(); cause != nil {
			failure = &PanicError{seed, *trial, fmt.Sprint(cause)}
		}
	}()
	c.play(trial, end)
	return nil
}

func resize(size int64, took time.Duration) int64 {
	switch {
	case took < chunkTime/2:
		return size * 2
	case took > chunkTime*2:
		return max(1, size/2)
	}
	return size
}
