package script

import (
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

	"go.starlark.net/starlark"

	"example.com/holmgang/rules/chain"
)

// A walk goes down every path of a call's chance events, like an odometer.
type walk struct {
	forks []fork
	depth int // the forks that this call has passed
}

// A fork is a chance event on a path. With no lottery it is a rule that cannot be merged.
type fork struct {
	*lottery
	taken  int
	before float64 // the chance of getting to it
}

func (f *fork) lot() *lot { return &f.lots[f.taken] }

// retrace returns the next fork, if an earlier call has been this way.
func (w *walk) retrace() *fork {
	if w.depth == len(w.forks) {
		return nil
	}
	w.depth++
	return &w.forks[w.depth-1]
}

func (w *walk) chance() float64 {
	if len(w.forks) == 0 {
		return 1
	}
	last := &w.forks[len(w.forks)-1]
	if last.lottery == nil {
		return last.before
	}
	return float64(last.before * last.lot().p)
}

// faint is the chance under which a path rolls no more dice, which ends one such
// as that of a die that explodes. All such paths of a call may come to mostFaint.
const faint, mostFaint = 1e-20, 1e-13

var (
	errFaint      = errors.New("the path is too faint to follow")
	errNoRule     = errors.New("the function cannot be merged")
	errBottomless = errors.New("the rules call each other too deeply")
	errManyPaths  = fmt.Errorf("%w: its dice can fall in too many ways (to roll again and again, return a state and roll in the next step)", chain.ErrTooLarge)
)

// enter adds a fork, and takes its first lot.
func (w *walk) enter(l *lottery) (lot, error) {
	before := w.chance()
	if before < faint {
		return lot{}, errFaint
	}
	w.forks, w.depth = append(w.forks, fork{l, 0, before}), w.depth+1
	if l == nil {
		return lot{}, nil
	}
	return l.lots[0], nil
}

// next moves on to the next path, and reports whether there is one.
func (w *walk) next() bool {
	for w.depth = 0; len(w.forks) > 0; w.forks = w.forks[:len(w.forks)-1] {
		if last := &w.forks[len(w.forks)-1]; last.lottery != nil && last.taken+1 < len(last.lots) {
			last.taken++
			return true
		}
	}
	return false
}

// A rulebook holds the lotteries of the rules that have been called, for all the runners of one exploration.
type rulebook struct {
	lotteries sync.Map // by the function's name and its arguments' key; nil for a call that cannot be merged

	// work is that of each distinct call once, so it does not depend on who made it.
	work atomic.Int64
	// effort is the most work that one call's paths may take.
	effort int64

	// Those that are new since it was last settled:
	mu    sync.Mutex
	fresh map[string]int64 // their work
}

func (b *rulebook) keep(name string, l *lottery, work int64) {
	if _, twice := b.lotteries.LoadOrStore(name, l); !twice {
		b.work.Add(work)
		b.mu.Lock()
		defer b.mu.Unlock()
		if b.fresh == nil {
			b.fresh = map[string]int64{}
		}
		b.fresh[name] = work
	}
}

// settle keeps the new entries for good, or else forgets them.
func (b *rulebook) settle(keep bool) {
	for name, work := range b.fresh {
		if !keep {
			b.lotteries.Delete(name)
			b.work.Add(-work)
		}
	}
	b.fresh = nil
}

// pathWork is what a path costs beside its steps, and lotWork what it costs to keep a result.
const pathWork, lotWork = 25, 40

// eachPath makes a call down each of its paths. The call leaves its result in
// the runner's key and gains, for visit, which may end the walk on that path.
// It returns its work, without that of any rules.
func (r *runner) eachPath(w *walk, call func() (starlark.Value, error), visit func(v starlark.Value, p float64) (more bool)) (work int64, err error) {
	outer, began, lost := r.walk, r.ownSteps(), 0.0
	defer func() { r.walk = outer }()
	r.walk = w
	for paths := int64(1); ; paths++ {
		v, err := call()
		work = r.ownSteps() - began + paths*pathWork
		switch p := w.chance(); {
		case err != nil && !errors.Is(err, errFaint):
			return work, err
		case err != nil:
			lost += p
		case p > 0 && !visit(v, p):
			return work, nil
		}
		if lost > mostFaint || work > r.rules.effort {
			return work, errManyPaths
		}
		if !w.next() {
			return work, nil
		}
	}
}

func (r *runner) ownSteps() int64 { return int64(r.Steps) - r.ruleSteps }

// A merger adds up the chances of equal results.
type merger struct {
	lots  []lot
	index map[string]int // of the lots past the first few, which are quicker to scan
}

// add adds the result that a runner holds. The lot's key is that of the value, and then of the gains.
func (m *merger) add(r *runner, v starlark.Value, p float64) {
	const few = 12
	r.key = appendGains(r.key, r.gains)
	i := slices.IndexFunc(m.lots[:min(few, len(m.lots))], func(l lot) bool { return l.key == string(r.key) })
	if known, ok := m.index[string(r.key)]; ok {
		i = known
	}
	if i >= 0 {
		m.lots[i].p += p
		return
	}
	m.lots = append(m.lots, lot{v, p, string(r.key), append([]gain(nil), r.gains...)})
	if len(m.lots) > few {
		if m.index == nil {
			m.index = map[string]int{}
		}
		m.index[m.lots[len(m.lots)-1].key] = len(m.lots) - 1
	}
}

// deepestRule bounds rules within rules. A call that goes deeper, as a die that explodes by calling
// itself does, is bottomless. It is not merged, and nor is any that leads to it, whichever is met first.
const deepestRule = 64

var bottomless = &lottery{height: deepestRule + 1}

// rule calls one of the script's functions that roll. On a walk the whole call is one chance event, whose
// odds are worked out once for its arguments. So the paths of the rules in a step add up, where they would multiply.
func (r *runner) rule(args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	f, isFunction := args[0].(*starlark.Function)
	if r.walk == nil || !isFunction {
		return starlark.Call(r.Thread, args[0], args[1:], kwargs)
	}
	at := r.walk.retrace()
	if at == nil {
		l, err := r.lotteryOf(f, args[1:], kwargs)
		if err == nil {
			_, err = r.walk.enter(l)
		}
		if err != nil {
			return nil, err
		}
		at = &r.walk.forks[len(r.walk.forks)-1]
	}
	if at.lottery == nil {
		return starlark.Call(r.Thread, f, args[1:], kwargs)
	}
	if r.rolled = r.rolled || at.rolls; r.teller != nil {
		return r.retellRule(at.lot(), f, args[1:], kwargs)
	}
	for _, g := range at.lot().gains {
		if err := r.gain(g); err != nil {
			return nil, err
		}
	}
	return at.lot().value, nil
}

// lotteryOf returns the odds of a call, or nil if it takes or gives what is not plain, or chooses.
func (r *runner) lotteryOf(f *starlark.Function, args starlark.Tuple, kwargs []starlark.Tuple) (*lottery, error) {
	key, err := encode(append(append(r.key[:0], f.Name()...), 0), args, true)
	for i := 0; i < len(kwargs) && err == nil; i++ {
		key, err = encode(key, kwargs[i], true)
	}
	if r.key = key; err != nil || r.globals[f.Name()] != starlark.Value(f) {
		return nil, nil //nolint:nilerr // the call is simply made
	}
	l, err := r.lookUp(string(key), f, args, kwargs)
	switch {
	case l == bottomless && r.nesting > 0:
		return nil, errBottomless
	case l == bottomless || l == nil:
		return nil, err
	}
	r.height = max(r.height, l.height)
	return l, nil
}

// lookUp returns a call's entry in the rulebook, and makes it if there is none.
func (r *runner) lookUp(name string, f *starlark.Function, args starlark.Tuple, kwargs []starlark.Tuple) (*lottery, error) {
	if l, ok := r.rules.lotteries.Load(name); ok {
		return l.(*lottery), nil
	} else if r.nesting == deepestRule {
		return nil, errBottomless
	}
	var m merger
	l, outer := new(lottery), r.height
	r.height = 0
	work, err := r.eachRulePath(new(walk), f, args, kwargs, func(v starlark.Value, p float64) bool {
		m.add(r, v, p)
		l.rolls = l.rolls || r.rolled
		return true
	})
	l.lots, l.height, r.height = m.lots, r.height+1, outer
	switch {
	case errors.Is(err, errNoRule):
		l = nil
	case l.height > deepestRule || (errors.Is(err, errBottomless) && r.nesting == 0):
		l, work, m.lots = bottomless, 0, nil
	case err != nil:
		return nil, err
	}
	r.rules.keep(name, l, work+int64(len(m.lots)*lotWork+len(name)))
	if r.allowed != nil && !r.allowed(0) {
		return nil, errManyStates
	}
	return l, nil
}

// eachRulePath is eachPath for a rule, in the midst of a step, which it leaves as it was.
func (r *runner) eachRulePath(w *walk, f *starlark.Function, args starlark.Tuple, kwargs []starlark.Tuple, visit func(starlark.Value, float64) bool) (int64, error) {
	gains, rolled, teller, own := r.gains, r.rolled, r.teller, r.ownSteps()
	defer func() {
		r.gains, r.rolled, r.teller, r.nesting, r.ruleSteps = gains, rolled, teller, r.nesting-1, int64(r.Steps)-own
	}()
	r.gains, r.teller, r.nesting = nil, nil, r.nesting+1
	return r.eachPath(w, func() (starlark.Value, error) {
		r.gains, r.rolled = r.gains[:0], false
		v, err := r.call(f, args, kwargs)
		if err != nil {
			return nil, err
		}
		if r.key, err = encode(r.key[:0], v, true); err != nil {
			return nil, errNoRule
		}
		return v, nil
	}, visit)
}
