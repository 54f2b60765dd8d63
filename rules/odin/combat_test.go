package odin

import (
	"testing"

	"example.com/holmgang/rules/dice"
)

// Two stands of average bondi kill on 18, 19 and 20, and each thing that an army buys moves that.
func TestWhatIsBoughtCounts(t *testing.T) {
	plain := kit{Quality: average}
	with := func(gifts ...gift) kit { return row{Kit: plain}.with(gifts...).Kit }
	for _, c := range []struct {
		name             string
		attacker, target kit
		needs, answers   int // the lowest faces that kill; he does not answer missiles
	}{
		{"nothing", plain, plain, 18, 18},
		{"quality", with(makesVeteran), kit{}, 17, 19},
		{"types", with(makesHuscarls), with(makesBerserkers), 17, 16},
		{"spears when attacked", with(givesSpears), with(givesSpears), 18, 17},
		{"two-handed weapons", with(givesTwoHanded), plain, 17, 18},
		{"chain shirts", plain, with(givesChain), 19, 18},
		{"mounts when attacking", with(givesMounts), with(givesMounts), 16, 18},
		{"but not against spears", with(givesMounts), with(givesSpears), 18, 17},
		{"bows", with(givesBows), plain, 19, 0},
		{"in a thrall's hands, at men with no shields", with(givesBows, makesThralls), with(givesTwoHanded), 17, 0},
	} {
		for miss := range 2 {
			g := built(t, Battle(spendthrift), "nerve.shaken_at=0").NewGame().(*battle)
			faces := []int{1, c.needs - miss, 1}
			if c.answers > 0 {
				faces = append(faces, c.answers-miss, 1)
			}
			d := dice.Loaded(faces...)
			for side, k := range []kit{c.attacker, c.target} {
				h := &g.hosts[side]
				h.companies, h.dice = append(h.companies, g.company(&unit{kit: k, stands: 2})), *d
				h.present, h.lines[0] = append(h.present, 0), append(h.lines[0], 0)
			}
			g.turn = 2
			if g.act(card{}); g.hosts[1].lost != 1-miss || g.hosts[0].lost != when(c.answers > 0, 1-miss) || d.Unrolled() > 0 {
				t.Errorf("%s: dice of %v cost a %d stands and b %d", c.name, faces, g.hosts[0].lost, g.hosts[1].lost)
			}
		}
	}
}

func TestShipsBringTheFurthestNearer(t *testing.T) {
	g := built(t, Battle(spendthrift), "").NewGame().(*battle)
	h := &g.hosts[0]
	h.warbands, h.ships, h.boughtShips = []warband{{}, {distance: 9}, {distance: 5}}, 4, 3
	g.march(0)
	if turns := [3]int{g.arrival(&h.warbands[0]), g.arrival(&h.warbands[1]), g.arrival(&h.warbands[2])}; turns != [3]int{1, 2, 3} {
		t.Errorf("%+v arrive in turns %v", h.warbands, turns)
	}
}
