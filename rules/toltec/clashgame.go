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
	rules   *clashRules
	stages  func() []stage // the opening first; made when first needed
	outsets func() outsets // likewise
}

func (*clashModel) Schema() *rules.Schema { return &clashSchema }

func (m *clashModel) NewGame() rules.Game {
	g := &clashGame{ring: *m.rules.newRing()}
	if m.rules.paths() <= mostPathsToSample {
		g.stages, g.outsets = m.stages(), m.outsets()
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
	stages  []stage // nil if the melee is too large for tables
	outsets outsets
	metrics [clashMetrics]int32
	_       [64]byte
}

func (g *clashGame) Play(d *dice.Source, trace *rules.Trace) rules.Outcome {
	if g.stages == nil {
		g.trace = trace
		return g.playByDice(d)
	}
	c, m := g.outsets.draw(d), &g.metrics
	m[roundsMetric], m[lossesPair], m[lossesPair+1], m[wonPair], m[wonPair+1] = int32(c.rounds), int32(c.lostA), int32(c.lostB), int32(c.wonA), int32(c.wonB)
	if c.next >= 0 || trace != nil {
		return g.playOn(c, d, trace)
	}
	return rules.Outcome{Ending: int(-1 - c.next), Metrics: m[:]}
}

// playOn retells an outset, and plays the rounds that follow it one by one.
func (g *clashGame) playOn(c *course, d *dice.Source, trace *rules.Trace) rules.Outcome {
	at, m := int32(0), &g.metrics
	if g.trace = trace; trace != nil {
		for i, s := range g.outsets.stepsTo(*c, g.stages, new(d.Stream(0))) {
			g.retell(i+1, g.stages[at].standing, s, d)
			at = s.next
		}
	}
	for at = c.next; at >= 0 && int(m[roundsMetric]) < g.rules.MaxRounds; {
		word, _ := d.Words()
		s := g.stages[at].steps.Draw(word)
		if m[roundsMetric]++; trace != nil {
			g.retell(int(m[roundsMetric]), g.stages[at].standing, *s, d)
		}
		at, m[lossesPair], m[lossesPair+1] = s.next, m[lossesPair]+int32(s.lostA), m[lossesPair+1]+int32(s.lostB)
		m[wonPair], m[wonPair+1] = m[wonPair]+int32(s.wonA), m[wonPair+1]+int32(s.wonB)
	}
	if at >= 0 {
		at = -1 - unfinished
	}
	return rules.Outcome{Ending: int(-1 - at), Metrics: m[:]}
}

// retell finds dice for a round that was drawn from a table.
func (g *clashGame) retell(round int, before standing, drawn step, d *dice.Source) {
	again := new(d.Stream(round))
	g.trace.Add(evTurn, rules.Nobody, round)
	g.trace.Retry(func() bool {
		b := g.play(before, again)
		return b.step(int(drawn.next)) == drawn && (drawn.next < 0 && b.after.ending() != unfinished || drawn.next >= 0 && b.after == g.stages[drawn.next].standing)
	})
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
