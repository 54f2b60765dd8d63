package troll

import (
	"example.com/holmgang/rules"
	"example.com/holmgang/rules/dice"
)

// A reteller finds dice for a trial that sampled tables. For each stage it
// plays the rule die by die until that gives the result that was drawn, and
// keeps the events of that play. The dice are thus distributed exactly as dice
// that lead to the result are. A result of chance p takes 1/p plays, so a stage
// takes as many plays on average as it has results.
type reteller struct {
	*fight
	dice    dice.Source
	trace   *rules.Trace
	planner *planner
}

func newReteller(f *fight, d *dice.Source, trace *rules.Trace) *reteller {
	return &reteller{f, d.Stream(0), trace, f.rules.newPlanner()}
}

func (r *reteller) until(agrees func() bool) {
	for mark := len(r.trace.Events); !agrees(); {
		r.trace.Events = r.trace.Events[:mark]
	}
}

func (r *reteller) turn(number int, order *turnOrder, t *turn) {
	r.trace.Add(evTurn, rules.Nobody, number)
	r.until(func() bool { return r.duel.nextTurn(order.left, &r.dice, r.trace) == draw{int(t.mover), t.next.left} })
}

func (r *reteller) clash(b bout, drawn *clash) {
	r.trace.Add(evCards, side(b.mover), b.cards[attacker], b.cards[defender])
	th, t := r.rules.prepare(b, r.trace)
	r.until(func() bool {
		var s scores
		if !t.idle {
			s = r.planner.roll(th, b.sides(), &r.dice, r.trace)
		}
		return r.packVerdict(r.rules.judge(t, s, b.sides(), r.trace)) == *drawn
	})
}

func (r *reteller) ordeal(man int, before *stance, ordeal uint8, drawn *step) {
	r.until(func() bool {
		return r.agrees(man, r.rules.suffer(man, before.condition, r.ordeals[ordeal], &r.dice, r.trace), drawn)
	})
}

func (r *reteller) search(man int, before *stance, drawn *step) {
	r.until(func() bool { return r.agrees(man, r.duel.search(man, before.condition, &r.dice, r.trace), drawn) })
}

func (r *reteller) agrees(man int, after fate, drawn *step) bool {
	s := r.packFate(man, after)
	s.next = drawn.next
	return s == *drawn && (s.next == nil || s.next.condition == after.condition)
}
