package script

import (
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/dice"
	"example.com/holmgang/rules/internal/words"
)

// A teller writes a replay. Its methods do nothing if it is nil.
type teller struct {
	lines []rules.Line
	step  int
}

// mostLines bounds a replay.
const mostLines = 200_000

func (t *teller) say(kind, text string) *rules.Line {
	switch {
	case t == nil || len(t.lines) > mostLines:
		return new(rules.Line)
	case len(t.lines) == mostLines:
		kind, text = "limit", "The replay is too long to tell any more of."
	}
	t.lines = append(t.lines, rules.Line{Turn: t.step, Kind: kind, Text: text})
	return &t.lines[len(t.lines)-1]
}

func (t *teller) begin(r *runner) {
	if t != nil {
		t.step++
		t.say("state", "The state is "+r.describe(r.state)+".")
	}
}

func (t *teller) choice(c *choice) {
	for side, options := range c.values {
		if t != nil && options != nil {
			name := rules.SideOf(side).String()
			t.say("choice", fmt.Sprintf("Side %s chooses %s.", name, label(options[c.taken[side]]))).Side = name
		}
	}
}

func (t *teller) throw(th throw, v starlark.Value, faces []int) {
	if t == nil || (th.kind > passesThrow && th.n == 0) {
		return
	}
	rolled := fmt.Sprintf("%dd%d", th.n, th.sides)
	if th.kind <= passesThrow {
		rolled = oneLine(th.text)
	}
	text := fmt.Sprintf("The roll of %s shows %s", rolled, words.Faces(faces))
	switch {
	case th.kind == countThrow:
		text += fmt.Sprintf(": %s of %d or more", v, th.low)
	case th.kind == poolThrow:
	case th.kind == passesThrow:
		text = words.Either(faces == nil, "The roll of "+rolled, text+", and") + words.Either(bool(v.Truth()), " passes", " fails")
	case faces == nil:
		text = fmt.Sprintf("The roll of %s comes to %s", rolled, v)
	case len(faces) > 1 || v.String() != words.Faces(faces):
		text += fmt.Sprintf(", which makes %s", v)
	}
	t.say("roll", text+".").Dice = faces
}

func (t *teller) finish(r *runner, next starlark.Value) {
	if t == nil {
		return
	}
	var gains []string
	for _, g := range r.gains {
		gains = append(gains, fmt.Sprintf("%d to %s", g.amount, r.metrics[g.metric]))
	}
	if gains != nil {
		t.say("add", "The step adds "+words.List(gains...)+".")
	}
	if e, ends := next.(ending); ends && len(r.outcomes) > 0 {
		t.say("end", "The game ends: "+r.schema.Endings[e].Name+".")
	} else if ends {
		t.say("end", "The game ends.")
	} else if t.step == r.maxSteps {
		t.say("end", fmt.Sprintf("The game is unfinished after max_steps, in the state %s.", r.describe(next)))
	}
}

// describe puts a state into words, by the script's own function if it has one.
func (r *runner) describe(state starlark.Value) string {
	if r.describer == nil {
		return show(state)
	}
	text, err := r.callAside("describe", r.describer, r.params, state)
	if err != nil {
		return show(state) + " (" + oneLine(err.Error()) + ")"
	}
	return strings.TrimSuffix(label(text), ".")
}

// Tell plays the script again, along the trial's path. It panics with a script's error.
func (m *model) Tell(trace *rules.Trace) []rules.Line {
	t := new(teller)
	if m.table == nil {
		g := m.newInterpreter(m.first)
		g.runner.teller = t
		if _, _, err := g.play([2]int(trace.Events[0].Numbers[:])); err != nil {
			panic(err)
		}
		return t.lines
	}
	r := m.newRunner(&rulebook{effort: toSolve.effort})
	defer r.attend()()
	for _, e := range trace.Events {
		if err := r.retell(m.table, e.Numbers, t); err != nil {
			panic(err)
		}
	}
	return t.lines
}

// retell finds dice for a step that was drawn from a table, and tells it.
func (r *runner) retell(table *table, event [6]int, t *teller) error {
	state, cell, drawn := event[0], event[1], table.results[event[2]]
	o := &table.offers[table.nodes[state].offer]
	r.state, r.dice = decoded(table.keys[state]), sourceOf([2]int(event[3:]))
	r.choice = choice{made: true, taken: [2]int{cell / o.sizes[1], cell % o.sizes[1]}}
	for side, options := range o.options {
		if options != "" {
			r.choice.values[side] = decoded(options).(starlark.Tuple)
		}
	}
	key := []byte{isEnding, byte(^drawn.next)}
	if drawn.next >= 0 {
		key = []byte(table.keys[drawn.next])
	}
	w, visit := r.seek(&lot{p: table.chances[event[2]], key: string(appendGains(key, table.gains[drawn.gains]))})
	if _, err := r.eachPath(w, r.advance, visit); err != nil {
		return err
	}
	t.begin(r)
	t.choice(&r.choice)
	r.walk, r.teller = r.found(), t
	next, err := r.advance()
	if r.teller = nil; err == nil {
		t.finish(r, next)
	}
	return err
}

// seek returns a walk, and a visitor that picks one of its paths to a lot, by their chances.
func (r *runner) seek(wanted *lot) (w *walk, visit func(starlark.Value, float64) bool) {
	w, passed, mark := new(walk), 0.0, wordOf(r.dice)
	return w, func(_ starlark.Value, p float64) bool {
		if string(appendGains(r.key, r.gains)) != wanted.key {
			return true
		}
		r.sought = slices.Clone(w.forks)
		passed += p
		return bound(min(1, passed/wanted.p)) <= mark
	}
}

// found returns a walk down the path that was last sought.
func (r *runner) found() *walk { return &walk{forks: r.sought} }

// retellRule plays a rule down a path that gives a lot.
func (r *runner) retellRule(wanted *lot, f *starlark.Function, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	w, visit := r.seek(wanted)
	if _, err := r.eachRulePath(w, f, args, kwargs, visit); err != nil {
		return nil, err
	}
	outer := r.walk
	defer func() { r.walk = outer }()
	r.walk = r.found()
	return r.call(f, args, kwargs)
}

// facesFor returns dice that give a throw some value, as likely as they are to. It gives up on a total that is very rare.
func (t throw) facesFor(e *dice.Expr, v starlark.Value, d *dice.Source) (faces []int) {
	switch t.kind {
	case poolThrow:
		for _, face := range v.(starlark.Tuple) {
			n, _ := starlark.AsInt32(face) // it is a face
			faces = append(faces, n)
		}
	case countThrow:
		hits, _ := starlark.AsInt32(v) // it is a count
		for left := t.n; left > 0; left-- {
			if d.Die(left) <= hits {
				faces, hits = append(faces, t.sides+1-d.Die(t.sides+1-t.low)), hits-1
			} else {
				faces = append(faces, d.Die(t.low-1))
			}
		}
	default:
		const tries = 2_000_000
		for range tries {
			before := *d
			if got, _ := t.draw(e, d, false); indexOf(starlark.Tuple{got}, v) == 0 {
				return before.Faces(*e)
			}
		}
	}
	return faces
}
