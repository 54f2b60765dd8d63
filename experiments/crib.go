package experiments

import (
	"math"
	"slices"

	"example.com/holmgang/sim/exact"
)

// A CribSheet tells one side what to play in one role.
type CribSheet struct {
	Side string `json:"side"`
	Role string `json:"role"`
	Die  int    `json:"die"`

	// Covers is the share of the side's picks in this role that the rows cover.
	Covers Number    `json:"covers"`
	Rows   []CribRow `json:"rows"` // the most frequent first
}

// A CribRow is the advice for one situation, whatever the turn order has in store.
type CribRow struct {
	Situation string        `json:"situation"`
	Times     Number        `json:"times"` // that it arises in a game
	Mix       Named[Number] `json:"mix"`   // averaged over those times
	Faces     Named[int]    `json:"faces"` // of the die, for each card

	// Cost is what each use of the die's table loses of the goal, on average: against
	// a foe who knows the table, or against the fixed side's strategy.
	Cost Number `json:"cost"`
}

func (c *coach) sheet(side int, situations []exact.Situation, crib Crib) CribSheet {
	choice := c.chain.Choices[situations[0].Mover][side]
	sheet := CribSheet{Side: sideName(side), Role: choice.Role, Die: crib.Die}
	covered, all := 0.0, 0.0
	for i, s := range situations {
		if all += s.Times; i >= crib.Situations {
			continue
		}
		covered += s.Times
		mix, options := c.usage(side, s), c.optionsAt(commonest(s), side)
		for i := range mix {
			mix[i] /= s.Times
		}
		faces, cost := bestTable(mix, crib.Die, c.costOf(side, s))
		row := CribRow{
			Situation: c.chain.Describe(s.State, s.Lead, side), Times: places(s.Times, 4),
			Mix: labelled(options, mix), Cost: places(cost, valuePlaces-1),
		}
		for i, n := range faces {
			row.Faces.add(options[i], n)
		}
		sheet.Rows = append(sheet.Rows, row)
	}
	sheet.Covers = places(covered/all, 4)
	return sheet
}

// costOf returns what side loses by playing a mix in a situation.
func (c *coach) costOf(side int, s exact.Situation) func(mix []float64) float64 {
	var losses []func([]float64) float64
	for phase, times := range s.ByPhase {
		if times == 0 {
			continue
		}
		spot := spotAt(s, phase)
		payoffs, foe := c.Payoffs(spot, side), c.Mix(spot, 1-side)
		worth := func(mix []float64) float64 {
			if c.held[1-side] != nil {
				return dot(payoffs.Against(mix), foe)
			}
			return slices.Min(payoffs.Against(mix))
		}
		best := worth(c.Mix(spot, side))
		losses = append(losses, func(mix []float64) float64 { return float64((best - worth(mix)) * times / s.Times) })
	}
	return func(mix []float64) float64 {
		total := 0.0
		for _, loss := range losses {
			total += loss(mix)
		}
		return max(0, total)
	}
}

// bestTable shares a die's faces among the options that mix plays, at the least
// cost. Of tables that cost the same it takes the nearest to mix.
func bestTable(mix []float64, die int, costOf func([]float64) float64) (best []int, least float64) {
	const same, mostDealt = 1e-8, 8
	faces, table := make([]int, len(mix)), make([]float64, len(mix))
	least, nearest := math.Inf(1), math.Inf(1)
	if played := slices.DeleteFunc(slices.Clone(mix), func(share float64) bool { return share == 0 }); len(played) > mostDealt {
		for range die { // there are too many tables to try, so each face goes to the option that most lacks one
			lacks := slices.Clone(mix)
			for i := range lacks {
				lacks[i] -= table[i]
			}
			i := slices.Index(lacks, slices.Max(lacks))
			faces[i]++
			table[i] = float64(faces[i]) / float64(die)
		}
		return faces, costOf(table)
	}
	var deal func(option, left int)
	deal = func(option, left int) {
		if option < len(mix) {
			for n := left; n >= 0; n-- {
				if faces[option], table[option] = n, float64(n)/float64(die); n == 0 || mix[option] > 0 {
					deal(option+1, left-n)
				}
			}
			return
		}
		if left > 0 {
			return
		}
		cost, distance := costOf(table), 0.0
		for i, share := range table {
			distance += math.Abs(share - mix[i])
		}
		if cost < least-same || (cost < least+same && distance < nearest-same) {
			best, least, nearest = slices.Clone(faces), cost, distance
		}
	}
	deal(0, die)
	return best, least
}
