package experiments

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"example.com/holmgang/experiments/internal/document"
	"example.com/holmgang/rules/param"
)

// An Axis is a list of values for one path, or for several that move together.
type Axis struct {
	paths  []string
	spans  []span // none for the parameter's whole range
	origin param.Setting
}

// A span is one value, or whole numbers from one to another.
type span struct {
	text              string
	from, step, count int64 // a count of 0 stands for text alone
}

var spanPattern = regexp.MustCompile(`^([+-]?\w+)\s*\.\.\s*([+-]?\w+)(?:\s*:\s*(\w+))?$`)

// ParseAxis reads PATH=LIST, where LIST is like 1..6, 12..48:4 or
// none,leather,mail. A list that holds a semicolon is split at those, so that
// its values may hold commas; one inside brackets never splits it. PATH+PATH=LIST ties paths, and a PATH alone takes
// its whole range.
func ParseAxis(text string) (Axis, error) {
	paths, list, listed := strings.Cut(text, "=")
	separator := ','
	if strings.Contains(list, ";") {
		separator, list = ';', strings.TrimSuffix(strings.TrimSpace(list), ";")
	}
	if !listed {
		return newAxis(paths, nil)
	}
	return newAxis(paths, document.Split(list, separator))
}

func newAxis(paths string, items []string) (Axis, error) {
	var a Axis
	for path := range strings.SplitSeq(paths, "+") {
		if a.paths = append(a.paths, strings.TrimSpace(path)); strings.TrimSpace(path) == "" {
			return a, errors.New("write PATH=LIST, such as a.shields=0..3 or a.armour=none,leather,mail")
		}
	}
	for _, item := range items {
		s, err := parseSpan(strings.TrimSpace(item))
		if err != nil {
			return a, fmt.Errorf("%s: %w", param.Quote(paths), err)
		}
		a.spans = append(a.spans, s)
	}
	return a, nil
}

var misspeltSpan = regexp.MustCompile(`^(\d+)\s*(?:-|–|…|to)\s*(\d+)$`)

func parseSpan(text string) (span, error) {
	if text == "" {
		return span{}, errors.New("a value in the list is missing")
	}
	m := spanPattern.FindStringSubmatch(text)
	if ends := misspeltSpan.FindStringSubmatch(text); ends != nil {
		return span{}, fmt.Errorf("write the range %s as %s..%s", param.Quote(text), ends[1], ends[2])
	} else if m == nil {
		return span{text: text}, nil
	}
	const most = 1e15
	from, err1 := param.ParseWhole(m[1], -most, most)
	to, err2 := param.ParseWhole(m[2], -most, most)
	step, err3 := param.ParseWhole(cmp.Or(m[3], "1"), 1, most)
	if errors.Join(err1, err2, err3) != nil {
		return span{}, fmt.Errorf("%s is no range: write whole numbers, such as 1..6, or 12..48:4 with a step of 1 or more", param.Quote(text))
	}
	if to < from {
		return span{}, fmt.Errorf("the range %s runs backwards: write the lower end first", text)
	}
	return span{text, from, step, (to-from)/step + 1}, nil
}

// String returns the axis as [ParseAxis] reads it.
func (a Axis) String() string {
	if a.spans == nil {
		return strings.Join(a.paths, "+")
	}
	var items []string
	for _, s := range a.spans {
		items = append(items, typed(param.Setting{Value: s.text, File: a.origin.File})[len("="):])
	}
	list := strings.Join(items, ",")
	if len(document.Split(list, ',')) > len(items) {
		list = strings.Join(items, ";") + ";"
	}
	return strings.Join(a.paths, "+") + "=" + list
}

func (a Axis) size() int64 {
	size := int64(0)
	for _, s := range a.spans {
		size += max(1, s.count)
	}
	return size
}

func (a Axis) value(i int64) string {
	for _, s := range a.spans {
		if i < s.count {
			return strconv.FormatInt(s.from+i*s.step, 10)
		}
		if i -= max(1, s.count); i < 0 {
			return s.text
		}
	}
	return ""
}

func (a Axis) settings(i int64) []param.Setting {
	var settings []param.Setting
	for _, path := range a.paths {
		settings = append(settings, param.Setting{Path: path, Value: a.value(i), File: a.origin.File, Line: a.origin.Line})
	}
	return settings
}

// readAxes reads a map from paths to lists, or the flags' own text.
func readAxes(n *document.Node, into *[]Axis) error {
	if n == nil {
		return nil
	}
	if n.Kind != document.Map {
		err := readList(n, into, ParseAxis)
		for i := range *into {
			(*into)[i].origin = param.Setting{File: n.File, Line: n.Line}
		}
		return err
	}
	*into = nil
	return addAxes("", n.Items, into)
}

// valuesOf reads one value or a list of them, each of which may be a list itself.
func valuesOf(n *document.Node) (values []string, err error) {
	if n.Kind != document.List {
		err = readList(n, &values, asIs)
		return values, err
	}
	for _, item := range n.Items {
		item.Key = n.Key
		value, err := item.Flow()
		if err != nil {
			return nil, err
		}
		values = append(values, value)
	}
	return values, nil
}

func addAxes(prefix string, items []*document.Node, into *[]Axis) error {
	for _, item := range items {
		if item.Kind == document.Map && len(item.Items) > 0 {
			if err := addAxes(prefix+item.Key+".", item.Items, into); err != nil {
				return err
			}
			continue
		}
		values, err := valuesOf(item)
		if err != nil {
			return err
		}
		if len(values) == 0 {
			return item.Errorf("%s: the list is empty", param.Quote(item.Key))
		}
		axis, err := newAxis(prefix+item.Key, values)
		if item.Kind == document.Scalar {
			axis, err = ParseAxis(prefix + item.Key + "=" + values[0])
		}
		if err != nil {
			return item.Errorf("%w", err)
		}
		axis.origin = param.Setting{File: item.File, Line: item.Line}
		*into = append(*into, axis)
	}
	return nil
}
