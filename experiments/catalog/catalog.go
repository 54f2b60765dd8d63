// Package catalog is the one list that joins each game's rules to its players.
package catalog

import (
	"example.com/holmgang/experiments"
	"example.com/holmgang/experiments/studies"
	"example.com/holmgang/rules"
	"example.com/holmgang/rules/odin"
	"example.com/holmgang/rules/saga"
	"example.com/holmgang/rules/script"
	"example.com/holmgang/rules/toltec"
	"example.com/holmgang/rules/troll"
	"example.com/holmgang/sim/exact"
	odinplayers "example.com/holmgang/strategies/odin"
	sagaplayers "example.com/holmgang/strategies/saga"
	toltecplayers "example.com/holmgang/strategies/toltec"
	trollplayers "example.com/holmgang/strategies/troll"
)

// Library returns the built-in scenarios and the shipped studies.
func Library() experiments.Library {
	return experiments.Library{
		Scenarios: []rules.Scenario{
			troll.Duel(trollplayers.Players{}),
			troll.Exchange(trollplayers.Players{}),
			troll.Shot(trollplayers.Players{}),
			troll.Karls(),
			troll.Shieldwall(trollplayers.Players{}),
			troll.Skirmish(trollplayers.Players{}),
			troll.Ford(trollplayers.Players{}),
			toltec.Melee(),
			toltec.Volley(),
			toltec.Temples(toltecplayers.Players{}),
			saga.Melee(),
			saga.Fulford(sagaplayers.Players{}),
			saga.StamfordBridge(sagaplayers.Players{}),
			saga.Hastings(sagaplayers.Players{}),
			saga.Campaign(sagaplayers.Players{}),
			odin.Muster(odinplayers.Strategies()),
			odin.Battle(odinplayers.Strategies()),
		},
		Shipped: studies.Files(),
		Script:  func(file, source string) (rules.Scenario, error) { return script.Game(file, source, exact.Best) },
	}
}
