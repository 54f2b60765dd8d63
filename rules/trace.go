package rules

// A Trace records what happens in one trial, for [Model.Tell] to put into words
// afterwards.
type Trace struct {
	Events []Event
}

// An Event is one thing that happened. Only the game that wrote it knows what
// its kind and numbers mean.
type Event struct {
	Kind    uint8
	Side    Side
	Numbers [6]int
}

// Add records an event of up to six numbers. On a nil Trace it does nothing.
func (t *Trace) Add(kind uint8, side Side, numbers ...int) {
	if t == nil {
		return
	}
	e := Event{Kind: kind, Side: side}
	copy(e.Numbers[:], numbers)
	t.Events = append(t.Events, e)
}

// A Line is an event in words.
type Line struct {
	Turn int    `json:"turn"` // from 1; 0 before the first turn and after the last
	Kind string `json:"kind"`
	Side string `json:"side,omitempty"`
	Dice []int  `json:"dice,omitempty"`
	Text string `json:"text"`
}
