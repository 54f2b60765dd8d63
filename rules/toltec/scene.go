package toltec

import (
	"fmt"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/field"
	"example.com/holmgang/rules/internal/words"
)

var (
	marks  = [...]string{"fleeing", "treasure", "berserk", "leader", "reorganising"}
	tokens = [...]string{"treasure", "captives", "searched"}
)

// show records how the table stands after a side's turn.
func (g *raid) show(turn int) {
	if g.trace == nil {
		return
	}
	var figures [2]int
	for u := range g.board.On().All() {
		b, k, state := &g.bands[u], &g.board.Blocks[u], 0
		for i, marked := range [len(marks)]bool{g.fleeing.Has(u), b.treasures > 0, b.berserk, len(b.leaders) > 0, b.resting && !g.engaged.Has(u)} {
			state |= when(marked, 1<<i)
		}
		g.trace.Add(evBlock, rules.SideOf(k.Side), u, k.At.X, k.At.Y, k.Half.X, k.Half.Y, int(k.Facing))
		g.say(evState, b, b.strength(), state)
		figures[k.Side] += b.strength()
		for _, foe := range b.foes {
			if foe.id < u {
				g.say(evLink, b, foe.id, 0)
			}
		}
	}
	for i, t := range g.temples {
		if g.searched>>i&1 > 0 {
			g.trace.Add(evToken, rules.Nobody, 2, t.Summit.X, t.Summit.Y)
		}
	}
	for _, p := range g.dropped {
		g.trace.Add(evToken, rules.Nobody, 0, p.X, p.Y)
	}
	for _, e := range g.escorts {
		g.trace.Add(evToken, rules.Nobody, 1, e.at.X, e.at.Y)
	}
	g.trace.Add(evScene, rules.Nobody, turn, figures[Vikings], g.points(Vikings), figures[Toltecs], g.points(Toltecs))
}

// draw gathers the events of a turn into its scene.
func (t *raidTeller) draw() {
	switch n := t.event.Numbers; t.event.Kind {
	case evTrail:
		t.sketch.Pass(n[0], field.Point{X: n[1], Y: n[2]})
	case evShoots:
		t.sketch.Link("volley", n[0], n[1])
	case evLink:
		t.sketch.Link("melee", n[0], n[1])
	case evBlock:
		e := &t.roster[n[0]]
		t.sketch.Add(n[0], e.Name, e.tag, field.Block{At: field.Point{X: n[1], Y: n[2]}, Half: field.Point{X: n[3], Y: n[4]}, Facing: field.Facing(n[5]), Side: e.side})
	case evState:
		t.sketch.Describe(n[1], marks[:], n[2])
	case evToken:
		t.sketch.Token(tokens[n[0]], field.Point{X: n[1], Y: n[2]})
	case evScene:
		title := "The armies deploy"
		if n[0] != nobody {
			title = fmt.Sprintf("Move %d, after the %s' turn", t.turn, t.teller.sides[n[0]])
		}
		t.say("map", fmt.Sprintf("On the table are %s with %s, and %s with %s.",
			words.Count(n[1], "Viking"), words.Count(n[2], "point"), words.Count(n[3], "Toltec"), words.Count(n[4], "point")))
		t.lines[len(t.lines)-1].Scene = t.sketch.Finish(title)
	}
}
