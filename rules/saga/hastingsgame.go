package saga

import (
	"slices"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/field"
)

// The endings of Hastings.
const (
	normanMajor = iota
	normanMinor
	turmoil
	englishMinor
	englishMajor
	vikingMinor
	haraldMajor
	tostigMajor
)

var hastingsEndings = []rules.Ending{
	normanMajor:  {Name: "norman_major", Meaning: "William lives and has more points, and Harold or every Viking warlord is dead", Winner: rules.A},
	normanMinor:  {Name: "norman_minor", Meaning: "William lives, and Harold or every Viking warlord is dead", Winner: rules.A},
	turmoil:      {Name: "draw", Meaning: "neither side has won"},
	englishMinor: {Name: "english_minor", Meaning: "Harold lives", Winner: rules.B},
	englishMajor: {Name: "english_major", Meaning: "Harold lives, and William is dead", Winner: rules.B},
	vikingMinor:  {Name: "viking_minor", Meaning: "the Vikings have more points", Winner: rules.B},
	haraldMajor:  {Name: "harald_major", Meaning: "Harald lives, and William and Tostig are dead", Winner: rules.B},
	tostigMajor:  {Name: "tostig_major", Meaning: "Tostig lives, and William and Harald are dead", Winner: rules.B},
}

// The places of Hastings' own metrics.
const (
	hastingsTurns = ownMetrics + iota
	figuresJoined
	williamRolled
	haroldRolled
)

func (m *hastingsModel) tally() {
	m.battleModel.tally(scoresheet{
		sides: hastingsSides, adjectives: [2]string{"Norman", "defending"}, endings: hastingsEndings,
		lords: []string{"william", "alan", "harold", "ealdorman", "harald", "tostig"},
		own: []rules.Metric{
			turnsMetric,
			{Name: "reinforcements.joined", Meaning: "figures that joined the English during the battle", Unit: "figures"},
			{Name: "optional.william", Meaning: "William's optional rule is rolled for", Flag: true},
			{Name: "optional.harold", Meaning: "Harold's optional rule is rolled for", Flag: true},
		},
	})
}

// A hastingsGame is one game of Hastings.
type hastingsGame struct {
	*battle
	model  *hastingsModel
	road   road // by which the defenders came
	joined int
	omens
}

func (m *hastingsModel) NewGame() rules.Game { return m.newGame() }

func (m *hastingsModel) newGame() *hastingsGame {
	g := &hastingsGame{model: m, road: road{calls: m.calls}}
	g.battle = m.newBattle(g)
	return g
}

func (g *hastingsGame) begin() {
	m := g.model
	g.joined, g.omens = 0, omens{}
	if m.defenders == theEnglish && m.rules.Optional.Harold.Used {
		g.untried = field.Only(m.king)
	}
	g.gather()
	g.weary(1, m.rules.March, &g.luck[0])
}

func (g *hastingsGame) playTurn() {
	g.reinforce()
	g.ordersOf(g.sides[0]|g.sides[1], g.Command.Most)
	for left := g.initiative(); left.most() >= 0 && !g.over(); {
		w := &g.warbands[left.most()]
		left[w.index] = 0
		g.activations(w.side, w.units)
		g.showAfter(w.side, w.index)
	}
}

// An initiative holds the score of each warband that is yet to act.
type initiative [2 * mostWarbands]int

// most returns the warband with the highest score, or None.
func (scores *initiative) most() int {
	if best := slices.Max(scores[:]); best > 0 {
		return slices.Index(scores[:], best)
	}
	return field.None
}

// initiative rolls for the order of play. Those who tie roll off, which comes to drawing lots.
func (g *hastingsGame) initiative() (scores initiative) {
	const lots = 1 << 20
	for i := range g.warbands {
		switch w, first := &g.warbands[i], int(g.model.rules.First); {
		case w.units&g.board.On() == 0:
		case first > 0:
			scores[i] = 1 + when(w.side == first-1, 1)
		default:
			face, dice := g.luck[1].D6(), g.commandDice(w)
			scores[i] = (face+max(0, dice))*lots + g.luck[3].Die(lots-1)
			g.trace.Add(evInitiative, rules.SideOf(w.side), i, face, dice)
		}
	}
	return scores
}

// reinforce has each living English warlord roll for fresh troops.
func (g *hastingsGame) reinforce() {
	r, d := &g.model.rules.Calls, &g.luck[2]
	if g.model.defenders != theEnglish || g.road.calls == noCall || g.turn < r.From {
		return
	}
	for lord := range (g.lords & g.present(1)).All() {
		w, face := g.bands[lord].warband, d.D6()
		if g.trace.Add(evCall, rules.B, w.index, face, g.turn); face >= g.turn {
			continue
		}
		units, faces := g.board.ByEdge(w.units&g.board.On(), g.armies[1].Facing.Opposite(), r.Range.ticks()), [2]int{d.D6()}
		class := r.kind(faces[0])
		if g.road.calls == byChoice {
			faces[1] = d.D6()
			class = g.better(units, &r.Draft, class, r.kind(faces[1]))
		}
		g.trace.Add(evDraft, rules.B, w.index, faces[0], faces[1], int(class))
		g.joined += g.recruit(w, units, &r.Draft, class)
	}
}

func (r *callRules) kind(face int) Class {
	switch {
	case face >= r.HearthguardOn:
		return Hearthguard
	case face >= r.WarriorsOn:
		return Warriors
	}
	return Levy
}

func (g *hastingsGame) over() bool {
	r := g.model.rules
	return r.Sudden && (r.Alike || g.model.defenders == theEnglish) && g.leaderless()
}

// leaderless reports whether the defenders have nobody left who could take the crown.
func (g *hastingsGame) leaderless() bool {
	if g.model.defenders == theEnglish {
		return !g.board.On().Has(g.model.king)
	}
	return g.lords&g.present(1) == 0
}

func (g *hastingsGame) ending() int {
	m, living, margin := g.model, g.lords&g.present(1), g.margin()
	william, king := g.board.On().Has(m.william), living.Has(m.king)
	switch vikings := m.defenders == theVikings; {
	case william && g.leaderless():
		return normanMajor + when(margin <= 0, 1)
	case !vikings && king:
		return englishMinor + when(!william, 1)
	case vikings && !william && living == field.Only(m.king):
		return haraldMajor
	case vikings && !william && !king && living != 0:
		return tostigMajor
	case vikings && margin < 0:
		return vikingMinor
	}
	return turmoil
}

func (g *hastingsGame) measure(m []int32) {
	m[hastingsTurns], m[figuresJoined], m[williamRolled], m[haroldRolled] = int32(g.turn), int32(g.joined), int32(when(g.charged, 1)), int32(when(g.smitten, 1))
}
