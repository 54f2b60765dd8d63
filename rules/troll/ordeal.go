package troll

import (
	"strconv"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/dice"
)

type breakingRules struct {
	On         int       `param:"on" range:"0..6" doc:"the score, after re-rolls, at or under which a stroke breaks the weapon"`
	SpearOn    int       `param:"spear_on" range:"0..6" doc:"the same for a spear"`
	Leaves     breakage  `param:"leaves" basis:"ruling" doc:"with no spare, a broken weapon counts as dropped (he may find another) or lost"`
	BlowCounts bool      `param:"blow_counts" basis:"ruling" doc:"the stroke that breaks a weapon can still land a blow"`
	Spares     spareUses `param:"spares_replace" basis:"ruling" doc:"spare weapons replace broken ones only, or dropped ones too"`
}

type accidentRules struct {
	Faces   []accidentFace `param:""`
	FallRP  int            `param:"fall_rp" range:"0..6" doc:"RP lost by a fall, which also stuns"`
	ShameRP int            `param:"shame_rp" range:"0..6" doc:"RP lost by shame"`
}

type accidentFace struct {
	Name     string
	Accident accident `param:"" doc:"the accident on a D6 of {1} (the source's chart is lost)"`
}

type (
	breakage  int
	spareUses int
	accident  int
)

const (
	brokenIsDropped breakage = iota
	brokenIsLost
)

const (
	brokenOnly spareUses = iota
	droppedToo
)

const (
	noAccident accident = iota
	dropsWeapon
	falls
	shamed
)

func (breakage) Names() []string  { return []string{"dropped", "lost"} }
func (spareUses) Names() []string { return []string{"broken", "dropped-too"} }
func (accident) Names() []string  { return []string{"nothing", "drop", "fall", "shame"} }

func defaultAccidents() accidentRules {
	r := accidentRules{FallRP: 1, ShameRP: 1}
	for i, a := range []accident{dropsWeapon, falls, shamed, noAccident, noAccident, noAccident} {
		r.Faces = append(r.Faces, accidentFace{strconv.Itoa(i + 1), a})
	}
	return r
}

// An ordeal is what one man faces once the scores are compared. Neither man's
// dice affect the other's ordeal.
type ordeal struct {
	force    int // of the blow on him, or 0
	parried  bool
	breaks   bool // his weapon
	accident bool
	idle     bool // nobody rolled
}

// A fate is how a man comes out of an ordeal.
type fate struct {
	condition
	harm  harm
	shame int  // whole RP lost
	fell  bool // by accident
}

// A victim is a man in the course of an ordeal.
type victim struct {
	*fighter
	fate
	side  rules.Side
	trace *rules.Trace
	draws bool // a spare, if he drops his weapon
}

func (v *victim) tell(kind uint8, numbers ...int) { v.trace.Add(kind, v.side, numbers...) }

func (r *melee) victim(f *fighter, c condition, side rules.Side, trace *rules.Trace) victim {
	return victim{f, fate{condition: c}, side, trace, r.Breaking.Spares == droppedToo}
}

// suffer takes a man through his ordeal.
func (r *melee) suffer(v victim, o ordeal, d *dice.Source) fate {
	c := v.condition
	v.stunned = c.stunned && o.idle && r.Stun.Ends == nextRoll
	if o.breaks {
		r.breakWeapon(&v)
	}
	if o.force > 0 {
		r.Blows.blow(&v, o.force, guard(when(o.parried, int(parrying))), d)
	}
	if v.harm.down() {
		return fate{harm: v.harm} // nothing else about him matters now
	}
	if o.accident {
		r.accident(&v, d)
	}
	if c.stunned && !v.stunned {
		v.tell(evRecovers)
	}
	return v.fate
}

func (r *melee) breakWeapon(v *victim) {
	switch {
	case v.spares > 0:
		v.spares--
	case r.Breaking.Leaves == brokenIsLost:
		v.grip = lost
	default:
		v.grip = dropped
	}
	v.tell(evBreaks, int(v.grip))
}

func (v *victim) drop() {
	if v.spares > 0 && v.draws {
		v.spares--
		v.tell(evSpare)
		return
	}
	v.grip = dropped
}

func (r *melee) accident(v *victim, d *dice.Source) {
	face := d.D6()
	a := r.Accidents.Faces[face-1].Accident
	v.shame = when(a == falls, r.Accidents.FallRP) + when(a == shamed, r.Accidents.ShameRP)
	v.stunned, v.fell = v.stunned || a == falls, a == falls
	v.tell(evAccident, face, int(a), v.shame, int(v.grip))
	if a == dropsWeapon && v.grip == inHand {
		v.drop()
	}
}
