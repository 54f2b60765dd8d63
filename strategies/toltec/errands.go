package toltec

import (
	"example.com/holmgang/rules/field"
	game "example.com/holmgang/rules/toltec"
	"example.com/holmgang/strategies/internal/orders"
)

// An errand is a temple to climb or a dropped treasure to fetch, under one of a unit's orders.
type errand struct {
	to    field.Point
	order int
}

// mostGoals counts the temples, and as many treasures.
const mostGoals = 24

// A goal is somewhere that one unit should go.
type goal struct {
	at, door field.Point
	temple   int // or None for a treasure
}

// goals lists the temples that are still worth climbing, and the treasure that lies about.
func (c *commander) goals(into []goal) []goal {
	for i, t := range c.Temples {
		if !c.view.Searched(i) && c.view.Found() < c.Treasures {
			into = append(into, goal{t.Summit, t.Foot, i})
		}
	}
	for _, p := range c.view.Dropped() {
		into = append(into, goal{p, p, field.None})
	}
	return into
}

// A bid is what it would cost a unit to go to a goal.
type bid struct{ unit, goal, order, cost int }

// sendOut gives each goal to one unit: the shortest errand first.
func (c *commander) sendOut() {
	v := c.view
	var room [mostGoals]goal
	goals, bids := c.goals(room[:0]), c.bids[:0]
	for u := range (v.Friends() &^ v.Fleeing() &^ v.Carrying()).All() {
		if figures, _ := v.Figures(u); figures >= c.Bearers || c.Side == game.Toltecs {
			bids = c.bid(bids, u, goals)
		}
	}
	c.sent = 0
	for taken, sought := 0, v.Found(); ; {
		var best *bid
		for i := range bids {
			b := &bids[i]
			most := c.book[b.unit][b.order].Options[upTo]
			if !c.sent.Has(b.unit) && taken>>b.goal&1 == 0 && (best == nil || b.cost < best.cost) && (most == 0 || sought < most || goals[b.goal].temple == field.None) {
				best = b
			}
		}
		if best == nil {
			return
		}
		c.sent, taken, c.errands[best.unit] = c.sent|field.Only(best.unit), taken|1<<best.goal, errand{goals[best.goal].at, best.order}
		if goals[best.goal].temple != field.None {
			sought++
		}
	}
}

// bid adds a unit's bids, under the first of its orders that has any.
func (c *commander) bid(bids []bid, u int, goals []goal) []bid {
	before, move := len(bids), c.Units[u].Move
	for i, o := range c.book[u] {
		if o.Word != climb || len(bids) > before || !c.applies(u, i) {
			continue
		}
		for j, g := range goals {
			cost := c.at(u).Distance(g.door)
			if (o.Kind == orders.Goal && (g.temple == field.None || c.Temples[g.temple].Piece != o.N)) || (o.Options[within] > 0 && cost > o.Options[within]) {
				continue
			}
			switch {
			case g.temple != field.None && c.board.Room(u) > 0 && c.board.In(u, c.Temples[g.temple].Piece):
				cost = -8 * move // nobody can get past it
			case o.Kind == orders.Goal:
				cost -= 4 * move
			case c.view.Engaged().Has(u):
				cost += 2 * move
			case c.sent.Has(u) && c.errands[u].to == g.at:
				cost -= move / 2 // so that units do not swap errands for a small gain
			}
			bids = append(bids, bid{u, j, i, cost})
		}
	}
	return bids
}

// runErrand heads for the goal that a unit has under its i-th order, if any.
func (c *commander) runErrand(u, i int, move *game.Move) bool {
	if !c.sent.Has(u) || c.errands[u].order != i {
		return false
	}
	// While the peace holds it is worth a move's delay, unless the enemy is on the very stairs.
	move.To, move.Presses = c.errands[u].to, c.Side == game.Vikings
	move.Through = c.view.Fighting() || c.board.HeldBy(u) != field.None || c.board.Covers(u, move.To, c.Units[u].Move)
	return true
}
