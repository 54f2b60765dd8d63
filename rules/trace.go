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

// Retry finds dice for a result that was drawn from a table. It calls play, which
// plays the rule die by die, until that agrees, and keeps only the last play's
// events. A result of chance p takes 1/p plays, so on average it takes as many
// as there are results.
func (t *Trace) Retry(play func() (agrees bool)) {
	for mark := len(t.Events); !play(); {
		t.Events = t.Events[:mark]
	}
}

// A Line is an event in words.
type Line struct {
	Turn int    `json:"turn"` // from 1; 0 before the first turn and after the last
	Kind string `json:"kind"`
	Side string `json:"side,omitempty"`
	Dice []int  `json:"dice,omitempty"`
	Text string `json:"text"`

	// Stage is the title of a battle of a campaign, on its first line. Map is then the table of its scenes.
	Stage string `json:"stage,omitempty"`
	Map   *Map   `json:"map,omitempty"`

	// Heading, if set, starts a part of a roster. Columns then name the cells of the Row of each of its other lines.
	Heading string   `json:"heading,omitempty"`
	Columns []string `json:"columns,omitempty"`
	Row     []string `json:"row,omitempty"`

	// Scene, in a game on a table, shows how things then stand.
	Scene *Scene `json:"scene,omitempty"`
}
