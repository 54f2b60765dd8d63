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
	"slices"
	"strings"
	"sync"

	"example.com/holmgang/rules/field"
	game "example.com/holmgang/rules/saga"
	"example.com/holmgang/strategies/internal/orders"
)

//go:embed plans
var files embed.FS

// shipped holds the plans by the name of their file, such as fulford-vikings.
var shipped = sync.OnceValue(func() map[string][]orders.Plan {
	all := map[string][]orders.Plan{}
	entries, _ := files.ReadDir("plans") // they are embedded, and a test reads them all
	for _, e := range entries {
		file, _ := files.ReadFile(path.Join("plans", e.Name()))
		all[strings.TrimSuffix(e.Name(), ".yaml")] = orders.MustLoad(file)
	}
	return all
})

// Players implements [game.Players].
type Players struct{}

// Plans returns a side's shipped plans.
func (Players) Plans(scenario, side string) (plans []game.Plan) {
	for _, p := range slices.Concat(shipped()[path.Base(scenario)+"-"+side], shipped()["yardsticks"]) {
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
		if b.Board.Narrow(u) != field.None {
			s.starts[u] = b.Board.Blocks[b.Warbands[unit.Warband].Lord].At
		}
		s.freemen, s.vital = s.freemen|field.Set(when(unit.Free, 1))<<u, s.vital|field.Set(when(unit.Vital, 1))<<u
	}
	for i, p := range b.Table.Pieces() {
		if s.spots = append(s.spots, p.Spots(2*field.Scale)); p.Narrow != field.NotNarrow {
			names.Goals, s.fords = append(names.Goals, i), append(s.fords, i)
		}
	}
	s.sortAbilities()
	names.Lacks = s.lacks()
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
	starts  []field.Point   // by unit: a place on its own bank
	spots   [][]field.Point // by piece: places to stand in it
	fords   []int           // the narrow pieces
	idlers  field.Set       // the units whose only order is to wait
	vital   field.Set       // the warlords whose death can decide the game
	freemen field.Set       // the units that may have free activations

	// These have a bit for each ability.
	inOwnTurn, inMelee, activates, cancels uint64
	inOrders                               [8]uint64 // by warband
}

// lacks says which words of an order can mean nothing in this battle, and why.
func (s *survey) lacks() map[string]string {
	lacks := map[string]string{}
	for _, word := range []string{"cross", "block", "across", "friend_across", "enemy_across", "tide_out", "tide_turns"} {
		if s.fords == nil {
			lacks[word] = "this table has no ford or bridge"
		}
	}
	if s.Tokens == nil {
		lacks["fetch"] = "no armour lies on this table"
	}
	if !slices.ContainsFunc(s.Units, func(u game.Listed) bool { return u.Vital && u.Side != s.Side }) {
		lacks["king"] = "no enemy's death decides this battle by itself: name a warlord"
	}
	return lacks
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
			case a.Moment != game.WhenShooting && a.Moment != game.WhenShotAt:
				s.inMelee |= 1 << i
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
	fetch
	wait
)

// The picks of attack and shoot.
const (
	nearest = iota
	crossers
	tired
	kings
)

// The options.
const (
	within = iota
	recklessly
	outOfRange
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

var targets = []string{nearest: "nearest", crossers: "across", tired: "tired", kings: "king"}

var grammar = &orders.Grammar{
	Verbs: []orders.Word{
		attack:   {Name: "attack", Takes: orders.Enemies, Picks: targets, Options: []int{within, recklessly}},
		shoot:    {Name: "shoot", Takes: orders.Enemies, Picks: targets, Options: []int{within}},
		hold:     {Name: "hold", Takes: orders.Place | orders.Spot, Picks: []string{"here"}, Options: []int{outOfRange}, Travels: true},
		goTo:     {Name: "go_to", Takes: orders.Place | orders.Spot, Travels: true},
		cross:    {Name: "cross", Takes: orders.Goal, Picks: targets[:1], Options: []int{recklessly}},
		block:    {Name: "block", Takes: orders.Goal, Picks: targets[:1]},
		escort:   {Name: "escort", Takes: orders.Friends, Picks: []string{"guards"}},
		withdraw: {Name: "withdraw", Takes: orders.Length},
		fetch:    {Name: "fetch", Picks: []string{"armour"}, Options: []int{within}},
		wait:     {Name: "wait", Takes: orders.Switch},
	},
	Options: []orders.Word{within: {Name: "within", Takes: orders.Length}, recklessly: {Name: "recklessly", Takes: orders.Switch}, outOfRange: {Name: "out_of_range", Takes: orders.Switch}},
	Conditions: []orders.Word{
		fromTurn: {Name: "turn", Takes: orders.Number}, tideOut: {Name: "tide_out", Takes: orders.Switch}, tideTurns: {Name: "tide_turns", Takes: orders.Switch},
		across: {Name: "across", Takes: orders.Switch}, friendAcross: {Name: "friend_across", Takes: orders.Friends},
		enemyAcross: {Name: "enemy_across", Takes: orders.Number}, enemyWithin: {Name: "enemy_within", Takes: orders.Length},
		enemyIn: {Name: "enemy_in", Takes: orders.Place}, friendIn: {Name: "friend_in", Takes: orders.Place},
		fatigue: {Name: "fatigue", Takes: orders.Number}, ahead: {Name: "ahead", Takes: orders.Switch},
	},
	Lengths: game.Inches,
}
