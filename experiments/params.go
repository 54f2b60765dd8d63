package experiments

import (
	"cmp"
	"slices"
	"strings"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/param"
)

// A ParamsResult lists what can be changed.
type ParamsResult struct {
	Header
	Params []param.Param `json:"params"`
}

// Params checks a study's settings and lists its parameters: all of them, or
// those at or under any of the given paths.
func Params(s Study, under ...string) (*ParamsResult, error) {
	setup, err := s.Scenario.Configure(s.Set)
	if err != nil {
		return nil, err
	}
	chosen, err := paramsUnder(setup.Sheet, under)
	return &ParamsResult{s.header("params", setup.Sheet), chosen}, err
}

func paramsUnder(sheet *param.Sheet, prefixes []string) ([]param.Param, error) {
	if len(prefixes) == 0 {
		return sheet.Params, nil
	}
	var paths, chosen []string
	for _, p := range sheet.Params {
		for i, r := range p.Path + "." {
			if r == '.' && !slices.Contains(paths, p.Path[:i]) {
				paths = append(paths, p.Path[:i])
			}
		}
	}
	for _, prefix := range prefixes {
		i, err := param.Match("parameter", strings.TrimRight(prefix, ".*"), paths)
		if err != nil {
			return nil, err
		}
		chosen = append(chosen, paths[i]+".")
	}
	return slices.DeleteFunc(slices.Clone(sheet.Params), func(p param.Param) bool {
		return !slices.ContainsFunc(chosen, func(prefix string) bool { return strings.HasPrefix(p.Path+".", prefix) })
	}), nil
}

// A ListResult lists what there is to play.
type ListResult struct {
	Format    int            `json:"format"`
	Command   string         `json:"command"`
	Scenarios []Listing      `json:"scenarios"`
	Studies   []ShippedStudy `json:"studies"`
	Games     []ShippedGame  `json:"games"`
}

// A ShippedStudy describes a study that comes with holmgang.
type ShippedStudy struct {
	Name    string `json:"name"`
	Command string `json:"command"`
	Title   string `json:"title"`
}

// A Listing describes a scenario.
type Listing struct {
	Name       string           `json:"name"`
	Summary    string           `json:"summary"`
	Credit     string           `json:"credit"`
	Trials     int64            `json:"trials"`
	Strategies []rules.Strategy `json:"strategies"`
	Goals      []string         `json:"goals"`
}

// List describes a library.
func List(l Library) (*ListResult, error) {
	r := &ListResult{Format: Format, Command: "list", Games: l.listGames()}
	for _, s := range l.Scenarios {
		r.Scenarios = append(r.Scenarios, Listing{s.Name, s.Summary, s.Credit, s.Trials, s.Strategies, s.Goals})
	}
	for _, name := range l.shippedStudies() {
		s, err := l.Open(name)
		if err != nil {
			return nil, err
		}
		r.Studies = append(r.Studies, ShippedStudy{name, cmp.Or(s.Meant(), "run"), s.Title})
	}
	return r, nil
}
