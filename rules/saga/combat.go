package saga

import (
	"fmt"
	"slices"
	"strings"

	"example.com/holmgang/rules/internal/game"
	"example.com/holmgang/rules/internal/words"
	"example.com/holmgang/rules/param"
)

// combat is every rule of fighting and shooting that needs no table.
type combat struct {
	Troops    []troop     `param:"troops" entries:"1..32" basis:"source"`
	Weapons   weaponRules `param:"" basis:"source"`
	Armour    armourRules `param:"armour" basis:"source"`
	Melee     meleeRules  `param:"melee" basis:"source"`
	Saves     saveRules   `param:"saves" basis:"source"`
	Resilient int         `param:"warlords.ignores" range:"0..6" basis:"source" doc:"the unsaved hits of each melee or volley that a warlord ignores"`
	Boards    []board     `param:"boards" entries:"1..12" basis:"source"`
	Abilities []ability   `param:"abilities" entries:"0..60" basis:"source"`
}

type armourRules struct {
	Least   int `param:"least" range:"1..6" doc:"the lowest that armour can fall to"`
	Most    int `param:"most" range:"6..7" doc:"the highest that it can rise to"`
	Fatigue int `param:"fatigue" range:"0..3" doc:"what spending one of the enemy's fatigue adds to one's armour, or takes off his"`
	Cover   int `param:"heavy_cover" range:"0..3" doc:"what heavy cover adds to armour when shot at"`
}

type meleeRules struct {
	Ranks      int  `param:"ranks" range:"1..12" basis:"assumption" doc:"the ranks that fight at a ford or a bridge"`
	Exhausted  int  `param:"exhausted" range:"0..100" doc:"the percentage of its dice, rounded up, that an exhausted unit rolls"`
	MostBonus  int  `param:"most_bonus" range:"0..400" doc:"the most dice that abilities add, as a percentage of the unit's own"`
	GiveUp     int  `param:"give_up" range:"0..100" doc:"the percentage of its dice, rounded down, that a defender may give up"`
	ForASave   int  `param:"dice_for_a_save" range:"1..6" basis:"assumption" doc:"the dice given up that buy one more save die"`
	Sacrificed bool `param:"sacrificed_fight" basis:"ruling" doc:"figures that their own side gives up for an ability still roll their dice"`
	Backlash   int  `param:"backlash" range:"0..100" basis:"assumption" doc:"the percentage of its hits, rounded up, that the foe of a frenzied unit takes too"`
	Fatigue    int  `param:"fatigue" range:"0..3" doc:"the fatigue that each unit takes after a melee"`
}

type saveRules struct {
	Melee      int `param:"melee" range:"2..7" doc:"a hit in melee is saved on this or more"`
	MeleeCover int `param:"melee_in_heavy_cover" range:"2..7" basis:"assumption" doc:"and by a defender in heavy cover on this"`
	Shooting   int `param:"shooting" range:"2..7" doc:"a hit by shooting is saved on this or more"`
	Cover      int `param:"shooting_in_cover" range:"2..7" doc:"and in light or heavy cover on this"`
}

type cover int

const (
	noCover cover = iota
	lightCover
	heavyCover
)

func (cover) Names() []string { return []string{"none", "light", "heavy"} }

func defaultCombat() combat {
	return combat{
		Troops:    defaultTroops(),
		Weapons:   weaponRules{AxeBonus: 1, AxeArmour: 1, MountedShotAt: 1, MountedJavelins: 1, BowWarriors: 1, Crossbows: 1},
		Armour:    armourRules{Least: 2, Most: 6, Fatigue: 1, Cover: 1},
		Melee:     meleeRules{Ranks: 2, Exhausted: 50, MostBonus: 100, GiveUp: 50, ForASave: 2, Sacrificed: true, Backlash: 50, Fatigue: 1},
		Saves:     saveRules{Melee: 5, MeleeCover: 4, Shooting: 4, Cover: 3},
		Resilient: 1,
		Boards:    defaultBoards(),
		Abilities: defaultAbilities(),
	}
}

func (r *combat) troopNames() []string {
	return game.Names(r.Troops, func(t troop) string { return t.Name })
}

func (r *combat) boardNames() []string {
	return game.Names(r.Boards, func(b board) string { return b.Name })
}

func (r *combat) abilityNames() []string {
	return game.Names(r.Abilities, func(a ability) string { return a.Name })
}

// check holds the troops and abilities to what can be played.
func (r *combat) check(sheet *param.Sheet) error {
	for _, t := range r.Troops {
		if t.Fewest > t.Most {
			return sheet.Blame("troops."+t.Name, fmt.Errorf("its fewest figures, %d, are more than its most, %d", t.Fewest, t.Most))
		}
	}
	for i := range r.Abilities {
		a, boards := &r.Abilities[i], append(r.boardNames(), everyBoard)
		board, err := sheet.Choose("abilities."+a.Name+".board", "board", boards)
		if err != nil {
			return err
		}
		if a.Board, a.price = boards[board], a.Cost.price(); a.check() != nil {
			return sheet.Blame("abilities."+a.Name, a.check())
		}
	}
	return nil
}

// idle says why a changed parameter does nothing for some units, or returns "".
func (r *combat) idle(path []string, units []unit) string {
	if i := slices.Index(r.abilityNames(), path[min(1, len(path)-1)]); len(path) == 3 && path[0] == "abilities" && i >= 0 {
		a := &r.Abilities[i]
		return words.Either((path[2] == "amount" && !a.Effect.measured()) || (path[2] == "second_amount" && !a.Second.measured()), "that effect has no amount", "")
	}
	needs, listed := map[string]func(unit) bool{
		"ranges.javelins":            func(u unit) bool { return u.Missiles == javelins },
		"bows.crossbows":             func(u unit) bool { return u.Missiles == crossbows },
		"bows.warriors_armour":       func(u unit) bool { return u.troop.Class == Warriors && (u.Missiles == bows || u.Missiles == crossbows) },
		"melee.backlash":             func(u unit) bool { return u.troop.Trait == frenzied },
		"dane_axes.bonus":            func(u unit) bool { return u.DaneAxes },
		"dane_axes.armour":           func(u unit) bool { return u.DaneAxes && !u.Varangian },
		"dane_axes.varangian_armour": func(u unit) bool { return u.Varangian },
		"mounted.javelins":           func(u unit) bool { return u.Mounted && u.Missiles == javelins },
		"mounted.shot_at":            func(u unit) bool { return u.Mounted },
		"moves.mounted":              func(u unit) bool { return u.Mounted },
		"fatigue.mounted_in_uneven":  func(u unit) bool { return u.Mounted },
	}[strings.Join(path, ".")]
	return words.Either(listed && !slices.ContainsFunc(units, needs), "no unit is of the kind that it is for", "")
}
