package troll

import (
	"testing"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/dice"
	"example.com/holmgang/rules/param"
)

func TestShots(t *testing.T) {
	for _, c := range []struct {
		name, settings string
		dice           []int
		want           aftermath
	}{
		// The text's example, with a 1 added for the test for dropping a weapon.
		{"the karl hits Thidrandi", "range=14 shooter.rank=karl target.rank=huskarl target.armour=leather", []int{6, 2, 2, 5, 1}, aftermath{flight{result: struck, rp: 2}, slight, false}},
		{"but not on a 4", "range=14 shooter.rank=karl", []int{4}, aftermath{}},
		{"penalties add up", "weapon=javelin range=4 shooter.pace=running cover=hard", []int{5}, aftermath{}},
		{"a part of an inch is the next range", "range=12.1", []int{3}, aftermath{}},
		{"a shield deflects on 4 from the left", "facing=left", []int{3, 4}, aftermath{flight: flight{result: deflected}}},
		{"but not from the right", "facing=right", []int{3, 4, 2, 2}, aftermath{flight{result: struck}, scratch, false}},
		{"a weapon deflects on 6", "target.shields=0", []int{3, 6}, aftermath{flight: flight{result: deflected}}},
		{"a karl deflects nothing", "target.rank=karl", []int{3, 2, 2}, aftermath{flight{result: struck}, scratch, false}},
		{"a pierced shield is 1 RP, and guards no arm", "", []int{3, 1, 5, 2}, aftermath{flight{result: struck, rp: 2}, scratch, false}},
		{"a string breaks after its shot", "weapon=bow-aimed range=4", []int{1, 6, 2}, aftermath{flight: flight{result: deflected, broken: true}}},
		{"or before, with no spare", "weapon=bow-aimed range=4 shooting.breaks_after=no", []int{1, 1}, aftermath{flight: flight{broken: true, noSpare: true}}},
		{"a simple karl falls back on 4", "target.rank=karl simple_shots=yes", []int{3, 4}, aftermath{flight: flight{result: struck, fallsBack: true}}},
		{"and is dead on 5", "target.rank=karl simple_shots=yes", []int{3, 5}, aftermath{flight{result: struck, rp: 4}, killed, false}},
	} {
		r, d := defaultShot(), dice.Loaded(c.dice...)
		sheet, err := param.Apply(r, settings(c.settings))
		if err != nil || r.aim(sheet) != nil {
			t.Fatal(c.name, err)
		}
		want(t, c.name, r.play(d, nil), c.want)
		want(t, c.name+": dice left unrolled", d.Unrolled(), 0)
	}
}

func TestTheLargerSidePicksTheBest(t *testing.T) {
	r := defaultKarls()
	// A second card is drawn from the four that are left.
	want(t, "jest or swing against leap", r.byChart([2]int{2, 1}, dice.Loaded(4, 1, 3), nil), defenderKilled)
	want(t, "jest against parry or counter", r.byChart([2]int{1, 2}, dice.Loaded(4, 1, 1), nil), attackerKilled)
	want(t, "two against two", r.byChart([2]int{2, 2}, dice.Loaded(4, 1), nil), noCasualty)
	want(t, "three cubes", r.byCubes([2]int{3, 1}, dice.Loaded(2, 3, 5), nil), defenderFallsBack)
	want(t, "the defenders' three", r.byCubes([2]int{1, 3}, dice.Loaded(4, 1, 5), nil), attackerFallsBack)
}

func TestShoves(t *testing.T) {
	for _, c := range []struct {
		name string
		a, b toll
		rp   int // a's
		want shove
	}{
		{"a kill is two push-backs", toll{2, 0}, toll{0, 1}, 0, shove{lost: [2]int{1, 0}}},
		{"the loser falls back", toll{1, 1}, toll{2, 0}, 0, shove{lost: [2]int{0, 1}, ground: 3}},
		{"double kills those pushed back", toll{2, 0}, toll{2, 1}, 0, shove{lost: [2]int{3, 0}, ground: -6}},
		{"treble routs", toll{2, 2}, toll{2, 0}, 0, shove{lost: [2]int{0, 4}, routed: rules.B}},
		{"1 to 0 is not double", toll{1, 0}, toll{}, 0, shove{ground: 3}},
		{"2 to 0 is", toll{2, 0}, toll{}, 0, shove{lost: [2]int{0, 2}, ground: 6}},
		{"a hero's RP count", toll{1, 0}, toll{2, 0}, 2, shove{ground: 3}},
		{"but not against his side", toll{2, 0}, toll{2, 0}, -2, shove{}},
	} {
		want(t, c.name, defaultShieldwall().shove([2]int{24, 24}, [2]toll{c.a, c.b}, [2]int{2 * c.rp}, false, nil), c.want)
	}
}

func TestWalls(t *testing.T) {
	for _, c := range []struct {
		name, settings string
		dice           []int
		ending         int
		metrics        [wallMetrics]int32
	}{
		{"both are wiped out", "a.figures=1 b.figures=1", []int{6, 6}, bothDown, [wallMetrics]int32{1, 1, 1}},
		{"pushed past the depth", "a.figures=1 b.figures=1 depth=3", []int{1, 5, 1, 5}, bStands, [wallMetrics]int32{roundsMetric: 2, groundMetric: -6}},
		{
			// a's hero kills b's for 4 RP, which routs b.
			"heroes decide it", "a.figures=1 b.figures=2 a.heroes=1 b.heroes=1", []int{1, 5, 2, 1, 4, 1, 1, 1}, aStands,
			[wallMetrics]int32{roundsMetric: 1, routMetric: 1, heroRPPair: 8, heroesDownPair + 1: 1},
		},
		{
			// b's hero misses, b is routed, and no karl rallies. Then he misses again, and the two karls kill him.
			"a last stand", "a.figures=2 b.figures=3 b.heroes=1 last_stand.karls=0", []int{1, 3, 3, 3, 6, 6, 1, 1, 1, 1, 3, 3, 3, 5, 5, 2, 2, 1, 4}, aStands,
			[wallMetrics]int32{roundsMetric: 2, lossesPair + 1: 2, routMetric: 1, heroesDownPair + 1: 1, lastStandMetric: 1},
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			d := dice.Loaded(c.dice...)
			o := built(t, Shieldwall(puppets{}), c.settings).NewGame().Play(d, nil)
			want(t, "ending", o.Ending, c.ending)
			want(t, "metrics", [wallMetrics]int32(o.Metrics), c.metrics)
			want(t, "dice left unrolled", d.Unrolled(), 0)
		})
	}
}
