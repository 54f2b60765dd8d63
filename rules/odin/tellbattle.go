package odin

import (
	"fmt"
	"strings"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/internal/words"
)

// Tell prints both rosters, and then the battle.
func (m *battleModel) Tell(trace *rules.Trace) []rules.Line {
	t := battleTeller{rosterTeller: rosterTeller{musterRules: &m.Rules, players: [...]*player{nil, &m.A, &m.B}}, battle: &m.Battle}
	for _, e := range trace.Events {
		t.hear(e)
		t.hearWeird()
		t.hearFighting()
	}
	return t.Lines
}

type battleTeller struct {
	rosterTeller
	battle  *battleRules
	rolls   [2]string // the last two
	started bool      // the rosters are over
	stem    string    // of the last line
	touched []string  // the units that it is about
}

func (t *battleTeller) before(kind, text string) {
	t.head(kind, words.Either(t.started, "", "Before the battle"), text+".")
	t.started, t.stem, t.touched = true, text, nil
}

func (t *battleTeller) hearWeird() {
	side := "Side " + t.Event.Side.String()
	switch n := t.Event.Numbers; t.Event.Kind {
	case evWeird:
		e := t.battle.Events[n[0]]
		t.before("weird", fmt.Sprintf("%s spends %d Weird on %s: %s", side, n[2], e.Name, fmt.Sprintf([...]string{
			allies: "its stands grow by %d", desertion: "the foe loses up to %d by desertion", fury: "better chances for %d of its units", courage: "more nerve for %d of its units",
			dread: "less nerve for %d of the foe's units", haste: "its furthest warband comes up to %d nearer", delay: "a kinsman of the foe's is put %d further off",
		}[e.Effect], n[1])))
	case evWorth:
		t.before("worth", fmt.Sprintf("%s has %s for its %s", side, words.Count(n[0], "more stand"), [...]string{"Weird", "ships"}[n[1]]))
	case evBefalls:
		t.touched = append(t.touched, tag(t.Event.Side, n[0]))
		t.Lines[len(t.Lines)-1].Text = t.stem + " (" + strings.Join(t.touched, ", ") + ")."
	case evDelay:
		if n[0] > 0 {
			t.before("distance", fmt.Sprintf("After ships and Weird, %s of side %s is at distance %d, and comes in turn %d", t.leaders[t.Event.Side][n[0]], t.Event.Side, n[1], n[2]))
		}
	}
}

func (t *battleTeller) hearFighting() {
	side, foe := t.Event.Side, rules.A+rules.B-t.Event.Side
	switch n := t.Event.Numbers; t.Event.Kind {
	case evTurn:
		t.Turn = n[0]
	case evArrives:
		t.Say("arrival", fmt.Sprintf("%s of side %s is on the field, with %s.", t.leaders[side][n[0]], side, words.Count(n[1], "stand")))
	case evCard:
		t.Say("card", "The card of "+t.leaders[side][n[0]]+" comes up.")
	case evRolls:
		t.rolls = [2]string{t.rolls[1], fmt.Sprintf("%s, needing %d", words.Faces(t.Faces[len(t.Faces)-n[1]:]), n[0])}
	case evShoots:
		t.Say("volley", fmt.Sprintf("%s shoots at %s and kills %d (%s).", tag(side, n[0]), tag(foe, n[1]), n[2], t.rolls[1]))
	case evAttacks:
		t.Say("fight", fmt.Sprintf("%s attacks %s: it kills %d (%s) and loses %d (%s).", tag(side, n[0]), tag(foe, n[1]), n[2], t.rolls[0], n[3], t.rolls[1]))
	case evNerve:
		t.Rolled("nerve", n[1], fmt.Sprintf("%s is down to %s. It needs %d, rolls %d, and %s.", tag(side, n[0]), words.Count(n[3], "stand"), max(1, n[2]), n[1], words.Either(n[1] >= n[2], "holds", "flees")))
	case evEnd:
		t.Turn = 0
		t.Say("end", fmt.Sprintf("After %s, a has lost %d of %d stands and b %d of %d: %s.", words.Count(n[1], "turn"), n[3], n[2], n[5], n[4], battleSchema.Endings[n[0]].Meaning))
	}
}
