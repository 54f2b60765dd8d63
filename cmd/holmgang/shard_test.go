package main

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"
)

func TestMergePrintsWhatOneMachineDoes(t *testing.T) {
	for name, c := range map[string]struct {
		shards  int
		command string
	}{
		"a run":                   {3, "run troll/duel -n 10001 --set a.armour=mail --seed 7"},
		"more shards than trials": {5, "run troll/exchange -n 3"},
		"a map":                   {2, "run saga/fulford -n 40 --set tide=high"},
		"roads":                   {2, "run saga/campaign -n 12"},
		"a script":                {2, "run shipped/volley.star -n 1000"},
		"an exact comparison":     {3, "compare troll/exchange --vs a.armour=mail"},
		"a paired comparison":     {3, "compare troll/exchange --vs a.armour=mail --method sample -n 1000"},
		"the same rules":          {2, "compare troll/exchange --vs a.armour=none --method sample -n 100"},
		"a quick sweep":           {3, "sweep troll/exchange --vary a.wounds=0..6:2 --vary a.shields+b.shields=0..1 --measure a.rp"},
		"an exact sweep":          {4, "sweep toltec/melee --vary a.figures=4..6 --method exact"},
		"a sampled sweep":         {2, "sweep toltec/melee --vary a.figures=1..17 --set b.figures=4 --method sample -n 500"},
		"a tournament":            {3, "tournament troll/exchange --entry 'mail: armour=mail cost=2' --entry 'bare: shields=0 cost=0'"},
		"two sides":               {7, "tournament troll/exchange --entry-a swing/parry --entry-a lunge/parry --entry-b cut/counter --method sample -n 300"},
		"break-evens":             {2, "tournament odin/battle --set worth.unit=6 --entry 'knight: class=knight' --entry 'jarl: class=jarl' -n 100"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dir := filepath.ToSlash(t.TempDir())
			for k := range c.shards {
				typeIn(t, fmt.Sprintf("holmgang %s --shard %d/%d --workers %d > %s/%d.json", c.command, k+1, c.shards, k+1, dir, c.shards-k))
			}
			for _, format := range []string{"json", "table", "markdown", "csv"} {
				if diff := cmp.Diff(typeIn(t, "holmgang "+c.command+" --format "+format), typeIn(t, "holmgang merge '"+dir+"' --format "+format)); diff != "" {
					t.Errorf("%s:\n%s", format, diff)
				}
			}
		})
	}
}

func TestShardsAsPeopleSaveThem(t *testing.T) {
	t.Chdir(t.TempDir())
	const command = "holmgang run troll/exchange -n 100 --format json"
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(typeIn(t, command+" --shard 1/2"))
	if err != nil {
		t.Fatal(err)
	}
	save(t, "1.json", utf16)
	save(t, "2.json", "\ufeff"+strings.ReplaceAll(typeIn(t, command+" --shard 2/2"), `,"`, ",\r\n  \""))
	if diff := cmp.Diff(typeIn(t, command), typeIn(t, "holmgang merge 2.json 1.json --format json")); diff != "" {
		t.Error(diff)
	}
}

func TestMergeNamesAShardThatIsCutAnywhere(t *testing.T) {
	t.Chdir(t.TempDir())
	whole := strings.TrimSpace(typeIn(t, "holmgang run toltec/volley -n 100 --shard 1/1"))
	for length := 1; length < len(whole); length += 1 + length%7 {
		save(t, "cut.json", whole[:length])
		var stdout, stderr bytes.Buffer
		if status := run(t.Context(), []string{"merge", "cut.json"}, &stdout, &stderr); status != exitError || !strings.Contains(stderr.String(), "cut.json is truncated") {
			t.Fatalf("at %d bytes: exit status %d: %s", length, status, &stderr)
		}
	}
}

// contents returns the text of each file in a folder.
func contents(t *testing.T, dir string) map[string]string {
	t.Helper()
	entries, err := os.ReadDir(dir)
	files := map[string]string{}
	for _, e := range entries {
		data, readErr := os.ReadFile(filepath.Join(dir, e.Name()))
		files[e.Name()], err = string(data), errors.Join(err, readErr)
	}
	if err != nil {
		t.Fatal(err)
	}
	return files
}

// killPartWay starts a sweep that writes to out, and kills it once it has kept some points. It reports false if the sweep ended first.
func killPartWay(t *testing.T, sweep string) bool {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "holmgang", strings.Fields(sweep)...)
	if err := errors.Join(os.RemoveAll("out"), cmd.Start()); err != nil {
		t.Fatal(err)
	}
	kept := func() int {
		journals, _ := filepath.Glob("out/unfinished-*")
		if journals == nil {
			return 0
		}
		data, _ := os.ReadFile(journals[0]) // it goes when the sweep ends
		return bytes.Count(data, []byte("\n"))
	}
	ended := make(chan error, 1)
	go func() { ended <- cmd.Wait() }()
	for kept() < 3 && len(ended) == 0 {
		time.Sleep(time.Millisecond)
	}
	_ = cmd.Process.Kill() // it fails only if the sweep has ended
	if err := <-ended; cmd.ProcessState.ExitCode() == exitError {
		t.Fatal(err)
	}
	return kept() >= 3 && kept() < 40
}

func TestAKilledSweepResumes(t *testing.T) {
	t.Chdir(t.TempDir())
	var sweep string
	// The sweep is made longer each time, until the test is quick enough to catch it.
	for trials, killed := 100_000, false; !killed; trials *= 4 {
		if trials > 10_000_000 {
			t.Fatal("the sweeps ended, and no journal was seen")
		}
		sweep = fmt.Sprintf("sweep toltec/volley --vary archers=1..40 --method sample -n %d --format json --out ", trials)
		killed = killPartWay(t, sweep+"out --workers 1")
	}
	var stdout, stderr bytes.Buffer
	if status := run(t.Context(), strings.Fields(sweep+"out"), &stdout, &stderr); status != exitDone || !strings.Contains(stderr.String(), " of 40 points were finished before") {
		t.Fatalf("exit status %d: %s", status, &stderr)
	}
	if diff := cmp.Diff(typeIn(t, "holmgang "+sweep+"whole"), stdout.String()) + cmp.Diff(contents(t, "whole"), contents(t, "out")); diff != "" {
		t.Error(diff)
	}
}

// A limit on the size of files stands in for a full disk: it stops first the journal, and then the charts.
func TestAFullDiskLeavesEarlierResultsWhole(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no ulimit")
	}
	t.Chdir(t.TempDir())
	const sweep = "holmgang sweep toltec/volley --vary archers=1..4 --method sample -n 100 --out out --format json"
	typeIn(t, sweep+" --seed 2")
	before := contents(t, "out")
	for _, blocks := range []string{"2", "20"} {
		cmd := exec.CommandContext(t.Context(), "sh", "-c", "ulimit -f "+blocks+"; "+sweep)
		output, _ := cmd.CombinedOutput()
		if cmd.ProcessState.ExitCode() != exitError || !bytes.Contains(output, []byte("cannot write to out: file too large")) {
			t.Errorf("exit status %d: %s", cmd.ProcessState.ExitCode(), output)
		}
		after := contents(t, "out")
		maps.DeleteFunc(after, func(name, _ string) bool { return strings.HasPrefix(name, "unfinished-") })
		if diff := cmp.Diff(before, after); diff != "" {
			t.Error(diff)
		}
	}
	if diff := cmp.Diff(typeIn(t, sweep+" --out whole"), typeIn(t, sweep)) + cmp.Diff(contents(t, "whole"), contents(t, "out")); diff != "" {
		t.Error(diff)
	}
}
