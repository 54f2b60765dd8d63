package script

import (
	"context"
	"errors"
	"math"
	"slices"
	"sync"

	"go.starlark.net/starlark"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/chain"
)

// The versions of the ways in which trials are drawn. Each way has its own hundred.
const tableSampler, interpreterSampler = 1, 101

// A variant is a game with its settings.
type variant struct {
	*game
	params     *group
	maxSteps   int
	strategies [2]*starlark.Function // nil for random, and for optimal
	optimal    [2]bool

	metrics []string // the script's own
	steps   int      // the place of the metric that counts them, or -1
	schema  rules.Schema
}

// counting returns the variant with some metrics.
func (v variant) counting(metrics []string) *variant {
	v.metrics, v.steps, v.schema = metrics, -1, rules.Schema{Turn: "Step", Sampler: tableSampler}
	for _, name := range metrics {
		v.schema.Metrics = append(v.schema.Metrics, rules.Metric{Name: name, Meaning: "its total in a game", Unit: name})
	}
	if v.schema.Yardstick = slices.Index(metrics, stepsMetric); v.schema.Yardstick < 0 {
		v.steps, v.schema.Yardstick = len(metrics), len(metrics)
		v.schema.Metrics = append(v.schema.Metrics, rules.Metric{Name: stepsMetric, Meaning: "calls of step", Unit: "steps"})
	}
	for i, name := range v.outcomes {
		e := rules.Ending{Name: name, Meaning: "the script ends in " + name}
		if i < 2 && len(v.outcomes) > 1 {
			e.Winner = rules.SideOf(i)
			e.Meaning = "side " + e.Winner.String() + " wins"
		}
		v.schema.Endings = append(v.schema.Endings, e)
	}
	if meaning := "the game has not ended after max_steps"; v.outcomes == nil {
		v.schema.Metrics = append(v.schema.Metrics, rules.Metric{Name: unfinished, Meaning: meaning, Flag: true})
	} else {
		v.schema.Endings = append(v.schema.Endings, rules.Ending{Name: unfinished, Meaning: meaning})
	}
	return &v
}

// finish fills in the metrics that are not the script's, for a game that stops in a state
// or at the complement of an ending, and returns its ending.
func (v *variant) finish(metrics []int32, state int32, steps int) int {
	if v.steps >= 0 {
		metrics[v.steps] = int32(steps)
	}
	switch {
	case v.outcomes == nil:
		metrics[len(metrics)-1] = int32(bit(state >= 0))
		return 0
	case state >= 0:
		return len(v.outcomes)
	}
	return int(^state)
}

// A model is a variant, ready to be played.
type model struct {
	*variant
	table        *table // nil if it is interpreted
	first        string // the key of the first state
	trials, size int

	mu           sync.Mutex
	played, open *explorer // of the strategies in force, and of every option; they may be one
	links        struct {
		chain    *chain.Chain
		policies [2]chain.Policy
	} // of open, once they are known
}

// build makes the model, starting again for each metric whose name the script works out as it runs.
func (v *variant) build(ctx context.Context, opts rules.Options) (*model, error) {
	for metrics := v.game.metrics; ; {
		m := &model{variant: v.counting(metrics)}
		err := m.prepare(ctx, opts)
		name, isNew := errors.AsType[newMetric](err)
		if !isNew {
			return m, err
		}
		metrics = append(slices.Clip(metrics), string(name))
	}
}

func (m *model) prepare(ctx context.Context, opts rules.Options) error {
	m.played = m.newExplorer(m.optimal != [2]bool{})
	if m.open = m.played; !m.played.everything && m.strategies != [2]*starlark.Function{} {
		m.open = m.newExplorer(true)
	}
	if m.optimal != [2]bool{} {
		if err := m.playBest(ctx, opts); err != nil {
			return err
		}
		return m.pilot(ctx)
	}
	switch err := m.played.explore(ctx, toSample, m.maxSteps, opts); {
	case err == nil:
		m.table = new(m.played.table)
		for i := len(m.metrics); i < len(m.schema.Metrics) && len(m.metrics) > 0; i++ { // a game of one step has no length to speak of
			m.schema.Metrics[i].Absent = !slices.ContainsFunc(m.table.results, func(r result) bool { return r.next >= 0 })
		}
	case errors.Is(err, chain.ErrTooLarge):
		m.first, m.schema.Sampler, m.schema.Interpreted = m.played.keys[0], interpreterSampler, true
	default:
		return err
	}
	return m.pilot(ctx)
}

func (m *model) playBest(ctx context.Context, opts rules.Options) error {
	c, _, err := m.Open(ctx, opts)
	var best [2]chain.Policy
	if err == nil {
		best, err = m.solve(ctx, c, opts)
	}
	if errors.Is(err, chain.ErrTooLarge) {
		return errors.New("the strategy optimal needs an exact solution, and " + err.Error() + ": write a strategy as a function")
	} else if err != nil {
		return err
	}
	for side, optimal := range m.optimal {
		if !optimal {
			best[side] = nil
		}
	}
	m.table = m.open.follow(best)
	return nil
}

// pilot plays a few games, to count what one costs.
func (m *model) pilot(ctx context.Context) error {
	const (
		games, mostTrials = 100, 1_000_000
		tableWork         = 200_000_000 // steps of a table, or of Starlark, in a few seconds
		scriptWork        = 250_000_000
	)
	work, played := 0, 0
	if m.table == nil {
		g := m.newInterpreter(m.first)
		for ; played < games && work < scriptWork/20 && ctx.Err() == nil; played++ {
			began := g.runner.Steps
			_, steps, err := g.play([2]int{0, played})
			if err != nil {
				return err
			}
			work += int(g.runner.Steps-began) + steps*2*pathWork + 4*pathWork
		}
		m.trials, m.size = rounded(min(mostTrials, scriptWork*played/max(1, work))), math.MaxInt32
		return ctx.Err()
	}
	g := m.newTableGame()
	for ; played < games && work < tableWork/100; played++ {
		_, steps := g.play(sourceOf([2]int{0, played}), nil)
		work += steps
	}
	slowness := 1 + 2*bit(len(m.table.results) > 200_000) // it outgrows the cache
	m.trials, m.size = rounded(min(mostTrials, tableWork*played/work/slowness)), 1+len(m.table.results)*(work/played)/200
	return nil
}

// rounded returns the greatest of 1, 2, 5, 10, 20… that is no more than n, or 1.
func rounded(n int) int {
	scale := 1
	for ; n >= 10*scale; scale *= 10 {
	}
	return scale * [...]int{1, 1, 2, 2, 2, 5, 5, 5, 5, 5}[n/scale]
}

func (m *model) Schema() *rules.Schema { return &m.schema }

func (m *model) Trials() int64 { return int64(m.trials) }

func (m *model) Size() int { return m.size }

func (m *model) NewGame() rules.Game {
	if m.table == nil {
		return m.newInterpreter(m.first)
	}
	return m.newTableGame()
}

func (m *model) newTableGame() *tableGame {
	return &tableGame{table: m.table, scorer: m.newScorer(), chooses: len(m.table.offers) > 1}
}

func (m *model) Chain(ctx context.Context, opts rules.Options) (*chain.Chain, [2]chain.Policy, error) {
	t := m.table
	if t == nil {
		m.mu.Lock()
		defer m.mu.Unlock()
		if err := m.played.explore(ctx, toSolve, m.maxSteps, opts); err != nil {
			return nil, chain.NoChoice, err
		}
		t = &m.played.table
	}
	return m.newLinker(t).played(), chain.NoChoice, nil
}

// Open implements [chain.Opener].
func (m *model) Open(ctx context.Context, opts rules.Options) (*chain.Chain, [2]chain.Policy, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.links.chain == nil {
		if err := m.open.explore(ctx, toSolve, math.MaxInt, opts); err != nil {
			return nil, chain.NoChoice, err
		}
		m.links.chain, m.links.policies = m.newLinker(&m.open.table).open()
	}
	policies := m.links.policies
	for side, optimal := range m.optimal {
		if optimal && m.table != nil {
			policies[side] = habit{m.table, side}
		}
	}
	return m.links.chain, policies, nil
}
