package toltec

import (
	"example.com/holmgang/rules"
	"example.com/holmgang/rules/dice"
	"example.com/holmgang/rules/field"
)

type movementRules struct {
	Obstacles    int `param:"obstacles" range:"10..100" doc:"the percentage of its move that a unit makes over rough going, stairs included"`
	Reorganising int `param:"reorganising" range:"0..100" doc:"the percentage of its next move that is left to a unit that has won a melee"`
	WithMusician int `param:"with_musician" range:"0..100" doc:"the same if it has a musician"`
}

type exhaustionRules struct {
	Applies bool      `param:"" doc:"Vikings lose some of their next move after a melee; the recorded game forgot this"`
	Inches  dice.Expr `param:"inches" range:"0..60" doc:"how many inches they lose"`
}

// inch is 2.54 cm.
const inch = 254 * field.Scale / 100

type attackRules struct {
	Test    bool `param:"test" doc:"a unit must pass a leadership test to attack"`
	Falters int  `param:"falters" range:"0..100" basis:"assumption" doc:"the percentage of its move that it may still make if it fails, without attacking"`
	Joining bool `param:"flank_when_engaged" basis:"ruling" doc:"a charge in the flank or rear cuts the reply of a unit that is already fighting"`
}

// A charge is a way into contact.
type charge struct {
	at   int
	way  field.Way
	side field.Facing // of the target
}

func (g *raid) paceOf(length int) field.Pace {
	return field.Pace{Open: length, Rough: length * g.Movement.Obstacles / 100}
}

// allowance returns how far a unit may move now.
func (g *raid) allowance(b *band) int { return max(0, b.troop.Move*field.Scale*g.share(b)/100-b.tired) }

// share returns the percentage of its move that reorganising leaves a unit.
func (g *raid) share(b *band) int {
	switch {
	case !b.resting:
		return 100
	case b.entry.Musician:
		return g.Movement.WithMusician
	}
	return g.Movement.Reorganising
}

// act plays the move of a unit that is in no melee.
func (g *raid) act(b *band) {
	b.moved = 0
	switch allowance := g.allowance(b); {
	case g.fleeing.Has(b.id):
		g.rally(b)
	case b.entry.court:
		b.resting = false
	case g.share(b) == 0:
		// Exhaustion waits for a move that the unit really makes.
		g.say(evReorganises, b, 0, 0)
		b.resting = false
	default:
		if b.resting || b.tired > 0 {
			g.say(evSlowed, b, allowance, when(b.resting, 1)+when(b.tired > 0, 2))
		}
		g.obey(b, allowance)
		b.resting, b.tired = false, 0
	}
	if b.side == Vikings && (g.board.On() &^ g.engaged &^ g.fleeing).Has(b.id) {
		g.plunder(b)
		g.rescue(b)
	}
}

func (g *raid) obey(b *band, allowance int) {
	g.charge.at, g.beyond = field.None, 0
	foe := g.compelled(b)
	move, free := Move{Charge: foe, Through: true, Presses: true}, true
	if foe == field.None {
		move, free = g.commanders[b.side].Order(b.id), g.mayAttack(b.side)
	} else {
		move.To = g.board.Blocks[foe].At
	}
	b.presses = move.Presses
	pace := g.paceOf(allowance)
	if move.Slowly {
		pace = g.paceOf(min(allowance, g.shootingMove(b)))
	}
	var way field.Way
	attacks := free && move.Charge != field.None && g.canCharge(b.id, move.Charge)
	if !attacks && move.To != g.board.Blocks[b.id].At {
		way = g.board.March(b.id, move.To, move.Short, pace)
		attacks = free && move.Through && way.Blocker != field.None && g.sides[1-b.side].Has(way.Blocker) && g.canCharge(b.id, way.Blocker)
	}
	if attacks {
		if !g.Attack.Test || g.passes(g.inspire(b), toAttack) {
			g.close(b)
			return
		}
		way = g.board.March(b.id, g.board.Blocks[g.charge.at].At, 0, g.paceOf(allowance*g.Attack.Falters/100))
	}
	g.march(b, &way)
	if move.Shoots && free && !attacks && b.troop.Bows && b.moved <= g.shootingMove(b) {
		g.shooters, b.target = g.shooters|field.Only(b.id), move.Target
	}
}

// march moves a unit, and faces it to the greatest threat, or else the way that it went.
func (g *raid) march(b *band, way *field.Way) {
	block := &g.board.Blocks[b.id]
	ahead := block.At
	if b.moved = way.Length; way.Length > 0 {
		ahead = way.To.Plus(way.To.Minus(block.At))
		g.board.Go(b.id, way)
		g.trace.Add(evMarches, rules.SideOf(b.side), b.id, way.Length, way.To.X, way.To.Y, way.Blocker)
	}
	threats := g.present(1-b.side) &^ g.fleeing &^ g.engaged
	if threat, near := g.board.Threat(b.id, threats, 3*b.troop.Move*field.Scale/2); near {
		ahead = threat
		if temple := g.atop(b.id); temple != field.None && g.board.Inside(threats, g.temples[temple].Piece) == 0 {
			ahead = g.temples[temple].Foot.Towards(g.temples[temple].Summit, -g.table.Size().X) // the only way that they can come
		}
	}
	g.board.Watch(b.id, ahead)
}

// canCharge reports whether the unit that is moving can reach an enemy, and keeps the way.
func (g *raid) canCharge(u, enemy int) bool {
	if g.charge.at == enemy || g.beyond.Has(enemy) {
		return g.charge.at == enemy
	}
	way, side, reaches := g.board.Charge(u, enemy, g.paceOf(g.allowance(&g.bands[u])))
	if reaches {
		g.charge = charge{enemy, way, side}
	} else {
		g.beyond |= field.Only(enemy)
	}
	return reaches
}

// close makes the charge that was last found possible. A fleeing unit that is caught stands and fights.
func (g *raid) close(b *band) {
	c, foe := &g.charge, &g.bands[g.charge.at]
	struck := [...]face{front, flank, rear, flank}[(c.side-g.board.Blocks[foe.id].Facing)&3]
	g.board.Go(b.id, &c.way)
	g.board.Face(b.id, c.side.Opposite())
	g.trace.Add(evCharges, rules.SideOf(b.side), b.id, foe.id, c.way.Length, int(struck), when(g.fleeing.Has(foe.id), 1))
	if b.charging = true; !foe.fought || g.Attack.Joining {
		foe.caught = max(foe.caught, struck)
	}
	b.foes, foe.foes = append(b.foes, &foe.unit), append(foe.foes, &b.unit)
	g.engaged |= field.Only(b.id) | field.Only(foe.id)
	g.fleeing &^= field.Only(foe.id)
	g.attack(b)
}
