package saga

import (
	"slices"
	"strings"
	"testing"

	"example.com/holmgang/rules/dice"
	"example.com/holmgang/rules/field"
)

func atStamford(t *testing.T, text string) (position, *stamfordGame) {
	t.Helper()
	g, puppet := newGame[*stamfordGame](t, StamfordBridge, text)
	return deployed(t, g.battle, puppet), g
}

func TestStamfordDeploysAsItsSourceSays(t *testing.T) {
	p, g := atStamford(t, "")
	camp, bridge := p.table.Pieces()[3].At, p.table.Pieces()[g.model.bridge]
	for u := range p.board.On().All() {
		b, ok := &p.bands[u], false
		switch {
		case u == g.model.champion:
			ok = p.board.Narrow(u) == g.model.bridge
		case b.side == 0:
			ok = p.farthest(b, "road", "york-road") <= medium.ticks() && p.north(b) < 100 && !p.board.Covers(u, bridge.Nearest(p.board.Blocks[u].At), short.ticks()-1)
		case p.lords.Has(u):
			ok = p.board.Covers(u, camp, short.ticks())
		default:
			ok = !p.board.Covers(u, camp, short.ticks()-1) && p.board.Blocks[u].At.Distance(camp) <= long.ticks()
		}
		p.may(b.entry.Name, ok, true)
	}
	for i, at := range p.tokens {
		p.may("a token within M of another", slices.ContainsFunc(p.tokens[:i], func(other field.Point) bool { return at.Distance(other) <= medium.ticks() }), false)
	}
}

func TestTheChampion(t *testing.T) {
	p, g := atStamford(t, "")
	p.is("the hearthguard that he leaves", p.band("tostig-hearthguard").figures, 7)
	p.cleared().put("harald", 10, 30)
	// Three files of two fight. He shrugs off the one hit, and kills two.
	champion := p.put("champion", 32, 11, roll(2, 6, 4), misses(1))
	thegns := p.put("harold-thegns", 32, 6, roll(1, 6, 6), misses(2))
	p.charges(thegns, champion)
	p.spent()
	p.is("two warriors, doubled", p.slaughter(1), 2)
	p.is("offers while he lives", len(p.puppet.offers), 0)

	champion.dice = *dice.Loaded(misses(4 + 2)...)
	huscarls, spears := p.put("harold-huscarls", 36, 8, roll(2, 6, 12)), p.put("harold-spears", 20, 2)
	p.board.Lift(field.Only(thegns.id))
	p.puppet.accepts = []Activation{
		{Deed: March, Unit: spears.id, To: field.At(20, 8), Target: field.None}, {Deed: March, Unit: huscarls.id, To: field.At(32, 20), Target: field.None},
	}
	p.charges(huscarls, champion)
	p.is("his worth", p.slaughter(0), 1)
	p.is("a free move", p.north(spears), 80)
	p.is("a melee and a second move", huscarls.fatigue, 2)
	p.is("dice spent", 18-huscarls.warband.activations[Hearthguard]-huscarls.warband.activations[Warriors], 2)
	p.is("one move each", len(p.puppet.offers), 2)
	g.acted()
	p.is("and only once", len(p.puppet.offers), 2)
}

func TestTheChampionFreesNoCharge(t *testing.T) {
	p, g := atStamford(t, "")
	p.cleared()
	thegns, harald := p.put("harold-thegns", 10, 16), p.put("harald", 10, 20)
	p.puppet.accepts = []Activation{{Deed: Charge, Unit: thegns.id, Target: harald.id}}
	g.acted()
	p.is("offers", len(p.puppet.offers), 1)
	p.is("melees", p.melees, 0)
}

func TestTheChampionOffTheBridge(t *testing.T) {
	p, _ := atStamford(t, "")
	p.cleared().put("harald", 10, 30)
	p.charges(p.put("harold-thegns", 32, 16, misses(8+2)), p.put("champion", 32, 20, roll(2, 6, 4)))
	p.is("two warriors", p.slaughter(1), 1)

	p, _ = atStamford(t, "champion=false")
	p.is("with no champion", p.band("tostig-hearthguard").figures, 8)
}

func TestArmourLeftBehind(t *testing.T) {
	p, g := atStamford(t, "")
	for name, armour := range map[string]int{"varangians": 4, "tostig-spears": 3, "berserkers": 3, "harald-levy": 3, "harald": 5, "champion": 5, "harald-warriors": 4} {
		p.is(name, p.Combat.Weapons.worn(&p.band(name).unit), armour)
	}
	p.cleared()
	levy, spears, guard := p.put("harald-levy", 45, 27), p.put("tostig-spears", 8, 25), p.put("varangians", 13, 31)
	p.move(levy, 45, 32)
	p.move(spears, 8, 28)
	p.is("short of the token", spears.stripped, 1)
	p.move(spears, 8, 31)
	p.move(spears, 8, 25)
	p.move(guard, 8, 31)
	p.is("the first to it", spears.stripped, 0)
	p.is("the second", guard.stripped, 1)
	p.is("tokens left", int(g.lying), 0b10)

	for text, tokens := range map[string]int{
		"": 2, "reinforcements.units=harald-warriors": 3, "reinforcements.units=harald-warriors left_armour.round_up=no": 2, "reinforcements.armoured=no": 3, "left_armour=0": 0,
	} {
		p, g = atStamford(t, text)
		p.is(text, field.Set(g.lying).Count(), tokens)
	}
}

func TestReinforcementsFromTheShips(t *testing.T) {
	p, g := atStamford(t, "")
	warriors, rearguard := p.band("harald-warriors"), p.band("tostig-rearguard")
	for _, c := range []struct {
		turn    int
		faces   []int
		arrived int
	}{{4, nil, 0}, {5, []int{4, 4}, 0}, {6, []int{5, 1}, 1}} {
		p.turn, p.luck[1] = c.turn, *dice.Loaded(c.faces...)
		g.callReserves()
		p.is("units on", (p.board.On() & g.model.reserves).Count(), c.arrived)
		p.is("dice left", p.luck[1].Unrolled(), 0)
	}
	p.may("within M of the edge", p.north(warriors) >= 310, true)
	p.board.Lift(field.Only(p.band("tostig").id))
	p.luck[1] = *dice.Loaded(6)
	g.callReserves()
	p.may("with no warlord to roll", p.board.On().Has(rearguard.id), false)
}

func TestTheLongMarch(t *testing.T) {
	for most, want := range map[int][3]int{1: {0, 1, 1}, 5: {0, 1, 3}} {
		p, _ := atStamford(t, "")
		p.cleared()
		units := [3]*band{p.put("harold", 5, 5), p.put("harold-huscarls", 15, 5), p.put("harold-fyrd", 25, 5)}
		p.weary(0, most, dice.Loaded(5, 6, 6))
		if got := [3]int{units[0].fatigue, units[1].fatigue, units[2].fatigue}; got != want {
			t.Errorf("up to %d: %v", most, got)
		}
	}
	p, _ := atStamford(t, "troops.levy.armour=2 troops.warriors.armour=2")
	for side, want := range []bool{true, false} {
		p.may("tired at the start", slices.ContainsFunc(p.bands, func(b band) bool { return b.side == side && b.fatigue > 0 }), want)
	}
}

func TestStamfordsOrderOfPlay(t *testing.T) {
	g, puppet := newGame[*stamfordGame](t, StamfordBridge, "")
	var rolled [][2]int
	puppet.orders = func(h Hand) {
		common, uncommon, rare := h.Roll()
		rolled = append(rolled, [2]int{h.w.side, common + uncommon + rare})
	}
	o := g.Play(new(dice.Source), nil)
	if want := [][2]int{{1, 3}, {1, 3}, {0, 6}, {0, 6}, {1, 5}, {1, 5}}; !slices.Equal(rolled[:6], want) || o.Metrics[stamfordTurns] != 7 {
		t.Errorf("sides and dice %v, in %d turns", rolled[:6], o.Metrics[stamfordTurns])
	}
	puppet.orders = func(Hand) { g.board.Lift(g.lords & g.sides[1] & field.Set(when(g.turn == 2, -1))) }
	if o = g.Play(new(dice.Source), nil); o.Ending != majorWin || o.Metrics[stamfordTurns] != 2 {
		t.Errorf("the early end: %+v", o)
	}
}

// endingWith returns the name of the result with only some warlords alive, and side a ahead by a margin.
func (p position) endingWith(living string, margin int) string {
	p.cleared()
	for i, name := range strings.Fields(living) {
		p.put(name, 5+5*i, 5)
	}
	p.slain[when(margin < 0, 1)][1] = max(margin, -margin) // hearthguard
	return p.schema.Endings[p.outcome().Ending].Name
}

func TestStamfordsVictories(t *testing.T) {
	for _, c := range []struct {
		living string
		margin int
		want   string
	}{
		{"harold", -5, "english_major"}, {"harold tostig", 1, "english_minor"}, {"harold harald", 0, "draw"}, {"harold harald", -1, "viking_minor"},
		{"ealdorman tostig", 9, "viking_major"}, {"harald", -9, "viking_major"}, {"ealdorman", -1, "viking_minor"}, {"ealdorman", 4, "draw"},
	} {
		if p, _ := atStamford(t, ""); p.endingWith(c.living, c.margin) != c.want {
			t.Errorf("%+v", c)
		}
	}
}

func TestStamfordsLimits(t *testing.T) {
	const hire = "vikings.warbands.harald.points=9 vikings.units.hired.like=harald-warriors vikings.units.hired.at=[10,25] vikings.units.hired.troop="
	const bard = " vikings.units.skald.like=harald-warriors vikings.units.skald.troop=bard vikings.units.skald.figures=1 vikings.units.skald.at=[28,28]"
	refused(t, StamfordBridge, map[string]string{
		hire + "gall-gaedhil":        "",
		bard:                         "",
		hire + "flemish":             "the warband of harald may hire bard/gall-gaedhil",
		hire + "gall-gaedhil" + bard: "leaves no place for skald",
		hire + "flemish vikings.warbands.harald.hires=Flemish": "",
		"vikings.warbands.harald.hires=bart":                   `did you mean "bard"`,
		"english.units.harold-spears.troop=flemish":            "may hire none",
		"reinforcements.units=varangians+berserkers":           "berserkers is a second of harald's",
		"reinforcements.units=harald":                          "unknown Viking unit",
		"vikings.units.harald-warriors=null":                   "reinforcements.units still names it",
		"champion.from=tostig-levy":                            "unknown unit of Viking hearthguard",
		"bridge.at=[32,20]":                                    "does not lead through the water",
		"left_armour.tokens.pile-1.at=[5,11]":                  "terrain.river, which is impassable",
		"reinforcements.at=[50,3]":                             "off the table",
		"vikings.points=30":                                    "need 11 tokens, and it lists 8",
	})
}
