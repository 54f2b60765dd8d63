package toltec

import (
	"example.com/holmgang/rules/field"
	game "example.com/holmgang/rules/toltec"
	"example.com/holmgang/strategies/internal/orders"
)

// targets returns the enemies that an order speaks of. Those who flee count only if there are no others.
func (c *commander) targets(u int, o *orders.Order) field.Set {
	v := c.view
	all := v.Enemies()
	switch {
	case o.Kind != 0:
		all &= o.Value.Units
	case o.N == carrier:
		all &= v.Carrying()
	case o.N == engaged:
		all &= v.Engaged()
	case o.N == prey && all != 0:
		all = field.Only(c.choosePrey())
	case o.N == weakened:
		for foe := range all.All() {
			if !c.weakened(foe) {
				all &^= field.Only(foe)
			}
		}
	}
	if length := o.Options[within]; length > 0 {
		all = c.board.Near(u, all, length)
	}
	if steady := all &^ v.Fleeing(); steady != 0 || o.Options[within] > 0 {
		return steady
	}
	return all
}

// choosePrey picks, once a move, the enemy that the army can bring most against soonest.
func (c *commander) choosePrey() int {
	v := c.view
	if c.preyOn == v.Move() && v.Enemies().Has(c.prey) {
		return c.prey
	}
	best, least := field.None, 0
	for foe := range v.Enemies().All() {
		// The cost is the army's mean distance from it, in which each merit is worth some of a move.
		cost, friends := 0, v.Friends()
		for u := range friends.All() {
			cost += c.at(u).Distance(c.at(foe))
		}
		cost /= friends.Count()
		half := c.Units[foe].Move / 2
		for _, merit := range [...]bool{foe == c.prey, v.Carrying().Has(foe), v.Carrying().Has(foe), v.Engaged().Has(foe), c.board.Room(foe) == 0} {
			if merit {
				cost -= half
			}
		}
		if v.Fleeing().Has(foe) {
			cost += 8 * half
		}
		if best == field.None || cost < least {
			best, least = foe, cost
		}
	}
	c.prey, c.preyOn = best, v.Move()
	return best
}

// mostTries is how many of the nearest targets a unit measures to.
const mostTries = 3

// attack charges the nearest target that it can reach. Failing that it closes in,
// but stops out of his reach while it may not attack, and half a move off while it
// waits for friends. An order
// that reaches no further than a move is to charge or nothing, so it starts no chase.
func (c *commander) attack(u int, o *orders.Order, move *game.Move) bool {
	targets := c.targets(u, o)
	first := c.board.Nearest(u, targets)
	if first == field.None {
		return false
	}
	for try, foe := 0, first; try < mostTries && foe != field.None && c.view.MayAttack() && c.board.Within(u, foe, c.Units[u].Move); try++ {
		if c.backed(u, foe, o.Options[together]) && c.view.Reaches(u, foe) {
			move.Charge, move.Presses = foe, true
			return true
		}
		targets &^= field.Only(foe)
		foe = c.board.Nearest(u, targets)
	}
	if length := o.Options[within]; length > 0 && length <= c.Units[u].Move {
		return false
	}
	move.To, move.Presses = c.at(first), true
	if move.Through = c.view.MayAttack() && c.backed(u, first, o.Options[together]); !move.Through {
		gap := c.Units[u].Move / 2
		if !c.view.MayAttack() {
			gap = c.Units[first].Move + field.Scale
		}
		c.standOff(u, first, gap, move)
	}
	return true
}

// backed reports whether so many units, this one included, fight a foe or are within a move of him.
func (c *commander) backed(u, foe, wanted int) bool {
	if wanted <= 1 {
		return true
	}
	v, ready := c.view, 1+c.view.Foes(foe)
	for friend := range (v.Friends() &^ v.Engaged() &^ v.Fleeing() &^ field.Only(u)).All() {
		if unit := &c.Units[friend]; unit.Reach == 0 && unit.Orders != "" && c.board.Within(friend, foe, unit.Move) {
			ready++
		}
	}
	return ready >= wanted
}

// standOff has a unit close on a foe no nearer than a gap.
func (c *commander) standOff(u, foe, gap int, move *game.Move) {
	move.To, move.Short = c.at(foe), c.at(u).Distance(c.at(foe))-c.board.Gap(u, foe)+gap
	if c.board.Within(u, foe, gap) {
		move.To = c.at(u)
	}
}

// shoot stands to shoot at the nearest target that it sees. Failing that it closes in, slowly once it is near.
func (c *commander) shoot(u int, o *orders.Order, move *game.Move) bool {
	reach, targets := c.Units[u].Reach, c.targets(u, o)
	if reach == 0 {
		return false
	}
	for left := c.board.Near(u, targets, reach); left != 0; left &^= field.Only(move.Target) {
		if move.Target = c.board.Nearest(u, left); c.view.Sees(u, move.Target) {
			return true
		}
	}
	if move.Target = c.board.Nearest(u, targets&^c.view.Engaged()); move.Target == field.None {
		return false
	}
	move.Slowly = c.board.Within(u, move.Target, reach+c.Units[u].Move/2)
	c.standOff(u, move.Target, reach/3, move)
	return true
}
