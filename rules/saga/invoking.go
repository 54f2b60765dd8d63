package saga

import (
	"example.com/holmgang/rules"
	"example.com/holmgang/rules/field"
)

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
			b := &g.bands[u]
			g.refresh(b, when(b.troop.Class != Hireling && g.board.On().Has(w.lord), a.Amount))
		}
	case Weaken:
		g.weakened[1-w.side] = max(g.weakened[1-w.side], a.Amount)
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
func (g *battle) struck(u *band, effect Effect, amount int) int {
	if effect == ScareOff {
		return when((u.troop.Class == Warriors || u.troop.Class == Levy) && (u.troop.Trait != bard || !g.Bards.Fearless) && u.figures <= amount, u.figures)
	}
	return when(effect == KillExhausted && u.exhausted() && u.troop.Trait != resilient, min(amount, u.figures))
}

func (g *battle) strikeDown(b *band, a *ability) {
	figures := g.struck(b, a.Effect, a.Amount)
	g.kill(b, figures, 1)
	g.say(evLosses, b, figures, b.figures)
	g.clear(field.Only(b.id), false)
}
