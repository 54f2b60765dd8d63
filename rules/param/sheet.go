package param

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// A Param describes one parameter as it stands.
type Param struct {
	Path    string `json:"path"`
	Value   Value  `json:"value"`
	Default Value  `json:"default"`
	Range   string `json:"range"`
	Basis   Basis  `json:"basis"`
	Meaning string `json:"meaning"`

	// Levels is every named value, or the two ends of a range of numbers. For
	// text it is empty, unless the text names an entry: see [Sheet.Choose].
	Levels []string `json:"-"`
	Kind   Kind     `json:"-"`
}

// A Kind is the type of a parameter's values.
type Kind int

// The kinds.
const (
	Text  Kind = iota
	Named      // a choice, or true and false
	Whole
	Dice
	Fraction // only a script has these
)

// A Change is a setting that makes a difference, in its usual spelling.
type Change struct {
	Path  string
	Value Value
}

// A Sheet is a scenario's parameters after a user's settings.
type Sheet struct {
	Params []Param // in the order of their declaration

	// Warnings tell of settings that are allowed but have no effect.
	Warnings []string

	// Unplayed tells of settings that have no effect under the strategies in force.
	Unplayed []string

	// Files holds a hash of each file that a parameter names, by the parameter's path.
	Files map[string]string

	entries []Change           // added and removed
	places  map[string]int     // in Params, by folded path
	origins map[string]Setting // by path
}

// Changes returns the fewest settings that turn the defaults into this sheet.
func (s *Sheet) Changes() []Change {
	changes := slices.Clone(s.entries)
	for _, p := range s.Params {
		if p.Value != p.Default {
			changes = append(changes, Change{p.Path, p.Value})
		}
	}
	return changes
}

// Find returns the parameter at a path, however that is spelt.
func (s *Sheet) Find(path string) (Param, bool) {
	i, found := s.places[Fold(path)]
	if s.places == nil { // the sheet was put together from stored parameters
		i = slices.IndexFunc(s.Params, func(p Param) bool { return Fold(p.Path) == Fold(path) })
		found = i >= 0
	}
	if !found {
		return Param{}, false
	}
	return s.Params[i], true
}

// Spell returns a setting that was applied to the sheet in its usual spelling.
func (s *Sheet) Spell(setting Setting) Change {
	if p, found := s.Find(setting.Path); found {
		return Change{p.Path, p.Value}
	}
	return Change{strings.ToLower(setting.Path), Value{strings.ToLower(setting.Value), isNull(setting.Value)}}
}

// Origin returns the setting that gave path its value, if one did.
func (s *Sheet) Origin(path string) (Setting, bool) {
	setting, ok := s.origins[path]
	return setting, ok
}

// Blame returns err as a fault of the parameter or the entry at path, with the
// file and line that set it.
func (s *Sheet) Blame(path string, err error) error {
	origin, _ := s.under(path)
	return origin.wrap(fmt.Errorf("%s: %w", path, err))
}

// Touched reports whether a user set or added anything at or under a path.
func (s *Sheet) Touched(path string) bool {
	_, touched := s.under(path)
	return touched
}

func (s *Sheet) under(path string) (Setting, bool) {
	for _, set := range slices.Sorted(maps.Keys(s.origins)) {
		if strings.HasPrefix(set+".", path+".") {
			return s.origins[set], true
		}
	}
	return Setting{}, false
}

// Choose returns the index among names of the text at path, which names a what.
// It gives the parameter its usual spelling, and the names as its levels.
func (s *Sheet) Choose(path, what string, names []string) (int, error) {
	p := &s.Params[s.places[Fold(path)]]
	i, err := s.Pick(path, what, p.Value.text, names)
	if err == nil {
		p.Value, p.Levels = Value{text: names[i]}, names
	}
	return i, err
}

// Pick is [Match] for a name that the parameter at path holds.
func (s *Sheet) Pick(path, what, name string, names []string) (int, error) {
	i, err := Match(what, name, names)
	if err == nil {
		return i, nil
	}
	for _, gone := range s.entries {
		if gone.Value.text == null && strings.HasSuffix(Fold(gone.Path), "."+Fold(name)) {
			return 0, s.Blame(gone.Path, fmt.Errorf("it is removed, but %s still names it: change that too", path))
		}
	}
	return 0, s.Blame(path, err)
}

// Ignored returns a warning for each change that does nothing. Given a changed path, why says
// why that is, or returns "".
func (s *Sheet) Ignored(why func(path []string) string) (warnings []string) {
	for _, c := range s.Changes() {
		if reason := why(strings.Split(c.Path, ".")); reason != "" {
			warnings = append(warnings, fmt.Sprintf("%s=%s has no effect: %s", c.Path, clip(c.Value.text), reason))
		}
	}
	return warnings
}

// Count makes the string parameter at path a Fraction. The text and its default must be numbers as JSON writes them.
func (s *Sheet) Count(path, text string) {
	p := &s.Params[s.places[Fold(path)]]
	p.Kind, p.Value, p.Default.bare = Fraction, Value{text, true}, true
}

// Respell replaces the text of the string parameter at path by its usual
// spelling, which only the scenario knows.
func (s *Sheet) Respell(path, text string) {
	s.Params[s.places[Fold(path)]].Value = Value{text: text}
}
