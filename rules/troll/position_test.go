package troll

import (
	"slices"
	"strings"
	"testing"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/dice"
	"example.com/holmgang/rules/field"
	"example.com/holmgang/rules/param"
)

// Puppets always cut and parry, and make the moves that a test gives them.
type puppets map[int]Move

func (puppets) Strategies() []rules.Strategy { return nil }
func (puppets) Plans(bool) []Plan            { return []Plan{{Name: "first"}, {Name: "second"}} }
func (p puppets) Brief(*Briefing) (func() Commander, error) {
	return func() Commander { return p }, nil
}
func (puppets) Start() {}

func (puppets) Read(text, _ string, _ Cards) (Strategy, error) {
	return Strategy{Name: text, Attack: Mix{1: 1}, Defence: Mix{0: 1}}, nil
}

func (p puppets) Order(at Position, u int) Move {
	if m, given := p[u]; given {
		return m
	}
	return Move{Close: field.None, To: at.Board().Blocks[u].At, Shoot: field.None}
}

func settings(text string) (set []param.Setting) {
	for pair := range strings.FieldsSeq(text) {
		path, value, _ := strings.Cut(pair, "=")
		set = append(set, param.Set(path, value))
	}
	return set
}

func built(t *testing.T, s rules.Scenario, text string) rules.Model {
	t.Helper()
	setup, err := s.Configure(settings(text))
	if err != nil {
		t.Fatal(err)
	}
	m, err := setup.Build(t.Context(), rules.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// A position plays a skirmish card by card, with loaded dice.
type position struct {
	*skirmish
	t     *testing.T
	moves puppets
}

// newPosition starts from two unarmoured heroes alone on a bare table, at [5, 10] and [25, 10].
// A setting that starts with a. or b. is of that band's men. The faces are for the depths of water.
func newPosition(t *testing.T, text string, faces ...int) *position {
	t.Helper()
	all := " terrain.bog.at=[25,17] terrain.knoll.at=[25,3] a.hero.armour=none b.hero.armour=none a.karls.count=0 b.karls.count=0 b.karls.behind=0 "
	var set []string
	for pair := range strings.FieldsSeq(all + text) {
		if band, rest, _ := strings.Cut(pair, "."); len(band) == 1 {
			pair = "bands." + band + ".men." + rest
		}
		path, _, _ := strings.Cut(pair, "=")
		set = append(slices.DeleteFunc(set, func(earlier string) bool { return strings.HasPrefix(earlier, path+"=") }), pair)
	}
	p := &position{t: t, moves: puppets{}}
	p.skirmish = built(t, Skirmish(p.moves), strings.Join(set, " ")).NewGame().(*skirmish)
	p.start(dice.Loaded(faces...), nil)
	return p
}

// play plays a band's card with just the dice that it needs, and forgets the moves.
func (p *position) play(band int, faces ...int) *position {
	p.t.Helper()
	return p.playAfter(false, band, faces...)
}

func (p *position) playAfter(joker bool, band int, faces ...int) *position {
	p.t.Helper()
	d := dice.Loaded(faces...)
	p.streams[band].moves, p.streams[band].blows = *d, *d
	p.turn(band, joker)
	want(p.t, "dice left unrolled", d.Unrolled(), 0)
	clear(p.moves)
	return p
}

func (p *position) head(u, x, y, haste int) *position {
	p.moves[u] = Move{Close: field.None, To: field.At(x, y), Haste: haste, Shoot: field.None}
	return p
}

func (p *position) charge(u, foe, haste int) *position {
	p.moves[u] = Move{Close: foe, To: p.board.Blocks[foe].At, Short: 2 * field.Scale, Haste: haste, Shoot: field.None}
	return p
}

// aim has the first man shoot at the second.
func (p *position) aim(aimed bool) *position {
	m := p.moves.Order(Position{g: p.skirmish}, 0)
	m.Shoot, m.Throw, m.Aims = 1, 24*field.Scale, aimed
	p.moves[0] = m
	return p
}

// east fails unless a man stands so many inches from the west edge, to within the steps by which water is searched.
func (p *position) east(what string, u int, inches float64) *position {
	p.t.Helper()
	if got := float64(p.board.Blocks[u].At.X) / field.Scale; got < inches-.26 || got > inches+.26 {
		p.t.Errorf("%s: he is at %v, want %v", what, got, inches)
	}
	return p
}

// end returns the name of the ending. At the closing count the unscathed roll 3, and the dead 2.
func (p *position) end() string {
	return p.schema.Endings[p.outcome(dice.Loaded(slices.Repeat([]int{3, 2}, len(p.men))...)).Ending].Name
}
