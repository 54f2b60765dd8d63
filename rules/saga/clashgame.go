package saga

import (
	"context"
	"fmt"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/chain"
	"example.com/holmgang/rules/dice"
	"example.com/holmgang/rules/internal/game"
	"example.com/holmgang/rules/internal/words"
)

// A standing is how a melee stands before or after a round.
type standing struct {
	figures, guards, fatigue [2]int
	rounds, loser            int
	over                     bool
}

func (r *clashRules) opening() standing {
	return standing{figures: [2]int{r.A.Figures, r.B.Figures}, guards: [2]int{r.A.Bodyguards, r.B.Bodyguards}, fatigue: [2]int{r.A.Fatigue, r.B.Fatigue}}
}

// bout returns the next round, with its options taken. Abilities are for the first only.
func (r *clashRules) bout(units *[2]unit, s standing) Bout {
	b := Bout{rules: &r.Combat, room: int(r.Width), cover: r.Cover}
	for side, c := range r.sides() {
		units[side] = unit{id: side, side: side, troop: c.troop, kit: c.Kit, figures: s.figures[side], fatigue: s.fatigue[side]}
		b.units[side], b.guards[side] = &units[side], int8(s.guards[side])
	}
	b.settle()
	for side, c := range r.sides() {
		for _, o := range c.options[:when(s.rounds == 0, len(c.options))] {
			b.Take(side, o)
		}
	}
	for side, c := range r.sides() {
		for bit, kind := range [...]OptionKind{Brace, Expose} {
			if c.Spends>>bit&1 > 0 {
				b.Take(side, Option{Kind: kind})
			}
		}
	}
	if r.GiveUp {
		b.Take(Defender, Option{Kind: GiveUp})
	}
	return b
}

// after returns how things stand once a round has taken its toll.
func (s standing) after(b *Bout, t toll, trace *rules.Trace) standing {
	var lost [2]int
	for side := range lost {
		killed, guards := b.casualties(side, t.hits[side])
		killed += b.removed(side)
		s.figures[side], s.guards[side], s.fatigue[side], lost[side] = s.figures[side]-killed, s.guards[side]-guards, b.tired(side), killed+guards
		trace.Add(evLosses, rules.SideOf(side), side, killed, s.figures[side], guards, t.hits[side])
	}
	s.rounds, s.loser, s.over = s.rounds+1, loser(lost), !b.again() || min(s.figures[0], s.figures[1]) == 0
	return s
}

// A result is an ending, and each side's losses.
type result struct {
	ending int32
	losses [2]int32
}

const bothFall = 2

func (r *clashRules) result(s standing) result {
	ending := [2][2]int{{bothFall, Defender}, {Attacker, 1 - s.loser}}[min(1, s.figures[0])][min(1, s.figures[1])]
	return result{int32(ending), [2]int32{int32(r.A.Figures - s.figures[0]), int32(r.B.Figures - s.figures[1])}}
}

// play fights the melee die by die.
func (r *clashRules) play(d *dice.Source, trace *rules.Trace) result {
	var units [2]unit
	s := r.opening()
	for !s.over {
		trace.Add(evTurn, rules.Nobody, s.rounds+1)
		b := r.bout(&units, s)
		s = s.after(&b, b.throw([2]*dice.Source{d, d}, trace), trace)
	}
	if min(s.figures[0], s.figures[1]) > 0 {
		trace.Add(evFallsBack, rules.SideOf(s.loser), s.loser, -1)
	}
	return r.result(s)
}

// odds works out the rest of the melee, stage by stage.
func (r *clashRules) odds(ctx context.Context, s standing) dice.Odds[result] {
	if s.over || ctx.Err() != nil {
		return dice.Odds[result]{{Value: r.result(s), P: 1}}
	}
	var units [2]unit
	b, tolls := r.bout(&units, s), dice.Odds[toll]{{P: 1}}
	for stage := range stages {
		// A stage changes one side's hits, and goes by no others.
		side, known := [stages]int{Defender, Attacker, 0, Attacker, Defender}[stage], map[int]dice.Odds[int]{}
		tolls = dice.Chain(tolls, func(t toll) dice.Odds[toll] {
			if stage == frenzy {
				return dice.Odds[toll]{{Value: b.stage(stage, t, [2]*dice.Source{}, nil), P: 1}}
			}
			if known[t.hits[side]] == nil {
				known[t.hits[side]] = dice.Enumerate(func(d *dice.Source) int { return b.stage(stage, t, [2]*dice.Source{d, d}, nil).hits[side] })
			}
			return dice.Map(known[t.hits[side]], func(hits int) toll {
				t.hits[side] = hits
				return t
			})
		})
	}
	return dice.Chain(dice.Map(tolls, func(t toll) standing { return s.after(&b, t, nil) }), func(next standing) dice.Odds[result] { return r.odds(ctx, next) })
}

func (r *clashRules) build(ctx context.Context, _ rules.Options) (rules.Model, error) {
	odds := game.Sorted(r.odds(ctx, r.opening()), func(x result) int { return 100*[...]int{1, -1, 0}[x.ending] + int(x.losses[1]-x.losses[0]) })
	return &clashModel{r, dice.NewTable(odds)}, ctx.Err()
}

var clashSchema = rules.Schema{
	Endings: []rules.Ending{
		{Name: "a", Meaning: "b is wiped out or falls back", Winner: rules.A},
		{Name: "b", Meaning: "a is wiped out or falls back", Winner: rules.B},
		bothFall: {Name: "draw", Meaning: "both are wiped out"},
	},
	Metrics: game.BothSides([2]string{"a", "b"}, [2]string{"a", "b"}, "losses", "figures that {side} loses, not counting bodyguards", "figures"),
	Sampler: sampler,
}

type clashModel struct {
	rules   *clashRules
	results *dice.Table[result]
}

func (*clashModel) Schema() *rules.Schema { return &clashSchema }

func (m *clashModel) NewGame() rules.Game { return &clashGame{clashModel: m} }

func (m *clashModel) Tell(trace *rules.Trace) []rules.Line {
	t := &teller{combat: &m.rules.Combat, units: []string{"a", "b"}}
	for side, c := range m.rules.sides() {
		t.Event.Side = rules.SideOf(side)
		t.Say("unit", fmt.Sprintf("%s is %d %s%s%s.", t.units[side], c.Figures, c.troop.Name, words.Either(c.Kit.DaneAxes, " with Dane axes", ""), words.Either(side == Attacker, ", and charges", "")))
	}
	for _, e := range trace.Events {
		t.Hear(e)
		t.hear()
	}
	return t.Lines
}

func (*clashModel) Size() int { return 1 }

func (m *clashModel) Chain(context.Context, rules.Options) (*chain.Chain, [2]chain.Policy, error) {
	return chain.OfOneStep(m.results.Odds(), func(x result) chain.Final { return chain.Final{Ending: int(x.ending), Metrics: x.losses[:]} }), chain.NoChoice, nil
}

type clashGame struct {
	*clashModel
	metrics [16]int32 // a cache line to itself
}

func (g *clashGame) Play(d *dice.Source, trace *rules.Trace) rules.Outcome {
	word, _ := d.Words()
	drawn := g.results.Draw(word)
	if trace != nil {
		again := new(d.Stream(0))
		trace.Retry(func() bool { return g.rules.play(again, trace) == *drawn })
	}
	g.metrics[0], g.metrics[1] = drawn.losses[0], drawn.losses[1]
	return rules.Outcome{Ending: int(drawn.ending), Metrics: g.metrics[:2]}
}
