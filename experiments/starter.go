package experiments

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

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
	fmt.Fprintf(&b, "# %s: %s.\n# %s\n#\n", r.Scenario, s.Scenario.Summary, r.Credit)
	b.WriteString("# Save this as study.yaml, then: holmgang run study.yaml\n")
	b.WriteString("# To change a rule, delete the \"# \" in front of it and edit its value.\n")
	fmt.Fprintf(&b, "format: %d\nscenario: %s\n", Format, yamlScalar(r.Scenario))
	if s.Title == "" {
		b.WriteString("# title: The question that this study asks\n")
	} else {
		fmt.Fprintf(&b, "title: %s\n", yamlScalar(s.Title))
	}
	if s.Command != "" {
		fmt.Fprintf(&b, "command: %s\n", s.Command)
	}
	s.writeQuestion(&b)
	if s.Precision > 0 {
		fmt.Fprintf(&b, "precision: %s%%\n", Number(100*s.Precision))
	} else {
		fmt.Fprintf(&b, "trials: %d  # or, in its place, precision: 0.1%%\n", cmp.Or(s.Trials, s.Scenario.Trials))
	}
	fmt.Fprintf(&b, "seed: %d\nset:\n", s.Seed)
	for _, c := range r.Set {
		if !slices.ContainsFunc(r.Params, func(p param.Param) bool { return p.Path == c.Name }) {
			fmt.Fprintf(&b, "  %s: %s\n", c.Name, yamlScalar(c.Value.String()))
		}
	}
	group := ""
	for _, p := range r.Params {
		if first, _, _ := strings.Cut(p.Path, "."); first != group {
			group = first
			b.WriteString("\n")
		}
		line := p.Path + ": " + yamlScalar(p.Value.String())
		if p.Value == p.Default {
			line = "# " + line
		}
		basis := ""
		if p.Basis.Ours() {
			basis = " [our " + string(p.Basis) + "]"
		}
		fmt.Fprintf(&b, "  %-46s # %s (%s)%s\n", line, p.Meaning, p.Range, basis)
	}
	return b.String(), nil
}

// writeQuestion writes the study's flags as the keys of the same names.
func (s Study) writeQuestion(b *strings.Builder) {
	var keys Named[[]string]
	for _, flag := range s.question() {
		key := cmp.Or(map[string]string{"entry": "entries", "entry-a": "entries_a", "entry-b": "entries_b"}[flag.Name], flag.Name)
		if last := len(keys) - 1; last < 0 || keys[last].Name != key {
			keys.add(key, nil)
		}
		keys[len(keys)-1].Value = append(keys[len(keys)-1].Value, yamlScalar(cmp.Or(flag.Value, "true")))
	}
	for _, key := range keys {
		if len(key.Value) == 1 {
			fmt.Fprintf(b, "%s: %s\n", key.Name, key.Value[0])
		} else {
			fmt.Fprintf(b, "%s:\n  - %s\n", key.Name, strings.Join(key.Value, "\n  - "))
		}
	}
}

var plainScalar = regexp.MustCompile(`^-?[\pL\d][\pL\d_./+-]*$`)

func yamlScalar(text string) string {
	if plainScalar.MatchString(text) {
		return text
	}
	return strconv.Quote(text)
}
