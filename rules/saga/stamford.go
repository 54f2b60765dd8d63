package saga

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/field"
	"example.com/holmgang/rules/internal/game"
	"example.com/holmgang/rules/internal/words"
	"example.com/holmgang/rules/param"
)

const stamfordName = "saga/stamford-bridge"

var stamfordSides = [2]string{"english", "vikings"}

// StamfordBridge returns the scenario saga/stamford-bridge, played by the given players.
func StamfordBridge(players Players) rules.Scenario {
	return rules.Scenario{
		Name: stamfordName, Summary: "Harold storms the bridge, and catches the Vikings without their armour", Credit: credit, Trials: battleTrials, Sides: stamfordSides,
		Strategies: strategies(players, stamfordName, stamfordSides[:]...),
		Configure: configure(players, func(p Players) *stamfordAlone {
			return &stamfordAlone{defaultStamford(p), norsemen().deployed(campPlaces, field.South, p.Plans(stamfordName, "vikings")), defaultBattle()}
		}),
	}
}

type stamfordAlone struct {
	Stamford stamfordRules `param:""`
	Vikings  army          `param:"vikings" basis:"assumption"`
	Battle   battleRules   `param:""`
}

func (r *stamfordAlone) layOut(sheet *param.Sheet, players Players) (model, error) {
	return r.Stamford.layOut(sheet, players, r.Battle, "", r.Vikings.at("vikings"))
}

type stamfordRules struct {
	Turns    int           `param:"turns" range:"1..40" basis:"source" doc:"the turns in a game"`
	Sudden   bool          `param:"ends_early" basis:"source" doc:"it ends at once when every Viking warlord is dead"`
	First    people        `param:"first" basis:"source" doc:"who goes first in each turn"`
	Early    int           `param:"defence_dice" range:"0..12" basis:"source" doc:"the command dice that each Viking warlord places before turn 1"`
	March    int           `param:"march_fatigue" range:"0..5" basis:"source" doc:"the most fatigue that an English unit starts with: 1 for each pip of a D6 above its armour"`
	Bridge   bridge        `param:"bridge" basis:"assumption"`
	Champion championRules `param:"champion" basis:"source"`
	Armour   leftArmour    `param:"left_armour" basis:"source"`
	Reserves reserveRules  `param:"reinforcements" basis:"source"`
	Layout   layout        `param:"" basis:"assumption"`
	English  army          `param:"english" basis:"assumption"`
}

type bridge struct {
	Width  inches      `param:"width" range:"1..12" doc:"the width of the bridge, in inches"`
	At     field.Point `param:"at" range:"[east, north]" doc:"its centre, where the champion starts; it leads north and south"`
	Length inches      `param:"length" range:"1..24" doc:"its length, which must span the river"`
}

type championRules struct {
	Stands    bool   `param:"" doc:"a Viking champion holds the bridge"`
	From      string `param:"from" range:"a unit of Viking hearthguard" basis:"assumption" doc:"the unit that gives up a figure to be him"`
	Troop     string `param:"troop" range:"one of the troops" doc:"what he fights as"`
	Slaughter int    `param:"slaughter" range:"0..12" doc:"the slaughter points for killing him"`
	Kills     int    `param:"kills" range:"1..4" doc:"how many times his kills score, while he or his foe is on the bridge"`
	Frees     bool   `param:"frees" doc:"when he dies, each English unit may move once for nothing"`
}

type leftArmour struct {
	Penalty int     `param:"" range:"0..3" doc:"the armour that Viking hearthguard and warriors lack, until they end a move on a token"`
	Share   int     `param:"share" range:"0..100" doc:"the tokens on the table, as a percentage of those units"`
	RoundUp bool    `param:"round_up" basis:"assumption" doc:"a part of a token counts as one"`
	Tokens  []token `param:"tokens" entries:"1..32" basis:"assumption"`
}

type token struct {
	Name string
	At   field.Point `param:"at" range:"[east, north]" doc:"where the token {1} lies, if those before it in the list are too few"`
}

type reserveRules struct {
	Units    string      `param:"units" range:"none, or a unit of each Viking warband, joined by +" basis:"assumption" doc:"the units that start at the ships"`
	From     int         `param:"from" range:"1..40" doc:"the first turn on which a warlord rolls a D6 above his unit's armour to bring it on"`
	At       field.Point `param:"at" range:"[east, north]" basis:"assumption" doc:"where it comes on, or as near as there is room"`
	Armoured bool        `param:"armoured" basis:"ruling" doc:"it has its armour, and so counts for no token"`
}

// campPlaces are those of the Vikings round their camp.
var campPlaces = deployment{
	"harald": {30, 27}, "varangians": {30, 25}, "berserkers": {35, 26}, "harald-warriors": {35, 31}, "harald-levy": {35, 23},
	"tostig": {25, 27}, "tostig-hearthguard": {25, 25}, "tostig-warriors": {20, 27}, "tostig-spears": {19, 31}, "tostig-rearguard": {27, 35}, "tostig-levy": {20, 24},
}

func defaultStamford(players Players) stamfordRules {
	var tokens []token
	for i, at := range [...][2]int{{8, 31}, {45, 32}, {7, 18}, {46, 15}, {15, 34}, {2, 25}, {14, 15}, {38, 35}} {
		tokens = append(tokens, token{fmt.Sprint("pile-", i+1), field.At(at[0], at[1])})
	}
	return stamfordRules{
		Turns: 7, Sudden: true, Early: 3, March: 1, Bridge: bridge{Width: 3, At: field.At(32, 11), Length: 2},
		Champion: championRules{Stands: true, From: "tostig-hearthguard", Troop: "priest", Slaughter: 1, Kills: 2, Frees: true},
		Armour:   leftArmour{Penalty: 1, Share: 50, RoundUp: true, Tokens: tokens},
		Reserves: reserveRules{Units: "harald-warriors + tostig-rearguard", From: 5, At: field.At(29, 32), Armoured: true},
		Layout: layout{Size: field.At(48, 36), Base: 1, Terrain: []terrain{
			ground("york-road", field.Road, 16, 3, 32, 2), ground("road", field.Road, 32, 10, 2, 16),
			water("river", 24, 11, 48, 2), ground("camp", field.Zone, 27, 30, 8, 6),
			hill("west-hill", 6, 32, 8, 6), hill("middle-hill", 14, 21, 8, 6), hill("east-hill", 43, 27, 8, 6),
		}},
		English: kingsMen(6).deployed(deployment{
			"harold": {32, 3}, "harold-huscarls": {32, 5}, "harold-fyrd": {37, 4}, "harold-thegns": {37, 1}, "harold-spears": {32, 1},
			"ealdorman": {27, 3}, "ealdorman-huscarls": {27, 5}, "ealdorman-fyrd": {24, 8}, "ealdorman-thegns": {22, 4}, "ealdorman-spears": {27, 1}, "ealdorman-rearguard": {22, 1},
		}, field.North, players.Plans(stamfordName, "english")),
	}
}

// A stamfordModel is Stamford Bridge, laid out and checked.
type stamfordModel struct {
	battleModel
	rules             *stamfordRules
	bridge            int // the piece
	harold            int
	champion, lender  int       // he is listed even where he does not stand, so that plans may name him
	reserves, unarmed field.Set // those that start at the ships; those that lack their armour
}

// layOut checks the battle, whose own parameters start with a prefix.
func (r *stamfordRules) layOut(sheet *param.Sheet, players Players, core battleRules, prefix string, vikings lineUp) (*stamfordModel, error) {
	m := &stamfordModel{rules: r, battleModel: newModel(core, prefix, r.Turns, r.English.at(prefix+"english"), vikings)}
	for _, step := range []func(*param.Sheet) error{m.layTable, m.muster, m.findHarold, m.chooseReserves, m.chooseChampion, m.pileArmour} {
		if err := step(sheet); err != nil {
			return nil, err
		}
	}
	m.tally()
	return m, m.takeField(sheet, players)
}

func (m *stamfordModel) layTable(sheet *param.Sheet) error {
	r := m.rules
	pieces, err := r.Layout.pieces(sheet, m.prefix)
	if err != nil {
		return err
	}
	m.bridge = len(pieces)
	pieces = append(pieces, crossing("bridge", m.prefix+"bridge", r.Bridge.At, r.Bridge.Width, r.Bridge.Length, field.Open))
	if m.table, err = field.NewTable(r.Layout.Size, r.Layout.Base.ticks(), pieces); err != nil {
		return err
	}
	return cmp.Or(m.checkCrossings(m.bridge), checkPlace(m.table, m.prefix+"reinforcements.at", r.Reserves.At))
}

func (m *stamfordModel) findHarold(sheet *param.Sheet) (err error) {
	m.harold, err = m.claimant(sheet, 0, "harold")
	return err
}

// vikingsWho returns the Viking units that pass a test, and their names.
func (m *stamfordModel) vikingsWho(are func(*entry, *troop) bool) (units []int, names []string) {
	for u := range m.sides[1].All() {
		if e := &m.roster[u]; are(e, &m.Combat.Troops[e.troop]) {
			units, names = append(units, u), append(names, e.Name)
		}
	}
	return units, names
}

func (m *stamfordModel) chooseReserves(sheet *param.Sheet) error {
	path, spelt := m.prefix+"reinforcements.units", []string(nil)
	units, names := m.vikingsWho(func(e *entry, _ *troop) bool { return !m.isLord(*e) })
	for name := range strings.FieldsFuncSeq(words.Either(param.Fold(m.rules.Reserves.Units) == none, "", m.rules.Reserves.Units), isListMark) {
		i, err := sheet.Pick(path, "Viking unit", strings.TrimSpace(name), names)
		if err != nil {
			return err
		}
		c := &m.companies[m.roster[units[i]].company]
		if m.reserves&c.units != 0 {
			return sheet.Blame(path, fmt.Errorf("a warlord leaves one unit at the ships, and %s is a second of %s's", names[i], c.Name))
		}
		m.reserves, spelt = m.reserves|field.Only(units[i]), append(spelt, names[i])
	}
	sheet.Respell(path, cmp.Or(strings.Join(spelt, " + "), none))
	return nil
}

func (m *stamfordModel) chooseChampion(sheet *param.Sheet) error {
	r, path := &m.rules.Champion, m.prefix+"champion"
	units, names := m.vikingsWho(func(_ *entry, t *troop) bool { return t.Class == Hearthguard })
	like, err := sheet.Choose(path+".troop", "troop", m.Combat.troopNames())
	switch m.lender = (m.lords & m.sides[1]).First(); {
	case err != nil:
		return err
	case r.Stands && units == nil:
		return sheet.Blame(path, errors.New("the Vikings have no hearthguard to be the champion: set it to false"))
	case units != nil && (r.Stands || sheet.Touched(path+".from")):
		from, err := sheet.Choose(path+".from", "unit of Viking hearthguard", names)
		if err != nil {
			return err
		}
		m.lender = units[from]
	}
	t := m.Combat.Troops[like]
	t.Slaughter, t.SlaughterPer, t.PerPoint, t.ForHire = r.Slaughter, 1, 1, true
	if slices.ContainsFunc(m.roster, func(e entry) bool { return e.side == 1 && e.Name == "champion" }) {
		return sheet.Blame(m.armies[1].roster+".units.champion", errors.New("that is the name of the man on the bridge: choose another"))
	}
	e := entry{muster: mustered("champion", "", t.Name, when(r.Stands, 1)), path: path, post: path, side: 1, company: m.roster[m.lender].company, troop: m.derive(t), unlisted: true}
	e.At, e.scores = m.rules.Bridge.At, r.Kills
	m.champion = m.add(e)
	return nil
}

// pileArmour finds who lacks armour, and checks that there are tokens enough.
func (m *stamfordModel) pileArmour(sheet *param.Sheet) error {
	r, path := &m.rules.Armour, m.prefix+"left_armour.tokens"
	units, _ := m.vikingsWho(func(e *entry, t *troop) bool {
		return r.Penalty > 0 && e.Figures > 0 && !e.unlisted && t.Class != Warlord && t.Class != Levy && t.Trait != berserk && t.Trait != bard
	})
	for _, u := range units {
		m.unarmed |= field.Set(when(!m.reserves.Has(u) || !m.rules.Reserves.Armoured, 1)) << u
	}
	for _, t := range r.Tokens {
		if err := checkPlace(m.table, path+"."+t.Name+".at", t.At); err != nil {
			return err
		}
		m.tokens = append(m.tokens, t.At)
	}
	if need := r.tokensFor(m.unarmed); need > len(r.Tokens) {
		return sheet.Blame(path, fmt.Errorf("%s without armour need %d tokens, and it lists %d: add some that are like %s", words.Count(m.unarmed.Count(), "unit"), need, len(r.Tokens), r.Tokens[0].Name))
	}
	return nil
}

func (r *leftArmour) tokensFor(units field.Set) int {
	return (units.Count()*r.Share + when(r.RoundUp, 99)) / 100
}

func (m *stamfordModel) idle(path []string) string {
	switch rest, _ := cut(path, m.prefix); {
	case len(rest) < 2:
	case rest[0] == "champion" && !m.rules.Champion.Stands:
		return "there is no champion"
	case rest[0] == "left_armour" && m.rules.Armour.Penalty == 0:
		return "no armour is left behind"
	case rest[0] == "reinforcements" && rest[1] != "units" && m.reserves == 0:
		return "no unit is at the ships"
	}
	return ""
}

func (m *stamfordModel) unplayed(path []string) string {
	used := game.Names(m.rules.Armour.Tokens[:m.rules.Armour.tokensFor(m.unarmed)], func(t token) string { return t.Name })
	if rest, found := cut(path, m.prefix+"left_armour.tokens"); found && len(rest) == 2 && rest[1] == "at" && !slices.Contains(used, rest[0]) {
		return "only the first " + words.Count(len(used), "token") + " in the list can be on the table"
	}
	return m.battleModel.unplayed(path)
}
