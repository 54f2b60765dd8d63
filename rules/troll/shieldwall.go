package troll

import (
	"context"
	"errors"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/dice"
	"example.com/holmgang/rules/param"
)

// Shieldwall returns the scenario troll/shieldwall, whose heroes are played by the given players.
func Shieldwall(players Players) rules.Scenario {
	return rules.Scenario{
		Name: "troll/shieldwall", Summary: "two walls of karls push and shove, a die to a figure, until one gives way", Credit: credit, Trials: 1_000_000,
		Strategies: players.Strategies(),
		Configure: func(settings []param.Setting) (*rules.Setup, error) {
			r := defaultShieldwall()
			sheet, err := param.Apply(r, settings)
			if err != nil {
				return nil, err
			}
			m := &wallModel{wallRules: r}
			if err := m.enlist(sheet, players); err != nil {
				return nil, err
			}
			return &rules.Setup{Sheet: sheet, Build: m.build}, nil
		},
	}
}

type wallRules struct {
	A wall `param:"a" basis:"source"`
	B wall `param:"b" basis:"source"`

	Dice      figureDice `param:"dice" basis:"source"`
	Score     wallScore  `param:"score" basis:"source"`
	Beaten    beatenBy   `param:"" basis:"source"`
	Depth     int        `param:"depth" range:"0..120" basis:"assumption" doc:"a wall that is pushed back more than these inches from where it began has lost"`
	MaxRounds int        `param:"max_rounds" range:"1..1000" basis:"assumption" doc:"rounds after which the fight counts as unfinished"`

	LastStand lastStand   `param:"last_stand" basis:"source"`
	Unmatched bool        `param:"heroes_fight_karls" basis:"assumption" doc:"a hero with no counterpart attacks a karl in each round"`
	Search    searchRules `param:"search" basis:"source"`
	Melee     melee       `param:""`
}

type wall struct {
	Figures int     `param:"figures" range:"1..200" basis:"assumption" doc:"the karls in this wall"`
	Heroes  int     `param:"heroes" range:"0..8" basis:"assumption" doc:"the heroes or huskarls who fight beside them, all alike"`
	Hero    fighter `param:"hero"`
}

// mostHeroes is the top of the range of a wall's heroes.
const mostHeroes = 8

type wallScore struct {
	Kill  int  `param:"kill" range:"0..9" doc:"what a kill scores"`
	Push  int  `param:"push" range:"0..9" doc:"what a push-back scores"`
	RP    int  `param:"rp" range:"0..9" doc:"what each RP that its heroes gain scores for a side"`
	Zero  int  `param:"zero_counts_as" range:"0..9" basis:"ruling" doc:"what a loser's score of 0 counts as, when it is doubled or trebled"`
	Spare bool `param:"spare_dice" basis:"ruling" doc:"kills and push-backs score even when the foe has no men left to suffer them"`
}

type beatenBy struct {
	FallsBack       int `param:"falls_back" range:"0..24" doc:"the inches that the side with the lower score falls back"`
	Double          int `param:"double" range:"1..9" doc:"the multiple of the loser's score that kills those who are pushed back"`
	DoubleFallsBack int `param:"double_falls_back" range:"0..24" doc:"the inches that he then falls back"`
	Treble          int `param:"treble" range:"1..99" doc:"the multiple that routs him"`
}

type lastStand struct {
	Applies bool      `param:"" doc:"the heroes of a routed side stand, and fight to the death"`
	Karls   dice.Expr `param:"karls" range:"0..60" doc:"the karls who rally to them; the text leaves that to the players"`
}

func defaultShieldwall() *wallRules {
	side := wall{Figures: 24, Hero: fighter{Shields: 1}}
	return &wallRules{
		A: side, B: side, Dice: defaultFigureDice(), Score: wallScore{Kill: 2, Push: 1, RP: 1, Zero: 1},
		Beaten: beatenBy{FallsBack: 3, Double: 2, DoubleFallsBack: 6, Treble: 3}, Depth: 12, MaxRounds: 200,
		LastStand: lastStand{true, dice.MustParse("d6")}, Unmatched: true,
		Search: defaultSearch(), Melee: defaultMelee(),
	}
}

func (r *wallRules) wall(side int) *wall { return [2]*wall{&r.A, &r.B}[side] }

func (r *wallRules) heroic() bool { return r.A.Heroes+r.B.Heroes > 0 }

// A shove is what one round does to the two walls.
type shove struct {
	lost   [2]int
	ground int // the inches that a gains
	routed rules.Side
}

// roll rolls the dice of one of two walls of karls.
func (r *wallRules) roll(side int, karls [2]int, d *dice.Source, trace *rules.Trace) toll {
	return r.Dice.roll(when(karls[1-side] > 0, karls[side]), max(karls[1-side], when(r.Score.Spare, karls[side])), rules.SideOf(side), d, trace)
}

// shove compares what the two sides did. Each has its heroes' RP, in halves.
func (r *wallRules) shove(karls [2]int, tolls [2]toll, rp [2]int, holds bool, trace *rules.Trace) shove {
	var halves [2]int
	for side, t := range tolls {
		halves[side] = 2*(t.kills*r.Score.Kill+t.pushes*r.Score.Push) + max(0, rp[side])*r.Score.RP
	}
	s, winner := shove{lost: [2]int{min(karls[0], tolls[1].kills), min(karls[1], tolls[0].kills)}}, when(halves[1] > halves[0], 1)
	if holds {
		return s
	}
	won, loser, beaten, killed := halves[winner], 1-winner, halves[1-winner], s.lost[1-winner]
	if won > beaten {
		beaten += when(beaten == 0, 2*r.Score.Zero)
		s.ground = r.Beaten.FallsBack
		if won >= min(r.Beaten.Double, r.Beaten.Treble)*beaten {
			s.lost[loser], s.ground = min(karls[loser], killed+tolls[winner].pushes), r.Beaten.DoubleFallsBack
		}
		if won >= r.Beaten.Treble*beaten {
			s.routed, s.ground = rules.SideOf(loser), 0
		}
	}
	trace.Add(evShove, rules.SideOf(winner), won, halves[loser], s.ground, s.lost[loser]-killed, when(s.routed != rules.Nobody, 1))
	s.ground *= 1 - 2*winner
	return s
}

// A line is how the two walls stand.
type line struct {
	karls  [2]int
	ground int // the inches that a has gained
}

func (l line) after(s shove) line {
	return line{[2]int{l.karls[0] - s.lost[0], l.karls[1] - s.lost[1]}, l.ground + s.ground}
}

// How a fight between walls ends.
const byRout, byWipeOut, byGround, notYet = 0, 1, 2, 3

// ending says who has won, as a duel's ending, and how, given the heroes still standing.
func (r *wallRules) ending(l line, heroes [2]int, routed rules.Side) (ending, how int) {
	switch a, b := l.karls[0]+heroes[0] == 0, l.karls[1]+heroes[1] == 0; {
	case a || b:
		return when(a, bStands) + when(a && b, bothDown-bStands), byWipeOut
	case routed != rules.Nobody:
		return when(routed == rules.A, bStands), byRout
	case max(l.ground, -l.ground) > r.Depth:
		return when(l.ground < 0, bStands), byGround
	}
	return unfinished, notYet
}

type wallModel struct {
	*wallRules
	cast  cast // a's hero and b's
	karl  man  // as each comes to a hero
	arena *arena
}

func (m *wallModel) enlist(sheet *param.Sheet, players Players) error {
	for i, path := range []string{"a.hero", "b.hero"} {
		f := &m.wall(i).Hero
		if _, err := m.cast.add(f, path, sheet, players, &m.Melee); err != nil {
			return err
		}
		if f.Rank == karl {
			return sheet.Blame(path+".rank", errors.New("a wall's figures are karls, and its heroes are heroes or huskarls"))
		}
	}
	common := &fighter{Rank: karl, Shields: 1}
	random, err := players.Read(common.Default("strategy"), "", m.Melee.cards())
	m.karl = newMan(common, &habit{Strategy: random}, 0)
	sheet.Warnings = append(sheet.Warnings, sheet.Ignored(m.idle)...)
	m.Melee.Blows.warn(sheet)
	return err
}

func (m *wallModel) idle(path []string) string {
	name := path[len(path)-1]
	switch path[0] {
	case "a", "b":
		if w := m.wall(when(path[0] == "b", 1)); path[1] != "hero" || w.Heroes > 0 {
			return w.Hero.idle(name)
		}
		return path[0] + ".heroes is 0"
	case "dice", "score", "falls_back", "double", "double_falls_back", "treble", "depth", "max_rounds":
		if name != "rp" {
			return ""
		}
	}
	if !m.heroic() {
		return "neither side has heroes"
	}
	return m.Melee.idle(path)
}

func (m *wallModel) build(ctx context.Context, _ rules.Options) (_ rules.Model, err error) {
	if !m.heroic() {
		return m, nil
	}
	if m.arena, err = m.Melee.newArena(m.cast.men, true); err != nil {
		return nil, err
	}
	return m, m.cast.rehearse(ctx, &m.Melee, m.karl.fighter)
}
