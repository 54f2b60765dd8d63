package troll

import (
	"cmp"
	"fmt"
	"strings"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/field"
	"example.com/holmgang/rules/internal/game"
	"example.com/holmgang/rules/internal/words"
)

var marks = [...]string{"leader", "wounded", "mounted", "unarmed"}

// show records how the table stands.
func (g *skirmish) show() {
	if g.trace == nil {
		return
	}
	for u := range g.board.On().All() {
		s, state := &g.men[u], 0
		for i, marked := range [len(marks)]bool{s.Rank != karl, s.Wounds+s.wounds > 0, s.gait.mounted(), s.grip != inHand} {
			state |= when(marked, 1<<i)
		}
		g.board.Show(u, 1, state)
	}
	for u := range g.out.All() {
		g.board.ShowToken(0, g.board.Blocks[u].At)
	}
	for band, men := range g.bands {
		g.trace.Add(evStanding, rules.Nobody, band, (men & g.board.On()).Count())
	}
	g.trace.Add(evScene, rules.Nobody)
}

type skirmishTeller struct {
	teller
	*skirmishModel
	sketch   field.Sketch
	card     string
	standing []string
}

func (e entry) title() string { return e.tag + " " + cmp.Or(e.name, e.Man.Rank.Names()[e.Man.Rank]) }

// Tell puts a trial's events into words.
func (m *skirmishModel) Tell(trace *rules.Trace) []rules.Line {
	t := &skirmishTeller{teller: newTeller(&m.Melee), skirmishModel: m, sketch: field.Sketch{
		Names: game.Names(m.roster, entry.title), Tags: game.Names(m.roster, func(e entry) string { return e.tag }), Marks: marks[:], Tokens: []string{"fallen"},
	}}
	t.introduce()
	for _, e := range trace.Events {
		if t.Hear(e); e.Kind == evPair {
			t.name(e.Numbers[0], e.Numbers[1])
		}
		t.sketch.Hear(e)
		t.tellTurn()
		t.tellClash()
		t.tellOrdeal()
		t.tellShot(&m.Missiles)
		t.tellKarls(&m.Karls)
		t.tellToll()
		t.tellMoves()
		t.tellDeeds()
	}
	return t.Lines
}

func (t *skirmishTeller) name(men ...int) {
	for role, u := range men {
		t.names[role], t.sides[role] = t.roster[u].title(), rules.SideOf(t.roster[u].band).String()
	}
}

func (t *skirmishTeller) introduce() {
	for u, e := range t.roster {
		t.name(u)
		t.Event.Side = rules.A
		if b := t.Bands[e.band]; u == t.bands[e.band].First() {
			t.say("plan", nil, fmt.Sprintf("Band %s plays the plan %s%s.", b.Name, b.Plan, words.Either(t.party[e.band] == e.band, "", ", and fights for "+t.Bands[t.party[e.band]].Name)))
		}
		t.say("fighter", nil, "{He} is "+e.Man.describe(words.Either(e.Bow, "a bow", ""),
			words.Either(e.Missiles > 0, words.Count(e.Missiles, t.Missiles.Missiles[e.missile].Name), ""), words.Either(e.Mounted, "a horse", ""))+".")
	}
}

func tenths(ticks int) string {
	length := field.Length((ticks + 5) / 10 * 10)
	return length + words.Either(length == "1", " inch", " inches")
}

var gaitWords = [gaits]string{onFoot: "walk", atARun: "run", ambling: "ride", trotting: "trot", galloping: "gallop"}

func (t *skirmishTeller) tellMoves() {
	switch n := t.Event.Numbers; t.Event.Kind {
	case evGait:
		t.say("gait", t.Faces, fmt.Sprintf("The men who %s roll %s.", gaitWords[n[0]], words.List(strings.Fields(words.Faces(t.Faces))...)))
	case evMoves:
		var losses []string
		for i, why := range []string{"turning round", "getting up", "drawing his weapon", "leaping", "the water"} {
			losses = append(losses, words.Either(n[4]>>i&1 > 0, why, ""))
		}
		where := "to " + field.Point{X: n[1], Y: n[2]}.Rounded(field.Scale/2).Spelling()
		if n[3] > 0 {
			where = "up to " + t.roster[n[3]-1].title()
		}
		t.say("move", nil, fmt.Sprintf("{He} %ss %s, %s%s.", gaitWords[n[5]], tenths(n[0]), where, words.Either(n[4] > 0, ", slowed by "+words.List(losses...), "")))
	case evStumbles:
		t.say("fall", nil, fmt.Sprintf("{He} falls over and loses %d RP.", n[0]))
	case evSounds:
		t.say("depth", nil, fmt.Sprintf("{He} finds the %s %d %s deep here, which %s.", t.Terrain[n[0]].Name, n[1], words.Either(n[1] == 1, "foot", "feet"),
			[...]string{"costs him nothing", "slows him", "takes a whole move", "takes two moves", "is too deep to wade"}[n[2]]))
	case evSwims:
		t.say("swim", nil, "{He} leaves his arms and armour, and swims.")
	case evDismounts:
		t.say("dismount", nil, "{He} gets off his horse.")
	case evGivesGround:
		t.say("push", nil, words.Either(n[0] >= leastMove, "{He} gives "+tenths(n[0])+" of ground.", "{He} has no room to give ground."))
	case evFollows:
		t.say("follow", nil, "{He} pushes forward after him.")
	case evFlees:
		t.say("flee", nil, "{He} leaves the field.")
	}
}

func (t *skirmishTeller) tellDeeds() {
	switch n := t.Event.Numbers; t.Event.Kind {
	case evCard:
		t.card = "band " + t.Bands[n[0]].Name
		t.Say("turn", "The card of "+t.card+" comes up.")
	case evJoker:
		t.say("joker", nil, "{He}'s card follows the joker.")
	case evRearms:
		t.say("search", nil, "{He} has no foe near, and finds another weapon.")
	case evDrawsWeapon:
		t.say("draw_weapon", nil, "{He} puts up his bow, and draws his weapon.")
	case evCaught:
		t.say("caught", nil, "{He} is caught with his bow in his hand, and counts as unarmed.")
	case evRestrings:
		t.say("restring", nil, "{He} restrings his bow.")
	case evAims:
		t.say("aim", nil, "{He} takes aim.")
	case evSpitted:
		t.say("great_blow", nil, "The great blow kills {He} too."+t.gains(n[0]))
	case evYields:
		t.Say("yield", "The karls of band "+t.Bands[n[0]].Name+" have nobody to lead them, and beg quarter.")
	case evStanding:
		t.standing = append(t.standing, fmt.Sprintf("%d of band %s", n[1], t.Bands[n[0]].Name))
	case evScene:
		t.Show(t.sketch.Finish(words.Either(t.Turn == 0, "The bands meet", fmt.Sprintf("Card %d, of %s", t.Turn, t.card))), "On the field are "+words.List(t.standing...)+".")
		t.standing = nil
	case evClosing:
		t.tellClosing(&t.Closing)
	case evEnd:
		t.Say("end", fmt.Sprintf("After %s, %s.", words.Count(n[1], "card"), t.schema.Endings[n[0]].Meaning))
	}
}
