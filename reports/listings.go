package reports

import (
	"slices"
	"strings"

	"example.com/holmgang/experiments"
)

// Params lays out a scenario's parameters.
func Params(result *experiments.ParamsResult) *Report {
	r := newReport(&result.Header, plural(int64(len(result.Params)), "parameter"), asJSON(result))
	t := newTable("path", "value", "range", "basis", "meaning")
	r.csv = [][]string{{"path", "value", "default", "range", "basis", "meaning"}}
	for _, p := range result.Params {
		value := p.Value.String()
		if p.Value != p.Default {
			value += " (default " + p.Default.String() + ")"
		}
		t.add(p.Path, value, p.Range, string(p.Basis), p.Meaning)
		r.csv = append(r.csv, []string{p.Path, p.Value.String(), p.Default.String(), p.Range, string(p.Basis), p.Meaning})
	}
	r.add(block{table: t}, block{text: "Change one with --set PATH=VALUE, or under set: in a study file. " +
		"The basis of a default is the game's text (source), our reading of an unclear text (ruling), or our guess (assumption)."})
	return r
}

// List lays out the scenarios and their strategies.
func List(result *experiments.ListResult) *Report {
	r := &Report{title: "What holmgang plays", json: asJSON(result), csv: [][]string{{"kind", "game", "name", "summary"}}}
	scenarios, strategies := newTable("scenario", "what it is"), newTable("game", "strategy or plan", "how it plays")
	var credits []string
	for _, s := range result.Scenarios {
		game, _, _ := strings.Cut(s.Name, "/")
		scenarios.add(s.Name, s.Summary)
		r.csv = append(r.csv, []string{"scenario", game, s.Name, s.Summary})
		for _, strategy := range s.Strategies {
			row := []string{strings.TrimSuffix(game+": "+strategy.Side, ": "), strategy.Name, strategy.Summary}
			if !slices.ContainsFunc(strategies.rows, func(old []string) bool { return slices.Equal(old, row) }) {
				strategies.add(row...)
				r.csv = append(r.csv, append([]string{"strategy"}, row...))
			}
		}
		if !slices.Contains(credits, s.Credit) {
			credits = append(credits, s.Credit)
		}
	}
	studies := newTable("study", "command", "question")
	for _, s := range result.Studies {
		studies.add(s.Name, s.Command, s.Title)
		r.csv = append(r.csv, []string{"study", "", s.Name, s.Title})
	}
	games := newTable("script", "init --game", "what it is")
	for _, g := range result.Games {
		games.add(g.Name, g.Example, g.Summary)
		r.csv = append(r.csv, []string{"script", "", g.Name, g.Summary})
	}
	r.add(block{heading: "Scenarios", table: scenarios}, block{heading: "Strategies and plans", table: strategies},
		block{heading: "Shipped studies", text: "Give one to its command, or to init for a copy to edit.", table: studies},
		block{heading: "Shipped games", text: "Examples of a game of your own. Run one as it is, or get a copy with init --game.", table: games}, block{text: strings.Join(credits, " ")})
	return r
}
