package saga

import (
	"slices"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/field"
	"example.com/holmgang/rules/internal/game"
	"example.com/holmgang/rules/internal/words"
)

// The places of Fulford's first metrics. A pair is the Vikings' and then the English.
const (
	pointsPair = 2 * iota
	lossesPair
	slaughterPair
	hillPair
	marginMetric
	tideMetric     = marginMetric + 1
	meleesMetric   = marginMetric + 2
	recordedMetric = marginMetric + 3
)

// Fulford's endings.
const (
	vikingMajor = iota
	vikingMinor
	drawn
	englishMinor
	englishMajor
)

// tallies says which metric each ford, warlord and ability has.
type tallies struct {
	schema                  rules.Schema
	fords, fates, abilities []int
}

// newTallies names the metrics. Those of the shipped fords, warlords and abilities
// are always there, and those of added ones come last, so that any two set-ups can be compared.
func (m *fulfordModel) newTallies() tallies {
	adjectives := [2]string{"Viking", "English"}
	metrics := slices.Concat(
		game.BothSides(fulfordSides, adjectives, "points", "{side} slaughter points, and those for the hill", "points"),
		game.BothSides(fulfordSides, adjectives, "losses", "{side} figures lost", "figures"),
		game.BothSides(fulfordSides, adjectives, "slaughter", "slaughter points that the {side} side scored", "points"),
		game.BothSides(fulfordSides, adjectives, "on_hill", "{side} units on the hill at the end", "units"),
		[]rules.Metric{
			{Name: "margin", Meaning: "the Vikings' points less the English", Unit: "points"},
			{Name: "tide.fell_on", Meaning: "the turn on which the tide fell, or 0 if it did not", Unit: "turn"},
			{Name: "melees", Meaning: "melees fought", Unit: "melees"},
			{Name: "like_recorded", Meaning: "every fact of the recorded game holds at once", Flag: true},
		})
	place := func(metric rules.Metric) int {
		if !slices.Contains(metrics, metric) {
			metrics = append(metrics, metric)
		}
		return slices.Index(metrics, metric)
	}
	crossed := func(name string) int {
		return place(rules.Metric{Name: "fords." + name + ".crossed", Meaning: "Viking figures that crossed the " + name + " ford", Unit: "figures"})
	}
	killed := func(name string) int {
		return place(rules.Metric{Name: name + ".killed", Meaning: words.Capital(name) + " is killed", Flag: true})
	}
	used := func(name string) int {
		return place(rules.Metric{Name: "abilities." + name, Meaning: "times that " + name + " was used", Unit: "uses", Group: "abilities"})
	}
	crossed("major")
	crossed("minor")
	recorded := []rules.Fact{
		{Text: "Harald lived", Metric: killed("harald")},
		{Text: "Tostig died", Metric: killed("tostig"), Low: 1, High: 1},
		{Text: "Morcar died", Metric: killed("morcar"), Low: 1, High: 1},
		{Text: "Edwin lived", Metric: killed("edwin")},
		{Text: "the Vikings scored 32, give or take 4", Metric: pointsPair, Low: 28, High: 36},
		{Text: "the English scored 28, give or take 4", Metric: pointsPair + 1, Low: 24, High: 32},
		{Text: "the Vikings won", Metric: marginMetric, Low: 1, High: 1 << 20},
		{Text: "all of that at once", Metric: recordedMetric, Low: 1, High: 1},
	}
	for _, a := range defaultAbilities("viking", "anglo-dane") {
		used(a.Name)
	}
	var t tallies
	for _, f := range m.rules.Fords {
		t.fords = append(t.fords, crossed(f.Name))
	}
	for _, c := range m.companies {
		t.fates = append(t.fates, killed(c.Name))
	}
	for _, a := range m.Combat.Abilities {
		t.abilities = append(t.abilities, used(a.Name))
	}
	t.schema = rules.Schema{
		Endings: []rules.Ending{
			vikingMajor:  {Name: "viking_major", Meaning: "the Vikings have more points, and only their warlords live", Winner: rules.A},
			vikingMinor:  {Name: "viking_minor", Meaning: "the Vikings have more points", Winner: rules.A},
			drawn:        {Name: "draw", Meaning: "the points are level"},
			englishMinor: {Name: "english_minor", Meaning: "the English have more points", Winner: rules.B},
			englishMajor: {Name: "english_major", Meaning: "the English have more points, and only their warlords live", Winner: rules.B},
		},
		Metrics: metrics, Yardstick: marginMetric, Map: m.table.Map("inches", "Turn"), Recorded: recorded, Sampler: sampler,
	}
	return t
}

func (g *fulfordGame) outcome() rules.Outcome {
	t, m := &g.model.tallies, g.metrics
	clear(m)
	var lords, living [2]field.Set
	for i := range g.warbands {
		w := &g.warbands[i]
		lords[w.side] |= field.Only(w.lord)
		m[t.fates[i]] |= int32(when(!g.board.On().Has(w.lord), 1))
	}
	for side := range lords {
		living[side] = lords[side] & g.board.On()
		m[pointsPair+side], m[lossesPair+side] = int32(g.points(nil, side)), int32(g.losses[side])
		m[slaughterPair+side], m[hillPair+side] = int32(g.slaughter(side)), int32(g.onHill(side))
	}
	for i, metric := range t.fords {
		m[metric] = int32(g.crossed[i])
	}
	for i, metric := range t.abilities {
		m[metric] = int32(g.uses[i])
	}
	m[marginMetric], m[tideMetric], m[meleesMetric] = m[pointsPair]-m[pointsPair+1], int32(g.tideFell), int32(g.melees)
	m[recordedMetric] = game.AllHold(t.schema.Recorded[:len(t.schema.Recorded)-1], m)
	g.trace.Add(evEnd, rules.Nobody, int(m[slaughterPair]), int(m[pointsPair]), int(m[slaughterPair+1]), int(m[pointsPair+1]))

	ending := drawn
	if m[marginMetric] > 0 {
		ending = vikingMinor - when(living[0] == lords[0] && living[1] == 0, 1)
	} else if m[marginMetric] < 0 {
		ending = englishMinor + when(living[1] == lords[1] && living[0] == 0, 1)
	}
	return rules.Outcome{Ending: ending, Metrics: m}
}
