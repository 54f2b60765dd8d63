package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"example.com/holmgang/experiments"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"holmgang": main}) }

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{Dir: "testdata", Cmds: map[string]func(*testscript.TestScript, bool, []string){
		// "exits N ARGS..." runs holmgang and checks its exact exit status.
		"exits": func(ts *testscript.TestScript, _ bool, args []string) {
			status := 0
			if exit, ok := errors.AsType[*exec.ExitError](ts.Exec("holmgang", args[1:]...)); ok {
				status = exit.ExitCode()
			}
			if strconv.Itoa(status) != args[0] {
				ts.Fatalf("exit status %d, want %s", status, args[0])
			}
		},
	}})
}

func TestInterruptDoesNotWaitForAScript(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows cannot send a process Ctrl-C")
	}
	t.Chdir(t.TempDir())
	// It prints as it gets stuck. Without the interrupt, the watchdog would end it with another status.
	save(t, "stuck.star", "def attack(me, foe):\n  print('now')\n  x = 3\n  for _ in range(40):\n    x = x * x\ndefend = attack\n")
	cmd := exec.CommandContext(t.Context(), "holmgang", "run", "troll/duel", "--set", "a.strategy=stuck.star")
	stderr, err := cmd.StderrPipe()
	if err = errors.Join(err, cmd.Start()); err != nil {
		t.Fatal(err)
	}
	_, err = stderr.Read(make([]byte, 1))
	if err = errors.Join(err, cmd.Process.Signal(os.Interrupt), cmd.Wait()); cmd.ProcessState.ExitCode() != exitInterrupted {
		t.Errorf("exit status %d: %v", cmd.ProcessState.ExitCode(), err)
	}
}

func TestInterrupt(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows cannot send a process Ctrl-C")
	}
	out := filepath.Join(t.TempDir(), "out")
	var stdout bytes.Buffer
	// The signal is sent later each time, until it finds the trials under way.
	for wait := 100 * time.Millisecond; stdout.Len() == 0 && wait < time.Minute; wait *= 2 {
		cmd := exec.CommandContext(t.Context(), "holmgang", "run", "troll/exchange", "-n", "1e12", "--format", "json", "--out", out)
		cmd.Stdout = &stdout
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		time.Sleep(wait)
		err := errors.Join(cmd.Process.Signal(os.Interrupt), cmd.Wait())
		if status := cmd.ProcessState.ExitCode(); stdout.Len() > 0 && status != exitInterrupted {
			t.Fatalf("exit status %d: %v", status, err)
		}
	}
	var result experiments.RunResult
	if err := json.Unmarshal(stdout.Bytes(), &result); err != nil || !result.Partial || result.Trials == 0 {
		t.Fatalf("%v: %s", err, &stdout)
	}
	saved, _ := filepath.Glob(filepath.Join(out, "*"))
	if data, err := os.ReadFile(filepath.Join(out, "partial", "result.json")); !bytes.Equal(data, stdout.Bytes()) || len(saved) != 1 {
		t.Errorf("the partial result is not saved apart: %v, %v", saved, err)
	}
}

var shellWord = regexp.MustCompile(`'[^']*'|\S+`)

// typeIn runs a line as a shell would, and returns what it printed. The line may
// redirect that to a file, and may end in a comment such as "# exits 1".
func typeIn(t *testing.T, line string) string {
	t.Helper()
	command, comment, _ := strings.Cut(line, " # ")
	command, file, _ := strings.Cut(command, " > ")
	args := shellWord.FindAllString(command, -1)[1:]
	for i, arg := range args {
		args[i] = strings.Trim(arg, "'")
	}
	want := exitDone
	if status, ok := strings.CutPrefix(comment, "exits "); ok {
		want = int(status[0] - '0')
	}
	var stdout, stderr bytes.Buffer
	if status := run(t.Context(), args, &stdout, &stderr); status != want {
		t.Errorf("%s: exit status %d: %s%s", line, status, &stderr, &stdout)
	}
	if file != "" {
		save(t, strings.TrimSpace(file), stdout.String())
	}
	return stdout.String()
}

func save(t *testing.T, file, text string) {
	t.Helper()
	if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

// A tutorial's yaml and python blocks are saved under the name in their first line, its sh
// blocks are run, and its text blocks must be in what the last command printed.
func TestTutorials(t *testing.T) {
	for page, blocks := range map[string]int{"tutorial": 6, "your-game": 5, "shards": 2} {
		t.Run(page, func(t *testing.T) { follow(t, "../../docs/"+page+".md", blocks) })
	}
}

func follow(t *testing.T, file string, least int) {
	page, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	t.Chdir(t.TempDir())
	blocks := regexp.MustCompile("(?s)```(\\w+)\n(.*?)```").FindAllStringSubmatch(string(page), -1)
	if len(blocks) < least {
		t.Fatalf("the tutorial has only %d blocks", len(blocks))
	}
	flat := func(text string) string { return strings.Join(strings.Fields(text), " ") }
	printed := ""
	for _, block := range blocks {
		switch kind, text := block[1], block[2]; kind {
		case "yaml", "python":
			save(t, strings.Fields(text)[1], text)
		case "console": // for another program
		case "sh":
			for line := range strings.Lines(text) {
				printed = typeIn(t, strings.TrimSpace(line))
			}
		default:
			if !strings.Contains(flat(printed), flat(text)) {
				t.Errorf("the tutorial says\n%s\nbut holmgang printed\n%s", text, printed)
			}
		}
	}
}

// The examples in --help run as they are.
func TestHelpExamples(t *testing.T) {
	t.Chdir(t.TempDir())
	save(t, "balance.yaml", "checks: [{name: hits, scenario: troll/exchange, expect: {outcomes.a_hits: 25%..35%}}]")
	for _, c := range commands() {
		if len(c.examples) == 0 {
			t.Errorf("%s has no examples", c.name)
		}
		for _, example := range c.examples {
			if example != "holmgang report --out out" && !c.endless { // that takes most of a minute, and CI checks its suite
				typeIn(t, example)
			}
		}
	}
}
