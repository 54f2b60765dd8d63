package toltec

import (
	"example.com/holmgang/rules"
	"example.com/holmgang/rules/field"
)

type archeryRules struct {
	Move      int  `param:"move" range:"0..100" basis:"source" doc:"the percentage of its move that a unit may make and still shoot"`
	Ranks     int  `param:"ranks" range:"1..200" doc:"the ranks that shoot"`
	OverUnits bool `param:"over_units" doc:"archers on the ground can shoot over other units, as those on a temple always can"`
	IntoMelee bool `param:"into_melee" doc:"archers may shoot at a unit that is in a melee, at no risk to their own side"`
}

func (g *raid) shootingMove(b *band) int {
	return b.troop.Move * field.Scale * g.Archery.Move / 100
}

// aim reports whether a unit can shoot at an enemy, and at what cover.
func (g *raid) aim(u, enemy int) (cover, bool) {
	if !g.board.Within(u, enemy, g.Shooting.Bows.Reach*field.Scale) || (g.engaged.Has(enemy) && !g.Archery.IntoMelee) {
		return noCover, false
	}
	screens := g.board.On()
	if g.Archery.OverUnits || g.atop(u) != field.None || g.atop(enemy) != field.None {
		screens = 0
	}
	seen, shelter := g.board.Sight(u, enemy, screens)
	return cover(shelter), seen
}

// atop returns the temple that a unit is on, or None.
func (g *raid) atop(u int) int {
	for i := 0; i < len(g.temples) && g.board.Room(u) > 0; i++ {
		if g.board.In(u, g.temples[i].Piece) {
			return i
		}
	}
	return field.None
}

// shoot has a unit shoot at its target, or else at the nearest enemy that it can.
func (g *raid) shoot(b *band) {
	enemies := g.present(1 - b.side)
	for u := b.target; enemies != 0; u = field.None {
		if u == field.None || !enemies.Has(u) {
			if u = g.board.Nearest(b.id, enemies); !g.board.Within(b.id, u, g.Shooting.Bows.Reach*field.Scale) {
				return
			}
		}
		if shelter, sees := g.aim(b.id, u); sees {
			g.loose(b, &g.bands[u], shelter)
			return
		}
		enemies &^= field.Only(u)
	}
}

// loose shoots a volley. Arrows reach a leader only when he has no men left.
func (g *raid) loose(b, foe *band, shelter cover) {
	b.narrow = g.board.Room(b.id)
	s := shot{min(b.figures-b.treasures*g.Treasure.Bearers, b.frontage()*g.Archery.Ranks), g.board.Gap(b.id, foe.id), shelter, b.moved > 0, foe.figures}
	if s.archers <= 0 {
		return
	}
	var victim *leader
	if foe.figures == 0 {
		victim = foe.leaders[0]
		s.targets = victim.wounds
	}
	side := rules.SideOf(b.side)
	g.trace.Add(evShoots, side, b.id, foe.id, s.length, s.archers)
	g.board.ShowVolley(b.id, foe.id)
	hits := g.Shooting.volley(s, &b.own, g.trace)
	g.trace.Add(evShot, side, foe.id, hits, s.targets-hits, 1+victim.number())
	g.attack(b)
	foe.lost = 0
	g.hurt(&foe.unit, victim, hits)
	g.bury(foe)
	g.suffer(foe, !g.fleeing.Has(foe.id) && g.breaks(g.inspire(foe)))
}
