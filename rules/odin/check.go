package odin

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.com/holmgang/rules/dice"
	"example.com/holmgang/rules/internal/game"
	"example.com/holmgang/rules/param"
)

// check finds all that is named. The players are given by what their paths start with.
func (r *musterRules) check(sheet *param.Sheet, players map[string]*player) (err error) {
	for _, prefix := range slices.Sorted(maps.Keys(players)) {
		p := players[prefix]
		if p.class, err = sheet.Choose(prefix+"class", "class", game.Names(r.Classes, func(c class) string { return c.Name })); err != nil {
			return err
		}
		if p.strategy, err = sheet.Choose(prefix+"strategy", "strategy", game.Names(r.Strategies, func(s strategy) string { return s.Name })); err != nil {
			return err
		}
	}
	for _, s := range r.Strategies {
		if s.Tables[0].Weight+s.Tables[1].Weight+s.Tables[2].Weight == 0 {
			return sheet.Blame("strategies."+s.Name, errors.New("it has a weight of 0 for every table"))
		}
	}
	names := game.Names(r.Upgrades, func(u upgrade) string { return u.Name })
	for _, t := range r.Tables {
		for i := range t.Rows {
			o := &t.Rows[i]
			if o.upgrades, err = readList(sheet, "tables."+t.Name+"."+o.Name+".upgrades", "upgrade", o.Upgrades, names); err != nil {
				return err
			}
		}
	}
	sheet.Warnings = append(sheet.Warnings, sheet.Ignored(r.idle)...)
	sheet.Unplayed = sheet.Ignored(func(path []string) string { return r.unplayed(path, slices.Collect(maps.Values(players))) })
	return nil
}

// mostListed bounds a list of names.
const mostListed = 24

// readList reads the names in the text at a path, and gives that its usual spelling. A
// name that is only there by default is left out if it has been removed.
func readList(sheet *param.Sheet, path, what, text string, names []string) (list []int, err error) {
	items := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(",+[]", r) })
	if len(items) > mostListed {
		return nil, sheet.Blame(path, fmt.Errorf("it lists at most %d", mostListed))
	}
	if param.Fold(text) == "none" {
		items = nil
	}
	for _, item := range items {
		i, err := sheet.Pick(path, what, strings.TrimSpace(item), names)
		if err != nil && sheet.Touched(path) {
			return nil, err
		} else if err == nil {
			list = append(list, i)
		}
	}
	if sheet.Touched(path) {
		sheet.Respell(path, strings.Join(append(game.Names(list, func(i int) string { return names[i] }), "none")[:max(1, len(list))], ", "))
	}
	return list, nil
}

// idle says why a changed parameter does nothing, or returns "".
func (r *musterRules) idle(path []string) string {
	name := path[len(path)-1]
	if path[0] == "upgrades" && len(path) == 3 && name == "like" {
		i := slices.IndexFunc(r.Upgrades, func(u upgrade) bool { return u.Name == path[1] })
		if !slices.ContainsFunc(r.Tables, func(t buildTable) bool {
			return slices.ContainsFunc(t.Rows, func(o offer) bool { return slices.Contains(o.upgrades, i) })
		}) {
			return "no row of a table lists it among its upgrades"
		}
	}
	if name == "rear_troop" || name == "rear_missile" {
		face := int(path[len(path)-2][0] - '1')
		rear := r.Mercenaries.Rows[face].RearStands
		if path[0] == "tables" {
			rear = r.Tables[path[1][0]-'1'].Rows[face].Row.RearStands
		}
		if most(rear) == 0 {
			return "its rear_stands are 0"
		}
	}
	return ""
}

// unplayed says why a changed parameter does nothing for these players, or returns "".
func (r *musterRules) unplayed(path []string, players []*player) string {
	switch {
	case len(path) < 3 || path[2] == "like":
	case path[0] == "classes" && !slices.ContainsFunc(players, func(p *player) bool { return r.Classes[p.class].Name == path[1] }):
		return "nobody is of that class"
	case path[0] == "strategies" && !slices.ContainsFunc(players, func(p *player) bool { return r.Strategies[p.strategy].Name == path[1] }):
		return "nobody plays that strategy"
	}
	return ""
}

func most(e dice.Expr) int {
	_, high := e.Span()
	return high
}
