package troll

import (
	"example.com/holmgang/rules"
	"example.com/holmgang/rules/chain"
	"example.com/holmgang/rules/dice"
)

// A ring is one worker's scratch space, which holds how the trial in hand stands.
type ring struct {
	*fight
	lineup  *lineup // the fight's, or under policies a copy that follows their cards
	men     [2]combatant
	order   *turnOrder
	last    record
	picks   dice.Source // the policies' dice, a stream apart
	metrics [duelMetrics]int32
	_       [64]byte // keeps another worker's ring out of these cache lines
}

func (f *fight) newRing() ring {
	if f.racked.Do(f.fillRacks); f.clashes == nil {
		return ring{fight: f, lineup: new(f.lineup)}
	}
	return ring{fight: f, lineup: &f.lineup}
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
	cards   [2]int // by man, unless they are folded into the clash
	clash   *clash
	steps   [2]*step // by man
}

// play plays turns until a man is down or the limit is reached, and returns how many.
func (g *ring) play(d *dice.Source, trace *rules.Trace) (turns int) {
	g.men, g.order = [2]combatant{}, g.orders[0]
	a, b := g.stances[0][0], g.stances[1][0]
	if trace == nil && g.clashes != nil {
		return g.fightOut(d, a, b, g.turns)
	}
	var log []record
	for g.picks = d.Stream(picksStream); a != nil && b != nil && turns < g.turns; a, b = g.last.steps[0].next, g.last.steps[1].next {
		g.lookAhead(*d, a, b)
		if turns += g.fightOut(d, a, b, 1); trace != nil {
			log = append(log, g.last)
		}
	}
	if trace != nil {
		g.retell(log, d, trace)
	}
	return turns
}

// fightOut is the hot loop. It calls nothing and never swaps the men, which keeps them in registers.
// Every turn draws the same four words, used or not, so
// each purpose of each man has a stream that stays in step with a variant's.
func (g *ring) fightOut(d *dice.Source, a, b *stance, limit int) int {
	for order, left := g.order, limit-1; ; left-- {
		orderWord, clashWord := d.Words()
		t := order.draws.Draw(orderWord)
		order = t.next
		c := g.clashRack.draw(int(g.lineup[lineupKey(t.mover, a.key+b.key, g.rerolls(a, b))]), clashWord)
		wordA, wordB := d.Words()
		onA, onB := a.steps.draw(int(c.ordeals[0]), wordA), b.steps.draw(int(c.ordeals[1]), wordB)
		g.men[0].take(onA, c.rp[0], onB)
		g.men[1].take(onB, c.rp[1], onA)
		if a, b = onA.next, onB.next; onA.down|onB.down != 0 || left == 0 {
			g.order, g.last.clash, g.last.steps[0], g.last.steps[1] = order, c, onA, onB
			return limit - left
		}
	}
}

func (g *ring) rerolls(a, b *stance) int {
	return held(a.owes+g.men[0].wounds, b.owes+g.men[1].wounds, g.rules.Rerolls.Max)
}

// The streams of a trial, beside its own.
const retellStream, picksStream = 0, 1

// lookAhead notes how the next turn will open, given a copy of the dice, and has any policies pick their cards.
func (g *ring) lookAhead(d dice.Source, a, b *stance) {
	orderWord, _ := d.Words()
	t := g.order.draws.Draw(orderWord)
	o := opening{t.mover, a.poise, b.poise, g.rerolls(a, b)}
	if g.last.turn, g.last.opening = t, o; g.clashes != nil || [2]*stance{a, b}[t.mover].search != nil {
		return
	}
	spot := chain.Spot{State: g.state(a, b), Lead: g.men[1].wounds - g.men[0].wounds, Phase: t.next.index, Mover: int(t.mover)}
	wordA, wordB := g.picks.Words()
	mixA, mixB := g.policies[0].Mix(spot), g.policies[1].Mix(spot)
	cardA, cardB := dice.Weighted(mixA, wordA), dice.Weighted(mixB, wordB)
	g.last.cards, g.lineup[lineupKey(o.mover, a.key+b.key, o.rerolls)] = [2]int{cardA, cardB}, g.cardPlaces[o.index()][cardA*len(mixB)+cardB]
}

// take applies a man's own fate, and his RP from the cards and from the foe's fate.
func (m *combatant) take(own *step, rp int8, foe *step) {
	m.harm = own.harm
	m.wounds += int(own.wounds)
	m.rp += int(rp) - int(own.shame) + int(foe.glory)
}
