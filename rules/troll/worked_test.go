package troll

import (
	"strings"
	"testing"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/dice"
	"example.com/holmgang/rules/param"
)

// A scene plays the rules die by die, from a set position.
type scene struct {
	*testing.T
	r      *duelRules
	men    [2]condition
	wounds [2]int
}

func newScene(t *testing.T, text string) *scene {
	t.Helper()
	s := &scene{T: t, r: defaultDuel()}
	if _, err := param.Apply(s.r, settings(text)); err != nil {
		t.Fatal(err)
	}
	s.men = [2]condition{s.r.Meeting.A.Man.fresh(), s.r.Meeting.B.Man.fresh()}
	return s
}

func (s *scene) rerolls() int {
	m, r := &s.r.Meeting, &s.r.Meeting.Melee
	return held(s.wounds[0]+r.owes(m.man(0), s.men[0]), s.wounds[1]+r.owes(m.man(1), s.men[1]), r.Rerolls.Max)
}

// exchange plays cards such as "swing/parry" with the given dice, which must be
// just those that the rules roll: the attacker's, the defender's, the re-rolls,
// the defender's ordeal, the attacker's. The fates are by man.
func (s *scene) exchange(mover int, cards string, faces ...int) (verdict, [2]fate) {
	s.Helper()
	r, d := &s.r.Meeting.Melee, dice.Loaded(faces...)
	var picked [2]int
	attack, defence, _ := strings.Cut(cards, "/")
	for i, row := range r.Matrix {
		for j, c := range row.Cells {
			if row.Name == attack && c.Name == defence {
				picked = [2]int{i, j}
			}
		}
	}
	b := s.r.Meeting.bout(opening{uint8(mover), s.men[0].poise(), s.men[1].poise(), s.rerolls()}, picked)
	th, t := r.prepare(b, nil)
	v := r.judge(t, r.newPlanner().roll(th, b.sides(), d, nil), b.sides(), nil)
	var fates [2]fate
	for _, role := range []int{defender, attacker} {
		man := role ^ mover
		fates[man] = r.suffer(r.victim(s.r.Meeting.man(man), s.men[man], rules.SideOf(man), nil), v.ordeals[role], d)
		s.men[man] = fates[man].condition
		s.wounds[man] += r.Blows.Points.of(fates[man].harm)
	}
	want(s.T, "dice left unrolled", d.Unrolled(), 0)
	return v, fates
}

func want[T comparable](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Errorf("%s: got %+v, want %+v", what, got, wanted)
	}
}

// The worked example in the game's first appendix. Egil is a, and Thorgils b.
// Where it departs from the rules, the rules win. It rolls no test for dropping
// a weapon, so we add a 1 for each.
const egilAndThorgils = "a.armour=mail b.armour=leather "

const egil, thorgils = 0, 1

func TestExampleTurn1(t *testing.T) {
	v, _ := newScene(t, egilAndThorgils+"a.supporters=2").exchange(egil, "swing/parry", 2, 4, 4, 5, 6)
	want(t, "the parry", v, verdict{result: nothing})
}

func TestExampleTurn2(t *testing.T) {
	// Egil's die is unreadable; only a 5 or 6 avoids the thrust.
	v, _ := newScene(t, egilAndThorgils).exchange(thorgils, "lunge/jump", 3, 5, 6)
	want(t, "the jump", v, verdict{result: nothing})
}

func TestExampleTurn3(t *testing.T) {
	// The example calls place 4 the body. By the rules it is the right arm, which
	// has no mail, and a total of 8 there is a great blow.
	v, fates := newScene(t, egilAndThorgils+"b.supporters=1").exchange(thorgils, "cut/counter", 3, 6, 5, 3, 4, 5)
	want(t, "force", v.ordeals[defender].force, 3)
	want(t, "harm to the arm", fates[egil].harm, greatBlow)

	// On the body, as it means, the mail makes it a wound and the shield does not count.
	_, fates = newScene(t, egilAndThorgils+"b.supporters=1").exchange(thorgils, "cut/counter", 3, 6, 5, 3, 3, 5, 1)
	want(t, "harm to the body", fates[egil], fate{condition: condition{shields: 1, armour: true}, harm: wound})
}

func TestExampleTurn4(t *testing.T) {
	s := newScene(t, egilAndThorgils+"a.wounds=2 b.supporters=1")
	want(t, "Egil's re-rolls", s.rerolls(), -2)
	// The example has Egil re-roll his lower die, which the rules do not allow.
	// Thorgils spends both re-rolls on his own dice, the second for the example's 4.
	v, fates := s.exchange(egil, "swing/parry", 4, 6, 1, 2, 2, 4, 3, 6, 3, 1)
	want(t, "force", v.ordeals[defender].force, 2)
	// 2 + 6, less 2 for the shield as it is smashed and 1 for the tunic, which is ruined too.
	want(t, "fate", fates[thorgils], fate{harm: slight})
}

func TestExampleTurn5(t *testing.T) {
	afterTurn4 := func(settings string) *scene {
		s := newScene(t, egilAndThorgils+"a.wounds=2 b.wounds=1 "+settings)
		s.men[thorgils] = condition{}
		return s
	}
	// The example forgets the re-roll that Thorgils owes for his shield. By the
	// rules nobody holds one, and the tie lands both blows.
	s := afterTurn4("")
	want(t, "re-rolls", s.rerolls(), 0)
	v, fates := s.exchange(egil, "lunge/counter", 2, 2, 3, 3, 5, 5, 6, 1)
	want(t, "result", v.result, bothHit)
	want(t, "harm", [2]harm{fates[egil].harm, fates[thorgils].harm}, [2]harm{scratch, grave})

	// As it is told: he re-rolls his own die, gets a 1, and takes a grave wound.
	v, fates = afterTurn4("rerolls.no_shield=0").exchange(egil, "lunge/counter", 2, 2, 3, 3, 1, 5, 5)
	want(t, "result as told", v.result, attackerHits)
	want(t, "harm as told", fates[thorgils].harm, grave)
}

func TestReplayedDiceAreFair(t *testing.T) {
	// The dice are found after the result, but must still look like dice.
	r := defaultMeeting()
	cut := Strategy{Attack: Mix{1: 1}, Defence: Mix{0: 1}}
	f, err := newFight(t.Context(), &r, nil, [2]Strategy{cut, cut}, false)
	if err != nil {
		t.Fatal(err)
	}
	const n = 18_000
	seen, game := map[[2]int]float64{}, exchangeModel{f}.NewGame()
	for trial := range int64(n) {
		var d dice.Source
		var trace rules.Trace
		d.Start(1, trial)
		game.Play(&d, &trace)
		var faces [2]int
		for _, e := range trace.Events {
			if e.Kind == evRoll {
				faces[e.Side-rules.A] = tracedPool(e).Highest()
			}
		}
		seen[faces]++
	}
	chiSquare := 0.0
	for _, count := range seen {
		chiSquare += (count - n/36) * (count - n/36) / (n / 36)
	}
	if len(seen) != 36 || chiSquare > 75 { // 35 degrees of freedom: 1 in 10,000
		t.Errorf("%d pairs of dice with a chi-square of %.0f", len(seen), chiSquare)
	}
}
