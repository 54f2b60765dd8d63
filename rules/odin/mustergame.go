package odin

import (
	"example.com/holmgang/rules"
	"example.com/holmgang/rules/dice"
)

type musterModel struct {
	Player player      `param:""`
	Rules  musterRules `param:""`
}

// The places of a muster's metrics.
const (
	standsMetric = iota
	unitsMetric
	figuresMetric
	warbandsMetric
	landMetric
	goldMetric
	weirdMetric
	shipsMetric
	finalWeirdMetric
	distanceMetric
	unspentBuildMetric
	unspentGoldMetric
	troopMetrics
	qualityMetrics = troopMetrics + int(troops)
	kitMetrics     = qualityMetrics + int(qualities)
	musterMetrics  = kitMetrics + 6
)

var musterSchema = func() rules.Schema {
	s := rules.Schema{Sampler: sampler, Metrics: []rules.Metric{
		{Name: "stands", Meaning: "stands of troops", Unit: "stands"},
		{Name: "units", Meaning: "units, mercenaries too", Unit: "units"},
		{Name: "figures", Meaning: "figures needed, leaders too", Unit: "figures"},
		{Name: "warbands", Meaning: "warbands, the player's own among them", Unit: "warbands"},
		{Name: "land", Meaning: "Land, as rolled", Unit: "build points a warband"},
		{Name: "gold", Meaning: "Gold, as rolled", Unit: "gold"},
		{Name: "weird", Meaning: "Weird, as rolled", Unit: "Weird"},
		{Name: "ships", Meaning: "ships, rolled and bought", Unit: "ships"},
		{Name: "final_weird", Meaning: "Weird, rolled and bought", Unit: "Weird"},
		{Name: "distance", Meaning: "the distance of the furthest warband", Unit: "distance"},
		{Name: "unspent.build", Meaning: "build points that bought nothing", Unit: "build points"},
		{Name: "unspent.gold", Meaning: "gold that bought nothing", Unit: "gold"},
	}}
	add := func(name, meaning string) {
		s.Metrics = append(s.Metrics, rules.Metric{Name: "stands." + name, Meaning: "stands " + meaning, Unit: "stands"})
	}
	for _, name := range bondi.Names() {
		add(name, "of the type "+name)
	}
	for _, name := range poor.Names() {
		add(name, "of "+name+" quality")
	}
	add("spears", "with spears")
	add("two_handed", "with two-handed weapons")
	add("missiles", "with slings, javelins or bows")
	add("chain_shirts", "in chain shirts")
	add("mounted", "on horseback")
	add("mercenary", "of mercenaries")
	return s
}()

func (*musterModel) Schema() *rules.Schema { return &musterSchema }

func (m *musterModel) NewGame() rules.Game {
	return &musterGame{musterModel: m, army: m.Rules.newArmy(&m.Player)}
}

type musterGame struct {
	_ [64]byte // keeps other workers out of its cache lines
	*musterModel
	army
	metrics [musterMetrics]int32
	_       [64]byte
}

func (g *musterGame) Play(d *dice.Source, trace *rules.Trace) rules.Outcome {
	g.Rules.muster(&g.army, &g.Player, d)
	g.record(rules.Nobody, d, trace)
	n := [musterMetrics]int{
		unitsMetric: len(g.units), figuresMetric: len(g.warbands) * g.Rules.Figures.Leader, warbandsMetric: len(g.warbands),
		landMetric: g.land, goldMetric: g.gold, weirdMetric: g.weird, shipsMetric: g.ships + g.boughtShips,
		finalWeirdMetric: g.weird + g.boughtWeird, unspentGoldMetric: g.purse,
	}
	for _, w := range g.warbands {
		n[distanceMetric], n[unspentBuildMetric] = max(n[distanceMetric], w.distance), n[unspentBuildMetric]+w.unspent
	}
	for i := range g.units {
		u := &g.units[i]
		all := u.stands + u.rear
		n[standsMetric] += all
		n[figuresMetric] += g.Rules.Figures.figures(u)
		n[troopMetrics+int(u.Troop)] += u.stands
		n[troopMetrics+int(u.RearTroop)] += u.rear
		n[qualityMetrics+int(u.Quality)] += all
		for j, stands := range [...]int{
			when(u.Weapon == spears, u.stands), when(u.Weapon == twoHanded, u.stands),
			when(u.Missile != noMissile, u.stands) + when(u.RearMissile != noMissile, u.rear),
			when(u.Chain, u.stands), when(u.Mounted, u.stands), when(u.table == hired, all),
		} {
			n[kitMetrics+j] += stands
		}
	}
	for i, value := range n {
		g.metrics[i] = int32(value)
	}
	return rules.Outcome{Metrics: g.metrics[:]}
}

// Tell prints the army as a roster.
func (m *musterModel) Tell(trace *rules.Trace) []rules.Line {
	t := rosterTeller{musterRules: &m.Rules, players: [...]*player{&m.Player, nil, nil}}
	for _, e := range trace.Events {
		t.hear(e)
	}
	return t.Lines
}
