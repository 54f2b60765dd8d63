package experiments

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"example.com/holmgang/experiments/internal/document"
	"example.com/holmgang/rules/param"
	"example.com/holmgang/sim/stats"
)

// studyOf reads a study from one line of YAML.
func studyOf(t *testing.T, yaml string) Study {
	t.Helper()
	return must(library.studyFrom(must(document.Parse("s.yaml", "{"+yaml+"}"))(t)))(t)
}

func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func TestComparedIntervalsCoverTheExactDifference(t *testing.T) {
	const runs = 400
	s := studyOf(t, "scenario: troll/duel, set: {initiative: coin}, vs: {a.armour: mail}")
	exact := must(Compare(t.Context(), s, Options{}))(t)
	s.Trials = 2000
	base, variant := must(s.game(t.Context(), Options{}))(t), must(s.with(s.Vs...).game(t.Context(), Options{}))(t)
	covered := map[Field]int{}
	for base.Seed = range uint64(runs) {
		changes := must(base.changesTo(t.Context(), variant, nil, Sample, Options{Workers: 1}))(t)
		for _, field := range exact.base.Fields() {
			if d, truth := changes.of(field), exact.of(field).Difference; d.Low <= truth && truth <= d.High {
				covered[field]++
			}
		}
	}
	// 95% of 400 is 380, with a standard deviation of 4.4.
	for _, field := range exact.base.Fields() {
		if n := covered[field]; exact.Method != Exact || n < 365 || (n > 395 && field.Name != "unfinished") {
			t.Errorf("%s: %d of %d intervals cover the exact difference", field, n, runs)
		}
	}
}

func TestPairingNarrowsTheInterval(t *testing.T) {
	r := must(Compare(t.Context(), studyOf(t, "scenario: troll/duel, vs: {a.armour: mail}, method: sample, trials: 50k"), Options{}))(t)
	d, _ := r.Outcomes.Get("a")
	apart := math.Hypot(float64(d.BaseHigh-d.BaseLow), float64(d.VariantHigh-d.VariantLow))
	if gain := math.Pow(apart/float64(d.High-d.Low), 2); gain < 4 {
		t.Errorf("pairing cuts the variance only %.1f times", gain)
	}
}

func TestPrecisionHoldsEveryDifference(t *testing.T) {
	s := studyOf(t, "scenario: troll/exchange, vs: {b.wounds: 1}, method: sample, precision: 1%")
	widest := Number(0)
	for _, d := range must(Compare(t.Context(), s, Options{}))(t).Outcomes {
		widest = max(widest, (d.Value.High-d.Value.Low)/2)
	}
	if widest > 0.01 || widest < 0.0085 { // the looks are about 1.25 times apart
		t.Errorf("the widest interval reaches %v", widest)
	}
}

func TestARuleAgainstItselfDiffersByExactlyNothing(t *testing.T) {
	for _, method := range []string{"exact", "sample"} {
		r := must(Compare(t.Context(), studyOf(t, "scenario: troll/duel, set: {initiative: coin}, vs: {a.shields: 1}, trials: 5k, method: "+method), Options{}))(t)
		for _, d := range slices.Concat(r.Outcomes, r.Metrics) {
			if v := d.Value; !r.Identical || v.Difference != 0 || v.Low != 0 || v.High != 0 {
				t.Errorf("%s, %s: %+v", method, d.Name, v)
			}
		}
	}
}

func TestAutoGoesByCountedWork(t *testing.T) {
	for yaml, want := range map[string]Method{
		"scenario: troll/exchange, vary: {a.wounds: 0..6, b.wounds: 0..6}":                                      Exact,
		"scenario: troll/duel, set: {initiative: coin}, vary: {a.wounds: 0..1}":                                 Exact,
		"scenario: troll/duel, set: {a: &k {armour: mail, helmet: metal, shields: 3}, b: *k}, vary: a.wounds=0": Sample,
		"scenario: troll/duel, vary: {a.wounds: 0..6, b.wounds: 0..6}":                                          Sample,
		"scenario: die, vary: {need: 1..2}":                                                                     Sample,
	} {
		if r := must(Sweep(t.Context(), studyOf(t, "trials: 10, "+yaml), Options{}))(t); r.Method != want {
			t.Errorf("%s: %s", yaml, r.Method)
		}
	}
}

func TestSweepPointsAreRunsInOrder(t *testing.T) {
	s := studyOf(t, "scenario: troll/exchange, method: sample, trials: 500, vary: ['a.shields+b.shields=0..3:3', 'a.strategy=Cut/Parry;swing:2,cut/jump']")
	r := must(Sweep(t.Context(), s, Options{Workers: 3}))(t)
	var sets []string
	for _, p := range r.Points {
		alone := s
		for _, c := range p.Set {
			alone = alone.with(param.Set(c.Name, c.Value.String()))
		}
		if run := must(Run(t.Context(), alone, Options{}))(t); run.Digest != fmt.Sprintf("%016x", p.digest) {
			t.Errorf("%v is not the run of the same settings", p.Set)
		}
		sets = append(sets, fmt.Sprint(p.Set[0].Value, p.Set[1].Value, p.Set[2].Value))
	}
	if got := strings.Join(sets, "|"); got != "0 0 cut/parry|0 0 swing:2,cut:1/jump|3 3 cut/parry|3 3 swing:2,cut:1/jump" {
		t.Error(got)
	}
}

func TestAnInterruptedSweepKeepsItsFirstPoints(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	r, err := Sweep(ctx, studyOf(t, "scenario: die, vary: {need: 1..6}"), Options{Workers: 1, Progress: func(_ string, done, expected int64) {
		if 2*done > expected {
			cancel()
		}
	}})
	if !errors.Is(err, context.Canceled) || !r.Partial || len(r.Points) < 3 || len(r.Points) > 4 {
		t.Errorf("%+v, %v", r, err)
	}
}

func TestImpactAllowsForTheNumberOfNudges(t *testing.T) {
	const question = "scenario: troll/exchange, under: [b, shield], measure: b.down, trials: 50k, method: "
	exact, sampled := must(Impact(t.Context(), studyOf(t, question+"exact"), Options{}))(t), must(Impact(t.Context(), studyOf(t, question+"sample"), Options{}))(t)
	truth := map[string]Number{}
	for i, e := range exact.Effects {
		for _, n := range e.Nudges {
			truth[e.Name+n.To.String()] = n.Difference
		}
		if i > 0 && math.Abs(float64(e.Nudges[0].Difference)) > math.Abs(float64(exact.Effects[i-1].Nudges[0].Difference)) {
			t.Errorf("%s is out of order", e.Name)
		}
	}
	for _, e := range sampled.Effects {
		for _, n := range e.Nudges {
			if want := truth[e.Name+n.To.String()]; n.Low > want || n.High < want {
				t.Errorf("%s=%s: %v to %v misses %v", e.Name, n.To, n.Low, n.High, want)
			}
		}
	}
	top := sampled.Effects[0]
	alone := must(Compare(t.Context(), studyOf(t, fmt.Sprintf("%ssample, vs: {%s: %s}", question, top.Name, top.Nudges[0].To)), Options{}))(t).of(sampled.Measure)
	if ratio := float64((top.Nudges[0].High - top.Nudges[0].Low) / (alone.High - alone.Low)); math.Abs(ratio-stats.Z(0.05/float64(sampled.Comparisons))/stats.Z(0.05)) > 1e-6 {
		t.Errorf("among %d nudges an interval is %v times as wide", sampled.Comparisons, ratio)
	}
}

func TestTune(t *testing.T) {
	tune := func(yaml string) *TuneResult { return must(Tune(t.Context(), studyOf(t, yaml), Options{}))(t) }
	r := tune("scenario: die, trials: 400k, vary: {need: 1..7}, target: {outcomes.a: 33%}")
	if fmt.Sprint(r.Best.Set) != "[{need 5}]" || !r.Reached || r.ConfirmedOn != "2" || r.Candidates[1].Trials > 10_000 {
		t.Errorf("%+v", r)
	}
	if fresh := must(Run(t.Context(), studyOf(t, "scenario: die, trials: 400k, seed: 2, set: {need: 5}"), Options{}))(t); fresh.Outcomes[0].Value.Rate != r.Best.Outcomes[0].Value.Rate {
		t.Error("the winner's figures are not from the fresh seed")
	}
	if r := tune("scenario: die, trials: 100k, vary: {need: 1..7}, target: {outcomes.a: 40%}"); r.Reached || fmt.Sprint(r.Best.Set) != "[{need 5}]" {
		t.Errorf("40%% is reached at %v", r.Best.Set)
	}
	if r := tune("scenario: die, trials: 20, vary: {need: 4}, target: {outcomes.a: 50%}"); r.Sure || r.Best.Trials != 320 {
		t.Errorf("sure after %d trials", r.Best.Trials)
	}
	for _, method := range []string{"exact", "sample"} {
		// Against three supporters no nudge will do, but wounds at the end of their range will.
		r := tune("scenario: troll/exchange, set: {a.supporters: 3}, each: true, under: [a.wounds, a.armour, b.helmet], target: outcomes.a_hits=0, within: 10%, method: " + method)
		if fmt.Sprint(r.Best.Set) != "[{a.wounds 6}]" || len(r.Candidates) != 1 {
			t.Errorf("%s: %v of %+v", method, r.Best.Set, r.Candidates)
		}
	}
}

func TestTournament(t *testing.T) {
	play := func(yaml string) *TournamentResult {
		return must(Tournament(t.Context(), studyOf(t, yaml), Options{}))(t)
	}
	r := play("scenario: troll/duel, set: {initiative: alternate}, entries: [swing/parry, cut/parry, 'riposte: strategy=cut/counter cost=2']")
	if fmt.Sprint(r.Loops) != "[[swing/parry cut/parry riposte]]" || r.FirstSeatEdge.Value <= 0 || r.Value != 0 {
		t.Errorf("loops %v, first seat %v, value %v", r.Loops, r.FirstSeatEdge, r.Value)
	}
	for j := range r.Columns {
		var earns Number
		for i, share := range r.Mix {
			earns += share.Value * r.Matrix[i][j].Value
			if both := (r.figure(i, j, "edge").Value - r.figure(j, i, "edge").Value) / 2; math.Abs(float64(r.Matrix[i][j].Value-both)) > 1e-8 {
				t.Errorf("cell %d, %d is not over both seats", i, j)
			}
		}
		if earns < -1e-6 {
			t.Errorf("%s beats the best mix %v", r.Columns[j], r.Mix)
		}
	}
	// One side's cards against the other's is the very game that solve solves.
	r = play("scenario: troll/exchange, entries_a: [swing/parry, cut/parry, lunge/parry], entries_b: [cut/parry, cut/counter, cut/leap, cut/jump]")
	solved := must(Solve(t.Context(), studyOf(t, "scenario: troll/exchange, goal: win"), Crib{}, Options{}))(t)
	if math.Abs(float64(r.Value-solved.Value)) > 1e-6 || len(r.Loops) != 1 || len(r.RankingB) != 4 {
		t.Errorf("value %v, want %v; loops %v", r.Value, solved.Value, r.Loops)
	}
}

func TestABreakEvenIsReadBetweenWholeValues(t *testing.T) {
	for level, want := range map[Number]*Estimate{0.5: {1, 0, 1}, 6.25: {6.25, 5.75, 6.75}, 39.5: {39.5, 39, 40}, 41: nil} {
		var l Leveller
		err := l.find(40, func(value int) (Estimate, error) {
			edge := (Number(value) - level) / 50
			return Estimate{edge, edge - 0.01, edge + 0.01}, nil
		})
		if err != nil || l.Reached != (want != nil) || fmt.Sprint(l.Estimate) != fmt.Sprint(want) {
			t.Errorf("level at %v: %+v, %v", level, l.Estimate, err)
		}
	}
}

func FuzzFlags(f *testing.F) {
	for _, text := range []string{"a.shields+b.shields=0..3,5", "a.strategy=swing:2,cut/parry;cut/jump", "mail: armour=mail weapon=two handed cost=2", "50%..60%"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if a, err := ParseAxis(text); err == nil {
			if again, err := ParseAxis(a.String()); err != nil || again.size() != a.size() {
				t.Fatalf("the axis %q is spelt %q: %v", text, a, err)
			}
		}
		if e, err := ParseEntry(text); err == nil && e.Name == "" {
			t.Fatalf("the entry %q has no name", text)
		}
		if e, err := parseBand(text); err == nil && !(e.low <= e.high) {
			t.Fatalf("the band %q is empty", text)
		}
	})
}
