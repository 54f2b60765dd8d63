package reports

import (
	"fmt"

	"example.com/holmgang/experiments"
)

func levelAt(b experiments.BreakEven, l experiments.Leveller) (value, margin string) {
	switch {
	case !l.Reached:
		return fmt.Sprint("not by ", b.Most), ""
	case l.Low == 0 && l.High == 1:
		return "1 or less", ""
	}
	return fixed(float64(l.Value), 1), " ± " + fixed(max(0.1, float64(l.High-l.Value)), 1)
}

func breakEvenFinding(all []experiments.BreakEven) (text string) {
	for _, b := range all {
		var reached, others []string
		for _, l := range b.Entries {
			if value, _ := levelAt(b, l); l.Reached {
				reached = append(reached, l.Name+" at "+value)
			} else {
				others = append(others, l.Name)
			}
		}
		if reached == nil {
			text += fmt.Sprintf(" No %s up to %d brings anyone level with %s.", b.Name, b.Most, b.Against)
			continue
		}
		if text += fmt.Sprintf(" As %s rises, these draw level with %s: %s", b.Name, b.Against, inWords(reached)); others != nil {
			text += fmt.Sprintf("; no value up to %d is enough for %s", b.Most, inWords(others))
		}
		text += "."
	}
	return text
}

func (r *Report) addBreakEvens(all []experiments.BreakEven) {
	if all == nil {
		return
	}
	t, meanings := newTable("entry"), []string(nil)
	for _, l := range all[0].Entries {
		t.add(l.Name)
	}
	for _, b := range all {
		t.addNumeric(b.Name)
		meanings = append(meanings, b.Name+" is "+b.Meaning+".")
		for i, l := range b.Entries {
			value, margin := levelAt(b, l)
			t.rows[i] = append(t.rows[i], value+margin)
		}
	}
	r.add(block{
		heading: "Break-even", items: meanings, table: t,
		text: fmt.Sprintf("What each would have to be, for both sides and by itself, for an entry to draw level with %s. From %s at each value tried.",
			all[0].Against, plural(all[0].Trials, "trial")),
	})
}
