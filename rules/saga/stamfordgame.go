package saga

import (
	"example.com/holmgang/rules"
	"example.com/holmgang/rules/field"
)

// The places of Stamford Bridge's own metrics.
const (
	stamfordTurns = ownMetrics + iota
	bridgeCrossed
	championFell
	championKills
	armourFound
	reservesCame
)

var stamfordEndings = []rules.Ending{
	majorWin:  {Name: "english_major", Meaning: "Harold lives, and every Viking warlord is dead", Winner: rules.A},
	minorWin:  {Name: "english_minor", Meaning: "Harold lives, and the English have more points", Winner: rules.A},
	drawn:     {Name: "draw", Meaning: "neither side has won"},
	minorLoss: {Name: "viking_minor", Meaning: "the Vikings have more points", Winner: rules.B},
	majorLoss: {Name: "viking_major", Meaning: "Harold is dead, and a Viking warlord lives", Winner: rules.B},
}

var turnsMetric = rules.Metric{Name: "turns", Meaning: "the turns that were begun", Unit: "turns"}

func (m *stamfordModel) tally() {
	m.battleModel.tally(scoresheet{
		sides: stamfordSides, adjectives: [2]string{"English", "Viking"}, endings: stamfordEndings,
		lords: []string{"harold", "ealdorman", "harald", "tostig"},
		own: []rules.Metric{
			turnsMetric,
			{Name: "bridge.crossed", Meaning: "English figures that crossed the bridge", Unit: "figures"},
			{Name: "champion.fell_on", Meaning: "the turn on which the champion died, or 0 if he did not", Unit: "turn"},
			{Name: "champion.kills", Meaning: "figures that the champion killed", Unit: "figures"},
			{Name: "left_armour.found", Meaning: "Viking units that picked up their armour", Unit: "units"},
			{Name: "reinforcements.arrived", Meaning: "Viking units that came from the ships", Unit: "units"},
		},
	})
}

// A stamfordGame is one game of Stamford Bridge.
type stamfordGame struct {
	*battle
	model *stamfordModel
	stand
}

// A stand is what Stamford Bridge's own rules keep track of in a game.
type stand struct {
	holding        bool      // the champion is alive
	waiting        field.Set // at the ships
	fellOn         int
	found, arrived int
}

func (m *stamfordModel) NewGame() rules.Game { return m.newGame() }

func (m *stamfordModel) newGame() *stamfordGame {
	g := &stamfordGame{model: m}
	g.battle = m.newBattle(g)
	return g
}

func (g *stamfordGame) begin() {
	m, r := g.model, g.model.rules
	g.stand = stand{}
	if r.Champion.Stands {
		lender := &g.bands[m.lender]
		g.holding = lender.figures > 0
		g.resize(lender, lender.figures-when(g.holding, 1))
		g.resize(&g.bands[m.champion], when(g.holding, 1))
		g.say(evChampion, &g.bands[m.champion], m.lender, when(g.holding, 1))
	}
	unarmed := m.unarmed & g.board.On()
	for u := range unarmed.All() {
		g.bands[u].stripped = r.Armour.Penalty
	}
	g.lying, g.waiting = 1<<r.Armour.tokensFor(unarmed)-1, m.reserves&g.board.On()
	g.board.Lift(g.waiting)
	g.trace.Add(evCamp, rules.B, int(unarmed), r.Armour.Penalty, int(g.waiting))
	g.weary(0, r.March, &g.luck[0])
	if r.Early > 0 {
		g.ordersOf(g.sides[1], r.Early)
	}
}

func (g *stamfordGame) playTurn() {
	for _, side := range [2]people{g.model.rules.First, 1 - g.model.rules.First} {
		if side == theVikings {
			g.callReserves()
		}
		g.playSide(int(side))
	}
}

// callReserves has each living warlord roll for his unit at the ships.
func (g *stamfordGame) callReserves() {
	r := &g.model.rules.Reserves
	for u := range g.waiting.All() {
		b := &g.bands[u]
		if g.turn < r.From || !g.board.On().Has(b.warband.lord) {
			continue
		}
		face, armour := g.luck[1].D6(), g.Combat.Weapons.worn(&b.unit)
		comes := face > armour && g.board.Enter(u, r.At, g.armies[b.side].Facing)
		if g.trace.Add(evReserve, rules.B, u, face, armour, when(comes, 1)); comes {
			g.waiting &^= field.Only(u)
			g.arrived++
			g.forget()
		}
	}
}

// moved has a unit that lacks its armour take any that it stands on.
func (g *stamfordGame) moved(b *band) {
	for i := 0; b.stripped > 0 && g.lying>>i > 0; i++ {
		if g.lying>>i&1 > 0 && g.board.Covers(b.id, g.tokens[i], 0) {
			b.stripped, g.lying = 0, g.lying&^(1<<i)
			g.found++
			g.say(evArms, b, 0, 0)
		}
	}
}

func (g *stamfordGame) scores(b, foe *band) int {
	if m := g.model; b.entry.scores > 0 && (g.board.Narrow(b.id) == m.bridge || g.board.Narrow(foe.id) == m.bridge) {
		return b.entry.scores
	}
	return g.battle.scores(b, foe)
}

// acted frees the English to move, if the champion has just died.
func (g *stamfordGame) acted() {
	if !g.holding || g.board.On().Has(g.model.champion) {
		return
	}
	if g.holding, g.fellOn = false, g.turn; g.model.rules.Champion.Frees && !g.over() {
		g.trace.Add(evChampionFalls, rules.A)
		g.offer(0, g.sides[0], terms{only: March})
	}
}

func (g *stamfordGame) over() bool { return g.model.rules.Sudden && g.leaderless() }

func (g *stamfordGame) leaderless() bool { return g.lords&g.present(1) == 0 }

func (g *stamfordGame) ending() int {
	switch harold, margin := g.board.On().Has(g.model.harold), g.margin(); {
	case harold && g.leaderless():
		return majorWin
	case !harold && !g.leaderless():
		return majorLoss
	case harold && margin > 0:
		return minorWin
	case margin < 0:
		return minorLoss
	}
	return drawn
}

func (g *stamfordGame) measure(m []int32) {
	m[stamfordTurns], m[bridgeCrossed], m[championFell] = int32(g.turn), int32(g.crossed[g.model.bridge]), int32(g.fellOn)
	m[championKills], m[armourFound], m[reservesCame] = int32(g.bands[g.model.champion].kills), int32(g.found), int32(g.arrived)
}

// dismiss sends a champion who has lived back to his unit, after the game.
func (g *stamfordGame) dismiss() {
	if g.holding {
		g.bands[g.model.lender].figures++
	}
}
