package saga

import (
	"math/bits"
	"slices"

	"example.com/holmgang/rules/field"
	game "example.com/holmgang/rules/saga"
)

// A wish is something that command dice could be placed on.
type wish struct {
	worth   int // for each die
	price   game.Price
	unit    int8 // or None for an ability
	ability int8
	rest    bool
}

// mostWishes is room for three activations of every unit, and eight uses of every ability.
const mostWishes = 3*field.MaxBlocks + 8*64

// What activations are worth, in parts of a slaughter point.
const (
	moveWorth   = 150
	againWorth  = 70 // a second move
	chargeWorth = 220
	restWorth   = 50 // and as much again for each fatigue
	urgency     = 150
	keepWorth   = 70 // for each die, below which an ability's dice are taken back
)

// Orders places a warband's dice on the wishes that are worth most.
func (c *commander) Orders(h game.Hand) {
	w := h.Warband()
	c.newTurn()
	c.look()
	if c.Warbands[w].Units&^c.idlers == 0 {
		return
	}
	c.planning, c.wishes, c.foreseen, c.loadedWorth[w] = true, c.wishes[:0], foreseen{charger: field.None, shooter: field.None}, 0
	units := c.Warbands[w].Units & c.view.Friends()
	// A warlord goes last, as he follows the others.
	for _, group := range [...]field.Set{units &^ field.Only(c.Warbands[w].Lord), units & field.Only(c.Warbands[w].Lord)} {
		for u := range (group & field.Set(when(c.view.Turn() > 0, -1))).All() {
			c.wishFor(u)
		}
	}
	c.planning = false
	c.freeWishes(w)
	c.wishForAbilities(h, units)
	sortByWorth(c.wishes)
	h.Roll()
	c.improve(h)
	for _, wish := range c.wishes {
		switch i, u := int(wish.ability), int(wish.unit); {
		case h.Purse().Dice() == 0:
			return
		case u == field.None:
			if rare := c.Abilities[i].RareAdds && h.Load(i, true); (rare || h.Load(i, false)) && c.Abilities[i].Moment == game.InMelee {
				c.loadedWorth[w] += wish.worth / 2
			}
		case h.Assign(c.Units[u].Class):
			c.grant(u, wish.rest)
		}
	}
}

// sortByWorth puts the best wishes first, and keeps the order of equals.
func sortByWorth(wishes []wish) {
	for i, wish := range wishes {
		for ; i > 0 && wish.worth > wishes[i-1].worth; i-- {
			wishes[i] = wishes[i-1]
		}
		wishes[i] = wish
	}
}

func (c *commander) grant(u int, rest bool) {
	if c.owe(u, c.granted[u]+1); rest {
		c.resting |= field.Only(u)
	}
}

// wishFor lists the activations that a unit could use.
func (c *commander) wishFor(u int) {
	v, unit := c.view, &c.Units[u]
	t, tiredness := intent{}, v.Fatigue(u)
	if c.intend(u, &t); t.deed == game.Done && !t.idle && v.Reach(u) > 0 {
		c.aim(u, v.Enemies(), false, &t)
	}
	c.owe(u, 0)
	c.ranks[u] = c.rank(u, &t)
	add := func(worth int, rest bool) {
		var price game.Price
		if unit.Class != game.Hireling {
			price = c.Warbands[unit.Warband].Activations[unit.Class]
		}
		c.wishes = append(c.wishes, wish{worth: worth, price: price, unit: int8(u), rest: rest})
	}
	pressing, first, second := when(c.pressed(u, &t), urgency), 0, 0
	switch t.deed {
	case game.Charge:
		first = chargeWorth + max(0, t.gain)
		if c.foreseen.charges++; c.foreseen.charger == field.None || t.gain > c.foreseen.gain {
			c.foreseen.charger, c.foreseen.charged, c.foreseen.gain = u, t.target, t.gain
		}
	case game.Shoot:
		first, second = t.gain, when(tiredness+2 < unit.ExhaustedAt, t.gain-fatigueWorth)
		c.foreseen.shooter, c.foreseen.shot = u, t.target
	case game.March:
		// One that is stuck in a queue may well not move.
		first = (moveWorth + pressing + c.might(u)) / (1 + when(c.board.HeldBy(u) != field.None && !c.moving.Has(c.board.HeldBy(u)), 1))
		second = when(!t.yields && c.at(u).Distance(t.to) > unit.Move*2/3 && c.mayTire(u, &t, tiredness+1), againWorth+pressing+c.might(u))
		if t.queue > 0 && c.wait(u, t.queue-1) > 3*unit.Move {
			first, second = first/3, 0 // it is far back in the queue
		}
		// A warband's dice cannot move many units and fight too, so those late in its roster wait.
		if movers := (c.moving & c.Warbands[unit.Warband].Units).Count(); movers > 3 && pressing == 0 && !t.follows {
			first, second = first*2/movers, 0
		}
		c.moving |= field.Only(u)
	default:
	}
	if tiredness > 0 && !t.idle && (v.Turn() < c.Turns || tiredness >= unit.ExhaustedAt || t.deed == game.Charge) && v.Proud(u) == field.None {
		worth := restWorth * (1 + tiredness)
		if tiredness >= unit.ExhaustedAt {
			worth, second = max(2*worth, first+1), 0
		}
		add(worth, true)
	}
	if first > 0 {
		add(first, false)
	}
	if second > 0 {
		add(second, false)
	}
}

// might is what a unit's moves are worth beyond any other's: the best troops get the dice first.
func (c *commander) might(u int) int { return c.Units[u].Slaughter * c.view.Figures(u) / 48 }

// pressed reports whether a move cannot wait: the unit is in a ford or its mouth, or has the last turns to reach the objective.
func (c *commander) pressed(u int, t *intent) bool {
	return t.deed == game.March && (t.yields || c.board.Narrow(u) != field.None || c.stoppers(u) ||
		(c.view.Turn() >= c.Turns-1 && c.Objective != field.None && c.Table.Pieces()[c.Objective].Holds(t.to)))
}

// mayTire reports whether a move is worth ending with so much fatigue.
func (c *commander) mayTire(u int, t *intent, fatigue int) bool {
	limit := c.Units[u].ExhaustedAt
	switch {
	case c.view.Turn() == c.Turns && c.pressed(u, t):
		return true
	case c.pressed(u, t):
		return fatigue < limit
	}
	return fatigue <= 1 && fatigue < limit-1
}

// freeWishes meets the wishes that need no die: each unit's own free activations, and the warlord's order.
func (c *commander) freeWishes(w int) {
	v, ordered := c.view, field.None
	for i := range c.wishes {
		wish := &c.wishes[i]
		// Levy are the hardest to activate by a die.
		if u := int(wish.unit); !wish.rest && (i == 0 || c.wishes[i-1].unit != wish.unit || c.wishes[i-1].rest) && c.foreseen.shooter != u && v.Obeys(u) &&
			(ordered == field.None || wish.worth+int(c.Units[u].Class) > c.wishes[ordered].worth+int(c.Units[c.wishes[ordered].unit].Class)) {
			ordered = i
		}
	}
	if c.obeying[w] = field.None; ordered != field.None {
		c.obeying[w] = int(c.wishes[ordered].unit)
		c.grant(c.obeying[w], false)
		c.wishes = slices.Delete(c.wishes, ordered, ordered+1)
	}
	for u := range (c.Warbands[w].Units & v.Friends() & c.freemen).All() {
		for range v.Free(u) {
			best := field.None
			for i, wish := range c.wishes {
				if int(wish.unit) == u && (best == field.None || wish.worth > c.wishes[best].worth) {
					best = i
				}
			}
			if best != field.None {
				c.grant(u, c.wishes[best].rest)
				c.wishes = slices.Delete(c.wishes, best, best+1)
			}
		}
	}
	c.wishes = slices.DeleteFunc(c.wishes, func(wish wish) bool { return wish.price == 0 })
}

// improve uses the abilities of the orders phase, where the dice as they fell leave good wishes unmet.
func (c *commander) improve(h game.Hand) {
	for rest := c.inOrders[h.Warband()]; rest != 0; rest &= rest - 1 {
		i := bits.TrailingZeros64(rest)
		for uses := c.Abilities[i].Uses; uses > 0 && c.tryFor(h, i); {
			uses--
		}
	}
}

// tryFor uses one of those abilities, if that is worth its dice.
func (c *commander) tryFor(h game.Hand, i int) bool {
	a, without := &c.Abilities[i], h.Purse()
	if !without.Pay(a.Price) {
		return false
	}
	now, _, _ := c.meet(h.Purse())
	then, left, unmet := c.meet(without)
	var reroll [3]int
	fresh := a.Amount
	if a.Effect == game.RerollCommand {
		common, uncommon, rare := h.Roll()
		reroll = [3]int{min(common, left.Spare(game.Common)), min(uncommon, left.Spare(game.Uncommon)), min(rare, left.Spare(game.Rare))}
		reroll[0], fresh = reroll[0]+1, left.Dice()
	}
	// A new die meets one of the best unmet wishes about two times in three.
	return then+fresh*unmet*2/3 > now+dieWorth && h.Invoke(i, reroll)
}

// meet returns the worth of the wishes that a purse meets, what is left of it, and the worth of the best one-die wish that it does not.
func (c *commander) meet(purse game.Purse) (worth int, left game.Purse, unmet int) {
	for _, wish := range c.wishes {
		if wish.worth >= dieWorth && purse.Pay(wish.price) {
			worth += wish.worth * wish.price.Dice()
		} else if unmet == 0 && wish.price.Dice() == 1 {
			unmet = wish.worth
		}
	}
	return worth, purse, unmet
}

func when(condition bool, n int) int {
	if condition {
		return n
	}
	return 0
}
