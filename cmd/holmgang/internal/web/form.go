package web

import (
	"cmp"
	"slices"
	"strings"

	"example.com/holmgang/experiments"
	"example.com/holmgang/rules/param"
)

// A form is all that the page needs to know of a study.
type form struct {
	Scenario string   `json:"scenario"`
	Title    string   `json:"title"`
	Summary  string   `json:"summary"`
	Credit   string   `json:"credit"`
	Caveat   string   `json:"caveat"`
	Goals    []string `json:"goals"`
	Goal     string   `json:"goal"`  // the study's
	Views    []string `json:"views"` // those beside the ones that every study has
	Meant    meant    `json:"meant"`

	// Stale marks a form without the user's edits, since those are at fault.
	Stale    bool             `json:"stale"`
	Warnings []string         `json:"warnings"`
	Fields   map[string]field `json:"fields"`
	Levers   []string         `json:"levers"`
	Groups   []group          `json:"groups"`
}

// meant is how the page opens a study.
type meant struct {
	View string   `json:"view"`
	Set  []string `json:"set"`
	Vary []string `json:"vary"`
}

type field struct {
	Value   string      `json:"value"`
	Before  *string     `json:"before,omitempty"` // without the edits, if it is there at all
	Kind    string      `json:"kind"`             // switch, choice, number or text
	Levels  []string    `json:"levels,omitempty"` // the choices, or a number's ends
	Hints   []string    `json:"hints,omitempty"`  // some of what text may be
	Range   string      `json:"range"`
	Basis   param.Basis `json:"basis"`
	Meaning string      `json:"meaning"`
}

// newForm is given a study's parameters, and those with the edits unless they are at fault.
func newForm(s experiments.Study, base, now *experiments.ParamsResult) *form {
	f := &form{
		Scenario: s.Scenario.Name, Title: s.Title, Summary: s.Scenario.Summary, Credit: s.Scenario.Credit, Caveat: s.Scenario.Caveat,
		Goals: s.Scenario.Goals, Meant: meantBy(s), Stale: now == nil, Fields: map[string]field{},
	}
	if len(f.Goals) > 0 {
		f.Goal = cmp.Or(s.Goal, f.Goals[0])
	}
	if f.Stale {
		now = base
	}
	f.Warnings = slices.Concat(now.Sheet.Warnings, now.Sheet.Unplayed)
	var paths []string
	for _, p := range now.Params {
		paths, f.Fields[p.Path] = append(paths, p.Path), newField(s, p, base.Sheet)
	}
	f.Groups = groupsOf(paths)
	f.Levers = slices.DeleteFunc(slices.Clone(s.Scenario.Levers), func(path string) bool { return !slices.Contains(paths, path) })
	for view, offered := range map[string]bool{
		"odds": !s.Scenario.SampledOnly, "cards": s.Scenario.Turn != "", "study": f.Meant.View == "study",
		"solve": len(f.Goals) > 0 && slices.ContainsFunc(now.Assumptions, func(a experiments.Assumption) bool { return strings.HasSuffix(a.Path, "strategy") }),
	} {
		if offered {
			f.Views = append(f.Views, view)
		}
	}
	slices.Sort(f.Views)
	return f
}

func meantBy(s experiments.Study) (m meant) {
	switch m.View = s.Meant(); {
	case m.View == "" || m.View == "run" || m.View == "compare":
		m.View, m.Set = "results", s.Flags("vs")
	case m.View == "sweep" && len(s.Vary) <= 2:
		m.Vary = s.Flags("vary")
	case !slices.Contains([]string{"solve", "odds", "replay"}, m.View):
		m.View = "study"
	}
	return m
}

func newField(s experiments.Study, p param.Param, base *param.Sheet) field {
	f := field{Value: p.Value.String(), Kind: "text", Range: p.Range, Basis: p.Basis, Meaning: p.Meaning}
	if before, found := base.Find(p.Path); found {
		f.Before = new(before.Value.String())
	}
	switch {
	case p.Range == "true, false":
		f.Kind = "switch"
	case p.Kind == param.Named || (p.Kind == param.Text && p.Levels != nil):
		f.Kind, f.Levels = "choice", p.Levels
	case p.Kind == param.Whole:
		f.Kind, f.Levels = "number", p.Levels
	case p.Kind == param.Text:
		f.Hints = s.Levels(p)
	}
	return f
}
