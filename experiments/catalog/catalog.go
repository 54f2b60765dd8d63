// Package catalog is the one list that joins each game's rules to its players.
package catalog

import (
	"os"
	"path/filepath"

	"example.com/holmgang/experiments"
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

// Open returns the study that a command's argument stands for: a built-in
// scenario as it comes, or a study file.
func Open(nameOrPath string) (experiments.Study, error) {
	scenario, err := Lookup(nameOrPath)
	if err == nil {
		return experiments.NewStudy(scenario), nil
	}
	if info, statErr := os.Stat(nameOrPath); filepath.Ext(nameOrPath) != "" || (statErr == nil && !info.IsDir()) {
		return experiments.ReadStudy(nameOrPath, Lookup)
	}
	return experiments.Study{}, err
}
