package experiments

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"

	"example.com/holmgang/experiments/internal/document"
	"example.com/holmgang/rules"
	"example.com/holmgang/rules/param"
)

// commands are those that a study can be meant for.
var commands = []string{"run", "replay", "odds", "solve", "compare", "sweep", "impact", "tune", "tournament"}

var studyKeys = []string{
	"format", "scenario", "title", "command", "trials", "precision", "seed", "method", "set", "goal", "fix", "vs", "vary",
	"target", "within", "each", "measure", "under", "assumptions", "entries", "entries_a", "entries_b",
}

func (l Library) studyFrom(root *document.Node) (Study, error) {
	if slices.ContainsFunc(root.Items, func(item *document.Node) bool { return param.Fold(item.Key) == "checks" }) {
		return Study{}, root.Errorf("this is a suite of checks, not a study: give it to holmgang check, or to holmgang report")
	}
	fields, err := fieldsOf(root, studyKeys)
	if err != nil {
		return Study{}, err
	}
	if fields["scenario"] == nil {
		return Study{}, root.Errorf("the study names no scenario: add a line such as \"scenario: troll/duel\"")
	}
	return l.layOver(NewStudy(rules.Scenario{}), fields)
}

// layOver returns s with the study keys among fields read into it.
func (l Library) layOver(s Study, fields map[string]*document.Node) (Study, error) {
	if fields["trials"] != nil && fields["precision"] != nil {
		return s, fields["precision"].Errorf("give trials or precision, not both")
	}
	if fields["trials"] != nil || fields["precision"] != nil {
		s.Trials, s.Precision = 0, 0
	}
	if err := read(fields["scenario"], &s.Scenario, func(name string) (rules.Scenario, error) {
		if isScript(name) {
			name = l.beside(fields["scenario"].File, name)
		}
		return l.Scenario(name)
	}); err != nil {
		return s, err
	}
	var set []param.Setting
	err := errors.Join(
		read(fields["command"], &s.Command, parseCommand),
		read(fields["trials"], &s.Trials, ParseTrials),
		read(fields["precision"], &s.Precision, ParsePrecision),
		read(fields["seed"], &s.Seed, ParseSeed),
		read(fields["method"], &s.Method, ParseMethod),
		read(fields["goal"], &s.Goal, goalOf(&s)),
		read(fields["fix"], &s.Fix, ParseSide),
		read(fields["within"], &s.Tolerance, ParseTolerance),
		read(fields["each"], &s.Each, param.ParseBool),
		read(fields["assumptions"], &s.Assumptions, param.ParseBool),
		read(fields["measure"], &s.Measure, asIs),
		readList(fields["under"], &s.Under, asIs),
		readText(fields["title"], &s.Title),
		readSettings(fields["set"], &set),
		readSettings(fields["vs"], &s.Vs),
		readAxes(fields["vary"], &s.Vary),
		readTarget(fields["target"], &s.Target),
		readEntries(fields["entries"], &s.Entries),
		readEntries(fields["entries_a"], &s.EntriesA),
		readEntries(fields["entries_b"], &s.EntriesB),
	)
	return s.with(set...), err
}

func asIs(text string) (string, error) { return text, nil }

// readList parses a list of scalars, or one scalar, in place of *into.
func readList[T any](n *document.Node, into *[]T, parse func(string) (T, error)) error {
	if n == nil {
		return nil
	}
	items := n.Items
	if n.Kind != document.List {
		items = []*document.Node{n}
	}
	*into = make([]T, len(items))
	for i, item := range items {
		item.Key = n.Key
		if err := read(item, &(*into)[i], parse); err != nil {
			return err
		}
	}
	return nil
}

// placed gives settings the place in a file that they came from.
func placed(settings []param.Setting, n *document.Node) []param.Setting {
	for i := range settings {
		settings[i].File, settings[i].Line = n.File, n.Line
	}
	return settings
}

// fieldsOf returns the items of a map by their keys' usual spelling. It checks
// the format first, as a newer one explains any key that is unknown.
func fieldsOf(n *document.Node, keys []string) (map[string]*document.Node, error) {
	items, err := n.Pairs()
	if err != nil {
		return nil, err
	}
	if i := slices.IndexFunc(items, func(item *document.Node) bool { return param.Fold(item.Key) == "format" }); i >= 0 {
		if err := read(items[i], new(int64), parseFormat); err != nil {
			return nil, err
		}
	}
	fields := map[string]*document.Node{}
	for _, item := range items {
		i, err := param.Match("key", item.Key, keys)
		if err != nil && strings.Contains(item.Key, ".") {
			return nil, item.Errorf("unknown key %s: a parameter goes under set:, indented", param.Quote(item.Key))
		} else if err != nil {
			return nil, item.Errorf("%w", err)
		}
		if old := fields[keys[i]]; old != nil {
			return nil, item.Errorf("the key %q is repeated: it is already on line %d", keys[i], old.Line)
		}
		fields[keys[i]] = item
	}
	return fields, nil
}

func parseFormat(text string) (int64, error) {
	version, err := param.ParseWhole(text, 1, math.MaxInt32)
	if err != nil {
		return 0, fmt.Errorf("%s is no format version: write %d", param.Quote(text), Format)
	}
	if version > Format {
		return 0, fmt.Errorf("format %d is newer than this holmgang, which reads format %d: upgrade holmgang", version, Format)
	}
	return version, nil
}

// goalOf returns a parser of the goals of s's scenario, once that is read.
func goalOf(s *Study) func(string) (string, error) {
	return func(text string) (string, error) {
		if len(s.Scenario.Goals) == 0 {
			return "", errors.New("the scenario has no goals")
		}
		i, err := param.Match("goal", text, s.Scenario.Goals)
		return s.Scenario.Goals[i], err
	}
}

func parseCommand(text string) (string, error) {
	i, err := param.Match("command", text, commands)
	return commands[i], err
}

// read parses a field into *into, unless the field is absent.
func read[T any](n *document.Node, into *T, parse func(string) (T, error)) error {
	if n == nil {
		return nil
	}
	text, err := n.Value()
	if err != nil {
		return err
	}
	if text == "" {
		return n.Errorf("%s: a value is missing", n.Key)
	}
	if *into, err = parse(text); err != nil {
		return n.Errorf("%s: %w", n.Key, err)
	}
	return nil
}

// readText reads free text as one line.
func readText(n *document.Node, into *string) error {
	if n == nil || n.Text == "null" {
		return nil
	}
	if n.Kind != document.Scalar {
		return n.Errorf("%s takes text: put it in quotes", n.Key)
	}
	if *into = strings.Join(strings.Fields(n.Text), " "); strings.ContainsFunc(*into, unicode.IsControl) {
		return n.Errorf("%s holds a control character", n.Key)
	}
	return nil
}

func readSettings(n *document.Node, into *[]param.Setting) error {
	if n == nil {
		return nil
	}
	*into = nil
	if n.Kind == document.List || (n.Key != "set" && strings.Contains(n.Text, "=")) {
		var typed [][]param.Setting // as the flags take them
		err := readList(n, &typed, ParseSettings)
		*into = placed(slices.Concat(typed...), n)
		return err
	}
	items, err := n.Pairs()
	if err != nil {
		return err
	}
	return flatten("", items, into)
}

// flatten turns nested keys into dotted paths.
func flatten(prefix string, items []*document.Node, into *[]param.Setting) error {
	for _, item := range items {
		s := param.Setting{Path: prefix + item.Key, File: item.File, Line: item.Line}
		var err error
		switch {
		case item.Kind == document.Map && len(item.Items) > 0:
			if err := flatten(s.Path+".", item.Items, into); err != nil {
				return err
			}
			continue
		case item.Kind != document.Map:
			if s.Value, err = item.Flow(); err != nil {
				return err
			}
		}
		*into = append(*into, s)
	}
	return nil
}

// ParseSettings reads PATH=VALUE as given to --set. A value in braces is a YAML
// map, as in a study file, and makes a setting of each of its keys.
func ParseSettings(text string) ([]param.Setting, error) {
	path, value, found := strings.Cut(text, "=")
	if path, value = strings.TrimSpace(path), strings.TrimSpace(value); !found || path == "" || value == "" {
		return nil, fmt.Errorf("%s is not of the form PATH=VALUE, such as a.armour=mail", param.Quote(text))
	}
	if !strings.HasPrefix(value, "{") {
		return []param.Setting{param.Set(path, value)}, nil
	}
	root, err := document.Parse("the value", value)
	if err != nil {
		return nil, err
	}
	var settings []param.Setting
	root.Key = path
	err = flatten("", []*document.Node{root}, &settings)
	for i, s := range settings {
		settings[i] = param.Set(s.Path, s.Value)
	}
	return settings, err
}
