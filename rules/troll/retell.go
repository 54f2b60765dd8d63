package troll

import (
	"example.com/holmgang/rules"
	"example.com/holmgang/rules/dice"
)

// A reteller finds dice for a trial that sampled tables. For each stage it
// plays the rule die by die until that gives the result that was drawn, and
// keeps the events of that play. The dice are thus distributed exactly as dice
// that lead to the result are.
type reteller struct {
	*fight
	dice    dice.Source
	trace   *rules.Trace
	planner *planner
	wounds  [2]int // taken so far
}

// retell writes the events of the turns in log.
func (f *fight) retell(log []record, d *dice.Source, trace *rules.Trace) {
	r := &reteller{fight: f, dice: d.Stream(retellStream), trace: trace, planner: f.rules.newPlanner()}
	men, order := [2]*stance{f.stances[0][0], f.stances[1][0]}, f.orders[0]
	for i, turn := range log {
		r.turn(i+1, order, turn.turn)
		order = turn.turn.next
		if mover := int(turn.turn.mover); men[mover].search != nil {
			r.search(mover, men[mover], turn.steps[mover])
			men[mover] = turn.steps[mover].next
			continue
		}
		r.exchange(turn, men)
		men = [2]*stance{turn.steps[0].next, turn.steps[1].next}
	}
}

func (r *reteller) turn(number int, order *turnOrder, t *turn) {
	r.trace.Add(evTurn, rules.Nobody, number)
	if r.duel == nil {
		return
	}
	r.trace.Retry(func() bool { return r.duel.nextTurn(order.left, &r.dice, r.trace) == draw{int(t.mover), t.next.left} })
}

// exchange retells an exchange between men a and b.
func (r *reteller) exchange(turn record, men [2]*stance) {
	mover, drawn := int(turn.opening.mover), turn.clash
	r.trace.Retry(func() bool {
		b := r.bout(turn.opening, byMover(mover, turn.cards))
		if r.clashes != nil {
			b.cards = r.pickCards(mover, &r.dice)
		}
		b.tellCards(r.trace)
		th, t := r.rules.prepare(b, r.trace)
		var s scores
		if !t.idle {
			r.rules.tellDebts(b, th, byMover(mover, [2]condition{men[0].condition, men[1].condition}), byMover(mover, r.wounds), r.trace)
			s = r.planner.roll(th, b.sides(), &r.dice, r.trace)
		}
		return r.packVerdict(mover, r.rules.judge(t, s, b.sides(), r.trace)) == *drawn
	})
	for _, man := range [2]int{1 - mover, mover} {
		r.ordeal(man, men[man], drawn.ordeals[man], turn.steps[man])
		r.wounds[man] += int(turn.steps[man].wounds)
	}
}

func (r *reteller) ordeal(man int, before *stance, ordeal uint8, drawn *step) {
	r.trace.Retry(func() bool {
		return r.agrees(man, r.rules.suffer(r.rules.victim(r.man(man), before.condition, rules.SideOf(man), r.trace), r.ordeals[ordeal], &r.dice), drawn)
	})
}

func (r *reteller) search(man int, before *stance, drawn *step) {
	r.trace.Retry(func() bool {
		return r.agrees(man, r.duel.Search.search(rules.SideOf(man), before.condition, &r.dice, r.trace), drawn)
	})
}

func (r *reteller) agrees(man int, after fate, drawn *step) bool {
	s := r.packFate(man, after)
	s.next = drawn.next
	return s == *drawn && (s.next == nil || s.next.condition == after.condition)
}
