package toltec

import (
	"slices"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/field"
)

type treasureRules struct {
	Count           int    `param:"count" range:"0..12" doc:"the temples that hold a treasure"`
	Home            string `param:"home" range:"a piece of terrain" basis:"assumption" doc:"where the Vikings started, and must bring treasure"`
	Bearers         int    `param:"bearers" range:"0..24" basis:"ruling" doc:"the men who carry each treasure, and do not fight; the recorded game used four"`
	DroppedInFlight bool   `param:"dropped_in_flight" basis:"assumption" doc:"a unit that flees drops its treasure, for any Viking unit to pick up"`
}

// hide picks the temples that hold treasure.
func (g *raid) hide() {
	left, open := g.Treasure.Count, 0
	for _, t := range g.Temples {
		left, open = left-when(t.Treasure == always, 1), open+when(t.Treasure == byChance, 1)
	}
	for i, t := range g.Temples {
		holds := t.Treasure == always
		if t.Treasure == byChance {
			holds = g.streams[hidingStream].Die(open) <= left
			left, open = left-when(holds, 1), open-1
		}
		g.hidden |= uint(when(holds, 1<<i))
	}
	g.trace.Add(evHidden, rules.B, int(g.hidden))
}

// plunder has a Viking unit search the summit that it stands on, pick up what
// lies at its feet, and hand in what it has brought home.
func (g *raid) plunder(b *band) {
	for i := 0; i < len(g.temples) && g.board.Room(b.id) > 0; i++ {
		if summit := g.temples[i].Summit; g.searched>>i&1 == 0 && g.board.Covers(b.id, summit, 0) {
			holds := int(g.hidden >> i & 1)
			g.searched, g.found = g.searched|1<<i, g.found+holds
			if g.say(evSearches, b, i, holds); holds > 0 {
				g.dropped = append(g.dropped, summit)
			}
		}
	}
	for i, at := range slices.Backward(g.dropped) {
		if g.board.Covers(b.id, at, g.Table.Base*field.Scale) && (b.treasures+1)*g.Treasure.Bearers <= b.strength() {
			g.dropped = slices.Delete(g.dropped, i, i+1)
			g.hold(b, b.treasures+1)
			g.say(evTakes, b, g.Treasure.Bearers, 0)
		}
	}
	if b.treasures > 0 && g.board.In(b.id, g.home) {
		g.say(evHome, b, b.treasures, 0)
		g.delivered += b.treasures
		g.hold(b, 0)
	}
}

func (g *raid) hold(b *band, treasures int) {
	b.treasures = treasures
	if g.carrying &^= field.Only(b.id); treasures > 0 {
		g.carrying |= field.Only(b.id)
	}
}

func (g *raid) drop(b *band, treasures int) {
	for range treasures {
		g.dropped = append(g.dropped, g.board.Blocks[b.id].At)
		g.hold(b, b.treasures-1)
		g.say(evDrops, b, 0, 0)
	}
}

// kept counts the treasures that units hold.
func (g *raid) kept() int { return g.found - g.delivered - len(g.dropped) }
