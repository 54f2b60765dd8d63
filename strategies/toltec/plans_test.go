package toltec_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/dice"
	game "example.com/holmgang/rules/toltec"
	"example.com/holmgang/strategies/internal/trial"
	"example.com/holmgang/strategies/toltec"
)

var temples = trial.Battle{Scenario: game.Temples(toltec.Players{})}

func TestPlansBeatTheYardsticks(t *testing.T) {
	t.Parallel()
	temples.CheckPlans(t, 2500)
}

func TestBetterToltecsDoBetter(t *testing.T) {
	for _, change := range []string{"troops.toltec-warrior.wound_on=7", "troops.toltec-warrior.leadership=9", "toltecs.figures=36"} {
		temples.Helps(t, game.Toltecs, 1000, change, "")
	}
}

func TestEveryFigureIsAccountedFor(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		figures := [2]int{rapid.IntRange(1, 48).Draw(t, "vikings"), rapid.IntRange(1, 48).Draw(t, "toltecs")}
		settings := rapid.SliceOfDistinct(rapid.SampledFrom([]string{
			"morale.broken=removed", "captives.after=rout", "captives.escorts=0", "melee.surrounded=shared", "melee.fought=once-a-move", "panic.spreads=on",
			"bows.into_melee=on", "treasure.dropped_in_flight=off", "berserkers.on=4", "attack.falters=50", "troops.viking.bows=on", "first=toltecs", "moves=30",
			"troops.viking.leadership=4", "toltecs.leaders.king.joins=north-elite",
		}), rapid.ID).Draw(t, "settings")
		for side, name := range temples.Sides {
			settings = append(settings, fmt.Sprint(name, ".figures=", figures[side]), name+".plan="+rapid.SampledFrom(temples.Plans(side)).Draw(t, "plan"))
		}
		model := temples.Model(t, settings...)
		for n := range int64(8) {
			m, lines := trial.Replay(t, model, n)
			for side, name := range temples.Sides {
				if sum := m[name+".standing"] + m[name+".dead"] + m[name+".fled"] + m[name+".captive"]; sum != []int{7, 11}[side]*figures[side]+2 {
					t.Fatalf("trial %d has %d %s: %v", n, sum, name, m)
				}
			}
			if m["treasures_kept"]+m["treasures_home"] > m["treasures_found"] || m["treasures_found"] > 3 || m["sacrifices"] > m["vikings.captive"] || m["treasures_kept"] < 0 {
				t.Fatalf("trial %d: %v", n, m)
			}
			for _, line := range lines {
				if line.Scene != nil {
					checkScene(t, line.Scene)
				}
			}
		}
	})
}

// checkScene fails if two blocks that fight do not touch.
func checkScene(t *rapid.T, s *rules.Scene) {
	for i, u := range s.Units {
		for _, v := range s.Units[:i] {
			if gap := trial.Gap(u, v); gap > 1e-9 && slices.Contains(s.Links, rules.Link{Kind: "melee", From: u.At, To: v.At}) {
				t.Fatalf("%s: %+v and %+v are %v apart", s.Title, u, v, gap)
			}
		}
	}
}

func TestRousingFollowsItsDie(t *testing.T) {
	model, d, counts := temples.Model(t, "moves=1", "vikings.plan=idle", "toltecs.plan=idle"), new(dice.Source), [14]float64{}
	metric, g := slices.IndexFunc(model.Schema().Metrics, func(m rules.Metric) bool { return m.Name == "toltec.roused_on" }), model.NewGame()
	const trials = 20_000
	for n := range int64(trials) {
		d.Start(1, n)
		counts[g.Play(d, nil).Metrics[metric]]++
	}
	for move, waiting := 1, float64(trials); move <= 12; move++ {
		want := waiting * float64(move) / 12
		if waiting -= want; math.Abs(counts[move]-want) > 4.5*math.Sqrt(want)+1 {
			t.Errorf("move %d: %v, want %v", move, counts[move], want)
		}
	}
}

func TestPlansDoNotKnowWhereTheTreasureIs(t *testing.T) {
	untilSearched := func(plans []string, empty string, n int64) []rules.Line {
		_, lines := trial.Replay(t, temples.Model(t, append(plans, "temples."+empty+".treasure=never")...), n)
		lines = slices.DeleteFunc(lines, func(l rules.Line) bool { return l.Kind == "treasure" })
		if first := slices.IndexFunc(lines, func(l rules.Line) bool { return l.Kind == "search" }); first >= 0 {
			return lines[:first]
		}
		return lines
	}
	for i, viking := range temples.Plans(game.Vikings) {
		plans := []string{"vikings.plan=" + viking, "toltecs.plan=" + temples.Plans(game.Toltecs)[i]}
		if diff := cmp.Diff(untilSearched(plans, "north-temple", int64(i)), untilSearched(plans, "great-temple", int64(i))); diff != "" {
			t.Errorf("%v:\n%s", plans, diff)
		}
	}
}

func TestOrdersAreFollowedInTurn(t *testing.T) {
	_, lines := trial.Replay(t, temples.Model(t, "vikings.plan=idle", "toltecs.plan=idle", "berserkers.on=13",
		"vikings.units.swords.orders=[{hold: here, until: {move: 3}}, {go_to: [260, 70]}, {attack: south-warriors}]",
		"toltecs.units.north-warriors.orders=[{go_to: great-temple, when: {enemy_within: 70, move: 2}}]"), 0)
	first := map[string]int{}
	for _, line := range slices.Backward(lines) {
		first[line.Kind+" "+line.Text[:2]] = line.Turn
	}
	if first["move V5"] != 3 || first["charge V5"] < 6 || first["move T1"] != 4 || first["move V1"] != 0 {
		t.Errorf("%v", first)
	}
}

func TestSlipsAreNamed(t *testing.T) {
	for orders, want := range map[string]string{
		"[{atack: nearest}]": `order 1: unknown word "atack"; did you mean "attack"?`, "attack": "no list of orders", "[]": "1 to 32 orders",
		"[wait, {attack: nearst}]": `order 2: attack: unknown name "nearst"`, "[{attack:nearest}]": "space after its colon",
		"[{attack: nearest, hold: here}]": "make it two orders", "[{until: {move: 3}}]": "nothing to do", "[{hold: here, within: 3}]": "does not go with",
		"[{hold: here, until: roused}]": `unknown condition "roused"`, "[{go_to: pool}]": "pool is impassable", "[{go_to: [400, 3]}]": "off the table",
		"[{search: pool}]": "unknown name", "[{units: spears, wait: true}]": "names no unit", "[{wait: true, wait: true}]": "repeated", "[{withdraw: -1}]": "out of range",
		"[&a {wait: true}, *a]": "a word and its value",
	} {
		if _, err := temples.Set("vikings.units.swords.orders=" + orders); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, want %s", orders, err, want)
		}
	}
}

func FuzzOrders(f *testing.F) {
	f.Add("[{units: [swords, viking], hold: [20, 30], until: {enemy_in: pool}}, wait]")
	f.Fuzz(func(t *testing.T, orders string) {
		if _, err := temples.Set("vikings.plans.storm-temples.orders=" + orders); err == nil {
			trial.Replay(t, temples.Model(t, "vikings.plans.storm-temples.orders="+orders), 0)
		}
	})
}

// With nobody to stop them and time to spare, only a jam keeps the Vikings from home.
func TestUnitsMakeWayForTheBearers(t *testing.T) {
	bridge := "terrain.stream.like=pool terrain.stream.shape=rectangle terrain.stream.at=[262,90] terrain.stream.size=[6,180] terrain.north-jungle=null " +
		"terrain.bridge.like=landing terrain.bridge.at=[262,90] terrain.bridge.size=[10,15] terrain.bridge.narrow=east-west"
	for _, settings := range []string{"vikings.plan=grab-and-go", "vikings.figures=48", bridge} {
		model, left := temples.Model(t, strings.Fields("toltecs.plan=idle moves=40 "+settings)...), 0
		for n := range int64(60) {
			m, _ := trial.Replay(t, model, n)
			left += m["treasures_kept"]
		}
		if left > 6 {
			t.Errorf("%.30s: %d treasures in 60 games never got home", settings, left)
		}
	}
}
