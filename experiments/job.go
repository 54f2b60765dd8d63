package experiments

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"sync/atomic"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/param"
	"example.com/holmgang/sim"
)

// A job is a run, a comparison, a sweep or a tournament, laid out as games that can be worked out apart.
type job struct {
	study  Study
	header Header
	outline

	// settings returns what a game sets beside the study's own. A merged job has none, and plays nothing.
	settings func(game int) []param.Setting

	built [mostBuilt]atomic.Pointer[game] // from when they are sized until they are played
}

const mostBuilt = 32

// An outline is all that a result needs beside its header and its games. Shards store it.
type outline struct {
	Games int `json:"games"`

	Vs        Named[param.Value] `json:"vs,omitempty"`
	SameRules bool               `json:"same_rules,omitempty"`

	Vary    []SweptAxis  `json:"vary,omitempty"`
	Measure *storedField `json:"measure,omitempty"`

	Open    bool        `json:"open,omitempty"`
	Rows    []contender `json:"rows,omitempty"`
	Columns []contender `json:"columns,omitempty"`
}

// A storedField is a Field in full, where results give its name alone.
type storedField Field

// A piece is some trials of one game. With no Trials it is all of the game.
type piece struct {
	Game   int   `json:"game"`
	First  int64 `json:"first,omitempty"`
	Trials int64 `json:"trials,omitempty"`
}

// A part is what came of a piece: tallies, or else exact figures.
type part struct {
	piece
	set     Named[param.Value] // of a sweep's point
	schema  *rules.Schema
	tallies []*sim.Tally // one, or the three of a pairing
	exact   *Figures
}

func (p *part) figures(alpha float64) *Figures {
	if p.exact != nil {
		return p.exact
	}
	return sampled(p.schema, p.tallies[0], alpha)
}

func (j *job) build(ctx context.Context, i int, opts Options) (*game, error) {
	if i < mostBuilt {
		if g := j.built[i].Swap(nil); g != nil {
			return g, nil
		}
	}
	return j.study.with(j.settings(i)...).game(ctx, opts)
}

// byMethodOf is [byMethod] for a job's games.
func byMethodOf[R any](ctx context.Context, j *job, opts Options, do func(Method) (R, error)) (R, error) {
	return byMethod(ctx, j.study, j.Games, func(i int) (*game, error) {
		g, err := j.build(ctx, i, opts)
		if err == nil && i < mostBuilt {
			j.built[i].Store(g)
		}
		return g, err
	}, do)
}

// everyGame returns a piece for the whole of each game.
func (j *job) everyGame() []piece {
	pieces := make([]piece, j.Games)
	for i := range pieces {
		pieces[i].Game = i
	}
	return pieces
}

// tasks names the work of each command's job, for a progress bar.
var tasks = map[string]string{"sweep": "sweeping", "tournament": "playing the matches"}

// work hands got the part of each piece, with its place among them, from several goroutines at once.
// Those that the study's journal holds are not worked out again.
func (j *job) work(ctx context.Context, method Method, pieces []piece, opts Options, got func(int, *part)) error {
	book, left, err := j.study.Journal.open(func() terms { return j.terms(method) }, pieces, got)
	if err != nil {
		return err
	}
	err = forEach(ctx, cmp.Or(tasks[j.header.Command], "playing the shard"), len(left), opts, func(i int, own Options) error {
		p, err := j.play(ctx, method, pieces[left[i]], opts, own)
		if err != nil {
			return err
		}
		got(left[i], p)
		return book.keep(p)
	})
	return cmp.Or(err, book.close())
}

// play works out a piece. Its model is built on all of the pool's workers, since
// other tasks may be waiting for the same best play.
func (j *job) play(ctx context.Context, method Method, at piece, pool, own Options) (*part, error) {
	pool.Progress = nil
	g, err := j.build(ctx, at.Game, pool)
	if err != nil {
		return nil, err
	}
	p := &part{piece: at, schema: g.model.Schema()}
	if j.Vary != nil {
		p.set = spell(g.sheet, j.settings(at.Game))
	}
	g.first, g.Trials = at.First, cmp.Or(at.Trials, g.Trials)
	switch {
	case method != Sample:
		if p.exact, err = g.figures(ctx, method, own); err == nil && j.Measure != nil {
			err = p.exact.needs(Field(*j.Measure))
		}
	case j.header.Command == "compare":
		err = j.playPair(ctx, g, p, pool, own)
	default:
		p.tallies = make([]*sim.Tally, 1)
		p.tallies[0], err = g.sample(ctx, own)
	}
	if j.header.Command != "run" && err == nil { // only a run draws its map
		p.schema = namesOf(p.schema)
		for _, t := range p.tallies {
			t.Counts = nil
		}
	}
	return p, err
}

func (j *job) playPair(ctx context.Context, base *game, p *part, pool, own Options) error {
	variant, err := j.build(ctx, 1, pool)
	if err != nil {
		return err
	}
	base, variant = aligned(base, variant)
	pairing, err := base.samplePaired(ctx, variant, own)
	p.schema, p.tallies = base.model.Schema(), []*sim.Tally{pairing.Base, pairing.Variant, pairing.Changes}
	return err
}

// played returns how many games a method works out: a sampled comparison plays its two as one.
func (j *job) played(method Method) int {
	if method == Sample && j.header.Command == "compare" {
		return 1
	}
	return j.Games
}

// Terms are what the shards of one job, or a job and its journal, must agree on.
type terms struct {
	Header
	Release string `json:"release"`
	Method  Method `json:"method"`
	Seed    uint64 `json:"seed,string"`
	Job     asked  `json:"job"`
}

// An asked is a job's question, and what a report takes from the sheet.
type asked struct {
	Trials    int64    `json:"trials,omitempty"` // of each game
	Precision float64  `json:"precision,omitempty"`
	Flags     []string `json:"flags,omitempty"`
	outline

	// Files holds the hashes of the files that only some games name, in the order of those games.
	Files  []string      `json:"files,omitempty"`
	Params []param.Param `json:"params,omitempty"` // those that are set or varied
}

func (j *job) terms(method Method) terms {
	s, sheet := j.study, j.header.Sheet
	t := terms{j.header, Release(), Exact, 0, asked{Flags: j.header.Flags, outline: j.outline}}
	if method == Sample {
		t.Method, t.Seed, t.Job.Trials, t.Job.Precision = Sample, s.Seed, s.count(j.header.Command), s.Precision
	}
	for _, variant := range s.variants(sheet)[1:] {
		if setup, err := s.Scenario.Configure(variant.Set); err == nil {
			for _, path := range slices.Sorted(maps.Keys(setup.Sheet.Files)) {
				if hash := setup.Sheet.Files[path]; hash != sheet.Files[path] {
					t.Job.Files = append(t.Job.Files, hash)
				}
			}
		}
	}
	for _, p := range sheet.Params {
		if p.Value != p.Default || slices.ContainsFunc(j.Vary, func(a SweptAxis) bool { return slices.Contains(a.Paths, p.Path) }) {
			t.Job.Params = append(t.Job.Params, p)
		}
	}
	return t
}
