package troll

import (
	"math"
	"slices"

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
	Wide     int `param:"wide" range:"1..48" basis:"assumption" doc:"the most inches of water that those one or two moves get a man over; wider water is waded like rough, shallow water, at half that pace if it takes two"`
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
	low, high field.Point      // its corners
	square    bool             // it fills them
	bare      [][2]field.Point // those of its parts between fords, if it is square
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
			s := stretch{piece: i, feet: &m.Terrain[i].Depth, low: low, high: low.Plus(span), square: w.pieces[i].Shape.Spelling() == (field.Shape{}).Spelling()}
			if span.X > span.Y {
				s.low.X, s.high.X = low.X+from, low.X+min(span.X, from+step)
			} else {
				s.low.Y, s.high.Y = low.Y+from, low.Y+min(span.Y, from+step)
			}
			s.bare = w.bare(s, span.X > span.Y)
			w.stretches = append(w.stretches, s)
		}
	}
	return w
}

// bare cuts out of a new stretch the lengths that smaller waters cross. It runs north and south, unless it is sideways.
func (w *waters) bare(s stretch, sideways bool) [][2]field.Point {
	if !s.square {
		return nil
	}
	along := func(p *field.Point) *int { return [...]*int{&p.Y, &p.X}[bit(sideways)] }
	parts := [][2]field.Point{{s.low, s.high}}
	for _, ford := range w.stretches {
		if ford.piece == s.piece || !w.pieces[ford.piece].Overlaps(&w.pieces[s.piece]) {
			continue
		}
		var left [][2]field.Point
		for _, part := range parts {
			before, after := part, part
			*along(&before[1]), *along(&after[0]) = min(*along(&part[1]), *along(&ford.low)), max(*along(&part[0]), *along(&ford.high))
			left = append(left, before, after)
		}
		parts = slices.DeleteFunc(left, func(part [2]field.Point) bool { return *along(&part[0]) >= *along(&part[1]) })
	}
	return parts
}

// shun keeps a man's next move out of the water near him that he knows is too deep.
func (g *skirmish) shun(s *skirmisher) {
	at := g.board.Blocks[s.number].At
	for i, d := range g.depths {
		stretch := &g.waters.stretches[i]
		if d.known && g.wading(s, i) == bySwimming && min(at.Distance(stretch.low), at.Distance(stretch.high)) <= 2*g.Water.Stretch*field.Scale {
			for _, part := range stretch.bare {
				g.board.Shun(part[0], part[1])
			}
		}
	}
}

// at returns the stretch that a point is in, or None.
func (w *waters) at(p field.Point) int {
	stretch, _ := w.look(p)
	return stretch
}

// waterStep is how finely a way is searched for water.
const waterStep = field.Scale / 4

// look is at, and also returns a length from the point within which the answer is the same, to within waterStep.
func (w *waters) look(p field.Point) (stretch, same int) {
	same = math.MaxInt32
	for i := range w.stretches {
		s := &w.stretches[i]
		outside := max(s.low.X-p.X, p.X-s.high.X, s.low.Y-p.Y, p.Y-s.high.Y)
		switch same = min(same, max(outside, -outside)); {
		case outside > 0:
		case s.square:
			return i, max(waterStep, same)
		case w.pieces[s.piece].Holds(p):
			return i, waterStep
		default:
			same = 0
		}
	}
	return field.None, max(waterStep, same)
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
	takes := g.Water.wading(g.depths[stretch].feet - when(s.gait.mounted(), g.Horses.Water))
	if takes == bySwimming && g.waters.at(g.board.Blocks[s.number].At) == stretch {
		return inTwoMoves // he has got off his horse in it, or is halfway over
	}
	return takes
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
