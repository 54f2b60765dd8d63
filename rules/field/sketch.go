package field

import "example.com/holmgang/rules"

// A Sketch gathers what a replay tells of the table into one scene after another.
// The zero Sketch is ready to use.
type Sketch struct {
	scene  rules.Scene
	trails map[int][][2]float64
	places map[int][2]float64 // where each block was last seen
	links  []link
}

type link struct {
	kind     string
	from, to int
}

// Pass notes a point that block u came by.
func (s *Sketch) Pass(u int, p Point) {
	if s.trails == nil {
		s.trails = map[int][][2]float64{}
	}
	s.trails[u] = append(s.trails[u], p.Units())
}

// Link joins two blocks.
func (s *Sketch) Link(kind string, from, to int) { s.links = append(s.links, link{kind, from, to}) }

// Add shows block u.
func (s *Sketch) Add(u int, name, tag string, k Block) {
	if s.places == nil {
		s.places = map[int][2]float64{}
	}
	s.places[u] = k.At.Units()
	s.scene.Units = append(s.scene.Units, rules.Unit{
		Name: name, Tag: tag, Side: rules.SideOf(k.Side).String(), At: k.At.Units(), Size: k.Half.Plus(k.Half).Units(),
		Facing: k.Facing.Names()[k.Facing], Trail: s.trails[u],
	})
}

// Describe gives the block that was last added its figures, and the marks whose bits are set.
func (s *Sketch) Describe(figures int, marks []string, bits int) {
	u := &s.scene.Units[len(s.scene.Units)-1]
	u.Figures = figures
	for i, mark := range marks {
		if bits>>i&1 > 0 {
			u.Marks = append(u.Marks, mark)
		}
	}
}

// Token shows something that takes up no room.
func (s *Sketch) Token(kind string, at Point) {
	s.scene.Tokens = append(s.scene.Tokens, rules.Token{Kind: kind, At: at.Units()})
}

// Finish returns the scene, and starts the next.
func (s *Sketch) Finish(title string) *rules.Scene {
	scene := s.scene
	scene.Title = title
	for _, l := range s.links {
		scene.Links = append(scene.Links, rules.Link{Kind: l.kind, From: s.places[l.from], To: s.places[l.to]})
	}
	*s = Sketch{places: s.places}
	return &scene
}
