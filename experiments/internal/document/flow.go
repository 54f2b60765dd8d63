package document

import (
	"regexp"
	"strconv"
	"strings"
)

// Flow is Value, but returns a list as one line of YAML, such as [20, 30].
func (n *Node) Flow() (string, error) {
	if n.Kind != List {
		return n.Value()
	}
	text, err := n.flow()
	if len(text) > maxText {
		return "", n.Errorf("a list is longer than the limit of %d characters", maxText)
	}
	return text, err
}

func (n *Node) flow() (string, error) {
	if n.Kind == Scalar {
		text, err := n.Value()
		return Bare(text), err
	}
	texts := make([]string, len(n.Items))
	for i, item := range n.Items {
		text, err := item.flow()
		if err != nil {
			return "", err
		}
		if texts[i] = text; n.Kind == Map {
			texts[i] = Bare(item.Key) + ": " + text
		}
	}
	if n.Kind == Map {
		return "{" + strings.Join(texts, ", ") + "}", nil
	}
	return "[" + strings.Join(texts, ", ") + "]", nil
}

var plainScalar = regexp.MustCompile(`^-?[\pL\d][\pL\d_./+-]*$`)

// Bare returns text as a YAML scalar, in quotes only if it needs them.
func Bare(text string) string {
	if plainScalar.MatchString(text) {
		return text
	}
	return strconv.Quote(text)
}

// Split splits text at each separator that is outside all brackets and braces.
func Split(text string, separator rune) (items []string) {
	depth, start := 0, 0
	for i, r := range text {
		switch {
		case r == '[' || r == '{':
			depth++
		case r == ']' || r == '}':
			depth--
		case r == separator && depth <= 0:
			items, start = append(items, text[start:i]), i+1
		}
	}
	return append(items, text[start:])
}
