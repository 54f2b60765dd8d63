package saga

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"example.com/holmgang/rules/field"
	"example.com/holmgang/rules/internal/game"
	"example.com/holmgang/rules/internal/words"
	"example.com/holmgang/rules/param"
)

// An entry is a unit of the roster, checked.
type entry struct {
	muster
	path, post string // of its parameters, and of those for its place and orders
	tag        string
	side       int
	company    int // its warband
	troop      int
	kind       int  // the first unit with the same troop, kit and board
	extra      bool // bought with spare points, and placed near its warlord
	unlisted   bool // it has no parameters of its own in the roster
	scores     int  // how many times its kills count on a bridge, if not once
	stream     int  // of its dice, which adding a unit to the other side does not change
}

const mostWarbands = 4

// A company is a warband, checked.
type company struct {
	host
	path       string
	side       int
	board      *board
	units      field.Set
	lord, bard int
	abilities  []int
	prices     [Hireling]Price
	stream     int
}

// A recruiter checks one side's roster.
type recruiter struct {
	*battleModel
	sheet     *param.Sheet
	army      *lineUp
	path      string
	entries   []entry
	companies []company
}

// mostUnits is the most on a side, which leaves room for one that a scenario adds.
const mostUnits = field.MaxBlocks/2 - 1

// enlist adds a side's warbands and units to the model.
func (m *battleModel) enlist(sheet *param.Sheet, side int) error {
	r := &recruiter{battleModel: m, sheet: sheet, army: &m.armies[side], path: m.armies[side].roster}
	if err := r.read(side); err != nil {
		return err
	}
	for i := range r.companies {
		if err := r.checkLimits(i); err != nil {
			return err
		}
	}
	if err := r.spend(); err != nil {
		return err
	}
	for i := range r.companies {
		if err := r.checkHires(i); err != nil {
			return err
		}
	}
	if len(r.entries) > mostUnits {
		return sheet.Blame(r.path+".points", fmt.Errorf("that makes %d units, and the limit is %d a side", len(r.entries), mostUnits))
	}
	first := len(m.companies)
	m.companies = append(m.companies, r.companies...)
	for _, e := range r.entries {
		e.company += first
		m.add(e)
	}
	return nil
}

// add gives a unit the next number on the board, and returns that.
func (m *battleModel) add(e entry) int {
	u, c, place := len(m.roster), &m.companies[e.company], m.sides[e.side].Count()
	e.stream, e.tag = e.side*field.MaxBlocks+place, fmt.Sprint(m.armies[e.side].title[:1], place+1)
	if m.isLord(e) {
		c.lord, m.lords = u, m.lords|field.Only(u)
	} else if m.Combat.Troops[e.troop].Trait == bard && e.Figures > 0 {
		c.bard = u
	}
	c.units, m.sides[e.side], m.roster = c.units|field.Only(u), m.sides[e.side]|field.Only(u), append(m.roster, e)
	return u
}

// isLord tells a warband's own warlord, who is free, from the priests and advisors who cost points.
func (m *battleModel) isLord(e entry) bool {
	t := &m.Combat.Troops[e.troop]
	return t.Class == Warlord && t.PerPoint == 0
}

func (r *recruiter) read(side int) error {
	for _, h := range r.army.Warbands {
		c := company{host: h, path: r.path + ".warbands." + h.Name, side: side, lord: field.None, bard: field.None}
		board, err := r.sheet.Choose(c.path+".board", "board", r.Combat.boardNames())
		if err != nil {
			return err
		}
		c.board, c.prices, c.stream = &r.Combat.Boards[board], r.Combat.Boards[board].prices(), 2*mostWarbands*side+len(r.companies)
		for i, a := range r.Combat.Abilities {
			if a.Board == everyBoard || a.Board == c.board.Name {
				c.abilities = append(c.abilities, i)
			}
		}
		r.companies = append(r.companies, c)
	}
	for _, u := range r.army.Units {
		e, err := entry{muster: u, path: r.path + ".units." + u.Name, post: r.army.path + ".units." + u.Name, side: side}, error(nil)
		if e.troop, err = r.sheet.Choose(e.path+".troop", "troop", r.Combat.troopNames()); err != nil {
			return err
		}
		if e.company, err = r.sheet.Choose(e.path+".warband", "warband", game.Names(r.army.Warbands, func(h host) string { return h.Name })); err != nil {
			return err
		}
		if cause := r.unfit(&e); cause != "" {
			return &field.Fault{Paths: []string{e.path, "troops." + r.Combat.Troops[e.troop].Name, r.companies[e.company].path}, Cause: cause}
		}
		e.Kit.DaneAxes = e.Kit.DaneAxes || e.Kit.Varangian
		r.entries = append(r.entries, e)
	}
	return nil
}

// unfit says which limit a unit breaks by itself, or returns "".
func (r *recruiter) unfit(e *entry) string {
	t, b := &r.Combat.Troops[e.troop], r.companies[e.company].board
	switch k := e.Kit; {
	case e.Figures < t.Fewest || e.Figures > t.Most:
		return fmt.Sprintf("%s has %s, and a unit of %s starts with %s", e.Name, words.Count(e.Figures, "figure"), t.Name,
			words.Either(t.Fewest == t.Most, fmt.Sprint(t.Most), fmt.Sprint(t.Fewest, " to ", t.Most)))
	case e.Hero && !r.isLord(*e):
		return e.Name + " is no warlord, so it cannot be a hero"
	case e.Hero && !b.Heroes:
		return fmt.Sprintf("the %s board has no heroes (boards.%s.heroes)", b.Name, b.Name)
	case k.Varangian && (t.Class != Hearthguard || !b.Berserkers || e.Figures > r.Heroes.Varangians):
		return fmt.Sprintf("Varangians are Viking hearthguard, %d at most (heroes.varangians), and %s is not", r.Heroes.Varangians, e.Name)
	case k.DaneAxes && !k.Varangian && (!b.DaneAxes || t.Class > Hearthguard):
		return fmt.Sprintf("%s cannot have Dane axes: they are for warlords and hearthguard, on a board that allows them (boards.%s.dane_axes)", e.Name, b.Name)
	case k.Mounted && !b.Horses:
		return fmt.Sprintf("%s cannot be mounted on the %s board (boards.%s.horses)", e.Name, b.Name, b.Name)
	case k.Missiles != noMissiles && t.ShootingDice == 0:
		return fmt.Sprintf("%s cannot shoot: %s have no shooting dice", e.Name, t.Name)
	case t.Trait == berserk && !b.Berserkers:
		return fmt.Sprintf("the %s board has no berserkers (boards.%s.berserkers)", b.Name, b.Name)
	}
	return ""
}

// faultOf blames a warband, or whichever of its units the user changed.
func (r *recruiter) faultOf(company int, cause string) error {
	fault := &field.Fault{Paths: []string{r.companies[company].path}, Cause: cause}
	for _, e := range r.entries {
		if e.company == company {
			fault.Paths = append(fault.Paths, e.path, "troops."+r.Combat.Troops[e.troop].Name)
		}
	}
	return fault
}

func (r *recruiter) checkLimits(company int) error {
	name, units := r.companies[company].Name, make([]int, len(r.Combat.Troops))
	var lords, heroes, varangians int
	for _, e := range r.entries {
		if e.company != company {
			continue
		}
		lords, heroes, varangians = lords+when(r.isLord(e), 1), heroes+when(e.Hero, 1), varangians+when(e.Kit.Varangian, 1)
		if units[e.troop]++; units[e.troop] > r.Combat.Troops[e.troop].Units {
			t := &r.Combat.Troops[e.troop]
			return r.faultOf(company, fmt.Sprintf("the warband of %s may have %s of %s (troops.%s.units), and %s is one more", name, words.Count(t.Units, "unit"), t.Name, t.Name, e.Name))
		}
	}
	switch {
	case lords != 1:
		return r.faultOf(company, fmt.Sprintf("the warband of %s has %s, and needs exactly one", name, words.Count(lords, "warlord")))
	case varangians > heroes:
		return r.faultOf(company, fmt.Sprintf("the warband of %s has %s of Varangians: only a hero may field them, and only one", name, words.Count(varangians, "unit")))
	}
	return nil
}

// price returns the points that a unit costs.
func (r *recruiter) price(e entry) *big.Rat {
	points := big.NewRat(int64(when(e.Hero, r.Heroes.Cost)), 1)
	if perPoint := r.Combat.Troops[e.troop].PerPoint; perPoint > 0 {
		points.Add(points, big.NewRat(int64(e.Figures), int64(perPoint)))
	}
	return points
}

// cost returns the whole points that a warband costs, and how that is made up.
func (r *recruiter) cost(company int) (int, string) {
	sum, items := new(big.Rat), []string(nil)
	for _, e := range r.entries {
		if price := r.price(e); e.company == company && price.Sign() > 0 {
			sum.Add(sum, price)
			items = append(items, e.Name+" "+strings.TrimSuffix(strings.TrimRight(price.FloatString(2), "0"), "."))
		}
	}
	return per(int(sum.Num().Int64()), 1, int(sum.Denom().Int64())), strings.Join(items, ", ")
}

// spend holds each warband to its points. The side's points beyond theirs first
// pay for any that costs more, and then buy units. Fewer leave figures at home.
func (r *recruiter) spend() error {
	spare := r.army.Points - r.army.allowed()
	costs := make([]int, len(r.companies))
	for i, c := range r.companies {
		cost, items := r.cost(i)
		over := max(0, cost-c.Points)
		if over > max(0, spare) {
			return r.faultOf(i, fmt.Sprintf("the warband of %s costs %s (%s), and has %d: take figures out, or set %s.points to %d",
				c.Name, words.Count(cost, "point"), items, c.Points, c.path, cost))
		}
		if costs[i], spare = cost, spare-over; cost < c.Points && r.sheet.Touched(c.path+".points") {
			r.sheet.Warnings = append(r.sheet.Warnings, fmt.Sprintf("the warband of %s spends %d of its %d points: add units, or raise %s.points to buy extra ones", c.Name, cost, c.Points, r.path))
		}
	}
	troop, err := r.sheet.Choose(r.path+".extra", "troop", r.Combat.troopNames())
	for i := 0; i < spare && err == nil; i++ {
		err = r.buy(troop, len(r.companies)-1-i%len(r.companies), 1+i/len(r.companies))
	}
	for total := sum(costs); total > r.army.Points && err == nil; total-- {
		dearest := slices.Index(costs, slices.Max(costs))
		if costs[dearest]--; !r.leave(dearest) {
			err = r.sheet.Blame(r.path+".points", fmt.Errorf("%d is too few to pay for its heroes", r.army.Points))
		}
	}
	return err
}

func sum(numbers []int) (total int) {
	for _, n := range numbers {
		total += n
	}
	return total
}

// buy adds a point's worth of a troop to a warband.
func (r *recruiter) buy(troop, company, number int) error {
	t, c := &r.Combat.Troops[troop], &r.companies[company]
	e := entry{path: r.path + ".points", post: r.path + ".points", side: c.side, company: company, troop: troop, extra: true}
	e.muster = mustered(fmt.Sprint(c.Name, "-extra-", number), c.Name, t.Name, t.PerPoint)
	if r.unfit(&e) != "" || t.Units <= r.count(company, troop) {
		return r.sheet.Blame(r.path+".extra", fmt.Errorf("a point does not buy one more unit of %s: choose another troop", t.Name))
	}
	r.entries = append(r.entries, e)
	return nil
}

// count returns a warband's units of a troop.
func (r *recruiter) count(company, troop int) (units int) {
	for _, e := range r.entries {
		units += when(e.company == company && e.troop == troop, 1)
	}
	return units
}

// leave takes a point's worth of figures from a warband, from the end of its roster. Too few to be a unit stay at home too.
func (r *recruiter) leave(company int) bool {
	owed, took := big.NewRat(1, 1), false
	for i := range slices.Backward(r.entries) {
		e := &r.entries[i]
		t := &r.Combat.Troops[e.troop]
		for e.company == company && t.PerPoint > 0 && e.Figures > 0 && (owed.Sign() > 0 || e.Figures < t.Fewest) {
			e.Figures, took = e.Figures-1, true
			owed.Sub(owed, big.NewRat(1, int64(t.PerPoint)))
		}
	}
	return took
}
