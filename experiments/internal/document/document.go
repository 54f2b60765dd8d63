// Package document reads a YAML or JSON file into a tree of text with line
// numbers. It leaves scalars as they were typed, for the caller to parse.
package document

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Limits on a file.
const (
	maxBytes = 1 << 20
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
}

// Errorf returns an error that starts with the node's file and line.
func (n *Node) Errorf(format string, args ...any) error {
	return fmt.Errorf("%s:%d: %w", n.File, n.Line, fmt.Errorf(format, args...))
}

// Read reads the file at path.
func Read(path string) (*Node, error) {
	data, err := readAtMost(path, maxBytes+1)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", path, err)
	}
	return Parse(path, data)
}

func readAtMost(path string, limit int64) (data []byte, err error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, f.Close()) }()
	return io.ReadAll(io.LimitReader(f, limit))
}

// Parse reads data as JSON if the file's name ends in .json, and as YAML otherwise.
func Parse(file string, data []byte) (*Node, error) {
	if len(data) > maxBytes {
		return nil, fmt.Errorf("%s: the file is larger than the limit of 1 MB", file)
	}
	text, err := Decode(file, data)
	if err != nil {
		return nil, err
	}
	r := &reader{file: file, text: text}
	if strings.TrimSpace(text) == "" {
		return nil, r.at(1).Errorf("the file is empty")
	}
	if strings.EqualFold(filepath.Ext(file), ".json") {
		return r.json()
	}
	return r.yaml()
}

// Decode turns a file's bytes into text with plain line ends. It reads UTF-8,
// and UTF-16 with a byte-order mark.
func Decode(file string, data []byte) (string, error) {
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return "", fmt.Errorf("%s: %w", file, err)
	}
	data = bytes.ReplaceAll(bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
	if bad := bytes.IndexFunc(data, func(r rune) bool { return r == 0 || r == utf8.RuneError }); bad >= 0 {
		return "", fmt.Errorf("%s:%d: this is not UTF-8 text: save the file as plain text in UTF-8",
			file, 1+bytes.Count(data[:bad], []byte("\n")))
	}
	return string(data), nil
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
