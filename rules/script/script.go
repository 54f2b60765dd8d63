// Package script runs users' Starlark scripts within limits.
//
// A script reaches no file, network or clock, and its print goes to stderr. Its errors start with its file and line.
package script

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"
	"time"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"example.com/holmgang/rules/param"
)

const (
	stepsPerCall = 1_000_000
	stepsPerRun  = 300_000_000
	// stuck is how long one call may take. Only a built-in, such as max over a
	// vast range, can take that long within the steps.
	stuck = 3 * time.Second
)

// A Program is a script that has been read. It is immutable.
type Program struct {
	file string
	code *starlark.Program
}

// Compile checks a script's syntax and names.
func Compile(file, source string) (*Program, error) {
	options := &syntax.FileOptions{Set: true, While: true, TopLevelControl: true, GlobalReassign: true}
	tree, err := options.Parse(file, source, 0)
	var code *starlark.Program
	if err == nil {
		markReturns(tree)
		code, err = starlark.FileProgram(tree, func(name string) bool { return name == returnMark })
	}
	if list, ok := errors.AsType[resolve.ErrorList](err); ok {
		return nil, fmt.Errorf("%s: %s", place(list[0].Pos), list[0].Msg)
	}
	if e, ok := errors.AsType[syntax.Error](err); ok {
		if strings.Contains(e.Msg, "unexpected input character") {
			e.Msg += " (is it a curly quote or a non-breaking space, from a word processor?)"
		}
		return nil, fmt.Errorf("%s: %s", place(e.Pos), e.Msg)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	for _, statement := range tree.Stmts {
		if load, ok := statement.(*syntax.LoadStmt); ok {
			return nil, fmt.Errorf("%s: a script cannot load other files", place(load.Load))
		}
	}
	return &Program{file, code}, nil
}

// returnMark names a built-in that no script can spell.
const returnMark = "return value"

// markReturns passes what each return statement returns through returnMark,
// since Starlark keeps no line for a statement that cannot fail.
func markReturns(tree *syntax.File) {
	var mark func(statements []syntax.Stmt)
	mark = func(statements []syntax.Stmt) {
		for _, statement := range statements {
			switch s := statement.(type) {
			case *syntax.DefStmt:
				mark(s.Body)
			case *syntax.ForStmt:
				mark(s.Body)
			case *syntax.WhileStmt:
				mark(s.Body)
			case *syntax.IfStmt:
				mark(s.True)
				mark(s.False)
			case *syntax.ReturnStmt:
				if s.Result != nil {
					s.Result = &syntax.CallExpr{Fn: &syntax.Ident{NamePos: s.Return, Name: returnMark}, Lparen: s.Return, Args: []syntax.Expr{s.Result}, Rparen: s.Return}
				}
			}
		}
	}
	mark(tree.Stmts)
}

func place(p syntax.Position) string { return fmt.Sprintf("%s:%d", p.Filename(), p.Line) }

// A Session is a program whose top level has run. Its globals are frozen, so a
// function's answer depends on its arguments alone.
type Session struct {
	file     string
	thread   *starlark.Thread
	globals  starlark.StringDict
	returned syntax.Position
	calls    atomic.Int64
	running  atomic.Pointer[starlark.Function]
}

// Run runs the program's top level and then use. It returns as soon as ctx ends
// or a call is stuck; use may then still be running, so what it writes must be dropped.
func (p *Program) Run(ctx context.Context, use func(*Session) error) error {
	s := &Session{file: p.file, thread: &starlark.Thread{}}
	done := make(chan error, 1)
	go func() {
		s.thread.SetMaxExecutionSteps(stepsPerCall)
		var err error
		if s.globals, err = p.code.Init(s.thread, starlark.StringDict{returnMark: starlark.NewBuiltin(returnMark, s.noteReturn)}); err != nil {
			done <- s.explain(err)
			return
		}
		s.globals.Freeze()
		done <- use(s)
	}()
	defer s.thread.Cancel("no longer needed")
	watchdog := time.NewTicker(stuck)
	defer watchdog.Stop()
	for seen := int64(0); ; {
		select {
		case err := <-done:
			return err
		case <-ctx.Done():
			return ctx.Err()
		case <-watchdog.C:
		}
		if s.calls.Load() == seen {
			where := p.file + ":1"
			if f := s.running.Load(); f != nil {
				where = place(f.Position())
			}
			return fmt.Errorf("%s: the script is stuck in a built-in function, and was stopped", where)
		}
		seen = s.calls.Load()
	}
}

// Function returns the script's function of a name, which must take the given parameters.
func (s *Session) Function(name string, parameters ...string) (*starlark.Function, error) {
	wanted := fmt.Sprintf("def %s(%s):", name, strings.Join(parameters, ", "))
	f, ok := s.globals[name].(*starlark.Function)
	switch {
	case !ok && len(s.globals) > 0:
		return nil, fmt.Errorf("%s:1: the script needs a function %q, but defines only %s", s.file, wanted, param.Quote(strings.Join(s.globals.Keys(), ", ")))
	case !ok:
		return nil, fmt.Errorf("%s:1: the script needs a function %q", s.file, wanted)
	case f.NumParams() < len(parameters) && !f.HasVarargs():
		return nil, fmt.Errorf("%s: write it as %q", place(f.Position()), wanted)
	}
	return f, nil
}

// Call calls one of the script's functions.
func (s *Session) Call(f *starlark.Function, args ...starlark.Value) (starlark.Value, error) {
	s.calls.Add(1)
	s.running.Store(f)
	s.returned = f.Position()
	steps := s.thread.ExecutionSteps()
	if steps > stepsPerRun {
		return nil, fmt.Errorf("%s: the script is too slow: its calls have taken over %d steps in all", place(f.Position()), stepsPerRun)
	}
	s.thread.SetMaxExecutionSteps(steps + stepsPerCall)
	value, err := starlark.Call(s.thread, f, args, nil)
	if err != nil {
		return nil, s.explain(err)
	}
	return value, nil
}

func (s *Session) noteReturn(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
	const calledFunction = 2 // itself, and this built-in
	if thread.CallStackDepth() == calledFunction {
		s.returned = thread.CallFrame(1).Pos
	}
	return args[0], nil
}

// Returned gives the file and line at which the last call returned.
func (s *Session) Returned() string { return place(s.returned) }

func (s *Session) explain(err error) error {
	e, ok := errors.AsType[*starlark.EvalError](err)
	if !ok {
		return fmt.Errorf("%s: %w", s.file, err)
	}
	where := s.file + ":1"
	for _, frame := range e.CallStack {
		if frame.Pos.Filename() == s.file {
			where = place(frame.Pos)
		}
	}
	if strings.Contains(e.Msg, "too many steps") {
		return fmt.Errorf("%s: the script was stopped after %d steps: does a loop never end?", where, stepsPerCall)
	}
	return fmt.Errorf("%s: %s", where, e.Msg)
}
