package param

import (
	"cmp"
	"encoding"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"example.com/holmgang/rules/dice"
)

// A node is a parameter, a group of them, a list of entries or one entry.
type node struct {
	path   string
	key    string // path, folded
	name   string
	value  reflect.Value
	tag    reflect.StructTag
	basis  Basis
	parent *node
	within []*node // the entries that enclose it, outermost first, itself included
	kind   shape

	changed bool // by a setting, of this leaf or of its model
}

type shape int

const (
	group shape = iota
	list
	entry
	leaf
)

// A tree is the nodes of a config, parents first. Adding or removing an entry
// makes it stale.
type tree struct {
	nodes []*node
	byKey map[string]*node // a leaf takes the place of a group with the same path
}

func newTree(config reflect.Value) *tree {
	t := &tree{byKey: map[string]*node{}}
	t.addFields(&node{value: config})
	return t
}

func (n *node) child(name string, value reflect.Value, tag reflect.StructTag) *node {
	c := &node{path: n.path, key: n.key, name: name, value: value, tag: tag, basis: n.basis, parent: n, within: n.within}
	if name != "" {
		c.path, c.key = join(n.path, name), join(n.key, Fold(name))
	}
	if basis := tag.Get("basis"); basis != "" {
		c.basis = Basis(basis)
	}
	return c
}

func join(prefix, name string) string {
	if prefix == "" {
		return name
	}
	return prefix + "." + name
}

func (t *tree) add(n *node, k shape) {
	n.kind = k
	t.nodes = append(t.nodes, n)
	if old := t.byKey[n.key]; k == leaf || (n.name != "" && (old == nil || old.kind != leaf)) {
		t.byKey[n.key] = n
	}
}

func (t *tree) addFields(parent *node) {
	for field, value := range parent.value.Fields() {
		name, tagged := field.Tag.Lookup("param")
		if !tagged {
			continue
		}
		n := parent.child(name, value, field.Tag)
		if founded, ok := reflect.TypeAssert[Founded](parent.value); ok {
			n.basis = cmp.Or(founded.Basis(name), n.basis)
		}
		switch {
		case value.Kind() == reflect.Slice:
			t.add(n, list)
			for i := range value.Len() {
				e := n.child(nameOf(value.Index(i)), value.Index(i), "")
				e.within = append(slices.Clone(n.within), e)
				t.add(e, entry)
				t.addFields(e)
			}
		case value.Kind() == reflect.Struct && value.Type() != reflect.TypeFor[dice.Expr]() && !isSpelt(value):
			t.add(n, group)
			t.addFields(n)
		default:
			t.add(n, leaf)
		}
	}
}

func isSpelt(v reflect.Value) bool { return v.Type().Implements(reflect.TypeFor[Spelt]()) }

func nameOf(entry reflect.Value) string { return entry.FieldByName("Name").String() }

// names returns the names of a list's entries.
func (n *node) names() []string {
	names := make([]string, n.value.Len())
	for i := range names {
		names[i] = nameOf(n.value.Index(i))
	}
	return names
}

// bounds reads a tag of the form LOW..HIGH. A malformed one is a programming error.
func (n *node) bounds(tag string) (low, high int64) {
	from, to, _ := strings.Cut(n.tag.Get(tag), "..")
	low, err1 := strconv.ParseInt(from, 10, 64)
	high, err2 := strconv.ParseInt(to, 10, 64)
	if err1 != nil || err2 != nil {
		panic(fmt.Sprintf("param: %s needs a tag %s:\"LOW..HIGH\"", n.path, tag))
	}
	return low, high
}

// get returns a leaf's value.
func (n *node) get() Value {
	if choice, ok := reflect.TypeAssert[Choice](n.value); ok {
		return Value{text: choice.Names()[n.value.Int()]}
	}
	if expr, ok := reflect.TypeAssert[dice.Expr](n.value); ok {
		return Value{text: expr.String()}
	}
	if spelt, ok := reflect.TypeAssert[Spelt](n.value); ok {
		return Value{text: spelt.Spelling()}
	}
	switch n.value.Kind() {
	case reflect.Bool:
		return Value{strconv.FormatBool(n.value.Bool()), true}
	case reflect.String:
		return Value{text: n.value.String()}
	default:
		return number(n.value.Int())
	}
}

// parse reads text as a value for a leaf.
func (n *node) parse(text string) (reflect.Value, error) {
	v := reflect.New(n.value.Type()).Elem()
	if text = strings.TrimSpace(text); text == "" || isNull(text) {
		return v, fmt.Errorf("a value is missing (want %s)", n.describe().Range)
	}
	if choice, ok := reflect.TypeAssert[Choice](v); ok {
		i, err := Match("value", text, choice.Names())
		v.SetInt(int64(i))
		return v, err
	}
	if reader, ok := reflect.TypeAssert[encoding.TextUnmarshaler](v.Addr()); ok {
		return v, reader.UnmarshalText([]byte(text))
	}
	switch v.Kind() {
	case reflect.Bool:
		b, err := ParseBool(text)
		v.SetBool(b)
		return v, err
	case reflect.String:
		v.SetString(text)
		return v, nil
	case reflect.Struct:
		expr, err := dice.Parse(text)
		low, high := n.bounds("range")
		if least, most := expr.Span(); err == nil && (int64(least) < low || int64(most) > high) {
			err = fmt.Errorf("%s rolls %d..%d, which is out of range (want %d..%d)", expr, least, most, low, high)
		}
		return reflect.ValueOf(expr), err
	default:
		low, high := n.bounds("range")
		if aliased, ok := reflect.TypeAssert[Aliased](v); ok {
			text = aliased.Unalias(text)
		}
		i, err := ParseWhole(text, low, high)
		v.SetInt(i)
		return v, err
	}
}

func isNull(text string) bool { return strings.EqualFold(strings.TrimSpace(text), null) }

// describe returns a leaf's Param, but for its default.
func (n *node) describe() Param {
	p := Param{Path: n.path, Value: n.get(), Range: n.tag.Get("range"), Basis: n.basis, Meaning: n.tag.Get("doc")}
	for i, e := range n.within {
		p.Meaning = strings.ReplaceAll(p.Meaning, "{"+strconv.Itoa(i+1)+"}", e.name)
	}
	choice, isChoice := reflect.TypeAssert[Choice](n.value)
	switch {
	case isChoice:
		p.Levels, p.Kind = choice.Names(), Named
		p.Range = strings.Join(p.Levels, ", ")
	case n.value.Kind() == reflect.Bool:
		p.Levels, p.Range, p.Kind = []string{"false", "true"}, "true, false", Named
	case n.value.Kind() != reflect.String && !isSpelt(n.value):
		p.Levels, p.Kind = strings.Split(p.Range, ".."), Whole
		if n.value.Kind() == reflect.Struct {
			p.Range, p.Kind = "dice within "+p.Range, Dice
		}
	}
	return p
}

// clone returns a copy of v that shares no list of entries with it.
func clone(v reflect.Value) reflect.Value {
	c := reflect.New(v.Type()).Elem()
	c.Set(v)
	switch v.Kind() {
	case reflect.Slice:
		c.Set(reflect.MakeSlice(v.Type(), v.Len(), v.Len()))
		for i := range v.Len() {
			c.Index(i).Set(clone(v.Index(i)))
		}
	case reflect.Struct:
		for field, value := range c.Fields() {
			if field.IsExported() {
				value.Set(clone(value))
			}
		}
	default:
	}
	return c
}
