package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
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

// The examples in --help run as they are.
func TestHelpExamples(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, c := range commands() {
		if len(c.examples) == 0 {
			t.Errorf("%s has no examples", c.name)
		}
		for _, example := range c.examples {
			line, _, _ := strings.Cut(example, " > ")
			var stderr bytes.Buffer
			if status := run(context.Background(), strings.Fields(line)[1:], io.Discard, &stderr); status != exitDone {
				t.Errorf("%s: exit status %d: %s", example, status, &stderr)
			}
		}
	}
}
