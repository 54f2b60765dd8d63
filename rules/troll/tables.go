package troll

import (
	"cmp"
	"context"
	"slices"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/dice"
)

// A fight is the rules of melee between two given men, enumerated into tables.
// Each table lists its results from worst to best for one side, so that two
// variants that draw the same word have like fortunes.
type fight struct {
	rules *melee
	duel  *duelRules // nil for a single exchange

	most    int                  // rerolls.max
	clashes []*dice.Table[clash] // by [fight.index]
	ordeals []ordeal
	stances [2][]*stance // each man's, starting with the one he is fresh in
	picks   [2][2]*dice.Table[uint8]
}

// A clash is a verdict, packed.
type clash struct {
	ordeals [2]uint8 // indexes into fight.ordeals
	rp      [2]int8  // halves
	result  result
}

// A stance is a man's condition with all that follows from it.
type stance struct {
	owes   int
	poise  poise
	fates  []*dice.Table[step] // by ordeal
	search *dice.Table[step]   // nil if he attacks on his turn
	condition
}

// A step is a fate, packed.
type step struct {
	next   *stance // nil if he is down
	harm   harm
	wounds int8 // wound points taken
	shame  int8 // halves that he loses
	glory  int8 // halves that his foe gains
}

func (f *fight) index(mover int, att, def poise, attack, defence, rerolls int) int {
	bout := (((mover*int(poises)+int(att))*int(poises)+int(def))*MaxCards+attack)*MaxCards + defence
	return bout*(2*f.most+1) + f.most + rerolls
}

// newFight enumerates every stage that a duel can reach, or with a nil duel the
// stages of one exchange.
func newFight(ctx context.Context, r *melee, duel *duelRules, cast [2]Strategy) (*fight, error) {
	f := &fight{rules: r, duel: duel, most: r.Rerolls.Max}
	if err := f.addClashes(ctx); err != nil {
		return nil, err
	}
	for man, strategy := range cast {
		f.picks[man] = [2]*dice.Table[uint8]{dice.NewTable(strategy.Attack.odds()), dice.NewTable(strategy.Defence.odds())}
		if err := f.addStances(ctx, man); err != nil {
			return nil, err
		}
	}
	return f, nil
}

func (m Mix) odds() dice.Odds[uint8] {
	var weights [MaxCards]int
	for card, w := range m {
		weights[card] = int(w)
	}
	return dice.Enumerate(func(d *dice.Source) uint8 { return uint8(d.Pick(weights[:])) })
}

// openings lists the bouts that can arise, but for their cards.
func (f *fight) openings() []bout {
	r := f.rules
	if f.duel == nil {
		owed := func(man *fighter) int { return man.Wounds + r.owes(man, man.fresh()) }
		return []bout{{poises: [2]poise{armed, armed}, rerolls: held(owed(&r.A), owed(&r.B), f.most)}}
	}
	var bouts []bout
	for mover := range 2 {
		for both := range poises * poises {
			for rerolls := -f.most; rerolls <= f.most; rerolls++ {
				bouts = append(bouts, bout{mover: mover, poises: [2]poise{both / poises, both % poises}, rerolls: rerolls})
			}
		}
	}
	return bouts
}

func (f *fight) addClashes(ctx context.Context) error {
	type inputs struct {
		throw
		terms
	}
	r, known, scorer := f.rules, map[inputs]*dice.Table[clash]{}, f.rules.newScorer()
	f.clashes = make([]*dice.Table[clash], f.index(2, 0, 0, 0, 0, -f.most))
	for _, b := range f.openings() {
		for cell := range len(r.Attacks) * len(r.Defences) {
			b.cards = [2]int{cell / len(r.Defences), cell % len(r.Defences)}
			var in inputs
			in.throw, in.terms = r.prepare(b, nil)
			table := known[in]
			if table == nil {
				odds, err := scorer.odds(in.throw)
				if err = cmp.Or(err, ctx.Err()); err != nil {
					return err
				}
				table = f.clashTable(in.terms, odds)
				known[in] = table
			}
			f.clashes[f.index(b.mover, b.poises[attacker], b.poises[defender], b.cards[attacker], b.cards[defender], b.rerolls)] = table
		}
	}
	return nil
}

func (f *fight) clashTable(t terms, scored dice.Odds[scores]) *dice.Table[clash] {
	verdicts := dice.Map(scored, func(s scores) verdict { return f.rules.judge(t, s, [2]rules.Side{}, nil) })
	slices.SortStableFunc(verdicts, func(x, y dice.Chance[verdict]) int { return x.Value.advantage() - y.Value.advantage() })
	for _, v := range verdicts {
		for _, o := range v.Value.ordeals {
			if !slices.Contains(f.ordeals, o) {
				f.ordeals = append(f.ordeals, o)
			}
		}
	}
	return dice.NewTable(dice.Map(verdicts, f.packVerdict))
}

func (f *fight) packVerdict(v verdict) clash {
	c := clash{result: v.result}
	for role, o := range v.ordeals {
		c.ordeals[role], c.rp[role] = uint8(slices.Index(f.ordeals, o)), int8(2*v.rp[role])
	}
	return c
}

// addStances enumerates the conditions that a man can come to, and what each
// ordeal does to him in each.
func (f *fight) addStances(ctx context.Context, man int) error {
	r := f.rules
	known := map[condition]*stance{}
	reach := func(c condition) *stance {
		if known[c] == nil {
			known[c] = &stance{condition: c, poise: c.poise(), owes: r.owes(r.man(man), c)}
			f.stances[man] = append(f.stances[man], known[c])
		}
		return known[c]
	}
	table := func(rule func(*dice.Source) fate) *dice.Table[step] {
		fates := dice.Enumerate(rule)
		slices.SortStableFunc(fates, func(x, y dice.Chance[fate]) int { return int(y.Value.harm - x.Value.harm) })
		return dice.NewTable(dice.Map(fates, func(after fate) step {
			s := f.packFate(man, after)
			if !after.harm.down() {
				s.next = reach(after.condition)
			}
			return s
		}))
	}
	reach(r.man(man).fresh())
	for i := 0; i < len(f.stances[man]) && (i == 0 || f.duel != nil); i++ {
		s := f.stances[man][i]
		s.fates = make([]*dice.Table[step], len(f.ordeals))
		for j, o := range f.ordeals {
			if !o.breaks || s.grip == inHand {
				s.fates[j] = table(func(d *dice.Source) fate { return r.suffer(man, s.condition, o, d, nil) })
			}
		}
		if f.duel != nil && !f.duel.attacks(s.condition) {
			s.search = table(func(d *dice.Source) fate { return f.duel.search(man, s.condition, d, nil) })
		}
		if err := ctx.Err(); err != nil {
			return err
		}
	}
	return nil
}

// packFate packs all of a fate but its condition.
func (f *fight) packFate(man int, after fate) step {
	return step{
		harm:   after.harm,
		wounds: int8(f.rules.Points.of(after.harm)),
		shame:  int8(2 * after.shame),
		glory:  int8(f.rules.Reputation.halves(after.harm, f.rules.man(man))),
	}
}

// A turnOrder is a state of the deck.
type turnOrder struct {
	left  deck
	draws *dice.Table[turn]
}

// A turn is a draw, packed.
type turn struct {
	next  *turnOrder
	mover uint8
}

// turnOrders enumerates the states of the deck, starting with the first.
func (r *duelRules) turnOrders() []*turnOrder {
	orders := []*turnOrder{{left: r.firstDeck()}}
	for i := 0; i < len(orders); i++ {
		draws := dice.Enumerate(func(d *dice.Source) draw { return r.nextTurn(orders[i].left, d, nil) })
		slices.SortStableFunc(draws, func(x, y dice.Chance[draw]) int { return x.Value.mover - y.Value.mover })
		orders[i].draws = dice.NewTable(dice.Map(draws, func(d draw) turn {
			next := slices.IndexFunc(orders, func(o *turnOrder) bool { return o.left == d.left })
			if next < 0 {
				next, orders = len(orders), append(orders, &turnOrder{left: d.left})
			}
			return turn{orders[next], uint8(d.mover)}
		}))
	}
	return orders
}
