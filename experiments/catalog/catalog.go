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
func Library() experiments.Library { return Reading(nil) }

// Reading returns a library that never touches the disk, but has files return the text of each study or script that is named.
func Reading(files func(name string) (string, error)) experiments.Library {
	trolls := trollplayers.Players{Files: files}
	return experiments.Library{
		Files: files,
		Scenarios: featured([]rules.Scenario{
			troll.Duel(trolls),
			troll.Exchange(trolls),
			troll.Shot(trolls),
			troll.Karls(),
			troll.Shieldwall(trolls),
			troll.Skirmish(trolls),
			troll.Ford(trolls),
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
		}),
		Shipped: studies.Files(),
		Script:  func(file, source string) (rules.Scenario, error) { return script.Game(file, source, exact.Best) },
	}
}
