package odin

import (
	"strconv"

	"example.com/holmgang/rules/dice"
)

// A strategy is a [Strategy] as parameters.
type strategy struct {
	Name     string
	Tables   []tableWeight   `param:"tables"`
	Upgrades []upgradeChance `param:"upgrades" follows:"upgrades" only:"follows"`
	Keeps    int             `param:"keeps" range:"0..100" doc:"the percentage of its gold that {1} does not spend on upgrades"`

	Mercenaries int `param:"mercenaries" range:"0..1000" doc:"the weight that {1} gives to hiring mercenaries, with the gold that is left"`
	Ships       int `param:"ships" range:"0..1000" doc:"that of buying a ship"`
	Weird       int `param:"weird" range:"0..1000" doc:"that of buying Weird"`
}

type tableWeight struct {
	Name   string
	Weight int `param:"" range:"0..1000" doc:"the weight that {1} gives to table {2}, while it can pay"`
}

type upgradeChance struct {
	Name    string
	Percent int `param:"" range:"0..100" doc:"the percentage of the times that {1} buys {2}, if it can pay"`
}

func newStrategy(given Strategy, upgrades []upgrade) strategy {
	s := strategy{Name: given.Name, Keeps: given.Keeps, Mercenaries: given.Mercenaries, Ships: given.Ships, Weird: given.Weird}
	for i, weight := range given.Tables {
		s.Tables = append(s.Tables, tableWeight{strconv.Itoa(i + 1), weight})
	}
	for _, u := range upgrades {
		percent, named := given.Upgrades[u.Name]
		s.Upgrades = append(s.Upgrades, upgradeChance{u.Name, percent + when(!named, given.Upgrades[""])})
	}
	return s
}

// none is no table, and no purchase.
const none = -1

// pick returns an index by its weight, or none if all are 0.
func pick(weights [3]int, d *dice.Source) int {
	total := weights[0] + weights[1] + weights[2]
	if total == 0 {
		return none
	}
	face := d.Die(total)
	return when(face > weights[0], 1) + when(face > weights[0]+weights[1], 1)
}

// table picks a build table that some points pay for. If it has a weight for none of those, it takes the dearest.
func (s *strategy) table(tables []buildTable, points int, d *dice.Source) int {
	var weights [3]int
	dearest := none
	for i := range tables {
		if cost := tables[i].Cost; cost <= points {
			if weights[i] = s.Tables[i].Weight; dearest == none || cost > tables[dearest].Cost {
				dearest = i
			}
		}
	}
	if picked := pick(weights, d); picked != none {
		return picked
	}
	return dearest
}

func (s *strategy) wants(upgrade int, d *dice.Source) bool {
	percent := s.Upgrades[upgrade].Percent
	return percent > 0 && d.Die(100) <= percent
}

// What remaining gold buys.
const hires, buysShip, buysWeird = 0, 1, 2

// purchase picks what the next gold goes on, or none.
func (s *strategy) purchase(affordsShip bool, d *dice.Source) int {
	return pick([3]int{hires: s.Mercenaries, buysShip: when(affordsShip, s.Ships), buysWeird: s.Weird}, d)
}
