package saga

import (
	"context"
	"fmt"
	"slices"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/field"
	"example.com/holmgang/rules/internal/game"
	"example.com/holmgang/rules/param"
)

const fulfordName = "saga/fulford"

var fulfordSides = [2]string{"vikings", "english"}

// Fulford returns the scenario saga/fulford, played by the given players.
func Fulford(players Players) rules.Scenario {
	s := rules.Scenario{
		Name: fulfordName, Summary: "Harald and Tostig force the fords against Morcar and Edwin", Credit: credit, Trials: 20_000, Sides: fulfordSides,
		Configure: func(settings []param.Setting) (*rules.Setup, error) {
			r := defaultFulford(players)
			sheet, err := param.Apply(r, settings)
			if err != nil {
				return nil, err
			}
			m, err := r.layOut(sheet, players)
			if err != nil {
				return nil, err
			}
			sheet.Warnings = append(sheet.Warnings, sheet.Ignored(m.idle)...)
			sheet.Unplayed = sheet.Ignored(m.unplayed)
			return &rules.Setup{Sheet: sheet, Build: func(context.Context, rules.Options) (rules.Model, error) { return m, nil }}, nil
		},
	}
	for side, name := range fulfordSides {
		for _, p := range players.Plans(fulfordName, side) {
			s.Strategies = append(s.Strategies, rules.Strategy{Name: p.Name, Summary: p.Summary, Side: name})
		}
	}
	return s
}

type fulfordRules struct {
	Turns     int         `param:"turns" range:"1..40" basis:"assumption" doc:"the turns in a game"`
	First     firstSide   `param:"first" basis:"assumption" doc:"the side that moves first"`
	Tide      tideRules   `param:"tide" basis:"assumption"`
	Fords     []ford      `param:"fords" entries:"1..8" basis:"assumption"`
	Objective string      `param:"victory.hill" range:"a piece of terrain" basis:"source" doc:"the hill that is fought for"`
	OnHill    int         `param:"victory.on_hill" range:"0..20" basis:"assumption" doc:"the points for each unit whose centre is on it at the end"`
	Layout    layout      `param:"" basis:"assumption"`
	Vikings   army        `param:"vikings" basis:"assumption"`
	English   army        `param:"english" basis:"assumption"`
	Battle    battleRules `param:""`
}

type firstSide int

func (firstSide) Names() []string { return fulfordSides[:] }

type tideRules struct {
	Is    tide `param:"" doc:"a tidal ford opens by a roll, is open all game, or is shut all game"`
	From  int  `param:"from" range:"1..40" doc:"the first turn on which the tide is rolled for"`
	Bonus int  `param:"bonus" range:"-6..6" doc:"it falls on a D6 at or under the turn's number plus this"`
}

type tide int

const (
	rolled tide = iota
	low
	high
)

func (tide) Names() []string { return []string{"rolled", "low", "high"} }

type ford struct {
	Name    string
	Width   inches      `param:"width" range:"1..12" basis:"source" doc:"the width of the {1} ford, in inches"`
	At      field.Point `param:"at" range:"[east, north]" doc:"the centre of the {1} ford, which leads north and south"`
	Length  inches      `param:"length" range:"1..24" doc:"its length, which must span the water"`
	Tidal   bool        `param:"tidal" doc:"the {1} ford is shut until the tide falls"`
	Fatigue int         `param:"fatigue" range:"0..4" doc:"the fatigue for wading into the {1} ford"`
}

func defaultFulford(players Players) *fulfordRules {
	marsh := func(name string, x, y, width, depth int) terrain {
		return terrain{name, field.Ground{Look: field.Marsh, Shape: field.Oval, At: field.At(x, y), Size: field.At(width, depth), Going: field.Rough}, noCover}
	}
	harald := mustered("harald", "harald", "warlord", 1, 11, 4)
	harald.Hero = true
	axes, bowmen := kit{DaneAxes: true}, kit{Missiles: bows}
	return &fulfordRules{
		Turns: 8, Tide: tideRules{From: 2}, Objective: "hill", OnHill: 1,
		Fords: []ford{
			{Name: "major", Width: short, At: field.At(11, 15), Length: 2, Tidal: true, Fatigue: 1},
			{Name: "minor", Width: veryShort, At: field.At(27, 15), Length: 2},
		},
		Layout: layout{Size: field.At(36, 36), Base: 1, Terrain: []terrain{
			{"beck", field.Ground{Look: field.Water, At: field.At(18, 15), Size: field.At(36, 2), Going: field.Impassable}, noCover},
			{"hill", field.Ground{Look: field.Hill, Shape: field.Oval, At: field.At(18, 28), Size: field.At(18, 10), BlocksSight: true}, noCover},
			marsh("west-marsh", 4, 27, 8, 14), marsh("east-marsh", 32, 28, 8, 12), marsh("ford-marsh", 27, 17, 6, 2),
		}},
		Vikings: army{
			Warbands: []host{{"harald", "viking", 6}, {"tostig", "viking", 6}}, Extra: "warriors", Facing: field.North,
			Units: []muster{
				harald,
				mustered("varangians", "harald", "hearthguard", 8, 13, 7).with(kit{DaneAxes: true, Varangian: true}),
				mustered("berserkers", "harald", "berserkers", 4, 15, 4),
				mustered("harald-warriors", "harald", "warriors", 8, 7, 3),
				mustered("harald-levy", "harald", "levy", 12, 8, 7).with(bowmen),
				mustered("tostig", "tostig", "warlord", 1, 27, 5),
				mustered("tostig-hearthguard", "tostig", "hearthguard", 8, 27, 7),
				mustered("tostig-warriors", "tostig", "warriors", 8, 32, 7),
				mustered("tostig-spears", "tostig", "warriors", 8, 22, 3),
				mustered("tostig-rearguard", "tostig", "warriors", 8, 31, 3),
				mustered("tostig-levy", "tostig", "levy", 12, 21, 7).with(bowmen),
			},
		}.withPlans(players.Plans(fulfordName, 0)),
		English: army{
			Warbands: []host{{"morcar", "anglo-dane", 3}, {"edwin", "anglo-dane", 4}}, Extra: "warriors", Facing: field.South,
			Units: []muster{
				mustered("morcar", "morcar", "warlord", 1, 14, 28).with(axes),
				mustered("morcar-hearthguard", "morcar", "hearthguard", 4, 17, 27).with(axes),
				mustered("morcar-warriors", "morcar", "warriors", 12, 13, 25),
				mustered("morcar-skirmishers", "morcar", "warriors", 4, 12, 30),
				mustered("edwin", "edwin", "warlord", 1, 22, 30).with(axes),
				mustered("edwin-hearthguard", "edwin", "hearthguard", 8, 22, 28).with(axes),
				mustered("edwin-warriors", "edwin", "warriors", 8, 23, 25),
				mustered("edwin-spears", "edwin", "warriors", 8, 18, 31),
			},
		}.withPlans(players.Plans(fulfordName, 1)),
		Battle: defaultBattle("viking", "anglo-dane"),
	}
}

// A fulfordModel is Fulford, laid out and checked.
type fulfordModel struct {
	battleModel
	rules     *fulfordRules
	flooded   *field.Table // at high tide
	tidal     uint64       // a bit for each piece
	firstFord int          // the piece
	tallies
}

func (r *fulfordRules) layOut(sheet *param.Sheet, players Players) (*fulfordModel, error) {
	m := &fulfordModel{rules: r, battleModel: battleModel{
		battleRules: &r.Battle, names: fulfordSides, titles: [2]string{"Vikings", "English"}, armies: [2]*army{&r.Vikings, &r.English}, turns: r.Turns,
	}}
	if err := m.layTables(sheet); err != nil {
		return nil, field.Blame(sheet, err)
	}
	if err := m.muster(sheet, players); err != nil {
		return nil, err
	}
	m.tallies = m.newTallies()
	return m, nil
}

// layTables lays the terrain at low tide and at high.
func (m *fulfordModel) layTables(sheet *param.Sheet) error {
	r := m.rules
	pieces, err := r.Layout.pieces(sheet)
	if err != nil {
		return err
	}
	if m.objective, err = sheet.Choose("victory.hill", "piece of terrain", game.Names(pieces, func(p field.Piece) string { return p.Name })); err != nil {
		return err
	}
	m.firstFord, m.tolls = len(pieces), make([]int, len(pieces))
	for _, f := range r.Fords {
		ground := field.Ground{Look: field.Road, At: f.At, Size: field.At(int(f.Width), int(f.Length)), Going: field.Rough, Narrow: field.NorthSouth}
		m.tidal |= uint64(when(f.Tidal && r.Tide.Is != low, 1)) << len(pieces)
		pieces, m.tolls = append(pieces, field.Piece{Name: f.Name + "-ford", Path: "fords." + f.Name, Ground: ground}), append(m.tolls, f.Fatigue)
	}
	drowned := slices.Clone(pieces)
	for i := range drowned {
		if m.tidal>>i&1 > 0 {
			drowned[i].Going, drowned[i].Narrow, drowned[i].Look = field.Impassable, field.NotNarrow, field.Water
		}
	}
	base := r.Layout.Base.ticks()
	if m.table, err = field.NewTable(r.Layout.Size, base, pieces); err != nil {
		return err
	}
	if m.flooded, err = field.NewTable(r.Layout.Size, base, drowned); err != nil {
		return err
	}
	if m.tables = []*field.Table{m.flooded}; r.Tide.Is == high {
		m.stillShut = m.flooded
	}
	for i := m.firstFord; i < len(pieces); i++ {
		if !m.table.LeadsThrough(i) {
			return &field.Fault{Paths: []string{pieces[i].Path, "terrain"}, Cause: fmt.Sprintf("%s does not lead through the water from bank to bank: see its at and length", pieces[i].Path)}
		}
	}
	return nil
}

// idle says why a changed parameter does nothing, or returns "".
func (m *fulfordModel) idle(path []string) string {
	if len(path) == 2 && path[0] == "tide" && m.rules.Tide.Is != rolled {
		return "the tide is not rolled for"
	}
	return ""
}

// unplayed says why a changed parameter does nothing for these armies and plans, or returns "".
func (m *battleModel) unplayed(path []string) string {
	fielded := func(is func(e entry) bool) bool { return slices.ContainsFunc(m.roster, is) }
	switch side := slices.Index(m.names[:], path[0]); {
	case len(path) == 3 && path[0] == "troops" && !fielded(func(e entry) bool { return m.Combat.Troops[e.troop].Name == path[1] }):
		return "no unit is of that troop"
	case len(path) == 3 && path[0] == "boards" && !slices.ContainsFunc(m.companies, func(c company) bool { return c.board.Name == path[1] }):
		return "no warband plays that board"
	case path[0] == "bards" && !slices.ContainsFunc(m.companies, func(c company) bool { return c.bard != field.None }):
		return "no warband has a bard"
	case (path[0] == "mounted" || slices.Contains([]string{"mounted", "mounted_in_uneven"}, path[len(path)-1])) && len(path) == 2 && !fielded(func(e entry) bool { return e.Kit.Mounted }):
		return "no unit is mounted"
	case len(path) == 4 && side >= 0 && path[1] == "plans" && path[3] == "orders" && param.Fold(path[2]) != param.Fold(m.armies[side].Plan):
		return "that plan is not " + path[0] + ".plan"
	}
	return ""
}
