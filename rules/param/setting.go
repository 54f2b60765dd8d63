// Package param turns a scenario's tagged struct into parameters that users set
// by path.
//
// A parameter is declared once, as a field:
//
//	Margin int `param:"hit_margin" range:"1..6" basis:"source" doc:"the lead that lands a blow"`
//
// Its type is an int with a range, a bool, a [Choice], a [dice.Expr] whose
// totals lie in the range, a [Spelt], or a string, whose range tag describes what
// may be typed. A struct groups its fields under its own name, or under its parent's
// if the name is empty, and hands its basis down to those that state none.
//
// A slice of structs with a Name field holds named entries. With the tag
// entries:"1..8", users may add one that is like another and remove one with
// null. With follows:"PATH" it gains and loses entries with the slice at PATH,
// and unless it is tagged only:"follows", they may be added or removed by either name.
// In a doc tag, {1} and {2} stand for the names of the enclosing entries.
package param

import (
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
)

// A Setting is one value that a user gave, and where he gave it.
type Setting struct {
	Path  string
	Value string // "null" removes an entry; "" is allowed for a group only
	File  string // empty if it was not read from a file
	Line  int

	// Layer tells apart the parts of one file or command line, of which a later may
	// override an earlier: a study's own settings are layer 0.
	Layer int
}

func (s Setting) beside(other Setting) bool { return s.File == other.File && s.Layer == other.Layer }

// ErrUnknown is wrapped by the error for a path that a scenario does not have.
var ErrUnknown = errors.New("unknown parameter")

// Set returns the Setting for path and value.
func Set(path, value string) Setting { return Setting{Path: path, Value: value} }

// wrap prefixes err with the file and line of s.
func (s Setting) wrap(err error) error {
	if s.File == "" {
		return err
	}
	return fmt.Errorf("%s:%d: %w", s.File, s.Line, err)
}

// A Basis says on whose authority a parameter has its default.
type Basis string

// The bases.
const (
	Source     Basis = "source"     // the game's text says so
	Ruling     Basis = "ruling"     // the text is unclear, and this is our reading
	Assumption Basis = "assumption" // the text is silent, and we made this up
	Added      Basis = "added"      // it belongs to an entry that the user added
)

// Ours reports whether the default is a ruling or an assumption.
func (b Basis) Ours() bool { return b == Ruling || b == Assumption }

// A Choice is an integer type whose values have names, from 0 up.
type Choice interface{ Names() []string }

// A Defaulter is a struct in which a parameter's default depends on the fields
// declared before it. Default takes a path within it, and returns "" for the others.
type Defaulter interface{ Default(path string) string }

// A Founded is an entry whose basis is not always that of its fields' tags. Given
// a field's name, Basis returns "" to leave it to the tag.
type Founded interface{ Basis(name string) Basis }

// An Aliased is an integer type with names for some values. Unalias returns the
// number that a text stands for, or else the text.
type Aliased interface{ Unalias(text string) string }

// A Spelt is a type that reads and writes its own text. Its pointer implements
// [encoding.TextUnmarshaler], and its range tag describes what may be typed.
type Spelt interface{ Spelling() string }

// A Value is a parameter's value in its usual spelling.
type Value struct {
	text string
	bare bool // a number, a boolean or null in JSON
}

const null = "null"

func number(n int64) Value { return Value{strconv.FormatInt(n, 10), true} }

// String returns the value as a user would type it.
func (v Value) String() string { return v.text }

// MarshalJSON writes numbers, booleans and null as such, and the rest as strings.
func (v Value) MarshalJSON() ([]byte, error) {
	if v.bare {
		return []byte(v.text), nil
	}
	return json.Marshal(v.text)
}

// UnmarshalJSON reads what MarshalJSON wrote.
func (v *Value) UnmarshalJSON(data []byte) error {
	if len(data) > 0 && data[0] == '"' {
		v.bare = false
		return json.Unmarshal(data, &v.text)
	}
	*v = Value{string(data), true}
	return nil
}
