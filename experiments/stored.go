package experiments

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/param"
	"example.com/holmgang/sim"
)

// A store holds parts as shards and journals write them. It names all that they
// count and rounds nothing, so that any later release can finish the result without playing.
type store struct {
	Schemas map[string]*rules.Schema `json:"schemas,omitempty"` // by checksum
	Parts   []storedPart             `json:"parts"`
}

type storedPart struct {
	piece
	Set     Named[param.Value] `json:"set,omitempty"`
	Schema  string             `json:"schema"`
	Tallies []storedTally      `json:"tallies,omitempty"`
	Exact   *storedFigures     `json:"exact,omitempty"`
}

type storedTally struct {
	Trials  int64        `json:"trials"`
	Digest  string       `json:"digest"`
	Endings []int64      `json:"endings"`
	Metrics [][][3]int64 `json:"metrics"` // each bin's value, count and first trial
	Counts  []int64      `json:"counts,omitempty"`
}

type storedFigures struct {
	Rates       Named[float64] `json:"rates"`
	Means       Named[float64] `json:"means"`
	SDs         Named[float64] `json:"sds"` // where they are known
	SampledOnly []string       `json:"sampled_only"`
}

// checksum hashes a value by its JSON, and so whatever the spacing of the file that it was read from.
func checksum[T any](value T) (string, error) {
	data, err := json.Marshal(value)
	return fmt.Sprintf("%.8x", sha256.Sum256(data)), err
}

func (p *part) stored() (s storedPart, err error) {
	s = storedPart{piece: p.piece, Set: p.set}
	for _, t := range p.tallies {
		kept := storedTally{t.Trials, fmt.Sprintf("%016x", t.Digest), t.Endings, make([][][3]int64, len(t.Metrics)), t.Counts}
		for i, bins := range t.Metrics {
			for _, b := range bins {
				kept.Metrics[i] = append(kept.Metrics[i], [3]int64{int64(b.Value), b.Count, b.First})
			}
		}
		s.Tallies = append(s.Tallies, kept)
	}
	if p.exact != nil {
		s.Exact = &storedFigures{SampledOnly: p.exact.sampledOnly}
		for _, o := range p.exact.Outcomes {
			s.Exact.Rates.add(o.Name, float64(o.Value.Rate))
		}
		for _, m := range p.exact.Metrics {
			if s.Exact.Means.add(m.Name, float64(m.Value.Mean)); !math.IsNaN(float64(m.Value.SD)) {
				s.Exact.SDs.add(m.Name, float64(m.Value.SD))
			}
		}
	}
	s.Schema, err = checksum(p.schema)
	return s, err
}

var errMisfit = errors.New("its counts do not fit its game")

// part reads a stored part back.
func (s storedPart) part(schemas map[string]*rules.Schema) (*part, error) {
	p := &part{piece: s.piece, set: s.Set, schema: schemas[s.Schema]}
	if p.schema == nil || (s.Exact == nil) == (s.Tallies == nil) {
		return nil, errMisfit
	}
	for _, kept := range s.Tallies {
		digest, err := strconv.ParseUint(kept.Digest, 16, 64)
		if err != nil || len(kept.Endings) < len(p.schema.Endings) || len(kept.Metrics) != len(p.schema.Metrics) ||
			slices.ContainsFunc(kept.Metrics, func(bins [][3]int64) bool { return len(bins) == 0 }) {
			return nil, errMisfit
		}
		t := &sim.Tally{Trials: kept.Trials, Digest: digest, Endings: kept.Endings, Metrics: make([]sim.Histogram, len(kept.Metrics)), Counts: kept.Counts}
		for i, bins := range kept.Metrics {
			for _, b := range bins {
				t.Metrics[i] = append(t.Metrics[i], sim.Bin{Value: int32(b[0]), Count: b[1], First: b[2]})
			}
		}
		p.tallies = append(p.tallies, t)
	}
	if s.Exact != nil {
		p.exact = &Figures{exact: true, sampledOnly: s.Exact.SampledOnly, schema: p.schema}
		for _, o := range s.Exact.Rates {
			p.exact.Outcomes.add(o.Name, RateEstimate{Number(o.Value), Number(o.Value), Number(o.Value)})
		}
		for _, m := range s.Exact.Means {
			sd, known := s.Exact.SDs.Get(m.Name)
			if !known {
				sd = math.NaN()
			}
			p.exact.Metrics.add(m.Name, MeanEstimate{Number(m.Value), Number(m.Value), Number(m.Value), Number(sd)})
		}
	}
	return p, nil
}
