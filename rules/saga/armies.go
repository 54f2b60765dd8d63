package saga

import "example.com/holmgang/rules/field"

// The shipped rosters. Each battle gives them their places.

var (
	axes   = kit{DaneAxes: true}
	horses = kit{Mounted: true}
)

func (m muster) heroic() muster {
	m.Hero = true
	return m
}

// norsemen is the army of Harald and Tostig, as the report of Fulford has it.
func norsemen() force {
	bowmen := kit{Missiles: bows}
	return force{
		Warbands: []host{{"harald", "viking", 6, "bard/gall-gaedhil"}, {"tostig", "viking", 6, "flemish"}}, Extra: "warriors",
		Units: []muster{
			mustered("harald", "harald", "warlord", 1).heroic(),
			mustered("varangians", "harald", "hearthguard", 8).with(kit{DaneAxes: true, Varangian: true}),
			mustered("berserkers", "harald", "berserkers", 4),
			mustered("harald-warriors", "harald", "warriors", 8),
			mustered("harald-levy", "harald", "levy", 12).with(bowmen),
			mustered("tostig", "tostig", "warlord", 1),
			mustered("tostig-hearthguard", "tostig", "hearthguard", 8),
			mustered("tostig-warriors", "tostig", "warriors", 8),
			mustered("tostig-spears", "tostig", "warriors", 8),
			mustered("tostig-rearguard", "tostig", "warriors", 8),
			mustered("tostig-levy", "tostig", "levy", 12).with(bowmen),
		},
	}
}

// earls is the army of Morcar and Edwin.
func earls() force {
	return force{
		Warbands: []host{{"morcar", "anglo-dane", 3, anyHires}, {"edwin", "anglo-dane", 4, anyHires}}, Extra: "warriors",
		Units: []muster{
			mustered("morcar", "morcar", "warlord", 1).with(axes),
			mustered("morcar-hearthguard", "morcar", "hearthguard", 4).with(axes),
			mustered("morcar-warriors", "morcar", "warriors", 12),
			mustered("morcar-skirmishers", "morcar", "warriors", 4),
			mustered("edwin", "edwin", "warlord", 1).with(axes),
			mustered("edwin-hearthguard", "edwin", "hearthguard", 8).with(axes),
			mustered("edwin-warriors", "edwin", "warriors", 8),
			mustered("edwin-spears", "edwin", "warriors", 8),
		},
	}
}

// kingsMen is Harold's army, at 6 or 5 points a warband.
func kingsMen(points int) force {
	slingers := kit{Missiles: slings}
	f := force{
		Warbands: []host{{"harold", "anglo-dane", points, none}, {"ealdorman", "anglo-dane", points, none}}, Extra: "warriors",
		Units: []muster{
			mustered("harold", "harold", "warlord", 1).with(axes).heroic(),
			mustered("harold-huscarls", "harold", "hearthguard", 8).with(axes),
			mustered("harold-fyrd", "harold", "levy", 12).with(slingers),
			mustered("harold-thegns", "harold", "warriors", 8),
			mustered("ealdorman", "ealdorman", "warlord", 1).with(axes),
			mustered("ealdorman-huscarls", "ealdorman", "hearthguard", 8).with(axes),
			mustered("ealdorman-fyrd", "ealdorman", "levy", 12).with(slingers),
			mustered("ealdorman-thegns", "ealdorman", "warriors", 8),
			mustered("ealdorman-spears", "ealdorman", "warriors", 8),
		},
	}
	if points > 5 {
		f.Units = append(f.Units, mustered("harold-spears", "harold", "warriors", 8), mustered("ealdorman-rearguard", "ealdorman", "warriors", 8))
	}
	return f
}

// invaders is the army of William and his Bretons.
func invaders() force {
	bretons := kit{Mounted: true, Missiles: javelins}
	return force{
		Warbands: []host{{"william", "norman", 7, "bard + advisor/priest + flemish + flemish + flemish + flemish"}, {"alan", "breton", 5, none}}, Extra: "warriors",
		Units: []muster{
			mustered("william", "william", "warlord", 1).with(horses).heroic(),
			mustered("odo", "william", "priest", 1).with(horses),
			mustered("knights", "william", "hearthguard", 8).with(horses),
			mustered("archers", "william", "levy", 12).with(kit{Missiles: bows}),
			mustered("crossbowmen", "william", "warriors", 8).with(kit{Missiles: crossbows}),
			mustered("flemish", "william", "flemish", 8),
			mustered("alan", "alan", "warlord", 1).with(bretons),
			mustered("breton-knights", "alan", "hearthguard", 8).with(bretons),
			mustered("breton-horse", "alan", "warriors", 8).with(bretons),
			mustered("breton-scouts", "alan", "warriors", 8).with(bretons),
			mustered("breton-foot", "alan", "warriors", 8),
		},
	}
}

// A deployment is where units start, by name.
type deployment map[string][2]int

func (d deployment) at(name string) field.Point { return field.At(d[name][0], d[name][1]) }

// deployed returns the force as an army, with the first of some plans in force.
func (f force) deployed(places deployment, facing field.Facing, plans []Plan) army {
	for i := range f.Units {
		f.Units[i].At = places.at(f.Units[i].Name)
	}
	return army{Staff: staffOf(facing, plans), Force: f}
}
