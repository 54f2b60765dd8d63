package saga

// The two places in a bout.
const (
	Attacker = iota
	Defender
)

// A Bout is one round of a melee, or one volley, while the players take their options.
// A copy can be given more options, to see what they would do.
type Bout struct {
	rules    *combat
	shooting bool
	units    [2]*unit
	ally     *unit // a warlord who charges side by side with the attacker
	room     int   // the files that fit, or 0 in the open
	cover    cover // the defender's
	weakened [2]int8
	guards   [2]int8 // figures near enough to die for a warlord on each side
	choices  [2]choice
}

// A choice is what one side has done in a bout.
type choice struct {
	amounts         [Cancel + 1]int8 // by effect
	used            uint64           // a bit for each ability
	saveDice        int8
	sacrificed      int8
	braces, exposes bool // it spends the foe's fatigue: on its own armour, on his
	givesUp, atAlly bool

	rested, braced, exposed int8 // of its own fatigue: see Bout.rested and Bout.spent
}

// An Option is something that a side may do in a bout.
type Option struct {
	Kind    OptionKind
	Ability int
	// Figures are those to sacrifice, under an ability that allows it. ForSave takes
	// a save die where either kind is offered.
	Figures int
	ForSave bool

	rare bool // the ability was paid for with a rare die
}

// An OptionKind is a kind of option.
type OptionKind int

// The kinds.
const (
	UseAbility OptionKind = iota
	Brace                 // spend the foe's fatigue on one's own armour
	Expose                // spend it to lower his
	GiveUp                // trade half the defender's dice for saves
	StrikeAlly            // the defender strikes at the warlord beside the attacker
)

// place returns how a side takes part.
func (b *Bout) place(role int) int {
	if !b.shooting {
		return inMelee
	}
	return [2]int{Attacker: shooting, Defender: shotAt}[role]
}

// Take takes an option for a side, if the rules allow it. It does not ask whether dice are on an ability.
func (b *Bout) Take(role int, o Option) bool {
	c, left := &b.choices[role], b.fatigue(1-role)
	switch o.Kind {
	case UseAbility:
		return b.use(role, o)
	case Brace:
		if c.braces || left == 0 || b.place(role) == shooting {
			return false
		}
		c.braces = true
		b.settle()
	case Expose:
		if c.exposes || left == 0 || b.shooting {
			return false
		}
		c.exposes = true
		b.settle()
	case GiveUp:
		if c.givesUp || role == Attacker || b.shooting {
			return false
		}
		c.givesUp = true
	case StrikeAlly:
		if c.atAlly || role == Attacker || b.ally == nil {
			return false
		}
		c.atAlly = true
	}
	return true
}

// Admits reports whether a side could use an ability in the bout.
func (b *Bout) Admits(role, ability int) bool {
	a := &b.rules.Abilities[ability]
	return a.Moment.places()&b.place(role) != 0 && a.Only.allows(b.units[role], b.units[1-role]) && (b.choices[role].used>>ability&1 == 0 || a.Uses > 1)
}

func (b *Bout) use(role int, o Option) bool {
	a, c, u, foe := &b.rules.Abilities[o.Ability], &b.choices[role], b.units[role], b.units[1-role]
	if !b.Admits(role, o.Ability) {
		return false
	}
	c.used |= 1 << o.Ability
	for i, effect := range [...]Effect{a.Effect, a.Second} {
		amount := [...]int{a.Amount, a.More}[i]
		switch effect {
		case eitherDie:
			if effect = moreDice; b.place(role) == shotAt || (o.ForSave && !b.shooting) {
				c.saveDice, amount = int8(min(mostAmount, int(c.saveDice)+amount)), 0
			}
		case moreDice:
			amount += when(o.rare, a.Extra)
		case diceForEach:
			amount += when(u.troop.Class == Hearthguard, a.Extra)
		case sacrifice:
			c.sacrificed = int8(when(u.troop.Trait != resilient, min(u.figures, int(c.sacrificed)+max(0, min(amount, o.Figures)))))
		case crush:
			amount = when(foe.troop.Class == Warriors, amount) + when(foe.troop.Class == Levy, amount+a.Extra)
		default:
		}
		c.amounts[effect] = int8(max(-mostAmount, min(mostAmount, int(c.amounts[effect])+amount)))
		if effect == shedFatigue {
			b.settle()
		}
	}
	return true
}

// mostAmount bounds the sum of an effect's amounts.
const mostAmount = 100

func (c *choice) of(e Effect) int { return int(c.amounts[e]) }

// settle works out each side's fatigue anew, after an option that touches it.
func (b *Bout) settle() {
	for role, u := range &b.units {
		c, foe := &b.choices[role], &b.choices[1-role]
		rested := max(0, min(mostAmount, u.fatigue)-c.of(shedFatigue))
		braced := min(rested, when(foe.braces, 1))
		c.rested, c.braced, c.exposed = int8(rested), int8(braced), int8(min(rested-braced, when(foe.exposes, 1)))
	}
}

// rested returns a unit's fatigue once it has shed any as the bout starts.
func (b *Bout) rested(role int) int { return int(b.choices[role].rested) }

// spent returns the fatigue of a unit that its foe spends on his own armour, and on the unit's.
func (b *Bout) spent(role int) (braced, exposed int) {
	return int(b.choices[role].braced), int(b.choices[role].exposed)
}

// fatigue returns what is left of a unit's fatigue to spend.
func (b *Bout) fatigue(role int) int {
	c := &b.choices[role]
	return int(c.rested - c.braced - c.exposed)
}

// removed returns the figures that a unit loses before any die is rolled.
func (b *Bout) removed(role int) int {
	return min(b.units[role].figures, int(b.choices[role].sacrificed)+b.choices[1-role].of(crush))
}

// struck returns the unit that takes the blows on a side.
func (b *Bout) struck(role int) *unit {
	if role == Attacker && b.choices[Defender].atAlly {
		return b.ally
	}
	return b.units[role]
}

// A pool is dice that succeed on need or more.
type pool struct {
	dice, need int
	reroll     bool
}

// armour returns what it takes to hit a side.
func (b *Bout) armour(role int) int {
	r, u := b.rules, b.struck(role)
	armour := r.Weapons.armour(u, b.shooting) - int(b.weakened[role])
	if u == b.units[role] {
		braced, _ := b.spent(1 - role)
		_, exposed := b.spent(role)
		armour += b.choices[role].of(moreArmour) + (braced-exposed)*r.Armour.Fatigue
	}
	if b.shooting {
		armour += when(b.shelter() == heavyCover, r.Armour.Cover) - when(b.units[Attacker].Missiles == crossbows, r.Weapons.Crossbows)
	}
	return max(r.Armour.Least, min(r.Armour.Most, armour))
}

func (b *Bout) shelter() cover {
	if b.units[Defender].troop.Trait == shielded {
		return heavyCover
	}
	return b.cover
}

// own returns a unit's melee dice before abilities.
func (b *Bout) own(u *unit, figures, fatigue int) int {
	if b.room > 0 {
		figures = min(figures, b.room*b.rules.Melee.Ranks)
	}
	dice := per(u.troop.MeleeDice, figures, u.troop.MeleePer)
	if dice = max(min(dice, 1), dice-u.injured); fatigue >= u.troop.ExhaustedAt {
		return per(b.rules.Melee.Exhausted, dice, 100)
	}
	return dice
}

// attack returns a side's attack dice, and the save dice that it gives some up for.
func (b *Bout) attack(role int) (p pool, saveDice int) {
	r, u, c := b.rules, b.units[role], &b.choices[role]
	if b.shooting && role == Defender {
		return p, 0
	}
	own, need := 0, b.armour(1-role)
	if b.shooting {
		own = when(b.choices[Defender].of(Cancel) == 0, per(u.troop.ShootingDice, u.figures, u.troop.ShootingPer))
	} else {
		own, need = b.own(u, max(0, u.figures-b.choices[1-role].of(crush)-when(!r.Melee.Sacrificed, int(c.sacrificed))), b.rested(role)), need-when(u.DaneAxes, r.Weapons.AxeBonus)
	}
	given := when(c.givesUp, own*r.Melee.GiveUp/100)
	bonus := c.of(moreDice) + int(c.sacrificed)*c.of(diceForEach) + own*c.of(doubleDice)
	return pool{own - given + min(bonus, own*r.Melee.MostBonus/100), need, c.of(rerollMisses) > 0}, given / r.Melee.ForASave
}

// allied returns the dice of a warlord who fights beside the attacker. Abilities do not touch them.
func (b *Bout) allied() pool {
	if b.ally == nil {
		return pool{}
	}
	return pool{dice: b.own(b.ally, 1, b.ally.fatigue), need: b.armour(Defender) - when(b.ally.DaneAxes, b.rules.Weapons.AxeBonus)}
}

// defence returns a side's saves, with the dice that it rolls beyond one for each hit.
func (b *Bout) defence(role, bought int) pool {
	r, c := &b.rules.Saves, &b.choices[role]
	need := r.Melee
	switch {
	case b.shooting && b.shelter() == noCover:
		need = r.Shooting
	case b.shooting:
		need = r.Cover
	case role == Defender && b.shelter() == heavyCover:
		need = r.MeleeCover
	}
	own := b.struck(role) == b.units[role]
	return pool{bought + when(own, int(c.saveDice)), need, own && c.of(rerollSaves) > 0}
}

// backlash returns the hits that a side takes for those that it dealt to a frenzied unit.
func (b *Bout) backlash(role, dealt int) int {
	return when(!b.shooting && b.struck(1-role).troop.Trait == frenzied, per(b.rules.Melee.Backlash, dealt, 100))
}

// tired returns a unit's fatigue after the bout, but for any that it takes in falling back.
func (b *Bout) tired(role int) int {
	return b.fatigue(role) + when(!b.shooting, b.rules.Melee.Fatigue) + b.choices[role].of(tireSelf) + b.choices[1-role].of(tireFoe)
}

// again reports whether a second round follows at once.
func (b *Bout) again() bool {
	return b.choices[Attacker].of(fightAgain)+b.choices[Defender].of(fightAgain) > 0
}

// Whole is 1 in a [Prospect]'s fixed-point numbers.
const Whole = 256

// A Prospect is what a side can expect of a bout.
type Prospect struct {
	Unit    int // the one that is struck
	Hits    int // unsaved, in parts of a Whole
	Ignores int // how many of them it shrugs off
	Guards  int // figures who can die in its place

	Removed  int // figures, before the dice
	Fatigue  int // gained or shed
	IfBeaten int // fatigue that it takes if it falls back
	Again    bool
}

// chances holds the chance that a die succeeds, by need and by whether it may be re-rolled.
var chances = func() (table [8][2]int) {
	for need := range table {
		fails := max(0, need-1)
		table[need] = [2]int{Whole * (6 - fails) / 6, Whole * (36 - fails*fails) / 36}
	}
	return table
}()

func (p pool) chance() int { return chances[max(0, p.need)][when(p.reroll, 1)] }

// Forecast fills in what each side can expect, as the options stand.
func (b *Bout) Forecast(prospects *[2]Prospect) {
	var dealt, bought [2]int
	for role := range dealt {
		p, saveDice := b.attack(role)
		dealt[role], bought[role] = p.dice*p.chance(), saveDice
	}
	if p := b.allied(); p.dice > 0 {
		dealt[Attacker] += p.dice * p.chance()
	}
	for role := range prospects {
		u, hits, save := b.struck(role), dealt[1-role]+b.backlash(role, dealt[role]), b.defence(role, bought[role])
		// An extra save die is of use only while there are hits left to save.
		hits -= hits * save.chance() / Whole
		p := &prospects[role]
		p.Unit, p.Hits, p.Removed = u.id, hits-min(save.dice*save.chance()*hits/(hits+Whole/2), hits), b.removed(role)
		p.Fatigue, p.IfBeaten, p.Again = b.tired(role)-b.units[role].fatigue, b.choices[1-role].of(tireLoser), b.again()
		p.Ignores, p.Guards = when(u.troop.Trait == resilient, b.rules.Resilient), when(u.troop.Trait == resilient, int(min(enoughGuards, b.guards[role])))
	}
}

// Situation returns a number that two bouts of a battle share only if they have
// the same forecast whatever options are taken, and none has been yet. It is even.
// For a rare bout it is 0, which says nothing.
func (b *Bout) Situation() (key uint64) {
	for role, u := range &b.units {
		if u.fatigue > 15 || b.weakened[role] > 3 || u.stripped > 3 || u.injured > 3 {
			return 0
		}
		key = key<<6 | uint64(u.kind)
		key = key<<5 | uint64(u.figures)
		key = key<<4 | uint64(u.fatigue)
		key = key<<6 | uint64(b.weakened[role])<<4 | uint64(u.stripped)<<2 | uint64(u.injured)
		key = key<<4 | uint64(min(enoughGuards, b.guards[role]))
	}
	if b.ally != nil || b.room > 31 {
		return 0
	}
	return (key<<5|uint64(b.room))<<5 | uint64(b.cover)<<3 | uint64(when(b.shooting, 4)) | 2
}

// enoughGuards is the most guards that a forecast counts.
const enoughGuards = 15

// Unit returns the attacker or the defender.
func (b *Bout) Unit(role int) int { return b.units[role].id }
