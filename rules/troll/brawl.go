package troll

import (
	"fmt"
	"strings"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/chain"
	"example.com/holmgang/rules/dice"
	"example.com/holmgang/rules/internal/game"
	"example.com/holmgang/rules/internal/words"
	"example.com/holmgang/rules/param"
)

// Karls returns the scenario troll/karls.
func Karls() rules.Scenario {
	return rules.Scenario{
		Name: "troll/karls", Summary: "karls attack karls once, by the simple chart or the marked cubes", Credit: credit, Trials: 1_000_000,
		Configure: func(settings []param.Setting) (*rules.Setup, error) {
			r := &brawlRules{A: gang{1}, B: gang{1}, Karls: defaultKarls()}
			sheet, err := param.Apply(r, settings)
			if err != nil {
				return nil, err
			}
			sheet.Unplayed = sheet.Ignored(func(path []string) string { return unplayedKarls(path, byChart+karlWay(r.Way)) })
			return &rules.Setup{Sheet: sheet, Build: game.OneStep[casualty]{
				Schema: &brawlSchema, Rule: r.play, Rank: casualty.advantage, Tell: r.tell,
				Final: func(c casualty) chain.Final {
					return chain.Final{Ending: int(c), Metrics: []int32{bit(c == attackerKilled), bit(c == defenderKilled)}}
				},
			}.Build}, nil
		},
	}
}

// brawlRules are the settings of one fight between karls.
type brawlRules struct {
	A     gang      `param:"a" basis:"source"`
	B     gang      `param:"b" basis:"source"`
	Way   simpleWay `param:"karls" basis:"source" doc:"they draw cards on the chart, or roll the marked cubes"`
	Karls karlRules `param:"" basis:"source"`
}

type gang struct {
	Figures int `param:"figures" range:"1..3" doc:"the karls on this side; a attacks b"`
}

// A karlWay is how karls fight each other. A simpleWay counts from byChart.
type (
	karlWay   int
	simpleWay int
)

const (
	inFull karlWay = iota
	byChart
	byCubes
	byFigureDice
)

func (karlWay) Names() []string   { return []string{"full", "chart", "cubes", "dice"} }
func (simpleWay) Names() []string { return inFull.Names()[byChart:byFigureDice] }

// unplayedKarls says why a changed parameter does nothing when karls fight this way, or returns "".
func unplayedKarls(path []string, way karlWay) string {
	if used, theirs := map[string]bool{
		"chart": way == byChart, "cubes": way == byCubes, "dice": way == byFigureDice, "outnumbering": way == byChart || way == byCubes,
	}[path[0]]; theirs && !used {
		return "karls is " + way.Names()[way]
	}
	return ""
}

var brawlSchema = rules.Schema{
	Endings: []rules.Ending{
		attackerFallsBack: {Name: "attacker_falls_back", Meaning: "an attacker falls back", Winner: rules.B},
		attackerKilled:    {Name: "attacker_killed", Meaning: "an attacker is killed", Winner: rules.B},
		defenderFallsBack: {Name: "defender_falls_back", Meaning: "a defender falls back", Winner: rules.A},
		defenderKilled:    {Name: "defender_killed", Meaning: "a defender is killed", Winner: rules.A},
		noCasualty:        {Name: "nothing", Meaning: "nothing happens"},
	},
	Metrics: bothMen(rules.Metric{Name: "down", Meaning: "a karl of {man} is killed", Flag: true}),
	Sampler: sampler,
}

func (r *brawlRules) play(d *dice.Source, trace *rules.Trace) casualty {
	trace.Add(evTurn, rules.Nobody, 1)
	figures := [2]int{r.A.Figures, r.B.Figures}
	if byChart+karlWay(r.Way) == byCubes {
		return r.Karls.byCubes(figures, d, trace)
	}
	return r.Karls.byChart(figures, d, trace)
}

func (r *brawlRules) tell(trace *rules.Trace) []rules.Line {
	t := teller{names: [2]string{"the attacker", "the defender"}, sides: [2]string{"a", "b"}}
	t.say("fighter", nil, fmt.Sprintf("Side a has %s, and attacks side b's %d.", words.Count(r.A.Figures, "karl"), r.B.Figures))
	for _, e := range trace.Events {
		t.Hear(e)
		t.tellTurn()
		t.tellKarls(&r.Karls)
	}
	return t.Lines
}

var casualtyWords = [...]string{
	attackerFallsBack: "{He} falls back", attackerKilled: "{He} is killed", defenderFallsBack: "{Foe} falls back", defenderKilled: "{Foe} is killed",
	noCasualty: "nothing comes of it",
}

func (t *teller) tellKarls(r *karlRules) {
	switch n := t.Event.Numbers; t.Event.Kind {
	case evDraws:
		t.drawn = append(t.drawn, words.Either(t.Event.Side == rules.A, r.Chart[n[0]].Name, r.Chart[0].Cells[n[0]].Name))
		if n[1] > 0 {
			return
		}
		if len(t.drawn) > 1 {
			t.say("draw", nil, "{He} has more men, and draws "+words.List(t.drawn...)+".")
		}
		t.drawn = nil
	case evChart:
		t.say("chart", nil, fmt.Sprintf("{He} has %s against {Foe}'s %s: %s.", r.Chart[n[0]].Name, r.Chart[n[0]].Cells[n[1]].Name, casualtyWords[n[2]]))
	case evCubes:
		marks := game.Names(t.Faces, func(face int) string { return noCasualty.Names()[r.Cubes[face-1].Result] })
		t.say("cubes", t.Faces, fmt.Sprintf("%s %s: %s.", words.Either(n[1] > 0, "Against {He}, {Foe} rolls", "Against {Foe}, {He} rolls"),
			strings.Join(marks, ", "), casualtyWords[n[0]]))
	}
}

// tellToll tells of a die for each figure.
func (t *teller) tellToll() {
	if n := t.Event.Numbers; t.Event.Kind == evToll && n[0] > 0 {
		t.say("toll", t.Faces, fmt.Sprintf("{He} rolls %s, to push back %d and kill %d.", words.Faces(t.Faces), n[1], n[2]))
	}
}
