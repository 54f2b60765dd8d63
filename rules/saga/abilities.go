package saga

import (
	"fmt"
	"slices"
	"strings"

	"example.com/holmgang/rules/param"
)

// A Moment is when an ability is used.
type Moment int

// The moments.
const (
	InOrders Moment = iota
	InOwnTurn
	OnEnemyActivation
	InMelee
	WhenShooting
	WhenShotAt
	InMeleeOrShotAt
	InAnyFight
)

// Names implements [param.Choice].
func (Moment) Names() []string {
	return []string{"orders", "own-turn", "enemy-activation", "melee", "shooting", "shot-at", "melee-or-shot-at", "any-fight"}
}

// The three places in a bout, as bits.
const inMelee, shooting, shotAt = 1, 2, 4

func (m Moment) places() int {
	return [...]int{InMelee: inMelee, WhenShooting: shooting, WhenShotAt: shotAt, InMeleeOrShotAt: inMelee | shotAt, InAnyFight: inMelee | shooting | shotAt}[m]
}

// An Effect is one thing that an ability does, by some amount.
type Effect int

// The effects. Those before Cancel work in a melee or a volley.
const (
	noEffect Effect = iota
	moreDice
	moreArmour
	eitherDie // an attack die or a save die
	rerollMisses
	rerollSaves
	doubleDice
	shedFatigue
	sacrifice
	diceForEach // figure sacrificed
	crush
	fightAgain
	tireFoe
	tireSelf
	tireLoser
	Cancel
	MoreCommand
	RerollCommand
	Refresh  // the warlord and those near him
	ScareOff // a small unit of warriors or levy
	Weaken   // every enemy
	TireUnits
	KillExhausted
	LongRange
	AllShoot
	Activate
	effects
)

// Names implements [param.Choice].
func (Effect) Names() []string {
	return []string{
		"none", "dice", "armour", "attack-or-save-die", "reroll-misses", "reroll-saves", "double-dice", "shed-fatigue", "sacrifice", "dice-for-each", "crush",
		"fight-again", "tire-foe", "tire-self", "tire-loser", "cancel", "more-command-dice", "reroll-command-dice", "refresh", "scare-off", "weaken",
		"tire-units", "kill-exhausted", "long-range", "all-shoot", "activate",
	}
}

// moments lists when an effect can work.
func (e Effect) moments() []Moment {
	switch e {
	case moreDice, rerollMisses, doubleDice:
		return []Moment{InMelee, WhenShooting}
	case moreArmour, rerollSaves:
		return []Moment{InMelee, WhenShotAt, InMeleeOrShotAt}
	case eitherDie:
		return []Moment{InMelee, WhenShooting, WhenShotAt, InMeleeOrShotAt, InAnyFight}
	case Cancel:
		return []Moment{OnEnemyActivation, WhenShotAt}
	case MoreCommand, RerollCommand:
		return []Moment{InOrders}
	}
	if e < Cancel {
		return []Moment{InMelee}
	}
	return []Moment{InOwnTurn}
}

// measured reports whether an effect has any use for its amount.
func (e Effect) measured() bool {
	return !slices.Contains([]Effect{noEffect, rerollMisses, rerollSaves, fightAgain, Cancel, RerollCommand, AllShoot, Activate}, e)
}

// A user is who may use an ability.
type user int

const (
	anyone user = iota
	riders
	ridersOnFoot // against foot
	theWarlord
)

func (user) Names() []string { return []string{"anyone", "mounted", "mounted-against-foot", "warlord"} }

func (who user) allows(u, foe *unit) bool {
	return u.troop.Class != Hireling && [...]bool{true, u.Mounted, u.Mounted && (foe == nil || !foe.Mounted), u.troop.Class == Warlord}[who]
}

// everyBoard stands for all of them.
const everyBoard = "all"

type ability struct {
	Name   string
	Board  string `param:"board" range:"a board, or all" doc:"the board that {1} is on"`
	Cost   cost   `param:"cost" range:"dice such as R, C+U, C/U or any" doc:"the command dice that {1} takes"`
	Moment Moment `param:"moment" doc:"when {1} is used"`
	Only   user   `param:"only" doc:"who may use {1}"`
	Uses   int    `param:"uses" range:"1..8" doc:"how often {1} can be used in a turn"`
	Effect Effect `param:"effect" doc:"what {1} does"`
	Amount int    `param:"amount" range:"-6..24" doc:"by how much"`
	Second Effect `param:"second_effect" doc:"what else {1} does"`
	More   int    `param:"second_amount" range:"-6..24" doc:"by how much"`
	Extra  int    `param:"extra" range:"0..24" doc:"for dice: more if paid with a rare die; dice-for-each: more for hearthguard; crush: more for levy; refresh: its reach in inches"`

	assumed []string
	price   Price
}

func (a ability) Basis(name string) param.Basis {
	if slices.Contains(a.assumed, name) {
		return param.Assumption
	}
	return ""
}

// ways returns the different options for taking the ability with a number.
func (a *ability) ways(number int) []Option {
	ways := []Option{{Ability: number, Figures: 1}}
	for i, effect := range [...]Effect{a.Effect, a.Second} {
		if amount := [...]int{a.Amount, a.More}[i]; effect == sacrifice && amount > 1 {
			ways = append(ways, Option{Ability: number, Figures: amount})
		} else if effect == eitherDie {
			ways = append(ways, Option{Ability: number, ForSave: true})
		}
	}
	return ways
}

// check refuses effects that could never work.
func (a *ability) check() error {
	if a.Only != anyone && a.Moment <= OnEnemyActivation && a.Effect != Activate {
		return fmt.Errorf("the whole warband uses it, so its only must be anyone")
	}
	for i, e := range [...]Effect{a.Effect, a.Second} {
		switch amount := [...]int{a.Amount, a.More}[i]; {
		case e == noEffect && i == 0:
			return fmt.Errorf("it has no effect: give it one, or remove it with null")
		case e == noEffect || (i == 1 && a.Effect == Activate && e == tireFoe):
		case !slices.Contains(e.moments(), a.Moment):
			var names []string
			for _, m := range e.moments() {
				names = append(names, m.Names()[m])
			}
			return fmt.Errorf("%s does not work at the moment %s, only at %s", e.Names()[e], a.Moment.Names()[a.Moment], strings.Join(names, ", "))
		case i == 1 && a.Moment <= OnEnemyActivation:
			return fmt.Errorf("only an ability that is used in a melee or a volley has a second effect")
		case amount < 1 && e != moreArmour:
			return fmt.Errorf("the amount of %s must be at least 1", e.Names()[e])
		}
	}
	return nil
}

// A board is a people's way of war.
type board struct {
	Name        string
	Warlord     cost `param:"warlord" range:"a die such as C/U, or any" doc:"what activates a warlord on the {1} board"`
	Hearthguard cost `param:"hearthguard" range:"a die such as C/U, or any" doc:"what activates hearthguard on the {1} board"`
	Warriors    cost `param:"warriors" range:"a die such as C/U, or any" doc:"what activates warriors on the {1} board"`
	Levy        cost `param:"levy" range:"a die such as C/U, or any" doc:"what activates levy on the {1} board"`
	DaneAxes    bool `param:"dane_axes" doc:"its warlords and hearthguard may have Dane axes"`
	Horses      bool `param:"horses" doc:"its units may be mounted"`
	Heroes      bool `param:"heroes" doc:"its warlords may be heroes"`
	Berserkers  bool `param:"berserkers" doc:"it may field berserkers and Varangians"`
}

func defaultBoards() []board {
	of := func(name, warriors string) board {
		return board{Name: name, Warlord: costs("any"), Hearthguard: costs("any"), Warriors: costs(warriors), Levy: costs("U/R"), Heroes: name != "breton"}
	}
	viking, dane, norman, breton := of("viking", "C/U"), of("anglo-dane", "C/U"), of("norman", "C/R"), of("breton", "C/U")
	viking.Berserkers, dane.DaneAxes, norman.Horses, breton.Horses = true, true, true, true
	return []board{viking, dane, norman, breton}
}

// defaultAbilities returns those of every board. A ? after a cost marks it as our assumption.
func defaultAbilities() []ability {
	on := ""
	is := func(name, dice string, moment Moment, effect Effect, amount int) ability {
		a := ability{Name: name, Board: on, Cost: costs(strings.TrimSuffix(dice, "?")), Moment: moment, Uses: 1, Effect: effect, Amount: amount}
		if strings.HasSuffix(dice, "?") {
			a.assumed = []string{"cost"}
		}
		return a
	}
	on = everyBoard
	pool := is("combat-pool", "any", InAnyFight, eitherDie, 1)
	pool.Uses, pool.assumed = 6, []string{"uses"}
	all := []ability{is("activation-pool", "R", InOrders, MoreCommand, 2).guessed(), pool}
	on = "viking"
	all = append(all,
		is("heimdall", "any?", InMelee, moreDice, 3).and(moreArmour, -1),
		is("ullr", "C+U?", InMelee, rerollMisses, 1),
		is("frigg", "C?", InMelee, shedFatigue, 1),
		is("njord", "C+C?", InOwnTurn, Refresh, 1).plus(int(medium)),
		is("asgard", "any?", WhenShotAt, moreArmour, 1),
		is("odin", "R?", WhenShotAt, Cancel, 1),
		is("valhalla", "U?", InMelee, sacrifice, 3).and(diceForEach, 3).plus(1).guessed(),
		is("loki", "R+C?", InOwnTurn, ScareOff, 3).guessed(),
		is("thor", "U+U?", InMelee, fightAgain, 1),
		is("ragnarok", "R+R?", InOwnTurn, Weaken, 1).guessed())
	on = "anglo-dane"
	all = append(all,
		is("intimidation", "R", OnEnemyActivation, Cancel, 1),
		is("shieldwall", "U?", InMeleeOrShotAt, moreArmour, 1),
		is("hard-as-iron", "C+C", InMelee, rerollSaves, 1),
		is("lords-of-battle", "U+C?", InMelee, moreDice, 3).and(tireLoser, 2),
		is("trapped", "R+R?", InOwnTurn, TireUnits, 3),
		is("exhaustion", "R+U?", InOwnTurn, KillExhausted, 2),
		is("unforgiving", "C?", InMelee, tireFoe, 1).guessed(),
		is("noble-lineage", "any", InOrders, RerollCommand, 1))
	on = "norman"
	return append(all,
		is("charge", "any", InMelee, moreDice, 3).and(tireSelf, 1).plus(1).only(riders),
		is("massed-volley", "U", InOwnTurn, LongRange, 2),
		is("aimed-volley", "C+R", WhenShooting, rerollMisses, 1),
		is("storm-of-arrows", "U+R", InOwnTurn, AllShoot, 1),
		is("terrified", "C+U", InOwnTurn, Activate, 1).and(tireFoe, 1).only(riders),
		is("crush", "C+C", InMelee, crush, 1).plus(1).only(ridersOnFoot),
		is("dex-aie", "R+R?", InMelee, doubleDice, 1).and(rerollMisses, 1).only(theWarlord))
}

func (a ability) and(second Effect, amount int) ability {
	a.Second, a.More = second, amount
	return a
}

func (a ability) plus(extra int) ability {
	a.Extra = extra
	return a
}

func (a ability) only(who user) ability {
	a.Only = who
	return a
}

// guessed marks what an ability does as our assumption.
func (a ability) guessed() ability {
	a.assumed = append(a.assumed, "effect", "amount")
	if a.Second != noEffect {
		a.assumed = append(a.assumed, "second_effect", "second_amount", "extra")
	}
	return a
}
