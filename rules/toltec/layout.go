package toltec

import "example.com/holmgang/rules/field"

// The text names the forces and the edges that the Vikings come from. It gives
// no measurements, so every place here is our own.

func defaultTemples() []temple {
	lesser := func(name string, x, y int, stairs field.Facing) temple {
		return temple{Name: name, At: field.At(x, y), Width: 36, Stairs: stairs, StairWidth: 12, Cover: hardCover}
	}
	return []temple{
		{Name: "great-temple", At: field.At(120, 90), Width: 50, Stairs: field.East, StairWidth: 12, Cover: hardCover},
		lesser("north-temple", 215, 150, field.South),
		lesser("south-temple", 215, 40, field.North),
		lesser("west-temple", 45, 40, field.East),
	}
}

func defaultTerrain() []terrain {
	jungle := func(name string, x, y int) terrain {
		return terrain{name, field.Ground{Look: field.Wood, Shape: field.Oval, At: field.At(x, y), Size: field.At(50, 24), Going: field.Rough, BlocksSight: true}, softCover}
	}
	return []terrain{
		{"landing", field.Ground{Look: field.Zone, At: field.At(345, 90), Size: field.At(30, 130)}, noCover},
		jungle("north-jungle", 285, 166),
		jungle("south-jungle", 110, 14),
		{"garden-wall", field.Ground{Look: field.Wall, At: field.At(130, 160), Size: field.At(3, 36), Going: field.Rough}, hardCover},
		{"pool", field.Ground{Look: field.Water, Shape: field.Oval, At: field.At(60, 155), Size: field.At(36, 24), Going: field.Impassable}, noCover},
	}
}

func mustered(name, troop string, x, y int, facing field.Facing) muster {
	return muster{Name: name, Troop: troop, Files: 6, At: field.At(x, y), Facing: facing, Orders: field.FollowPlan}
}

func (m muster) inReserve() muster {
	m.Reserve = true
	return m
}

func (m muster) withColours() muster {
	m.Flag, m.Musician = true, true
	return m
}

func defaultVikings() army {
	return army{
		given: true, Figures: 24, Edge: field.East, Reserves: reserveRules{From: 2, Needs: 6, Eases: 1},
		Units: []muster{
			mustered("thors-band", "viking", 340, 90, field.West).withColours(),
			mustered("great-swords", "viking-great", 340, 116, field.West),
			mustered("great-axes", "viking-great", 340, 64, field.West),
			mustered("spears", "viking-spear", 340, 142, field.West),
			mustered("swords", "viking", 340, 38, field.West),
			mustered("east-reserve", "viking", 275, 15, field.North).inReserve(),
			mustered("west-reserve", "viking", 165, 15, field.North).inReserve(),
		},
		Leaders: []character{
			{Name: "thor", Joins: "thors-band", General: true, Wounds: 4, Attacks: 4, Leadership: 10, WoundOn: 6, FrontRank: true},
			{Name: "greentooth", Joins: "thors-band", Wounds: 2, Attacks: 2, Leadership: 10, WoundOn: 6, FrontRank: true},
		},
	}
}

func defaultToltecs() army {
	return army{
		Figures: 24, Edge: field.West, Reserves: reserveRules{From: 2, Needs: 6, Eases: 1},
		Units: []muster{
			mustered("north-warriors", "toltec-warrior", 190, 112, field.East),
			mustered("south-warriors", "toltec-warrior", 190, 76, field.East),
			mustered("north-elite", "toltec-elite", 158, 122, field.East).withColours(),
			mustered("south-elite", "toltec-elite", 158, 62, field.East).withColours(),
			mustered("north-bows", "toltec-bow", 170, 152, field.East),
			mustered("south-bows", "toltec-bow", 120, 45, field.East),
			mustered("west-bows", "toltec-bow", 105, 132, field.East),
			mustered("rear-warriors", "toltec-warrior", 70, 105, field.East),
			mustered("west-warriors", "toltec-warrior", 70, 76, field.East),
			mustered("north-reserve", "toltec-warrior", 15, 120, field.East).inReserve(),
			mustered("south-reserve", "toltec-warrior", 15, 85, field.East).inReserve(),
		},
		Leaders: []character{
			{Name: "king", Joins: "great-temple", General: true, Wounds: 3, Attacks: 3, Leadership: 10, WoundOn: 8, FrontRank: true},
			{Name: "priest", Joins: "great-temple", Wounds: 1, Attacks: 1, Leadership: 10, WoundOn: 10, FrontRank: true},
		},
	}
}
