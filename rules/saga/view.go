package saga

import (
	"example.com/holmgang/rules"
	"example.com/holmgang/rules/field"
)

// A View is what one side can see, which is everything but the dice to come.
type View struct {
	g    *battle
	side int
}

// Board returns where everyone stands. The caller must not change it.
func (v View) Board() *field.Board { return v.g.board }

// Turn returns the turn, from 1.
func (v View) Turn() int { return v.g.turn }

// Friends returns the side's units that are on the table.
func (v View) Friends() field.Set { return v.g.present(v.side) }

// Enemies returns the other side's.
func (v View) Enemies() field.Set { return v.g.present(1 - v.side) }

// Ahead reports whether the side would win if the game ended now.
func (v View) Ahead() bool {
	return v.g.schema.Endings[v.g.scenario.ending()].Winner == rules.SideOf(v.side)
}

// Lying returns a bit for each token of armour that is still on the table.
func (v View) Lying() uint64 { return v.g.lying }

// Bodyguards returns the units that are near enough to die for a warlord.
func (v View) Bodyguards(u int) field.Set { return v.g.bodyguards(&v.g.bands[u]) }

// Stripped reports whether a unit lacks its armour.
func (v View) Stripped(u int) bool { return v.g.bands[u].stripped > 0 }

// Untried reports whether the next volley that a unit survives may dismay its side.
func (v View) Untried(u int) bool { return v.g.untried.Has(u) }

// Shut reports whether a narrow place cannot be crossed now, and whether it never can.
func (v View) Shut(piece int) (now, forGood bool) {
	return v.g.shut>>piece&1 > 0, v.g.shutForGood>>piece&1 > 0
}

// Figures returns a unit's figures.
func (v View) Figures(u int) int { return v.g.bands[u].figures }

// Fatigue returns a unit's fatigue.
func (v View) Fatigue(u int) int { return v.g.bands[u].fatigue }

// Fresh reports whether a unit has yet to be activated in this turn, and so may rest.
func (v View) Fresh(u int) bool { return !v.g.bands[u].activated }

// Strain returns the fatigue that a unit would take for one more move or shot.
func (v View) Strain(u int) int { return when(v.g.bands[u].exerted, v.g.Fatigue.Again) }

// Toll returns what else a move would give it, for wading or for riding in uneven ground.
func (v View) Toll(u int, way *field.Way) int {
	toll := v.g.riding(&v.g.bands[u], way.To)
	if entered := v.g.board.Enters(u, way); entered != field.None {
		toll += v.g.tolls[entered]
	}
	return toll
}

// Free returns the activations that a unit has left without a die.
func (v View) Free(u int) int { return v.g.free(&v.g.bands[u]) }

// Obeys reports whether a unit's warlord could order it to move now.
func (v View) Obeys(u int) bool { return v.g.obeys(&v.g.bands[u]) }

// Joins reports whether he could also charge a foe beside it, if there is room.
func (v View) Joins(u, foe int) bool { return v.g.joins(&v.g.bands[u], foe) }

// Dice returns the dice that a warband has placed on activating a class.
func (v View) Dice(warband int, class Class) int { return v.g.warbands[warband].activations[class] }

// Ready returns how often a warband could use an ability now.
func (v View) Ready(warband, ability int) int { return int(v.g.warbands[warband].ready[ability]) }

// Loaded returns a bit for each ability that it could use.
func (v View) Loaded(warband int) uint64 { return v.g.warbands[warband].loaded }

// Struck returns the figures that an effect would remove from a unit.
func (v View) Struck(effect Effect, amount, u int) int {
	return v.g.struck(&v.g.bands[u], effect, amount)
}

// Reach returns how far a unit shoots, or 0.
func (v View) Reach(u int) int { return v.g.reach(&v.g.bands[u]) }

// Proud returns the enemy warlord whom a unit would have to charge if it were activated, or None.
func (v View) Proud(u int) int { return v.g.rival(&v.g.bands[u]) }

// Reaches reports whether a unit could charge a foe now, or could even if its move were cut.
func (v View) Reaches(u, foe int, cut bool) bool { return v.g.canCharge(&v.g.bands[u], foe, cut) }

// Survey returns the move that a unit would make towards a point. It holds until the next call.
func (v View) Survey(u int, to field.Point) *field.Way { return v.g.survey(&v.g.bands[u], to, false) }

// Melee returns the bout if a unit, with so much more fatigue, charged a foe, with
// its warlord beside it if so asked. It holds until the next call.
func (v View) Melee(u, foe, fatigue int, sideBySide bool) *Bout {
	g, b := v.g, &v.g.bands[u]
	var ally *band
	if sideBySide {
		ally = &g.bands[b.warband.lord]
	}
	g.imagined = b.unit
	g.imagined.fatigue += fatigue + g.riding(b, g.board.Blocks[foe].At)
	g.meleeOf(&g.supposed, b, &g.imagined, &g.bands[foe], ally)
	// A warlord who charges has only those guards who are by his foe already, and any whom he charges beside.
	if sideBySide || b.troop.Trait == resilient {
		g.supposed.guards[Attacker] = g.figuresOf(g.board.Near(foe, g.present(b.side)&g.guarding, g.Warlords.GuardRange.ticks()) | field.Only(u)&g.guarding)
	}
	return &g.supposed
}

// Volley returns the bout if a unit shot at a foe, alone or in a storm of arrows, and whether it could from where it stands.
func (v View) Volley(u, foe int, storm bool) (Bout, bool) {
	return v.g.volleyOf(&v.g.bands[u], &v.g.bands[foe], storm)
}
