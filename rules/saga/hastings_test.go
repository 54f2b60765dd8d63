package saga

import (
	"slices"
	"testing"

	"example.com/holmgang/rules/dice"
	"example.com/holmgang/rules/field"
)

func atHastings(t *testing.T, text string) (position, *hastingsGame) {
	t.Helper()
	g, puppet := newGame[*hastingsGame](t, Hastings, text)
	return deployed(t, g.battle, puppet), g
}

func TestHastingsDeploysAsItsSourceSays(t *testing.T) {
	for defenders, points := range map[string]int{"english": 10, "vikings": 12} {
		p, _ := atHastings(t, "defenders="+defenders)
		p.is("the attackers' points", p.armies[0].Points, 12)
		p.is("the defenders'", p.armies[1].Points, points)
		for u := range p.board.On().All() {
			b, k := &p.bands[u], &p.board.Blocks[u]
			p.may(b.entry.Name, (b.side == 0 && k.At.Y+k.Half.Y <= long.ticks()) || (b.side == 1 && p.farthest(b, "hill") <= short.ticks()), true)
		}
	}
}

func TestTheSteepHill(t *testing.T) {
	for _, c := range []struct {
		unit               string
		x, y, north, tires int
	}{{"knights", 24, 4, 160, 0}, {"knights", 24, 22, 280, 1}, {"breton-foot", 24, 22, 260, 0}, {"knights", 4, 16, 200, 1}} {
		p, _ := atHastings(t, "")
		b := p.cleared().put(c.unit, c.x, c.y)
		p.move(b, c.x, 35)
		p.is(c.unit, p.north(b), c.north)
		p.is("its fatigue", b.fatigue, c.tires)
	}
	// A 3 saves in light cover.
	for _, c := range []struct{ shooter, target, losses int }{{18, 27, 0}, {26, 33, 1}, {10, 20, 1}} {
		p, _ := atHastings(t, "")
		p.cleared().put("harold", 12, 35)
		b, foe := p.put("archers", 24, c.shooter, roll(1, 6, 6)), p.put("harold-thegns", 24, c.target, []int{3})
		p.may("a shot", p.activate(b, Activation{Deed: Shoot, Target: foe.id}), true)
		p.is("losses", p.losses[1], c.losses)
	}
}

func TestStormOfArrows(t *testing.T) {
	p, _ := atHastings(t, "")
	p.cleared().put("harold", 12, 35)
	archers, crossbows := p.put("archers", 24, 20, roll(1, 6, 6)), p.put("crossbowmen", 31, 22, roll(1, 6, 4))
	p.put("flemish", 24, 23)
	near, open, far := p.put("harold-thegns", 24, 28, []int{3}), p.put("ealdorman-thegns", 31, 28, []int{3}), p.put("harold-huscarls", 24, 31)
	sees := func(b, foe *band, storm bool) bool {
		_, sees := p.volleyOf(b, foe, storm)
		return sees
	}
	p.may("unseen, in a plain volley", sees(archers, near, false), false)
	p.may("unseen, and past L less M", sees(archers, far, true), false)
	archers.warband.longRange = 2
	p.may("and with a massed volley", sees(archers, far, true), true)
	p.put("knights", 35, 25)
	p.may("unseen by crossbows", sees(crossbows, p.put("ealdorman-spears", 39, 27), true), false)

	archers.exerted = true
	p.puppet.accepts = []Activation{{Deed: Shoot, Unit: archers.id, Target: near.id}, {Deed: Shoot, Unit: crossbows.id, Target: open.id}}
	p.may("the storm", p.activate(archers, Activation{Deed: Invoke, Ability: p.load(archers, "storm-of-arrows")}), true)
	p.spent()
	p.is("who may shoot", int(p.puppet.offers[0]), int(field.Only(archers.id)|field.Only(crossbows.id)))
	p.is("losses with no cover from the hill", p.losses[1], 2)
	p.is("fatigue", archers.fatigue+crossbows.fatigue, 0)
}

func TestTheFlemishAndTheBretons(t *testing.T) {
	for text, want := range map[string][3]int{"": {int(Warriors), 1, 0}, "flemish_as_warriors=no": {int(Hireling), 0, 1}} {
		p, _ := atHastings(t, text+" troops.flemish.armour=6")
		if f := p.band("flemish").troop; [3]int{int(f.Class), f.CommandDice, f.Free} != want || f.Armour != 6 || f.Move != short {
			t.Errorf("%s: %+v", text, f)
		}
	}
	p, _ := atHastings(t, "")
	p.cleared().put("harold", 12, 35)
	bretons, foe := p.put("breton-horse", 24, 3, roll(1, 4, 4)), p.put("harold-thegns", 24, 20, misses(1))
	p.activate(bretons, Activation{Deed: March, To: field.At(24, 15), Target: foe.id})
	p.is("javelins at the end of a move", foe.figures, 7)
	p.is("for no fatigue", bretons.fatigue, 0)
	p.is("their armour in melee", p.Combat.Weapons.armour(&bretons.unit, false), 3)
}

func TestReinforcementsAtHastings(t *testing.T) {
	for _, c := range []struct {
		settings string
		turn     int
		faces    []int
		want     [3]int // huscarls, thegns and fyrd
	}{
		{"", 1, nil, [3]int{8, 8, 10}},
		{"", 3, []int{3}, [3]int{8, 8, 10}},
		{"", 3, []int{2, 3}, [3]int{8, 8, 12}},
		{"", 2, []int{1, 4}, [3]int{8, 10, 10}},
		{"", 8, []int{6, 6}, [3]int{9, 8, 10}},
		{"reinforcements.range=6", 8, []int{6, 5}, [3]int{8, 8, 10}},
		{"reinforcements=choice", 8, []int{6, 1, 5}, [3]int{8, 10, 10}},
		{"reinforcements=none", 8, nil, [3]int{8, 8, 10}},
	} {
		p, g := atHastings(t, c.settings)
		p.board.Lift(field.Only(p.band("ealdorman").id))
		p.turn, p.luck[2], p.band("harold-fyrd").figures = c.turn, *dice.Loaded(c.faces...), 10
		g.reinforce()
		if got := [3]int{p.band("harold-huscarls").figures, p.band("harold-thegns").figures, p.band("harold-fyrd").figures}; got != c.want || p.luck[2].Unrolled() > 0 {
			t.Errorf("%+v: %v", c, got)
		}
	}
	p, g := atHastings(t, "defenders=vikings")
	p.turn = 8
	g.reinforce()
	p.is("Vikings who join", g.joined, 0)
}

func TestHastingsOrderOfPlay(t *testing.T) {
	order := func(g *hastingsGame) (warbands []int) {
		for left := g.initiative(); left.most() != field.None; left[left.most()] = 0 {
			warbands = append(warbands, left.most())
		}
		return warbands
	}
	// William has 6 dice, Alan 6, Harold 5 and the ealdorman 5.
	p, g := atHastings(t, "")
	p.luck[1] = *dice.Loaded(1, 4, 6, 3)
	if got := order(g); !slices.Equal(got, []int{2, 1, 3, 0}) {
		t.Errorf("by roll: %v", got)
	}
	wins := 0
	for range 200 {
		p.luck[1] = *dice.Loaded(5, 1, 6, 1)
		wins += when(order(g)[0] == 0, 1)
	}
	p.may("a tie goes either way", wins > 70 && wins < 130, true)
	if _, g = atHastings(t, "first=defenders"); !slices.Equal(order(g), []int{2, 3, 0, 1}) {
		t.Errorf("the defenders first: %v", order(g))
	}
}

func TestWilliamsOptionalRule(t *testing.T) {
	for _, c := range []struct {
		settings string
		face     int
		want     [4]int // the fatigue of those at 4, 10 and 14 inches, and of Alan
	}{
		{"", 3, [4]int{1, 1, 1, 1}}, {"optional.william=yes", 3, [4]int{2, 1, 1, 1}}, {"optional.william=yes", 4, [4]int{2, 2, 1, 1}}, {"optional.william=yes", 6, [4]int{1, 0, 0, 1}},
	} {
		p, g := atHastings(t, c.settings)
		p.cleared().put("harold", 12, 35)
		william, thegns := p.put("william", 20, 10, misses(5*2)), p.put("harold-thegns", 20, 15, misses(8*2))
		friends := [4]*band{p.put("knights", 14, 10), p.put("flemish", 32, 8), p.put("breton-foot", 37, 10), p.put("alan", 16, 7)}
		for _, b := range friends {
			b.fatigue = 1
		}
		p.luck[4], p.puppet.accepts = *dice.Loaded(c.face), []Activation{{Deed: March, Unit: william.id, To: field.At(31, 11), Target: field.None}}
		p.charges(thegns, william)
		if got := [4]int{friends[0].fatigue, friends[1].fatigue, friends[2].fatigue, friends[3].fatigue}; got != c.want {
			t.Errorf("%+v: %v", c, got)
		}
		p.is("his own fatigue", william.fatigue, when(c.face < 6, 1))
		p.luck[4] = *dice.Loaded(1)
		g.fought(william)
		p.is("a second roll", p.luck[4].Unrolled(), 1)
	}
	p, g := atHastings(t, "optional.william=yes")
	p.cleared().put("harold", 12, 35)
	p.charges(p.put("william", 20, 10, misses(5)), p.put("harold-thegns", 20, 15, misses(8)))
	p.may("a roll for his own charge", g.charged, false)
}

func TestHaroldsOptionalRule(t *testing.T) {
	for _, c := range []struct {
		settings   string
		face, dice int
		want       [3]int // the fatigue of Harold, and of those at 3 and 5 inches
	}{
		{"", 4, 5, [3]int{}}, {"optional.harold=yes", 3, 5, [3]int{1, 1, 0}}, {"optional.harold=yes", 5, 3, [3]int{1, 1, 1}}, {"optional.harold=yes", 6, 5, [3]int{0, 1, 0}},
	} {
		p, _ := atHastings(t, c.settings)
		harold, archers := p.cleared().put("harold", 20, 20), p.put("archers", 20, 10, misses(6*2))
		huscarls, thegns := p.put("harold-huscarls", 25, 20), p.put("harold-thegns", 13, 20)
		p.put("harold-fyrd", 20, 33)
		p.luck[5], p.puppet.accepts = *dice.Loaded(c.face), []Activation{{Deed: March, Unit: huscarls.id, To: field.At(25, 16), Target: field.None}}
		for range 2 {
			p.activate(archers, Activation{Deed: Shoot, Target: harold.id})
		}
		if got := [3]int{harold.fatigue, huscarls.fatigue, thegns.fatigue}; got != c.want || p.commandDice(harold.warband) != c.dice {
			t.Errorf("%+v: %v, and %d dice", c, got, p.commandDice(harold.warband))
		}
		if c.face == 6 {
			p.is("who may act", int(p.puppet.offers[0]), int(field.Only(huscarls.id)|field.Only(thegns.id)))
			p.is("the huscarls' move", p.north(huscarls), 160)
		}
	}
}

func TestHastingsVictories(t *testing.T) {
	for _, c := range []struct {
		defenders, living string
		margin            int
		want              string
		over              bool
	}{
		{"english", "harold alan", 9, "english_major", false}, {"english", "harold william", 9, "english_minor", false},
		{"english", "william ealdorman", 1, "norman_major", true}, {"english", "william", 0, "norman_minor", true}, {"english", "alan ealdorman", -9, "draw", true},
		{"vikings", "harald", 9, "harald_major", false}, {"vikings", "tostig alan", -9, "tostig_major", false},
		{"vikings", "william", 1, "norman_major", true}, {"vikings", "william", -1, "norman_minor", true},
		{"vikings", "william tostig", -1, "viking_minor", false}, {"vikings", "harald tostig", -1, "viking_minor", false}, {"vikings", "alan", -1, "viking_minor", true},
		{"vikings", "harald tostig", 0, "draw", false}, {"vikings", "william harald", 9, "draw", false},
	} {
		if p, g := atHastings(t, "defenders="+c.defenders); p.endingWith(c.living, c.margin) != c.want || g.over() != c.over {
			t.Errorf("%+v", c)
		}
	}
}

func TestHastingsLimits(t *testing.T) {
	const ivo = "normans.warbands.alan.points=6 normans.units.alan.hero=yes"
	refused(t, Hastings, map[string]string{
		ivo: "the breton board has no heroes",
		ivo + " normans.warbands.alan.board=norman": "",
		"normans.units.odo.troop=advisor":           "",
		"normans.warbands.william.points=8 normans.units.lanfranc.like=odo normans.units.lanfranc.troop=advisor normans.units.lanfranc.at=[3,3]": "leaves no place for lanfranc",
		"normans.units.breton-foot.troop=flemish": "may hire none",
		"vikings.units.berserkers.figures=5":      "a unit of berserkers starts with 4",
		"senlac=hil":                              `did you mean "hill"`,
	})
}
