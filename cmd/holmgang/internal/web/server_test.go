package web

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/holmgang/experiments"
	"example.com/holmgang/experiments/catalog"
	"example.com/holmgang/reports"
	"example.com/holmgang/rules/param"
)

func TestMain(m *testing.M) {
	if slices.Contains(os.Args, ChildFlag) {
		Answer(context.Background(), os.Stdin, os.Stdout)
		return
	}
	m.Run()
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

// serve returns the address of a server, and a function that shuts it down.
func serve(t *testing.T) (url string, stop func()) {
	listener, done := must(new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0"))(t), make(chan error, 1)
	ctx, cancel := context.WithCancel(context.WithoutCancel(t.Context()))
	program := must(os.Executable())(t)
	go func() { done <- Serve(ctx, listener, Options{Program: program}) }()
	t.Cleanup(func() {
		if cancel(); <-done != nil {
			t.Error("it did not shut down cleanly")
		}
	})
	return "http://" + listener.Addr().String(), cancel
}

// An answer is one that is being read.
type answer struct {
	status int
	lines  *bufio.Reader
	close  func() error
}

func post(t *testing.T, url string, body []byte, headers ...string) answer {
	t.Helper()
	r := must(http.NewRequestWithContext(t.Context(), http.MethodPost, url+"/api/ask", bytes.NewReader(body)))(t)
	r.Header.Set("Content-Type", "application/json")
	for pair := range slices.Chunk(headers, 2) {
		if r.Header.Set(pair[0], pair[1]); pair[0] == "Host" {
			r.Host = pair[1]
		}
	}
	response := must(http.DefaultClient.Do(r))(t) //nolint:bodyclose // it ends with the test's context
	return answer{response.StatusCode, bufio.NewReader(response.Body), response.Body.Close}
}

func put(t *testing.T, url string, q question) answer { return post(t, url, must(json.Marshal(q))(t)) }

// all returns the last frame of each kind, as one.
func (a answer) all(t *testing.T) (f frame) {
	t.Helper()
	for line := range bytes.Lines(must(io.ReadAll(a.lines))(t)) {
		if err := json.Unmarshal(line, &f); err != nil {
			t.Fatal(err)
		}
	}
	return f
}

func TestRefusals(t *testing.T) {
	url, _ := serve(t)
	const fine = `{"scenario": "troll/karls"}`
	for _, c := range []struct {
		body    string
		headers []string
		status  int
	}{
		{fine, []string{"Origin", url}, http.StatusOK},
		{fine, []string{"Host", "localhost:8000", "Origin", "http://localhost:8000"}, http.StatusOK},
		{fine, []string{"Host", "games.example"}, http.StatusForbidden},
		{fine, []string{"Host", "192.0.2.1"}, http.StatusForbidden},
		{fine, []string{"Origin", "http://games.example"}, http.StatusForbidden},
		{fine, []string{"Origin", "http://127.0.0.1:1"}, http.StatusForbidden},
		{fine, []string{"Origin", "null"}, http.StatusForbidden},
		{fine, []string{"Content-Type", "text/plain"}, http.StatusUnsupportedMediaType},
		{`{"scenaro": "troll/karls"}`, nil, http.StatusBadRequest},
		{`{"scenario": "` + strings.Repeat("x", mostBytes) + `"}`, nil, http.StatusRequestEntityTooLarge},
	} {
		a := post(t, url, []byte(c.body), c.headers...)
		if f := a.all(t); a.status != c.status || f.Done != (c.status == http.StatusOK) || f.Done == (f.Faults != nil) {
			t.Errorf("%.40s with %v: %d, %+v", c.body, c.headers, a.status, f.Faults)
		}
	}
}

func TestItReadsNoFile(t *testing.T) {
	url, _ := serve(t)
	study, script := filepath.Join(t.TempDir(), "secret.yaml"), filepath.Join(t.TempDir(), "secret.star")
	for _, file := range []string{study, script} {
		if err := os.WriteFile(file, []byte("password"), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for _, q := range []question{
		{Scenario: study}, {Scenario: script}, {Scenario: "troll/duel", Set: []string{"a.strategy=" + script}},
		{Scenario: "troll/duel", View: "sweep", Vary: []string{"a.strategy=" + script}},
		{Scenario: "s.yaml", Files: map[string][]byte{"s.yaml": []byte("scenario: " + script)}},
		{Scenario: "shipped/../" + script},
	} {
		if f := put(t, url, q).all(t); len(f.Faults) != 1 || !regexp.MustCompile("has not been opened|unknown shipped").MatchString(f.Faults[0].Text) {
			t.Errorf("%+v: %+v", q, f.Faults)
		}
	}
}

func TestFaultsGoBesideTheirFields(t *testing.T) {
	url, _ := serve(t)
	for want, q := range map[string]question{
		"[a.shields b.rank]": {Scenario: "troll/duel", Set: []string{"a.shields=9", "b.rank=jarl", "a.armour=mail"}},
		"[shield.lft]":       {Scenario: "troll/duel", Set: []string{"shield.lft=1", "a.armour=mail"}},
		"[weapon]":           {Scenario: "troll/shot", Set: []string{"cover=hard", "weapon=sling"}},
		"[n]":                {Scenario: "troll/duel", Trials: "1e9"},
		"[vary-1]":           {Scenario: "troll/duel", View: "sweep"},
		"[vary-2]":           {Scenario: "troll/duel", View: "sweep", Vary: []string{"a.armour", "a.shields=0,many"}},
	} {
		f, places := put(t, url, q).all(t), []string(nil)
		for _, fault := range f.Faults {
			places = append(places, fault.Path+fault.Box)
		}
		if fmt.Sprint(places) != want || f.Form == nil {
			t.Errorf("%+v", f.Faults)
		}
	}
}

func TestItAnswersAsTheCommandLineDoes(t *testing.T) {
	url, _ := serve(t)
	q := question{Scenario: "troll/skirmish", Set: []string{"bands.b.men.karls.count=4"}, View: "results", Trials: "20k", Seed: "7", Download: "csv"}
	s := must(catalog.Library().Open(q.Scenario))(t)
	s.Vs, s.Trials, s.Seed, s.Method = []param.Setting{param.Set("bands.b.men.karls.count", "4")}, 20_000, 7, experiments.Sample
	var want strings.Builder
	compared := reports.Compare(must(experiments.Compare(t.Context(), s, experiments.Options{}))(t))
	if err := compared.Write(&want, reports.Style{Format: reports.CSV}); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(want.String(), put(t, url, q).all(t).File.Text); diff != "" {
		t.Error(diff)
	}
	if q.Download = ""; put(t, url, q).all(t).Commands[0] != compared.Command() {
		t.Errorf("the command is not %s", compared.Command())
	}
	q.Download = "study"
	q = question{Scenario: "study.yaml", Files: map[string][]byte{"study.yaml": []byte(put(t, url, q).all(t).File.Text)}}
	if f := put(t, url, q).all(t); !slices.Equal(f.Form.Meant.Set, []string{"bands.b.men.karls.count=4"}) {
		t.Errorf("the study file lost the edit: %+v", f.Faults)
	}
}

func TestEveryScenarioHasAFormAndResults(t *testing.T) {
	url, _ := serve(t)
	for _, s := range catalog.Library().Scenarios {
		f := put(t, url, question{Scenario: s.Name, View: "results", Trials: "20"}).all(t)
		if !f.Done || f.Scores.Trials != 20 {
			t.Fatalf("%s: %+v", s.Name, f.Faults)
		}
		var collect func(groups []group) []string
		collect = func(groups []group) (paths []string) {
			for _, g := range groups {
				paths = slices.Concat(paths, g.Fields, collect(g.Groups))
				for _, grid := range g.Grids {
					paths = append(paths, slices.Concat(grid.Cells...)...)
				}
			}
			return paths
		}
		paths := collect(f.Form.Groups)
		if slices.Sort(paths); len(slices.Compact(slices.Clone(paths))) != len(paths) || len(paths) != len(f.Form.Fields) ||
			slices.ContainsFunc(paths, func(path string) bool { return f.Form.Fields[path].Kind == "" }) {
			t.Errorf("%s has %d parameters, and its groups %d", s.Name, len(f.Form.Fields), len(paths))
		}
	}
}

func TestABadScriptTakesOnlyItsOwnRunDown(t *testing.T) {
	url, _ := serve(t)
	for _, step := range []string{
		`return ("x" * 1000000).replace("x", "y" * 1000000)`,
		"s = 'x'\n  while True:\n    s += s",
		"hoard = []\n  while True:\n    hoard.append('x' * 5000000)",
	} {
		script := "def start(p):\n  return 0\ndef step(p, state):\n  " + step
		if f := put(t, url, question{Scenario: "g.star", Files: map[string][]byte{"g.star": []byte(script)}, View: "results"}).all(t); len(f.Faults) != 1 ||
			!strings.Contains(f.Faults[0].Text, "memory") {
			t.Errorf("%s: %+v", step, f.Faults)
		}
	}
	if !put(t, url, question{Scenario: "troll/karls", View: "odds"}).all(t).Done {
		t.Error("the server is down")
	}
}

func TestRunsAreCappedAndStopWhenTheClientLeaves(t *testing.T) {
	url, stop := serve(t)
	long, quick := question{Scenario: "saga/fulford", View: "results", Trials: "100M"}, question{Scenario: "troll/karls"}
	var runs []answer
	for range mostAtOnce {
		runs = append(runs, put(t, url, long))
	}
	if a := put(t, url, quick); a.status != http.StatusTooManyRequests || !strings.Contains(a.all(t).Faults[0].Text, "4 runs are under way") {
		t.Errorf("a fifth run: %d", a.status)
	}
	// A slot is given up only once its child is dead.
	if err := runs[0].close(); err != nil || !put(t, url, quick).all(t).Done {
		t.Errorf("the run of a client who left goes on: %v", err)
	}
	if stop(); runs[1].all(t).Done {
		t.Error("a run was finished after the server stopped")
	}
}
