package toltec

import (
	"example.com/holmgang/rules"
	"example.com/holmgang/rules/field"
)

type hesitationRules struct {
	Needs         int  `param:"needs" range:"1..24" doc:"the Toltecs may attack once a D12 shows this or more, on move 1"`
	Eases         int  `param:"eases" range:"1..12" doc:"how much less it takes on each later move"`
	FreedByAttack bool `param:"freed_by_attack" basis:"ruling" doc:"being attacked frees them too"`
}

// rouse rolls for the Toltecs to lose their awe. It is rolled even if they have been attacked.
func (g *raid) rouse() {
	if g.roused > 0 {
		return
	}
	need := g.Hesitation.Needs - (g.move-1)*g.Hesitation.Eases
	face, passed := g.streams[rousingStream].Test(12, need)
	g.roused = when(passed, g.move)
	g.trace.Add(evRousing, rules.B, g.move, face, need)
}

func (g *raid) mayAttack(side int) bool {
	return side == Vikings || g.roused > 0 || (g.attacked && g.Hesitation.FreedByAttack)
}

// attack notes that a unit has charged or shot.
func (g *raid) attack(b *band) {
	if g.began == 0 {
		g.began = g.move
	}
	if b.side == Vikings && !g.attacked {
		free := g.mayAttack(Toltecs)
		if g.attacked = true; g.mayAttack(Toltecs) != free {
			g.trace.Add(evProvoked, rules.B)
		}
	}
}

type rageRules struct {
	On     int `param:"on" range:"1..13" basis:"ruling" doc:"a Viking unit is berserk on a D12 of this or more"`
	Range  int `param:"range" range:"0..200" doc:"berserkers must attack the nearest enemy within so many cm, once fighting has begun"`
	RashOn int `param:"rash_on" range:"0..12" basis:"ruling" doc:"and before that on a D12 of this or less, rolled each move"`
}

// enrage rolls for a unit to be berserk.
func (g *raid) enrage(b *band) {
	face := 0
	if b.side == Vikings {
		face = b.own.Die(12)
	}
	if b.berserk = b.entry.Berserk || (face > 0 && face >= g.Rage.On); b.berserk {
		g.say(evBerserk, b, when(!b.entry.Berserk, face), 0)
	}
}

// compelled returns the enemy that berserkers must attack, or None.
func (g *raid) compelled(b *band) int {
	if !b.berserk {
		return field.None
	}
	foe, face := g.board.Nearest(b.id, g.present(1-b.side)), 0
	if foe == field.None || !g.board.Within(b.id, foe, g.Rage.Range*field.Scale) {
		return field.None
	}
	if g.began == 0 {
		if face = b.own.Die(12); face > g.Rage.RashOn {
			g.say(evRestrained, b, foe, face)
			return field.None
		}
	}
	g.say(evCompelled, b, foe, face)
	return foe
}
