package troll

import (
	"context"
	"fmt"
	"slices"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/chain"
)

// state numbers a pair of stances for a chain. Its lead is b's wound points less a's.
func (f *fight) state(a, b *stance) int { return a.index*len(f.stances[1]) + b.index }

func (f *fight) stancesOf(state int) (a, b *stance) {
	return f.stances[0][state/len(f.stances[1])], f.stances[1][state%len(f.stances[1])]
}

func (f *fight) addPolicies(ctx context.Context, opts rules.Options) error {
	var solved [2]chain.Policy
	for man, s := range f.cast {
		var err error
		switch {
		case s.Consider != nil:
			f.policies[man], err = f.consider(ctx, man)
		case s.Solve == nil:
			mixes := byMover(man, [2]Mix{s.Attack, s.Defence})
			f.policies[man] = &steadyPolicy{mixes[0][:len(f.rules.cardsHeld(0)[man])], mixes[1][:len(f.rules.cardsHeld(1)[man])]}
		case solved[man] == nil:
			var c *chain.Chain
			if c, err = f.chain(ctx); err == nil {
				solved, err = s.Solve(ctx, c, opts)
			}
			fallthrough
		default:
			f.policies[man] = solved[man]
		}
		if err != nil {
			return fmt.Errorf("%s.strategy: %w", rules.SideOf(man), err)
		}
	}
	return nil
}

// A steadyPolicy holds a man's mix for each mover.
type steadyPolicy [2][]uint32

func (p *steadyPolicy) Mix(s chain.Spot) []uint32 { return p[s.Mover] }
func (*steadyPolicy) Simple() bool                { return true }

// A sightedPolicy holds a man's mix for everything that he can see.
type sightedPolicy struct {
	*fight
	looks [2][]int // by man and stance: an index into his distinct views
	views [2][]View
	cards [2]int // by mover
	mixes []Mix  // by [sightedPolicy.index]
}

func (p *sightedPolicy) index(mover, lookA, lookB, rerolls int) int {
	return (((rerolls+p.rules.Rerolls.Max)*2+mover)*len(p.views[0])+lookA)*len(p.views[1]) + lookB
}

func (p *sightedPolicy) Mix(s chain.Spot) []uint32 {
	a, b := p.stancesOf(s.State)
	rerolls := held(a.owes, b.owes+s.Lead, p.rules.Rerolls.Max)
	return p.mixes[p.index(s.Mover, p.looks[0][a.index], p.looks[1][b.index], rerolls)][:p.cards[s.Mover]]
}

func (*sightedPolicy) Simple() bool { return true }

// consider asks a man's strategy about every sight that the fight could show him.
func (f *fight) consider(ctx context.Context, man int) (chain.Policy, error) {
	p := &sightedPolicy{fight: f, cards: [2]int{len(f.rules.cardsHeld(0)[man]), len(f.rules.cardsHeld(1)[man])}}
	var poiseOf [2][]poise // by look
	for m, stances := range f.stances {
		for _, s := range stances[:max(1, when(f.duel != nil, len(stances)))] {
			view := f.man(m).view(s.condition)
			if !slices.Contains(p.views[m], view) {
				p.views[m], poiseOf[m] = append(p.views[m], view), append(poiseOf[m], s.poise)
			}
			p.looks[m] = append(p.looks[m], slices.Index(p.views[m], view))
		}
	}
	var sights []Sight
	var places []int
	// The plainest come first, so that a strategy that fails does so in one of those.
	oddity := func(o opening) int {
		return max(o.rerolls, -o.rerolls)*int(poises*poises) + int((o.a^armed)+(o.b^armed))
	}
	for _, o := range slices.SortedStableFunc(slices.Values(f.openings()), func(x, y opening) int { return oddity(x) - oddity(y) }) {
		for i, a := range p.views[0] {
			for j, b := range p.views[1] {
				if poiseOf[0][i] == o.a && poiseOf[1][j] == o.b {
					a.Rerolls, b.Rerolls = max(0, o.rerolls), max(0, -o.rerolls)
					men := byMover(man, [2]View{a, b})
					sights = append(sights, Sight{int(o.mover) == man, men[0], men[1]})
					places = append(places, p.index(int(o.mover), i, j, o.rerolls))
				}
			}
		}
	}
	mixes, err := f.cast[man].Consider(ctx, sights)
	p.mixes = make([]Mix, p.index(0, 0, 0, f.rules.Rerolls.Max+1))
	for i, mix := range mixes {
		p.mixes[places[i]] = mix
	}
	return p, err
}
