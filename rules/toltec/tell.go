package toltec

import (
	"fmt"
	"strings"

	"example.com/holmgang/rules/internal/game"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/dice"
	"example.com/holmgang/rules/field"
	"example.com/holmgang/rules/internal/words"
)

// A teller puts the events of fighting and shooting into words.
type teller struct {
	units, leaders []string
	sides          [2]string
	dice           dice.Expr // of a leadership test

	game.Teller
	strikers []string
}

func (t *teller) tell(trace *rules.Trace) []rules.Line {
	for _, e := range trace.Events {
		t.Hear(e)
		t.hear()
	}
	return t.Lines
}

// opening capitalises the words that start a sentence, unless they are a name.
func opening(text string) string {
	if !strings.HasPrefix(text, "the ") {
		return text
	}
	return words.Capital(text)
}

func cm(ticks int) string { return fmt.Sprint((ticks+field.Scale/2)/field.Scale, " cm") }

func (t *teller) hear() {
	switch n := t.Event.Numbers; t.Event.Kind {
	case evTurn:
		t.Turn = n[0]
	case evStrikes:
		name := t.units[n[0]]
		if n[1] != nobody {
			name = t.leaders[n[1]]
		}
		t.strikers = append(t.strikers, name+words.Either(face(n[3]) == front, "", ", caught in the "+front.Names()[n[3]]+","))
	case evKills:
		t.Say("strike", fmt.Sprintf("%s %s at %s on %d+ (%s): %s.", words.List(t.strikers...), words.Either(len(t.strikers) > 1, "strike", "strikes"),
			t.target(n[0], n[1]), n[2], words.Faces(t.Faces), toll(n[1], n[3], n[4])))
		t.strikers = nil
	case evScore:
		t.score([2][]int{n[:3], n[3:]})
	case evTest:
		t.test(n[0], test(n[1]), n[2], n[3])
	case evShoots:
		t.Say("shoot", fmt.Sprintf("%s shoots at %s, %s away, with %s.", opening(t.units[n[0]]), t.units[n[1]], cm(n[2]), words.Count(n[3], "bow")))
	case evHits:
		t.Say("hit", fmt.Sprintf("At %s range they hit on %d+ (%s): %s.", [...]string{"short", "medium", "long"}[n[2]], n[0], words.Faces(t.Faces), words.Count(n[1], "hit")))
	case evSaves:
		why := words.List(words.Either(n[2] > 0, noCover.Names()[n[2]]+" cover", ""), words.Either(n[3] > 0, "the archers' move", ""))
		t.Say("save", fmt.Sprintf("For %s a hit is saved on %d+ (%s): %d saved.", why, n[0], words.Faces(t.Faces), n[1]))
	case evShot:
		t.Say("losses", fmt.Sprintf("%s: %s.", opening(t.target(n[0], n[3]-1)), toll(n[3]-1, n[1], n[2])))
	}
}

func (t *teller) target(unit, leader int) string {
	if leader != nobody {
		return t.leaders[leader]
	}
	return t.units[unit]
}

func toll(leader, hits, left int) string {
	switch {
	case leader == nobody:
		return fmt.Sprintf("%d killed, %d left", hits, left)
	case hits == 0:
		return "no wound"
	case left == 0:
		return words.Count(hits, "wound") + ", and he falls"
	}
	return fmt.Sprintf("%s, %d left", words.Count(hits, "wound"), left)
}

func (t *teller) score(scores [2][]int) {
	var totals [2]int
	var texts [2]string
	for side, s := range scores {
		totals[side] = s[0] + s[1] + s[2]
		texts[side] = fmt.Sprintf("%s %d", t.sides[side], totals[side])
		if s[0] != totals[side] {
			texts[side] += " (" + words.List(words.Count(s[0], "kill"), words.Either(s[1] > 0, fmt.Sprint(s[1], " for a flag"), ""),
				words.Either(s[2] > 0, fmt.Sprint(s[2], " for ranks"), "")) + ")"
		}
	}
	verdict := "The round goes to " + t.sides[when(totals[1] > totals[0], 1)]
	t.Say("score", fmt.Sprintf("%s: %s, %s.", words.Either(totals[0] == totals[1], "The round is tied", verdict), texts[0], texts[1]))
}

func (t *teller) test(unit int, what test, total, leadership int) {
	phrases := [...][3]string{
		toAttack:   {"to attack", "it goes in", "it hangs back"},
		toStand:    {"its morale", "it stands", "it breaks"},
		toHalt:     {"not to follow up", "it holds its ground", "it cannot be held"},
		toRally:    {"to rally", "it rallies", "it runs on"},
		notToPanic: {"for panic", "it stands", "it panics"},
	}[what]
	t.Faces = []int{total}
	t.Say("test", fmt.Sprintf("%s tests %s: %s comes to %d against a leadership of %d, so %s.",
		t.units[unit], phrases[0], t.dice, total, leadership, phrases[1+when(total > leadership, 1)]))
}

// introduce tells how a melee starts.
func (r *clashRules) introduce() []rules.Line {
	var lines []rules.Line
	for side, c := range r.sides() {
		lines = append(lines, rules.Line{Kind: "unit", Side: rules.SideOf(side).String(), Text: fmt.Sprintf("%s is %d %s in %s%s%s%s.",
			rules.SideOf(side), c.Figures, c.troop.Name, words.Count(c.Files, "file"), words.Either(c.Flag, ", with a flag", ""), words.Either(c.Berserk, ", berserk", ""),
			words.Either(side == 1 && r.Flankers > 0, ", and has "+words.Count(r.Flankers, "flanker")+" like it", ""))})
	}
	if r.Charger != noCharger {
		side := rules.SideOf(int(r.Charger))
		lines = append(lines, rules.Line{Kind: "charge", Side: side.String(), Text: fmt.Sprintf("%s charges %s in the %s.", side, rules.SideOf(1-int(r.Charger)), front.Names()[r.Facing])})
	}
	return lines
}
