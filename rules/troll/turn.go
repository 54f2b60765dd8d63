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

// A deck is each man's cards that are yet to be drawn. Taking turns is a deck
// that holds one card of the man who is next.
type deck [2]int

// A draw is whose turn it is, and the deck that is left.
type draw struct {
	mover int
	left  deck
}

func (r *duelRules) firstDeck() deck {
	if r.Initiative == byDeck {
		return deck{r.Melee.A.Cards, r.Melee.B.Cards}
	}
	return deck{1, 0}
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
		const joker = 2
		mover = joker // an empty deck is reshuffled too
		if left != (deck{}) {
			mover = d.Pick([]int{left[0], left[1], r.Jokers})
		}
		if mover == joker {
			// Drawing a joker again would only reshuffle a full deck.
			trace.Add(evReshuffle, rules.Nobody)
			left = r.firstDeck()
			mover = d.Pick(left[:])
		}
		left[mover]--
	}
	trace.Add(evMover, rules.SideOf(mover))
	return draw{mover, left}
}

// attacks reports whether a man in condition c attacks on his turn.
func (r *duelRules) attacks(c condition) bool {
	return c.grip == inHand || (c.grip == lost && r.Search.Lost == attacksAnyway)
}

// search plays the turn of a man who does not attack.
func (r *duelRules) search(man int, c condition, d *dice.Source, trace *rules.Trace) fate {
	if c.grip == lost && r.Search.Lost == waits {
		trace.Add(evWaits, rules.SideOf(man))
		return fate{condition: c}
	}
	face, found := d.Test(6, r.Search.FindsOn)
	trace.Add(evSearch, rules.SideOf(man), face, r.Search.FindsOn)
	c.grip = lost
	if found {
		c.grip = inHand
	}
	return fate{condition: c}
}
