package experiments

import (
	"context"
	"maps"
	"math"
	"slices"
	"strconv"

	"example.com/holmgang/rules/param"
)

// A BreakEven says how high one parameter would have to be for each entry of a tournament to draw level with the best.
type BreakEven struct {
	Name    string `json:"path"`
	Meaning string `json:"meaning"`
	Against string `json:"against"`
	Most    int    `json:"most"`   // the highest value that was tried
	Trials  int64  `json:"trials"` // at each value

	Entries []Leveller `json:"entries"`
}

// A Leveller is the value at which an entry draws level, read between the whole ones
// on either side. If it is level at 1 that is the value, and the interval starts at 0.
type Leveller struct {
	Name    string `json:"name"`
	Reached bool   `json:"reached"`
	*Estimate
}

// breakEvenTrials bounds the trials at each value that is tried, as there are many.
const breakEvenTrials = 1000

// breakEvens returns those that the scenario gives for a path in which the entries differ.
func (s Study) breakEvens(ctx context.Context, r *TournamentResult, sheet *param.Sheet, opts Options) ([]BreakEven, error) {
	var all []BreakEven
	for _, differs := range slices.Sorted(maps.Keys(s.Scenario.BreakEven)) {
		if !r.Open || !slices.ContainsFunc(s.Entries, func(e Entry) bool {
			return slices.ContainsFunc(s.seated(e, 0), func(set param.Setting) bool { return param.Fold(set.Path) == param.Fold("a."+differs) })
		}) {
			continue
		}
		for _, path := range s.Scenario.BreakEven[differs] {
			p, _ := sheet.Find(path)
			b := BreakEven{path, p.Meaning, r.Ranking[0].Name, whole(p.Levels[1]), min(breakEvenTrials, r.Trials), nil}
			for _, standing := range r.Ranking[1:] {
				b.Entries = append(b.Entries, Leveller{Name: standing.Name})
			}
			all = append(all, b)
		}
	}
	entry := func(name string) Entry { return s.Entries[slices.Index(r.Rows, name)] }
	each := len(r.Ranking) - 1
	return all, forEach(ctx, "finding the break-evens", len(all)*each, opts, func(i int, own Options) error {
		b, match := &all[i/each], s
		l := &b.Entries[i%each]
		match.Trials, match.Precision = b.Trials, 0
		match = match.with(slices.Concat(s.seated(entry(l.Name), 0), s.seated(entry(b.Against), 1))...)
		return l.find(b.Most, func(value int) (Estimate, error) {
			f, _, err := match.with(param.Set(b.Name, strconv.Itoa(value))).measure(ctx, Sample, opts, own)
			if err != nil {
				return Estimate{}, err
			}
			return f.Of(Field{Name: "edge"}), nil
		})
	})
}

// find doubles a value from 1 until the entry's edge is no longer below 0, and then halves the gap.
func (l *Leveller) find(most int, edgeAt func(value int) (Estimate, error)) error {
	var below, above Estimate
	low, high := 0, most+1
	for high-low > 1 {
		value := (low + high) / 2
		if high > most {
			value = min(most, max(1, 2*low))
		}
		edge, err := edgeAt(value)
		if err != nil {
			return err
		}
		if edge.Value < 0 {
			low, below = value, edge
		} else {
			high, above = value, edge
		}
	}
	if l.Reached = high <= most; low == 0 {
		l.Estimate = &Estimate{1, 0, 1}
	} else if l.Reached {
		rise := float64(above.Value - below.Value)
		value, margin := float64(low)-float64(below.Value)/rise, float64(max(above.High-above.Low, below.High-below.Low))/2/rise
		l.Estimate = &Estimate{places(value, 3), places(math.Max(0, value-margin), 3), places(value+margin, 3)}
	}
	return nil
}
