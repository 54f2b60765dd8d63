package odin

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/dice"
	"example.com/holmgang/rules/internal/game"
	"example.com/holmgang/rules/internal/words"
)

// The kinds of event, each with its numbers. A unit is its place in its army.
const (
	evFamily   uint8 = iota // its name, warbands, ships, land, gold, Weird
	evWarband               // its number, the leader's name and byname, the face for him, distance, unspent points
	evRolled                // unit, table, face, build points, gold
	evArms                  // quality, troop, weapon, missile, the rear's missile, 1 for chain + 2 for mounts
	evUnit                  // stands, rear stands
	evTreasury              // ships, those bought, Weird, that bought, the gold paid for it, unspent gold

	evWeird   // event, amount, cost, Weird left
	evWorth   // stands, 1 if they are for ships
	evBefalls // unit
	evDelay   // warband, distance, its turn
	evTurn    // its number
	evArrives // warband, stands
	evCard    // warband
	evRolls   // need, how many of the last dice
	evShoots  // unit, target, kills
	evAttacks // unit, target, kills, losses
	evNerve   // unit, face, need, stands
	evEnd     // ending, turns, each side's stands and losses
)

var (
	families = []string{"Ulfing", "Hrafning", "Skjoldung", "Ynglinga", "Isfjord", "Myraman", "Sturlung", "Haukdal", "Vatnsdal", "Laxdal", "Oddaverja", "Hladir"}
	names    = []string{
		"Arnkel", "Bjorn", "Eyvind", "Flosi", "Grettir", "Gunnlaug", "Hakon", "Halfdan", "Hrolf", "Ingolf", "Kari", "Ketil",
		"Leif", "Njal", "Orm", "Ragnar", "Sigurd", "Snorri", "Steinar", "Svein", "Thorkel", "Toki", "Ulf", "Vigfus",
	}
	bynames = []string{
		"the Black", "the Red", "the Tall", "the Unlucky", "the Far-travelled", "the Quiet", "Flatnose", "Forkbeard",
		"Ironside", "Oxfoot", "Skullsplitter", "Longshanks", "Snake-tongue", "Wolf-coat", "Half-troll", "Cod-biter",
	}
)

// record writes an army into a trace, warband by warband.
func (a *army) record(side rules.Side, from *dice.Source, trace *rules.Trace) {
	if trace == nil {
		return
	}
	d := from.Stream(nameStream)
	name, byname := d.Die(len(names)), d.Die(len(bynames))
	trace.Add(evFamily, side, d.Die(len(families))-1, len(a.warbands), a.ships, a.land, a.gold, a.weird)
	for i, w := range a.warbands {
		// These steps share no factor with the lengths, so no two kinsmen have one name.
		trace.Add(evWarband, side, i, (name+7*i)%len(names), (byname+5*i)%len(bynames), w.leader, w.distance, w.unspent)
		for j, u := range a.units {
			if u.warband == i {
				trace.Add(evRolled, side, j, u.table, u.face, u.build, u.gold)
				trace.Add(evArms, side, int(u.Quality), int(u.Troop), int(u.Weapon), int(u.Missile), int(u.RearMissile), when(u.Chain, 1)+when(u.Mounted, 2))
				trace.Add(evUnit, side, u.stands, u.rear)
			}
		}
	}
	trace.Add(evTreasury, side, a.ships, a.boughtShips, a.weird, a.boughtWeird, a.paidForWeird, a.purse)
}

// A rosterTeller prints armies. Its arrays are by side.
type rosterTeller struct {
	game.Teller
	*musterRules
	players [3]*player
	leaders [3][]string

	unit                   unit
	number                 int
	units, stands, figures int
}

// tag returns what a unit is called in a battle, such as A3.
func tag(side rules.Side, unit int) string {
	return strings.ToUpper(side.String()) + strconv.Itoa(unit+1)
}

func (t *rosterTeller) head(kind, heading, text string) *rules.Line {
	t.Say(kind, text)
	line := &t.Lines[len(t.Lines)-1]
	line.Heading = heading
	return line
}

func (t *rosterTeller) hear(e rules.Event) {
	t.Hear(e)
	switch n, u := e.Numbers, &t.unit; e.Kind {
	case evFamily:
		p := t.players[e.Side]
		t.units, t.stands, t.figures = 0, 0, n[1]*t.Figures.Leader
		t.head("family", "The "+families[n[0]]+" family"+words.Either(e.Side == rules.Nobody, "", ", side "+e.Side.String()), fmt.Sprintf(
			"A %s rolls %s, %s, Land %d, Gold %d and Weird %d, and spends by the strategy %s.", t.Classes[p.class].Name,
			words.Count(n[1], "warband"), words.Count(n[2], "ship"), n[3], n[4], n[5], t.Strategies[p.strategy].Name))
	case evWarband:
		t.tellWarband(n)
	case evRolled:
		t.number, *u = n[0], unit{table: n[1], face: n[2], build: n[3], gold: n[4]}
		if u.kit = t.Mercenaries.Rows[u.face-1].Kit; u.table != hired {
			u.kit = t.Tables[u.table].Rows[u.face-1].Row.Kit
		}
	case evArms:
		u.Quality, u.Troop, u.Weapon, u.Missile, u.RearMissile, u.Chain, u.Mounted = quality(n[0]), troop(n[1]), weapon(n[2]), missile(n[3]), missile(n[4]), n[5]&1 > 0, n[5]&2 > 0
	case evUnit:
		u.stands, u.rear = n[0], n[1]
		t.tellUnit()
	case evTreasury:
		t.head("treasury", "The whole army", fmt.Sprintf("It has %s of %s, and needs %s with its leaders.",
			words.Count(t.units, "unit"), words.Count(t.stands, "stand"), words.Count(t.figures, "figure")))
		t.Say("treasury", "It has "+words.Count(n[0]+n[1], "ship")+words.Either(n[1] > 0, fmt.Sprintf(", %d of them bought,", n[1]), "")+
			fmt.Sprint(" and Weird ", n[2]+n[3])+words.Either(n[4] > 0, fmt.Sprintf(", of which %d gold bought %d", n[4], n[3]), "")+
			words.Either(n[5] > 0, fmt.Sprintf("; %d gold is unspent.", n[5]), "."))
	}
}

func (t *rosterTeller) tellWarband(n [6]int) {
	side, name, text := t.Event.Side, names[n[1]]+" "+bynames[n[2]], "He is the head of the family"
	if t.leaders[side] = append(t.leaders[side], name); n[3] > 0 {
		t.Faces = []int{n[3]}
		text = fmt.Sprintf("He is %s's %s, at distance %d", t.leaders[side][0], strings.Replace(relation(0).Names()[t.Leaders[n[3]-1].Relation], "distant-", "distant ", 1), n[4])
	}
	t.head("warband", "The warband of "+name, text+words.Either(n[5] > 0, "; "+words.Count(n[5], "build point")+" bought nothing.", ".")).
		Columns = []string{"unit", "quality", "kind", "stands", "figures", "rolled", "cost"}
}

func (t *rosterTeller) tellUnit() {
	u := &t.unit
	part := func(stands int, of troop, m missile, more ...string) string {
		has := words.List(append(more, words.Either(m == noMissile, "", m.Names()[m]+"s"))...)
		return fmt.Sprint(stands, " ", of.Names()[of], words.Either(has == "", "", " with "+has))
	}
	stands := part(u.stands, u.Troop, u.Missile, [...]string{"", "spears", "two-handed weapons"}[u.Weapon], words.Either(u.Chain, "chain shirts", ""), words.Either(u.Mounted, "horses", "")) +
		words.Either(u.rear > 0, "; "+part(u.rear, u.RearTroop, u.RearMissile), "")
	figures := t.Figures.figures(u)
	row := []string{
		tag(t.Event.Side, t.number), u.Quality.Names()[u.Quality], words.Either(u.table == hired, "mercenary ", "") + u.Kind.Names()[u.Kind], stands, strconv.Itoa(figures),
		fmt.Sprintf("%d on %s", u.face, words.Either(u.table == hired, "the mercenary table", fmt.Sprint("table ", u.table+1))),
		strings.Join(slices.DeleteFunc([]string{words.Either(u.build > 0, fmt.Sprint(u.build, " build"), ""), words.Either(u.gold > 0, fmt.Sprint(u.gold, " gold"), "")},
			func(s string) bool { return s == "" }), ", "),
	}
	t.Rolled("unit", u.face, fmt.Sprintf("Unit %s is %s %s: %s. It was a %s, and cost %s.", row[0], row[1], row[2], row[3], row[5], row[6]))
	t.Lines[len(t.Lines)-1].Row = row
	t.units, t.stands, t.figures = t.units+1, t.stands+u.stands+u.rear, t.figures+figures
}
