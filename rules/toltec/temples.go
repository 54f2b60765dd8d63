// Package toltec plays Toltecs v Vikings, a club's D12 game in which Vikings raid
// four temples for treasure.
//
// One body of rules serves a single melee, a single volley and the whole raid.
// The first two are enumerated into tables, which give both the trials and the
// exact odds. The raid rolls every die, on the tabletop of package field.
package toltec

import (
	"context"
	"slices"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/param"
)

const credit = "Toltecs v Vikings is by the author of the blog Quantrill's Toy Soldiers (2020)."

// sampler is the version of the way in which trials are drawn.
const sampler = 1

// Temples returns the scenario toltec/temples, played by the given players.
func Temples(players Players) rules.Scenario {
	s := rules.Scenario{
		Name: "toltec/temples", Summary: "the whole raid: Vikings seek treasure, and Toltecs captives", Credit: credit, Trials: 20_000, Sides: sideNames,
		Configure: func(settings []param.Setting) (*rules.Setup, error) {
			r := defaultRaid(players)
			sheet, err := param.Apply(r, settings)
			if err != nil {
				return nil, err
			}
			m, err := r.layOut(sheet, players)
			if err != nil {
				return nil, err
			}
			sheet.Warnings = append(sheet.Warnings, sheet.Ignored(m.idle)...)
			if !slices.ContainsFunc(m.roster, func(e entry) bool { return e.side == Vikings && e.Figures+len(e.leaders) >= r.Treasure.Bearers }) {
				sheet.Warnings = append(sheet.Warnings, "no Viking unit has as many figures as treasure.bearers, so none can lift a treasure")
			}
			sheet.Unplayed = sheet.Ignored(m.unplayed)
			return &rules.Setup{Sheet: sheet, Build: func(context.Context, rules.Options) (rules.Model, error) { return m, nil }}, nil
		},
	}
	for side, name := range sideNames {
		for _, p := range players.Plans(side) {
			s.Strategies = append(s.Strategies, rules.Strategy{Name: p.Name, Summary: p.Summary, Side: name})
		}
	}
	return s
}

// idle says why a changed parameter does nothing, or returns "".
func (m *raidModel) idle(path []string) string {
	switch name := path[len(path)-1]; {
	case len(path) == 2 && path[0] == "exhaustion" && !m.Exhaustion.Applies:
		return "exhaustion is off"
	case len(path) == 2 && path[0] == "panic" && !m.Panic.Applies:
		return "panic is off"
	case path[0] == "terrain" && name == "size" && slices.ContainsFunc(m.Terrain, func(t terrain) bool { return t.Name == path[1] && t.Ground.Shape.Polygon() }):
		return "the piece has corners of its own"
	}
	return ""
}

// unplayed says why a changed parameter does nothing for these armies and plans, or returns "".
func (m *raidModel) unplayed(path []string) string {
	switch side := slices.Index(sideNames[:], path[0]); {
	case len(path) == 3 && path[0] == "troops" && !slices.ContainsFunc(m.roster, func(e entry) bool { return e.troop.Name == path[1] }):
		return "no unit is of that troop"
	case len(path) == 4 && side >= 0 && path[1] == "plans" && path[3] == "orders" && param.Fold(path[2]) != param.Fold(m.armies()[side].Plan):
		return "that plan is not " + path[0] + ".plan"
	}
	return ""
}
