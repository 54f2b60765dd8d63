package saga

// The kinds of event, each with its numbers. A unit, a warband or an ability is its number, and a length is in ticks.
const (
	evTurn uint8 = iota // the turn or round, or 0 for the end

	evOptions   // unit, abilities as bits, 1 for bracing + 2 for exposing, 1 + the saves bought, sacrificed, foe
	evWeary     // unit
	evStrikes   // unit, need, hits, it is a re-roll
	evBacklash  // unit, hits
	evSaves     // unit, need, saved, it is a re-roll
	evLosses    // unit, killed, left, guards killed, unsaved hits
	evFallsBack // unit, length or -1

	evCommand      // warband, dice left on the board, dice rolled, and the faces held
	evCommandAgain // warband, ability, dice rolled, and the faces held
	evPlaced       // warband, abilities as bits, activations by class
	evActivates    // unit, payment, ability, by pride
	evCancels      // unit, ability
	evShortened    // unit
	evInvokes      // warband, ability
	evRests        // unit, fatigue left
	evRefreshed    // unit, fatigue left
	evTires        // unit, fatigue taken, reason, fatigue, it is exhausted
	evTired        // unit, fatigue, it is exhausted
	evMarches      // unit, length, x, y, blocker
	evCharges      // unit, foe, length
	evFallsShort   // unit, foe
	evShoots       // unit, foe, range
	evMelee        // unit, foe, the files that fit
	evDrawsBack    // unit, length
	evWipedOut     // unit
	evTide         // face, the most that lets it fall
	evCrosses      // unit, piece
	evMusters      // unit, figures, fatigue, melee dice that it lacks
	evWearyRoll    // unit, face, armour
	evJoins        // unit, figures gained, figures
	evTurnedAway   // warband, figures, class
	evCamp         // the units without armour as bits, how much they lack, those at the ships as bits
	evArms         // unit
	evChampion     // unit, the unit that he leaves, he stands
	evChampionFalls
	evReserve    // unit, face, armour, it comes on
	evInitiative // warband, face, command dice
	evCall       // warband, face, turn
	evDraft      // warband, face, second face or 0, class
	evOmen       // unit, face, what comes of it
	evCasualties // unit, casualties, lost for good, figures
	evInjured    // unit
	evBattle     // the battle of a campaign
	evScene      // the side whose turn it was, each side's figures and points, and 1 + the warband whose turn it was
	evEnd        // each side's slaughter points and all its points, and the ending
)

// nobody stands for no side.
const nobody = -1
