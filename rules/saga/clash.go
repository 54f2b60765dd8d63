package saga

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/internal/game"
	"example.com/holmgang/rules/internal/words"
	"example.com/holmgang/rules/param"
)

// Melee returns the scenario saga/melee.
func Melee() rules.Scenario {
	return rules.Scenario{
		Name: "saga/melee", Summary: "one unit charges another", Credit: credit, Trials: 1_000_000,
		Configure: func(settings []param.Setting) (*rules.Setup, error) {
			r := &clashRules{Combat: defaultCombat(), A: contender{Troop: "hearthguard", Abilities: none}, B: contender{Troop: "warriors", Abilities: none}}
			sheet, err := param.Apply(r, settings)
			if err == nil {
				err = r.check(sheet)
			}
			if err != nil {
				return nil, err
			}
			sheet.Unplayed = sheet.Ignored(r.unplayed)
			return &rules.Setup{Sheet: sheet, Build: r.build}, nil
		},
	}
}

// clashRules are the settings of one melee by itself.
type clashRules struct {
	Combat combat    `param:""`
	A      contender `param:"a" basis:"source"`
	B      contender `param:"b" basis:"source"`
	GiveUp bool      `param:"b.gives_up_dice" basis:"source" doc:"b gives up half its dice for more saves"`
	Cover  cover     `param:"b.cover" basis:"source" doc:"the cover that b is in; only heavy cover counts in melee"`
	Width  inches    `param:"width" range:"0..24" basis:"source" doc:"the width in inches of the ford or bridge that they fight at, or 0 in the open"`
}

type contender struct {
	Troop      string `param:"troop" range:"one of the troops" doc:"what the unit is made of"`
	Figures    int    `param:"figures" range:"1..24" doc:"its figures; by default a point's worth"`
	Kit        kit    `param:""`
	Fatigue    int    `param:"fatigue" range:"0..8" doc:"its fatigue"`
	Spends     spends `param:"spends" doc:"what it spends the foe's fatigue on"`
	Abilities  string `param:"abilities" range:"none, or a list such as [heimdall, ullr]" doc:"the abilities that it uses, as fully as it can"`
	Bodyguards int    `param:"bodyguards" range:"0..24" doc:"the figures near enough to die for it, if it is a warlord"`

	troop   *troop
	options []Option
}

// spends has a bit for bracing, and one for exposing.
type spends int

func (spends) Names() []string { return []string{"nothing", "own-armour", "foes-armour", "both"} }

func (r *clashRules) sides() [2]*contender { return [2]*contender{&r.A, &r.B} }

// Default gives each unit a point's worth of figures.
func (r clashRules) Default(path string) string {
	side := slices.Index([]string{"a.figures", "b.figures"}, path)
	if side < 0 {
		return ""
	}
	i, _ := param.Match("troop", r.sides()[side].Troop, r.Combat.troopNames()) // check tells of an unknown one
	t := r.Combat.Troops[i]
	return strconv.Itoa(max(t.Fewest, min(t.Most, t.PerPoint)))
}

func (r *clashRules) check(sheet *param.Sheet) error {
	for side, c := range r.sides() {
		path := rules.SideOf(side).String()
		i, err := sheet.Choose(path+".troop", "troop", r.Combat.troopNames())
		if err != nil {
			return err
		}
		if c.troop = &r.Combat.Troops[i]; c.troop.Most == 1 && c.Figures > 1 {
			return sheet.Blame(path+".figures", fmt.Errorf("a %s is one figure", c.troop.Name))
		}
		c.Kit.DaneAxes = c.Kit.DaneAxes || c.Kit.Varangian
	}
	if err := r.Combat.check(sheet); err != nil {
		return err
	}
	var units [2]unit
	b := r.bout(&units, r.opening())
	for side, c := range r.sides() {
		path := rules.SideOf(side).String() + ".abilities"
		if err := r.readAbilities(c, b, side); err != nil {
			return sheet.Blame(path, err)
		}
		names := game.Names(c.options, func(o Option) string { return r.Combat.Abilities[o.Ability].Name })
		sheet.Respell(path, words.Either(len(names) == 0, none, "["+strings.Join(names, ", ")+"]"))
	}
	return nil
}

func (r *clashRules) readAbilities(c *contender, b Bout, side int) error {
	var uses [mostAbilities]int
	for name := range strings.FieldsFuncSeq(c.Abilities, func(r rune) bool { return strings.ContainsRune("[],+\"", r) }) {
		if name = strings.TrimSpace(name); param.Fold(name) == none || name == "" {
			continue
		}
		i, err := param.Match("ability", name, append(r.Combat.abilityNames(), none))
		if err != nil {
			return err
		}
		o := Option{Ability: i, Figures: c.Figures}
		if uses[i]++; uses[i] > r.Combat.Abilities[i].Uses || !b.Take(side, o) {
			return fmt.Errorf("this unit cannot use %s in this melee, or not so often: see its moment, only and uses", r.Combat.Abilities[i].Name)
		}
		c.options = append(c.options, o)
	}
	return nil
}

// unplayed says why a changed parameter does nothing for these two units, or returns "".
func (r *clashRules) unplayed(path []string) string {
	side, name := slices.Index([]string{"a", "b"}, path[0]), path[len(path)-1]
	switch {
	case path[0] == "troops" && len(path) == 3 && name != "like" && path[1] != r.A.troop.Name && path[1] != r.B.troop.Name:
		return "neither unit is of that troop"
	case path[0] == "abilities" && len(path) == 3 && name != "like" &&
		!slices.ContainsFunc(slices.Concat(r.A.options, r.B.options), func(o Option) bool { return r.Combat.Abilities[o.Ability].Name == path[1] }):
		return "neither unit uses that ability: see a.abilities"
	case path[0] == "boards" || strings.Contains(name, "shooting") || name == "shot_at" || name == "cost":
		return "nobody shoots or rolls command dice in a single melee"
	case path[0] == "troops" && slices.Contains([]string{"move", "slaughter", "slaughter_per", "command_dice", "free_activations", "units", "for_hire"}, name):
		return "it counts only in a battle"
	case side >= 0 && name == "bodyguards" && r.sides()[side].troop.Trait != resilient:
		return "only a warlord has bodyguards"
	case side >= 0 && name == "spends" && r.sides()[1-side].Fatigue == 0:
		return "the foe has no fatigue"
	case side >= 0 && name == "fatigue" && r.sides()[1-side].Spends == 0 && r.sides()[side].Fatigue < r.sides()[side].troop.ExhaustedAt:
		return "the unit is not exhausted, and the foe spends none of it: see " + rules.SideOf(1-side).String() + ".spends"
	case name == "cover" && r.Cover == lightCover:
		return "only heavy cover counts in melee"
	}
	return r.Combat.idle(path, []unit{{troop: r.A.troop, kit: r.A.Kit}, {troop: r.B.troop, kit: r.B.Kit}})
}
