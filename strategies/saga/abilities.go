package saga

import (
	"example.com/holmgang/rules/field"
	game "example.com/holmgang/rules/saga"
)

// foreseen is the best charge and a volley that a warband means to make in this turn.
type foreseen struct {
	charger, charged, gain, charges int
	shooter, shot                   int
}

// A prospect is a bout that a warband may be in before its next orders.
type prospect struct {
	bout      game.Bout
	role      int
	chance    int // a percentage
	situation uint64
}

// prospects returns the melee and the volleys that a warband is likeliest to be in.
func (c *commander) prospects(units field.Set) (all [3]prospect) {
	v, f := c.view, &c.foreseen
	add := func(i int, b game.Bout, role, chance int) { all[i] = prospect{b, role, chance, b.Situation()} }
	nearest, threat, least := field.None, field.None, 0
	for foe := range v.Enemies().All() {
		u := c.board.Nearest(foe, units)
		if spacing := c.board.Spacing(u, foe); threat == field.None || spacing < least {
			nearest, threat, least = u, foe, spacing
		}
		if reach := v.Reach(foe); reach > 0 && all[2].chance == 0 && c.board.Within(u, foe, reach) {
			volley, _ := v.Volley(foe, u)
			add(2, volley, game.Defender, 50)
		}
	}
	switch {
	case f.charger != field.None:
		add(0, *v.Melee(f.charger, f.charged, 0, false), game.Attacker, 90)
	case threat != field.None && c.board.Within(nearest, threat, c.Units[threat].Move+c.Engage):
		add(0, *v.Melee(threat, nearest, 0, false), game.Defender, 60)
	case threat != field.None && c.board.Within(nearest, threat, 2*c.Units[threat].Move+c.Engage):
		add(0, *v.Melee(threat, nearest, 0, false), game.Defender, 30)
	}
	if f.shooter != field.None {
		volley, _ := v.Volley(f.shooter, f.shot)
		add(1, volley, game.Attacker, 70)
	}
	return all
}

// wishForAbilities lists the abilities that are worth dice, and takes the dice back from those that are not.
func (c *commander) wishForAbilities(h game.Hand, units field.Set) {
	w, prospects := h.Warband(), c.prospects(units)
	for _, i := range c.Warbands[w].Abilities {
		a, worth := &c.Abilities[i], 0
		switch a.Moment {
		case game.InOrders:
			continue
		case game.InOwnTurn:
			worth, _ = c.invocation(w, i)
		case game.OnEnemyActivation:
			worth = 4 * prospects[0].chance
		default:
			for j := range prospects {
				if p := &prospects[j]; p.chance > 0 && p.bout.Admits(p.role, i) {
					known, found := c.recall(p.situation, abilityNote(i, p.role))
					if !found {
						_, better, _ := c.best(&p.bout, p.role, i)
						*known = better - c.weigh(&p.bout, p.role)
					}
					worth = max(worth, *known*p.chance/100)
				}
			}
		}
		if worth /= a.Price.Dice(); worth < keepWorth {
			h.TakeBack(i)
		} else if a.Moment == game.InMelee {
			c.loadedWorth[w] += when(c.view.Ready(w, i) > 0, worth/2)
		}
		for use := c.view.Ready(w, i); use < min(a.Uses, 3) && worth > 0; use++ {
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
	case game.LongRange, game.AllShoot:
		for u := range units.All() {
			reach := v.Reach(u)
			inReach := reach > 0 && c.board.Near(u, v.Enemies(), reach) != 0
			worth += when(inReach == (a.Effect == game.AllShoot) && reach > 0 && c.board.Near(u, v.Enemies(), a.Amount*reach) != 0, moveWorth)
		}
	case game.Activate:
		worth = when(c.foreseen.charger != field.None && (c.Units[c.foreseen.charger].Mounted || !a.ForRiders), chargeWorth+fatigueWorth)
	default:
	}
	return worth, 0
}

// toTire picks the enemies whom one more fatigue hurts most: those that it exhausts, in a ford, or near.
func (c *commander) toTire(units int) (worth int, targets field.Set) {
	v := c.view
	for ; units > 0 && v.Enemies()&^targets != 0; units-- {
		best, most := field.None, -1
		for foe := range (v.Enemies() &^ targets).All() {
			near := c.board.Near(foe, v.Friends(), 2*c.Units[foe].Move) != 0
			harm := when(near, 2*fatigueWorth) + when(v.Fatigue(foe)+1 == c.Units[foe].ExhaustedAt, 2*fatigueWorth) + when(c.board.Narrow(foe) != field.None, 2*fatigueWorth)
			if harm > most {
				best, most = foe, harm
			}
		}
		worth, targets = worth+most, targets|field.Only(best)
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
