package troll

import "example.com/holmgang/rules/dice"

// blowRules say what a blow or a missile does to a man.
type blowRules struct {
	Protection protectionRules `param:"protection"`
	Shield     shieldRules     `param:"shield"`
	Points     woundPoints     `param:"wound_points"`
	Dropping   droppingRules   `param:"dropping"`
	Reputation reputationRules `param:"reputation"`
	Damage     damageRules     `param:"damage"`
}

func defaultBlows() blowRules {
	return blowRules{
		Protection: protectionRules{Leather: 1, Mail: 2, Metal: 2, RuinedOn: 6, RuinedCounts: true},
		Shield:     shieldRules{LeftArm: 4, Parry: 2, SmashedOn: 6, HoldsOn: 3},
		Points:     woundPoints{Slight: 1, Wound: 2},
		Dropping:   droppingRules{Slight: 6, SlightRightArm: 3, Wound: 5, WoundRightArm: 2},
		Reputation: reputationRules{Slight: 1, Wound: 2, Grave: 3, Killed: 4, GreatBlow: 6, Karl: halfRP},
		Damage:     defaultDamage(),
	}
}

// A guard is how a man's shield is held against a blow.
type guard int

const (
	onHisArm guard = iota
	parrying
	pierced // by a missile
)

type protectionRules struct {
	Leather      int  `param:"leather" range:"0..9" doc:"what leather armour or a leather cap takes off a blow"`
	Mail         int  `param:"mail" range:"0..9" doc:"what mail takes off a blow"`
	Metal        int  `param:"metal" range:"0..9" doc:"what a metal helmet takes off a blow"`
	RuinedOn     int  `param:"ruined_on" range:"1..25" basis:"ruling" doc:"the damage die, or more, that ruins the helmet or armour struck, whatever the total"`
	RuinedCounts bool `param:"ruined_counts" basis:"ruling" doc:"a helmet or armour still counts against the blow that ruins it"`
}

type shieldRules struct {
	LeftArm   int        `param:"left_arm" range:"0..9" basis:"ruling" doc:"what a shield takes off a blow to the left arm (the scan may mean 1)"`
	Parry     int        `param:"parry" range:"0..9" doc:"what a shield takes off a blow to body or legs, if he parried"`
	SmashedOn int        `param:"smashed_on" range:"1..25" doc:"the damage die, or more, that smashes his shield"`
	Smashed   smashReach `param:"smashed_where" basis:"ruling" doc:"that die smashes the shield wherever the blow falls, or only where it covers"`
	HoldsOn   int        `param:"holds_on" range:"1..7" doc:"the D6 on which a shield still counts against the blow that smashes it; 7: never"`
}

type smashReach int

const (
	anywhere smashReach = iota
	whereItCovers
)

func (smashReach) Names() []string { return []string{"anywhere", "covered"} }

type droppingRules struct {
	Slight         int `param:"slight" range:"1..7" doc:"the D6 on which a slight wound makes him drop his weapon; 7: never"`
	SlightRightArm int `param:"slight_right_arm" range:"1..7" doc:"the same for the right arm"`
	Wound          int `param:"wound" range:"1..7" doc:"the D6 on which a wound makes him drop his weapon; 7: never"`
	WoundRightArm  int `param:"wound_right_arm" range:"1..7" doc:"the same for the right arm"`
}

// blow resolves a landed blow: where it falls, how hard, and what it breaks.
func (r *blowRules) blow(v *victim, force int, held guard, d *dice.Source) {
	p, damage := place(d.D6()-1), d.Roll(r.Damage.Die)
	v.tell(evBlow, int(p), damage)
	shield := r.shieldTakes(v, p, held, damage, d)
	worn := r.armourTakes(v, p, damage)
	total := force + damage - shield - worn
	v.harm = r.Damage.at(p, total)
	v.stunned = v.stunned || v.harm == stunned
	v.tell(evHarm, force, damage, shield, worn, int(v.harm), r.Reputation.halves(v.harm, v.fighter))

	if v.grip == inHand && (v.harm == slight || v.harm == wound) {
		need := r.Dropping.need(v.harm, p)
		face, drops := d.Test(6, need)
		v.tell(evDropTest, face, need)
		if drops {
			v.drop()
		}
	}
}

// shieldTakes returns what his shield takes off a blow, and may smash it.
func (r *blowRules) shieldTakes(v *victim, p place, held guard, damage int, d *dice.Source) int {
	if v.shields == 0 {
		return 0
	}
	parries := held == parrying && (p == body || p == legs)
	takes := when(p == leftArm && held != pierced, r.Shield.LeftArm) + when(parries, r.Shield.Parry)
	if damage < r.Shield.SmashedOn || (r.Shield.Smashed == whereItCovers && p != leftArm && !parries) {
		return takes
	}
	v.shields--
	v.tell(evSmashed, int(v.shields))
	if takes == 0 {
		return 0
	}
	face, holds := d.Test(6, r.Shield.HoldsOn)
	v.tell(evHoldTest, face, r.Shield.HoldsOn)
	return when(holds, takes)
}

// armourTakes returns what his helmet or armour takes off a blow, and may ruin it.
func (r *blowRules) armourTakes(v *victim, p place, damage int) int {
	var whole *bool
	takes := r.Protection.Leather
	switch {
	case p == head && v.helmet:
		whole = &v.helmet
		if v.Helmet == metalHelmet {
			takes = r.Protection.Metal
		}
	case v.armour && (p == shoulder || p == body || (v.LongSleeves && (p == rightArm || p == leftArm))):
		whole = &v.armour
		if v.Armour == mail {
			takes = r.Protection.Mail
		}
	default:
		return 0
	}
	if damage >= r.Protection.RuinedOn {
		*whole = false
		v.tell(evRuined)
	}
	return when(*whole || r.Protection.RuinedCounts, takes)
}

func (r droppingRules) need(h harm, p place) int {
	switch {
	case h == slight && p == rightArm:
		return r.SlightRightArm
	case h == slight:
		return r.Slight
	case p == rightArm:
		return r.WoundRightArm
	}
	return r.Wound
}
