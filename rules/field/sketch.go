package field

import "example.com/holmgang/rules"

// The kinds of event that a board records. A game's own must be lower.
const (
	evTrail = 240 + iota // block, x, y
	evBlock              // block, x, y, half x, half y, facing
	evState              // figures, marks
	evLink               // block, block, 1 for a volley
	evToken              // kind, x, y
)

// Show records how block u stands, with a bit for each of a [Sketch]'s marks.
func (b *Board) Show(u, figures, marks int) {
	k := &b.Blocks[u]
	b.Trace.Add(evBlock, rules.SideOf(k.Side), u, k.At.X, k.At.Y, k.Half.X, k.Half.Y, int(k.Facing))
	b.Trace.Add(evState, rules.Nobody, figures, marks)
}

// ShowMelee records that two blocks fight.
func (b *Board) ShowMelee(u, v int) { b.Trace.Add(evLink, rules.Nobody, u, v, 0) }

// ShowVolley records that block u shoots at block v.
func (b *Board) ShowVolley(u, v int) { b.Trace.Add(evLink, rules.Nobody, u, v, 1) }

// ShowToken records one of a [Sketch]'s tokens.
func (b *Board) ShowToken(kind int, at Point) { b.Trace.Add(evToken, rules.Nobody, kind, at.X, at.Y) }

// A Sketch gathers what a board has recorded into one scene after another.
type Sketch struct {
	Names, Tags   []string // by block
	Marks, Tokens []string

	scene  rules.Scene
	trails [MaxBlocks][][2]float64
	places [MaxBlocks][2]float64 // where each block was last seen
	links  [][6]int
}

// Hear takes in an event, if it is one of a board's.
func (s *Sketch) Hear(e rules.Event) {
	n := e.Numbers
	switch at := (Point{n[1], n[2]}).Units(); e.Kind {
	case evTrail:
		s.trails[n[0]] = append(s.trails[n[0]], at)
	case evLink:
		s.links = append(s.links, n)
	case evToken:
		s.scene.Tokens = append(s.scene.Tokens, rules.Token{Kind: s.Tokens[n[0]], At: at})
	case evBlock:
		s.places[n[0]] = at
		s.scene.Units = append(s.scene.Units, rules.Unit{
			Name: s.Names[n[0]], Tag: s.Tags[n[0]], Side: e.Side.String(), At: at, Size: Point{2 * n[3], 2 * n[4]}.Units(),
			Facing: North.Names()[n[5]], Trail: s.trails[n[0]],
		})
	case evState:
		u := &s.scene.Units[len(s.scene.Units)-1]
		u.Figures = n[0]
		for i, mark := range s.Marks {
			if n[1]>>i&1 > 0 {
				u.Marks = append(u.Marks, mark)
			}
		}
	}
}

// Finish returns the scene, and starts the next.
func (s *Sketch) Finish(title string) *rules.Scene {
	scene := s.scene
	scene.Title = title
	for _, l := range s.links {
		scene.Links = append(scene.Links, rules.Link{Kind: [...]string{"melee", "volley"}[l[2]], From: s.places[l[0]], To: s.places[l[1]]})
	}
	s.scene, s.trails, s.links = rules.Scene{}, [MaxBlocks][][2]float64{}, nil
	return &scene
}
