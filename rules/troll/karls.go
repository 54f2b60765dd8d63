package troll

import (
	"slices"
	"strconv"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/dice"
	"example.com/holmgang/rules/internal/game"
)

// A casualty is a result of the karls' chart, in the order of troll/karls's endings.
type casualty int

const (
	attackerFallsBack casualty = iota
	attackerKilled
	defenderFallsBack
	defenderKilled
	noCasualty
)

func (casualty) Names() []string { return []string{"AF", "AK", "DF", "DK", "N"} }

// advantage ranks casualties from the attacker's worst to his best.
func (c casualty) advantage() int { return [...]int{-1, -2, 1, 2, 0}[c] }

// chartCards is the cards a side on the karls' chart.
const chartCards = 5

// karlRules are the simple ways in which karls fight each other.
type karlRules struct {
	Chart        []chartRow   `param:"chart"`
	Cubes        []cubeFace   `param:"cubes"`
	Outnumbering outnumbering `param:"outnumbering"`
}

type chartRow struct {
	Name  string
	Cells []chartCell `param:""`
}

type chartCell struct {
	Name   string
	Result casualty `param:"" doc:"{1} against {2}: the attacker or the defender falls back or is killed, or nothing happens"`
}

type cubeFace struct {
	Name   string
	Result casualty `param:"" doc:"what is marked on face {1} of a cube"`
}

type outnumbering struct {
	Most      int  `param:"most" range:"1..5" doc:"the most cards or cubes of which the larger side picks the best; it has one, and one for each extra man"`
	OneDeck   bool `param:"one_deck" basis:"ruling" doc:"those cards come from one set, so that no two are alike"`
	Defenders bool `param:"defenders" basis:"ruling" doc:"defenders who are more pick the best too"`
}

func defaultKarls() karlRules {
	const af, ak, df, dk, n = attackerFallsBack, attackerKilled, defenderFallsBack, defenderKilled, noCasualty
	r := karlRules{Outnumbering: outnumbering{Most: 3, OneDeck: true, Defenders: true}}
	attacks, defences, _ := defaultCards()
	for i, results := range [chartCards][chartCards]casualty{
		{df, af, dk, af, dk},
		{n, df, df, af, dk},
		{af, dk, af, df, dk},
		{n, ak, n, n, n},
		{n, ak, n, n, n},
	} {
		row := chartRow{Name: attacks[i].Name}
		for j, result := range results {
			row.Cells = append(row.Cells, chartCell{defences[j].Name, result})
		}
		r.Chart = append(r.Chart, row)
	}
	for i, result := range []casualty{af, ak, df, dk, n, n} {
		r.Cubes = append(r.Cubes, cubeFace{strconv.Itoa(i + 1), result})
	}
	return r
}

// picks returns how many cards or cubes the attackers and the defenders choose from.
func (r *outnumbering) picks(figures [2]int) [2]int {
	more := figures[attacker] - figures[defender]
	return [2]int{min(r.Most, 1+max(0, more)), min(r.Most, 1+when(r.Defenders, max(0, -more)))}
}

// prefers reports whether the side that has the choice would rather have one result than another.
func prefers(picks [2]int, this, that casualty) bool {
	return (this.advantage()-that.advantage())*(picks[attacker]-picks[defender]) > 0
}

// byChart draws cards for so many attackers and defenders, who are sides a and b of its events.
func (r *karlRules) byChart(figures [2]int, d *dice.Source, trace *rules.Trace) casualty {
	picks := r.Outnumbering.picks(figures)
	var hands [2][chartCards]int
	for role, n := range picks {
		deck := [chartCards]int{1, 1, 1, 1, 1}
		for i := range n {
			card := d.Pick(deck[:])
			hands[role][i], deck[card] = card, when(!r.Outnumbering.OneDeck, 1)
			trace.Add(evDraws, rules.SideOf(role), card, n-1-i)
		}
	}
	attack, defence := hands[attacker][0], hands[defender][0]
	for _, a := range hands[attacker][:picks[attacker]] {
		for _, b := range hands[defender][:picks[defender]] {
			if prefers(picks, r.Chart[a].Cells[b].Result, r.Chart[attack].Cells[defence].Result) {
				attack, defence = a, b
			}
		}
	}
	trace.Add(evChart, rules.A, attack, defence, int(r.Chart[attack].Cells[defence].Result))
	return r.Chart[attack].Cells[defence].Result
}

// byCubes is byChart with the marked cubes.
func (r *karlRules) byCubes(figures [2]int, d *dice.Source, trace *rules.Trace) (best casualty) {
	picks := r.Outnumbering.picks(figures)
	for i := range slices.Max(picks[:]) {
		face := d.D6()
		if trace.Add(game.Die, rules.Nobody, face); i == 0 || prefers(picks, r.Cubes[face-1].Result, best) {
			best = r.Cubes[face-1].Result
		}
	}
	trace.Add(evCubes, rules.A, int(best), when(picks[defender] > 1, 1))
	return best
}

// figureDice are the simplest way of all: a die for each figure.
type figureDice struct {
	PushesOn int `param:"pushes_on" range:"1..7" doc:"the D6 on which a figure pushes a man back; 7: never"`
	KillsOn  int `param:"kills_on" range:"1..7" doc:"the D6 on which he kills him; 7: never"`
}

func defaultFigureDice() figureDice { return figureDice{PushesOn: 5, KillsOn: 6} }

// A toll is the men that a side's dice push back and kill.
type toll struct{ pushes, kills int }

// roll rolls for some figures. Only so many of their dice count, and kills come first.
func (r figureDice) roll(figures, most int, side rules.Side, d *dice.Source, trace *rules.Trace) toll {
	pushes, kills := game.Grades(d, figures, 6, r.PushesOn, r.KillsOn, trace)
	kills = min(kills, most)
	t := toll{min(pushes, most-kills), kills}
	trace.Add(evToll, side, figures, t.pushes, t.kills)
	return t
}
