package script

import (
	"fmt"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/dice"
)

// stepsPerGame bounds the Starlark of one game that is interpreted.
const stepsPerGame = 200_000_000

// An interpreter plays a game that has no table, by calling its step. Unlike other games it allocates.
type interpreter struct {
	runner *runner
	scorer
	first   string
	streams [chanceStream + 1]dice.Source
}

func (v *variant) newInterpreter(first string) *interpreter {
	return &interpreter{runner: v.newRunner(nil), scorer: v.newScorer(), first: first}
}

// Play panics with a script's error.
func (g *interpreter) Play(d *dice.Source, trace *rules.Trace) rules.Outcome {
	high, low := d.Words()
	event := [...]int{int(high >> 1), int(low >> 1)}
	trace.Add(0, rules.Nobody, event[:]...)
	state, steps, err := g.play(event)
	if err != nil {
		panic(err)
	}
	return g.outcome(state, steps)
}

// play plays the game that two numbers stand for. It returns where it stops, as a table's result would say, and after how many steps.
func (g *interpreter) play(seed [2]int) (state int32, steps int, err error) {
	r := g.runner
	defer r.attend()()
	d := sourceOf(seed)
	for i := range g.streams {
		g.streams[i] = d.Stream(i)
	}
	r.picks, r.dice, r.state = [2]*dice.Source{&g.streams[0], &g.streams[1]}, &g.streams[chanceStream], decoded(g.first)
	clear(g.totals)
	for began := r.Steps; steps < g.maxSteps; steps++ {
		r.choice = choice{}
		r.teller.begin(r)
		next, err := r.advance()
		if err == nil && r.Steps-began > stepsPerGame {
			err = faultAt(g.step.Position(), fmt.Errorf("the script is too slow: one game has taken over %d of its steps", stepsPerGame))
		}
		if err != nil {
			return 0, 0, r.inState(err)
		}
		g.score(r.gains)
		r.teller.finish(r, next)
		if e, ends := next.(ending); ends {
			return ^int32(e), steps + 1, nil
		}
		r.state = next
	}
	return 0, steps, nil
}

func sourceOf(seed [2]int) *dice.Source {
	d := new(dice.Source)
	d.Start(uint64(seed[0]), int64(seed[1]))
	return d
}
