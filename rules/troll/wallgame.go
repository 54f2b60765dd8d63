package troll

import (
	"slices"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/dice"
)

// The places of a shieldwall's metrics.
const (
	roundsMetric = iota
	lossesPair
	_
	groundMetric
	routMetric
	heroRPPair
	_
	heroesDownPair
	_
	lastStandMetric
	wallMetrics
)

func wallSchema(heroic bool) *rules.Schema {
	s := &rules.Schema{
		Endings: []rules.Ending{
			aStands:    {Name: "a", Meaning: "b is routed, wiped out or pushed too far", Winner: rules.A},
			bStands:    {Name: "b", Meaning: "a is routed, wiped out or pushed too far", Winner: rules.B},
			bothDown:   {Name: "draw", Meaning: "both are wiped out"},
			unfinished: {Name: "unfinished", Meaning: "both hold after max_rounds"},
		},
		Metrics: slices.Concat(
			[]rules.Metric{{Name: "rounds", Meaning: "rounds fought", Unit: "rounds"}},
			bothMen(rules.Metric{Name: "losses", Meaning: "karls of {man} killed or captured", Unit: "figures"}),
			[]rules.Metric{{Name: "ground", Meaning: "the ground that a gained, or lost", Unit: "inches"}, {Name: "rout", Meaning: "a side is routed", Flag: true}},
			bothMen(rules.Metric{Name: "rp", Meaning: "reputation that {man}'s heroes earned", Unit: "reputation points", Halves: true}),
			bothMen(rules.Metric{Name: "heroes_down", Meaning: "heroes of {man} put down", Unit: "men"}),
			[]rules.Metric{{Name: "last_stand", Meaning: "heroes make a last stand", Flag: true}},
		),
		Sampler: sampler,
	}
	for i := heroRPPair; i < wallMetrics; i++ {
		s.Metrics[i].Absent = !heroic
	}
	return s
}

var wallSchemas = [2]*rules.Schema{wallSchema(false), wallSchema(true)}

func (m *wallModel) Schema() *rules.Schema { return wallSchemas[bit(m.heroic())] }

func (m *wallModel) NewGame() rules.Game { return &wallGame{wallModel: m} }

type wallGame struct {
	_ [64]byte // keeps other workers out of its cache lines
	*wallModel
	line
	trace    *rules.Trace
	dice     [2]dice.Source // each wall's
	fate     dice.Source    // the heroes'
	heroes   [2][mostHeroes]man
	standing [2]int // heroes, who are kept first
	foe      man    // the karl whom a hero is fighting
	metrics  [wallMetrics]int32
	_        [64]byte
}

func (g *wallGame) Play(d *dice.Source, trace *rules.Trace) rules.Outcome {
	g.trace, g.line, g.metrics = trace, line{karls: [2]int{g.A.Figures, g.B.Figures}}, [wallMetrics]int32{}
	g.dice, g.fate = [2]dice.Source{d.Stream(0), d.Stream(1)}, d.Stream(2)
	for side := range g.heroes {
		g.standing[side] = g.wall(side).Heroes
		for i := range g.standing[side] {
			g.heroes[side][i] = newMan(g.cast.men[side], g.cast.habits[side], i+1)
		}
	}
	ending, how, routed := unfinished, notYet, rules.Nobody
	for ending == unfinished && int(g.metrics[roundsMetric]) < g.MaxRounds {
		routed = g.round(false)
		ending, how = g.ending(g.line, g.standing, routed)
	}
	if side := int(routed - rules.A); how == byRout && g.LastStand.Applies && g.standing[side] > 0 {
		ending, how = g.standToTheLast(side, ending)
	}
	g.metrics[groundMetric], g.metrics[routMetric] = int32(g.ground), bit(routed != rules.Nobody)
	for side := range g.heroes {
		g.metrics[heroRPPair+side], g.metrics[heroesDownPair+side] = int32(g.renown(side)), int32(g.wall(side).Heroes-g.standing[side])
	}
	trace.Add(evEnd, rules.Nobody, ending, int(g.metrics[roundsMetric]), how)
	return rules.Outcome{Ending: ending, Metrics: g.metrics[:]}
}

// round plays one round, and returns who is routed. In a last stand nobody gives way.
func (g *wallGame) round(lastStand bool) rules.Side {
	g.metrics[roundsMetric]++
	g.trace.Add(evTurn, rules.Nobody, int(g.metrics[roundsMetric]))
	var rp [2]int
	if g.standing != [2]int{} {
		rp = [2]int{-g.renown(0), -g.renown(1)}
		g.heroesFight()
		rp = [2]int{rp[0] + g.renown(0), rp[1] + g.renown(1)}
		g.trace.Add(evRenown, rules.Nobody, rp[0], rp[1])
	}
	var tolls [2]toll
	for side := range tolls {
		tolls[side] = g.roll(side, g.karls, &g.dice[side], g.trace)
	}
	s := g.shove(g.karls, tolls, rp, lastStand, g.trace)
	g.line = g.after(s)
	g.metrics[lossesPair] += int32(s.lost[0])
	g.metrics[lossesPair+1] += int32(s.lost[1])
	g.trace.Add(evLine, rules.Nobody, g.karls[0], g.karls[1], g.ground)
	return s.routed
}

// standToTheLast has the heroes of a routed side fight on. The rout stands, unless they kill every foe.
func (g *wallGame) standToTheLast(side, ending int) (_, how int) {
	g.karls[side], g.metrics[lastStandMetric] = min(g.karls[side], g.fate.Roll(g.LastStand.Karls)), 1
	g.trace.Add(evLastStand, rules.SideOf(side), g.standing[side], g.karls[side])
	for g.standing[side] > 0 && g.karls[1-side]+g.standing[1-side] > 0 && int(g.metrics[roundsMetric]) < g.MaxRounds {
		g.round(true)
	}
	if g.karls[1-side]+g.standing[1-side] == 0 {
		return g.ending(g.line, g.standing, rules.Nobody)
	}
	return ending, byRout
}

func (g *wallGame) renown(side int) (halves int) {
	for i := range g.wall(side).Heroes {
		halves += g.heroes[side][i].rp
	}
	return halves
}

// heroesFight gives each hero one attack, on his counterpart or else on a karl. One who has
// neither a counterpart nor karls round him is set upon by the enemy's karls too.
func (g *wallGame) heroesFight() {
	first := g.fate.Die(2) - 1
	for i := range max(g.standing[0], g.standing[1]) {
		for _, side := range [2]int{first, 1 - first} {
			if he, foe := &g.heroes[side][i], &g.heroes[1-side][i]; i < min(g.standing[0], g.standing[1]) {
				g.attack([2]*man{he, foe}, side, 0)
			} else if i < g.standing[side] {
				g.fightKarls(he, side)
			}
		}
	}
	for side := range g.heroes {
		for i := g.standing[side] - 1; i >= 0; i-- {
			if heroes := &g.heroes[side]; heroes[i].harm.down() {
				g.standing[side]--
				heroes[i], heroes[g.standing[side]] = heroes[g.standing[side]], heroes[i]
			}
		}
	}
}

func (g *wallGame) fightKarls(he *man, side int) {
	alone, foes := g.karls[side] == 0, 1-side
	for mover, attacks := range [2]bool{g.Unmatched || alone, alone} {
		if !attacks || g.karls[foes] == 0 {
			continue
		}
		g.foe = g.karl
		g.attack(byMover(mover, [2]*man{he, &g.foe}), side^mover, when(mover == 1, min(mostSupporters, g.karls[foes]-1)))
		if g.foe.harm.down() {
			g.karls[foes]--
			g.metrics[lossesPair+foes]++
		}
	}
}

// attack has a man of a side take his turn against another, as in a duel.
func (g *wallGame) attack(men [2]*man, side, supporters int) {
	if men[attacker].harm.down() || men[defender].harm.down() {
		return
	}
	g.trace.Add(evPair, rules.SideOf(side), men[attacker].number, men[defender].number)
	if he := men[attacker]; !g.Search.attacks(he.condition) {
		he.condition = g.Search.search(rules.A, he.condition, &g.fate, g.trace).condition
		return
	}
	g.arena.exchange(men, [2]help{attacker: {Supporters: supporters}}, &g.fate, g.trace)
}
