package saga

import (
	"math/bits"
	"slices"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/dice"
	"example.com/holmgang/rules/field"
)

type commandRules struct {
	Most     int  `param:"most" range:"1..12" doc:"the most command dice that a warband rolls, less those left on its board"`
	Common   int  `param:"common" range:"1..6" doc:"the common faces on a command die"`
	Uncommon int  `param:"uncommon" range:"0..6" doc:"the uncommon faces"`
	Rare     int  `param:"rare" range:"0..6" doc:"the rare faces"`
	TakeBack bool `param:"take_back" basis:"assumption" doc:"a player may take unused dice off his board before he rolls"`
}

// mostAbilities is room for all that there may be.
const mostAbilities = 64

// A warband is a company as it stands in a game.
type warband struct {
	*company
	index int
	dice  dice.Source

	ready       [mostAbilities]uint8 // the uses that dice are on
	loaded      uint64               // a bit for each of those
	rare        uint64               // and for each that has a rare die where any would do
	activations [Hireling + 1]int
	obeyed      int // in this turn
	longRange   int
	lostDice    int // that its warlord no longer gives

	// These are for the orders phase.
	most   int // dice
	faces  [3]int
	purse  Purse
	rolled bool
	placed bool
	used   [mostAbilities]uint8
}

// A Hand is a warband's command dice in its orders phase. A player may take dice
// back, then rolls, may use the abilities of that moment, and places the rest.
// The dice are arranged for him, so that every placing that can be met is.
type Hand struct {
	g *battle
	w *warband
}

// Warband returns whose dice they are.
func (h Hand) Warband() int { return h.w.index }

// TakeBack takes the dice off an ability before the roll, if the rules allow that.
func (h Hand) TakeBack(ability int) {
	if !h.w.rolled && h.g.Command.TakeBack {
		h.w.ready[ability], h.w.loaded = 0, h.w.loaded&^(1<<ability)
	}
}

// Roll rolls the dice, the first time that it is called, and returns how many show each face.
func (h Hand) Roll() (common, uncommon, rare int) {
	if g, w := h.g, h.w; !w.rolled {
		left := 0
		for rest := w.loaded; rest != 0; rest &= rest - 1 {
			i := bits.TrailingZeros64(rest)
			left += int(w.ready[i]) * g.Combat.Abilities[i].price.Dice()
		}
		w.rolled = true
		h.throw(max(0, min(g.commandDice(w), w.most)-left), evCommand, left)
	}
	return h.w.faces[0], h.w.faces[1], h.w.faces[2]
}

// commandDice returns the dice that a warband's units give it, up to the most.
func (g *battle) commandDice(w *warband) int {
	given := -w.lostDice
	for u := range (w.units & g.board.On()).All() {
		given += g.diceOf(&g.bands[u])
	}
	return min(given, g.Command.Most)
}

func (g *battle) diceOf(b *band) int {
	if b.entry.Hero {
		return g.Heroes.CommandDice
	}
	return b.troop.CommandDice
}

func (h Hand) throw(n int, kind uint8, about int) {
	r, w := &h.g.Command, h.w
	for range n {
		face := w.dice.Die(r.Common + r.Uncommon + r.Rare)
		w.faces[when(face > r.Common, 1)+when(face > r.Common+r.Uncommon, 1)]++
	}
	w.purse = purseOf(w.faces)
	h.g.trace.Add(kind, rules.SideOf(w.side), w.index, about, n, w.faces[0], w.faces[1], w.faces[2])
}

// Purse returns the dice that are yet to be placed.
func (h Hand) Purse() Purse { return h.w.purse }

// Invoke uses an ability of the orders phase, before any die is placed. One that
// re-rolls does so with as many of each face as it is told.
func (h Hand) Invoke(ability int, reroll [3]int) bool {
	w, a := h.w, &h.g.Combat.Abilities[ability]
	if purse := w.purse; w.placed || !w.has(ability) || a.Moment != InOrders || int(w.used[ability]) >= a.Uses || !purse.Pay(a.price) {
		return false
	}
	// Each die of the cost is the commonest that leaves enough for the rest, and one to be re-rolled if it can be.
	for rest := a.Cost; rest.count() > 0; {
		faces, best := rest.dice[0], field.None
		rest = cost{[3]Faces{rest.dice[1], rest.dice[2]}}
		for face := range w.faces {
			left := w.faces
			if left[face]--; faces>>face&1 > 0 && left[face] >= 0 && new(purseOf(left)).Pay(rest.price()) && (best == field.None || reroll[face] > reroll[best]) {
				best = face
			}
		}
		w.faces[best]--
		reroll[best]--
	}
	w.used[ability]++
	h.g.uses[ability]++
	again := when(a.Effect == MoreCommand, a.Amount)
	for face := 0; face < len(reroll) && a.Effect == RerollCommand; face++ {
		n := max(0, min(reroll[face], w.faces[face]))
		w.faces[face], again = w.faces[face]-n, again+n
	}
	h.throw(again, evCommandAgain, ability)
	return true
}

func (w *warband) has(ability int) bool { return slices.Contains(w.abilities, ability) }

// rareDie is what paying with a rare die adds to the price of any one die.
var rareDie = costs("R").price() - costs("any").price()

// Load places dice on an ability, for one more use. It takes a rare die for a cost of any if told to.
func (h Hand) Load(ability int, rare bool) bool {
	w, a := h.w, &h.g.Combat.Abilities[ability]
	rare = rare && a.Cost.dice == [3]Faces{anyFace}
	if !w.has(ability) || a.Moment == InOrders || int(w.ready[ability]) >= a.Uses || !w.purse.Pay(a.price+Price(when(rare, int(rareDie)))) {
		return false
	}
	w.ready[ability]++
	w.placed, w.loaded, w.rare = true, w.loaded|1<<ability, w.rare&^(1<<ability)|uint64(when(rare, 1))<<ability
	return true
}

// Assign places dice on activating a unit of a class.
func (h Hand) Assign(class Class) bool {
	w := h.w
	if class == Hireling || !w.purse.Pay(w.prices[class]) {
		return false
	}
	w.activations[class]++
	w.placed = true
	return true
}

// ordersOf plays the orders phase of the warbands of some units.
func (g *battle) ordersOf(units field.Set, most int) {
	for i := range g.warbands {
		if w := &g.warbands[i]; w.units&units != 0 {
			g.orders(w, most)
		}
	}
}

// orders plays a warband's orders phase, with up to so many dice. Those left on activations come back first.
func (g *battle) orders(w *warband, most int) {
	w.most = most
	w.activations, w.obeyed, w.longRange, w.faces, w.purse, w.rolled, w.placed, w.used = [Hireling + 1]int{}, 0, 1, [3]int{}, purseOf([3]int{}), false, false, [mostAbilities]uint8{}
	if w.units&g.board.On() == 0 {
		return
	}
	g.commanders[w.side].Orders(Hand{g, w})
	g.trace.Add(evPlaced, rules.SideOf(w.side), w.index, int(w.loaded), w.activations[Warlord], w.activations[Hearthguard], w.activations[Warriors], w.activations[Levy])
}

// spend takes the dice for one use off an ability, if there are any.
func (g *battle) spend(w *warband, ability int) bool {
	if w.ready[ability] == 0 {
		return false
	}
	if w.ready[ability]--; w.ready[ability] == 0 {
		w.loaded &^= 1 << ability
	}
	g.uses[ability]++
	return true
}
