package troll

import "example.com/holmgang/rules/dice"

// melee is the two men and every rule of hand-to-hand fighting.
type melee struct {
	A fighter `param:"a" basis:"source"`
	B fighter `param:"b" basis:"source"`

	Clash      clashRules      `param:"melee" basis:"source"`
	Extra      extraDice       `param:"extra_dice" basis:"source"`
	Stun       stunRules       `param:"stun" basis:"source"`
	Rerolls    rerollRules     `param:"rerolls" basis:"source"`
	TwoHanded  twoHandedRules  `param:"two_handed" basis:"source"`
	Breaking   breakingRules   `param:"breaking" basis:"source"`
	Protection protectionRules `param:"protection" basis:"source"`
	Shield     shieldRules     `param:"shield" basis:"source"`
	Points     woundPoints     `param:"wound_points" basis:"source"`
	Dropping   droppingRules   `param:"dropping" basis:"source"`
	Reputation reputationRules `param:"reputation" basis:"source"`
	Accidents  accidentRules   `param:"accidents" basis:"assumption"`
	Damage     damageRules     `param:"damage" basis:"source"`

	Attacks  []attackCard  `param:"attacks" entries:"1..8" basis:"source"`
	Defences []defenceCard `param:"defences" entries:"1..8" basis:"source"`
	Matrix   []matrixRow   `param:"matrix" follows:"attacks" basis:"source"`
}

func (r *melee) man(i int) *fighter { return [2]*fighter{&r.A, &r.B}[i] }

func defaultMelee() melee {
	man := fighter{Shields: 1, Cards: 3}
	r := melee{
		A: man, B: man,
		Clash:      clashRules{Die: 6, HitMargin: 2, TieDivisor: 2},
		Extra:      extraDice{Berserker: 1, HighGround: 1, Supporter: 1, AgainstKarl: 1},
		Stun:       stunRules{Dice: 1},
		Rerolls:    rerollRules{Max: 6, NoShield: 1, NoWeapon: 2},
		TwoHanded:  twoHandedRules{Bonus: 2},
		Breaking:   breakingRules{On: 1, SpearOn: 2, BlowCounts: true},
		Protection: protectionRules{Leather: 1, Mail: 2, Metal: 2, RuinedOn: 6, RuinedCounts: true},
		Shield:     shieldRules{LeftArm: 4, Parry: 2, SmashedOn: 6, HoldsOn: 3},
		Points:     woundPoints{Slight: 1, Wound: 2},
		Dropping:   droppingRules{Slight: 6, SlightRightArm: 3, Wound: 5, WoundRightArm: 2},
		Reputation: reputationRules{Slight: 1, Wound: 2, Grave: 3, Killed: 4, GreatBlow: 6, Karl: halfRP},
		Accidents:  defaultAccidents(),
		Damage:     defaultDamage(),
	}
	r.Attacks, r.Defences, r.Matrix = defaultCards()
	return r
}

// duelRules adds what only a whole duel needs.
type duelRules struct {
	Melee      melee        `param:""`
	Initiative initiative   `param:"initiative" basis:"source" doc:"whose turn it is: by the activation deck, by turns from a, or by a coin"`
	Jokers     int          `param:"jokers" range:"0..3" basis:"source" doc:"jokers in the activation deck; each reshuffles it"`
	MaxTurns   int          `param:"max_turns" range:"1..100000" basis:"assumption" doc:"turns after which a duel counts as unfinished"`
	Search     searchRules  `param:"search" basis:"source"`
	Closing    closingRules `param:"closing" basis:"ruling"`
}

func defaultDuel() *duelRules {
	d6 := dice.MustParse("d6")
	return &duelRules{
		Melee:    defaultMelee(),
		Jokers:   1,
		MaxTurns: 1000,
		Search:   searchRules{FindsOn: 3},
		Closing:  closingRules{Unscathed: d6, Killed: d6, GreatBlowKills: true},
	}
}
