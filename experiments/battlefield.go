package experiments

import (
	"slices"

	"example.com/holmgang/rules"
	"example.com/holmgang/sim"
	"example.com/holmgang/sim/stats"
)

// A Battlefield says where the fighting happens.
type Battlefield struct {
	*rules.Map

	// Fallen holds the figures killed in each square in an average game, by rows from the south.
	Fallen [][]Number `json:"fallen"`
}

func battlefield(table *rules.Map, t *sim.Tally) *Battlefield {
	if table == nil {
		return nil
	}
	means := make([]Number, len(t.Counts))
	for i, n := range t.Counts {
		means[i] = places(float64(n)/float64(t.Trials), 6)
	}
	return &Battlefield{table, slices.Collect(slices.Chunk(means, table.Columns))}
}

// A Likeness is how often a fact of a recorded game is true of ours.
type Likeness struct {
	Fact   string `json:"fact"`
	Metric string `json:"metric"`
	RateEstimate
}

func likenesses(schema *rules.Schema, t *sim.Tally, alpha float64) (all []Likeness) {
	for _, fact := range schema.Recorded {
		var count int64
		for _, bin := range t.Metrics[fact.Metric] {
			if fact.Low <= bin.Value && bin.Value <= fact.High {
				count += bin.Count
			}
		}
		interval := stats.Wilson(count, t.Trials, alpha)
		rate := RateEstimate{Number(float64(count) / float64(t.Trials)), Number(interval.Low), Number(interval.High)}
		all = append(all, Likeness{fact.Text, schema.Metrics[fact.Metric].Name, rate})
	}
	return all
}
