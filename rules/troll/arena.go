package troll

import (
	"sync"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/dice"
)

// A man is a fighter in the course of a fight among many.
type man struct {
	*fighter
	habit  *habit
	number int // by which a replay knows him
	condition
	combatant
	felled int  // the foes that he has put down
	prone  bool // he has fallen, and has yet to get up
}

func newMan(f *fighter, h *habit, number int) man {
	return man{fighter: f, habit: h, number: number, condition: f.fresh()}
}

// An arena plays the duel's exchange die by die, between any two men. It is immutable.
type arena struct {
	*melee
	planner *planner // it holds every plan already, and so is only read
	simple  bool     // any blow puts a karl out
}

// knownPlanners maps a planning to its full planner.
var knownPlanners sync.Map

type planning struct {
	sides, rerolls, dice int
	reach                rerollReach
}

// newArena works out the re-rolls of all the dice that the men can come to roll.
func (r *melee) newArena(men []*fighter, simple bool) (*arena, error) {
	fromCards, extra := r.Clash.Unopposed, 0
	for _, row := range r.Matrix {
		for _, c := range row.Cells {
			fromCards = max(fromCards, c.Attack, c.Defence)
		}
	}
	for _, f := range men {
		dice := r.extraDice(f, &fighter{Rank: karl}, help{true, mostSupporters})
		extra = max(extra, dice[0]+dice[1]+dice[2]+dice[3]+when(r.TwoHanded.AddsTo == toDice, r.TwoHanded.Bonus))
	}
	key := planning{r.Clash.Die, r.Rerolls.Max, min(fromCards+extra, r.Rerolls.Max+1), r.Rerolls.Dice}
	known, ok := knownPlanners.Load(key)
	if !ok {
		s := r.newScorer()
		if err := s.afford(throw{[2]int{key.dice, key.dice}, key.rerolls}); err != nil {
			return nil, err
		}
		for left := 1; left <= key.rerolls; left++ {
			s.planAll(hands{left: left}, key.sides, min(key.dice, left+1))
		}
		known, _ = knownPlanners.LoadOrStore(key, s.planner)
	}
	return &arena{r, known.(*planner), simple}, nil
}

// planAll plans for the foe's dice in h, and for up to so many more of a face or less.
func (p *planner) planAll(h hands, face, more int) {
	p.plan(h)
	for best := 1; best <= p.sides; best++ {
		p.plan(hands{h.own.With(best), h.foe, h.left})
		p.plan(hands{h.own.With(best).With(1), h.foe, h.left})
	}
	for ; face > 0 && more > 0; face-- {
		p.planAll(hands{0, h.foe.With(face), h.left}, face, more-1)
	}
}

// exchange has one man attack another. They are sides a and b of its events.
func (a *arena) exchange(men [2]*man, aid [2]help, d *dice.Source, trace *rules.Trace) result {
	he, foe := men[attacker], men[defender]
	b := bout{men: [2]*fighter{he.fighter, foe.fighter}, help: aid, poises: [2]poise{he.poise(), foe.poise()}}
	b.rerolls = held(a.owes(he.fighter, he.condition)+he.wounds, a.owes(foe.fighter, foe.condition)+foe.wounds, a.Rerolls.Max)
	attack, defence := d.Words()
	b.cards = [2]int{he.pick(true, foe, b.rerolls, attack), foe.pick(false, he, -b.rerolls, defence)}
	b.tellCards(trace)
	th, t := a.prepare(b, trace)
	var s scores
	if !t.idle {
		a.tellDebts(b, th, [2]condition{he.condition, foe.condition}, [2]int{he.wounds, foe.wounds}, trace)
		s = a.planner.roll(th, b.sides(), d, trace)
	}
	v := a.judge(t, s, b.sides(), trace)
	for _, role := range [2]int{defender, attacker} {
		m := men[role]
		if m.rp += 2 * v.rp[role]; v.ordeals[role] == (ordeal{}) && !m.stunned {
			continue // he has nothing to suffer
		}
		after := fate{harm: killed}
		if a.simple && m.Rank == karl && v.ordeals[role].force > 0 {
			trace.Add(evFelled, rules.SideOf(role), a.Blows.Reputation.halves(killed, m.fighter))
		} else {
			after = a.suffer(a.victim(m.fighter, m.condition, rules.SideOf(role), trace), v.ordeals[role], d)
		}
		m.meet(after, &a.Blows)
		men[1-role].fell(m, a.Blows.Reputation.halves(after.harm, m.fighter))
	}
	return v.result
}

// meet has a man meet his fate.
func (m *man) meet(f fate, r *blowRules) {
	m.condition, m.harm, m.prone = f.condition, f.harm, m.prone || f.fell
	m.wounds += r.Points.of(f.harm)
	m.rp -= 2 * f.shame
}

// fell gives a man the credit for what he has just done to another.
func (m *man) fell(victim *man, rp int) {
	m.rp += rp
	m.felled += when(victim.harm.down(), 1)
}
