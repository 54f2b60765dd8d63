// Package holmgang_test measures the product against plain programs of the same
// rules, and checks that both give the same odds. Compare speeds as ratios
// within one run:
//
//	go test -run '^$' -bench . -count 6
package holmgang_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/holmgang/experiments"
	"example.com/holmgang/experiments/catalog"
	"example.com/holmgang/rules"
	"example.com/holmgang/rules/chain"
	"example.com/holmgang/rules/param"
	"example.com/holmgang/sim"
	"example.com/holmgang/sim/exact"
)

const worstLineUp = "a.berserker=true b.berserker=true a.supporters=3 b.supporters=3 a.wounds=6"

func build(tb testing.TB, scenario, settings string) rules.Model {
	tb.Helper()
	s, err := catalog.Library().Scenario(scenario)
	if err != nil {
		tb.Fatal(err)
	}
	var set []param.Setting
	for pair := range strings.FieldsSeq(settings) {
		path, value, _ := strings.Cut(pair, "=")
		set = append(set, param.Set(path, value))
	}
	setup, err := s.Configure(set)
	if err != nil {
		tb.Fatal(err)
	}
	model, err := setup.Build(context.Background(), rules.Options{})
	if err != nil {
		tb.Fatal(err)
	}
	return model
}

// BenchmarkDuel times one default duel. The product's figure includes its tally.
func BenchmarkDuel(b *testing.B) {
	b.Run("plain", func(b *testing.B) {
		p := newPlainDuel(plainMan{shields: 1}, plainMan{shields: 1})
		for b.Loop() {
			p.play()
		}
	})
	for _, workers := range []int{1, 2} {
		b.Run(fmt.Sprintf("workers=%d", workers), sample(build(b, "troll/duel", ""), workers))
	}
}

// BenchmarkStart times all that comes before a duel's first trial. The odds of
// the scores are shared within a process, so use -benchtime 1x for a cold start.
func BenchmarkStart(b *testing.B) {
	for _, c := range [][2]string{
		{"default", ""},
		{"most-dice", worstLineUp},
		{"most-kit", "a.armour=mail a.helmet=metal a.shields=3 a.spare_weapons=3 b.armour=mail b.helmet=metal b.shields=3 b.spare_weapons=3"},
	} {
		b.Run(c[0], func(b *testing.B) {
			for b.Loop() {
				build(b, "troll/duel", c[1]).NewGame()
			}
		})
	}
}

// BenchmarkExact times the exact odds of the default duel, and its best play.
// Best play is remembered, so each round solves a game of its own.
func BenchmarkExact(b *testing.B) {
	c, policies, err := build(b, "troll/duel", "").(chain.Model).Chain(b.Context(), rules.Options{})
	if err != nil {
		b.Fatal(err)
	}
	stake := 1.0
	for _, workers := range []int{1, 2} {
		opts := rules.Options{Workers: workers}
		b.Run(fmt.Sprintf("odds/workers=%d", workers), func(b *testing.B) {
			for b.Loop() {
				if _, err := exact.Chances(b.Context(), c, policies, exact.MaxWork, opts); err != nil {
					b.Fatal(err)
				}
			}
		})
		b.Run(fmt.Sprintf("solve/workers=%d", workers), func(b *testing.B) {
			for b.Loop() {
				stake += 1e-6
				goal := chain.Goal{Endings: map[int]float64{0: stake, 1: -stake}}
				if _, err := exact.Solve(b.Context(), c, goal, [2]chain.Policy{}, opts); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// BenchmarkScale times games of the usual size and of about ten times that, and likewise sweeps.
func BenchmarkScale(b *testing.B) {
	for _, c := range [][3]string{
		{"wall/24", "troll/shieldwall", ""},
		{"wall/200", "troll/shieldwall", "a.figures=200 b.figures=200"},
		{"skirmish/6", "troll/skirmish", ""},
		{"skirmish/58", "troll/skirmish", "bands.a.men.karls.count=28 bands.b.men.karls.count=28"},
	} {
		b.Run(c[0], sample(build(b, c[1], c[2]), 1))
	}
	for points, widths := range map[int]string{20: "2", 200: "2..11"} {
		b.Run(fmt.Sprint("sweep/", points), func(b *testing.B) {
			study, err := catalog.Library().Open("saga/fulford")
			for _, text := range []string{"turns=4..8", "english.points=4..7", "fords.major.width=" + widths} {
				axis, axisErr := experiments.ParseAxis(text)
				study.Vary, study.Trials, err = append(study.Vary, axis), 10, errors.Join(err, axisErr)
			}
			for b.ReportAllocs(); err == nil && b.Loop(); {
				_, err = experiments.Sweep(b.Context(), study, rules.Options{Workers: 1})
			}
			if err != nil {
				b.Fatal(err)
			}
		})
	}
}

// BenchmarkMemory shows in B/op that a run's memory does not grow with its trials.
func BenchmarkMemory(b *testing.B) {
	model := build(b, "troll/duel", "")
	for _, trials := range []int64{1e5, 1e7} {
		b.Run(fmt.Sprintf("trials=%d", trials), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if _, err := (sim.Pool{}).Run(b.Context(), sim.Batch{Model: model, Seed: 1, Trials: trials}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestDuelAgreesWithThePlainVersion(t *testing.T) {
	for _, c := range []struct {
		settings string
		a, b     plainMan
	}{
		{"", plainMan{shields: 1}, plainMan{shields: 1}},
		{
			"a.armour=mail a.long_sleeves=true a.helmet=metal a.shields=3 b.weapon=two-handed b.armour=leather b.helmet=leather",
			plainMan{shields: 3, armour: 2, helmet: 2, sleeves: true},
			plainMan{twoHanded: true, armour: 1, helmet: 1},
		},
		{
			"a.weapon=spear a.spare_weapons=1 a.shields=0 a.wounds=2 b.rank=karl b.weapon=spear b.high_ground=true",
			plainMan{spear: true, spares: 1, wounds: 2},
			plainMan{karl: true, spear: true, shields: 1, extra: 1},
		},
		{"a.berserker=true a.supporters=1 a.wounds=5", plainMan{shields: 1, extra: 2, wounds: 5}, plainMan{shields: 1}},
	} {
		t.Run(c.settings, func(t *testing.T) {
			t.Parallel()
			agree(t, build(t, "troll/duel", c.settings), newPlainDuel(c.a, c.b).summarise(plainTrials))
		})
	}
}

const plainTrials = 200_000

// agree fails unless a model's outcomes and metrics have the means that a plain version found.
func agree(t *testing.T, model rules.Model, plain map[string]*moments) {
	const n = plainTrials
	tally, err := sim.Pool{}.Run(t.Context(), sim.Batch{Model: model, Seed: 1, Trials: n})
	if err != nil {
		t.Fatal(err)
	}
	product := map[string]*moments{}
	for i, e := range model.Schema().Endings {
		product[e.Name] = &moments{float64(tally.Endings[i]), float64(tally.Endings[i])}
	}
	for i, m := range model.Schema().Metrics {
		product[m.Name] = &moments{}
		for _, bin := range tally.Metrics[i] {
			product[m.Name].add(m.Value(float64(bin.Value)), float64(bin.Count))
		}
	}
	for name, plain := range plain {
		got := product[name]
		if spread := math.Sqrt((got.variance(n) + plain.variance(n)) / n); math.Abs(got.sum-plain.sum)/n > 4.5*spread {
			t.Errorf("%s: mean %.4f, but the plain version has %.4f ± %.4f", name, got.sum/n, plain.sum/n, spread)
		}
	}
}

type moments struct{ sum, squares float64 }

func (m *moments) add(x, count float64) { m.sum, m.squares = m.sum+x*count, m.squares+x*x*count }

func (m *moments) variance(n float64) float64 { return m.squares/n - m.sum*m.sum/n/n }

// The plain duel: the default rules written straight down, with a call to
// math/rand/v2 for each die. It shares no code with the product.

type plainMan struct {
	karl, twoHanded, spear, sleeves bool
	shields, spares, wounds         int
	helmet, armour                  int // what they take off a blow
	extra                           int // dice

	hadShield, dropped, lost, stunned bool
	taken, fell                       int
	rp, score                         float64
}

type plainDuel struct {
	rng    *rand.Rand
	start  [2]plainMan
	men    [2]plainMan
	turns  int
	advice map[plainHands]plainAdvice
}

func newPlainDuel(a, b plainMan) *plainDuel {
	a.hadShield, b.hadShield = a.shields > 0, b.shields > 0
	return &plainDuel{rng: rand.New(rand.NewPCG(1, 2)), start: [2]plainMan{a, b}, advice: map[plainHands]plainAdvice{}}
}

func (p *plainDuel) d6() int { return p.rng.IntN(6) + 1 }

func (p *plainDuel) summarise(n int) map[string]*moments {
	names := []string{
		"a", "b", "draw", "turns", "a.rp", "b.rp", "a.score", "b.score", "a.wounds_taken", "b.wounds_taken",
		"fell.grave", "fell.killed", "fell.great_blow",
	}
	sums := make([]moments, len(names))
	is := func(yes bool) float64 { return map[bool]float64{true: 1}[yes] }
	for range n {
		p.play()
		a, b := &p.men[0], &p.men[1]
		fell := func(how int) float64 { return is(a.fell == how) + is(b.fell == how) }
		for i, x := range []float64{
			is(a.fell == 0 && b.fell > 0), is(a.fell > 0 && b.fell == 0), is(a.fell > 0 && b.fell > 0), float64(p.turns),
			a.rp, b.rp, a.score, b.score, float64(a.taken), float64(b.taken), fell(plainGrave), fell(plainKilled), fell(plainGreat),
		} {
			sums[i].add(x, 1)
		}
	}
	byName := map[string]*moments{}
	for i, name := range names {
		byName[name] = &sums[i]
	}
	return byName
}

func (p *plainDuel) play() {
	p.men, p.turns = p.start, 0
	cards := [2]int{3, 3}
	for p.turns < 1000 && p.men[0].fell == 0 && p.men[1].fell == 0 {
		card := p.rng.IntN(cards[0] + cards[1] + 1)
		if card == cards[0]+cards[1] {
			cards = [2]int{3, 3}
			continue
		}
		mover := 0
		if card >= cards[0] {
			mover = 1
		}
		cards[mover]--
		p.turns++
		if m := &p.men[mover]; m.dropped {
			m.dropped, m.lost = false, p.d6() < 3
		} else {
			p.exchange(m, &p.men[1-mover])
		}
	}
	for i := range p.men {
		m := &p.men[i]
		m.score = m.rp
		if m.fell == 0 && p.men[1-i].fell > 0 && m.taken == 0 {
			m.score += float64(p.d6())
		} else if m.fell >= plainKilled {
			m.score -= float64(p.d6())
		}
	}
}

func (m *plainMan) armed() bool { return !m.dropped && !m.lost }

func (m *plainMan) owes() int {
	owed := m.wounds
	if m.hadShield && m.shields == 0 {
		owed++
	}
	if !m.armed() {
		owed += 2
	}
	return owed
}

func (m *plainMan) bonus() int {
	if m.twoHanded && m.armed() {
		return 2
	}
	return 0
}

var plainMatrix = [5][5]struct {
	attack, defence, s, d int
	aa, ad                bool
}{
	{{2, 1, 0, 0, false, false}, {1, 2, 0, 0, false, false}, {3, 1, 0, 0, true, false}, {1, 3, 0, 0, true, false}, {4, 1, 0, 0, false, true}},
	{{1, 1, 0, 0, false, false}, {2, 1, 0, 0, false, false}, {2, 1, 0, 0, false, false}, {1, 2, 0, 0, false, false}, {3, 1, 0, 0, false, false}},
	{{1, 2, 0, 0, false, false}, {3, 1, 0, 0, false, false}, {1, 2, 0, 0, true, false}, {2, 1, 0, 0, false, true}, {4, 1, 0, 0, false, true}},
	{{s: 1}, {attack: 1, defence: 3}, {s: 2}, {s: 3}, {s: 1}},
	{{d: 1}, {attack: 1, defence: 4, d: 1}, {d: 1, s: 1}, {d: 1, s: 1}, {d: 1}},
}

func (p *plainDuel) exchange(att, def *plainMan) {
	const strokes, parry, counter = 3, 0, 1
	attacks, defences := 3, 4
	if att.karl {
		attacks = 5
	}
	if def.karl {
		defences = 5
	}
	attack, defence := p.rng.IntN(attacks), p.rng.IntN(defences)
	cell := &plainMatrix[attack][defence]
	att.rp, def.rp = att.rp-float64(cell.d), def.rp-float64(cell.s)
	if cell.attack == 0 {
		att.stunned, def.stunned = false, false
		return
	}
	mine, his := p.roll(att, def, cell.attack), p.roll(def, att, cell.defence)
	if owed := def.owes() - att.owes(); owed > 0 {
		mine, his = p.reroll(plainHands{mine, his, int8(min(6, owed))})
	} else if owed < 0 {
		his, mine = p.reroll(plainHands{his, mine, int8(min(6, -owed))})
	}
	a, d := mine.best(), his.best()
	onDef, onAtt := 0, 0
	switch {
	case a-d >= 2:
		onDef = a - d + att.bonus()
	case d-a >= 2 && defence == counter:
		onAtt = d - a + def.bonus()
	case a == d && a > 0 && attack < strokes && defence == counter:
		onDef, onAtt = (a+1)/2+att.bonus(), (a+1)/2+def.bonus()
	}
	if attack < strokes && att.armed() && (a == 1 || a == 2 && att.spear) {
		att.dropped, att.spares = att.spares == 0, max(0, att.spares-1)
	}
	att.stunned, def.stunned = false, false
	if onDef > 0 {
		p.blow(att, def, onDef, defence == parry)
	}
	if onAtt > 0 {
		p.blow(def, att, onAtt, false)
	}
	if cell.aa && onDef == 0 {
		p.accident(att)
	}
	if cell.ad && d < a {
		p.accident(def)
	}
}

// A plainPool counts the dice that show each face.
type plainPool [7]int8

func (d plainPool) best() int {
	face := 6
	for face > 0 && d[face] == 0 {
		face--
	}
	return face
}

func (p *plainDuel) roll(m, foe *plainMan, n int) (pool plainPool) {
	if !m.karl && foe.karl {
		n++
	}
	if m.stunned {
		n--
	}
	for range n + m.extra {
		pool[p.d6()]++
	}
	return pool
}

type plainHands struct {
	own, foe plainPool
	left     int8
}

type plainAdvice struct{ option, worth int }

// after returns the hands once option 1 (own lowest) or 2 (foe's highest) has come up face.
func (h plainHands) after(option, face int) plainHands {
	if h.left--; option == 1 {
		h.own[slices.IndexFunc(h.own[:], func(n int8) bool { return n > 0 })]--
		h.own[face]++
	} else {
		h.foe[h.foe.best()]--
		h.foe[face]++
	}
	return h
}

func (p *plainDuel) advise(h plainHands) plainAdvice {
	best := plainAdvice{worth: (h.own.best() - h.foe.best()) * [7]int{1, 6, 36, 216, 1296, 7776, 46656}[h.left]}
	if h.left == 0 {
		return best
	}
	if known, ok := p.advice[h]; ok {
		return known
	}
	for option, pool := range [3]plainPool{1: h.own, 2: h.foe} {
		if pool.best() == 0 {
			continue
		}
		worth := 0
		for face := 1; face <= 6; face++ {
			worth += p.advise(h.after(option, face)).worth
		}
		if worth > best.worth {
			best = plainAdvice{option, worth}
		}
	}
	p.advice[h] = best
	return best
}

func (p *plainDuel) reroll(h plainHands) (own, foe plainPool) {
	for option := p.advise(h).option; option != 0; option = p.advise(h).option {
		h = h.after(option, p.d6())
	}
	return h.own, h.foe
}

// Harms are numbered by the RP that they earn; a stun is -1.
const plainGrave, plainKilled, plainGreat = 3, 4, 6

var plainDamage = [7][10]int{
	1: {3: -1, 1, 2, 3, 4, 4, 6},
	2: {4: 1, 1, 2, 3, 4, 6}, 3: {4: 1, 1, 2, 3, 4, 6},
	4: {4: 1, 1, 2, 3, 6, 6}, 5: {4: 1, 1, 2, 3, 6, 6}, 6: {4: 1, 1, 2, 3, 6, 6},
}

func (p *plainDuel) blow(striker, victim *plainMan, force int, parried bool) {
	place, damage := p.d6(), p.d6()
	total := force + damage - p.protection(victim, place, damage, parried)
	harm := plainDamage[place][max(0, min(9, total))]
	if harm <= 0 {
		victim.stunned = harm < 0
		return
	}
	if striker.rp += float64(harm); victim.karl {
		striker.rp -= float64(harm) / 2
	}
	if harm >= plainGrave {
		victim.fell = harm
		return
	}
	victim.wounds, victim.taken = victim.wounds+harm, victim.taken+harm
	need := 7 - harm
	if place == 4 {
		need -= 3
	}
	if victim.armed() && p.d6() >= need {
		victim.dropped = true
	}
}

func (p *plainDuel) protection(m *plainMan, place, damage int, parried bool) int {
	shield, worn := 0, 0
	if m.shields > 0 {
		if place == 5 {
			shield = 4
		} else if parried && (place == 3 || place == 6) {
			shield = 2
		}
		if damage == 6 {
			if m.shields--; shield > 0 && p.d6() < 3 {
				shield = 0
			}
		}
	}
	cover := &worn
	if place == 1 {
		cover = &m.helmet
	} else if place <= 3 || m.sleeves && place <= 5 {
		cover = &m.armour
	}
	takes := shield + *cover
	if damage == 6 {
		*cover = 0
	}
	return takes
}

func (p *plainDuel) accident(m *plainMan) {
	if m.fell > 0 {
		return
	}
	switch p.d6() {
	case 1:
		m.dropped = m.dropped || m.armed()
	case 2:
		m.stunned, m.rp = true, m.rp-1
	case 3:
		m.rp--
	}
}

// sample times a model's trials on so many workers, tally included.
func sample(model rules.Model, workers int) func(*testing.B) {
	model.NewGame() // any tables are made before the clock starts
	return func(b *testing.B) {
		b.ReportAllocs()
		if _, err := (sim.Pool{Workers: workers}).Run(b.Context(), sim.Batch{Model: model, Seed: 1, Trials: int64(b.N)}); err != nil {
			b.Fatal(err)
		}
		b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "games/s")
	}
}

// BenchmarkRaid times one whole temple raid.
func BenchmarkRaid(b *testing.B) {
	for _, workers := range []int{1, 2} {
		b.Run(fmt.Sprintf("workers=%d", workers), sample(build(b, "toltec/temples", ""), workers))
	}
}

// BenchmarkFulford times one whole battle.
func BenchmarkFulford(b *testing.B) {
	for _, workers := range []int{1, 2} {
		b.Run(fmt.Sprintf("workers=%d", workers), sample(build(b, "saga/fulford", ""), workers))
	}
}

// BenchmarkCampaign times each of the later battles, and all three in turn.
func BenchmarkCampaign(b *testing.B) {
	for _, name := range []string{"stamford-bridge", "hastings", "campaign"} {
		b.Run(name, sample(build(b, "saga/"+name, ""), 1))
	}
}

// BenchmarkSkirmish times the worked example's three a side, and the fight at the ford.
func BenchmarkSkirmish(b *testing.B) {
	for _, name := range []string{"skirmish", "ford"} {
		b.Run(name, sample(build(b, "troll/"+name, ""), 1))
	}
}

// BenchmarkOdin times the default muster and battle, and those of the largest armies.
func BenchmarkOdin(b *testing.B) {
	b.Run("muster", sample(build(b, "odin/muster", ""), 1))
	b.Run("muster/knight's horde", sample(build(b, "odin/muster", "class=knight strategy=horde"), 1))
	b.Run("battle", sample(build(b, "odin/battle", ""), 1))
	b.Run("battle/knights' hordes", sample(build(b, "odin/battle", "a.class=knight a.strategy=horde b.class=knight b.strategy=horde"), 1))
}

// BenchmarkScript times whole questions about the shipped scripts, from reading the file, and then trials from a table and interpreted.
func BenchmarkScript(b *testing.B) {
	ask := func(name string, answer func(experiments.Study) error, settings ...param.Setting) func(*testing.B) {
		return func(b *testing.B) {
			b.Helper()
			for b.Loop() {
				study, err := catalog.Library().Open("shipped/" + name + ".star")
				if study.Set = settings; err == nil {
					err = answer(study)
				}
				if err != nil {
					b.Fatal(err)
				}
			}
		}
	}
	odds := func(s experiments.Study) error {
		_, err := experiments.Odds(b.Context(), s, rules.Options{})
		return err
	}
	b.Run("odds/risk 30 v 30", ask("risk", odds, param.Set("attackers", "30"), param.Set("defenders", "30")))
	b.Run("odds/melee", ask("toltec-melee", odds))
	b.Run("solve/pig", ask("pig", func(s experiments.Study) error {
		r, err := experiments.Solve(b.Context(), s, experiments.Crib{}, rules.Options{})
		if err == nil && math.Abs(float64(1+r.Value)/2-0.5306) > 5e-5 { // Neller and Presser, 2004
			err = fmt.Errorf("the value is %v", r.Value)
		}
		return err
	}))
	for name, script := range map[string]string{"table/risk": "risk", "table/melee": "toltec-melee", "interpreted/duel": "troll-duel"} {
		b.Run(name, func(b *testing.B) { m := build(b, "shipped/"+script+".star", ""); b.ResetTimer(); sample(m, 1)(b) })
	}
}

// BenchmarkMelee times one default D12 melee.
func BenchmarkMelee(b *testing.B) {
	b.Run("plain", func(b *testing.B) {
		p := newPlainMelee(plainVikings, plainWarriors)
		for b.Loop() {
			p.play()
		}
	})
	b.Run("workers=1", sample(build(b, "toltec/melee", ""), 1))
}

func TestMeleeAgreesWithThePlainVersion(t *testing.T) {
	for settings, p := range map[string]*plainMelee{
		"": newPlainMelee(plainVikings, plainWarriors),
		"a.troop=viking-spear a.figures=17 a.files=4 a.berserk=yes b.troop=viking b.files=9 b.flag=yes facing=rear": newPlainMelee(
			plainUnit{figures: 17, files: 4, ranks: 3, woundOn: 6, berserk: true},
			plainUnit{figures: 24, files: 9, ranks: 2, woundOn: 6, leadership: 9, flag: 1, inRear: true}),
	} {
		sums := map[string]*moments{"a": {}, "b": {}, "rounds": {}, "a.losses": {}, "b.losses": {}, "a.rounds_won": {}, "b.rounds_won": {}}
		for range plainTrials {
			p.play()
			sums["rounds"].add(float64(p.rounds), 1)
			for i, side := range []string{"a", "b"} {
				if p.units[i].stays() && !p.units[1-i].stays() {
					sums[side].add(1, 1)
				}
				sums[side+".losses"].add(float64(p.start[i].figures-p.units[i].figures), 1)
				sums[side+".rounds_won"].add(float64(p.units[i].won), 1)
			}
		}
		agree(t, build(t, "toltec/melee", settings), sums)
	}
}

// A plainUnit is a unit of the plain melee, which shares no code with the product.
type plainUnit struct {
	figures, files, ranks, woundOn, leadership, strikes, flag, won int
	berserk, inRear, fled                                          bool
}

var (
	plainVikings  = plainUnit{figures: 24, files: 6, ranks: 2, woundOn: 6, leadership: 9}
	plainWarriors = plainUnit{figures: 24, files: 6, ranks: 2, woundOn: 9, leadership: 6, strikes: 1}
)

func (u *plainUnit) stays() bool { return u.figures > 0 && !u.fled }

// A plainMelee is a charge of a on b, with a math/rand/v2 call for each die.
type plainMelee struct {
	rng          *rand.Rand
	start, units [2]plainUnit
	rounds       int
}

func newPlainMelee(a, b plainUnit) *plainMelee {
	return &plainMelee{rng: rand.New(rand.NewPCG(1, 2)), start: [2]plainUnit{a, b}}
}

func (p *plainMelee) strike(u, foe *plainUnit) (kills int) {
	need := u.woundOn
	if p.rounds == 1 && u.inRear {
		return 0
	} else if p.rounds == 1 && u.berserk {
		need--
	}
	for range min(u.figures, min(u.files, u.figures, min(foe.files, foe.figures)+2)*u.ranks) {
		if p.rng.IntN(12)+1 >= need {
			kills++
		}
	}
	return min(kills, foe.figures)
}

func (p *plainMelee) play() {
	p.units, p.rounds = p.start, 0
	for a, b := &p.units[0], &p.units[1]; a.stays() && b.stays(); {
		p.rounds++
		kills := [2]int{p.strike(a, b)}
		if p.rounds > 1 && a.strikes == b.strikes {
			kills[1] = p.strike(b, a)
			b.figures -= kills[0]
		} else {
			b.figures -= kills[0]
			kills[1] = p.strike(b, a)
		}
		a.figures -= kills[1]
		scores := kills
		for i := range p.units {
			u := &p.units[i]
			if u.figures == 0 {
				continue
			}
			scores[i] += u.flag + max(0, min(2, u.figures/u.files+min(1, u.figures%u.files/4)-2))
			u.fled = kills[1-i] > 0 && 2*u.figures < p.start[i].figures && !u.berserk && p.rng.IntN(6)+p.rng.IntN(6)+2 > u.leadership
		}
		if scores[0] > scores[1] {
			a.won++
		} else if scores[1] > scores[0] {
			b.won++
		}
	}
}
