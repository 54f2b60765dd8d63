package experiments

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"strings"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/param"
)

// MaxShards is the most shards of one job.
const MaxShards = 10_000

// A Shard is share K of N, counted from 1.
type Shard struct{ K, N int }

// ParseShard reads K/N.
func ParseShard(text string) (Shard, error) {
	k, n, _ := strings.Cut(text, "/")
	share, err1 := param.ParseWhole(k, 1, MaxShards)
	of, err2 := param.ParseWhole(n, share, MaxShards)
	if err1 != nil || err2 != nil {
		return Shard{}, fmt.Errorf("%s is no shard: write K/N, such as 2/8, with K from 1 to N and N up to %d", param.Quote(text), MaxShards)
	}
	return Shard{int(share), int(of)}, nil
}

// String returns K/N.
func (s Shard) String() string { return fmt.Sprintf("%d/%d", s.K, s.N) }

// MarshalText implements [encoding.TextMarshaler].
func (s Shard) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (s *Shard) UnmarshalText(text []byte) (err error) {
	*s, err = ParseShard(string(text))
	return err
}

// pieces returns a shard's share of some games, each of so many trials, or of 0 if they are exact.
// Where there are few games to a shard, each is cut up, so that all have about as much to do.
func (s Shard) pieces(games int, trials int64) (own []piece) {
	const enough = 8 // pieces to a shard
	cuts := max(1, min(int64(s.N), trials, int64((enough*s.N+games-1)/games)))
	for i := range int64(games) * cuts {
		// Each round is dealt from one shard further on, or a shard would get the same value of an axis every time.
		if n := int64(s.N); (i+i/n)%n == int64(s.K-1) {
			first, end := trials*(i%cuts)/cuts, trials*(i%cuts+1)/cuts
			own = append(own, piece{int(i / cuts), first, end - first})
		}
	}
	return own
}

// A ShardResult is one share of a job, for [Library.Merge]. It marshals to a shard's
// file, which holds counts and no rates, so that it is not mistaken for the whole.
type ShardResult struct {
	terms
	Shard    Shard    `json:"shard"`
	Warnings []string `json:"warnings,omitempty"`
	Unplayed []string `json:"unplayed,omitempty"`
	store
	Checksum string `json:"checksum"` // of all the rest
}

func (r ShardResult) sum() (string, error) {
	r.Checksum = ""
	return checksum(r)
}

// Play does the shard's share of a run, a compare, a sweep or a tournament.
// Under [Auto], work that is quick to do exactly is done by every shard in full,
// as only the whole shows whether it can be.
func (s Shard) Play(ctx context.Context, command string, study Study, opts Options) (*ShardResult, error) {
	if _, err := ParseShard(s.String()); err != nil {
		return nil, err
	}
	if study.Precision > 0 {
		return nil, errors.New("a shard cannot play to a precision, as it does not see the others' games: give a count with --trials")
	}
	j, err := study.jobOf(ctx, command, opts)
	if err != nil {
		return nil, err
	}
	return byMethodOf(ctx, j, opts, func(method Method) (*ShardResult, error) {
		r := &ShardResult{terms: j.terms(method), Shard: s, Warnings: j.header.Sheet.Warnings, Unplayed: j.header.Sheet.Unplayed}
		own := s.pieces(j.played(method), r.Job.Trials)
		pieces := own
		if method == Auto {
			pieces = j.everyGame()
		}
		parts := make([]*part, len(pieces))
		if err := j.work(ctx, method, pieces, opts, func(i int, p *part) { parts[i] = p }); err != nil {
			return nil, err
		}
		if method == Auto {
			for i, at := range own {
				parts[i] = parts[at.Game]
			}
		}
		return r, r.fill(parts[:len(own)])
	})
}

func (r *ShardResult) fill(parts []*part) (err error) {
	r.store = store{map[string]*rules.Schema{}, make([]storedPart, len(parts))}
	for i, p := range parts {
		if r.Parts[i], err = p.stored(); err != nil {
			return err
		}
		r.Schemas[r.Parts[i].Schema] = p.schema
		if r.Command == "tournament" && !isContest(p.schema) {
			return noContest(r.Scenario)
		}
	}
	r.Checksum, err = r.sum()
	return err
}

func (s Study) jobOf(ctx context.Context, command string, opts Options) (j *job, err error) {
	switch command {
	case "run":
		s.Method = Sample
		header, err := s.open(ctx, command, opts)
		return &job{study: s, header: header, outline: outline{Games: 1}, settings: func(int) []param.Setting { return nil }}, err
	case "compare":
		j, _, err = s.comparison(ctx, opts)
		return j, err
	case "sweep":
		return s.sweep(ctx, opts)
	case "tournament":
		return s.tournament(ctx, opts)
	}
	return nil, fmt.Errorf("%s has no shards: only run, compare, sweep and tournament do", command)
}

// Release returns the version of holmgang, which is v0.0.0-dev if the build does not say.
func Release() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, m := range append([]*debug.Module{&info.Main}, info.Deps...) {
			if m.Path == "example.com/holmgang" && strings.HasPrefix(m.Version, "v") {
				return m.Version
			}
		}
	}
	return "v0.0.0-dev"
}
