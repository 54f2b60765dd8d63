package saga

import (
	"example.com/holmgang/rules/field"
	"example.com/holmgang/strategies/internal/orders"
)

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
		return c.board.Any(u, v.Enemies(), n)
	case enemyIn:
		return c.board.Inside(v.Enemies(), n) != 0
	case friendIn:
		return c.board.Inside(v.Friends(), n) != 0
	case fatigue:
		return v.Fatigue(u) >= n
	}
	return v.Ahead() == (n > 0)
}

func (c *commander) crossers(among field.Set) (across field.Set) {
	for u := range among.All() {
		if c.isAcross(u) {
			across |= field.Only(u)
		}
	}
	return across
}
