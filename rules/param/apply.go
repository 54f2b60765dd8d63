package param

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
)

// mostFaults bounds the errors that one call reports.
const mostFaults = 10

// Apply sets the fields of config, a tagged struct that holds the defaults, and
// returns its sheet. A later setting of a path wins, but one file may not set a
// path twice. Every setting is checked, even one that loses.
//
// A new entry takes every value that it does not set itself from the entry that
// it is like, as that finally stands. So the order of paths makes no difference.
func Apply[T any](config *T, settings []Setting) (*Sheet, error) {
	return ApplyTo(reflect.ValueOf(config).Elem(), settings)
}

// ApplyTo is [Apply] for a struct whose type was made as the program ran.
func ApplyTo(config reflect.Value, settings []Setting) (*Sheet, error) {
	a := &applier{
		config:  config,
		sheet:   &Sheet{places: map[string]int{}, Files: map[string]string{}, origins: map[string]Setting{}},
		winners: map[string]given{},
		likes:   map[string]string{},
		removed: map[string]given{},
	}
	a.tree = newTree(a.config)
	values, err := a.restructure(settings)
	if err != nil {
		return nil, err
	}
	var faults []error
	for _, g := range values {
		if err := a.check(g); err != nil {
			if faults = append(faults, g.wrap(err)); len(faults) == mostFaults {
				break
			}
		}
	}
	if faults != nil {
		return nil, errors.Join(faults...)
	}
	if err := a.remove(); err != nil {
		return nil, err
	}
	return a.sheet, a.assign()
}

type applier struct {
	config  reflect.Value
	tree    *tree
	sheet   *Sheet
	winners map[string]given  // by key
	likes   map[string]string // an added entry's key -> the folded name that it is like
	removed map[string]given  // by the entry's key
}

// A given is a setting with its place in the order and its folded path.
type given struct {
	Setting
	order int
	key   string
}

// claim makes g the winner of its path.
func (a *applier) claim(g given, path string) error {
	if old, ok := a.winners[g.key]; ok && old.beside(g.Setting) {
		if g.File != "" {
			return fmt.Errorf("%s is repeated: it is already set on line %d", path, old.Line)
		}
		if Fold(old.Value) != Fold(g.Value) {
			a.sheet.Warnings = append(a.sheet.Warnings,
				fmt.Sprintf("%s is set twice: %s wins over %s", path, Quote(g.Value), Quote(old.Value)))
		}
	}
	a.winners[g.key] = g
	return nil
}

// check validates a setting that neither adds nor removes an entry.
func (a *applier) check(g given) error {
	n := a.tree.byKey[g.key]
	if n == nil {
		return a.unknown(g)
	}
	if n.kind != leaf {
		if strings.TrimSpace(g.Value) == "" {
			if n.kind == entry && a.leader(n.parent) != nil {
				return fmt.Errorf("%s has no value: write null to remove it, or set its parameters", n.path)
			}
			return nil
		}
		first := a.tree.nodes[slices.IndexFunc(a.tree.nodes, func(m *node) bool {
			return m.kind == leaf && strings.HasPrefix(m.key, n.key+".")
		})]
		return fmt.Errorf("%s is a group of parameters and cannot be %s; did you mean %q?", n.path, Quote(g.Value), first.path)
	}
	if _, err := n.parse(g.Value); err != nil {
		return fmt.Errorf("%s: %w", n.path, err)
	}
	for _, e := range n.within {
		if by, gone := a.removed[e.leaderKey()]; gone {
			if by.order < g.order || (by.File != "" && by.beside(g.Setting)) {
				return fmt.Errorf("%s cannot be set: %s is removed", n.path, by.Path)
			}
			return nil
		}
	}
	return a.claim(g, n.path)
}

func (a *applier) unknown(g given) error {
	var paths []string
	hint := ""
	for _, n := range a.tree.nodes {
		if n.kind == leaf || (g.Value == "" || isNull(g.Value)) && n.path != "" {
			paths = append(paths, n.path)
		}
		rest, inside := strings.CutPrefix(g.key, n.key+".")
		name, _, _ := strings.Cut(rest, ".")
		if leader := a.leader(n); inside && leader != nil && leader != n && a.tree.byKey[join(leader.key, rest)] != nil {
			return fmt.Errorf("%w %s; did you mean %q?", ErrUnknown, Quote(g.Path), a.tree.byKey[join(leader.key, rest)].path)
		} else if inside && leader != nil && a.tree.byKey[join(n.key, name)] == nil {
			hint = fmt.Sprintf(" (a new entry says what it is like: %s.NAME.like=%s)", leader.path, leader.names()[0])
		}
	}
	return fmt.Errorf("%w %s; did you mean %q?%s", ErrUnknown, Quote(g.Path), nearest(g.Path, paths), hint)
}

// assign gives each leaf its value, in the order of declaration, and lists it.
func (a *applier) assign() error {
	for _, n := range a.tree.nodes {
		if n.kind != leaf {
			continue
		}
		if err := n.set(cmp.Or(a.inherited(n), n.derived())); err != nil {
			return err
		}
		unset := n.get()
		if g, ok := a.winners[n.key]; ok {
			a.sheet.origins[n.path] = g.Setting
			if err := n.set(g.Value); err != nil {
				return err
			}
		}
		p := n.describe()
		p.Default = unset
		if slices.ContainsFunc(n.within, func(e *node) bool { return a.likes[e.leaderKey()] != "" }) {
			p.Basis = Added
		}
		n.changed = n.changed || p.Value != unset
		a.sheet.places[n.key] = len(a.sheet.Params)
		a.sheet.Params = append(a.sheet.Params, p)
	}
	return nil
}

// derived returns the default that the nearest [Defaulter] round a leaf gives it, or "".
func (n *node) derived() string {
	for outer := n.parent; outer != nil; outer = outer.parent {
		if d, ok := reflect.TypeAssert[Defaulter](outer.value); ok {
			if text := d.Default(strings.TrimPrefix(n.path, outer.path+".")); text != "" {
				return text
			}
		}
	}
	return ""
}

// set stores text in a leaf, unless it is empty.
func (n *node) set(text string) error {
	if text == "" {
		return nil
	}
	v, err := n.parse(text)
	if err != nil {
		return fmt.Errorf("%s: %w", n.path, err)
	}
	n.value.Set(v)
	return nil
}

// inherited returns the value that a leaf of an added entry takes from a user's
// setting of the entry that it is like, or "". Where an added row meets an added
// column, the cell's own row comes first. Entries are appended, so the model is
// already assigned.
func (a *applier) inherited(n *node) string {
	for _, e := range slices.Backward(n.within) {
		if like, added := a.likes[e.leaderKey()]; added {
			if model := a.tree.byKey[join(e.parent.key, like)+n.key[len(e.key):]]; model != nil && model.changed {
				n.changed = true
				return model.get().text
			}
		}
	}
	return ""
}
