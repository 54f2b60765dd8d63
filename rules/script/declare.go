package script

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"example.com/holmgang/rules/param"
)

// A declaration is one of a script's parameters.
type declaration struct {
	path      string
	value     starlark.Value
	low, high int
	bounded   bool
	choices   []string
	basis     param.Basis
	meaning   string
}

// mostWhole bounds a whole number that has no range of its own.
const mostWhole = 1_000_000_000

func (d *declaration) String() string     { return "param(" + d.value.String() + ")" }
func (*declaration) Type() string         { return "param" }
func (*declaration) Freeze()              {}
func (*declaration) Truth() starlark.Bool { return true }
func (*declaration) Hash() (uint32, error) {
	return 0, errors.New("a param can only be a value in params")
}

// declare is the built-in param.
func declare(_ *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	d, basis := &declaration{low: -mostWhole, high: mostWhole}, string(param.Source)
	var choices starlark.Iterable
	if err := starlark.UnpackArgs("param", args, kwargs, "default", &d.value, "low?", &d.low, "high?", &d.high, "choices?", &choices, "basis?", &basis); err != nil {
		return nil, err
	}
	bases := []string{string(param.Source), string(param.Ruling), string(param.Assumption)}
	i, err := param.Match("basis", basis, bases)
	if err != nil {
		return nil, err
	}
	d.basis, d.bounded = param.Basis(bases[i]), d.low != -mostWhole || d.high != mostWhole
	if n, err := starlark.AsInt32(d.value); d.bounded && (err != nil || n < d.low || n > d.high || d.low < -mostWhole || d.high > mostWhole) {
		return nil, fmt.Errorf("the default %s is not a whole number from %d to %d", show(d.value), max(d.low, -mostWhole), min(d.high, mostWhole))
	}
	if choices == nil {
		return d, nil
	}
	for choice := range starlark.Elements(choices) {
		name, ok := choice.(starlark.String)
		if !ok {
			return nil, errors.New("choices are names in quotes")
		}
		if err := checkName("a choice", string(name), d.choices); err != nil {
			return nil, err
		}
		d.choices = append(d.choices, string(name))
	}
	if name, _ := d.value.(starlark.String); !slices.Contains(d.choices, string(name)) {
		return nil, fmt.Errorf("the default %s is none of the choices", show(d.value))
	}
	return d, nil
}

const (
	random, optimal = "random", "optimal"
	maxStepsPath    = "max_steps"
	mostParams      = 1000
)

var (
	strategyPaths = [2]string{"a.strategy", "b.strategy"}
	pathPattern   = regexp.MustCompile(`^[\pL\d_][\pL\d_ -]*(\.[\pL\d_][\pL\d_ -]*)*$`)
)

func (g *game) readParams() error {
	if g.globals.Has("params") {
		var written syntax.Expr
		if s := g.outline.assignment("params"); s != nil {
			written = s.RHS
		}
		if err := g.readGroup("", g.globals["params"], written, g.outline.placeOf("params")); err != nil {
			return err
		}
	}
	// Where nobody chooses, the strategies are no guess that a result rests on.
	guess := map[bool]param.Basis{false: param.Source, true: param.Assumption}[g.outline.words["choose"] > 0]
	for _, ours := range []declaration{
		{path: strategyPaths[0], value: starlark.String(random), basis: guess, meaning: "how side a chooses"},
		{path: strategyPaths[1], value: starlark.String(random), basis: guess, meaning: "how side b chooses"},
		{
			path: maxStepsPath, value: starlark.MakeInt(10_000), low: 1, high: 10_000_000, bounded: true, basis: param.Assumption,
			meaning: "the steps after which a game counts as unfinished",
		},
	} {
		if i := slices.IndexFunc(g.declared, func(d declaration) bool { return param.Fold(d.path) == param.Fold(ours.path) }); i >= 0 {
			n, err := starlark.AsInt32(g.declared[i].value)
			if g.declared[i].value.Type() != ours.value.Type() || (ours.bounded && (err != nil || n < ours.low || n > ours.high)) {
				return g.faultIn("params", fmt.Errorf("%s is holmgang's own parameter: give it a value such as %s", ours.path, ours.value))
			}
			ours.value = g.declared[i].value
			g.declared = slices.Delete(g.declared, i, i+1)
		}
		g.declared = append(g.declared, ours)
	}
	return nil
}

// readGroup reads a dict of parameters, which was written as an expression at some place, if that is known.
func (g *game) readGroup(prefix string, v starlark.Value, written syntax.Expr, at syntax.Position) error {
	dict, ok := v.(*starlark.Dict)
	if !ok {
		return faultAt(at, errors.New(`params is a dict of defaults, such as {"hits": 3}`))
	}
	for key, value := range dict.Entries() {
		name, _ := key.(starlark.String)
		d, at, within := declaration{value: value, low: -mostWhole, high: mostWhole, basis: param.Source}, at, syntax.Expr(nil)
		if declared, ok := value.(*declaration); ok {
			d = *declared
		}
		d.path, d.meaning = prefix+string(name), "a parameter of the script"
		if entry, alone := entryOf(written, string(name)); entry != nil {
			at, within = entry.Colon, entry.Value
			if comment := g.commentOn(entry); alone && comment != "" {
				d.meaning = comment
			}
		}
		var err error
		if _, nested := value.(*starlark.Dict); nested && len(d.path) <= longestName && pathPattern.MatchString(d.path) {
			err = g.readGroup(d.path+".", value, within, at)
		} else if err = g.check(&d); err != nil {
			err = faultAt(at, err)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// check adds a parameter, if it is fit to be one.
func (g *game) check(d *declaration) error {
	if !pathPattern.MatchString(d.path) || len(d.path) > 2*longestName || strings.HasSuffix(param.Fold(d.path), ".like") {
		return fmt.Errorf("%s cannot name a parameter: use letters, digits and underscores, in quotes", param.Quote(d.path))
	}
	for _, other := range g.declared {
		if x, y := param.Fold(d.path)+".", param.Fold(other.path)+"."; strings.HasPrefix(x, y) || strings.HasPrefix(y, x) {
			return fmt.Errorf("the parameter %s is too like %s", d.path, other.path)
		}
	}
	if n, err := starlark.AsInt32(d.value); d.value.Type() == "int" && (err != nil || max(n, -n) > mostWhole) {
		return fmt.Errorf("%s is past the limit of a billion", d.path)
	}
	if _, err := spell(d.value); err != nil {
		return fmt.Errorf("%s: %w", d.path, err)
	}
	if g.declared = append(g.declared, *d); len(g.declared) > mostParams {
		return fmt.Errorf("a script has at most %d parameters", mostParams)
	}
	return nil
}

// entryOf finds a key in a dict as it was written, and reports whether no other starts on its line.
func entryOf(written syntax.Expr, key string) (found *syntax.DictEntry, alone bool) {
	dict, ok := written.(*syntax.DictExpr)
	if !ok {
		return nil, false
	}
	onLine := map[int32]int{dict.Lbrace.Line: 1}
	for _, item := range dict.List {
		entry := item.(*syntax.DictEntry)
		if text, ok := entry.Key.(*syntax.Literal); ok && text.Value == key {
			found = entry
		}
		onLine[entry.Colon.Line]++
	}
	return found, found != nil && onLine[found.Colon.Line] == 1
}

// commentOn returns the comment at the end of an entry's line.
func (g *game) commentOn(entry *syntax.DictEntry) string {
	end := syntax.End(entry)
	line := []rune(g.lines[end.Line-1])
	_, comment, _ := strings.Cut(string(line[min(len(line), int(end.Col)-1):]), "#")
	return oneLine(comment)
}
