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

// A Lookup returns the scenario of a given name.
type Lookup func(name string) (rules.Scenario, error)

// ReadStudy reads a study file, in JSON if its name ends in .json and otherwise
// in YAML. Its errors name the file and the line. The settings are checked when
// the study is used.
func ReadStudy(path string, lookup Lookup) (Study, error) {
	root, err := document.Read(path)
	if err != nil {
		return Study{}, err
	}
	return studyFrom(root, lookup)
}

// commands are those that a study can be meant for.
var commands = []string{"run", "replay", "odds", "solve"}

var studyKeys = []string{"format", "scenario", "title", "command", "trials", "precision", "seed", "set", "goal", "fix"}

func studyFrom(root *document.Node, lookup Lookup) (Study, error) {
	s := NewStudy(rules.Scenario{})
	fields, err := fieldsOf(root, studyKeys)
	if err != nil {
		return s, err
	}
	if fields["scenario"] == nil {
		return s, root.Errorf("the study names no scenario: add a line such as \"scenario: troll/duel\"")
	}
	if fields["trials"] != nil && fields["precision"] != nil {
		return s, fields["precision"].Errorf("give trials or precision, not both")
	}
	return s, errors.Join(
		read(fields["scenario"], &s.Scenario, lookup),
		read(fields["command"], &s.Command, parseCommand),
		read(fields["trials"], &s.Trials, ParseTrials),
		read(fields["precision"], &s.Precision, ParsePrecision),
		read(fields["seed"], &s.Seed, ParseSeed),
		read(fields["goal"], &s.Goal, goalOf(&s)),
		read(fields["fix"], &s.Fix, ParseSide),
		readText(fields["title"], &s.Title),
		readSettings(fields["set"], &s.Set),
	)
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
			if s.Value, err = item.Value(); err != nil {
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
