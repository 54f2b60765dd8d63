package troll

import (
	"example.com/holmgang/rules"
	"example.com/holmgang/rules/dice"
)

type searchRules struct {
	FindsOn int         `param:"finds_on" range:"1..7" doc:"the D6 on which a turn's search finds a dropped weapon; else it is lost"`
	Lost    unarmedTurn `param:"lost" basis:"ruling" doc:"what a man whose weapon is lost does on his turn"`
}

type closingRules struct {
	Unscathed      dice.Expr `param:"unscathed" range:"-60..60" doc:"added to the closing score of a winner who took no wound point in the fight"`
	Killed         dice.Expr `param:"killed" range:"-60..60" doc:"taken off the closing score of a man who is killed"`
	GreatBlowKills bool      `param:"great_blow_kills" doc:"a great blow counts as killing him"`
}

func defaultSearch() searchRules { return searchRules{FindsOn: 3} }

func defaultClosing() closingRules {
	return closingRules{Unscathed: dice.MustParse("d6"), Killed: dice.MustParse("d6"), GreatBlowKills: true}
}

func (r *closingRules) dead(h harm) bool { return h == killed || (h == greatBlow && r.GreatBlowKills) }

type (
	initiative  int
	unarmedTurn int
)

const (
	byDeck initiative = iota
	alternate
	byCoin
)

const (
	attacksAnyway unarmedTurn = iota
	searchesAgain
	waits
)

func (initiative) Names() []string  { return []string{"deck", "alternate", "coin"} }
func (unarmedTurn) Names() []string { return []string{"attacks", "searches", "waits"} }

// mostBands is the most bands in a skirmish.
const mostBands = 8

// A deck is each man's or band's cards that are yet to be drawn. Taking turns is
// a deck that holds one card of the man who is next.
type deck [mostBands]int

// A draw is whose turn it is, and the deck that is left.
type draw struct {
	mover int
	left  deck
}

func (r *duelRules) firstDeck() deck {
	if r.Initiative == byDeck {
		return deck{r.Meeting.A.Cards, r.Meeting.B.Cards}
	}
	return deck{1, 0}
}

// draw takes the next card. If a joker came first, or the deck was empty, it is from the full deck.
func (left *deck) draw(full *deck, jokers int, d *dice.Source, trace *rules.Trace) (mover int, shuffled bool) {
	const joker = mostBands
	var cards [mostBands + 1]int
	copy(cards[:], left[:])
	if cards[joker], mover = jokers, joker; *left != (deck{}) {
		mover = d.Pick(cards[:])
	}
	if shuffled = mover == joker; shuffled {
		// Drawing a joker again would only reshuffle a full deck.
		trace.Add(evReshuffle, rules.Nobody, jokers)
		*left = *full
		mover = d.Pick(left[:])
	}
	left[mover]--
	return mover, shuffled
}

// nextTurn says whose turn it is.
func (r *duelRules) nextTurn(left deck, d *dice.Source, trace *rules.Trace) draw {
	var mover int
	switch r.Initiative {
	case alternate:
		mover, left = left[1], deck{left[1], left[0]}
	case byCoin:
		mover = d.Die(2) - 1
	case byDeck:
		mover, _ = left.draw(new(r.firstDeck()), r.Jokers, d, trace)
	}
	trace.Add(evMover, rules.SideOf(mover))
	return draw{mover, left}
}

// attacks reports whether a man in condition c attacks on his turn.
func (r searchRules) attacks(c condition) bool {
	return c.grip == inHand || (c.grip == lost && r.Lost == attacksAnyway)
}

// search plays the turn of a man who does not attack.
func (r searchRules) search(man rules.Side, c condition, d *dice.Source, trace *rules.Trace) fate {
	if c.grip == lost && r.Lost == waits {
		trace.Add(evWaits, man)
		return fate{condition: c}
	}
	face, found := d.Test(6, r.FindsOn)
	trace.Add(evSearch, man, face, r.FindsOn)
	c.grip = lost
	if found {
		c.grip = inHand
	}
	return fate{condition: c}
}
