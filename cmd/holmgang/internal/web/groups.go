package web

import (
	"slices"
	"strings"
)

// A group is the parameters under one path, laid out by their paths alone.
type group struct {
	Path   string   `json:"path"`
	Name   string   `json:"name"`
	Fields []string `json:"fields,omitempty"`
	Grids  []grid   `json:"grids,omitempty"`
	Groups []group  `json:"groups,omitempty"`
}

// A grid is parameters whose paths differ in two places.
type grid struct {
	Name    string     `json:"name,omitempty"`
	Rows    []string   `json:"rows"`
	Columns []string   `json:"columns"`
	Cells   [][]string `json:"cells"` // their paths
}

// A branch is a name, and the rest of each path that goes on from it. The path that ends there has "".
type branch struct {
	name  string
	rests []string
}

func branchesOf(paths []string) (branches []branch) {
	for _, path := range paths {
		name, rest, _ := strings.Cut(path, ".")
		i := slices.IndexFunc(branches, func(b branch) bool { return b.name == name })
		if i < 0 {
			i, branches = len(branches), append(branches, branch{name: name})
		}
		branches[i].rests = append(branches[i].rests, rest)
	}
	return branches
}

func (b branch) isLeaf() bool { return len(b.rests) == 1 && b.rests[0] == "" }

func join(names ...string) string {
	return strings.Join(slices.DeleteFunc(names, func(name string) bool { return name == "" }), ".")
}

// groupsOf lays out all the parameters. Those with no dot come first, and sides a and b stand side by side.
func groupsOf(paths []string) []group {
	all := branchesOf(paths)
	var groups []group
	a, b := slices.IndexFunc(all, func(b branch) bool { return b.name == "a" }), slices.IndexFunc(all, func(b branch) bool { return b.name == "b" })
	if a >= 0 && b >= 0 && !all[a].isLeaf() && len(all[a].rests) <= 2*mostColumns {
		sides := group{Path: "a b", Name: "sides a and b"}
		shared := branch{"b", slices.DeleteFunc(slices.Clone(all[b].rests), func(rest string) bool { return !slices.Contains(all[a].rests, rest) })}
		if slices.Equal(shared.rests, all[a].rests) {
			sides.Grids = []grid{gridOf("", []branch{all[a], shared}, "")}
			for _, rest := range all[b].rests {
				if !slices.Contains(shared.rests, rest) {
					sides.Fields = append(sides.Fields, join("b", rest))
				}
			}
			groups, all = append(groups, sides), slices.DeleteFunc(all, func(b branch) bool { return b.name == "a" || b.name == "b" })
		}
	}
	rest := layOut("", "general", all)
	if rest.Fields != nil {
		groups = append(groups, group{Name: rest.Name, Fields: rest.Fields})
	}
	return append(groups, rest.Groups...)
}

// Entries that are alike make a grid, with a column for each if they are few, and otherwise a row.
const fewEntries, mostColumns = 2, 20

func layOut(path, name string, branches []branch) group {
	g := group{Path: path, Name: name}
	var entries []branch
	for _, b := range branches {
		if b.isLeaf() {
			g.Fields = append(g.Fields, join(path, b.name))
		} else {
			entries = append(entries, b)
		}
	}
	if path != "" && len(entries) > 1 && !slices.ContainsFunc(entries, func(b branch) bool { return !slices.Equal(b.rests, entries[0].rests) }) {
		if g.Grids = gridsOf(path, entries); g.Grids != nil {
			return g
		}
	}
	for _, b := range entries {
		g.Groups = append(g.Groups, layOut(join(path, b.name), b.name, branchesOf(b.rests)))
	}
	return g
}

// gridsOf returns the grids of entries that are alike, or nil if they would be too large.
func gridsOf(path string, entries []branch) (grids []grid) {
	rests := entries[0].rests
	columns := branchesOf(rests)
	// Where each cell of a table has a few parts, as in a matrix of cards, each part has a grid.
	if parts := columns[0].rests; len(columns) > 1 && !columns[0].isLeaf() && len(parts) <= len(columns)+1 &&
		!slices.ContainsFunc(columns, func(b branch) bool { return !slices.Equal(b.rests, parts) }) {
		for _, part := range parts {
			cut := make([]branch, len(entries))
			for i, e := range entries {
				cut[i].name = e.name
				for _, column := range columns {
					cut[i].rests = append(cut[i].rests, column.name)
				}
			}
			grids = append(grids, gridOf(path, cut, part))
		}
		return grids
	}
	if len(rests) > mostColumns && (len(entries) > fewEntries || len(rests) > 2*mostColumns) {
		return nil
	}
	return []grid{gridOf(path, entries, "")}
}

func gridOf(path string, entries []branch, part string) grid {
	g, upright := grid{Name: part, Columns: entries[0].rests}, len(entries) <= fewEntries && part == ""
	for _, e := range entries {
		g.Rows = append(g.Rows, e.name)
	}
	if upright {
		g.Rows, g.Columns = g.Columns, g.Rows
	}
	for _, row := range g.Rows {
		var cells []string
		for _, column := range g.Columns {
			if upright {
				cells = append(cells, join(path, column, row))
			} else {
				cells = append(cells, join(path, row, column, part))
			}
		}
		g.Cells = append(g.Cells, cells)
	}
	return g
}
