package toltec

import (
	"example.com/holmgang/rules/dice"
	"example.com/holmgang/rules/internal/game"
)

// A course is some rounds of a melee from its start, added up.
type course struct {
	step
	rounds uint16
}

func (c course) then(s step) course {
	return course{step{s.next, c.lostA + s.lostA, c.lostB + s.lostB, c.wonA + s.wonA, c.wonB + s.wonB}, c.rounds + 1}
}

// The outsets are the likely courses of a melee, followed to their ends, and the
// others as far as they are likely. One is drawn in three parts, each by a word of its own, so
// that two variants have like fortunes in each: how and when it ends, a's losses, and the rest.
type outsets struct {
	ends     *dice.Table[*dice.Table[*dice.Table[course]]]
	followed dice.Odds[course] // those whose next round is folded in
}

const (
	likelyCourse   = 2e-4
	mostFolded     = 12        // rounds
	mostLostFolded = 255 - 200 // as one more round must fit in a byte, and flankers bring b past a unit's 200
)

func (r *clashRules) outsetsOf(stages []stage) outsets {
	var o outsets
	var drawn dice.Odds[course]
	for reached := (dice.Odds[course]{{P: 1}}); len(reached) > 0; {
		first := len(o.followed)
		for _, c := range reached {
			if c.P >= likelyCourse && c.Value.next >= 0 && int(c.Value.rounds) < min(r.MaxRounds, mostFolded) && c.Value.lostB <= mostLostFolded {
				o.followed = append(o.followed, c)
			} else {
				drawn = append(drawn, c)
			}
		}
		reached = dice.Chain(o.followed[first:], func(c course) dice.Odds[course] { return dice.Map(stages[c.next].steps.Odds(), c.then) })
	}
	o.ends = tableBy(drawn, course.swiftness, func(odds dice.Odds[course]) *dice.Table[*dice.Table[course]] {
		return tableBy(odds, func(c course) int { return -int(c.lostA) }, func(odds dice.Odds[course]) *dice.Table[course] {
			return dice.NewTable(game.Sorted(odds, func(c course) int { return (int(c.lostB)<<8+int(c.wonA))<<8 - int(c.wonB) }))
		})
	})
	return o
}

// swiftness ranks a course from a's quickest defeat to its quickest victory.
func (c course) swiftness() int {
	haste := 2*mostFolded + 2 - int(c.rounds)
	return when(c.next == -1-aStays, haste) - when(c.next == -1-bStays, haste) + when(c.next >= 0, int(c.rounds)) - when(c.next == -1-neitherStays, int(c.rounds))
}

// tableBy returns a table of what inner makes of the courses of each rank, given their odds among themselves.
func tableBy[T comparable](odds dice.Odds[course], rank func(course) int, inner func(dice.Odds[course]) T) *dice.Table[T] {
	var outer dice.Odds[T]
	for rest := game.Sorted(odds, rank); len(rest) > 0; {
		n := 1
		for n < len(rest) && rank(rest[n].Value) == rank(rest[0].Value) {
			n++
		}
		p := rescale(rest[:n])
		outer, rest = append(outer, dice.Chance[T]{Value: inner(rest[:n]), P: p}), rest[n:]
	}
	return dice.NewTable(outer)
}

// rescale makes some chances add up to 1, and returns what they added up to.
func rescale[T comparable](odds dice.Odds[T]) (total float64) {
	for _, c := range odds {
		total += c.P
	}
	for i := range odds {
		odds[i].P /= total
	}
	return total
}

func (o *outsets) draw(d *dice.Source) *course {
	end, lostA := d.Words()
	rest, _ := d.Words()
	return (*(*o.ends.Draw(end)).Draw(lostA)).Draw(rest)
}

// stepsTo picks rounds that add up to an outset, each way as often as it comes about.
func (o *outsets) stepsTo(end course, stages []stage, d *dice.Source) []step {
	if end.rounds == 0 {
		return nil
	}
	type way struct {
		from course
		by   step
	}
	var ways dice.Odds[way]
	for _, c := range o.followed {
		for _, s := range stages[c.Value.next].steps.Odds() {
			if c.Value.then(s.Value) == end {
				ways = append(ways, dice.Chance[way]{Value: way{c.Value, s.Value}, P: float64(c.P * s.P)})
			}
		}
	}
	rescale(ways)
	word, _ := d.Words()
	last := dice.NewTable(ways).Draw(word)
	return append(o.stepsTo(last.from, stages, d), last.by)
}
