package odin

import (
	"strconv"

	"example.com/holmgang/rules/dice"
)

// musterRules are steps 1 to 4 of generating an army.
type musterRules struct {
	Classes []class `param:"classes" entries:"1..16" basis:"source"`
	Counted bool    `param:"family_counts_player" basis:"ruling" doc:"Family is the number of warbands, the player's own among them; otherwise his is one more"`

	Tables      []buildTable `param:"tables" basis:"source"`
	Upgrades    []upgrade    `param:"upgrades" entries:"1..24" basis:"source"`
	Mercenaries hiringTable  `param:"mercenaries" basis:"source"`
	Leaders     []kinsman    `param:"leaders" basis:"source"`
	Gold        goldRules    `param:"gold" basis:"source"`
	Figures     basing       `param:"figures" basis:"source"`

	Strategies []strategy `param:"strategies" entries:"1..16" basis:"assumption"`
}

// A player is the choices that one player makes.
type player struct {
	Class    string `param:"class" range:"one of the classes" basis:"source" doc:"what he is"`
	Strategy string `param:"strategy" range:"one of the strategies" basis:"assumption" doc:"how he spends build points and gold"`

	class, strategy int
}

func newPlayer(strategies []Strategy) player {
	return player{Class: "jarl", Strategy: strategies[0].Name}
}

type class struct {
	Name   string
	Family dice.Expr `param:"family" range:"1..12" doc:"the family members of a {1}, each with a warband"`
	Ships  dice.Expr `param:"ships" range:"0..200" doc:"his ships"`
	Land   dice.Expr `param:"land" range:"0..100" doc:"his land, which is each warband's build points"`
	Gold   dice.Expr `param:"gold" range:"0..200" doc:"the whole family's gold"`
	Weird  dice.Expr `param:"weird" range:"0..200" doc:"his Weird"`
}

// A kinsman is a row of the table of warband leaders.
type kinsman struct {
	Name     string
	Relation relation  `param:"relation" doc:"who leads a warband on a D6 of {1}"`
	Distance dice.Expr `param:"distance" range:"0..100" doc:"how far off he lives"`
}

type relation int

func (relation) Names() []string {
	return []string{"son", "son-in-law", "brother", "brother-in-law", "uncle", "distant-nephew"}
}

type goldRules struct {
	Ship       int       `param:"ship" range:"1..50" doc:"the gold that a ship costs"`
	WeirdPrice dice.Expr `param:"weird_price" range:"1..60" doc:"the gold that one roll for more Weird takes, or all that is left"`
	WeirdGain  dice.Expr `param:"weird_gain" range:"0..30" doc:"the Weird that it gives"`
}

type basing struct {
	Infantry int `param:"infantry" range:"1..12" doc:"the figures on a stand of infantry"`
	Cavalry  int `param:"cavalry" range:"1..12" doc:"those on a stand of cavalry"`
	Leader   int `param:"leader" range:"0..12" doc:"those on a leader's stand"`
}

func defaultMuster(strategies []Strategy) musterRules {
	roll := dice.MustParse
	is := func(name, family, ships, land, gold, weird string) class {
		return class{name, roll(family), roll(ships), roll(land), roll(gold), roll(weird)}
	}
	r := musterRules{
		Classes: []class{
			is("jarl", "d3+1", "2d6", "3d6", "3d6", "6d6"),
			is("hersir", "d3+3", "2d6", "d6+1", "d6", "4d6"),
			is("sea-wolf", "d3+3", "4d6", "d6+1", "3d6", "2d6"),
			is("trader", "d3+1", "4d6", "2d6", "6d6", "4d6"),
			is("knight", "d3+2", "3d6", "4d6", "5d6", "2d6"),
			is("vargulf", "d3+2", "2d6", "d6+1", "d6", "6d6"),
		},
		Counted: true, Tables: defaultTables(), Upgrades: defaultUpgrades(), Mercenaries: defaultMercenaries(),
		Gold: goldRules{1, roll("d6"), roll("d6")}, Figures: basing{3, 2, 1},
	}
	for i, distance := range []string{"0", "d6", "d6", "2d6", "2d6", "3d6"} {
		r.Leaders = append(r.Leaders, kinsman{strconv.Itoa(i + 1), relation(i), roll(distance)})
	}
	for _, s := range strategies {
		r.Strategies = append(r.Strategies, newStrategy(s, r.Upgrades))
	}
	return r
}
