package saga

import "example.com/holmgang/rules/field"

type rangeRules struct {
	Bows      inches `param:"bows" range:"1..48" doc:"the reach of bows, slings and crossbows, in inches"`
	Javelins  inches `param:"javelins" range:"1..48" doc:"the reach of javelins"`
	OverUnits bool   `param:"over_units" basis:"assumption" doc:"a unit can shoot over others"`
}

// reach returns how far a unit shoots, or 0.
func (g *battle) reach(b *band) int {
	switch b.Missiles {
	case noMissiles:
		return 0
	case javelins:
		return g.Ranges.Javelins.ticks()
	case bows:
		return g.Ranges.Bows.ticks() * b.warband.longRange
	default:
		return g.Ranges.Bows.ticks()
	}
}

// volleyOf returns a volley, and whether the unit could shoot it from where it stands.
func (g *battle) volleyOf(b, foe *band) (bout Bout, sees bool) {
	g.open(&bout, &b.unit, foe)
	bout.shooting = true
	if reach := g.reach(b); reach == 0 || !g.board.Within(b.id, foe.id, reach) {
		return bout, false
	}
	seen, shelter := g.board.Sight(b.id, foe.id, field.Set(when(!g.Ranges.OverUnits, -1)))
	bout.cover = cover(shelter)
	return bout, seen
}

// shoot shoots a volley, if the unit can.
func (g *battle) shoot(b, foe *band) bool {
	bout, sees := g.volleyOf(b, foe)
	if sees {
		g.say(evShoots, b, foe.id, g.board.Gap(b.id, foe.id))
		g.board.ShowVolley(b.id, foe.id)
		_, hurt := g.resolve(&bout)
		g.clear(hurt, false)
	}
	return sees
}

// storm has each of a warband's missile units shoot at the nearest enemy that it can, without fatigue.
func (g *battle) storm(w *warband) {
	for u := range (w.units & g.board.On()).All() {
		b := &g.bands[u]
		for enemies := g.board.Near(u, g.present(1-b.side), g.reach(b)); enemies != 0 && !b.exhausted(); {
			foe := g.board.Nearest(u, enemies)
			if enemies &^= field.Only(foe); g.shoot(b, &g.bands[foe]) {
				break
			}
		}
	}
}
