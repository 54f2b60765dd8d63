package experiments

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"example.com/holmgang/rules/chain"
	"example.com/holmgang/rules/param"
)

// A Method says how figures are worked out. The zero Method is Auto.
type Method string

// The methods.
const (
	Auto   Method = "auto" // exactly where that is quick, by counted work and never by the clock
	Exact  Method = "exact"
	Sample Method = "sample"
)

// ParseMethod reads a method's name.
func ParseMethod(text string) (Method, error) {
	names := []string{string(Auto), string(Exact), string(Sample)}
	i, err := param.Match("method", text, names)
	return Method(names[i]), err
}

// Sizes, as [chain.Model] gives them, for Auto.
const (
	tinySize     = 2000      // quicker than sampling, however many there are
	quickSize    = 400_000   // for one game
	quickSizeAll = 2_600_000 // for all the games of an experiment: about ten seconds
)

var errSampledOnly = errors.New("can only be sampled")

// byMethod runs an experiment on n games by the study's method. The whole of a
// result is worked out one way. Under Auto, do is first tried with Auto, which
// means exactly and quickly, and is run again with Sample if that proves too much.
func byMethod[R any](ctx context.Context, s Study, n int, build func(i int) (*game, error), do func(Method) (R, error)) (R, error) {
	method := cmp.Or(s.Method, Auto)
	if method == Auto && !quick(ctx, n, build) {
		method = Sample
	}
	result, err := do(method)
	if !errors.Is(err, chain.ErrTooLarge) && !errors.Is(err, errSampledOnly) {
		return result, err
	}
	switch method {
	case Auto:
		return do(Sample)
	case Exact:
		return result, fmt.Errorf("%w; use --method sample", err)
	default:
		return result, err
	}
}

// quick reports whether n games are small enough for Auto to work out exactly.
// A game that cannot be built is left for the experiment to report.
func quick(ctx context.Context, n int, build func(i int) (*game, error)) bool {
	const mostTinyLooks = 8
	total := 0
	for i := range n {
		g, err := build(i)
		if err != nil {
			if ctx.Err() != nil || errors.Is(err, chain.ErrTooLarge) {
				return false
			}
			continue
		}
		model, ok := g.model.(chain.Model)
		if !ok {
			return false
		}
		size := model.Size()
		if total += size; total <= tinySize && i == mostTinyLooks {
			return true
		}
		// The rest are likely to be about as large, and at least half.
		if size > tinySize && (size > quickSize || total+(n-1-i)*size/2 > quickSizeAll) {
			return false
		}
	}
	return true
}

// forEach runs n tasks on one pool of workers, and returns the error of the
// first that fails. A task has one worker until too few are left to fill the pool.
func forEach(ctx context.Context, what string, n int, opts Options, task func(i int, opts Options) error) error {
	const whole = 1 << 20 // a task's share of the progress
	var (
		mu       sync.Mutex
		progress int64
	)
	cores := min(opts.Cores(), 2*Options{}.Cores())
	return runInTurn(ctx, n, cores, func(i int) error {
		reached := int64(0)
		advance := func(share int64) {
			mu.Lock()
			defer mu.Unlock()
			progress, reached = progress+max(0, share-reached), max(share, reached)
			opts.Report(what, progress, int64(n)*whole)
		}
		own := Options{Workers: 1, Progress: func(task string, done, expected int64) {
			if task == Playing {
				advance(int64(whole * min(1, float64(done)/float64(expected))))
			}
		}}
		if n-i <= cores {
			own.Workers = cores
		}
		err := task(i, own)
		advance(whole)
		return err
	})
}

// runInTurn starts n tasks in order, so many at once, until one fails. It returns the
// error of the earliest that did, so that timing cannot change which is told.
func runInTurn(ctx context.Context, n, atOnce int, task func(i int) error) error {
	var group errgroup.Group
	var failed atomic.Bool
	faults := make([]error, n)
	group.SetLimit(atOnce)
	for i := 0; i < n && ctx.Err() == nil && !failed.Load(); i++ {
		group.Go(func() error {
			if faults[i] = task(i); faults[i] != nil {
				failed.Store(true)
			}
			return nil
		})
	}
	return cmp.Or(group.Wait(), ctx.Err(), cmp.Or(faults...))
}

// measure returns a study's figures, and its sheet. The model is built on all of
// the pool's workers, since other tasks may be waiting for the same best play.
func (s Study) measure(ctx context.Context, method Method, pool, own Options) (*Figures, *param.Sheet, error) {
	g, err := s.game(ctx, Options{Workers: pool.Workers})
	if err != nil {
		return nil, nil, err
	}
	f, err := g.figures(ctx, method, own)
	return f, g.sheet, err
}
