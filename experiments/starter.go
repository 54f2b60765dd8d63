package experiments

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/holmgang/experiments/internal/document"
	"example.com/holmgang/rules/param"
)

// Starter returns a commented study file in YAML. It holds the study's own
// settings, and every other parameter as a comment.
func Starter(s Study) (string, error) {
	r, err := Params(s)
	if err != nil {
		return "", err
	}
	var b strings.Builder
	fmt.Fprintf(&b, "# %s: %s.\n%s\n#\n", r.Scenario, s.Scenario.Summary, strings.TrimSpace("# "+r.Credit))
	fmt.Fprintf(&b, "# Save this as study.yaml, then: holmgang %s study.yaml\n", cmp.Or(s.Meant(), "run"))
	b.WriteString("# To change a rule, delete the \"# \" in front of it and edit its value.\n")
	fmt.Fprintf(&b, "format: %d\nscenario: %s\n", Format, document.Bare(r.Scenario))
	if s.Title == "" {
		b.WriteString("# title: The question that this study asks\n")
	} else {
		fmt.Fprintf(&b, "title: %s\n", document.Bare(s.Title))
	}
	if s.Command != "" {
		fmt.Fprintf(&b, "command: %s\n", s.Command)
	}
	s.writeQuestion(&b)
	switch {
	case s.Precision > 0:
		fmt.Fprintf(&b, "precision: %s%%\n", Number(100*s.Precision))
	case s.Trials+s.Scenario.Trials == 0:
		b.WriteString("# trials: 1M  # or, in its place, precision: 0.1%\n")
	default:
		fmt.Fprintf(&b, "trials: %d  # or, in its place, precision: 0.1%%\n", cmp.Or(s.Trials, s.Scenario.Trials))
	}
	fmt.Fprintf(&b, "seed: %d\nset:\n", s.Seed)
	for _, c := range r.Set {
		if !slices.ContainsFunc(r.Params, func(p param.Param) bool { return p.Path == c.Name }) {
			fmt.Fprintf(&b, "  %s: %s\n", c.Name, document.Bare(c.Value.String()))
		}
	}
	group := ""
	for _, p := range r.Params {
		if first, _, _ := strings.Cut(p.Path, "."); first != group {
			group = first
			b.WriteString("\n")
		}
		writeParam(&b, p)
	}
	return b.String(), nil
}

// writeQuestion writes the study's flags as the keys of the same names.
func (s Study) writeQuestion(b *strings.Builder) {
	var keys Named[[]string]
	for _, flag := range s.question() {
		key := keyOf(flag.Name)
		if last := len(keys) - 1; last < 0 || keys[last].Name != key {
			keys.add(key, nil)
		}
		keys[len(keys)-1].Value = append(keys[len(keys)-1].Value, document.Bare(cmp.Or(flag.Value, "true")))
	}
	for _, key := range keys {
		if len(key.Value) == 1 {
			fmt.Fprintf(b, "%s: %s\n", key.Name, key.Value[0])
		} else {
			fmt.Fprintf(b, "%s:\n  - %s\n", key.Name, strings.Join(key.Value, "\n  - "))
		}
	}
}

// writeParam writes a parameter, as a comment if it has its default. A list of
// orders has a line for each.
func writeParam(b *strings.Builder, p param.Param) {
	indent, value, basis := "  ", p.Value.String(), ""
	if p.Value == p.Default {
		indent += "# "
	}
	if p.Basis.Ours() {
		basis = " [our " + string(p.Basis) + "]"
	}
	var items []string
	if strings.HasPrefix(value, "[{") {
		items, value = document.Split(value[1:len(value)-1], ','), ""
	} else if !strings.HasPrefix(value, "[") {
		value = document.Bare(value)
	}
	fmt.Fprintf(b, "%-48s # %s (%s)%s\n", indent+p.Path+": "+value, p.Meaning, p.Range, basis)
	for _, item := range items {
		fmt.Fprintf(b, "%s  - %s\n", indent, strings.TrimSpace(item))
	}
}
