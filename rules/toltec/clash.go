package toltec

import (
	"context"
	"slices"
	"sync"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/dice"
	"example.com/holmgang/rules/param"
)

// Melee returns the scenario toltec/melee.
func Melee() rules.Scenario {
	return rules.Scenario{
		Name: "toltec/melee", Summary: "two units fight until one flees or is wiped out", Credit: credit, Trials: 1_000_000,
		Configure: func(settings []param.Setting) (*rules.Setup, error) {
			r := &clashRules{
				A: contender{Troop: "viking", Figures: 24, Files: 6}, B: contender{Troop: "toltec-warrior", Figures: 24, Files: 6},
				MaxRounds: 100, Combat: defaultCombat(),
			}
			sheet, err := param.Apply(r, settings)
			if err != nil {
				return nil, err
			}
			for side, c := range r.sides() {
				i, err := sheet.Choose(rules.SideOf(side).String()+".troop", "troop", r.Combat.troopNames())
				if err != nil {
					return nil, err
				}
				c.troop = &r.Combat.Troops[i]
			}
			sheet.Warnings = append(sheet.Warnings, sheet.Ignored(r.idle)...)
			sheet.Unplayed = sheet.Ignored(r.unplayed)
			return &rules.Setup{Sheet: sheet, Build: func(context.Context, rules.Options) (rules.Model, error) {
				stages := sync.OnceValue(r.tabulate)
				return &clashModel{r, stages, sync.OnceValue(func() outsets { return r.outsetsOf(stages()) })}, nil
			}}, nil
		},
	}
}

// clashRules are the settings of one melee by itself.
type clashRules struct {
	A         contender `param:"a" basis:"source"`
	B         contender `param:"b" basis:"source"`
	Flankers  int       `param:"b.flankers" range:"0..2" basis:"source" doc:"more units like b, on a's flanks"`
	Charger   charger   `param:"charger" basis:"source" doc:"the side that has just charged"`
	Facing    face      `param:"facing" basis:"source" doc:"where the charged unit is hit"`
	MaxRounds int       `param:"max_rounds" range:"1..10000" basis:"assumption" doc:"rounds after which a melee counts as unfinished"`
	Combat    combat    `param:""`
}

type contender struct {
	Troop   string `param:"troop" range:"one of the troops" doc:"what the unit is made of"`
	Figures int    `param:"figures" range:"1..200" doc:"its figures"`
	Files   int    `param:"files" range:"1..50" basis:"assumption" doc:"the figures in each of its ranks"`
	Flag    bool   `param:"flag" doc:"it has a flag"`
	Berserk bool   `param:"berserk" doc:"it is berserk"`
	troop   *troop
}

func (r *clashRules) sides() [2]*contender { return [2]*contender{&r.A, &r.B} }

// A charger is a side's index, or noCharger.
type charger int

const noCharger charger = 2

func (charger) Names() []string { return []string{"a", "b", "none"} }

// idle says why a changed parameter does nothing, or returns "".
func (r *clashRules) idle(path []string) string {
	switch name := path[len(path)-1]; {
	case path[0] == "troops" && (name == "move" || name == "bows"):
		return "nobody moves or shoots in a single melee"
	case name == "facing" && r.Charger == noCharger:
		return "nobody charges"
	}
	return ""
}

// unplayed says why a changed parameter does nothing for these two units, or returns "".
func (r *clashRules) unplayed(path []string) string {
	switch name := path[len(path)-1]; {
	case path[0] == "troops" && len(path) == 3 && name != "like" && path[1] != r.A.troop.Name && path[1] != r.B.troop.Name:
		return "neither unit is of that troop"
	case path[0] == "berserkers" && !r.A.Berserk && !r.B.Berserk:
		return "neither unit is berserk"
	case name == "surrounded" && r.Flankers == 0:
		return "there are no flankers"
	}
	return ""
}

// mostContenders counts a, b and the flankers.
const mostContenders = 4

// A standing is how a melee stands between rounds. A unit that has left has no figures.
type standing struct {
	figures [mostContenders]uint8
	tested  uint8 // a bit for each unit
	begun   bool
}

// A bout is what came of one round.
type bout struct {
	after  standing
	lost   [2]int16
	winner int8
}

func (r *clashRules) opening() (s standing) {
	for i := range 2 + r.Flankers {
		s.figures[i] = uint8(r.sides()[min(i, 1)].Figures)
	}
	return s
}

// The endings of a melee.
const (
	aStays = iota
	bStays
	neitherStays
	unfinished
)

// ending returns how a melee has ended, or else unfinished.
func (s standing) ending() int {
	a, b := s.figures[0] > 0, slices.Max(s.figures[1:]) > 0
	return [2][2]int{{neitherStays, bStays}, {aStays, unfinished}}[when(a, 1)][when(b, 1)]
}

// A ring plays rounds from any standing.
type ring struct {
	fight
	rules   *clashRules
	units   [mostContenders]unit
	present [mostContenders]*unit
}

func (r *clashRules) newRing() *ring {
	return &ring{fight: newFight(&r.Combat, characterRules{}, mostContenders, 0), rules: r}
}

// play fights a round die by die.
func (g *ring) play(s standing, d *dice.Source) bout {
	r, present := g.rules, g.present[:0]
	for i, figures := range s.figures {
		if figures == 0 {
			continue
		}
		side, u := min(i, 1), &g.units[i]
		c := r.sides()[side]
		*u = unit{
			id: i, side: side, troop: c.troop, dice: d, figures: int(figures), files: c.Files, started: c.Figures,
			flag: c.Flag, berserk: c.Berserk, tested: s.tested>>i&1 > 0, foes: g.present[:1], charging: !s.begun && r.Charger == charger(side),
		}
		if !s.begun && i < 2 && r.Charger == charger(1-side) {
			u.caught = max(r.Facing, face(when(side == 0 && r.Flankers > 0, int(flank))))
		}
		present = append(present, u)
	}
	g.units[0].foes = present[1:]
	b := bout{after: standing{begun: true}, winner: int8(g.round(present))}
	for _, u := range present {
		b.lost[u.side] += int16(u.lost)
		if !g.breaks(u) && u.figures > 0 {
			b.after.figures[u.id] = uint8(u.figures)
			b.after.tested |= uint8(when(u.tested, 1<<u.id))
		}
	}
	return b
}
