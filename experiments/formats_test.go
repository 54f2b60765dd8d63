package experiments_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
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

// Each folder of shards stands beside what one machine printed. A later version may add fields to that.
func TestFormat1Shards(t *testing.T) {
	for _, command := range []string{"run", "compare", "sweep", "tournament"} {
		folder := filepath.Join("testdata", "format1", "shards", command)
		result, err := catalog.Library().Merge(t.Context(), []string{folder}, experiments.Options{})
		if err != nil {
			t.Fatal(err)
		}
		var stored, merged map[string]json.RawMessage
		var printed bytes.Buffer
		data, err1 := os.ReadFile(folder + ".json")
		again, err2 := json.Marshal(result)
		if err := errors.Join(err1, err2, json.Compact(&printed, data), json.Unmarshal(printed.Bytes(), &stored), json.Unmarshal(again, &merged)); err != nil {
			t.Fatal(err)
		}
		for field, want := range stored {
			if !bytes.Equal(merged[field], want) {
				t.Errorf("%s: %s is %s, want %s", command, field, merged[field], want)
			}
		}
	}
}

func TestShardsOfTwoReleasesAreNotMerged(t *testing.T) {
	study, err := catalog.Library().Open("shipped/volley.star")
	if err != nil {
		t.Fatal(err)
	}
	study.Trials, study.Seed = 100, 3
	shard, err1 := experiments.Shard{K: 2, N: 2}.Play(t.Context(), "run", study, experiments.Options{})
	data, err2 := json.Marshal(shard)
	file := filepath.Join(t.TempDir(), "new.json")
	if err := errors.Join(err1, err2, os.WriteFile(file, data, 0o600)); err != nil {
		t.Fatal(err)
	}
	_, err = catalog.Library().Merge(t.Context(), []string{"testdata/format1/shards/run/1.json", file}, experiments.Options{})
	if !strings.Contains(fmt.Sprint(err), "new.json is foreign: it has the release") {
		t.Error(err)
	}
}
