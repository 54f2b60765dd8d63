package saga

import (
	"context"
	"slices"
	"strings"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/field"
	"example.com/holmgang/rules/param"
)

// A scenario is a battle's own rules, in one game after another. It embeds the
// battle, whose methods of these names are the usual rules.
type scenario interface {
	// begin comes after deployment.
	begin()
	playTurn()
	// moved is told of each move that a unit makes when it is activated.
	moved(b *band)
	// scores returns how many times a unit's kills of a foe count.
	scores(b, foe *band) int
	// fought is told of each charge that a unit survives, before anyone falls back.
	fought(b *band)
	// shotAt is told of each volley that a unit survives.
	shotAt(b *band)
	// acted comes after each activation, and may interrupt the turn with others.
	acted()
	// over reports whether the game ends at once.
	over() bool
	// points returns a side's score, and ending the result, as things stand.
	points(side int) int
	ending() int
	// measure fills in the scenario's own metrics, once the usual ones are there.
	measure(metrics []int32)
}

func (*battle) moved(*band) {}

func (g *battle) scores(b, _ *band) int { return g.sung(b, g.Bards.Kills) }

func (*battle) fought(*band) {}
func (*battle) shotAt(*band) {}
func (*battle) acted()       {}
func (*battle) over() bool   { return false }

func (g *battle) points(side int) int { return g.slaughter(side) }

// A model is one or more battles, laid out and checked.
type model interface {
	rules.Model
	// idle says why a changed parameter does nothing, or returns "".
	idle(path []string) string
	// unplayed says the same where that is only so for these armies and plans.
	unplayed(path []string) string
}

// A rulebook is a scenario's parameters.
type rulebook interface {
	layOut(sheet *param.Sheet, players Players) (model, error)
}

// configure returns a scenario's Configure, given its defaults.
func configure[T any, R interface {
	*T
	rulebook
}](players Players, defaults func(Players) R) func([]param.Setting) (*rules.Setup, error) {
	return func(settings []param.Setting) (*rules.Setup, error) {
		r := defaults(players)
		sheet, err := param.Apply((*T)(r), settings)
		if err != nil {
			return nil, err
		}
		m, err := r.layOut(sheet, players)
		if err != nil {
			return nil, field.Blame(sheet, err)
		}
		// An army that fights several battles is checked for each.
		var warnings []string
		for _, w := range append(sheet.Warnings, sheet.Ignored(m.idle)...) {
			if !slices.Contains(warnings, w) {
				warnings = append(warnings, w)
			}
		}
		sheet.Warnings, sheet.Unplayed = warnings, sheet.Ignored(m.unplayed)
		return &rules.Setup{Sheet: sheet, Build: func(context.Context, rules.Options) (rules.Model, error) { return m, nil }}, nil
	}
}

// strategies lists the shipped plans of a scenario's sides, each under what its parameters start with.
func strategies(players Players, scenario string, sides ...string) (all []rules.Strategy) {
	for _, side := range sides {
		for _, p := range players.Plans(scenario, side) {
			all = append(all, rules.Strategy{Name: p.Name, Summary: p.Summary, Side: side})
		}
	}
	return all
}

// battleTrials is a battle's default count.
const battleTrials = 10_000

func (m *battleModel) unplayed(path []string) string {
	fielded := func(is func(e entry) bool) bool { return slices.ContainsFunc(m.roster, is) }
	plays := func(is func(c company) bool) bool { return slices.ContainsFunc(m.companies, is) }
	switch last := path[len(path)-1]; {
	case len(path) == 3 && path[0] == "troops" && !fielded(func(e entry) bool { return m.Combat.Troops[e.troop].Name == path[1] }):
		return "no unit is of that troop"
	case len(path) == 3 && path[0] == "boards" && !plays(func(c company) bool { return c.board.Name == path[1] }):
		return "no warband plays that board"
	case len(path) == 3 && path[0] == "abilities" && last != "board" && slices.Contains(m.Combat.abilityNames(), path[1]) &&
		!plays(func(c company) bool {
			return slices.Contains(c.abilities, slices.Index(m.Combat.abilityNames(), path[1]))
		}):
		return "no warband plays its board"
	case path[0] == "bards" && !plays(func(c company) bool { return c.bard != field.None }):
		return "no warband has a bard"
	case last == "dane_axes" && fielded(func(e entry) bool { return e.Kit.Varangian && e.path+".dane_axes" == strings.Join(path, ".") }):
		return "Varangians always have them"
	case strings.HasSuffix(last, "heavy_cover") && !fielded(func(e entry) bool { return m.Combat.Troops[e.troop].Trait == shielded }) &&
		max(m.heights.Cover, m.heights.StormCover) < heavyCover && !slices.ContainsFunc(m.table.Pieces(), func(p field.Piece) bool { return cover(p.Cover) == heavyCover }):
		return "there is no heavy cover"
	}
	for _, a := range m.armies {
		if plan, found := cut(path, a.path+".plans"); found && len(plan) == 2 && plan[1] == "orders" && param.Fold(plan[0]) != param.Fold(a.Plan) {
			return "that plan is not " + a.path + ".plan"
		}
	}
	var units []unit
	for _, e := range m.roster {
		units = append(units, unit{troop: &m.Combat.Troops[e.troop], kit: e.Kit})
	}
	return m.Combat.idle(path, units)
}

// cut returns the rest of a path, if it starts with another.
func cut(path []string, start string) (rest []string, found bool) {
	parts := strings.FieldsFunc(start, func(r rune) bool { return r == '.' })
	if len(path) < len(parts) || !slices.Equal(path[:len(parts)], parts) {
		return nil, false
	}
	return path[len(parts):], true
}
