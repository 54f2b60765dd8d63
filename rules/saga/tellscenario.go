package saga

import (
	"fmt"

	"example.com/holmgang/rules/field"
	"example.com/holmgang/rules/internal/words"
)

func (t *battleTeller) names(units int) string {
	var names []string
	for u := range field.Set(units).All() {
		names = append(names, t.units[u])
	}
	return words.List(names...)
}

func className(class int) string { return Warlord.Names()[class] }

func (t *battleTeller) hearStamford() {
	switch n := t.Event.Numbers; t.Event.Kind {
	case evChampion:
		t.Say("champion", words.Either(n[2] > 0, fmt.Sprintf("One of %s stands on the bridge, as %s.", t.units[n[1]], t.unit()), t.units[n[1]]+" has nobody left to be the champion."))
	case evCamp:
		if n[0] != 0 {
			t.Say("left_armour", fmt.Sprintf("The armour of %s is %d less, until they find it.", t.names(n[0]), n[1]))
		}
		if n[2] != 0 {
			t.Say("reserves", fmt.Sprintf("The Vikings have left %s at the ships.", t.names(n[2])))
		}
	case evArms:
		t.Say("armour", t.unit()+" picks up its armour.")
	case evChampionFalls:
		t.Say("champion", "The champion is dead, and each English unit may move for nothing.")
	case evReserve:
		t.Rolled("reserve", n[1], fmt.Sprintf("%s comes from the ships on more than %d, and the die shows %d: %s.", t.unit(), n[2], n[1],
			words.Either(n[3] > 0, "it arrives", words.Either(n[1] > n[2], "there is no room for it", "not yet"))))
	}
}

// omenNames holds the results of William's optional rule, and then of Harold's.
var omenNames = [2][3]string{{"he is struck", "there is panic", "he rallies his men"}, {"his men think that he is down", "he is hit in the eye", "his men rush to protect him"}}

func (t *battleTeller) hearHastings() {
	switch n := t.Event.Numbers; t.Event.Kind {
	case evInitiative:
		t.Rolled("initiative", n[1], fmt.Sprintf("For the order of play %s rolls %d, and adds %d for its command dice: %d.", t.warband(), n[1], n[2], n[1]+n[2]))
	case evCall:
		t.Rolled("reinforcements", n[1], fmt.Sprintf("%s is reinforced on less than %d, and the die shows %d%s.", t.warband(), n[2], n[1], words.Either(n[1] < n[2], "", ": nobody comes")))
	case evDraft:
		t.Faces = n[1 : 2+when(n[2] > 0, 1)]
		t.Say("reinforcements", fmt.Sprintf("It rolls %s, and %s %s.", words.Faces(t.Faces), words.Either(n[2] > 0, "chooses", "gets"), className(n[3])))
	case evOmen:
		t.Rolled("optional", n[1], fmt.Sprintf("%s has survived, and the optional rule's die shows %d: %s.", t.unit(), n[1], omenNames[t.roster[n[0]].side][n[2]]))
	}
}

// hearMarching tells what happens between battles.
func (t *battleTeller) hearMarching() {
	switch n := t.Event.Numbers; t.Event.Kind {
	case evMusters:
		if n[2]+n[3] > 0 {
			t.Say("injured", fmt.Sprintf("%s is injured: he starts with %d fatigue, and rolls %d fewer in melee.", t.unit(), n[2], n[3]))
		}
	case evWearyRoll:
		t.Rolled("march", n[1], fmt.Sprintf("After its march %s rolls %d against its armour of %d.", t.unit(), n[1], n[2]))
	case evJoins:
		t.Say("recruits", fmt.Sprintf("%s gains %s, and has %d.", t.unit(), words.Count(n[1], "figure"), n[2]))
	case evTurnedAway:
		t.Say("recruits", fmt.Sprintf("%s has no unit to take %d more %s.", t.warband(), n[1], className(n[2])))
	case evCasualties:
		t.Say("casualties", fmt.Sprintf("%s loses %d of its %d fallen for good, and marches on with %d.", t.unit(), n[2], n[1], n[3]))
	case evInjured:
		t.Say("injured", t.unit()+" is not dead after all, but injured.")
	}
}
