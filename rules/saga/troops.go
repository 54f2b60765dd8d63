package saga

import (
	"slices"

	"example.com/holmgang/rules/param"
)

// A Class decides what a unit's activation costs, and which abilities touch it.
type Class int

// The classes. A hireling has no use of command dice or abilities.
const (
	Warlord Class = iota
	Hearthguard
	Warriors
	Levy
	Hireling
)

// Names implements [param.Choice].
func (Class) Names() []string {
	return []string{"warlord", "hearthguard", "warriors", "levy", "hireling"}
}

type troop struct {
	Name         string
	Class        Class  `param:"class" doc:"what {1} counts as, for activations and abilities"`
	PerPoint     int    `param:"per_point" range:"0..24" doc:"the figures of {1} that a point buys; 0 if they are free"`
	Fewest       int    `param:"fewest" range:"1..24" doc:"the fewest figures that a unit of {1} starts with"`
	Most         int    `param:"most" range:"1..24" doc:"and the most"`
	Units        int    `param:"units" range:"1..28" doc:"the most units of {1} in a warband"`
	Armour       int    `param:"armour" range:"2..6" doc:"the armour of {1}"`
	ShotAt       int    `param:"shot_at" range:"0..4" doc:"what {1} adds to that when shot at"`
	MeleeDice    int    `param:"melee_dice" range:"0..8" doc:"the dice that {1} rolls in melee, for so many figures as melee_per"`
	MeleePer     int    `param:"melee_per" range:"1..6" doc:"the figures of {1} that it takes to roll those"`
	ShootingDice int    `param:"shooting_dice" range:"0..8" doc:"the dice that {1} shoots with, for so many figures as shooting_per"`
	ShootingPer  int    `param:"shooting_per" range:"1..6" doc:"the figures of {1} that it takes to shoot those"`
	ExhaustedAt  int    `param:"exhausted_at" range:"1..8" doc:"the fatigue at which {1} is exhausted"`
	CommandDice  int    `param:"command_dice" range:"0..6" doc:"the command dice that a unit of {1} gives"`
	Slaughter    int    `param:"slaughter" range:"0..12" doc:"the slaughter points for killing so many of {1} as slaughter_per"`
	SlaughterPer int    `param:"slaughter_per" range:"1..6" doc:"the figures of {1} that it takes to score those"`
	Move         inches `param:"move" range:"1..24" doc:"the move of {1} on foot, in inches"`
	Free         int    `param:"free_activations" range:"0..3" doc:"the activations that {1} has each turn without a die"`
	ForHire      bool   `param:"for_hire" doc:"{1} is a sword for hire, which a scenario must allow and which never recruits"`
	Trait        trait  `param:"trait" doc:"the special rule of {1}"`

	assumed []string
}

func (t troop) Basis(name string) param.Basis {
	if slices.Contains(t.assumed, name) {
		return param.Assumption
	}
	return ""
}

// A trait is a troop's special rule.
type trait int

const (
	plain trait = iota
	resilient
	bard
	shielded // always as in heavy cover
	frenzied // acts first, and its foes suffer for the hits that they deal
	berserk  // only some boards field it, and it has no armour to leave behind
)

func (trait) Names() []string {
	return []string{"none", "resilient", "bard", "shielded", "frenzied", "berserk"}
}

func defaultTroops() []troop {
	of := func(name string, class Class, perPoint, armour, exhaustedAt int) troop {
		return troop{
			Name: name, Class: class, PerPoint: perPoint, Fewest: 4, Most: 12, Units: 28, Armour: armour, MeleeDice: 1, MeleePer: 1,
			ShootingPer: 1, ExhaustedAt: exhaustedAt, Slaughter: 1, SlaughterPer: 1, Move: medium,
		}
	}
	alone := func(t troop, dice, slaughter int) troop {
		t.Fewest, t.Most, t.Units, t.MeleeDice, t.Slaughter = 1, 1, 1, dice, slaughter
		return t
	}
	warlord, priest := alone(of("warlord", Warlord, 0, 5, 4), 5, 3), alone(of("priest", Warlord, 1, 5, 4), 4, 4)
	warlord.ShotAt, warlord.ShootingDice, warlord.CommandDice, warlord.Free, warlord.Trait = 1, 2, 2, 1, resilient
	priest.Free, priest.Trait, priest.assumed = 1, resilient, []string{"armour", "melee_dice", "free_activations", "trait"}
	advisor, singer := alone(of("advisor", Warlord, 1, 4, 4), 1, 4), alone(of("bard", Warriors, 0, 4, 3), 1, 2)
	advisor.CommandDice, advisor.assumed = 1, []string{"armour", "melee_dice", "command_dice"}
	singer.CommandDice, singer.Trait = 1, bard

	guard, berserkers := of("hearthguard", Hearthguard, 4, 5, 4), of("berserkers", Hearthguard, 4, 3, 4)
	guard.MeleeDice, guard.ShootingDice, guard.CommandDice = 2, 1, 1
	berserkers.MeleeDice, berserkers.CommandDice, berserkers.Most, berserkers.Units, berserkers.Trait = 4, 1, 4, 1, berserk
	warriors, levy := of("warriors", Warriors, 8, 4, 3), of("levy", Levy, 12, 3, 2)
	warriors.ShootingDice, warriors.ShootingPer, warriors.CommandDice, warriors.SlaughterPer = 1, 2, 1, 2
	levy.MeleePer, levy.ShootingDice, levy.ShootingPer, levy.SlaughterPer = 3, 1, 2, 3

	flemish, gall := of("flemish", Hireling, 8, 5, 3), of("gall-gaedhil", Hireling, 4, 4, 3)
	flemish.Fewest, flemish.Most, flemish.Move, flemish.Free, flemish.Trait = 8, 8, short, 1, shielded
	gall.Fewest, gall.Most, gall.MeleeDice, gall.Free, gall.Trait, gall.assumed = 8, 8, 2, 1, frenzied, []string{"trait"}
	priest.ForHire, advisor.ForHire, singer.ForHire, flemish.ForHire, gall.ForHire = true, true, true, true, true
	return []troop{warlord, guard, berserkers, warriors, levy, priest, advisor, singer, flemish, gall}
}

type missiles int

const (
	noMissiles missiles = iota
	bows
	slings
	crossbows
	javelins
)

func (missiles) Names() []string { return []string{"none", "bows", "slings", "crossbows", "javelins"} }

// A kit is how a unit is armed.
type kit struct {
	DaneAxes  bool     `param:"dane_axes" doc:"it has Dane axes"`
	Varangian bool     `param:"varangian" doc:"it is Harald's guard, whose Dane axes cost it less armour"`
	Mounted   bool     `param:"mounted" doc:"it is mounted"`
	Missiles  missiles `param:"missiles" doc:"what it shoots with"`
}

type weaponRules struct {
	AxeBonus        int `param:"dane_axes.bonus" range:"0..3" doc:"what Dane axes add to each melee attack die"`
	AxeArmour       int `param:"dane_axes.armour" range:"0..3" doc:"what they take off their owners' armour in melee"`
	VarangianArmour int `param:"dane_axes.varangian_armour" range:"0..3" basis:"assumption" doc:"what they take off that of Varangians"`
	MountedShotAt   int `param:"mounted.shot_at" range:"0..3" doc:"what being mounted takes off armour when shot at"`
	MountedJavelins int `param:"mounted.javelins" range:"0..3" doc:"what riding with javelins takes off armour in melee"`
	BowWarriors     int `param:"bows.warriors_armour" range:"0..3" basis:"assumption" doc:"what bows or crossbows take off the armour of warriors"`
	Crossbows       int `param:"bows.crossbows" range:"0..3" doc:"what crossbows take off their target's armour"`
}

// A unit is a body of troops as it stands.
type unit struct {
	id, side int
	kind     int // units of one troop, kit and board have the same
	troop    *troop
	kit
	warband *warband // nil in a melee by itself

	figures, fatigue int
	stripped         int // armour that it lacks
	injured          int // melee dice that it lacks
}

func (u *unit) exhausted() bool { return u.fatigue >= u.troop.ExhaustedAt }

// worn returns a unit's armour outside any fight.
func (w *weaponRules) worn(u *unit) int {
	return u.troop.Armour - u.stripped - when(u.troop.Class == Warriors && (u.Missiles == bows || u.Missiles == crossbows), w.BowWarriors)
}

// armour returns a unit's own armour in a fight, before abilities, fatigue, cover and its limits.
func (w *weaponRules) armour(u *unit, shotAt bool) int {
	armour := w.worn(u)
	switch {
	case shotAt:
		return armour + u.troop.ShotAt - when(u.Mounted, w.MountedShotAt)
	case u.Varangian:
		return armour - w.VarangianArmour
	}
	return armour - when(u.DaneAxes, w.AxeArmour) - when(u.Mounted && u.Missiles == javelins, w.MountedJavelins)
}
