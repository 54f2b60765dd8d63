package toltec

import "example.com/holmgang/rules/field"

type reserveRules struct {
	From  int `param:"from" range:"1..60" doc:"the first move on which each reserve unit rolls to come on"`
	Needs int `param:"needs" range:"1..7" doc:"what it then needs on a D6"`
	Eases int `param:"eases" range:"0..6" doc:"how much less it needs on each later move"`
}

// reinforce rolls for a side's reserves. Coming on is a unit's move.
func (g *raid) reinforce(side int) {
	r := g.armies()[side].Reserves
	if g.move < r.From || g.waiting&g.sides[side] == 0 {
		return
	}
	need := r.Needs - (g.move-r.From)*r.Eases
	for u := range (g.waiting & g.sides[side]).All() {
		b := &g.bands[u]
		face, comes := g.streams[reserveStreams+side].Test(6, need)
		if g.say(evReserve, b, face, need); !comes {
			continue
		}
		if g.comeOn(b) {
			g.waiting &^= field.Only(u)
		} else {
			g.say(evNoRoom, b, 0, 0)
		}
	}
}

// comeOn places a unit at its spot, or up to three of its own widths to either side.
func (g *raid) comeOn(b *band) bool {
	for _, widths := range [...]int{0, 1, -1, 2, -2, 3, -3} {
		aside := ((b.entry.Facing + 1) % 4).Step(widths * b.entry.Files * g.Table.Base * field.Scale)
		if g.board.Place(b.id, b.entry.At.Plus(aside), b.entry.Facing) {
			return true
		}
	}
	return false
}
