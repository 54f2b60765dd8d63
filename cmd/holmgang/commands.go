package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"example.com/holmgang/cmd/holmgang/internal/web"
	"example.com/holmgang/experiments"
	"example.com/holmgang/rules/param"
	"example.com/holmgang/rules/script"
)

// Exit statuses.
const (
	exitDone        = 0
	exitFailed      = 1
	exitError       = 2
	exitUndecided   = 3
	exitInterrupted = 130
)

// A command is one verb of the program.
type command struct {
	name, arguments string
	summary         string
	about           string
	examples        []string
	playsStrategies bool   // as the settings name them
	endless         bool   // Ctrl-C is its usual end
	takesPaths      bool   // after the scenario
	journalled      string // what it calls the games that --out keeps as each is finished

	// setup declares the command's flags and returns its action.
	setup func(*call) func(context.Context) error
}

func commands() []command {
	return []command{
		listCommand, paramsCommand, initCommand, runCommand, replayCommand, oddsCommand, solveCommand,
		compareCommand, sweepCommand, impactCommand, tuneCommand, tournamentCommand, checkCommand, reportCommand, mergeCommand, serveCommand,
	}
}

// run carries out a command line and returns the exit status.
func run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	if slices.Equal(args, []string{web.ChildFlag}) {
		web.Answer(ctx, os.Stdin, stdout)
		return exitDone
	}
	err := script.Guard(ctx, func() error { return dispatch(ctx, args, stdout, stderr) })
	switch {
	case err == nil:
		return exitDone
	case errors.Is(err, errFailed):
		return exitFailed
	case errors.Is(err, errUndecided):
		return exitUndecided
	case errors.Is(err, context.Canceled):
		say(stderr, "holmgang: interrupted")
		return exitInterrupted
	}
	for line := range strings.Lines(err.Error()) {
		say(stderr, "holmgang: "+strings.TrimSuffix(line, "\n"))
	}
	return exitError
}

// say writes a line to stderr, where a failure has nowhere to be reported.
func say(stderr io.Writer, line string) { _, _ = fmt.Fprintln(stderr, line) }

func dispatch(ctx context.Context, args []string, stdout, stderr io.Writer) error {
	if len(args) == 0 {
		say(stderr, overview())
		return errors.New("name a command")
	}
	switch args[0] {
	case "--version", "version":
		_, err := fmt.Fprintf(stdout, "holmgang %s (format %d)\n", experiments.Release(), experiments.Format)
		return err
	case "--help", "-h", "help":
		if len(args) == 1 {
			_, err := io.WriteString(stdout, overview())
			return err
		}
		args = []string{args[1], "--help"}
	}
	if strings.HasPrefix(args[0], "-") {
		return fmt.Errorf("name a command before %s, as in: holmgang run troll/duel (see holmgang --help)", param.Quote(args[0]))
	}
	var names []string
	for _, c := range commands() {
		names = append(names, c.name)
	}
	i, err := param.Match("command", args[0], names)
	if err != nil {
		return err
	}
	return commands()[i].execute(ctx, args[1:], stdout, stderr)
}

func (cmd command) execute(ctx context.Context, args []string, stdout, stderr io.Writer) error {
	c := &call{command: cmd, warned: map[string]bool{}, flags: pflag.NewFlagSet(cmd.name, pflag.ContinueOnError), stdout: stdout, stderr: stderr}
	c.flags.SortFlags = false
	c.flags.SetOutput(io.Discard)
	action := cmd.setup(c)
	help := c.flags.BoolP("help", "h", false, "show this help")
	if err := c.flags.Parse(args); err != nil {
		return c.flagError(err)
	}
	if *help {
		const noise = "[=true|false]"
		flags := strings.ReplaceAll(c.flags.FlagUsagesWrapped(80), noise, strings.Repeat(" ", len(noise)))
		_, err := fmt.Fprintf(stdout, "Usage: holmgang %s %s\n\n%s\n\nFlags:\n%s\nExamples:\n  %s\n",
			cmd.name, cmd.arguments, cmd.about, flags, strings.Join(cmd.examples, "\n  "))
		return err
	}
	if err := action(ctx); err != nil || cmd.endless {
		return err
	}
	return ctx.Err()
}

func overview() string {
	var b strings.Builder
	b.WriteString("holmgang plays a tabletop game millions of times, to show how it is balanced.\n\n")
	b.WriteString("Usage: holmgang COMMAND [SCENARIO] [flags]\n\nCommands:\n")
	for _, c := range commands() {
		fmt.Fprintf(&b, "  %-11s %s\n", c.name, c.summary)
	}
	b.WriteString(`
SCENARIO is a built-in name, such as troll/duel, a study file (.yaml, .json),
or a game of your own (.star): holmgang init --game starts one.

Examples:
  holmgang report --out out
  holmgang compare troll/duel --vs a.armour=mail
  holmgang run --help
  holmgang --version

Exit status: 0 done, 1 a check failed, 2 bad input or another error,
3 a check is undecided and none failed, 130 interrupted.
`)
	return b.String()
}
