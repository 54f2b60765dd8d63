// Package game holds what the rules of several games need alike.
package game

import (
	"cmp"
	"slices"
	"strings"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/dice"
)

// Die is the kind of the event that [Count] records for each die. Its number is the face.
const Die = 255

// Count is [dice.Source.Count], and records each die in a trace.
func Count(d *dice.Source, n, sides, need, most int, trace *rules.Trace) int {
	if trace == nil {
		return d.Count(n, sides, need, most)
	}
	hits := 0
	for range n {
		face, hit := d.Test(sides, need)
		if trace.Add(Die, rules.Nobody, face); hit {
			hits++
		}
	}
	return min(hits, most)
}

// Grades is [dice.Source.Grades], and records each die in a trace.
func Grades(d *dice.Source, n, sides, low, high int, trace *rules.Trace) (lows, highs int) {
	if trace != nil {
		again := *d
		for range n {
			trace.Add(Die, rules.Nobody, again.Die(sides))
		}
	}
	return d.Grades(n, sides, low, high)
}

// Sorted returns odds in order of rank, so that two variants have like fortunes on the same word.
func Sorted[T comparable](odds dice.Odds[T], rank func(T) int) dice.Odds[T] {
	order := make([][2]int, len(odds)) // rank and place, as the results are slow to move
	for i, c := range odds {
		order[i] = [2]int{rank(c.Value), i}
	}
	slices.SortFunc(order, func(x, y [2]int) int { return cmp.Or(cmp.Compare(x[0], y[0]), x[1]-y[1]) })
	sorted := make(dice.Odds[T], len(odds))
	for i, o := range order {
		sorted[i] = odds[o[1]]
	}
	return sorted
}

// Names returns a name for each entry.
func Names[T any](entries []T, name func(T) string) []string {
	names := make([]string, len(entries))
	for i, e := range entries {
		names[i] = name(e)
	}
	return names
}

// BothSides returns a metric for each of two sides. {side} in its meaning stands for the side's adjective.
func BothSides(sides, adjectives [2]string, name, meaning, unit string) []rules.Metric {
	both := make([]rules.Metric, len(sides))
	for i, side := range sides {
		both[i] = rules.Metric{Name: side + "." + name, Meaning: strings.ReplaceAll(meaning, "{side}", adjectives[i]), Unit: unit}
	}
	return both
}

// AllHold returns 1 if every fact is true of a game's metrics, and otherwise 0.
func AllHold(facts []rules.Fact, metrics []int32) int32 {
	for _, f := range facts {
		if metrics[f.Metric] < f.Low || metrics[f.Metric] > f.High {
			return 0
		}
	}
	return 1
}

// A Teller gathers the lines of a replay.
type Teller struct {
	Lines []rules.Line
	Turn  int
	Event rules.Event // the one being told
	Faces []int       // rolled since the last line
}

// Hear starts on the next event.
func (t *Teller) Hear(e rules.Event) {
	if t.Event = e; e.Kind == Die {
		t.Faces = append(t.Faces, e.Numbers[0])
	}
}

// Say adds a line, which takes the dice rolled since the last.
func (t *Teller) Say(kind, text string) {
	t.Lines = append(t.Lines, rules.Line{Turn: t.Turn, Kind: kind, Side: t.Event.Side.String(), Dice: t.Faces, Text: text})
	t.Faces = nil
}

// Rolled is Say for a line about one die, or none if the face is 0.
func (t *Teller) Rolled(kind string, face int, text string) {
	if face > 0 {
		t.Faces = []int{face}
	}
	t.Say(kind, text)
}

// Show adds a line with a scene.
func (t *Teller) Show(scene *rules.Scene, text string) {
	t.Say("map", text)
	t.Lines[len(t.Lines)-1].Scene = scene
}
