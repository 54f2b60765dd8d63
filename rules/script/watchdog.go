package script

import (
	"context"
	"fmt"
	"runtime/metrics"
	"sync"
	"time"
)

// The watchdog counts its own looks and not the time, so that a machine that sleeps is not taken for a script that hangs.
const (
	lookEvery = 20 * time.Millisecond
	stuckAt   = int(3 * time.Second / lookEvery)
	graceFor  = int(200 * time.Millisecond / lookEvery) // after an interrupt

	mostGrowth = 500 << 20 // bytes, within one call
	// A call that has taken this much more is not stuck, but on its way to mostGrowth, however slow the machine.
	growthPerBeat = 10 << 20
)

// An errand is a spell of work by a thread, with what the watchdog has seen of it.
type errand struct {
	*thread
	calls, beats int64
	heap, grown  uint64 // just before its call was first seen, and when growth last counted as a beat
	still, late  int    // looks without a beat, and looks since an interrupt
}

// errands holds every script that is running in this process.
var errands = struct {
	sync.Mutex
	running map[*thread]*errand
}{running: map[*thread]*errand{}}

// attend puts a thread under the watchdog, until the function that it returns is called.
func (t *thread) attend() func() {
	errands.Lock()
	defer errands.Unlock()
	errands.running[t] = &errand{thread: t, calls: -1}
	return func() {
		errands.Lock()
		defer errands.Unlock()
		delete(errands.running, t)
	}
}

// Guard returns what work returns, unless a script anywhere in this process
// is stuck in built-ins for 3 seconds, takes over 500 MB in one call, or runs
// on after ctx has ended. Go cannot stop such a script, so work is then still
// running, and the program should print the error and exit. Use one Guard at a time.
func Guard(ctx context.Context, work func() error) error {
	done, before := make(chan error, 1), heapSize()
	go func() { done <- work() }()
	ticker := time.NewTicker(lookEvery)
	defer ticker.Stop()
	for {
		select {
		case err := <-done:
			return err
		case <-ticker.C:
			now := heapSize()
			if err := look(ctx, before, now); err != nil {
				return err
			}
			before = now
		}
	}
}

func heapSize() uint64 {
	heap := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(heap)
	return heap[0].Value.Uint64()
}

// look is given the size of the heap at the last look, and now.
func look(ctx context.Context, before, now uint64) error {
	errands.Lock()
	defer errands.Unlock()
	for _, e := range errands.running {
		if e.late += bit(ctx.Err() != nil); e.late > graceFor {
			return ctx.Err()
		}
		if problem := e.look(before, now); problem != "" {
			e.stopped.Store(true)
			where := e.file + ":1"
			if f := e.running.Load(); f != nil {
				where = place(f.Position()) + ": in " + f.Name()
			}
			return fmt.Errorf("%s: the script %s, and was stopped", where, problem)
		}
	}
	return nil
}

// look says what is wrong, or returns "".
func (e *errand) look(before, now uint64) string {
	calls, beats := e.thread.calls.Load(), e.thread.beats.Load()
	if calls != e.calls {
		e.heap, e.grown = before, before
	}
	if now >= e.grown+growthPerBeat {
		e.grown, e.still = now, 0
	}
	if e.still++; calls != e.calls || beats != e.beats {
		e.calls, e.beats, e.still = calls, beats, 0
	}
	switch {
	case now > e.heap+mostGrowth:
		return "took over 500 MB of memory"
	case e.still > stuckAt:
		return "is stuck in a built-in function, or in a loop of slow ones"
	}
	return ""
}
