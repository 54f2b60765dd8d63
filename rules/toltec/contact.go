package toltec

import (
	"slices"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/field"
)

type fought int

const (
	eachTurn fought = iota
	onceAMove
)

func (fought) Names() []string { return []string{"each-turn", "once-a-move"} }

type pushRules struct {
	Length  int `param:"length" range:"0..100" doc:"how far the loser of a round is pushed back, in cm"`
	Friends int `param:"friends" range:"0..100" doc:"the percentage of that which it still goes when it backs into friends, who give way"`

	Test       bool `param:"halt_test" doc:"a winner that would rather not follow must pass a leadership test to halt"`
	Berserkers bool `param:"berserkers_follow" doc:"berserkers must follow"`
}

// fightMelees fights a round of every melee.
func (g *raid) fightMelees() {
	for left := g.engaged; left&g.engaged != 0; {
		units := g.joined((left & g.engaged).First())
		left &^= units
		g.fightMelee(units)
	}
}

// joined returns the melee that a unit is in.
func (g *raid) joined(u int) field.Set {
	all := field.Only(u)
	for seen := field.Set(0); seen != all; {
		next := (all &^ seen).First()
		seen |= field.Only(next)
		for _, foe := range g.bands[next].foes {
			all |= field.Only(foe.id)
		}
	}
	return all
}

func (g *raid) fightMelee(units field.Set) {
	g.melee = g.melee[:0]
	for u := range units.All() {
		b := &g.bands[u]
		b.bearers, b.narrow = b.treasures*g.Treasure.Bearers, g.board.Room(u)
		if b.narrow == 0 {
			b.narrow = g.board.Room(b.foes[0].id)
		}
		g.melee = append(g.melee, &b.unit)
	}
	g.trace.Add(evMelee, rules.Nobody, int(units))
	winner := g.round(g.melee)
	if winner != nobody {
		g.rounds[winner]++
	}
	var broken, beaten field.Set
	for u := range units.All() {
		b := &g.bands[u]
		b.charging, b.caught, b.fought = false, front, true
		g.bury(b)
		if g.breaks(g.inspire(b)) {
			broken |= field.Only(u)
		}
		if broken.Has(u) || b.strength() == 0 {
			beaten |= field.Only(u)
		}
	}
	g.takeCaptives(units, beaten, winner)
	panicked := g.panicked(broken & g.sides[Toltecs])
	// The dead are cleared away first, and those nearest to safety run first, to make room for the rest.
	for u := range (units &^ broken &^ panicked).All() {
		g.suffer(&g.bands[u], false)
	}
	for left := broken | panicked; left != 0; {
		u := g.hindmost(left)
		left &^= field.Only(u)
		g.suffer(&g.bands[u], true)
	}
	if winner != nobody {
		g.pushBack(units&g.sides[1-winner]&g.engaged, units&g.sides[winner]&g.engaged)
	}
	g.regroup(units, winner)
}

// disengage takes a unit out of its melee.
func (g *raid) disengage(b *band) {
	for len(b.foes) > 0 {
		g.part(b, &g.bands[b.foes[0].id])
	}
}

func (g *raid) part(x, y *band) {
	for _, pair := range [...][2]*band{{x, y}, {y, x}} {
		b := pair[0]
		i := slices.Index(b.foes, &pair[1].unit)
		if b.foes = slices.Delete(b.foes, i, i+1); len(b.foes) == 0 {
			g.engaged &^= field.Only(b.id)
			b.charging, b.caught, b.fought = false, front, false
		}
	}
}

// halts reports whether a winner stays where it is.
func (g *raid) halts(b *band) bool {
	return !b.presses && (!b.berserk || !g.Push.Berserkers) && (!g.Push.Test || g.passes(g.inspire(b), toHalt))
}

// pushBack drives each loser away from the foe that it has fought longest, and has the winners follow.
func (g *raid) pushBack(losers, winners field.Set) {
	for u := range losers.All() {
		b := &g.bands[u]
		side, _ := g.board.Contact(u, b.foes[0].id)
		b.pushed, b.pushedTo = g.giveGround(b, side.Opposite()), side.Opposite()
	}
	for u := range winners.All() {
		b := &g.bands[u]
		foe := &g.bands[b.foes[0].id]
		if foe.pushed == 0 || g.halts(b) {
			continue
		}
		way := g.board.Slide(u, foe.pushedTo, foe.pushed, false)
		g.board.Go(b.id, &way)
		g.say(evFollows, b, way.Length, 0)
	}
	for u := range winners.All() {
		b := &g.bands[u]
		for _, foe := range slices.Backward(b.foes) {
			if _, touching := g.board.Contact(u, foe.id); !touching {
				g.say(evParted, b, foe.id, 0)
				g.part(b, &g.bands[foe.id])
			}
		}
	}
}

// giveGround pushes a unit back, and returns how far. Terrain and enemies stop
// it. Friends slow it, and are shoved along unless they are fighting.
func (g *raid) giveGround(b *band, direction field.Facing) int {
	whole := g.Push.Length * field.Scale
	way := g.board.Slide(b.id, direction, whole, true)
	first, slowed := way.Blocker, whole*g.Push.Friends/100
	for shoved := g.engaged | g.sides[1-b.side]; way.Length < slowed && way.Blocker != field.None && !shoved.Has(way.Blocker); {
		friend := &g.bands[way.Blocker]
		shoved |= field.Only(friend.id)
		g.board.Go(friend.id, new(g.board.Slide(friend.id, direction, slowed-way.Length, true)))
		way = g.board.Slide(b.id, direction, slowed, true)
	}
	g.board.Go(b.id, &way)
	g.trace.Add(evPushed, rules.SideOf(b.side), b.id, way.Length, whole, first)
	return way.Length
}

// regroup turns those still fighting to their foes. For the rest the melee is
// over: Vikings are exhausted, and the winners must reorganise.
func (g *raid) regroup(units field.Set, winner int) {
	standing := units & g.board.On() &^ g.fleeing
	for side, own := range g.sides {
		if standing&own == 0 {
			winner = 1 - side
		}
	}
	if units&g.engaged == 0 && winner != nobody && standing != 0 {
		g.melees[winner]++
		g.trace.Add(evMeleeWon, rules.SideOf(winner))
	}
	for u := range standing.All() {
		b := &g.bands[u]
		if g.engaged.Has(u) {
			side, _ := g.board.Contact(u, b.foes[0].id)
			if g.board.Face(u, side); len(b.foes) == 1 {
				g.board.CloseUp(u)
			}
			continue
		}
		g.board.CloseUp(u)
		b.resting = b.side == winner
		if b.side == Vikings && g.Exhaustion.Applies {
			inches := b.own.Roll(g.Exhaustion.Inches)
			b.tired = inches * inch
			g.say(evExhausted, b, inches, b.tired)
		}
	}
}
