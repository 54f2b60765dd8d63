package troll

import (
	"example.com/holmgang/rules"
	"example.com/holmgang/rules/dice"
)

type rerollRules struct {
	Max        int         `param:"max" range:"0..12" basis:"ruling" doc:"the most re-rolls that a man holds in one exchange"`
	NoShield   int         `param:"no_shield" range:"0..6" doc:"re-rolls owed for having lost his shields"`
	Shieldless shieldless  `param:"shieldless" basis:"ruling" doc:"who owes for a shield: a man who has lost his, or anyone without one"`
	NoWeapon   int         `param:"no_weapon" range:"0..6" doc:"re-rolls owed while his weapon is not in hand"`
	Dice       rerollReach `param:"dice" basis:"ruling" doc:"whose dice may be re-rolled; the holder picks what gives him the best expected lead"`
}

type (
	shieldless  int
	rerollReach int
)

const (
	lostHisShield shieldless = iota
	anyoneShieldless
)

const (
	eitherDice rerollReach = iota
	foeDiceOnly
	ownDiceOnly
)

func (shieldless) Names() []string  { return []string{"lost", "anyone"} }
func (rerollReach) Names() []string { return []string{"either", "foe", "own"} }

// owes returns the re-rolls that a man owes, but for wounds taken in this fight.
func (r *melee) owes(f *fighter, c condition) int {
	shield, weapon := r.owesForKit(f, c)
	return f.Wounds + shield + weapon
}

func (r *melee) owesForKit(f *fighter, c condition) (shield, weapon int) {
	missed := f.fresh().shields > 0 || r.Rerolls.Shieldless == anyoneShieldless
	if f.Weapon == twoHanded {
		missed = r.TwoHanded.OwesShield
	}
	return when(c.shields == 0 && missed, r.Rerolls.NoShield), when(c.grip != inHand, r.Rerolls.NoWeapon)
}

// held returns a man's re-rolls, or his foe's as a negative number.
func held(owes, foeOwes, most int) int { return max(-most, min(most, foeOwes-owes)) }

// hands are the dice on the table, as the holder of the re-rolls sees them.
type hands struct {
	own, foe dice.Pool
	left     int // re-rolls
}

// An option is what the holder does with a re-roll. Of equally good ones he
// takes the first.
type option uint8

const (
	stop option = iota
	ownLowest
	foeHighest
)

// reroll returns the hands after a re-roll that came up face, and the die that it replaced.
func (h hands) reroll(o option, face int) (after hands, was int) {
	if o == ownLowest {
		was = h.own.Lowest()
		return hands{h.own.Without(was).With(face), h.foe, h.left - 1}, was
	}
	was = h.foe.Highest()
	return hands{h.own, h.foe.Without(was).With(face), h.left - 1}, was
}

// gist keeps the dice that can still matter: his own best and whether it is
// alone, and as many of the foe's as could come to the top.
func (h hands) gist() hands {
	own := h.own.Top(1)
	if own != h.own && h.left > 0 {
		own = own.With(1)
	}
	return hands{own, h.foe.Top(h.left + 1), h.left}
}

// A plan is the best use of the re-rolls left, from one gist.
type plan struct {
	hands
	option option
	next   []*plan // by the face rolled, less 1
	worth  int64   // the expected final lead times sides^left, so that ties are exact
	mass   float64 // scratch for [planner.odds]
}

// A planner works out plans and remembers them. It is not safe for concurrent use.
type planner struct {
	sides int
	reach rerollReach
	plans [mostRerolls + 1]map[[2]dice.Pool]*plan // by the re-rolls left, so that the common ones lie together
}

func (r *melee) newPlanner() *planner {
	p := &planner{sides: r.Clash.Die, reach: r.Rerolls.Dice}
	for left := range p.plans {
		p.plans[left] = map[[2]dice.Pool]*plan{}
	}
	return p
}

func (p *planner) plan(h hands) *plan {
	h = h.gist()
	if known := p.plans[h.left][[2]dice.Pool{h.own, h.foe}]; known != nil {
		return known
	}
	best := &plan{hands: h, worth: int64(h.own.Highest() - h.foe.Highest())}
	for range h.left {
		best.worth *= int64(p.sides)
	}
	consider := func(o option) {
		next, worth := make([]*plan, p.sides), int64(0)
		for i := range next {
			after, _ := h.reroll(o, i+1)
			next[i] = p.plan(after)
			worth += next[i].worth
		}
		if worth > best.worth {
			best.option, best.next, best.worth = o, next, worth
		}
	}
	if h.left > 0 && h.own != 0 && p.reach != foeDiceOnly {
		consider(ownLowest)
	}
	if h.left > 0 && h.foe != 0 && p.reach != ownDiceOnly {
		consider(foeHighest)
	}
	p.plans[h.left][[2]dice.Pool{h.own, h.foe}] = best
	return best
}

// A throw is the dice that the attacker and the defender roll, and the
// attacker's re-rolls, as from [held].
type throw struct {
	dice    [2]int
	rerolls int
}

// holder returns the role that holds the re-rolls, and how many.
func (t throw) holder() (role, count int) {
	if t.rerolls < 0 {
		return defender, -t.rerolls
	}
	return attacker, t.rerolls
}

// scores are the attacker's and the defender's highest dice.
type scores [2]int

func (h hands) scores(holder int) scores {
	var s scores
	s[holder], s[1-holder] = h.own.Highest(), h.foe.Highest()
	return s
}

// roll plays a throw die by die. sides are the attacker's and the defender's.
func (p *planner) roll(t throw, sides [2]rules.Side, d *dice.Source, trace *rules.Trace) scores {
	var pools [2]dice.Pool
	for role := range pools {
		pools[role] = d.Pool(t.dice[role], p.sides)
		if trace != nil {
			traceRoll(trace, sides[role], pools[role])
		}
	}
	holder, count := t.holder()
	h := hands{pools[holder], pools[1-holder], count}
	var best *plan
	if count > 0 {
		best = p.plan(h)
	}
	for h.left > 0 {
		o := best.option
		if o == stop {
			trace.Add(evStops, sides[holder], h.left)
			break
		}
		face := d.Die(p.sides)
		var was int
		h, was = h.reroll(o, face)
		best = best.next[face-1]
		trace.Add(evReroll, sides[holder], int(o), was, face)
	}
	return h.scores(holder)
}
