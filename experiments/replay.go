package experiments

import (
	"cmp"
	"context"
	"fmt"

	"example.com/holmgang/rules"
	"example.com/holmgang/sim"
)

// A ReplayResult tells one trial.
type ReplayResult struct {
	Header
	Seed    uint64        `json:"seed,string"`
	Sampler int           `json:"sampler"`
	Trial   int64         `json:"trial"`
	Outcome string        `json:"outcome"`
	Metrics Named[Number] `json:"metrics"`
	Events  []rules.Line  `json:"events"`

	Map *rules.Map `json:"map,omitempty"`

	Ending rules.Ending `json:"-"`
	Turn   string       `json:"-"` // what a turn is called, if not that
}

// Replay plays again the trial of the given number, from 0, of the study's run.
func Replay(ctx context.Context, s Study, trial int64, opts Options) (*ReplayResult, error) {
	if trial < 0 || trial >= MaxTrials {
		return nil, fmt.Errorf("trial %d is out of range (want 0..%d)", trial, int64(MaxTrials-1))
	}
	g, err := s.game(ctx, opts)
	if err != nil {
		return nil, err
	}
	model, header := g.model, s.header("replay", g.sheet)
	outcome, lines, err := sim.Replay(model, s.Seed, trial)
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return nil, err
	}
	schema := model.Schema()
	r := &ReplayResult{Header: header, Seed: s.Seed, Sampler: schema.Sampler, Trial: trial, Events: lines, Map: schema.Map, Turn: schema.Turn}
	if len(schema.Endings) > 0 {
		r.Ending = schema.Endings[outcome.Ending]
		r.Outcome = r.Ending.Name
	}
	for i, m := range schema.Metrics {
		r.Metrics.add(m.Name, Number(m.Value(float64(outcome.Metrics[i]))))
	}
	if isContest(schema) {
		for _, m := range contestMetrics {
			r.Metrics.add(m.Name, Number(m.bySide[r.Ending.Winner]))
		}
	}
	return r, nil
}
