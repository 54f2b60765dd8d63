package experiments

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"sync/atomic"
	"testing"

	"pgregory.net/rapid"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/param"
)

func TestShardsPlayEveryTrialOnceAndAboutAsMany(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n, games := rapid.IntRange(1, 40).Draw(t, "shards"), rapid.IntRange(1, 400).Draw(t, "games")
		trials := rapid.OneOf(rapid.Int64Range(1, 50), rapid.Int64Range(1000, MaxTrials)).Draw(t, "trials")
		var all []piece
		shares := make([]int64, n)
		for k := range n {
			for _, p := range (Shard{k + 1, n}).pieces(games, trials) {
				all, shares[k] = append(all, p), shares[k]+p.Trials
			}
		}
		slices.SortFunc(all, func(x, y piece) int { return cmp.Or(x.Game-y.Game, cmp.Compare(x.First, y.First)) })
		next := int64(0)
		for _, p := range all {
			if p.Trials < 1 || p.First+p.Trials > trials || int64(p.Game)*trials+p.First != next {
				t.Fatalf("%+v does not follow on from trial %d", p, next)
			}
			next += p.Trials
		}
		if next != int64(games)*trials {
			t.Fatalf("%d trials are played", next)
		}
		if trials >= 1000 && slices.Max(shares) > slices.Min(shares)*6/5 {
			t.Fatalf("the shares are %v", shares)
		}
	})
}

// A journal that is cut anywhere, or has a digit changed, gives the same sweep, and only what was lost is played again.
func TestJournalSurvivesDamage(t *testing.T) {
	var built atomic.Int64
	counted := dieScenario
	counted.Configure = func(settings []param.Setting) (*rules.Setup, error) {
		setup, err := dieScenario.Configure(settings)
		build := setup.Build
		setup.Build = func(ctx context.Context, opts Options) (rules.Model, error) {
			built.Add(1)
			return build(ctx, opts)
		}
		return setup, err
	}
	axis, err := ParseAxis("need=1..6")
	if err != nil {
		t.Fatal(err)
	}
	ctx, dir := t.Context(), t.TempDir()
	sweep := func(t rapid.TB, seed uint64) (result []byte, played int) {
		s := Study{Scenario: counted, Seed: seed, Method: Sample, Vary: []Axis{axis}, Journal: &Journal{Dir: dir}}
		built.Store(0)
		r, err := Sweep(ctx, s, Options{Workers: 1})
		if err != nil {
			t.Fatal(err)
		}
		if result, err = json.Marshal(r); err != nil {
			t.Fatal(err)
		}
		return result, int(built.Load())
	}
	want, _ := sweep(t, 1)
	files, _ := filepath.Glob(filepath.Join(dir, "*"))
	whole, err := os.ReadFile(files[0])
	if err != nil {
		t.Fatal(err)
	}
	if _, played := sweep(t, 2); played != 6 {
		t.Errorf("another seed played %d points", played)
	}
	rapid.Check(t, func(t *rapid.T) {
		kept := slices.Clone(whole[:rapid.IntRange(0, len(whole)).Draw(t, "length")])
		lost := 6 - len(checksumEnd.FindAll(kept, -1))
		if at := bytes.LastIndex(kept, []byte(`"endings":[`)); lost < 5 && len(checksumEnd.Find(kept[at:])) > 0 && rapid.Bool().Draw(t, "changed") {
			kept[at+len(`"endings":[`)] ^= 1
			lost++
		}
		if err := os.WriteFile(files[0], kept, 0o600); err != nil {
			t.Fatal(err)
		}
		for _, lost := range []int{lost, 0} {
			if got, played := sweep(t, 1); !bytes.Equal(got, want) || played != lost {
				t.Fatalf("%d points were played for %d lost, and gave %s", played, lost, got)
			}
		}
	})
}

var checksumEnd = regexp.MustCompile(`"checksum":"\w+"}`)
