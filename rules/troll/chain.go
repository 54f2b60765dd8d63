package troll

import (
	"context"
	"fmt"
	"strings"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/internal/words"

	"example.com/holmgang/rules/chain"
	"example.com/holmgang/rules/dice"
)

// Chain describes the fight by the very tables that its trials sample.
func (f *fight) Chain(ctx context.Context, _ rules.Options) (*chain.Chain, [2]chain.Policy, error) {
	full := f
	if f.byCards == nil {
		var err error
		if full, err = newFight(ctx, f.meeting, f.duel, f.cast, true); err != nil {
			return nil, f.policies, err
		}
	}
	c, err := full.chain(ctx)
	return c, f.policies, err
}

// Size counts positions, with something for the work that their phases share.
func (f *fight) Size() int {
	if f.duel == nil {
		return 1
	}
	const otherOwed, shared = 3, 4
	return len(f.stances[0]) * len(f.stances[1]) * (2*(f.rules.Rerolls.Max+otherOwed+reachMargin) + 1) * (len(f.orders) + shared)
}

func (f *fight) chain(ctx context.Context) (*chain.Chain, error) {
	c := &chain.Chain{Limit: f.turns, Describe: f.situation}
	for mover := range 1 + when(f.duel != nil, 1) {
		var choices [2]chain.Choice
		for man, cards := range f.rules.cardsHeld(mover) {
			choices[man].Role = words.Either(man == mover, "attack", "defence")
			for _, card := range cards {
				choices[man].Options = append(choices[man].Options, card.Name)
			}
		}
		c.Choices = append(c.Choices, choices)
	}
	if f.duel == nil {
		f.fillExchange(c)
		return c, nil
	}
	return c, f.fillDuel(ctx, c)
}

// goals names the goals win and down, and makes rp from the place of its metrics.
func goals(wins, downs chain.Goal, rpPair int) (win, down, rp chain.Goal) {
	wins.Name, wins.Meaning = "win", "a's chance of winning, less b's"
	downs.Name, downs.Meaning = "down", "the chance that b is put down, less the chance that a is"
	return wins, downs, chain.Goal{Name: "rp", Meaning: "a's reputation points, less b's", Metrics: map[int]float64{rpPair: 0.5, rpPair + 1: -0.5}, Points: true}
}

// fillExchange makes one state, with an effect for each pair of cards.
func (f *fight) fillExchange(c *chain.Chain) {
	type ending struct {
		result  result
		metrics [exchangeWounds + 2]int32
	}
	a, b := f.stances[0][0], f.stances[1][0]
	matrix := &chain.Matrix{Rows: len(f.rules.Attacks), Columns: len(f.rules.Defences)}
	turn, finals := chain.Turn{Matrices: []*chain.Matrix{matrix}}, map[ending]int{}
	for i, table := range f.byCards[f.openings()[0].index()] {
		var effect chain.Effect
		for _, end := range dice.Chain(table.Odds(), func(cl clash) dice.Odds[ending] {
			return dice.Chain(a.fates[cl.ordeals[0]].Odds(), func(onA step) dice.Odds[ending] {
				return dice.Map(b.fates[cl.ordeals[1]].Odds(), func(onB step) ending {
					var men [2]combatant
					men[0].take(&onA, cl.rp[0], &onB)
					men[1].take(&onB, cl.rp[1], &onA)
					e := ending{result: cl.result}
					exchangeMetrics(e.metrics[:], men)
					return e
				})
			})
		}) {
			if _, known := finals[end.Value]; !known {
				finals[end.Value] = len(c.Finals)
				c.Finals = append(c.Finals, chain.Final{Ending: int(end.Value.result), Metrics: end.Value.metrics[:]})
			}
			effect.Ends = append(effect.Ends, chain.Share{Index: int32(finals[end.Value]), P: end.P})
		}
		turn.Effects = append(turn.Effects, effect)
		matrix.Cells = append(matrix.Cells, chain.Cell{Effects: []chain.Share{{Index: int32(i), P: 1}}})
	}
	c.Clock, c.States = [][]chain.Tick{{{P: 1}}}, []chain.State{{Turns: []chain.Turn{turn}}}
	c.Metrics = make([]chain.Kind, len(exchangeSchema.Metrics)) // all AtEnd
	win, down, rp := goals(
		chain.Goal{Endings: map[int]float64{int(attackerHits): 1, int(attackerPushes): 1, int(defenderHits): -1, int(defenderPushes): -1}},
		chain.Goal{Metrics: map[int]float64{exchangeDown: -1, exchangeDown + 1: 1}}, exchangeRP)
	c.Goals = []chain.Goal{down, rp, win}
	c.Readings = []chain.Goal{
		{Name: "a.hits", Meaning: "the attacker lands a blow", Endings: map[int]float64{int(attackerHits): 1, int(bothHit): 1}},
		{Name: "b.hits", Meaning: "the defender lands a blow", Endings: map[int]float64{int(defenderHits): 1, int(bothHit): 1}},
		{Name: "b.down", Meaning: "the defender is put down", Metrics: map[int]float64{exchangeDown + 1: 1}},
		{Name: "a.down", Meaning: "the attacker is put down", Metrics: map[int]float64{exchangeDown: 1}},
		{Name: "rp", Meaning: "the attacker's RP less the defender's", Metrics: rp.Metrics, Points: true},
	}
}

// situation says how a man and his foe differ from how they came, and who holds re-rolls.
func (f *fight) situation(state, lead, man int) string {
	a, b := f.stancesOf(state)
	var parts []string
	for role, s := range byMover(man, [2]*stance{a, b}) {
		fresh := f.stances[role^man][0]
		changes := words.List(
			words.Either(s.shields == fresh.shields, "", words.Either(s.shields == 0, "no shield", words.Count(int(s.shields), "shield"))),
			words.Either(s.spares == fresh.spares, "", words.Count(int(s.spares), "spare")),
			[...]string{dropped: "weapon dropped", lost: "weapon lost"}[s.grip],
			words.Either(s.helmet == fresh.helmet, "", "helmet ruined"),
			words.Either(s.armour == fresh.armour, "", "armour ruined"),
			words.Either(s.stunned, "stunned", ""))
		if changes != "" {
			parts = append(parts, words.Either(role == 0, "you: ", "foe: ")+changes)
		}
	}
	owed := (b.owes + lead - a.owes) * (1 - 2*man)
	if rerolls := held(0, owed, f.rules.Rerolls.Max); rerolls != 0 {
		parts = append(parts, words.Either(rerolls > 0, "you hold ", "foe holds ")+words.Count(max(rerolls, -rerolls), "re-roll")+
			words.Either(owed == rerolls, "", fmt.Sprintf(" of %d owed", max(owed, -owed))))
	} else if owed != 0 {
		parts = append(parts, fmt.Sprintf("%s %d more", words.Either(owed > 0, "foe owes", "you owe"), max(owed, -owed)))
	}
	return words.Either(parts == nil, "level", strings.Join(parts, "; "))
}
