// Package odin holds the ways of buying an army in Wolves of Odin.
package odin

import "example.com/holmgang/rules/odin"

// Strategies returns the shipped ones, the default first.
func Strategies() []odin.Strategy {
	return []odin.Strategy{
		{
			Name: "balanced", Summary: "every table alike, half of the upgrades on offer, and half of the gold for mercenaries, ships and Weird",
			Tables: [3]int{1, 1, 1}, Upgrades: map[string]int{"": 50}, Keeps: 50, Mercenaries: 1, Ships: 1, Weird: 1,
		},
		{Name: "horde", Summary: "always the 1-point table, no upgrades, and all the gold on ships", Tables: [3]int{1, 0, 0}, Ships: 1},
		{
			Name: "elite", Summary: "the dearest table that it can pay for, the best of every upgrade, and any gold left on Weird",
			Tables: [3]int{0, 0, 1}, Upgrades: map[string]int{"": 100, "sling-to-javelin": 0}, Weird: 1,
		},
		{
			Name: "mercenary", Summary: "as balanced with build points, and all the gold on mercenaries",
			Tables: [3]int{1, 1, 1}, Upgrades: map[string]int{"": 50}, Keeps: 100, Mercenaries: 1,
		},
	}
}
