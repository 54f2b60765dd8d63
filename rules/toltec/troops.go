package toltec

import (
	"example.com/holmgang/rules/dice"
	"example.com/holmgang/rules/internal/game"
)

// A troop is a kind of warrior.
type troop struct {
	Name       string
	WoundOn    int        `param:"wound_on" range:"1..13" doc:"a {1} kills on this or more; armour is already in it"`
	Leadership int        `param:"leadership" range:"0..13" doc:"a unit of {1} passes a test on this or less"`
	Ranks      int        `param:"ranks" range:"1..6" doc:"the ranks of {1} that fight"`
	Strikes    initiative `param:"strikes" doc:"when a {1} strikes, unless he has just charged"`
	Move       int        `param:"move" range:"5..150" doc:"the move of a {1}, in cm"`
	Bows       bool       `param:"bows" doc:"a {1} can shoot"`
}

type initiative int

const (
	early initiative = iota
	middle
	last
)

func (initiative) Names() []string { return []string{"early", "middle", "last"} }

// combat is every rule of hand-to-hand fighting that needs no table.
type combat struct {
	Troops     []troop         `param:"troops" entries:"1..32" basis:"source"`
	Leadership leadershipRules `param:"leadership" basis:"ruling"`
	Melee      meleeRules      `param:"melee" basis:"source"`
	Score      scoreRules      `param:"score" basis:"source"`
	Morale     moraleRules     `param:"morale" basis:"source"`
	Berserkers berserkRules    `param:"berserkers" basis:"source"`
}

func defaultCombat() combat {
	return combat{
		Troops: []troop{
			{"viking", 6, 9, 2, early, 45, false},
			{"viking-spear", 6, 9, 3, early, 45, false},
			{"viking-great", 4, 9, 2, last, 45, false},
			{"toltec-elite", 8, 7, 2, middle, 50, false},
			{"toltec-warrior", 9, 6, 2, middle, 50, false},
			{"toltec-bow", 10, 5, 2, middle, 50, true},
		},
		Leadership: leadershipRules{Dice: dice.MustParse("2d6")},
		Melee:      meleeRules{Die: 12, Overlap: 1, ChargerFirst: true, StepUp: true, FlankReply: 50},
		Score:      scoreRules{Flag: 1, Rank: 1, RanksAfter: 2, MostRanks: 2, RankWidth: 4},
		Morale:     moraleRules{Below: 50},
		Berserkers: berserkRules{Impact: 1, Fearless: true},
	}
}

func (r *combat) troopNames() []string {
	return game.Names(r.Troops, func(t troop) string { return t.Name })
}

// A unit is a body of troops as it stands in a fight.
type unit struct {
	id, side int
	troop    *troop
	dice     *dice.Source

	figures, files int       // of the rank and file
	leaders        []*leader // those still alive
	started        int       // its strength at first
	flag, berserk  bool
	tested         bool // its morale, for the reading in which that happens once

	// These hold for one round.
	foes     []*unit // the one that it has fought longest comes first
	charging bool
	caught   face // where it was charged, if its melee has just begun
	bearers  int  // figures whose hands are full
	narrow   int  // the files that there is room for, or 0 in the open
	inspired int  // the bonus of a general near by
	lost     int  // figures, leaders among them
}

// A face is a side of a unit, from the best to be charged in to the worst.
type face int

const (
	front face = iota
	flank
	rear
)

func (face) Names() []string { return []string{"front", "flank", "rear"} }

// A leader is a character, who is diced for separately.
type leader struct {
	*character
	id, wounds, attacks int
}

// strength counts a unit's figures, leaders too.
func (u *unit) strength() int { return u.figures + len(u.leaders) }

// frontage returns the files that a unit has room to form.
func (u *unit) frontage() int {
	if u.narrow > 0 {
		return min(u.files, u.narrow)
	}
	return u.files
}

func (u *unit) width() int { return min(u.frontage(), u.strength()) }

// inFront reports whether a leader stands in his unit's first rank.
func (u *unit) inFront(l *leader) bool { return l.FrontRank || u.figures == 0 }

func when(condition bool, n int) int {
	if condition {
		return n
	}
	return 0
}
