// Package script runs users' Starlark: whole games ([Game]), and the strategies of built-in ones ([Compile]).
//
// A script reaches no file, network or clock, and each call has a limit of
// steps. Its errors start with its file and line. Only [Guard] can end a script
// that is stuck within one step, or that eats memory.
package script

import (
	"errors"
	"fmt"
	"maps"
	"strings"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"example.com/holmgang/rules/param"
)

// A Program is a script that has been read. It is immutable.
type Program struct {
	file     string
	code     *starlark.Program
	builtins starlark.StringDict
	outline  *outline
}

// Compile checks the syntax and the names of a script that has no built-ins but Starlark's.
func Compile(file, source string) (*Program, error) { return compile(file, source, nil) }

func compile(file, source string, own starlark.StringDict) (*Program, error) {
	p := &Program{file: file, builtins: starlark.StringDict{
		returnMark: starlark.NewBuiltin(returnMark, noteReturn), repeatMark: starlark.NewBuiltin(repeatMark, boundedRepeat),
		"range": starlark.NewBuiltin("range", boundedRange),
	}}
	maps.Copy(p.builtins, own)
	options := &syntax.FileOptions{Set: true, While: true, TopLevelControl: true, GlobalReassign: true, Recursion: true}
	tree, err := options.Parse(file, source, 0)
	if err != nil {
		return nil, p.misread(err, source)
	}
	for _, statement := range tree.Stmts {
		if load, ok := statement.(*syntax.LoadStmt); ok {
			return nil, fmt.Errorf("%s: a script cannot load other files", place(load.Load))
		}
	}
	p.outline = newOutline(tree, own)
	p.outline.rewrite()
	if p.code, err = starlark.FileProgram(tree, p.builtins.Has); err != nil {
		return nil, p.misread(err, source)
	}
	return p, nil
}

// misread puts an error of syntax or naming in our form.
func (p *Program) misread(err error, source string) error {
	if list, ok := errors.AsType[resolve.ErrorList](err); ok {
		message := list[0].Msg
		if name, undefined := strings.CutPrefix(message, "undefined: "); undefined && !strings.Contains(name, "(") {
			message += suggest(name, append(p.builtins.Keys(), starlark.Universe.Keys()...))
		}
		return fmt.Errorf("%s: %s", place(list[0].Pos), message)
	}
	e, ok := errors.AsType[syntax.Error](err)
	if !ok {
		return fmt.Errorf("%s: %w", p.file, err)
	}
	line := ""
	if lines := strings.Split(source, "\n"); e.Pos.Line > 0 && int(e.Pos.Line) <= len(lines) {
		line = strings.TrimSpace(lines[e.Pos.Line-1])
	}
	switch {
	case strings.Contains(e.Msg, "unexpected input character"):
		e.Msg += " (is it a curly quote or a non-breaking space, from a word processor?)"
	case strings.HasPrefix(line, "import ") || strings.HasPrefix(line, "from "):
		e.Msg = "a script cannot import anything"
	case strings.Contains(e.Msg, "**"):
		e.Msg += " (Starlark has no powers)"
	case strings.Contains(line, `f"`) && strings.Contains(line, "{"):
		e.Msg += ` (Starlark has no f-strings: write "%d hits" % hits)`
	}
	return fmt.Errorf("%s: %s", place(e.Pos), e.Msg)
}

// suggest returns a question that offers the nearest of some names, or "" if none is near.
func suggest(typed string, names []string) string {
	if near, ok := param.Near(typed, names); ok {
		return fmt.Sprintf("; did you mean %q?", near)
	}
	return ""
}

func place(p syntax.Position) string { return fmt.Sprintf("%s:%d", p.Filename(), p.Line) }

// longestRange bounds what a few characters can have Starlark count or allocate in one step, which even the watchdog must wait for.
const longestRange = 10_000_000

func boundedRange(t *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	numbers, err := starlarkRange.CallInternal(t, args, kwargs)
	if err != nil {
		return nil, err
	}
	if n := starlark.Len(numbers); n > longestRange || n < 0 {
		return nil, fmt.Errorf("the script was stopped: a range of over %d numbers is past the limit of its steps and its memory", longestRange)
	}
	return numbers, nil
}

// boundedRepeat multiplies.
func boundedRepeat(_ *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
	for i, repeated := range args {
		if times, _ := starlark.AsFloat(args[1-i]); starlark.Len(repeated) > 0 && times*float64(starlark.Len(repeated)) > longestRange {
			return nil, fmt.Errorf("the script was stopped: a list or a string of over %d items would take too much memory", longestRange)
		}
	}
	return starlark.Binary(syntax.STAR, args[0], args[1])
}

var starlarkRange = starlark.Universe["range"].(*starlark.Builtin)

// A module is a program whose top level has run. Its globals are frozen, so a
// function's answer depends on its arguments alone, and any thread may call it.
type module struct {
	*Program
	globals starlark.StringDict
}

func (p *Program) load(t *thread) (m module, err error) {
	defer t.attend()()
	m.Program = p
	_, err = t.within(stepsToLoad, func() (_ starlark.Value, err error) {
		m.globals, err = p.code.Init(t.Thread, p.builtins)
		return nil, err
	})
	m.globals.Freeze()
	return m, err
}

// function returns the function of a name, which must take the given parameters.
func (m module) function(name string, parameters ...string) (*starlark.Function, error) {
	wanted := fmt.Sprintf("def %s(%s):", name, strings.Join(parameters, ", "))
	f, ok := m.globals[name].(*starlark.Function)
	switch {
	case !ok && len(m.globals) > 0:
		return nil, fmt.Errorf("%s:1: the script needs a function %q, but defines only %s", m.file, wanted, param.Quote(strings.Join(m.globals.Keys(), ", ")))
	case !ok:
		return nil, fmt.Errorf("%s:1: the script needs a function %q", m.file, wanted)
	case !takes(f, len(parameters)):
		return nil, fmt.Errorf("%s: write it as %q", place(f.Position()), wanted)
	}
	return f, nil
}

// takes reports whether a function can be called with so many arguments.
func takes(f *starlark.Function, n int) bool {
	return f.HasVarargs() || f.NumParams() == n || (f.NumParams() > n && f.ParamDefault(n) != nil)
}
