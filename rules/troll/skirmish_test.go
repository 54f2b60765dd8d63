package troll

import (
	"testing"

	"example.com/holmgang/rules/field"
)

// The heroes touch. A cut against a parry is a die each.
const faceToFace = "bands.b.at=[6,10] "

func TestAPushSeparatesTwoMen(t *testing.T) {
	p := newPosition(t, faceToFace+"bands.b.gives_ground=3").play(0, 4, 3).east("b", 1, 9).east("a", 0, 5)
	p.head(1, 20, 10, walks).play(1, 2, 6).east("he is free to go, once he has turned round", 1, 11)
}

func TestAManStaysInHisFight(t *testing.T) {
	p := newPosition(t, faceToFace).head(1, 20, 10, walks).play(1, 3, 3).east("b", 1, 6)
	want(t, "attacks", p.metrics[attacksMetric], 1)
	p.moves[1] = Move{Close: field.None, To: field.At(30, 10), Haste: runs, Shoot: field.None, Flees: true}
	p.play(1, 6, 6, 6).east("unless he runs away", 1, 18)
}

func TestAFreshFriendRelievesHim(t *testing.T) {
	p := newPosition(t, faceToFace+"b.huskarls.count=1 b.huskarls.behind=3")
	p.charge(2, 0, walks).head(1, 20, 10, walks).play(1, 5, 5, 3, 3).east("he leaves", 1, 11)
}

func TestSupporters(t *testing.T) {
	// Each karl is a die more, and the hero strikes.
	p := newPosition(t, faceToFace+"a.karls.count=2").play(0, 2, 2, 5, 2, 1, 4)
	want(t, "one attack by three men", [2]int32{p.metrics[attacksMetric], int32(p.men[0].felled)}, [2]int32{1, 1})
	newPosition(t, faceToFace+"a.karls.count=2 fights.supporters=1").play(0, 3, 3, 3)
	newPosition(t, faceToFace+"b.karls.count=1").play(0, 3, 3, 3)
	newPosition(t, faceToFace+"b.karls.count=1 b.karls.behind=2").play(0, 3, 3)
}

func TestHigherGroundIsADie(t *testing.T) {
	newPosition(t, faceToFace+"terrain.knoll.at=[9.5,10]").play(0, 3, 3, 3)
}

func TestAHeroSeeksTheHighestRank(t *testing.T) {
	const line = "bands.b.at=[9,10] b.karls.count=1 b.karls.behind=3 "
	want(t, "whom he touches", newPosition(t, line).charge(0, 2, walks).play(0, 6, 6, 3, 3).touching(0), field.Only(1))
	want(t, "without the rule", newPosition(t, line+"fights.heroes_seek_rank=no").charge(0, 2, walks).play(0, 6, 6, 3, 3, 3).touching(0), field.Only(2))
}

func TestAGreatBlowTakesAKarlWithIt(t *testing.T) {
	for settings, down := range map[string]int{"": 2, "fights.great_blow_reach=0": 1} {
		p := newPosition(t, faceToFace+"b.karls.count=1 "+settings).play(0, 6, 1, 1, 1, 5)
		want(t, "men down", p.out.Count(), down)
		want(t, "6 RP, and 2 for a karl", p.men[0].rp, 2*(6+2*(down-1)))
	}
}

func TestKarls(t *testing.T) {
	const karls = faceToFace + "a.hero.rank=karl b.hero.rank=karl "
	newPosition(t, karls).play(0, 1, 1).east("swing against parry", 1, 9)
	want(t, "jest against counter", newPosition(t, karls).play(0, 4, 2).out, field.Only(0))
	want(t, "the fourth face of a cube", newPosition(t, karls+"karls=cubes").play(0, 4).out, field.Only(1))
	newPosition(t, karls+"karls=dice").play(0, 4, 5).east("a 5 on the defender's die", 0, 2)
	want(t, "a full karl takes a scratch", newPosition(t, karls+"karls=full").play(0, 4, 2, 2, 1).men[1].harm, scratch)
	want(t, "a simple one is put out by any hit", newPosition(t, faceToFace+"b.hero.rank=karl").play(0, 4, 4, 2).out, field.Only(1))
}

func TestAManWhoRefusesIsHit(t *testing.T) {
	want(t, "harm", newPosition(t, faceToFace+"b.hero.refuses=yes").play(0, 3, 1, 5).men[1].harm, killed)
}

func TestArchers(t *testing.T) {
	const archer = "a.hero.bow=yes b.hero.shields=0 " // at 19 inches, a hurried shot needs 4 and an aimed one 3
	hits := func(p *position) int32 { return p.metrics[hitsMetric] }
	want(t, "hurried", hits(newPosition(t, archer).aim(false).play(0, 3)), 0)
	want(t, "aimed", hits(newPosition(t, archer).aim(true).play(0).aim(true).play(0, 3, 5, 3, 1)), 1)
	want(t, "walking", hits(newPosition(t, archer).head(0, 9, 10, walks).aim(false).play(0, 2, 2, 4)), 0)
	want(t, "running", newPosition(t, archer).head(0, 12, 10, runs).aim(false).play(0, 2, 2, 2).metrics[shotsMetric], 0)
	want(t, "into light cover", hits(newPosition(t, archer+"terrain.bog.at=[25,10] terrain.bog.cover=light").aim(false).play(0, 4)), 0)
	want(t, "out of sight", newPosition(t, archer+"terrain.bog.at=[15,10] terrain.bog.blocks_sight=yes").aim(false).play(0).metrics[shotsMetric], 0)

	p := newPosition(t, archer).aim(false).play(0, 1, 2).aim(false).play(0).aim(false).play(0, 2)
	want(t, "a card to restring", p.metrics[shotsMetric], 2)
	p = newPosition(t, archer).aim(false).play(0, 1, 1).aim(false).play(0).aim(false).play(0)
	want(t, "no spare string", p.metrics[shotsMetric], 1)

	// The attacker holds two re-rolls against him, and uses both on his 6.
	p = newPosition(t, faceToFace+"a.hero.bow=yes").play(1, 6, 6, 6, 6)
	want(t, "caught with his bow he is unarmed, but loses nothing", p.men[0].grip, inHand)
}

func TestJavelins(t *testing.T) {
	p := newPosition(t, "a.hero.missiles=1").head(0, 14, 10, runs).aim(false).play(0, 3, 3, 3, 4)
	want(t, "at a run a 4 misses at short range", [2]int32(p.metrics[shotsMetric:]), [2]int32{1, 0})
	want(t, "he has no more", p.aim(false).play(0).metrics[shotsMetric], 1)
	newPosition(t, "a.hero.missiles=1 b.hero.rank=karl").aim(false).play(0, 5, 3).east("a simple karl falls back", 1, 28)
}

func TestVictory(t *testing.T) {
	// a kills b for 4 RP, unless a test says otherwise.
	kill := func(settings string) *position { return newPosition(t, faceToFace+settings).play(0, 5, 2, 1, 4) }
	scores := func(p *position) [2]int32 {
		return [2]int32{p.metrics[bandMetrics+bandScore] / 2, p.metrics[bandMetrics+metricsEach+bandScore] / 2}
	}
	want(t, "while foes stand", newPosition(t, "").end(), "unfinished")

	p := kill("")
	want(t, "ending", p.end(), "a")
	want(t, "a die for the unscathed, and one off the dead", scores(p), [2]int32{7, -2})

	p = kill("closing.award=5")
	p.end()
	want(t, "with b's award", scores(p), [2]int32{12, -2})

	for victory, winner := range map[string]string{"reputation": "b", "field": "a"} {
		p = kill("victory=" + victory)
		p.men[1].rp = 2 * 10
		want(t, "a dead man of 10 RP, by "+victory, p.end(), winner)
	}
	p = kill("")
	p.men[1].rp = 2 * 9
	want(t, "level scores", p.end(), "draw")

	want(t, "an ally is no foe", kill("bands.c.like=a bands.c.at=[15,10] bands.c.allied_with=a").end(), "a")
	want(t, "a third band is", kill("bands.c.like=a bands.c.at=[15,10]").end(), "unfinished")
}

func TestLeaderlessKarlsYield(t *testing.T) {
	for yields, goesOn := range map[string]bool{"leaderless": false, "never": true} {
		p := newPosition(t, faceToFace+"b.karls.count=1 b.karls.behind=4 bands.b.yields="+yields).play(0, 5, 2, 1, 4)
		p.yield(1)
		want(t, yields, p.contested(), goesOn)
	}
}
