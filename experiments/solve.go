package experiments

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/chain"
	"example.com/holmgang/rules/param"
	"example.com/holmgang/sim/exact"
)

// A SolveResult says how to play, and what that is worth.
type SolveResult struct {
	Header
	Goal    string `json:"goal"`
	Meaning string `json:"goal_meaning"`
	Points  bool   `json:"-"` // the goal counts points, not chances
	Fix     string `json:"fix,omitempty"`

	// Value is what the goal is worth to side a. If it is not finite it is NaN,
	// Reason says why, and there is no more to the result.
	Value  Number `json:"value"`
	Reason string `json:"reason,omitempty"`

	// Exploitability is the most that a side that is not fixed could gain by
	// leaving its mixes, as they are played.
	Exploitability Number `json:"exploitability"`

	// Stalls is the chance that the game never ends.
	Stalls Number `json:"stalls"`
	// Ties names the rule that chose among equally good mixes: "earliest", or
	// "spread" where that would have let the game stall at a loss.
	Ties string `json:"ties,omitempty"`
	// Hash names the solved weights.
	Hash string `json:"hash,omitempty"`

	// With a side fixed: the value if both play best, and what that side loses by not doing so.
	Equilibrium *Number `json:"equilibrium,omitempty"`
	Loss        *Number `json:"loss,omitempty"`

	// Attack and Defence are the mixes of the first opening.
	Attack   Named[Number] `json:"attack,omitempty"`
	Defence  Named[Number] `json:"defence,omitempty"`
	Openings []Opening     `json:"openings,omitempty"`
	Cards    []CardUse     `json:"cards,omitempty"`
	Crib     []CribSheet   `json:"crib,omitempty"`
}

// An Opening is how both sides play a first turn.
type Opening struct {
	Mover  string        `json:"mover,omitempty"` // where the sides take turns to attack
	Chance Number        `json:"chance"`
	A      Named[Number] `json:"a"`
	B      Named[Number] `json:"b"`
}

// A CardUse says how much best play uses a card.
type CardUse struct {
	Side string `json:"side"`
	Role string `json:"role"`
	Name string `json:"name"`

	// Share is of all the side's picks in this role. A card with none is Dead.
	Share Number `json:"share"`
	Dead  bool   `json:"dead"`

	// In the commonest situation: what playing it loses against the foe's mix, and
	// a blend of other cards that is never worse and sometimes better, if there is one.
	Cost     Number        `json:"cost"`
	BeatenBy Named[Number] `json:"beaten_by,omitempty"`
}

// A Crib says what a crib sheet holds. Zero fields stand for 12 and 10.
type Crib struct {
	Die        int // its sides: 6 or 12
	Situations int // for each side and role
}

// Solve finds best play for the study's goal, with no turn limit. If the study
// fixes a side, that side keeps to its strategy and the other plays its best reply.
func Solve(ctx context.Context, s Study, crib Crib, opts Options) (*SolveResult, error) {
	crib = Crib{cmp.Or(crib.Die, 12), cmp.Or(crib.Situations, 10)}
	if (crib.Die != 6 && crib.Die != 12) || crib.Situations < 0 {
		return nil, fmt.Errorf("a crib sheet is for a die of 6 or 12 sides and at least one situation, not %+v", crib)
	}
	if len(s.Scenario.Goals) == 0 {
		return nil, fmt.Errorf("%s has no choices to solve", s.Scenario.Name)
	}
	named, err := param.Match("goal", cmp.Or(s.Goal, s.Scenario.Goals[0]), s.Scenario.Goals)
	if err != nil {
		return nil, err
	}
	g, err := s.game(ctx, opts)
	if err != nil {
		return nil, err
	}
	model, header := g.model, s.header("solve", g.sheet)
	c, policies, err := openChainOf(ctx, model, opts)
	if err != nil {
		return nil, pointToRun(err)
	}
	if !slices.ContainsFunc(c.Choices, func(choices [2]chain.Choice) bool { return len(choices[0].Options) > 0 || len(choices[1].Options) > 0 }) {
		return nil, fmt.Errorf("%s has no choices to solve: holmgang odds gives its chances", s.Scenario.Name)
	}
	goal := c.Goals[slices.IndexFunc(c.Goals, func(g chain.Goal) bool { return g.Name == s.Scenario.Goals[named] })]
	var held [2]chain.Policy
	if s.Fix != rules.Nobody {
		held[s.Fix-rules.A] = policies[s.Fix-rules.A]
	}
	solution, err := exact.Solve(ctx, c, goal, held, opts)
	if err != nil {
		return nil, pointToRun(err)
	}
	header.Assumptions = slices.DeleteFunc(header.Assumptions, func(a Assumption) bool {
		return strings.HasSuffix(a.Path, ".strategy") && a.Path != s.Fix.String()+".strategy"
	})
	for _, change := range header.Set {
		if side, ok := strings.CutSuffix(change.Name, ".strategy"); ok && side != s.Fix.String() && change.Value.String() != "optimal" {
			header.Sheet.Warnings = append(header.Sheet.Warnings, fmt.Sprintf("%s has no effect: %s plays best, unless you add --fix %[2]s", change.Name, side))
		}
	}
	r := &SolveResult{Header: header, Goal: goal.Name, Meaning: goal.Meaning, Points: goal.Points, Fix: s.Fix.String()}
	if r.Reason = endless(solution.Value); r.Reason != "" {
		r.Value, r.Exploitability, r.Stalls = Number(math.NaN()), Number(math.NaN()), Number(math.NaN())
		return r, nil
	}
	r.Value, r.Stalls, r.Hash = places(solution.Value, valuePlaces-int(math.Log10(max(1, math.Abs(solution.Value)/10)))), places(solution.Stalls, 4), solution.Hash()
	r.Exploitability = Number(math.Ceil(solution.Exploitability*1e10) / 1e10)
	r.Ties = map[bool]string{false: "earliest", true: "spread"}[solution.Spread]
	(&coach{c, solution, solution.Adviser(c, goal), held}).advise(r, crib)
	if s.Fix == rules.Nobody {
		return r, nil
	}
	best, err := exact.Solve(ctx, c, goal, [2]chain.Policy{}, opts)
	if err != nil {
		return nil, pointToRun(err)
	}
	if endless(best.Value) == "" {
		r.Equilibrium, r.Loss = new(places(best.Value, valuePlaces)), new(places(math.Abs(solution.Value-best.Value), valuePlaces))
	}
	return r, nil
}

func openChainOf(ctx context.Context, model rules.Model, opts Options) (*chain.Chain, [2]chain.Policy, error) {
	if m, ok := model.(chain.Opener); ok {
		return m.Open(ctx, opts)
	}
	return chainOf(ctx, model, opts)
}

// valuePlaces are the decimals of a solved value or mix that mean something.
const valuePlaces = 8

func endless(value float64) string {
	switch {
	case math.IsNaN(value):
		return "best play never ends the game, and points can change hands for ever"
	case math.IsInf(value, 1):
		return "side a can gain without end, by never finishing the game"
	case math.IsInf(value, -1):
		return "side b can gain without end, by never finishing the game"
	}
	return ""
}
