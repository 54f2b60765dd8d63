package catalog_test

import (
	"bytes"
	"context"
	"flag"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"example.com/holmgang/experiments"
	"example.com/holmgang/experiments/catalog"
	"example.com/holmgang/reports"
	"example.com/holmgang/rules"
	"example.com/holmgang/rules/chain"
	"example.com/holmgang/rules/dice"
	"example.com/holmgang/rules/param"
	"example.com/holmgang/sim"
)

var update = flag.Bool("update", false, "record the playthroughs anew")

// A fixture is what the conformance kit needs to know about a scenario.
type fixture struct {
	busy    string   // settings that bring many rules into play
	players []string // settings with strategies that take another path through the code
	placed  bool     // its parameters depend on each other, so one at the end of its range may not fit with the rest
	sampled bool     // with its busy settings it has no exact odds
	small   string   // settings that make it quick to build
	mirrors []string // settings under which neither side has an edge
}

// fixtures has an entry for every scenario in the catalog.
var fixtures = map[string]fixture{
	"troll/duel": {
		busy:    "a.armour=mail a.helmet=leather a.shields=2 a.weapon=spear a.spare_weapons=1 b.rank=karl b.weapon=two-handed b.berserker=yes",
		players: []string{"a.strategy=optimal b.strategy=taunter b.cards=1 a.cards=2 a.wounds=1", "a.strategy=cautious b.strategy=reckless b.helmet=metal max_turns=4"},
		mirrors: []string{
			"initiative=coin a.strategy=optimal b.strategy=optimal", "", "initiative=coin a.rank=karl b.rank=karl a.armour=leather b.armour=leather a.weapon=two-handed b.weapon=two-handed",
		},
	},
	"troll/exchange": {
		busy:    "a.strategy=random a.wounds=2 b.armour=mail b.supporters=1",
		players: []string{"a.strategy=taunter b.strategy=optimal b.wounds=1"},
		// The attacker's only edge is in the cards and in breaking his weapon.
		mirrors: []string{"a.strategy=cut/counter b.strategy=cut/counter matrix.cut.counter.attack=1"},
	},
	"troll/shot": {
		busy:    "weapon=bow-aimed range=3.5 facing=rear target.armour=mail target.shields=2 shooter.pace=walking deflection.pierced_on=2",
		players: []string{"weapon=axe target.rank=karl simple_shots=yes cover=light"},
		placed:  true,
	},
	"troll/karls": {busy: "a.figures=3", players: []string{"karls=cubes b.figures=2"}, mirrors: []string{"karls=cubes"}},
	"troll/shieldwall": {
		busy:    "a.figures=10 b.figures=16 a.heroes=2 b.heroes=1 a.hero.strategy=taunter b.hero.rank=huskarl",
		players: []string{"a.figures=9 b.figures=4 depth=3 max_rounds=3 score.spare_dice=yes"},
		mirrors: []string{"", "a.heroes=1 b.heroes=1 a.figures=6 b.figures=6"},
		small:   "a.figures=6 b.figures=6 a.heroes=1 rerolls.max=2",
		sampled: true,
		placed:  true,
	},
	"troll/skirmish": {
		busy: "karls=full karls_rise=yes joker_accident=yes closing.award=5 bands.a.men.archers.count=1 bands.a.plan=shoot-first " +
			"bands.b.men.hero.missiles=3 bands.b.men.hero.strategy=cautious bands.b.plan=gang-up",
		players: []string{"karls=dice victory=field bands.c.like=b bands.c.at=[15,18] bands.d.like=a bands.d.at=[15,2] bands.d.allied_with=b"},
		mirrors: []string{"bands.b.men.hero.armour=mail bands.b.men.karls.behind=0 bands.a.men.karls.count=0 bands.b.men.karls.count=0"},
		small:   "rerolls.max=2",
		placed:  true,
	},
	"troll/ford": {
		busy:   "terrain.ford.depth=d6+1 bands.a.men.karls.swimmer=yes bands.a.men.karls.mounted=no bands.a.plan=cross-upstream karls=cubes",
		small:  "rerolls.max=2",
		placed: true,
	},
	"odin/muster": {busy: "class=trader strategy=elite tables.1.cost=2 family_counts_player=no", players: []string{"class=knight strategy=mercenary"}, placed: true},
	"odin/battle": {
		busy:    "a.class=vargulf b.class=trader b.strategy=mercenary arrival.ship=0",
		players: []string{"a.class=sea-wolf a.strategy=horde worth.weird=2 worth.ship=1"},
		mirrors: []string{"", "a.class=trader b.class=trader"},
		placed:  true,
	},
	"shipped/starter.star": {busy: "a.hits=5 b.strategy=mostly_high", players: []string{"a.strategy=optimal max_steps=6"}},
	"shipped/risk.star":    {busy: "attackers=14 defender_wins_ties=no"},
	"shipped/cards.star":   {busy: "a.strategy=optimal b.strategy=eager b.hits=4", mirrors: []string{"", "a.strategy=optimal b.strategy=optimal"}},
	"shipped/volley.star":  {busy: "shots=30 save_on=7"},
	"toltec/melee": {
		busy:    "a.troop=viking-great a.berserk=yes a.figures=20 b.figures=6 b.flag=yes b.flankers=2 charger=b morale.tests=once melee.step_up=no",
		players: []string{"a.figures=60 b.figures=100 b.files=7 facing=rear max_rounds=3", "a.figures=9 b.figures=5 b.flankers=2 melee.surrounded=shared leadership.dice=d12"},
		mirrors: []string{"b.troop=viking charger=none"},
		small:   "a.figures=8 b.figures=8",
	},
	"saga/melee": {
		busy:    "a.troop=warlord a.bodyguards=2 a.abilities=thor+ullr a.spends=both b.troop=gall-gaedhil b.fatigue=3 b.gives_up_dice=yes",
		players: []string{"a.abilities=valhalla+heimdall b.abilities=hard-as-iron+lords-of-battle b.figures=12 b.cover=heavy width=2"},
		placed:  true,
	},
	"saga/fulford": {
		busy:   "vikings.plan=levy-first english.plan=contest-fords english.points=10 tide.bonus=-1 english.units.edwin-spears.missiles=javelins turns=10",
		placed: true,
	},
	"saga/stamford-bridge": {busy: "english.plan=storm-the-bridge vikings.plan=arm-first bridge.width=4 reinforcements.from=2 vikings.points=14", placed: true},
	"saga/hastings": {
		busy:    "optional.william=yes optional.harold=yes reinforcements=choice english.plan=counter-charge normans.plan=outflank",
		players: []string{"defenders=vikings optional.william=yes"},
		placed:  true,
	},
	"saga/campaign": {busy: "casualties.one_in=2 stamford.english.plan=charge-nearest hastings.optional.harold=yes fulford.vikings.points=13", placed: true},
	"toltec/volley": {busy: "archers=60 targets=6 cover=hard moved=yes range=10", placed: true},
	"toltec/temples": {
		busy:   "berserkers.on=6 toltecs.figures=30 vikings.plan=seize-the-king toltecs.plan=guard-temples panic.spreads=on hesitation.needs=20 moves=16",
		placed: true,
	},
}

// A subject is one scenario under test.
type subject struct {
	rules.Scenario
	fixture
}

func TestConformance(t *testing.T) {
	scenarios := catalog.Library().Scenarios
	for _, name := range []string{"starter", "risk", "cards", "volley"} {
		scenario := shippedGame(t, name, "").Scenario
		scenario.Trials = 200_000
		scenarios = append(scenarios, scenario)
	}
	for _, scenario := range scenarios {
		f, ok := fixtures[scenario.Name]
		if !ok {
			t.Fatalf("%s has no fixture", scenario.Name)
		}
		for name, check := range map[string]func(subject, *testing.T){
			"same bytes at any worker count": subject.sameAtAnyWorkerCount,
			"a reused game is a fresh one":   subject.reusedEqualsFresh,
			"replay equals batch":            subject.replayEqualsBatch,
			"no allocations":                 subject.noAllocations,
			"parameters are described":       subject.described,
			"every parameter at its ends":    subject.everyParameterAtItsEnds,
			"any settings":                   subject.anySettings,
			"the starter reads back":         subject.starterReadsBack,
			"mirror matches are even":        subject.mirrorsAreEven,
			"a comparison is two runs":       subject.comparisonIsTwoRuns,
			"sampled equals exact":           subject.sampledEqualsExact,
			"recorded playthrough":           subject.recorded,
		} {
			// A script's numbers need have no ends.
			if strings.HasSuffix(scenario.Name, ".star") && (name == "every parameter at its ends" || name == "any settings") {
				continue
			}
			t.Run(scenario.Name+"/"+name, func(t *testing.T) { check(subject{scenario, f}, t) })
		}
	}
}

// must unwraps a result: must(f())(t).
func must[T any](value T, err error) func(rapid.TB) T {
	return func(t rapid.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func (s subject) lineUps() []string { return append([]string{"", s.busy}, s.players...) }

func (s subject) study(settings string) experiments.Study {
	study := experiments.NewStudy(s.Scenario)
	for pair := range strings.FieldsSeq(settings) {
		path, value, _ := strings.Cut(pair, "=")
		study.Set = append(study.Set, param.Set(path, value))
	}
	return study
}

func model(t rapid.TB, study experiments.Study) rules.Model {
	t.Helper()
	return must(must(study.Scenario.Configure(study.Set))(t).Build(context.Background(), rules.Options{}))(t)
}

func run(t *testing.T, study experiments.Study, trials int64, workers int) *experiments.RunResult {
	t.Helper()
	study.Trials = trials
	return must(experiments.Run(t.Context(), study, experiments.Options{Workers: workers}))(t)
}

func printed(t *testing.T, r *reports.Report, format reports.Format) string {
	t.Helper()
	var out bytes.Buffer
	if err := r.Write(&out, reports.Style{Format: format}); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func play(g rules.Game, trial int64) rules.Outcome {
	var d dice.Source
	d.Start(1, trial)
	o := g.Play(&d, nil)
	o.Metrics = slices.Clone(o.Metrics)
	return o
}

// few is a count of trials that takes a small part of a second.
func (s subject) few() int64 { return s.Trials / 50 }

func (s subject) sameAtAnyWorkerCount(t *testing.T) {
	study := s.study(s.busy)
	first := run(t, study, s.few(), 1)
	for _, workers := range []int{2, 7} {
		if diff := cmp.Diff(printed(t, reports.Run(first), reports.JSON), printed(t, reports.Run(run(t, study, s.few(), workers)), reports.JSON)); diff != "" {
			t.Errorf("with %d workers:\n%s", workers, diff)
		}
	}
	if study.Seed = 2; run(t, study, s.few(), 1).Digest == first.Digest {
		t.Error("another seed has the same digest")
	}
}

func (s subject) reusedEqualsFresh(t *testing.T) {
	for _, settings := range s.lineUps() {
		m := model(t, s.study(settings))
		reused := m.NewGame()
		for trial := range s.few() / 10 {
			if diff := cmp.Diff(play(m.NewGame(), trial), play(reused, trial)); diff != "" {
				t.Fatalf("%q, trial %d:\n%s", settings, trial, diff)
			}
		}
	}
}

func checkReplays(t rapid.TB, m rules.Model, trials int64) {
	t.Helper()
	for trial := range trials {
		tally := must(sim.Pool{}.Run(context.Background(), sim.Batch{Model: m, Seed: 1, First: trial, Trials: 1}))(t)
		replayed, lines, err := sim.Replay(m, 1, trial)
		if err != nil || len(lines) == 0 || (len(tally.Endings) > 0 && tally.Endings[replayed.Ending] != 1) {
			t.Fatalf("trial %d: %d lines, ending %d against %v, %v", trial, len(lines), replayed.Ending, tally.Endings, err)
		}
		for i, metric := range m.Schema().Metrics {
			if value := replayed.Metrics[i]; value != tally.Metrics[i][0].Value || (metric.Flag && value&^1 != 0) {
				t.Fatalf("trial %d: %s is %d in the replay and %d in the batch", trial, metric.Name, value, tally.Metrics[i][0].Value)
			}
		}
		for _, line := range lines {
			if line.Kind == "" || !strings.HasSuffix(line.Text, ".") || strings.ContainsAny(line.Text, "{}") || strings.Contains(line.Text, "%!") {
				t.Fatalf("trial %d has the line %+v", trial, line)
			}
		}
	}
}

func (s subject) replayEqualsBatch(t *testing.T) {
	for _, settings := range s.lineUps() {
		checkReplays(t, model(t, s.study(settings)), s.few()/100)
	}
	study := s.study(s.busy)
	result := run(t, study, s.few(), 0)
	spread, _ := result.Metrics.Get(result.Replays.Metric)
	for trial, value := range map[int64]experiments.Number{
		result.Replays.Typical: spread.Quantiles.P50, result.Replays.Shortest: spread.Min, result.Replays.Longest: spread.Max,
	} {
		if got, _ := must(experiments.Replay(t.Context(), study, trial, experiments.Options{}))(t).Metrics.Get(result.Replays.Metric); got != value {
			t.Errorf("trial %d is named for %s = %v, but has %v", trial, result.Replays.Metric, value, got)
		}
	}
}

func (s subject) noAllocations(t *testing.T) {
	for _, settings := range s.lineUps() {
		game, d := model(t, s.study(settings)).NewGame(), new(dice.Source)
		// AllocsPerRun rounds down, so one run holds all the trials. They are new
		// ones, as the warm-up run would hide a cache that fills.
		trial := int64(0)
		if allocs := testing.AllocsPerRun(1, func() {
			for end := trial + s.few(); trial < end; trial++ {
				d.Start(1, trial)
				game.Play(d, nil)
			}
		}); allocs != 0 {
			t.Errorf("%q: %v allocations", settings, allocs)
		}
	}
}

func (s subject) params(t rapid.TB) []param.Param {
	return must(experiments.Params(s.study("")))(t).Params
}

func (s subject) described(t *testing.T) {
	seen := map[string]bool{}
	for _, p := range s.params(t) {
		bases := []param.Basis{param.Source, param.Ruling, param.Assumption}
		if p.Meaning == "" || strings.Contains(p.Meaning, "{") || p.Range == "" || !slices.Contains(bases, p.Basis) || seen[param.Fold(p.Path)] {
			t.Errorf("%+v", p)
		}
		seen[param.Fold(p.Path)] = true
	}
	if len(s.Levers) == 0 || slices.ContainsFunc(s.Levers, func(path string) bool { return !seen[param.Fold(path)] }) {
		t.Errorf("its levers are %v", s.Levers)
	}
}

func (s subject) everyParameterAtItsEnds(t *testing.T) {
	seen := map[string]bool{}
	for _, p := range s.params(t) {
		// Of a parameter that every unit or piece has, the first will do.
		if parts := strings.Split(p.Path, "."); s.placed && len(parts) > 2 {
			parts[len(parts)-2] = ""
			if seen[strings.Join(parts, ".")] {
				continue
			}
			seen[strings.Join(parts, ".")] = true
		}
		t.Run(p.Path, func(t *testing.T) {
			t.Parallel()
			for _, level := range slices.DeleteFunc(ends(p), func(level string) bool { return level == p.Value.String() }) {
				if _, err := s.Configure(s.study(s.small + " " + p.Path + "=" + level).Set); s.placed && err != nil && !strings.Contains(err.Error(), "out of range") {
					continue
				}
				m := model(t, s.study(s.small+" "+p.Path+"="+level))
				must(sim.Pool{Workers: 1}.Run(t.Context(), sim.Batch{Model: m, Seed: 1, Trials: s.few() / 100}))(t)
			}
		})
	}
}

func ends(p param.Param) []string {
	if len(p.Levels) == 0 {
		return nil
	}
	return []string{p.Levels[0], p.Levels[len(p.Levels)-1]}
}

// anySettings plays random blends of settings, each of which must run or be refused.
func (s subject) anySettings(t *testing.T) {
	params := slices.DeleteFunc(s.params(t), func(p param.Param) bool { return len(p.Levels) == 0 || p.Path == "melee.die" })
	rapid.Check(t, func(t *rapid.T) {
		study := s.study(s.small)
		for _, p := range rapid.SliceOfN(rapid.SampledFrom(params), 1, 12).Draw(t, "parameters") {
			study.Set = append(study.Set, param.Set(p.Path, rapid.SampledFrom(p.Levels).Draw(t, p.Path)))
		}
		if _, err := s.Configure(study.Set); err == nil {
			checkReplays(t, model(t, study), 2)
		}
	})
}

func (s subject) starterReadsBack(t *testing.T) {
	study := s.study(s.busy)
	starter := must(experiments.Starter(study))(t)
	wanted := printed(t, reports.Run(run(t, study, 100, 0)), reports.JSON)
	for name, text := range map[string]string{"as printed": starter, "uncommented": strings.ReplaceAll(starter, "\n  # ", "\n  ")} {
		path := filepath.Join(t.TempDir(), "study.yaml")
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(wanted, printed(t, reports.Run(run(t, must(catalog.Library().Open(path))(t), 100, 0)), reports.JSON)); diff != "" {
			t.Errorf("%s:\n%s", name, diff)
		}
	}
}

func (s subject) mirrorsAreEven(t *testing.T) {
	for _, settings := range s.mirrors {
		result := run(t, s.study(settings), s.Trials, 0)
		if edge, _ := result.Metrics.Get("edge"); edge.SD == 0 || math.Abs(float64(edge.Mean/edge.SD)) > standardErrors/math.Sqrt(float64(result.Trials)) {
			t.Errorf("%q: edge %v, from %v to %v", settings, edge.Mean, edge.Low, edge.High)
		}
	}
}

func (s subject) comparisonIsTwoRuns(t *testing.T) {
	study := s.study("")
	study.Vs, study.Method, study.Trials = s.study(s.busy).Set, experiments.Sample, s.few()
	compared := must(experiments.Compare(t.Context(), study, experiments.Options{}))(t)
	base, variant := run(t, s.study(""), s.few(), 0), run(t, s.study(s.busy), s.few(), 0)
	for i, m := range compared.Metrics {
		if d := m.Value; d.Base != base.Metrics[i].Value.Mean || d.Variant != variant.Metrics[i].Value.Mean || !(d.Low < d.Difference && d.Difference < d.High) {
			t.Errorf("%s: %+v", m.Name, d)
		}
	}
}

func (s subject) sampledEqualsExact(t *testing.T) {
	for _, settings := range s.lineUps() {
		study := s.study(settings)
		if _, solvable := model(t, study).(chain.Model); solvable == s.SampledOnly {
			t.Fatalf("SampledOnly is %v", s.SampledOnly)
		} else if !solvable {
			t.Skip("it has no exact odds")
		}
		if settings == s.busy && s.sampled {
			continue
		}
		odds, sample := must(experiments.Odds(t.Context(), study, experiments.Options{}))(t), run(t, study, s.Trials, 0)
		n := experiments.Number(sample.Trials)
		sameRate := func(name string, count, p experiments.Number) {
			// The 4 allows for the skew of a count that is expected to be near 0.
			if math.Abs(float64(count-n*p)) > standardErrors*math.Sqrt(math.Abs(float64(n*p*(1-p))))+4 {
				t.Errorf("%q: %s came up %v times, but has a chance of %v", settings, name, count, p)
			}
		}
		for i, o := range odds.Outcomes {
			sameRate(o.Name, experiments.Number(sample.Outcomes[i].Value.Count), o.Value.Rate)
		}
		if len(odds.Metrics)+len(odds.SampledOnly) != len(sample.Metrics) {
			t.Errorf("%q: a metric is neither exact nor listed as sampled only", settings)
		}
		for _, m := range odds.Metrics {
			got, _ := sample.Metrics.Get(m.Name)
			if math.Abs(float64(got.Mean-m.Value.Mean)) > standardErrors*float64(got.SD)/math.Sqrt(float64(n))+1e-6 {
				t.Errorf("%q: %s has a mean of %v, but exactly %v", settings, m.Name, got.Mean, m.Value.Mean)
			}
			counts := map[experiments.Number]experiments.Number{}
			for _, bin := range got.Histogram {
				counts[bin[0]] = bin[1]
			}
			for _, bin := range m.Value.Histogram {
				sameRate(fmt.Sprint(m.Name, "=", bin[0]), counts[bin[0]], bin[1])
			}
		}
	}
}

// recorded tells a refactoring from a change of the rules or the sampler.
func (s subject) recorded(t *testing.T) {
	var got strings.Builder
	for _, settings := range s.lineUps() {
		study := s.study(settings)
		result := run(t, study, s.few(), 0)
		fmt.Fprintf(&got, "sampler %d, %d trials, digest %s\n\n", result.Sampler, result.Trials, result.Digest)
		replay := must(experiments.Replay(t.Context(), study, result.Replays.Typical, experiments.Options{}))(t)
		told, _, _ := strings.Cut(printed(t, reports.Replay(replay), reports.Table), "Assumptions\n")
		got.WriteString(told)
	}
	path := filepath.Join("testdata", strings.ReplaceAll(s.Name, "/", "-")+".txt")
	if *update {
		if err := os.WriteFile(path, []byte(got.String()), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if diff := cmp.Diff(string(must(os.ReadFile(path))(t)), got.String()); diff != "" {
		t.Errorf("if this is meant, run with -update, and raise the sampler version if a digest changed:\n%s", diff)
	}
}
