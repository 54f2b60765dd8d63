package reports

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/holmgang/experiments"
	"example.com/holmgang/reports/chart"
)

type forks = experiments.Named[experiments.Fork]

func titleOf(stage forks) string { return stage[0].Value.Stage.Title }

// shareOf returns a rate with its interval.
func shareOf(r experiments.Rate) string {
	e := roundRate(r.Rate, r.Low, r.High)
	return e.value + " (" + strings.ReplaceAll(e.interval(), "%", "") + ")"
}

// swing says how far each stage of a campaign but the last moves its commonest outcome, between the results that are not rare.
func swing(result *experiments.RunResult) (text string) {
	const enough = 50
	for _, stage := range result.Stages[:max(0, len(result.Stages)-1)] {
		outcome := slices.MaxFunc(result.Outcomes, func(x, y experiments.Item[experiments.Rate]) int { return cmp.Compare(x.Value.Count, y.Value.Count) })
		after := func(f experiments.Item[experiments.Fork]) experiments.Rate {
			rate, _ := f.Value.Outcomes.Get(outcome.Name)
			return rate
		}
		common := slices.DeleteFunc(slices.Clone(stage.Value), func(f experiments.Item[experiments.Fork]) bool { return f.Value.Count < enough })
		if len(common) > 1 {
			first, last := common[0], common[len(common)-1]
			text += fmt.Sprintf(" After the result %q at %s, %s in %s of games, and after %q in %s.",
				spaced(first.Name), titleOf(stage.Value), outcome.Value.Ending.Meaning, shareOf(after(first)), spaced(last.Name), shareOf(after(last)))
		}
	}
	return text
}

// mostRoads is how many roads a table lists.
const mostRoads = 10

// addRoads shows the ways through a campaign, and what follows each result of each battle.
func (r *Report) addRoads(result *experiments.RunResult, caption string) {
	if result.Stages == nil {
		return
	}
	var columns []chart.Column
	t := newTable()
	for _, stage := range result.Stages {
		columns = append(columns, chart.Column{Title: titleOf(stage.Value), Names: namesIn(stage.Value)})
		t.head, t.numeric = append(t.head, titleOf(stage.Value)), append(t.numeric, false)
	}
	columns = append(columns, chart.Column{Title: "outcome", Names: namesIn(result.Outcomes)})
	t.head, t.numeric = append(t.head, "outcome"), append(t.numeric, false)
	t.addNumeric("rate", "95% interval")
	var flows []chart.Flow
	for i, road := range result.Roads {
		names, flow := append(slices.Clone(road.By), road.Outcome), chart.Flow{Share: float64(road.Rate.Rate)}
		for column, name := range names {
			flow.Through = append(flow.Through, slices.Index(columns[column].Names, name))
		}
		if flows = append(flows, flow); i < mostRoads {
			e := roundRate(road.Rate.Rate, road.Low, road.High)
			t.add(append(names, e.value, e.interval())...)
		}
	}
	labels := chart.Labels{Title: "The roads through the campaign, coloured by where they end", Subtitle: caption}
	r.add(block{heading: "The commonest roads", table: t}, block{figures: []figure{{"roads", chart.Roads(labels, columns, flows)}}, wide: true, medium: documentsOnly})
	for i, stage := range result.Stages[:len(result.Stages)-1] {
		heading := "What follows " + titleOf(stage.Value)
		r.add(block{heading: heading, table: following(stage.Value, func(f experiments.Fork) experiments.Named[experiments.Rate] { return f.Outcomes })})
		if i+2 < len(result.Stages) {
			r.add(block{
				text:  "And at " + titleOf(result.Stages[i+1].Value) + ":",
				table: following(stage.Value, func(f experiments.Fork) experiments.Named[experiments.Rate] { return f.Next }),
			})
		}
	}
}

// following has a row for each result of a stage that came up, with the shares of what came after it.
func following(stage forks, after func(experiments.Fork) experiments.Named[experiments.Rate]) *table {
	t := newTable("after this at "+titleOf(stage), ">games")
	for _, f := range stage {
		if f.Value.Count == 0 {
			continue
		}
		if t.rows == nil {
			t.addNumeric(namesIn(after(f.Value))...)
		}
		row := []string{f.Name, thousands(f.Value.Count)}
		for _, rate := range after(f.Value) {
			row = append(row, shareOf(rate.Value))
		}
		t.add(row...)
	}
	return t
}

func namesIn[T any](items experiments.Named[T]) (names []string) {
	for _, item := range items {
		names = append(names, item.Name)
	}
	return names
}

func spaced(name string) string { return strings.ReplaceAll(name, "_", " ") }
