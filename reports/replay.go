package reports

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"example.com/holmgang/experiments"
	"example.com/holmgang/reports/chart"
	"example.com/holmgang/rules"
)

// Replay lays out one trial, turn by turn.
func Replay(result *experiments.ReplayResult) *Report {
	h := &result.Header
	r := newReport(h, fmt.Sprintf("Trial %d of seed %d", result.Trial, result.Seed), asJSON(result))
	r.csv = [][]string{{"turn", "kind", "side", "dice", "text"}}
	turn, maps, table, stage := -1, 0, result.Map, ""
	for i, line := range result.Events {
		if line.Stage != "" {
			table, stage = line.Map, line.Stage+": "
		}
		switch {
		case line.Heading != "":
			if r.add(block{heading: line.Heading}); line.Columns != nil {
				r.blocks[len(r.blocks)-1].table = newTable(line.Columns...)
			}
			turn = line.Turn
		case line.Turn != turn || line.Stage != "":
			heading := cmp.Or(cmp.Or(table, &rules.Map{}).Turn, result.Turn, "Turn") + " " + strconv.Itoa(line.Turn)
			if turn = line.Turn; turn == 0 {
				heading = map[bool]string{true: "The start", false: "The end"}[i == 0 || line.Stage != ""]
			}
			r.add(block{heading: stage + heading})
		case r.blocks[len(r.blocks)-1].figures != nil:
			r.add(block{})
		}
		if last := &r.blocks[len(r.blocks)-1]; line.Row != nil {
			last.table.add(line.Row...)
		} else {
			last.items = append(last.items, line.Text)
		}
		if line.Scene != nil {
			labels := chart.Labels{Title: stage + line.Scene.Title, Subtitle: line.Text}
			r.add(block{figures: []figure{{fmt.Sprintf("map-%03d", maps), chart.Scene(labels, table, line.Scene)}}, wide: true, medium: documentsOnly})
			maps++
		}
		r.csv = append(r.csv, []string{strconv.Itoa(line.Turn), line.Kind, line.Side, strings.Trim(fmt.Sprint(line.Dice), "[]"), line.Text})
	}
	var metrics []string
	for _, m := range result.Metrics {
		metrics = append(metrics, m.Name+"="+m.Value.String())
	}
	closing := block{heading: "Result", items: []string{strings.Join(metrics, ", ")}}
	if result.Outcome != "" {
		closing.text = fmt.Sprintf("Outcome %s: %s.", result.Outcome, result.Ending.Meaning)
	}
	r.add(closing)
	r.addFooting(h, command(h, "replay", append(seedFlag(result.Seed), "--trial", whole(result.Trial))...))
	return r
}
