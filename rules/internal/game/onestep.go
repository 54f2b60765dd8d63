package game

import (
	"context"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/chain"
	"example.com/holmgang/rules/dice"
)

// A OneStep is a game that is a single rule, small enough to enumerate.
type OneStep[T comparable] struct {
	Schema *rules.Schema
	Rule   func(*dice.Source, *rules.Trace) T
	Rank   func(T) int // as for [Sorted]
	Final  func(T) chain.Final
	Tell   func(*rules.Trace) []rules.Line
}

// Build enumerates the rule into a model, which has exact odds.
func (s OneStep[T]) Build(context.Context, rules.Options) (rules.Model, error) {
	m := &oneStepModel[T]{step: s, odds: Sorted(dice.Enumerate(func(d *dice.Source) T { return s.Rule(d, nil) }), s.Rank)}
	m.table = dice.NewTable(dice.Map(m.odds, func(result T) int {
		m.finals = append(m.finals, s.Final(result))
		return len(m.finals) - 1
	}))
	return m, nil
}

// A oneStepModel needs no scratch space, and so is its own game.
type oneStepModel[T comparable] struct {
	step   OneStep[T]
	odds   dice.Odds[T]
	finals []chain.Final    // as odds
	table  *dice.Table[int] // of their indexes
}

func (m *oneStepModel[T]) Schema() *rules.Schema { return m.step.Schema }

func (m *oneStepModel[T]) NewGame() rules.Game { return m }

func (m *oneStepModel[T]) Tell(trace *rules.Trace) []rules.Line { return m.step.Tell(trace) }

func (*oneStepModel[T]) Size() int { return 1 }

func (m *oneStepModel[T]) Chain(context.Context, rules.Options) (*chain.Chain, [2]chain.Policy, error) {
	return chain.OfOneStep(m.odds, m.step.Final), chain.NoChoice, nil
}

func (m *oneStepModel[T]) Play(d *dice.Source, trace *rules.Trace) rules.Outcome {
	word, _ := d.Words()
	drawn := *m.table.Draw(word)
	if trace != nil {
		again := new(d.Stream(0))
		trace.Retry(func() bool { return m.step.Rule(again, trace) == m.odds[drawn].Value })
	}
	return rules.Outcome(m.finals[drawn])
}
