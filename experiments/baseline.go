package experiments

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"example.com/holmgang/rules/param"
)

// A Baseline records what a suite's checks came to, for later drift to be measured from.
type Baseline struct {
	Format int           `json:"format"`
	Checks []CheckRecord `json:"checks"`
}

// A CheckRecord is the baseline of one check.
type CheckRecord struct {
	Name     string `json:"name"`
	Scenario string `json:"scenario"`
	Method   Method `json:"method"`
	Trials   int64  `json:"trials,omitempty"`

	Fields Named[FieldRecord] `json:"fields"`
	Sample Fingerprint        `json:"sample"`
}

// A FieldRecord is the baseline of one field.
type FieldRecord struct {
	Value Number `json:"value"`
	Error Number `json:"error"` // one standard error; 0 if it is exact

	// Tolerance is the drift that a mean is allowed unless the suite says otherwise.
	Tolerance *Number `json:"tolerance,omitempty"`
}

// A Fingerprint is the digest of a short run of a check's settings.
type Fingerprint struct {
	Seed    uint64 `json:"seed,string"`
	Trials  int64  `json:"trials"`
	Sampler int    `json:"sampler"`
	Digest  string `json:"digest"`
}

// BaselineFile returns the path of the suite's baseline.
func (s *Suite) BaselineFile() string {
	return strings.TrimSuffix(s.file, filepath.Ext(s.file)) + ".baseline.json"
}

// OpenBaseline reads a suite's baseline, and returns nil if there is none.
func (l Library) OpenBaseline(s *Suite) (*Baseline, error) {
	file := s.BaselineFile()
	_, text, found := l.shippedFile(file)
	if !found {
		var err error
		if text, err = param.ReadText(file); errors.Is(err, fs.ErrNotExist) {
			return nil, nil
		} else if err != nil {
			return nil, err
		}
	}
	b, err := parseBaseline(text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	return b, nil
}

func parseBaseline(text string) (*Baseline, error) {
	damaged := func(cause error) error {
		return fmt.Errorf("the baseline is damaged (%w): restore it, or record it anew with --update", cause)
	}
	var version struct{ Format int }
	if err := json.Unmarshal([]byte(text), &version); err != nil {
		return nil, damaged(err)
	}
	if _, err := parseFormat(fmt.Sprint(version.Format)); version.Format > Format {
		return nil, err
	}
	b := &Baseline{}
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(b); err != nil {
		return nil, damaged(err)
	}
	if b.Format < 1 || len(b.Checks) == 0 {
		return nil, damaged(errors.New("it has no format or no checks"))
	}
	for i, c := range b.Checks {
		if slices.ContainsFunc(b.Checks[:i], func(other CheckRecord) bool { return other.Name == c.Name }) {
			return nil, damaged(fmt.Errorf("it has %s twice", param.Quote(c.Name)))
		}
		for j, f := range c.Fields {
			_, repeated := c.Fields[:j].Get(f.Name)
			if v := f.Value; repeated || math.IsNaN(float64(v.Value)) || !(v.Error >= 0) || (v.Tolerance != nil && *v.Tolerance < 0) {
				return nil, damaged(fmt.Errorf("%s of %s is not one value with its error", param.Quote(f.Name), param.Quote(c.Name)))
			}
		}
	}
	return b, nil
}

// UnmarshalJSON leaves a missing value or error as NaN, so that it is not taken for 0.
func (f *FieldRecord) UnmarshalJSON(data []byte) error {
	type plain FieldRecord
	*f = FieldRecord{Value: Number(math.NaN()), Error: Number(math.NaN())}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	return decoder.Decode((*plain)(f))
}

// recordOf returns the baseline of a check.
func (b *Baseline) recordOf(c check) (*CheckRecord, error) {
	i := slices.IndexFunc(b.Checks, func(r CheckRecord) bool { return r.Name == c.name })
	if i < 0 {
		return nil, c.at.Errorf("the check %s is missing from the baseline: record it with --update", param.Quote(c.name))
	}
	if r := b.Checks[i]; !sameScenario(r.Scenario, c.study.Scenario.Name) {
		return nil, c.at.Errorf("the baseline of %s is of %s: record it anew with --update", param.Quote(c.name), param.Quote(r.Scenario))
	}
	return &b.Checks[i], nil
}
