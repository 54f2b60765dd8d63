package toltec

import (
	"slices"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/field"
	"example.com/holmgang/rules/internal/game"
)

type captiveRules struct {
	On      int    `param:"on" range:"1..7" doc:"a Viking who falls in a lost round is only stunned on a D6 of this or more"`
	Escorts int    `param:"escorts" range:"0..6" doc:"the warriors who leave their unit to carry each captive to a temple"`
	Rescue  int    `param:"rescue" range:"0..100" basis:"assumption" doc:"a free Viking unit that ends its move within so many cm of an escort cuts it down, unless a Toltec unit is as near; 0 for never"`
	After   defeat `param:"after" basis:"ruling" doc:"captives are taken in any round that the Vikings lose, or only in the one in which their unit breaks or is wiped out"`
}

type defeat int

const (
	lostRound defeat = iota
	rout
)

func (defeat) Names() []string { return []string{"round", "rout"} }

// An escort is captives on their way to a temple. It is a few men, who slip between units.
type escort struct {
	at             field.Point
	captives, move int
}

// takeCaptives rolls for the Vikings who fell in a round that was a defeat for them.
func (g *raid) takeCaptives(units, beaten field.Set, winner int) {
	for u := range (units & g.sides[Vikings]).All() {
		b := &g.bands[u]
		if defeated := [...]bool{lostRound: winner == Toltecs, rout: beaten.Has(u)}; b.lost == 0 || !defeated[g.Captives.After] {
			continue
		}
		var captors *band
		for v := range (units & g.sides[Toltecs] &^ beaten).All() {
			if captors == nil || g.bands[v].figures > captors.figures {
				captors = &g.bands[v]
			}
		}
		if captors == nil {
			return
		}
		stunned := game.Count(&captors.own, b.lost, 6, g.Captives.On, b.lost, g.trace)
		taken := stunned
		if g.Captives.Escorts > 0 {
			taken = min(stunned, max(0, captors.figures-1)/g.Captives.Escorts)
		}
		escorts := taken * g.Captives.Escorts
		g.trace.Add(evCaptives, rules.B, u, captors.id, g.Captives.On, stunned, taken, escorts)
		if taken > 0 {
			// Escorts are no losses, so they leave the strength that morale is measured against too.
			captors.figures, captors.started, g.escorting = captors.figures-escorts, captors.started-escorts, g.escorting+escorts
			g.dead[Vikings], g.captives = g.dead[Vikings]-taken, g.captives+taken
			g.count(captors)
			g.escorts = append(g.escorts, escort{g.board.Blocks[captors.id].At, taken, captors.troop.Move * field.Scale})
		}
	}
}

// rescue has a Viking unit cut down the unguarded escorts near it. The captives are out of the game.
func (g *raid) rescue(b *band) {
	reach := g.Captives.Rescue * field.Scale
	for i := len(g.escorts) - 1; i >= 0 && reach > 0; i-- {
		if e := g.escorts[i]; g.board.Covers(b.id, e.at, reach) && !g.near(Toltecs, e.at, reach) {
			warriors := e.captives * g.Captives.Escorts
			g.rescued, g.escorting = g.rescued+e.captives, g.escorting-warriors
			g.dead[Vikings], g.dead[Toltecs] = g.dead[Vikings]+e.captives, g.dead[Toltecs]+warriors
			g.fallen[g.table.Square(e.at)] += int64(warriors)
			g.escorts = slices.Delete(g.escorts, i, i+1)
			g.say(evRescues, b, e.captives, warriors)
		}
	}
}

// near reports whether a steady unit of a side is within a length of a point.
func (g *raid) near(side int, p field.Point, length int) bool {
	for u := range (g.present(side) &^ g.fleeing).All() {
		if g.board.Covers(u, p, length) {
			return true
		}
	}
	return false
}

// leadCaptives moves each escort towards the nearest temple that has no Vikings on
// it, and sacrifices the captives who reach the top. If it can, it picks one that
// has none near its stairs either.
func (g *raid) leadCaptives() {
	if len(g.escorts) == 0 {
		return
	}
	held, watched := 0, 0
	for u := range g.present(Vikings).All() {
		if temple := g.atop(u); temple != field.None {
			held |= 1 << temple
		}
	}
	for i, t := range g.temples {
		watched |= when(g.Captives.Rescue > 0 && g.near(Vikings, t.Foot, 2*g.Captives.Rescue*field.Scale), 1<<i)
	}
	for i := range g.escorts {
		e, altar, least := &g.escorts[i], field.None, 0
		for j, t := range g.temples {
			away := e.at.Distance(t.Foot)
			if e.at.Distance(t.Summit) > t.Foot.Distance(t.Summit) {
				away += when(watched>>j&1 > 0, 2*field.MaxSize)
			}
			if held>>j&1 == 0 && (altar == field.None || away < least) {
				altar, least = j, away
			}
		}
		if altar == field.None {
			continue
		}
		way := g.board.Stroll(e.at, g.temples[altar].Summit, g.paceOf(e.move))
		g.trace.Add(evEscort, rules.B, e.captives, altar, when(way.Arrived, 1))
		if e.at = way.To; way.Arrived {
			g.sacrifices, e.captives = g.sacrifices+e.captives, 0
		}
	}
	g.escorts = slices.DeleteFunc(g.escorts, func(e escort) bool { return e.captives == 0 })
}
