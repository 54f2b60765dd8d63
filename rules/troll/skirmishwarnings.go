package troll

import (
	"fmt"
	"slices"
	"strings"

	"example.com/holmgang/rules/internal/words"
	"example.com/holmgang/rules/param"
)

func (m *skirmishModel) warn(sheet *param.Sheet) {
	sheet.Warnings = append(sheet.Warnings, sheet.Ignored(m.idle)...)
	sheet.Unplayed = sheet.Ignored(m.unplayed)
	m.Melee.Blows.warn(sheet)
	for u, e := range m.roster {
		most := when(!e.Bow, m.Carried.Character)
		if e.Man.Rank == karl {
			most = m.Carried.Karl
		}
		if e.Missiles > most && (u == 0 || m.roster[u-1].muster != e.muster) {
			sheet.Warnings = append(sheet.Warnings, fmt.Sprintf("%s has %s, and the rules allow %d: see carried", e.path, words.Count(e.Missiles, "missile"), most))
		}
	}
	for i, b := range m.Bands {
		if m.Victory == byReputation && m.Way != inFull && m.friends[i]&^m.ranks[karl] == 0 {
			sheet.Warnings = append(sheet.Warnings, "bands."+b.Name+" has only simple karls, who earn no reputation: set victory=field or karls=full")
		}
	}
}

// idle says why a changed parameter does nothing, or returns "".
func (m *skirmishModel) idle(path []string) string {
	name := path[len(path)-1]
	switch {
	case len(path) == 5 && path[2] == "men" && name != "like" && name != "count":
		i := slices.IndexFunc(m.roster, func(e entry) bool { return e.path == strings.Join(path[:4], ".") })
		switch {
		case i < 0:
			return "" // unplayed tells of it, so that a count can be swept from 0
		case m.Way != inFull && m.roster[i].Man.Rank == karl && m.Missiles.Simple.Applies && slices.Contains([]string{"helmet", "armour", "long_sleeves"}, name):
			return "any blow puts a simple karl out; set karls=full"
		case name == "missile" && m.roster[i].Missiles == 0:
			return "his missiles are 0"
		}
		return m.roster[i].Man.idle(name)
	case name == "karls_rise" && m.Way != inFull:
		return "simple karls earn no reputation; set karls=full"
	case path[0] == "terrain" && name == "size" && slices.ContainsFunc(m.Terrain, func(t terrain) bool { return t.Name == path[1] && t.Ground.Shape.Polygon() }):
		return "the piece has corners of its own"
	}
	return m.Melee.idle(path)
}

// unplayed says why a changed parameter does nothing for these bands and this table, or returns "".
func (m *skirmishModel) unplayed(path []string) string {
	anyone := func(such func(entry) bool) bool { return slices.ContainsFunc(m.roster, such) }
	switch {
	case len(path) == 5 && path[2] == "men" && path[4] != "count" && !anyone(func(e entry) bool { return e.path == strings.Join(path[:4], ".") }):
		return "their count is 0"
	case len(path) == 3 && path[0] == "plans" && path[2] == "orders" && !slices.ContainsFunc(m.Bands, func(b band) bool { return param.Fold(b.Plan) == param.Fold(path[1]) }):
		return "no band plays that plan"
	case path[0] == "water" && m.waters.stretches == nil:
		return "no terrain has a depth"
	case path[0] == "horses" && !anyone(func(e entry) bool { return e.Mounted }):
		return "nobody is mounted"
	case slices.Contains([]string{"ranges", "missiles", "shooting", "deflection", "simple_shots"}, path[0]) && !anyone(func(e entry) bool { return e.Bow || e.Missiles > 0 }):
		return "nobody has a bow or missiles"
	}
	return unplayedKarls(path, m.Way)
}
