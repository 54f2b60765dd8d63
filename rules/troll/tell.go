package troll

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/internal/game"
	"example.com/holmgang/rules/internal/words"
)

// A teller puts exchanges and blows into words. Side a of an event is the first of its two men.
type teller struct {
	game.Teller
	melee *melee // nil where there are only blows
	blows *blowRules

	names, sides [2]string
	struck       place    // by the last blow
	drawn        []string // the cards of a karl
}

func newTeller(r *melee) teller {
	return teller{melee: r, blows: &r.Blows, names: [2]string{"A", "B"}, sides: [2]string{"a", "b"}}
}

// say adds a line, in which {He} is the event's man and {Foe} the other.
func (t *teller) say(kind string, dice []int, text string) {
	he := when(t.Event.Side == rules.B, 1)
	t.Faces = dice
	t.Say(kind, words.Capital(strings.NewReplacer(
		". {He}", ". "+words.Capital(t.names[he]), ". {Foe}", ". "+words.Capital(t.names[1-he]), "{He}", t.names[he], "{Foe}", t.names[1-he]).Replace(text)))
	if t.Event.Side != rules.Nobody {
		t.Lines[len(t.Lines)-1].Side = t.sides[he]
	}
}

func (t *teller) worn() string { return words.Either(t.struck == head, "helmet", "armour") }

// sayTest tells of a D6 whose face and need are the event's numbers.
func (t *teller) sayTest(kind, what, passed, failed string) {
	face, need := t.Event.Numbers[0], t.Event.Numbers[1]
	t.say(kind, []int{face}, fmt.Sprintf("%s on %d or more, and the die shows %d: %s.", what, need, face, words.Either(face >= need, passed, failed)))
}

// describe says what a man is and has, with any more that the game gives him.
func (f *fighter) describe(more ...string) string {
	c := f.fresh()
	kit := words.List(append([]string{
		[...]string{sword: "a sword", axe: "an axe", spear: "a spear", twoHanded: "a two-handed weapon"}[f.Weapon],
		words.Either(f.Spares > 0, words.Count(f.Spares, "spare weapon"), ""),
		words.Either(c.shields > 0, words.Count(int(c.shields), "shield"), "no shield"),
		words.Either(c.helmet, "a "+f.Helmet.Names()[f.Helmet]+" helmet", ""),
		words.Either(c.armour, words.Either(f.LongSleeves, "long-sleeved ", "")+f.Armour.Names()[f.Armour]+" armour", ""),
	}, append(more, words.Either(f.Wounds > 0, words.Count(f.Wounds, "wound point"), ""))...)...)
	return "a " + words.Either(f.Berserker, "berserk ", "") + f.Rank.Names()[f.Rank] + " with " + kit
}

func (t *teller) tellTurn() {
	switch n := t.Event.Numbers; t.Event.Kind {
	case evTurn:
		t.Turn = n[0]
	case evReshuffle:
		t.say("reshuffle", nil, words.Either(n[0] > 0, "The joker comes up", "The deck runs out")+", and the cards are shuffled.")
	case evSearch:
		t.sayTest("search", "{He} searches for a weapon. He finds one", "he is armed again", "his weapon is lost")
	case evWaits:
		t.say("wait", nil, "{He} has no weapon, and waits.")
	}
}

// tellClosing tells of a man's closing score.
func (t *teller) tellClosing(r *closingRules) {
	n := t.Event.Numbers
	text := "{He} earned " + points(n[0]) + " RP"
	if n[1] != 0 {
		text += fmt.Sprintf(", and gains %d on %s for winning unscathed", n[1], r.Unscathed)
	}
	if n[3] != 0 {
		text += fmt.Sprintf(", and is awarded %d", n[3])
	}
	if n[2] != 0 {
		text += fmt.Sprintf(", and loses %d on %s for dying", n[2], r.Killed)
	}
	t.say("closing", nil, text+": his closing score is "+points(n[0]+2*(n[1]-n[2]+n[3]))+".")
}

func (t *teller) tellClash() {
	switch n := t.Event.Numbers; t.Event.Kind {
	case evCards:
		if n[2] > 0 {
			t.say("cards", nil, "{He} attacks with "+t.melee.Attacks[n[0]].Name+", and {Foe} refuses to defend himself.")
			return
		}
		c := t.melee.Matrix[n[0]].Cells[n[1]]
		t.say("cards", nil, fmt.Sprintf("{He} attacks with %s, and {Foe} defends with %s: %s.%s%s", t.melee.Attacks[n[0]].Name, c.Name,
			words.Either(c.idle(), "nobody rolls", fmt.Sprintf("%s against %d", countDice(c.Attack), c.Defence)),
			words.Either(c.AttackerLoses > 0, fmt.Sprintf(" {He} looks a fool and loses %d RP.", c.AttackerLoses), ""),
			words.Either(c.DefenderLoses > 0, fmt.Sprintf(" {Foe} is shamed and loses %d RP.", c.DefenderLoses), "")))
	case evExtraDice:
		var parts []string
		for i, why := range []string{"as a berserker", "for the high ground", "for his supporters", "against a karl", "for his two-handed weapon", "for being stunned"} {
			parts = append(parts, words.Either(n[i] != 0, fmt.Sprintf("%+d %s", n[i], why), ""))
		}
		t.say("extra_dice", nil, "{He}'s dice change: "+words.List(parts...)+".")
	case evRoll:
		faces := tracedPool(t.Event).Faces()
		t.say("roll", faces, words.Either(faces == nil, "{He} has no dice to roll.", "{He} rolls "+words.List(strings.Fields(words.Faces(faces))...)+"."))
	case evOwes:
		t.say("owes", nil, "{He} owes "+words.Count(n[0]+n[1]+n[2], "re-roll")+": "+words.List(words.Either(n[0] > 0, fmt.Sprintf("%d for his wounds", n[0]), ""),
			words.Either(n[1] > 0, fmt.Sprintf("%d for having no shield", n[1]), ""), words.Either(n[2] > 0, fmt.Sprintf("%d for his weapon", n[2]), ""))+".")
	case evHolds:
		t.say("rerolls", nil, "So {He} holds "+words.Count(n[0], "re-roll")+".")
	case evTwoHanded:
		t.say("two_handed", nil, fmt.Sprintf("{He}'s two-handed weapon adds %d to %s.", n[0]+n[1], words.Either(n[0] > 0, "his score", "the force of his blow")))
	case evReroll:
		t.say("reroll", []int{n[2]}, fmt.Sprintf("%s his %d, which comes up %d.",
			words.Either(option(n[0]) == ownLowest, "{He} re-rolls", "{He} makes {Foe} re-roll"), n[1], n[2]))
	case evStops:
		t.say("stop", nil, "{He} lets the dice stand.")
	case evScores:
		glory := words.Either(t.blows.Reputation.Push > 0, fmt.Sprintf(" and gains %d RP", t.blows.Reputation.Push), "")
		t.say("scores", nil, fmt.Sprintf("{He} scores %d and {Foe} %d: %s.", n[0], n[1], [...]string{
			attackerHits:   fmt.Sprintf("{He} lands a blow of force %d", n[3]),
			defenderHits:   fmt.Sprintf("{Foe} strikes back with a blow of force %d", n[4]),
			bothHit:        fmt.Sprintf("both land a blow, {He}'s of force %d and {Foe}'s of force %d", n[3], n[4]),
			attackerPushes: "{He} pushes {Foe} back" + glory,
			defenderPushes: "{Foe} pushes {He} back" + glory,
			nothing:        "the attack comes to nothing",
		}[n[2]]))
	}
}

func (t *teller) tellOrdeal() {
	switch n := t.Event.Numbers; t.Event.Kind {
	case evBreaks:
		t.say("break", nil, "{He}'s weapon breaks"+[...]string{
			inHand: ", and he draws a spare.", dropped: ", and he must look for another.", lost: ", and he has no other.",
		}[n[0]])
	case evBlow:
		t.say("blow", []int{n[0] + 1, n[1]}, fmt.Sprintf("The place die shows %d, {He}'s %s, and the damage %s %d.",
			n[0]+1, strings.ReplaceAll(t.blows.Damage.Table[n[0]].Name, "_", " "),
			words.Either(t.blows.Damage.Die.String() == "d6", "die", "roll of "+t.blows.Damage.Die.String()+" comes to"), n[1]))
		t.struck = place(n[0])
	case evSmashed:
		t.say("smash", nil, "{He}'s shield is smashed"+words.Either(n[0] > 0, ", and he takes up another.", "."))
	case evHoldTest:
		t.sayTest("shield_test", "It still counts against this blow", "it does", "it does not")
	case evRuined:
		t.say("ruin", nil, "{He}'s "+t.worn()+" is ruined.")
	case evHarm:
		t.say("harm", nil, fmt.Sprintf("Force %d + damage %d%s%s = %d: {He} %s.%s", n[0], n[1],
			words.Either(n[2] > 0, fmt.Sprintf(" - shield %d", n[2]), ""), words.Either(n[3] > 0, fmt.Sprintf(" - %s %d", t.worn(), n[3]), ""),
			n[0]+n[1]-n[2]-n[3], [...]string{
				unharmed: "is unharmed", scratch: "takes a scratch", stunned: "is stunned", slight: "takes a slight wound, of " + words.Count(t.blows.Points.Slight, "wound point"),
				wound: "takes a wound, of " + words.Count(t.blows.Points.Wound, "wound point"), grave: "is down with a grave wound", killed: "is killed", greatBlow: "is felled by a great blow",
			}[n[4]], t.gains(n[5])))
	case evFelled:
		t.say("harm", nil, "That puts {He} out, as any blow does a karl."+t.gains(n[0]))
	case evDropTest:
		t.sayTest("drop_test", "{He} drops his weapon", "he drops it", "he keeps hold of it")
	case evSpare:
		t.say("spare", nil, "{He} draws a spare weapon.")
	case evAccident:
		t.say("accident", []int{n[0]}, fmt.Sprintf("{He} risks an accident, and the die shows %d: %s.", n[0], [...]string{
			noAccident: "nothing happens", dropsWeapon: words.Either(grip(n[3]) == inHand, "he drops his weapon", "he has no weapon to drop"),
			falls: fmt.Sprintf("he falls, is stunned and loses %d RP", n[2]), shamed: fmt.Sprintf("he loses %d RP", n[2]),
		}[n[1]]))
	case evRecovers:
		t.say("recover", nil, "{He} is no longer stunned.")
	}
}

func (*teller) gains(halves int) string {
	return words.Either(halves > 0, " {Foe} gains "+points(halves)+" RP.", "")
}

func countDice(n int) string { return strconv.Itoa(n) + words.Either(n == 1, " die", " dice") }

func points(halves int) string { return strconv.FormatFloat(float64(halves)/2, 'f', -1, 64) }
