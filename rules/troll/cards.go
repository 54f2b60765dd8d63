package troll

type attackCard struct {
	Name    string
	Strikes bool `param:"strikes" doc:"{1} is a real stroke: it can break the weapon, and trade blows with a counter"`
	Earnest bool `param:"earnest" doc:"the earnest strategy plays {1}"`
}

type defenceCard struct {
	Name     string
	Counters bool `param:"counters" doc:"{1} strikes back"`
	Parries  bool `param:"parries" doc:"with {1} the shield covers body and legs"`
	Earnest  bool `param:"earnest" doc:"the earnest strategy plays {1}"`
}

// A matrixRow is what one attack card does against each defence card.
type matrixRow struct {
	Name  string
	Cells []cell `param:"" follows:"defences"`
}

// A cell has the rulebook's marks s, d, AA and AD under longer names.
type cell struct {
	Name             string
	Attack           int  `param:"attack" range:"0..8" doc:"the attacker's dice, {1} against {2}"`
	Defence          int  `param:"defence" range:"0..8" doc:"the defender's dice, {1} against {2}"`
	DefenderLoses    int  `param:"defender_loses" range:"0..6" doc:"RP that the defender loses (s), {1} against {2}"`
	AttackerLoses    int  `param:"attacker_loses" range:"0..6" doc:"RP that the attacker loses (d), {1} against {2}"`
	AttackerAccident bool `param:"attacker_accident" doc:"the attacker risks an accident if he lands no blow (AA), {1} against {2}"`
	DefenderAccident bool `param:"defender_accident" doc:"the defender risks an accident if he scores lower (AD), {1} against {2}"`
}

// idle reports whether nobody rolls.
func (c *cell) idle() bool { return c.Attack == 0 && c.Defence == 0 }

func defaultCards() ([]attackCard, []defenceCard, []matrixRow) {
	attacks := []attackCard{
		{Name: "swing", Strikes: true, Earnest: true},
		{Name: "cut", Strikes: true, Earnest: true},
		{Name: "lunge", Strikes: true, Earnest: true},
		{Name: "jest"},
		{Name: "fumble"},
	}
	defences := []defenceCard{
		{Name: "parry", Parries: true, Earnest: true},
		{Name: "counter", Counters: true, Earnest: true},
		{Name: "leap", Earnest: true},
		{Name: "jump", Earnest: true},
		{Name: "fumble"},
	}
	roll := func(attack, defence int) cell { return cell{Attack: attack, Defence: defence} }
	aa := func(c cell) cell { c.AttackerAccident = true; return c }
	ad := func(c cell) cell { c.DefenderAccident = true; return c }
	d := func(c cell) cell { c.AttackerLoses = 1; return c }
	s := func(rp int) cell { return cell{DefenderLoses: rp} }
	var matrix []matrixRow
	for i, cells := range [][]cell{
		{roll(2, 1), roll(1, 2), aa(roll(3, 1)), aa(roll(1, 3)), ad(roll(4, 1))},
		{roll(1, 1), roll(2, 1), roll(2, 1), roll(1, 2), roll(3, 1)},
		{roll(1, 2), roll(3, 1), aa(roll(1, 2)), ad(roll(2, 1)), ad(roll(4, 1))},
		{s(1), roll(1, 3), s(2), s(3), s(1)},
		{d(s(0)), d(roll(1, 4)), d(s(1)), d(s(1)), d(s(0))},
	} {
		for j := range cells {
			cells[j].Name = defences[j].Name
		}
		matrix = append(matrix, matrixRow{attacks[i].Name, cells})
	}
	return attacks, defences, matrix
}

// cardsHeld returns the cards that a and b pick from on a mover's turn.
func (r *melee) cardsHeld(mover int) [2][]Card {
	cards := r.cards()
	return byMover(mover, [2][]Card{cards.Attacks, cards.Defences})
}

func (r *melee) cards() Cards {
	var cards Cards
	for _, c := range r.Attacks {
		cards.Attacks = append(cards.Attacks, Card{c.Name, c.Earnest})
	}
	for _, c := range r.Defences {
		cards.Defences = append(cards.Defences, Card{c.Name, c.Earnest})
	}
	return cards
}
