package saga

import (
	"strconv"

	"example.com/holmgang/rules/field"
)

// battleRules are the rules that every battle has.
type battleRules struct {
	Command  commandRules `param:"command" basis:"source"`
	Fatigue  fatigueRules `param:"fatigue" basis:"source"`
	Moves    moveRules    `param:"moves" basis:"source"`
	Ranges   rangeRules   `param:"ranges" basis:"source"`
	Warlords warlordRules `param:"warlords" basis:"source"`
	Heroes   heroRules    `param:"heroes" basis:"source"`
	Bards    bardRules    `param:"bards" basis:"source"`
	Combat   combat       `param:""`
}

func defaultBattle(boards ...string) battleRules {
	return battleRules{
		Command:  commandRules{Most: 6, Common: 3, Uncommon: 2, Rare: 1, TakeBack: true},
		Fatigue:  fatigueRules{Again: 1, Rest: 1, Grief: 1, GriefRange: short, Mounted: 1},
		Moves:    moveRules{Mounted: long, Uneven: short, Ranks: 2, Engage: veryShort, Closes: true, FallBack: short, WinnerYields: true},
		Ranges:   rangeRules{Bows: long, Javelins: medium},
		Warlords: warlordRules{Obey: 1, ObeyRange: short, GuardRange: veryShort, SideBySide: true, Pride: true},
		Heroes:   heroRules{Cost: 1, CommandDice: 3, Varangians: 8},
		Bards:    bardRules{Range: short, Kills: 2, Activations: 2, Grief: 1},
		Combat:   defaultCombat(boards...),
	}
}

type warlordRules struct {
	Obey       int    `param:"obey" range:"0..3" doc:"the free moves that a warlord gives to friends each turn"`
	ObeyRange  inches `param:"obey_range" range:"0..36" basis:"assumption" doc:"how near they must be, in inches"`
	GuardRange inches `param:"guard_range" range:"0..36" basis:"assumption" doc:"how near hearthguard or warriors must be to die in his place"`
	SideBySide bool   `param:"side_by_side" doc:"he may charge together with the friend whom he moves"`
	Pride      bool   `param:"pride" doc:"if he is activated in reach of an enemy warlord, he must charge him"`
}

type heroRules struct {
	Cost        int `param:"cost" range:"0..6" doc:"the points that a hero costs"`
	CommandDice int `param:"command_dice" range:"0..8" doc:"the command dice that a hero gives"`
	Varangians  int `param:"varangians" range:"0..24" doc:"the most figures in a Viking hero's one unit of Varangians"`
}

type bardRules struct {
	Range       inches `param:"range" range:"0..36" doc:"how near a bard must be to his warlord, in inches"`
	Kills       int    `param:"kills" range:"1..4" doc:"how many times the warlord's kills then score"`
	Activations int    `param:"activations" range:"1..4" doc:"how many times he then has his free activations"`
	Grief       int    `param:"grief" range:"0..4" doc:"the fatigue that the warlord takes when his bard dies"`
}

// A layout is a table and its terrain.
type layout struct {
	Size    field.Point `param:"table.size" range:"[west to east, south to north], each 12..200" basis:"source" doc:"the table, in inches"`
	Base    inches      `param:"table.base" range:"1..3" doc:"the side of one figure's base, in inches"`
	Terrain []terrain   `param:"terrain" entries:"1..48"`
}

type terrain struct {
	Name   string
	Ground field.Ground `param:""`
	Cover  cover        `param:"cover" doc:"the cover that {1} gives"`
}

// An army is one side's warbands.
type army struct {
	Plan     string       `param:"plan" range:"one of its plans" doc:"the plan that this side plays"`
	Warbands []host       `param:"warbands" entries:"1..4" basis:"source"`
	Points   int          `param:"points" range:"1..48" basis:"source" doc:"the side's points: fewer than its warbands' leave figures at home, and more buy extra units"`
	Extra    string       `param:"extra" range:"one of the troops" doc:"what those extra units are made of"`
	Facing   field.Facing `param:"facing" doc:"the way that its units face"`
	Units    []muster     `param:"units" entries:"1..28"`
	Plans    []plan       `param:"plans" entries:"1..32"`
}

// Default gives an army its warbands' points.
func (a army) Default(path string) string {
	if path != "points" {
		return ""
	}
	return strconv.Itoa(max(1, min(mostPoints, a.allowed())))
}

const mostPoints = 48

// allowed returns the warbands' points.
func (a *army) allowed() (points int) {
	for _, h := range a.Warbands {
		points += h.Points
	}
	return points
}

// A host is a warband, as the roster lists it.
type host struct {
	Name   string
	Board  string `param:"board" range:"one of the boards" doc:"the board that the warband of {1} plays"`
	Points int    `param:"points" range:"0..24" doc:"the most that the warband of {1} may cost"`
}

// A muster is a unit, as the roster lists it.
type muster struct {
	Name    string
	Warband string      `param:"warband" range:"one of its side's warbands" doc:"the warband that {1} is in"`
	Troop   string      `param:"troop" range:"one of the troops" doc:"what {1} is made of"`
	Figures int         `param:"figures" range:"1..24" doc:"the figures in {1}"`
	Hero    bool        `param:"hero" basis:"source" doc:"{1} is a warlord who is a hero"`
	Kit     kit         `param:""`
	Files   int         `param:"files" range:"1..24" doc:"the figures in each rank of {1}"`
	At      field.Point `param:"at" range:"[east, north]" doc:"where the centre of {1} starts"`
	Orders  string      `param:"orders" range:"plan, or a list of orders" doc:"the orders of {1}, in place of its side's plan"`
}

func mustered(name, warband, troop string, figures, x, y int) muster {
	return muster{Name: name, Warband: warband, Troop: troop, Figures: figures, Files: 4, At: field.At(x, y), Orders: field.FollowPlan}
}

func (m muster) with(k kit) muster {
	m.Kit = k
	return m
}

type plan struct {
	Name   string
	Orders string `param:"orders" range:"a list of orders" doc:"the orders of the plan {1}"`
}

// withPlans gives an army its shipped plans, the first of them in force.
func (a army) withPlans(plans []Plan) army {
	for _, p := range plans {
		a.Plans = append(a.Plans, plan{p.Name, p.Orders})
	}
	a.Plan = a.Plans[0].Name
	return a
}
