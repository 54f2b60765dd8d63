package saga

import (
	"example.com/holmgang/rules"
	"example.com/holmgang/rules/dice"
	"example.com/holmgang/rules/internal/game"
)

// A toll is how far a bout's dice have got, for each side.
type toll struct {
	hits   [2]int // on that side, and once it has rolled its saves, those unsaved
	byAlly int    // of the hits on the defender
}

// The stages of a bout's dice. Each depends on those before it through the toll alone.
const (
	attackerStrikes = iota
	defenderStrikes
	frenzy
	attackerSaves
	defenderSaves
	stages
)

// roll rolls a pool with any re-roll, and returns its successes, up to most.
func (p pool) roll(most int, kind uint8, u *unit, d *dice.Source, trace *rules.Trace) int {
	n := game.Count(d, p.dice, 6, p.need, most, trace)
	trace.Add(kind, rules.SideOf(u.side), u.id, p.need, n, 0)
	if again := p.dice - n; p.reroll && again > 0 && n < most {
		more := game.Count(d, again, 6, p.need, most-n, trace)
		n += more
		trace.Add(kind, rules.SideOf(u.side), u.id, p.need, more, 1)
	}
	return n
}

// stage plays one stage. Each side rolls its own dice.
func (b *Bout) stage(stage int, t toll, dice [2]*dice.Source, trace *rules.Trace) toll {
	switch role := stage % 2; stage {
	case attackerStrikes, defenderStrikes:
		if p, _ := b.attack(role); p.dice > 0 {
			t.hits[1-role] = p.roll(p.dice, evStrikes, b.units[role], dice[role], trace)
		}
		if p := b.allied(); role == Attacker && p.dice > 0 {
			t.byAlly = p.roll(p.dice, evStrikes, b.ally, dice[role], trace)
			t.hits[Defender] += t.byAlly
		}
	case frenzy:
		for role, dealt := range [2]int{t.hits[Defender], t.hits[Attacker]} {
			if more := b.backlash(role, dealt); more > 0 {
				t.hits[role] += more
				trace.Add(evBacklash, rules.SideOf(b.units[role].side), b.struck(role).id, more)
			}
		}
	default:
		if role = stage - attackerSaves; t.hits[role] > 0 {
			_, bought := b.attack(role)
			p := b.defence(role, bought)
			p.dice += t.hits[role]
			t.hits[role] -= p.roll(t.hits[role], evSaves, b.struck(role), dice[role], trace)
		}
	}
	return t
}

// throw rolls all of a bout's dice.
func (b *Bout) throw(dice [2]*dice.Source, trace *rules.Trace) (t toll) {
	b.declare(trace)
	for stage := range stages {
		t = b.stage(stage, t, dice, trace)
	}
	return t
}

// declare records the options that were taken.
func (b *Bout) declare(trace *rules.Trace) {
	if trace == nil {
		return
	}
	for role, u := range b.units {
		c, side := &b.choices[role], rules.SideOf(u.side)
		braced, exposed := b.spent(1 - role)
		_, bought := b.attack(role)
		trace.Add(evOptions, side, u.id, int(c.used), braced+2*exposed, when(c.givesUp, 1+bought), int(c.sacrificed), b.units[1-role].id)
		if b.rested(role) >= u.troop.ExhaustedAt && !b.shooting {
			trace.Add(evWeary, side, u.id)
		}
	}
}

// casualties returns the figures that unsaved hits kill in the unit that is struck
// on a side, and the guards who die in its place.
func (b *Bout) casualties(role, unsaved int) (killed, guards int) {
	u := b.struck(role)
	if u.troop.Trait == resilient {
		unsaved = max(0, unsaved-b.rules.Resilient)
		guards = min(unsaved, int(b.guards[role]))
	}
	return min(unsaved-guards, u.figures-when(u == b.units[role], b.removed(role))), guards
}

// loser returns the side that falls back, given the figures that each lost.
func loser(lost [2]int) int { return when(lost[Defender] > lost[Attacker], Defender) }
