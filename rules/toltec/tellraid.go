package toltec

import (
	"fmt"

	"example.com/holmgang/rules/internal/game"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/field"
	"example.com/holmgang/rules/internal/words"
)

// A raidTeller adds all that happens on the table.
type raidTeller struct {
	teller
	*raidModel
	sketch field.Sketch
}

func (m *raidModel) Tell(trace *rules.Trace) []rules.Line {
	t := &raidTeller{raidModel: m, teller: teller{
		units: game.Names(m.roster, func(e entry) string {
			return e.tag + " " + e.Name + words.Either(e.court && len(e.leaders) > 1, "'s party", "")
		}),
		leaders: game.Names(m.cast, func(c *character) string { return words.Capital(c.Name) }),
		sides:   [2]string{"Vikings", "Toltecs"}, dice: m.Combat.Leadership.Dice,
	}}
	for side, a := range m.armies() {
		t.Event.Side = rules.SideOf(side)
		t.Say("plan", fmt.Sprintf("The %s play the plan %s.", t.teller.sides[side], a.Plan))
	}
	t.sketch = field.Sketch{
		Names: game.Names(m.roster, func(e entry) string { return e.Name }), Tags: game.Names(m.roster, func(e entry) string { return e.tag }), Marks: marks[:], Tokens: tokens[:],
	}
	for _, e := range trace.Events {
		t.Hear(e)
		t.hear()
		t.hearMoves()
		t.hearMelees()
		t.hearSpoils()
		t.sketch.Hear(e)
		if e.Kind == evScene {
			t.draw()
		}
	}
	return t.Lines
}

// unit returns the name of the unit that an event is about.
func (t *raidTeller) unit() string { return t.units[t.Event.Numbers[0]] }

func place(x, y int) string { return field.Point{X: x, Y: y}.Rounded(field.Scale).Spelling() }

func (t *raidTeller) hearMoves() {
	switch n := t.Event.Numbers; t.Event.Kind {
	case evBerserk:
		t.Rolled("berserk", n[1], t.unit()+words.Either(n[1] > 0, fmt.Sprintf(" rolls %d, and", n[1]), "")+" is berserk.")
	case evRousing:
		when := words.Either(t.Turn > 0, "In secret the Toltecs roll", fmt.Sprintf("For move %d the Toltecs would have rolled", n[0]))
		t.Rolled("rousing", n[1], fmt.Sprintf("%s %d, needing %d: %s.", when, n[1], max(1, n[2]), words.Either(n[1] >= n[2], "they are roused", "they are not roused")))
	case evProvoked:
		t.Say("provoked", "Now that they are attacked, the Toltecs may fight.")
	case evRestrained:
		t.Rolled("restraint", n[2], fmt.Sprintf("%s is near %s, but rolls %d and keeps the peace.", t.unit(), t.units[n[1]], n[2]))
	case evCompelled:
		t.Rolled("compulsion", n[2], fmt.Sprintf("%s is berserk%s and must go for %s.", t.unit(), words.Either(n[2] > 0, fmt.Sprintf(", rolls %d,", n[2]), ""), t.units[n[1]]))
	case evReserve:
		t.Rolled("reserve", n[1], fmt.Sprintf("%s rolls %d, needing %d, and %s.", t.unit(), n[1], max(1, n[2]), words.Either(n[1] >= n[2], "comes on", "stays in reserve")))
	case evNoRoom:
		t.Say("reserve", t.unit()+" finds no room, and must roll again.")
	case evReorganises:
		t.Say("reorganise", t.unit()+" spends its move reorganising.")
	case evSlowed:
		t.Say("slowed", fmt.Sprintf("%s is %s, and may move %s.", t.unit(), words.List(words.Either(n[2]&1 > 0, "reorganising", ""), words.Either(n[2]&2 > 0, "exhausted", "")), cm(n[1])))
	case evMarches:
		t.Say("move", fmt.Sprintf("%s %s to %s%s.", t.unit(), words.Either(n[1] < field.Scale, "edges", "moves "+cm(n[1])), place(n[2], n[3]), t.blocked(", where it meets ", n[4])))
	case evFlees:
		t.Say("flee", fmt.Sprintf("%s flees %s to %s.", t.unit(), cm(n[1]), place(n[2], n[3])))
	case evLeaves:
		t.Say("leave", fmt.Sprintf("%s %s, with %s.", t.unit(), words.Either(n[2] > 0, "cannot get away and scatters", "leaves the field"), words.Count(n[1], "figure")))
	}
}

func (t *raidTeller) blocked(phrase string, by int) string {
	if by == field.None {
		return ""
	}
	return phrase + t.units[by]
}

func (t *raidTeller) hearMelees() {
	switch n := t.Event.Numbers; t.Event.Kind {
	case evCharges:
		t.Say("charge", fmt.Sprintf("%s charges %s into the %s of %s%s.", t.unit(), cm(n[2]), front.Names()[n[3]], t.units[n[1]], words.Either(n[4] > 0, ", which stops fleeing", "")))
	case evMelee:
		var names [2][]string
		for u := range field.Set(n[0]).All() {
			names[t.roster[u].side] = append(names[t.roster[u].side], t.units[u])
		}
		t.Say("melee", fmt.Sprintf("Melee: %s against %s.", words.List(names[Vikings]...), words.List(names[Toltecs]...)))
	case evPushed:
		why := t.blocked(", up against ", n[3])
		if why == "" && n[1] < n[2] {
			why = ", up against an obstacle"
		}
		t.Say("push", fmt.Sprintf("%s is pushed back %s%s.", t.unit(), cm(n[1]), why))
	case evFollows:
		t.Say("follow", t.unit()+words.Either(n[1] == 0, " has no room to follow up.", " follows up "+cm(n[1])+"."))
	case evParted:
		t.Say("part", fmt.Sprintf("%s and %s are no longer in contact.", t.unit(), t.units[n[1]]))
	case evMeleeWon:
		t.Say("melee_won", "The melee is over, and the "+t.teller.sides[t.Event.Side-rules.A]+" hold the ground.")
	case evExhausted:
		t.Rolled("exhaustion", n[1], fmt.Sprintf("%s is exhausted: it rolls %d, and loses that many inches (%s) of its next move.", t.unit(), n[1], cm(n[2])))
	case evWipedOut:
		t.Say("wiped_out", t.unit()+" is wiped out.")
	}
}

func (t *raidTeller) hearSpoils() {
	switch n := t.Event.Numbers; t.Event.Kind {
	case evHidden:
		var names []string
		for i, temple := range t.Temples {
			names = append(names, words.Either(n[0]>>i&1 > 0, temple.Name, ""))
		}
		t.Say("treasure", words.Either(n[0] == 0, "No temple holds treasure.", "Unknown to the plans, treasure lies in "+words.List(names...)+"."))
	case evSearches:
		t.Say("search", fmt.Sprintf("%s searches %s, and finds %s.", t.unit(), t.Temples[n[1]].Name, words.Either(n[2] > 0, "a treasure", "nothing")))
	case evTakes:
		t.Say("take", fmt.Sprintf("%s takes up a treasure, with %s.", t.unit(), words.Count(n[1], "bearer")))
	case evDrops:
		t.Say("drop", t.unit()+" drops a treasure.")
	case evHome:
		t.Say("home", fmt.Sprintf("%s brings %s home.", t.unit(), words.Count(n[1], "treasure")))
	case evCaptives:
		t.Say("captives", fmt.Sprintf("The fallen of %s are only stunned on %d+ (%s): %s.", t.unit(), n[2], words.Faces(t.Faces),
			words.Either(n[3] == 0, "none is", fmt.Sprintf("%d stunned, and %s of %s carry off %d", n[3], words.Count(n[5], "warrior"), t.units[n[1]], n[4]))))
	case evEscort:
		t.Say(words.Either(n[2] > 0, "sacrifice", "escort"), fmt.Sprintf("%s %s %s %s.", words.Count(n[0], "captive"), words.Either(n[0] == 1, "is", "are"),
			words.Either(n[2] > 0, "sacrificed atop", "carried towards"), t.Temples[n[1]].Name))
	case evRescues:
		t.Say("rescue", fmt.Sprintf("%s cuts down %s, and frees %s.", t.unit(), words.Count(n[2], "escort"), words.Count(n[1], "captive")))
	case evEnd:
		t.Say("points", fmt.Sprintf("The Vikings score %d, for %s kept and %d home. The Toltecs score %d, for %s.",
			n[0], words.Count(n[2], "treasure"), n[3], n[1], words.Count(n[4], "sacrifice")))
	}
}
