package saga

import (
	"example.com/holmgang/rules"
	"example.com/holmgang/rules/dice"
)

// The endings of the campaign.
const (
	crownHarold = iota
	undecided
	crownWilliam
	crownHarald
	crownTostig
)

// crowns holds the ending of the campaign for each of Hastings.
var crowns = [...]int{
	normanMajor: crownWilliam, normanMinor: crownWilliam, turmoil: undecided, englishMinor: crownHarold, englishMajor: crownHarold,
	vikingMinor: undecided, haraldMajor: crownHarald, tostigMajor: crownTostig,
}

// The places of the campaign's metrics. After them comes a flag for each ending of each battle.
const (
	fulfordMargin = iota
	stamfordMargin
	hastingsMargin
	vikingsAtStamford
	defendersAtHastings
	lordsInjured
	endingFlags
)

func (m *campaignModel) newSchema() rules.Schema {
	s := rules.Schema{
		Endings: []rules.Ending{
			crownHarold:  {Name: "harold", Meaning: "Harold keeps the crown", Winner: rules.A},
			undecided:    {Name: "undecided", Meaning: "Hastings crowns nobody"},
			crownWilliam: {Name: "william", Meaning: "William takes the crown", Winner: rules.B},
			crownHarald:  {Name: "harald", Meaning: "Harald takes the crown", Winner: rules.B},
			crownTostig:  {Name: "tostig", Meaning: "Tostig takes the crown", Winner: rules.B},
		},
		Metrics: []rules.Metric{
			fulfordMargin:       {Name: "fulford.margin", Meaning: "the Viking points less the English at Fulford", Unit: "points"},
			stamfordMargin:      {Name: "stamford.margin", Meaning: "the English points less the Viking at Stamford Bridge", Unit: "points"},
			hastingsMargin:      {Name: "hastings.margin", Meaning: "the Norman points less the defenders' at Hastings", Unit: "points"},
			vikingsAtStamford:   {Name: "stamford.vikings.figures", Meaning: "Viking figures that reach Stamford Bridge", Unit: "figures"},
			defendersAtHastings: {Name: "hastings.defenders.figures", Meaning: "figures that reach Hastings, before any recruits", Unit: "figures"},
			lordsInjured:        {Name: "hastings.defenders.injured", Meaning: "warlords who defend Hastings with an injury", Unit: "warlords"},
		},
		Yardstick: defendersAtHastings, Sampler: sampler,
	}
	for i, name := range [...]string{"fulford", "stamford", "hastings"} {
		stage := rules.Stage{Name: name, Title: battleTitles[i], Endings: m.battles()[i].Schema().Endings}
		for _, e := range stage.Endings {
			s.Metrics = append(s.Metrics, rules.Metric{Name: name + "." + e.Name, Meaning: "at " + stage.Title + ", " + e.Meaning, Flag: true, Stage: name})
		}
		s.Stages = append(s.Stages, stage)
	}
	return s
}

func (m *campaignModel) Schema() *rules.Schema { return &m.schema }

// A campaignGame is one campaign.
type campaignGame struct {
	*campaignModel
	fulford  *fulfordGame
	stamford *stamfordGame
	hastings [2]*hastingsGame
	stream   dice.Source // of the battle in hand
	metrics  []int32
	roads    []int64
}

func (m *campaignModel) NewGame() rules.Game {
	return &campaignGame{
		campaignModel: m, fulford: m.fulford.newGame(), stamford: m.stamford.newGame(), hastings: [2]*hastingsGame{m.hastings[0].newGame(), m.hastings[1].newGame()},
		metrics: make([]int32, len(m.schema.Metrics)), roads: make([]int64, m.schema.Roads()),
	}
}

func (g *campaignGame) Counts() []int64 { return g.roads }

// The streams of dice: each battle's, and then those for the casualties of each.
const casualtyStreams = 3

func (g *campaignGame) Play(d *dice.Source, trace *rules.Trace) rules.Outcome {
	m, flags, road := g.metrics, endingFlags, 0
	clear(m)
	fight := func(stage, number int, b *battle) int {
		trace.Add(evBattle, rules.Nobody, number)
		g.stream = d.Stream(stage)
		o, endings := b.Play(&g.stream, trace), len(b.schema.Endings)
		m[fulfordMargin+stage], m[flags+o.Ending] = o.Metrics[marginMetric], 1
		flags, road, g.stream = flags+endings, road*endings+o.Ending, d.Stream(casualtyStreams+stage)
		return o.Ending
	}
	fight(0, 0, g.fulford.battle)
	m[vikingsAtStamford] = int32(g.rules.carry(g.fulford.battle, 0, g.stamford.battle, &g.stream))
	hastings := g.march(fight(1, 1, g.stamford.battle))
	ending := crowns[fight(2, 2+int(hastings.model.defenders), hastings.battle)]
	g.roads[road*len(g.schema.Endings)+ending]++
	return rules.Outcome{Ending: ending, Metrics: m}
}

// march takes an army from Stamford Bridge to Hastings, given the result, and returns that battle.
func (g *campaignGame) march(result int) *hastingsGame {
	r, next := g.rules, &g.rules.Roads[result]
	defenders, h := next.Marches, g.hastings[next.Marches]
	h.road = road{&r.Recruits, next.Recruits, next.Calls}
	g.stamford.dismiss()
	g.metrics[defendersAtHastings] = int32(r.carry(g.stamford.battle, int(defenders), h.battle, &g.stream))
	for lord := range (h.lords & h.sides[1]).All() {
		s := h.rollCall[lord]
		g.metrics[lordsInjured] += int32(when(s.injured+s.fatigue > 0, 1))
	}
	return h
}
