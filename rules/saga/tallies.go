package saga

import (
	"slices"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/internal/game"
	"example.com/holmgang/rules/internal/words"
)

// The places of every battle's first metrics. A pair is side a's and then side b's.
const (
	pointsPair = 2 * iota
	lossesPair
	slaughterPair
	marginMetric
	meleesMetric = marginMetric + 1
	ownMetrics   = marginMetric + 2 // the first of a scenario's own
)

// tallies says which metric each warlord and ability has.
type tallies struct {
	schema           rules.Schema
	fates, abilities []int
}

// A scoresheet is what a scenario reports.
type scoresheet struct {
	sides, adjectives [2]string
	endings           []rules.Ending
	own               []rules.Metric
	lords             []string // that it ships
}

// tally names the metrics. Those of the shipped warlords and abilities are always
// there, and those of added ones come last, so that any two set-ups can be compared.
func (m *battleModel) tally(s scoresheet) {
	m.schema = rules.Schema{Endings: s.endings, Yardstick: marginMetric, Map: m.table.Map("inches", "Turn"), Sampler: sampler, Metrics: slices.Concat(
		game.BothSides(s.sides, s.adjectives, "points", "all the points that the {side} side scored", "points"),
		game.BothSides(s.sides, s.adjectives, "losses", "figures that the {side} side lost", "figures"),
		game.BothSides(s.sides, s.adjectives, "slaughter", "slaughter points that the {side} side scored", "points"),
		[]rules.Metric{
			{Name: "margin", Meaning: "the " + s.adjectives[0] + " points less the " + s.adjectives[1], Unit: "points"},
			{Name: "melees", Meaning: "melees fought", Unit: "melees"},
		}, s.own)}
	for _, name := range s.lords {
		m.schema.Metrics[m.killed(name)].Absent = m.lordOf(name) < 0
	}
	for _, a := range defaultAbilities() {
		m.used(a.Name)
	}
	for _, c := range m.companies {
		m.fates = append(m.fates, m.killed(c.Name))
	}
	for i, a := range m.Combat.Abilities {
		m.abilities = append(m.abilities, m.used(a.Name))
		m.schema.Metrics[m.abilities[i]].Absent = !slices.ContainsFunc(m.companies, func(c company) bool { return slices.Contains(c.abilities, i) })
	}
}

// place returns the place of a metric, which it adds if it is new.
func (t *tallies) place(metric rules.Metric) int {
	if i := slices.IndexFunc(t.schema.Metrics, func(m rules.Metric) bool { return m.Name == metric.Name }); i >= 0 {
		return i
	}
	t.schema.Metrics = append(t.schema.Metrics, metric)
	return len(t.schema.Metrics) - 1
}

func (t *tallies) killed(lord string) int {
	return t.place(rules.Metric{Name: lord + ".killed", Meaning: words.Capital(lord) + " is killed", Flag: true})
}

func (t *tallies) used(ability string) int {
	return t.place(rules.Metric{Name: "abilities." + ability, Meaning: "times that " + ability + " was used", Unit: "uses", Group: "abilities", Absent: true})
}

func (t *tallies) Schema() *rules.Schema { return &t.schema }

func (g *battle) outcome() rules.Outcome {
	m := g.metrics
	clear(m)
	for i := range g.warbands {
		m[g.fates[i]] |= int32(when(!g.board.On().Has(g.warbands[i].lord), 1))
	}
	for side := range g.sides {
		m[pointsPair+side], m[lossesPair+side], m[slaughterPair+side] = int32(g.scenario.points(side)), int32(g.losses[side]), int32(g.slaughter(side))
	}
	for i, metric := range g.abilities {
		m[metric] = int32(g.uses[i])
	}
	m[marginMetric], m[meleesMetric] = m[pointsPair]-m[pointsPair+1], int32(g.melees)
	g.scenario.measure(m)
	ending := g.scenario.ending()
	g.trace.Add(evEnd, rules.Nobody, int(m[slaughterPair]), int(m[pointsPair]), int(m[slaughterPair+1]), int(m[pointsPair+1]), ending)
	return rules.Outcome{Ending: ending, Metrics: m}
}

// margin returns side a's points less side b's.
func (g *battle) margin() int { return g.scenario.points(0) - g.scenario.points(1) }
