package reports

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/holmgang/experiments"
)

// Of lays out any result of [experiments.Ask].
func Of(result experiments.Result) *Report {
	switch r := result.(type) {
	case *experiments.RunResult:
		return Run(r)
	case *experiments.OddsResult:
		return Odds(r)
	case *experiments.SolveResult:
		return Solve(r)
	case *experiments.CompareResult:
		return Compare(r)
	case *experiments.SweepResult:
		return Sweep(r)
	case *experiments.ImpactResult:
		return Impact(r)
	case *experiments.TuneResult:
		return Tune(r)
	case *experiments.TournamentResult:
		return Tournament(r)
	}
	return &Report{}
}

// Balance lays out a whole suite as one report: its findings first, then each
// study's charts and tables. Saved, it has a twin in Markdown.
func Balance(result *experiments.CheckResult) *Report {
	r := Check(result)
	r.title, r.twin = cmp.Or(result.Title, "Balance report"), true
	verdicts := r.blocks
	r.blocks = nil
	if result.Verdict != experiments.Pass {
		r.add(verdicts[0])
	}
	r.add(block{heading: "Findings", text: "Points are percentage points. The edge is side a's wins less side b's, so a fair game has an edge of 0."})
	var sections []block
	var credits []string
	chapter := ""
	for i, c := range result.Checks {
		study := Of(c.Result)
		question := c.Name
		if study.header.Title != "" {
			question = study.header.Title
		}
		opens := c.Chapter != "" && c.Chapter != chapter
		if opens {
			chapter = c.Chapter
			sections = append(sections, block{heading: chapter, newPage: true, medium: documentsOnly})
		}
		r.add(block{question: question, text: study.finding, link: fmt.Sprint("study-", i+1)})
		sections = append(sections, study.section(i+1, question)...)
		if !slices.Contains(credits, study.credit) {
			credits = append(credits, study.credit)
		}
	}
	r.add(sections...)
	verdicts[0].heading, verdicts[0].newPage = "Do the findings still hold?", true
	for _, b := range verdicts {
		b.medium = documentsOnly
		r.add(b)
	}
	r.add(assumptionsBlock(result.Assumptions))
	r.credit = strings.Join(credits, " ")
	return r
}

// section returns the gist of a report, as the numbered section of a larger one.
func (r *Report) section(number int, question string) []block {
	blocks := []block{{heading: question, minor: true, text: r.finding, anchor: fmt.Sprint("study-", number)}}
	var figures []figure
	var tables []block
	for _, b := range r.blocks {
		if b.detail || b.lead || b.medium == terminalOnly {
			continue
		}
		for _, f := range b.figures {
			figures = append(figures, figure{fmt.Sprintf("%02d-%s", number, f.name), f.Chart})
		}
		if b.heading, b.figures, b.newPage = "", nil, false; b.table != nil || b.text != "" || b.alert != "" || b.items != nil {
			tables = append(tables, b)
		}
	}
	note := fmt.Sprintf("%s. %s.", r.subtitle, assumed(r.header))
	blocks = slices.Concat(blocks, []block{{figures: figures}}, tables, []block{{text: note, aside: true, code: []string{r.reproduce}}})
	for i := range blocks {
		blocks[i].medium = documentsOnly
	}
	return blocks
}
