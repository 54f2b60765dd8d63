package experiments

import (
	"context"
	"fmt"
	"math"
	"slices"

	"example.com/holmgang/rules/param"
)

// recordOf returns a look as a baseline, and whether its errors are small beside the tolerances.
func (j *judge) recordOf(ctx context.Context, readings []reading, checked *Checked) (record *CheckRecord, fine bool, err error) {
	const shareOfTolerance = 0.25
	record, fine = &CheckRecord{Name: j.name, Scenario: checked.Scenario, Method: checked.Method, Trials: checked.Trials}, true
	for _, r := range readings {
		if !r.numeric {
			continue
		}
		reach := float64(max(r.High-r.Value, r.Value-r.Low))
		if math.IsInf(reach, 0) {
			return record, false, nil
		}
		f := FieldRecord{Value: places(float64(r.Value), exactPlaces-1), Error: places(reach/j.z, exactPlaces-1)}
		field, isField := r.field(j.fields)
		if isField && !field.Rate {
			most, err := j.base.usualTolerance(ctx, field, nil, j.opts)
			if err != nil {
				return nil, false, err
			}
			f.Tolerance = &most
		}
		record.Fields.add(r.path, f)
		fine = fine && reach <= shareOfTolerance*j.tolerance(r, f)
	}
	return record, fine, nil
}

// variants returns the sets of rules that a study plays, or the first of them.
func (s Study) variants(sheet *param.Sheet) []Study {
	const most = 100
	all := []Study{s}
	if s.Vs != nil {
		all = append(all, s.with(s.Vs...))
	}
	// The experiment has just run, so its axes and entries are sound.
	axes, _ := s.axes(sheet)
	for _, a := range axes {
		for i := range min(a.size(), most) {
			all = append(all, s.with(a.settings(i)...))
		}
	}
	for side, entries := range [][]Entry{slices.Concat(s.Entries, s.EntriesA), s.EntriesB} {
		for _, e := range entries {
			all = append(all, s.with(s.seated(e, side)...))
		}
	}
	return all
}

// fingerprint hashes a short run of the check's settings and of each of its variants.
func (j *judge) fingerprint(ctx context.Context, seed uint64, trials int64) (Fingerprint, error) {
	s, digest := j.study, uint64(0)
	s.Seed, s.Trials = seed, trials
	for _, variant := range s.variants(j.base.sheet) {
		f, _, err := variant.measure(ctx, Sample, j.opts, j.opts)
		if err != nil {
			return Fingerprint{}, err
		}
		digest = 3*digest + f.digest
	}
	return Fingerprint{seed, trials, j.base.model.Schema().Sampler, fmt.Sprintf("%016x", digest)}, nil
}

func (j *judge) compareDigests(ctx context.Context) (Finding, error) {
	old := j.record.Sample
	if old.Trials < 1 || old.Digest == "" {
		return Finding{}, j.at.Errorf("the baseline of %s has no digest: record it anew with --update", param.Quote(j.name))
	}
	now, err := j.fingerprint(ctx, old.Seed, old.Trials)
	nan := Number(math.NaN())
	f := Finding{Kind: "digest", Field: "digest", Verdict: Pass, Expected: old.Digest, Text: now.Digest, Estimate: Estimate{nan, nan, nan}}
	if now.Digest != old.Digest {
		if f.Verdict = Fail; now.Sampler != old.Sampler {
			f.Text += " (this release samples differently)"
		}
	}
	return f, err
}
