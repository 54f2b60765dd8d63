package orders

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"example.com/holmgang/rules/field"
	"example.com/holmgang/rules/param"
)

// Read reads the plan at the first of the paths and each unit's own orders, and
// gives what a user typed its usual spelling. It checks every other plan that he
// changed too.
//
// A shipped plan may name a unit or a place that he has removed. Such an order is
// left out, with a warning.
func (g *Grammar) Read(sheet *param.Sheet, plans []string, names *Names) (Book, error) {
	var side field.Set
	for u, unit := range names.Units {
		if unit.Side == names.Side && unit.Orders != "" {
			side |= field.Only(u)
		}
	}
	book, planned := make(Book, len(names.Units)), side
	read := func(path string, units, given field.Set) error {
		p, _ := sheet.Find(path)
		r := reader{Grammar: g, Names: names, units: units, given: given, shipped: p.Value == p.Default && p.Basis != param.Added}
		if err := r.read(p.Value.String()); err != nil {
			return sheet.Blame(path, err)
		}
		if p.Value != p.Default {
			sheet.Respell(path, "["+strings.Join(r.spelt, ", ")+"]")
		}
		for _, note := range r.notes {
			sheet.Warnings = append(sheet.Warnings, path+": "+note)
		}
		for _, order := range r.orders {
			for u := range (order.Units & given).All() {
				book[u] = append(book[u], order)
			}
		}
		return nil
	}
	for u := range side.All() {
		path := names.Units[u].Orders
		if path == field.FollowPlan {
			continue
		}
		if p, _ := sheet.Find(path); param.Fold(p.Value.String()) == field.FollowPlan {
			sheet.Respell(path, field.FollowPlan)
			continue
		}
		planned &^= field.Only(u)
		if err := read(path, field.Only(u), field.Only(u)); err != nil {
			return nil, err
		}
	}
	if err := read(plans[0], side, planned); err != nil {
		return nil, err
	}
	for _, path := range plans[1:] {
		if p, _ := sheet.Find(path); p.Value != p.Default {
			if err := read(path, side, 0); err != nil {
				return nil, err
			}
		}
	}
	return book, nil
}

// A reader reads one list of orders.
type reader struct {
	*Grammar
	*Names
	units, given field.Set // those that it may name, and those that will follow it
	shipped      bool

	orders       []*Order
	spelt, notes []string
}

const example = "[{hold: here, until: {move: 3}}, {attack: nearest}]"

func (r *reader) read(text string) error {
	var root yaml.Node
	if err := yaml.Unmarshal([]byte(text), &root); err != nil || len(root.Content) == 0 || root.Content[0].Kind != yaml.SequenceNode {
		return fmt.Errorf("%s is no list of orders: write one such as %s", param.Quote(text), example)
	}
	items := root.Content[0].Content
	if len(items) == 0 || len(items) > Most {
		return fmt.Errorf("a list holds 1 to %d orders, not %d", Most, len(items))
	}
	for i, item := range items {
		order, spelt, err := r.order(item)
		switch {
		case err != nil && r.shipped:
			r.notes = append(r.notes, fmt.Sprintf("order %d is left out: %v", i+1, err))
		case err != nil:
			return fmt.Errorf("order %d: %w", i+1, err)
		default:
			r.orders, r.spelt = append(r.orders, order), append(r.spelt, spelt)
		}
	}
	return nil
}

// A pair is a key of a map, by its place among the keys that are allowed.
type pair struct {
	key   int
	value *yaml.Node
}

// pairsOf reads a map. A word alone stands for that word and true.
func pairsOf(n *yaml.Node, what string, keys []string) ([]pair, error) {
	content := n.Content
	if n.Kind == yaml.ScalarNode {
		content = []*yaml.Node{n, {Kind: yaml.ScalarNode, Value: "true"}}
	} else if n.Kind != yaml.MappingNode || len(content) == 0 {
		return nil, fmt.Errorf("write each %s as a word and its value, as in %s", what, example)
	}
	var pairs []pair
	for item := range slices.Chunk(content, 2) {
		key, err := param.Match(what, item[0].Value, keys)
		switch {
		case err != nil && strings.Contains(item[0].Value, ":"):
			return nil, fmt.Errorf("%s needs a space after its colon", param.Quote(item[0].Value))
		case err != nil:
			return nil, err
		case slices.ContainsFunc(pairs, func(p pair) bool { return p.key == key }):
			return nil, fmt.Errorf("%s is repeated", keys[key])
		}
		pairs = append(pairs, pair{key, item[1]})
	}
	return pairs, nil
}

func namesOf(words []Word) []string {
	names := make([]string, len(words))
	for i, w := range words {
		names[i] = w.Name
	}
	return names
}

func (r *reader) order(n *yaml.Node) (*Order, string, error) {
	keys := slices.Concat(namesOf(r.Verbs), namesOf(r.Options), []string{"units", "when", "until"})
	pairs, err := pairsOf(n, "word", keys)
	if err != nil {
		return nil, "", err
	}
	o, spelt := &Order{Clause: Clause{Word: field.None}, Units: r.units}, []string(nil)
	for _, p := range pairs {
		text, err := r.part(o, keys[p.key], p)
		if err != nil {
			return nil, "", fmt.Errorf("%s: %w", keys[p.key], err)
		}
		spelt = append(spelt, keys[p.key]+": "+text)
	}
	if o.Word == field.None {
		return nil, "", errors.New("it says nothing to do: add one of " + strings.Join(namesOf(r.Verbs), ", "))
	}
	verb := r.Verbs[o.Word]
	if o.Kind == Friends && o.Units.Count() == 1 && o.Value.Units == o.Units {
		return nil, "", fmt.Errorf("%s cannot %s itself", r.Units[o.Units.First()].Name, verb.Name)
	}
	for i, option := range r.Options {
		if o.Options[i] != 0 && !slices.Contains(verb.Options, i) {
			return nil, "", fmt.Errorf("%s does not go with %s", option.Name, verb.Name)
		}
	}
	return o, "{" + strings.Join(spelt, ", ") + "}", r.checkWay(o)
}

// part reads one key of an order into it.
func (r *reader) part(o *Order, key string, p pair) (spelt string, err error) {
	switch option := p.key - len(r.Verbs); {
	case key == "units":
		o.Units, spelt, err = r.whom(p.value)
	case key == "when":
		o.When, spelt, err = r.conditions(p.value)
	case key == "until":
		o.Until, spelt, err = r.conditions(p.value)
	case option >= 0:
		var v Value
		if v, spelt, err = r.value(r.Options[option], p.value); err == nil && v.N == 0 {
			err = errors.New("it must be above 0, or left out")
		}
		o.Options[option] = v.N
	case o.Word != field.None:
		err = fmt.Errorf("the order already says %s: make it two orders", r.Verbs[o.Word].Name)
	default:
		o.Word = p.key
		if o.Value, spelt, err = r.value(r.Verbs[p.key], p.value); err == nil && o.Kind == Switch && o.N == 0 {
			err = errors.New("false orders nothing: leave the order out")
		}
	}
	return spelt, err
}

func (r *reader) conditions(n *yaml.Node) (clauses []Clause, spelt string, err error) {
	pairs, err := pairsOf(n, "condition", namesOf(r.Conditions))
	var texts []string
	for _, p := range pairs {
		word := r.Conditions[p.key]
		v, text, err := r.value(word, p.value)
		if err != nil {
			return nil, "", fmt.Errorf("%s: %w", word.Name, err)
		}
		clauses, texts = append(clauses, Clause{p.key, v}), append(texts, word.Name+": "+text)
	}
	return clauses, "{" + strings.Join(texts, ", ") + "}", err
}

// checkWay refuses a place that a unit which is sent there could never reach.
func (r *reader) checkWay(o *Order) error {
	if !r.Verbs[o.Word].Travels || o.Kind&(Spot|Place|Goal) == 0 {
		return nil
	}
	name := o.At.Spelling()
	if o.Kind != Spot {
		name = r.Table.Pieces()[o.N].Name
	}
	if piece := r.Table.Blocking(o.At); piece != field.None {
		return fmt.Errorf("nobody can stand at %s: %s is impassable", name, r.Table.Pieces()[piece].Name)
	}
	for u := range (o.Units & r.given).All() {
		if !r.Board.Leads(u, o.At) {
			return fmt.Errorf("%s cannot reach %s: the terrain leaves no way wide enough for it", r.Units[u].Name, name)
		}
	}
	return nil
}
