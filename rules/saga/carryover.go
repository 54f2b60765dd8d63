package saga

import (
	"example.com/holmgang/rules"
	"example.com/holmgang/rules/dice"
	"example.com/holmgang/rules/field"
)

type casualtyRules struct {
	OneIn   int      `param:"one_in" range:"0..12" doc:"one casualty in so many is lost for good, and the rest return for the next battle; 0 for none"`
	Counted counting `param:"counted" doc:"each casualty is rolled for, or each unit's are counted and rounded"`
}

type counting int

const (
	oneByOne counting = iota
	roundedDown
	roundedUp
)

func (counting) Names() []string { return []string{"rolled", "rounded-down", "rounded-up"} }

// lost returns how many of a unit's casualties never return.
func (r *casualtyRules) lost(casualties int, d *dice.Source) int {
	switch {
	case r.OneIn == 0 || casualties == 0:
		return 0
	case r.Counted == oneByOne:
		return d.Count(casualties, r.OneIn, r.OneIn, casualties)
	}
	return (casualties + when(r.Counted == roundedUp, r.OneIn-1)) / r.OneIn
}

type injuryRules struct {
	Fatigue int `param:"fatigue" range:"0..4" doc:"the fatigue with which a warlord who was killed starts his next battle"`
	Dice    int `param:"dice" range:"0..8" doc:"the melee dice that he loses for good each time, though he keeps 1"`

	AtFulford bool `param:"after_fulford" basis:"ruling" doc:"a death at Fulford is an injury as one at Stamford Bridge is; otherwise it leaves no mark"`
	AddUp     bool `param:"add_up" basis:"ruling" doc:"a second injury costs dice again"`
}

// carry takes a side's units from a battle that is over to the defenders' roll call in the next, and returns their figures.
func (r *campaignRules) carry(from *battle, side int, to *battle, d *dice.Source) (figures int) {
	next := to.sides[1]
	for u := range from.sides[side].All() {
		b, was := &from.bands[u], from.rollCall[u]
		if b.entry.unlisted {
			continue
		}
		now := strength{figures: was.figures, injured: was.injured}
		if casualties := was.figures - b.figures; casualties > 0 && from.lords.Has(u) {
			if _, first := from.scenario.(*fulfordGame); !first || r.Injuries.AtFulford {
				now.fatigue, now.injured = r.Injuries.Fatigue, when(r.Injuries.AddUp, now.injured)+r.Injuries.Dice
				from.say(evInjured, b, 0, 0)
			}
		} else if casualties > 0 {
			now.figures -= r.Casualties.lost(casualties, new(d.Stream(u)))
			from.trace.Add(evCasualties, rules.SideOf(side), u, casualties, was.figures-now.figures, now.figures)
		}
		to.rollCall[next.First()], next, figures = now, next&(next-1), figures+now.figures
	}
	return figures
}

// A road is what the defenders bring to Hastings, beside their survivors.
type road struct {
	recruits *draft
	kinds    recruiting
	calls    call
}

// gather adds the recruits of the road. A warlord who has one kind takes the most useful.
func (g *hastingsGame) gather() {
	d := g.road.recruits
	for lord := range (g.lords & g.sides[1] & field.Set(when(g.road.kinds != noKind, -1))).All() {
		w := g.bands[lord].warband
		best := g.better(w.units, d, g.better(w.units, d, Hearthguard, Warriors), Levy)
		for _, class := range [...]Class{Hearthguard, Warriors, Levy} {
			if class == best || g.road.kinds == everyKind {
				g.recruit(w, w.units, d, class)
			}
		}
	}
}
