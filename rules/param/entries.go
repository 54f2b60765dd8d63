package param

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
)

const likeKey = "like"

// leader returns the list to which users add the entries of n, or nil if they cannot.
func (a *applier) leader(n *node) *node {
	switch {
	case n == nil || n.kind != list:
		return nil
	case n.tag.Get("entries") != "":
		return n
	}
	return a.tree.byKey[Fold(n.tag.Get("follows"))]
}

// leaderKey returns the key of the entry that an entry follows, or its own.
func (n *node) leaderKey() string {
	if follows := n.parent.tag.Get("follows"); follows != "" {
		return join(Fold(follows), Fold(n.name))
	}
	return n.key
}

// An edit adds or removes the entry called name.
type edit struct {
	given
	list   string // the leader's path
	name   string // as typed
	astray bool   // it is typed under a list that only follows
}

func (e edit) entryKey() string { return Fold(join(e.list, e.name)) }

// asEdit reads g as an edit of the entry at path. The row of a table stands for
// the entry that it follows; a single cell does not.
func (a *applier) asEdit(g given, path []string) (edit, bool) {
	if len(path) < 2 {
		return edit{}, false
	}
	n := a.tree.byKey[Fold(strings.Join(path[:len(path)-1], "."))]
	leader := a.leader(n)
	if leader == nil || (leader != n && len(n.within) > 0) {
		return edit{}, false
	}
	return edit{g, leader.path, path[len(path)-1], leader != n && n.tag.Get("only") == "follows"}, true
}

// restructure adds the new entries, notes the removed ones, and returns the
// other settings. A list inside a new entry can be edited only once that is there,
// so it goes round again while there is any.
func (a *applier) restructure(settings []Setting) ([]given, error) {
	values := make([]given, len(settings))
	for i, s := range settings {
		values[i] = given{s, i, Fold(s.Path)}
	}
	var removals []edit
	additions := map[string]edit{}
	for {
		found := map[string]edit{}
		var err error
		if values, err = a.sift(values, found, &removals); err != nil {
			return nil, err
		}
		if len(found) == 0 {
			break
		}
		if err := a.addAll(found); err != nil {
			return nil, err
		}
		maps.Copy(additions, found)
	}
	for _, e := range removals {
		if err := a.noteRemoval(e, additions); err != nil {
			return nil, e.wrap(err)
		}
	}
	return values, nil
}

// sift takes out the settings that add or remove an entry of a list that there is, and returns the others.
func (a *applier) sift(settings []given, additions map[string]edit, removals *[]edit) (values []given, err error) {
	for _, g := range settings {
		path := strings.Split(g.Path, ".")
		last := len(path) - 1
		e, adds := a.asEdit(g, path[:last])
		removal, removes := a.asEdit(g, path)
		if adds, removes = adds && Fold(path[last]) == likeKey, removes && isNull(g.Value); !adds {
			e = removal
		}
		switch {
		case (adds || removes) && e.astray:
			return nil, g.wrap(fmt.Errorf("%s: this list has the entries of %s, so add or remove %s there", Quote(g.Path), e.list, Quote(e.name)))
		case adds:
			e.key = join(e.entryKey(), likeKey)
			if err := a.claim(e.given, Quote(g.Path)); err != nil {
				return nil, g.wrap(err)
			}
			additions[e.entryKey()] = e
		case removes:
			*removals = append(*removals, e)
		default:
			values = append(values, g)
		}
	}
	return values, nil
}

// addAll adds entries in the order of their names, but each after its model and all that is added to that.
func (a *applier) addAll(additions map[string]edit) error {
	depth := func(e edit) int { return len(a.tree.byKey[Fold(e.list)].within) }
	waiting := slices.SortedFunc(maps.Values(additions), func(x, y edit) int { return cmp.Or(depth(y)-depth(x), cmp.Compare(x.key, y.key)) })
	for len(waiting) > 0 {
		ready := slices.IndexFunc(waiting, func(e edit) bool { return a.tree.byKey[Fold(join(e.list, e.Value))] != nil })
		i := max(ready, 0) // with none ready, the first one's error is the cause
		if err := a.addEntry(waiting[i]); err != nil {
			return waiting[i].wrap(fmt.Errorf("%s: %w", waiting[i].list, err))
		}
		waiting = slices.Delete(waiting, i, i+1)
	}
	return nil
}

func (a *applier) addEntry(e edit) error {
	leader := a.tree.byKey[Fold(e.list)]
	name, err := entryName(e.name)
	if err != nil {
		return err
	}
	if a.tree.byKey[e.entryKey()] != nil {
		return fmt.Errorf("there is already an entry %q: change its values, or choose another name", name)
	}
	model, err := Match("entry", e.Value, leader.names())
	if err != nil {
		return fmt.Errorf("%s is like an %w", name, err)
	}
	// Removals come later, so there is room to replace every entry.
	if _, most := leader.bounds("entries"); int64(leader.value.Len()) >= 2*most {
		return fmt.Errorf("it holds at most %d entries", most)
	}
	like := leader.names()[model]
	a.likes[e.entryKey()] = Fold(like)
	a.sheet.entries = append(a.sheet.entries, Change{join(join(e.list, name), likeKey), Value{text: like}})
	a.sheet.origins[e.list], a.sheet.origins[join(join(e.list, name), likeKey)] = e.Setting, e.Setting
	a.editLists(leader, func(entries reflect.Value) reflect.Value {
		added := clone(entries.Index(model))
		added.FieldByName("Name").SetString(name)
		return reflect.Append(entries, added)
	})
	return nil
}

// editLists applies change to a list and to those that follow it, which hold
// the same names in the same order.
func (a *applier) editLists(leader *node, change func(reflect.Value) reflect.Value) {
	for _, n := range a.tree.nodes {
		if a.leader(n) == leader {
			n.value.Set(change(n.value))
		}
	}
	a.tree = newTree(a.config)
}

func (a *applier) noteRemoval(e edit, additions map[string]edit) error {
	names := a.tree.byKey[Fold(e.list)].names()
	i, err := Match("entry", e.name, names)
	if err != nil {
		return fmt.Errorf("%s: %w", e.list, err)
	}
	e.Path, e.key = join(e.list, names[i]), e.entryKey()
	if err := a.claim(e.given, e.Path); err != nil {
		return err
	}
	if added, ok := additions[e.key]; ok {
		if added.order > e.order || (e.File != "" && added.beside(e.Setting)) {
			return fmt.Errorf("%s is both added and removed", e.Path)
		}
		for _, heir := range additions {
			if Fold(join(heir.list, heir.Value)) == e.key {
				return fmt.Errorf("%s cannot be removed: another new entry is like it", e.Path)
			}
		}
	}
	a.removed[e.key] = e.given
	return nil
}

// remove takes out the removed entries and checks the length of every list.
func (a *applier) remove() error {
	for _, key := range slices.Sorted(maps.Keys(a.removed)) {
		by, e := a.removed[key], a.tree.byKey[key]
		if e == nil {
			continue // it was in an entry that is removed too
		}
		i := slices.Index(e.parent.names(), e.name)
		added := slices.IndexFunc(a.sheet.entries, func(c Change) bool { return c.Path == join(e.path, likeKey) })
		if added >= 0 {
			a.sheet.entries = slices.Delete(a.sheet.entries, added, added+1)
		} else {
			a.sheet.entries, a.sheet.origins[e.path] = append(a.sheet.entries, Change{e.path, Value{null, true}}), by.Setting
		}
		if least, _ := e.parent.bounds("entries"); int64(e.parent.value.Len()) <= least {
			return by.wrap(fmt.Errorf("%s cannot be removed: %s needs at least %d", e.path, e.parent.path, least))
		}
		a.editLists(e.parent, func(entries reflect.Value) reflect.Value {
			return reflect.AppendSlice(entries.Slice3(0, i, i), entries.Slice(i+1, entries.Len()))
		})
	}
	for _, n := range a.tree.nodes {
		if n.kind == list && a.leader(n) == n {
			if _, most := n.bounds("entries"); int64(n.value.Len()) > most {
				return a.sheet.Blame(n.path, fmt.Errorf("it holds at most %d entries, not %d", most, n.value.Len()))
			}
		}
	}
	return nil
}
