package odin

import (
	"strconv"

	"example.com/holmgang/rules/dice"
)

type (
	kind    int
	troop   int
	quality int
	weapon  int
	missile int
)

const (
	warriors kind = iota
	scouts
	slingers
	skirmishers
	mixed
	archers
)

const (
	bondi troop = iota
	huscarl
	berserker
	leidang
	thrall
	troops
)

const (
	poor quality = iota
	average
	veteran
	qualities
)

const (
	handWeapons weapon = iota
	spears
	twoHanded
)

const (
	noMissile missile = iota
	sling
	javelin
	bow
)

func (kind) Names() []string {
	return []string{"warriors", "scouts", "slingers", "skirmishers", "mixed", "archers"}
}
func (troop) Names() []string   { return []string{"bondi", "huscarl", "berserker", "leidang", "thrall"} }
func (quality) Names() []string { return []string{"poor", "average", "veteran"} }
func (weapon) Names() []string  { return []string{"hand", "spears", "two-handed"} }
func (missile) Names() []string { return []string{"none", "sling", "javelin", "bow"} }

// A kit is what a unit is, but for its numbers. A mixed unit has other stands in its rear.
type kit struct {
	Kind    kind    `param:"kind" doc:"what the roster calls that unit"`
	Quality quality `param:"quality" doc:"its quality"`
	Troop   troop   `param:"troop" doc:"its stands' type"`
	Weapon  weapon  `param:"weapon" doc:"their weapons"`
	Missile missile `param:"missile" doc:"their missiles"`
	Chain   bool    `param:"chain_shirts" doc:"they have chain shirts"`
	Mounted bool    `param:"mounted" doc:"they are mounted"`

	RearTroop   troop   `param:"rear_troop" doc:"the type of a mixed unit's other stands"`
	RearMissile missile `param:"rear_missile" doc:"their missiles"`
}

// A row is the unit that one face of a table's D6 gives.
type row struct {
	Name       string
	Stands     dice.Expr `param:"stands" range:"1..24" doc:"the stands of the unit in that row"`
	RearStands dice.Expr `param:"rear_stands" range:"0..24" doc:"its other stands, if it is mixed"`
	Kit        kit       `param:""`
}

// An offer is a row of a build table.
type offer struct {
	Name     string
	Row      row    `param:""`
	Upgrades string `param:"upgrades" range:"none, or upgrades between commas" doc:"what may be bought for that unit, in the order in which a player thinks of it"`

	upgrades []int
}

type buildTable struct {
	Name string
	Cost int     `param:"cost" range:"1..20" doc:"the build points for a roll on table {1}"`
	Rows []offer `param:""`
}

type hiringTable struct {
	Price dice.Expr `param:"price" range:"1..60" doc:"the gold that a unit of mercenaries takes, or all that is left"`
	Rows  []row     `param:""`
}

type upgrade struct {
	Name  string
	Gives gift `param:"gives" doc:"what the upgrade {1} changes"`
	Build int  `param:"build" range:"0..20" doc:"the build points that it costs"`
	Gold  int  `param:"gold" range:"0..20" doc:"the gold that it costs"`
	Each  bool `param:"each" doc:"that is for each stand that it changes, and not for the whole unit"`
}

// A gift is what an upgrade does.
type gift int

const (
	makesAverage gift = iota
	makesVeteran
	makesHuscarls
	makesBerserkers
	makesThralls
	givesSpears
	givesTwoHanded
	givesJavelins
	givesBows
	givesChain
	givesMounts
)

func (gift) Names() []string {
	return []string{"average", "veteran", "huscarls", "berserkers", "thralls", "spears", "two-handed", "javelins", "bows", "chain-shirts", "mounts"}
}

// slot returns a bit that gifts share if a unit can have only one of them.
func (g gift) slot() uint { return 1 << [...]int{0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 5}[g] }

// rear reports whether a gift is for the rear stands of a mixed unit: missiles are, and the rest is for the front.
func (g gift) rear() bool { return g == givesJavelins || g == givesBows }

func (k *kit) take(g gift, isMixed bool) {
	switch g {
	case makesAverage, makesVeteran:
		k.Quality = average + quality(g-makesAverage)
	case makesHuscarls, makesBerserkers, makesThralls:
		k.Troop = [...]troop{huscarl, berserker, thrall}[g-makesHuscarls]
	case givesSpears, givesTwoHanded:
		k.Weapon = spears + weapon(g-givesSpears)
	case givesJavelins, givesBows:
		if isMixed {
			k.RearMissile = javelin + missile(g-givesJavelins)
		} else {
			k.Missile = javelin + missile(g-givesJavelins)
		}
	case givesChain:
		k.Chain = true
	case givesMounts:
		k.Mounted = true
	}
}

func defaultUpgrades() []upgrade {
	return []upgrade{
		{Name: "average", Gives: makesAverage, Build: 1},
		{Name: "veteran", Gives: makesVeteran, Build: 1},
		{Name: "huscarls", Gives: makesHuscarls, Build: 1},
		{Name: "berserkers", Gives: makesBerserkers, Build: 1},
		{Name: "thralls", Gives: makesThralls, Build: 1},
		{Name: "spears", Gives: givesSpears, Gold: 1},
		{Name: "two-handed", Gives: givesTwoHanded, Gold: 1},
		{Name: "sling-to-javelin", Gives: givesJavelins, Gold: 1},
		{Name: "sling-to-bow", Gives: givesBows, Gold: 2},
		{Name: "javelin-to-bow", Gives: givesBows, Gold: 1},
		{Name: "chain-shirts", Gives: givesChain, Gold: 1, Each: true},
		{Name: "mounts", Gives: givesMounts, Gold: 1, Each: true},
	}
}

var large, small, few = dice.MustParse("d3+3"), dice.MustParse("d3+1"), dice.MustParse("d3")

func band(q quality, t troop) row { return row{Stands: large, Kit: kit{Quality: q, Troop: t}} }

func light(k kind, q quality, t troop, m missile) row {
	return row{Stands: small, Kit: kit{Kind: k, Quality: q, Troop: t, Missile: m}}
}

func mixedWith(q quality, t troop, m missile) row {
	return row{Stands: small, RearStands: few, Kit: kit{Kind: mixed, Quality: q, Troop: t, RearTroop: thrall, RearMissile: m}}
}

func (r row) with(gifts ...gift) row {
	for _, g := range gifts {
		r.Kit.take(g, false)
	}
	return r
}

func defaultTables() []buildTable {
	may := func(r row, upgrades string) offer { return offer{Row: r, Upgrades: upgrades} }
	massed := band(average, bondi).with(givesBows)
	massed.Kit.Kind = archers
	tables := []buildTable{
		{Rows: []offer{
			may(band(poor, bondi), "average, spears"),
			may(band(poor, bondi), "average, two-handed"),
			may(light(scouts, poor, leidang, noMissile), "average, mounts, thralls"),
			may(light(slingers, poor, thrall, sling), "average, sling-to-javelin, sling-to-bow"),
			may(mixedWith(poor, bondi, javelin), "javelin-to-bow, average, spears"),
			may(band(average, bondi), "chain-shirts, veteran, huscarls, spears"),
		}},
		{Rows: []offer{
			may(band(average, bondi), "veteran, spears, chain-shirts"),
			may(band(average, bondi), "veteran, two-handed, chain-shirts"),
			may(band(average, huscarl), "veteran, mounts, chain-shirts"),
			may(light(skirmishers, average, leidang, javelin), "veteran, thralls, javelin-to-bow"),
			may(mixedWith(average, huscarl, bow), "veteran, spears, chain-shirts"),
			may(band(average, huscarl), "veteran, berserkers"),
		}},
		{Rows: []offer{
			may(band(average, huscarl), "veteran, spears, chain-shirts, mounts"),
			may(band(average, huscarl), "veteran, two-handed, chain-shirts"),
			may(band(veteran, berserker), "chain-shirts"),
			may(massed, "veteran"),
			may(band(average, bondi).with(givesMounts), "veteran, spears, chain-shirts"),
			may(band(veteran, bondi).with(givesChain), "spears, huscarls, mounts"),
		}},
	}
	for i := range tables {
		tables[i].Name, tables[i].Cost = strconv.Itoa(i+1), i+1
		for j := range tables[i].Rows {
			tables[i].Rows[j].Name = strconv.Itoa(j + 1)
		}
	}
	return tables
}

func defaultMercenaries() hiringTable {
	t := hiringTable{dice.MustParse("d6"), []row{
		band(average, bondi),
		band(average, bondi).with(givesSpears),
		band(average, bondi).with(givesTwoHanded),
		band(average, huscarl).with(givesChain),
		light(warriors, average, bondi, noMissile).with(givesMounts),
		light(archers, average, thrall, bow),
	}}
	for i := range t.Rows {
		t.Rows[i].Name = strconv.Itoa(i + 1)
	}
	return t
}
