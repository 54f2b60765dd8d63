package saga

import (
	"math/bits"

	"example.com/holmgang/rules/field"
	game "example.com/holmgang/rules/saga"
)

// What things are worth beside slaughter points, in parts of one.
const (
	fatigueWorth = 40
	dieWorth     = 24              // kept for later
	lordWorth    = 512             // his command dice, his free activations and a major victory
	vitalWorth   = 12 * game.Whole // more, if his death can decide the game
	omenWorth    = 2 * game.Whole  // of a volley that may dismay a whole army
	readyWorth   = 128             // of each ability that the foe has dice on
	guardWorth   = 192
)

// atLeast returns about the chance of so many hits or more, given their mean.
func atLeast(hits, mean int) int {
	return max(0, min(game.Whole, game.Whole/2+2*(mean-hits*game.Whole+game.Whole/3)/(4+hits)))
}

// loss returns what unit u's side stands to lose against a foe.
func (c *commander) loss(p *game.Prospect, u, foe int) int {
	unit, own := &c.Units[p.Unit], &c.Units[u]
	loss := p.Removed*own.Slaughter + p.Fatigue*fatigueWorth + p.IfBeaten*fatigueWorth/2
	if p.Ignores == 0 {
		// Hits past the last figure are wasted, and the mean overstates those near it.
		left := (c.view.Figures(p.Unit) - p.Removed) * game.Whole
		return loss + min(p.Hits, (p.Hits+3*left)/5, left)*unit.Slaughter*c.Units[foe].Scores/game.Whole
	}
	beyond := max(p.Hits/4, p.Hits-p.Ignores*game.Whole*3/4)
	return loss + (min(beyond, p.Guards*game.Whole)*guardWorth+atLeast(p.Ignores+p.Guards+1, p.Hits)*(unit.Slaughter+lordWorth+when(unit.Vital, vitalWorth)))/game.Whole
}

// weigh returns what a bout is worth to one of its sides.
func (c *commander) weigh(b *game.Bout, role int) int {
	var prospects [2]game.Prospect
	b.Forecast(&prospects)
	own, other := b.Unit(role), b.Unit(1-role)
	worth := c.loss(&prospects[1-role], other, own) - c.loss(&prospects[role], own, other)
	// A second round is fought by fewer, and only if the first leaves a foe.
	if foe := &prospects[1-role]; foe.Again && (foe.Ignores > 0 || foe.Hits < c.view.Figures(foe.Unit)*game.Whole) {
		worth += worth * 2 / 3
	}
	return worth
}

// best returns the best way to use an ability in a bout, and what the bout is then worth, if it can be used.
func (c *commander) best(b *game.Bout, role, ability int) (o game.Option, worth int, usable bool) {
	if !b.Admits(role, ability) {
		return o, 0, false
	}
	for _, way := range c.Abilities[ability].Ways {
		trial := *b
		trial.Take(role, way)
		if w := c.weigh(&trial, role); !usable || w > worth {
			o, worth, usable = way, w, true
		}
	}
	return o, worth, usable
}

// Choose takes each option in turn that is worth more than keeping it.
func (c *commander) Choose(b game.Bout, role int, into []game.Option) []game.Option {
	warband, keeping := c.Units[b.Unit(role)].Warband, dieWorth
	if c.view.Turn() == c.Turns {
		keeping = 0
	}
	if c.idlers.Has(b.Unit(role)) {
		return into
	}
	worth := c.weigh(&b, role)
	for _, kind := range [...]game.OptionKind{game.StrikeAlly, game.Brace, game.Expose} {
		into = c.consider(&b, role, game.Option{Kind: kind}, &worth, into)
	}
	for rest := c.view.Loaded(warband); rest != 0; rest &= rest - 1 {
		i := bits.TrailingZeros64(rest)
		for range min(c.view.Ready(warband, i), cap(into)-len(into)-1) {
			o, better, usable := c.best(&b, role, i)
			if !usable || better <= worth+keeping*c.Abilities[i].Price.Dice() {
				break
			}
			b.Take(role, o)
			c.loadedWorth[warband] = max(0, c.loadedWorth[warband]-(better-worth)/2)
			into, worth = append(into, o), better
		}
	}
	return c.consider(&b, role, game.Option{Kind: game.GiveUp}, &worth, into)
}

func (c *commander) consider(b *game.Bout, role int, o game.Option, worth *int, into []game.Option) []game.Option {
	if trial := *b; trial.Take(role, o) {
		if better := c.weigh(&trial, role); better > *worth {
			*b, *worth = trial, better
			return append(into, o)
		}
	}
	return into
}

// React cuts short a charge that would hurt, and hinders a unit that is wading.
func (c *commander) React(a game.Activation) (r game.Reaction) {
	v, u := c.view, a.Unit
	wading, harm := c.board.Narrow(u) != field.None, 0
	switch {
	case v.Friends()&^c.idlers == 0:
		return r
	case a.Deed == game.Charge && (v.Fatigue(u) > 0 || c.cancelling()):
		harm = c.outlook(v.Melee(u, a.Target, v.Strain(u), a.SideBySide))
		if r.Shortens = v.Fatigue(u) > 0 && harm > -fatigueWorth && !v.Reaches(u, a.Target, true); r.Shortens {
			return r
		}
	case a.Deed == game.March:
		// Fatigue is better left on a unit that this move will exhaust.
		late := v.Turn() == c.Turns && c.Objective != field.None && c.Table.Pieces()[c.Objective].Holds(a.To)
		r.Shortens = v.Fatigue(u) > 0 && (late || (wading && v.Fatigue(u)+v.Strain(u) < c.Units[u].ExhaustedAt))
	}
	if wading {
		harm += game.Whole
	}
	if harm < game.Whole/2 && (v.Turn() < c.Turns || harm <= 0) {
		return r
	}
	r.Warband, r.Ability, r.Cancels = c.canceller()
	r.Shortens = r.Shortens && !r.Cancels
	return r
}

func (c *commander) cancelling() bool {
	_, _, ready := c.canceller()
	return ready
}

// canceller returns an ability that is ready to cancel an activation.
func (c *commander) canceller() (warband, ability int, ready bool) {
	for w := range c.Warbands {
		if loaded := c.view.Loaded(w) & c.cancels; loaded != 0 && c.Units[c.Warbands[w].Lord].Side == c.Side {
			return w, bits.TrailingZeros64(loaded), true
		}
	}
	return 0, 0, false
}
