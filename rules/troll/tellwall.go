package troll

import (
	"fmt"
	"strings"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/internal/words"
)

// Tell puts a trial's events into words.
func (m *wallModel) Tell(trace *rules.Trace) []rules.Line {
	t := newTeller(&m.Melee)
	walls := t
	for side := range 2 {
		w := m.wall(side)
		t.Event.Side = rules.SideOf(side)
		t.say("wall", nil, "{He} has "+words.Count(w.Figures, "karl")+words.Either(w.Heroes == 0, "",
			words.Either(w.Heroes == 1, " and ", fmt.Sprintf(" and %d men of note, each ", w.Heroes))+w.Hero.describe())+".")
	}
	for _, e := range trace.Events {
		switch t.Hear(e); e.Kind {
		case evPair:
			t.sides = [2]string{e.Side.String(), (rules.A + rules.B - e.Side).String()}
			for role, side := range t.sides {
				side = strings.ToUpper(side)
				t.names[role] = words.Either(e.Numbers[role] == 0, "the karl of "+side, fmt.Sprint("hero ", side, e.Numbers[role]))
			}
		case evRenown:
			t.names, t.sides = walls.names, walls.sides
		}
		t.tellTurn()
		t.tellClash()
		t.tellOrdeal()
		t.tellToll()
		t.tellWalls()
	}
	return t.Lines
}

func (t *teller) tellWalls() {
	switch n := t.Event.Numbers; t.Event.Kind {
	case evRenown:
		if n[0] != 0 || n[1] != 0 {
			t.say("renown", nil, fmt.Sprintf("A's heroes have gained %s RP in this round, and B's %s.", points(n[0]), points(n[1])))
		}
	case evShove:
		text := words.Either(n[4] > 0, "{Foe} is routed", fmt.Sprintf("{Foe} falls back %d inches", n[2])) +
			words.Either(n[3] > 0, ", and loses the "+words.Count(n[3], "karl")+" pushed back", "")
		t.say("scores", nil, fmt.Sprintf("{He} scores %s and {Foe} %s: %s.", points(n[0]), points(n[1]), words.Either(n[0] == n[1], "both hold", text)))
	case evLine:
		t.say("line", nil, fmt.Sprintf("A has %s left and B %d, %s.", words.Count(n[0], "karl"), n[1],
			words.Either(n[2] == 0, "where they began", fmt.Sprintf("%d inches into %s's ground", max(n[2], -n[2]), words.Either(n[2] > 0, "B", "A")))))
	case evLastStand:
		t.say("last_stand", nil, fmt.Sprintf("{He}'s %s a last stand, with %s.", words.Either(n[0] == 1, "hero makes", "heroes make"), words.Count(n[1], "karl")))
	case evEnd:
		t.Turn = 0
		beaten := words.Either(n[0] == aStands, "B", "A") + [...]string{byRout: " has been routed", byWipeOut: " is wiped out", byGround: " is pushed off the field", notYet: ""}[n[2]]
		t.say("end", nil, fmt.Sprintf("After %s, %s.", words.Count(n[1], "round"),
			[...]string{aStands: beaten, bStands: beaten, bothDown: "both are wiped out", unfinished: "the limit stops the fight unfinished"}[n[0]]))
	}
}
