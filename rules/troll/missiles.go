package troll

import (
	"example.com/holmgang/rules"
	"example.com/holmgang/rules/dice"
	"example.com/holmgang/rules/field"
)

// missileRules are every rule of shooting, up to the blow.
type missileRules struct {
	Ranges     rangeRules      `param:"ranges"`
	Missiles   []missile       `param:"missiles" entries:"1..16"`
	Shooting   shootingRules   `param:"shooting"`
	Deflection deflectionRules `param:"deflection"`
	Simple     simpleShots     `param:"simple_shots"`
}

type rangeRules struct {
	Close   int `param:"close" range:"1..200" doc:"the inches to which a shot is at close range"`
	Short   int `param:"short" range:"1..200" doc:"the inches to which a shot is at short range"`
	Long    int `param:"long" range:"1..200" doc:"the inches to which a shot is at long range"`
	Extreme int `param:"extreme" range:"1..200" doc:"the inches to which a shot is at extreme range"`
}

// A missile is a row of the shooting table.
type missile struct {
	Name    string
	Close   int  `param:"close" range:"1..9" doc:"the score that {1} needs at close range"`
	Short   int  `param:"short" range:"0..9" doc:"the score that {1} needs at short range; 0: it does not carry so far"`
	Long    int  `param:"long" range:"0..9" doc:"the score that {1} needs at long range; 0: it does not carry so far"`
	Extreme int  `param:"extreme" range:"0..9" doc:"the score that {1} needs at extreme range; 0: it does not carry so far"`
	Force   int  `param:"force" range:"0..9" doc:"what {1} adds to the damage die"`
	Bow     bool `param:"bow" doc:"{1} has a string, and cannot be shot at a run"`
}

type shootingRules struct {
	Karl       int `param:"karl" range:"0..6" doc:"what a karl takes off his roll to hit"`
	Walking    int `param:"walking" range:"0..6" doc:"what walking takes off it"`
	Running    int `param:"running" range:"0..6" doc:"what running takes off it"`
	LightCover int `param:"light_cover" range:"0..6" doc:"what light cover takes off it"`
	HardCover  int `param:"hard_cover" range:"0..6" doc:"what hard cover takes off it"`

	StringOn  int  `param:"string_breaks_on" range:"0..6" doc:"the die, or less, that breaks a bowstring"`
	Loosed    bool `param:"breaks_after" basis:"ruling" doc:"the string breaks after the shot, which can still hit"`
	NoSpareOn int  `param:"no_spare_on" range:"0..6" doc:"the D6, or less, on which he has no spare string"`
}

type deflectionRules struct {
	Front      int  `param:"front" range:"1..7" doc:"the D6 on which a shield deflects a missile from the front or the left; 7: never"`
	Rear       int  `param:"rear" range:"1..7" doc:"the same from the right or the rear"`
	Unshielded int  `param:"unshielded" range:"1..7" doc:"the D6 on which a man with no shield knocks it aside with his weapon"`
	Karls      bool `param:"karls" basis:"ruling" doc:"karls deflect missiles too"`

	PiercedOn     int  `param:"pierced_on" range:"0..6" doc:"the shield's die, or less, on which the missile goes through it"`
	PiercedRP     int  `param:"pierced_rp" range:"0..6" doc:"the RP that this earns the shooter"`
	PiercedCounts bool `param:"pierced_counts" basis:"ruling" doc:"a pierced shield still takes something off that blow"`
}

type simpleShots struct {
	Applies     bool `param:"" doc:"the optional rule: one D6 settles a missile's hit on a karl"`
	FallsBackOn int  `param:"falls_back_on" range:"1..7" doc:"the D6 on which he then falls back"`
	DeadOn      int  `param:"dead_on" range:"1..7" doc:"the D6 on which he is dead"`
}

// The rows that a skirmisher's bow uses.
const aimedBow, hurriedBow = "bow-aimed", "bow-hurried"

func defaultMissiles() missileRules {
	return missileRules{
		Ranges: rangeRules{4, 12, 24, 48},
		Missiles: []missile{
			{aimedBow, 1, 2, 3, 4, 1, true},
			{hurriedBow, 2, 3, 4, 5, 1, true},
			{"javelin", 2, 3, 5, 0, 2, false},
			{"spear", 2, 4, 0, 0, 3, false},
			{"rock", 2, 4, 0, 0, 1, false},
			{"axe", 3, 4, 6, 0, 3, false},
		},
		Shooting:   shootingRules{Karl: 1, Walking: 1, Running: 2, LightCover: 1, HardCover: 2, StringOn: 1, Loosed: true, NoSpareOn: 1},
		Deflection: deflectionRules{Front: 4, Rear: 5, Unshielded: 6, PiercedOn: 1, PiercedRP: 1},
		Simple:     simpleShots{FallsBackOn: 3, DeadOn: 5},
	}
}

type (
	pace   int
	cover  int
	aspect int // the side of a man that a missile comes at, clockwise
)

const (
	halted pace = iota
	walking
	running
)

const (
	noCover cover = iota
	lightCover
	hardCover
)

const (
	front aspect = iota
	right
	rear
	left
)

func (pace) Names() []string   { return []string{"halted", "walking", "running"} }
func (cover) Names() []string  { return []string{"none", "light", "hard"} }
func (aspect) Names() []string { return []string{"front", "right", "rear", "left"} }

// A shot is a missile about to be loosed.
type shot struct {
	missile int
	ticks   int // its range
	rank    rank
	pace    pace
	cover   cover
	aspect  aspect
}

func (r *rangeRules) limits() [4]int { return [4]int{r.Close, r.Short, r.Long, r.Extreme} }

func (m *missile) needs() [4]int { return [4]int{m.Close, m.Short, m.Long, m.Extreme} }

// need returns the score that a shot needs, or 0 if it does not carry so far.
func (r *missileRules) need(s shot) int {
	for band, limit := range r.Ranges.limits() {
		if need := r.Missiles[s.missile].needs()[band]; need == 0 || s.ticks <= limit*field.Scale {
			return need
		}
	}
	return 0
}

// reach returns the inches that a missile carries.
func (r *missileRules) reach(missile int) (inches int) {
	for band, limit := range r.Ranges.limits() {
		if r.Missiles[missile].needs()[band] == 0 {
			break
		}
		inches = limit
	}
	return inches
}

// penalty returns what is taken off a shot's die.
func (r *shootingRules) penalty(s shot) int {
	return when(s.rank == karl, r.Karl) + [...]int{0, r.Walking, r.Running}[s.pace] + [...]int{0, r.LightCover, r.HardCover}[s.cover]
}

// The results of a shot, in the order of troll/shot's endings.
const missed, deflected, struck = 0, 1, 2

// A flight is what comes of a shot, beside its victim's fate.
type flight struct {
	result          int
	rp              int // the shooter's, in halves
	fallsBack       bool
	broken, noSpare bool // his bowstring
}

// shoot plays a shot that is in range. Side a of its events is the shooter.
func (r *missileRules) shoot(s shot, blows *blowRules, v *victim, d *dice.Source) (f flight) {
	m, face, need, penalty := &r.Missiles[s.missile], d.D6(), r.need(s), r.Shooting.penalty(s)
	f.broken = m.Bow && face <= r.Shooting.StringOn
	hits := face-penalty >= need && (!f.broken || r.Shooting.Loosed)
	v.trace.Add(evShoots, rules.A, s.missile, s.ticks, face, need, penalty, when(hits, 1))
	if hits {
		r.land(s, blows, v, &f, d)
	}
	if f.broken {
		face, spare := d.Test(6, r.Shooting.NoSpareOn+1)
		f.noSpare = !spare
		v.trace.Add(evString, rules.A, face, when(spare, 1))
	}
	return f
}

// land plays a missile that is on its mark.
func (r *missileRules) land(s shot, blows *blowRules, v *victim, f *flight, d *dice.Source) {
	held, rule := onHisArm, &r.Deflection
	if shielded := v.shields > 0; (v.Rank != karl || rule.Karls) && (shielded || v.grip == inHand) {
		face, need := d.D6(), rule.Unshielded
		if shielded {
			need = [...]int{front: rule.Front, left: rule.Front, right: rule.Rear, rear: rule.Rear}[s.aspect]
		}
		through := shielded && face < need && face <= rule.PiercedOn
		v.tell(evDeflects, face, need, when(shielded, 1), when(through, 1), rule.PiercedRP)
		if face >= need {
			f.result = deflected
			return
		}
		if f.rp = when(through, 2*rule.PiercedRP); through && !rule.PiercedCounts {
			held = pierced
		}
	}
	if f.result = struck; v.Rank == karl && r.Simple.Applies {
		face := d.D6()
		v.harm = harm(when(face >= r.Simple.DeadOn, int(killed)))
		f.fallsBack = !v.harm.down() && face >= r.Simple.FallsBackOn
		v.tell(evKarlShot, face, when(f.fallsBack, 1)+when(v.harm.down(), 2), blows.Reputation.halves(v.harm, v.fighter))
	} else {
		blows.blow(v, r.Missiles[s.missile].Force, held, d)
	}
	f.rp += blows.Reputation.halves(v.harm, v.fighter)
}
