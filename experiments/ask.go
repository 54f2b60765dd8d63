package experiments

import (
	"context"
	"fmt"
)

// Ask runs the experiment that a study is meant for. A plain study is worked out
// exactly or sampled, by its method.
func Ask(ctx context.Context, s Study, opts Options) (Result, error) {
	switch command := s.Meant(); command {
	case "solve":
		return Solve(ctx, s, Crib{}, opts)
	case "compare":
		return Compare(ctx, s, opts)
	case "sweep":
		return Sweep(ctx, s, opts)
	case "impact":
		return Impact(ctx, s, opts)
	case "tune":
		return Tune(ctx, s, opts)
	case "tournament":
		return Tournament(ctx, s, opts)
	case "", "run", "odds":
		if command == "odds" && s.Method != Sample {
			s.Method = Exact
		}
		return byMethod(ctx, s, 1, func(int) (*game, error) { return s.game(ctx, opts) }, func(method Method) (Result, error) {
			if method == Sample {
				return Run(ctx, s, opts)
			}
			return s.odds(ctx, method, opts)
		})
	default:
		return nil, fmt.Errorf("a study for %s has no figures to check", command)
	}
}

// methodOf returns how a result was worked out, and on how many trials.
func methodOf(result Result) (Method, int64) {
	switch r := result.(type) {
	case *RunResult:
		return Sample, r.Trials
	case interface{ how() Sampling }:
		return r.how().Method, r.how().Trials
	}
	return Exact, 0
}

func (s Sampling) how() Sampling { return s }
