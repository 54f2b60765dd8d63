package reports

import (
	"slices"

	"example.com/holmgang/experiments"
)

// Look lays out the run of a look, after its comparison if it has one. That then gives the CSV.
func Look(look *experiments.Look) *Report {
	r := Run(look.Run)
	if look.Compared != nil {
		c := Compare(look.Compared)
		blocks := slices.DeleteFunc(c.blocks, func(b block) bool { return b.footing || b.alert != "" })
		blocks[0].heading = "Beside the unchanged rules"
		lead := slices.IndexFunc(r.blocks, func(b block) bool { return !b.lead && b.alert == "" })
		r.blocks, r.csv = slices.Insert(r.blocks, lead, blocks...), c.csv
	}
	return r
}

// A Scoreboard is a look's figures, rounded and put into words, for a page that draws them itself.
type Scoreboard struct {
	Trials   int64   `json:"trials"`
	Of       int64   `json:"of"`
	Verdict  string  `json:"verdict"`
	Change   string  `json:"change,omitempty"` // what the tweak does
	Outcomes []Score `json:"outcomes"`
	Metrics  []Score `json:"metrics"`
	Typical  int64   `json:"typical"` // a trial to replay
}

// A Score is one outcome or metric. With a tweak, Before is of the unchanged rules.
type Score struct {
	Name    string `json:"name"`
	Meaning string `json:"meaning"`
	Side    string `json:"side,omitempty"`
	Now     Level  `json:"now"`
	Before  *Level `json:"before,omitempty"`
	Change  *Level `json:"change,omitempty"`
}

// A Level is a rate, a mean or a change, with its 95% interval.
type Level struct {
	experiments.Estimate
	Text      string      `json:"text"`
	Interval  string      `json:"interval"`
	Histogram [][2]number `json:"histogram,omitempty"` // each value and its count
}

// Scores returns the scoreboard of a look.
func Scores(look *experiments.Look) Scoreboard {
	run := Run(look.Run)
	s := Scoreboard{Trials: look.Run.Trials, Of: look.Of, Verdict: run.finding, Typical: look.Run.Replays.Typical}
	rate := func(v experiments.Rate) Level {
		return levelOf(guess{Value: v.Rate, Low: v.Low, High: v.High}, roundRate(v.Rate, v.Low, v.High), nil)
	}
	mean := func(v experiments.Spread) Level {
		return levelOf(guess{Value: v.Mean, Low: v.Low, High: v.High}, roundMean(v.Mean, v.Low, v.High), v.Histogram)
	}
	for i, o := range look.Run.Outcomes {
		score := Score{Name: o.Name, Meaning: o.Value.Ending.Meaning, Side: o.Value.Ending.Winner.String(), Now: rate(o.Value)}
		if look.Compared != nil {
			score.Before, score.Change = new(rate(look.Base.Outcomes[i].Value)), changeOf(look.Compared.Outcomes[i].Value)
		}
		s.Outcomes = append(s.Outcomes, score)
	}
	for i, m := range look.Run.Metrics {
		score := Score{Name: m.Name, Meaning: m.Value.Metric.Meaning, Side: [...]string{"", "a", "b"}[run.sides.colour(m.Name)], Now: mean(m.Value)}
		if look.Compared != nil {
			score.Before, score.Change = new(mean(look.Base.Metrics[i].Value)), changeOf(look.Compared.Metrics[i].Value)
		}
		if v := m.Value.Metric; !v.Absent && v.Stage == "" && v.Group == "" {
			s.Metrics = append(s.Metrics, score)
		}
	}
	if look.Compared != nil {
		s.Change = compared(look.Compared)
	}
	return s
}

func levelOf(e guess, rounded estimate, histogram [][2]number) Level {
	return Level{e, rounded.value, rounded.interval(), histogram}
}

func changeOf(d experiments.Difference) *Level {
	e := shift(d.Field, change(d))
	return &Level{Estimate: change(d), Text: signed(e.value) + unitOf(d.Field), Interval: signed(e.low) + " to " + signed(e.high)}
}
