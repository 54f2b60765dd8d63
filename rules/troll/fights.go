package troll

import (
	"example.com/holmgang/rules"
	"example.com/holmgang/rules/field"
)

type fightRules struct {
	Supporters    int  `param:"supporters" range:"0..3" doc:"the most friends who support a man with dice"`
	SeekRank      bool `param:"heroes_seek_rank" doc:"a hero must take on the highest in rank of the foes whom he can reach"`
	Follow        bool `param:"push_forward" doc:"a man who pushes a foe back follows him, if that leaves other foes behind"`
	KarlsFallBack int  `param:"karls_fall_back" range:"0..12" doc:"the inches that a simple karl falls back"`
	GreatBlow     int  `param:"great_blow_reach" range:"0..12" doc:"a great blow also kills a karl of the victim's who is within these inches; 0: it does not"`
}

// foremost returns the highest in rank of some men.
func (m *skirmishModel) foremost(men field.Set) field.Set {
	for _, rank := range m.ranks {
		if men&rank != 0 {
			return men & rank
		}
	}
	return 0
}

// fight has a band's men attack the foes whom they touch. Of several on one foe, the
// highest in rank strikes and the others support him. Nobody supports twice on a card.
func (g *skirmish) fight(men field.Set) {
	var attackers, attacked field.Set
	for u := range men.All() {
		s, foes := &g.men[u], g.touching(u)
		if s.Rank == hero && g.Fights.SeekRank {
			foes = g.foremost(foes)
		}
		if foes == 0 {
			continue
		}
		if s.target == field.None || !foes.Has(s.target) {
			if foes&^attacked != 0 {
				foes &^= attacked
			}
			s.target = g.foremost(foes).First()
		}
		attackers, attacked = attackers|field.Only(u), attacked|field.Only(s.target)
	}
	free := g.board.On() &^ attackers &^ attacked &^ g.spent
	for attackers != 0 {
		he := &g.men[attackers.First()]
		foe, gang := &g.men[he.target], 0
		for u := range attackers.All() {
			if g.men[u].target == he.target {
				attackers &^= field.Only(u)
				gang += when(g.board.On().Has(u), 1)
			}
		}
		if on := g.board.On(); !on.Has(he.number) || !on.Has(foe.number) || !g.contacts[he.number].Has(foe.number) {
			continue
		}
		free &= g.board.On()
		backers := free & g.bands[g.band] & g.contacts[he.number]
		defenders := free & g.friends[foe.entry.band] & (g.contacts[foe.number] | g.contacts[he.number])
		free &^= backers | defenders
		g.attack(he, foe, [2]int{min(g.Fights.Supporters, gang-1+backers.Count()), min(g.Fights.Supporters, defenders.Count())})
	}
}

// attack plays one attack between two men who touch, each with some supporters.
func (g *skirmish) attack(he, foe *skirmisher, supporters [2]int) {
	g.metrics[attacksMetric]++
	towards := g.board.Blocks[he.number].At.Bearing(g.board.Blocks[foe.number].At)
	g.board.Face(he.number, towards)
	g.board.Face(foe.number, towards.Opposite()) // nobody is surprised from behind
	g.board.ShowMelee(he.number, foe.number)
	g.pair(he, foe)
	men := [2]*skirmisher{he, foe}
	var back [2]int // the inches that each gives
	if foe.aiming = false; g.Way != inFull && he.Rank == karl && foe.Rank == karl {
		back = g.brawl(men, [2]int{1 + supporters[attacker], 1 + supporters[defender]})
	} else {
		back = g.exchange(men, supporters)
	}
	for role, s := range men {
		g.bury(s, men[1-role])
	}
	for role, s := range men {
		if back[role] > 0 && g.board.On().Has(s.number) {
			g.push(s, men[1-role], back[role], (towards+field.Facing(2-2*role))%4)
		}
	}
}

func (g *skirmish) exchange(men [2]*skirmisher, supporters [2]int) (back [2]int) {
	he, foe := men[attacker], men[defender]
	higher, grip := g.height(he.number)-g.height(foe.number), foe.grip
	if foe.archer {
		foe.grip = lost
		g.trace.Add(evCaught, rules.B)
	}
	aid := [2]help{{higher > 0, supporters[attacker]}, {higher < 0, supporters[defender]}}
	result := g.arena.exchange([2]*man{&he.man, &foe.man}, aid, g.dice, g.trace)
	if foe.archer {
		foe.grip = grip
	}
	return [2]int{when(result == defenderPushes, g.Bands[he.entry.band].Ground), when(result == attackerPushes, g.Bands[foe.entry.band].Ground)}
}

// brawl has simple karls fight, so many to a side.
func (g *skirmish) brawl(men [2]*skirmisher, figures [2]int) (back [2]int) {
	var tolls [2]toll
	var c casualty
	switch g.Way {
	case byChart:
		c = g.Karls.byChart(figures, g.dice, g.trace)
	case byCubes:
		c = g.Karls.byCubes(figures, g.dice, g.trace)
	default:
		c = noCasualty
		for role, n := range figures {
			tolls[role] = g.Dice.roll(n, 1, rules.SideOf(role), g.dice, g.trace)
		}
	}
	tolls[attacker].add(c == defenderFallsBack, c == defenderKilled)
	tolls[defender].add(c == attackerFallsBack, c == attackerKilled)
	for role, s := range men {
		s.harm, back[role] = harm(when(tolls[1-role].kills > 0, int(killed))), tolls[1-role].pushes*g.Fights.KarlsFallBack
	}
	return back
}

func (t *toll) add(push, kill bool) {
	t.pushes, t.kills = t.pushes+when(push, 1), t.kills+when(kill, 1)
}

// push has a man give ground before another.
func (g *skirmish) push(s, by *skirmisher, inches int, direction field.Facing) {
	length := g.slide(s, direction, inches*field.Scale)
	g.say(s, evGivesGround, length)
	if u := by.number; g.Fights.Follow && length > 0 && g.board.On().Has(u) && g.touching(u)&^field.Only(s.number) != 0 && g.slide(by, direction, length) > 0 {
		g.say(by, evFollows)
	}
}

// slide moves a man straight, up to any obstacle or water that he would have to swim, and returns how far.
func (g *skirmish) slide(s *skirmisher, direction field.Facing, length int) int {
	way := g.board.Slide(s.number, direction, length, false)
	if len(g.depths) > 0 {
		bank, _ := g.bank(s, &way, bySwimming)
		g.board.Cut(s.number, &way, bank)
	}
	g.step(s.number, &way)
	return way.Length
}

// height returns that of the ground that a man stands on.
func (g *skirmish) height(u int) int {
	for _, piece := range g.heights {
		if g.table.Pieces()[piece].Holds(g.board.Blocks[u].At) {
			return g.Terrain[piece].Height
		}
	}
	return 0
}
