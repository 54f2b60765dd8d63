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
)

// activations plays the activations of some of a side's units.
func (g *battle) activations(side int, units field.Set) {
	for g.present(side)&units != 0 {
		a := g.commanders[side].Next(g.present(side) & units)
		if a.Deed == Done || !(g.present(side) & units).Has(a.Unit) || !g.activate(&g.bands[a.Unit], a) {
			return
		}
	}
}

// A payment is how an activation was paid for.
type payment int

const (
	byDie payment = iota
	byRight
	byOrder
	byAbility
)

// activate plays an activation, and reports whether the rules allow it.
func (g *battle) activate(b *band, a Activation) bool {
	if a.Deed == Invoke {
		return g.invoke(b.warband, a)
	}
	rival := g.rival(b)
	if rival != field.None {
		a.Deed, a.Target, a.SideBySide = Charge, rival, false
	}
	if !g.allows(b, a) {
		return false
	}
	a.SideBySide = a.SideBySide && a.Deed == Charge && a.Obeys && g.joins(b, a.Target)
	paid, ok := g.pay(b, a)
	if !ok {
		return false
	}
	g.trace.Add(evActivates, rules.SideOf(b.side), b.id, int(paid), a.Ability, when(rival != field.None, 1))
	b.activated, g.begun = true, g.begun || b.troop.Trait != frenzied
	reaction := g.commanders[1-b.side].React(a)
	if reaction.Cancels && g.cancels(b, reaction) {
		return true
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
	return true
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
		_, sees := g.volleyOf(b, &g.bands[a.Target])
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
	g.tire(b, when(b.exerted, g.Fatigue.Again), forExertion)
	b.exerted = true
}

// invoke uses an ability of one's own turn.
func (g *battle) invoke(w *warband, act Activation) bool {
	a, enemies := &g.Combat.Abilities[act.Ability], act.Targets&g.present(1-w.side)
	if a.Moment != InOwnTurn || a.Effect == Activate || !g.spend(w, act.Ability) {
		return false
	}
	g.trace.Add(evInvokes, rules.SideOf(w.side), w.index, act.Ability)
	switch a.Effect {
	case Refresh:
		for u := range g.board.Near(w.lord, g.board.On()&w.units, a.Extra*field.Scale).All() {
			if b := &g.bands[u]; b.fatigue > 0 && b.troop.Class != Hireling && g.board.On().Has(w.lord) {
				b.fatigue = max(0, b.fatigue-a.Amount)
				g.say(evRefreshed, b, b.fatigue, 0)
			}
		}
	case Weaken:
		g.weakened[1-w.side] += a.Amount
	case LongRange:
		w.longRange = a.Amount
	case AllShoot:
		g.storm(w)
	case TireUnits:
		for left := a.Amount; left > 0 && enemies != 0; left, enemies = left-1, enemies&(enemies-1) {
			g.tire(&g.bands[enemies.First()], 1, forAnAbility)
		}
	default:
		if enemies != 0 {
			g.strikeDown(&g.bands[enemies.First()], a)
		}
	}
	return true
}

// struck returns the figures that an effect removes from a unit.
func (u *unit) struck(effect Effect, amount int) int {
	if effect == ScareOff {
		return when((u.troop.Class == Warriors || u.troop.Class == Levy) && u.figures <= amount, u.figures)
	}
	return when(effect == KillExhausted && u.exhausted() && u.troop.Trait != resilient, min(amount, u.figures))
}

func (g *battle) strikeDown(b *band, a *ability) {
	figures := b.struck(a.Effect, a.Amount)
	g.kill(b, figures, 1)
	g.say(evLosses, b, figures, b.figures)
	g.clear(field.Only(b.id), false)
}
