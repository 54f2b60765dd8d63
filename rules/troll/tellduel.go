package troll

import (
	"fmt"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/internal/words"
)

// Tell puts a trial's events into words.
func (f *fight) Tell(trace *rules.Trace) []rules.Line {
	t := newTeller(f.rules)
	for man := range 2 {
		h := f.duellist(man).Help
		t.Event = rules.Event{Side: rules.SideOf(man)}
		t.say("fighter", nil, "{He} is "+f.man(man).describe(
			words.Either(h.Supporters > 0, words.Count(h.Supporters, "supporter"), ""), words.Either(h.HighGround, "the high ground", ""))+".")
	}
	for _, t.Event = range trace.Events {
		t.tellTurn()
		t.tellClash()
		t.tellOrdeal()
		switch n := t.Event.Numbers; t.Event.Kind {
		case evMover:
			t.say("turn", nil, [...]string{
				byDeck: "{He}'s card comes up.", alternate: "It is {He}'s turn.", byCoin: "{He} wins the toss.",
			}[f.duel.Initiative])
		case evEnd:
			t.Turn = 0
			t.say("end", nil, fmt.Sprintf("After %s, %s.", words.Count(n[1], "turn"), [...]string{
				aStands: "A is left standing", bStands: "B is left standing", bothDown: "both men are down",
				unfinished: "the turn limit stops the duel unfinished",
			}[n[0]]))
		case evClosing:
			t.tellClosing(&f.duel.Closing)
		}
	}
	return t.Lines
}
