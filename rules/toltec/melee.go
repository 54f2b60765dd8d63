package toltec

import (
	"slices"

	"example.com/holmgang/rules/internal/game"

	"example.com/holmgang/rules"
)

type meleeRules struct {
	Die          int        `param:"die" range:"2..20" doc:"the sides of the die that a figure strikes with"`
	Overlap      int        `param:"overlap" range:"0..6" doc:"the files that fight beyond each end of the foe's front"`
	ChargerFirst bool       `param:"charger_first" doc:"a unit that has just charged strikes first"`
	StepUp       bool       `param:"step_up" basis:"ruling" doc:"men from behind strike in place of those killed earlier in the round"`
	FlankReply   int        `param:"flank_reply" range:"0..100" basis:"ruling" doc:"the percentage of its dice, rounded up, that a unit charged in the flank rolls in that round"`
	RearReply    int        `param:"rear_reply" range:"0..100" doc:"the same for a unit charged in the rear"`
	Surrounded   surrounded `param:"surrounded" basis:"assumption" doc:"a unit with several foes strikes at the one it has fought longest, or shares its dice among them"`
}

type surrounded int

const (
	strikesOne surrounded = iota
	sharesDice
)

func (surrounded) Names() []string { return []string{"one", "shared"} }

type scoreRules struct {
	Flag       int `param:"flag" range:"0..10" doc:"what a flag adds to its side's score for a round"`
	Rank       int `param:"rank" range:"0..10" doc:"what each extra rank of the side's deepest unit adds"`
	RanksAfter int `param:"ranks_after" range:"0..10" doc:"the ranks that do not count as extra"`
	MostRanks  int `param:"most_ranks" range:"0..10" basis:"ruling" doc:"the most extra ranks that count; the text may mean 4"`
	RankWidth  int `param:"rank_width" range:"1..12" doc:"the figures that a rank needs to count"`
}

type berserkRules struct {
	Impact   int  `param:"impact" range:"0..6" doc:"what berserkers add to each die in the round that they charge"`
	Fearless bool `param:"fearless" basis:"ruling" doc:"berserkers take no test of any kind"`
}

// The moments of a round, in order. Those of one moment strike at the same time.
const (
	chargingLeaders = iota
	chargers
	otherLeaders
	byInitiative
	moments = byInitiative + int(last) + 1
)

// nobody wins a tied round.
const nobody = -1

// A blow is a handful of dice on their way to one target.
type blow struct {
	from, at   *unit
	by, victim *leader // nil for the rank and file
	dice, need int
}

// A fight resolves rounds of melee, among any number of units.
type fight struct {
	*combat
	characters characterRules
	trace      *rules.Trace
	blows      []blow
}

// newFight returns a fight that never has to grow. Blocks that touch form a
// planar graph, so on average they have fewer than six foes each.
func newFight(r *combat, characters characterRules, units, leaders int) fight {
	return fight{combat: r, characters: characters, blows: make([]blow, 0, (6*units+leaders)*(1+leaders))}
}

// round fights one round, and returns the side that wins it.
func (f *fight) round(units []*unit) int {
	var kills [2]int
	due := 0
	for _, u := range units {
		u.lost = 0
		due |= 1<<f.moment(u) | when(len(u.leaders) > 0, 1<<f.leadersMoment(u))
	}
	for moment := range moments {
		if due>>moment&1 == 0 {
			continue
		}
		f.blows = f.blows[:0]
		for _, u := range units {
			if f.leadersMoment(u) == moment {
				f.leadersStrike(u)
			} else if f.moment(u) == moment {
				f.strike(u)
			}
		}
		f.land(&kills)
	}
	return f.winner(units, kills)
}

func (f *fight) moment(u *unit) int {
	if u.charging && f.Melee.ChargerFirst {
		return chargers
	}
	return byInitiative + int(u.troop.Strikes)
}

func (f *fight) leadersMoment(u *unit) int {
	if f.moment(u) == chargers {
		return chargingLeaders
	}
	return otherLeaders
}

// target returns the foe that a unit has fought longest and that still stands.
func (u *unit) target() *unit {
	for _, foe := range u.foes {
		if foe.strength() > 0 {
			return foe
		}
	}
	return nil
}

// strike readies the blows of a unit's rank and file.
func (f *fight) strike(u *unit) {
	first := u.target()
	if first == nil {
		return
	}
	gone := when(!f.Melee.StepUp, u.lost)
	files := min(u.frontage(), u.strength()+gone, first.width()+2*f.Melee.Overlap)
	dice := f.reply(u, max(0, min(u.figures+gone-u.bearers, files*u.troop.Ranks)-gone))
	need := u.troop.WoundOn - when(u.berserk && u.charging, f.Berserkers.Impact)
	if f.Melee.Surrounded == strikesOne {
		f.aim(u, first, dice, need)
		return
	}
	left := 0
	for _, foe := range u.foes {
		left += min(1, foe.strength())
	}
	for _, foe := range u.foes {
		if foe.strength() > 0 {
			share := (dice + left - 1) / left
			f.aim(u, foe, share, need)
			dice, left = dice-share, left-1
		}
	}
}

// reply returns what is left of a unit's dice after where it was charged.
func (f *fight) reply(u *unit, dice int) int {
	return (dice*[...]int{front: 100, flank: f.Melee.FlankReply, rear: f.Melee.RearReply}[u.caught] + 99) / 100
}

// aim splits dice between a foe's leaders, who face some of them, and his men.
func (f *fight) aim(from, at *unit, dice, need int) {
	for i, l := range at.leaders {
		facing := when(at.inFront(l), min(dice, f.characters.Faces))
		if left := len(at.leaders) - i; at.figures == 0 {
			facing = (dice + left - 1) / left
		}
		f.ready(blow{from: from, at: at, victim: l, dice: facing, need: need})
		dice -= facing
	}
	f.ready(blow{from: from, at: at, dice: dice, need: need})
}

func (f *fight) ready(b blow) {
	if b.dice > 0 {
		f.blows = append(f.blows, b)
	}
}

// leadersStrike readies the blows of a unit's leaders, who pair off with the foe's.
func (f *fight) leadersStrike(u *unit) {
	if len(u.leaders) == 0 || u.target() == nil {
		return
	}
	foe, next := u.target(), 0
	for _, l := range u.leaders {
		if !u.inFront(l) {
			continue
		}
		b := blow{from: u, at: foe, by: l, dice: f.reply(u, l.attacks), need: l.WoundOn}
		for ; next < len(foe.leaders) && b.victim == nil && f.characters.Duel; next++ {
			if foe.inFront(foe.leaders[next]) {
				b.victim = foe.leaders[next]
			}
		}
		if b.victim == nil && foe.figures == 0 {
			b.victim = foe.leaders[0]
		}
		f.ready(b)
	}
}

// land rolls the blows. Like blows at one target are rolled together, which
// keeps the exact odds of several units on one within reach.
func (f *fight) land(kills *[2]int) {
	dice := 0
	for i, b := range f.blows {
		f.trace.Add(evStrikes, rules.SideOf(b.from.side), b.from.id, b.by.number(), b.dice, int(b.from.caught))
		dice += b.dice
		if i+1 < len(f.blows) {
			if next := f.blows[i+1]; next.at == b.at && next.victim == b.victim && next.by == b.by && next.need == b.need {
				continue
			}
		}
		most := b.at.figures
		if b.victim != nil {
			most = b.victim.wounds
		}
		hits := game.Count(b.from.dice, dice, f.Melee.Die, b.need, most, f.trace)
		f.trace.Add(evKills, rules.SideOf(b.from.side), b.at.id, b.victim.number(), b.need, hits, most-hits, f.Melee.Die)
		f.hurt(b.at, b.victim, hits)
		kills[b.from.side] += hits
		dice = 0
	}
}

// number is how an event names a leader, or the rank and file.
func (l *leader) number() int {
	if l == nil {
		return nobody
	}
	return l.id
}

// hurt takes figures from a unit, or wounds from one of its leaders.
func (f *fight) hurt(u *unit, victim *leader, hits int) {
	if victim == nil {
		u.figures, u.lost = u.figures-hits, u.lost+hits
		return
	}
	victim.wounds, victim.attacks = victim.wounds-hits, max(0, victim.attacks-hits*f.characters.AttacksLost)
	if hits > 0 && victim.wounds == 0 {
		i := slices.Index(u.leaders, victim)
		u.leaders, u.lost = slices.Delete(u.leaders, i, i+1), u.lost+1
	}
}

// winner scores a round. A side has one bonus for flags and one for ranks.
func (f *fight) winner(units []*unit, kills [2]int) int {
	var flags, ranks [2]int
	for _, u := range units {
		if u.strength() > 0 {
			flags[u.side] = max(flags[u.side], when(u.flag, f.Score.Flag))
			ranks[u.side] = max(ranks[u.side], f.Score.ranks(u))
		}
	}
	f.trace.Add(evScore, rules.Nobody, kills[0], flags[0], ranks[0], kills[1], flags[1], ranks[1])
	switch lead := kills[0] + flags[0] + ranks[0] - kills[1] - flags[1] - ranks[1]; {
	case lead > 0:
		return 0
	case lead < 0:
		return 1
	}
	return nobody
}

// ranks returns a unit's bonus for its depth.
func (r *scoreRules) ranks(u *unit) int {
	files := u.frontage()
	ranks := when(files >= r.RankWidth, u.figures/files+when(u.figures%files >= r.RankWidth, 1))
	return r.Rank * max(0, min(r.MostRanks, ranks-r.RanksAfter))
}
