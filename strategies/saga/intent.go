package saga

import (
	"example.com/holmgang/rules/field"
	game "example.com/holmgang/rules/saga"
	"example.com/holmgang/strategies/internal/orders"
)

// An intent is what a unit's orders call for as things stand.
type intent struct {
	deed   game.Deed // Done if it stands, or does nothing
	idle   bool      // it does not even rest
	to     field.Point
	target int
	gain   int // of a charge or a volley

	through         bool // it charges an enemy who bars its way, at a gain of at least bar
	bar             int
	sideBySide      bool
	queue           int  // 1 + the ford that it is making for
	follows, yields bool // it keeps station on a ward, or makes way for a friend
	ward            int
}

func (c *commander) at(u int) field.Point { return c.board.Blocks[u].At }

// intend reads a unit's orders into an intent.
func (c *commander) intend(u int, t *intent) {
	*t = intent{target: field.None}
	for i, o := range c.book[u] {
		if c.progress.Applies(c, u, i, o) {
			if c.carryOut(u, i, o, t) {
				break
			}
			*t = intent{target: field.None}
		}
	}
	c.giveWay(u, t)
}

// giveWay has a unit that held up a friend step aside, unless it has a charge to make or is going its own way.
func (c *commander) giveWay(u int, t *intent) {
	if c.goals[u], c.following = c.at(u), c.following&^field.Only(u); t.follows {
		c.following |= field.Only(u)
	} else if t.deed == game.March {
		c.goals[u] = t.to
	}
	if c.queued &^= field.Only(u); t.queue > 0 {
		c.queued, c.queues[u] = c.queued|field.Only(u), t.queue-1
	}
	if c.yielding.Has(u) && t.deed != game.Charge && !t.idle {
		*t = intent{deed: game.March, to: c.asides[u], target: field.None, yields: true}
	}
}

// makeWay picks the units that are to step aside in this turn: those that stand
// or follow in a friend's way, and the later of two that block each other.
func (c *commander) makeWay() {
	friends := c.view.Friends()
	for u := range friends.All() {
		other := c.board.HeldBy(u)
		if other == field.None || !friends.Has(other) || c.goals[u] == c.at(u) || c.following.Has(u) || c.yielding.Has(u) || c.board.Narrow(other) != field.None {
			continue
		}
		if c.queued.Has(other) && c.following.Has(other) {
			continue // he keeps his place behind his ward
		}
		if c.goals[other] == c.at(other) || c.following.Has(other) || (u < other && c.board.HeldBy(other) == u) {
			if aside, found := c.board.Aside(other, u, c.goals[u], min(4*near, 2*c.Units[other].Move/3)); found {
				c.yielding, c.asides[other] = c.yielding|field.Only(other), aside
			}
		}
	}
}

// carryOut fills in the intent for a unit's i-th order, unless there is nothing to do for it.
func (c *commander) carryOut(u, i int, o *orders.Order, t *intent) bool {
	switch o.Word {
	case attack:
		return c.attack(u, o, t)
	case shoot:
		return c.shoot(u, o, t)
	case hold, goTo:
		if arrived := c.makeFor(u, o, t); arrived && o.Word == goTo {
			c.progress.Finish(u, i)
			return false
		} else if arrived && o.Options[outOfRange] > 0 {
			c.shelter(u, o, t)
		}
	case fetch:
		return c.fetch(u, o, t)
	case cross:
		if c.isAcross(u) {
			c.progress.Finish(u, i)
			return false
		}
		return c.cross(u, o, t)
	case block:
		return c.block(u, o, t)
	case escort:
		return c.escort(u, o, t)
	case withdraw:
		foe := c.board.Nearest(u, c.view.Enemies())
		if foe == field.None || !c.board.Within(u, foe, o.N) {
			return false
		}
		t.deed, t.to = game.March, c.at(u).Towards(c.at(foe), -c.Units[u].Move)
	case wait:
		t.idle = true
	}
	return true
}
