package script

import (
	"encoding/binary"
	"fmt"

	"go.starlark.net/starlark"

	"example.com/holmgang/rules/dice"
)

// A runner calls the step of a game, for one goroutine. Its chance events follow a walk if it has one, and are otherwise rolled.
type runner struct {
	*thread
	*variant
	walk   *walk
	dice   *dice.Source
	teller *teller // of a replay
	rules  *rulebook
	throws map[throw]*known

	aside     string // what is running in place of step, if anything
	nesting   int    // of the rules that are being enumerated
	height    int    // the most of the rules that the call in hand has used
	ruleSteps int64  // that those have taken

	// allowed, if set, counts more work and reports whether the exploration may go on.
	allowed func(work int64) bool

	// Of the step in hand:
	state         starlark.Value
	choice        choice
	picks         [2]*dice.Source // by which the sides choose, if their choice is not set
	chose, rolled bool
	gains         []gain // by metric
	key           []byte
	sought        []fork // the path that a replay has found
}

// A known is what a runner has worked out of a throw.
type known struct {
	expr    dice.Expr
	lottery *lottery
}

func (v *variant) newRunner(rules *rulebook) *runner {
	r := &runner{thread: newThread(v.file), variant: v, rules: rules, throws: map[throw]*known{}}
	r.SetLocal(runnerKey, r)
	return r
}

func (r *runner) know(t throw) (k *known, err error) {
	const most = 2000
	if k = r.throws[t]; k != nil {
		return k, nil
	}
	if k = new(known); t.kind <= passesThrow {
		if k.expr, err = dice.Parse(t.text); err != nil {
			return nil, err
		}
	}
	if len(r.throws) == most {
		clear(r.throws)
	}
	r.throws[t] = k
	return k, nil
}

// callAside calls a function that may not roll, choose or count.
func (r *runner) callAside(what string, f *starlark.Function, args ...starlark.Value) (starlark.Value, error) {
	defer func() { r.aside = "" }()
	r.aside = what
	return r.call(f, args, nil)
}

// first returns the key of the first state.
func (r *runner) first() (string, error) {
	defer r.attend()()
	state, err := r.callAside("start: roll in the first step", r.start, r.params)
	if err != nil {
		return "", err
	}
	err = r.note(r.start, state)
	return string(r.key), err
}

// note makes what start or step has returned the runner's key.
func (r *runner) note(f *starlark.Function, v starlark.Value) (err error) {
	_, ends := v.(ending)
	if v == starlark.None {
		return faultAt(r.returned, fmt.Errorf("%s returned nothing: every way through it must end in a return of %s", f.Name(),
			map[bool]string{false: "the first state", true: "the next state, or of end(…)"}[f == r.step]))
	}
	if r.key, err = encode(r.key[:0], v, ends); err != nil {
		return faultAt(r.returned, fmt.Errorf("a state is made of ints, bools, strings and tuples of them, but %w", err))
	}
	return nil
}

// advance calls step once, and returns the next state or an ending. That is also the runner's key.
func (r *runner) advance() (starlark.Value, error) {
	r.chose, r.rolled, r.gains = false, false, r.gains[:0]
	next, err := r.call(r.step, starlark.Tuple{r.params, r.state}, nil)
	if err == nil {
		err = r.note(r.step, next)
	}
	return next, err
}

// inState adds to an error where the game stood.
func (r *runner) inState(err error) error {
	chosen := ""
	if r.choice.made && r.choice.options != [2]string{} {
		chosen = ", after choose gave " + show(r.choice.picked())
	}
	return fmt.Errorf("%w\n  in the state %s%s", err, show(r.state), chosen)
}

func appendGains(key []byte, gains []gain) []byte {
	for _, g := range gains {
		key = binary.AppendVarint(append(key, byte(g.metric)), int64(g.amount))
	}
	return key
}
