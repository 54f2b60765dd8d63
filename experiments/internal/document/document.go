// Package document reads a YAML or JSON file into a tree of text with line
// numbers. It leaves scalars as they were typed, for the caller to parse.
package document

import (
	"fmt"
	"path/filepath"
	"strings"
)

// Limits on a file.
const (
	maxDepth = 32
	maxNodes = 100_000 // with aliases expanded
	maxKey   = 200
	maxText  = 10_000
)

// A Kind is the shape of a Node.
type Kind int

// The kinds.
const (
	Scalar Kind = iota
	Map
	List
)

// A Node is a value in a file.
type Node struct {
	Kind  Kind
	Key   string // if its parent is a Map
	Text  string // of a Scalar: "null" for a written null, "" if nothing was written
	Items []*Node
	File  string
	Line  int

	textLine int // where the value starts, if that is below its key
}

// Errorf returns an error that starts with the node's file and line.
func (n *Node) Errorf(format string, args ...any) error {
	return fmt.Errorf("%s:%d: %w", n.File, n.Line, fmt.Errorf(format, args...))
}

// Parse reads text as JSON if the file's name ends in .json, and as YAML otherwise.
func Parse(file, text string) (*Node, error) {
	r := &reader{file: file, text: text}
	if strings.TrimSpace(text) == "" {
		return nil, r.at(1).Errorf("the file is empty")
	}
	if strings.EqualFold(filepath.Ext(file), ".json") {
		return r.json()
	}
	return r.yaml()
}

type reader struct {
	file  string
	text  string
	nodes int
}

func (r *reader) at(line int) *Node { return &Node{File: r.file, Line: line} }

// admit holds a new node to the limits.
func (r *reader) admit(n *Node, depth int) error {
	switch r.nodes++; {
	case depth > maxDepth:
		return n.Errorf("the nesting is deeper than the limit of %d", maxDepth)
	case r.nodes > maxNodes:
		return n.Errorf("the file holds more than the limit of %d values, with its aliases expanded", maxNodes)
	case len(n.Key) > maxKey:
		return n.Errorf("a key is longer than the limit of %d characters", maxKey)
	case len(n.Text) > maxText:
		return n.Errorf("a value is longer than the limit of %d characters", maxText)
	}
	return nil
}

// distinct refuses a key that a map repeats.
func distinct(items []*Node) error {
	seen := make(map[string]int, len(items))
	for _, item := range items {
		if line, repeated := seen[item.Key]; repeated {
			return item.Errorf("the key %q is repeated: it is already on line %d", item.Key, line)
		}
		seen[item.Key] = item.Line
	}
	return nil
}

const (
	curlyQuotes = "“”‘’„«»"
	oddSpaces   = "\u00a0\u202f\u2007\u3000"

	curlyAdvice = `curly quotes are not quotes here: type straight ones ("), or none`
	spaceAdvice = "a non-breaking space is not a space here: type it again as a plain one"
	tabAdvice   = "a tab cannot indent YAML: use spaces"
)

// advice looks on a line that would not parse for a slip that is hard to see.
func (r *reader) advice(line int, tabs bool) string {
	lines := strings.Split(r.text, "\n")
	text := lines[max(0, min(line, len(lines))-1)]
	indent := text[:len(text)-len(strings.TrimLeft(text, " \t"))]
	switch {
	case tabs && strings.Contains(indent, "\t"):
		return tabAdvice
	case strings.ContainsAny(text, oddSpaces):
		return spaceAdvice
	case strings.ContainsAny(text, curlyQuotes):
		return curlyAdvice
	}
	return ""
}
