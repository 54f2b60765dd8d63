package odin

import "example.com/holmgang/rules/dice"

// A unit is one that has been rolled and paid for.
type unit struct {
	kit
	stands, rear int
	warband      int
	table, face  int // the table is hired for mercenaries
	build, gold  int // that it cost
}

// hired is the table of mercenaries, after the three build tables.
const hired = 3

// A warband is a family member's.
type warband struct {
	leader   int // the face rolled for him, or 0 for the player
	distance int
	unspent  int // build points
}

// An army is all that one player has mustered.
type army struct {
	resources
	warbands []warband
	units    []unit
}

// Resources are as first rolled, but for the purse.
type resources struct {
	ships, land, gold, weird int
	purse                    int
	boughtShips, boughtWeird int
	paidForWeird             int
}

// mostUnits bounds the units of a player's army.
func (r *musterRules) mostUnits(p *player) int {
	c := &r.Classes[p.class]
	return r.mostWarbands(p)*most(c.Land) + most(c.Gold)
}

func (r *musterRules) mostWarbands(p *player) int {
	return most(r.Classes[p.class].Family) + when(!r.Counted, 1)
}

func (r *musterRules) newArmy(p *player) army {
	return army{warbands: make([]warband, 0, r.mostWarbands(p)), units: make([]unit, 0, r.mostUnits(p))}
}

// A roller has a stream for each purpose, so that a change to one leaves the others' dice as they were.
type roller struct{ resources, tables, choices, kin dice.Source }

// The streams of a muster, before any that a battle adds.
const nameStream, musterStreams = 4, 5

// muster generates a player's army.
func (r *musterRules) muster(a *army, p *player, from *dice.Source) {
	c, s := &r.Classes[p.class], &r.Strategies[p.strategy]
	d := roller{from.Stream(0), from.Stream(1), from.Stream(2), from.Stream(3)}
	family := d.resources.Roll(c.Family) + when(!r.Counted, 1)
	a.resources = resources{ships: d.resources.Roll(c.Ships), land: d.resources.Roll(c.Land), gold: d.resources.Roll(c.Gold), weird: d.resources.Roll(c.Weird)}
	a.warbands, a.units = a.warbands[:0], a.units[:0]
	kept := a.gold * s.Keeps / 100
	a.purse = a.gold - kept
	for i := range family {
		w := warband{unspent: r.build(a, s, i, &d)}
		if i > 0 {
			w.leader = d.kin.D6()
			w.distance = d.kin.Roll(r.Leaders[w.leader-1].Distance)
		}
		a.warbands = append(a.warbands, w)
	}
	a.purse += kept
	r.spendGold(a, s, &d)
}

// build spends a warband's build points, and returns those that buy nothing.
func (r *musterRules) build(a *army, s *strategy, warband int, d *roller) int {
	for points := a.land; ; {
		table := s.table(r.Tables, points, &d.choices)
		if table == none {
			return points
		}
		face := d.tables.D6()
		o := &r.Tables[table].Rows[face-1]
		u := a.enlist(&o.Row, &d.tables)
		u.warband, u.table, u.face, u.build = warband, table, face, r.Tables[table].Cost
		var taken uint
		for _, i := range o.upgrades {
			up, times := &r.Upgrades[i], 1
			if up.Each {
				times = u.stands + when(up.Gives.rear() && u.rear > 0, u.rear-u.stands)
			}
			if taken&up.Gives.slot() == 0 && u.build+up.Build*times <= points && up.Gold*times <= a.purse && s.wants(i, &d.choices) {
				u.take(up.Gives, u.rear > 0)
				taken, u.build, u.gold, a.purse = taken|up.Gives.slot(), u.build+up.Build*times, u.gold+up.Gold*times, a.purse-up.Gold*times
			}
		}
		points -= u.build
	}
}

func (a *army) enlist(r *row, d *dice.Source) *unit {
	a.units = append(a.units, unit{kit: r.Kit, stands: d.Roll(r.Stands), rear: d.Roll(r.RearStands)})
	return &a.units[len(a.units)-1]
}

// spendGold spends what is left. Mercenaries join the player's own warband.
func (r *musterRules) spendGold(a *army, s *strategy, d *roller) {
	for a.purse > 0 {
		switch s.purchase(a.purse >= r.Gold.Ship, &d.choices) {
		case hires:
			price, face := a.pay(d.resources.Roll(r.Mercenaries.Price)), d.resources.D6()
			u := a.enlist(&r.Mercenaries.Rows[face-1], &d.resources)
			u.table, u.face, u.gold = hired, face, price
		case buysShip:
			a.pay(r.Gold.Ship)
			a.boughtShips++
		case buysWeird:
			a.paidForWeird += a.pay(d.resources.Roll(r.Gold.WeirdPrice))
			a.boughtWeird += d.resources.Roll(r.Gold.WeirdGain)
		default:
			return
		}
	}
}

// pay pays a price, or as much of it as there is, and returns that.
func (a *army) pay(price int) int {
	price = min(price, a.purse)
	a.purse -= price
	return price
}

func (b *basing) figures(u *unit) int {
	return u.stands*(b.Infantry+when(u.Mounted, b.Cavalry-b.Infantry)) + u.rear*b.Infantry
}
