package troll

import (
	"example.com/holmgang/rules"
	"example.com/holmgang/rules/chain"
	"example.com/holmgang/rules/dice"
)

// A ring is one worker's scratch space, which holds how the last trial went.
type ring struct {
	*fight
	men     [2]combatant
	result  result      // of the last exchange
	cards   [2]int      // of the last exchange, if policies picked them
	picks   dice.Source // their dice, a stream apart
	metrics [duelMetrics]int32
	_       [64]byte // keeps another worker's ring out of these cache lines
}

type combatant struct {
	wounds int // wound points taken
	rp     int // halves
	harm   harm
}

// A record is what one turn drew from the tables, for a replay to explain.
type record struct {
	turn    *turn
	opening opening
	cards   [2]int   // by man, unless they are folded into the clash
	clash   *clash   // nil if the turn went on searching
	steps   [2]*step // by man
}

// play plays turns until a man is down or the limit is reached, and returns how many.
func (g *ring) play(d *dice.Source, trace *rules.Trace) int {
	if g.clashes == nil {
		g.picks = d.Stream(picksStream)
	}
	if trace == nil {
		return g.fightOut(d, nil)
	}
	log := make([]record, g.turns)
	turns := g.fightOut(d, log)
	g.retell(log[:turns], d, trace)
	return turns
}

// fightOut is the hot loop. With steady strategies it calls nothing, and it never
// swaps the men, which keeps them in registers.
// Every turn draws the same four words, used or not, so
// each purpose of each man has a stream that stays in step with a variant's.
func (g *ring) fightOut(d *dice.Source, log []record) (turns int) {
	f := g.fight
	a, b, order := f.stances[0][0], f.stances[1][0], f.orders[0]
	g.men = [2]combatant{}
	for turns < f.turns {
		orderWord, clashWord := d.Words()
		wordA, wordB := d.Words()
		t := order.draws.Draw(orderWord)
		order = t.next
		turns++

		if (a.busy|b.busy)&(t.mover+1) != 0 {
			var found [2]*step
			if t.mover == 0 {
				found[0] = a.search.Draw(wordA)
				a = found[0].next
			} else {
				found[1] = b.search.Draw(wordB)
				b = found[1].next
			}
			if log != nil {
				log[turns-1] = record{turn: t, steps: found}
			}
			continue
		}

		o := opening{t.mover, a.poise, b.poise, held(a.owes+g.men[0].wounds, b.owes+g.men[1].wounds, f.rules.Rerolls.Max)}
		var clashes *dice.Table[clash]
		if f.clashes != nil {
			clashes = f.clashes[o.index()]
		} else {
			clashes = g.pickByPolicy(o, chain.Spot{State: f.state(a, b), Lead: g.men[1].wounds - g.men[0].wounds, Phase: order.index, Mover: int(t.mover)})
		}
		c := clashes.Draw(clashWord)
		onA, onB := a.fates[c.ordeals[0]].Draw(wordA), b.fates[c.ordeals[1]].Draw(wordB)
		if log != nil {
			log[turns-1] = record{t, o, g.cards, c, [2]*step{onA, onB}}
		}
		g.result = c.result
		g.men[0].take(onA, c.rp[0], onB)
		g.men[1].take(onB, c.rp[1], onA)
		if a, b = onA.next, onB.next; onA.down|onB.down != 0 {
			break
		}
	}
	return turns
}

// The streams of a trial, beside its own.
const retellStream, picksStream = 0, 1

// pickByPolicy picks both cards and returns the table of their clash.
func (g *ring) pickByPolicy(o opening, spot chain.Spot) *dice.Table[clash] {
	wordA, wordB := g.picks.Words()
	mixA, mixB := g.policies[0].Mix(spot), g.policies[1].Mix(spot)
	g.cards = [2]int{dice.Weighted(mixA, wordA), dice.Weighted(mixB, wordB)}
	return g.byCards[o.index()][g.cards[0]*len(mixB)+g.cards[1]]
}

// take applies a man's own fate, and his RP from the cards and from the foe's fate.
func (m *combatant) take(own *step, rp int8, foe *step) {
	m.harm = own.harm
	m.wounds += int(own.wounds)
	m.rp += int(rp) - int(own.shame) + int(foe.glory)
}
