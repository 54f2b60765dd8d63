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
	follows, yields bool // it keeps station on a friend, or makes way for one
}

func (c *commander) at(u int) field.Point { return c.board.Blocks[u].At }

// intend reads a unit's orders.
func (c *commander) intend(u int) (t intent) {
	for i, o := range c.book[u] {
		if t = (intent{target: field.None}); c.progress.Applies(c, u, i, o) && c.carryOut(u, i, o, &t) {
			return c.giveWay(u, t)
		}
	}
	return c.giveWay(u, intent{target: field.None})
}

// giveWay has a unit that held up a friend step aside, unless it has a charge to make or is going its own way.
func (c *commander) giveWay(u int, t intent) intent {
	if c.goals[u], c.following = c.at(u), c.following&^field.Only(u); t.follows {
		c.following |= field.Only(u)
	} else if t.deed == game.March {
		c.goals[u] = t.to
	}
	if c.queued &^= field.Only(u); t.queue > 0 {
		c.queued, c.queues[u] = c.queued|field.Only(u), t.queue-1
	}
	if c.yielding.Has(u) && t.deed != game.Charge && !t.idle {
		return intent{deed: game.March, to: c.asides[u], target: field.None, yields: true}
	}
	return t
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
		if c.goals[other] == c.at(other) || c.following.Has(other) || (u < other && c.board.HeldBy(other) == u) {
			if aside, found := c.board.Aside(other, u, c.goals[u], 2*c.Units[other].Move/3); found {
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
		}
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

// makeFor heads for an order's place, or the nearest free spot in it, and reports whether the unit is there.
func (c *commander) makeFor(u int, o *orders.Order, t *intent) bool {
	at := c.at(u)
	if o.Kind == 0 || at.Distance(o.At) <= near || (o.Kind != orders.Spot && c.Table.Pieces()[o.N].Holds(at)) {
		return true
	}
	t.deed, t.to, t.through, t.bar = game.March, o.At, true, c.bar()
	if o.Kind == orders.Spot {
		return false
	}
	least := -1
	for _, spot := range c.spots[o.N] {
		if d := spot.Minus(at); (least < 0 || d.X*d.X+d.Y*d.Y < least) && c.board.Fits(u, spot) {
			t.to, least = spot, d.X*d.X+d.Y*d.Y
		}
	}
	return false
}

// near is near enough to a spot.
const near = field.Scale

// escort keeps just behind a ward. A warlord's guards are the best of his warband who can die for him.
func (c *commander) escort(u int, o *orders.Order, t *intent) bool {
	wards := o.Value.Units & c.view.Friends() &^ field.Only(u)
	if o.Kind == 0 {
		wards = c.guardsOf(u)
	}
	ward := c.board.Nearest(u, wards)
	if ward == field.None {
		return false
	}
	// Beside a ward who has yet to move, it must be ready to follow.
	if t.follows = true; !c.board.Within(u, ward, near) || (c.planning && c.moving.Has(ward)) {
		ahead, own, theirs := c.goals[ward], c.board.Blocks[u].Half, c.board.Blocks[ward].Half
		if foe := c.board.Nearest(ward, c.view.Enemies()); foe != field.None && ahead.Distance(c.at(ward)) < near {
			ahead = c.at(foe)
		}
		behind, apart := ahead.Bearing(c.at(ward)), own.Plus(theirs)
		t.deed, t.to = game.March, c.at(ward).Plus(field.Point{X: behind.Step(apart.X).X, Y: behind.Step(apart.Y).Y})
	}
	return true
}

func (c *commander) guardsOf(u int) field.Set {
	best, most := field.Set(0), 0
	for v := range (c.Warbands[c.Units[u].Warband].Units & c.view.Friends()).All() {
		if unit := &c.Units[v]; unit.Guards {
			// A unit is worth following for what it is worth, less a point for each move that it is off, and much more if that is back over the water.
			moves := game.Whole*c.at(u).Distance(c.at(v))/c.Units[u].Move + when(c.isAcross(u) && !c.isAcross(v), 12*game.Whole)
			if worth := unit.Slaughter*c.view.Figures(v) - moves; best == 0 || worth > most {
				best, most = field.Only(v), worth
			}
		}
	}
	return best
}
