package troll

import (
	"strconv"

	"example.com/holmgang/rules/dice"
	"example.com/holmgang/rules/field"
)

// skirmishRules are the settings of the whole game.
type skirmishRules struct {
	Victory   victory `param:"victory" basis:"source" doc:"the band of the man with the highest closing score wins, or the band that holds the field"`
	Way       karlWay `param:"karls" basis:"source" doc:"karls fight as full men; or any blow puts one out, and they fight each other by the chart, the cubes or a die each"`
	KarlsRise bool    `param:"karls_rise" basis:"source" doc:"a full karl's reputation counts at the end"`

	Jokers        int  `param:"jokers" range:"0..3" basis:"source" doc:"jokers in the activation deck; each reshuffles it"`
	JokerAccident bool `param:"joker_accident" basis:"source" doc:"the optional rule: the leader whose card follows a joker rolls for an accident"`
	MaxTurns      int  `param:"max_turns" range:"1..5000" basis:"assumption" doc:"the cards after which a fight counts as unfinished"`

	Bands   []band     `param:"bands" entries:"2..8" basis:"assumption"`
	Plans   []bandPlan `param:"plans" entries:"1..32" basis:"assumption"`
	Table   tableRules `param:"table" basis:"assumption"`
	Terrain []terrain  `param:"terrain" entries:"0..48" basis:"assumption"`

	Movement movementRules `param:"movement" basis:"source"`
	Horses   horseRules    `param:"horses" basis:"source"`
	Water    waterRules    `param:"water" basis:"source"`
	Fights   fightRules    `param:"fights" basis:"source"`
	Search   searchRules   `param:"search" basis:"source"`
	SafeAt   int           `param:"search.safe_at" range:"0..200" basis:"assumption" doc:"with no foe within these inches, a man spends a card to replace a lost weapon"`
	Closing  closingRules  `param:"closing" basis:"ruling"`
	Award    int           `param:"closing.award" range:"0..20" basis:"source" doc:"the RP that each band awards to a man of another; the optional rule has 5"`

	Missiles  missileRules `param:"" basis:"source"`
	Carried   carried      `param:"carried" basis:"source"`
	IntoMelee bool         `param:"shooting.into_melee" basis:"assumption" doc:"a man may be shot at while he is in contact with a foe"`
	Karls     karlRules    `param:"" basis:"source"`
	Dice      figureDice   `param:"dice" basis:"source"`
	Melee     melee        `param:""`
}

// Default has simple karls suffer missiles simply too.
func (r skirmishRules) Default(path string) string {
	if path == "simple_shots" {
		return strconv.FormatBool(r.Way != inFull)
	}
	return ""
}

type (
	victory int
	yields  int
)

const (
	byReputation victory = iota
	byField
)

const (
	leaderless yields = iota
	never
)

func (victory) Names() []string { return []string{"reputation", "field"} }
func (yields) Names() []string  { return []string{"leaderless", "never"} }

type carried struct {
	Character int `param:"character" range:"0..9" doc:"the missiles that a hero or huskarl may carry in place of a bow"`
	Karl      int `param:"karl" range:"0..9" doc:"those that a karl may carry, with a bow or without"`
}

// noAlly is what a band that fights for itself is allied with.
const noAlly = "none"

type band struct {
	Name   string
	Plan   string       `param:"plan" range:"one of the plans" doc:"the plan that band {1} plays"`
	Cards  int          `param:"cards" range:"1..3" basis:"source" doc:"its cards in the activation deck"`
	Ally   string       `param:"allied_with" range:"none, or another band" doc:"the band that {1} fights for"`
	At     field.Point  `param:"at" range:"[east, north]" doc:"where the first man of {1} starts; the others line up abreast of him"`
	Facing field.Facing `param:"facing" doc:"the way that they face"`
	Yields yields       `param:"yields" doc:"its karls beg quarter once it has no hero or huskarl left, or never"`
	Ground int          `param:"gives_ground" range:"1..3" doc:"the inches that a man of {1} chooses to fall back when he is pushed"`
	Men    []muster     `param:"men" entries:"1..16"`
}

// A muster is some men who are alike.
type muster struct {
	Name     string
	Count    int     `param:"count" range:"0..40" basis:"source" doc:"how many such men band {1} has"`
	Names    string  `param:"names" range:"none, or names between commas" basis:"source" doc:"what a replay calls them"`
	Man      fighter `param:"" basis:"source"`
	Bow      bool    `param:"bow" basis:"source" doc:"he has a bow"`
	Missile  string  `param:"missile" range:"one of the missiles" basis:"source" doc:"what he throws"`
	Missiles int     `param:"missiles" range:"0..9" basis:"source" doc:"how many of those he has"`
	Mounted  bool    `param:"mounted" basis:"source" doc:"he starts on horseback"`
	Swimmer  bool    `param:"swimmer" basis:"source" doc:"he will swim if there is no other way, leaving his arms and armour"`
	Behind   int     `param:"behind" range:"0..48" doc:"the inches that he starts behind the band's place"`
	Orders   string  `param:"orders" range:"plan, or a list of orders" doc:"his orders, in place of the band's plan"`
}

// unnamed is the names of men who have none.
const unnamed = "none"

type bandPlan struct {
	Name   string
	Orders string `param:"orders" range:"a list of orders" doc:"the orders of the plan {1}"`
}

type tableRules struct {
	Size field.Point `param:"size" range:"[west to east, south to north], each 6..200" doc:"the table, in inches"`
	Base int         `param:"base" range:"1..3" doc:"the side of a man's base, in inches"`
}

type terrain struct {
	Name   string
	Ground field.Ground `param:""`
	Cover  cover        `param:"cover" doc:"the cover that {1} gives against missiles"`
	Height int          `param:"height" range:"-3..3" doc:"a man on {1} has the better ground against a man on anything lower; open ground is 0"`
	Depth  dice.Expr    `param:"depth" range:"-12..24" doc:"the feet of water in {1}: d6 for a river, d6-2 for a small stream, 0 for dry land"`
}

// newSkirmish returns the rules for an empty table.
func newSkirmish(plans []Plan) *skirmishRules {
	r := &skirmishRules{
		Way: byChart, Jokers: 1, MaxTurns: 300,
		Movement: movementRules{Walk: 2, Run: 3, Rough: 1, Turning: 1, GettingUp: 1, Drawing: 1, Keeps: 1, Ones: 2, FallsAt: 2, FallRP: 1},
		Horses:   horseRules{Walk: 3, Trot: 4, Gallop: 5, Change: 1, Leap: 1, Rough: 1, Water: 1},
		Water:    waterRules{Free: 1, Slows: 2, Dice: 1, OneMove: 3, TwoMoves: 4, Stretch: 12, Wide: 5},
		Fights:   fightRules{Supporters: mostSupporters, SeekRank: true, Follow: true, KarlsFallBack: 3, GreatBlow: 1},
		Search:   defaultSearch(), SafeAt: 6, Closing: defaultClosing(),
		Missiles: defaultMissiles(), Carried: carried{3, 1}, Karls: defaultKarls(), Dice: defaultFigureDice(), Melee: defaultMelee(),
	}
	for _, p := range plans {
		r.Plans = append(r.Plans, bandPlan{p.Name, p.Orders})
	}
	return r
}
