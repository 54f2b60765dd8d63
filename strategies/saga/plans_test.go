package saga_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/holmgang/rules"
	game "example.com/holmgang/rules/saga"
	"example.com/holmgang/strategies/internal/trial"
	"example.com/holmgang/strategies/saga"
)

var (
	fulford  = trial.Battle{Scenario: game.Fulford(saga.Players{})}
	stamford = trial.Battle{Scenario: game.StamfordBridge(saga.Players{})}
	hastings = trial.Battle{Scenario: game.Hastings(saga.Players{})}
)

func TestPlansBeatTheYardsticks(t *testing.T) {
	t.Parallel()
	fulford.CheckPlans(t, 300)
	stamford.CheckPlans(t, 200)
	hastings.With([2]string{"normans", "english"}).CheckPlans(t, 400)
	hastings.With([2]string{"normans", "vikings"}, "defenders=vikings").CheckSide(t, 1, 200)
}

func TestTheTideAndTheFordsLimitWhoCrosses(t *testing.T) {
	t.Parallel()
	for _, plan := range fulford.Plans(0) {
		if crossed, _ := fulford.Mean(t, "fords.major.crossed", 60, "tide=high vikings.plan="+plan); crossed != 0 {
			t.Errorf("%s: %v cross at high tide", plan, crossed)
		}
	}
	fulford.Rises(t, "fords.major.crossed", 300, "", "tide=low")
	fulford.Rises(t, "fords.major.crossed", 300, "fords.major.width=VS", "")
	fulford.Rises(t, "fords.major.crossed", 300, "turns=5", "turns=5 fords.major.width=L")
	fulford.Rises(t, "fords.minor.crossed", 300, "tide=high", "tide=high fords.minor.width=S")
}

func TestPointsHelp(t *testing.T) {
	t.Parallel()
	fulford.Helps(t, 1, 300, "english.points=12", "")
	fulford.Helps(t, 0, 300, "", "vikings.points=7")
	hastings.Helps(t, 1, 300, "", "english.points=7")
}

// Vikings who cannot get over the fords in time are of no use, but they must not get in the way.
func TestSpareVikingsDoNoHarm(t *testing.T) {
	t.Parallel()
	usual, _ := fulford.Mean(t, "vikings.points", 300, "")
	if crowded, _ := fulford.Mean(t, "vikings.points", 300, "vikings.points=20"); crowded < usual-2 {
		t.Errorf("the Vikings score %.1f, and %.1f with 20 points", usual, crowded)
	}
}

func TestPlayersUseTheScenariosRules(t *testing.T) {
	t.Parallel()
	stamford.Rises(t, "left_armour.found", 100, "", "vikings.plan=arm-first")
	stamford.Helps(t, 1, 400, "left_armour=0", "left_armour=2")
	hastings.Rises(t, "optional.harold", 100, "", "optional.harold=yes")
}

func TestEveryAbilityIsUsed(t *testing.T) {
	t.Parallel()
	uses := map[string]int{}
	// At its own cost, Aimed Volley is seldom worth its dice.
	for _, model := range []rules.Model{stamford.Model(t), hastings.Model(t, "abilities.aimed-volley.cost=any")} {
		for i := range int64(150) {
			metrics, _ := trial.Replay(t, model, i)
			for name, n := range metrics {
				uses[name] += n
			}
		}
	}
	for name, n := range uses {
		if n == 0 && strings.HasPrefix(name, "abilities.") {
			t.Errorf("%s is never used", name)
		}
	}
}

func TestATiredLevyTrapsTheWarband(t *testing.T) {
	model, trapped := fulford.Model(t, "vikings.plan=levy-first", "english.plan=contest-fords"), 0
	for i := range int64(40) {
		_, lines := trial.Replay(t, model, i)
		for _, line := range lines {
			if line.Scene == nil {
				continue
			}
			units := line.Scene.Units
			levy := slices.IndexFunc(units, func(u rules.Unit) bool { return u.Name == "harald-levy" })
			if levy >= 0 && slices.Contains(units[levy].Marks, "exhausted") && units[levy].At[1] > 13 && units[levy].At[1] < 17.5 &&
				slices.ContainsFunc(units[:levy], func(u rules.Unit) bool { return u.At[1] < 14 && trial.Gap(u, units[levy]) < 2 }) {
				trapped++
				break
			}
		}
	}
	if trapped < 10 {
		t.Errorf("only %d of 40 games show it", trapped)
	}
}

func TestAnyBattleAddsUp(t *testing.T) {
	t.Parallel()
	const hired = "vikings.units.hired.like=tostig-warriors vikings.units.hired.at=[33,10] vikings.warbands.tostig.points=8 vikings.units.hired.troop="
	rapid.Check(t, func(t *rapid.T) {
		settings := rapid.SliceOfDistinct(rapid.SampledFrom([]string{
			"tide=low", "first=english", "turns=14", "moves.charge_closes=no", "command.take_back=no", "english.units.edwin-spears.missiles=javelins",
			"boards.anglo-dane.horses=yes english.units.edwin-hearthguard.mounted=yes", "fords.major.width=1", "moves.winner_yields=no",
			"abilities.storm.like=njord abilities.storm.effect=all-shoot", "abilities.spur.like=trapped abilities.spur.effect=activate abilities.spur.cost=any",
			"abilities.far.like=njord abilities.far.effect=long-range abilities.far.amount=2", "abilities.thor.board=all abilities.valhalla.board=all",
		}), rapid.ID).Draw(t, "settings")
		settings = append(settings, rapid.SampledFrom([]string{"", hired + "flemish", hired + "gall-gaedhil", hired + "bard vikings.units.hired.figures=1", hired + "priest vikings.units.hired.figures=1"}).Draw(t, "hired"),
			fmt.Sprint("english.points=", rapid.IntRange(1, 16).Draw(t, "points")))
		for side, name := range fulford.Sides {
			settings = append(settings, name+".plan="+rapid.SampledFrom(fulford.Plans(side)).Draw(t, "plan"))
		}
		model := fulford.Model(t, strings.Fields(strings.Join(settings, " "))...)
		for i := range int64(5) {
			metrics, lines := trial.Replay(t, model, i)
			lines = slices.DeleteFunc(lines, func(l rules.Line) bool { return l.Scene == nil })
			lost := map[string]int{}
			for sign, scene := range map[int]*rules.Scene{1: lines[0].Scene, -1: lines[len(lines)-1].Scene} {
				for _, u := range scene.Units {
					if lost[u.Side] += sign * u.Figures; u.Figures < 1 {
						t.Fatalf("trial %d: %+v", i, u)
					}
				}
			}
			if lost["a"] != metrics["vikings.losses"] || lost["b"] != metrics["english.losses"] {
				t.Fatalf("trial %d: the table lost %v, and the metrics are %v", i, lost, metrics)
			}
		}
	})
}
