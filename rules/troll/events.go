package troll

import (
	"example.com/holmgang/rules"
	"example.com/holmgang/rules/dice"
)

// The kinds of event, each with its numbers.
const (
	evTurn      uint8 = iota // its number
	evReshuffle              // the jokers
	evMover
	evSearch // face, need
	evWaits
	evCards     // attack, defence, 1 if he refuses to defend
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
	evEnd     // ending, turns, how
	evClosing // RP halves, bonus, loss, award

	evShoots   // missile, range in ticks, face, need, penalty, 1 for a hit
	evDeflects // face, need, 1 with a shield, 1 if that is pierced, RP for it
	evKarlShot // face, 1 if he falls back or 2 if he is killed, RP halves
	evString   // face, 1 if he has a spare
	evFelled   // RP halves
	evDraws    // a card, how many more follow
	evChart    // attack, defence, result
	evCubes    // result, 1 if the defenders chose it
	evToll     // figures, pushes, kills

	evPair // the men who are a and b in the events that follow

	evRenown    // the RP halves that each side's heroes gained in this round
	evShove     // the winner's score and the loser's, in halves; inches, those lost for being pushed, 1 for a rout
	evLine      // each side's karls, a's ground
	evLastStand // heroes, karls

	// Those of a skirmish are about the first man of the last pair.
	evCard // band
	evJoker
	evGait     // its gait, after its dice
	evMoves    // length, x, y, 1 + the man whom he reaches, a bit for each cause of lost dice, gait
	evStumbles // RP
	evSounds   // piece, feet, what it takes to cross
	evSwims
	evDismounts
	evRearms
	evDrawsWeapon
	evCaught // with his bow in his hand
	evRestrings
	evAims
	evGivesGround // length
	evFollows
	evSpitted // RP halves
	evFlees
	evYields   // band
	evStanding // band, its men on the table
	evScene
)

func (b *bout) tellCards(trace *rules.Trace) {
	trace.Add(evCards, rules.SideOf(b.mover), b.cards[attacker], b.cards[defender], when(b.men[defender].Refuses, 1))
}

// tellDebts tells who owes re-rolls for what, if anyone holds some. The conditions and the wound points taken are by role.
func (r *melee) tellDebts(b bout, th throw, conditions [2]condition, taken [2]int, trace *rules.Trace) {
	holder, count := th.holder()
	if count == 0 || trace == nil {
		return
	}
	for _, role := range byMover(b.mover, [2]int{attacker, defender}) {
		shield, weapon := r.owesForKit(b.men[role], conditions[role])
		if wounds := b.men[role].Wounds + taken[role]; wounds+shield+weapon > 0 {
			trace.Add(evOwes, b.sides()[role], wounds, shield, weapon)
		}
	}
	trace.Add(evHolds, b.sides()[holder], count)
}

// poolHalf splits a pool so that each half fits an int on any machine.
const poolHalf = 30

func traceRoll(trace *rules.Trace, s rules.Side, p dice.Pool) {
	trace.Add(evRoll, s, int(p>>poolHalf), int(p&(1<<poolHalf-1)))
}

func tracedPool(e rules.Event) dice.Pool {
	return dice.Pool(e.Numbers[0])<<poolHalf | dice.Pool(e.Numbers[1])
}
