package troll

import (
	"example.com/holmgang/rules"
	"example.com/holmgang/rules/field"
	"example.com/holmgang/rules/internal/game"
)

type movementRules struct {
	Walk      int `param:"walk" range:"1..8" doc:"the D6s of inches that a group walks"`
	Run       int `param:"run" range:"1..8" doc:"the D6s that it runs, in a straight line"`
	Rough     int `param:"rough" range:"0..8" doc:"the dice, highest first, that rough ground takes off"`
	Turning   int `param:"turning" range:"0..8" doc:"those for turning round"`
	GettingUp int `param:"getting_up" range:"0..8" doc:"those for getting up"`
	Drawing   int `param:"drawing" range:"0..8" doc:"those for an archer's drawing his weapon"`
	Keeps     int `param:"keeps" range:"0..1" basis:"ruling" doc:"the dice that none of those, nor water, can take away"`

	Ones    int `param:"falls_on_ones" range:"1..9" doc:"the 1s on a group's dice that make its foremost man fall over; horses never fall"`
	FallsAt int `param:"falls_at" range:"0..12" doc:"the inches after which he falls, and his friends stop"`
	FallRP  int `param:"fall_rp" range:"0..6" doc:"the RP that it costs him, before his roll for an accident"`
}

type horseRules struct {
	Walk   int `param:"walk" range:"1..8" doc:"the D6s of inches that horsemen walk"`
	Trot   int `param:"trot" range:"1..8" doc:"the D6s that they trot"`
	Gallop int `param:"gallop" range:"1..8" doc:"the D6s that they gallop"`
	Change int `param:"gaits_a_turn" range:"1..3" doc:"the gaits by which a horse speeds up or slows down on one card"`
	Leap   int `param:"leap" range:"0..8" doc:"the dice that a hero loses by leaping into the saddle, or out of it, above a walk"`
	Rough  int `param:"rough" range:"0..8" doc:"the dice that rough ground takes off"`
	Water  int `param:"water" range:"0..6" doc:"the feet by which water counts as shallower"`
}

// A gait is how a man moves. Those from standing on are a horse's.
type gait int

const (
	onFoot gait = iota // at a walk
	atARun
	standing
	ambling
	trotting
	galloping
	gaits
)

func (g gait) mounted() bool { return g >= standing }

func (g gait) pace() pace { return [gaits]pace{walking, running, halted, walking, running, running}[g] }

// mostMoveDice is the top of the range of a gait's dice.
const mostMoveDice = 8

// A moveRoll is the dice of the men who move at one gait on one card.
type moveRoll struct {
	inches           [mostMoveDice + 1]int8 // by the dice that are taken off
	losable          int8
	rolled           bool
	stumbles, fallen bool
}

func (r *moveRoll) ticks(lost int) int { return int(r.inches[min(lost, int(r.losable))]) * field.Scale }

// roll returns a gait's dice, which the first man to use it rolls for all.
func (g *skirmish) roll(s *skirmisher, at gait) *moveRoll {
	r := &g.rolls[at]
	if r.rolled {
		return r
	}
	n := [gaits]int{g.Movement.Walk, g.Movement.Run, 0, g.Horses.Walk, g.Horses.Trot, g.Horses.Gallop}[at]
	pool, ones := g.moves.Pool(n, 6), 0
	r.losable = int8(max(0, n-g.Movement.Keeps))
	for sum := 0; n > 0; n-- {
		face := pool.Lowest()
		g.trace.Add(game.Die, rules.Nobody, face)
		pool, sum, ones = pool.Without(face), sum+face, ones+when(face == 1, 1)
		r.inches[n-1] = int8(sum)
	}
	r.rolled, r.stumbles = true, ones >= g.Movement.Ones && !at.mounted()
	g.say(s, evGait, int(at))
	return r
}

// leastMove is the shortest move that is worth making.
const leastMove = field.Scale / 20

// The things that cost a move dice, a bit for each.
const (
	forTurning = 1 << iota
	forGettingUp
	forDrawing
	forLeaping
	forWater
)

// A stride is a move that is being worked out.
type stride struct {
	Move
	man       *skirmisher
	roll      *moveRoll
	gait      gait
	lost, why int  // dice
	closes    bool // he may come into contact
	swims     bool
	way       field.Way
	in        bool // the way ends in contact
}

func (st *stride) lose(condition bool, dice, why int) {
	if condition && dice > 0 {
		st.lost, st.why = st.lost+dice, st.why|why
	}
}

// move carries out as much of a move as the dice allow, and returns its pace.
func (g *skirmish) move(s *skirmisher, m *Move) pace {
	u := s.number
	k := &g.board.Blocks[u]
	if m.Close != field.None && g.contacts[u].Has(m.Close) || m.Close == field.None && k.At.Distance(m.To) <= m.Short {
		if s.gait.mounted() {
			s.gait = max(standing, s.gait-gait(g.Horses.Change))
		}
		return s.gait.stillPace()
	}
	st := stride{Move: *m, man: s, closes: m.Close != field.None, gait: gait(min(1, m.Haste))}
	if len(g.depths) > 0 {
		if g.findCrossing(&st); !st.swims {
			g.shun(s)
		}
	}
	attacks := st.closes && g.foesOf(u).Has(m.Close)
	if s.gait.mounted() {
		g.rein(&st)
	}
	st.roll = g.roll(s, st.gait)
	st.lose(k.At.Bearing(st.To) == k.Facing.Opposite(), g.Movement.Turning, forTurning)
	st.lose(s.prone, g.Movement.GettingUp, forGettingUp)
	st.lose(s.archer && attacks, g.Movement.Drawing, forDrawing)
	if attacks {
		g.drawWeapon(s)
		g.seekRank(&st)
	}
	g.plot(&st, g.paceOf(&st))
	if len(g.depths) > 0 {
		g.wade(&st)
		g.board.ShunNothing()
	}
	falls := st.roll.stumbles && !st.roll.fallen && st.way.Length > g.Movement.FallsAt*field.Scale
	if st.roll.stumbles {
		g.cut(&st, g.Movement.FallsAt*field.Scale)
	}
	if from := k.At; st.way.Length >= leastMove || (st.in && st.way.Length > 0) {
		g.step(u, &st.way)
		g.board.Face(u, from.Bearing(k.At))
		g.say(s, evMoves, st.way.Length, k.At.X, k.At.Y, when(st.in, 1+st.Close), st.why, int(st.gait))
	} else if st.why&forTurning != 0 {
		g.board.Face(u, k.Facing.Opposite())
	}
	if m.Close = st.Close; falls {
		st.roll.fallen, s.rp, g.spent = true, s.rp-2*g.Movement.FallRP, g.spent|field.Only(u)
		g.metrics[fallsMetric]++
		g.say(s, evStumbles, g.Movement.FallRP)
		g.mishap(s)
		s.prone = true
	}
	return st.gait.pace()
}

// step makes a move, and notes whom the man then touches.
func (g *skirmish) step(u int, way *field.Way) {
	g.board.Go(u, way)
	now := g.board.Near(u, g.board.On()&^field.Only(u), 0)
	for v := range (now ^ g.contacts[u]).All() {
		g.contacts[v] ^= field.Only(u)
	}
	g.contacts[u] = now
}

// stillPace is the pace of a man who goes nowhere: a horse that has yet to slow is not halted.
func (g gait) stillPace() pace {
	if g.mounted() {
		return g.pace()
	}
	return halted
}

// rein sets a horse's gait. Above a walk only a hero can get off to fight.
func (g *skirmish) rein(st *stride) {
	s, change := st.man, gait(g.Horses.Change)
	wanted, leaps := ambling+gait(st.Haste), s.Rank == hero
	st.gait = max(ambling, s.gait-change, min(wanted, s.gait+change))
	if leaps && g.cards[g.band] == 1 && wanted > st.gait && g.bands[g.band]&^g.ranks[hero] == 0 { // he would not leave lesser men behind
		st.gait = wanted
		st.lose(true, g.Horses.Leap, forLeaping)
	}
	if s.gait = st.gait; st.closes && st.gait > ambling && g.foesOf(s.number).Has(st.Close) {
		most := g.roll(s, st.gait).ticks(st.lost + g.Horses.Leap)
		st.closes = leaps && g.board.Within(s.number, st.Close, most)
		st.lose(st.closes, g.Horses.Leap, forLeaping)
	}
}

func (g *skirmish) dismount(s *skirmisher) {
	if s.gait.mounted() {
		s.gait = onFoot
		g.say(s, evDismounts)
	}
}

func (g *skirmish) paceOf(st *stride) field.Pace {
	rough := g.Movement.Rough
	if st.gait.mounted() {
		rough = g.Horses.Rough
	}
	return field.Pace{Open: st.roll.ticks(st.lost), Rough: st.roll.ticks(st.lost + rough)}
}

// plot plans the way: into contact if he can get there, and otherwise as far as he can go.
func (g *skirmish) plot(st *stride, pace field.Pace) {
	u := st.man.number
	if st.in = false; st.closes {
		st.way, _, st.in = g.board.Charge(u, st.Close, pace)
	}
	if !st.in {
		st.way = g.board.March(u, st.To, st.Short, pace)
		g.cutThrough(st, pace)
	}
	if st.gait == atARun {
		g.cut(st, g.board.Straight(u, &st.way))
	}
}

// cutThrough turns a man who can get no nearer his foe on the one who is in his way.
func (g *skirmish) cutThrough(st *stride, pace field.Pace) {
	u, foe := st.man.number, st.way.Blocker
	if !st.closes || !g.foesOf(u).Has(st.Close) {
		return
	}
	if st.way.Length < g.table.Base()/2 && st.way.Length < pace.Rough {
		foe = g.board.Nearest(u, g.foesOf(u)&^field.Only(st.Close))
	}
	if foe == field.None || foe == st.Close || !g.foesOf(u).Has(foe) {
		return
	}
	if way, _, reaches := g.board.Charge(u, foe, pace); reaches {
		st.way, st.Close, st.in = way, foe, true
	}
}

func (g *skirmish) cut(st *stride, length int) {
	st.in = st.in && length >= st.way.Length
	g.board.Cut(st.man.number, &st.way, length)
}

// seekRank turns a hero on a foe of higher rank than the one he meant to attack, if he can reach one.
func (g *skirmish) seekRank(st *stride) {
	u := st.man.number
	for _, rank := range g.ranks[:when(g.Fights.SeekRank && st.man.Rank == hero, int(g.men[st.Close].Rank))] {
		for foe := range (rank & g.foesOf(u)).All() {
			if _, _, reaches := g.board.Charge(u, foe, g.paceOf(st)); reaches {
				st.Close, st.To = foe, g.board.Blocks[foe].At
				return
			}
		}
	}
}
