package chain

// OfChance returns the frame of a game in which nobody chooses. It still needs
// its Finals, and its States from [ByChance].
func OfChance(limit int, metrics []Kind) *Chain {
	return &Chain{Clock: [][]Tick{{{P: 1}}}, Limit: limit, Metrics: metrics, Choices: make([][2]Choice, 1)}
}

// ByChance returns a state that has one effect, and halts in the given final.
func ByChance(effect Effect, halt int) State {
	return State{Turns: []Turn{{Matrices: []*Matrix{certain}, Effects: []Effect{effect}}}, Halt: halt}
}

var certain = &Matrix{Rows: 1, Columns: 1, Cells: []Cell{{Effects: []Share{{P: 1}}}}}

// NoChoice is how both sides play a game of chance.
var NoChoice = [2]Policy{onlyOption{}, onlyOption{}}

type onlyOption struct{}

var theOption = []uint32{1}

func (onlyOption) Mix(Spot) []uint32 { return theOption }

func (onlyOption) Simple() bool { return true }
