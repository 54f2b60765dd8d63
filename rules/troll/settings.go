package troll

// melee is every rule of hand-to-hand fighting.
type melee struct {
	Clash     clashRules     `param:"melee" basis:"source"`
	Extra     extraDice      `param:"extra_dice" basis:"source"`
	Stun      stunRules      `param:"stun" basis:"source"`
	Rerolls   rerollRules    `param:"rerolls" basis:"source"`
	TwoHanded twoHandedRules `param:"two_handed" basis:"source"`
	Breaking  breakingRules  `param:"breaking" basis:"source"`
	Accidents accidentRules  `param:"accidents" basis:"assumption"`
	Blows     blowRules      `param:"" basis:"source"`

	Attacks  []attackCard  `param:"attacks" entries:"1..8" basis:"source"`
	Defences []defenceCard `param:"defences" entries:"1..8" basis:"source"`
	Matrix   []matrixRow   `param:"matrix" follows:"attacks" basis:"source"`
}

func defaultMelee() melee {
	r := melee{
		Clash:     clashRules{Die: 6, HitMargin: 2, TieDivisor: 2, Unopposed: 1},
		Extra:     extraDice{Berserker: 1, HighGround: 1, Supporter: 1, AgainstKarl: 1},
		Stun:      stunRules{Dice: 1},
		Rerolls:   rerollRules{Max: 6, NoShield: 1, NoWeapon: 2},
		TwoHanded: twoHandedRules{Bonus: 2},
		Breaking:  breakingRules{On: 1, SpearOn: 2, BlowCounts: true},
		Accidents: defaultAccidents(),
		Blows:     defaultBlows(),
	}
	r.Attacks, r.Defences, r.Matrix = defaultCards()
	return r
}

// A meeting is two men and the rules that they fight by.
type meeting struct {
	A     duellist `param:"a" basis:"source"`
	B     duellist `param:"b" basis:"source"`
	Melee melee    `param:""`
}

func (m *meeting) man(i int) *fighter { return &m.duellist(i).Man }

func (m *meeting) duellist(i int) *duellist { return [2]*duellist{&m.A, &m.B}[i] }

func defaultMeeting() meeting { return meeting{defaultDuellist(), defaultDuellist(), defaultMelee()} }

// duelRules adds what only a whole duel needs.
type duelRules struct {
	Meeting    meeting      `param:""`
	Initiative initiative   `param:"initiative" basis:"source" doc:"whose turn it is: by the activation deck, by turns from a, or by a coin"`
	Jokers     int          `param:"jokers" range:"0..3" basis:"source" doc:"jokers in the activation deck; each reshuffles it"`
	MaxTurns   int          `param:"max_turns" range:"1..100000" basis:"assumption" doc:"turns after which a duel counts as unfinished"`
	Search     searchRules  `param:"search" basis:"source"`
	Closing    closingRules `param:"closing" basis:"ruling"`
}

func defaultDuel() *duelRules {
	return &duelRules{
		Meeting:  defaultMeeting(),
		Jokers:   1,
		MaxTurns: 1000,
		Search:   defaultSearch(),
		Closing:  defaultClosing(),
	}
}
