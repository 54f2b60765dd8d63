package catalog_test

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/holmgang/experiments"
	"example.com/holmgang/experiments/catalog"
	"example.com/holmgang/rules"
	"example.com/holmgang/rules/param"
)

func studyOf(t *testing.T, scenario, settings string) experiments.Study {
	t.Helper()
	return subject{Scenario: must(catalog.Library().Scenario(scenario))(t)}.study(settings)
}

func solve(t *testing.T, study experiments.Study) *experiments.SolveResult {
	t.Helper()
	return must(experiments.Solve(t.Context(), study, experiments.Crib{}, experiments.Options{}))(t)
}

func exactMean(t *testing.T, study experiments.Study, metric string) float64 {
	t.Helper()
	m, ok := must(experiments.Odds(t.Context(), study, experiments.Options{}))(t).Metrics.Get(metric)
	if !ok {
		t.Fatal("no metric " + metric)
	}
	return float64(m.Mean)
}

// The odds are worked forwards and best play backwards, so each checks the other.
func TestOptimalEarnsTheValueAgainstAnyone(t *testing.T) {
	const lineUp = "a.cards=2 b.cards=1 b.weapon=two-handed a.strategy=optimal "
	value := float64(solve(t, studyOf(t, "troll/duel", lineUp)).Value)
	if edge := exactMean(t, studyOf(t, "troll/duel", lineUp+"b.strategy=optimal"), "edge"); math.Abs(edge-value) > 1e-7 {
		t.Errorf("best play has an edge of %v, but a value of %v", edge, value)
	}
	for _, foe := range []string{"earnest", "reckless", "cut/parry"} {
		study := studyOf(t, "troll/duel", lineUp+"b.strategy="+foe)
		study.Fix = rules.B
		edge, reply := exactMean(t, study, "edge"), solve(t, study)
		if edge < value-1e-7 || edge > float64(reply.Value)+1e-7 || math.Abs(float64(reply.Value-*reply.Loss)-value) > 1e-7 {
			t.Errorf("against %s: edge %v, value %v, best reply %v, loss %v", foe, edge, value, reply.Value, *reply.Loss)
		}
	}
}

func TestTheTurnLimitIsHonouredByOddsAlone(t *testing.T) {
	short := studyOf(t, "troll/duel", "initiative=alternate max_turns=1")
	if duel, exchange := exactMean(t, short, "a.rp"), exactMean(t, studyOf(t, "troll/exchange", ""), "a.rp"); math.Abs(duel-exchange) > 1e-11 {
		t.Errorf("a duel of one turn earns %v, and an exchange %v", duel, exchange)
	}
	if solve(t, short).Hash != solve(t, studyOf(t, "troll/duel", "initiative=alternate")).Hash {
		t.Error("the turn limit changed best play")
	}
}

func TestDeadCards(t *testing.T) {
	var dead []string
	for _, c := range solve(t, studyOf(t, "troll/exchange", "")).Cards {
		if c.Dead {
			dead = append(dead, fmt.Sprint(c.Role, " ", c.Name, " ", len(c.BeatenBy) > 0))
		}
	}
	if got := strings.Join(dead, ", "); got != "attack jest true, attack fumble true, defence leap true, defence fumble true" {
		t.Error(got)
	}
}

func TestAnIrrelevantEditKeepsTheAdvice(t *testing.T) {
	advice := func(settings string) string {
		r := solve(t, studyOf(t, "troll/exchange", settings))
		var played []string
		for _, card := range slices.Concat(r.Attack, r.Defence) {
			if card.Value > 0 {
				played = append(played, fmt.Sprintf("%s %.7f", card.Name, card.Value))
			}
		}
		return strings.Join(played, ", ")
	}
	// Nobody can be put down in the second game, so all its mixes are equally good.
	for _, game := range []string{"", "damage.die=-20 "} {
		for _, edit := range []string{"attacks.feint.like=cut defences.block.like=parry", "attacks.jest=null", "matrix.swing.leap.attack=4", "reputation.killed=9"} {
			if got, want := advice(game+edit), advice(game); got != want {
				t.Errorf("%s%s: %s, but without it %s", game, edit, got, want)
			}
		}
	}
}

func TestTheCribSheetPricesItsRounding(t *testing.T) {
	r := must(experiments.Solve(t.Context(), studyOf(t, "troll/exchange", ""), experiments.Crib{Die: 6}, experiments.Options{}))(t)
	row, faces := r.Crib[0].Rows[0], 0
	var typed []string
	for _, card := range row.Faces {
		typed, faces = append(typed, fmt.Sprint(card.Name, ":", card.Value)), faces+card.Value
	}
	study := studyOf(t, "troll/exchange", "a.strategy="+strings.Join(typed, ",")+"/parry")
	study.Fix = rules.A
	if loss := *solve(t, study).Loss; faces != 6 || row.Cost <= 0 || math.Abs(float64(loss-row.Cost)) > 1e-7 {
		t.Errorf("the table %v is said to cost %v, but loses %v", typed, row.Cost, loss)
	}
}

func TestFindingsAboutTheRules(t *testing.T) {
	endless := studyOf(t, "troll/duel", "initiative=coin b.strategy=fumble/leap")
	endless.Goal, endless.Fix = "rp", rules.B
	if r := solve(t, endless); !math.IsNaN(float64(r.Value)) || !strings.Contains(r.Reason, "side a can gain without end") {
		t.Errorf("jesting for ever is worth %v: %s", r.Value, r.Reason)
	}
	// Every stroke meets a fearsome counter, and a jest is safe.
	stall := "initiative=coin attacks.swing=null attacks.lunge=null matrix.cut.counter.defence=8 matrix.cut.counter.attack=1 " +
		"matrix.jest.counter.attack=0 matrix.jest.counter.defence=0"
	for _, settings := range []string{stall, "initiative=coin melee.hit_margin=6", "initiative=coin damage.die=-20"} {
		if r := solve(t, studyOf(t, "troll/duel", settings)); r.Value != 0 || r.Stalls != 1 {
			t.Errorf("%s: value %v, stalling %v", settings, r.Value, r.Stalls)
		}
	}
}

func TestAScriptThatIsEditedDuringASweepPlaysAsItWas(t *testing.T) {
	file := filepath.Join(t.TempDir(), "mine.star")
	write := func(card string) {
		if err := os.WriteFile(file, []byte("def attack(me, foe):\n  return '"+card+"'\ndef defend(me, foe):\n  return 'parry'\n"), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	s := experiments.NewStudy(must(catalog.Library().Scenario("troll/exchange"))(t), param.Set("a.strategy", file))
	write("cut")
	before := run(t, s, 1000, 1).Digest
	write("swing")
	same := run(t, s, 1000, 1).Digest
	s.Scenario = must(catalog.Library().Scenario("troll/exchange"))(t)
	if after := run(t, s, 1000, 1).Digest; same != before || after == before {
		t.Errorf("the digests are %s, then %s, and from a new library %s", before, same, after)
	}
}
