package saga

import (
	"slices"
	"testing"

	"example.com/holmgang/rules/dice"
)

func TestCasualtiesCarryOver(t *testing.T) {
	for text, want := range map[string][2]int{"casualties.counted=rounded-down": {6, 11}, "casualties.counted=rounded-up": {6, 10}, "casualties.one_in=0": {8, 12}, "casualties.one_in=1": {0, 7}} {
		g, puppet := newGame[*campaignGame](t, Campaign, text)
		p := deployed(t, g.fulford.battle, puppet)
		p.kill(p.band("varangians"), 8, 1)
		p.kill(p.band("tostig-levy"), 5, 1)
		p.kill(p.band("tostig"), 1, 1)
		g.rules.carry(p.battle, 0, g.stamford.battle, new(dice.Source))
		p = deployed(t, g.stamford.battle, puppet)
		if got := [2]int{p.band("varangians").figures, p.band("tostig-levy").figures}; got != want || p.board.On().Has(p.band("varangians").id) != (want[0] > 0) {
			t.Errorf("%s: %v", text, got)
		}
		p.is("an injured warlord's fatigue", p.band("tostig").fatigue, 1)
		p.is("and his dice", (&Bout{rules: &p.Combat}).own(&p.band("tostig").unit, 1, 0), 4)
		p.is("another's", p.band("harald").injured+p.band("harald").fatigue, 0)
	}
	if lost := (&casualtyRules{OneIn: 4}).lost(5, dice.Loaded(4, 3, 1, 4, 2)); lost != 2 {
		t.Errorf("%d of five are lost on two fours", lost)
	}
}

func TestInjuriesAddUp(t *testing.T) {
	g, puppet := newGame[*campaignGame](t, Campaign, "injuries.dice=3")
	p := deployed(t, g.fulford.battle, puppet)
	p.kill(p.band("tostig"), 1, 1)
	p.kill(p.band("harald"), 1, 1)
	g.rules.carry(p.battle, 0, g.stamford.battle, new(dice.Source))
	p = deployed(t, g.stamford.battle, puppet)
	p.kill(p.band("tostig"), 1, 1)
	p = deployed(t, g.march(majorLoss).battle, puppet)
	for name, want := range map[string][2]int{"harald": {0, 2}, "tostig": {1, 1}} {
		b := p.band(name)
		if got := [2]int{p.rollCall[b.id].fatigue, (&Bout{rules: &p.Combat}).own(&b.unit, 1, 0)}; got != want {
			t.Errorf("%s has fatigue and dice %v", name, got)
		}
	}
}

func TestInjuriesReadOtherwise(t *testing.T) {
	for text, want := range map[string][2]int{"injuries.add_up=no": {1, 1}, "injuries.after_fulford=no": {0, 1}} {
		g, puppet := newGame[*campaignGame](t, Campaign, text)
		p := deployed(t, g.fulford.battle, puppet)
		p.kill(p.band("tostig"), 1, 1)
		g.rules.carry(p.battle, 0, g.stamford.battle, new(dice.Source))
		p = deployed(t, g.stamford.battle, puppet)
		p.is(text+", at Stamford Bridge", p.band("tostig").injured, want[0])
		p.kill(p.band("tostig"), 1, 1)
		p.is(text+", at Hastings", deployed(t, g.march(majorLoss).battle, puppet).band("tostig").injured, want[1])
	}
}

func TestARoadCanBeChanged(t *testing.T) {
	g, puppet := newGame[*campaignGame](t, Campaign, "after_stamford.viking_minor.marches=vikings")
	p := deployed(t, g.stamford.battle, puppet)
	p.may("the Vikings march", g.march(minorLoss).model.defenders == theVikings, true)
}

func TestEarlyEndsCanBeSwitchedOff(t *testing.T) {
	for text, over := range map[string]bool{"": true, "ends_early=no": false, "ends_early.vikings=no": false} {
		p, g := atHastings(t, "defenders=vikings "+text)
		p.board.Lift(p.lords & p.sides[1])
		p.may("Hastings with "+text, g.over(), over)
		p.is("its result", g.ending(), normanMinor)
	}
	p, g := atStamford(t, "ends_early=no")
	p.board.Lift(p.lords & p.sides[1])
	p.may("Stamford Bridge", g.over(), false)
	p.is("its result", g.ending(), majorWin)
}

func TestTheChampionGoesBackOrIsACasualty(t *testing.T) {
	for killed, want := range []int{8, 7} {
		g, puppet := newGame[*campaignGame](t, Campaign, "casualties.one_in=1 recruits.hearthguard=0")
		p := deployed(t, g.stamford.battle, puppet)
		p.kill(p.band("champion"), killed, 1)
		p.clear(p.sides[1], false)
		g.stamford.acted()
		p.is("his unit at Hastings", deployed(t, g.march(majorLoss).battle, puppet).band("tostig-hearthguard").figures, want)
	}
}

func TestTheRoadToHastings(t *testing.T) {
	for result, want := range map[int]struct {
		defenders people
		calls     call
		recruits  int
	}{majorWin: {theEnglish, byChoice, 2}, minorWin: {theEnglish, byRoll, 2}, drawn: {theEnglish, byRoll, 0}, minorLoss: {theEnglish, noCall, 0}, majorLoss: {theVikings, noCall, 5}} {
		g, puppet := newGame[*campaignGame](t, Campaign, "")
		deployed(t, g.stamford.battle, puppet)
		h, figures := g.march(result), 0
		for _, b := range deployed(t, h.battle, puppet).bands {
			figures += when(b.side == 1, b.figures-b.entry.Figures)
		}
		// The Varangians, the berserkers and the levy are full, so the Vikings gain 2 + 1 + 2.
		if h.model.defenders != want.defenders || h.road.calls != want.calls || figures != want.recruits {
			t.Errorf("%s: %v defend with %+v, and gain %d", stamfordEndings[result].Name, h.model.defenders, h.road, figures)
		}
	}
}

func TestRecruitsJoinUnitsWithRoom(t *testing.T) {
	const hired = "fulford.vikings.units.tostig-warriors.troop=flemish casualties.one_in=1 stamford.champion=no stamford.english.units.harold-huscarls.figures=12 stamford.english.warbands.harold.points=7"
	g, puppet := newGame[*campaignGame](t, Campaign, hired+" stamford.english.units.harold-huscarls.files=6 stamford.english.units.harold-huscarls.at=[42,8]")
	p := deployed(t, g.stamford.battle, puppet)
	for name, killed := range map[string]int{"tostig-levy": 5, "tostig-warriors": 6, "tostig-spears": 1, "tostig-hearthguard": 8, "berserkers": 2} {
		p.kill(p.band(name), killed, 1)
	}
	p = deployed(t, g.march(majorLoss).battle, puppet)
	for name, want := range map[string]int{"tostig-levy": 10, "tostig-warriors": 2, "tostig-spears": 9, "tostig-hearthguard": 0, "berserkers": 2} {
		p.is(name, p.band(name).figures, want)
	}
	p = deployed(t, g.march(minorWin).battle, puppet)
	p.is("warriors, where the huscarls are full", p.band("harold-thegns").figures+p.band("harold-spears").figures, 18)
}

func TestWhoIsCrowned(t *testing.T) {
	g, _ := newGame[*campaignGame](t, Campaign, "")
	want := map[string]string{
		"norman_major": "william", "norman_minor": "william", "english_major": "harold", "english_minor": "harold",
		"harald_major": "harald", "tostig_major": "tostig", "viking_minor": "undecided", "draw": "undecided",
	}
	for i, e := range hastingsEndings {
		if got := g.schema.Endings[crowns[i]].Name; got != want[e.Name] {
			t.Errorf("%s crowns %s", e.Name, got)
		}
	}
	// If nobody moves, the English keep their hill, Stamford Bridge is drawn, and Harold lives.
	o := g.Play(new(dice.Source), nil)
	if road := ((minorLoss*5+drawn)*8+englishMinor)*5 + crownHarold; o.Ending != crownHarold || slices.Index(g.Counts(), 1) != road {
		t.Errorf("%+v, by road %d", o, slices.Index(g.Counts(), 1))
	}
}

func TestARosterIsEditedOnce(t *testing.T) {
	const added = "fulford.vikings.units.picts.like=tostig-spears fulford.vikings.units.picts.at=[33,11] fulford.vikings.warbands.tostig.points=7"
	g, _ := newGame[*campaignGame](t, Campaign, added+" fulford.vikings.units.tostig-levy=null fulford.vikings.points=14")
	for _, b := range []*battle{g.stamford.battle, g.hastings[theVikings].battle} {
		has := func(name string) bool {
			return slices.ContainsFunc(b.roster, func(e entry) bool { return e.Name == name })
		}
		if !has("picts") || !has("tostig-extra-1") || has("tostig-levy") {
			t.Errorf("%s has the wrong units", b.prefix)
		}
	}
	refused(t, Campaign, map[string]string{
		added + " hastings.vikings.units.picts.at=[24,31] hastings.vikings.units.varangians.at=[24,31]": "hastings.vikings.units.picts overlaps hastings.vikings.units.varangians",
		"hastings.vikings.units.varangians.figures=4":                                                   `did you mean "fulford.vikings.units.varangians.figures"`,
		"hastings.vikings.units.berserkers=null":                                                        "this list has the entries of fulford.vikings.units",
		"hastings.english.units.more.like=harold-fyrd":                                                  "this list has the entries of stamford.english.units",
		"stamford.terrain.west-hill.going=uneven":                                                       "",
		"stamford.bridge.at=[32,20]":                                                                    "stamford.bridge does not lead",
		"hastings.table.size=[5,5]":                                                                     "hastings.table.size: [5, 5] is out of range",
	})
}
