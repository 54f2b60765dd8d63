package toltec

import (
	"context"
	"fmt"

	"example.com/holmgang/rules/internal/game"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/chain"
	"example.com/holmgang/rules/dice"
	"example.com/holmgang/rules/field"
	"example.com/holmgang/rules/param"
)

// Volley returns the scenario toltec/volley.
func Volley() rules.Scenario {
	return rules.Scenario{
		Name: "toltec/volley", Summary: "one unit of archers shoots once", Credit: credit, Trials: 1_000_000,
		Configure: func(settings []param.Setting) (*rules.Setup, error) {
			r := &volleyRules{Archers: 24, Targets: 24, Range: 20, Shooting: defaultShooting()}
			sheet, err := param.Apply(r, settings)
			if err != nil {
				return nil, err
			}
			if reach := r.Shooting.Bows.Reach; r.Range > reach {
				return nil, sheet.Blame("range", fmt.Errorf("%d cm is past the bow's reach of %d cm (bows.reach)", r.Range, reach))
			}
			return &rules.Setup{Sheet: sheet, Build: func(context.Context, rules.Options) (rules.Model, error) {
				return &volleyModel{r, dice.NewTable(game.Sorted(dice.Enumerate(func(d *dice.Source) int { return r.shoot(d, nil) }), func(n int) int { return n }))}, nil
			}}, nil
		},
	}
}

type volleyRules struct {
	Archers  int      `param:"archers" range:"1..200" basis:"assumption" doc:"the archers who shoot"`
	Targets  int      `param:"targets" range:"1..200" basis:"source" doc:"the figures in the unit that they shoot at"`
	Range    int      `param:"range" range:"0..500" basis:"source" doc:"how far away it is, in cm"`
	Cover    cover    `param:"cover" basis:"source" doc:"its cover"`
	Moved    bool     `param:"moved" basis:"source" doc:"the archers have just moved"`
	Shooting shooting `param:""`
}

func (r *volleyRules) shoot(d *dice.Source, trace *rules.Trace) int {
	trace.Add(evTurn, rules.Nobody, 1)
	trace.Add(evShoots, rules.Nobody, 0, 1, r.Range*field.Scale, r.Archers)
	losses := r.Shooting.volley(shot{r.Archers, r.Range * field.Scale, r.Cover, r.Moved, r.Targets}, d, trace)
	trace.Add(evShot, rules.Nobody, 1, losses, r.Targets-losses)
	return losses
}

var volleySchema = rules.Schema{
	Metrics: []rules.Metric{{Name: "losses", Meaning: "figures that the volley kills", Unit: "figures"}},
	Sampler: sampler,
}

type volleyModel struct {
	rules  *volleyRules
	losses *dice.Table[int]
}

func (*volleyModel) Schema() *rules.Schema { return &volleySchema }

func (m *volleyModel) NewGame() rules.Game { return &volleyGame{volleyModel: m} }

func (*volleyModel) Tell(trace *rules.Trace) []rules.Line {
	return (&teller{units: []string{"the bow unit", "the target"}}).tell(trace)
}

func (m *volleyModel) Size() int { return 1 }

func (m *volleyModel) Chain(context.Context) (*chain.Chain, [2]chain.Policy, error) {
	return chain.OfOneStep(m.losses.Odds(), func(n int) chain.Final { return chain.Final{Metrics: []int32{int32(n)}} }), chain.NoChoice, nil
}

type volleyGame struct {
	*volleyModel
	metrics [16]int32 // a cache line to itself
}

func (g *volleyGame) Play(d *dice.Source, trace *rules.Trace) rules.Outcome {
	word, _ := d.Words()
	losses := *g.losses.Draw(word)
	if trace != nil {
		again := d.Stream(0)
		trace.Retry(func() bool { return g.rules.shoot(&again, trace) == losses })
	}
	g.metrics[0] = int32(losses)
	return rules.Outcome{Metrics: g.metrics[:1]}
}
