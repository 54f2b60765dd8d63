package saga

import (
	"example.com/holmgang/rules/field"
	game "example.com/holmgang/rules/saga"
	"example.com/holmgang/strategies/internal/orders"
)

// over returns how far a point is beyond the middle of a ford, as seen from where unit u started.
func (c *commander) over(u int, p field.Point, ford int) int {
	piece := &c.Table.Pieces()[ford]
	if piece.Along(c.starts[u]) > 0 {
		return -piece.Along(p)
	}
	return piece.Along(p)
}

// mouth returns a point a length beyond the far end of a ford, or for a negative length, short of its near end.
func (c *commander) mouth(u, ford, beyond int) field.Point {
	piece := &c.Table.Pieces()[ford]
	step, half := field.Point{Y: 1}, c.halfLength(ford)
	if piece.Narrow == field.EastWest {
		step = field.Point{X: 1}
	}
	length := (beyond + half*(beyond/max(beyond, -beyond))) * c.over(u, piece.At.Plus(step), ford)
	return piece.At.Plus(field.Point{X: step.X * length, Y: step.Y * length})
}

// isAcross reports whether a unit is clear of the water, on the far side.
func (c *commander) isAcross(u int) bool {
	return len(c.fords) > 0 && c.board.Narrow(u) == field.None && c.over(u, c.at(u), c.fords[0]) > 0
}

// fordFor returns the ford of an order, or None if it can never be crossed. Of
// several, the nearest is the one that the unit would be over soonest.
func (c *commander) fordFor(u int, o *orders.Order) int {
	if ford := c.board.Narrow(u); ford != field.None && o.Kind == 0 {
		return ford
	}
	best, least := field.None, 0
	for _, ford := range c.fords {
		now, forGood := c.view.Shut(ford)
		if forGood || (o.Kind != 0 && o.N != ford) {
			continue
		}
		if o.Kind != 0 {
			return ford
		}
		// A shut ford counts as two moves further, and the one that it is making for as half a move nearer.
		move := c.Units[u].Move
		away := c.at(u).Distance(c.Table.Pieces()[ford].At) + when(now, 2*move) - when(c.queued.Has(u) && c.queues[u] == ford, move/2)
		if o.Word == cross {
			away = max(away, c.wait(u, ford)) + c.wait(u, ford)/2
		}
		if best == field.None || away < least {
			best, least = ford, away
		}
	}
	return best
}

// wait returns how far a unit could have marched while those ahead of it, and it, wade a ford.
func (c *commander) wait(u, ford int) int {
	piece, figures := &c.Table.Pieces()[ford], c.view.Figures(u)
	mine := c.at(u).Minus(piece.At)
	for v := range (c.queued & c.view.Friends() &^ field.Only(u)).All() {
		if d := c.at(v).Minus(piece.At); c.queues[v] == ford && d.X*d.X+d.Y*d.Y < mine.X*mine.X+mine.Y*mine.Y && !c.isAcross(v) {
			figures += c.view.Figures(v)
		}
	}
	return figures * c.Wading / (piece.Size.X + piece.Size.Y - 2*c.halfLength(ford))
}

// cross heads through a ford, or while it is shut, for its mouth.
func (c *commander) cross(u int, o *orders.Order, t *intent) bool {
	ford := c.fordFor(u, o)
	if ford != field.None {
		c.wade(u, ford, t)
	}
	if o.Options[recklessly] > 0 {
		t.bar = anyOdds
	}
	return ford != field.None
}

func (c *commander) wade(u, ford int, t *intent) {
	depth := c.board.Blocks[u].Half.Y
	t.deed, t.to, t.through, t.bar = game.March, c.mouth(u, ford, depth+c.Units[u].Move), true, c.bar()-forcing
	if t.queue = 1 + ford; c.board.Narrow(u) != field.None {
		return
	}
	// Units wait in file, as a crowd at the mouth would jam it. One that is not yet at the
	// water goes by the mouth, lest another ford be nearer.
	shut, _ := c.view.Shut(ford)
	if ahead := c.before(u, ford); ahead != field.None && (shut || !c.planning) {
		back, mouth := max(depth, c.board.Blocks[ahead].Half.Y+depth-c.over(u, c.at(ahead), ford)-c.halfLength(ford)), c.mouth(u, ford, -1)
		// The file is a move and a half long. The rest wait where they are, or that far off.
		if t.to = c.mouth(u, ford, -back); back > c.Units[u].Move*3/2 {
			t.to = mouth.Towards(c.at(u), min(mouth.Distance(c.at(u)), c.Units[u].Move*3/2))
		}
	} else if shut || c.at(u).Distance(c.mouth(u, ford, -depth)) > c.Units[u].Move {
		t.to = c.mouth(u, ford, -depth)
	}
	if c.at(u).Distance(t.to) <= near/2 {
		t.deed = game.Done
	}
}

// before returns the unit that is next ahead of another in the queue for a ford, or None.
func (c *commander) before(u, ford int) int {
	mouth := c.mouth(u, ford, -1)
	place := func(v int) int {
		d := c.at(v).Minus(mouth)
		return (d.X*d.X+d.Y*d.Y)*field.MaxBlocks + v
	}
	ahead, mine, theirs := field.None, place(u), -1
	for v := range (c.queued & c.view.Friends()).All() {
		if c.queues[v] == ford && c.board.Narrow(v) == field.None && c.over(v, c.at(v), ford) < 0 {
			if p := place(v); p < mine && p > theirs {
				ahead, theirs = v, p
			}
		}
	}
	return ahead
}

func (c *commander) halfLength(ford int) int {
	piece := &c.Table.Pieces()[ford]
	if piece.Narrow == field.EastWest {
		return piece.Size.X / 2
	}
	return piece.Size.Y / 2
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

// stoppers reports whether a unit that is over a ford still stands in the way of friends who queue for it.
func (c *commander) stoppers(u int) bool {
	for _, ford := range c.fords {
		if c.over(u, c.at(u), ford) > 0 && c.board.Covers(u, c.Table.Pieces()[ford].At, c.halfLength(ford)+3*near) {
			return c.queued&c.view.Friends()&^field.Only(u) != 0
		}
	}
	return false
}
