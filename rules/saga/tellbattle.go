package saga

import (
	"fmt"
	"strings"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/field"
	"example.com/holmgang/rules/internal/game"
	"example.com/holmgang/rules/internal/words"
)

// A unit is marked with up to so many fatigue.
const fatigueMarks = 5

var marks = []string{"leader", "exhausted", "fatigue", "fatigue", "fatigue", "fatigue", "fatigue", "unarmoured"}

// show records how the table stands after a side's turn.
func (g *battle) show(turn int) { g.showAfter(turn, field.None) }

// showAfter is show for the turn of one of a side's warbands.
func (g *battle) showAfter(turn, warband int) {
	if g.trace == nil {
		return
	}
	var figures [2]int
	for u := range g.board.On().All() {
		b := &g.bands[u]
		g.board.Show(u, b.figures, when(u == b.warband.lord, 1)|when(b.exhausted(), 2)|(1<<min(b.fatigue, fatigueMarks)-1)<<2|when(b.stripped > 0, 4<<fatigueMarks))
		figures[b.side] += b.figures
	}
	for i := range g.table.Pieces() {
		if g.shut>>i&1 > 0 {
			g.board.ShowToken(0, g.table.Pieces()[i].Centre())
		}
	}
	for i, at := range g.tokens {
		if g.lying>>i&1 > 0 {
			g.board.ShowToken(1, at)
		}
	}
	g.trace.Add(evScene, rules.Nobody, turn, figures[0], g.scenario.points(0), figures[1], g.scenario.points(1), 1+warband)
}

// A battleTeller adds all that happens on the table.
type battleTeller struct {
	teller
	*battleModel
	sketch field.Sketch
	how    string // the activation in hand was paid for
}

func (m *battleModel) Tell(trace *rules.Trace) []rules.Line {
	t := &battleTeller{battleModel: m, teller: teller{combat: &m.Combat, units: game.Names(m.roster, func(e entry) string { return e.tag + " " + e.Name })}}
	t.sketch = field.Sketch{
		Names: game.Names(m.roster, func(e entry) string { return e.Name }), Tags: game.Names(m.roster, func(e entry) string { return e.tag }),
		Marks: marks, Tokens: []string{"shut", "armour"},
	}
	figures := make([]int, len(m.roster))
	for _, e := range trace.Events {
		if e.Kind == evMusters {
			figures[e.Numbers[0]] = e.Numbers[1]
		}
	}
	for side, a := range m.armies {
		var units []string
		for u := range m.sides[side].All() {
			units = append(units, words.Either(figures[u] > 0, t.units[u]+words.Either(figures[u] > 1, fmt.Sprintf(" (%d)", figures[u]), ""), ""))
		}
		t.Event.Side = rules.SideOf(side)
		t.Say("plan", fmt.Sprintf("The %s play the plan %s, with %s.", a.title, a.Plan, words.List(units...)))
	}
	for _, e := range trace.Events {
		t.Hear(e)
		t.sketch.Hear(e)
		t.hear()
		t.hearCommand()
		t.hearDeeds()
		t.hearField()
		t.hearStamford()
		t.hearHastings()
		t.hearMarching()
	}
	return t.Lines
}

func (t *battleTeller) warband() string {
	return words.Capital(t.companies[t.Event.Numbers[0]].Name) + "'s warband"
}

func held(faces []int) string {
	letters := strings.Repeat("C ", faces[0]) + strings.Repeat("U ", faces[1]) + strings.Repeat("R ", faces[2])
	return words.Either(letters == "", "none", strings.TrimSpace(letters))
}

func (t *battleTeller) hearCommand() {
	switch n := t.Event.Numbers; t.Event.Kind {
	case evCommand:
		t.Say("command", fmt.Sprintf("%s rolls its command dice%s: %s.", t.warband(), words.Either(n[1] > 0, fmt.Sprintf(", less %d left on its board", n[1]), ""), held(n[3:])))
	case evCommandAgain:
		t.Say("command", fmt.Sprintf("It uses %s to roll %d, and now holds %s.", t.Combat.Abilities[n[1]].Name, n[2], held(n[3:])))
	case evPlaced:
		var items []string
		for class, dice := range n[2:] {
			items = append(items, words.Either(dice > 0, fmt.Sprint(dice, " for ", Warlord.Names()[class]), ""))
		}
		if placed := words.List(append(items, t.abilities(n[1])...)...); placed != "" {
			t.Say("orders", "Its board has "+placed+".")
		}
	case evActivates:
		t.how = [...]string{byRight: ", for free,", byOrder: ", on its warlord's order,", byAbility: ", by an ability,", byOffer: ", for nothing,"}[n[1]]
		if n[3] > 0 {
			t.Say("pride", t.unit()+" is in reach of an enemy warlord, and must charge him.")
		}
	case evCancels:
		t.Say("cancel", fmt.Sprintf("%s is activated, but the enemy cancels that with %s.", t.unit(), t.Combat.Abilities[n[1]].Name))
	case evShortened:
		t.Say("shorten", "The enemy spends a fatigue of "+t.unit()+" to shorten its move.")
	case evInvokes:
		t.Say("ability", fmt.Sprintf("%s uses %s.", t.warband(), t.Combat.Abilities[n[1]].Name))
	}
}

func fatigue(n int, exhausted bool) string {
	return fmt.Sprint(n, " fatigue", words.Either(exhausted, ", and is exhausted", ""))
}

func (t *battleTeller) hearDeeds() {
	switch n := t.Event.Numbers; t.Event.Kind {
	case evRests:
		t.Say("rest", fmt.Sprintf("%s%s rests, and has %s.", t.unit(), t.how, fatigue(n[1], false)))
	case evRefreshed:
		t.Say("refresh", fmt.Sprintf("%s is down to %s.", t.unit(), fatigue(n[1], false)))
	case evTires:
		why := [...]string{"acting again", "wading", "riding in uneven ground", "a friend wiped out", "the death of his bard", "falling back", "the enemy's ability", "its long march", "dismay", "its haste"}[n[2]]
		t.Say("fatigue", fmt.Sprintf("For %s %s takes %d, and has %s.", why, t.unit(), n[1], fatigue(n[3], n[4] > 0)))
	case evTired:
		t.Say("fatigue", fmt.Sprintf("%s now has %s.", t.unit(), fatigue(n[1], n[2] > 0)))
	case evMarches:
		meets := ""
		if n[4] != field.None {
			meets = ", where it is held up by " + t.units[n[4]]
		}
		t.Say("move", fmt.Sprintf("%s%s %s %s%s.", t.unit(), t.how, words.Either(n[1] < noticeable, "stays at", "moves "+length(n[1])+" to"), field.Point{X: n[2], Y: n[3]}.Rounded(field.Scale/2).Spelling(), meets))
	case evCharges:
		t.Say("charge", fmt.Sprintf("%s%s charges %s into %s.", t.unit(), t.how, length(n[2]), t.units[n[1]]))
	case evFallsShort:
		t.Say("falls_short", fmt.Sprintf("Its charge on %s falls short.", t.units[n[1]]))
	case evShoots:
		t.Say("shoot", fmt.Sprintf("%s shoots at %s, %s away.", t.unit(), t.units[n[1]], length(n[2])))
	case evMelee:
		if n[2] > 0 {
			t.Say("melee", fmt.Sprintf("There is room for %s, so at most %d figures fight on each side.", words.Count(n[2], "file"), n[2]*t.Combat.Melee.Ranks))
		}
	case evDrawsBack:
		t.Say("draw_back", fmt.Sprintf("%s draws back %s to get clear.", t.unit(), length(n[1])))
	case evWipedOut:
		t.Say("wiped_out", t.unit()+words.Either(t.roster[n[0]].Figures == 1, " is slain.", " is wiped out."))
	}
}

func (t *battleTeller) hearField() {
	switch n := t.Event.Numbers; t.Event.Kind {
	case evTide:
		t.Rolled("tide", n[0], fmt.Sprintf("The tide falls on %d or less, and the die shows %d: %s.", n[1], n[0], words.Either(n[0] <= n[1], "it falls", "it stays high")))
	case evCrosses:
		t.Say("crossed", fmt.Sprintf("%s is across the %s.", t.unit(), t.table.Pieces()[n[1]].Name))
	case evScene:
		title := "The armies deploy"
		if n[0] != nobody {
			title = fmt.Sprintf("Turn %d, after the %s have moved", t.Turn, t.armies[n[0]].title)
		}
		if n[5] > 0 {
			title = fmt.Sprintf("Turn %d, after %s's warband has moved", t.Turn, words.Capital(t.companies[n[5]-1].Name))
		}
		t.Show(t.sketch.Finish(title), fmt.Sprintf("The %s have %s and %s, and the %s %d and %d.", t.armies[0].title, words.Count(n[1], "figure"), words.Count(n[2], "point"), t.armies[1].title, n[3], n[4]))
	case evEnd:
		score := func(side int) string {
			slaughter, all := n[2*side], n[2*side+1]
			return fmt.Sprintf("The %s score %d for slaughter%s.", t.armies[side].title, slaughter, words.Either(t.objective == field.None, "", fmt.Sprintf(" and %d for the hill", all-slaughter)))
		}
		t.Say("points", score(0)+" "+score(1))
		t.Say("result", words.Capital(t.schema.Endings[n[4]].Meaning)+".")
	}
}
