package saga

import (
	"context"
	"slices"
	"strings"
	"testing"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/dice"
	"example.com/holmgang/rules/field"
	"example.com/holmgang/rules/param"
)

// A puppet plays both sides as a test tells it to.
type puppet struct {
	orders   func(Hand)
	reaction Reaction
	offers   []field.Set  // that it has been made
	accepts  []Activation // with which it answers the next ones
	options  [2][]Option  // by role, for the next bout
}

func (*puppet) Plans(string, string) []Plan { return []Plan{{Name: "set", Orders: "[]"}} }

func (p *puppet) Brief(*Briefing) (func() Commander, error) {
	return func() Commander { return p }, nil
}

func (*puppet) Start(View) {}

func (p *puppet) Orders(h Hand) { p.orders(h) }

func (*puppet) Next(field.Set) Activation { return Activation{} }

func (p *puppet) Offered(units field.Set, _ Deed) (a Activation) {
	if p.offers = append(p.offers, units); len(p.accepts) > 0 {
		a, p.accepts = p.accepts[0], p.accepts[1:]
	}
	return a
}

func (p *puppet) React(Activation) Reaction { return p.reaction }

func (p *puppet) Choose(_ Bout, role int, _ []Option) (options []Option) {
	options, p.options[role] = p.options[role], nil
	return options
}

func settings(text string) (set []param.Setting) {
	for pair := range strings.FieldsSeq(text) {
		path, value, _ := strings.Cut(pair, "=")
		set = append(set, param.Set(path, value))
	}
	return set
}

// A position is a battle that a test moves by hand, with plenty of dice on every activation.
type position struct {
	*battle
	puppet *puppet
	t      *testing.T
}

// newGame returns a game of a scenario, whose players place no dice.
func newGame[G rules.Game](t *testing.T, scenario func(Players) rules.Scenario, text string) (G, *puppet) {
	t.Helper()
	p := &puppet{orders: func(Hand) {}}
	setup, err := scenario(p).Configure(settings(text))
	if err != nil {
		t.Fatal(err)
	}
	model, _ := setup.Build(context.Background(), rules.Options{})
	game, _ := model.NewGame().(G)
	return game, p
}

// deployed starts a battle, and leaves its armies as they stand.
func deployed(t *testing.T, g *battle, puppet *puppet) position {
	t.Helper()
	g.start(new(dice.Source), nil)
	for i := range g.warbands {
		g.warbands[i].activations = [...]int{9, 9, 9, 9, 0}
	}
	return position{g, puppet, t}
}

// cleared takes everyone off the table, and rests them.
func (p position) cleared() position {
	p.board.Lift(p.board.On())
	for u := range p.bands {
		p.bands[u].fatigue = 0
	}
	return p
}

// newPosition is Fulford on an empty table.
func newPosition(t *testing.T, text string) position {
	t.Helper()
	g, puppet := newGame[*fulfordGame](t, Fulford, text)
	return deployed(t, g.battle, puppet).cleared()
}

func (p position) band(name string) *band {
	return &p.bands[slices.IndexFunc(p.roster, func(e entry) bool { return e.Name == name })]
}

// refused fails unless some settings are an error that says so.
func refused(t *testing.T, scenario func(Players) rules.Scenario, cases map[string]string) {
	t.Helper()
	for text, want := range cases {
		if _, err := scenario(&puppet{}).Configure(settings(text)); (err == nil) != (want == "") || (err != nil && !strings.Contains(err.Error(), want)) {
			t.Errorf("%s: %v, want %q", text, err, want)
		}
	}
}

// farthest returns how far the farthest figure of a unit is from some pieces, in ticks.
func (p position) farthest(b *band, pieces ...string) (far int) {
	k := &p.board.Blocks[b.id]
	for _, corner := range [...]field.Point{{X: 1, Y: 1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: -1, Y: -1}} {
		at, least := k.At.Plus(field.Point{X: corner.X * (k.Half.X - field.Scale), Y: corner.Y * (k.Half.Y - field.Scale)}), 1<<30
		for _, piece := range p.table.Pieces() {
			if slices.Contains(pieces, piece.Name) {
				least = min(least, piece.Nearest(at).Distance(at))
			}
		}
		far = max(far, least)
	}
	return far
}

// put places a unit, with the dice that it will roll.
func (p position) put(name string, x, y int, faces ...[]int) *band {
	p.t.Helper()
	b := p.band(name)
	if !p.board.Place(b.id, field.At(x, y), p.armies[b.side].Facing) {
		p.t.Fatalf("no room for %s", name)
	}
	b.dice = *dice.Loaded(slices.Concat(faces...)...)
	p.forget()
	return b
}

// roll returns so many dice of a face, out of some more that are all 1.
func roll(n, face, of int) []int {
	return append(slices.Repeat([]int{face}, n), slices.Repeat([]int{1}, of-n)...)
}

func misses(n int) []int { return roll(0, 1, n) }

// load puts dice on an ability of a unit's warband, and returns its number.
func (p position) load(b *band, name string) int {
	i := slices.Index(p.Combat.abilityNames(), name)
	b.warband.ready[i]++
	b.warband.loaded |= 1 << i
	return i
}

func (p position) move(b *band, x, y int) bool {
	return p.activate(b, Activation{Deed: March, To: field.At(x, y), Target: field.None})
}

func (p position) charges(b, foe *band) {
	p.t.Helper()
	if !p.activate(b, Activation{Deed: Charge, Target: foe.id}) {
		p.t.Fatalf("%s cannot charge %s", b.entry.Name, foe.entry.Name)
	}
}

func (p position) is(what string, got, want int) {
	p.t.Helper()
	if got != want {
		p.t.Errorf("%s: %d, want %d", what, got, want)
	}
}

func (p position) may(what string, got, want bool) {
	p.t.Helper()
	p.is(what, when(got, 1), when(want, 1))
}

func (p position) north(b *band) int { return p.board.Blocks[b.id].At.Y / (field.Scale / 10) }

// spent fails unless every loaded die was rolled.
func (p position) spent() {
	p.t.Helper()
	for u := range p.bands {
		p.is("dice left to "+p.roster[u].Name, p.bands[u].dice.Unrolled(), 0)
	}
}
