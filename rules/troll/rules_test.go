package troll

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/dice"
)

// Each ruling, as we read it and the other way. a attacks.
func TestRulingsOfAnExchange(t *testing.T) {
	whole := fate{condition: condition{shields: 1}}
	with := func(c condition, h harm) fate { return fate{condition: c, harm: h} }
	for _, c := range []struct {
		name, settings, cards string
		dice                  []int
		result                result
		a, b                  fate
	}{
		{"a counter's lead hits", "", "cut/counter", []int{2, 2, 4, 6, 1}, defenderHits, with(whole.condition, scratch), whole},
		{"or not", "melee.defender_hits_with=none", "cut/counter", []int{2, 2, 4}, nothing, whole, whole},
		{"a parry's lead does nothing", "", "cut/parry", []int{2, 3}, nothing, whole, whole},
		{"or pushes", "melee.defender_hits_with=any", "cut/parry", []int{2, 3}, defenderPushes, whole, whole},
		{"a jest's tie is nothing", "", "jest/counter", []int{4, 4, 1, 1}, nothing, whole, whole},
		{"no ties at all", "melee.tie_divisor=0", "cut/counter", []int{4, 4, 4}, nothing, whole, whole},
		{"two hands add force", "a.weapon=two-handed", "cut/parry", []int{4, 2, 2, 3}, attackerHits, fate{}, fate{harm: grave}},
		{"or score", "a.weapon=two-handed two_handed.adds_to=score", "cut/parry", []int{2, 3}, attackerPushes, fate{}, whole},
		{"or dice", "a.weapon=two-handed two_handed.adds_to=dice", "cut/parry", []int{1, 1, 4, 3}, attackerPushes, fate{}, whole},
		{"but not to a parry", "b.weapon=two-handed two_handed.adds_to=dice", "cut/parry", []int{4, 3}, attackerPushes, whole, fate{}},
		{"a 1 breaks a sword", "", "cut/parry", []int{1, 3}, nothing, with(condition{shields: 1, grip: dropped}, 0), whole},
		{"for good", "breaking.leaves=lost", "cut/parry", []int{1, 3}, nothing, with(condition{shields: 1, grip: lost}, 0), whole},
		{"a 2 breaks a spear", "a.weapon=spear a.spare_weapons=2", "cut/parry", []int{2, 3}, nothing, with(condition{shields: 1, spares: 1}, 0), whole},
		{"a jest breaks nothing", "", "jest/counter", []int{1, 1, 1, 1}, nothing, whole, whole},
		{"a breaking stroke hits", "a.spare_weapons=1", "cut/counter", []int{1, 1, 1, 6, 1, 6, 1}, bothHit, whole, whole},
		{"or not", "a.spare_weapons=1 breaking.blow_counts=no", "cut/counter", []int{1, 1, 1, 6, 1}, defenderHits, whole, whole},
		{"a spare is no help when dropped", "a.spare_weapons=1", "swing/leap", []int{2, 2, 2, 2, 1}, nothing, with(condition{shields: 1, spares: 1, grip: dropped}, 0), whole},
		{"or is", "a.spare_weapons=1 breaking.spares_replace=dropped-too", "swing/leap", []int{2, 2, 2, 2, 1}, nothing, whole, whole},
		{"a fall stuns and shames", "", "lunge/jump", []int{3, 3, 2, 2}, attackerPushes, whole, fate{condition{shields: 1, stunned: true}, 0, 1, true}},
		{"a man who is down has no accident", "", "lunge/jump", []int{6, 6, 1, 1, 5}, attackerHits, whole, fate{harm: greatBlow}},
		{"a 6 smashes a shield anywhere", "b.armour=mail b.shields=2", "cut/parry", []int{4, 2, 2, 6, 1}, attackerHits, whole, with(condition{shields: 1}, wound)},
		{"or where it covers", "b.armour=mail shield.smashed_where=covered", "cut/parry", []int{4, 2, 2, 6, 1}, attackerHits, whole, with(whole.condition, wound)},
		{"ruined mail may not count", "b.armour=mail protection.ruined_counts=no", "cut/parry", []int{4, 2, 2, 6}, attackerHits, whole, fate{harm: killed}},
		{"a smashed shield fails on 2", "", "cut/parry", []int{4, 2, 5, 6, 2}, attackerHits, whole, fate{harm: greatBlow}},
		{"the right arm drops on 3", "", "cut/parry", []int{4, 2, 4, 2, 3}, attackerHits, whole, with(condition{shields: 1, grip: dropped}, slight)},
		{"a man who refuses is hit on a 2", "b.refuses=yes b.supporters=2 a.wounds=1", "swing/counter", []int{2, 3, 1}, attackerHits, whole, with(whole.condition, scratch)},
		{"but not by a jest", "b.refuses=yes", "jest/counter", nil, nothing, whole, whole},
		{"a helmet turns a wound to a stun", "b.helmet=metal", "cut/parry", []int{4, 2, 1, 3}, attackerHits, whole, with(condition{shields: 1, helmet: true, stunned: true}, stunned)},
	} {
		t.Run(c.name, func(t *testing.T) {
			v, fates := newScene(t, c.settings).exchange(0, c.cards, c.dice...)
			want(t, "result", v.result, c.result)
			want(t, "fates", fates, [2]fate{c.a, c.b})
		})
	}
}

func TestStuns(t *testing.T) {
	stunnedA := func(settings string) *scene {
		s := newScene(t, settings)
		s.men[0].stunned = true
		return s
	}
	v, fates := stunnedA("").exchange(0, "cut/parry", 3)
	want(t, "with no dice he scores 0, breaks nothing and recovers", fates[0], fate{condition: condition{shields: 1}})
	want(t, "result", v.result, nothing)
	v, _ = stunnedA("stun.leaves=1").exchange(0, "cut/parry", 4, 3)
	want(t, "left one die", v.result, attackerPushes)
	v, fates = stunnedA("").exchange(0, "jest/jump")
	want(t, "stunned after a jest", fates[0].stunned, false)
	want(t, "the jest's RP", v.rp, [2]int{0, -3})
	_, fates = stunnedA("stun.ends=next-roll").exchange(0, "jest/jump")
	want(t, "stunned until dice are rolled", fates[0].stunned, true)
}

func TestRerollsOwed(t *testing.T) {
	for settings, held := range map[string]int{
		"b.shields=0":                                    0,
		"b.shields=0 rerolls.shieldless=anyone":          1,
		"b.weapon=two-handed rerolls.shieldless=anyone":  0,
		"b.weapon=two-handed two_handed.owes_shield=yes": 1,
		"a.wounds=6 b.wounds=1":                          -5,
		"a.wounds=6 rerolls.max=2":                       -2,
	} {
		want(t, settings, newScene(t, settings).rerolls(), held)
	}
}

func TestBestReroll(t *testing.T) {
	pool := func(faces ...int) dice.Pool { return dice.Loaded(faces...).Pool(len(faces), 6) }
	for _, c := range []struct {
		settings string
		hands    hands
		best     option
	}{
		{"", hands{pool(6), pool(1), 3}, stop},
		{"", hands{pool(6, 2), pool(1), 1}, stop},   // re-rolling the 2 is no better
		{"", hands{pool(1), pool(6), 1}, ownLowest}, // either gains 2.5
		{"", hands{pool(2), pool(6), 1}, foeHighest},
		{"", hands{pool(2), pool(6, 6), 1}, ownLowest},
		{"", hands{0, pool(3), 1}, stop},
		{"rerolls.dice=own", hands{pool(2), pool(6), 1}, ownLowest},
		{"rerolls.dice=foe", hands{pool(1), pool(2), 1}, stop},
	} {
		if got := newScene(t, c.settings).r.Meeting.Melee.newPlanner().plan(c.hands).option; got != c.best {
			t.Errorf("%v against %v %s: option %d, want %d", c.hands.own.Faces(), c.hands.foe.Faces(), c.settings, got, c.best)
		}
	}
}

func TestScoreOddsAgainstEveryPath(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := defaultMelee()
		r.Clash.Die, r.Rerolls.Dice = rapid.IntRange(2, 6).Draw(t, "sides"), rerollReach(rapid.IntRange(0, 2).Draw(t, "reach"))
		th := throw{[2]int{rapid.IntRange(0, 4).Draw(t, "attack"), rapid.IntRange(0, 3).Draw(t, "defence")}, rapid.IntRange(-2, 2).Draw(t, "rerolls")}
		s := r.newScorer()
		odds, err := s.odds(t.Context(), th)
		if err != nil {
			t.Fatal(err)
		}
		gap := map[scores]float64{}
		for _, c := range odds {
			gap[c.Value] = c.P
		}
		for _, c := range dice.Enumerate(func(d *dice.Source) scores { return s.roll(th, [2]rules.Side{}, d, nil) }) {
			gap[c.Value] -= c.P
		}
		for scored, p := range gap {
			if math.Abs(p) > 1e-12 {
				t.Fatalf("the chance of %v is off by %v", scored, p)
			}
		}
	})
}

func TestTurns(t *testing.T) {
	next := func(settings string, left deck, faces ...int) draw {
		return newScene(t, settings).r.nextTurn(left, dice.Loaded(faces...), nil)
	}
	want(t, "b's card", next("", deck{1, 2}, 2), draw{1, deck{1, 1}})
	want(t, "the joker, then a's card", next("b.cards=1", deck{1, 0}, 2, 3), draw{0, deck{2, 1}})
	want(t, "an empty deck", next("jokers=0", deck{}, 4), draw{1, deck{3, 2}})
	want(t, "by turns", next("initiative=alternate", deck{0, 1}), draw{1, deck{1, 0}})

	unarmed := condition{grip: lost, stunned: true}
	want(t, "a man with no weapon attacks", newScene(t, "").r.Search.attacks(unarmed), true)
	want(t, "a stun lasts through a failed search", newScene(t, "").r.Search.search(rules.A, condition{grip: dropped, stunned: true}, dice.Loaded(2), nil).condition, unarmed)
	want(t, "he may search again", newScene(t, "search.lost=searches").r.Search.search(rules.A, unarmed, dice.Loaded(3), nil).grip, inHand)
	want(t, "or wait", newScene(t, "search.lost=waits").r.Search.search(rules.A, unarmed, dice.Loaded(), nil).condition, unarmed)
}
