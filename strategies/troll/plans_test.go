package troll_test

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"

	game "example.com/holmgang/rules/troll"
	"example.com/holmgang/strategies/internal/trial"
	"example.com/holmgang/strategies/troll"
)

var (
	skirmish = trial.Battle{Scenario: game.Skirmish(troll.Players{})}.With([2]string{"bands", "bands"})
	ford     = trial.Battle{Scenario: game.Ford(troll.Players{})}.With([2]string{"bands", "bands"})
)

func TestPlansBeatIdle(t *testing.T) {
	for side, band := range []string{"bands.a.plan=", "bands.b.plan="} {
		for _, plan := range []string{"pair-off", "gang-up", "shoot-first", "stand-together"} {
			skirmish.Helps(t, side, 5000, band+plan, band+"idle")
		}
	}
	for _, plan := range []string{"force-the-ford", "cross-upstream"} {
		ford.Rises(t, "a.holds_field", 200, "bands.a.plan=idle bands.b.plan=idle", "bands.a.plan="+plan+" bands.b.plan=idle")
	}
	ford.Helps(t, 1, 3000, "", "bands.b.plan=idle")
}

func TestMoreAndBetterMenHelp(t *testing.T) {
	for _, change := range []string{"karls.count=4", "huskarls.count=1", "hero.missiles=3 bands.b.plan=shoot-first", "hero.berserker=yes"} {
		skirmish.Helps(t, 1, 5000, "bands.b.men."+change, "")
	}
	ford.Rises(t, "turns", 1000, "terrain.ford.depth=1 terrain.river.depth=1", "terrain.ford.depth=5")
}

// Whatever the plans, nobody stands on anybody, and the fight does not drag on.
func TestSkirmishesAreOrderly(t *testing.T) {
	plans := ford.Plans(0)
	rapid.Check(t, func(t *rapid.T) {
		settings := rapid.SliceOfDistinct(rapid.SampledFrom([]string{
			"karls=full", "terrain.ford=null", "terrain.river.depth=d6-2", "bands.a.men.karls.swimmer=yes", "bands.b.men.archers.count=3",
			"joker_accident=yes", "bands.b.gives_ground=3", "bands.a.yields=never", "table.base=2", "bands.b.men.hero.mounted=yes",
		}), rapid.ID).Draw(t, "settings")
		for _, band := range "ab" {
			settings = append(settings, fmt.Sprintf("bands.%c.plan=%s", band, rapid.SampledFrom(plans).Draw(t, "plan")))
		}
		m, _ := trial.Replay(t, ford.Model(t, settings...), int64(rapid.IntRange(0, 999).Draw(t, "trial")))
		if m["a.down"] > 7 || m["a.holds_field"]+m["b.holds_field"] > 1 || m["hits"] > m["shots"] {
			t.Fatal(m)
		}
	})
	for _, plan := range plans[:len(plans)-1] {
		if turns, _ := ford.Mean(t, "turns", 300, "bands.a.plan="+plan); turns > 60 {
			t.Errorf("%s takes %v cards", plan, turns)
		}
	}
}
