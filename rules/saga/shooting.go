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

// Heights are a steep hill with rules of its own.
type heights struct {
	Mounted    inches `param:"mounted" range:"1..36" doc:"a mounted move that touches the hill"`
	Cover      cover  `param:"cover" doc:"the cover that a unit on the hill has from shooters below it"`
	StormCover cover  `param:"storm_cover" doc:"and from a storm of arrows"`
	Blind      inches `param:"storm_blind" range:"0..48" doc:"the reach that bows give up in a storm of arrows, to shoot at what they cannot see"`

	piece *field.Piece // or nil
}

// volleyOf returns a volley, which may be part of a storm of arrows, and whether the unit could shoot it from where it stands.
func (g *battle) volleyOf(b, foe *band, storm bool) (bout Bout, sees bool) {
	g.open(&bout, &b.unit, foe)
	bout.shooting = true
	reach := g.reach(b)
	if reach == 0 || !g.board.Within(b.id, foe.id, reach) {
		return bout, false
	}
	sees, shelter := g.board.Sight(b.id, foe.id, field.Set(when(!g.Ranges.OverUnits, -1)))
	h := &g.heights
	if less := reach - h.Blind.ticks(); !sees && storm && h.piece != nil && b.Missiles == bows && less > 0 && g.board.Within(b.id, foe.id, less) {
		sees, shelter = true, g.board.Cover(foe.id)
	}
	if bout.cover = cover(shelter); h.piece != nil && h.piece.Holds(g.board.Blocks[foe.id].At) && !h.piece.Holds(g.board.Blocks[b.id].At) {
		bout.cover = max(bout.cover, [...]cover{h.Cover, h.StormCover}[when(storm, 1)])
	}
	return bout, sees
}

// shoot shoots a volley, if the unit can.
func (g *battle) shoot(b, foe *band) {
	bout, sees := g.volleyOf(b, foe, g.storming)
	if !sees {
		return
	}
	g.say(evShoots, b, foe.id, g.board.Gap(b.id, foe.id))
	g.board.ShowVolley(b.id, foe.id)
	_, hurt := g.resolve(&bout)
	if g.clear(hurt, false); foe.figures > 0 && bout.choices[Defender].of(Cancel) == 0 {
		g.scenario.shotAt(foe)
	}
}

// storm lets each of a warband's missile units shoot, without fatigue.
func (g *battle) storm(w *warband) {
	var shooters field.Set
	for u := range w.units.All() {
		shooters |= field.Set(when(g.bands[u].Missiles != noMissiles && g.bands[u].troop.Class != Hireling, 1)) << u
	}
	g.storming = true
	g.offer(w.side, shooters, terms{only: Shoot, tireless: true})
	g.storming = false
}
