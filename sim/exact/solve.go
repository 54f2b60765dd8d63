package exact

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"slices"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/chain"
)

// A Solution is best play in a game with no turn limit. It is immutable.
type Solution struct {
	// Value is what the goal is worth to a. It is +Inf or -Inf if a or b can gain
	// without end, and NaN if the game goes on for ever with both gaining by turns.
	// Then there is nothing more in the Solution.
	Value float64

	// Exploitability bounds what a free side could gain by leaving its policy. It
	// is the gap between a's best reply to b's policy and b's to a's.
	Exploitability float64

	Policies   [2]chain.Policy
	Stalls     float64     // the chance that the game never ends
	Situations []Situation // the most frequent first

	// Spread reports that the earliest of equally good options would have let the
	// game stall at a loss, so the mixes share out among all of them.
	Spread bool

	reach  int
	values []float64
}

const (
	// MaxExploitability is the most that a Solution has, or that share of its value, or of the most that one turn can pay if that is over 16.
	MaxExploitability = 1e-6

	valueTolerance = 1e-9
	replyTolerance = 2e-8
	// headStart is added to the values, in a replier's favour, to start his best
	// reply. It soon dies away, unless he can stall: then the reply starts again
	// from nothing, which is slower but gives a stall its true worth.
	headStart = 2 * MaxExploitability
	// reachError is the most that holding the lead within reach may cost the value.
	reachError = 3e-8
	// mostValues bounds the figures of a solve, and with that its memory.
	mostValues = 8_000_000
)

// Solve returns best play for a goal. A side with a policy in held keeps to it,
// and the other plays its best reply. Games in which both are free are
// remembered, so each distinct one is solved once.
func Solve(ctx context.Context, c *chain.Chain, goal chain.Goal, held [2]chain.Policy, opts rules.Options) (*Solution, error) {
	g := newGame(c, goal)
	solve := func() (*Solution, error) { return (&solver{g, levels(c), opts}).solve(ctx, held) }
	if held[0] != nil || held[1] != nil {
		return solve()
	}
	return solutions.get(ctx, g.fingerprint(), solve)
}

// Best returns how both sides play best for a chain's first goal.
func Best(ctx context.Context, c *chain.Chain, opts rules.Options) ([2]chain.Policy, error) {
	solution, err := Solve(ctx, c, c.Goals[0], [2]chain.Policy{}, opts)
	if err != nil {
		return [2]chain.Policy{}, err
	}
	if math.IsNaN(solution.Value) || math.IsInf(solution.Value, 0) {
		return solution.Policies, errors.New("there is no best play, as the goal has no finite value")
	}
	return solution.Policies, nil
}

func (s *solver) solve(ctx context.Context, held [2]chain.Policy) (*Solution, error) {
	for {
		size := len(s.chain.States) * s.width() * s.lanes
		if size > mostValues || s.reach > walkReach*s.chain.Reach {
			return nil, fmt.Errorf("%w: it has too many positions", chain.ErrTooLarge)
		}
		solution := &Solution{reach: s.reach, values: make([]float64, size)}
		err := s.settle(ctx, "solving", solution.values, held, rigour{valueTolerance, mostSweeps, true})
		solution.Value = s.start(solution.values)
		switch {
		case errors.Is(err, errGrows):
			return &Solution{Value: math.Inf(int(math.Copysign(1, slices.Max(solution.values)+slices.Min(solution.values))))}, nil
		case err != nil:
			return nil, err
		case math.Abs(solution.Value) > s.endless/100:
			return &Solution{Value: math.Inf(int(math.Copysign(1, solution.Value)))}, nil
		}
		v, err := s.finish(ctx, solution, held)
		switch {
		case err != nil:
			return nil, err
		case v.flows:
			return &Solution{Value: math.NaN()}, nil
		case v.beyond*s.slope(solution.values) < reachError:
			solution.Value, solution.Exploitability = solution.Value*s.scale, solution.Exploitability*s.scale
			return solution, nil
		}
		s.layout = newLayout(s.chain, s.reach+s.chain.Reach/2)
	}
}

// finish picks the mixes, sees what they lead to, and checks them.
func (s *solver) finish(ctx context.Context, solution *Solution, held [2]chain.Policy) (*survey, error) {
	for _, t := range []taste{earliest, everyBest} {
		var err error
		if solution.Policies, err = s.mixes(ctx, solution.values, held, t); err != nil {
			return nil, err
		}
		v, err := s.survey(ctx, solution.Policies)
		if err != nil || v.flows {
			return v, err
		}
		var bounds [2]float64
		for side := range bounds {
			if bounds[side], err = s.bestReply(ctx, solution, side, held[side]); err != nil {
				return nil, err
			}
		}
		// In a game that never ends, the least rounding of a mix can be milked for ever.
		if v.flows = v.stalls > 0 && math.IsInf(bounds[0]-bounds[1], 0) && slices.ContainsFunc(s.weights, func(w float64) bool { return w != 0 }); v.flows {
			return v, nil
		}
		solution.Exploitability = max(0, bounds[0]-bounds[1])
		if max(solution.Exploitability, solution.Value-bounds[1], bounds[0]-solution.Value) < MaxExploitability*max(1, math.Abs(solution.Value)) {
			solution.Stalls, solution.Situations, solution.Spread = v.stalls, v.situations, t == everyBest
			return v, nil
		}
	}
	return nil, errUnsettled
}

// bestReply returns the value when side does its best against the other's solved
// policy, or keeps to held. It works from the rounded weights and solves no matrix game.
func (s *solver) bestReply(ctx context.Context, solution *Solution, side int, held chain.Policy) (float64, error) {
	policies := solution.Policies
	policies[side] = held
	values, sign := slices.Clone(solution.values), float64(1-2*side)
	for i := range values {
		values[i] += float64(sign * headStart)
	}
	task := "checking " + rules.SideOf(side).String() + "'s best reply"
	err := s.settle(ctx, task, values, policies, rigour{tolerance: replyTolerance, sweeps: leaps})
	if err != nil || sign*(s.start(values)-solution.Value) > MaxExploitability/4 {
		clear(values)
		err = s.settle(ctx, task, values, policies, rigour{tolerance: replyTolerance, sweeps: mostSweeps})
	}
	if errors.Is(err, errGrows) || errors.Is(err, errUnsettled) {
		return math.Inf(1 - 2*side), nil
	}
	return s.start(values), err
}

func (s *solver) start(values []float64) float64 { return values[s.position(0, 0)*s.lanes+s.laneOf[0]] }

// slope returns the most that the last step of lead within reach is worth. Steps
// beyond it are worth less.
func (s *solver) slope(values []float64) float64 {
	steepest := 0.0
	for state := range s.chain.States {
		for _, sign := range []int{-1, 1} {
			last, before := s.position(state, sign*s.reach)*s.lanes, s.position(state, sign*(s.reach-1))*s.lanes
			steepest = max(steepest, math.Abs(values[last]-values[before]))
		}
	}
	return steepest
}

// Hash names the solved weights, so that two machines can see that they agree.
func (s *Solution) Hash() string {
	hash := sha256.New()
	for _, policy := range s.Policies {
		if t, solved := policy.(*table); solved {
			for _, weights := range t.weights {
				for part := range slices.Chunk(weights, 1<<12) {
					_ = binary.Write(hash, binary.LittleEndian, part) // a hash takes every write
				}
			}
		}
	}
	return fmt.Sprintf("%x", hash.Sum(nil)[:8])
}

// An Adviser says what each option is worth under a Solution. It is not safe for concurrent use.
type Adviser struct {
	stage    stage
	solution *Solution
}

// Adviser returns an adviser for the chain and goal that s solves.
func (s *Solution) Adviser(c *chain.Chain, goal chain.Goal) *Adviser {
	g := newGame(c, goal)
	g.layout = newLayout(c, s.reach)
	return &Adviser{stage{game: g, values: s.values}, s}
}

// Mix returns how side plays at a spot, as fractions.
func (a *Adviser) Mix(spot chain.Spot, side int) []float64 {
	turn := &a.stage.chain.States[spot.State].Turns[spot.Mover]
	matrix := turn.Matrices[turn.At(spot.Lead)]
	mix := make([]float64, [2]int{matrix.Rows, matrix.Columns}[side])
	shares(mix, a.solution.Policies[side], spot)
	return mix
}

// Payoffs returns what each pair of options is worth to side at a spot, if both
// play as solved from then on.
func (a *Adviser) Payoffs(spot chain.Spot, side int) Payoffs {
	s := &a.stage
	s.open(spot.State, max(-s.reach, min(s.reach, spot.Lead)), spot.Mover)
	s.enter(s.laneOf[spot.Phase])
	p := make(Payoffs, [2]int{len(s.x), len(s.y)}[side])
	for c, payoff := range s.payoffs {
		option := [2]int{c / len(s.y), c % len(s.y)}[side]
		p[option] = append(p[option], payoff*s.scale*float64(1-2*side))
	}
	return p
}
