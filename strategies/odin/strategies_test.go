package odin_test

import (
	"testing"

	game "example.com/holmgang/rules/odin"
	"example.com/holmgang/strategies/internal/trial"
	"example.com/holmgang/strategies/odin"
)

func TestStrategiesBuyWhatTheySay(t *testing.T) {
	muster := trial.Battle{Scenario: game.Muster(odin.Strategies())}
	for strategy, metrics := range map[string][]string{
		"horde": {"stands", "ships"}, "elite": {"stands.veteran", "stands.chain_shirts"}, "mercenary": {"stands.mercenary"},
	} {
		for _, metric := range metrics {
			muster.Rises(t, metric, 2000, "", "strategy="+strategy)
		}
	}
}

func TestEveryResourceHelpsInBattle(t *testing.T) {
	battle := trial.Battle{Scenario: game.Battle(odin.Strategies())}.With([2]string{}, "b.class=trader")
	for _, more := range []string{"family=d3+2", "land=4d6", "gold=8d6", "weird=12d6"} {
		battle.Helps(t, 0, 8000, "classes.jarl."+more, "")
	}
	battle.Helps(t, 0, 8000, "arrival.march=1", "arrival.march=1 classes.jarl.ships=0") // on a slow march, as they are worth little otherwise
	for _, event := range []string{"oathmen", "treachery", "battle-rage", "good-omen", "ill-omen", "fair-wind", "storm"} {
		only := "classes.jarl.weird=90 classes.jarl.ships=0 weird_tables.jarl.events="
		battle.Helps(t, 0, 4000, only+event, only+"none")
	}
}
