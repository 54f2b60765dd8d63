package troll

import (
	"example.com/holmgang/rules"
	"example.com/holmgang/rules/field"
)

// A bowstring says whether a man can use a bow.
type bowstring uint8

const (
	noString bowstring = iota // or no bow
	strung
	snapped // and he has another
)

// reach returns the ticks that a man's missiles carry.
func (g *skirmish) reach(s *skirmisher) int {
	if s.strung == noString && s.missiles == 0 {
		return 0
	}
	return field.Scale * max(when(s.strung != noString, g.Missiles.reach(g.bows[0])), when(s.missiles > 0, g.Missiles.reach(s.entry.missile)))
}

// sight returns the shot that a man has at a foe, if he has one. He uses a bow before anything that he throws.
func (g *skirmish) sight(s *skirmisher, foe, throw int, at pace) (shot, bool) {
	u, target := s.number, &g.board.Blocks[foe]
	next := shot{missile: s.entry.missile, ticks: g.board.Gap(u, foe), rank: s.Rank, pace: at}
	if s.strung != noString && at != running {
		next.missile = g.bows[when(s.aiming, 1)]
	} else if s.missiles == 0 || next.ticks > throw {
		return next, false
	}
	if g.Missiles.need(next) == 0 || (!g.IntoMelee && g.touching(foe) != 0) {
		return next, false
	}
	seen, shelter := g.board.Sight(u, foe, g.board.On())
	next.cover, next.aspect = cover(shelter), aspect((target.At.Bearing(g.board.Blocks[u].At)-target.Facing+4)%4)
	return next, seen
}

// shoot ends the card of a man who touches no foe. An archer who stands and does not shoot is aiming.
func (g *skirmish) shoot(s *skirmisher, m *Move, at pace) {
	if at == halted && g.foesOf(s.number) != 0 {
		g.board.Watch(s.number, g.board.Blocks[g.board.Nearest(s.number, g.foesOf(s.number))].At)
	}
	if s.strung == snapped && at != running {
		s.strung, g.spent = strung, g.spent|field.Only(s.number)
		g.say(s, evRestrings)
		return
	}
	if m.Shoot != field.None && g.foesOf(s.number).Has(m.Shoot) && (s.aiming || !m.Aims || s.strung != strung) {
		if next, seen := g.sight(s, m.Shoot, m.Throw, at); seen {
			g.loose(s, &g.men[m.Shoot], next)
			return
		}
	}
	if at == halted && s.archer && s.strung == strung && !s.aiming {
		s.aiming = true
		g.say(s, evAims)
	}
}

func (g *skirmish) loose(s, foe *skirmisher, next shot) {
	if s.archer = next.missile != s.entry.missile; !s.archer {
		s.missiles--
	}
	s.aiming, g.spent = false, g.spent|field.Only(s.number)
	g.pair(s, foe)
	g.board.ShowVolley(s.number, foe.number)
	v := g.Melee.victim(foe.fighter, foe.condition, rules.B, g.trace)
	f := g.Missiles.shoot(next, &g.Melee.Blows, &v, g.dice)
	g.metrics[shotsMetric]++
	g.metrics[hitsMetric] += bit(f.result == struck)
	if f.broken {
		s.strung = bowstring(when(!f.noSpare, int(snapped)))
	}
	foe.meet(v.fate, &g.Melee.Blows)
	s.fell(&foe.man, f.rp)
	if g.bury(foe, s); f.fallsBack {
		foe.aiming = false
		g.say(foe, evGivesGround, g.slide(foe, g.board.Blocks[s.number].At.Bearing(g.board.Blocks[foe.number].At), g.Fights.KarlsFallBack*field.Scale))
	}
	if s.strung == noString {
		g.drawWeapon(s)
	}
}

func (g *skirmish) drawWeapon(s *skirmisher) {
	if s.archer {
		s.archer, s.aiming = false, false
		g.say(s, evDrawsWeapon)
	}
}
