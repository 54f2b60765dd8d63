package saga

import (
	"math/bits"

	"example.com/holmgang/rules/field"
	game "example.com/holmgang/rules/saga"
	"example.com/holmgang/strategies/internal/orders"
)

// What a charge must gain to be made.
const (
	forcing = game.Whole // how much less will do to force a way
	anyOdds = -1 << 30
)

// bar returns the least gain that a charge is made for. A side that is not ahead takes more risk as the turns run out.
func (c *commander) bar() int {
	if c.leading {
		return 0
	}
	return -(game.Whole/2 + when(c.Regicide, game.Whole)) * c.view.Turn() / c.Turns
}

// look finds the enemy's court as it now stands.
func (c *commander) look() {
	c.court = c.vital & c.view.Enemies()
	for king := range c.court.All() {
		c.court |= c.view.Bodyguards(king)
	}
}

// targets returns the enemies that an order speaks of.
func (c *commander) targets(u int, o *orders.Order) field.Set {
	all := c.view.Enemies()
	switch {
	case o.Kind != 0:
		all &= o.Value.Units
	case o.N == crossers:
		all = c.crossers(all)
	case o.N == kings:
		all &= c.court
	case o.N == tired:
		for foe := range all.All() {
			if c.view.Fatigue(foe) == 0 {
				all &^= field.Only(foe)
			}
		}
	}
	if length := o.Options[within]; length > 0 {
		return c.board.Near(u, all, length)
	}
	return all
}

// attack makes the best charge that is worth making. With none in reach it closes
// on the nearest target, unless the order reaches no further than a charge.
func (c *commander) attack(u int, o *orders.Order, t *intent) bool {
	targets, reach := c.targets(u, o), c.Units[u].Move+c.Engage
	if targets == 0 {
		return false
	}
	if t.bar = c.bar(); o.Options[recklessly] > 0 {
		t.bar = anyOdds
	}
	spurned, tries := c.weighCharges(u, c.board.Near(u, targets, reach), t), mostTries
	for ; tries > 0 && c.worthwhile != 0 && t.deed == game.Done; tries-- {
		best := c.worthwhile.First()
		for foe := range c.worthwhile.All() {
			if c.charges[foe] > c.charges[best] {
				best = foe
			}
		}
		if c.worthwhile &^= field.Only(best); c.reaches(u, best) {
			t.deed, t.target = game.Charge, best
			t.gain, t.sideBySide = c.together(u, best, c.charges[best])
		}
	}
	if length := o.Options[within]; t.deed == game.Charge || (length > 0 && length <= reach) {
		return t.deed == game.Charge
	}
	foe := c.board.Nearest(u, targets&^spurned)
	if foe == field.None {
		return false
	}
	if c.gain(u, foe) < t.bar-forcing {
		return false
	}
	t.deed, t.to, t.target, t.through = game.March, c.at(foe), foe, true
	return true
}

// reaches reports whether a unit can charge a foe. While he plans, a commander goes by eye.
func (c *commander) reaches(u, foe int) bool {
	if !c.planning || c.board.Narrow(u) != field.None {
		return c.view.Reaches(u, foe, false)
	}
	return c.board.InLine(u, foe)
}

// mostTries is how many of the best charges a unit measures.
const mostTries = 2

// weighCharges notes the charges that are worth making, and returns the foes that are not.
func (c *commander) weighCharges(u int, foes field.Set, t *intent) (spurned field.Set) {
	c.worthwhile = 0
	for foe := range foes.All() {
		if c.overWater(u, foe) {
			continue
		}
		if c.charges[foe] = c.gain(u, foe); t.bar == anyOdds {
			c.charges[foe] = -c.board.Spacing(u, foe) / field.Scale
		}
		if c.charges[foe] < t.bar {
			spurned |= field.Only(foe)
		} else {
			c.worthwhile |= field.Only(foe)
		}
	}
	return spurned
}

// overWater reports whether a foe is on the other bank, with no ford near enough to charge him by.
func (c *commander) overWater(u, foe int) bool {
	if len(c.fords) == 0 || c.board.Narrow(foe) != field.None || c.board.Narrow(u) != field.None || (c.over(u, c.at(u), c.fords[0]) > 0) == (c.over(u, c.at(foe), c.fords[0]) > 0) {
		return false
	}
	for _, ford := range c.fords {
		if at := c.Table.Pieces()[ford].At; c.board.Covers(u, at, c.Units[u].Move) && c.board.Covers(foe, at, c.Units[u].Move) {
			return false
		}
	}
	return true
}

// shoot picks the best volley. With none it closes on the nearest target, unless the order reaches no further than a shot.
func (c *commander) shoot(u int, o *orders.Order, t *intent) bool {
	reach := c.view.Reach(u)
	if reach == 0 {
		return false
	}
	targets := c.targets(u, o)
	if c.aim(u, targets, false, t) {
		return true
	}
	foe := c.board.Nearest(u, targets)
	if length := o.Options[within]; foe == field.None || (length > 0 && length <= reach) {
		return false
	}
	// It goes no nearer than it must, or a little if its sight is blocked.
	t.deed, t.to, t.target = game.March, c.at(u).Towards(c.at(foe), max(c.board.Gap(u, foe)-reach+2*near, 3*near)), foe
	return true
}

// aim picks a unit's best volley, alone or in a storm of arrows.
func (c *commander) aim(u int, targets field.Set, storm bool, t *intent) bool {
	for foe := range c.board.Near(u, targets, c.view.Reach(u)).All() {
		if volley, sees := c.view.Volley(u, foe, storm); sees {
			known, found := c.outlooks.recall(volley.Situation(), game.Attacker)
			if !found {
				*known = c.weigh(&volley, game.Attacker)
			}
			if gain := *known + when(c.view.Untried(foe), omenWorth); gain > t.gain {
				t.deed, t.target, t.gain = game.Shoot, foe, gain
			}
		}
	}
	return t.deed == game.Shoot
}

// gain returns what a charge is worth.
func (c *commander) gain(u, foe int) int {
	v, unit := c.view, &c.Units[u]
	// The outlook knows nothing of the abilities that either side has dice on.
	ready := bits.OnesCount64(v.Loaded(c.Units[foe].Warband) & c.inMelee)
	gain := c.outlook(v.Melee(u, foe, v.Strain(u), false)) + c.loadedWorth[unit.Warband] - ready*readyWorth/(1+when(c.Regicide, 1))
	if c.Objective != field.None && v.Turn() >= c.Turns-1 && c.Table.Pieces()[c.Objective].Holds(c.at(foe)) {
		gain += game.Whole / 2
	}
	if c.Regicide && c.court.Has(foe) {
		gain += 6 * c.might(u)
	}
	// A warlord who charges alone is left in front of his men.
	return gain - when(c.Warbands[unit.Warband].Lord == u && v.Turn() < c.Turns, (lordWorth+when(unit.Vital, vitalWorth))/2)
}

// together returns the gain of a charge, and whether it is clearly better with the unit's warlord beside it.
func (c *commander) together(u, foe, alone int) (gain int, sideBySide bool) {
	if c.view.Joins(u, foe) {
		if gain = c.outlook(c.view.Melee(u, foe, c.view.Strain(u), true)); gain > c.gain(u, foe)+game.Whole/2 {
			return gain, true
		}
	}
	return alone, false
}

// outlook weighs a melee for the attacker, supposing that each side spends the other's fatigue.
func (c *commander) outlook(b *game.Bout) int {
	known, found := c.outlooks.recall(b.Situation(), game.Attacker)
	if !found {
		for _, role := range [...]int{game.Attacker, game.Defender} {
			b.Take(role, game.Option{Kind: game.Brace})
			b.Take(role, game.Option{Kind: game.Expose})
		}
		*known = c.weigh(b, game.Attacker)
	}
	return *known
}
