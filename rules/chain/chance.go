package chain

import "example.com/holmgang/rules/dice"

// OfChance returns the frame of a game in which nobody chooses. It still needs
// its Finals, and its States from [ByChance].
func OfChance(limit int, metrics []Kind) *Chain {
	return &Chain{Clock: [][]Tick{{{P: 1}}}, Limit: limit, Metrics: metrics, Choices: make([][2]Choice, 1)}
}

// ByChance returns a state that has one effect, and halts in the given final.
func ByChance(effect Effect, halt int) State {
	return State{Turns: []Turn{{Matrices: []*Matrix{certain}, Effects: []Effect{effect}}}, Halt: halt}
}

// OfOneStep returns the chain of a game that is one draw from some odds.
func OfOneStep[T comparable](odds dice.Odds[T], final func(T) Final) *Chain {
	c, effect := OfChance(1, nil), Effect{}
	for i, chance := range odds {
		c.Finals, effect.Ends = append(c.Finals, final(chance.Value)), append(effect.Ends, Share{int32(i), chance.P})
	}
	c.States, c.Metrics = []State{ByChance(effect, 0)}, make([]Kind, len(c.Finals[0].Metrics)) // all AtEnd
	return c
}

var certain = &Matrix{Rows: 1, Columns: 1, Cells: []Cell{{Effects: []Share{{P: 1}}}}}

// NoChoice is how both sides play a game of chance.
var NoChoice = [2]Policy{onlyOption{}, onlyOption{}}

type onlyOption struct{}

var theOption = []uint32{1}

func (onlyOption) Mix(Spot) []uint32 { return theOption }

func (onlyOption) Simple() bool { return true }
