package saga

import (
	"example.com/holmgang/rules"
	"example.com/holmgang/rules/field"
)

// optionalRules are the two that Hastings may be played with.
type optionalRules struct {
	William williamRule `param:"william"`
	Harold  haroldRule  `param:"harold"`
}

// An omen is a D6 with three results: bad, worse and a rally.
type omen struct {
	Range      inches `param:"range" range:"0..48" doc:"a low roll tires friends within this of him"`
	WorseOn    int    `param:"worse_on" range:"1..7" doc:"a roll of this or more is worse"`
	WorseRange inches `param:"worse_range" range:"0..48" doc:"and tires friends within this"`
	Fatigue    int    `param:"fatigue" range:"0..4" doc:"the fatigue that each takes"`
	RallyOn    int    `param:"rally_on" range:"1..7" doc:"a roll of this or more rallies his side instead"`
}

// The results of an omen.
const (
	bad = iota
	worse
	rally
)

type williamRule struct {
	Used  bool   `param:"" doc:"a D6 is rolled the first time that William survives a charge"`
	Omen  omen   `param:""`
	Range inches `param:"rally_range" range:"0..48" doc:"in a rally he moves for nothing, and friends within this of him shed fatigue"`
	Sheds int    `param:"rally_sheds" range:"0..4" doc:"how much"`
}

type haroldRule struct {
	Used    bool `param:"" doc:"a D6 is rolled the first time that Harold survives a volley"`
	Omen    omen `param:""`
	Dice    int  `param:"command_dice" range:"0..8" doc:"the command dice that he gives after the worse result"`
	Fatigue int  `param:"rally_fatigue" range:"0..4" doc:"in a rally his hearthguard and warriors may act for nothing, and then take this fatigue"`
}

func defaultOptional() optionalRules {
	return optionalRules{
		William: williamRule{Omen: omen{Range: medium, WorseOn: 4, WorseRange: long, Fatigue: 1, RallyOn: 6}, Range: medium, Sheds: 1},
		Harold:  haroldRule{Omen: omen{Range: short, WorseOn: 4, WorseRange: medium, Fatigue: 1, RallyOn: 6}, Dice: 1, Fatigue: 1},
	}
}

// omens is what the optional rules keep track of in a game.
type omens struct {
	charged, smitten     bool // William's and Harold's have been rolled
	rallying, protecting bool // their rallies are yet to be played
}

// roll rolls an omen for a warlord, tires those of some units who are near him, and returns the result.
func (g *hastingsGame) roll(o *omen, lord *band, units field.Set) int {
	face, result, reach := g.luck[4+lord.side].D6(), bad, o.Range
	if face >= o.RallyOn {
		result, units = rally, 0
	} else if face >= o.WorseOn {
		result, reach = worse, o.WorseRange
	}
	g.trace.Add(evOmen, rules.SideOf(lord.side), lord.id, face, result)
	for u := range g.board.Near(lord.id, units, reach.ticks()).All() {
		g.tire(&g.bands[u], o.Fatigue, forDismay)
	}
	return result
}

func (g *hastingsGame) fought(b *band) {
	if r := &g.model.rules.Optional.William; r.Used && !g.charged && b.id == g.model.william {
		g.charged, g.rallying = true, g.roll(&r.Omen, b, g.present(b.side)&^g.lords) == rally
	}
}

func (g *hastingsGame) shotAt(b *band) {
	if r := &g.model.rules.Optional.Harold; g.untried.Has(b.id) {
		result := g.roll(&r.Omen, b, g.present(b.side))
		g.untried, g.smitten, g.protecting = 0, true, result == rally
		b.warband.lostDice = when(result == worse, max(0, g.diceOf(b)-r.Dice))
	}
}

// acted plays a rally, once the melee or the volley that caused it is over.
func (g *hastingsGame) acted() {
	r, william := &g.model.rules.Optional, &g.bands[g.model.william]
	if g.rallying {
		g.rallying = false
		moves := !william.exhausted()
		g.offer(0, field.Only(william.id), terms{only: March, tireless: true})
		for u := range g.board.Near(william.id, g.present(0), r.William.Range.ticks()).All() {
			g.refresh(&g.bands[u], when(moves, r.William.Sheds))
		}
	}
	if g.protecting {
		g.protecting = false
		g.offer(1, g.guarding, terms{fatigue: r.Harold.Fatigue})
	}
}
