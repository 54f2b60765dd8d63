package script

import (
	"context"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/chain"
	"example.com/holmgang/rules/param"
	"example.com/holmgang/sim"
	"example.com/holmgang/sim/exact"
)

// scriptOf returns a game whose step starts on line 6. Lines are parted by |, and one that starts with def or @ is at the top level.
func scriptOf(lines string) string {
	source := "params = {'hits': 3, 'a': {'name': 'Egil'}}\noutcomes = ['red', 'blue']\ndef start(p):\n return 0\ndef step(p, state):\n"
	for line := range strings.SplitSeq(lines, "|") {
		if top, ok := strings.CutPrefix(line, "@"); ok || strings.HasPrefix(line, "def ") {
			source += top + "\n"
		} else {
			source += " " + line + "\n"
		}
	}
	return source
}

func setUp(source string, settings ...string) (*rules.Setup, error) {
	s, err := Game("g.star", source, exact.Best)
	if err != nil {
		return nil, err
	}
	var set []param.Setting
	for _, pair := range settings {
		path, value, _ := strings.Cut(pair, "=")
		set = append(set, param.Set(path, value))
	}
	return s.Configure(set)
}

func tryModel(lines string, workers int, settings ...string) (rules.Model, error) {
	setup, err := setUp(scriptOf(lines), settings...)
	if err != nil {
		return nil, err
	}
	return setup.Build(context.Background(), rules.Options{Workers: workers})
}

func modelOf(t rapid.TB, lines string, settings ...string) *model {
	t.Helper()
	m, err := tryModel(lines, 0, settings...)
	if err != nil {
		t.Fatal(err)
	}
	return m.(*model)
}

// chancesOf returns the exact chance of each value of the first metric, which only the last step may add to.
func chancesOf(t rapid.TB, m *model) map[int32]float64 {
	t.Helper()
	c, policies, err := m.Chain(context.Background(), rules.Options{})
	if err != nil {
		t.Fatal(err)
	}
	odds, err := exact.Chances(context.Background(), c, policies, exact.MaxWork, rules.Options{})
	if err != nil {
		t.Fatal(err)
	}
	chances := map[int32]float64{}
	for i, p := range odds.Finals {
		chances[c.Finals[i].Metrics[0]] += p
	}
	return chances
}

// interpreted returns a model as it would be with no table.
func interpreted(m *model) *model { return &model{variant: m.variant, first: m.table.keys[0]} }

// agree fails unless a model's trials give the first metric as often as it should come.
func agree(t rapid.TB, m *model, trials int64, chances map[int32]float64) {
	t.Helper()
	tally, err := sim.Pool{}.Run(context.Background(), sim.Batch{Model: m, Seed: 1, Trials: trials})
	if err != nil {
		t.Fatal(err)
	}
	for _, bin := range tally.Metrics[0] {
		if n := chances[bin.Value] * float64(trials); n == 0 || math.Abs(float64(bin.Count)-n) > 5*math.Sqrt(n)+3 {
			t.Fatalf("%d came up %d times, and should %v", bin.Value, bin.Count, n)
		}
	}
}

func TestChances(t *testing.T) {
	for _, c := range []struct {
		x, more string
		value   int32
		want    float64
	}{
		{"roll('2d6+1')", "", 8, 1.0 / 6},
		{"roll('4d6kh3')", "", 18, 21.0 / 1296},
		{"passes('2d6', at_most = 9)", "", 1, 30.0 / 36},
		{"passes('d20', at_least = 5, at_most = 9)", "", 1, 0.25},
		{"count(3, 6, 5)", "", 2, 6.0 / 27},
		{"count(0, 6, 5) + count(2, 6, 0) + count(2, 6, 9)", "", 2, 1},
		{"pool(2, 20)[0]", "", 20, 39.0 / 400},
		{"pool(3, 6) == (5, 5, 2)", "", 1, 3.0 / 216},
		{"pick({1: 0.25, 2: 0, 3: 1})", "", 1, 0.2},
		{"pick([4, 4, 5])", "", 4, 2.0 / 3},
		{"hurt()", "def hurt():|men = [{'hp': 2}, {'hp': 3}]|pick(men)['hp'] -= roll('d2')|return men[0]['hp']", 0, 0.25},
		{"boom()", "def boom():|face = roll('d6')|return face + boom() if face == 6 else face", 14, 1.0 / 216},
		{"deep(0)", "def deep(n):|return deep(n + 1) if pick([True, False]) else n", 3, 1.0 / 16},
		{"best(3)", "def best(n):|return max(roll('d6'), best(n - 1)) if n else 0", 6, 91.0 / 216},
		{"two()[0] + two()[1]", "def two():|return [roll('d2'), roll('d3')]", 5, 1.0 / 6},
		{"hit(p, [1]) + hit(p, need = 6)", "def hit(p, more = (), need = 4):|add('x', len(more))|return count(1, 6, need)", 3, 1.0 / 12},
		{"ask()", "def ask():|return choose(a = [1, 2, 2], b = [10, 20])[0] + roll('d2')", 3, 0.5},
	} {
		t.Run(c.x, func(t *testing.T) {
			m := modelOf(t, "add('x', "+c.x+")|return end('red')|"+c.more)
			chances := chancesOf(t, m)
			if math.Abs(chances[c.value]-c.want) > 1e-12 {
				t.Errorf("the chance of %d is %v, want %v", c.value, chances[c.value], c.want)
			}
			agree(t, m, 100_000, chances)
			agree(t, interpreted(m), 20_000, chances)
		})
	}
}

// Whatever the dice, a replay shows some that lead to the very result that was drawn.
func TestReplaysShowTheirDice(t *testing.T) {
	throws := []string{"roll('2d4-d3')", "count(3, 6, 5)", "pool(2, 6)[1]", "pick({7: 1, 9: 2})", "int(passes('2d6', at_least = 8))", "rule(2)", "rule(0)"}
	rapid.Check(t, func(t *rapid.T) {
		sum := strings.Join(rapid.SliceOfN(rapid.SampledFrom(throws), 1, 3).Draw(t, "throws"), " + ")
		m := modelOf(t, "x = choose(b = [0, 100])[1] + "+sum+"|add('x', x)|return end('red') if state else 1|def rule(n):|return roll('d4') + rule(n - 1) if n else 0")
		for _, m := range []*model{m, interpreted(m)} {
			o, lines, err := sim.Replay(m, 1, rapid.Int64Range(0, 1e6).Draw(t, "trial"))
			if err != nil {
				t.Fatal(err)
			}
			total := 0
			for _, line := range lines {
				switch d := slices.Concat(line.Dice, []int{0, 0, 0}); {
				case strings.Contains(line.Text, "2d4-d3"):
					total += d[0] + d[1] - d[2]
				case strings.Contains(line.Text, "3d6"):
					total += bit(d[0] >= 5) + bit(d[1] >= 5) + bit(d[2] >= 5)
				case strings.Contains(line.Text, ", and "):
					total += bit(d[0]+d[1] >= 8)
				case strings.Contains(line.Text, "2d6"):
					total += min(d[0], d[1])
				default:
					total += d[0] + map[string]int{"Chance picks 7.": 7, "Chance picks 9.": 9, "Side b chooses 100.": 100}[line.Text]
				}
			}
			if total != int(o.Metrics[0]) {
				t.Fatalf("the game has %d, and its replay %d: %+v", o.Metrics[0], total, lines)
			}
		}
	})
}

func TestMistakes(t *testing.T) {
	for lines, want := range map[string]string{
		"return 0|return end('redd')":              `:7: unknown outcome "redd"; did you mean "red"`,
		"return end('bl' + 'ew')":                  `:6: unknown outcome "blew"; did you mean "blue"`,
		"return end()":                             `:6: end takes one of the outcomes`,
		"end('red')|return 0":                      `:6: .*write return end`,
		"return p.hitz":                            `:6: unknown parameter "hitz"; did you mean "hits"`,
		"return p.a.nam":                           `:6: unknown parameter "a.nam"; did you mean "a.name"`,
		"if state:| return (1, [2])|return 1":      `:7: a state is made of .* holds a list.*\n  in the state 1`,
		"return state / 2":                         `:6: .*divide with //`,
		"return {'x': 1}":                          `:6: .*holds a dict`,
		"return (end('red'), 1)":                   `:6: .*returned by itself`,
		"return (state, state)":                    `:6: .*larger than the limit`,
		"hit()|def hit():|return roll('d6')":       `:5: step returned nothing`,
		"roll('d6')|choose(a = [1, 2])":            `:7: choose must come before any roll`,
		"f()|choose(a = [1])|def f():|roll('d6')":  `:7: choose must come before any roll`,
		"choose(a = [1])|choose(b = [1])":          `:7: choose comes at most once`,
		"x = choose(a = [1, 2])|return x == 1":     `:7: choose gives a pair`,
		"choose([1, 2])":                           `:6: say who chooses`,
		"choose(a = [])":                           `:6: a has no options`,
		"choose(b = 'high')":                       `:6: choose takes a list of options for b`,
		"return 1 // choose(a = [1, 0])[0]":        `:6: floored division by zero\n  in the state 0, after choose gave \(0, None\)`,
		"return roll(6)":                           `:6: .*roll\("d6"\)`,
		"return roll('2x6')":                       `:6: "2x6" is no dice expression`,
		"return count(-1, 6, 4)":                   `:6: count rolls 0 to 1000 dice, not -1`,
		"return pool(2, 0)":                        `:6: a die has 1 to 1000 sides`,
		"return pick({1: -1})":                     `:6: pick gives 1 the weight -1`,
		"return pick({1: 0})":                      `:6: pick gives nothing a weight`,
		"return rol('d6')":                         `:6: undefined: rol; did you mean "roll"`,
		"add('x', 0.5)":                            `:6: a metric counts whole numbers`,
		"add('edge')":                              `:6: holmgang works out edge itself`,
		"add('Rounds')|add('rounds')":              `:7: "rounds" is too like "Rounds"`,
		"return 0|@X = roll('d6')":                 `:7: roll can only be used in step`,
		"return 0|def start(p):|return roll('d6')": `:8: roll cannot be used in start`,
		"X.append(1)|@X = []":                      `:6: .*frozen`,
		"while True:| pass":                        `:\d: the script was stopped after 1000000 steps`,
		"return step(p, state)":                    `:6: .*call itself without end`,
		"return max(range(1 << 40))":               `:6: .*a range of over`,
		"x = [0]|x *= 1 << 29":                     `:7: .*too much memory`,
		"x = 'ab'|return (1 << 28) * x":            `:7: .*too much memory`,
		"return 0|@import random":                  `:7: a script cannot import`,
		"return 0|@load('x', 'y')":                 `:7: a script cannot load`,
		"return 0|@params = {'x': None}":           `:7: x: a parameter is a number`,
		"return 0|@params = {'x': param(9, 1, 6)}": `:7: the default 9 is not a whole number from 1 to 6`,
		"return 0|@params = {'a': 1, 'a.b': 2}":    `:7: the parameter a.b is too like a`,
		"return 0|@outcomes = 'red'":               `:7: outcomes is a list of names`,
		"return 0|@goal = 'wim'":                   `:7: unknown goal "wim"`,
		"fail('a\\x1bb')":                          `:6: fail: a b`,

		"choose(a = [1, 2])|def s(p, state, options):|return 3":            `:8: the strategy s returned 3, but the options are \[1, 2\]`,
		"choose(a = [1, 2])|def s(p, state, options):|pass":                `:7: the strategy s returned nothing`,
		"choose(a = [1, 2])|def s(p, state, options):|return pick([1, 2])": `:8: pick cannot be used in a strategy`,
		"choose(a = [1, 2])|def s(p, state):|return 1":                     `:7: a strategy is written as`,
	} {
		var settings []string
		if strings.Contains(lines, "def s(") {
			settings = []string{"a.strategy=s"}
		}
		if _, err := tryModel(lines, 0, settings...); err == nil || !regexp.MustCompile(`g\.star`+want).MatchString(err.Error()) {
			t.Errorf("%s: %v", lines, err)
		}
	}
}

func TestTheTableIsTheSameAtAnyWorkerCount(t *testing.T) {
	const lines = "x = state + move(state % 7)|add('k%d' % (x % 3))|return end('red') if x > 3000 else x|def move(n):|return roll('d100') * count(n + 1, 6, 2)"
	var tables []string
	for _, workers := range []int{1, 2, 5} {
		m, err := tryModel(lines, workers)
		if err != nil {
			t.Fatal(err)
		}
		e := m.(*model).played
		tables = append(tables, fmt.Sprint(e.table, e.work, e.rules.work.Load(), m.Schema().Metrics))
	}
	if len(slices.Compact(tables)) != 1 {
		t.Error("the tables differ")
	}
}

func TestAnEndlessGameIsUnfinished(t *testing.T) {
	m := modelOf(t, "add('n')|return state + choose(a = [1, 2])[0]", "max_steps=50")
	for _, m := range []*model{m, interpreted(m)} {
		if o, _, err := sim.Replay(m, 1, 0); err != nil || m.schema.Endings[o.Ending].Name != unfinished || !slices.Equal(o.Metrics, []int32{50, 50}) {
			t.Errorf("%+v, %v", o, err)
		}
	}
}

func TestAGameThatOutgrowsItsTableStillHasOdds(t *testing.T) {
	defer func(usual budget) { toSample = usual }(toSample)
	const lines = "if state < 20:| return state + roll('d6')|add('x', state)|return end('red')"
	want := chancesOf(t, modelOf(t, lines))
	for _, small := range []budget{{400, 1e9, 99, 999}, {1e9, 100, 99, 999}, {1e9, 1e9, 10, 999}, {1e9, 1e9, 99, 30}} {
		toSample = small
		m := modelOf(t, lines)
		if diff := cmp.Diff(want, chancesOf(t, m)); diff != "" || !m.Schema().Interpreted {
			t.Errorf("%+v: %+v\n%s", small, m.Schema(), diff)
		}
		agree(t, m, 5000, want)
	}
	if _, _, err := modelOf(t, "pool(40, 20)|return end('red')").Chain(t.Context(), rules.Options{}); !errors.Is(err, chain.ErrTooLarge) {
		t.Error(err)
	}
}

func TestLongGamesAreSolved(t *testing.T) {
	for lines, want := range map[string]float64{
		"if state < 100:| return state + 1|return end(choose(b = ['red', 'blue'])[1])":                  -1,
		"add('x', choose(a = [0, 1])[0])|return state + 1 if state < 11999 else end('red')|@goal = 'x'": 12_000,
		// Gambler's ruin from 18 of 60, where the best bet is a fair one.
		"n = state + pick({1: choose(a = [9, 10])[0], -1: 10})|return end('red') if n == 42 else end('blue') if n == -18 else n": -0.4,
		// Paying 1000 once beats paying 1 for ever.
		"pays, _ = choose(a = [False, True])|add('x', -1000 if pays else -1)|return end('red') if pays else 1 - state|@goal = 'x'": -1000,
		"add('x')|return end('red') if choose(a = [False, True])[0] else 1 - state|@goal = 'x'":                                    math.Inf(1),
	} {
		c, _, _ := modelOf(t, lines).Open(t.Context(), rules.Options{})
		s, err := exact.Solve(t.Context(), c, c.Goals[0], [2]chain.Policy{}, rules.Options{})
		if err != nil || s.Stalls > 0 || (s.Value != want && !(math.Abs(s.Value/want-1) < 1e-8)) {
			t.Errorf("%s: %+v, %v", lines, s, err)
		}
	}
}

func TestARarePathThatPaysMuchIsFollowed(t *testing.T) {
	mean := 0.0
	for prize, p := range chancesOf(t, modelOf(t, "if state < 29 and roll('d2') == 2:| return state + 1|add('prize', 1 << state)|return end('red')")) {
		mean += float64(prize) * p
	}
	if math.Abs(mean-15.5) > 1e-9 {
		t.Errorf("the mean is %v", mean)
	}
}

func TestAMistakeNearTheBudgetIsFoundAtAnyWorkerCount(t *testing.T) {
	defer func(usual budget) { toSample = usual }(toSample)
	toSample.work = 950_000
	// While one worker is slow in state 1, another spends the budget on state 2.
	const lines = "if state == 0:| return pick({1: 1, 2: 1000000000})|if state == 1:| return slow() // 0|add('x', roll('d100') * 100 + roll('d20'))|return end('red')" +
		"|def slow():|for i in range(150000):| pass|return roll('d1')"
	for _, workers := range []int{1, 2} {
		if _, err := tryModel(lines, workers); err == nil {
			t.Errorf("%d workers missed it", workers)
		}
	}
}

func TestParameters(t *testing.T) {
	const source = `params = {
    "n": 3,  # a "#" number
    "on": True, "luck": 0.5,  # of neither
    "die": "2D6",
    "word": "low",
    "kit": param("mail", choices = ["none", "mail"]),
    "row": (1, "a"),
    "idle": 1,
}
def start(p):
    return str((p.n, p.on, p.luck, p.die, p.word, p.kit, p.row, "high"))
def step(p, state):
    return end()
`
	for settings, want := range map[string]string{
		"": `(3, True, 0.5, "2D6", "low", "mail", (1, "a"), "high") []`,
		"N=-1k on=no luck=25% die=D8+1 word=high kit=NONE row=[-2,b,[true]]": `(-1000, False, 0.25, "d8+1", "high", "none", (-2, "b", (True,)), "high") []`,
		"word=hihg idle=2":   `idle=2 has no effect: the script never reads it word is "hihg", which the script never mentions`,
		"a.strategy=optimal": "no outcome or metric to play for", "nn=1": `did you mean "n"`, "n=1.5": "not a whole number", "kit=mial": `did you mean "mail"`,
		"luck=nan": "not a number", "die=d": "no dice expression", "row=3": "not a list", "row=[f(1)]": "not a list", "max_steps=0": "out of range",
	} {
		setup, err := setUp(source, strings.Fields(settings)...)
		got := fmt.Sprint(err)
		if err == nil {
			m, _ := setup.Build(t.Context(), rules.Options{})
			got = fmt.Sprint(label(decoded(m.(*model).table.keys[0])), " ", setup.Sheet.Warnings)
			if p := setup.Sheet.Params; p[0].Meaning != `a "#" number` || p[2].Meaning != p[3].Meaning {
				t.Errorf("%+v", p)
			}
		}
		if !strings.Contains(got, want) {
			t.Errorf("%s: %s", settings, got)
		}
	}
}

func FuzzGame(f *testing.F) {
	f.Add("x = choose(a = [1, 2])[0] * count(2, 6, p.hits)|add('x', x)|say(x)|return end('red') if x else state")
	f.Fuzz(func(t *testing.T, lines string) {
		if m, err := tryModel(lines, 1, "max_steps=3"); err == nil {
			if _, _, err := sim.Replay(m, 1, 0); err != nil && !strings.Contains(err.Error(), "g.star:") {
				t.Fatal(err)
			}
		}
	})
}
