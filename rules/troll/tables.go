package troll

import (
	"context"
	"slices"
	"sync"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/chain"
	"example.com/holmgang/rules/dice"
)

// A fight is the rules of melee between two given men, enumerated into tables.
// Each table lists its results from worst to best for one side, so that two
// variants that draw the same word have like fortunes.
type fight struct {
	*meeting
	rules    *melee     // the meeting's
	duel     *duelRules // nil for a single exchange
	cast     [2]Strategy
	policies [2]chain.Policy

	turns   int                    // the limit
	orders  []*turnOrder           // starting with the first
	clashes []*dice.Table[clash]   // by [opening.index]; the cards are folded in
	byCards [][]*dice.Table[clash] // by opening, then a's card and b's; set in place of clashes
	ordeals []ordeal
	stances [2][]*stance // each man's, starting with the one he is fresh in

	racked     sync.Once // exact work has no use for the racks
	clashRack  rack[clash]
	lineup     lineup
	cardPlaces [][]uint16 // in the rack, as byCards
}

// A stance is a man's condition with all that follows from it.
type stance struct {
	owes   int // with the wound points that he came with
	poise  poise
	key    int                 // its part of a [lineupKey]
	fates  []*dice.Table[step] // by ordeal
	search *dice.Table[step]   // nil if he attacks on his turn
	index  int                 // in fight.stances
	condition
	steps rack[step] // the fates, and then a search and a wait
}

// A step is a fate, packed.
type step struct {
	next   *stance // nil if he is down
	harm   harm
	down   uint8 // 1 if he is down, so that one branch tests both men
	wounds int8  // wound points taken
	shame  int8  // halves that he loses
	glory  int8  // halves that his foe gains
}

// newFight enumerates every stage that a duel can reach, or with a nil duel the
// stages of one exchange. Without everyCard it covers only the cards that steady
// strategies play.
func newFight(ctx context.Context, m *meeting, duel *duelRules, cast [2]Strategy, everyCard bool) (*fight, error) {
	f := &fight{meeting: m, rules: &m.Melee, duel: duel, cast: cast, turns: 1}
	if duel != nil {
		f.orders, f.turns = duel.turnOrders(), duel.MaxTurns
	} else {
		f.orders = []*turnOrder{{}}
		f.orders[0].draws = dice.NewTable(dice.Odds[turn]{{Value: turn{next: f.orders[0]}, P: 1}})
	}
	if err := f.addClashes(ctx, everyCard); err != nil {
		return nil, err
	}
	for man := range f.stances {
		if err := f.addStances(ctx, man); err != nil {
			return nil, err
		}
	}
	return f, nil
}

// addStances enumerates the conditions that a man can come to, and what each
// ordeal does to him in each.
func (f *fight) addStances(ctx context.Context, man int) error {
	r := f.rules
	known := map[condition]*stance{}
	reach := func(c condition) *stance {
		if known[c] == nil {
			known[c] = &stance{index: len(f.stances[man]), condition: c, poise: c.poise(), owes: r.owes(f.man(man), c)}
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
	reach(f.man(man).fresh())
	for i := 0; i < len(f.stances[man]) && (i == 0 || f.duel != nil); i++ {
		s := f.stances[man][i]
		s.fates = make([]*dice.Table[step], len(f.ordeals))
		for j, o := range f.ordeals {
			if !o.breaks || s.grip == inHand {
				s.fates[j] = table(func(d *dice.Source) fate {
					return r.suffer(r.victim(f.man(man), s.condition, rules.SideOf(man), nil), o, d)
				})
			}
		}
		if f.duel != nil && !f.duel.Search.attacks(s.condition) {
			s.search = table(func(d *dice.Source) fate { return f.duel.Search.search(rules.SideOf(man), s.condition, d, nil) })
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
		down:   uint8(when(after.harm.down(), 1)),
		wounds: int8(f.rules.Blows.Points.of(after.harm)),
		shame:  int8(2 * after.shame),
		glory:  int8(f.rules.Blows.Reputation.halves(after.harm, f.man(man))),
	}
}

// A turnOrder is a state of the deck.
type turnOrder struct {
	index int // in fight.orders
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
				next, orders = len(orders), append(orders, &turnOrder{index: len(orders), left: d.left})
			}
			return turn{orders[next], uint8(d.mover)}
		}))
	}
	return orders
}
