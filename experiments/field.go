package experiments

import (
	"strings"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/param"
)

// A Field is an outcome or a metric.
type Field struct {
	Outcome bool       `json:"outcome,omitempty"`
	Name    string     `json:"name"`
	Meaning string     `json:"meaning"`
	Side    rules.Side `json:"side,omitempty"`   // that wins, by an outcome
	Group   string     `json:"group,omitempty"`  // of a metric that is charted with others
	Rate    bool       `json:"rate,omitempty"`   // it is a share of games
	Points  bool       `json:"points,omitempty"` // it is a rate or the edge, and so reads well in percentage points
}

// String returns outcomes.NAME or metrics.NAME.
func (f Field) String() string {
	if f.Outcome {
		return "outcomes." + f.Name
	}
	return "metrics." + f.Name
}

// MarshalText implements [encoding.TextMarshaler].
func (f Field) MarshalText() ([]byte, error) { return []byte(f.String()), nil }

func fieldsIn(schema *rules.Schema) []Field {
	var fields []Field
	for _, e := range schema.Endings {
		fields = append(fields, Field{true, e.Name, e.Meaning, e.Winner, "", true, true})
	}
	for _, m := range schema.Metrics {
		fields = append(fields, Field{false, m.Name, m.Meaning, rules.Nobody, m.Group, m.Flag, m.Flag})
	}
	for _, m := range contestMetrics {
		if isContest(schema) {
			fields = append(fields, Field{false, m.Name, m.Meaning, rules.Nobody, "", m.Flag, true})
		}
	}
	return fields
}

// fieldOf reads outcomes.NAME or metrics.NAME, or a NAME that only one of them has.
func fieldOf(schema *rules.Schema, text string) (Field, error) {
	fields := fieldsIn(schema)
	var names []string
	var short []Field
	text = strings.TrimSuffix(strings.TrimSuffix(text, ".rate"), ".mean")
	for _, f := range fields {
		if names = append(names, f.String()); param.Fold(f.Name) == param.Fold(text) {
			short = append(short, f)
		}
	}
	if len(short) == 1 {
		return short[0], nil
	}
	i, err := param.Match("outcome or metric", text, names)
	return fields[i], err
}
