package troll

import (
	"math"

	"example.com/holmgang/rules/field"
)

// bank returns how far a man gets along a way before water that takes at least so much, and what it takes.
func (g *skirmish) bank(s *skirmisher, way *field.Way, least wading) (length int, takes wading) {
	for next := min(way.Length, waterStep); length < way.Length; {
		at, _ := g.board.Along(s.number, way, next)
		stretch, same := g.waters.look(at)
		if takes = g.sound(s, stretch); takes >= least {
			return max(length, next-waterStep), takes
		}
		length, next = next, min(way.Length, next+same)
	}
	return way.Length, freely
}

// wade shortens or lengthens a way for the water on it.
func (g *skirmish) wade(st *stride) {
	s := st.man
	bank, takes := g.bank(s, &st.way, slowly)
	if takes == slowly {
		dry := *st
		st.lose(true, g.Water.Dice, forWater)
		if g.plot(st, g.paceOf(st)); st.way.Length < bank {
			*st = dry
			g.cut(st, bank)
		}
		bank, takes = g.bank(s, &st.way, inOneMove)
	}
	switch {
	case takes == freely:
		s.waded = 0
	case bank > g.table.Base() || (takes == bySwimming && !st.swims):
		g.cut(st, bank) // crossing will take whole moves
	default:
		g.cross(st, takes)
	}
}

// cross spends a whole move on water that a man is in or beside.
func (g *skirmish) cross(st *stride, takes wading) {
	s, widest := st.man, g.table.Size().Distance(field.Point{})
	s.gait = min(s.gait, ambling)
	st.gait, st.why = s.gait, 0
	g.plot(st, field.Pace{Open: widest, Rough: widest})
	entry, _ := g.bank(s, &st.way, inOneMove)
	exit := entry + waterStep
	for ; exit < st.way.Length; exit += waterStep {
		at, _ := g.board.Along(s.number, &st.way, exit)
		if next := g.sound(s, g.waters.at(at)); next < inOneMove {
			exit += g.table.Base() / 2
			break
		} else if next == bySwimming && !st.swims {
			exit -= waterStep
			break
		}
	}
	moves := 1 + when(takes > inOneMove, 1)
	if s.waded++; exit > entry+g.Water.Wide*field.Scale+g.table.Base()/2 {
		st.lost += g.Water.Dice
		exit = min(exit, entry+max(waterStep, g.paceOf(st).Rough/moves))
	} else if s.waded < moves {
		exit = (entry + exit) / 2
	}
	g.cut(st, exit)
	if takes == bySwimming && !s.naked {
		s.naked, s.missiles, s.strung, s.archer, s.gait = true, 0, noString, false, onFoot
		s.condition = condition{grip: lost, stunned: s.stunned}
		g.say(s, evSwims)
	}
}

// findCrossing turns a man aside from water that he knows is too deep, to the nearest other stretch
// of it or ford across it that may not be. With none, a swimmer swims. From water that
// may take whole moves he turns aside only to an easy place that is less than a walk out of his way.
func (g *skirmish) findCrossing(st *stride) {
	s, from := st.man, g.board.Blocks[st.man.number].At
	takes := func(i int) wading { // as far as he knows
		if i != field.None && !g.depths[i].known {
			return inOneMove
		}
		return g.wading(s, i)
	}
	hard, whole := field.None, from.Distance(st.To)
	for length := 0; length < whole && takes(hard) < bySwimming; {
		i, same := g.waters.look(from.Towards(st.To, length))
		if length += same; takes(i) > max(slowly, takes(hard)) {
			hard = i
		}
	}
	if st.swims = s.naked; hard == field.None || s.naked {
		return
	}
	river, goal, least, easier := &g.waters.stretches[hard], st.To, math.MaxInt, bySwimming
	if takes(hard) < bySwimming {
		least, easier = whole+when(takes(g.waters.at(from)) <= slowly, g.walk()), inOneMove
	}
	st.swims = easier == bySwimming && s.entry.Swimmer
	for i := range g.waters.stretches {
		if other := &g.waters.stretches[i]; takes(i) < easier && g.waters.pieces[other.piece].Overlaps(&g.waters.pieces[river.piece]) {
			to := other.approach(from, river, g.waters.pieces[river.piece].Span(), g.table.Base())
			if length := from.Distance(to) + to.Distance(goal); length < least {
				st.To, st.Short, st.closes, st.swims, least = to, 0, false, false, length
			}
		}
	}
}

// walk returns the ticks of an average walk.
func (r *skirmishRules) walk() int { return averageMove(r.Movement.Walk) }

func averageMove(dice int) int { return dice * 7 * field.Scale / 2 }

// approach returns where a man goes to cross a river by this stretch: to the far
// bank if a straight line takes him over it, and otherwise to the near one.
func (s *stretch) approach(from field.Point, river *stretch, span field.Point, base int) field.Point {
	upright := func(p field.Point) field.Point { // so that the river runs north and south
		if span.X > span.Y {
			return field.Point{X: p.Y, Y: p.X}
		}
		return p
	}
	at, low, high := upright(from), upright(s.low), upright(s.high)
	near, far, margin := upright(river.low).X-base, upright(river.high).X+base, min(base/2, (high.Y-low.Y)/2)
	if 2*at.X > near+far {
		near, far = far, near
	}
	to := field.Point{X: near, Y: max(low.Y+margin, min(high.Y-margin, at.Y))}
	if low.Y < at.Y && at.Y < high.Y {
		to.X = far
	} else if at.X != near {
		if beyond := at.Y + (to.Y-at.Y)*(far-at.X)/(near-at.X); low.Y < beyond && beyond < high.Y {
			to = field.Point{X: far, Y: beyond}
		}
	}
	return upright(to)
}
