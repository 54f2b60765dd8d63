package saga

import (
	"example.com/holmgang/rules"
	"example.com/holmgang/rules/dice"
	"example.com/holmgang/rules/field"
)

// A draft is the figures of each kind that a warlord may gain.
type draft struct {
	Hearthguard int `param:"hearthguard" range:"0..12" doc:"the figures that a warlord gains if they are hearthguard"`
	Warriors    int `param:"warriors" range:"0..12" doc:"if they are warriors"`
	Levy        int `param:"levy" range:"0..12" doc:"and if they are levy"`
}

var usualDraft = draft{Hearthguard: 1, Warriors: 2, Levy: 3}

func (d *draft) of(class Class) int {
	return [...]int{Hearthguard: d.Hearthguard, Warriors: d.Warriors, Levy: d.Levy}[class]
}

// room returns the recruits of a class that a unit could take.
func (g *battle) room(b *band, class Class) int {
	most := b.troop.Most
	if b.Varangian {
		most = min(most, g.Heroes.Varangians)
	}
	return when(b.figures > 0 && b.troop.Class == class && !b.troop.ForHire && b.troop.Trait != berserk, max(0, most-b.figures))
}

// usable returns the share of a kind of recruit, in parts of a Whole, for which some units have room.
func (g *battle) usable(units field.Set, d *draft, class Class) int {
	room := 0
	for u := range units.All() {
		room += g.room(&g.bands[u], class)
	}
	return min(room, d.of(class)) * Whole / max(1, d.of(class))
}

// better returns the kind of recruit of which some units can take the greater share, or else the higher class.
func (g *battle) better(units field.Set, d *draft, x, y Class) Class {
	if x, y = min(x, y), max(x, y); g.usable(units, d, y) > g.usable(units, d, x) {
		return y
	}
	return x
}

// recruit adds figures to some units of a warband, each to the one with the most room. It returns how many found any.
func (g *battle) recruit(w *warband, units field.Set, d *draft, class Class) (joined int) {
	for joined < d.of(class) {
		var best *band
		room := 0
		for u := range units.All() {
			if r := g.room(&g.bands[u], class); r > room {
				best, room = &g.bands[u], r
			}
		}
		if best == nil {
			g.trace.Add(evTurnedAway, rules.SideOf(w.side), w.index, d.of(class)-joined, int(class))
			break
		}
		figures := min(room, d.of(class)-joined)
		joined += figures
		g.resize(best, best.figures+figures)
		g.say(evJoins, best, figures, best.figures)
	}
	return joined
}

// resize gives a unit so many figures, outside any fight.
func (g *battle) resize(b *band, figures int) {
	if b.figures, g.board.Blocks[b.id].Figures = figures, figures; figures == 0 {
		g.board.Lift(field.Only(b.id))
	} else if g.board.On().Has(b.id) {
		g.board.Turn(b.id, g.armies[b.side].Facing)
	}
	g.forget()
}

// weary rolls for each unit of a side that has marched far. It takes a fatigue for each pip above its armour, up to most.
func (g *battle) weary(side, most int, d *dice.Source) {
	for u := range (g.present(side) & field.Set(when(most > 0, -1))).All() {
		b, face := &g.bands[u], d.D6()
		armour := g.Combat.Weapons.worn(&b.unit)
		g.say(evWearyRoll, b, face, armour)
		g.tire(b, min(most, face-armour), forTheMarch)
	}
}
