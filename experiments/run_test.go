package experiments

import (
	"context"
	"encoding/json"
	"errors"
	"testing"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/dice"
	"example.com/holmgang/rules/param"
)

// A die is a game of one roll, which a wins on `need` or more. With a need of 0
// it has no outcomes.
type die struct {
	Need   int `param:"need" range:"0..7" basis:"assumption" doc:"what a needs"`
	metric [1]int32
}

var dieScenario = rules.Scenario{Name: "die", Trials: 1000, Configure: func(settings []param.Setting) (*rules.Setup, error) {
	d := die{Need: 4}
	sheet, err := param.Apply(&d, settings)
	return &rules.Setup{Sheet: sheet, Build: func(context.Context, Options) (rules.Model, error) { return d, nil }}, err
}}

func (d die) Schema() *rules.Schema {
	s := &rules.Schema{Metrics: []rules.Metric{{Name: "face"}}}
	if d.Need > 0 {
		s.Endings = []rules.Ending{{Name: "a", Winner: rules.A}, {Name: "b", Winner: rules.B}}
	}
	return s
}

func (d die) NewGame() rules.Game          { return &d }
func (die) Tell(*rules.Trace) []rules.Line { return nil }

func (d *die) Play(s *dice.Source, _ *rules.Trace) rules.Outcome {
	d.metric[0] = int32(s.D6())
	if int(d.metric[0]) < d.Need {
		return rules.Outcome{Ending: 1, Metrics: d.metric[:]}
	}
	return rules.Outcome{Metrics: d.metric[:]}
}

func runDie(t *testing.T, need string, trials int64, precision float64) *RunResult {
	t.Helper()
	s := NewStudy(dieScenario, param.Set("need", need))
	s.Trials, s.Precision = trials, precision
	r, err := Run(t.Context(), s, Options{})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestPrecisionStopsAtTheFirstLookThatIsEnough(t *testing.T) {
	// An even chance needs (1.96 × 0.5 / 0.01)² = 9,604 trials, one in six 5,335,
	// and a D6's mean to within 1% (1.96 × 1.708 / 0.035)² = 9,148.
	for need, trials := range map[string]int64{"4": 10_000, "6": 6400, "7": 1000, "0": 10_000} {
		r := runDie(t, need, 0, 0.01)
		if r.Trials != trials || r.Digest != runDie(t, need, trials, 0).Digest {
			t.Errorf("need %s: stopped at %d, want %d and the digest of a plain run", need, r.Trials, trials)
		}
	}
}

func TestCertainOutcomesKeepAnInterval(t *testing.T) {
	r := runDie(t, "7", 20, 0)
	never, _ := r.Outcomes.Get("a")
	wins, _ := r.Metrics.Get("wins.a")
	if edge, _ := r.Metrics.Get("edge"); edge.Low != -1 || edge.High != 2*never.High-1 {
		t.Errorf("the edge runs from %v to %v", edge.Low, edge.High)
	}
	if never.Low != 0 || never.High.String()[:6] != "0.1611" || wins.High != never.High {
		t.Errorf("0 of 20: %+v, and as a metric up to %v", never, wins.High)
	}
}

func TestResultsReadBack(t *testing.T) {
	for _, trials := range []int64{1, 100} { // one trial has no standard deviation
		first, err1 := json.Marshal(runDie(t, "5", trials, 0))
		var back RunResult
		err2 := json.Unmarshal(first, &back)
		second, err3 := json.Marshal(back)
		if err := errors.Join(err1, err2, err3); err != nil || string(first) != string(second) {
			t.Errorf("%s\nreads back as\n%s\n%v", first, second, err)
		}
	}
}

func TestAnInterruptedRunIsMarkedPartial(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	s := NewStudy(dieScenario)
	s.Trials = MaxTrials
	r, err := Run(ctx, s, Options{Progress: func(string, int64, int64) { cancel() }})
	if !errors.Is(err, context.Canceled) || !r.Partial || r.Digest != runDie(t, "4", r.Trials, 0).Digest {
		t.Errorf("%+v, %v", r, err)
	}
}
