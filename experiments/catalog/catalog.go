// Package catalog is the one list that joins each game's rules to its players.
package catalog

import (
	"example.com/holmgang/rules"
	"example.com/holmgang/rules/param"
	"example.com/holmgang/rules/troll"
	trollplayers "example.com/holmgang/strategies/troll"
)

// Scenarios returns the built-in scenarios.
func Scenarios() []rules.Scenario {
	return []rules.Scenario{
		troll.Duel(trollplayers.Players{}),
		troll.Exchange(trollplayers.Players{}),
	}
}

// Lookup returns the built-in scenario called name. Its error offers the nearest name.
func Lookup(name string) (rules.Scenario, error) {
	scenarios := Scenarios()
	names := make([]string, len(scenarios))
	for i, s := range scenarios {
		names[i] = s.Name
	}
	i, err := param.Match("scenario", name, names)
	if err != nil {
		return rules.Scenario{}, err
	}
	return scenarios[i], nil
}
