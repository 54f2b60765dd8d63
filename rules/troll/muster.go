package troll

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/field"
	"example.com/holmgang/rules/internal/game"
	"example.com/holmgang/rules/param"
)

// Skirmish returns the scenario troll/skirmish, played by the given commanders.
func Skirmish(players Commanders) rules.Scenario {
	return skirmishOn("troll/skirmish", "bands of heroes, huskarls and karls fight on a table, at first as in the worked example",
		100_000, (*skirmishRules).pasture, players.Plans(false), players)
}

// Ford returns the scenario troll/ford, which is a skirmish with other bands on another table.
func Ford(players Commanders) rules.Scenario {
	return skirmishOn("troll/ford", "a skirmish in which seven horsemen try to force a ford against five men",
		20_000, (*skirmishRules).ford, players.Plans(true), players)
}

func skirmishOn(name, summary string, trials int64, layOut func(*skirmishRules), plans []Plan, players Commanders) rules.Scenario {
	s := rules.Scenario{
		Name: name, Summary: summary, Credit: credit, Trials: trials, Strategies: players.Strategies(), Plans: true,
		Seats: func([]param.Setting) [2]string { return [2]string{"bands.a.", "bands.b."} },
		Configure: func(settings []param.Setting) (*rules.Setup, error) {
			m := &skirmishModel{skirmishRules: newSkirmish(plans)}
			layOut(m.skirmishRules)
			sheet, err := param.Apply(m.skirmishRules, settings)
			if err != nil {
				return nil, err
			}
			for _, step := range []func(*param.Sheet, Commanders) error{m.layTable, m.ally, m.enlist, m.deploy, m.brief} {
				if err := step(sheet, players); err != nil {
					return nil, field.Blame(sheet, err)
				}
			}
			m.warn(sheet)
			m.schema = m.newSchema()
			return &rules.Setup{Sheet: sheet, Build: m.build}, nil
		},
	}
	s.Strategies = slices.DeleteFunc(slices.Clone(s.Strategies), func(s rules.Strategy) bool { return s.Name == "optimal" })
	for _, p := range plans {
		s.Strategies = append(s.Strategies, rules.Strategy{Name: p.Name, Summary: p.Summary, Side: "bands"})
	}
	return s
}

// A skirmishModel is the skirmish, laid out and checked.
type skirmishModel struct {
	*skirmishRules
	schema  rules.Schema
	table   *field.Table
	waters  waters
	heights []int // the pieces that are not level, the smallest first

	roster  []entry // by their numbers on the board
	bands   []field.Set
	friends []field.Set                // by band: it and its allies
	foes    [field.MaxBlocks]field.Set // by man
	party   []int                      // by band: the band that it fights for
	ranks   [3]field.Set
	full    deck
	bows    [2]int // the missiles that a hurried and an aimed shot are

	cast       cast
	arena      *arena
	commanders []func() Commander
}

// An entry is one man.
type entry struct {
	*muster
	habit           *habit
	path, tag, name string
	band, missile   int
	at              field.Point
	contacts        field.Set // at the start
}

func (m *skirmishModel) build(ctx context.Context, _ rules.Options) (_ rules.Model, err error) {
	if m.arena, err = m.Melee.newArena(m.cast.men, m.Way != inFull); err != nil {
		return nil, err
	}
	return m, m.cast.rehearse(ctx, &m.Melee)
}

func (m *skirmishModel) layTable(sheet *param.Sheet, _ Commanders) (err error) {
	if size := m.Table.Size; min(size.X, size.Y) < 6*field.Scale || max(size.X, size.Y) > 200*field.Scale {
		return sheet.Blame("table.size", fmt.Errorf("%s is out of range (want 6..200 each way)", size.Spelling()))
	}
	var pieces []field.Piece
	for _, t := range m.Terrain {
		pieces = append(pieces, field.Piece{Name: t.Name, Path: "terrain." + t.Name, Ground: t.Ground, Cover: int(t.Cover)})
	}
	if m.table, err = field.NewTable(m.Table.Size, m.Table.Base*field.Scale, pieces); err != nil {
		return err
	}
	m.heights = m.smallestFirst(func(t *terrain) bool { return t.Height != 0 })
	if w := m.Water; !slices.IsSorted([]int{w.Free, w.Slows, w.OneMove, w.TwoMoves}) {
		return sheet.Blame("water", errors.New("of free, slows, one_move and two_moves, none may be less than the one before"))
	}
	m.waters = m.newWaters()
	return m.Missiles.check(sheet)
}

// smallestFirst lists some pieces in the order in which they count where they overlap, as a ford does in a river.
func (m *skirmishModel) smallestFirst(such func(*terrain) bool) (pieces []int) {
	for i := range m.Terrain {
		if such(&m.Terrain[i]) {
			pieces = append(pieces, i)
		}
	}
	area := func(piece int) int { span := m.table.Pieces()[piece].Span(); return span.X * span.Y }
	slices.SortStableFunc(pieces, func(x, y int) int { return area(x) - area(y) })
	return pieces
}

// ally works out who fights for whom.
func (m *skirmishModel) ally(sheet *param.Sheet, _ Commanders) error {
	names := game.Names(m.Bands, func(b band) string { return b.Name })
	if names[0] != "a" || names[1] != "b" {
		return sheet.Blame("bands", errors.New("a and b are the two sides that results speak of, so change them and do not remove them"))
	}
	for i, b := range m.Bands {
		path := "bands." + b.Name
		if slices.Contains([]string{noAlly, "draw", "unfinished", "wins"}, b.Name) {
			return sheet.Blame(path, fmt.Errorf("%s already means something in a result: choose another name", param.Quote(b.Name)))
		}
		ally, err := sheet.Choose(path+".allied_with", "band", append([]string{noAlly}, names...))
		switch ally--; {
		case err != nil:
			return err
		case ally < 0:
			ally = i
		case i < 2:
			return sheet.Blame(path+".allied_with", errors.New("a and b each fight for themselves; other bands may be allied with them"))
		case param.Fold(m.Bands[ally].Ally) != noAlly:
			return sheet.Blame(path+".allied_with", fmt.Errorf("%s is itself allied with %s: name a band that fights for itself", names[ally], m.Bands[ally].Ally))
		}
		m.party, m.full[i] = append(m.party, ally), b.Cards
	}
	return nil
}

// enlist numbers the men.
func (m *skirmishModel) enlist(sheet *param.Sheet, players Commanders) error {
	m.bands, m.friends = make([]field.Set, len(m.Bands)), make([]field.Set, len(m.Bands))
	for i := range m.Bands {
		b, first := &m.Bands[i], len(m.roster)
		for j := range b.Men {
			if err := m.call(sheet, players, entry{muster: &b.Men[j], band: i, path: "bands." + b.Name + ".men." + b.Men[j].Name}); err != nil {
				return err
			}
		}
		if len(m.roster) == first {
			return sheet.Blame("bands."+b.Name, errors.New("it has no men"))
		}
		slices.SortStableFunc(m.roster[first:], func(x, y entry) int { return int(x.Man.Rank - y.Man.Rank) })
		for u := first; u < len(m.roster); u++ {
			m.roster[u].tag = fmt.Sprint(strings.ToUpper(rules.SideOf(i).String()), u-first+1)
			m.bands[i] |= field.Only(u)
			m.ranks[m.roster[u].Man.Rank] |= field.Only(u)
		}
	}
	if len(m.roster) > field.MaxBlocks {
		return sheet.Blame("bands", fmt.Errorf("they have %d men, and the limit is %d; troll/shieldwall takes more", len(m.roster), field.MaxBlocks))
	}
	for i := range m.friends {
		for j, men := range m.bands {
			m.friends[i] |= men * field.Set(when(m.party[i] == m.party[j], 1))
		}
		for u := range m.bands[i].All() {
			m.foes[u] = ^m.friends[i]
		}
	}
	return nil
}

// call adds the men of one muster to the roster.
func (m *skirmishModel) call(sheet *param.Sheet, players Commanders, e entry) (err error) {
	if e.habit, err = m.cast.add(&e.Man, e.path, sheet, players, &m.Melee); err != nil {
		return err
	}
	if e.missile, err = sheet.Choose(e.path+".missile", "missile", m.Missiles.names()); err != nil {
		return err
	}
	if m.Missiles.Missiles[e.missile].Bow {
		return sheet.Blame(e.path+".missile", errors.New("that is not thrown: set "+e.path+".bow to true"))
	}
	for i, row := range []string{hurriedBow, aimedBow}[:when(e.Bow && e.Count > 0, 2)] {
		if m.bows[i], err = sheet.Pick(e.path+".bow", "missile", row, m.Missiles.names()); err != nil {
			return err
		}
	}
	const longest = 24
	names := strings.Split(strings.Trim(e.Names, "[]"), ",")[:when(param.Fold(e.Names) != unnamed, strings.Count(e.Names, ",")+1)]
	for i := range e.Count {
		if e.name = ""; i < len(names) {
			e.name = strings.Join(strings.Fields(names[i]), " ")
		}
		if utf8.RuneCountInString(e.name) > longest {
			return sheet.Blame(e.path+".names", fmt.Errorf("a name has at most %d characters", longest))
		}
		m.roster = append(m.roster, e)
	}
	return nil
}
