package troll

import (
	"example.com/holmgang/rules"
	"example.com/holmgang/rules/dice"
	"example.com/holmgang/rules/field"
)

// A skirmisher is a man on the table.
type skirmisher struct {
	man
	entry *entry

	missiles int
	strung   bowstring
	archer   bool // his bow is in his hand, and his weapon is not
	aiming   bool
	gait     gait // of his horse, or onFoot
	waded    int  // the whole moves that he has spent in this water
	target   int  // whom he attacks on this card
	naked    bool // he has swum, and left his arms behind
}

// A skirmish is one game on the table.
type skirmish struct {
	*skirmishModel
	trace      *rules.Trace
	board      *field.Board
	commanders []Commander
	men        []skirmisher
	contacts   []field.Set // by man: whom he touches, of those who are on the table
	depths     []depth     // by stretch of water
	fallen     []int64
	metrics    []int32

	deck    deck
	cards   [mostBands]int // that each band has had
	out     field.Set      // those who are down
	streams [mostBands]struct{ moves, blows dice.Source }
	card
}

// A card is what starts afresh each time that one is drawn.
type card struct {
	band        int
	moves, dice *dice.Source
	rolls       [gaits]moveRoll
	spent       field.Set // those who will not fight on it
	eventful    bool
}

// The streams of dice, before each band's two.
const deckStream, waterStream, closingStream, bandStreams = 0, 1, 2, 3

func (m *skirmishModel) Schema() *rules.Schema { return &m.schema }

func (m *skirmishModel) NewGame() rules.Game {
	const cacheLine = 16
	g := &skirmish{
		skirmishModel: m, board: m.newBoard(), men: make([]skirmisher, len(m.roster)), contacts: make([]field.Set, len(m.roster)),
		depths: make([]depth, len(m.waters.stretches)),
		fallen: make([]int64, m.schema.Map.Columns*m.schema.Map.Rows), metrics: make([]int32, len(m.schema.Metrics), len(m.schema.Metrics)+cacheLine),
	}
	for _, commander := range m.commanders {
		g.commanders = append(g.commanders, commander())
	}
	return g
}

func (g *skirmish) Counts() []int64 { return g.fallen }

func (g *skirmish) Play(d *dice.Source, trace *rules.Trace) rules.Outcome {
	g.start(d, trace)
	g.show()
	cards, full := d.Stream(deckStream), g.full
	for g.contested() && int(g.metrics[turnsMetric]) < g.MaxTurns {
		g.metrics[turnsMetric]++
		trace.Add(evTurn, rules.Nobody, int(g.metrics[turnsMetric]))
		band, shuffled := g.deck.draw(&full, g.Jokers, &cards, trace)
		g.turn(band, shuffled && g.Jokers > 0)
		for i, men := range g.bands {
			if g.yield(i); men&g.board.On() == 0 {
				full[i], g.deck[i] = 0, 0
			}
		}
		if g.eventful {
			g.show()
		}
	}
	trace.Add(evTurn, rules.Nobody, 0)
	return g.outcome(new(d.Stream(closingStream)))
}

func (g *skirmish) start(d *dice.Source, trace *rules.Trace) {
	g.trace, g.board.Trace, g.deck, g.cards, g.out = trace, trace, g.full, [mostBands]int{}, 0
	clear(g.metrics)
	g.board.Lift(g.board.On())
	for u := range g.men {
		e := &g.roster[u]
		g.men[u] = skirmisher{
			man: newMan(&e.Man, e.habit, u), entry: e, missiles: e.Missiles, archer: e.Bow,
			strung: bowstring(when(e.Bow, int(strung))), gait: gait(when(e.Mounted, int(standing))),
		}
		g.board.Place(u, e.at, g.Bands[e.band].Facing) // deploy has proved that there is room
		g.contacts[u] = e.contacts
	}
	for band, c := range g.commanders {
		c.Start()
		g.streams[band].moves, g.streams[band].blows = d.Stream(bandStreams+2*band), d.Stream(bandStreams+2*band+1)
	}
	if len(g.depths) > 0 {
		g.fill(new(d.Stream(waterStream)))
	}
}

// contested reports whether there are foes on the table.
func (g *skirmish) contested() bool {
	on := g.board.On()
	return on != 0 && on&^g.friends[g.roster[on.First()].band] != 0
}

func (g *skirmish) foesOf(u int) field.Set { return g.board.On() & g.foes[u] }

// touching returns the foes who are in base contact with a man.
func (g *skirmish) touching(u int) field.Set { return g.contacts[u] & g.foesOf(u) }

// turn plays one band's card.
func (g *skirmish) turn(band int, afterJoker bool) {
	g.card = card{band: band, moves: &g.streams[band].moves, dice: &g.streams[band].blows}
	g.cards[band]++
	g.trace.Add(evCard, rules.SideOf(band), band)
	men := g.bands[band] & g.board.On()
	if leader := &g.men[men.First()]; afterJoker && g.JokerAccident && leader.Rank != karl {
		g.say(leader, evJoker)
		g.mishap(leader)
	}
	var engaged, relieved field.Set
	for u := range men.All() {
		engaged |= field.Only(u) * field.Set(when(g.touching(u) != 0, 1))
	}
	for u := range (men &^ engaged).All() {
		if g.act(&g.men[u], false); engaged != 0 && (g.board.On() &^ g.spent).Has(u) {
			relieved |= g.touching(u)
		}
	}
	// A man stays in his fight, unless fresh friends have taken on all who are in it.
	for u := range engaged.All() {
		g.act(&g.men[u], g.touching(u)&^relieved != 0)
	}
	g.fight(men & g.board.On() &^ g.spent)
}

// act is all that a man does on his band's card, but for hand-to-hand fighting.
func (g *skirmish) act(s *skirmisher, pinned bool) {
	u := s.number
	if s.target = field.None; g.rearm(s) {
		g.spent, s.prone = g.spent|field.Only(u), false
		return
	}
	m := g.commanders[g.band].Order(Position{g, g.band}, u)
	pace := halted
	if !pinned || m.Flees {
		pace = g.move(s, &m)
	}
	if s.target, s.aiming = m.Close, s.aiming && pace == halted; !g.spent.Has(u) {
		s.prone = false
	}
	switch {
	case m.Flees && g.atEdge(u):
		g.say(s, evFlees)
		g.board.Lift(field.Only(u))
	case g.spent.Has(u):
	case g.touching(u) != 0:
		g.drawWeapon(s)
		g.dismount(s)
	default:
		g.shoot(s, &m, pace)
	}
}

func (g *skirmish) atEdge(u int) bool {
	return g.board.AtEdge(u, field.North) || g.board.AtEdge(u, field.East) || g.board.AtEdge(u, field.South) || g.board.AtEdge(u, field.West)
}

// rearm reports whether a man spends his card on getting a weapon, or on waiting without one.
func (g *skirmish) rearm(s *skirmisher) bool {
	switch {
	case s.grip == inHand:
		return false
	case s.grip == lost && !s.naked && !g.board.Any(s.number, g.foesOf(s.number), g.SafeAt*field.Scale):
		s.grip = inHand
		g.say(s, evRearms)
		return true
	case g.Search.attacks(s.condition):
		return false
	}
	g.pair(s, s)
	s.condition = g.Search.search(rules.A, s.condition, g.dice, g.trace).condition
	return true
}

// mishap has a man roll for an accident outside a fight.
func (g *skirmish) mishap(s *skirmisher) {
	v := g.Melee.victim(s.fighter, s.condition, rules.A, g.trace)
	g.Melee.accident(&v, g.moves)
	s.meet(v.fate, &g.Melee.Blows)
}

// bury takes a man off the table if he is down. A great blow takes a karl with him, to the credit of the man who struck it.
func (g *skirmish) bury(s, by *skirmisher) {
	u := s.number
	if !s.harm.down() || g.out.Has(u) {
		return
	}
	g.out |= field.Only(u)
	g.fallen[g.table.Square(g.board.Blocks[u].At)]++
	g.board.Lift(field.Only(u))
	if s.harm != greatBlow || g.Fights.GreatBlow == 0 {
		return
	}
	near := g.board.Near(u, g.board.On()&g.friends[s.entry.band]&g.ranks[karl], g.Fights.GreatBlow*field.Scale)
	if v := g.board.Nearest(u, near); v != field.None {
		next, rp := &g.men[v], g.Melee.Blows.Reputation.halves(killed, g.men[v].fighter)
		next.harm = killed
		by.fell(&next.man, rp)
		g.pair(next, by)
		g.trace.Add(evSpitted, rules.A, rp)
		g.bury(next, by)
	}
}

// yield has a band's karls beg quarter, if it is time.
func (g *skirmish) yield(band int) {
	notable, left := g.bands[band]&^g.ranks[karl], g.bands[band]&g.board.On()
	if g.Bands[band].Yields == leaderless && notable != 0 && notable&left == 0 && left != 0 {
		g.trace.Add(evYields, rules.SideOf(band), band)
		g.board.Lift(left)
	}
}

// pair names the men whom the next events are about.
func (g *skirmish) pair(a, b *skirmisher) {
	g.eventful = true
	g.trace.Add(evPair, rules.Nobody, a.number, b.number)
}

// say records an event of one man's.
func (g *skirmish) say(s *skirmisher, kind uint8, numbers ...int) {
	g.pair(s, s)
	g.trace.Add(kind, rules.A, numbers...)
}
