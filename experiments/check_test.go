package experiments

import (
	"encoding/json"
	"fmt"
	"math"
	"regexp"
	"strings"
	"testing"

	"example.com/holmgang/experiments/internal/document"
	"example.com/holmgang/rules/param"
	"example.com/holmgang/sim/stats"
)

func gateOn(t *testing.T, checks string, gate Gate) (*CheckResult, error) {
	t.Helper()
	root, err := document.Parse("s.yaml", "checks: ["+checks+"]")
	if err != nil {
		return nil, err
	}
	suite, err := library.suiteFrom(root)
	if err != nil {
		return nil, err
	}
	return Check(t.Context(), suite, gate, Options{})
}

const watchedExchange = `{name: hits, scenario: troll/exchange, trials: 10k, set: {b.strategy: 'cut/parry:50,jump:50'},
  expect: {outcomes.a_hits: 20%..30%, outcomes.a_pushes: 10%..20%, metrics.a.rp: 0..1}}`

// The attacker hits 27.8% of parries and 21.1% of jumps, so 30 more parries in a
// hundred are two points more.
var twoPointShift = []param.Setting{param.Set("b.strategy", "cut/parry:80,jump:20")}

func TestTheGateCatchesAShiftAndRaisesNoFalseAlarm(t *testing.T) {
	baseline := must(gateOn(t, watchedExchange, Gate{Method: Sample, Record: true}))(t).Recorded
	for seed := uint64(2); seed < 102; seed++ {
		if r := must(gateOn(t, watchedExchange, Gate{Method: Sample, Seed: &seed, Baseline: baseline}))(t); r.Verdict != Pass {
			t.Errorf("seed %d raises an alarm: %+v", seed, r.Checks[0].Findings)
		}
		if seed%5 != 0 {
			continue
		}
		r := must(gateOn(t, watchedExchange, Gate{Method: Sample, Seed: &seed, Baseline: baseline, Set: twoPointShift}))(t)
		if band, drift := r.Checks[0].Findings[0], r.Checks[0].Findings[1]; r.Verdict != Fail || band.Verdict == Fail || drift.Verdict != Fail {
			t.Errorf("seed %d misses the shift: %+v", seed, r.Checks[0].Findings)
		}
	}
}

func TestVerdicts(t *testing.T) {
	const die, exchange = "scenario: die, ", "scenario: troll/exchange, "
	for check, want := range map[string]string{
		die + "expect: {outcomes.a: 40%..60%}":                                                              "pass 1000",
		die + "expect: {outcomes.a: 48%..52%}":                                                              "pass 16000",
		die + "expect: {outcomes.a: 60%..}":                                                                 "fail 1000",
		die + "expect: {outcomes.a: 50%..60%}":                                                              "undecided 64000",
		die + "expect: {outcomes.a: 50%..60%, metrics.face: ..3}":                                           "fail 1000",
		die + "trials: 5, max_trials: 12, expect: {outcomes.a: 30..70%}":                                    "undecided 12",
		die + "trials: 5, set: {need: 7}, expect: {metrics.edge: -1..-1}":                                   "undecided 320",
		die + "expect: {metrics.face.max: 6}":                                                               "pass 1000",
		exchange + "method: sample, trials: 1, vs: {b.armour: mail}, expect: {metrics.b.down: -0.1%..0.1%}": "undecided 64",
		die + "set: {need: 7}, expect: {metrics.edge: -1..-1}":                                              "undecided 64000",
		die + "expect: {metrics.face.sd: 1.6..1.708}":                                                       "undecided 8000",
		die + "vs: {need: 5}, expect: {outcomes.a: -25%..-10%}":                                             "pass 1000",
		die + "vary: need=1..6, expect: {points.5.outcomes.a: 50%..}":                                       "fail 1000",
		exchange + "expect: {outcomes.nothing: 43.75%..43.75%}":                                             "pass 0",
		exchange + "expect: {outcomes.nothing: 43.76%..50%}":                                                "fail 0",
		exchange + "trials: 1000, expect: {outcomes.nothing.count: 0..}":                                    "pass 1000",
		exchange + "command: solve, expect: {attack.lunge: 10%.., ties: Earliest}":                          "pass 0",
		exchange + "goal: rp, expect: {cards.lunge.dead: yes}":                                              "fail 0",
	} {
		r := must(gateOn(t, "{name: it, "+check+"}", Gate{}))(t)
		if got := fmt.Sprint(r.Verdict, " ", r.Checks[0].Trials); got != want {
			t.Errorf("%s: %s, want %s", check, got, want)
		}
	}
}

func TestTheErrorBudgetIsSplitOverExpectationsAndLooks(t *testing.T) {
	r := must(gateOn(t, "{name: x, scenario: die, expect: {outcomes.a: 0..1, outcomes.b: 0..1}}, {name: y, scenario: die, max_trials: 1000, expect: {outcomes.a: 0..1}}", Gate{}))(t)
	for i, looks := range []float64{7, 1} {
		f := r.Checks[i].Findings[0]
		if want := stats.Wilson(int64(math.Round(float64(f.Value)*1000)), 1000, ErrorBudget/3/looks); math.Abs(float64(f.Low)-want.Low) > 1e-9 {
			t.Errorf("check %d: the interval starts at %v, want %v", i, f.Low, want.Low)
		}
	}
}

func TestDriftCountsTheBaselinesOwnError(t *testing.T) {
	const check = "{name: it, scenario: troll/exchange, expect: {outcomes.a_hits: 0..1, metrics.a.rp: 0..1}%s}"
	for _, c := range []struct {
		hits, hitsError, rp Number
		more                string
		want                Verdict
	}{
		{0.297, 0, 0.78, "", Pass},
		{0.297, 0.01, 0.78, "", Undecided},
		{0.28, 0, 0.78, "", Fail},
		{0.28, 0, 0.78, ", tolerance: 2%", Pass},
		{0.297, 0, 0.70, "", Pass}, // its standard deviation is 1.74, so it may drift 0.087
		{0.297, 0, 0.68, ", tolerance: 20%", Fail},
		{0.297, 0, 0.68, ", tolerance: {metrics.a.rp: 0.2}", Pass},
	} {
		baseline := must(gateOn(t, fmt.Sprintf(check, ""), Gate{Record: true}))(t).Recorded
		fields := baseline.Checks[0].Fields
		fields[0].Value.Value, fields[0].Value.Error, fields[1].Value.Value = c.hits, c.hitsError, c.rp
		if r := must(gateOn(t, fmt.Sprintf(check, c.more), Gate{Baseline: baseline}))(t); r.Verdict != c.want {
			t.Errorf("%+v: %s", c, r.Verdict)
		}
	}
}

func TestABaselineOutlivesTheSampler(t *testing.T) {
	baseline := must(gateOn(t, watchedExchange, Gate{Record: true}))(t).Recorded
	verdict := func(strict bool) Verdict {
		return must(gateOn(t, watchedExchange, Gate{Baseline: baseline, Strict: strict}))(t).Verdict
	}
	if verdict(true) != Pass {
		t.Error("a fresh baseline fails a strict check")
	}
	baseline.Checks[0].Sample.Sampler, baseline.Checks[0].Sample.Digest = 0, "another"
	if verdict(false) != Pass || verdict(true) != Fail {
		t.Error("another sampler's baseline must pass, unless the check is strict")
	}
}

func TestAToleranceInPointsHoldsTheEdge(t *testing.T) {
	const check = "{name: it, scenario: troll/exchange, expect: {metrics.edge: 0..1}, tolerance: 1%}"
	baseline := must(gateOn(t, check, Gate{Record: true}))(t).Recorded
	baseline.Checks[0].Fields[0].Value.Value += 0.015
	if r := must(gateOn(t, check, Gate{Baseline: baseline}))(t); r.Verdict != Fail {
		t.Errorf("%+v", r.Checks[0].Findings)
	}
}

func TestStrictSeesTheVariantsToo(t *testing.T) {
	const check = "{name: it, scenario: troll/exchange, vs: {b.helmet: metal}, expect: {outcomes.a_hits: -1..1}}"
	baseline := must(gateOn(t, check, Gate{Record: true}))(t).Recorded
	r := must(gateOn(t, check, Gate{Baseline: baseline, Strict: true, Set: []param.Setting{param.Set("protection.metal", "3")}}))(t)
	if r.Verdict != Fail {
		t.Errorf("%+v", r.Checks[0].Findings)
	}
	if r = must(gateOn(t, check, Gate{Set: []param.Setting{param.Set("b.helmet", "leather")}}))(t); len(r.Warnings) != 1 {
		t.Errorf("a tweak that the variant overrides gives the warnings %v", r.Warnings)
	}
}

func TestWhatCannotBeCheckedIsAnError(t *testing.T) {
	baseline := must(gateOn(t, "{name: it, scenario: die, expect: {outcomes.a: 0..1}}", Gate{Record: true}))(t).Recorded
	for _, c := range []struct {
		checks, cause string
		gate          Gate
	}{
		{"", "the suite has no checks", Gate{}},
		{"{name: it, scenario: die}", "expects nothing", Gate{}},
		{"{scenario: die}", "needs a name", Gate{}},
		{"{name: it, expect: {a: 1}}", "needs a scenario or a study", Gate{}},
		{"{name: it, scenario: die}, {name: it, scenario: die}", "repeated", Gate{}},
		{"{name: it, scenario: die, expcet: {}}", `did you mean "expect"`, Gate{}},
		{"{name: it, scenario: die, expect: {outcomes.c: 0..1}}", `s.yaml:1: unknown field "outcomes.c"; did you mean "outcomes.a"`, Gate{}},
		{"{name: it, scenario: die, expect: {outcomes: 0..1}}", "holds many values", Gate{}},
		{"{name: it, scenario: die, expect: {outcomes.a: 40..60}}", "is a fraction", Gate{}},
		{"{name: it, scenario: die, expect: {metrics.edge: -5..5}}", "is a fraction", Gate{}},
		{"{name: it, scenario: troll/exchange, goal: rp, expect: {defence.parry: 0..60}}", "is a fraction", Gate{}},
		{"{name: it, scenario: die, expect: {outcomes.a: 0.4..60%}}", "no band", Gate{}},
		{"{name: it, scenario: die, expect: {outcomes.a: 40%-60%}}", "no band", Gate{}},
		{"{name: it, scenario: die, expect: {metrics.face: 3 to 4}}", "no band", Gate{}},
		{"{name: it, scenario: die, expect: {outcomes.a: 60%..40%}}", "backwards", Gate{}},
		{"{name: it, scenario: die, expect: {outcomes.a: 0..1, outcomes.a.rate: 0..1}}", "expected twice", Gate{}},
		{"{name: it, scenario: die, expect: {outcomes.a: 0..1}, tolerance: 2}", "percent sign", Gate{}},
		{"{name: it, scenario: die, expect: {outcomes.a: 0..1}, tolerance: {outcomes.b: 2%}}", "that the check expects", Gate{}},
		{"{name: it, scenario: die, command: run, vs: need=2, expect: {outcomes.a: 0..1}}", "vs has no effect", Gate{}},
		{"{name: it, scenario: die, expect: {outcomes.a: 0..1}}", "no check has that path", Gate{Set: twoPointShift}},
		{"{name: it, scenario: die, expect: {outcomes.a: 0..1}}", "record that first", Gate{Strict: true}},
		{"{name: new, scenario: die, expect: {outcomes.a: 0..1}}", "missing from the baseline", Gate{Baseline: baseline}},
		{"{name: it, scenario: die, expect: {outcomes.b: 0..1}}", "outcomes.b is missing from the baseline", Gate{Baseline: baseline}},
	} {
		if _, err := gateOn(t, c.checks, c.gate); err == nil || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%s: got %v, want %s", c.checks, err, c.cause)
		}
	}

	whole := string(must(json.Marshal(baseline))(t))
	must(parseBaseline(whole))(t)
	for _, damaged := range []string{
		"", "{}", whole[:len(whole)/2], whole + "}", strings.Replace(whole, `"value"`, `"valeu"`, 1),
		strings.Replace(whole, `"error":`, `"error":-`, 1), regexp.MustCompile(`"value":[^,]*,`).ReplaceAllString(whole, ""),
	} {
		if _, err := parseBaseline(damaged); err == nil || !strings.Contains(err.Error(), "damaged") {
			t.Errorf("%s: %v", damaged, err)
		}
	}
}

func TestATweakReachesOnlyTheChecksThatHaveItsPath(t *testing.T) {
	r := must(gateOn(t, watchedExchange+", {name: die, scenario: die, expect: {outcomes.a: 40%..60%}}", Gate{Set: []param.Setting{
		param.Set("matrix.feint.parry.attack", "3"), param.Set("attacks.feint.like", "cut"), param.Set("need", "6"),
	}}))(t)
	if len(r.Checks[0].Set) != 3 || fmt.Sprint(r.Checks[1].Set) != "[{need 6}]" || r.Checks[1].Verdict != Fail || len(r.Set) != 3 {
		t.Errorf("%+v", r)
	}
}

func FuzzSuite(f *testing.F) {
	f.Add("checks: ["+watchedExchange+"]", `{"format":1,"checks":[{"name":"x","fields":{"a":{"value":1,"error":0}}}]}`)
	f.Fuzz(func(t *testing.T, suite, baseline string) {
		if root, err := document.Parse("s.yaml", suite); err == nil && !strings.Contains(param.Fold(suite), "study") {
			if s, err := library.suiteFrom(root); err == nil && len(s.checks) == 0 {
				t.Fatal("an empty suite was read")
			}
		}
		if b, err := parseBaseline(baseline); err == nil && len(b.Checks) == 0 {
			t.Fatal("an empty baseline was read")
		}
	})
}
