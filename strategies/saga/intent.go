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

// over returns how far a point is beyond the middle of a ford, as seen from where unit u started.
func (c *commander) over(u int, p field.Point, ford int) int {
	piece := &c.Table.Pieces()[ford]
	from, to := c.starts[u].Y-piece.At.Y, p.Y-piece.At.Y
	if piece.Narrow == field.EastWest {
		from, to = c.starts[u].X-piece.At.X, p.X-piece.At.X
	}
	if from > 0 {
		return -to
	}
	return to
}

// mouth returns a point a length beyond the far end of a ford, or for a negative length, short of its near end.
func (c *commander) mouth(u, ford, beyond int) field.Point {
	piece := &c.Table.Pieces()[ford]
	step, half := field.Point{Y: 1}, piece.Size.Y/2
	if piece.Narrow == field.EastWest {
		step, half = field.Point{X: 1}, piece.Size.X/2
	}
	length := (beyond + half*(beyond/max(beyond, -beyond))) * c.over(u, piece.At.Plus(step), ford)
	return piece.At.Plus(field.Point{X: step.X * length, Y: step.Y * length})
}

// isAcross reports whether a unit is clear of the water, on the far side.
func (c *commander) isAcross(u int) bool {
	return len(c.fords) > 0 && c.board.Narrow(u) == field.None && c.over(u, c.at(u), c.fords[0]) > 0
}

// fordFor returns the ford of an order, or None if it can never be crossed. Of
// several, the nearest is the one that the unit is in, and a shut one counts as two moves further.
func (c *commander) fordFor(u int, o *orders.Order) int {
	best, least := field.None, 0
	for _, ford := range c.fords {
		now, forGood := c.view.Shut(ford)
		away := c.at(u).Distance(c.Table.Pieces()[ford].At)
		if now {
			away += 2 * c.Units[u].Move
		}
		if !forGood && (o.Kind == 0 || o.N == ford) && (best == field.None || away < least) {
			best, least = ford, away
		}
	}
	return best
}

// cross heads through a ford, or while it is shut, for its mouth.
func (c *commander) cross(u int, o *orders.Order, t *intent) bool {
	ford := c.fordFor(u, o)
	if ford == field.None {
		return false
	}
	depth := c.board.Blocks[u].Half.Y
	t.deed, t.to, t.through, t.bar = game.March, c.mouth(u, ford, depth+c.Units[u].Move), true, c.bar()-forcing
	if o.Options[recklessly] > 0 {
		t.bar = anyOdds
	}
	// A unit that is not yet at the water goes by the mouth, lest the other ford be nearer.
	if now, _ := c.view.Shut(ford); now || (c.board.Narrow(u) == field.None && c.at(u).Distance(c.mouth(u, ford, -depth)) > c.Units[u].Move) {
		if t.to = c.mouth(u, ford, -depth); c.at(u).Distance(t.to) <= near {
			t.deed = game.Done
		}
	}
	return true
}

// block stands just short of a ford, so that nobody comes out of it without charging. Those who come later stand behind.
func (c *commander) block(u int, o *orders.Order, t *intent) bool {
	ford := c.fordFor(u, o)
	if ford == field.None {
		return false
	}
	t.to = c.mouth(u, ford, -c.board.Blocks[u].Half.Y-near)
	away := c.at(u).Distance(t.to)
	if away > c.Units[u].Move || (away > near && c.board.Fits(u, t.to)) {
		t.deed = game.March
	}
	return true
}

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
			// A unit is worth following for what it is worth, less a point for each move that it is off.
			if worth := 8*game.Whole + unit.Slaughter*c.view.Figures(v) - game.Whole*c.at(u).Distance(c.at(v))/c.Units[u].Move; best == 0 || worth > most {
				best, most = field.Only(v), worth
			}
		}
	}
	return best
}

// Holds implements [orders.Judge].
func (c *commander) Holds(u int, condition *orders.Clause) bool {
	v, n := c.view, condition.N
	switch condition.Word {
	case fromTurn:
		return v.Turn() >= n
	case tideOut, tideTurns:
		shut := false
		for _, ford := range c.fords {
			now, forGood := v.Shut(ford)
			shut = shut || forGood || (now && condition.Word == tideOut)
		}
		return shut != (n > 0)
	case across:
		return c.isAcross(u) == (n > 0)
	case friendAcross:
		return c.crossers(condition.Units&v.Friends()) != 0 || condition.Units&v.Friends() == 0
	case enemyAcross:
		return c.crossers(v.Enemies()).Count() >= n
	case enemyWithin:
		return c.board.Near(u, v.Enemies(), n) != 0
	case enemyIn:
		return c.board.Inside(v.Enemies(), n) != 0
	case friendIn:
		return c.board.Inside(v.Friends(), n) != 0
	case fatigue:
		return v.Fatigue(u) >= n
	}
	return (v.Lead() > 0) == (n > 0)
}

func (c *commander) crossers(among field.Set) (across field.Set) {
	for u := range among.All() {
		if c.isAcross(u) {
			across |= field.Only(u)
		}
	}
	return across
}
