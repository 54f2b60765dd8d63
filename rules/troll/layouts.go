package troll

import (
	"example.com/holmgang/rules/dice"
	"example.com/holmgang/rules/field"
)

// The places of a band's musters.
const theHero, theHuskarls, theKarls, theArchers = 0, 1, 2, 3

// newBand returns a hero and two karls, and musters to which a user need only give a count.
func newBand(name, leader, plan string, at field.Point, facing field.Facing) band {
	men := []muster{
		theHero:     {Name: "hero", Count: 1, Names: leader},
		theHuskarls: {Name: "huskarls", Names: unnamed, Man: fighter{Rank: huskarl}},
		theKarls:    {Name: "karls", Count: 2, Names: unnamed, Man: fighter{Rank: karl}},
		theArchers:  {Name: "archers", Names: unnamed, Man: fighter{Rank: karl}, Bow: true},
	}
	for i := range men {
		men[i].Man.Shields, men[i].Missile, men[i].Orders = when(!men[i].Bow, 1), "javelin", field.FollowPlan
	}
	return band{Name: name, Plan: plan, Cards: 3, Ally: noAlly, At: at, Facing: facing, Ground: 1, Men: men}
}

func bog(x, y int) terrain {
	return terrain{Name: "bog", Ground: field.Ground{Look: field.Marsh, Shape: field.Oval, At: field.At(x, y), Size: field.At(8, 5), Going: field.Rough}}
}

func knoll(x, y int) terrain {
	return terrain{Name: "knoll", Ground: field.Ground{Look: field.Hill, Shape: field.Oval, At: field.At(x, y), Size: field.At(8, 5)}, Height: 1}
}

// pasture lays out the worked example: two heroes with two karls each, one of whom has walked ahead of his men.
func (r *skirmishRules) pasture() {
	r.Table, r.Terrain = tableRules{field.At(30, 20), 1}, []terrain{bog(15, 14), knoll(15, 3)}
	egil, thorgils := newBand("a", "Egil", r.Plans[0].Name, field.At(5, 10), field.East), newBand("b", "Thorgils", r.Plans[0].Name, field.At(25, 10), field.West)
	egil.Men[theHero].Man.Armour, egil.Men[theKarls].Names = mail, "Einarr, Eirik"
	thorgils.Men[theHero].Man.Armour, thorgils.Men[theKarls].Names, thorgils.Men[theKarls].Behind = leather, "Thorgeir, Thorvald", 2
	r.Bands = []band{egil, thorgils}
}

// ford lays out a fight of our own, after a line that the text quotes from Hen-Thorir's saga: Odd bars a crossing to Thord.
func (r *skirmishRules) ford() {
	r.Victory, r.Table = byField, tableRules{field.At(48, 36), 1}
	r.Terrain = []terrain{
		{Name: "river", Ground: field.Ground{Look: field.Water, At: field.At(26, 18), Size: field.At(4, 36)}, Height: -1, Depth: dice.MustParse("d6")},
		{Name: "ford", Ground: field.Ground{Look: field.Road, At: field.At(26, 18), Size: field.At(4, 4)}, Height: -1, Depth: dice.MustParse("2")},
		{Name: "copse", Ground: field.Ground{Look: field.Wood, Shape: field.Oval, At: field.At(38, 29), Size: field.At(9, 7), Going: field.Rough, BlocksSight: true}, Cover: lightCover},
		bog(12, 28), knoll(38, 7),
	}
	thord, odd := newBand("a", "Thord", r.Plans[0].Name, field.At(4, 18), field.East), newBand("b", "Odd", r.Plans[1].Name, field.At(32, 18), field.West)
	for i := range thord.Men {
		thord.Men[i].Mounted = true
	}
	thord.Men[theHero].Man.Armour, thord.Men[theHuskarls].Count, thord.Men[theKarls].Count = leather, 1, 5
	odd.Men[theHero].Man.Armour, odd.Men[theHuskarls].Count, odd.Men[theArchers].Count = leather, 1, 1
	odd.Men[theHero].Missiles, odd.Men[theKarls].Missiles = 3, 1
	r.Bands = []band{thord, odd}
}
