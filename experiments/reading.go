package experiments

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/holmgang/rules/param"
)

// A reading is one field of a result's JSON.
type reading struct {
	path string // in its usual spelling, less a last part such as rate that goes without saying
	text string
	Estimate
	numeric  bool
	interval bool     // it came with one
	others   []string // if it was sampled and did not: its text on other seeds
}

// mainKeys are those that an object stands for, where a path stops at it.
var mainKeys = []string{"difference", "rate", "mean", "value"}

// pick finds a field in JSON. An item of a list goes by its place, from 0, or by its name.
func pick(data json.RawMessage, path string) (reading, error) {
	var parent Named[json.RawMessage]
	var found []string
	for rest := path; ; {
		children, isObject := childrenOf(data)
		if children == nil {
			if rest != "" {
				return reading{}, fmt.Errorf("%s is one value, with no %s in it", strings.Join(found, "."), param.Quote(rest))
			}
			return readingAt(found, data, parent), nil
		}
		i, after := childAt(children, rest)
		if rest == "" && isObject {
			for _, key := range slices.Backward(mainKeys) {
				if at := slices.IndexFunc(children, func(c Item[json.RawMessage]) bool { return c.Name == key }); at >= 0 {
					i = at
				}
			}
		}
		if i < 0 {
			return reading{}, noSuchField(path, found, rest, children)
		}
		parent, data, rest, found = children, children[i].Value, after, append(found, children[i].Name)
	}
}

func noSuchField(path string, found []string, rest string, children Named[json.RawMessage]) error {
	var names []string
	for _, c := range children {
		names = append(names, strings.Join(append(slices.Clip(found), c.Name), "."))
	}
	if rest == "" {
		return fmt.Errorf("%s holds many values: name one, such as %q", param.Quote(path), names[0])
	}
	_, err := param.Match("field", path, names)
	return err
}

func childrenOf(data json.RawMessage) (children Named[json.RawMessage], isObject bool) {
	var list []json.RawMessage
	if json.Unmarshal(data, &list) != nil {
		return children, json.Unmarshal(data, &children) == nil
	}
	for i, item := range list {
		children.add(strconv.Itoa(i), item)
	}
	for _, item := range list {
		var named struct{ Name, Path string }
		if json.Unmarshal(item, &named) == nil && named.Name+named.Path != "" {
			children.add(named.Name+named.Path, item)
		}
	}
	return children, false
}

// childAt returns the child with the longest name that path starts with, and the rest of path.
func childAt(children Named[json.RawMessage], path string) (index int, rest string) {
	parts := strings.Split(path, ".")
	for n := len(parts); n > 0 && path != ""; n-- {
		head := param.Fold(strings.Join(parts[:n], "."))
		if i := slices.IndexFunc(children, func(c Item[json.RawMessage]) bool { return param.Fold(c.Name) == head }); i >= 0 {
			return i, strings.Join(parts[n:], ".")
		}
	}
	return -1, ""
}

func readingAt(path []string, data json.RawMessage, siblings Named[json.RawMessage]) reading {
	r := reading{path: strings.Join(path, "."), text: string(data)}
	_ = json.Unmarshal(data, &r.text) // anything but a string stays as it was written
	number := func(data json.RawMessage) (Number, bool) {
		x, err := strconv.ParseFloat(string(data), 64)
		return Number(x), err == nil
	}
	if r.Value, r.numeric = number(data); !r.numeric {
		r.Value = Number(math.NaN())
	}
	r.Low, r.High = r.Value, r.Value
	key := path[len(path)-1]
	prefix := key + "_"
	if slices.Contains(mainKeys, key) && len(path) > 1 {
		prefix, r.path = "", strings.Join(path[:len(path)-1], ".")
	}
	if low, ok := siblings.Get(prefix + "low"); ok {
		high, _ := siblings.Get(prefix + "high")
		r.interval, r.Low, r.High = true, Number(math.Inf(-1)), Number(math.Inf(1))
		if x, known := number(low); known {
			r.Low = x
			r.High, _ = number(high)
		}
	}
	return r
}

// fraction reports whether a reading lies between -1 and 1, like a share or an edge.
func (r reading) fraction(fields []Field) bool {
	parts := strings.Split(r.path, ".")
	if field, found := r.field(fields); found || slices.Contains(parts, "set") {
		return field.Points
	}
	return slices.ContainsFunc(parts, func(part string) bool {
		return slices.Contains([]string{"attack", "defence", "share", "mix", "mix_b", "wins", "edge", "first_seat_edge"}, part)
	}) || parts[0] == "matrix"
}

// field returns the outcome or metric that a reading is of, if any.
func (r reading) field(fields []Field) (field Field, found bool) {
	for _, f := range fields {
		path := "." + strings.TrimSuffix(strings.TrimSuffix(r.path, ".base"), ".variant")
		if strings.HasSuffix(path, "."+f.String()) {
			return f, true
		}
	}
	return field, false
}
