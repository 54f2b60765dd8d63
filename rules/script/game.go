package script

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/chain"
	"example.com/holmgang/rules/param"
)

// A Solver returns how both sides play best for a chain's first goal.
type Solver func(context.Context, *chain.Chain, rules.Options) ([2]chain.Policy, error)

// A game is a script that has been read, with what its top level says. It is immutable, but for its shelf.
type game struct {
	module
	lines                  []string
	hash                   string
	start, step, describer *starlark.Function
	declared               []declaration
	outcomes               []string
	metrics                []string // those that the script names outright
	goals                  []string
	solve                  Solver
	shelf                  shelf
}

const (
	unfinished, stepsMetric, winGoal = "unfinished", "steps", "win"
	mostNames, longestName           = 100, 60
)

// ballast is memory that is never touched. Starlark makes much garbage in a small heap, and this has it collected less often.
var ballast = sync.OnceValue(func() []byte { return make([]byte, 64<<20) })

// Game reads a game's script, and runs its top level. The scenario has no default count of trials: its models are [rules.Paced].
func Game(file, source string, solve Solver) (rules.Scenario, error) {
	g := &game{lines: strings.Split(source, "\n"), hash: fmt.Sprintf("%.8x", sha256.Sum256([]byte(source))), solve: solve}
	ballast()
	program, err := compile(file, source, gameBuiltins())
	if err == nil {
		g.module, err = program.load(newThread(file))
	}
	for _, read := range []func() error{g.readFunctions, g.readOutcomes, g.readMetrics, g.readParams} {
		if err == nil {
			err = read()
		}
	}
	if err != nil {
		return rules.Scenario{}, err
	}
	credit, _ := g.globals["credit"].(starlark.String)
	first, _, _ := strings.Cut(strings.TrimSpace(source), "\n")
	summary, commented := strings.CutPrefix(first, "#")
	if !commented {
		summary = "a game of your own"
	}
	return rules.Scenario{
		Name: filepath.ToSlash(file), Summary: strings.TrimSuffix(oneLine(summary), "."), Credit: oneLine(string(credit)),
		Levers: g.levers(), Strategies: g.strategies(), Goals: g.goals, Configure: g.configure,
	}, nil
}

func (g *game) faultIn(global string, err error) error {
	return faultAt(g.outline.placeOf(global), err)
}

func (g *game) readFunctions() (err error) {
	if g.globals["step"] == nil && g.globals["attack"] != nil {
		return fmt.Errorf("%s:1: this is a strategy, and not a game: use it with --set a.strategy=%[1]s", g.file)
	}
	for _, name := range []string{"params", "outcomes"} {
		if near, ok := param.Near(name, g.globals.Keys()); ok && !g.globals.Has(name) && g.outline.words[near] == 1 {
			return g.faultIn(near, fmt.Errorf("%s is never used; did you mean %q?", near, name))
		}
	}
	if comparison := g.outline.comparedWhole(); comparison != nil {
		return faultAt(syntax.Start(comparison), errors.New("choose gives a pair, even if one side is left out: write mine, _ = choose(a = …)"))
	}
	if g.start, err = g.function("start", "p"); err != nil {
		return err
	}
	if _, describes := g.globals["describe"].(*starlark.Function); describes && g.outline.words["describe"] == 1 {
		if g.describer, err = g.function("describe", "p", "state"); err != nil {
			return err
		}
	}
	g.step, err = g.function("step", "p", "state")
	return err
}

// names reads a list of names at the top level, each of which must pass a check against those before it.
func (g *game) names(global string, check func(name string, earlier []string) error) (names []string, err error) {
	if !g.globals.Has(global) {
		return nil, nil
	}
	list, ok := g.globals[global].(starlark.Iterable)
	if !ok {
		list = starlark.Tuple{starlark.None}
	}
	for item := range starlark.Elements(list) {
		name, ok := item.(starlark.String)
		if !ok {
			return nil, g.faultIn(global, fmt.Errorf(`%s is a list of names in quotes, such as ["red", "blue"]`, global))
		}
		if err := check(string(name), names); err != nil {
			return nil, g.faultIn(global, err)
		}
		names = append(names, string(name))
	}
	return names, nil
}

// checkName fails unless a name is fit for a heading, and cannot be mistaken for an earlier one.
func checkName(what, name string, earlier []string) error {
	switch i := slices.IndexFunc(earlier, func(other string) bool { return param.Fold(other) == param.Fold(name) }); {
	case param.Fold(name) == "" || len([]rune(name)) > longestName || oneLine(name) != name:
		return fmt.Errorf("%s cannot name %s: use up to %d characters, on one line", param.Quote(name), what, longestName)
	case i >= 0:
		return fmt.Errorf("%s is too like %s, which already names %s", param.Quote(name), param.Quote(earlier[i]), what)
	case len(earlier) >= mostNames:
		return fmt.Errorf("%s is one too many: the limit is %d", param.Quote(name), mostNames)
	}
	return nil
}

func checkMetric(name string, earlier []string) error {
	if slices.Contains([]string{"edge", "wins.a", "wins.b", unfinished}, param.Fold(name)) {
		return fmt.Errorf("holmgang works out %s itself: give the metric another name", name)
	}
	return checkName("a metric", name, earlier)
}

func (g *game) readOutcomes() (err error) {
	if g.outcomes, err = g.names("outcomes", func(name string, earlier []string) error { return checkName("an outcome", name, earlier) }); err != nil {
		return err
	}
	if i := slices.Index(g.outcomes, unfinished); i >= 0 && i < 2 && i < len(g.outcomes)-1 {
		return g.faultIn("outcomes", errors.New(`"unfinished" is added for you, and is no side's: leave it out`))
	}
	if g.outcomes = slices.DeleteFunc(g.outcomes, func(name string) bool { return name == unfinished }); len(g.outcomes) == 0 {
		g.outcomes = nil
	}
	if call := g.outline.dropped("end"); call != nil {
		return faultAt(syntax.Start(call), errors.New("end does nothing unless step returns it: write return end(…)"))
	}
	for _, text := range g.outline.literals("end") {
		if _, err := g.outcome(text.Value.(string)); err != nil {
			return faultAt(text.TokenPos, err)
		}
	}
	return nil
}

// outcome returns the index of an outcome, which must be spelt just so.
func (g *game) outcome(name string) (int, error) {
	if i := slices.Index(g.outcomes, name); i >= 0 {
		return i, nil
	} else if g.outcomes == nil {
		return 0, errors.New(`the script lists no outcomes: add a line such as outcomes = ["red", "blue"], or write end()`)
	} else if name == unfinished {
		return len(g.outcomes), nil
	}
	near, _ := param.Near(name, g.outcomes)
	return 0, fmt.Errorf("unknown outcome %s; did you mean %q? (the outcomes are %s)", param.Quote(name), near, oneLine(strings.Join(g.outcomes, ", ")))
}

func (g *game) readMetrics() (err error) {
	if g.metrics, err = g.names("metrics", checkMetric); err != nil {
		return err
	}
	for _, text := range g.outline.literals("add") {
		if name := text.Value.(string); !slices.Contains(g.metrics, name) {
			if err := checkMetric(name, g.metrics); err != nil {
				return faultAt(text.TokenPos, err)
			}
			g.metrics = append(g.metrics, name)
		}
	}
	if g.outcomes != nil {
		g.goals = []string{winGoal}
	}
	for _, name := range g.metrics {
		if !slices.Contains(g.goals, name) {
			g.goals = append(g.goals, name)
		}
	}
	// A script may well have a number called goal, as for the score to reach.
	if goal, named := g.globals["goal"].(starlark.String); named && g.outline.words["goal"] == 1 {
		i, err := param.Match("goal", string(goal), g.goals)
		if err != nil {
			return g.faultIn("goal", err)
		}
		g.goals = slices.Concat(g.goals[i:i+1], g.goals[:i], g.goals[i+1:])
	}
	return nil
}

// levers returns the script's first few parameters, and the strategies if anyone chooses.
func (g *game) levers() (paths []string) {
	const few = 6
	for i, d := range g.declared[:len(g.declared)-1] {
		if ours := slices.Contains(strategyPaths[:], d.path); (!ours && i < few) || (ours && g.outline.words["choose"] > 0) {
			paths = append(paths, d.path)
		}
	}
	return paths
}

// strategies lists the two that every game has, and the functions that look like one.
func (g *game) strategies() []rules.Strategy {
	all := []rules.Strategy{{Name: random, Summary: "every option equally"}, {Name: optimal, Summary: "best play, as solve finds it for the default goal"}}
	for _, name := range g.globals.Keys() {
		if f, ok := g.globals[name].(*starlark.Function); ok && f.NumParams() == 3 {
			if third, _ := f.Param(2); third == "options" || g.outline.calls[name] == nil {
				all = append(all, rules.Strategy{Name: name, Summary: oneLine(f.Doc())})
			}
		}
	}
	return all
}

func (g *game) configure(settings []param.Setting) (*rules.Setup, error) {
	v := &variant{game: g}
	sheet, err := v.apply(settings)
	if err != nil {
		return nil, err
	}
	sheet.Files["scenario"] = g.hash
	return &rules.Setup{Sheet: sheet, Build: func(ctx context.Context, opts rules.Options) (rules.Model, error) {
		m, err := g.shelf.get(fmt.Sprintf("%q", sheet.Changes()), func() (*model, error) { return v.build(ctx, opts) })
		if err != nil {
			return nil, err
		}
		return m, nil
	}}, nil
}

// A shelf keeps the models that were built lately, since an experiment may ask for each several times.
type shelf struct {
	mu     sync.Mutex
	models []shelved // the latest last
}

type shelved struct {
	settings string
	*model
	size int
}

func (s *shelf) get(settings string, build func() (*model, error)) (*model, error) {
	const room, overhead = 4_000_000, 4000 // results
	s.mu.Lock()
	i := slices.IndexFunc(s.models, func(m shelved) bool { return m.settings == settings })
	if i >= 0 {
		defer s.mu.Unlock()
		return s.models[i].model, nil
	}
	s.mu.Unlock()
	m, err := build()
	if err != nil {
		return nil, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	for i, size := len(s.models)-1, 0; i >= 0; i-- {
		if size += s.models[i].size; size > room {
			s.models = slices.Delete(s.models, 0, i+1)
			break
		}
	}
	s.models = append(s.models, shelved{settings, m, len(m.played.results) + 4*len(m.played.keys) + overhead})
	return m, nil
}
