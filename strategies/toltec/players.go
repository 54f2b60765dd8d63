// Package toltec holds the players of the temple raid: the shipped plans, and the
// commander who carries out any list of orders.
package toltec

import (
	_ "embed"
	"slices"
	"sync"

	"example.com/holmgang/rules/field"
	game "example.com/holmgang/rules/toltec"
	"example.com/holmgang/strategies/internal/orders"
)

var (
	//go:embed plans/vikings.yaml
	vikingPlans []byte
	//go:embed plans/toltecs.yaml
	toltecPlans []byte

	shipped = sync.OnceValue(func() [2][]orders.Plan {
		return [2][]orders.Plan{orders.MustLoad(vikingPlans), orders.MustLoad(toltecPlans)}
	})
)

// Players implements [game.Players].
type Players struct{}

// Plans returns a side's shipped plans.
func (Players) Plans(side int) (plans []game.Plan) {
	for _, p := range shipped()[side] {
		plans = append(plans, game.Plan(p))
	}
	return plans
}

// Brief reads a side's orders.
func (Players) Brief(b *game.Briefing) (func() game.Commander, error) {
	names := &orders.Names{Side: b.Side, Table: b.Table, Board: b.Board}
	for _, u := range b.Units {
		names.Units = append(names.Units, orders.Unit{Name: u.Name, Groups: []string{u.Troop}, Side: u.Side, Orders: u.Orders})
	}
	for _, t := range b.Temples {
		names.Goals = append(names.Goals, t.Piece)
	}
	book, err := grammarOf(b.Side).Read(b.Sheet, b.Plans, names)
	for u, list := range book {
		if b.Units[u].Reach == 0 && slices.ContainsFunc(list, func(o *orders.Order) bool { return o.Word == shoot && o.Units == field.Only(u) }) {
			b.Sheet.Warnings = append(b.Sheet.Warnings, b.Units[u].Name+" is ordered to shoot, but has no bows")
		}
	}
	return func() game.Commander {
		return &commander{Briefing: b, book: book, bids: make([]bid, 0, mostGoals*len(b.Units))}
	}, err
}

// The verbs. Each side has those before its own, and its own.
const (
	attack = iota
	shoot
	hold
	goTo
	escort
	withdraw
	wait
	climb // the Vikings search a temple, and the Toltecs guard it
	carry
)

// The picks of attack and shoot, and of escort.
const (
	nearest = iota
	weakened
	engaged
	prey
	carrier
)

const anyCarrier, anySearcher = 0, 1

// The options.
const (
	within = iota
	together
	upTo
)

// The conditions.
const (
	fromMove = iota
	fighting
	enemyWithin
	enemyIn
	friendIn
	worn
	ahead
	treasuresFound
	own // the Vikings' is carrying, and the Toltecs' roused
)

func grammarOf(side int) *orders.Grammar {
	targets := []string{nearest: "nearest", weakened: "weakened", engaged: "engaged", prey: "prey", carrier: "carrier"}
	g := &orders.Grammar{
		Verbs: []orders.Word{
			attack:   {Name: "attack", Takes: orders.Enemies, Picks: targets, Options: []int{within, together}},
			shoot:    {Name: "shoot", Takes: orders.Enemies, Picks: targets, Options: []int{within}},
			hold:     {Name: "hold", Takes: orders.Place | orders.Spot, Picks: []string{"here"}, Travels: true},
			goTo:     {Name: "go_to", Takes: orders.Place | orders.Spot, Travels: true},
			escort:   {Name: "escort", Takes: orders.Friends},
			withdraw: {Name: "withdraw", Takes: orders.Length},
			wait:     {Name: "wait", Takes: orders.Switch},
			climb:    {Name: "guard", Takes: orders.Goal, Picks: targets[:1], Options: []int{within}, Travels: true},
		},
		Options: []orders.Word{within: {Name: "within", Takes: orders.Length}, together: {Name: "together", Takes: orders.Number}},
		Conditions: []orders.Word{
			fromMove: {Name: "move", Takes: orders.Number}, fighting: {Name: "fighting", Takes: orders.Switch},
			enemyWithin: {Name: "enemy_within", Takes: orders.Length}, enemyIn: {Name: "enemy_in", Takes: orders.Place},
			friendIn: {Name: "friend_in", Takes: orders.Place}, worn: {Name: "weakened", Takes: orders.Switch},
			ahead: {Name: "ahead", Takes: orders.Switch}, treasuresFound: {Name: "treasures_found", Takes: orders.Number},
			own: {Name: "roused", Takes: orders.Switch},
		},
	}
	if side == game.Vikings {
		g.Verbs[attack].Picks, g.Verbs[shoot].Picks = targets[:carrier], targets[:carrier]
		g.Verbs[escort].Picks = []string{anyCarrier: "carrier", anySearcher: "searcher"}
		g.Verbs[climb].Name, g.Verbs[climb].Options = "search", []int{within, upTo}
		g.Verbs = append(g.Verbs, orders.Word{Name: "carry", Picks: []string{"home"}})
		g.Options = append(g.Options, orders.Word{Name: "up_to", Takes: orders.Number})
		g.Conditions[own].Name = "carrying"
	}
	return g
}

// templeOf returns the temple that a piece is, or None.
func templeOf(b *game.Briefing, piece int) int {
	if i := slices.IndexFunc(b.Temples, func(t game.Temple) bool { return t.Piece == piece }); i >= 0 {
		return i
	}
	return field.None
}
