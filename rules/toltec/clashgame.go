package toltec

import (
	"example.com/holmgang/rules"
	"example.com/holmgang/rules/dice"
)

// The places of a melee's metrics.
const roundsMetric, lossesPair, wonPair, clashMetrics = 0, 1, 3, 5

var clashSchema = rules.Schema{
	Endings: []rules.Ending{
		aStays:       {Name: "a", Meaning: "a stays, and b has fled or is wiped out", Winner: rules.A},
		bStays:       {Name: "b", Meaning: "b stays, and a has fled or is wiped out", Winner: rules.B},
		neitherStays: {Name: "draw", Meaning: "neither stays"},
		unfinished:   {Name: "unfinished", Meaning: "both still fight after max_rounds"},
	},
	Metrics: []rules.Metric{
		{Name: "rounds", Meaning: "rounds fought", Unit: "rounds"},
		{Name: "a.losses", Meaning: "figures of a killed", Unit: "figures"},
		{Name: "b.losses", Meaning: "figures of b and its flankers killed", Unit: "figures"},
		{Name: "a.rounds_won", Meaning: "rounds in which a had the higher score", Unit: "rounds"},
		{Name: "b.rounds_won", Meaning: "rounds in which b had the higher score", Unit: "rounds"},
	},
	Sampler: sampler,
}

type clashModel struct {
	rules  *clashRules
	stages func() []*stage // the opening first; made when first needed
}

func (*clashModel) Schema() *rules.Schema { return &clashSchema }

func (m *clashModel) NewGame() rules.Game {
	g := &clashGame{ring: *m.rules.newRing()}
	if m.rules.paths() <= mostPathsToSample {
		g.opening = m.stages()[0]
	}
	return g
}

func (m *clashModel) Tell(trace *rules.Trace) []rules.Line {
	t := teller{units: []string{"a", "b", "b's first flanker", "b's second flanker"}, sides: [2]string{"a", "b"}, dice: m.rules.Combat.Leadership.Dice}
	return append(m.rules.introduce(), t.tell(trace)...)
}

type clashGame struct {
	_ [64]byte // keeps other workers out of its cache lines
	ring
	opening *stage // nil if the melee is too large for tables
	metrics [clashMetrics]int32
	_       [64]byte
}

func (g *clashGame) Play(d *dice.Source, trace *rules.Trace) rules.Outcome {
	g.trace = trace
	if g.opening == nil {
		return g.playByDice(d)
	}
	var rounds, lostA, lostB, wonA, wonB int32
	at, ending := g.opening, unfinished
	for limit := int32(g.rules.MaxRounds); at != nil && rounds < limit; {
		word, _ := d.Words()
		step := at.steps.Draw(word)
		if rounds++; trace != nil {
			g.retell(int(rounds), at.standing, step.bout, d)
		}
		lostA, lostB = lostA+int32(step.lost[0]), lostB+int32(step.lost[1])
		wonA, wonB = wonA+int32(step.won[0]), wonB+int32(step.won[1])
		at, ending = step.next, int(step.ending)
	}
	g.metrics = [...]int32{rounds, lostA, lostB, wonA, wonB}
	return rules.Outcome{Ending: ending, Metrics: g.metrics[:]}
}

// retell finds dice for a round that was drawn from a table.
func (g *clashGame) retell(round int, before standing, drawn bout, d *dice.Source) {
	again := new(d.Stream(round))
	g.trace.Add(evTurn, rules.Nobody, round)
	g.trace.Retry(func() bool { return g.play(before, again) == drawn })
}

func (g *clashGame) playByDice(d *dice.Source) rules.Outcome {
	g.metrics = [clashMetrics]int32{}
	s := g.rules.opening()
	for s.ending() == unfinished && int(g.metrics[roundsMetric]) < g.rules.MaxRounds {
		g.metrics[roundsMetric]++
		g.trace.Add(evTurn, rules.Nobody, int(g.metrics[roundsMetric]))
		b := g.play(s, d)
		for side, lost := range b.lost {
			g.metrics[lossesPair+side] += int32(lost)
			g.metrics[wonPair+side] += int32(when(int(b.winner) == side, 1))
		}
		s = b.after
	}
	return rules.Outcome{Ending: s.ending(), Metrics: g.metrics[:]}
}
