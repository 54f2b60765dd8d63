package experiments

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"example.com/holmgang/experiments/internal/document"
	"example.com/holmgang/rules/param"
)

// An Entry is a contender in a tournament: settings for whichever side it takes.
type Entry struct {
	Name string
	Set  []param.Setting // with paths such as armour, which have no side
	Cost *Number         // if it has one
}

var pairStart = regexp.MustCompile(`(?:^|[\s,]\s*)([\pL][\pL\d_.-]*)\s*=`)

// ParseEntry reads NAME: PATH=VALUE PATH=VALUE…, where cost=N gives it a cost.
// A word alone, such as reckless, names a strategy or a plan.
func ParseEntry(text string) (Entry, error) {
	text = strings.Join(strings.Fields(text), " ")
	name, rest, named := strings.Cut(text, ":")
	switch {
	case !strings.Contains(text, "=") && (!named || strings.Contains(rest, "/") || strings.Contains(name, "/")):
		return newEntry(text, []param.Setting{param.Set("strategy", text)})
	case !named || strings.Contains(name, "="):
		name, rest = text, text
	}
	settings, err := entrySettings(rest)
	if err != nil {
		return Entry{}, err
	}
	return newEntry(name, settings)
}

func entrySettings(text string) ([]param.Setting, error) {
	text = strings.TrimSpace(text)
	starts := pairStart.FindAllStringSubmatchIndex(text, -1)
	if text != "" && (starts == nil || starts[0][0] != 0) {
		return nil, fmt.Errorf("%s is not a list of PATH=VALUE: write an entry as 'mail: armour=mail shields=2'", param.Quote(text))
	}
	var settings []param.Setting
	for i, at := range starts {
		end := len(text)
		if i+1 < len(starts) {
			end = starts[i+1][0]
		}
		settings = append(settings, param.Set(text[at[2]:at[3]], strings.TrimSpace(text[at[1]:end])))
	}
	return settings, nil
}

func newEntry(name string, settings []param.Setting) (Entry, error) {
	const longest = 60
	e := Entry{Name: strings.Join(strings.Fields(name), " ")}
	if e.Name == "" || len([]rune(e.Name)) > longest || strings.ContainsFunc(e.Name, unicode.IsControl) {
		return e, fmt.Errorf("an entry needs a name of up to %d characters, as in 'mail: armour=mail'", longest)
	}
	for i, setting := range settings {
		if slices.ContainsFunc(settings[:i], func(s param.Setting) bool { return param.Fold(s.Path) == param.Fold(setting.Path) }) {
			return e, fmt.Errorf("the entry %s sets %s twice", param.Quote(e.Name), param.Quote(setting.Path))
		}
		if param.Fold(setting.Path) != "cost" {
			e.Set = append(e.Set, setting)
			continue
		}
		cost, ok := parseShare(setting.Value)
		if !ok || strings.Contains(setting.Value, "%") {
			return e, fmt.Errorf("the cost of %s is not a number", param.Quote(e.Name))
		}
		e.Cost = new(Number(cost))
	}
	return e, nil
}

// String returns the entry as [ParseEntry] reads it.
func (e Entry) String() string {
	var pairs []string
	for _, s := range e.Set {
		pairs = append(pairs, typed(s))
	}
	if e.Cost != nil {
		pairs = append(pairs, "cost="+e.Cost.String())
	}
	switch text := strings.Join(pairs, " "); text {
	case e.Name, "strategy=" + e.Name:
		return e.Name
	default:
		return strings.TrimSpace(strings.NewReplacer(":", " ", "=", " ").Replace(e.Name) + ": " + text)
	}
}

// seated returns an entry's settings for side 0 or 1.
func (s Study) seated(e Entry, side int) []param.Setting {
	settings, named := slices.Clone(e.Set), s.Scenario.Sides[side]
	prefix := cmp.Or(named, sideName(side)) + "."
	if s.Scenario.Seats != nil {
		prefix = s.Scenario.Seats(s.Set)[side]
	}
	for i, setting := range settings {
		if (named != "" || s.Scenario.Plans) && setting.Path == "strategy" {
			setting.Path = "plan"
		}
		if !strings.HasPrefix(param.Fold(setting.Path), prefix) {
			settings[i].Path = prefix + setting.Path
		}
	}
	return settings
}

// readEntries reads a map from names to settings, or a list of those or of the flags' own text.
func readEntries(n *document.Node, into *[]Entry) error {
	if n == nil {
		return nil
	}
	items := []*document.Node{n}
	if n.Kind == document.List {
		items = n.Items
	}
	*into = []Entry{}
	for _, item := range items {
		if item.Kind != document.Map {
			var e Entry
			item.Key = n.Key
			if err := read(item, &e, ParseEntry); err != nil {
				return err
			}
			e.Set = placed(e.Set, item)
			*into = append(*into, e)
			continue
		}
		for _, pair := range item.Items {
			e, err := readEntry(pair)
			if err != nil {
				return err
			}
			*into = append(*into, e)
		}
	}
	return nil
}

func readEntry(n *document.Node) (Entry, error) {
	var settings []param.Setting
	var err error
	if n.Kind == document.Map {
		err = flatten("", n.Items, &settings)
	} else if n.Kind == document.List || n.Text != "" {
		err = read(n, &settings, entrySettings)
		settings = placed(settings, n)
	}
	if err != nil {
		return Entry{}, err
	}
	e, err := newEntry(n.Key, settings)
	if err != nil {
		return e, n.Errorf("%w", err)
	}
	return e, nil
}
