package troll

import (
	"math"

	"example.com/holmgang/rules/dice"
	"example.com/holmgang/rules/field"
)

type waterRules struct {
	Free     int `param:"free" range:"0..24" doc:"the feet of water that cost nothing to cross"`
	Slows    int `param:"slows" range:"0..24" doc:"the feet that cost dice"`
	Dice     int `param:"dice" range:"0..8" doc:"how many dice that is"`
	OneMove  int `param:"one_move" range:"0..24" doc:"the feet that take a whole move"`
	TwoMoves int `param:"two_moves" range:"0..24" doc:"the feet that take two; deeper water is for swimmers"`
	Stretch  int `param:"stretch" range:"3..200" doc:"the inches of a stream that have the same depth"`
}

// A wading is what it takes to cross some water.
type wading int

const (
	freely wading = iota
	slowly
	inOneMove
	inTwoMoves
	bySwimming
)

func (r *waterRules) wading(feet int) wading {
	return wading(when(feet > r.Free, 1) + when(feet > r.Slows, 1) + when(feet > r.OneMove, 1) + when(feet > r.TwoMoves, 1))
}

// A stretch is a length of water that has one depth in a game.
type stretch struct {
	piece     int
	feet      *dice.Expr
	low, high field.Point // its corners
}

// waters are the pieces that have a depth, the smallest first, cut into stretches along their longer side.
type waters struct {
	pieces    []field.Piece
	stretches []stretch
}

// A depth is that of a stretch in one game.
type depth struct {
	feet  int
	known bool
}

func (m *skirmishModel) newWaters() waters {
	w := waters{pieces: m.table.Pieces()}
	for _, i := range m.smallestFirst(func(t *terrain) bool { _, most := t.Depth.Span(); return most > 0 }) {
		span, step := w.pieces[i].Span(), m.Water.Stretch*field.Scale
		low := w.pieces[i].Centre().Minus(field.Point{X: span.X / 2, Y: span.Y / 2})
		for from := 0; from < max(span.X, span.Y); from += step {
			s := stretch{i, &m.Terrain[i].Depth, low, low.Plus(span)}
			if span.X > span.Y {
				s.low.X, s.high.X = low.X+from, low.X+min(span.X, from+step)
			} else {
				s.low.Y, s.high.Y = low.Y+from, low.Y+min(span.Y, from+step)
			}
			w.stretches = append(w.stretches, s)
		}
	}
	return w
}

// at returns the stretch that a point is in, or None.
func (w *waters) at(p field.Point) int {
	for i := range w.stretches {
		if s := &w.stretches[i]; s.low.X <= p.X && p.X <= s.high.X && s.low.Y <= p.Y && p.Y <= s.high.Y && w.pieces[s.piece].Holds(p) {
			return i
		}
	}
	return field.None
}

// deepAt reports whether the water at a point may be too deep to stand in.
func (w *waters) deepAt(p field.Point, r *waterRules) bool {
	if i := w.at(p); i != field.None {
		_, most := w.stretches[i].feet.Span()
		return r.wading(most) == bySwimming
	}
	return false
}

// fill rolls every depth. One that cannot vary is known from the start.
func (g *skirmish) fill(d *dice.Source) {
	for i, s := range g.waters.stretches {
		least, most := s.feet.Span()
		g.depths[i] = depth{d.Roll(*s.feet), least == most}
	}
}

// wading returns what it takes a man to cross a stretch, which may be None.
func (g *skirmish) wading(s *skirmisher, stretch int) wading {
	if stretch == field.None {
		return freely
	}
	return g.Water.wading(g.depths[stretch].feet - when(s.gait.mounted(), g.Horses.Water))
}

// sound is wading, for a man who has come to the water and finds out its depth.
func (g *skirmish) sound(s *skirmisher, stretch int) wading {
	takes := g.wading(s, stretch)
	if stretch != field.None && !g.depths[stretch].known {
		g.depths[stretch].known = true
		g.say(s, evSounds, g.waters.stretches[stretch].piece, max(0, g.depths[stretch].feet), int(takes))
	}
	return takes
}

// waterStep is how finely a way is searched for water.
const waterStep = field.Scale / 4

// bank returns how far a man gets along a way before water that takes at least so much, and what it takes.
func (g *skirmish) bank(s *skirmisher, way *field.Way, least wading) (length int, takes wading) {
	for length = 0; length < way.Length; length += waterStep {
		at, _ := g.board.Along(s.number, way, min(way.Length, length+waterStep))
		if takes = g.sound(s, g.waters.at(at)); takes >= least {
			return length, takes
		}
	}
	return way.Length, freely
}

// wade shortens or lengthens a way for the water on it.
func (g *skirmish) wade(st *stride) {
	s := st.man
	bank, takes := g.bank(s, &st.way, slowly)
	if takes == slowly {
		dry := *st
		st.lose(true, g.Water.Dice, forWater)
		if g.plot(st, g.paceOf(st)); st.way.Length < bank {
			*st = dry
			g.cut(st, bank)
		}
		bank, takes = g.bank(s, &st.way, inOneMove)
	}
	switch {
	case takes == freely:
		s.waded = 0
	case bank > g.table.Base() || (takes == bySwimming && !st.swims):
		g.cut(st, bank) // crossing will take whole moves
	default:
		g.cross(st, takes)
	}
}

// cross spends a whole move on water that a man is in or beside.
func (g *skirmish) cross(st *stride, takes wading) {
	s, widest := st.man, g.table.Size().Distance(field.Point{})
	s.gait = min(s.gait, ambling)
	st.gait, st.why = s.gait, 0
	g.plot(st, field.Pace{Open: widest, Rough: widest})
	entry, _ := g.bank(s, &st.way, inOneMove)
	exit := entry + waterStep
	for ; exit < st.way.Length; exit += waterStep {
		at, _ := g.board.Along(s.number, &st.way, exit)
		if next := g.sound(s, g.waters.at(at)); next < inOneMove {
			exit += g.table.Base() / 2
			break
		} else if next == bySwimming && !st.swims {
			exit -= waterStep
			break
		}
	}
	if s.waded++; takes > inOneMove && s.waded == 1 {
		exit = (entry + exit) / 2
	}
	g.cut(st, exit)
	if takes == bySwimming && !s.naked {
		s.naked, s.missiles, s.strung, s.archer, s.gait = true, 0, noString, false, onFoot
		s.condition = condition{grip: lost, stunned: s.stunned}
		g.say(s, evSwims)
	}
}

// findCrossing turns a man aside from water that he knows is too deep, to the nearest other stretch
// of it or ford across it that may not be. With none, a swimmer swims. From water that
// may take whole moves he turns aside only to an easy place that is less than a walk out of his way.
func (g *skirmish) findCrossing(st *stride) {
	s, from := st.man, g.board.Blocks[st.man.number].At
	takes := func(i int) wading { // as far as he knows
		if i != field.None && !g.depths[i].known {
			return inOneMove
		}
		return g.wading(s, i)
	}
	hard, whole := field.None, from.Distance(st.To)
	for length := 0; length < whole && takes(hard) < bySwimming; length += waterStep {
		if i := g.waters.at(from.Towards(st.To, length)); takes(i) > max(slowly, takes(hard)) {
			hard = i
		}
	}
	if st.swims = s.naked; hard == field.None || s.naked {
		return
	}
	river, goal, least, easier := &g.waters.stretches[hard], st.To, math.MaxInt, bySwimming
	if takes(hard) < bySwimming {
		least, easier = whole+when(takes(g.waters.at(from)) <= slowly, g.walk()), inOneMove
	}
	st.swims = easier == bySwimming && s.entry.Swimmer
	for i := range g.waters.stretches {
		if other := &g.waters.stretches[i]; takes(i) < easier && g.waters.pieces[other.piece].Overlaps(&g.waters.pieces[river.piece]) {
			to := other.approach(from, river, g.waters.pieces[river.piece].Span(), g.table.Base())
			if length := from.Distance(to) + to.Distance(goal); length < least {
				st.To, st.Short, st.closes, st.swims, least = to, 0, false, false, length
			}
		}
	}
}

// walk returns the ticks of an average walk.
func (r *skirmishRules) walk() int { return averageMove(r.Movement.Walk) }

func averageMove(dice int) int { return dice * 7 * field.Scale / 2 }

// approach returns where a man goes to cross a river by this stretch: to the far
// bank if a straight line takes him over it, and otherwise to the near one.
func (s *stretch) approach(from field.Point, river *stretch, span field.Point, base int) field.Point {
	upright := func(p field.Point) field.Point { // so that the river runs north and south
		if span.X > span.Y {
			return field.Point{X: p.Y, Y: p.X}
		}
		return p
	}
	at, low, high := upright(from), upright(s.low), upright(s.high)
	near, far, margin := upright(river.low).X-base, upright(river.high).X+base, min(base/2, (high.Y-low.Y)/2)
	if 2*at.X > near+far {
		near, far = far, near
	}
	to := field.Point{X: near, Y: max(low.Y+margin, min(high.Y-margin, at.Y))}
	if low.Y < at.Y && at.Y < high.Y {
		to.X = far
	} else if at.X != near {
		if beyond := at.Y + (to.Y-at.Y)*(far-at.X)/(near-at.X); low.Y < beyond && beyond < high.Y {
			to = field.Point{X: far, Y: beyond}
		}
	}
	return upright(to)
}
