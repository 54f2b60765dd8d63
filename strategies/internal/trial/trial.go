// Package trial plays battles for the tests of their plans.
package trial

import (
	"context"
	"math"
	"slices"
	"strings"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/dice"
	"example.com/holmgang/rules/param"
)

// A T is a test.
type T interface {
	Helper()
	Fatalf(format string, args ...any)
	Errorf(format string, args ...any)
}

// A Battle is a scenario with named sides, whose last two plans a side are charge-nearest and idle.
type Battle struct {
	rules.Scenario
	always []string
}

// With returns the battle between the sides whose parameters start with some names, and with some settings always on.
func (b Battle) With(sides [2]string, settings ...string) Battle {
	b.Sides, b.always = sides, settings
	return b
}

// Set checks settings of the form PATH=VALUE.
func (b Battle) Set(settings ...string) (*rules.Setup, error) {
	var set []param.Setting
	for _, pair := range slices.Concat(b.always, settings) {
		path, value, _ := strings.Cut(pair, "=")
		set = append(set, param.Set(path, value))
	}
	return b.Configure(set)
}

// Model returns the model for some settings.
func (b Battle) Model(t T, settings ...string) rules.Model {
	t.Helper()
	setup, err := b.Set(settings...)
	if err != nil {
		t.Fatalf("%v", err)
	}
	model, err := setup.Build(context.Background(), rules.Options{})
	if err != nil {
		t.Fatalf("%v", err)
	}
	return model
}

// Plans returns the names of a side's shipped plans.
func (b Battle) Plans(side int) (names []string) {
	for _, s := range b.Strategies {
		if s.Side == b.Sides[side] {
			names = append(names, s.Name)
		}
	}
	return names
}

// Mean returns the mean of a metric, or of the edge, and its standard error.
func (b Battle) Mean(t T, metric string, trials int64, settings string) (mean, se float64) {
	t.Helper()
	model := b.Model(t, strings.Fields(settings)...)
	game, d, sum, squares := model.NewGame(), new(dice.Source), 0.0, 0.0
	i := slices.IndexFunc(model.Schema().Metrics, func(m rules.Metric) bool { return m.Name == metric })
	for trial := range trials {
		d.Start(1, trial)
		o := game.Play(d, nil)
		var x float64
		if metric == "edge" {
			x = [...]float64{rules.A: 1, rules.B: -1}[model.Schema().Endings[o.Ending].Winner]
		} else {
			x = float64(o.Metrics[i])
		}
		sum, squares = sum+x, squares+x*x
	}
	n := float64(trials)
	return sum / n, math.Sqrt((squares/n - sum*sum/n/n) / n)
}

// Rises fails unless a metric is clearly higher under the second settings than under the first.
func (b Battle) Rises(t T, metric string, trials int64, from, to string) {
	t.Helper()
	x, dx := b.Mean(t, metric, trials, from)
	y, dy := b.Mean(t, metric, trials, to)
	if y-x <= 3*math.Hypot(dx, dy) {
		t.Errorf("%s is %.3f with %q, and %.3f with %q", metric, x, from, y, to)
	}
}

// Helps fails unless some settings clearly do better for a side than others.
func (b Battle) Helps(t T, side int, trials int64, better, worse string) {
	t.Helper()
	if side == 1 {
		better, worse = worse, better
	}
	b.Rises(t, "edge", trials, worse, better)
}

// CheckPlans fails unless each plan clearly beats idle, each default beats
// charge-nearest over so many trials, and all are in their usual spelling.
func (b Battle) CheckPlans(t T, trials int64) {
	t.Helper()
	for side := range b.Sides {
		b.CheckSide(t, side, trials)
	}
}

// CheckSide is CheckPlans for one side.
func (b Battle) CheckSide(t T, side int, trials int64) {
	t.Helper()
	name, plans := b.Sides[side], b.Plans(side)
	for _, plan := range plans[:len(plans)-2] {
		b.Helps(t, side, 200, name+".plan="+plan, name+".plan=idle")
	}
	b.Helps(t, side, trials, name+".plan="+plans[0], name+".plan=charge-nearest")
	for _, plan := range plans {
		path := name + ".plans." + plan + ".orders"
		plain, _ := b.Set()
		p, _ := plain.Sheet.Find(path)
		if setup, err := b.Set(name+".plan="+plan, path+"="+strings.ToUpper(p.Value.String())); err != nil || len(setup.Sheet.Changes()) > 1+len(b.always) || setup.Sheet.Warnings != nil {
			t.Errorf("%s: %v, %+v", plan, err, setup)
		}
	}
}

// Replay plays one trial, and returns its metrics by name and its lines. It fails
// if blocks ever overlap.
func Replay(t T, m rules.Model, trial int64) (map[string]int, []rules.Line) {
	t.Helper()
	d, trace, metrics := new(dice.Source), new(rules.Trace), map[string]int{}
	d.Start(1, trial)
	outcome := m.NewGame().Play(d, trace)
	for i, metric := range m.Schema().Metrics {
		metrics[metric.Name] = int(outcome.Metrics[i])
	}
	lines := m.Tell(trace)
	for _, line := range lines {
		if line.Scene == nil {
			continue
		}
		for i, u := range line.Scene.Units {
			for _, v := range line.Scene.Units[:i] {
				if Gap(u, v) < -1e-9 {
					t.Fatalf("trial %d, %s: %+v overlaps %+v", trial, line.Scene.Title, u, v)
				}
			}
		}
	}
	return metrics, lines
}

// Gap returns how far apart two blocks are, along the axis on which that is more.
func Gap(u, v rules.Unit) float64 {
	return max(math.Abs(u.At[0]-v.At[0])-(u.Size[0]+v.Size[0])/2, math.Abs(u.At[1]-v.At[1])-(u.Size[1]+v.Size[1])/2)
}
