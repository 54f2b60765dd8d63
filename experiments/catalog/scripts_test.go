package catalog_test

import (
	"encoding/json"
	"fmt"
	"math"
	"math/big"
	"os"
	"strings"
	"testing"

	"example.com/holmgang/experiments"
	"example.com/holmgang/experiments/catalog"
)

func shippedGame(t *testing.T, name, settings string) experiments.Study {
	return subject{Scenario: must(catalog.Library().Scenario("shipped/" + name + ".star"))(t)}.study(settings)
}

func oddsOf(t *testing.T, study experiments.Study) *experiments.OddsResult {
	return must(experiments.Odds(t.Context(), study, experiments.Options{}))(t)
}

type published struct {
	Risk  struct{ Table [][]float64 }
	Pig   struct{ Hold float64 }
	Games []struct {
		Payoff json.RawMessage
		Value  string
	}
}

func readPublished(t *testing.T) (p published) {
	if err := json.Unmarshal(must(os.ReadFile("testdata/published.json"))(t), &p); err != nil {
		t.Fatal(err)
	}
	return p
}

func TestRiskAsPublished(t *testing.T) {
	study := shippedGame(t, "risk", "")
	study.Vary = []experiments.Axis{must(experiments.ParseAxis("attackers=1..10"))(t), must(experiments.ParseAxis("defenders=1..10"))(t)}
	swept, table := must(experiments.Sweep(t.Context(), study, experiments.Options{}))(t), readPublished(t).Risk.Table
	if swept.Method != experiments.Exact || len(swept.Points) != 100 {
		t.Fatalf("%d points, by %s", len(swept.Points), swept.Method)
	}
	for i, point := range swept.Points {
		if got, _ := point.Outcomes.Get("attacker"); math.Abs(float64(got.Rate)-table[i/10][i%10]) > 0.0005 {
			t.Errorf("%v: %v", point.Set, got.Rate)
		}
	}
}

func TestPigAsPublished(t *testing.T) {
	if got, _ := oddsOf(t, shippedGame(t, "pig", "")).Outcomes.Get("first"); math.Abs(float64(got.Rate)-readPublished(t).Pig.Hold) > 5e-5 {
		t.Errorf("holding at 20: %v", got.Rate)
	}
}

// Pig to 100 takes too long for a test, so BenchmarkScript checks it, and CI runs that.
func TestBestPigAgreesWithValueIteration(t *testing.T) {
	const goal = 25
	var p [goal][goal][goal]float64
	at := func(i, j, k int) float64 {
		if i+k >= goal {
			return 1
		}
		return p[i][j][k]
	}
	for range 300 {
		for n := goal*goal*goal - 1; n >= 0; n-- {
			if i, j, k := n/goal/goal, n/goal%goal, n%goal; i+k < goal {
				p[i][j][k] = max(1-at(j, i+k, 0), (1-at(j, i, 0)+at(i, j, k+2)+at(i, j, k+3)+at(i, j, k+4)+at(i, j, k+5)+at(i, j, k+6))/6)
			}
		}
	}
	study := shippedGame(t, "pig", fmt.Sprint("goal=", goal, " a.strategy=optimal b.strategy=optimal"))
	solved := must(experiments.Solve(t.Context(), study, experiments.Crib{}, experiments.Options{}))(t)
	played, _ := oddsOf(t, study).Outcomes.Get("first")
	if math.Abs(float64(1+solved.Value)/2-p[0][0][0]) > exactly || math.Abs(float64(played.Rate)-p[0][0][0]) > exactly {
		t.Errorf("the value is %v and the chance %v, want a chance of %v", solved.Value, played.Rate, p[0][0][0])
	}
}

func TestMatrixGamesAsPublished(t *testing.T) {
	games := readPublished(t).Games
	for _, game := range games {
		for _, stake := range []float64{1, 100_000} {
			scenario := must(catalog.Library().Script("matrix.star", fmt.Sprintf(`
PAYOFF = %s
def start(p):
    return 0
def step(p, state):
    row, column = choose(a = range(len(PAYOFF)), b = range(len(PAYOFF[0])))
    add("payoff", PAYOFF[row][column] * %v)
    return end()
`, game.Payoff, stake)))(t)
			value, _ := new(big.Rat).SetString(game.Value)
			want, _ := value.Float64()
			got := must(experiments.Solve(t.Context(), experiments.NewStudy(scenario), experiments.Crib{}, experiments.Options{}))(t)
			if math.Abs(float64(got.Value)/stake-want) > exactly || float64(got.Exploitability)/stake > exactly {
				t.Errorf("%s at %v: %v, want %v", game.Payoff, stake, got.Value, game.Value)
			}
		}
	}
	if len(games) != 7 {
		t.Errorf("%d games", len(games))
	}
}

func TestAVolleyIsBinomial(t *testing.T) {
	killed, _ := oddsOf(t, shippedGame(t, "volley", "shots=5")).Metrics.Get("killed")
	const kill = 4.0 / 6 * 3 / 6 * 4 / 6
	for i, ways := range []float64{1, 5, 10, 10, 5, 1} {
		if want := ways * math.Pow(kill, float64(i)) * math.Pow(1-kill, float64(5-i)); math.Abs(float64(killed.Histogram[i][1])-want) > 1e-12 {
			t.Errorf("%v, want %v", killed.Histogram[i], want)
		}
	}
}

func TestScriptsReproduceTheBuiltIns(t *testing.T) {
	for _, c := range []struct{ name, settings, own string }{
		{"toltec/melee", "", ""},
		{"toltec/melee", "a.troop=viking-great a.figures=11 a.files=5 a.berserk=yes b.figures=14 b.files=3 b.flag=yes facing=flank", ""},
		{"toltec/melee", "a.troop=toltec-elite a.figures=13 a.files=4 b.troop=toltec-bow b.figures=18 charger=b facing=rear", ""},
		{"troll/duel", "initiative=alternate", ""},
		{"troll/duel", "initiative=coin a.weapon=two-handed a.armour=leather b.weapon=spear b.helmet=metal b.shields=0 melee.hit_margin=3", "most_lead=8"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			script := oddsOf(t, shippedGame(t, strings.Replace(c.name, "/", "-", 1), c.settings+" "+c.own))
			builtIn := oddsOf(t, subject{Scenario: must(catalog.Library().Scenario(c.name))(t)}.study(c.settings))
			for _, o := range builtIn.Outcomes {
				if got, ok := script.Outcomes.Get(o.Name); !ok || math.Abs(float64(got.Rate-o.Value.Rate)) > 10*exactly {
					t.Errorf("%q: %s is %v, want %v", c.settings, o.Name, got.Rate, o.Value.Rate)
				}
			}
			for _, m := range script.Metrics {
				if want, ok := builtIn.Metrics.Get(m.Name); m.Name != "steps" && (!ok || math.Abs(float64(m.Value.Mean-want.Mean)) > 1e-3) {
					t.Errorf("%q: %s is %v, want %v", c.settings, m.Name, m.Value.Mean, want.Mean)
				}
			}
		})
	}
}
