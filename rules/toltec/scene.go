package toltec

import (
	"fmt"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/internal/words"
)

var (
	marks  = [...]string{"fleeing", "treasure", "berserk", "leader", "reorganising"}
	tokens = [...]string{treasureToken: "treasure", captivesToken: "captives", searchedToken: "searched"}
)

const treasureToken, captivesToken, searchedToken = 0, 1, 2

// show records how the table stands after a side's turn.
func (g *raid) show(turn int) {
	if g.trace == nil {
		return
	}
	var figures [2]int
	for u := range g.board.On().All() {
		b, state := &g.bands[u], 0
		for i, marked := range [len(marks)]bool{g.fleeing.Has(u), b.treasures > 0, b.berserk, len(b.leaders) > 0, b.resting && !g.engaged.Has(u)} {
			state |= when(marked, 1<<i)
		}
		g.board.Show(u, b.strength(), state)
		figures[b.side] += b.strength()
		for _, foe := range b.foes {
			if foe.id < u {
				g.board.ShowMelee(u, foe.id)
			}
		}
	}
	for i, t := range g.temples {
		if g.searched>>i&1 > 0 {
			g.board.ShowToken(searchedToken, t.Summit)
		}
	}
	for _, p := range g.dropped {
		g.board.ShowToken(treasureToken, p)
	}
	for _, e := range g.escorts {
		g.board.ShowToken(captivesToken, e.at)
	}
	g.trace.Add(evScene, rules.Nobody, turn, figures[Vikings], g.points(Vikings), figures[Toltecs], g.points(Toltecs))
}

// draw tells how the table stands.
func (t *raidTeller) draw() {
	n, title := t.Event.Numbers, "The armies deploy"
	if n[0] != nobody {
		title = fmt.Sprintf("Move %d, after the %s' turn", t.Turn, t.teller.sides[n[0]])
	}
	t.Show(t.sketch.Finish(title), fmt.Sprintf("On the table are %s with %s, and %s with %s.",
		words.Count(n[1], "Viking"), words.Count(n[2], "point"), words.Count(n[3], "Toltec"), words.Count(n[4], "point")))
}
