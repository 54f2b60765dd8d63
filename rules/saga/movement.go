package saga

import (
	"example.com/holmgang/rules"
	"example.com/holmgang/rules/field"
)

type moveRules struct {
	Mounted      inches `param:"mounted" range:"1..36" doc:"a mounted move, in inches"`
	Uneven       inches `param:"uneven" range:"1..36" doc:"a move that touches uneven ground"`
	Ranks        int    `param:"ranks_through" range:"1..12" basis:"assumption" doc:"the ranks, each as wide as a ford or a bridge, that an uneven move takes through it"`
	Engage       inches `param:"engage" range:"0..6" doc:"coming within this of an enemy is a charge"`
	Closes       bool   `param:"charge_closes" basis:"ruling" doc:"a charge that gets that near closes the rest for nothing; otherwise it must reach"`
	FallBack     inches `param:"fall_back" range:"0..24" doc:"how far the loser of a melee falls back"`
	WinnerYields bool   `param:"winner_yields" basis:"assumption" doc:"if the loser has no room to get clear, the winner draws back instead"`
}

func (r *battleRules) move(t *troop, k kit) inches {
	if k.Mounted {
		return r.Moves.Mounted
	}
	return t.Move
}

// pace returns how far a unit moves, or charges. The enemy may have cut that by a step.
func (g *battle) pace(b *band, cut, charging bool) field.Pace {
	open := g.move(b.troop, b.kit)
	rough, closing := min(open, g.Moves.Uneven), inches(when(charging && g.Moves.Closes, int(g.Moves.Engage)))
	slope, spacing := rough, rough.ticks()/g.Moves.Ranks
	if b.Mounted && g.heights.Mounted > 0 {
		slope = min(open, g.heights.Mounted)
	}
	if cut {
		open, rough, slope = open.shortened(), rough.shortened(), slope.shortened()
	}
	return field.Pace{Open: (open + closing).ticks(), Rough: (rough + closing).ticks(), Slope: (slope + closing).ticks(), Spacing: spacing}
}

// measured is what the tape has shown since anyone last moved.
type measured struct {
	mover int // of the way, or None
	to    field.Point
	way   field.Way

	charger, target int // of the charge, or None
	cut             bool
	charge          field.Way

	beyond [field.MaxBlocks]field.Set // by unit: the foes that it cannot charge
	tried  field.Set                  // the units that have any
}

// forget drops what was measured, as someone has moved or gone.
func (g *battle) forget() {
	m := &g.measured
	for u := range m.tried.All() {
		m.beyond[u] = 0
	}
	m.mover, m.charger, m.tried = field.None, field.None, 0
}

func (g *battle) survey(b *band, to field.Point, cut bool) *field.Way {
	m := &g.measured
	if cut || m.mover != b.id || m.to != to {
		m.mover, m.to, m.way = b.id, to, g.board.March(b.id, to, 0, g.pace(b, cut, false))
	}
	return &m.way
}

func (g *battle) canCharge(b *band, foe int, cut bool) bool {
	m := &g.measured
	if m.charger == b.id && m.target == foe && m.cut == cut {
		return true
	}
	if m.beyond[b.id].Has(foe) {
		return false
	}
	way, _, reaches := g.board.Charge(b.id, foe, g.pace(b, cut, true))
	if reaches {
		m.charger, m.target, m.cut, m.charge = b.id, foe, cut, way
	} else if !cut {
		m.beyond[b.id], m.tried = m.beyond[b.id]|field.Only(foe), m.tried|field.Only(b.id)
	}
	return reaches
}

// walk makes a move, and takes the fatigue that comes of it.
func (g *battle) walk(b *band, way *field.Way) {
	entered := g.board.Enters(b.id, way)
	g.board.Go(b.id, way)
	g.forget()
	g.exert(b)
	if entered != field.None {
		g.tire(b, g.tolls[entered], forWading)
	}
	g.tire(b, g.riding(b, way.To), forRiding)
	g.cross(b, entered)
	g.scenario.moved(b)
}

// riding returns the fatigue for a unit's horses, if it ends a move at a point.
func (g *battle) riding(b *band, at field.Point) int {
	return when(b.Mounted && !g.tireless && g.board.RoughAt(b.id, at), g.Fatigue.Mounted)
}

// march moves a unit. One with javelins may throw them at the end.
func (g *battle) march(b *band, a Activation, cut bool) {
	way := g.survey(b, a.To, cut)
	g.trace.Add(evMarches, rules.SideOf(b.side), b.id, way.Length, way.To.X, way.To.Y, way.Blocker)
	g.walk(b, way)
	g.board.Turn(b.id, g.armies[b.side].Facing)
	if b.Missiles == javelins && g.isEnemy(b, a.Target) {
		g.shoot(b, &g.bands[a.Target])
	}
}

// charge moves a unit into contact and fights. If its move was cut too short, it only advances.
func (g *battle) charge(b *band, a Activation, cut bool) {
	foe := &g.bands[a.Target]
	if !g.close(b, foe, cut) {
		g.say(evFallsShort, b, foe.id, 0)
		g.march(b, Activation{To: g.board.Blocks[foe.id].At, Target: field.None}, cut)
		return
	}
	if a.ByAbility && g.Combat.Abilities[a.Ability].Second == tireFoe {
		g.tire(foe, g.Combat.Abilities[a.Ability].More, forAnAbility)
	}
	var ally *band
	if lord := &g.bands[b.warband.lord]; a.SideBySide && g.canCharge(lord, foe.id, false) {
		if paid, ok := g.pay(lord, Activation{Deed: Charge}); ok {
			g.trace.Add(evActivates, rules.SideOf(b.side), lord.id, int(paid))
			ally, lord.activated = lord, true
			g.close(lord, foe, false)
		}
	}
	g.melee(b, foe, ally)
}

func (g *battle) close(b, foe *band, cut bool) bool {
	if !g.canCharge(b, foe.id, cut) {
		return false
	}
	g.say(evCharges, b, foe.id, g.measured.charge.Length)
	g.walk(b, &g.measured.charge)
	return true
}

// giveGround moves a unit straight back from a foe that it touches, and returns how far.
func (g *battle) giveGround(b *band, from field.Facing, length int) int {
	way := g.board.Slide(b.id, from.Opposite(), length, false)
	entered := g.board.Enters(b.id, &way)
	g.board.Go(b.id, &way)
	g.cross(b, entered)
	return way.Length
}
