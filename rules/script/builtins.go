package script

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"example.com/holmgang/rules/param"
)

const runnerKey = "runner"

// gameBuiltins returns what a game can call.
func gameBuiltins() starlark.StringDict {
	all := starlark.StringDict{"param": starlark.NewBuiltin("param", declare)}
	add := func(name string, f func(*runner, starlark.Tuple, []starlark.Tuple) (starlark.Value, error)) {
		all[name] = starlark.NewBuiltin(name, func(t *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
			r, _ := t.Local(runnerKey).(*runner)
			switch {
			case r != nil && r.aside == "":
				return f(r, args, kwargs)
			case name == ruleMark:
				return starlark.Call(t, args[0], args[1:], kwargs)
			case name == "say" || name == "print":
				return starlark.None, nil
			case r != nil:
				return nil, fmt.Errorf("%s cannot be used in %s", name, r.aside)
			}
			return nil, fmt.Errorf("%s can only be used in step, and in the functions that step calls", name)
		})
	}
	for kind, name := range throwNames {
		add(name, func(r *runner, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
			return r.throw(kind, args, kwargs)
		})
	}
	add("choose", (*runner).choose)
	add("add", (*runner).add)
	add("end", (*runner).end)
	add("say", (*runner).say)
	add("print", (*runner).say)
	add(ruleMark, (*runner).rule)
	return all
}

func (r *runner) throw(kind int, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	if r.rolled = true; kind == pickThrow {
		return r.pick(args, kwargs)
	} else if r.walk != nil && r.teller == nil {
		if f := r.walk.retrace(); f != nil {
			return f.lot().value, nil
		}
	}
	t, err := readThrow(kind, args, kwargs)
	if err != nil {
		return nil, err
	}
	known, err := r.know(t)
	switch {
	case err != nil:
		return nil, err
	case r.walk == nil:
		v, faces := t.draw(&known.expr, r.dice, r.teller != nil)
		r.teller.throw(t, v, faces)
		return v, nil
	case r.teller != nil:
		v := r.walk.retrace().lot().value
		r.teller.throw(t, v, t.facesFor(&known.expr, v, r.dice))
		return v, nil
	case known.lottery == nil:
		if known.lottery, err = t.lottery(&known.expr); err != nil {
			return nil, err
		}
	}
	lot, err := r.walk.enter(known.lottery)
	return lot.value, err
}

func (r *runner) pick(args starlark.Tuple, kwargs []starlark.Tuple) (v starlark.Value, err error) {
	if err := starlark.UnpackArgs("pick", args, kwargs, "options", &v); err != nil {
		return nil, err
	}
	lots, err := readPicks(v)
	if err != nil {
		return nil, fmt.Errorf("pick %w", err)
	}
	l := newPick(lots)
	if r.walk == nil {
		v = l.draw(r.dice)
	} else if f := r.walk.retrace(); f != nil {
		v = l.lots[f.taken].value // this path's own, as it may be a list or a dict
	} else {
		lot, err := r.walk.enter(l)
		return lot.value, err
	}
	if r.teller != nil {
		r.teller.say("pick", "Chance picks "+label(v)+".")
	}
	return v, nil
}

// mostOptions bounds what one side can choose from at once.
const mostOptions = 100

func (r *runner) choose(args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	switch {
	case r.nesting > 0:
		return nil, errNoRule
	case r.chose:
		return nil, errors.New("choose comes at most once in a step: return a state, and choose again in the next step")
	case r.rolled:
		return nil, errors.New("choose must come before any roll in a step: put the roll in the state, and choose in the next step")
	}
	if r.chose = true; r.choice.made {
		return r.choice.picked(), nil
	}
	var given [2]starlark.Value
	if len(args) > 0 {
		return nil, errors.New(`say who chooses, as in choose(a=["high", "low"], b=["high", "low"])`)
	} else if err := starlark.UnpackArgs("choose", nil, kwargs, "a??", &given[0], "b??", &given[1]); err != nil {
		return nil, err
	}
	for side, options := range given {
		if err := r.offer(side, options); err != nil {
			return nil, err
		}
	}
	r.decide()
	return r.choice.picked(), nil
}

// A gain is what a step adds to a metric.
type gain struct{ metric, amount int32 }

// A newMetric is the error for a name that a script works out as it runs, the first time that it is met.
type newMetric string

func (name newMetric) Error() string {
	return fmt.Sprintf("the metric %s is met too late to be counted: list it at the top, as in metrics = [%[1]s]", param.Quote(string(name)))
}

func (r *runner) add(args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	name, amount := "", starlark.Value(starlark.MakeInt(1))
	if err := starlark.UnpackArgs("add", args, kwargs, "metric", &name, "amount?", &amount); err != nil {
		return nil, err
	}
	metric := slices.Index(r.metrics, name)
	if metric < 0 {
		if err := checkMetric(name, r.metrics); err != nil {
			return nil, err
		}
		return nil, newMetric(name)
	}
	n, ok := starlark.AsFloat(amount)
	if b, isBool := amount.(starlark.Bool); isBool {
		n, ok = float64(bit(bool(b))), true
	}
	if !ok || n != math.Floor(n) || math.Abs(n) > mostTotal {
		return nil, fmt.Errorf("a metric counts whole numbers up to a billion, not %s: for half points, count in halves", show(amount))
	}
	return starlark.None, r.gain(gain{int32(metric), int32(n)})
}

// mostTotal bounds a metric in one game, either way.
const mostTotal = 1_000_000_000

func (r *runner) gain(g gain) error {
	i, found := slices.BinarySearchFunc(r.gains, g.metric, func(g gain, metric int32) int { return int(g.metric - metric) })
	if !found {
		r.gains = slices.Insert(r.gains, i, gain{metric: g.metric})
	}
	switch r.gains[i].amount += g.amount; {
	case r.gains[i].amount == 0:
		r.gains = slices.Delete(r.gains, i, i+1)
	case max(r.gains[i].amount, -r.gains[i].amount) > mostTotal:
		return tooHigh(r.metrics[g.metric])
	}
	return nil
}

func tooHigh(metric string) error {
	return fmt.Errorf("the metric %s passes the limit of a billion", metric)
}

func (r *runner) end(args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	var name starlark.Value
	if err := starlark.UnpackArgs("end", args, kwargs, "outcome??", &name); err != nil {
		return nil, err
	}
	if name == nil && len(r.outcomes) == 0 {
		return ending(0), nil
	}
	text, ok := name.(starlark.String)
	if !ok && len(r.outcomes) > 0 {
		return nil, fmt.Errorf("end takes one of the outcomes, in quotes, such as end(%q)", r.outcomes[0])
	}
	i, err := r.outcome(string(text))
	return ending(i), err
}

func (r *runner) say(args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	if len(kwargs) > 0 {
		return nil, errors.New("say takes only what is to be said")
	}
	if r.teller != nil {
		words := make([]string, len(args))
		for i, v := range args {
			words[i] = label(v)
		}
		r.teller.say("say", oneLine(strings.Join(words, " ")))
	}
	return starlark.None, nil
}
