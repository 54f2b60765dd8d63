package rules

// A Map is a table and its terrain, for drawing. Places are [east, north] from
// its south-west corner.
type Map struct {
	Width  float64   `json:"width"`
	Depth  float64   `json:"depth"`
	Unit   string    `json:"unit"` // of length
	Turn   string    `json:"-"`    // the game's word for one
	Pieces []Feature `json:"terrain"`

	// A [Counter] counts by squares of side Cell, row by row from the south-west.
	Cell    float64 `json:"cell"`
	Columns int     `json:"columns"`
	Rows    int     `json:"rows"`
}

// A Feature is a piece of terrain.
type Feature struct {
	Name    string       `json:"name,omitempty"` // empty for a lesser part of another
	Look    string       `json:"look"`           // such as wood or water
	Outline [][2]float64 `json:"outline"`
}

// A Scene is what stands on the table at one moment.
type Scene struct {
	Title  string  `json:"title"`
	Units  []Unit  `json:"units"`
	Tokens []Token `json:"tokens,omitempty"`

	// Links join places: units in a melee, and shooters to their targets.
	Links []Link `json:"links,omitempty"`
}

// A Unit is a block of figures in a scene.
type Unit struct {
	Name    string     `json:"name"`
	Tag     string     `json:"tag"` // a short name, for the map
	Side    string     `json:"side"`
	At      [2]float64 `json:"at"` // its centre
	Size    [2]float64 `json:"size"`
	Facing  string     `json:"facing"`
	Figures int        `json:"figures"`
	Marks   []string   `json:"marks,omitempty"` // such as fleeing

	// Trail is the way that it came since the last scene.
	Trail [][2]float64 `json:"trail,omitempty"`
}

// A Token is something that takes up no room, such as a dropped treasure.
type Token struct {
	Kind string     `json:"kind"`
	At   [2]float64 `json:"at"`
}

// A Link joins two places in a scene.
type Link struct {
	Kind string     `json:"kind"` // melee or volley
	From [2]float64 `json:"from"`
	To   [2]float64 `json:"to"`
}
