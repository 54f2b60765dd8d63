package toltec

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

// A puppet gives each unit the move that a test has set, or else has it stand.
type puppet struct {
	moves map[int]Move
	view  View
}

func (*puppet) Plans(int) []Plan { return []Plan{{Name: "set", Orders: "[]"}} }

func (p *puppet) Brief(*Briefing) (func() Commander, error) {
	return func() Commander { return p }, nil
}

func (*puppet) Start() {}

func (p *puppet) Next(v View, left field.Set) int {
	p.view = v
	return left.First()
}

func (p *puppet) Order(u int) Move {
	if move, set := p.moves[u]; set {
		return move
	}
	return Move{Charge: field.None, To: p.view.Board().Blocks[u].At}
}

// Some of the default units.
const thor, greatSwords, spears, swords, eastReserve, warriors, southWarriors, elite, bows, court = 0, 1, 3, 4, 5, 7, 8, 9, 11, 18

// A position is a raid on an empty table, in move 1, with the Toltecs roused.
type position struct {
	*raid
	*puppet
	t *testing.T
}

func newPosition(t *testing.T, settings string) position {
	t.Helper()
	set := []param.Setting{param.Set("berserkers.on", "13")}
	for pair := range strings.FieldsSeq(settings) {
		path, value, _ := strings.Cut(pair, "=")
		set = append(set, param.Set(path, value))
	}
	p := position{puppet: &puppet{moves: map[int]Move{}}, t: t}
	setup, err := Temples(p.puppet).Configure(set)
	if err != nil {
		t.Fatal(err)
	}
	model, _ := setup.Build(context.Background(), rules.Options{})
	p.raid, _ = model.NewGame().(*raid)
	p.start(new(dice.Source))
	p.board.Lift(p.board.On())
	p.move, p.roused, p.waiting, p.view = 1, 1, 0, View{p.raid, Vikings}
	return p
}

// put places a unit, with the dice that it will roll.
func (p position) put(u, x, y int, facing field.Facing, faces ...[]int) *band {
	p.t.Helper()
	if !p.board.Place(u, field.At(x, y), facing) {
		p.t.Fatalf("no room for unit %d", u)
	}
	p.bands[u].own = *dice.Loaded(slices.Concat(faces...)...)
	return &p.bands[u]
}

// hits returns n dice of which so many are a 12 and the rest a 1.
func hits(n, of int) []int {
	return append(slices.Repeat([]int{12}, n), slices.Repeat([]int{1}, of-n)...)
}

var pass, fail = []int{1, 1}, []int{6, 6}

func (p position) charge(u, foe int) {
	p.moves[u] = Move{Charge: foe, Presses: true, To: p.board.Blocks[u].At}
	p.act(&p.bands[u])
}

func (p position) goTo(u, x, y int) {
	p.moves[u] = Move{Charge: field.None, To: field.At(x, y), Through: true}
	p.act(&p.bands[u])
}

func (p position) is(what string, got, want int) {
	p.t.Helper()
	if got != want {
		p.t.Errorf("%s: %d, want %d", what, got, want)
	}
}

func (p position) stands(u, x, y int) {
	p.t.Helper()
	if at := p.board.Blocks[u].At; at != field.At(x, y) {
		p.t.Errorf("unit %d is at %s, want [%d, %d]", u, at.Spelling(), x, y)
	}
}

// spent fails unless every loaded die was rolled.
func (p position) spent() {
	p.t.Helper()
	for u := range p.bands {
		p.is("dice left to "+p.roster[u].Name, p.bands[u].own.Unrolled(), 0)
	}
}

func TestTheForcesAreTheSource(t *testing.T) {
	p, troops := newPosition(t, ""), map[string]int{}
	for _, e := range p.roster[:court] {
		troops[e.troop.Name]++
		troops[sideNames[e.side]+" in reserve"] += when(e.Reserve, 1)
	}
	for name, n := range map[string]int{"viking": 4, "viking-great": 2, "viking-spear": 1, "toltec-bow": 3, "toltec-elite": 2, "toltec-warrior": 6, "vikings in reserve": 2, "toltecs in reserve": 2} {
		p.is(name, troops[name], n)
	}
}

func TestAChargeAPushAndAFollowUp(t *testing.T) {
	p := newPosition(t, "")
	v := p.put(swords, 320, 90, field.West, pass, hits(7, 12))
	w := p.put(warriors, 263, 90, field.East, hits(2, 12))
	p.charge(swords, warriors)
	p.stands(swords, 275, 90)
	p.fightMelees()
	p.is("its front, with a rank fewer behind it", p.board.Blocks[warriors].At.X+p.board.Blocks[warriors].Half.X, 249*field.Scale)
	p.stands(swords, 255, 90)
	p.is("Vikings", v.figures, 22)
	p.is("Toltecs", w.figures, 17)
	p.is("engaged", p.engaged.Count(), 2)
	p.is("rounds won", p.rounds[Vikings], 1)
	p.spent()
}

func TestAUnitThatFailsItsTestDoesNotAttack(t *testing.T) {
	p := newPosition(t, "")
	p.put(swords, 320, 90, field.West)
	p.put(warriors, 280, 90, field.East, []int{3, 4})
	p.charge(warriors, swords)
	p.stands(warriors, 280, 90)
	p.is("the move that fighting began", p.began, 0)
	p.spent()
}

func TestFlankAndRear(t *testing.T) {
	for facing, reply := range map[field.Facing]int{field.West: 12, field.North: 6, field.East: 0} {
		p := newPosition(t, "push.length=0")
		p.put(swords, 320, 90, facing, hits(0, reply), hits(0, 12))
		p.put(warriors, 280, 90, field.East, pass, hits(0, 24))
		p.charge(warriors, swords)
		p.fightMelees()
		p.fightMelees()
		p.is("facing", int(p.board.Blocks[swords].Facing), int(field.West))
		p.spent()
	}
}

func TestJoiningAMeleeDoesNotCutTheReply(t *testing.T) {
	for settings, reply := range map[string]int{"": 12, "attack.flank_when_engaged=true": 6} {
		p := newPosition(t, settings)
		p.put(swords, 300, 90, field.West, hits(0, 12+reply))
		p.put(warriors, 280, 90, field.East, pass, hits(0, 24))
		p.put(southWarriors, 300, 60, field.North, pass, hits(0, 12))
		p.charge(warriors, swords)
		p.fightMelees()
		p.charge(southWarriors, swords)
		p.fightMelees()
		p.is("foes", len(p.bands[swords].foes), 2)
		p.spent()
	}
}

func TestWhatStopsAPush(t *testing.T) {
	fight := func(p position, x, y int) {
		p.put(swords, x+12, y, field.West, pass, hits(5, 12))
		p.put(warriors, x, y, field.East, hits(0, 12))
		p.charge(swords, warriors)
		p.fightMelees()
	}
	p := newPosition(t, "")
	fight(p, 246, 150)
	p.stands(warriors, 239, 150) // against the north temple

	p = newPosition(t, "terrain.garden-wall.at=[260,90] terrain.garden-wall.size=[4,36]")
	fight(p, 280, 90)
	p.stands(warriors, 268, 90)

	for friend, want := range map[int][2]int{266: {270, 258}, 253: {265, 253}, 240: {260, 240}} {
		p = newPosition(t, "")
		p.put(elite, friend, 90, field.East)
		fight(p, 280, 90)
		p.stands(warriors, want[0], 90)
		p.stands(elite, want[1], 90)
	}
}

func TestNotFollowingUp(t *testing.T) {
	for _, c := range []struct {
		settings string
		test     []int
		berserk  bool
		x        int
	}{
		{"", append(pass, 4), false, 292}, {"", fail, false, 272}, {"", nil, true, 272},
		{"push.halt_test=no", []int{4}, false, 292}, {"push.berserkers_follow=no", []int{4}, true, 292},
	} {
		p := newPosition(t, c.settings)
		v := p.put(swords, 292, 90, field.West, hits(5, 12), c.test)
		p.put(warriors, 280, 90, field.East, pass, hits(0, 12))
		v.berserk = c.berserk
		p.charge(warriors, swords)
		p.fightMelees()
		p.stands(swords, c.x, 90)
		p.is("melees won", p.melees[Vikings], when(c.x == 292, 1))
		p.spent()
	}
}

// breakWarriors has a Viking unit break the warriors, who are down to 13.
func breakWarriors(p position, u int, after ...[]int) {
	p.put(u, 292, 90, field.West, slices.Concat(append([][]int{pass, hits(0, when(u == thor, 6)), hits(2, 12)}, after...)...))
	p.put(warriors, 280, 90, field.East, hits(0, 11), fail).figures = 13
	p.charge(u, warriors)
	p.fightMelees()
}

func TestFlightAndRallying(t *testing.T) {
	p := newPosition(t, "exhaustion=off")
	breakWarriors(p, swords)
	p.stands(warriors, 230, 90)
	p.is("fleeing", int(p.fleeing), int(field.Only(warriors)))
	p.bands[warriors].own = *dice.Loaded(slices.Concat(fail, pass)...)
	p.act(&p.bands[warriors])
	p.is("fleeing", p.fleeing.Count(), 1)
	p.act(&p.bands[warriors])
	p.is("fleeing", p.fleeing.Count(), 0)

	p.board.Lift(field.Only(warriors))
	p.put(warriors, 40, 90, field.West, fail)
	p.fleeing = field.Only(warriors)
	p.act(&p.bands[warriors])
	p.is("fled off the table", p.fled[Toltecs], 11)

	p = newPosition(t, "exhaustion=off morale.broken=removed")
	breakWarriors(p, swords)
	p.is("removed", p.fled[Toltecs], 11)
}

func TestReorganisingAndExhaustion(t *testing.T) {
	for _, c := range []struct {
		settings string
		unit     int
		moves    [3]int
	}{{"exhaustion=off", swords, [3]int{0, 4500, 4500}}, {"", swords, [3]int{0, 4500 - 5*inch, 4500}}, {"", thor, [3]int{2250 - 5*inch, 4500, 4500}}} {
		p := newPosition(t, "morale.broken=removed leaders.faces=0 "+c.settings)
		breakWarriors(p, c.unit, []int{5})
		for _, want := range c.moves {
			p.goTo(c.unit, 150, 90)
			p.is("move", p.bands[c.unit].moved, want)
		}
	}
}

func TestPanic(t *testing.T) {
	for settings, want := range map[string]int{"": 2, "panic=off": 1, "panic.spreads=on": 3} {
		p := newPosition(t, "exhaustion=off "+settings)
		p.put(elite, 280, 138, field.East, fail)        // 30 cm off
		p.put(southWarriors, 280, 41, field.East, fail) // 31 cm off
		p.put(bows, 255, 150, field.East, fail)         // near the elite alone
		breakWarriors(p, swords)
		p.is(settings, p.fleeing.Count(), want)
	}
}

func TestLeadership(t *testing.T) {
	p := newPosition(t, "")
	p.put(thor, 300, 90, field.West)
	for u, want := range map[*band]int{&p.bands[thor]: 10, p.put(swords, 300, 138, field.West): 10, p.put(spears, 300, 41, field.West): 9} {
		p.is(u.entry.Name, p.inspire(u).leadership(), want)
	}
	p = newPosition(t, "vikings.leaders.thor.front_rank=no vikings.leaders.greentooth.front_rank=no leaders.general_bonus=0")
	p.is("from the second rank", p.inspire(p.put(thor, 300, 90, field.West)).leadership(), 9)
}

func TestLeadersFightOnTheStairs(t *testing.T) {
	p := newPosition(t, "exhaustion=off")
	// Thor wounds the king twice, and Greentooth misses the priest. Eight men fit on the stairs, four on each.
	v := p.put(thor, 140, 90, field.West, pass, hits(2, 4), hits(0, 2), hits(0, 4), hits(1, 4))
	c := p.put(court, 120, 90, field.East, hits(1, 1))
	p.charge(thor, court)
	p.fightMelees()
	p.is("the king's wounds", c.leaders[0].wounds, 1)
	p.is("Thor's attacks", v.leaders[0].attacks, 3)
	p.is("Toltec dead", p.dead[Toltecs], 1)
	p.spent()
}

func TestBerserkers(t *testing.T) {
	for _, c := range []struct {
		x, began int
		faces    []int
		charges  bool
	}{{278, 0, []int{2}, false}, {278, 0, []int{1}, true}, {278, 1, nil, true}, {277, 1, nil, false}} {
		p := newPosition(t, "")
		p.put(swords, 320, 90, field.West, c.faces).berserk = true
		p.put(warriors, c.x, 90, field.East)
		p.began = c.began
		p.act(&p.bands[swords])
		p.is("engaged", p.engaged.Count(), when(c.charges, 2))
		p.spent()
	}
}

func TestHesitation(t *testing.T) {
	p := newPosition(t, "")
	p.put(swords, 320, 90, field.West, pass)
	p.put(warriors, 280, 90, field.East)
	p.roused, p.streams[rousingStream] = 0, *dice.Loaded(11, 10, 10)
	p.charge(warriors, swords)
	p.is("engaged", p.engaged.Count(), 0)
	p.charge(swords, warriors)
	p.is("free", when(p.mayAttack(Toltecs), 1), 1)
	for ; p.roused == 0; p.move++ {
		p.rouse()
	}
	p.is("roused on", p.roused, 3)
}

func TestReserves(t *testing.T) {
	p := newPosition(t, "")
	p.put(swords, 275, 15, field.North)
	p.waiting, p.streams[reserveStreams] = field.Only(eastReserve), *dice.Loaded(5, 4, 4)
	for ; p.waiting != 0; p.move++ {
		p.reinforce(Vikings)
	}
	p.is("the move after it came", p.move, 5)
	p.stands(eastReserve, 293, 15)
}

func TestShooting(t *testing.T) {
	for _, c := range []struct {
		x, y, step int
		faces      []int
		losses     int
	}{
		{282, 90, 0, append([]int{11}, hits(1, 23)...), 2}, // 26 cm is short
		{281, 90, 0, append([]int{11}, hits(1, 23)...), 1}, // 27 cm is not
		{250, 90, 25, append(hits(2, 24), 6, 5), 1},        // a save of 6 for moving
		{250, 90, 26, nil, 0},                              // too far a move
		{227, 90, 0, nil, 0},                               // out of reach
		{320, 40, 0, nil, 0},                               // behind a friend
	} {
		p := newPosition(t, "")
		v := p.put(swords, 320, 90, field.West)
		p.put(elite, 320, 65, field.East)
		p.put(bows, c.x, c.y, field.East, c.faces)
		p.moves[bows] = Move{Charge: field.None, To: field.At(c.x+c.step, c.y), Shoots: true, Target: swords}
		p.turn(Toltecs)
		p.is("losses", 24-v.figures, c.losses)
		p.spent()
	}
	p := newPosition(t, "")
	v := p.put(swords, 215, 150, field.South)
	p.shoot(p.put(bows, 215, 90, field.North, hits(2, 24), []int{4, 3}))
	p.is("losses in hard cover", 24-v.figures, 1)
}

func TestTreasure(t *testing.T) {
	p := newPosition(t, "temples.north-temple.treasure=always")
	v := p.put(swords, 215, 126, field.North)
	p.goTo(swords, 215, 150)
	p.is("a move on the stairs, halved and then slowed by their width", v.moved, 2250*36/42)
	p.is("points for a treasure", p.points(Vikings), 10)

	v.figures = 3
	p.suffer(v, false)
	p.is("points once there are too few bearers", p.points(Vikings), 0)
	v.figures = 10
	p.plunder(v)
	for range 6 {
		p.goTo(swords, 335, 90)
	}
	p.is("points at home", p.points(Vikings), 20)
}

func TestBearersDoNotFight(t *testing.T) {
	p := newPosition(t, "")
	v := p.put(swords, 292, 90, field.West, pass, hits(0, 10))
	p.put(warriors, 280, 90, field.East, hits(0, 12), fail)
	v.figures, v.treasures = 14, 1
	p.charge(swords, warriors)
	p.fightMelees()
	p.spent()
}

func TestCaptivesAndSacrifice(t *testing.T) {
	capture := func() position {
		p := newPosition(t, "")
		p.put(swords, 272, 100, field.West, hits(0, 12))
		p.put(warriors, 260, 100, field.East, pass, hits(3, 12), []int{5, 4, 6})
		p.charge(warriors, swords)
		p.fightMelees()
		p.spent()
		return p
	}
	p := capture()
	p.is("captives", p.captives, 2)
	p.is("dead", p.dead[Vikings], 1)
	p.is("warriors left", p.bands[warriors].figures, 20)
	for range 4 {
		p.leadCaptives()
	}
	p.is("points", p.points(Toltecs), 20)

	p = capture()
	p.put(spears, 215, 100, field.East)
	p.goTo(spears, 240, 100)
	p.is("rescued under guard", p.rescued, 0)
	p.board.Lift(field.Only(warriors))
	p.goTo(spears, 240, 100)
	p.is("rescued", p.rescued, 2)
	p.is("escorts cut down", p.dead[Toltecs], 4)
}

func TestAUnitFleesWhicheverWayIsClear(t *testing.T) {
	p := newPosition(t, "")
	p.put(swords, 268, 90, field.East)
	p.put(spears, 280, 108, field.West)
	p.put(thor, 280, 72, field.West)
	p.suffer(p.put(warriors, 280, 90, field.West), true)
	p.stands(warriors, 330, 90)
	for settings, fled := range map[string]int{"": 24, "morale.cornered=cowers": 0} {
		p = newPosition(t, settings)
		p.put(swords, 215, 138, field.North)
		p.suffer(p.put(warriors, 215, 150, field.South), true)
		p.is("fled", p.fled[Toltecs], fled)
	}
}
