package troll

import (
	_ "embed"
	"slices"
	"sync"

	"example.com/holmgang/rules/field"
	"example.com/holmgang/rules/troll"
	"example.com/holmgang/strategies/internal/orders"
)

var (
	//go:embed plans/skirmish.yaml
	anyTable []byte
	//go:embed plans/ford.yaml
	atTheFord []byte

	shippedPlans = sync.OnceValue(func() map[bool][]orders.Plan {
		plans := orders.MustLoad(anyTable)
		return map[bool][]orders.Plan{false: plans, true: append(orders.MustLoad(atTheFord), plans...)}
	})
)

// Plans returns the shipped plans for a skirmish.
func (Players) Plans(ford bool) (plans []troll.Plan) {
	for _, p := range shippedPlans()[ford] {
		plans = append(plans, troll.Plan(p))
	}
	return plans
}

// Brief reads a band's orders.
func (Players) Brief(b *troll.Briefing) (func() troll.Commander, error) {
	names := &orders.Names{Side: b.Board.Blocks[b.Band.First()].Side, Table: b.Table, Board: b.Board}
	for u, m := range b.Men {
		unit := orders.Unit{Name: m.Tag, Groups: slices.Clone(m.Groups), Side: b.Board.Blocks[u].Side}
		if b.Band.Has(u) {
			unit.Orders = m.Orders
		}
		names.Units = append(names.Units, unit)
	}
	book, err := grammar.Read(b.Sheet, b.Plans, names)
	return func() troll.Commander { return &commander{Briefing: b, book: book} }, err
}

// The verbs.
const (
	attack = iota
	support
	shoot
	hold
	goTo
	withdraw
	flee
	wait
)

// The picks of attack and shoot.
const (
	nearest = iota
	best
	match
	weakest
)

// The options.
const (
	within = iota
	walk
	aimed
)

// The conditions.
const (
	fromTurn = iota
	fighting
	enemyWithin
	enemyIn
	friendIn
	wounded
	outnumbered
	hasMissiles
	friendsShoot
)

var (
	targets = []string{nearest: "nearest", best: "best", match: "match", weakest: "weakest"}

	grammar = &orders.Grammar{
		Verbs: []orders.Word{
			attack:   {Name: "attack", Takes: orders.Enemies, Picks: targets, Options: []int{within, walk}},
			support:  {Name: "support", Takes: orders.Friends, Picks: []string{"leader"}, Options: []int{within}},
			shoot:    {Name: "shoot", Takes: orders.Enemies, Picks: targets, Options: []int{within, aimed}},
			hold:     {Name: "hold", Takes: orders.Place | orders.Spot, Picks: []string{"here"}, Options: []int{walk}, Travels: true},
			goTo:     {Name: "go_to", Takes: orders.Place | orders.Spot, Options: []int{walk}, Travels: true},
			withdraw: {Name: "withdraw", Takes: orders.Length, Options: []int{walk}},
			flee:     {Name: "flee", Takes: orders.Switch},
			wait:     {Name: "wait", Takes: orders.Switch},
		},
		Options: []orders.Word{
			within: {Name: "within", Takes: orders.Length}, walk: {Name: "walk", Takes: orders.Switch}, aimed: {Name: "aimed", Takes: orders.Switch},
		},
		Conditions: []orders.Word{
			fromTurn: {Name: "turn", Takes: orders.Number}, fighting: {Name: "fighting", Takes: orders.Switch},
			enemyWithin: {Name: "enemy_within", Takes: orders.Length}, enemyIn: {Name: "enemy_in", Takes: orders.Place},
			friendIn: {Name: "friend_in", Takes: orders.Place}, wounded: {Name: "wounded", Takes: orders.Switch},
			outnumbered: {Name: "outnumbered", Takes: orders.Switch}, hasMissiles: {Name: "has_missiles", Takes: orders.Switch},
			friendsShoot: {Name: "friends_shoot", Takes: orders.Switch},
		},
	}
)

// Holds implements [orders.Judge].
func (c *commander) Holds(u int, condition *orders.Clause) bool {
	p, is := c.position, false
	switch condition.Word {
	case fromTurn:
		return p.Turn() >= condition.N
	case enemyWithin:
		return c.board.Any(u, p.Enemies(), condition.N)
	case enemyIn:
		return c.board.Inside(p.Enemies(), condition.N) != 0
	case friendIn:
		return c.board.Inside(p.Friends(), condition.N) != 0
	case fighting:
		is = p.Fighting()
	case wounded:
		is = p.Wounds(u) > 0
	case outnumbered:
		is = p.Enemies().Count() > p.Friends().Count()
	case hasMissiles:
		is = p.Reach(u) > 0
	case friendsShoot:
		for friend := range p.Friends().All() {
			is = is || c.mark(friend, p.Enemies(), nearest, c.Short) != field.None
		}
	}
	return is == (condition.N == 1)
}
