package toltec

// The kinds of event, each with its numbers. A unit is its number, and a length is in ticks.
const (
	evTurn uint8 = iota // the move or round, or 0 for the end

	evMelee   // the set of units
	evStrikes // unit, leader, dice, where it was caught
	evKills   // target, its leader, need, hits, left, the die's sides
	evScore   // kills, flag and ranks, for each side
	evTest    // unit, what for, total, leadership

	evShoots // unit, target, range, archers
	evHits   // need, hits, at short range, the die's sides
	evSaves  // need, saved, cover, the archers moved
	evShot   // target, hits, left, 1 + its leader

	evHidden      // the set of temples
	evBerserk     // unit, face or 0
	evRousing     // move, face, need
	evProvoked    //
	evRestrained  // unit, enemy, face
	evCompelled   // unit, enemy, face or 0
	evReserve     // unit, face, need
	evNoRoom      // unit
	evReorganises // unit
	evSlowed      // unit, allowance, 1 for reorganising + 2 for exhaustion
	evMarches     // unit, length, x, y, blocker
	evCharges     // unit, target, length, face, it was fleeing
	evPushed      // unit, length, the whole push, blocker
	evFollows     // unit, length
	evParted      // unit, foe
	evMeleeWon    //
	evExhausted   // unit, inches, length
	evWipedOut    // unit
	evFlees       // unit, length, x, y
	evLeaves      // unit, figures, it is cornered
	evSearches    // unit, temple, treasures
	evTakes       // unit, bearers
	evDrops       // unit
	evHome        // unit, treasures
	evCaptives    // unit, captors, need, stunned, taken, escorts
	evEscort      // captives, temple, they are sacrificed
	evRescues     // unit, captives, escorts
	evEnd         // each side's points, kept, home, sacrifices

	evScene // the side whose turn it was, and each side's figures and points
)
