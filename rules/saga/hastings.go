package saga

import (
	"cmp"
	"slices"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/field"
	"example.com/holmgang/rules/param"
)

const hastingsName = "saga/hastings"

var hastingsSides = [2]string{"normans", "defenders"}

// Hastings returns the scenario saga/hastings, played by the given players.
func Hastings(players Players) rules.Scenario {
	return rules.Scenario{
		Name: hastingsName, Summary: "William attacks Senlac Hill, which the English or the Vikings hold", Credit: credit, Trials: battleTrials, Sides: hastingsSides,
		Strategies: strategies(players, hastingsName, "normans", "english", "vikings"), Seats: hastingsSeats,
		Configure: configure(players, func(p Players) *hastingsAlone {
			return &hastingsAlone{
				Calls: byRoll, Hastings: defaultHastings(p), Battle: defaultBattle(),
				English: kingsMen(5).deployed(englishOnSenlac, field.South, p.Plans(hastingsName, "english")),
				Vikings: norsemen().deployed(vikingsOnSenlac, field.South, p.Plans(hastingsName, "vikings")),
			}
		}),
	}
}

// hastingsSeats seats a tournament's second side as whoever defends.
func hastingsSeats(settings []param.Setting) [2]string {
	defenders := theEnglish
	for _, s := range settings {
		if i, err := param.Match("", s.Value, defenders.Names()); err == nil && param.Fold(s.Path) == "defenders" {
			defenders = people(i)
		}
	}
	return [2]string{"normans.", defenders.Names()[defenders] + "."}
}

// A people is a side at Stamford Bridge, and may defend Hastings.
type people int

const (
	theEnglish people = iota
	theVikings
)

func (people) Names() []string { return []string{"english", "vikings"} }

// A call is how the English roll for reinforcements.
type call int

const (
	noCall call = iota
	byRoll
	byChoice // of two dice
)

func (call) Names() []string { return []string{"none", "rolled", "choice"} }

type hastingsAlone struct {
	Defenders people        `param:"defenders" basis:"source" doc:"who holds the hill"`
	Calls     call          `param:"reinforcements" basis:"source" doc:"how the English get them: not at all, by a D6, or by their choice of two"`
	Hastings  hastingsRules `param:""`
	English   army          `param:"english" basis:"assumption"`
	Vikings   army          `param:"vikings" basis:"assumption"`
	Battle    battleRules   `param:""`
}

func (r *hastingsAlone) layOut(sheet *param.Sheet, players Players) (model, error) {
	armies, other := [...]lineUp{theEnglish: r.English.at("english"), theVikings: r.Vikings.at("vikings")}, 1-r.Defenders
	// A mistake in the army that stays away is still a mistake.
	if sheet.Touched(armies[other].path) {
		if _, err := r.Hastings.layOut(sheet, players, r.Battle, "", other, armies[other]); err != nil {
			return nil, err
		}
	}
	m, err := r.Hastings.layOut(sheet, players, r.Battle, "", r.Defenders, armies[r.Defenders])
	if err == nil {
		m.calls = r.Calls
	}
	return m, err
}

type hastingsRules struct {
	Turns    int           `param:"turns" range:"1..40" basis:"source" doc:"the turns in a game"`
	Sudden   bool          `param:"ends_early" basis:"source" doc:"it ends at once when Harold is dead"`
	Alike    bool          `param:"ends_early.vikings" basis:"ruling" doc:"and likewise when every Viking warlord is"`
	First    goesFirst     `param:"first" basis:"source" doc:"whose warbands act first: by a D6 plus their command dice each turn, or always one side's"`
	March    int           `param:"march_fatigue" range:"0..5" basis:"source" doc:"the most fatigue that a defending unit starts with: 1 for each pip of a D6 above its armour"`
	Hill     string        `param:"senlac" range:"a piece of terrain" basis:"source" doc:"the steep hill"`
	Heights  heights       `param:"senlac" basis:"source"`
	Flemish  bool          `param:"flemish_as_warriors" basis:"source" doc:"the Normans' Flemish are warriors of their warband, with a command die and its abilities"`
	Calls    callRules     `param:"reinforcements" basis:"source"`
	Optional optionalRules `param:"optional" basis:"source"`
	Layout   layout        `param:"" basis:"assumption"`
	Normans  army          `param:"normans" basis:"assumption"`
}

type goesFirst int

func (goesFirst) Names() []string { return []string{"rolled", "normans", "defenders"} }

type callRules struct {
	From          int    `param:"from" range:"1..40" doc:"the first turn on which an English warlord rolls a D6 under the turn's number for reinforcements"`
	WarriorsOn    int    `param:"warriors_on" range:"1..7" doc:"a second D6 of this or more brings warriors, and a lower one levy"`
	HearthguardOn int    `param:"hearthguard_on" range:"1..7" doc:"and one of this or more hearthguard"`
	Draft         draft  `param:""`
	Range         inches `param:"range" range:"0..200" doc:"how near its own edge a unit must be for them to join it, in inches"`
}

var (
	englishOnSenlac = deployment{
		"harold": {24, 33}, "harold-huscarls": {24, 31}, "harold-fyrd": {15, 31}, "harold-thegns": {19, 27}, "harold-spears": {19, 33},
		"ealdorman": {29, 33}, "ealdorman-huscarls": {29, 31}, "ealdorman-fyrd": {34, 31}, "ealdorman-thegns": {24, 27}, "ealdorman-spears": {29, 27}, "ealdorman-rearguard": {19, 30},
	}
	vikingsOnSenlac = deployment{
		"harald": {24, 33}, "varangians": {24, 31}, "berserkers": {19, 30}, "harald-warriors": {19, 27}, "harald-levy": {14, 31},
		"tostig": {29, 33}, "tostig-hearthguard": {29, 31}, "tostig-warriors": {24, 27}, "tostig-spears": {29, 27}, "tostig-rearguard": {19, 33}, "tostig-levy": {34, 31},
	}
)

func defaultHastings(players Players) hastingsRules {
	senlac := ground("hill", field.Hill, 24, 30, 26, 12)
	senlac.Ground.Going, senlac.Ground.BlocksSight = field.Rough, true
	return hastingsRules{
		Turns: 8, Sudden: true, Alike: true, March: 5, Hill: "hill", Heights: heights{Mounted: medium, Cover: lightCover, Blind: medium}, Flemish: true,
		Calls:    callRules{From: 2, WarriorsOn: 4, HearthguardOn: 6, Draft: usualDraft, Range: long},
		Optional: defaultOptional(),
		Layout:   layout{Size: field.At(48, 36), Base: 1, Terrain: []terrain{senlac, wood("wood", 45, 18, 6, 6), marsh("marsh", 4, 17, 8, 8)}},
		Normans: invaders().deployed(deployment{
			"william": {24, 9}, "odo": {26, 9}, "knights": {24, 11}, "archers": {19, 10}, "crossbowmen": {34, 11}, "flemish": {29, 11},
			"alan": {14, 9}, "breton-knights": {14, 11}, "breton-horse": {9, 9}, "breton-scouts": {39, 11}, "breton-foot": {19, 6},
		}, field.North, players.Plans(hastingsName, "normans")),
	}
}

// A hastingsModel is Hastings with one army defending, laid out and checked.
type hastingsModel struct {
	battleModel
	rules         *hastingsRules
	defenders     people
	calls         call
	william, king int // who is Harold or Harald
}

// layOut checks the battle, whose own parameters start with a prefix.
func (r *hastingsRules) layOut(sheet *param.Sheet, players Players, core battleRules, prefix string, defenders people, theirs lineUp) (*hastingsModel, error) {
	m := &hastingsModel{rules: r, defenders: defenders, battleModel: newModel(core, prefix, r.Turns, r.Normans.at(prefix+"normans"), theirs)}
	for _, step := range []func(*param.Sheet) error{m.layTable, m.muster, m.findClaimants} {
		if err := step(sheet); err != nil {
			return nil, err
		}
	}
	m.regicide = defenders == theEnglish
	m.naturalise()
	m.tally()
	return m, m.takeField(sheet, players)
}

func (m *hastingsModel) layTable(sheet *param.Sheet) error {
	l := &m.rules.Layout
	pieces, err := l.pieces(sheet, m.prefix)
	hill, other := l.choose(sheet, m.prefix+"senlac")
	if err = cmp.Or(err, other); err != nil {
		return err
	}
	pieces[hill].Slope, m.heights = true, m.rules.Heights
	m.heights.piece = &pieces[hill]
	m.table, err = field.NewTable(l.Size, l.Base.ticks(), pieces)
	return err
}

func (m *hastingsModel) findClaimants(sheet *param.Sheet) (err error) {
	if m.william, err = m.claimant(sheet, 0, "william"); err != nil {
		return err
	}
	m.king, err = m.claimant(sheet, 1, [...]string{theEnglish: "harold", theVikings: "harald"}[m.defenders])
	if m.defenders == theVikings {
		m.vital |= m.lords & m.sides[1]
	}
	return err
}

// naturalise makes the Normans' Flemish warriors like any others, but for their armour, pace and worth.
func (m *hastingsModel) naturalise() {
	flemish, warriors := slices.Index(m.Combat.troopNames(), "flemish"), slices.Index(m.Combat.troopNames(), "warriors")
	if !m.rules.Flemish || min(flemish, warriors) < 0 {
		return
	}
	t, like := m.Combat.Troops[flemish], &m.Combat.Troops[warriors]
	t.Class, t.CommandDice, t.Free = like.Class, like.CommandDice, like.Free
	derived := m.derive(t)
	for u := range m.sides[0].All() {
		if e := &m.roster[u]; e.troop == flemish {
			e.troop = derived
		}
	}
}

func (m *hastingsModel) idle(path []string) string {
	switch rest, _ := cut(path, m.prefix+"optional"); {
	case len(rest) < 2:
	case rest[0] == "william" && !m.rules.Optional.William.Used, rest[0] == "harold" && !m.rules.Optional.Harold.Used:
		return "that optional rule is not used"
	}
	if m.prefix == "" && len(path) > 1 && path[0] == "reinforcements" && m.calls == noCall {
		return "nobody rolls for reinforcements"
	}
	return ""
}

func (m *hastingsModel) unplayed(path []string) string {
	absent := 1 - m.defenders
	rest, own := cut(path, m.prefix)
	if own && len(rest) > 0 && (rest[0] == absent.Names()[absent] || (absent == theEnglish && (rest[0] == "reinforcements" || (len(rest) > 1 && rest[0] == "optional" && rest[1] == "harold")))) {
		return "the " + m.armies[1].title + " defend"
	}
	return m.battleModel.unplayed(path)
}
