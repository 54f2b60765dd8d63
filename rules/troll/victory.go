package troll

import (
	"math"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/dice"
	"example.com/holmgang/rules/field"
)

// The places of a skirmish's metrics, after turnsMetric. Each band's own follow.
const attacksMetric, shotsMetric, hitsMetric, fallsMetric, bandMetrics = 1, 2, 3, 4, 5

// The places of a band's metrics among its own.
const bandRP, bandScore, bandDown, bandLeaderDown, bandHolds, metricsEach = 0, 1, 2, 3, 4, 5

func (m *skirmishModel) newSchema() rules.Schema {
	quiet := true
	for _, e := range m.roster {
		quiet = quiet && !e.Bow && e.Missiles == 0
	}
	s := rules.Schema{Sampler: sampler, Map: m.table.Map("inches", "Card"), Metrics: []rules.Metric{
		{Name: "turns", Meaning: "cards drawn, but for jokers", Unit: "turns"},
		{Name: "attacks", Meaning: "attacks made hand to hand", Unit: "attacks"},
		{Name: "shots", Meaning: "missiles shot", Unit: "shots", Absent: quiet},
		{Name: "hits", Meaning: "missiles that hit", Unit: "hits", Absent: quiet},
		{Name: "falls", Meaning: "men who fall over as they move", Unit: "falls"},
	}}
	for i, b := range m.Bands {
		meaning := [...]string{byReputation: " has the man with the highest closing score", byField: " holds the field"}[m.Victory]
		if m.party[i] != i {
			meaning = " wins only with " + m.Bands[m.party[i]].Name
		}
		s.Endings = append(s.Endings, rules.Ending{Name: b.Name, Meaning: "band " + b.Name + meaning, Winner: rules.Side(when(i < 2, i+1))})
		s.Metrics = append(s.Metrics,
			rules.Metric{Name: b.Name + ".rp", Meaning: "reputation that " + b.Name + "'s leader earned in the fight", Unit: "reputation points", Halves: true},
			rules.Metric{Name: b.Name + ".score", Meaning: "the highest closing score in " + b.Name, Unit: "reputation points", Halves: true},
			rules.Metric{Name: b.Name + ".down", Meaning: "men of " + b.Name + " put down", Unit: "men"},
			rules.Metric{Name: b.Name + ".leader_down", Meaning: b.Name + "'s leader is put down", Flag: true},
			rules.Metric{Name: b.Name + ".holds_field", Meaning: b.Name + " or its ally holds the field", Flag: true})
	}
	s.Endings = append(s.Endings,
		rules.Ending{Name: "draw", Meaning: [...]string{byReputation: "foes share the highest closing score", byField: "nobody is left on the field"}[m.Victory]},
		rules.Ending{Name: "unfinished", Meaning: "foes still stand after max_turns"})
	return s
}

// counted returns the men of a band whose reputation counts: its karls only if they may rise, or it has nobody else.
func (m *skirmishModel) counted(band int) field.Set {
	if notable := m.bands[band] &^ m.ranks[karl]; notable != 0 && (!m.KarlsRise || m.Way != inFull) {
		return notable
	}
	return m.bands[band]
}

// outcome counts reputations, and says who has won.
func (g *skirmish) outcome(d *dice.Source) rules.Outcome {
	var awards [field.MaxBlocks]int16
	for band := range when(g.Award > 0, len(g.bands)) {
		if u := g.worthiest(band); u != field.None {
			awards[u] += int16(g.Award)
		}
	}
	winner, best, over := field.None, math.MinInt, !g.contested()
	for band, men := range g.bands {
		score := math.MinInt
		for u := range g.counted(band).All() {
			score = max(score, g.closingScore(&g.men[u], int(awards[u]), d))
		}
		holds := over && g.friends[band]&g.board.On() != 0
		own := g.metrics[bandMetrics+metricsEach*band:]
		own[bandRP], own[bandScore], own[bandDown] = int32(g.men[men.First()].rp), int32(score), int32((men & g.out).Count())
		own[bandLeaderDown], own[bandHolds] = bit(g.out.Has(men.First())), bit(holds)
		if g.Victory == byField {
			score = when(holds, 1)
		}
		if score > best {
			winner, best = g.party[band], score
		} else if score == best && g.party[band] != winner {
			winner = field.None
		}
	}
	ending := len(g.schema.Endings) - 1 - when(over, 1)
	if over && winner != field.None {
		ending = winner
	}
	g.trace.Add(evEnd, rules.Nobody, ending, int(g.metrics[turnsMetric]))
	return rules.Outcome{Ending: ending, Metrics: g.metrics}
}

// closingScore is in halves. Simple karls have none.
func (g *skirmish) closingScore(s *skirmisher, award int, d *dice.Source) int {
	if s.Rank == karl && g.Way != inFull {
		s.rp = 0
		return 0
	}
	bonus := when(s.felled > 0 && s.wounds == 0 && !s.harm.down(), d.Roll(g.Closing.Unscathed))
	loss := when(g.Closing.dead(s.harm), d.Roll(g.Closing.Killed))
	g.say(s, evClosing, s.rp, bonus, loss, award)
	return s.rp + 2*(bonus-loss+award)
}

// worthiest returns the man to whom a band gives its award: of the other bands' men
// who count, the one who felled most, or then earned most. It is None if they felled nobody or two are level.
func (g *skirmish) worthiest(band int) int {
	worthiest, most := field.None, 0
	for other := range g.bands {
		for u := range (g.counted(other) &^ g.bands[band]).All() {
			const deed = 1 << 16
			if merit := when(g.men[u].felled > 0, g.men[u].felled*deed+g.men[u].rp); merit >= most {
				worthiest, most = when(merit > most, u+1)-1, merit
			}
		}
	}
	return worthiest
}
