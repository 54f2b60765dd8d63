package odin

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/dice"
	"example.com/holmgang/rules/param"
)

// spendthrift takes the dearest table and every upgrade, and gives equal weight to all that gold buys.
var spendthrift = []Strategy{{Name: "own", Tables: [3]int{0, 0, 1}, Upgrades: map[string]int{"": 100}, Mercenaries: 1, Ships: 1, Weird: 1}}

func built(t rapid.TB, s rules.Scenario, settings string) rules.Model {
	t.Helper()
	var set []param.Setting
	for pair := range strings.FieldsSeq(settings) {
		path, value, _ := strings.Cut(pair, "=")
		set = append(set, param.Set(path, value))
	}
	setup, err := s.Configure(set)
	if err != nil {
		t.Fatal(err)
	}
	m, _ := setup.Build(context.Background(), rules.Options{}) // it is built when it is set
	return m
}

func TestNoArmyOverdraws(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		settings := "class=" + rapid.SampledFrom([]string{"jarl", "hersir", "sea-wolf", "trader", "knight", "vargulf"}).Draw(t, "class")
		for _, p := range []struct {
			path        string
			least, most int
		}{
			{"tables.1.cost", 1, 4}, {"tables.2.cost", 1, 4}, {"tables.3.cost", 1, 9}, {"gold.ship", 1, 5},
			{"upgrades.veteran.build", 0, 4}, {"upgrades.veteran.gold", 0, 3}, {"upgrades.mounts.gold", 0, 3}, {"upgrades.mounts.build", 0, 2},
			{"strategies.own.tables.1", 0, 3}, {"strategies.own.tables.2", 0, 3}, {"strategies.own.keeps", 0, 100}, {"strategies.own.upgrades.veteran", 0, 100},
			{"strategies.own.mercenaries", 0, 2}, {"strategies.own.ships", 0, 2}, {"strategies.own.weird", 0, 2},
		} {
			settings += fmt.Sprint(" ", p.path, "=", rapid.IntRange(p.least, p.most).Draw(t, p.path))
		}
		g, d := built(t, Muster(spendthrift), settings).NewGame().(*musterGame), new(dice.Source)
		cheapest := slices.MinFunc(g.Rules.Tables, func(x, y buildTable) int { return x.Cost - y.Cost }).Cost
		for trial := range int64(200) {
			d.Start(1, trial)
			g.Play(d, nil)
			gold, build := g.boughtShips*g.Rules.Gold.Ship+g.paidForWeird, make([]int, len(g.warbands))
			for _, u := range g.units {
				gold, build[u.warband] = gold+u.gold, build[u.warband]+u.build
			}
			if g.purse < 0 || gold+g.purse != g.gold {
				t.Fatalf("trial %d: of %d gold, %d is spent and %d left", trial, g.gold, gold, g.purse)
			}
			for i, w := range g.warbands {
				if w.unspent < 0 || w.unspent >= cheapest || build[i]+w.unspent != g.land {
					t.Fatalf("trial %d: of %d build points, %d are spent and %d left", trial, g.land, build[i], w.unspent)
				}
			}
		}
	})
}

func TestAMusterDieByDie(t *testing.T) {
	g := built(t, Muster(spendthrift), "class=vargulf classes.vargulf.family=2 classes.vargulf.gold=9 classes.vargulf.weird=5").NewGame().(*musterGame)
	d := dice.Loaded(slices.Concat(
		[]int{1, 2, 3},             // 3 ships, and 4 land
		[]int{1, 1, 1, 50, 50, 50}, // table 3, row 1: 4 huscarls, made veteran, with spears and chain shirts; 4 gold is left
		[]int{50},                  // which buys their mounts
		[]int{1, 3, 3},             // the kinsman has table 3, row 3: 6 berserkers, and no gold for chain shirts
		[]int{4, 2},                // his last point buys row 4 of table 1: 3 slingers
		[]int{5, 3, 4},             // he is an uncle, 7 away
	)...)
	g.Play(d, nil)
	wanted := army{resources{ships: 3, land: 4, gold: 9, weird: 5}, []warband{{}, {leader: 5, distance: 7}}, []unit{
		{kit{Quality: veteran, Troop: huscarl, Weapon: spears, Chain: true, Mounted: true}, 4, 0, 0, 2, 1, 4, 9},
		{kit{Quality: veteran, Troop: berserker}, 6, 0, 1, 2, 3, 3, 0},
		{kit{Kind: slingers, Troop: thrall, Missile: sling}, 3, 0, 1, 0, 4, 1, 0},
	}}
	if diff := cmp.Diff(wanted, g.army, cmp.AllowUnexported(army{}, resources{}, warband{}, unit{})); diff != "" || d.Unrolled() > 0 {
		t.Errorf("%d dice are left:\n%s", d.Unrolled(), diff)
	}
	if figures := g.metrics[figuresMetric]; figures != 4*2+9*3+2 {
		t.Errorf("%d figures", figures)
	}
}

func TestTheLastGoldPaysAnyPrice(t *testing.T) {
	r := defaultMuster(spendthrift)
	for name, c := range map[string]struct {
		dice  []int
		units int
		want  resources
	}{
		"a ship, and mercenaries":  {[]int{2, 1, 6, 4, 1}, 1, resources{boughtShips: 1}},
		"two rolls for more Weird": {[]int{3, 1, 2, 3, 6, 5}, 0, resources{boughtWeird: 7, paidForWeird: 3}},
	} {
		a, d := army{resources: resources{purse: 3}}, *dice.Loaded(c.dice...)
		if r.spendGold(&a, &r.Strategies[0], &roller{d, d, d, d}); a.resources != c.want || len(a.units) != c.units || d.Unrolled() > 0 {
			t.Errorf("%s: %+v", name, a)
		}
	}
}
