package troll

import (
	"strconv"

	"example.com/holmgang/rules/dice"
)

// A place is where a blow falls, as rolled on a D6, less 1.
type place int

const (
	head place = iota
	shoulder
	body
	rightArm
	leftArm
	legs
)

// A harm is a result of the damage table, from the least to the worst.
type harm int8

const (
	unharmed harm = iota
	scratch
	stunned
	slight
	wound
	grave
	killed
	greatBlow
)

func (harm) Names() []string {
	return []string{"none", "scratch", "stunned", "slight", "wound", "grave", "killed", "great-blow"}
}

func (h harm) down() bool { return h >= grave }

type damageRules struct {
	Die   dice.Expr   `param:"die" range:"-24..24" doc:"the damage die, which adds to a blow's force; see also shield.smashed_on and protection.ruined_on"`
	Table []damageRow `param:""`
}

type damageRow struct {
	Name  string
	Cells []damageCell `param:""`
}

type damageCell struct {
	Name string
	Harm harm `param:"" doc:"what a total of {2} does to the {1} (2 stands for less too, 9 for more)"`
}

// The totals that the table's first and last columns stand for.
const lowestTotal, highestTotal = 2, 9

func (r *damageRules) at(p place, total int) harm {
	return r.Table[p].Cells[max(lowestTotal, min(highestTotal, total))-lowestTotal].Harm
}

func defaultDamage() damageRules {
	row := func(name string, harms ...harm) damageRow {
		r := damageRow{Name: name}
		for i, h := range harms {
			r.Cells = append(r.Cells, damageCell{strconv.Itoa(lowestTotal + i), h})
		}
		return r
	}
	trunk := []harm{unharmed, scratch, slight, slight, wound, grave, killed, greatBlow}
	limb := []harm{unharmed, scratch, slight, slight, wound, grave, greatBlow, greatBlow}
	return damageRules{
		Die: dice.MustParse("d6"),
		Table: []damageRow{
			row("head", unharmed, stunned, slight, wound, grave, killed, killed, greatBlow),
			row("shoulder", trunk...),
			row("body", trunk...),
			row("right_arm", limb...),
			row("left_arm", limb...),
			row("legs", limb...),
		},
	}
}

type woundPoints struct {
	Slight int `param:"slight" range:"0..3" doc:"wound points for a slight wound; each is a re-roll owed"`
	Wound  int `param:"wound" range:"0..6" doc:"wound points for a wound"`
}

func (w woundPoints) of(h harm) int { return when(h == slight, w.Slight) + when(h == wound, w.Wound) }

type reputationRules struct {
	Push      int       `param:"push" range:"0..6" basis:"ruling" doc:"RP for pushing the foe back, which changes nothing else"`
	Slight    int       `param:"slight" range:"0..20" doc:"RP for dealing a slight wound"`
	Wound     int       `param:"wound" range:"0..20" doc:"RP for dealing a wound"`
	Grave     int       `param:"grave" range:"0..20" doc:"RP for dealing a grave wound"`
	Killed    int       `param:"killed" range:"0..20" doc:"RP for killing"`
	GreatBlow int       `param:"great_blow" range:"0..20" doc:"RP for a great blow"`
	Karl      karlWorth `param:"karl" doc:"the share of those RP that harming a karl earns"`
}

// A karlWorth counts halves.
type karlWorth int

const halfRP karlWorth = 1

func (karlWorth) Names() []string { return []string{"none", "half", "full"} }

// halves returns the RP that harming victim earns, doubled.
func (r reputationRules) halves(h harm, victim *fighter) int {
	rp := [...]int{slight: r.Slight, wound: r.Wound, grave: r.Grave, killed: r.Killed, greatBlow: r.GreatBlow}[h]
	if victim.Rank == karl {
		return rp * int(r.Karl)
	}
	return 2 * rp
}
