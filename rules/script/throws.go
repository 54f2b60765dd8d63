package script

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"go.starlark.net/starlark"

	"example.com/holmgang/rules/dice"
)

// The built-ins that roll.
const (
	rollThrow = iota
	passesThrow
	countThrow
	poolThrow
	pickThrow
)

var throwNames = [...]string{rollThrow: "roll", passesThrow: "passes", countThrow: "count", poolThrow: "pool", pickThrow: "pick"}

const mostDice, mostSides, mostPicks = 1000, 1000, 10_000

// A throw is a call of one of them, but for pick.
type throw struct {
	kind      int
	text      string // of a dice expression
	n, sides  int
	low, high int // the faces that count, or the totals that pass
}

func readThrow(kind int, args starlark.Tuple, kwargs []starlark.Tuple) (t throw, err error) {
	t = throw{kind: kind, low: math.MinInt32, high: math.MaxInt32}
	switch name := throwNames[kind]; kind {
	case rollThrow:
		if len(args) == 1 && args[0].Type() == "int" {
			return t, fmt.Errorf(`roll takes dice in quotes, such as roll("d%s")`, show(args[0]))
		}
		err = starlark.UnpackArgs(name, args, kwargs, "dice", &t.text)
		return t, err
	case passesThrow:
		if len(args) != 1 || len(kwargs) == 0 {
			return t, errors.New(`write it as passes("d6", at_least=4) or passes("2d6", at_most=9)`)
		}
		err = starlark.UnpackArgs(name, args, kwargs, "dice", &t.text, "at_least?", &t.low, "at_most?", &t.high)
		return t, err
	case countThrow:
		err = starlark.UnpackArgs(name, args, kwargs, "n", &t.n, "sides", &t.sides, "need", &t.low)
	default:
		err = starlark.UnpackArgs(name, args, kwargs, "n", &t.n, "sides", &t.sides)
	}
	switch {
	case err != nil:
	case t.n < 0 || t.n > mostDice:
		err = fmt.Errorf("%s rolls 0 to %d dice, not %d", throwNames[kind], mostDice, t.n)
	case t.sides < 1 || t.sides > mostSides:
		err = fmt.Errorf("a die has 1 to %d sides, not %d", mostSides, t.sides)
	default:
		t.low = max(1, min(t.sides+1, t.low))
	}
	return t, err
}

// draw rolls a throw, whose expression is e. It lists the faces only if asked.
func (t throw) draw(e *dice.Expr, d *dice.Source, listed bool) (v starlark.Value, faces []int) {
	switch {
	case t.kind <= passesThrow:
		if listed {
			faces = new(*d).Faces(*e)
		}
		total := d.Roll(*e)
		if t.kind == passesThrow {
			return starlark.Bool(t.passes(total)), faces
		}
		return starlark.MakeInt(total), faces
	case t.kind == countThrow && !listed:
		return starlark.MakeInt(d.Count(t.n, t.sides, t.low, t.n)), nil
	}
	faces, hits := make([]int, t.n), 0
	for i := range faces {
		faces[i] = d.Die(t.sides)
		hits += bit(faces[i] >= t.low)
	}
	if t.kind == countThrow {
		return starlark.MakeInt(hits), faces
	}
	slices.SortFunc(faces, func(x, y int) int { return y - x })
	return tupleOf(faces), faces
}

func (t throw) passes(total int) bool { return t.low <= total && total <= t.high }

func tupleOf(faces []int) starlark.Tuple {
	tuple := make(starlark.Tuple, len(faces))
	for i, face := range faces {
		tuple[i] = starlark.MakeInt(face)
	}
	return tuple
}

// A lottery is what a chance event can give. It is immutable.
type lottery struct {
	lots   []lot
	rolls  bool // it is not a rule that happened to roll nothing
	height int  // of a rule: how deep its calls of rules go
}

// A lot is one result, with its chance. That of a rule also has its key, and what it adds to the metrics.
type lot struct {
	value starlark.Value
	p     float64
	key   string
	gains []gain
}

// mostPooled bounds the dice in all the results of a pool that is enumerated.
const mostPooled = 2_000_000

// lottery returns the exact odds of a throw, the lowest results first.
func (t throw) lottery(e *dice.Expr) (*lottery, error) {
	l := &lottery{rolls: true}
	switch t.kind {
	case poolThrow:
		pools := 1
		for i := 1; i <= t.n; i++ {
			if pools = pools * (t.sides + i - 1) / i; pools*t.n > mostPooled {
				return nil, errManyPaths
			}
		}
		l.addPools(make([]int, t.n), 0, t.sides, t.sides, 1)
		slices.Reverse(l.lots)
	case passesThrow:
		for _, c := range dice.Map(dice.Enumerate(func(d *dice.Source) int { return d.Roll(*e) }), t.passes) {
			l.lots = append(l.lots, lot{value: starlark.Bool(c.Value), p: c.P})
		}
	default:
		for _, c := range dice.Enumerate(func(d *dice.Source) int {
			if t.kind == countThrow {
				return d.Count(t.n, t.sides, t.low, t.n)
			}
			return d.Roll(*e)
		}) {
			l.lots = append(l.lots, lot{value: starlark.MakeInt(c.Value), p: c.P})
		}
	}
	return l, nil
}

// addPools adds the pools that start with the first so many faces, which come up in some order with a chance p.
func (l *lottery) addPools(faces []int, dealt, highest, sides int, p float64) {
	if dealt == len(faces) {
		l.lots = append(l.lots, lot{value: tupleOf(faces), p: p})
		return
	}
	for face := highest; face > 0; face-- {
		faces[dealt] = face
		alike := dealt + 1 - slices.Index(faces, face)
		l.addPools(faces, dealt+1, face, sides, float64(p*float64(dealt+1))/float64(alike*sides))
	}
}

// readPicks reads {option: weight}, or a list of options that are equally likely. The chances of the lots are still weights.
func readPicks(v starlark.Value) (lots []lot, err error) {
	switch v := v.(type) {
	case *starlark.Dict:
		for option, weight := range v.Entries() {
			p, err := Weight(weight)
			if err != nil {
				return nil, fmt.Errorf("gives %s %w", show(option), err)
			}
			lots = append(lots, lot{value: option, p: p})
		}
	case starlark.Iterable:
		for option := range starlark.Elements(v) {
			if lots = append(lots, lot{value: option, p: 1}); len(lots) > mostPicks {
				break
			}
		}
	default:
		return nil, fmt.Errorf("takes {option: weight} or a list, not %s", v.Type())
	}
	if len(lots) > mostPicks {
		return nil, fmt.Errorf("takes at most %d options", mostPicks)
	}
	if !slices.ContainsFunc(lots, func(l lot) bool { return l.p > 0 }) {
		return nil, errors.New("gives nothing a weight above 0")
	}
	return lots, nil
}

// newPick returns the lottery of some picks.
func newPick(lots []lot) *lottery {
	total := 0.0
	for _, l := range lots {
		total += l.p
	}
	for i := range lots {
		lots[i].p /= total
	}
	return &lottery{lots: slices.DeleteFunc(lots, func(l lot) bool { return l.p == 0 }), rolls: true}
}

// draw samples a lottery. Its floats are only added and scaled by a power of two, so every machine agrees.
func (l *lottery) draw(d *dice.Source) starlark.Value {
	word, passed := wordOf(d), 0.0
	for _, lot := range l.lots {
		if passed += lot.p; word < bound(passed) {
			return lot.value
		}
	}
	return l.lots[len(l.lots)-1].value
}

// wordOf returns a random number that is under bound(p) with a chance of p.
func wordOf(d *dice.Source) uint64 {
	high, low := d.Words()
	return uint64(high)<<30 | uint64(low)>>2
}

func bound(p float64) uint64 { return uint64(p * (1 << 62)) }
