package experiments

import (
	"slices"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/dice"
)

// aligned returns two games that report the same outcomes and metrics, as where
// one has a band that the other lacks. What a game lacks is 0 in all its trials.
func aligned(base, variant *game) (*game, *game) {
	both, other := *base.model.Schema(), variant.model.Schema()
	both.Map, both.Stages = nil, nil // a widened game counts nothing of its own
	both.Endings, both.Metrics = union(both.Endings, other.Endings, endingName), union(both.Metrics, other.Metrics, metricName)
	return base.reporting(&both), variant.reporting(&both)
}

func endingName(e rules.Ending) string { return e.Name }

func metricName(m rules.Metric) string { return m.Name }

// union returns some items, and after them the others whose names are new.
func union[T any](items, others []T, name func(T) string) []T {
	for i, place := range placesIn(items, others, name) {
		if place < 0 {
			items = append(slices.Clip(items), others[i])
		}
	}
	return items
}

// placesIn returns where each of some items is among all, or -1.
func placesIn[T any](all, some []T, name func(T) string) (places []int) {
	for _, item := range some {
		places = append(places, slices.IndexFunc(all, func(other T) bool { return name(other) == name(item) }))
	}
	return places
}

func (g *game) reporting(schema *rules.Schema) *game {
	own := g.model.Schema()
	m := &widened{g.model, schema, placesIn(schema.Endings, own.Endings, endingName), placesIn(schema.Metrics, own.Metrics, metricName)}
	if len(m.endings) == len(schema.Endings) && len(m.metrics) == len(schema.Metrics) && slices.IsSorted(m.endings) && slices.IsSorted(m.metrics) {
		return g
	}
	return &game{g.Study, g.sheet, m}
}

// A widened is a model under a schema that holds its own.
type widened struct {
	rules.Model
	schema           *rules.Schema
	endings, metrics []int // their places in it
}

func (m *widened) Schema() *rules.Schema { return m.schema }

func (m *widened) NewGame() rules.Game {
	return &widenedGame{m, m.Model.NewGame(), make([]int32, len(m.schema.Metrics))}
}

type widenedGame struct {
	*widened
	game   rules.Game
	values []int32
}

func (g *widenedGame) Play(d *dice.Source, trace *rules.Trace) rules.Outcome {
	o := g.game.Play(d, trace)
	for i, value := range o.Metrics {
		g.values[g.metrics[i]] = value
	}
	if len(g.endings) > 0 {
		o.Ending = g.endings[o.Ending]
	}
	return rules.Outcome{Ending: o.Ending, Metrics: g.values}
}
