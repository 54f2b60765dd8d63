package toltec

import (
	"example.com/holmgang/rules"
	"example.com/holmgang/rules/field"
)

type broken int

const (
	retreats broken = iota
	removed
)

func (broken) Names() []string { return []string{"retreats", "removed"} }

type cornered int

const scatters cornered = 0

func (cornered) Names() []string { return []string{"scatters", "cowers"} }

type panicRules struct {
	Applies bool `param:"" doc:"when a Toltec unit breaks in melee, those near it test too; the recorded game forgot this"`
	Range   int  `param:"range" range:"0..200" doc:"how near, in cm"`
	Spreads bool `param:"spreads" basis:"ruling" doc:"a unit that panics makes those near it test in turn"`
}

// panicked has the Toltec units near those that broke test, once each, and returns those that fail.
func (g *raid) panicked(broken field.Set) (failed field.Set) {
	steady := g.present(Toltecs) &^ g.fleeing &^ broken
	for causes := broken; causes != 0 && g.Panic.Applies; {
		cause := causes.First()
		causes &^= field.Only(cause)
		for u := range steady.All() {
			if b := &g.bands[u]; b.strength() > 0 && g.board.Within(u, cause, g.Panic.Range*field.Scale) {
				if steady &^= field.Only(u); !g.passes(g.inspire(b), notToPanic) {
					failed |= field.Only(u)
					causes |= field.Set(when(g.Panic.Spreads, int(field.Only(u))))
				}
			}
		}
	}
	return failed
}

// suffer applies what a unit's losses have done to it.
func (g *raid) suffer(b *band, breaks bool) {
	switch {
	case b.strength() == 0:
		g.say(evWipedOut, b, 0, 0)
		g.remove(b)
	case breaks && g.Broken == removed:
		g.say(evLeaves, b, b.strength(), 0)
		g.remove(b)
	case breaks:
		g.disengage(b)
		g.fleeing |= field.Only(b.id)
		b.resting, b.tired = false, 0
		g.drop(b, when(g.Treasure.DroppedInFlight, b.treasures))
		g.flee(b)
	}
	for b.treasures*g.Treasure.Bearers > b.strength() {
		g.drop(b, 1)
	}
}

// fleeSight is how many moves ahead a fleeing unit picks its way.
const fleeSight = 2

// hindmost returns the unit of a set that is furthest towards its own edge.
func (g *raid) hindmost(units field.Set) int {
	best, most := field.None, 0
	for u := range units.All() {
		at, edge := g.board.Blocks[u].At, g.armies()[g.bands[u].side].Edge.Step(1)
		if out := at.X*edge.X + at.Y*edge.Y; best == field.None || out > most {
			best, most = u, out
		}
	}
	return best
}

// flee runs a full move towards a unit's own edge, and off it. If that way is
// barred at once, it runs straight whichever way is clearest.
func (g *raid) flee(b *band) {
	block, edge := &g.board.Blocks[b.id], g.armies()[b.side].Edge
	move, enemies := b.troop.Move*field.Scale, g.present(1-b.side)
	way := g.board.March(b.id, block.At.Plus(edge.Step(fleeSight*move)), 0, g.paceOf(move))
	if way.Length < move/4 && way.Blocker != field.None && g.board.Near(b.id, enemies, g.Table.Base*field.Scale) != 0 {
		for _, side := range [...]field.Facing{edge, (edge + 1) % 4, (edge + 3) % 4, edge.Opposite()} {
			if straight := g.board.Slide(b.id, side, g.paceOf(move).Rough, false); straight.Length > way.Length {
				way = g.board.March(b.id, g.board.Slide(b.id, side, move, false).To, 0, g.paceOf(move))
				if way.Length < straight.Length {
					way = straight
				}
			}
		}
	}
	g.board.Go(b.id, &way)
	g.trace.Add(evFlees, rules.SideOf(b.side), b.id, way.Length, way.To.X, way.To.Y)
	switch cornered := g.Cornered == scatters && way.Length < g.Table.Base*field.Scale && g.board.Near(b.id, enemies, 0) != 0; {
	case cornered || g.board.AtEdge(b.id, edge):
		g.say(evLeaves, b, b.strength(), when(cornered, 1))
		g.remove(b)
	default:
		g.board.Turn(b.id, edge)
	}
}

// rally is the move of a fleeing unit: it stops and faces the enemy, or runs on.
func (g *raid) rally(b *band) {
	if !g.passes(g.inspire(b), toRally) {
		g.flee(b)
		return
	}
	g.fleeing &^= field.Only(b.id)
	g.march(b, &field.Way{})
}
