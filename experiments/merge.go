package experiments

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/param"
	"example.com/holmgang/sim"
)

// Merge joins the shards in some files and folders into the result that [Run], [Compare], [Sweep] or
// [Tournament] gives. It refuses a shard that is missing, repeated, damaged, or of another
// job or release than the rest. It reads no study or script, and plays nothing but a tournament's break-evens.
func (l Library) Merge(ctx context.Context, files []string, opts Options) (Result, error) {
	if len(files) == 0 {
		return nil, errors.New("name the shards' files or their folder, as in: holmgang merge shards")
	}
	shards, err := readShards(files)
	if err != nil {
		return nil, err
	}
	if shards, err = inOrder(shards); err != nil {
		return nil, err
	}
	j := shards[0].job()
	games, err := j.join(shards)
	if err != nil {
		return nil, err
	}
	alpha, first := j.study.alpha(), games[0]
	switch command := j.header.Command; {
	case command == "run" && first.exact == nil:
		return j.study.ran(j.header, first.schema, first.tallies[0]), nil
	case command == "compare" && len(first.tallies) == 3:
		pairing := &sim.Pairing{Base: first.tallies[0], Variant: first.tallies[1], Changes: first.tallies[2]}
		return j.compared(paired(first.schema, pairing, j.SameRules, alpha), false), nil
	case command == "compare" && len(games) == 2:
		return j.compared(exactChanges(first.figures(alpha), games[1].figures(alpha)), false), nil
	case command == "sweep":
		points := make([]Point, len(games))
		for i, p := range games {
			points[i] = Point{p.set, p.figures(alpha)}
		}
		return j.swept(points), nil
	case command == "tournament" && len(games) == len(j.Rows)*len(j.Columns):
		matches := make([]*Figures, len(games))
		for i, p := range games {
			matches[i] = p.figures(alpha)
		}
		r := j.ranked(matches)
		return r, l.addBreakEvens(ctx, j, r, opts)
	}
	return nil, fmt.Errorf("%s: %w", shards[0].name, errMisfit)
}

// job returns the job that a shard is of, as far as is needed to finish its result.
func (r *ShardResult) job() *job {
	j := &job{study: Study{Seed: r.Seed, Trials: r.Job.Trials}, header: r.Header, outline: r.Job.outline}
	j.header.Flags, j.header.Sheet = r.Job.Flags, &param.Sheet{Params: r.Job.Params, Warnings: r.Warnings, Unplayed: r.Unplayed, Files: r.Files}
	return j
}

// join returns the whole of each game.
func (j *job) join(shards []shardFile) ([]*part, error) {
	if j.Games < 1 || j.Games > MaxPoints {
		return nil, fmt.Errorf("%s: %w", shards[0].name, errMisfit)
	}
	games := make([]*part, j.played(shards[0].Method))
	from := make([]struct{ file, schema string }, len(games))
	for _, s := range shards {
		for _, stored := range s.Parts {
			p, err := stored.part(s.Schemas)
			if err != nil || p.Game < 0 || p.Game >= len(games) {
				return nil, fmt.Errorf("%s: %w", s.name, errMisfit)
			}
			whole, origin := games[p.Game], &from[p.Game]
			if whole == nil {
				games[p.Game], origin.file, origin.schema = p, s.name, stored.Schema
				continue
			}
			if stored.Schema != origin.schema || len(p.tallies) != len(whole.tallies) {
				return nil, fmt.Errorf("%s is foreign: its build of holmgang plays the game differently from that of %s", s.name, origin.file)
			}
			for i, t := range p.tallies {
				whole.tallies[i].Merge(t)
			}
		}
		s.Parts = nil
	}
	if slices.ContainsFunc(games, func(p *part) bool { return p == nil || (p.exact == nil && p.tallies[0].Trials != j.study.Trials) }) {
		return nil, errors.New("the shards do not add up to the whole: run them all again with one build of holmgang")
	}
	return games, nil
}

// addBreakEvens plays them here, as no shard knew who would come first.
func (l Library) addBreakEvens(ctx context.Context, j *job, r *TournamentResult, opts Options) error {
	at := slices.IndexFunc(l.Scenarios, func(s rules.Scenario) bool { return s.Name == r.Scenario && s.BreakEven != nil })
	if at < 0 || !j.Open {
		return nil
	}
	s := j.study
	s.Scenario = l.Scenarios[at]
	for _, c := range r.Set {
		s.Set = append(s.Set, param.Set(c.Name, c.Value.String()))
	}
	for _, c := range j.Rows {
		e := Entry{Name: c.Name}
		for _, setting := range c.Set {
			e.Set = append(e.Set, param.Set(setting.Name, setting.Value))
		}
		s.Entries = append(s.Entries, e)
	}
	setup, err := s.Scenario.Configure(s.Set)
	if err == nil {
		r.BreakEven, err = s.breakEvens(ctx, r, setup.Sheet, opts)
	}
	return err
}

// inOrder returns shards 1 to N, or an error for each that is foreign, repeated or missing.
func inOrder(shards []shardFile) ([]shardFile, error) {
	// The job that most are of is taken as the one that was meant.
	marks, votes, usual := make([][]mark, len(shards)), map[string]int{}, 0
	keys := make([]string, len(shards))
	for i, s := range shards {
		marks[i] = s.marks()
		keys[i] = fmt.Sprint(marks[i])
		votes[keys[i]]++
	}
	for i, key := range keys {
		if votes[key] > votes[keys[usual]] {
			usual = i
		}
	}
	var faults []error
	ordered := make([]shardFile, shards[usual].Shard.N)
	for i, s := range shards {
		switch {
		case keys[i] != keys[usual]:
			faults = append(faults, foreign(s.name, shards[usual].name, marks[i], marks[usual]))
		case ordered[s.Shard.K-1].ShardResult != nil:
			faults = append(faults, fmt.Errorf("shard %s is repeated: it is in %s and in %s", s.Shard, ordered[s.Shard.K-1].name, s.name))
		default:
			ordered[s.Shard.K-1] = s
		}
	}
	for k, s := range ordered {
		if s.ShardResult == nil {
			shard := Shard{k + 1, len(ordered)}
			faults = append(faults, fmt.Errorf("shard %s is missing: run the command with --shard %s, and merge them all", shard, shard))
		}
	}
	return ordered, some(faults)
}

// A mark is one thing that the shards of a job have in common.
type mark struct {
	what, value string
	hashed      bool // the value means nothing to a reader
}

func (r *ShardResult) marks() []mark {
	var set []string
	for _, c := range r.Set {
		set = append(set, c.Name+"="+c.Value.String())
	}
	rest, _ := checksum(r.terms) // it was just read from JSON
	return []mark{
		{"release", r.Release, false}, {"command", r.Command, false}, {"scenario", r.Scenario, false},
		{"settings", cmp.Or(strings.Join(set, " "), "the defaults"), false}, {"question", strings.Join(r.Job.Flags, " "), false},
		{"method", string(r.Method), false}, {"seed", fmt.Sprint(r.Seed), false}, {"trials", fmt.Sprint(r.Job.Trials), false},
		{"number of shards", fmt.Sprint(r.Shard.N), false}, {"title", r.Title, false},
		{"the text of a script", fmt.Sprint(r.Files, r.Job.Files), true}, {"the rules of its build of holmgang", rest, true},
	}
}

func foreign(name, usualName string, own, usual []mark) error {
	i := 0
	for own[i] == usual[i] {
		i++
	}
	if own[i].hashed {
		return fmt.Errorf("%s is foreign: it differs from %s in %s", name, usualName, own[i].what)
	}
	return fmt.Errorf("%s is foreign: it has the %s %s, where %s has %s", name, own[i].what, param.Quote(own[i].value), usualName, param.Quote(usual[i].value))
}
