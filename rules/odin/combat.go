package odin

import (
	"math"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/dice"
	"example.com/holmgang/rules/internal/game"
)

// A company is a unit in a battle. Its front stands fall first.
type company struct {
	front, rear rank
	started     int
	warband     int
	bonus       int // to its chances
	nerve       int
	attacked    int // in this turn

	spears, mounted bool
	exposed         int
}

// A rank is stands that are alike.
type rank struct {
	stands       int
	fight, shoot int // its chances
	guard        int
	shoots       bool
	reach        bool
}

func (r *battleRules) company(u *unit) company {
	c := company{
		front: r.rank(u.stands, u.Quality, u.Troop, u.Missile), rear: r.rank(u.rear, u.Quality, u.RearTroop, u.RearMissile),
		warband: u.warband, nerve: r.Troops[u.Troop].Nerve + r.Quality[u.Quality].Nerve + when(u.table == hired, r.Hirelings),
		spears: u.Weapon == spears, mounted: u.Mounted, exposed: when(u.Weapon == twoHanded, r.Arms.Exposed),
	}
	c.front.fight += when(u.Weapon == twoHanded, r.Arms.TwoHanded)
	c.front.guard = when(u.Chain, r.Arms.Chain)
	return c
}

func (r *battleRules) rank(stands int, q quality, t troop, m missile) rank {
	k := rank{stands: stands, fight: r.Troops[t].Fight + r.Quality[q].Chance, shoots: m != noMissile}
	if k.shoots {
		k.shoot, k.reach = r.Missiles[m-sling].Chance+r.Troops[t].Shoot+r.Quality[q].Chance, r.Missiles[m-sling].Reach
	}
	return k
}

func (c *company) stands() int { return c.front.stands + c.rear.stands }

// lose takes stands off, and returns how many there were to take.
func (c *company) lose(stands int) int {
	stands = min(stands, c.stands())
	if c.front.stands -= stands; c.front.stands <= 0 {
		c.rear.stands += c.front.stands
		c.front, c.rear, c.spears, c.mounted, c.exposed = c.rear, rank{}, false, false, 0
	}
	return stands
}

// kills rolls a die for each of some stands.
func (r *battleRules) kills(stands, chance int, d *dice.Source, trace *rules.Trace) int {
	need := r.Die + 1 - max(1, min(r.Die-1, chance))
	kills := game.Count(d, stands, r.Die, need, stands, trace)
	trace.Add(evRolls, rules.Nobody, need, stands)
	return kills
}

// shoot has one rank of a company shoot at any enemy on the field.
func (g *battle) shoot(side, i int, k *rank) {
	h, foe := &g.hosts[side], &g.hosts[1-side]
	if !k.shoots || k.stands == 0 || (g.turn <= g.Opening && !k.reach) {
		return
	}
	j := foe.draw(&foe.present, math.MaxInt, &h.dice)
	if j == none {
		return
	}
	target := &foe.companies[j]
	kills := target.lose(g.kills(k.stands, k.shoot+h.companies[i].bonus+target.exposed-target.front.guard, &h.dice, g.trace))
	g.trace.Add(evShoots, rules.SideOf(side), i, j, kills)
	g.suffer(1-side, j, kills)
}

// attack has a company attack an enemy that has room for it. Those on foot must get past the
// fighters before they come at the shooters, and riders go for the shooters first.
func (g *battle) attack(side, i int) {
	h, foe := &g.hosts[side], &g.hosts[1-side]
	c, j := &h.companies[i], none
	if g.turn <= g.Opening && !c.mounted {
		return
	}
	for line := range foe.lines {
		if j = foe.draw(&foe.lines[line^when(c.mounted, 1)], g.Attackers, &h.dice); j != none {
			break
		}
	}
	if j == none {
		return
	}
	target := &foe.companies[j]
	target.attacked++
	charge := when(c.mounted && (!target.spears || !g.Arms.Braced), g.Arms.Mounts)
	kills := g.kills(c.front.stands, c.front.fight+c.bonus+charge-target.front.guard, &h.dice, g.trace)
	losses := g.kills(target.front.stands, target.front.fight+target.bonus+when(target.spears, g.Arms.Spears)-c.front.guard, &foe.dice, g.trace)
	kills, losses = target.lose(kills), c.lose(losses)
	g.trace.Add(evAttacks, rules.SideOf(side), i, j, kills, losses)
	g.suffer(1-side, j, kills)
	g.suffer(side, i, losses)
}

// suffer counts the stands that a company has just lost. If it is shaken it tests its nerve, and may flee.
func (g *battle) suffer(side, i, lost int) {
	h := &g.hosts[side]
	c := &h.companies[i]
	if h.lost += lost; lost == 0 || c.stands() == 0 || 100*c.stands() > g.ShakenAt*c.started {
		return
	}
	face, holds := h.dice.Test(6, g.HoldsOn-c.nerve)
	if g.trace.Add(evNerve, rules.SideOf(side), i, face, g.HoldsOn-c.nerve, c.stands()); !holds {
		h.lost += c.lose(c.stands())
	}
}

// draw picks at random a company of a list that still stands, and has been attacked
// fewer than so many times. It takes the others that it meets out of the list.
func (h *host) draw(list *[]int, attacks int, d *dice.Source) int {
	for n := len(*list); n > 0; n-- {
		place := d.Die(n) - 1
		i := (*list)[place]
		if c := &h.companies[i]; c.front.stands > 0 && c.attacked < attacks {
			return i
		}
		(*list)[place] = (*list)[n-1]
		*list = (*list)[:n-1]
	}
	return none
}
