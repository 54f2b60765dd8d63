// Package catalog is the one list that joins each game's rules to its players.
package catalog

import (
	"sync"

	"example.com/holmgang/experiments"
	"example.com/holmgang/experiments/studies"
	"example.com/holmgang/rules"
	"example.com/holmgang/rules/odin"
	"example.com/holmgang/rules/param"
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

// Library returns the built-in scenarios and the shipped studies. Each library reads a
// strategy's script once, so that an edit during a sweep cannot reach its later points.
func Library() experiments.Library { return Reading(nil) }

// Reading returns a library that never touches the disk, but has files return the text of each study or script that is named.
func Reading(files func(name string) (string, error)) experiments.Library {
	trolls := trollplayers.Players{Files: files}
	if files == nil {
		trolls.Files = readOnce()
	}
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

func readOnce() func(name string) (string, error) {
	var mu sync.Mutex
	texts := map[string]string{}
	return func(name string) (string, error) {
		mu.Lock()
		defer mu.Unlock()
		if text, read := texts[name]; read {
			return text, nil
		}
		text, err := param.ReadText(name)
		if err == nil {
			texts[name] = text
		}
		return text, err
	}
}
