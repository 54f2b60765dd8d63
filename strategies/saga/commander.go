package saga

import (
	"math"
	"math/bits"

	"example.com/holmgang/rules/field"
	game "example.com/holmgang/rules/saga"
	"example.com/holmgang/strategies/internal/orders"
)

// A commander carries out a side's orders.
type commander struct {
	*survey
	view   game.View
	board  *field.Board
	wishes []wish
	notes
	court      field.Set // the enemy's vital warlords, and those who would die for them
	worthwhile field.Set // the charges in hand, and what each would gain
	charges    [field.MaxBlocks]int

	progress          orders.Progress
	goals, asides     [field.MaxBlocks]field.Point // where each unit was last making for, and is to step aside to
	queues            [field.MaxBlocks]int         // the ford that each of the queued is making for
	following, queued field.Set
	claims            [32]int8 // 1 + the unit that is fetching each token
	turn
}

// A turn is what a commander keeps in mind through one turn of his.
type turn struct {
	number   int
	leading  bool
	planning bool
	foreseen foreseen

	moving, resting, done field.Set
	yielding              field.Set // those that are to step aside
	owed                  field.Set // those that have any activations granted
	granted, ranks        [field.MaxBlocks]int
	obeying, loadedWorth  [8]int    // by warband
	spending              field.Set // those that may have what was left once each unit had what it was granted
}

func (c *commander) Start(v game.View) {
	c.view, c.board, c.progress, c.number = v, v.Board(), orders.Progress{}, -1
	c.following, c.queued, c.claims = 0, 0, [len(c.claims)]int8{}
	for u := range c.Units {
		c.goals[u] = c.at(u)
	}
}

func (c *commander) newTurn() {
	if c.number != c.view.Turn() {
		c.turn = turn{number: c.view.Turn(), leading: c.view.Ahead()}
		c.makeWay()
	}
}

// rank orders a turn's activations: volleys, then charges, then moves from the
// front of a queue to its back. In a queue an escort goes right after its ward, and otherwise a warlord last.
func (c *commander) rank(u int, t *intent) int {
	const step = 1 << 24
	switch {
	case c.Units[u].First:
		return -step
	case t.yields:
		return -1
	case t.deed == game.Shoot:
		return 0
	case t.deed == game.Charge:
		return step - t.gain
	case t.follows && t.queue > 0 && c.moving.Has(t.ward) && c.Units[t.ward].Warband == c.Units[u].Warband:
		return c.ranks[t.ward] + 1
	case c.Units[u].Class == game.Warlord && t.queue == 0:
		return 4 * step
	case t.follows:
		return 3*step + c.at(u).Distance(t.to)
	case c.isAcross(u):
		return 3*step/2 + c.at(u).Distance(t.to)
	case t.deed == game.March && c.board.Narrow(u) == field.None:
		return 2*step + c.at(u).Distance(c.nearestFord(u))
	}
	return 2 * step
}

// foremost returns the unit of a set that ranks first, or None.
func (c *commander) foremost(units field.Set) int {
	if units == 0 {
		return field.None
	}
	least := math.MaxInt
	for u := range units.All() {
		least = min(least, c.ranks[u]*field.MaxBlocks+u)
	}
	return least & (field.MaxBlocks - 1)
}

// owe sets the activations that a unit has been granted and has yet to make.
func (c *commander) owe(u, activations int) {
	c.granted[u], c.owed = activations, c.owed&^field.Only(u)|field.Set(when(activations > 0, 1))<<u
}

func (c *commander) nearestFord(u int) (best field.Point) {
	at, least := c.at(u), -1
	best = at
	for _, ford := range c.fords {
		if p := c.Table.Pieces()[ford].At; least < 0 || at.Distance(p) < least {
			best, least = p, at.Distance(p)
		}
	}
	return best
}

// Next gives each unit in turn the activations that it was granted. Then it spends whatever is left.
func (c *commander) Next(units field.Set) game.Activation {
	c.look()
	for {
		spending, waiting := c.spending&units != 0, units&^c.done
		if !spending {
			waiting &= c.owed
		}
		u := c.foremost(waiting)
		if a, worthwhile := c.invoke(units, u != field.None && c.ranks[u] == 0); worthwhile {
			return a
		}
		switch {
		case u == field.None && spending:
			return game.Activation{}
		case u == field.None:
			c.spending |= units
			continue
		}
		if a := c.activate(u); a.Deed != game.Done {
			if c.board.Narrow(u) != field.None && a.Deed != game.Rest {
				c.done &^= c.queued &^ c.yielding // those behind it may get on after all
			}
			if c.owe(u, c.granted[u]-1); c.yielding.Has(u) && a.Deed == game.March {
				c.done |= field.Only(u)
			}
			return a
		}
		c.done |= field.Only(u)
	}
}

// Offered returns the first use that a unit has for an activation that costs nothing.
func (c *commander) Offered(units field.Set, only game.Deed) game.Activation {
	v := c.view
	c.look()
	for units &^= c.idlers; units != 0; {
		u := c.foremost(units)
		units &^= field.Only(u)
		a, t := game.Activation{Unit: u, Target: field.None}, intent{target: field.None}
		switch {
		case v.Fatigue(u) >= c.Units[u].ExhaustedAt:
		case only == game.Shoot:
			c.aim(u, v.Enemies(), true, &t)
			a.Deed, a.Target = t.deed, t.target
		default:
			c.done &^= field.Only(u)
			c.intend(u, &t)
			c.act(u, &t, &a)
		}
		if a.Deed != game.Done && (a.Deed == only || only == game.Done) {
			return a
		}
	}
	return game.Activation{}
}

// invoke returns an ability of one's own turn, if one is ready and worth its dice now. A
// storm of arrows waits for any who are about to shoot, as they would tire if they shot after it.
func (c *commander) invoke(units field.Set, shooting bool) (a game.Activation, worthwhile bool) {
	for w := range c.Warbands {
		for rest := c.view.Loaded(w) & c.inOwnTurn; rest != 0 && c.Warbands[w].Units&units != 0; rest &= rest - 1 {
			i := bits.TrailingZeros64(rest)
			if shooting && c.Abilities[i].Effect == game.AllShoot {
				continue
			}
			if worth, targets := c.invocation(w, i); worth > when(c.view.Turn() < c.Turns, keepWorth*c.Abilities[i].Price.Dice()) {
				return game.Activation{Deed: game.Invoke, Unit: (c.Warbands[w].Units & units).First(), Ability: i, Targets: targets}, true
			}
		}
	}
	return a, false
}

// activate returns a unit's next activation, if it has one that is worth making and can be paid for.
func (c *commander) activate(u int) game.Activation {
	a := c.prefer(u)
	if a.Deed == game.Done {
		return a
	}
	// A warlord in reach of a rival charges him, or does nothing.
	switch rival, unit := c.view.Proud(u), &c.Units[u]; {
	case rival == field.None:
		return a
	case c.gain(u, rival) < c.bar() || c.view.Free(u)+c.view.Dice(unit.Warband, unit.Class) == 0:
		return game.Activation{}
	default:
		return game.Activation{Deed: game.Charge, Unit: u, Target: rival}
	}
}

// prefer is activate, if no pride were to get in the way.
func (c *commander) prefer(u int) game.Activation {
	v, unit := c.view, &c.Units[u]
	paid, obeys := v.Free(u)+v.Dice(unit.Warband, unit.Class) > 0, (c.spending.Has(u) || c.obeying[unit.Warband] == u) && v.Obeys(u)
	a := game.Activation{Unit: u, Target: field.None, Obeys: obeys}
	riding := v.Loaded(unit.Warband) & c.activates
	if a.ByAbility = riding != 0 && !obeys && (unit.Mounted || !c.Abilities[bits.TrailingZeros64(riding)].ForRiders) && unit.Class != game.Hireling; a.ByAbility {
		a.Ability = bits.TrailingZeros64(riding)
	}
	exhausted, rests := v.Fatigue(u) >= unit.ExhaustedAt, paid && v.Fresh(u) && v.Fatigue(u) > 0
	if (!paid && !obeys && !a.ByAbility) || (exhausted && !rests) {
		return game.Activation{}
	}
	rest := game.Activation{Deed: game.Rest, Unit: u}
	if rests && c.resting.Has(u) {
		return rest
	}
	var t intent
	if c.intend(u, &t); !exhausted {
		c.act(u, &t, &a)
	}
	a.ByAbility = a.ByAbility && a.Deed == game.Charge
	switch moves := a.Deed == game.March || a.Deed == game.Charge; {
	case a.Deed != game.Done && (paid || a.ByAbility || (moves && obeys)):
		return a
	case rests && !t.idle:
		return rest
	}
	return game.Activation{}
}

// act turns an intent into a deed, unless that would tire the unit too much or get it nowhere.
func (c *commander) act(u int, t *intent, a *game.Activation) {
	v := c.view
	after := v.Fatigue(u) + v.Strain(u)
	if t.deed == game.March && (v.Strain(u) == 0 || c.mayTire(u, t, after) || (t.through && c.board.Any(u, v.Enemies(), c.Units[u].Move/2+c.Engage))) {
		way := v.Survey(u, t.to)
		if foe := way.Blocker; t.through && foe != field.None && way.Length < c.Units[u].Move/2 && v.Enemies().Has(foe) {
			if gain := c.gain(u, foe); gain >= t.bar && v.Reaches(u, foe, false) {
				t.deed, t.target = game.Charge, foe
				t.gain, t.sideBySide = c.together(u, foe, gain)
			}
		}
		if t.deed == game.March && c.worthMaking(u, t, way) {
			if a.Deed, a.To, a.Target = game.March, t.to, t.target; a.Target == field.None && c.Units[u].Throws {
				a.Target = c.board.Nearest(u, v.Enemies())
			}
			return
		}
	}
	switch {
	case t.deed == game.Charge && v.Strain(u) > 0 && v.Fatigue(u) > 0 && t.bar != anyOdds && !v.Reaches(u, t.target, true):
		// The enemy would cut it short, and it would only tire.
	case t.deed == game.Charge && (after < c.Units[u].ExhaustedAt || v.Strain(u) == 0 || t.bar == anyOdds):
		a.Deed, a.Target = game.Charge, t.target
		a.SideBySide = t.sideBySide && v.Obeys(u)
		a.Obeys = a.Obeys || a.SideBySide
	case t.idle || t.deed == game.Charge || v.Reach(u) == 0 || (v.Strain(u) > 0 && after >= c.Units[u].ExhaustedAt-1 && v.Turn() < c.Turns):
	case t.deed == game.Shoot || c.aim(u, v.Enemies(), false, t):
		a.Deed, a.Target = game.Shoot, t.target
	}
}

// worthMaking reports whether a move gets a unit far enough for the fatigue that it takes.
func (c *commander) worthMaking(u int, t *intent, way *field.Way) bool {
	v, pressed := c.view, c.pressed(u, t)
	after := v.Fatigue(u) + v.Strain(u) + v.Toll(u, way)
	switch {
	case way.Length < near/2 || (way.Length < near && after > v.Fatigue(u) && v.Turn() < c.Turns):
		return false
	case t.bar == anyOdds && v.Strain(u) == 0:
		return true
	case v.Strain(u) == 0:
		return after < c.Units[u].ExhaustedAt || v.Turn() == c.Turns
	case !pressed && (way.Length < 2*near || (t.bar != anyOdds && c.threatened(u, way.To))):
		return false
	}
	return c.mayTire(u, t, after)
}

// threatened reports whether an enemy could charge a unit that stood at a point, in one move.
func (c *commander) threatened(u int, at field.Point) bool {
	for foe := range c.view.Enemies().All() {
		if c.board.WithinAt(u, at, foe, c.Units[foe].Move+c.Engage) {
			return true
		}
	}
	return false
}
