package toltec

import (
	"strconv"
	"strings"

	"example.com/holmgang/rules/dice"
	"example.com/holmgang/rules/field"
	"example.com/holmgang/rules/param"
)

// The sides, as indexes.
const (
	Vikings = iota
	Toltecs
)

var sideNames = [2]string{"vikings", "toltecs"}

type party int

func (party) Names() []string { return sideNames[:] }

// raidRules are the settings of the whole game.
type raidRules struct {
	Moves      int             `param:"moves" range:"1..60" basis:"source" doc:"the moves in a game; each side has a turn in each"`
	First      party           `param:"first" basis:"assumption" doc:"the side that has the first turn of each move"`
	Points     pointRules      `param:"points" basis:"source"`
	Treasure   treasureRules   `param:"treasure" basis:"source"`
	Captives   captiveRules    `param:"captives" basis:"source"`
	Hesitation hesitationRules `param:"hesitation" basis:"source"`
	Exhaustion exhaustionRules `param:"exhaustion" basis:"source"`
	Panic      panicRules      `param:"panic" basis:"source"`
	Movement   movementRules   `param:"movement" basis:"source"`
	Attack     attackRules     `param:"attack" basis:"source"`
	Push       pushRules       `param:"push" basis:"source"`
	Leaders    characterRules  `param:"leaders" basis:"source"`
	Combat     combat          `param:""`
	Rage       rageRules       `param:"berserkers" basis:"source"`
	Broken     broken          `param:"morale.broken" basis:"source" doc:"a unit that fails its test retreats and may rally, or is removed; the text offers both"`
	Cornered   cornered        `param:"morale.cornered" basis:"assumption" doc:"a fleeing unit that touches an enemy and has no way out is removed, or stays there until it rallies or is charged"`
	Fought     fought          `param:"melee.fought" basis:"assumption" doc:"a round is fought in each side's turn, or once a move"`
	Archery    archeryRules    `param:"bows" basis:"assumption"`
	Shooting   shooting        `param:""`

	Table   tableRules `param:"table" basis:"assumption"`
	Temples []temple   `param:"temples" entries:"1..12" basis:"assumption"`
	Terrain []terrain  `param:"terrain" entries:"1..48" basis:"assumption"`
	Vikings army       `param:"vikings" basis:"assumption"`
	Toltecs army       `param:"toltecs" basis:"assumption"`
}

func (r *raidRules) armies() [2]*army { return [2]*army{&r.Vikings, &r.Toltecs} }

type tableRules struct {
	Size field.Point `param:"size" range:"[west to east, south to north], each 60..2000" doc:"the table, in cm"`
	Base int         `param:"base" range:"1..6" doc:"the side of one figure's base, in cm"`
}

// A temple is a step pyramid, which is climbed by its stairs alone.
type temple struct {
	Name       string
	At         field.Point  `param:"at" range:"[east, north]" doc:"the centre of {1}"`
	Width      int          `param:"width" range:"20..150" doc:"the side of {1}, in cm"`
	Stairs     field.Facing `param:"stairs" doc:"the side of {1} that its stairs come down"`
	StairWidth int          `param:"stair_width" range:"3..60" doc:"how wide those are, in cm"`
	Cover      cover        `param:"cover" doc:"the cover of those on {1}"`
	Treasure   hoard        `param:"treasure" doc:"whether {1} is among those that hold treasure"`
}

type hoard int

const (
	byChance hoard = iota
	always
	never
)

func (hoard) Names() []string { return []string{"by-chance", "always", "never"} }

type terrain struct {
	Name   string
	Ground field.Ground `param:""`
	Cover  cover        `param:"cover" doc:"the cover that {1} gives against arrows"`
}

type army struct {
	Plan     string       `param:"plan" range:"one of its plans" doc:"the plan that this side plays"`
	Figures  int          `param:"figures" range:"1..200" doc:"the figures in each of its units that does not say otherwise"`
	Edge     field.Facing `param:"edge" doc:"the edge of the table that its units flee to"`
	Reserves reserveRules `param:"reserves"`
	Units    []muster     `param:"units" entries:"1..28"`
	Leaders  []character  `param:"leaders" entries:"0..4" basis:"source"`
	Plans    []plan       `param:"plans" entries:"1..32"`

	given bool // the text gives its units' size and its reserves' dice
}

// Default gives each unit the army's number of figures.
func (a army) Default(path string) string {
	if strings.HasPrefix(path, "units.") && strings.HasSuffix(path, ".figures") {
		return strconv.Itoa(a.Figures)
	}
	return ""
}

func (a army) Basis(name string) param.Basis {
	if a.given && (name == "figures" || name == "reserves") {
		return param.Source
	}
	return ""
}

// A muster is a unit as the roster lists it.
type muster struct {
	Name     string
	Troop    string       `param:"troop" range:"one of the troops" basis:"source" doc:"what {1} is made of"`
	Figures  int          `param:"figures" range:"1..200" doc:"the figures in {1}, not counting leaders"`
	Files    int          `param:"files" range:"1..50" doc:"the figures in each rank of {1}"`
	At       field.Point  `param:"at" range:"[east, north]" doc:"where the centre of {1} starts, or comes on"`
	Facing   field.Facing `param:"facing" doc:"the way that {1} faces there"`
	Reserve  bool         `param:"reserve" basis:"source" doc:"{1} starts off the table"`
	Flag     bool         `param:"flag" doc:"{1} has a flag"`
	Musician bool         `param:"musician" doc:"{1} has a musician"`
	Berserk  bool         `param:"berserk" basis:"source" doc:"{1} is berserk without a roll"`
	Orders   string       `param:"orders" range:"plan, or a list of orders" doc:"the orders of {1}, in place of its side's plan"`
}

type plan struct {
	Name   string
	Orders string `param:"orders" range:"a list of orders" doc:"the orders of the plan {1}"`
}

func defaultRaid(players Players) *raidRules {
	r := &raidRules{
		Moves:      12,
		Points:     pointRules{Kept: 10, Home: 20, Sacrifice: 10},
		Treasure:   treasureRules{Count: 3, Home: "landing", Bearers: 4, DroppedInFlight: true},
		Captives:   captiveRules{On: 5, Escorts: 2, Rescue: 15},
		Hesitation: hesitationRules{Needs: 12, Eases: 1, FreedByAttack: true},
		Exhaustion: exhaustionRules{Applies: true, Inches: dice.MustParse("d12")},
		Panic:      panicRules{Applies: true, Range: 30},
		Movement:   movementRules{Obstacles: 50, WithMusician: 50},
		Attack:     attackRules{Test: true},
		Push:       pushRules{Length: 20, Friends: 50, Test: true, Berserkers: true},
		Leaders:    characterRules{AttacksLost: 1, Faces: 2, Duel: true, Bonus: 1, Reach: 30},
		Combat:     defaultCombat(),
		Rage:       rageRules{On: 12, Range: 30, RashOn: 1},
		Archery:    archeryRules{Move: 50, Ranks: 4},
		Shooting:   defaultShooting(),
		Table:      tableRules{Size: field.At(360, 180), Base: 3},
		Temples:    defaultTemples(),
		Terrain:    defaultTerrain(),
		Vikings:    defaultVikings(),
		Toltecs:    defaultToltecs(),
	}
	for side, a := range r.armies() {
		for _, p := range players.Plans(side) {
			a.Plans = append(a.Plans, plan{p.Name, p.Orders})
		}
		a.Plan = a.Plans[0].Name
	}
	return r
}
