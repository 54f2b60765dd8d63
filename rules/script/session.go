package script

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"go.starlark.net/starlark"
)

const stepsPerSession = 300_000_000

// A Session calls a program's functions, one at a time.
type Session struct {
	module module
	thread *thread
}

// Run runs the program's top level and then use. The script's print goes to stderr.
func (p *Program) Run(ctx context.Context, use func(*Session) error) (err error) {
	s := &Session{thread: newThread(p.file)}
	defer context.AfterFunc(ctx, func() { s.thread.stopped.Store(true) })()
	if s.module, err = p.load(s.thread); err == nil {
		defer s.thread.attend()()
		err = use(s)
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}
	return err
}

// Function returns the script's function of a name, which must take the given parameters.
func (s *Session) Function(name string, parameters ...string) (*starlark.Function, error) {
	return s.module.function(name, parameters...)
}

// Call calls one of the script's functions.
func (s *Session) Call(f *starlark.Function, args ...starlark.Value) (starlark.Value, error) {
	if s.thread.Steps > stepsPerSession {
		return nil, fmt.Errorf("%s: the script is too slow: its calls have taken over %d steps in all", place(f.Position()), stepsPerSession)
	}
	return s.thread.call(f, args, nil)
}

// Returned gives the file and line at which the last call returned.
func (s *Session) Returned() string { return place(s.thread.returned) }

// Weight reads the weight that a script gives something.
func Weight(v starlark.Value) (float64, error) {
	weight, ok := starlark.AsFloat(v)
	if b, isBool := v.(starlark.Bool); isBool {
		weight, ok = float64(bit(bool(b))), true
	}
	if !ok || !(weight >= 0 && weight <= 1e100) {
		return 0, fmt.Errorf("the weight %s, which is no number of 0 or more", show(v))
	}
	return weight, nil
}

// WholeWeights keeps whole numbers as they are, and scales others to parts in a billion.
func WholeWeights(weights []float64) ([]uint32, error) {
	const parts = 1e9
	total := sum(weights)
	if total == 0 {
		return nil, errors.New("gives nothing a weight above 0")
	}
	scaled := total > parts || slices.ContainsFunc(weights, func(w float64) bool { return w != math.Floor(w) })
	mix := make([]uint32, len(weights))
	for i, w := range weights {
		if scaled {
			w = math.Round(w / total * parts)
		}
		mix[i] = uint32(w)
	}
	return mix, nil
}

func sum(xs []float64) (total float64) {
	for _, x := range xs {
		total += x
	}
	return total
}

func bit(b bool) int {
	if b {
		return 1
	}
	return 0
}
