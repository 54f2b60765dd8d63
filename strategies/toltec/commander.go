package toltec

import (
	"example.com/holmgang/rules/field"
	game "example.com/holmgang/rules/toltec"
	"example.com/holmgang/strategies/internal/orders"
)

// A commander carries out a side's orders.
type commander struct {
	*game.Briefing
	book orders.Book

	view  game.View
	board *field.Board
	bids  []bid
	memory
}

// A memory is what a commander keeps in mind through one game.
type memory struct {
	progress orders.Progress

	prey, preyOn int // the enemy that the army is to fall on, and the move when it was last chosen
	errands      [field.MaxBlocks]errand
	sent         field.Set                    // those with an errand
	goalOf       [field.MaxBlocks]field.Point // where each was last sent
	yielding     field.Set
	yieldsTo     [field.MaxBlocks]int
	ranks        [field.MaxBlocks]int // the lowest moves first
	rankedOn     int
}

func (c *commander) Start() { c.memory = memory{prey: field.None} }

// Next moves those who flee or have an errand first, so that their escorts can
// keep station. The rest go from front to back, but archers who are near the enemy last.
func (c *commander) Next(v game.View, left field.Set) int {
	if c.rankedOn != v.Move() {
		c.view, c.board, c.rankedOn = v, v.Board(), v.Move()
		c.sendOut()
		const behind = 1 << 40
		for u := range left.All() {
			c.ranks[u] = 0
			if foe := c.board.Nearest(u, v.Enemies()); foe != field.None && !(c.sent | v.Carrying() | v.Fleeing()).Has(u) {
				if c.ranks[u] = 1 + c.board.Spacing(u, foe); c.Units[u].Reach > 0 && c.board.Within(u, foe, c.Units[u].Move) {
					c.ranks[u] += behind
				}
			}
		}
		c.makeWay(left)
	}
	next := left.First()
	for u := range left.All() {
		if c.ranks[u] < c.ranks[next] {
			next = u
		}
	}
	return next
}

func (c *commander) Order(u int) game.Move {
	move := c.follow(u)
	c.goalOf[u] = move.To
	if ward := c.yieldsTo[u]; c.yielding.Has(u) && move.Charge == field.None {
		if aside, found := c.board.Aside(u, ward, c.goalOf[ward], 2*c.Units[u].Move/3); found {
			move.To, move.Short, move.Through, move.Slowly = aside, 0, false, false
		}
	}
	return move
}

// follow returns the move for the first of a unit's orders that it has something to do for.
func (c *commander) follow(u int) game.Move {
	for i, o := range c.book[u] {
		if move := c.stand(u); c.applies(u, i) && c.carryOut(u, i, o, &move) {
			return move
		}
	}
	return c.stand(u)
}

// makeWay has friends step aside, before it moves, for a unit that they held up.
// A bearer clears all those round him, the furthest first. A unit with an errand
// clears the one in its way, and of two others that block each other the later yields.
func (c *commander) makeWay(free field.Set) {
	v := c.view
	free, c.yielding = free&^v.Fleeing(), 0
	for u := range free.All() {
		other := c.board.HeldBy(u)
		if other == field.None || !free.Has(other) {
			continue
		}
		var those field.Set
		switch reach := c.Units[u].Move / 2; {
		case v.Carrying().Has(u):
			those = (c.board.Near(u, free, reach) | c.board.Near(other, free, reach)) &^ v.Carrying()
		case c.sent.Has(u) && !(c.sent | v.Carrying()).Has(other), c.sent.Has(u) == c.sent.Has(other) && u < other && c.board.HeldBy(other) == u:
			those = field.Only(other) &^ v.Carrying() &^ c.yielding
		}
		for friend := range those.All() {
			c.yieldsTo[friend], c.ranks[friend] = u, -1-c.board.Spacing(u, friend)
		}
		c.yielding |= those
	}
}

// stand is the move of a unit that stays where it is, and shoots if it can.
func (c *commander) stand(u int) game.Move {
	return game.Move{Charge: field.None, To: c.at(u), Shoots: true, Target: field.None}
}

func (c *commander) at(u int) field.Point { return c.board.Blocks[u].At }

func (c *commander) applies(u, i int) bool { return c.progress.Applies(c, u, i, c.book[u][i]) }

func (c *commander) Holds(u int, condition *orders.Clause) bool {
	v, n := c.view, condition.N
	switch condition.Word {
	case fromMove:
		return v.Move() >= n
	case treasuresFound:
		return v.Found() >= n
	case enemyWithin:
		return c.board.Near(u, v.Enemies()&^v.Fleeing(), n) != 0
	case enemyIn:
		return c.board.Inside(v.Enemies(), n) != 0
	case friendIn:
		return c.board.Inside(v.Friends(), n) != 0
	case fighting:
		return v.Fighting() == (n > 0)
	case worn:
		return c.weakened(u) == (n > 0)
	case ahead:
		return (v.Lead() > 0) == (n > 0)
	}
	if c.Side == game.Vikings {
		return v.Carrying().Has(u) == (n > 0)
	}
	return v.MayAttack() == (n > 0)
}

// weakened reports whether a unit has lost a third of its figures.
func (c *commander) weakened(u int) bool {
	now, started := c.view.Figures(u)
	return 3*now <= 2*started
}

// carryOut fills in the move for a unit's i-th order, unless there is nothing to do for it.
func (c *commander) carryOut(u, i int, o *orders.Order, move *game.Move) bool {
	switch o.Word {
	case attack:
		return c.attack(u, o, move)
	case shoot:
		return c.shoot(u, o, move)
	case hold:
		if o.Kind != 0 {
			c.makeFor(u, o, move)
		}
	case goTo:
		if c.board.Covers(u, o.At, 0) || (o.Kind == orders.Place && c.board.In(u, o.N)) || c.crowdedOut(u, o) {
			c.progress.Finish(u, i)
			return false
		}
		c.makeFor(u, o, move)
		move.Through = true
	case escort:
		return c.escort(u, o, move)
	case withdraw:
		return c.withdraw(u, o.N, move)
	case wait:
		move.Shoots = false
	case climb:
		return c.runErrand(u, i, move)
	case carry:
		if !c.view.Carrying().Has(u) {
			return false
		}
		move.To, move.Through = c.Table.Pieces()[c.Home].Nearest(c.at(u)), true
	}
	return true
}

// makeFor heads for an order's place. A temple holds one unit, so a second keeps clear of its stairs.
func (c *commander) makeFor(u int, o *orders.Order, move *game.Move) {
	move.To = o.At
	if o.Kind == orders.Goal && !c.board.In(u, o.N) && c.board.Inside(c.view.Friends(), o.N) != 0 {
		move.To, move.Short = c.Temples[templeOf(c.Briefing, o.N)].Foot, c.Units[u].Move
	}
}

// crowdedOut reports whether a unit is as near to a spot as the table's edge, a wall or a friend on it allows.
func (c *commander) crowdedOut(u int, o *orders.Order) bool {
	half := c.board.Blocks[u].Half
	for v := range c.view.Friends().All() {
		if c.board.Covers(v, o.At, 0) && c.board.Within(u, v, 0) {
			return true
		}
	}
	return c.board.Covers(u, o.At, min(half.X, half.Y)/2)
}

// escort puts a unit between its ward and the nearest enemy.
func (c *commander) escort(u int, o *orders.Order, move *game.Move) bool {
	wards := o.Value.Units
	if o.Kind == 0 && o.N == anyCarrier {
		wards = c.view.Carrying()
	} else if o.Kind == 0 {
		wards = c.sent
	}
	ward := c.board.Nearest(u, wards&c.view.Friends()&^c.view.Fleeing()&^field.Only(u))
	if ward == field.None {
		return false
	}
	centre, station := c.at(ward), 2*c.Units[u].Move/3
	for _, t := range c.Temples {
		// It stands well off the stairs, so that the ward can come down.
		if c.board.Room(ward) > 0 && c.board.In(ward, t.Piece) {
			centre, station = t.Foot.Towards(t.Summit, -station/2), c.Units[u].Move
		}
	}
	move.To, move.Short = centre, station
	if foe := c.board.Nearest(ward, c.view.Enemies()&^c.view.Fleeing()); foe != field.None {
		// Near enough is good enough, or every escort would press in on one spot.
		move.To, move.Short = centre.Towards(c.at(foe), station), station/3
	}
	if c.at(u).Distance(move.To) <= move.Short {
		move.To = c.at(u)
	}
	return true
}

// withdraw backs away from an enemy who is within a length.
func (c *commander) withdraw(u, length int, move *game.Move) bool {
	foe := c.board.Nearest(u, c.view.Enemies()&^c.view.Fleeing()&^c.view.Engaged())
	if foe == field.None || !c.board.Within(u, foe, length) {
		return false
	}
	move.To, move.Slowly = c.at(u).Towards(c.at(foe), -c.Units[u].Move), c.Units[u].Reach > 0 && c.view.MayAttack()
	return true
}
