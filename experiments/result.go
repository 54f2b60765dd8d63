package experiments

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"strconv"

	"example.com/holmgang/rules/param"
)

// A Header opens every result: what was asked, and what the answer rests on.
type Header struct {
	Format   int    `json:"format"`
	Command  string `json:"command"`
	Scenario string `json:"scenario"`
	Title    string `json:"title,omitempty"`
	Credit   string `json:"credit"`

	// Caveat is what a reader must know before he trusts any figure of this scenario.
	Caveat string `json:"caveat,omitempty"`

	// Sides names sides a and b, where the game does.
	Sides []string `json:"sides,omitempty"`

	// Set holds the settings that differ from the defaults.
	Set Named[param.Value] `json:"set"`
	// Files holds a hash of each file that a setting names, such as a strategy's script.
	Files map[string]string `json:"files,omitempty"`
	// Assumptions holds every ruling and assumption, with the value in force.
	Assumptions []Assumption `json:"assumptions"`

	// Flags are those, beside --set, that ask for this result again.
	Flags []string `json:"-"`
	// Sheet holds every parameter, and the warnings about the settings.
	Sheet *param.Sheet `json:"-"`
}

// A Result is what any experiment returns.
type Result interface{ header() *Header }

func (h *Header) header() *Header { return h }

// An Assumption is a parameter whose default is our reading or our guess.
type Assumption struct {
	Path    string      `json:"path"`
	Value   param.Value `json:"value"`
	Basis   param.Basis `json:"basis"`
	Meaning string      `json:"meaning"`
}

func (s Study) header(command string, sheet *param.Sheet) Header {
	h := Header{
		Format: Format, Command: command, Scenario: s.Scenario.Name, Title: s.Title, Credit: s.Scenario.Credit, Caveat: s.Scenario.Caveat,
		Assumptions: []Assumption{}, Sheet: sheet, Files: sheet.Files,
	}
	if s.Scenario.Sides[0] != "" {
		h.Sides = s.Scenario.Sides[:]
	}
	for _, c := range sheet.Changes() {
		h.Set.add(c.Path, c.Value)
	}
	for _, p := range sheet.Params {
		if p.Basis.Ours() {
			h.Assumptions = append(h.Assumptions, Assumption{p.Path, p.Value, p.Basis, p.Meaning})
		}
	}
	return h
}

// A Number is written to JSON with 12 significant digits, which hides the last
// bits in which machines may differ. NaN, for "not known", is written as null.
type Number float64

// String returns the digits, or "" for NaN.
func (n Number) String() string {
	x := float64(n)
	if math.IsNaN(x) || math.IsInf(x, 0) {
		return ""
	}
	if x == 0 {
		return "0" // never -0
	}
	return strconv.FormatFloat(x, 'g', 12, 64)
}

// MarshalJSON implements [json.Marshaler].
func (n Number) MarshalJSON() ([]byte, error) {
	if text := n.String(); text != "" {
		return []byte(text), nil
	}
	return []byte("null"), nil
}

// UnmarshalJSON implements [json.Unmarshaler].
func (n *Number) UnmarshalJSON(data []byte) error {
	x := math.NaN()
	err := json.Unmarshal(data, &x)
	*n = Number(x)
	return err
}

// Named is a JSON object that keeps its keys in order.
type Named[T any] []Item[T]

// An Item is a key and its value.
type Item[T any] struct {
	Name  string
	Value T
}

func (n *Named[T]) add(name string, value T) { *n = append(*n, Item[T]{name, value}) }

// Get returns the value under name.
func (n Named[T]) Get(name string) (value T, found bool) {
	for _, item := range n {
		if item.Name == name {
			return item.Value, true
		}
	}
	return value, false
}

// MarshalJSON implements [json.Marshaler].
func (n Named[T]) MarshalJSON() ([]byte, error) {
	var pairs [][]byte
	for _, item := range n {
		name, err1 := json.Marshal(item.Name)
		value, err2 := json.Marshal(item.Value)
		if err := errors.Join(err1, err2); err != nil {
			return nil, err
		}
		pairs = append(pairs, fmt.Appendf(nil, "%s:%s", name, value))
	}
	return fmt.Appendf(nil, "{%s}", bytes.Join(pairs, []byte(","))), nil
}

// UnmarshalJSON implements [json.Unmarshaler].
func (n *Named[T]) UnmarshalJSON(data []byte) error {
	d := json.NewDecoder(bytes.NewReader(data))
	if open, err := d.Token(); err != nil || open != json.Delim('{') {
		return errors.New("expected a JSON object")
	}
	for *n = nil; d.More(); {
		name, err := d.Token()
		var value T
		if err = errors.Join(err, d.Decode(&value)); err != nil {
			return err
		}
		n.add(fmt.Sprint(name), value)
	}
	return nil
}
