package experiments

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"example.com/holmgang/rules/param"
)

// question returns what a study asks, as the names and values of flags. A
// switch has no value.
func (s Study) question() Named[string] {
	var flags Named[string]
	add := func(name, value string, given bool) {
		if given {
			flags.add(name, value)
		}
	}
	add("goal", s.Goal, s.Goal != "")
	add("fix", s.Fix.String(), s.Fix.String() != "")
	for _, setting := range s.Vs {
		flags.add("vs", typed(setting))
	}
	for _, axis := range s.Vary {
		flags.add("vary", axis.String())
	}
	if s.Target != nil {
		flags.add("target", s.Target.Field+"="+s.Target.Value.String())
	}
	add("within", Number(s.Tolerance).String(), s.Tolerance > 0)
	add("each", "", s.Each)
	add("measure", s.Measure, s.Measure != "")
	for _, path := range s.Under {
		flags.add("under", path)
	}
	add("assumptions", "", s.Assumptions)
	for i, entries := range [][]Entry{s.Entries, s.EntriesA, s.EntriesB} {
		for _, entry := range entries {
			flags.add([]string{"entry", "entry-a", "entry-b"}[i], entry.String())
		}
	}
	add("method", string(s.Method), s.Method != "" && s.Method != Auto)
	return flags
}

// Flags returns the values of a flag, such as vs or vary, that would ask what the study asks.
func (s Study) Flags(name string) (values []string) {
	for _, flag := range s.question() {
		if flag.Name == name {
			values = append(values, flag.Value)
		}
	}
	return values
}

// typed returns a setting as a flag takes it. A script that a file names is
// relative to that file, and one that a flag names to the working folder.
func typed(s param.Setting) string {
	if strings.EqualFold(filepath.Ext(s.Value), ".star") && !filepath.IsAbs(s.Value) {
		s.Value = filepath.ToSlash(filepath.Join(filepath.Dir(s.File), s.Value))
	}
	return s.Path + "=" + s.Value
}

// flagsOf lists the flags that each command takes of a question.
var flagsOf = map[string][]string{
	"solve":      {"goal", "fix"},
	"compare":    {"vs", "method"},
	"sweep":      {"vary", "measure", "method"},
	"impact":     {"measure", "under", "assumptions", "method"},
	"tune":       {"vary", "target", "within", "each", "under", "assumptions", "method"},
	"tournament": {"entry", "entry-a", "entry-b", "method"},
}

// keyOf returns a study file's key for a flag.
func keyOf(flag string) string {
	return cmp.Or(map[string]string{"entry": "entries", "entry-a": "entries_a", "entry-b": "entries_b"}[flag], flag)
}

// Unused returns the keys of a study's question that a command does not read.
func (s Study) Unused(command string) []string {
	var unused []string
	for _, flag := range s.question() {
		if !slices.Contains(flagsOf[command], flag.Name) {
			unused = append(unused, keyOf(flag.Name))
		}
	}
	return slices.Compact(unused)
}

// open checks the study's own settings, and returns the header of a result of a
// command that takes a method. It settles the default count, so that all the study's games have the same.
func (s *Study) open(ctx context.Context, command string, opts Options) (Header, error) {
	setup, err := s.Scenario.Configure(s.Set)
	if err == nil && s.Scenario.Trials == 0 && s.Trials == 0 && s.Method != Exact {
		var g *game
		if g, err = s.game(ctx, opts); err == nil {
			s.Scenario = g.Scenario
		}
	}
	if err != nil {
		return Header{}, err
	}
	h := s.header(command, setup.Sheet)
	for _, flag := range s.question() {
		if slices.Contains(flagsOf[command], flag.Name) {
			h.Flags = append(h.Flags, slices.DeleteFunc([]string{"--" + flag.Name, flag.Value}, func(word string) bool { return word == "" })...)
		}
	}
	return h, nil
}

// A Sampling says how a result was worked out.
type Sampling struct {
	Method Method `json:"method"` // Exact or Sample

	// Trials is for each set of rules that was played. With a Precision it varies, and is left out.
	Seed      string `json:"seed,omitempty"`
	Trials    int64  `json:"trials,omitempty"`
	Precision Number `json:"precision,omitempty"`
	Sampler   int    `json:"sampler,omitempty"`

	// SampledOnly names the metrics that an exact result leaves out.
	SampledOnly []string `json:"sampled_only,omitempty"`
}

// sampling describes a result of which f are some of the figures, and adds to
// its header the flags that repeat it.
func (s Study) sampling(h *Header, f *Figures) Sampling {
	if f.exact {
		return Sampling{Method: Exact, SampledOnly: f.sampledOnly}
	}
	how := Sampling{Method: Sample, Seed: strconv.FormatUint(s.Seed, 10), Precision: Number(s.Precision), Sampler: f.schema.Sampler}
	if s.Seed != 1 {
		h.Flags = append(h.Flags, "--seed", how.Seed)
	}
	if s.Precision > 0 {
		h.Flags = append(h.Flags, "--precision", fmt.Sprint(Number(100*s.Precision), "%"))
	} else {
		how.Trials = cmp.Or(s.Trials, s.Scenario.Trials)
		h.Flags = append(h.Flags, "-n", strconv.FormatInt(how.Trials, 10))
	}
	return how
}

// spell returns settings in their usual spelling, given the sheet that they led to.
func spell(sheet *param.Sheet, settings []param.Setting) Named[param.Value] {
	var named Named[param.Value]
	for _, setting := range settings {
		c := sheet.Spell(setting)
		if _, repeated := named.Get(c.Path); !repeated && setting.Value != "" {
			named.add(c.Path, c.Value)
		}
	}
	return named
}
