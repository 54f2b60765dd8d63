package troll

import (
	"example.com/holmgang/rules"
	"example.com/holmgang/rules/dice"
)

// The kinds of event, each with its numbers.
const (
	evTurn uint8 = iota // its number
	evReshuffle
	evMover
	evSearch // face, need
	evWaits
	evCards     // attack, defence
	evExtraDice // for berserk, high ground, supporters, a karl, two hands, a stun
	evRoll      // the pool, in two halves
	evOwes      // for wounds, shield, weapon
	evTwoHanded // what it adds to score, to force
	evHolds     // re-rolls
	evReroll    // option, old face, new face
	evStops     // re-rolls left
	evScores    // attacker's, defender's, result, the force of each one's blow
	evBreaks    // grip afterwards
	evBlow      // place, damage die
	evSmashed   // shields left
	evHoldTest  // face, need
	evRuined
	evHarm     // force, damage die, shield, armour, harm, RP halves
	evDropTest // face, need
	evSpare
	evAccident // face, accident, RP, grip before
	evRecovers
	evEnd     // ending, turns
	evClosing // RP halves, bonus, loss
)

// poolHalf splits a pool so that each half fits an int on any machine.
const poolHalf = 30

func traceRoll(trace *rules.Trace, s rules.Side, p dice.Pool) {
	trace.Add(evRoll, s, int(p>>poolHalf), int(p&(1<<poolHalf-1)))
}

func tracedPool(e rules.Event) dice.Pool {
	return dice.Pool(e.Numbers[0])<<poolHalf | dice.Pool(e.Numbers[1])
}
