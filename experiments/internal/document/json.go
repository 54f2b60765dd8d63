package document

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
)

// A jsonReader walks the tokens of a file and counts its lines.
type jsonReader struct {
	*reader
	tokens *json.Decoder
	offset int
	line   int
}

func (r *reader) json() (*Node, error) {
	j := &jsonReader{reader: r, tokens: json.NewDecoder(strings.NewReader(r.text)), line: 1}
	j.tokens.UseNumber()
	root, err := j.value("", 1)
	if err != nil {
		return nil, err
	}
	if _, err := j.tokens.Token(); !errors.Is(err, io.EOF) {
		return nil, j.syntaxError()
	}
	return root, nil
}

func (j *jsonReader) next() (json.Token, error) {
	token, err := j.tokens.Token()
	if err != nil {
		return nil, j.syntaxError()
	}
	end := int(j.tokens.InputOffset())
	j.line, j.offset = j.line+strings.Count(j.text[j.offset:end], "\n"), end
	return token, nil
}

// syntaxError parses the file again as a whole, since only that gives the
// offset of an error from the start of the file.
func (j *jsonReader) syntaxError() error {
	err := json.Unmarshal([]byte(j.text), new(json.RawMessage))
	line := j.line
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		line = 1 + strings.Count(j.text[:max(0, syntax.Offset-1)], "\n")
	}
	if advice := j.advice(line, false); advice != "" {
		return j.at(line).Errorf("this is not valid JSON: %s", advice)
	}
	return j.at(line).Errorf("this is not valid JSON: %w (JSON allows no comments, single quotes or trailing commas)", err)
}

func (j *jsonReader) value(key string, depth int) (*Node, error) {
	token, err := j.next()
	if err != nil {
		return nil, err
	}
	n := j.at(j.line)
	n.Key = key
	switch token {
	case json.Delim('{'):
		n.Kind = Map
	case json.Delim('['):
		n.Kind = List
	case nil:
		n.Text, depth = "null", depth-1
	default:
		n.Text, depth = fmt.Sprint(token), depth-1
	}
	if err := j.admit(n, depth); err != nil || n.Kind == Scalar {
		return n, err
	}
	for j.tokens.More() {
		name := ""
		if n.Kind == Map {
			if token, err = j.next(); err != nil {
				return nil, err
			}
			name = fmt.Sprint(token)
		}
		item, err := j.value(name, depth+1)
		if err != nil {
			return nil, err
		}
		n.Items = append(n.Items, item)
	}
	if _, err := j.next(); err != nil || n.Kind == List {
		return n, err
	}
	return n, distinct(n.Items)
}
