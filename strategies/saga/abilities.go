package saga

import (
	"math"
	"slices"

	"example.com/holmgang/rules/field"
	game "example.com/holmgang/rules/saga"
)

// foreseen is the best charge and a volley that a warband means to make in this turn.
type foreseen struct {
	charger, charged, gain, charges int
	shooter, shot                   int
}

// Hopes are what each of a warband's abilities may add to the bouts before its next orders, by its place on the board.
type hopes [64]int16

// hope adds a bout that has a percentage chance of being fought.
func (c *commander) hope(h *hopes, w int, b *game.Bout, role, chance int) {
	abilities := c.Warbands[w].Abilities
	known, found := c.boons.recall(b.Situation(), role)
	plain := 0
	if !found || len(abilities) > len(known) {
		plain = c.weigh(b, role)
	}
	for place, i := range abilities {
		boon := 0
		if found && place < len(known) {
			boon = int(known[place])
		} else if _, better, usable := c.best(b, role, i); usable {
			boon = max(0, min(math.MaxInt16, better-plain))
		}
		if place < len(known) {
			known[place] = int16(boon)
		}
		h[place] = max(h[place], int16(boon*chance/100))
	}
}

// foresee weighs the melee and the volleys that a warband is likeliest to be in, and returns the chance of the melee.
func (c *commander) foresee(h *hopes, w int, units field.Set) (chance int) {
	v, f := c.view, &c.foreseen
	nearest, threat, least, shotAt := field.None, field.None, 0, false
	for foe := range v.Enemies().All() {
		reach := when(!shotAt, v.Reach(foe))
		if reach == 0 && f.charger != field.None {
			continue
		}
		u := c.board.Nearest(foe, units)
		if spacing := c.board.Spacing(u, foe); threat == field.None || spacing < least {
			nearest, threat, least = u, foe, spacing
		}
		if reach > 0 && c.board.Within(u, foe, reach) {
			volley, _ := v.Volley(foe, u, false)
			c.hope(h, w, &volley, game.Defender, 50)
			shotAt = true
		}
	}
	if f.shooter != field.None {
		volley, _ := v.Volley(f.shooter, f.shot, false)
		c.hope(h, w, &volley, game.Attacker, 70)
	}
	if f.charger != field.None {
		chance = 90
		c.hope(h, w, v.Melee(f.charger, f.charged, 0, false), game.Attacker, chance)
	} else if threat != field.None && c.board.Within(nearest, threat, 2*c.Units[threat].Move+c.Engage) {
		chance = 30 + when(c.board.Within(nearest, threat, c.Units[threat].Move+c.Engage), 30)
		c.hope(h, w, v.Melee(threat, nearest, 0, false), game.Defender, chance)
	}
	return chance
}

// wishForAbilities lists the abilities that are worth dice, and takes the dice back from those that are not.
func (c *commander) wishForAbilities(h game.Hand, units field.Set) {
	var hopes hopes
	w := h.Warband()
	melee := c.foresee(&hopes, w, units)
	for place, i := range c.Warbands[w].Abilities {
		a, worth := &c.Abilities[i], int(hopes[place])
		switch a.Moment {
		case game.InOrders:
			continue
		case game.InOwnTurn:
			worth, _ = c.invocation(w, i)
		case game.OnEnemyActivation:
			worth = 4 * melee
		default:
		}
		if worth /= a.Price.Dice(); worth < keepWorth {
			h.TakeBack(i)
		} else if a.Moment == game.InMelee {
			c.loadedWorth[w] += when(c.view.Ready(w, i) > 0, worth/2)
		}
		for use := c.view.Ready(w, i); use < a.Uses && worth-use*worth/8 > when(use > 2, dieWorth); use++ {
			c.wishes = append(c.wishes, wish{worth: worth - use*worth/8, price: a.Price, unit: field.None, ability: int8(i)})
		}
	}
}

// invocation returns what an ability of one's own turn is worth now, and whom to use it on.
func (c *commander) invocation(w, ability int) (worth int, targets field.Set) {
	v, a, units := c.view, &c.Abilities[ability], c.Warbands[w].Units&c.view.Friends()
	switch a.Effect {
	case game.Refresh:
		if lord := c.Warbands[w].Lord; units.Has(lord) {
			for u := range c.board.Near(lord, units, a.Extra*field.Scale).All() {
				worth += min(a.Amount, v.Fatigue(u)) * restWorth * (1 + v.Fatigue(u))
			}
		}
	case game.Weaken:
		worth = a.Amount * c.foreseen.charges * chargeWorth
	case game.TireUnits:
		return c.toTire(a.Amount)
	case game.ScareOff, game.KillExhausted:
		return c.toStrikeDown(a)
	case game.LongRange:
		for u := range units.All() {
			reach := v.Reach(u)
			worth += when(reach > 0 && !c.Units[u].Throws && !c.board.Any(u, v.Enemies(), reach) && c.board.Any(u, v.Enemies(), a.Amount*reach), moveWorth)
		}
	case game.AllShoot:
		for u := range units.All() {
			if t := (intent{}); v.Reach(u) > 0 && v.Fatigue(u) < c.Units[u].ExhaustedAt {
				c.aim(u, field.Only(c.board.Nearest(u, v.Enemies()))&v.Enemies()|c.vital&v.Enemies(), true, &t)
				worth += t.gain
			}
		}
	case game.Activate:
		// An ordinary die would make the same charge, so it is worth only those that are left over.
		worth = when(c.foreseen.charger != field.None && (c.Units[c.foreseen.charger].Mounted || !a.ForRiders), (dieWorth+fatigueWorth)*a.Price.Dice())
	default:
	}
	return worth, 0
}

// toTire picks the enemies whom one more fatigue hurts most: those that it exhausts, in a ford, or near.
func (c *commander) toTire(units int) (worth int, targets field.Set) {
	v := c.view
	var byHarm [4]field.Set
	for foe := range v.Enemies().All() {
		near := c.board.Any(foe, v.Friends(), 2*c.Units[foe].Move)
		byHarm[when(near, 1)+when(v.Fatigue(foe)+1 == c.Units[foe].ExhaustedAt, 1)+when(c.board.Narrow(foe) != field.None, 1)] |= field.Only(foe)
	}
	for harm, foes := range slices.Backward(byHarm[:]) {
		for ; units > 0 && foes != 0; units, foes = units-1, foes&(foes-1) {
			worth, targets = worth+2*harm*fatigueWorth, targets|field.Only(foes.First())
		}
	}
	return worth, targets
}

// toStrikeDown picks the enemy who loses most by an ability that removes figures.
func (c *commander) toStrikeDown(a *game.Ability) (worth int, target field.Set) {
	for foe := range c.view.Enemies().All() {
		// A unit that is gone gives no command die, and holds no ground.
		if figures := c.view.Struck(a.Effect, a.Amount, foe); figures > 0 {
			if loss := figures*c.Units[foe].Slaughter + when(figures == c.view.Figures(foe), game.Whole); loss > worth {
				worth, target = loss, field.Only(foe)
			}
		}
	}
	return worth, target
}
