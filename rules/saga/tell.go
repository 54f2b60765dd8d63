package saga

import (
	"fmt"
	"slices"
	"strings"

	"example.com/holmgang/rules/field"
	"example.com/holmgang/rules/internal/game"
	"example.com/holmgang/rules/internal/words"
)

// A teller puts the events of a bout into words.
type teller struct {
	game.Teller
	combat *combat
	units  []string
}

func (t *teller) unit() string { return t.units[t.Event.Numbers[0]] }

func (t *teller) abilities(bits int) []string {
	var names []string
	for i, a := range t.combat.Abilities {
		names = append(names, words.Either(bits>>i&1 > 0, a.Name, ""))
	}
	return names
}

// clauses joins those that are not empty with semicolons, as some hold an "and" of their own.
func clauses(all ...string) string {
	return strings.Join(slices.DeleteFunc(all, func(s string) bool { return s == "" }), "; it ")
}

// noticeable is the least length that a replay does not round to 0.
const noticeable = field.Scale / 20

func length(ticks int) string {
	text := field.Length((ticks + noticeable) / (field.Scale / 10) * (field.Scale / 10))
	return text + words.Either(text == "1", " inch", " inches")
}

func (t *teller) hear() {
	switch n := t.Event.Numbers; t.Event.Kind {
	case evTurn:
		t.Turn = n[0]
	case evOptions:
		foe := t.units[n[5]]
		if deeds := clauses(
			words.Either(n[1] != 0, "uses "+words.List(t.abilities(n[1])...), ""),
			words.Either(n[4] > 0, "sacrifices "+words.Count(n[4], "figure"), ""),
			words.Either(n[2]&1 > 0, "spends a fatigue of "+foe+" to raise its own armour", ""),
			words.Either(n[2]&2 > 0, "spends a fatigue of "+foe+" to lower that unit's armour", ""),
			words.Either(n[3] > 0, fmt.Sprintf("gives up attack dice for %d more to save", n[3]-1), "")); deeds != "" {
			t.Say("options", t.unit()+" "+deeds+".")
		}
	case evWeary:
		t.Say("exhausted", t.unit()+" is exhausted, and has fewer dice.")
	case evStrikes:
		t.Say("strike", fmt.Sprintf("%s %s on %d+ (%s): %s.", t.unit(), words.Either(n[3] > 0, "re-rolls its misses", "hits"), max(1, n[1]), words.Faces(t.Faces), words.Count(n[2], "hit")))
	case evBacklash:
		t.Say("backlash", fmt.Sprintf("%s takes %d more from its frenzied foe.", t.unit(), n[1]))
	case evSaves:
		t.Say("save", fmt.Sprintf("%s %s on %d+ (%s): %d saved.", t.unit(), words.Either(n[3] > 0, "re-rolls its failed saves", "saves"), n[1], words.Faces(t.Faces), n[2]))
	case evLosses:
		t.Say("losses", t.losses(n[1], n[2], n[3], n[4]))
	case evFallsBack:
		t.Say("fall_back", t.unit()+words.Either(n[1] >= 0 && n[1] < noticeable, " should fall back, but has no room.", " falls back"+words.Either(n[1] < 0, "", " "+length(n[1]))+"."))
	}
}

func (t *teller) losses(killed, left, guards, unsaved int) string {
	if left > 0 && unsaved > killed+guards || guards > 0 {
		return fmt.Sprintf("%s takes %s: %s.", t.unit(), words.Count(unsaved, "unsaved hit"), words.List(
			words.Either(unsaved > killed+guards && left > 0, fmt.Sprint("he shrugs off ", unsaved-killed-guards), ""),
			words.Either(guards > 0, words.Count(guards, "guard")+words.Either(guards == 1, " dies", " die")+" for him", ""), words.Either(left == 0, "he falls", "")))
	}
	return fmt.Sprintf("%s loses %d, and has %d left.", t.unit(), killed, left)
}
