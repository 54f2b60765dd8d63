package saga

import (
	"cmp"
	"slices"
	"strings"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/field"
	"example.com/holmgang/rules/internal/game"
	"example.com/holmgang/rules/param"
)

// Campaign returns the scenario saga/campaign, played by the given players.
func Campaign(players Players) rules.Scenario {
	return rules.Scenario{
		Name: "saga/campaign", Summary: "Fulford, Stamford Bridge and Hastings in turn, for the crown", Credit: credit, Trials: battleTrials / 2,
		Sides: [2]string{"english", "invaders"}, Seats: func([]param.Setting) [2]string { return [2]string{} },
		Configure: configure(players, defaultCampaign),
	}
}

type campaignRules struct {
	Casualties casualtyRules `param:"casualties" basis:"assumption"`
	Injuries   injuryRules   `param:"injuries" basis:"source"`
	Recruits   draft         `param:"recruits" basis:"source"`
	Roads      []roadRules   `param:"after_stamford" basis:"source"`
	Fulford    fulfordRules  `param:"fulford"`
	Stamford   struct {
		Rules   stamfordRules `param:""`
		Vikings norseVeterans `param:"vikings" basis:"assumption"`
	} `param:"stamford"`
	Hastings struct {
		Rules   hastingsRules   `param:""`
		English englishVeterans `param:"english" basis:"assumption"`
		Vikings norseVeterans   `param:"vikings" basis:"assumption"`
	} `param:"hastings"`
	Battle battleRules `param:""`
}

// An army's roster is that of its first battle. In a later one it has only its plans and places.
type (
	norseVeterans struct {
		Staff staff  `param:""`
		Posts []post `param:"units" follows:"fulford.vikings.units" only:"follows"`
	}
	englishVeterans struct {
		Staff staff  `param:""`
		Posts []post `param:"units" follows:"stamford.english.units" only:"follows"`
	}
)

// roadRules are what follows one result at Stamford Bridge.
type roadRules struct {
	Name     string
	Marches  people     `param:"marches" doc:"after the result {1}, who takes the road to Hastings"`
	Recruits recruiting `param:"recruits" doc:"after the result {1}, the kinds of figure that each of their warlords recruits"`
	Calls    call       `param:"reinforcements" doc:"after the result {1}, how an English warlord rolls for reinforcements at Hastings"`
}

type recruiting int

const (
	noKind recruiting = iota
	oneKind
	everyKind
)

func (recruiting) Names() []string { return []string{"none", "one", "all"} }

func defaultCampaign(players Players) *campaignRules {
	r := &campaignRules{
		Casualties: casualtyRules{OneIn: 4}, Injuries: injuryRules{Fatigue: 1, Dice: 1, AtFulford: true, AddUp: true}, Recruits: usualDraft, Fulford: defaultFulford(players), Battle: defaultBattle(),
		Roads: []roadRules{
			majorWin: {Recruits: oneKind, Calls: byChoice}, minorWin: {Recruits: oneKind, Calls: byRoll}, drawn: {Calls: byRoll}, minorLoss: {},
			majorLoss: {Marches: theVikings, Recruits: everyKind},
		},
	}
	for i := range r.Roads {
		r.Roads[i].Name = stamfordEndings[i].Name
	}
	r.Fulford.Vikings.Force.Warbands = norsemen().Warbands
	r.Stamford.Rules, r.Hastings.Rules = defaultStamford(players), defaultHastings(players)
	r.Stamford.Vikings = norseVeterans{staffOf(field.South, players.Plans(stamfordName, "vikings")), postsOf(norsemen(), campPlaces)}
	r.Hastings.Vikings = norseVeterans{staffOf(field.South, players.Plans(hastingsName, "vikings")), postsOf(norsemen(), vikingsOnSenlac)}
	r.Hastings.English = englishVeterans{staffOf(field.South, players.Plans(hastingsName, "english")), postsOf(r.Stamford.Rules.English.Force, englishOnSenlac)}
	return r
}

// A campaignModel is the three battles, laid out and checked.
type campaignModel struct {
	rules    *campaignRules
	fulford  *fulfordModel
	stamford *stamfordModel
	hastings [2]*hastingsModel // by who defends
	schema   rules.Schema
}

func (r *campaignRules) layOut(sheet *param.Sheet, players Players) (_ model, err error) {
	m, s, h := &campaignModel{rules: r}, &r.Stamford, &r.Hastings
	if m.fulford, err = r.Fulford.layOut(sheet, players, r.Battle, "fulford."); err != nil {
		return nil, err
	}
	vikings := m.fulford.armies[0]
	if m.stamford, err = s.Rules.layOut(sheet, players, r.Battle, "stamford.", vikings.marching("stamford.vikings", &s.Vikings.Staff, s.Vikings.Posts)); err != nil {
		return nil, err
	}
	for defenders, theirs := range [...]lineUp{
		theEnglish: m.stamford.armies[0].marching("hastings.english", &h.English.Staff, h.English.Posts),
		theVikings: vikings.marching("hastings.vikings", &h.Vikings.Staff, h.Vikings.Posts),
	} {
		if m.hastings[defenders], err = h.Rules.layOut(sheet, players, r.Battle, "hastings.", people(defenders), theirs); err != nil {
			return nil, err
		}
	}
	m.schema = m.newSchema()
	return m, nil
}

// battles returns the models in the order of their numbers in a trace.
func (m *campaignModel) battles() []model {
	return []model{m.fulford, m.stamford, m.hastings[theEnglish], m.hastings[theVikings]}
}

func (m *campaignModel) idle(path []string) string {
	if len(path) == 2 && path[0] == "casualties" && path[1] != "one_in" && m.rules.Casualties.OneIn == 0 {
		return "no casualty is lost for good"
	}
	return cmp.Or(game.Names(m.battles(), func(b model) string { return b.idle(path) })...)
}

// unplayed asks the battle that a path belongs to, or else all of them.
func (m *campaignModel) unplayed(path []string) string {
	battles := m.battles()
	switch path[0] {
	case "fulford":
		battles = battles[:1]
	case "stamford":
		battles = battles[1:2]
	case "hastings":
		battles = battles[2:]
	}
	reasons := game.Names(battles, func(b model) string { return b.unplayed(path) })
	if i := slices.IndexFunc(reasons, func(reason string) bool { return !strings.HasSuffix(reason, " defend") }); i >= 0 && !slices.Contains(reasons, "") {
		return reasons[i]
	}
	return ""
}

// The titles of the battles.
var battleTitles = [...]string{"Fulford", "Stamford Bridge", "Hastings", "Hastings"}

// Tell has each battle tell its own events.
func (m *campaignModel) Tell(trace *rules.Trace) (lines []rules.Line) {
	for events := trace.Events; len(events) > 0; {
		battle, end := events[0].Numbers[0], 1+slices.IndexFunc(events[1:], func(e rules.Event) bool { return e.Kind == evBattle })
		if end == 0 {
			end = len(events)
		}
		told := m.battles()[battle].Tell(&rules.Trace{Events: events[1:end]})
		told[0].Stage, told[0].Map = battleTitles[battle], m.battles()[battle].Schema().Map
		lines, events = append(lines, told...), events[end:]
	}
	return lines
}
