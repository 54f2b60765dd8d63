package script

import (
	"errors"
	"fmt"
	"strings"
	"sync/atomic"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// Limits, in Starlark's own steps, of which a line takes about ten.
const (
	stepsPerCall = 1_000_000
	stepsToLoad  = 100_000_000
	// stepsPerBeat is how often a long call shows the watchdog that it is alive.
	stepsPerBeat = 20_000
)

// A thread runs a script within its limits, for one goroutine.
type thread struct {
	*starlark.Thread
	file             string
	limit            uint64          // the count of steps at which the call in hand is stopped
	marked, returned syntax.Position // the return statement of the call in hand, and where the last call ended

	stopped      atomic.Bool // set from outside, to end all its calls
	calls, beats atomic.Int64
	running      atomic.Pointer[starlark.Function]
}

const threadKey, outOfSteps = "thread", "too many steps"

func newThread(file string) *thread {
	t := &thread{Thread: &starlark.Thread{}, file: file}
	t.SetLocal(threadKey, t)
	t.OnMaxSteps = func(*starlark.Thread) {
		t.beats.Add(1)
		if t.SetMaxExecutionSteps(min(t.limit, t.Steps+stepsPerBeat)); t.Steps >= t.limit || t.stopped.Load() {
			t.Cancel(outOfSteps)
		}
	}
	return t
}

// call calls a function. If another call is in hand, that is not charged for the steps.
func (t *thread) call(f *starlark.Function, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	outer := t.running.Load()
	if outer != f {
		t.running.Store(f)
	}
	value, err := t.within(stepsPerCall, func() (starlark.Value, error) { return starlark.Call(t.Thread, f, args, kwargs) })
	if t.returned, t.marked = t.marked, (syntax.Position{}); !t.returned.IsValid() {
		t.returned = f.Position()
	}
	if t.CallStackDepth() > 0 {
		t.running.Store(outer)
	}
	return value, err
}

func (t *thread) within(steps uint64, run func() (starlark.Value, error)) (starlark.Value, error) {
	left := t.limit - min(t.limit, t.Steps)
	t.calls.Add(1)
	t.limit = t.Steps + steps
	t.SetMaxExecutionSteps(t.Steps + stepsPerBeat*uint64(bit(!t.stopped.Load())))
	value, err := run()
	t.limit = t.Steps + left
	t.SetMaxExecutionSteps(min(t.limit, t.Steps+stepsPerBeat))
	if err != nil {
		t.Uncancel()
		return nil, t.explain(err, steps)
	}
	return value, nil
}

// A fault is an error that already names its file and line.
type fault struct{ error }

func (f fault) Unwrap() error { return f.error }

func faultAt(at syntax.Position, err error) error { return fault{fmt.Errorf("%s: %w", place(at), err)} }

func (t *thread) explain(err error, steps uint64) error {
	if f, ok := errors.AsType[fault](err); ok {
		return f
	}
	e, ok := errors.AsType[*starlark.EvalError](err)
	if !ok {
		return fault{fmt.Errorf("%s: %w", t.file, err)}
	}
	at := syntax.MakePosition(&t.file, 1, 1)
	for _, frame := range e.CallStack {
		if frame.Pos.Filename() == t.file {
			at = frame.Pos
		}
	}
	switch cause := e.Unwrap(); {
	case strings.HasSuffix(e.Msg, outOfSteps):
		return faultAt(at, fmt.Errorf("the script was stopped after %d steps: does a loop never end?", steps))
	case strings.HasSuffix(e.Msg, "stack overflow"):
		return faultAt(at, errors.New("the script was stopped: does a function call itself without end?"))
	case strings.Contains(e.Msg, "frozen"):
		return faultAt(at, fmt.Errorf("%s: what is made outside a function cannot be changed, so that nothing is remembered between calls", e.Msg))
	case cause != nil && len(e.Msg) < longestLine && !strings.ContainsFunc(e.Msg, isControl):
		return faultAt(at, cause)
	}
	return faultAt(at, errors.New(oneLine(e.Msg)))
}

// noteReturn is what a return statement's value passes through, since Starlark keeps no line for a statement that cannot fail.
func noteReturn(t *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
	t.Local(threadKey).(*thread).marked = t.CallFrame(1).Pos
	return args[0], nil
}
