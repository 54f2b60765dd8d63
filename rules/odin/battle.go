package odin

import (
	"slices"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/dice"
	"example.com/holmgang/rules/internal/game"
)

// The endings of a battle.
const aHolds, bHolds, bothBreak, unfinished = 0, 1, 2, 3

// The places of a battle's metrics; a pair is a's and then b's.
const turnsMetric, standsPair, lossesPair, latePair, eventsPair, battleMetrics = 0, 1, 3, 5, 7, 9

var battleSchema = func() rules.Schema {
	both := func(name, meaning, unit string) []rules.Metric {
		return game.BothSides([2]string{"a", "b"}, [2]string{"a", "b"}, name, meaning, unit)
	}
	return rules.Schema{
		Endings: []rules.Ending{
			aHolds:     {Name: "a", Meaning: "b's army breaks, and a's holds", Winner: rules.A},
			bHolds:     {Name: "b", Meaning: "a's army breaks, and b's holds", Winner: rules.B},
			bothBreak:  {Name: "draw", Meaning: "both break on the same card"},
			unfinished: {Name: "unfinished", Meaning: "both hold after max_turns"},
		},
		Metrics: slices.Concat([]rules.Metric{{Name: "turns", Meaning: "turns played", Unit: "turns"}},
			both("stands", "stands of {side}, once Weird is spent", "stands"), both("losses", "stands of {side} killed or fled", "stands"),
			both("late", "stands of {side} that never reach the field", "stands"), both("events", "events that {side}'s Weird buys", "events")),
		Sampler: sampler,
	}
}()

// A host is an army in a battle.
type host struct {
	army
	companies []company // its units in their order, and then those that join
	delays    []int     // by warband: the distance that the foe's Weird adds

	present []int    // the companies on the field, and some that are gone
	lines   [2][]int // those that may be attacked in this turn: fighters, and shooters

	dice, fate dice.Source
	count
}

// A count is in stands, but for the events.
type count struct{ stands, arrived, lost, events int }

// A card is a warband's.
type card struct{ side, warband int }

type battle struct {
	_ [64]byte // keeps other workers out of its cache lines
	*battleRules
	model   *battleModel
	trace   *rules.Trace
	hosts   [2]host
	deck    []card
	turn    int
	metrics [battleMetrics]int32
	_       [64]byte
}

func (*battleModel) Schema() *rules.Schema { return &battleSchema }

func (m *battleModel) NewGame() rules.Game {
	g := &battle{battleRules: &m.Battle, model: m, deck: make([]card, 0, m.Rules.mostWarbands(&m.A)+m.Rules.mostWarbands(&m.B))}
	for side := range g.hosts {
		n := m.companies(side)
		g.hosts[side] = host{
			army: m.Rules.newArmy(m.player(side)), companies: make([]company, 0, n), delays: make([]int, m.Rules.mostWarbands(m.player(side))),
			present: make([]int, 0, n), lines: [2][]int{make([]int, 0, n), make([]int, 0, n)},
		}
	}
	return g
}

func (g *battle) Play(d *dice.Source, trace *rules.Trace) rules.Outcome {
	g.trace, g.deck = trace, g.deck[:0]
	for side := range g.hosts {
		g.muster(side, new(d.Stream(side)))
	}
	for side := range g.hosts {
		g.march(side)
		g.spendWeird(side)
	}
	for side := range g.hosts {
		g.setOut(side)
	}
	ending, cards := unfinished, d.Stream(len(g.hosts))
	for g.turn = 0; ending == unfinished && g.turn < g.MaxTurns; {
		g.turn++
		ending = g.playTurn(&cards)
	}
	a, b := &g.hosts[0], &g.hosts[1]
	trace.Add(evEnd, rules.Nobody, ending, g.turn, a.stands, a.lost, b.stands, b.lost)
	for i, n := range [battleMetrics]int{g.turn, a.stands, b.stands, a.lost, b.lost, a.stands - a.arrived, b.stands - b.arrived, a.events, b.events} {
		g.metrics[i] = int32(n)
	}
	return rules.Outcome{Ending: ending, Metrics: g.metrics[:]}
}

func (g *battle) muster(side int, d *dice.Source) {
	h := &g.hosts[side]
	g.model.Rules.muster(&h.army, g.model.player(side), d)
	h.record(rules.SideOf(side), d, g.trace)
	h.dice, h.fate, h.count, h.companies, h.present = d.Stream(musterStreams), d.Stream(musterStreams+1), count{}, h.companies[:0], h.present[:0]
	clear(h.delays)
	for i := range h.units {
		h.companies = append(h.companies, g.company(&h.units[i]))
	}
}

func (a *army) furthest() *warband {
	furthest := &a.warbands[0]
	for i := range a.warbands {
		if a.warbands[i].distance > furthest.distance {
			furthest = &a.warbands[i]
		}
	}
	return furthest
}

// march puts a side's ships to use.
func (g *battle) march(side int) {
	h := &g.hosts[side]
	ships := h.ships + h.boughtShips
	if g.Worth.Ship > 0 {
		g.bring(side, ships*g.Worth.Ship, 1)
		return
	}
	for w := h.furthest(); ships > 0 && w.distance > 0; w, ships = h.furthest(), ships-1 {
		w.distance -= min(w.distance, g.Ship)
	}
}

// setOut counts a side's stands, and settles how far each warband has to come.
func (g *battle) setOut(side int) {
	h := &g.hosts[side]
	for i := range h.companies {
		c := &h.companies[i]
		c.started = c.stands()
		h.stands += c.started
	}
	for i := range h.warbands {
		h.warbands[i].distance += h.delays[i]
		g.trace.Add(evDelay, rules.SideOf(side), i, h.warbands[i].distance, g.arrival(&h.warbands[i]))
	}
}

// arrival returns the turn in which a warband reaches the field.
func (g *battle) arrival(w *warband) int { return 1 + (w.distance+g.March-1)/g.March }

// playTurn draws the warbands' cards until they run out or an army breaks, and returns the ending so far.
func (g *battle) playTurn(cards *dice.Source) int {
	g.trace.Add(evTurn, rules.Nobody, g.turn)
	for side := range g.hosts {
		g.arrive(side)
	}
	for left := len(g.deck); left > 0; left-- {
		drawn := cards.Die(left) - 1
		g.deck[drawn], g.deck[left-1] = g.deck[left-1], g.deck[drawn]
		if g.act(g.deck[left-1]); g.broken(0) || g.broken(1) {
			break
		}
	}
	return [4]int{unfinished, bHolds, aHolds, bothBreak}[when(g.broken(0), 1)+when(g.broken(1), 2)]
}

// arrive brings on the warbands whose turn it is, and forms the side's two lines.
func (g *battle) arrive(side int) {
	h := &g.hosts[side]
	for w := range h.warbands {
		if g.arrival(&h.warbands[w]) != g.turn {
			continue
		}
		before := h.arrived
		for i := range h.companies {
			if c := &h.companies[i]; c.warband == w {
				h.present, h.arrived = append(h.present, i), h.arrived+c.started
			}
		}
		g.deck = append(g.deck, card{side, w})
		g.trace.Add(evArrives, rules.SideOf(side), w, h.arrived-before)
	}
	h.lines[0], h.lines[1] = h.lines[0][:0], h.lines[1][:0]
	for _, i := range h.present {
		if c := &h.companies[i]; c.front.stands > 0 {
			line := &h.lines[when(c.front.shoots, 1)]
			c.attacked, *line = 0, append(*line, i)
		}
	}
}

// act has each company of a warband shoot or attack. A mixed one does both.
func (g *battle) act(drawn card) {
	h := &g.hosts[drawn.side]
	g.trace.Add(evCard, rules.SideOf(drawn.side), drawn.warband)
	for i := range h.companies {
		if c := &h.companies[i]; c.warband == drawn.warband && c.front.stands > 0 {
			if g.shoot(drawn.side, i, &c.rear); c.front.shoots {
				g.shoot(drawn.side, i, &c.front)
			} else {
				g.attack(drawn.side, i)
			}
		}
	}
}

func (g *battle) broken(side int) bool {
	h := &g.hosts[side]
	return h.lost == h.arrived || 100*h.lost >= g.BreaksAt*h.stands
}
