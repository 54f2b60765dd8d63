package toltec

import (
	"example.com/holmgang/rules/field"
	"example.com/holmgang/rules/param"
)

// Players turns plans and orders into commanders for the raid.
type Players interface {
	// Plans returns a side's shipped plans, the default first.
	Plans(side int) []Plan
	// Brief reads a side's orders, and returns a maker of commanders who follow them.
	Brief(*Briefing) (func() Commander, error)
}

// A Plan is a list of orders, in the words of a study file.
type Plan struct{ Name, Summary, Orders string }

// A Briefing is what a side knows before the game.
type Briefing struct {
	Side    int
	Board   *field.Board // with every unit where it starts or comes on
	Table   *field.Table
	Units   []Listed // of both sides, by their numbers on the board
	Temples []Temple
	Home    int // the piece to which treasure is taken

	Treasures, Bearers int // how many are hidden, and how many men each needs

	// Sheet holds the orders. Plans are the paths of the side's plans, the one in force first.
	Sheet *param.Sheet
	Plans []string
}

// Listed is a unit as both sides know it before the game.
type Listed struct {
	Name, Troop string
	Side        int
	Orders      string // the path of its own, or "" for leaders who only wait
	Move, Reach int    // in ticks; it has no Reach if it cannot shoot
}

// A Temple is a temple as both sides see it.
type Temple struct {
	Piece        int
	Summit, Foot field.Point // the top of its stairs, and the bottom
}

// A Commander gives one side's units their moves, in one game after another. He
// must allocate nothing, and remember nothing from one game to the next.
type Commander interface {
	// Start begins a game.
	Start()
	// Next picks which of the units that have yet to move in this turn goes next.
	// The view stays live until the turn ends.
	Next(v View, left field.Set) int
	// Order is then asked for that unit, if it is free to choose.
	Order(u int) Move
}

// A Move is what a unit is told to do. The rules do as much of it as they allow.
type Move struct {
	// Charge is the unit to attack if it can be reached, or [field.None]. Failing
	// that, the unit marches To a point, and stops Short of it.
	Charge int
	To     field.Point
	Short  int

	Through bool // it attacks an enemy that there is no way round
	Slowly  bool // it moves no further than lets it shoot
	Presses bool // it would rather follow a foe that it pushes back

	// Shoots has it shoot at Target, or if it cannot, at the nearest enemy that it can.
	Shoots bool
	Target int
}

// A View is what one side can see. It does not show where treasure is hidden,
// nor to the Vikings whether the Toltecs are roused.
type View struct {
	g    *raid
	side int
}

// Board returns where everyone stands. The caller must not change it.
func (v View) Board() *field.Board { return v.g.board }

// Move returns the move, from 1.
func (v View) Move() int { return v.g.move }

// Friends returns the side's units that are on the table.
func (v View) Friends() field.Set { return v.g.present(v.side) }

// Enemies returns the other side's.
func (v View) Enemies() field.Set { return v.g.present(1 - v.side) }

// Fleeing returns the units of both sides that have yet to rally.
func (v View) Fleeing() field.Set { return v.g.fleeing }

// Engaged returns those that are in a melee.
func (v View) Engaged() field.Set { return v.g.engaged }

// Carrying returns those that hold treasure.
func (v View) Carrying() field.Set { return v.g.carrying }

// Foes counts the units that a unit is fighting.
func (v View) Foes(u int) int { return len(v.g.bands[u].foes) }

// Figures returns how many a unit has, and how many it started with.
func (v View) Figures(u int) (now, started int) { return v.g.bands[u].strength(), v.g.bands[u].started }

// Fighting reports whether anyone has attacked yet.
func (v View) Fighting() bool { return v.g.began > 0 }

// MayAttack reports whether the side is free to attack.
func (v View) MayAttack() bool { return v.g.mayAttack(v.side) }

// Lead returns the side's points as things stand, less the enemy's.
func (v View) Lead() int { return v.g.points(v.side) - v.g.points(1-v.side) }

// Searched reports whether Vikings have been atop a temple.
func (v View) Searched(temple int) bool { return v.g.searched>>temple&1 > 0 }

// Found counts the treasures that have been uncovered.
func (v View) Found() int { return v.g.found }

// Dropped returns where treasure lies in the open. The caller must not change it.
func (v View) Dropped() []field.Point { return v.g.dropped }

// Reaches reports whether the unit that is being ordered could charge an enemy now.
func (v View) Reaches(u, enemy int) bool { return v.g.canCharge(u, enemy) }

// Sees reports whether a unit could shoot at an enemy from where it stands.
func (v View) Sees(u, enemy int) bool {
	_, sees := v.g.aim(u, enemy)
	return sees
}
