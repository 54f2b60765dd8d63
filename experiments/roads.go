package experiments

import (
	"cmp"
	"slices"

	"example.com/holmgang/rules"
	"example.com/holmgang/sim"
)

// A Road is one way through a campaign.
type Road struct {
	By      []string `json:"by"` // the result of each stage
	Outcome string   `json:"outcome"`
	Rate
}

// A Fork is one result of a stage of a campaign, and what came of the games that had it.
type Fork struct {
	Rate

	// Next holds the results of the next stage, and Outcomes those of the whole
	// campaign, as shares of those games. With no such game there are none.
	Next     Named[Rate] `json:"next,omitempty"`
	Outcomes Named[Rate] `json:"outcomes,omitempty"`

	Stage rules.Stage `json:"-"`
}

func roadsOf(schema *rules.Schema, t *sim.Tally, alpha float64) (roads []Road) {
	for number, count := range t.Counts {
		if count == 0 || schema.Stages == nil {
			continue
		}
		ending, by := schema.Endings[number%len(schema.Endings)], make([]string, len(schema.Stages))
		number /= len(schema.Endings)
		for i, stage := range slices.Backward(schema.Stages) {
			by[i], number = stage.Endings[number%len(stage.Endings)].Name, number/len(stage.Endings)
		}
		roads = append(roads, Road{by, ending.Name, rateOf(ending, count, t.Trials, alpha)})
	}
	slices.SortStableFunc(roads, func(x, y Road) int { return cmp.Compare(y.Count, x.Count) })
	return roads
}

func stagesOf(schema *rules.Schema, roads []Road, alpha float64) (stages Named[Named[Fork]]) {
	// shares divides some roads by an ending that each has.
	shares := func(roads []Road, endings []rules.Ending, of func(Road) string) (rates Named[Rate]) {
		counts, games := map[string]int64{}, int64(0)
		for _, road := range roads {
			counts[of(road)] += road.Count
			games += road.Count
		}
		for _, e := range endings {
			rates.add(e.Name, rateOf(e, counts[e.Name], games, alpha))
		}
		return rates
	}
	for i, stage := range schema.Stages {
		var forks Named[Fork]
		for _, result := range shares(roads, stage.Endings, func(r Road) string { return r.By[i] }) {
			fork := Fork{Rate: result.Value, Stage: stage}
			if taken := slices.DeleteFunc(slices.Clone(roads), func(r Road) bool { return r.By[i] != result.Name }); len(taken) > 0 {
				if fork.Outcomes = shares(taken, schema.Endings, func(r Road) string { return r.Outcome }); i+1 < len(schema.Stages) {
					fork.Next = shares(taken, schema.Stages[i+1].Endings, func(r Road) string { return r.By[i+1] })
				}
			}
			forks.add(result.Name, fork)
		}
		stages.add(stage.Name, forks)
	}
	return stages
}
