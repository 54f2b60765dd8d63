package troll

import (
	"cmp"

	"example.com/holmgang/rules/field"
	"example.com/holmgang/rules/troll"
	"example.com/holmgang/strategies/internal/orders"
)

// A commander carries out a band's orders.
type commander struct {
	*troll.Briefing
	book orders.Book

	position troll.Position
	board    *field.Board
	progress orders.Progress

	turn    int       // of which the rest speak
	claimed field.Set // the foes whom somebody has gone for
	ordered field.Set
	moves   [field.MaxBlocks]troll.Move // of those
}

func (c *commander) Start() { c.progress, c.turn = orders.Progress{}, 0 }

// Order returns the move for the first of a man's orders that he has something to do for.
func (c *commander) Order(p troll.Position, u int) troll.Move {
	if c.position, c.board = p, p.Board(); c.turn != p.Turn() {
		c.turn, c.claimed, c.ordered = p.Turn(), 0, 0
		for friend := range p.Friends().All() {
			c.claimed |= p.Touching(friend)
		}
	}
	m := &c.moves[u]
	*m = troll.Move{Close: field.None, To: c.at(u), Shoot: field.None, Throw: c.Short}
	for i, o := range c.book[u] {
		if p.Enemies() != 0 && c.progress.Applies(c, u, i, o) && c.carryOut(u, i, o, m) {
			if o.Word != wait && o.Word != shoot {
				m.Shoot = c.mark(u, p.Enemies(), nearest, c.Short)
			}
			break
		}
	}
	if m.Shoot == field.None && m.Close != field.None && p.Enemies().Has(m.Close) {
		m.Shoot = m.Close // he may come within range
	}
	c.ordered |= field.Only(u)
	return *m
}

func (c *commander) at(u int) field.Point { return c.board.Blocks[u].At }

// carryOut fills in a man's move, and reports whether the order gives him anything to do.
func (c *commander) carryOut(u, i int, o *orders.Order, m *troll.Move) bool {
	switch enemies := c.position.Enemies(); o.Word {
	case attack:
		foe := c.pick(u, c.among(u, enemies, o), o.N)
		if foe == field.None {
			return false
		}
		c.claimed |= field.Only(foe)
		c.close(u, foe, m)
	case support:
		return c.support(u, o, m)
	case shoot:
		throw := cmp.Or(o.Options[within], c.Short)
		if m.Shoot = c.mark(u, c.among(u, enemies, o), o.N, throw); m.Shoot == field.None {
			return false
		}
		m.Throw, m.Aims = throw, o.Options[aimed] > 0
	case hold, goTo:
		if !c.arrived(u, o) {
			c.head(u, o.At, m)
		} else if o.Word == goTo {
			c.progress.Finish(u, i)
			return false
		}
	case withdraw:
		foe := c.board.Nearest(u, enemies)
		if !c.board.Within(u, foe, o.N-1) {
			return false
		}
		c.head(u, c.at(foe).Towards(c.at(u), o.N+2*c.Table.Base()), m)
	case flee:
		away := c.at(c.board.Nearest(u, enemies)).Bearing(c.at(u))
		c.head(u, c.at(u).Plus(away.Step(max(c.Table.Size().X, c.Table.Size().Y))), m)
		m.Flees = true
	}
	if o.Options[walk] > 0 {
		m.Haste = 0
	}
	return true
}

// among narrows some men to those whom an order names, and who are near enough.
func (c *commander) among(u int, men field.Set, o *orders.Order) field.Set {
	if o.Kind != 0 {
		men &= o.Value.Units
	}
	if o.Options[within] > 0 {
		men = c.board.Near(u, men, o.Options[within])
	}
	return men
}

// pick picks one of some foes, or None. For an order that names them, how is nearest.
func (c *commander) pick(u int, foes field.Set, how int) int {
	prefer := func(these field.Set) {
		if foes&these != 0 {
			foes &= these
		}
	}
	switch how {
	case best:
		prefer(c.Ranks[0])
		prefer(c.Ranks[1])
	case match:
		prefer(c.position.Touching(u))
		prefer(^c.claimed)
		if c.Ranks[2].Has(u) {
			prefer(c.Ranks[2])
		}
		if !c.Ranks[1].Has(u) {
			prefer(c.Ranks[0])
		}
		prefer(c.Ranks[1])
	case weakest:
		prefer(c.Ranks[2])
		var hurt field.Set
		for foe := range foes.All() {
			if c.position.Wounds(foe) > 0 {
				hurt |= field.Only(foe)
			}
		}
		prefer(hurt)
	}
	if foes.Count() == 1 {
		return foes.First()
	}
	return c.board.Nearest(u, foes)
}

// mark picks one of the foes whom a man can shoot at, or None.
func (c *commander) mark(u int, foes field.Set, how, throw int) int {
	reach := c.position.Reach(u)
	if reach == 0 {
		return field.None
	}
	for foes = c.board.Near(u, foes, reach); foes != 0; {
		foe := c.pick(u, foes, how)
		if c.position.Sees(u, foe, throw) {
			return foe
		}
		foes &^= field.Only(foe)
	}
	return field.None
}

// close sends a man into contact with another.
func (c *commander) close(u, other int, m *troll.Move) {
	c.head(u, c.at(other), m)
	m.Close, m.Short = other, 2*c.Table.Base()
}

// head sends a man towards a point. He hurries only if a slower pace would probably not get him there.
func (c *commander) head(u int, to field.Point, m *troll.Move) {
	m.To, m.Haste = to, 0
	switch far := c.at(u).Distance(to) - c.Table.Base(); {
	case !c.position.Mounted(u) && far > c.Walk, c.position.Mounted(u) && far > c.Trot && far <= 2*c.Trot:
		m.Haste = 1
	case far > 2*c.Trot:
		m.Haste = 2
	}
}

// support has a man join a friend's fight, or else keep beside him at his pace.
func (c *commander) support(u int, o *orders.Order, m *troll.Move) bool {
	friends := c.position.Friends()
	if o.Kind == 0 {
		friends = field.Only((friends & c.Band).First())
	}
	friend := c.board.Nearest(u, c.among(u, friends&^field.Only(u), o))
	if friend == field.None {
		return false
	}
	foe := c.pick(friend, c.position.Touching(friend), best)
	if foe != field.None {
		c.close(u, foe, m)
		return true
	}
	if c.ordered.Has(friend) && c.moves[friend].To != c.at(friend) && c.board.HeldBy(friend) != field.None {
		*m = c.moves[friend] // to cling to him would box him in
		return true
	}
	if c.close(u, friend, m); c.ordered.Has(friend) {
		m.Haste = max(m.Haste, c.moves[friend].Haste*min(1, c.board.Gap(u, friend)/c.Table.Base()))
	}
	m.Short = c.Table.Base()
	return true
}

// arrived reports whether a man is at an order's place, or as near as his friends let him be.
func (c *commander) arrived(u int, o *orders.Order) bool {
	away, base := c.at(u).Distance(o.At), c.Table.Base()
	switch {
	case o.Kind == 0 || away <= base/2:
		return true
	case o.Kind == orders.Place && c.Table.Pieces()[o.N].Holds(c.at(u)):
		return o.Word == goTo || away <= 2*base || c.board.HeldBy(u) != field.None
	}
	return c.board.HeldBy(u) != field.None && away*away <= 4*base*base*c.Band.Count()
}
