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
	r := &Report{title: cmp.Or(h.Title, h.Scenario), subtitle: about + ", " + changes(h), credit: h.Credit, json: json, sides: h.Sides}
	if h.Sides != nil {
		r.subtitle += fmt.Sprintf("; side a is %s and side b %s", r.sides.name(0), r.sides.name(1))
	}
	if h.Title != "" {
		r.subtitle = h.Scenario + ": " + r.subtitle
	}
	if h.Caveat != "" {
		r.add(block{alert: h.Caveat})
	}
	return r
}

func changes(h *experiments.Header) string {
	if len(h.Set) == 0 {
		return "with the default settings"
	}
	return "with " + inPairs(h.Set)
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
	for _, pair := range pairs(h.Set) {
		words = append(words, "--set", shellWord(pair))
	}
	for _, flag := range flags {
		words = append(words, shellWord(flag))
	}
	return strings.Join(words, " ")
}

// addFooting ends a report with what its result rests on.
func (r *Report) addFooting(h *experiments.Header, reproduce string) {
	r.header, r.reproduce = h, reproduce
	set := block{heading: "Settings changed", text: "None: every parameter has its default.", medium: documentsOnly, detail: true}
	sheet := cmp.Or(h.Sheet, &param.Sheet{})
	if set.items = sheet.Warnings; slices.Contains([]string{"run", "odds", "replay", "compare"}, h.Command) {
		set.items = slices.Concat(set.items, sheet.Unplayed)
	}
	if len(h.Set) > 0 {
		set.text, set.table = "", newTable("parameter", "value", "default", "meaning")
		for _, c := range h.Set {
			p, _ := sheet.Find(c.Name)
			set.table.add(c.Name, c.Value.String(), p.Default.String(), cmp.Or(p.Meaning, "an entry added or removed"))
		}
	}
	first := len(r.blocks)
	r.add(set, assumptionsBlock(h.Assumptions),
		block{heading: "To reproduce", code: []string{reproduce}, medium: documentsOnly, detail: true},
		block{heading: "Assumptions", text: assumed(h) + ". To see what they mean:", code: []string{command(h, "params", "--assumptions")}, medium: terminalOnly})
	for i := first; i < len(r.blocks); i++ {
		r.blocks[i].footing = true
	}
}

func assumptionsBlock(all []experiments.Assumption) block {
	guesses := newTable("parameter", "value", "basis", "meaning")
	for _, basis := range []param.Basis{param.Assumption, param.Ruling} {
		for _, a := range all {
			if a.Basis == basis {
				guesses.add(a.Path, a.Value.String(), string(a.Basis), a.Meaning)
			}
		}
	}
	return block{
		heading: "Assumptions in force", table: guesses, medium: documentsOnly, detail: true,
		text: "An assumption is our guess where the game's text is silent. A ruling is our reading where it is unclear. Each is a parameter that you can change.",
	}
}

// mostListed is how many assumptions a sentence lists before it groups them.
const mostListed = 20

// assumed lists a result's assumptions in a sentence, and counts its rulings.
func assumed(h *experiments.Header) string {
	all := slices.DeleteFunc(slices.Clone(h.Assumptions), func(a experiments.Assumption) bool { return a.Basis != param.Assumption })
	var guesses, groups []string
	for _, a := range all {
		if group := entriesOf(a.Path); group == "" || len(all) <= mostListed {
			guesses = append(guesses, a.Path+"="+a.Value.String())
		} else if !slices.Contains(groups, group) {
			groups = append(groups, group)
		}
	}
	groups = slices.DeleteFunc(slices.Clone(groups), func(inner string) bool {
		return slices.ContainsFunc(groups, func(outer string) bool { return strings.HasPrefix(inner, outer+".") })
	})
	text := cmp.Or(strings.Join(guesses, ", "), "nothing")
	if groups != nil {
		text += fmt.Sprintf(", and %s in %s", plural(int64(len(all)-len(guesses)), "more value"), inWords(groups))
	}
	return fmt.Sprintf("Where the rules are silent we assume %s; where they are unclear we make %s", text, plural(int64(len(h.Assumptions)-len(all)), "ruling"))
}

// entriesOf returns the list that a path such as terrain.hill.at is in, or "" for a shorter path.
func entriesOf(path string) string {
	parts := strings.Split(path, ".")
	if len(parts) < 3 {
		return ""
	}
	return strings.Join(parts[:len(parts)-2], ".")
}
