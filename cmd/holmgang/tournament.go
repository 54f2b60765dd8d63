package main

import (
	"context"

	"example.com/holmgang/experiments"
	"example.com/holmgang/reports"
)

var tournamentCommand = command{
	name: "tournament", arguments: "SCENARIO --entry 'NAME: PATH=VALUE...'... [flags]",
	summary: "which strategy, kit or class beats which?",
	about: `Plays every entry against every other, from both seats. An entry's paths have no
side, as in 'mail: armour=mail shields=2'; add cost=N to chart wins against
cost. A word alone names a strategy. Where the sides differ, give --entry-a and
--entry-b instead.`,
	examples: []string{
		"holmgang tournament troll/duel --entry earnest --entry reckless --entry 'axe: weapon=two-handed'",
		"holmgang tournament troll/exchange --entry-a swing/parry --entry-a lunge/parry --entry-b cut/counter --entry-b cut/parry",
	},
	journalled: "matches",
	setup: func(c *call) func(context.Context) error {
		var both, a, b []experiments.Entry
		c.flags.Var(repeated("ENTRY", &both, experiments.ParseEntry), "entry", "an entry that plays on both sides; repeat it")
		c.flags.Var(repeated("ENTRY", &a, experiments.ParseEntry), "entry-a", "an entry for side a; repeat it")
		c.flags.Var(repeated("ENTRY", &b, experiments.ParseEntry), "entry-b", "an entry for side b; repeat it")
		c.experimentFlags()
		c.shardFlag()
		return perform(c, experiments.Tournament, reports.Tournament, func(s *experiments.Study) {
			s.Entries, s.EntriesA, s.EntriesB = or(both, s.Entries), or(a, s.EntriesA), or(b, s.EntriesB)
		}, func(r *experiments.TournamentResult) summary { return summary{exact: r.Method == experiments.Exact} })
	},
}
