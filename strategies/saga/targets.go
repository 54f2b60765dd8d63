package saga

import (
	"example.com/holmgang/rules/field"
	game "example.com/holmgang/rules/saga"
	"example.com/holmgang/strategies/internal/orders"
)

// What a charge must gain to be made.
const (
	forcing = game.Whole // how much less will do to force a way
	anyOdds = -1 << 30
)

// bar returns the least gain that a charge is made for. A side that is not ahead takes more risk as the turns run out.
func (c *commander) bar() int {
	if c.leading {
		return 0
	}
	return -game.Whole / 2 * c.view.Turn() / c.Turns
}

// targets returns the enemies that an order speaks of.
func (c *commander) targets(u int, o *orders.Order) field.Set {
	all := c.view.Enemies()
	if length := o.Options[within]; length > 0 {
		all = c.board.Near(u, all, length)
	}
	switch {
	case o.Kind != 0:
		return all & o.Value.Units
	case o.N == crossers:
		return c.crossers(all)
	case o.N == tired:
		for foe := range all.All() {
			if c.view.Fatigue(foe) == 0 {
				all &^= field.Only(foe)
			}
		}
	}
	return all
}

// attack makes the best charge that is worth making. With none in reach it closes
// on the nearest target, unless the order reaches no further than a charge.
func (c *commander) attack(u int, o *orders.Order, t *intent) bool {
	targets, reach := c.targets(u, o), c.Units[u].Move+c.Engage
	if t.bar = c.bar(); o.Options[recklessly] > 0 {
		t.bar = anyOdds
	}
	spurned := field.Set(0)
	for foe := range c.board.Near(u, targets, reach).All() {
		gain, sideBySide := c.gain(u, foe)
		if t.bar == anyOdds {
			gain = -c.board.Spacing(u, foe) / field.Scale
		}
		if gain < t.bar {
			spurned |= field.Only(foe)
		} else if (t.deed == game.Done || gain > t.gain) && c.view.Reaches(u, foe, false) {
			t.deed, t.target, t.gain, t.sideBySide = game.Charge, foe, gain, sideBySide
		}
	}
	if length := o.Options[within]; t.deed == game.Charge || (length > 0 && length <= reach) {
		return t.deed == game.Charge
	}
	foe := c.board.Nearest(u, targets&^spurned)
	if foe == field.None {
		return false
	}
	if gain, _ := c.gain(u, foe); gain < t.bar-forcing {
		return false
	}
	t.deed, t.to, t.target, t.through = game.March, c.at(foe), foe, true
	return true
}

// shoot picks the best volley. With none it closes on the nearest target, unless the order reaches no further than a shot.
func (c *commander) shoot(u int, o *orders.Order, t *intent) bool {
	reach := c.view.Reach(u)
	if reach == 0 {
		return false
	}
	targets := c.targets(u, o)
	if c.aim(u, targets, t) {
		return true
	}
	foe := c.board.Nearest(u, targets)
	if length := o.Options[within]; foe == field.None || (length > 0 && length <= reach) {
		return false
	}
	t.deed, t.to, t.target = game.March, c.at(foe), foe
	return true
}

func (c *commander) aim(u int, targets field.Set, t *intent) bool {
	for foe := range c.board.Near(u, targets, c.view.Reach(u)).All() {
		if volley, sees := c.view.Volley(u, foe); sees {
			if gain := c.weigh(&volley, game.Attacker); gain > t.gain {
				t.deed, t.target, t.gain = game.Shoot, foe, gain
			}
		}
	}
	return t.deed == game.Shoot
}

// gain returns what a charge is worth, and whether that is with the unit's warlord beside it.
func (c *commander) gain(u, foe int) (gain int, sideBySide bool) {
	v := c.view
	key := memo{int8(v.Figures(u)), int8(v.Fatigue(u) + v.Strain(u)), int8(v.Figures(foe)), int8(v.Fatigue(foe)), int8(c.board.Room(u)), int8(c.board.Room(foe))}
	known := &c.gains[u%len(c.gains)][foe%len(c.gains)]
	if known.memo != key || c.Units[u].Class == game.Warlord || c.Units[foe].Class == game.Warlord || known.pair != [2]int8{int8(u), int8(foe)} || known.turn != c.stamp {
		known.memo, known.pair, known.turn, known.gain = key, [2]int8{int8(u), int8(foe)}, c.stamp, c.outlook(v.Melee(u, foe, v.Strain(u), false))
	}
	gain = known.gain
	if v.Joins(u, foe) {
		if together := c.outlook(v.Melee(u, foe, v.Strain(u), true)); together > gain+game.Whole/2 {
			gain, sideBySide = together, true
		}
	}
	if c.Objective != field.None && v.Turn() >= c.Turns-1 && c.Table.Pieces()[c.Objective].Holds(c.at(foe)) {
		gain += game.Whole / 2
	}
	return gain + c.loadedWorth[c.Units[u].Warband], sideBySide
}

// outlook weighs a melee for the attacker, supposing that each side spends the other's fatigue.
func (c *commander) outlook(b game.Bout) int {
	for _, role := range [...]int{game.Attacker, game.Defender} {
		b.Take(role, game.Option{Kind: game.Brace})
		b.Take(role, game.Option{Kind: game.Expose})
	}
	return c.weigh(&b, game.Attacker)
}

// A memo is all that the gain of a charge between two units of the rank and file changes with in a turn.
type memo [6]int8

type knownGain struct {
	memo
	pair       [2]int8
	turn, gain int
}
