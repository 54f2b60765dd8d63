package reports

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"example.com/holmgang/experiments"
	"example.com/holmgang/rules/param"
)

// newReport starts a report on a result. about says how the result was got.
func newReport(h *experiments.Header, about string, json func() ([]byte, error)) *Report {
	r := &Report{title: cmp.Or(h.Title, h.Scenario), subtitle: about + ", " + changes(h), credit: h.Credit, json: json}
	if h.Title != "" {
		r.subtitle = h.Scenario + ": " + r.subtitle
	}
	return r
}

func settings(h *experiments.Header) []string {
	var pairs []string
	for _, c := range h.Set {
		pairs = append(pairs, c.Name+"="+c.Value.String())
	}
	return pairs
}

func changes(h *experiments.Header) string {
	if len(h.Set) == 0 {
		return "with the default settings"
	}
	return "with " + strings.Join(settings(h), ", ")
}

var shellSafe = regexp.MustCompile(`^[\pL\d_.,:/=+%-]+$`)

func shellWord(word string) string {
	if shellSafe.MatchString(word) {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}

// command returns the command line that asks name of the result's settings.
func command(h *experiments.Header, name string, flags ...string) string {
	words := []string{"holmgang", name, shellWord(h.Scenario)}
	for _, pair := range settings(h) {
		words = append(words, "--set", shellWord(pair))
	}
	return strings.Join(append(words, flags...), " ")
}

// addFooting ends a report with what its result rests on.
func (r *Report) addFooting(h *experiments.Header, reproduce string) {
	changed := block{heading: "Settings changed", text: "None: every parameter has its default.", medium: documentsOnly}
	known := map[string]param.Param{}
	if h.Sheet != nil {
		changed.items = h.Sheet.Warnings
		if h.Command != "solve" {
			changed.items = slices.Concat(changed.items, h.Sheet.Unplayed)
		}
		for _, p := range h.Sheet.Params {
			known[p.Path] = p
		}
	}
	if len(h.Set) > 0 {
		changed.text, changed.table = "", newTable("parameter", "value", "default", "meaning")
		for _, c := range h.Set {
			p := known[c.Name]
			changed.table.add(c.Name, c.Value.String(), p.Default.String(), cmp.Or(p.Meaning, "an entry added or removed"))
		}
	}

	guesses := newTable("parameter", "value", "basis", "meaning")
	var assumed []string
	for _, basis := range []param.Basis{param.Assumption, param.Ruling} {
		for _, a := range h.Assumptions {
			if a.Basis != basis {
				continue
			}
			guesses.add(a.Path, a.Value.String(), string(a.Basis), a.Meaning)
			if basis == param.Assumption {
				assumed = append(assumed, a.Path+"="+a.Value.String())
			}
		}
	}
	r.add(changed,
		block{
			heading: "Assumptions in force", table: guesses, medium: documentsOnly,
			text: "An assumption is our guess where the game's text is silent. A ruling is our reading where it is unclear. Each is a parameter that you can change.",
		},
		block{heading: "To reproduce", code: []string{reproduce}, medium: documentsOnly},
		block{
			heading: "Assumptions", medium: terminalOnly,
			text: fmt.Sprintf("Where the rules are silent we assume %s. To see what these and our %s mean:",
				cmp.Or(strings.Join(assumed, ", "), "nothing"), plural(int64(len(h.Assumptions)-len(assumed)), "ruling")),
			code: []string{command(h, "params", "--assumptions")},
		})
}
