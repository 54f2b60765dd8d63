package saga

import (
	"example.com/holmgang/rules"
	"example.com/holmgang/rules/field"
)

type fatigueRules struct {
	Again      int    `param:"again" range:"0..3" doc:"the fatigue for each move or shot after a unit's first of the turn"`
	Rest       int    `param:"rest" range:"0..8" doc:"the fatigue that a rest removes"`
	Grief      int    `param:"friend_wiped_out" range:"0..3" doc:"the fatigue when a friend near by is wiped out in melee"`
	GriefRange inches `param:"friend_range" range:"0..36" doc:"how near, in inches"`
	Mounted    int    `param:"mounted_in_uneven" range:"0..3" doc:"the fatigue for ending a mounted move in uneven ground"`
}

// A reason is what fatigue is taken for.
type reason int

const (
	forExertion reason = iota
	forWading
	forRiding
	forAFriend
	forHisBard
	forFallingBack
	forAnAbility
	forTheMarch
	forDismay
	forHaste
)

// activations plays the activations of some of a side's units. All that lasts for a turn then ends.
func (g *battle) activations(side int, units field.Set) {
	for g.present(side)&units != 0 && !g.scenario.over() {
		a := g.commanders[side].Next(g.present(side) & units)
		if a.Deed == Done || !(g.present(side) & units).Has(a.Unit) || !g.activate(&g.bands[a.Unit], a) {
			break
		}
	}
	g.begun, g.weakened = false, [2]int{}
	for u := range g.bands {
		b := &g.bands[u]
		b.activated, b.exerted, b.freeUsed = false, false, 0
	}
}

// A payment is how an activation was paid for.
type payment int

const (
	byDie payment = iota
	byRight
	byOrder
	byAbility
	byOffer
)

// activate plays an activation and all that comes of it, and reports whether the rules allow it.
func (g *battle) activate(b *band, a Activation) bool {
	defer g.scenario.acted()
	if a.Deed == Invoke {
		return g.invoke(b.warband, a)
	}
	proud := g.provoke(b, &a)
	if !g.allows(b, a) {
		return false
	}
	a.SideBySide = a.SideBySide && a.Deed == Charge && a.Obeys && g.joins(b, a.Target)
	paid, ok := g.pay(b, a)
	if ok {
		g.begun = g.begun || b.troop.Trait != frenzied
		g.perform(b, a, paid, proud)
	}
	return ok
}

// provoke turns a warlord's activation into a charge on a rival, if he must make one.
func (g *battle) provoke(b *band, a *Activation) bool {
	rival := g.rival(b)
	if rival != field.None {
		a.Deed, a.Target, a.SideBySide = Charge, rival, false
	}
	return rival != field.None
}

// perform plays an activation that is allowed and paid for.
func (g *battle) perform(b *band, a Activation, paid payment, proud bool) {
	g.trace.Add(evActivates, rules.SideOf(b.side), b.id, int(paid), a.Ability, when(proud, 1))
	b.activated = true
	reaction := g.commanders[1-b.side].React(a)
	if reaction.Cancels && g.cancels(b, reaction) {
		return
	}
	cut := reaction.Shortens && b.fatigue > 0 && (a.Deed == March || a.Deed == Charge)
	if cut {
		b.fatigue--
		g.say(evShortened, b, 0, 0)
	}
	switch a.Deed {
	case Rest:
		b.fatigue = max(0, b.fatigue-g.Fatigue.Rest)
		g.say(evRests, b, b.fatigue, 0)
	case Shoot:
		g.shoot(b, &g.bands[a.Target])
		g.exert(b)
	case Charge:
		g.charge(b, a, cut)
	default:
		g.march(b, a, cut)
	}
}

func (g *battle) allows(b *band, a Activation) bool {
	switch enemy := g.isEnemy(b, a.Target); {
	case a.Deed == Rest:
		return !b.activated
	case b.exhausted():
		return false
	case a.Deed == Charge:
		return enemy && g.canCharge(b, a.Target, false)
	case a.Deed == Shoot && enemy:
		_, sees := g.volleyOf(b, &g.bands[a.Target], g.storming)
		return sees
	}
	return a.Deed == March
}

func (g *battle) isEnemy(b *band, u int) bool { return u != field.None && g.present(1-b.side).Has(u) }

// free returns the activations that a unit has left without a die.
func (g *battle) free(b *band) int {
	if b.troop.Free == 0 || (g.begun && b.troop.Trait == frenzied) {
		return 0
	}
	return max(0, b.troop.Free*g.sung(b, g.Bards.Activations)-b.freeUsed)
}

// obeys reports whether a unit's warlord could order it to move.
func (g *battle) obeys(b *band) bool {
	w := b.warband
	return b.id != w.lord && b.troop.Class != Hireling && g.board.On().Has(w.lord) &&
		w.obeyed < g.Warlords.Obey*g.sung(&g.bands[w.lord], g.Bards.Activations) && g.board.Within(b.id, w.lord, g.Warlords.ObeyRange.ticks())
}

// joins reports whether a unit's warlord could charge a foe beside it, if there is room.
func (g *battle) joins(b *band, foe int) bool {
	w, lord := b.warband, &g.bands[b.warband.lord]
	return g.Warlords.SideBySide && w.bard == field.None && g.obeys(b) &&
		!lord.exhausted() && g.free(lord)+w.activations[Warlord] > 0 && g.board.Within(lord.id, foe, g.pace(lord, false, true).Open)
}

func (g *battle) pay(b *band, a Activation) (payment, bool) {
	w, moves := b.warband, a.Deed == March || a.Deed == Charge
	switch {
	case a.ByAbility:
		ability := &g.Combat.Abilities[a.Ability]
		return byAbility, ability.Effect == Activate && ability.Only.allows(&b.unit, nil) && g.spend(w, a.Ability)
	case a.Obeys && moves && g.obeys(b):
		w.obeyed++
		return byOrder, true
	case g.free(b) > 0:
		b.freeUsed++
		return byRight, true
	case w.activations[b.troop.Class] > 0:
		w.activations[b.troop.Class]--
		return byDie, true
	}
	return byDie, false
}

// rival returns the enemy warlord whom a warlord must charge if he is activated, or None.
func (g *battle) rival(b *band) int {
	if b.id != b.warband.lord || !g.Warlords.Pride || b.exhausted() {
		return field.None
	}
	for i := range g.warbands {
		if w := &g.warbands[i]; w.side != b.side && g.board.On().Has(w.lord) && g.canCharge(b, w.lord, false) {
			return w.lord
		}
	}
	return field.None
}

// cancels uses the enemy's ability to cancel an activation, if he can.
func (g *battle) cancels(b *band, r Reaction) bool {
	w, a := &g.warbands[r.Warband], &g.Combat.Abilities[r.Ability]
	if w.side == b.side || a.Moment != OnEnemyActivation || !g.spend(w, r.Ability) {
		return false
	}
	g.trace.Add(evCancels, rules.SideOf(w.side), b.id, r.Ability)
	return true
}

// exert notes a move or a shot, which tires a unit unless it is the first.
func (g *battle) exert(b *band) {
	g.tire(b, when(b.exerted && !g.tireless, g.Fatigue.Again), forExertion)
	b.exerted = true
}
