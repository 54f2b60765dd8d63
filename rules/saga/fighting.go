package saga

import (
	"example.com/holmgang/rules"
	"example.com/holmgang/rules/dice"
	"example.com/holmgang/rules/field"
)

// open sets out what a melee and a volley have alike.
func (g *battle) open(bout *Bout, b *unit, foe *band) {
	*bout = Bout{}
	bout.rules, bout.units[Attacker], bout.units[Defender] = &g.Combat, b, &foe.unit
	bout.weakened[Attacker], bout.weakened[Defender] = int8(g.weakened[b.side]), int8(g.weakened[foe.side])
	bout.guards[Defender] = g.guardsOf(foe)
	bout.settle()
}

// meleeOf sets out a charge by a unit, which may be an imagined state of band b.
func (g *battle) meleeOf(bout *Bout, b *band, as *unit, foe, ally *band) {
	g.open(bout, as, foe)
	bout.cover, bout.guards[Attacker] = cover(g.board.Cover(foe.id)), g.guardsOf(b)
	if bout.room = g.board.Room(foe.id); bout.room == 0 {
		bout.room = g.board.Room(b.id)
	}
	if ally != nil {
		bout.ally, bout.guards[Attacker] = &ally.unit, g.guardsOf(ally)
	}
}

// bodyguards returns the units that are near enough to die for a warlord.
func (g *battle) bodyguards(b *band) field.Set {
	return g.board.Near(b.id, g.present(b.side)&g.guarding, g.Warlords.GuardRange.ticks())
}

func (g *battle) guardsOf(b *band) int8 {
	if b.troop.Trait != resilient {
		return 0
	}
	return g.figuresOf(g.bodyguards(b))
}

func (g *battle) figuresOf(units field.Set) int8 {
	figures := 0
	for u := range units.All() {
		figures += g.bands[u].figures
	}
	return int8(min(mostAmount, figures))
}

// resolve has both sides take their options, rolls the dice and removes the
// dead. It returns the figures that each side lost, and the units that lost any.
func (g *battle) resolve(bout *Bout) (lost [2]int, hurt field.Set) {
	for role, u := range bout.units {
		for _, o := range g.commanders[u.side].Choose(*bout, role, g.options) {
			if w := u.warband; o.Kind != UseAbility {
				bout.Take(role, o)
			} else if o.rare = w.rare>>o.Ability&1 > 0; w.ready[o.Ability] > 0 && bout.Take(role, o) {
				g.spend(w, o.Ability)
			}
		}
	}
	units := [2]int{bout.Unit(Attacker), bout.Unit(Defender)}
	t := bout.throw([2]*dice.Source{&g.bands[units[Attacker]].dice, &g.bands[units[Defender]].dice}, g.trace)
	// All is reckoned before anything changes, as the two sides strike at once.
	var killed, guards, removed, fatigue, times [2]int
	for role := range units {
		killed[role], guards[role] = bout.casualties(role, t.hits[role])
		removed[role], fatigue[role], times[role] = bout.removed(role), bout.tired(role), g.scenario.scores(&g.bands[units[1-role]], &g.bands[units[role]])
	}
	for role, u := range units {
		b, struck := &g.bands[u], &g.bands[bout.struck(role).id]
		g.kill(b, removed[role], 1)
		fell := g.shield(struck, guards[role], times[role], &hurt)
		if fell < guards[role] {
			killed[role] = struck.figures
		}
		g.kill(struck, killed[role], times[role])
		b.fatigue, lost[role], hurt = fatigue[role], removed[role]+killed[role]+fell, hurt|field.Only(u)|field.Only(struck.id)
		g.bands[units[1-role]].kills += killed[role] + fell
		if role == Defender || !bout.shooting {
			g.trace.Add(evLosses, rules.SideOf(b.side), struck.id, killed[role]+when(b == struck, removed[role]), struck.figures, fell, t.hits[role])
		}
	}
	return lost, hurt
}

// shield has up to so many figures die for a warlord, those worth least first, and returns how many did.
func (g *battle) shield(lord *band, figures, times int, hurt *field.Set) (fell int) {
	for ; fell < figures; fell++ {
		var least *band
		for u := range g.bodyguards(lord).All() {
			if b := &g.bands[u]; b.figures > 0 && (least == nil || b.troop.Slaughter*least.troop.SlaughterPer < least.troop.Slaughter*b.troop.SlaughterPer) {
				least = b
			}
		}
		if least == nil {
			break
		}
		g.kill(least, 1, times)
		*hurt |= field.Only(least.id)
	}
	return fell
}

// melee fights a charge to its end.
func (g *battle) melee(b, foe, ally *band) {
	g.melees++
	g.board.ShowMelee(b.id, foe.id)
	for {
		var bout Bout
		g.meleeOf(&bout, b, &b.unit, foe, ally)
		g.trace.Add(evMelee, rules.Nobody, b.id, foe.id, bout.room)
		lost, hurt := g.resolve(&bout)
		if ally != nil {
			ally.fatigue += g.Combat.Melee.Fatigue
		}
		g.clear(hurt, true)
		if ally != nil && ally.figures == 0 {
			ally = nil
		} else if ally != nil && b.figures == 0 {
			b, ally = ally, nil
		}
		if b.figures > 0 && foe.figures > 0 && bout.again() && !g.scenario.over() {
			continue
		}
		if foe.figures > 0 {
			g.scenario.fought(foe)
		}
		if role := loser(lost); b.figures > 0 && foe.figures > 0 {
			g.disengage([2][2]*band{{b, ally}, {foe}}, role, bout.choices[1-role].of(tireLoser))
		}
		break
	}
	for _, survivor := range [...]*band{b, foe, ally} {
		if survivor != nil && survivor.figures > 0 {
			g.board.Turn(survivor.id, g.armies[survivor.side].Facing)
			g.say(evTired, survivor, survivor.fatigue, when(survivor.exhausted(), 1))
		}
	}
	g.forget()
}

// disengage has the losing side fall back, with any fatigue that an ability gives it for that.
func (g *battle) disengage(sides [2][2]*band, beaten, fatigue int) {
	for _, b := range sides[beaten] {
		if b == nil {
			continue
		}
		winner := sides[1-beaten][0]
		from, _ := g.board.Contact(b.id, winner.id)
		gone := g.giveGround(b, from, g.Moves.FallBack.ticks())
		g.say(evFallsBack, b, gone, 0)
		g.tire(b, fatigue, forFallingBack)
		if rest := min(g.Moves.Engage, g.Moves.FallBack).ticks() - gone; rest > 0 && g.Moves.WinnerYields {
			if back := g.giveGround(winner, from.Opposite(), rest); back >= noticeable {
				g.say(evDrawsBack, winner, back, 0)
			}
		}
	}
}
