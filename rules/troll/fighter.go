package troll

type (
	rank   int
	weapon int
	helmet int
	armour int
)

const (
	hero rank = iota
	huskarl
	karl
)

const (
	sword weapon = iota
	axe
	spear
	twoHanded
)

const (
	noHelmet helmet = iota
	leatherCap
	metalHelmet
)

const (
	noArmour armour = iota
	leather
	mail
)

func (rank) Names() []string   { return []string{"hero", "huskarl", "karl"} }
func (weapon) Names() []string { return []string{"sword", "axe", "spear", "two-handed"} }
func (helmet) Names() []string { return []string{"none", "leather", "metal"} }
func (armour) Names() []string { return []string{"none", "leather", "mail"} }

// A fighter is a man as he comes to the fight.
type fighter struct {
	Rank        rank   `param:"rank" doc:"his standing; a hero or huskarl has the edge on a karl"`
	Weapon      weapon `param:"weapon" doc:"his weapon; a two-handed one hits harder but allows no shield"`
	Spares      int    `param:"spare_weapons" range:"0..3" doc:"weapons that he has to replace a broken one"`
	Shields     int    `param:"shields" range:"0..3" doc:"his shields, used one after another"`
	Helmet      helmet `param:"helmet" doc:"what covers his head"`
	Armour      armour `param:"armour" doc:"what covers his shoulder and body"`
	LongSleeves bool   `param:"long_sleeves" doc:"his armour covers both arms too"`
	Berserker   bool   `param:"berserker" doc:"he is a berserker, and rolls more dice"`
	Refuses     bool   `param:"refuses" doc:"he will not defend himself"`
	Wounds      int    `param:"wounds" range:"0..6" doc:"wound points that he starts with"`
	Strategy    string `param:"strategy" range:"a name such as earnest or optimal, a mix such as swing:2,cut:1/parry, or a .star file" basis:"assumption" doc:"how he picks his cards"`
}

// mostSupporters is the top of the range of supporters.
const mostSupporters = 3

// Help is what a man has from the ground and from his friends.
type help struct {
	HighGround bool `param:"high_ground" doc:"he has the better ground, and rolls more dice"`
	Supporters int  `param:"supporters" range:"0..3" doc:"friends who support him with dice"`
}

// A duellist is a fighter with no table round him.
type duellist struct {
	Man   fighter `param:""`
	Help  help    `param:""`
	Cards int     `param:"cards" range:"1..3" doc:"his cards in a duel's activation deck"`
}

func defaultDuellist() duellist { return duellist{Man: fighter{Shields: 1}, Cards: 3} }

// Default has a hero choose his cards, and lesser men draw theirs.
func (f fighter) Default(name string) string {
	switch {
	case name != "strategy":
		return ""
	case f.Rank == hero:
		return "earnest"
	}
	return "random"
}

// A grip says where a man's weapon is.
type grip uint8

const (
	inHand grip = iota
	dropped
	lost
)

// A condition is all that a fight changes about a man, but for his wounds.
type condition struct {
	shields, spares uint8
	grip            grip
	helmet, armour  bool // he has one, and it is not ruined
	stunned         bool
}

func (f *fighter) fresh() condition {
	c := condition{spares: uint8(f.Spares), helmet: f.Helmet != noHelmet, armour: f.Armour != noArmour}
	if f.Weapon != twoHanded {
		c.shields = uint8(f.Shields)
	}
	return c
}

// A poise is the part of a condition that bears on the clash of dice.
type poise uint8

const (
	armed poise = 1 << iota
	groggy
	poises
)

func (c condition) poise() poise {
	var p poise
	if c.grip == inHand {
		p |= armed
	}
	if c.stunned {
		p |= groggy
	}
	return p
}
