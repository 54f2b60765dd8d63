package script

import (
	"errors"
	"fmt"
	"slices"

	"go.starlark.net/starlark"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/dice"
)

// A choice is what choose offers in one state. It is the same on every path, as no chance comes before it.
type choice struct {
	made    bool
	values  [2]starlark.Tuple // nil for a side that is left out
	options [2]string         // the same, as keys
	mixes   [2][]uint32       // nil for every option alike
	taken   [2]int
}

func (c *choice) picked() starlark.Value {
	pair := starlark.Tuple{starlark.None, starlark.None}
	for side, options := range c.values {
		if options != nil {
			pair[side] = options[c.taken[side]]
		}
	}
	return pair
}

func (c *choice) size(side int) int { return max(1, len(c.values[side])) }

// offer reads a side's options, and asks its strategy about them.
func (r *runner) offer(side int, given starlark.Value) error {
	if given == nil {
		return nil
	}
	name := rules.SideOf(side)
	list, ok := given.(starlark.Iterable)
	if !ok {
		return fmt.Errorf("choose takes a list of options for %s, not %s", name, show(given))
	}
	var options starlark.Tuple
	for option := range starlark.Elements(list) {
		if len(options) == mostOptions {
			return fmt.Errorf("a side has at most %d options", mostOptions)
		}
		if _, err := encode(nil, option, false); err != nil {
			return fmt.Errorf("an option is an int, a bool, a string or a tuple of them, but %w", err)
		}
		// A hand may hold two cards alike. They are one option.
		if indexOf(options, option) < 0 {
			options = append(options, option)
		}
	}
	if options == nil {
		return fmt.Errorf("%s has no options: leave out a side that has no choice", name)
	}
	key, err := encode(nil, options, false)
	if err != nil {
		return fmt.Errorf("the list of options for %s is too long: %w", name, err)
	}
	r.choice.values[side], r.choice.options[side] = options, string(key)
	if f := r.strategies[side]; f != nil && len(options) > 1 {
		r.choice.mixes[side], err = r.ask(f, options)
	}
	return err
}

func indexOf(options starlark.Tuple, v starlark.Value) int {
	return slices.IndexFunc(options, func(option starlark.Value) bool {
		same, _ := starlark.Equal(option, v) // what cannot be compared is not the same
		return same
	})
}

// ask returns the mix that a strategy plays.
func (r *runner) ask(f *starlark.Function, options starlark.Tuple) ([]uint32, error) {
	answer, err := r.callAside("a strategy: to mix, return {option: weight}", f, r.params, r.state, starlark.NewList(slices.Clone(options)))
	if err != nil {
		return nil, err
	}
	mix, err := mixOf(answer, options)
	if err != nil {
		return nil, faultAt(r.returned, fmt.Errorf("the strategy %s %w", f.Name(), err))
	}
	return mix, nil
}

func mixOf(answer starlark.Value, options starlark.Tuple) (_ []uint32, err error) {
	lots := []lot{{value: answer, p: 1}}
	if _, mixed := answer.(*starlark.Dict); mixed {
		if lots, err = readPicks(answer); err != nil {
			return nil, err
		}
	}
	weights := make([]float64, len(options))
	for _, l := range lots {
		i := indexOf(options, l.value)
		switch {
		case i >= 0:
			weights[i] = l.p
		case l.value == starlark.None:
			return nil, errors.New("returned nothing: it must return an option, or {option: weight}")
		case l.p > 0:
			return nil, fmt.Errorf("returned %s, but the options are %s", show(l.value), show(starlark.NewList(options)))
		}
	}
	return WholeWeights(weights)
}

// decide settles a new choice: by the sides' dice if they have any, and otherwise on the first pair of options that is played.
func (r *runner) decide() {
	c := &r.choice
	c.made = true
	for side, mix := range c.mixes {
		if r.picks[side] != nil {
			c.taken[side] = drawOption(mix, c.size(side), r.picks[side])
		} else if mix != nil {
			c.taken[side] = slices.IndexFunc(mix, func(w uint32) bool { return w > 0 })
		}
	}
	r.teller.choice(c)
}

func drawOption(mix []uint32, options int, d *dice.Source) int {
	word, _ := d.Words()
	if mix == nil {
		return int(uint64(word) * uint64(options) >> 32)
	}
	return dice.Weighted(mix, word)
}
