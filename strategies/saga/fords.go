package saga

import (
	"example.com/holmgang/rules/field"
	game "example.com/holmgang/rules/saga"
	"example.com/holmgang/strategies/internal/orders"
)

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
	if t.queue = 1 + ford; c.board.Narrow(u) != field.None {
		return true
	}
	// Units wait in file, as a crowd at the mouth would jam it. One that is not yet at the
	// water goes by the mouth, lest another ford be nearer.
	shut, _ := c.view.Shut(ford)
	if ahead := c.before(u, ford); ahead != field.None && (shut || !c.planning) {
		back, mouth := max(depth, c.board.Blocks[ahead].Half.Y+depth-c.over(u, c.at(ahead), ford)-c.halfLength(ford)), c.mouth(u, ford, -1)
		// The file is a move long. The rest wait where they are, or a move off.
		if t.to = c.mouth(u, ford, -back); back > c.Units[u].Move {
			t.to = mouth.Towards(c.at(u), min(mouth.Distance(c.at(u)), c.Units[u].Move+near))
		}
	} else if shut || c.at(u).Distance(c.mouth(u, ford, -depth)) > c.Units[u].Move {
		t.to = c.mouth(u, ford, -depth)
	}
	if c.at(u).Distance(t.to) <= near/2 {
		t.deed = game.Done
	}
	return true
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
