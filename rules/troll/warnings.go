package troll

import (
	"fmt"
	"slices"
	"strings"

	"example.com/holmgang/rules/internal/words"

	"example.com/holmgang/rules/param"
)

// warn notes the settings that do nothing, or not what a designer would expect.
// The duel is nil for one exchange.
func (m *meeting) warn(sheet *param.Sheet, cast [2]Strategy, duel *duelRules) {
	sheet.Warnings = append(sheet.Warnings, sheet.Ignored(func(path []string) string { return m.idle(path, duel) })...)
	sheet.Unplayed = sheet.Ignored(func(path []string) string { return m.Melee.unplayed(path, cast, duel) })
	m.Melee.Blows.warn(sheet)
}

func (r *blowRules) warn(sheet *param.Sheet) {
	smash, ruin := r.Shield.SmashedOn, r.Protection.RuinedOn
	_, high := r.Damage.Die.Span()
	if fresh := defaultBlows(); high == 6 || smash != fresh.Shield.SmashedOn || ruin != fresh.Protection.RuinedOn {
		return
	}
	sheet.Warnings = append(sheet.Warnings, fmt.Sprintf("damage.die=%s %s %d, which smashes a shield and ruins armour: "+
		"see shield.smashed_on and protection.ruined_on", r.Damage.Die, words.Either(high < smash, "never reaches", "changes how often it reaches"), smash))
}

// idle says why a changed parameter does nothing, or returns "". So do the two after it.
func (m *meeting) idle(path []string, duel *duelRules) string {
	switch field := path[len(path)-1]; {
	case (field == "cards" || field == "jokers") && duel == nil:
		return "an exchange has no activation deck"
	case (field == "cards" || field == "jokers") && duel.Initiative != byDeck:
		return "the initiative is not by deck"
	case field == "refuses" && path[0] == "a" && duel == nil:
		return "a is the attacker"
	case path[0] == "a" || path[0] == "b":
		return m.man(when(path[0] == "b", 1)).idle(field)
	}
	return m.Melee.idle(path)
}

func (f *fighter) idle(field string) string {
	switch {
	case field == "shields" && f.Weapon == twoHanded && f.Shields > 0:
		return "a two-handed weapon leaves no hand for a shield"
	case field == "long_sleeves" && f.Armour == noArmour:
		return "he wears no armour"
	}
	return ""
}

func (r *melee) idle(path []string) string {
	if path[0] == "matrix" && strings.HasSuffix(path[len(path)-1], "_accident") {
		if attack, defence := r.cardsIn(path); r.Matrix[attack].Cells[defence].idle() {
			return "there is no accident where nobody rolls"
		}
	}
	return ""
}

// cardsIn returns the attack and the defence card that a path names, or -1.
func (r *melee) cardsIn(path []string) (attack, defence int) {
	var names [2]string
	switch path[0] {
	case "attacks":
		names[0] = path[1]
	case "defences":
		names[1] = path[1]
	case "matrix":
		names = [2]string(path[1:3])
	}
	return slices.IndexFunc(r.Attacks, func(c attackCard) bool { return c.Name == names[0] }),
		slices.IndexFunc(r.Defences, func(c defenceCard) bool { return c.Name == names[1] })
}

// unplayed says which cards of a changed parameter never meet, or returns "".
func (r *melee) unplayed(path []string, cast [2]Strategy, duel *duelRules) string {
	attack, defence := r.cardsIn(path)
	if (attack < 0 && defence < 0) || path[len(path)-1] == "earnest" {
		return ""
	}
	plays := func(s Strategy, mix Mix, card int) bool { return card < 0 || !s.steady() || mix[card] > 0 }
	for mover := range 1 + when(duel != nil, 1) {
		if att, def := cast[mover], cast[1-mover]; plays(att, att.Attack, attack) && plays(def, def.Defence, defence) {
			return ""
		}
	}
	if path[0] == "matrix" {
		return "the strategies never play " + path[1] + " against " + path[2]
	}
	return "neither strategy plays " + path[1]
}
