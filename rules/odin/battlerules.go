package odin

import (
	"fmt"
	"slices"

	"example.com/holmgang/rules/internal/game"
	"example.com/holmgang/rules/param"
)

type battleModel struct {
	A      player      `param:"a"`
	B      player      `param:"b"`
	Battle battleRules `param:"" basis:"assumption"`
	Rules  musterRules `param:""`
}

// battleRules are all ours. A chance is the faces of the die on which one stand kills another.
type battleRules struct {
	Worth    worthRules   `param:"worth"`
	Die      int          `param:"die" range:"2..100" doc:"the sides of the die that each stand rolls; it always has one face that kills, and one that does not"`
	Troops   []troopValue `param:"troops"`
	Quality  []grade      `param:"quality"`
	Arms     armsRules    `param:"arms"`
	Missiles []missileUse `param:"missiles"`

	Opening   int `param:"opening_turns" range:"0..10" doc:"the first turns, in which only riders attack and only missiles with reach are shot"`
	Attackers int `param:"attackers" range:"1..10" doc:"the most units that can attack one in a turn"`
	HoldsOn   int `param:"nerve.holds_on" range:"1..10" doc:"the D6, with its nerve, on which a shaken unit stays after losing a stand"`
	ShakenAt  int `param:"nerve.shaken_at" range:"0..100" doc:"the percentage of its stands at or under which a unit is shaken"`
	Hirelings int `param:"nerve.mercenary" range:"-6..6" doc:"what being mercenaries adds to nerve"`
	BreaksAt  int `param:"breaks_at" range:"1..100" doc:"the percentage of all its stands whose loss breaks an army; so does having none on the field"`
	MaxTurns  int `param:"max_turns" range:"1..1000" doc:"the turns after which a battle counts as unfinished"`

	March int `param:"arrival.march" range:"1..100" doc:"the distance that a warband comes in a turn"`
	Ship  int `param:"arrival.ship" range:"0..20" doc:"the distance that each ship takes off the furthest warband"`

	Events []event      `param:"events" entries:"1..24"`
	Weird  []weirdTable `param:"weird_tables" follows:"classes" only:"follows"`
}

type worthRules struct {
	Weird int `param:"weird" range:"0..40" doc:"the stands that each point of Weird brings in place of events; 0: it buys events"`
	Ship  int `param:"ship" range:"0..40" doc:"the stands that each ship brings in place of shortening distances; 0: it shortens them"`
	Unit  int `param:"unit" range:"2..24" doc:"the size of the units that such stands form; like allies, they are average bondi in the player's own warband"`
}

type troopValue struct {
	Name  string
	Fight int `param:"fight" range:"0..50" doc:"the chance of a stand of {1} in a fight"`
	Shoot int `param:"shoot" range:"-20..20" doc:"what it adds to its missiles' chance"`
	Nerve int `param:"nerve" range:"-6..6" doc:"its nerve"`
}

type grade struct {
	Name   string
	Chance int `param:"chance" range:"-20..20" doc:"what being {1} adds to a stand's chances"`
	Nerve  int `param:"nerve" range:"-6..6" doc:"what it adds to nerve"`
}

type armsRules struct {
	Spears    int  `param:"spears" range:"0..20" doc:"what spears add to the chance of a unit that is attacked"`
	Braced    bool `param:"spears_stop_horses" doc:"riders gain nothing against spears"`
	TwoHanded int  `param:"two_handed" range:"0..20" doc:"what two-handed weapons add in a fight"`
	Exposed   int  `param:"two_handed_exposed" range:"0..20" doc:"what they add to the chance of missiles against their unit"`
	Chain     int  `param:"chain_shirts" range:"0..20" doc:"what chain shirts take off every chance against their unit"`
	Mounts    int  `param:"mounts" range:"0..20" doc:"what riders add when they attack"`
}

type missileUse struct {
	Name   string
	Chance int  `param:"chance" range:"0..50" doc:"the chance of a stand that shoots a {1}"`
	Reach  bool `param:"reach" doc:"a {1} is shot in the opening turns too"`
}

func defaultBattle() battleRules {
	r := battleRules{
		Worth: worthRules{Unit: 5}, Die: 20,
		Troops:   []troopValue{bondi: {Fight: 3}, huscarl: {Fight: 4, Nerve: 1}, berserker: {Fight: 5, Nerve: 2}, leidang: {Fight: 2}, thrall: {Fight: 2, Shoot: 1, Nerve: 1}},
		Quality:  []grade{{"poor", -1, -1}, {"average", 0, 0}, {"veteran", 1, 1}},
		Arms:     armsRules{Spears: 1, Braced: true, TwoHanded: 1, Exposed: 1, Chain: 1, Mounts: 2},
		Missiles: []missileUse{{"sling", 1, false}, {"javelin", 2, false}, {"bow", 2, true}},
		Opening:  1, Attackers: 2, HoldsOn: 4, ShakenAt: 50, Hirelings: -1, BreaksAt: 50, MaxTurns: 60, March: 3, Ship: 1,
	}
	for i, name := range bondi.Names() {
		r.Troops[i].Name = name
	}
	r.Events, r.Weird = defaultWeird()
	return r
}

func (m *battleModel) player(side int) *player { return [2]*player{&m.A, &m.B}[side] }

// mostCompanies is the most units that an army may come to have in a battle.
const mostCompanies = 20_000

// companies bounds the units that a side can field.
func (m *battleModel) companies(side int) int {
	r, worth := &m.Rules, m.Battle.Worth
	c := &r.Classes[m.player(side).class]
	weird := most(c.Weird) + most(c.Gold)*most(r.Gold.WeirdGain)
	return r.mostUnits(m.player(side)) + weird + (weird*worth.Weird+(most(c.Ships)+most(c.Gold))*worth.Ship)/worth.Unit + 2
}

func (m *battleModel) check(sheet *param.Sheet) (err error) {
	b := &m.Battle
	for i := range b.Weird {
		t := &b.Weird[i]
		if t.events, err = readList(sheet, "weird_tables."+t.Name+".events", "event", t.Events, game.Names(b.Events, func(e event) string { return e.Name })); err != nil {
			return err
		}
	}
	for side := range 2 {
		if n := m.companies(side); n > mostCompanies {
			return sheet.Blame("worth", fmt.Errorf("an army could come to %d units, and the limit is %d: lower the worth, or the dice for Weird, ships or gold", n, mostCompanies))
		}
	}
	return nil
}

// unplayed says why a changed parameter does nothing in this battle, or returns "".
func (m *battleModel) unplayed(path []string) string {
	switch b := &m.Battle; {
	case (path[0] == "events" || path[0] == "weird_tables") && b.Worth.Weird > 0:
		return "worth.weird takes the place of events"
	case slices.Equal(path, []string{"arrival", "ship"}) && b.Worth.Ship > 0:
		return "worth.ship takes its place"
	case path[0] == "figures":
		return "a battle counts stands"
	case path[0] == "events" && len(path) > 2 && !slices.ContainsFunc(slices.Concat(b.Weird[m.A.class].events, b.Weird[m.B.class].events), func(i int) bool { return b.Events[i].Name == path[1] }):
		return "it is in neither side's Weird table"
	case path[0] == "weird_tables" && path[1] != b.Weird[m.A.class].Name && path[1] != b.Weird[m.B.class].Name:
		return "nobody is of that class"
	}
	return ""
}
