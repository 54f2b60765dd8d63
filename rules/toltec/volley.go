package toltec

import (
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
			return &rules.Setup{Sheet: sheet, Build: game.OneStep[int]{
				Schema: &volleySchema, Rule: r.shoot, Rank: func(losses int) int { return losses },
				Final: func(losses int) chain.Final { return chain.Final{Metrics: []int32{int32(losses)}} },
				Tell: func(trace *rules.Trace) []rules.Line {
					return (&teller{units: []string{"the bow unit", "the target"}}).tell(trace)
				},
			}.Build}, nil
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
