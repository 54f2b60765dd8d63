// Package saga holds the players of the 1066 battles: the shipped plans, and the
// commander who carries out any list of orders.
//
// A plan says where units go and whom they may attack. The commander decides the
// rest by weighing it in slaughter points: which dice go where, when to rest or
// move again, which charges are worth making, and what to use in each fight.
package saga

import (
	"embed"
	"path"
	"sync"

	"example.com/holmgang/rules/field"
	game "example.com/holmgang/rules/saga"
	"example.com/holmgang/strategies/internal/orders"
)

//go:embed plans
var files embed.FS

var shipped = map[string]func() [2][]orders.Plan{"saga/fulford": load("fulford-vikings", "fulford-english")}

func load(a, b string) func() [2][]orders.Plan {
	return sync.OnceValue(func() (plans [2][]orders.Plan) {
		for side, name := range [2]string{a, b} {
			file, _ := files.ReadFile(path.Join("plans", name+".yaml")) // a test reads them all
			plans[side] = orders.MustLoad(file)
		}
		return plans
	})
}

// Players implements [game.Players].
type Players struct{}

// Plans returns a side's shipped plans.
func (Players) Plans(scenario string, side int) (plans []game.Plan) {
	for _, p := range shipped[scenario]()[side] {
		plans = append(plans, game.Plan(p))
	}
	return plans
}

// Brief reads a side's orders.
func (Players) Brief(b *game.Briefing) (func() game.Commander, error) {
	names, s := &orders.Names{Side: b.Side, Table: b.Table, Board: b.Board}, &survey{Briefing: b}
	for u, unit := range b.Units {
		names.Units = append(names.Units, orders.Unit{Name: unit.Name, Groups: []string{unit.Troop, b.Warbands[unit.Warband].Name + "-warband"}, Side: unit.Side, Orders: unit.Orders})
		s.starts = append(s.starts, b.Board.Blocks[u].At)
		if unit.Free {
			s.freemen |= field.Only(u)
		}
	}
	for i, p := range b.Table.Pieces() {
		if s.spots = append(s.spots, p.Spots(3*field.Scale)); p.Narrow != field.NotNarrow {
			names.Goals, s.fords = append(names.Goals, i), append(s.fords, i)
		}
	}
	s.sortAbilities()
	var err error
	s.book, err = grammar.Read(b.Sheet, b.Plans, names)
	for u, list := range s.book {
		if len(list) == 1 && list[0].Word == wait && list[0].When == nil && list[0].Until == nil {
			s.idlers |= field.Only(u)
		}
	}
	return func() game.Commander { return &commander{survey: s, wishes: make([]wish, 0, mostWishes)} }, err
}

// A survey is what a side works out before any game.
type survey struct {
	*game.Briefing
	book    orders.Book
	starts  []field.Point   // by unit
	spots   [][]field.Point // by piece: places to stand in it
	fords   []int           // the narrow pieces
	idlers  field.Set       // the units whose only order is to wait
	freemen field.Set       // the units that may have free activations

	// These have a bit for each ability.
	inOwnTurn, activates, cancels uint64
	inOrders                      [8]uint64 // by warband
}

func (s *survey) sortAbilities() {
	for w, warband := range s.Warbands {
		for _, i := range warband.Abilities {
			switch a := s.Abilities[i]; {
			case a.Moment == game.InOrders:
				s.inOrders[w] |= 1 << i
			case a.Moment == game.OnEnemyActivation:
				s.cancels |= 1 << i
			case a.Effect == game.Activate:
				s.activates |= 1 << i
			case a.Moment == game.InOwnTurn:
				s.inOwnTurn |= 1 << i
			}
		}
	}
}

// The verbs.
const (
	attack = iota
	shoot
	hold
	goTo
	cross
	block
	escort
	withdraw
	wait
)

// The picks of attack and shoot.
const (
	nearest = iota
	crossers
	tired
)

// The options.
const (
	within = iota
	recklessly
)

// The conditions.
const (
	fromTurn = iota
	tideOut
	tideTurns
	across
	friendAcross
	enemyAcross
	enemyWithin
	enemyIn
	friendIn
	fatigue
	ahead
)

var targets = []string{nearest: "nearest", crossers: "across", tired: "tired"}

var grammar = &orders.Grammar{
	Verbs: []orders.Word{
		attack:   {Name: "attack", Takes: orders.Enemies, Picks: targets, Options: []int{within, recklessly}},
		shoot:    {Name: "shoot", Takes: orders.Enemies, Picks: targets, Options: []int{within}},
		hold:     {Name: "hold", Takes: orders.Place | orders.Spot, Picks: []string{"here"}, Travels: true},
		goTo:     {Name: "go_to", Takes: orders.Place | orders.Spot, Travels: true},
		cross:    {Name: "cross", Takes: orders.Goal, Picks: targets[:1], Options: []int{recklessly}},
		block:    {Name: "block", Takes: orders.Goal, Picks: targets[:1]},
		escort:   {Name: "escort", Takes: orders.Friends, Picks: []string{"guards"}},
		withdraw: {Name: "withdraw", Takes: orders.Length},
		wait:     {Name: "wait", Takes: orders.Switch},
	},
	Options: []orders.Word{within: {Name: "within", Takes: orders.Length}, recklessly: {Name: "recklessly", Takes: orders.Switch}},
	Conditions: []orders.Word{
		fromTurn: {Name: "turn", Takes: orders.Number}, tideOut: {Name: "tide_out", Takes: orders.Switch}, tideTurns: {Name: "tide_turns", Takes: orders.Switch},
		across: {Name: "across", Takes: orders.Switch}, friendAcross: {Name: "friend_across", Takes: orders.Friends},
		enemyAcross: {Name: "enemy_across", Takes: orders.Number}, enemyWithin: {Name: "enemy_within", Takes: orders.Length},
		enemyIn: {Name: "enemy_in", Takes: orders.Place}, friendIn: {Name: "friend_in", Takes: orders.Place},
		fatigue: {Name: "fatigue", Takes: orders.Number}, ahead: {Name: "ahead", Takes: orders.Switch},
	},
	Lengths: game.Inches,
}
