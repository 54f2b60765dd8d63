package troll

import (
	"cmp"
	"context"
	"slices"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/dice"
)

// An opening is all that bears on an exchange before the cards are picked. It
// is by man, not by role, so that a trial never has to swap the men.
type opening struct {
	mover   uint8
	a, b    poise
	rerolls int // a's, as from [held]
}

// mostRerolls is the top of rerolls.max's range.
const mostRerolls = 12

const openings = (2*mostRerolls + 1) * 2 * int(poises*poises)

func (o opening) index() int {
	return ((o.rerolls+mostRerolls)*2+int(o.mover))*int(poises*poises) + int(o.a*poises+o.b)
}

// bout returns an opening by role, with the attack and the defence card.
func (m *meeting) bout(o opening, cards [2]int) bout {
	mover := int(o.mover)
	return bout{
		mover, cards, byMover(mover, [2]*fighter{&m.A.Man, &m.B.Man}), byMover(mover, [2]help{m.A.Help, m.B.Help}),
		byMover(mover, [2]poise{o.a, o.b}), o.rerolls * (1 - 2*mover),
	}
}

// openings lists those that can arise.
func (f *fight) openings() []opening {
	r := f.rules
	if f.duel == nil {
		a, b := f.man(0), f.man(1)
		return []opening{{0, armed, armed, held(r.owes(a, a.fresh()), r.owes(b, b.fresh()), r.Rerolls.Max)}}
	}
	var all []opening
	for rerolls := -r.Rerolls.Max; rerolls <= r.Rerolls.Max; rerolls++ {
		for mover := range uint8(2) {
			for both := range poises * poises {
				all = append(all, opening{mover, both / poises, both % poises, rerolls})
			}
		}
	}
	return all
}

// A clash is a verdict, packed, with its pairs by man.
type clash struct {
	ordeals [2]uint8 // indexes into fight.ordeals
	rp      [2]int8  // halves
	result  result
}

func (f *fight) packVerdict(mover int, v verdict) clash {
	c := clash{result: v.result}
	for role, o := range v.ordeals {
		c.ordeals[role^mover], c.rp[role^mover] = uint8(slices.Index(f.ordeals, o)), int8(2*v.rp[role])
	}
	return c
}

// pickCards returns the attack and the defence card of steady strategies.
func (f *fight) pickCards(mover int, d *dice.Source) [2]int {
	return [2]int{f.cast[mover].Attack.pick(d), f.cast[1-mover].Defence.pick(d)}
}

// A judge gives the odds of each verdict on a bout, and remembers them.
type judge struct {
	rules  *melee
	scorer *scorer
	known  map[hearing]dice.Odds[verdict]
	err    error // the first failure, after which all odds are empty
}

type hearing struct {
	throw
	terms
}

func (j *judge) hear(b bout) (h hearing) {
	h.throw, h.terms = j.rules.prepare(b, nil)
	return h
}

func (j *judge) odds(ctx context.Context, h hearing) dice.Odds[verdict] {
	odds := j.known[h]
	if odds == nil && j.err == nil {
		var scored dice.Odds[scores]
		scored, j.err = j.scorer.odds(ctx, h.throw)
		odds = dice.Map(scored, func(s scores) verdict { return j.rules.judge(h.terms, s, [2]rules.Side{}, nil) })
		j.known[h] = odds
	}
	return odds
}

func (f *fight) addClashes(ctx context.Context, everyCard bool) error {
	j := &judge{rules: f.rules, scorer: f.rules.newScorer(), known: map[hearing]dice.Odds[verdict]{}}
	if everyCard {
		return f.addClashesByCards(ctx, j)
	}
	f.clashes = make([]*dice.Table[clash], openings)
	for _, o := range f.openings() {
		cards := dice.Enumerate(func(d *dice.Source) [2]int { return f.pickCards(int(o.mover), d) })
		verdicts := dice.Chain(cards, func(c [2]int) dice.Odds[verdict] { return j.odds(ctx, j.hear(f.bout(o, c))) })
		if err := cmp.Or(j.err, ctx.Err()); err != nil {
			return err
		}
		f.clashes[o.index()] = f.clashTable(int(o.mover), verdicts)
	}
	return nil
}

func (f *fight) addClashesByCards(ctx context.Context, j *judge) error {
	f.byCards = make([][]*dice.Table[clash], openings)
	known := [2]map[hearing]*dice.Table[clash]{{}, {}}
	for _, o := range f.openings() {
		held := f.rules.cardsHeld(int(o.mover))
		for cell := range len(held[0]) * len(held[1]) {
			h := j.hear(f.bout(o, byMover(int(o.mover), [2]int{cell / len(held[1]), cell % len(held[1])})))
			if known[o.mover][h] == nil {
				verdicts := slices.Clone(j.odds(ctx, h))
				if err := cmp.Or(j.err, ctx.Err()); err != nil {
					return err
				}
				known[o.mover][h] = f.clashTable(int(o.mover), verdicts)
			}
			f.byCards[o.index()] = append(f.byCards[o.index()], known[o.mover][h])
		}
	}
	return nil
}

// byMover turns a pair by role into a pair by man, and back.
func byMover[T any](mover int, pair [2]T) [2]T { return [2]T{pair[mover], pair[1-mover]} }

func (f *fight) clashTable(mover int, verdicts dice.Odds[verdict]) *dice.Table[clash] {
	slices.SortStableFunc(verdicts, func(x, y dice.Chance[verdict]) int { return x.Value.advantage() - y.Value.advantage() })
	for _, v := range verdicts {
		for _, o := range v.Value.ordeals {
			if !slices.Contains(f.ordeals, o) {
				f.ordeals = append(f.ordeals, o)
			}
		}
	}
	return dice.NewTable(dice.Map(verdicts, func(v verdict) clash { return f.packVerdict(mover, v) }))
}
