package experiments_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/holmgang/experiments"
	"example.com/holmgang/experiments/catalog"
)

// The files under testdata/format1 stand for what users have stored. They are
// never edited: every later version must open them.
func TestFormat1StudiesAndResults(t *testing.T) {
	data, err := os.ReadFile("testdata/format1/run.json")
	if err != nil {
		t.Fatal(err)
	}
	var stored experiments.RunResult
	if err := json.Unmarshal(data, &stored); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"study.yaml", "study.json"} {
		study, err := catalog.Library().Open(filepath.Join("testdata", "format1", name))
		if err != nil {
			t.Fatal(err)
		}
		result, err := experiments.Run(t.Context(), study, experiments.Options{})
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(fmt.Sprint(stored.Title, stored.Set, stored.Seed, stored.Trials), fmt.Sprint(result.Title, result.Set, result.Seed, result.Trials)); diff != "" {
			t.Errorf("%s:\n%s", name, diff)
		}
		if result.Sampler == stored.Sampler && result.Digest != stored.Digest {
			t.Errorf("%s: the same sampler plays other games", name)
		}
	}
}

func TestFormat1Game(t *testing.T) {
	study, err := catalog.Library().Open("testdata/format1/game.yaml")
	if err != nil {
		t.Fatal(err)
	}
	result, err := experiments.Odds(t.Context(), study, experiments.Options{})
	if err != nil {
		t.Fatal(err)
	}
	// Red needs a coin, 4 or more on the higher of two dice, and then a D6 of 3 or more twice.
	if red, _ := result.Outcomes.Get("red"); red.Rate.String() != experiments.Number(1.0/2*3/4*2/3*2/3).String() || result.Sheet.Warnings != nil {
		t.Errorf("%+v", result)
	}
}

func TestFormat1SuiteBaselineAndScript(t *testing.T) {
	library := catalog.Library()
	suite, err := library.OpenSuite("testdata/format1/suite.yaml")
	if err != nil {
		t.Fatal(err)
	}
	baseline, err := library.OpenBaseline(suite)
	if err != nil || baseline == nil {
		t.Fatalf("no baseline: %v", err)
	}
	result, err := experiments.Check(t.Context(), suite, experiments.Gate{Baseline: baseline}, experiments.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if result.Verdict != experiments.Pass || len(result.Checks) != 3 || len(result.Warnings) > 0 {
		t.Errorf("%+v", result)
	}
}
