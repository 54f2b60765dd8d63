package troll

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/chain"
	"example.com/holmgang/rules/dice"
	"example.com/holmgang/rules/field"
	"example.com/holmgang/rules/internal/game"
	"example.com/holmgang/rules/internal/words"
	"example.com/holmgang/rules/param"
)

// Shot returns the scenario troll/shot. The players only check the target's strategy.
func Shot(players Players) rules.Scenario {
	return rules.Scenario{
		Name: "troll/shot", Summary: "one arrow, javelin or stone is shot at one man", Credit: credit, Trials: 1_000_000,
		Configure: func(settings []param.Setting) (*rules.Setup, error) {
			r := defaultShot()
			sheet, err := param.Apply(r, settings)
			if err == nil {
				_, err = r.Target.Man.strategy(sheet, "target", players, new(defaultMelee()).cards())
			}
			if err == nil {
				err = r.aim(sheet)
			}
			if err != nil {
				return nil, err
			}
			sheet.Warnings = append(sheet.Warnings, sheet.Ignored(r.idle)...)
			sheet.Unplayed = sheet.Ignored(r.unplayed)
			r.Blows.warn(sheet)
			return &rules.Setup{Sheet: sheet, Build: game.OneStep[aftermath]{
				Schema: &shotSchema, Rule: r.play, Final: r.final, Tell: r.tell,
				Rank: func(a aftermath) int { return a.result*int(greatBlow+1) + int(a.harm) },
			}.Build}, nil
		},
	}
}

type shotRules struct {
	Weapon  string `param:"weapon" range:"one of the missiles" basis:"source" doc:"what is shot"`
	Range   inches `param:"range" range:"0..200" basis:"source" doc:"how far away the target is, in inches; a part counts as a whole one"`
	Cover   cover  `param:"cover" basis:"source" doc:"his cover"`
	Facing  aspect `param:"facing" basis:"source" doc:"the side of him that the missile comes at"`
	Shooter struct {
		Rank rank `param:"rank" doc:"the shooter's standing; a karl shoots worse"`
		Pace pace `param:"pace" doc:"how he is moving"`
	} `param:"shooter" basis:"source"`
	Target   duellist     `param:"target" basis:"source"`
	Missiles missileRules `param:"" basis:"source"`
	Blows    blowRules    `param:"" basis:"source"`

	shot shot
}

func defaultShot() *shotRules {
	return &shotRules{Weapon: hurriedBow, Range: 12, Target: defaultDuellist(), Missiles: defaultMissiles(), Blows: defaultBlows()}
}

// Inches are whole, as every range ends on a whole one.
type inches int

var partInches = regexp.MustCompile(`^(\d{1,4})\.(\d{1,2})$`)

func (inches) Unalias(text string) string {
	text = strings.TrimSuffix(text, `"`)
	m := partInches.FindStringSubmatch(text)
	if m == nil {
		return text
	}
	whole, _ := strconv.Atoi(m[1]) // the pattern lets only digits through
	return strconv.Itoa(whole + when(strings.Trim(m[2], "0") != "", 1))
}

func (r *missileRules) names() []string {
	return game.Names(r.Missiles, func(m missile) string { return m.Name })
}

func (r *missileRules) check(sheet *param.Sheet) error {
	if limits := r.Ranges.limits(); !slices.IsSorted(limits[:]) {
		return sheet.Blame("ranges", fmt.Errorf("close, short, long and extreme are %d, %d, %d and %d, and none may be less than the one before",
			limits[0], limits[1], limits[2], limits[3]))
	}
	for _, m := range r.Missiles {
		if (m.Short == 0 && m.Long > 0) || (m.Long == 0 && m.Extreme > 0) {
			return sheet.Blame("missiles."+m.Name, errors.New("it has a score at one range, but 0 at a shorter one"))
		}
	}
	return nil
}

// aim checks that the shot can be made.
func (r *shotRules) aim(sheet *param.Sheet) error {
	missile, err := sheet.Choose("weapon", "missile", r.Missiles.names())
	if err == nil {
		err = r.Missiles.check(sheet)
	}
	r.shot = shot{missile, int(r.Range) * field.Scale, r.Shooter.Rank, r.Shooter.Pace, r.Cover, r.Facing}
	switch m := r.Missiles.Missiles[missile]; {
	case err != nil:
		return err
	case m.Bow && r.Shooter.Pace == running:
		return sheet.Blame("shooter.pace", errors.New("a bow cannot be shot while running"))
	case r.Missiles.need(r.shot) == 0:
		return sheet.Blame("range", fmt.Errorf("%d inches is past the table: %s carries %d", r.Range, m.Name, r.Missiles.reach(missile)))
	case m.Name == aimedBow && r.Shooter.Pace == walking:
		sheet.Warnings = append(sheet.Warnings, "an archer halts to aim, so in a skirmish a walking shot is always "+hurriedBow)
	}
	return nil
}

func (r *shotRules) idle(path []string) string {
	switch name := strings.Join(path, "."); {
	case name == "shield.parry" || name == "reputation.push" || (path[0] == "target" &&
		slices.Contains([]string{"spare_weapons", "berserker", "refuses", "wounds", "strategy", "high_ground", "supporters", "cards"}, path[1])):
		return "it counts only hand to hand"
	case path[0] == "target":
		return r.Target.Man.idle(path[1])
	}
	return ""
}

func (r *shotRules) unplayed(path []string) string {
	switch {
	case path[0] == "missiles" && path[1] != r.Missiles.Missiles[r.shot.missile].Name:
		return "that is not the weapon"
	case path[0] == "simple_shots" && r.Target.Man.Rank != karl:
		return "the target is no karl"
	}
	return ""
}

// An aftermath is all that one shot changes.
type aftermath struct {
	flight
	harm    harm
	disarms bool
}

func (r *shotRules) play(d *dice.Source, trace *rules.Trace) aftermath {
	v := victim{fighter: &r.Target.Man, fate: fate{condition: r.Target.Man.fresh()}, side: rules.B, trace: trace}
	trace.Add(evTurn, rules.Nobody, 1)
	f := r.Missiles.shoot(r.shot, &r.Blows, &v, d)
	return aftermath{f, v.harm, v.grip != inHand}
}

var shotSchema = rules.Schema{
	Endings: []rules.Ending{
		missed:    {Name: "miss", Meaning: "it misses"},
		deflected: {Name: "deflected", Meaning: "he turns it aside"},
		struck:    {Name: "hit", Meaning: "it hits him, with harm or without"},
	},
	Metrics: []rules.Metric{
		{Name: "shooter.rp", Meaning: "reputation that the shooter earns", Unit: "reputation points", Halves: true},
		{Name: "target.down", Meaning: "the target is put down", Flag: true},
		{Name: "target.wounds_taken", Meaning: "wound points that he takes", Unit: "wound points"},
		{Name: "target.disarmed", Meaning: "he drops his weapon", Flag: true},
		{Name: "target.falls_back", Meaning: "he is a karl, and falls back by the simple rule", Flag: true},
		{Name: "bowstring.broken", Meaning: "the bowstring breaks", Flag: true},
		{Name: "bowstring.no_spare", Meaning: "it breaks, and he has no other", Flag: true},
	},
	Sampler: sampler,
}

func bit(condition bool) int32 { return int32(when(condition, 1)) }

func (r *shotRules) final(a aftermath) chain.Final {
	return chain.Final{Ending: a.result, Metrics: []int32{
		int32(a.rp), bit(a.harm.down()), int32(r.Blows.Points.of(a.harm)), bit(a.disarms), bit(a.fallsBack), bit(a.broken), bit(a.noSpare),
	}}
}

func (r *shotRules) tell(trace *rules.Trace) []rules.Line {
	t := teller{blows: &r.Blows, names: [2]string{"the shooter", "the target"}}
	t.say("fighter", nil, fmt.Sprintf("The shooter is a %s, and %s. The target is %s, seen from the %s%s.",
		r.Shooter.Rank.Names()[r.Shooter.Rank], r.Shooter.Pace.Names()[r.Shooter.Pace], r.Target.Man.describe(), r.Facing.Names()[r.Facing],
		words.Either(r.Cover == noCover, "", " in "+r.Cover.Names()[r.Cover]+" cover")))
	for _, t.Event = range trace.Events {
		t.tellTurn()
		t.tellShot(&r.Missiles)
		t.tellOrdeal()
	}
	return t.Lines
}

func (t *teller) tellShot(r *missileRules) {
	switch n := t.Event.Numbers; t.Event.Kind {
	case evShoots:
		t.say("shot", []int{n[2]}, fmt.Sprintf("{He} shoots at {Foe} (%s, %s inches). He needs %d, and rolls %d%s: %s.",
			r.Missiles[n[0]].Name, field.Length((n[1]+9)/10*10), n[3], n[2], words.Either(n[4] > 0, fmt.Sprint(" less ", n[4]), ""),
			words.Either(n[5] > 0, "it is on the mark", "a miss")))
	case evDeflects:
		t.sayTest("deflection", "{He} turns it aside with his "+words.Either(n[2] > 0, "shield", "weapon"), "he does",
			words.Either(n[3] > 0, fmt.Sprintf("it goes through the shield, and {Foe} gains %d RP", n[4]), "he does not"))
	case evKarlShot:
		t.say("harm", []int{n[0]}, fmt.Sprintf("The die shows %d: {He} %s.%s", n[0], [...]string{"is unharmed", "falls back", "is killed"}[n[1]], t.gains(n[2])))
	case evString:
		t.say("bowstring", []int{n[0]}, fmt.Sprintf("{He}'s bowstring breaks, and the die shows %d: he has %s spare.", n[0], words.Either(n[1] > 0, "a", "no")))
	}
}
