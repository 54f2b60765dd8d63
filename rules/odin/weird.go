package odin

import (
	"example.com/holmgang/rules"
	"example.com/holmgang/rules/dice"
)

// An event is something that Weird buys.
type event struct {
	Name   string
	Effect effect    `param:"effect" doc:"what {1} does: stands join or desert, units gain or lose, or a warband comes nearer or is put further off"`
	Amount dice.Expr `param:"amount" range:"0..60" doc:"the stands, the units or the distance of {1}"`
	Cost   dice.Expr `param:"cost" range:"1..60" doc:"the Weird that it uses up, or all that is left"`
}

type effect int

const (
	allies    effect = iota // stands join the player
	desertion               // stands leave the foe
	fury                    // his units gain 1 on their chances
	courage                 // or 1 of nerve
	dread                   // the foe's lose 1 of nerve
	haste                   // his furthest warband comes nearer
	delay                   // one of the foe's kinsmen is put further off
)

func (effect) Names() []string {
	return []string{"allies", "desertion", "fury", "courage", "dread", "haste", "delay"}
}

type weirdTable struct {
	Name   string
	Events string `param:"events" range:"none, or events between commas" doc:"the events that the Weird of a {1} buys, each as likely as the next"`

	events []int
}

func defaultWeird() ([]event, []weirdTable) {
	d6 := dice.MustParse("d6")
	return []event{
			{"oathmen", allies, small, d6}, {"treachery", desertion, small, d6}, {"battle-rage", fury, few, d6}, {"good-omen", courage, small, d6},
			{"ill-omen", dread, small, d6}, {"fair-wind", haste, d6, d6}, {"storm", delay, d6, d6},
		}, []weirdTable{
			{Name: "jarl", Events: "oathmen, good-omen, fair-wind"},
			{Name: "hersir", Events: "oathmen, battle-rage, good-omen"},
			{Name: "sea-wolf", Events: "battle-rage, ill-omen, fair-wind"},
			{Name: "trader", Events: "oathmen, treachery, storm"},
			{Name: "knight", Events: "oathmen, good-omen, storm"},
			{Name: "vargulf", Events: "treachery, battle-rage, ill-omen"},
		}
}

// spendWeird rolls on a side's table until its Weird is used up. It touches only what the sides mustered, so their order does not matter.
func (g *battle) spendWeird(side int) {
	h := &g.hosts[side]
	table, left := g.Weird[g.model.player(side).class].events, h.weird+h.boughtWeird
	if g.Worth.Weird > 0 {
		g.bring(side, left*g.Worth.Weird, 0)
		return
	}
	for left > 0 && len(table) > 0 {
		i := table[h.fate.Die(len(table))-1]
		e := &g.Events[i]
		amount, cost := h.fate.Roll(e.Amount), min(left, h.fate.Roll(e.Cost))
		left -= cost
		h.events++
		g.trace.Add(evWeird, rules.SideOf(side), i, amount, cost, left)
		g.befall(side, e.Effect, amount)
	}
}

func (g *battle) befall(side int, e effect, amount int) {
	h, foe := &g.hosts[side], &g.hosts[1-side]
	switch {
	case e == allies:
		g.join(side, amount)
	case e == haste:
		w := h.furthest()
		w.distance -= min(w.distance, amount)
	case e == delay && len(foe.warbands) > 1:
		foe.delays[h.fate.Die(len(foe.warbands)-1)] += amount
	case e != delay:
		on := side ^ when(e == desertion || e == dread, 1)
		for range when(len(g.hosts[on].units) > 0, amount) {
			i := h.fate.Die(len(g.hosts[on].units)) - 1
			c := &g.hosts[on].companies[i]
			c.bonus, c.nerve = c.bonus+when(e == fury, 1), c.nerve+when(e == courage, 1)-when(e == dread, 1)
			if e == desertion {
				c.lose(1)
			}
			g.trace.Add(evBefalls, rules.SideOf(on), i)
		}
	}
}

// bring adds the stands that a side's Weird (0) or ships (1) are said to be worth.
func (g *battle) bring(side, stands, forShips int) {
	g.trace.Add(evWorth, rules.SideOf(side), stands, forShips)
	for ; stands > 0; stands -= g.Worth.Unit {
		g.join(side, min(stands, g.Worth.Unit))
	}
}

// join adds a unit of average bondi to the player's own warband.
func (g *battle) join(side, stands int) {
	if h := &g.hosts[side]; stands > 0 {
		g.trace.Add(evBefalls, rules.SideOf(side), len(h.companies))
		h.companies = append(h.companies, g.company(&unit{kit: kit{Quality: average}, stands: stands}))
	}
}
