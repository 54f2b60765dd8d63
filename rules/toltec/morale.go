package toltec

import (
	"example.com/holmgang/rules"
	"example.com/holmgang/rules/dice"
)

type leadershipRules struct {
	Dice dice.Expr `param:"dice" range:"0..30" doc:"what a leadership test rolls; the text may mean a d12"`
}

type moraleRules struct {
	Below int         `param:"below" range:"0..100" doc:"a unit tests once it has fewer than this percentage of its figures"`
	Tests moraleTests `param:"tests" basis:"ruling" doc:"it then tests every time that it loses figures, or only once"`
}

type moraleTests int

const (
	everyTime moraleTests = iota
	onlyOnce
)

func (moraleTests) Names() []string { return []string{"every-time", "once"} }

// A test is what a leadership test is for.
type test int

const (
	toAttack test = iota
	toStand
	toHalt
	toRally
	notToPanic
)

// leadership returns what a unit tests against: its own with a general's bonus,
// or that of a leader in its first rank.
func (u *unit) leadership() int {
	value := when(u.figures > 0, u.troop.Leadership+u.inspired)
	for _, l := range u.leaders {
		value = max(value, when(u.inFront(l), l.Leadership))
	}
	return value
}

// passes takes a leadership test.
func (f *fight) passes(u *unit, what test) bool {
	if u.berserk && f.Berserkers.Fearless {
		return true
	}
	total, passed := u.dice.AtMost(f.Leadership.Dice, u.leadership())
	f.trace.Add(evTest, rules.SideOf(u.side), u.id, int(what), total, u.leadership())
	return passed
}

// weakened reports whether a unit is down to the strength at which it tests.
func (r *moraleRules) weakened(u *unit) bool { return 100*u.strength() < r.Below*u.started }

// breaks tests a unit's morale, if its latest losses call for that, and reports whether it flees.
func (f *fight) breaks(u *unit) bool {
	if u.lost == 0 || u.strength() == 0 || u.tested || !f.Morale.weakened(u) {
		return false
	}
	u.tested = f.Morale.Tests == onlyOnce
	return !f.passes(u, toStand)
}
