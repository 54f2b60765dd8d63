package saga

import (
	"slices"
	"strings"
	"testing"

	"example.com/holmgang/rules/dice"
	"example.com/holmgang/rules/field"
	"example.com/holmgang/rules/param"
)

func TestCommandDice(t *testing.T) {
	p := newPosition(t, "")
	harald := p.put("harald", 5, 3)
	p.put("harald-levy", 15, 3)
	p.put("berserkers", 25, 3)
	w := harald.warband
	ullr, njord, pool := p.load(harald, "ullr"), slices.Index(p.Combat.abilityNames(), "njord"), 0
	// A hero's 3 and the berserkers' 1, less 2 on the board. Then the rare die buys two more.
	w.dice = *dice.Loaded(6, 4, 3, 1)
	p.puppet.orders = func(h Hand) {
		h.Roll()
		p.may("the activation pool", h.Invoke(pool, [3]int{}), true)
		p.may("ullr twice", h.Load(ullr, false), false)
		p.may("hearthguard on any die", h.Assign(Hearthguard), true)
		p.may("njord on two common dice", h.Load(njord, false), true)
		p.may("levy with no die left", h.Assign(Levy), false)
	}
	p.orders(w, 6)
	p.is("dice unrolled", w.dice.Unrolled(), 0)

	p.put("varangians", 5, 8)
	p.put("harald-warriors", 15, 8)
	w.dice = *dice.Loaded(1, 1, 1, 1, 1, 1)
	p.puppet.orders = func(h Hand) {
		h.TakeBack(ullr)
		h.TakeBack(njord)
		common, _, _ := h.Roll()
		p.is("six at most", common, 6)
		p.may("levy on a common die", h.Assign(Levy), false)
		p.may("warriors on a common die", h.Assign(Warriors), true)
	}
	p.orders(w, 6)
}

func TestNobleLineage(t *testing.T) {
	p := newPosition(t, "")
	w := p.put("morcar", 18, 28).warband
	p.put("morcar-warriors", 12, 28)
	w.dice = *dice.Loaded(1, 1, 4, 6)
	p.puppet.orders = func(h Hand) {
		h.Roll()
		h.Invoke(slices.Index(p.Combat.abilityNames(), "noble-lineage"), [3]int{2})
	}
	if p.orders(w, 6); w.faces != [3]int{0, 1, 1} {
		t.Errorf("it holds %v", w.faces)
	}
}

func TestMovesAndFatigue(t *testing.T) {
	p := newPosition(t, "")
	b := p.put("edwin-warriors", 10, 19)
	for i, want := range []int{0, 1, 2, 3} {
		p.may("a move", p.move(b, 10+6*(1-i%2), 19), true)
		p.is("fatigue", b.fatigue, want)
	}
	p.may("a move when exhausted", p.move(b, 16, 19), false)
	p.may("a rest after a move", p.activate(b, Activation{Deed: Rest}), false)
	b.activated, b.exerted = false, false
	p.may("a rest", p.activate(b, Activation{Deed: Rest}), true)
	p.is("fatigue after it", b.fatigue, 2)

	p.puppet.reaction.Shortens = true
	p.move(b, 10, 35)
	p.is("a shortened move", p.north(b), 230)
	p.is("fatigue once it is spent", b.fatigue, 1)

	p = newPosition(t, "")
	b = p.put("edwin-warriors", 4, 24)
	p.move(b, 4, 35)
	p.is("a move in the marsh", p.north(b), 280)

	p = newPosition(t, "boards.anglo-dane.horses=yes english.units.edwin-warriors.mounted=yes")
	b = p.put("edwin-warriors", 18, 19)
	p.move(b, 18, 35)
	p.is("a mounted move", p.north(b), 310)
	p.board.Lift(p.board.On())
	b.exerted = false
	p.move(p.put("edwin-warriors", 4, 24), 4, 35)
	p.is("fatigue for riding in the marsh", b.fatigue, 1)
}

func TestOnlyAChargeComesWithinVS(t *testing.T) {
	p := newPosition(t, "")
	b, foe := p.put("tostig-warriors", 18, 18), p.put("edwin-warriors", 18, 25)
	p.move(b, 18, 30)
	p.may("it keeps 2 inches off", p.board.Gap(b.id, foe.id) >= 2*field.Scale, true)
	for text, y := range map[string]int{"": 28, "moves.charge_closes=no": 26} {
		p = newPosition(t, text)
		b = p.put("tostig-warriors", 18, 18)
		p.may("in reach", p.canCharge(b, p.put("edwin-warriors", 18, y).id, false), true)
		p.board.Lift(p.sides[1])
		p.may("out of reach", p.canCharge(b, p.put("edwin-warriors", 18, y+1).id, false), false)
	}
}

func TestAMeleeAndWhatFollows(t *testing.T) {
	for _, c := range []struct{ hits, taken, attackerAt, defenderAt int }{{3, 2, 220, 280}, {2, 2, 180, 240}, {1, 2, 180, 240}} {
		p := newPosition(t, "")
		b := p.put("tostig-warriors", 18, 19, roll(c.hits, 4, 8), misses(c.taken))
		foe := p.put("edwin-warriors", 18, 24, roll(c.taken, 4, 8), misses(c.hits))
		p.charges(b, foe)
		p.is("the attacker", p.north(b), c.attackerAt)
		p.is("the defender", p.north(foe), c.defenderAt)
		p.is("figures", foe.figures, 8-c.hits)
		p.is("fatigue", b.fatigue+foe.fatigue, 2)
		p.spent()
	}
	p := newPosition(t, "")
	friend, further := p.put("morcar-hearthguard", 26, 23), p.put("edwin-warriors", 9, 23)
	p.charges(p.put("berserkers", 18, 19, roll(4, 4, 16)), p.put("morcar-skirmishers", 18, 23, misses(8)))
	p.is("a friend within S", friend.fatigue, 1)
	p.is("a friend beyond", further.fatigue, 0)
	p.is("slaughter", p.slaughter(0), 2)
}

// forecast returns the dice and the need of each side's attack.
func (p position) forecast(b, foe *band, options [2][]Option) (pools [2]pool) {
	var bout Bout
	p.meleeOf(&bout, b, &b.unit, foe, nil)
	for role := range pools {
		for _, o := range options[role] {
			p.may("the option", bout.Take(role, o), true)
		}
	}
	for role := range pools {
		pools[role], _ = bout.attack(role)
	}
	return pools
}

func TestDiceAndArmour(t *testing.T) {
	use := func(p position, name string, figures int) Option {
		return Option{Ability: slices.Index(p.Combat.abilityNames(), name), Figures: figures}
	}
	for _, c := range []struct {
		attacker, defender string
		fatigue            [2]int
		abilities          [2]string
		spends             [2][]OptionKind
		want               [2]pool
	}{
		{attacker: "varangians", defender: "edwin-hearthguard", want: [2]pool{{16, 3, false}, {16, 4, false}}},
		{attacker: "harald-levy", defender: "edwin", want: [2]pool{{4, 4, false}, {5, 2, false}}},
		{attacker: "tostig", defender: "morcar-warriors", fatigue: [2]int{4, 2}, spends: [2][]OptionKind{{Brace, Expose}, {Expose, GiveUp}}, want: [2]pool{{3, 3, false}, {6, 5, false}}},
		{attacker: "tostig", defender: "morcar-warriors", fatigue: [2]int{4, 0}, abilities: [2]string{"frigg", "shieldwall"}, want: [2]pool{{5, 5, false}, {12, 5, false}}},
		{attacker: "berserkers", defender: "edwin-warriors", abilities: [2]string{"heimdall ullr", "lords-of-battle"}, want: [2]pool{{19, 4, true}, {11, 2, false}}},
		{attacker: "tostig-hearthguard", defender: "edwin-warriors", abilities: [2]string{"valhalla"}, want: [2]pool{{28, 4, false}, {8, 5, false}}},
		{attacker: "harald-levy", defender: "edwin-warriors", abilities: [2]string{"valhalla combat-pool"}, want: [2]pool{{8, 4, false}, {8, 3, false}}},
	} {
		p := newPosition(t, "")
		b, foe := p.put(c.attacker, 18, 19), p.put(c.defender, 18, 24)
		b.fatigue, foe.fatigue = c.fatigue[0], c.fatigue[1]
		var options [2][]Option
		for role := range options {
			for name := range strings.FieldsSeq(c.abilities[role]) {
				options[role] = append(options[role], use(p, name, 3))
			}
			for _, kind := range c.spends[role] {
				options[role] = append(options[role], Option{Kind: kind})
			}
		}
		if got := p.forecast(b, foe, options); got != c.want {
			t.Errorf("%+v: %v", c, got)
		}
	}
}

func TestAbilitiesThatFollowAMelee(t *testing.T) {
	p := newPosition(t, "")
	b := p.put("tostig-warriors", 18, 19, misses(8), misses(1))
	foe := p.put("edwin-warriors", 18, 24, roll(1, 4, 11))
	p.puppet.options[Defender] = []Option{{Ability: p.load(foe, "lords-of-battle")}, {Ability: p.load(foe, "unforgiving")}, {Ability: p.load(b, "ullr")}}
	p.charges(b, foe)
	p.is("fatigue", b.fatigue, 4)
	p.spent()

	p = newPosition(t, "")
	b = p.put("tostig-warriors", 18, 19, roll(2, 4, 8), roll(1, 4, 8))
	foe = p.put("edwin-warriors", 18, 24, misses(8), []int{1, 1, 5, 1}, misses(7), misses(1))
	p.puppet.options = [2][]Option{{{Ability: p.load(b, "thor")}}, {{Ability: p.load(foe, "hard-as-iron")}}}
	p.charges(b, foe)
	p.is("figures after two rounds", foe.figures, 6)
	p.is("fatigue", b.fatigue, 2)
	p.spent()
}

func TestAbilitiesOfOnesOwnTurn(t *testing.T) {
	p := newPosition(t, "")
	lord, near, far := p.put("harald", 5, 3), p.put("varangians", 13, 3), p.put("berserkers", 20, 3)
	foe, small := p.put("morcar-warriors", 18, 24), p.put("morcar-skirmishers", 18, 30)
	invoke := func(b *band, name string, targets ...*band) {
		a := Activation{Deed: Invoke, Ability: p.load(b, name)}
		for _, target := range targets {
			a.Targets |= field.Only(target.id)
		}
		p.may(name, p.activate(b, a), true)
		p.may(name+" twice", p.activate(b, a), false)
	}
	invoke(foe, "trapped", lord, near, far)
	invoke(lord, "njord")
	p.is("fatigue", 100*lord.fatigue+10*near.fatigue+far.fatigue, 1)
	invoke(foe, "exhaustion", near)
	near.fatigue = 4
	invoke(foe, "exhaustion", near)
	p.is("figures", near.figures, 6)
	invoke(lord, "loki", small)
	p.is("four figures stay", small.figures, 4)
	small.figures = 3
	invoke(lord, "loki", small)
	p.may("three do", p.board.On().Has(small.id), false)
	invoke(lord, "ragnarok")
	p.is("need", p.forecast(far, foe, [2][]Option{})[Attacker].need, 3)

	p.puppet.reaction = Reaction{Cancels: true, Warband: foe.warband.index, Ability: p.load(foe, "intimidation")}
	p.move(far, 20, 10)
	p.is("intimidated", p.north(far), 30)
	p.move(far, 20, 10)
	p.is("but only once", p.north(far), 90)
}

func TestShooting(t *testing.T) {
	const wood = "terrain.wood.like=ford-marsh terrain.wood.at=[18,20] terrain.wood.cover="
	for _, c := range []struct {
		settings, target, ability string
		shots, saves              []int
		losses                    int
	}{
		{"", "edwin-warriors", "", []int{4, 4, 3, 1, 1, 1}, []int{4, 3}, 1},
		{wood + "light", "edwin-warriors", "", roll(2, 4, 6), []int{3, 2}, 1},
		{wood + "heavy", "edwin-warriors", "", []int{5, 4, 1, 1, 1, 1}, []int{2}, 1},
		{"", "edwin-warriors", "shieldwall", []int{5, 4, 1, 1, 1, 1}, []int{2}, 1},
		{"", "edwin-hearthguard", "", []int{5, 4, 1, 1, 1, 1}, []int{2}, 1},
		{"", "edwin", "", []int{6, 5, 1, 1, 1, 1}, []int{2}, 0},
		{"", "edwin", "", roll(2, 6, 6), misses(2), 1},
		{"vikings.units.harald-levy.missiles=crossbows", "edwin-warriors", "", roll(1, 3, 6), []int{2}, 1},
		{"abilities.odin.board=all", "edwin-warriors", "odin", nil, nil, 0},
	} {
		p := newPosition(t, c.settings)
		b, foe := p.put("harald-levy", 18, 8, c.shots), p.put(c.target, 18, 20, c.saves)
		if c.ability != "" {
			p.puppet.options[Defender] = []Option{{Ability: p.load(foe, c.ability)}}
		}
		p.may("a shot", p.activate(b, Activation{Deed: Shoot, Target: foe.id}), true)
		p.is(c.settings+c.target+c.ability, p.losses[1], c.losses)
		p.spent()
	}
	p := newPosition(t, "")
	b := p.put("harald-levy", 18, 21)
	p.may("over the crest", p.activate(b, Activation{Deed: Shoot, Target: p.put("edwin-warriors", 18, 35).id}), false)
	p.may("past L", p.activate(b, Activation{Deed: Shoot, Target: p.put("edwin-spears", 18, 6).id}), false)
}

func TestWarlords(t *testing.T) {
	for y, dies := range map[int]bool{28: false, 29: true} {
		p := newPosition(t, "")
		lord, guards := p.put("edwin", 18, 25, misses(5+3)), p.put("edwin-warriors", 18, y)
		p.charges(p.put("tostig-warriors", 18, 19, roll(3, 4, 8)), lord)
		p.is("guards who die for him", 8-guards.figures, when(!dies, 2))
		p.is("the warlord", lord.figures, when(!dies, 1))
	}

	p := newPosition(t, "")
	lord, near, far := p.put("edwin", 18, 19), p.put("edwin-warriors", 24, 19), p.put("edwin-spears", 11, 19)
	lord.warband.activations = [5]int{}
	obey := func(b *band) bool {
		return p.activate(b, Activation{Deed: March, Obeys: true, To: p.board.Blocks[b.id].At, Target: field.None})
	}
	p.may("a friend beyond S", obey(far), false)
	p.may("a friend within S", obey(near), true)
	p.may("a second order", obey(near), false)
	p.may("his own free move", p.move(lord, 18, 21), true)
	p.may("a second", p.move(lord, 18, 22), false)

	p = newPosition(t, "")
	lord, rival := p.put("edwin", 18, 25, misses(5)), p.put("tostig", 18, 19, misses(5))
	p.move(lord, 18, 35)
	p.is("pride", rival.fatigue, 1)
	p.spent()
}

func TestSideBySide(t *testing.T) {
	p := newPosition(t, "")
	lord := p.put("tostig", 22, 20)
	b, foe := p.put("tostig-warriors", 18, 19, roll(1, 4, 8), roll(2, 4, 5), misses(2)), p.put("edwin-warriors", 18, 24, roll(2, 5, 8), misses(3))
	p.puppet.options[Defender] = []Option{{Kind: StrikeAlly}}
	p.activate(b, Activation{Deed: Charge, Target: foe.id, Obeys: true, SideBySide: true})
	p.is("the foe", foe.figures, 5)
	p.is("the friend, who lost a figure for him", b.figures, 7)
	p.is("his fatigue", lord.fatigue, 1)
	p.is("his free activations", p.free(lord), 0)
	p.spent()
}

const hired = "vikings.units.hired.like=harald-warriors vikings.units.hired.at=[2,10] vikings.warbands.harald.points=8 vikings.units.hired.troop="

func TestBards(t *testing.T) {
	p := newPosition(t, hired+"bard vikings.units.hired.figures=1")
	lord, singer := p.put("harald", 18, 19, roll(2, 5, 5)), p.put("hired", 20, 19, misses(2))
	foe := p.put("morcar-hearthguard", 18, 23, misses(8+2))
	p.is("free activations", p.free(lord), 2)
	p.may("side by side", p.joins(p.put("varangians", 14, 19), foe.id), false)
	p.charges(lord, foe)
	p.is("doubled slaughter", p.slaughter(0), 4)
	lord.fatigue = 0
	p.kill(singer, 1, 1)
	p.clear(field.Only(singer.id), false)
	p.is("grief", lord.fatigue, 1)
	p.is("slaughter for a bard", p.slaughter(1), 2)
}

func TestMercenaries(t *testing.T) {
	p := newPosition(t, hired+"flemish")
	b := p.put("hired", 18, 18, []int{4, 3})
	p.may("their free move", p.move(b, 18, 30), true)
	p.is("which is S", p.north(b), 220)
	p.may("a die", p.move(b, 18, 30), false)
	b.dice = *dice.Loaded(slices.Concat(misses(8), []int{4, 3})...)
	p.puppet.options[Defender] = []Option{{Ability: p.load(b, "heimdall")}}
	p.charges(p.put("edwin-warriors", 18, 28, roll(2, 5, 8)), b)
	p.is("saved as in heavy cover", b.figures, 7)
	p.spent()

	p = newPosition(t, hired+"gall-gaedhil")
	b = p.put("hired", 18, 19, misses(16+3))
	foe := p.put("edwin-warriors", 18, 24, roll(3, 4, 8), misses(2))
	p.charges(b, foe)
	p.is("the backlash", foe.figures, 6)
	b.freeUsed = 0
	p.move(p.put("berserkers", 5, 5), 5, 8)
	p.is("free activations once another has acted", p.free(b), 0)
}

func TestTheFordsAndTheTide(t *testing.T) {
	p := newPosition(t, "")
	levy, behind := p.put("harald-levy", 11, 12), p.put("varangians", 11, 9)
	tide := dice.Loaded(3, 3)
	for p.turn = 1; p.shut != 0; p.turn++ {
		p.may("into the flood", p.board.Enters(levy.id, p.survey(levy, field.At(11, 20), false)) != field.None, false)
		p.scenario.(*fulfordGame).ebb(tide)
	}
	p.is("the turn that it fell", p.scenario.(*fulfordGame).tideFell, 3)

	p.move(levy, 11, 25)
	p.is("fatigue for wading", levy.fatigue, 1)
	p.is("need at the ford, where two ranks fight", p.forecast(levy, p.put("morcar-warriors", 11, 21), [2][]Option{})[Defender].dice, 8)
	p.board.Lift(p.sides[1])
	p.tire(levy, 1, forAnAbility)
	p.may("the exhausted levy", p.move(levy, 11, 25), false)
	p.move(behind, 11, 25)
	p.is("who traps the warband", p.survey(behind, field.At(11, 25), false).Blocker, levy.id)
	p.is("crossed", int(p.crossed[5]), 0)
	levy.fatigue = 0
	p.move(levy, 11, 25)
	p.move(levy, 11, 25)
	p.is("crossed", int(p.crossed[5]), 12)
}

// From the bank, a unit must wade the beck's 2 inches and its own column: half an uneven move for each rank.
func TestWidthLimitsHowFastAUnitCrosses(t *testing.T) {
	for width, moves := range map[string]int{"1": 5, "VS": 3, "S": 2, "8": 1} {
		p, made := newPosition(t, "tide=low fatigue.again=0 fords.major.width="+width), 0
		for b := p.put("varangians", 11, 13); int(p.crossed[5]) == 0 && made < 9; made++ {
			p.move(b, 11, 25)
		}
		p.is(width, made, moves)
	}
}

func TestALoserWithNoRoom(t *testing.T) {
	p := newPosition(t, "tide=low")
	b := p.put("harald-warriors", 11, 15, misses(8), misses(1))
	p.put("varangians", 11, 13)
	foe := p.put("edwin-warriors", 11, 20, roll(1, 4, 8))
	p.charges(foe, b)
	p.is("the loser", p.north(b), 150)
	p.is("the winner", p.north(foe), 190)
}

func TestVictory(t *testing.T) {
	for _, c := range []struct {
		living                 string
		levy, warriors, ending int
		points                 [2]int32
	}{
		{"harald tostig", 0, 1, majorWin, [2]int32{3, 0}},
		{"harald tostig edwin", 0, 1, minorWin, [2]int32{3, 1}},
		{"harald", 0, 3, minorWin, [2]int32{3, 0}},
		{"harald edwin", 4, 4, drawn, [2]int32{3, 3}},
		{"tostig morcar edwin", 4, 0, minorLoss, [2]int32{1, 4}},
		{"morcar edwin", 1, 0, majorLoss, [2]int32{0, 3}},
	} {
		p := newPosition(t, "")
		for i, name := range strings.Fields(c.living) {
			p.put(name, 12+4*i, 28)
		}
		p.kill(p.put("harald-levy", 5, 5), c.levy, 1)
		p.kill(p.put("edwin-warriors", 18, 21), c.warriors, 1)
		if o := p.outcome(); o.Ending != c.ending || [2]int32(o.Metrics[:2]) != c.points {
			t.Errorf("%+v: ending %d, with %v", c, o.Ending, o.Metrics[:2])
		}
	}
}

func TestRosters(t *testing.T) {
	for text, want := range map[string]string{
		"english.units.edwin-spears.figures=12":                                                  "the warband of edwin costs 5 points (edwin-hearthguard 2, edwin-warriors 1, edwin-spears 1.5), and has 4",
		"english.units.edwin-spears.figures=3":                                                   "starts with 4 to 12",
		"vikings.units.harald-warriors.troop=berserkers vikings.units.harald-warriors.figures=4": "may have 1 unit of berserkers",
		"vikings.units.harald.hero=no":                                                           "only a hero may field them",
		"vikings.units.tostig=null":                                                              "has 0 warlords",
		"vikings.units.tostig-hearthguard.dane_axes=yes":                                         "cannot have Dane axes",
		"english.units.edwin.mounted=yes":                                                        "cannot be mounted",
		"english.units.edwin.at=[27,9]":                                                          "within 2 inches of",
		"fords.minor.at=[27,20]":                                                                 "does not lead through the water",
		"fords.minor=null tide=high":                                                             "cannot reach terrain.hill",
		"abilities.ullr.moment=orders":                                                           "does not work at the moment orders",
		"abilities.ullr.cost=C+X":                                                                "is no cost",
	} {
		if _, err := Fulford(&puppet{}).Configure(settings(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, want %s", text, err, want)
		}
	}
	for text, figures := range map[string][2]int{
		"": {78, 46}, "vikings.points=11 english.points=9": {66, 62}, "vikings.points=10 english.points=6": {54, 38},
		"english.points=8 english.units.edwin-spears.figures=12": {78, 50}, "fords.major.width=M fords.minor.width=3in": {78, 46},
	} {
		var got [2]int
		for _, e := range newPosition(t, text).roster {
			got[e.side] += e.Figures
		}
		if got != figures {
			t.Errorf("%s: %v figures, want %v", text, got, figures)
		}
	}
}

func TestTheNormanBoard(t *testing.T) {
	for abilities, want := range map[string]pool{
		"a.abilities=charge": {11, 4, false}, "a.abilities=dex-aie a.troop=warlord": {10, 4, true}, "a.abilities=crush b.troop=levy": {8, 3, false},
	} {
		r := &clashRules{Combat: defaultCombat(), A: contender{Troop: "hearthguard", Abilities: none, Kit: kit{Mounted: true}}, B: contender{Troop: "warriors", Abilities: none}}
		sheet, err := param.Apply(r, settings(abilities))
		if err != nil || r.check(sheet) != nil {
			t.Fatal(abilities, err)
		}
		b := r.bout(new([2]unit), r.opening())
		if got, _ := b.attack(Attacker); got != want || b.removed(Defender) != when(strings.Contains(abilities, "crush"), 2) || b.tired(Attacker) != 1+when(want.dice == 11, 1) {
			t.Errorf("%s: %v", abilities, got)
		}
	}
}
