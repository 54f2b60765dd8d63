package troll

import "testing"

const (
	walks, runs, gallops = 0, 1, 2

	// A stream runs from north to south, between 8 and 10 inches from the west edge.
	stream = "terrain.stream.like=knoll terrain.stream.shape=rectangle terrain.stream.at=[9,10] terrain.stream.size=[2,20] terrain.stream.height=0 "
)

func TestMoves(t *testing.T) {
	for _, c := range []struct {
		name, settings string
		haste          int
		dice           []int
		east           float64
	}{
		{"a walk is two dice", "", walks, []int{3, 4}, 12},
		{"a run is three", "", runs, []int{3, 4, 1}, 13},
		{"the text's run through rough country loses the 6", "terrain.bog.at=[8,10]", runs, []int{6, 5, 4}, 14},
		{"turning round loses the high die", "bands.a.facing=west", walks, []int{6, 2}, 7},
		{"a horse starts at a walk", "a.karls.count=1 a.hero.mounted=yes", gallops, []int{2, 3, 4}, 14},
		{"a hero leaps into a gallop, for a die", "a.hero.mounted=yes", gallops, []int{6, 2, 2, 2, 3}, 14},
		{"horses do not fall", "a.hero.mounted=yes", walks, []int{1, 1, 4}, 11},
		{"rough ground costs a horse a die", "a.hero.mounted=yes terrain.bog.at=[8,10]", walks, []int{2, 6, 4}, 11},
		{"he always keeps one die", "bands.a.facing=west terrain.bog.at=[8,10]", walks, []int{6, 2}, 7},
		{"a foot of water is free", stream + "terrain.stream.depth=1", walks, []int{6, 5}, 16},
		{"two feet cost a die", stream + "terrain.stream.depth=2", runs, []int{6, 5, 4}, 14},
		{"but not a horse", stream + "terrain.stream.depth=2 a.hero.mounted=yes", walks, []int{2, 3, 4}, 14},
		{"to whom three feet do", stream + "terrain.stream.depth=3 a.hero.mounted=yes", walks, []int{6, 3, 4}, 12},
	} {
		t.Run(c.name, func(t *testing.T) {
			newPosition(t, c.settings).head(0, 22, 10, c.haste).play(0, c.dice...).east("after one card", 0, c.east)
		})
	}
}

func TestAGroupRollsOnce(t *testing.T) {
	newPosition(t, "a.karls.count=1").head(0, 22, 10, walks).head(1, 22, 9, walks).play(0, 2, 4).east("the hero", 0, 11).east("his karl", 1, 11)
}

func TestHorsesChangeOneGaitACard(t *testing.T) {
	p := newPosition(t, "table.size=[60,20] bands.b.at=[58,10] a.hero.rank=huskarl a.hero.mounted=yes")
	p.head(0, 55, 10, gallops).play(0, 1, 1, 1).east("a walk", 0, 8)
	p.head(0, 55, 10, gallops).play(0, 1, 1, 1, 1).east("a trot", 0, 12)
	p.head(0, 55, 10, gallops).play(0, 1, 1, 1, 1, 1).east("a gallop", 0, 17)
	p.head(0, 55, 10, walks).play(0, 1, 1, 1, 1).east("no slower than a trot", 0, 21)
}

func TestTwoOnesAreAFall(t *testing.T) {
	p := newPosition(t, "a.karls.count=1").head(0, 22, 10, runs).head(1, 22, 9, runs).play(0, 1, 6, 1, 6)
	p.east("he falls at 2 inches", 0, 7).east("his friend gathers round", 1, 7)
	want(t, "his reputation, in halves", [2]int{p.men[0].rp, p.men[1].rp}, [2]int{-2, 0})
	p.head(0, 22, 10, walks).play(0, 5, 3).east("getting up costs a die", 0, 10)
	p.head(0, 22, 10, walks).play(0, 5, 3).east("once", 0, 18)
}

func TestDeepWater(t *testing.T) {
	atTheBank := func(settings string, depths ...int) *position {
		return newPosition(t, stream+settings, depths...).head(0, 22, 10, walks).play(0, 6, 6).east("he stops at the bank", 0, 8)
	}
	atTheBank("terrain.stream.depth=3").head(0, 22, 10, walks).play(0, 6, 6).east("three feet take a whole move", 0, 10.5)
	p := atTheBank("terrain.stream.depth=4").head(0, 22, 10, walks).play(0, 6, 6).east("four feet take one", 0, 9.3)
	p.head(0, 22, 10, walks).play(0, 6, 6).east("and another", 0, 10.5)

	p = atTheBank("terrain.stream.depth=5 a.hero.armour=mail a.hero.swimmer=yes").head(0, 22, 10, walks).play(0, 6, 6).head(0, 22, 10, walks).play(0, 6, 6)
	want(t, "a swimmer leaves his arms and armour", p.east("a swimmer", 0, 10.5).men[0].condition, condition{grip: lost})

	p = newPosition(t, stream+"terrain.stream.depth=5")
	for range 4 {
		p.head(0, 22, 10, walks).play(0, 6, 6)
	}
	want(t, "nobody else gets over", p.board.Blocks[0].At.X <= p.waters.stretches[0].low.X, true)

	p = atTheBank("terrain.stream.depth=d6", 6, 1)
	want(t, "only the stretch that he came to is sounded", [2]depth(p.depths), [2]depth{{6, true}, {1, false}})
	for range 3 {
		p.head(0, 22, 10, walks).play(0, 3, 3)
	}
	want(t, "he finds a way over 12 inches along", p.depths[1].known && p.board.Blocks[0].At.X > p.waters.stretches[0].high.X, true)
}

func TestWadingIsNoShortCut(t *testing.T) {
	for depth, east := range map[string]float64{"3": 9, "4": 7} {
		p := newPosition(t, stream+"terrain.stream.at=[14,10] terrain.stream.size=[20,20] terrain.stream.depth="+depth)
		p.head(0, 22, 10, runs).play(0, 6, 5, 4).east(depth+" feet", 0, east)
	}
}

func TestAManWithNoDiceLeftStillTurns(t *testing.T) {
	p := newPosition(t, "movement.keeps=0 bands.a.facing=west terrain.bog.at=[8,10]").head(0, 22, 10, walks).play(0, 6, 2).east("he turns", 0, 5)
	p.head(0, 22, 10, walks).play(0, 6, 2).east("and then moves", 0, 7)
}

func TestTheJokersAccident(t *testing.T) {
	newPosition(t, "").playAfter(true, 0)
	newPosition(t, "joker_accident=yes").playAfter(false, 0)
	want(t, "he drops his weapon, and spends the card finding it", newPosition(t, "joker_accident=yes").playAfter(true, 0, 1, 2).men[0].grip, lost)
}
