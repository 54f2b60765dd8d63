package document

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"example.com/holmgang/rules/param"
)

func (r *reader) yaml() (*Node, error) {
	loader, err := yaml.NewLoader(strings.NewReader(r.text))
	if err != nil {
		return nil, err
	}
	var root *yaml.Node
	for {
		var doc yaml.Node
		if err := loader.Load(&doc); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, r.yamlError(err)
		}
		switch body := doc.Content[0]; {
		case body.Kind == yaml.ScalarNode && body.Value == "":
		case root != nil:
			return nil, r.at(doc.Line).Errorf("a second document starts here: a file holds one")
		default:
			root = body
		}
	}
	if root == nil {
		return nil, r.at(1).Errorf("the file holds only comments")
	}
	return r.fromYAML(root, "", root.Line, 1)
}

// tight matches a key with no space after its colon.
var tight = regexp.MustCompile(`^\s*([\pL][\pL\d_.-]*):([^\s/\\].*)`)

func tightAdvice(text string) string {
	m := tight.FindStringSubmatch(text)
	if m == nil {
		return ""
	}
	return "put a space after the colon, as in " + param.Quote(m[1]+": "+m[2])
}

func (r *reader) yamlError(err error) error {
	e, ok := errors.AsType[*yaml.LoadError](err)
	if !ok {
		return fmt.Errorf("%s: %w", r.file, err)
	}
	line := e.Mark.Line
	if line == 0 {
		line = 1 + strings.Count(r.text[:min(e.Mark.Index, len(r.text))], "\n")
	}
	if strings.Contains(e.Message, "max depth") {
		return r.admit(r.at(line), maxDepth+1)
	}
	// The parser often trips a line or two after the slip.
	lines := strings.Split(r.text, "\n")
	for _, at := range []int{line, e.ContextMark.Line, line - 1} {
		if at < 1 || at > len(lines) || strings.HasPrefix(strings.TrimSpace(lines[at-1]), "#") {
			continue
		}
		if advice := cmp.Or(r.advice(at, true), tightAdvice(lines[at-1])); advice != "" {
			return r.at(at).Errorf("%s (%s)", advice, e.Message)
		}
	}
	switch {
	case strings.Contains(e.ContextMsg, "quoted scalar"):
		return r.at(e.ContextMark.Line).Errorf("this is not valid YAML: a quote opens here and is not closed properly (%s)", e.Message)
	case strings.Contains(e.ContextMsg, "block mapping"):
		return r.at(line).Errorf("this is not valid YAML: this line does not line up with the keys above it; " +
			"indent keys of one level by the same number of spaces, and quote text that holds a colon")
	case e.ContextMark.Line > 0 && e.ContextMark.Line != line:
		return r.at(line).Errorf("this is not valid YAML: %s (%s from line %d)", e.Message, e.ContextMsg, e.ContextMark.Line)
	}
	return r.at(line).Errorf("this is not valid YAML: %s (check the indentation, and quote text that holds a colon)", e.Message)
}

func (r *reader) fromYAML(y *yaml.Node, key string, line, depth int) (*Node, error) {
	if y.Kind == yaml.AliasNode {
		y = y.Alias
	}
	n := r.at(line)
	n.Key, n.Text, n.textLine = key, y.Value, y.Line
	if y.Kind == yaml.ScalarNode {
		depth--
	}
	if err := r.admit(n, depth); err != nil {
		return nil, err
	}
	if y.Style&yaml.TaggedStyle != 0 && !slices.Contains([]string{"!!str", "!!int", "!!float", "!!bool", "!!null", "!!map", "!!seq"}, y.ShortTag()) {
		return nil, n.Errorf("the tag %s has no meaning here", param.Quote(y.Tag))
	}
	switch y.Kind {
	case yaml.MappingNode:
		n.Kind = Map
		return n, r.addPairs(n, y, depth)
	case yaml.SequenceNode:
		n.Kind = List
		for _, item := range y.Content {
			child, err := r.fromYAML(item, "", item.Line, depth+1)
			if err != nil {
				return nil, err
			}
			n.Items = append(n.Items, child)
		}
	default:
		if y.ShortTag() == "!!null" && y.Value != "" {
			n.Text = "null"
		}
	}
	return n, nil
}

// addPairs reads a map. Its own keys win over those that it merges in with <<.
func (r *reader) addPairs(n *Node, y *yaml.Node, depth int) error {
	var merged []*Node
	for pair := range slices.Chunk(y.Content, 2) {
		key, value := pair[0], pair[1]
		if err := r.checkKey(key, value, y.Style&yaml.FlowStyle != 0); err != nil {
			return err
		}
		child, err := r.fromYAML(value, key.Value, key.Line, depth+1)
		if err != nil {
			return err
		}
		n.Items = append(n.Items, child)
		if key.ShortTag() == "!!merge" {
			if merged = child.Items; child.Kind != List {
				merged = []*Node{child}
			}
		}
	}
	if err := distinct(n.Items); err != nil || merged == nil {
		return err
	}
	n.Items = slices.DeleteFunc(n.Items, func(item *Node) bool { return item.Key == "<<" })
	have := map[string]bool{}
	for _, item := range n.Items {
		have[param.Fold(item.Key)] = true
	}
	for _, source := range merged {
		if source.Kind != Map {
			return source.Errorf("<< merges in a map of keys, and this is none")
		}
		fresh := slices.DeleteFunc(slices.Clone(source.Items), func(item *Node) bool { return have[param.Fold(item.Key)] })
		for _, item := range fresh {
			have[param.Fold(item.Key)] = true
		}
		n.Items = append(n.Items, fresh...)
	}
	return nil
}

// checkKey catches slips that YAML reads silently as something else.
func (r *reader) checkKey(key, value *yaml.Node, flow bool) error {
	at := r.at(key.Line)
	switch {
	case key.Kind != yaml.ScalarNode:
		return at.Errorf("a key must be a plain name")
	case strings.ContainsAny(key.Value, oddSpaces):
		return at.Errorf(spaceAdvice)
	case strings.ContainsAny(key.Value, curlyQuotes):
		return at.Errorf(curlyAdvice)
	case flow && value.Kind == yaml.ScalarNode && value.Value == "" && key.Style == 0:
		if advice := tightAdvice(key.Value); advice != "" && !strings.Contains(key.Value, "/") {
			return at.Errorf("%s has no value: %s, or quote a value that holds a comma", param.Quote(key.Value), advice)
		}
		return at.Errorf("%s has no value: inside {…} a comma ends a value, so quote one that holds a comma", param.Quote(key.Value))
	}
	return nil
}

// Value returns the text of a scalar that holds a name or a number, in which
// curly quotes can only be a slip.
func (n *Node) Value() (string, error) {
	switch {
	case n.Kind != Scalar:
		return "", n.Errorf("%s takes one value, not a list or a map", param.Quote(n.Key))
	case strings.ContainsAny(n.Text, curlyQuotes):
		return "", n.Errorf("%s: %s", param.Quote(n.Text), curlyAdvice)
	}
	return strings.TrimSpace(n.Text), nil
}

// Pairs returns the items of a map, or none if nothing was written.
func (n *Node) Pairs() ([]*Node, error) {
	if n.Kind == Map || (n.Kind == Scalar && (n.Text == "" || n.Text == "null")) {
		return n.Items, nil
	}
	what := "the file"
	if n.Key != "" {
		what = param.Quote(n.Key)
	}
	if advice := n.slip(); advice != "" {
		at := Node{File: n.File, Line: max(n.Line, n.textLine)}
		return nil, at.Errorf("%s must hold lines of the form key: value; %s", what, advice)
	}
	return nil, n.Errorf("%s must hold lines of the form key: value", what)
}

// slip says why a scalar that was meant to be a map is none, or returns "".
func (n *Node) slip() string {
	switch {
	case strings.ContainsAny(n.Text, oddSpaces):
		return spaceAdvice
	case strings.Contains(n.Text, "="):
		return "write a colon and a space in place of ="
	}
	return tightAdvice(n.Text)
}
