// Package orders reads battle plans. A plan is a list of orders, in YAML:
//
//	[{units: bows, shoot: nearest}, {hold: hill, until: {enemy_in: ford}}, {attack: nearest}]
//
// Each game has its own verbs and conditions, which it lists in a [Grammar]. A
// unit carries out the first of its orders that is not over, whose when holds,
// and that it has something to do for. An order is over for good once its until
// holds.
package orders

import "example.com/holmgang/rules/field"

// Most is the most orders in a list.
const Most = 32

// A Takes is a set of the kinds of value that may follow a word.
type Takes uint

// The kinds of value.
const (
	Switch  Takes = 1 << iota // true or false; the word alone is true
	Number                    // a whole number
	Length                    // in the table's units
	Spot                      // [east, north]
	Place                     // a piece of terrain
	Goal                      // one of the pieces that Names.Goals lists
	Friends                   // a unit or a group of the side's own
	Enemies                   // the same of the other side
)

// A Word is a verb, an option or a condition.
type Word struct {
	Name  string
	Takes Takes
	Picks []string // words that may follow it too, such as nearest

	Options []int // of a verb: those of Grammar.Options that it goes with
	Travels bool  // a verb: the unit must be able to get to its place or spot
}

// A Grammar is a game's words.
type Grammar struct {
	Verbs, Options, Conditions []Word

	Lengths func(text string) string // if set, it turns the name of a length into its number
}

// Names are what orders may speak of.
type Names struct {
	Side  int
	Units []Unit
	Table *field.Table
	Board *field.Board // with every unit where it starts
	Goals []int

	// Lacks says, by a word or a pick, why it can mean nothing on this table.
	Lacks map[string]string
}

// A Unit is a unit of either side, by its number on the board.
type Unit struct {
	Name   string
	Groups []string // such as its troop
	Side   int
	Orders string // the path of its own, or [field.FollowPlan] if it can have none; "" if it takes no orders
}

// A Value is what follows a word.
type Value struct {
	Kind  Takes // 0 for one of the word's picks
	N     int   // the pick, the number, the length in ticks, the piece, or 1 for true
	At    field.Point
	Units field.Set
}

// A Clause is a word, by its index, and its value.
type Clause struct {
	Word int
	Value
}

// An Order is a verb, with whom it is for and when.
type Order struct {
	Clause
	Units       field.Set
	Options     [mostOptions]int // 0 where one is not given
	When, Until []Clause         // all must hold
}

const mostOptions = 4

// A Book is a side's orders, by unit.
type Book [][]*Order
