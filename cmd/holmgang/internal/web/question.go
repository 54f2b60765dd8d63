package web

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"example.com/holmgang/experiments"
	"example.com/holmgang/experiments/catalog"
	"example.com/holmgang/rules/param"
)

// A question is the whole state of the page. Its values are text, as on the command line.
type question struct {
	Scenario string            `json:"scenario"` // built in, shipped, or one of the files
	Files    map[string][]byte `json:"files"`    // by their names, with no folder
	Set      []string          `json:"set"`      // the user's edits, each PATH=VALUE, the latest last
	View     string            `json:"view"`     // "" to ask only what the study is meant for
	Trials   string            `json:"n"`
	Seed     string            `json:"seed"`
	Vary     []string          `json:"vary"`
	Trial    string            `json:"trial"`
	Goal     string            `json:"goal"`
	Download string            `json:"download"` // study, csv or report
}

// library returns one that reads the question's own files, and nothing on the disk.
func (q *question) library() experiments.Library {
	return catalog.Reading(func(name string) (string, error) {
		name = path.Base(strings.ReplaceAll(name, `\`, "/"))
		data, given := q.Files[name]
		if !given {
			return "", fmt.Errorf("%s has not been opened: choose it too, under Open files", param.Quote(name))
		}
		return param.DecodeText(name, data)
	})
}

// A boxError is the fault of one of the page's own boxes, which is named as in a question.
type boxError struct {
	box string
	error
}

func axisBox(i int) string { return fmt.Sprint("vary-", i+1) }

// parse reads the text of a box into *into, unless it is empty.
func parse[T any](box, text string, into *T, read func(string) (T, error)) (err error) {
	if strings.TrimSpace(text) == "" {
		return nil
	} else if *into, err = read(text); err != nil {
		return boxError{box, err}
	}
	return nil
}

// count lays the question's trials and seed over a study's.
func (q *question) count(s *experiments.Study) error {
	if q.Trials != "" {
		s.Precision = 0
	}
	if parse("n", q.Trials, &s.Trials, experiments.ParseTrials) != nil {
		return boxError{"n", fmt.Errorf("trials: %s is not a count from 1 to 100M, such as 50k", param.Quote(q.Trials))}
	}
	if s.Trials > mostTrials || (s.Precision > 0 && s.Precision < 1e-4) {
		return boxError{"n", errors.New("the workbench plays at most 100M trials: use the command line for more")}
	}
	if err := parse("seed", q.Seed, &s.Seed, experiments.ParseSeed); err != nil {
		return boxError{"seed", fmt.Errorf("seed: %w", err)}
	}
	return nil
}

// edits returns the user's settings, in a layer above the study's own.
func (q *question) edits() (all []param.Setting, err error) {
	const layer = 100
	for _, text := range q.Set {
		settings, err := experiments.ParseSettings(text)
		if err != nil {
			name, _, _ := strings.Cut(text, "=")
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		for _, s := range settings {
			s.Layer = layer
			all = append(all, s)
		}
	}
	return all, nil
}

// A fault is a line of an error, with the parameter or the box that it belongs beside, if any.
type fault struct {
	Text string `json:"text"`
	Path string `json:"path,omitempty"`
	Box  string `json:"box,omitempty"`
}

// An editError is one that the study would not have without the user's edits.
type editError struct{ error }

// blame gives each line of an error in the edits to the latest edit that it names, or else to the latest of all.
func (q *question) blame(err error) (faults []fault) {
	if e, ok := errors.AsType[boxError](err); ok {
		return []fault{{Text: e.Error(), Box: e.box}}
	} else if i := slices.IndexFunc(q.Vary, func(axis string) bool {
		swept, _, _ := strings.Cut(axis, "=")
		return strings.HasPrefix(err.Error(), swept+":") || strings.Contains(err.Error(), param.Quote(swept))
	}); i >= 0 && q.View == "sweep" {
		return []fault{{Text: err.Error(), Box: axisBox(i)}}
	} else if _, ok := errors.AsType[editError](err); !ok || len(q.Set) == 0 {
		return []fault{{Text: err.Error()}}
	}
	var paths []string
	for _, text := range slices.Backward(q.Set) {
		name, _, _ := strings.Cut(text, "=")
		paths = append(paths, strings.TrimSpace(name))
	}
	for line := range strings.Lines(err.Error()) {
		subject, _, _ := strings.Cut(line, ":")
		i := slices.IndexFunc(paths, func(edited string) bool {
			return strings.HasPrefix(param.Fold(edited)+".", param.Fold(subject)+".") || strings.Contains(line, param.Quote(edited))
		})
		faults = append(faults, fault{Text: strings.TrimSpace(line), Path: paths[max(0, i)]})
	}
	return faults
}
