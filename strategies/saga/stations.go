package saga

import (
	"example.com/holmgang/rules/field"
	game "example.com/holmgang/rules/saga"
	"example.com/holmgang/strategies/internal/orders"
)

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
	if t.follows, t.ward = true, ward; len(c.fords) > 0 && !c.isAcross(u) {
		if ford := c.wardsFord(u, ward); ford != field.None {
			c.wade(u, ford, t)
			t.through = false
			return true
		}
		if ford := c.queues[ward]; c.queued.Has(ward) && c.over(u, c.at(ward), ford) > c.over(u, c.at(u), ford) {
			t.queue = 1 + ford
		}
	}
	// Beside a ward who has yet to move, it must be ready to follow.
	if !c.board.Within(u, ward, near) || (c.planning && c.moving.Has(ward)) {
		ahead, own, theirs := c.goals[ward], c.board.Blocks[u].Half, c.board.Blocks[ward].Half
		if foe := c.board.Nearest(ward, c.view.Enemies()); foe != field.None && ahead.Distance(c.at(ward)) < near {
			ahead = c.at(foe)
		}
		behind, apart := ahead.Bearing(c.at(ward)), own.Plus(theirs)
		t.deed, t.to = game.March, c.at(ward).Plus(field.Point{X: behind.Step(apart.X).X, Y: behind.Step(apart.Y).Y})
	}
	return true
}

// wardsFord returns the ford by which to follow a ward who is over the water, or to get out of a queue's way, or None.
func (c *commander) wardsFord(u, ward int) int {
	switch {
	case c.board.Narrow(u) != field.None && c.queued&c.view.Friends()&^field.Only(u) != 0:
		return c.board.Narrow(u)
	case !c.isAcross(ward) || c.board.Narrow(u) != field.None:
		return field.None
	case c.queued.Has(u):
		return c.queues[u]
	}
	return c.fordFor(u, &orders.Order{})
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

// shelter moves a unit that the enemy could shoot at to the nearest spot in its place where he could not, if there is one.
func (c *commander) shelter(u int, o *orders.Order, t *intent) {
	var shooters field.Set
	for foe := range c.view.Enemies().All() {
		if reach := c.view.Reach(foe); reach > 0 && c.board.Within(u, foe, reach+c.Units[u].Move) {
			shooters |= field.Only(foe)
		}
	}
	at, least := c.at(u), 0
	exposed := func(spot field.Point) bool {
		for foe := range shooters.All() {
			if c.board.WithinAt(u, spot, foe, c.view.Reach(foe)) {
				return true
			}
		}
		return false
	}
	if o.Kind == 0 || o.Kind == orders.Spot || !exposed(at) {
		return
	}
	for _, spot := range c.spots[o.N] {
		if d := spot.Minus(at); (least == 0 || d.X*d.X+d.Y*d.Y < least) && !exposed(spot) && c.board.Fits(u, spot) {
			t.deed, t.to, least = game.March, spot, d.X*d.X+d.Y*d.Y
		}
	}
}

// fetch makes for the nearest token of armour that no other unit is fetching.
func (c *commander) fetch(u int, o *orders.Order, t *intent) bool {
	v, best, least := c.view, field.None, 0
	for i := 0; v.Stripped(u) && v.Lying()>>i > 0; i++ {
		claimant, away := int(c.claims[i])-1, c.at(u).Distance(c.Tokens[i])
		if claimant == u {
			c.claims[i] = 0
		} else if claimant != field.None && v.Friends().Has(claimant) && v.Stripped(claimant) {
			continue
		}
		if length := o.Options[within]; v.Lying()>>i&1 > 0 && (length == 0 || c.board.Covers(u, c.Tokens[i], length)) && (best == field.None || away < least) {
			best, least = i, away
		}
	}
	if best != field.None {
		c.claims[best], t.deed, t.to = int8(1+u), game.March, c.Tokens[best]
	}
	return best != field.None
}
