package catalog_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"os"
	"slices"
	"testing"

	"example.com/holmgang/experiments"
	"example.com/holmgang/experiments/catalog"
	"example.com/holmgang/rules/param"
)

// A reference is a right answer, worked out apart from the product.
type reference struct {
	Command, Scenario, Goal, Fix string
	Set                          map[string]string
	Outcomes, Metrics            map[string]float64
	Value                        float64
}

// eachReference runs check on the references for a command.
func eachReference(t *testing.T, command string, check func(*testing.T, reference, experiments.Study)) {
	t.Helper()
	var all []reference
	if err := json.Unmarshal(must(os.ReadFile("testdata/reference.json"))(t), &all); err != nil {
		t.Fatal(err)
	}
	all = slices.DeleteFunc(all, func(r reference) bool { return r.Command != command })
	if len(all) == 0 {
		t.Fatal("no references for " + command)
	}
	for _, r := range all {
		t.Run(fmt.Sprint(r.Scenario, r.Set, r.Goal, r.Fix), func(t *testing.T) {
			t.Parallel()
			study := must(catalog.Library().Open(r.Scenario))(t)
			for _, path := range slices.Sorted(maps.Keys(r.Set)) {
				study.Set = append(study.Set, param.Set(path, r.Set[path]))
			}
			check(t, r, study)
		})
	}
}

// standardErrors is how far a sampled figure may be off. One in 150,000
// honest figures is further.
const standardErrors = 4.5

func TestReferencesBySampling(t *testing.T) {
	check := func(t *testing.T, r reference, study experiments.Study) {
		result := run(t, study, map[string]int64{"odds": 2_000_000, "run": 200_000}[r.Command], 0)
		n := float64(result.Trials)
		for name, p := range r.Outcomes {
			if got, ok := result.Outcomes.Get(name); !ok || math.Abs(float64(got.Rate)-p) > standardErrors*math.Sqrt(p*(1-p)/n) {
				t.Errorf("outcome %s: %v, want %v", name, got.Rate, p)
			}
		}
		for name, mean := range r.Metrics {
			if got, ok := result.Metrics.Get(name); !ok || math.Abs(float64(got.Mean)-mean) > standardErrors*float64(got.SD)/math.Sqrt(n) {
				t.Errorf("metric %s: %v, want %v", name, got.Mean, mean)
			}
		}
	}
	eachReference(t, "odds", check)
	eachReference(t, "run", check)
}

const exactly = 1e-6

func TestReferencesExactly(t *testing.T) {
	eachReference(t, "odds", func(t *testing.T, r reference, study experiments.Study) {
		odds := must(experiments.Odds(t.Context(), study, experiments.Options{}))(t)
		for name, p := range r.Outcomes {
			// The references have seven decimals.
			if got, ok := odds.Outcomes.Get(name); !ok || math.Abs(float64(got.Rate)-p) > float64(odds.Error)+5e-8 || odds.Error > 1e-7 {
				t.Errorf("outcome %s: %v ± %v, want %v", name, got.Rate, odds.Error, p)
			}
		}
		for name, mean := range r.Metrics {
			if got, ok := odds.Metrics.Get(name); !ok || math.Abs(float64(got.Mean)-mean) > exactly {
				t.Errorf("metric %s: %v, want %v", name, got.Mean, mean)
			}
		}
	})
	eachReference(t, "solve", func(t *testing.T, r reference, study experiments.Study) {
		if study.Goal = r.Goal; r.Fix != "" {
			study.Fix = must(experiments.ParseSide(r.Fix))(t)
		}
		got := must(experiments.Solve(t.Context(), study, experiments.Crib{}, experiments.Options{}))(t)
		if !(math.Abs(float64(got.Value)-r.Value) < exactly && got.Exploitability < exactly) {
			t.Errorf("value %v with an exploitability of %v, want %v", got.Value, got.Exploitability, r.Value)
		}
	})
}
