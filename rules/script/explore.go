package script

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

	"go.starlark.net/starlark"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/chain"
)

// A budget bounds an exploration. Its work is counted, mostly in Starlark's steps, so what fits is the same on any machine.
type budget struct {
	work, effort    int64 // in all, and for one call's paths
	states, results int
}

var (
	toSample = budget{work: 250e6, effort: 60e6, states: 600_000, results: 4_000_000} // a few seconds
	toSolve  = budget{work: 5e9, effort: 1e9, states: 2_500_000, results: 30_000_000} // a minute or two

	errManyStates = fmt.Errorf("%w: it has too many states", chain.ErrTooLarge)
)

// An explorer fills a table, breadth first. If it runs out of budget, it can go on with a larger one.
type explorer struct {
	*variant
	table
	everything bool // it follows the options that the strategies never play, too

	numbers map[string]int32 // of the states, by key
	sums    map[string]int32 // of the lists of gains
	offers  map[string]int32
	level   int // the steps that lead to the next state to expand
	deeper  int // the first state that takes one more
	work    int64
	rules   rulebook
	runners []*runner
}

func (v *variant) newExplorer(everything bool) *explorer {
	return &explorer{
		variant: v, everything: everything, table: table{cells: []int32{0}, gains: [][]gain{nil}, offers: []offer{{sizes: [2]int{1, 1}}}},
		numbers: map[string]int32{}, sums: map[string]int32{"": 0}, offers: map[string]int32{}, deeper: 1,
	}
}

// An expansion is all that can follow one state.
type expansion struct {
	choice choice
	cells  [][]lot // row by row
	err    error
}

// explore expands every state that is fewer than so many steps from the start.
func (e *explorer) explore(ctx context.Context, b budget, steps int, opts rules.Options) error {
	e.rules.effort = b.effort
	if e.keys == nil {
		first, err := e.newRunner(nil).first()
		if err != nil {
			return err
		}
		e.number(first)
	}
	for len(e.nodes) < len(e.keys) {
		if len(e.nodes) == e.deeper {
			e.level, e.deeper = e.level+1, len(e.keys)
		}
		if e.level >= steps {
			return nil
		}
		// The states that are waiting are likely to cost as much as those that are done.
		expected := float64(e.work) / float64(max(1, len(e.nodes))) * float64(len(e.keys)) * float64(bit(len(e.nodes) >= 1000))
		if len(e.keys) > b.states || len(e.results) > b.results || expected > 2*float64(b.work) {
			return errManyStates
		}
		const batch = 4096
		keys := e.keys[len(e.nodes):min(e.deeper, len(e.nodes)+batch)]
		err := e.expandAll(ctx, keys, b, opts.Cores())
		if errors.Is(err, errManyStates) && min(opts.Cores(), len(keys)) > 1 {
			err = e.expandAll(ctx, keys, b, 1) // one worker might have come to a mistake before the budget ran out
		}
		if err != nil {
			return err
		}
		opts.Report("listing the states", int64(len(e.nodes)), int64(len(e.keys)))
	}
	return nil
}

// expandAll expands some states at once, and adds all of them or none to the table.
func (e *explorer) expandAll(ctx context.Context, keys []string, b budget, cores int) error {
	var work, claimed atomic.Int64
	allowed := func(more int64) bool { return e.work+work.Add(more)+e.rules.work.Load() <= b.work && ctx.Err() == nil }
	expansions := make([]expansion, len(keys))
	var failed atomic.Int64 // the first state that did
	failed.Store(int64(len(keys)))
	share := func(r *runner) {
		defer r.attend()()
		for i := claimed.Add(1) - 1; i < failed.Load() && allowed(0); i = claimed.Add(1) - 1 {
			if expansions[i].err = r.expand(keys[i], e.everything, &expansions[i]); expansions[i].err != nil {
				for first := failed.Load(); i < first && !failed.CompareAndSwap(first, i); {
					first = failed.Load()
				}
			}
		}
	}
	var group sync.WaitGroup
	for i := range min(cores, len(keys), rules.Options{}.Cores()) {
		if i == len(e.runners) {
			e.runners = append(e.runners, e.newRunner(&e.rules))
		}
		if e.runners[i].allowed = allowed; i > 0 {
			group.Go(func() { share(e.runners[i]) })
		}
	}
	share(e.runners[0])
	group.Wait()
	var err error
	if first := int(failed.Load()); first < len(keys) {
		err = expansions[first].err
	} else if !allowed(0) {
		err = errManyStates
	}
	err = cmp.Or(ctx.Err(), err)
	if e.rules.settle(err == nil); err != nil {
		return err
	}
	e.work += work.Load()
	for i := range expansions {
		e.add(&expansions[i])
	}
	return nil
}

// expand calls step down every path of each pair of options.
func (r *runner) expand(key string, everything bool, x *expansion) error {
	r.state, r.choice = decoded(key), choice{}
	enumerate := func() ([]lot, error) {
		var m merger
		work, err := r.eachPath(new(walk), r.advance, func(v starlark.Value, p float64) bool {
			m.add(r, v, p)
			return true
		})
		switch {
		case err != nil && !errors.Is(err, chain.ErrTooLarge):
			return nil, r.inState(err)
		case errors.Is(err, errManyPaths):
			return nil, errManyPaths // without its line, as the script is not at fault
		case err != nil || !r.allowed(work+int64(len(m.lots)*(lotWork+len(key)))):
			return nil, errManyStates
		}
		return m.lots, nil
	}
	lots, err := enumerate()
	c := &r.choice
	x.choice, x.cells = *c, make([][]lot, c.size(0)*c.size(1))
	for cell := 0; cell < len(x.cells) && err == nil; cell++ {
		c.taken = [2]int{cell / c.size(1), cell % c.size(1)}
		played := func(side int) bool { return c.mixes[side] == nil || c.mixes[side][c.taken[side]] > 0 }
		if c.taken == x.choice.taken {
			x.cells[cell] = lots
		} else if everything || (played(0) && played(1)) {
			x.cells[cell], err = enumerate()
		}
	}
	return err
}

// add puts the next state's expansion in the table.
func (e *explorer) add(x *expansion) {
	e.nodes = append(e.nodes, node{cell: int32(len(e.cells) - 1), offer: e.offerOf(&x.choice)})
	for _, lots := range x.cells {
		total, passed := 0.0, 0.0
		for _, l := range lots {
			total += l.p
		}
		for _, l := range lots {
			key := l.key[:len(l.key)-len(appendGains(nil, l.gains))]
			next := ^int32(key[len(key)-1])
			if key[0] != isEnding {
				next = e.number(key)
			}
			passed += l.p
			e.results = append(e.results, result{bound(passed / total), next, intern(e.sums, l.key[len(key):], &e.gains, l.gains)})
			e.chances = append(e.chances, l.p/total)
		}
		e.cells = append(e.cells, int32(len(e.results)))
	}
}

func (e *explorer) number(key string) int32 { return intern(e.numbers, key, &e.keys, key) }

// intern returns the place in a list of the item that a key stands for, adding fresh if there is none.
func intern[T any](places map[string]int32, key string, list *[]T, fresh T) int32 {
	i, seen := places[key]
	if !seen {
		i = int32(len(*list))
		places[key], *list = i, append(*list, fresh)
	}
	return i
}

func (e *explorer) offerOf(c *choice) int32 {
	if c.options == [2]string{} {
		return 0
	}
	o := offer{c.options, [2]int{c.size(0), c.size(1)}, c.mixes}
	return intern(e.offers, o.key(), &e.table.offers, o)
}

// follow returns a copy of the table in which some sides play by policies.
func (e *explorer) follow(policies [2]chain.Policy) *table {
	t, places := e.table, map[string]int32{}
	t.nodes, t.offers = slices.Clone(t.nodes), slices.Clip(t.offers)
	for state := range t.nodes {
		n := &t.nodes[state]
		if o := t.offers[n.offer]; n.offer > 0 {
			for side, policy := range policies {
				if policy != nil && o.sizes[side] > 1 {
					o.mixes[side] = policy.Mix(chain.Spot{State: state})[:o.sizes[side]]
				}
			}
			n.offer = intern(places, o.key(), &t.offers, o)
		}
	}
	return &t
}
