package orders

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"example.com/holmgang/rules/field"
	"example.com/holmgang/rules/param"
)

// largest is the most that a number or a length in an order may be.
const largest = 5000

// value reads what follows a word.
func (r *reader) value(word Word, n *yaml.Node) (v Value, spelt string, err error) {
	switch {
	case r.Lacks[word.Name] != "":
		return v, "", errors.New(r.Lacks[word.Name])
	case word.Takes&Spot != 0 && n.Kind == yaml.SequenceNode:
		return r.spot(n)
	case n.Kind != yaml.ScalarNode:
		return v, "", errors.New("it takes one value, not a list or a map")
	case word.Takes == Switch:
		on, err := param.ParseBool(n.Value)
		if v.Kind = Switch; on {
			v.N = 1
		}
		return v, strconv.FormatBool(on), err
	case word.Takes == Number || word.Takes == Length:
		text := n.Value
		if word.Takes == Length && r.Lengths != nil {
			text = r.Lengths(text)
		}
		whole, err := param.ParseWhole(text, 0, largest)
		if v.Kind, v.N = word.Takes, int(whole); v.Kind == Length {
			v.N *= field.Scale
		}
		return v, strconv.FormatInt(whole, 10), err
	}
	names, values := r.choices(word)
	if len(names) == 0 {
		return v, "", errors.New("there is nothing that it could name")
	}
	i, err := param.Match("name", n.Value, names)
	if err == nil && slices.ContainsFunc(names[i+1:], func(name string) bool { return param.Fold(name) == param.Fold(names[i]) }) {
		err = fmt.Errorf("%s is the name of two things: call one of them something else", param.Quote(names[i]))
	}
	if err == nil && values[i].Kind == 0 && r.Lacks[names[i]] != "" {
		err = errors.New(r.Lacks[names[i]])
	}
	return values[i], names[i], err
}

func (r *reader) spot(n *yaml.Node) (Value, string, error) {
	var numbers []string
	for _, item := range n.Content {
		numbers = append(numbers, item.Value)
	}
	v := Value{Kind: Spot}
	err := v.At.UnmarshalText([]byte("[" + strings.Join(numbers, ", ") + "]"))
	if size := r.Table.Size(); err == nil && (min(v.At.X, v.At.Y) < 0 || v.At.X > size.X || v.At.Y > size.Y) {
		err = fmt.Errorf("%s is off the table, which reaches from [0, 0] to %s", v.At.Spelling(), size.Spelling())
	}
	return v, v.At.Spelling(), err
}

// choices lists all that a word may name.
func (r *reader) choices(word Word) (names []string, values []Value) {
	for i, pick := range word.Picks {
		names, values = append(names, pick), append(values, Value{N: i})
	}
	for i, p := range r.Table.Pieces() {
		kind := Place
		if slices.Contains(r.Goals, i) {
			kind = Goal
		}
		if p.Name != "" && word.Takes&(Place|kind) != 0 {
			names, values = append(names, p.Name), append(values, Value{Kind: kind, N: i, At: p.Centre()})
		}
	}
	for _, kind := range []Takes{Friends, Enemies} {
		if word.Takes&kind == 0 {
			continue
		}
		var groups []string
		members := map[string]field.Set{}
		for u, unit := range r.Units {
			if (unit.Side == r.Side) != (kind == Friends) {
				continue
			}
			names, values = append(names, unit.Name), append(values, Value{Kind: kind, Units: field.Only(u)})
			for _, group := range unit.Groups {
				if members[group] == 0 && group != "" {
					groups = append(groups, group)
				}
				members[group] |= field.Only(u)
			}
		}
		for _, group := range groups {
			// A unit that is named after its troop, and is the only one of it, is one thing.
			if twin := slices.Index(names, group); twin < 0 || values[twin].Units != members[group] {
				names, values = append(names, group), append(values, Value{Kind: kind, Units: members[group]})
			}
		}
	}
	return names, values
}

// whom reads the units that an order is for: one name, or a list of them.
func (r *reader) whom(n *yaml.Node) (units field.Set, spelt string, err error) {
	items, texts := n.Content, []string(nil)
	if n.Kind != yaml.SequenceNode {
		items = []*yaml.Node{n}
	}
	for _, item := range items {
		v, text, err := r.value(Word{Takes: Friends}, item)
		if err != nil && !r.shipped {
			return 0, "", err
		} else if err == nil {
			units, texts = units|v.Units, append(texts, text)
		}
	}
	if units&r.units == 0 && !r.shipped {
		return 0, "", errors.New("it names no unit that these orders are for")
	}
	if spelt = strings.Join(texts, ", "); len(texts) != 1 {
		spelt = "[" + spelt + "]"
	}
	return units & r.units, spelt, nil
}
