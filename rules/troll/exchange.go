package troll

import (
	"context"
	"slices"
	"strings"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/dice"
)

// A combatant is a man in the course of a trial.
type combatant struct {
	stance *stance
	wounds int // wound points, with those he came with
	rp     int // halves
	harm   harm
}

// A ring is the scratch space of a trial.
type ring struct {
	*fight
	men     [2]combatant
	metrics [12]int32
	retell  *reteller // nil unless the trial is traced
}

func (g *ring) start(d *dice.Source, trace *rules.Trace) {
	g.men[0] = combatant{stance: g.stances[0][0], wounds: g.rules.A.Wounds}
	g.men[1] = combatant{stance: g.stances[1][0], wounds: g.rules.B.Wounds}
	g.retell = nil
	if trace != nil {
		g.retell = newReteller(g.fight, d, trace)
	}
}

// luck is the random words of one turn. Every turn draws them all, used or not,
// so each purpose of each man has a stream of its own that stays in step with a
// variant's.
type luck struct {
	order, clash uint32
	card, fate   [2]uint32 // by man
}

func (l *luck) draw(d *dice.Source) {
	l.order, l.clash = d.Words()
	l.card[0], l.card[1] = d.Words()
	l.fate[0], l.fate[1] = d.Words()
}

// exchange plays one exchange, in which mover attacks.
func (g *ring) exchange(mover int, l *luck) result {
	mover &= 1
	other := mover ^ 1
	att, def := &g.men[mover], &g.men[other]
	attack := int(*g.picks[mover][attacker].Draw(l.card[mover]))
	defence := int(*g.picks[other][defender].Draw(l.card[other]))
	rerolls := held(att.wounds+att.stance.owes, def.wounds+def.stance.owes, g.most)

	c := g.clashes[g.index(mover, att.stance.poise, def.stance.poise, attack, defence, rerolls)].Draw(l.clash)
	onAtt := att.stance.fates[c.ordeals[attacker]].Draw(l.fate[mover])
	onDef := def.stance.fates[c.ordeals[defender]].Draw(l.fate[other])
	if g.retell != nil {
		g.retell.clash(bout{mover, [2]int{attack, defence}, [2]poise{att.stance.poise, def.stance.poise}, rerolls}, c)
		g.retell.ordeal(other, def.stance, c.ordeals[defender], onDef)
		g.retell.ordeal(mover, att.stance, c.ordeals[attacker], onAtt)
	}
	att.take(onAtt, c.rp[attacker], onDef)
	def.take(onDef, c.rp[defender], onAtt)
	return c.result
}

// take applies a man's own fate, and his RP from the cards and from the foe's fate.
func (m *combatant) take(own *step, rp int8, foe *step) {
	m.stance, m.harm = own.next, own.harm
	m.wounds += int(own.wounds)
	m.rp += gain(own, rp, foe)
}

func gain(own *step, rp int8, foe *step) int { return int(rp) - int(own.shame) + int(foe.glory) }

// taken returns the wound points that a man has taken in this trial.
func (g *ring) taken(man int) int { return g.men[man].wounds - g.rules.man(man).Wounds }

// bothMen returns a metric for a and the same for b. {man} in its meaning names him.
func bothMen(m rules.Metric) []rules.Metric {
	a, b := m, m
	a.Name, a.Meaning = "a."+m.Name, strings.ReplaceAll(m.Meaning, "{man}", "a")
	b.Name, b.Meaning = "b."+m.Name, strings.ReplaceAll(m.Meaning, "{man}", "b")
	return []rules.Metric{a, b}
}

var (
	rpMetrics    = bothMen(rules.Metric{Name: "rp", Meaning: "reputation that {man} earned in the fight", Unit: "reputation points", Halves: true})
	woundMetrics = bothMen(rules.Metric{Name: "wounds_taken", Meaning: "wound points that {man} took", Unit: "wound points"})
)

var exchangeSchema = rules.Schema{
	Endings: []rules.Ending{
		attackerHits:   {Name: "a_hits", Meaning: "only a lands a blow", Winner: rules.A},
		defenderHits:   {Name: "b_hits", Meaning: "only b lands a blow", Winner: rules.B},
		bothHit:        {Name: "both_hit", Meaning: "both land a blow"},
		attackerPushes: {Name: "a_pushes", Meaning: "a pushes b back", Winner: rules.A},
		defenderPushes: {Name: "b_pushes", Meaning: "b pushes a back", Winner: rules.B},
		nothing:        {Name: "nothing", Meaning: "no blow and no push"},
	},
	Metrics: slices.Concat(
		rpMetrics,
		bothMen(rules.Metric{Name: "down", Meaning: "{man} is put down", Flag: true}),
		woundMetrics,
	),
	Sampler: sampler,
}

type exchangeModel struct{ *fight }

func newExchange(ctx context.Context, r *melee, cast [2]Strategy) (rules.Model, error) {
	f, err := newFight(ctx, r, nil, cast)
	if err != nil {
		return nil, err
	}
	return exchangeModel{f}, nil
}

func (exchangeModel) Schema() *rules.Schema { return &exchangeSchema }

func (m exchangeModel) NewGame() rules.Game { return &exchangeGame{ring{fight: m.fight}} }

type exchangeGame struct{ ring }

func (g *exchangeGame) Play(d *dice.Source, trace *rules.Trace) rules.Outcome {
	g.start(d, trace)
	trace.Add(evTurn, rules.Nobody, 1)
	var l luck
	l.draw(d)
	ending := g.exchange(0, &l)
	for man := range g.men {
		g.metrics[man] = int32(g.men[man].rp)
		g.metrics[2+man] = int32(when(g.men[man].harm.down(), 1))
		g.metrics[4+man] = int32(g.taken(man))
	}
	return rules.Outcome{Ending: int(ending), Metrics: g.metrics[:6]}
}
