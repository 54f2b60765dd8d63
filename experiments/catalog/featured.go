package catalog

import (
	"slices"
	"strings"

	"example.com/holmgang/rules"
)

// levers are the parameters of each scenario that a designer reaches for first.
var levers = map[string]string{
	"troll/duel":           "a.weapon b.weapon a.armour b.armour a.shields b.shields a.strategy b.strategy",
	"troll/exchange":       "a.strategy b.strategy a.weapon b.armour b.shields melee.hit_margin",
	"troll/shot":           "weapon range cover shooter.rank target.armour target.shields",
	"troll/karls":          "a.figures b.figures karls",
	"troll/shieldwall":     "a.figures b.figures a.heroes b.heroes double treble",
	"troll/skirmish":       "bands.a.plan bands.b.plan bands.a.men.karls.count bands.b.men.karls.count karls victory",
	"troll/ford":           "bands.a.plan bands.b.plan bands.a.men.karls.count bands.b.men.archers.count terrain.ford.depth",
	"toltec/melee":         "a.troop b.troop a.figures b.figures b.flankers charger",
	"toltec/volley":        "archers range cover moved",
	"toltec/temples":       "vikings.plan toltecs.plan toltecs.figures points.sacrifice captives.after moves panic",
	"saga/melee":           "a.troop b.troop a.figures b.figures a.dane_axes b.dane_axes",
	"saga/fulford":         "vikings.plan english.plan english.points tide fords.major.width turns",
	"saga/stamford-bridge": "english.plan vikings.plan champion left_armour bridge.width turns",
	"saga/hastings":        "normans.plan english.plan defenders optional.william optional.harold turns",
	"saga/campaign":        "casualties.one_in fulford.tide stamford.english.plan hastings.normans.plan injuries.dice",
	"odin/muster":          "class strategy",
	"odin/battle":          "a.class b.class a.strategy b.strategy worth.weird worth.ship",
}

var sampledOnly = strings.Fields("troll/skirmish troll/ford toltec/temples saga/fulford saga/stamford-bridge saga/hastings saga/campaign odin/muster odin/battle")

func featured(scenarios []rules.Scenario) []rules.Scenario {
	for i, s := range scenarios {
		scenarios[i].Levers = strings.Fields(levers[s.Name])
		scenarios[i].SampledOnly = slices.Contains(sampledOnly, s.Name)
	}
	return scenarios
}
