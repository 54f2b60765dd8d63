package reports

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/holmgang/experiments"
)

// Replay lays out one trial, turn by turn.
func Replay(result *experiments.ReplayResult) *Report {
	h := &result.Header
	r := newReport(h, fmt.Sprintf("Trial %d of seed %d", result.Trial, result.Seed), asJSON(result))
	r.csv = [][]string{{"turn", "kind", "side", "dice", "text"}}
	for i, line := range result.Events {
		if i == 0 || line.Turn != result.Events[i-1].Turn {
			heading := "Turn " + strconv.Itoa(line.Turn)
			if line.Turn == 0 {
				heading = map[bool]string{true: "The start", false: "The end"}[i == 0]
			}
			r.add(block{heading: heading})
		}
		last := &r.blocks[len(r.blocks)-1]
		last.items = append(last.items, line.Text)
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
