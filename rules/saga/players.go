package saga

import (
	"example.com/holmgang/rules/field"
	"example.com/holmgang/rules/param"
)

// Players turns plans and orders into commanders for the battles.
type Players interface {
	// Plans returns a side's shipped plans for a scenario, the default first.
	Plans(scenario, side string) []Plan
	// Brief reads a side's orders, and returns a maker of commanders who follow them.
	Brief(*Briefing) (func() Commander, error)
}

// A Plan is a list of orders, in the words of a study file.
type Plan struct{ Name, Summary, Orders string }

// A Briefing is what a side knows before the game. Lengths are in ticks.
type Briefing struct {
	Side, Turns int
	Board       *field.Board // with every unit where it starts
	Table       *field.Table
	Objective   int           // the piece that counts for victory, or None
	Regicide    bool          // the side wins only by killing the enemy's vital warlords
	Tokens      []field.Point // of armour

	Units     []Listed // of both sides, by their numbers on the board
	Warbands  []Warband
	Abilities []Ability

	Engage int // coming so near is a charge
	Wading int // divided by the width of a ford, the march that each figure takes to get through it

	// Sheet holds the orders. Plans are the paths of the side's plans, the one in force first.
	Sheet *param.Sheet
	Plans []string
}

// Listed is a unit as both sides know it before the game.
type Listed struct {
	Name, Troop   string
	Side, Warband int
	Orders        string // the path of its own, or [field.FollowPlan]
	Class         Class

	Mounted, Guards bool // it rides; its figures can die for a warlord
	Throws          bool // it may shoot at the end of a move
	Vital           bool // its death can decide the game
	Free            bool // it has free activations
	First           bool // its free activation lapses once another unit has acted

	Move, ExhaustedAt int
	Scores            int // how many times its kills count where it starts
	Slaughter         int // for each figure, in parts of a Whole
}

// A Warband is a warlord's units and his board.
type Warband struct {
	Name        string
	Lord        int
	Units       field.Set
	Abilities   []int
	Activations [Hireling]Price // by class
}

// An Ability is what a player needs to know of one. What it does in a fight he learns from a [Bout].
type Ability struct {
	Moment              Moment
	Effect              Effect
	Amount, Extra, Uses int
	Price               Price
	ForRiders, RareAdds bool // only mounted units use it; a rare die does more

	Ways []Option // to take it in a bout
}

// A Commander plays one side, in one game after another. He must allocate
// nothing, and remember nothing from one game to the next.
type Commander interface {
	// Start begins a game. The view stays live until it ends.
	Start(View)
	// Orders is a warband's orders phase. No activations follow one before turn 1.
	Orders(Hand)
	// Next returns the next activation of the given units, or one that is Done.
	Next(units field.Set) Activation
	// Offered returns an activation that costs nothing, for one of the given units, or one that
	// is Done. Unless only is Done, it must be that deed. It may come in the enemy's turn.
	Offered(units field.Set, only Deed) Activation
	// React answers an enemy's activation.
	React(Activation) Reaction
	// Choose appends the options that the side takes in a bout.
	Choose(b Bout, role int, into []Option) []Option
}

// A Deed is what an activation is for.
type Deed int

// The deeds.
const (
	Done Deed = iota
	Rest
	March
	Charge
	Shoot
	Invoke // an ability of one's own turn
)

// An Activation is one thing that a side does. One that the rules do not allow ends its turn.
type Activation struct {
	Deed   Deed
	Unit   int // for Invoke, any unit of the warband
	To     field.Point
	Target int

	// It is paid for by the unit's own free activation if it has one, or else by
	// a die. A move may instead be by its warlord's order, or by an ability.
	Obeys      bool
	SideBySide bool // a charge by his order, which he joins at his own cost
	ByAbility  bool

	Ability int
	Targets field.Set // of an ability
}

// A Reaction is the enemy's answer to an activation.
type Reaction struct {
	Shortens bool // he spends a fatigue to cut the move by a step

	Cancels          bool // by an ability of one of his warbands
	Warband, Ability int
}
