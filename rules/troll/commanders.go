package troll

import (
	"example.com/holmgang/rules/field"
	"example.com/holmgang/rules/param"
)

// Commanders turns plans and orders into commanders for a skirmish.
type Commanders interface {
	Players
	// Plans returns the shipped plans, the default first. For the ford, the first two are the attackers' and the defenders'.
	Plans(ford bool) []Plan
	// Brief reads a band's orders, and returns a maker of commanders who follow them.
	Brief(*Briefing) (func() Commander, error)
}

// A Plan is a list of orders, in the words of a study file.
type Plan struct{ Name, Summary, Orders string }

// A Briefing is what a band knows before the fight.
type Briefing struct {
	Band  field.Set
	Board *field.Board // with every man where he starts; allies have the same Side
	Table *field.Table
	Men   []Listed // of all the bands, by their numbers on the board; each band's highest in rank come first

	// Ranks holds the heroes, the huskarls and the karls.
	Ranks [3]field.Set

	// Walk and Trot are the ticks that an average walk covers, and an average trot on horseback.
	Walk, Trot int
	Short      int // the ticks of short range

	// Sheet holds the orders. Plans are the paths of the plans to read, the one in force first.
	Sheet *param.Sheet
	Plans []string
}

// Listed is a man as orders may name him.
type Listed struct {
	Tag    string
	Groups []string // his band, his rank, his kind and his own name
	Orders string   // the path of his own
}

// A Commander gives one band's men their moves, in one game after another. He
// must allocate nothing, and remember nothing from one game to the next.
type Commander interface {
	// Start begins a game.
	Start()
	// Order is asked on the band's card for each man who has a choice. Those in contact with a foe come last.
	Order(p Position, u int) Move
}

// A Move is what a man is told to do. The rules do as much of it as they allow.
type Move struct {
	// Close is the man to come into contact with, if he can be reached: a foe to
	// fight or a friend to support. Failing that he goes To a point, and stops Short of it.
	Close int
	To    field.Point
	Short int
	Haste int // 0 for a walk, 1 for a run or a trot, 2 for a run or a gallop

	Shoot int  // the man to shoot at afterwards
	Throw int  // the ticks beyond which he keeps a thrown missile for later
	Aims  bool // with a bow, he takes only aimed shots
	Flees bool // he leaves even a fight, and at the table's edge the game
}

// A Position is what one band can see. It does not show the depth of water that nobody has sounded.
type Position struct {
	g    *skirmish
	band int
}

// Board returns where everyone stands. The caller must not change it.
func (p Position) Board() *field.Board { return p.g.board }

// Turn counts the band's own cards, from 1.
func (p Position) Turn() int { return p.g.cards[p.band] }

// Friends returns the band's men who are on the table, and its allies'.
func (p Position) Friends() field.Set { return p.g.board.On() & p.g.friends[p.band] }

// Enemies returns all the others.
func (p Position) Enemies() field.Set { return p.g.board.On() &^ p.g.friends[p.band] }

// Touching returns the foes who are in base contact with a man.
func (p Position) Touching(u int) field.Set { return p.g.touching(u) }

// Fighting reports whether anyone has attacked or shot yet.
func (p Position) Fighting() bool { return p.g.metrics[attacksMetric]+p.g.metrics[shotsMetric] > 0 }

// Wounds returns a man's wound points.
func (p Position) Wounds(u int) int { return p.g.men[u].Wounds + p.g.men[u].wounds }

// Reach returns the ticks that a man's missiles carry, or 0 if he has none.
func (p Position) Reach(u int) int { return p.g.reach(&p.g.men[u]) }

// Mounted reports whether a man is on horseback.
func (p Position) Mounted(u int) bool { return p.g.men[u].gait.mounted() }

// Sees reports whether a man could shoot at a foe from where he stands, or throw within so many ticks.
func (p Position) Sees(u, foe, throw int) bool {
	_, sees := p.g.sight(&p.g.men[u], foe, throw, halted)
	return sees
}
