package saga

import (
	"slices"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/field"
	"example.com/holmgang/rules/param"
)

const fulfordName = "saga/fulford"

var fulfordSides = [2]string{"vikings", "english"}

// Fulford returns the scenario saga/fulford, played by the given players.
func Fulford(players Players) rules.Scenario {
	return rules.Scenario{
		Name: fulfordName, Summary: "Harald and Tostig force the fords against Morcar and Edwin", Credit: credit, Trials: battleTrials, Sides: fulfordSides,
		Strategies: strategies(players, fulfordName, fulfordSides[:]...),
		Configure: configure(players, func(p Players) *fulfordAlone {
			return &fulfordAlone{defaultFulford(p), defaultBattle()}
		}),
	}
}

type fulfordAlone struct {
	Fulford fulfordRules `param:""`
	Battle  battleRules  `param:""`
}

func (r *fulfordAlone) layOut(sheet *param.Sheet, players Players) (model, error) {
	return r.Fulford.layOut(sheet, players, r.Battle, "")
}

type fulfordRules struct {
	Turns     int       `param:"turns" range:"1..40" basis:"assumption" doc:"the turns in a game"`
	First     firstSide `param:"first" basis:"assumption" doc:"the side that moves first"`
	Tide      tideRules `param:"tide" basis:"assumption"`
	Fords     []ford    `param:"fords" entries:"1..8" basis:"assumption"`
	Objective string    `param:"victory.hill" range:"a piece of terrain" basis:"source" doc:"the hill that is fought for"`
	OnHill    int       `param:"victory.on_hill" range:"0..20" basis:"assumption" doc:"the points for each unit whose centre is on it at the end"`
	Layout    layout    `param:"" basis:"assumption"`
	Vikings   army      `param:"vikings" basis:"assumption"`
	English   army      `param:"english" basis:"assumption"`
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

func defaultFulford(players Players) fulfordRules {
	vikings := norsemen()
	for i := range vikings.Warbands {
		vikings.Warbands[i].Hires = anyHires
	}
	return fulfordRules{
		Turns: 8, Tide: tideRules{From: 2}, Objective: "hill", OnHill: 1,
		Fords: []ford{
			{Name: "major", Width: short, At: field.At(11, 15), Length: 2, Tidal: true, Fatigue: 1},
			{Name: "minor", Width: veryShort, At: field.At(27, 15), Length: 2},
		},
		Layout: layout{Size: field.At(36, 36), Base: 1, Terrain: []terrain{
			water("beck", 18, 15, 36, 2), hill("hill", 18, 28, 18, 10),
			marsh("west-marsh", 4, 27, 8, 14), marsh("east-marsh", 32, 28, 8, 12), marsh("ford-marsh", 27, 17, 6, 2),
		}},
		Vikings: vikings.deployed(deployment{
			"harald": {11, 4}, "varangians": {13, 7}, "berserkers": {15, 4}, "harald-warriors": {7, 3}, "harald-levy": {8, 7},
			"tostig": {27, 5}, "tostig-hearthguard": {27, 7}, "tostig-warriors": {32, 7}, "tostig-spears": {22, 3}, "tostig-rearguard": {31, 3}, "tostig-levy": {21, 7},
		}, field.North, players.Plans(fulfordName, "vikings")),
		English: earls().deployed(deployment{
			"morcar": {14, 28}, "morcar-hearthguard": {17, 27}, "morcar-warriors": {13, 25}, "morcar-skirmishers": {12, 30},
			"edwin": {22, 30}, "edwin-hearthguard": {22, 28}, "edwin-warriors": {23, 25}, "edwin-spears": {18, 31},
		}, field.South, players.Plans(fulfordName, "english")),
	}
}

// A fulfordModel is Fulford, laid out and checked.
type fulfordModel struct {
	battleModel
	rules     *fulfordRules
	flooded   *field.Table // at high tide
	tidal     uint64       // a bit for each piece
	firstFord int          // the piece
	fords     []int        // their metrics
}

// layOut checks the battle, whose own parameters start with a prefix.
func (r *fulfordRules) layOut(sheet *param.Sheet, players Players, core battleRules, prefix string) (*fulfordModel, error) {
	m := &fulfordModel{rules: r, battleModel: newModel(core, prefix, r.Turns, r.Vikings.at(prefix+"vikings"), r.English.at(prefix+"english"))}
	if err := m.layTables(sheet); err != nil {
		return nil, err
	}
	if err := m.muster(sheet); err != nil {
		return nil, err
	}
	m.tally()
	return m, m.takeField(sheet, players)
}

// layTables lays the terrain at low tide and at high.
func (m *fulfordModel) layTables(sheet *param.Sheet) error {
	r := m.rules
	pieces, err := r.Layout.pieces(sheet, m.prefix)
	if err != nil {
		return err
	}
	if m.objective, err = r.Layout.choose(sheet, m.prefix+"victory.hill"); err != nil {
		return err
	}
	m.firstFord = len(pieces)
	for _, f := range r.Fords {
		m.tidal |= uint64(when(f.Tidal && r.Tide.Is != low, 1)) << len(pieces)
		m.tolls[len(pieces)] = f.Fatigue
		pieces = append(pieces, crossing(f.Name+"-ford", m.prefix+"fords."+f.Name, f.At, f.Width, f.Length, field.Rough))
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
	return m.checkCrossings(m.firstFord)
}

func (m *fulfordModel) idle(path []string) string {
	if rest, found := cut(path, m.prefix+"tide"); found && len(rest) == 1 && m.rules.Tide.Is != rolled {
		return "the tide is not rolled for"
	}
	return ""
}
