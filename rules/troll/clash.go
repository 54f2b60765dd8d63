package troll

import "example.com/holmgang/rules"

// The roles in an exchange, which index every pair in this file.
const (
	attacker = 0
	defender = 1
)

// mostSides is the top of melee.die's range.
const mostSides = 12

type clashRules struct {
	Die        int          `param:"die" range:"2..12" doc:"the sides of the dice that attacker and defender roll"`
	HitMargin  int          `param:"hit_margin" range:"1..6" doc:"the lead that lands a blow; a smaller one pushes the foe back"`
	Leads      defenderLead `param:"defender_hits_with" basis:"ruling" doc:"the cards with which a defender's lead lands a blow or pushes"`
	TieDivisor int          `param:"tie_divisor" range:"0..6" doc:"a stroke tied with a counter lands both blows, of force score / this, rounded up; 0: neither"`
	Unopposed  int          `param:"unopposed_dice" range:"1..8" basis:"ruling" doc:"the dice of a stroke at a man who refuses to defend himself, before any extra dice"`
}

type extraDice struct {
	Berserker   int `param:"berserker" range:"0..3" doc:"dice for a berserker"`
	HighGround  int `param:"high_ground" range:"0..3" doc:"dice for the high ground"`
	Supporter   int `param:"supporter" range:"0..2" doc:"dice for each supporter"`
	AgainstKarl int `param:"against_karl" range:"0..3" doc:"dice for a hero or huskarl who faces a karl"`
}

type stunRules struct {
	Dice   int     `param:"dice" range:"0..6" doc:"dice that a stunned man loses"`
	Leaves int     `param:"leaves" range:"0..1" basis:"ruling" doc:"dice that a stun cannot take away"`
	Ends   stunEnd `param:"ends" basis:"ruling" doc:"a stun ends with the next exchange, or with the next in which dice are rolled"`
}

type twoHandedRules struct {
	Bonus      int      `param:"bonus" range:"0..6" doc:"what a two-handed weapon in hand adds"`
	AddsTo     bonusUse `param:"adds_to" basis:"ruling" doc:"the bonus adds to the force of his blows, or to his score or dice when he attacks or counters"`
	OwesShield bool     `param:"owes_shield" basis:"ruling" doc:"its owner owes re-rolls as if he had lost a shield"`
}

type (
	defenderLead int
	stunEnd      int
	bonusUse     int
)

const (
	withCounter defenderLead = iota
	withAnyCard
	withNoCard
)

const (
	nextExchange stunEnd = iota
	nextRoll
)

const (
	toForce bonusUse = iota
	toScore
	toDice
)

func (defenderLead) Names() []string { return []string{"counter", "any", "none"} }
func (stunEnd) Names() []string      { return []string{"next-exchange", "next-roll"} }
func (bonusUse) Names() []string     { return []string{"force", "score", "dice"} }

// A bout is an exchange with both cards on the table.
type bout struct {
	mover   int    // the attacker: man 0 or 1
	cards   [2]int // attack and defence
	men     [2]*fighter
	help    [2]help
	poises  [2]poise
	rerolls int // as from [held]
}

func (b bout) sides() [2]rules.Side {
	return [2]rules.Side{rules.SideOf(b.mover), rules.SideOf(1 - b.mover)}
}

// terms are all that decides what a pair of scores leads to.
type terms struct {
	cell                       cell // without its name and dice
	idle                       bool
	strikes, counters, parries bool
	score, force               [2]int // two-handed bonuses
	breaksOn                   int
}

// prepare returns the dice that a bout rolls and the terms on which it is judged.
func (r *melee) prepare(b bout, trace *rules.Trace) (throw, terms) {
	c, men := r.Matrix[b.cards[attacker]].Cells[b.cards[defender]], b.men
	strikes, defence := r.Attacks[b.cards[attacker]].Strikes, r.Defences[b.cards[defender]]
	if men[defender].Refuses {
		c, defence, b.rerolls = cell{Attack: when(strikes, r.Clash.Unopposed)}, defenceCard{}, max(0, b.rerolls)
	}
	t := terms{cell: c, idle: c.idle(), strikes: strikes, counters: defence.Counters, parries: defence.Parries}
	t.cell.Name, t.cell.Attack, t.cell.Defence = "", 0, 0
	if t.idle {
		return throw{}, t
	}
	th := throw{rerolls: b.rerolls}
	for role, fromCards := range [2]int{c.Attack, c.Defence} {
		if role == defender && men[role].Refuses {
			break
		}
		var bonus [3]int // by bonusUse
		if men[role].Weapon == twoHanded && b.poises[role]&armed != 0 &&
			(role == attacker || t.counters || r.TwoHanded.AddsTo == toForce) {
			bonus[r.TwoHanded.AddsTo] = r.TwoHanded.Bonus
		}
		t.force[role], t.score[role] = bonus[toForce], bonus[toScore]
		extra := r.extraDice(men[role], men[1-role], b.help[role])
		n := fromCards + extra[0] + extra[1] + extra[2] + extra[3] + bonus[toDice]
		th.dice[role] = n
		if b.poises[role]&groggy != 0 {
			th.dice[role] = max(n-r.Stun.Dice, min(n, r.Stun.Leaves))
		}
		if th.dice[role] != fromCards || n != fromCards {
			trace.Add(evExtraDice, b.sides()[role], extra[0], extra[1], extra[2], extra[3], bonus[toDice], th.dice[role]-n)
		}
	}
	if t.strikes && b.poises[attacker]&armed != 0 {
		t.breaksOn = r.Breaking.On
		if men[attacker].Weapon == spear {
			t.breaksOn = r.Breaking.SpearOn
		}
	}
	return th, t
}

// extraDice returns a man's dice for being berserk, for the high ground, for
// his supporters and for facing a karl.
func (r *melee) extraDice(f, foe *fighter, h help) [4]int {
	return [4]int{
		when(f.Berserker, r.Extra.Berserker),
		when(h.HighGround, r.Extra.HighGround),
		h.Supporters * r.Extra.Supporter,
		when(f.Rank != karl && foe.Rank == karl, r.Extra.AgainstKarl),
	}
}

func when(condition bool, n int) int {
	if condition {
		return n
	}
	return 0
}

// A result is how the dice went, in the order of troll/exchange's endings.
type result uint8

const (
	attackerHits result = iota
	defenderHits
	bothHit
	attackerPushes
	defenderPushes
	nothing
)

// A verdict is what a clash leaves each man to suffer.
type verdict struct {
	result  result
	rp      [2]int // whole points
	ordeals [2]ordeal
}

// judge compares the scores, after all re-rolls.
func (r *melee) judge(t terms, natural scores, sides [2]rules.Side, trace *rules.Trace) verdict {
	v := verdict{result: nothing, rp: [2]int{-t.cell.AttackerLoses, -t.cell.DefenderLoses}}
	if t.idle {
		v.ordeals[attacker].idle, v.ordeals[defender].idle = true, true
		return v
	}
	s := natural
	for role := range s {
		s[role] += when(s[role] > 0, t.score[role])
	}
	breaks := natural[attacker] > 0 && natural[attacker] <= t.breaksOn

	var force [2]int // of the blow that each lands
	defenderFights := r.Clash.Leads == withAnyCard || (r.Clash.Leads == withCounter && t.counters)
	switch lead := s[attacker] - s[defender]; {
	case lead >= r.Clash.HitMargin:
		force[attacker] = lead + t.force[attacker]
	case lead > 0:
		v.result, v.rp[attacker] = attackerPushes, v.rp[attacker]+r.Blows.Reputation.Push
	case -lead >= r.Clash.HitMargin && defenderFights:
		force[defender] = -lead + t.force[defender]
	case lead < 0 && defenderFights:
		v.result, v.rp[defender] = defenderPushes, v.rp[defender]+r.Blows.Reputation.Push
	case lead == 0 && s[attacker] > 0 && t.strikes && t.counters && r.Clash.TieDivisor > 0:
		share := (s[attacker] + r.Clash.TieDivisor - 1) / r.Clash.TieDivisor
		force = [2]int{share + t.force[attacker], share + t.force[defender]}
	}
	if breaks && !r.Breaking.BlowCounts {
		force[attacker] = 0
	}
	switch {
	case force[attacker] > 0 && force[defender] > 0:
		v.result = bothHit
	case force[attacker] > 0:
		v.result = attackerHits
	case force[defender] > 0:
		v.result = defenderHits
	}
	for role := range s {
		if s[role] != natural[role] || (force[role] > 0 && t.force[role] > 0) {
			trace.Add(evTwoHanded, sides[role], t.score[role], t.force[role])
		}
	}
	trace.Add(evScores, sides[attacker], s[attacker], s[defender], int(v.result), force[attacker], force[defender])

	v.ordeals[attacker] = ordeal{
		force:    force[defender],
		breaks:   breaks,
		accident: t.cell.AttackerAccident && force[attacker] == 0,
	}
	v.ordeals[defender] = ordeal{
		force:    force[attacker],
		parried:  t.parries && force[attacker] > 0,
		accident: t.cell.DefenderAccident && s[defender] < s[attacker],
	}
	return v
}

// advantage ranks verdicts from the attacker's worst to his best.
func (v verdict) advantage() int {
	pushes := when(v.result == attackerPushes, 1) - when(v.result == defenderPushes, 1)
	return 2*(v.ordeals[defender].force-v.ordeals[attacker].force) + pushes
}
