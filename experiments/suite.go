package experiments

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"example.com/holmgang/experiments/internal/document"
	"example.com/holmgang/rules"
	"example.com/holmgang/rules/param"
)

// A Suite is a list of checks on a game's balance.
type Suite struct {
	file   string
	title  string
	checks []check
}

// A check is a study and what its result should be.
type check struct {
	name, chapter string
	study         Study
	expect        []expectation
	rateTolerance float64 // 0 if the suite gives none
	tolerances    []fieldTolerance
	maxTrials     int64
	at            *document.Node
}

// An expectation holds a field of a result to a band, or to one word.
type expectation struct {
	field, text string
	low, high   float64
	numeric     bool
	percent     bool // the band was written with percent signs
	at          *document.Node
}

type fieldTolerance struct {
	field string
	most  float64
	at    *document.Node
}

// maxChecks bounds a suite.
const maxChecks = 1000

// OpenSuite reads a suite file, or a shipped one.
func (l Library) OpenSuite(name string) (*Suite, error) {
	root, err := l.read(name)
	if err != nil {
		return nil, err
	}
	return l.suiteFrom(root)
}

func (l Library) suiteFrom(root *document.Node) (*Suite, error) {
	fields, err := fieldsOf(root, []string{"format", "title", "checks"})
	if err != nil {
		return nil, err
	}
	s := &Suite{file: root.File}
	if err := readText(fields["title"], &s.title); err != nil {
		return nil, err
	}
	list := fields["checks"]
	switch {
	case list == nil || (len(list.Items) == 0 && list.Text == ""):
		return nil, root.Errorf("the suite has no checks, so it could never fail")
	case list.Kind != document.List:
		return nil, list.Errorf("checks must be a list: start each with \"- name:\"")
	case len(list.Items) > maxChecks:
		return nil, list.Errorf("the suite has more than the limit of %d checks", maxChecks)
	}
	for _, item := range list.Items {
		c, err := l.checkFrom(item)
		if err != nil {
			return nil, err
		}
		if i := slices.IndexFunc(s.checks, func(other check) bool { return other.name == c.name }); i >= 0 {
			return nil, item.Errorf("the name %s is repeated: it is already on line %d", param.Quote(c.name), s.checks[i].at.Line)
		}
		s.checks = append(s.checks, c)
	}
	return s, nil
}

func (l Library) checkFrom(n *document.Node) (check, error) {
	c := check{at: n, study: NewStudy(rules.Scenario{})}
	n.Key = "a check"
	fields, err := fieldsOf(n, slices.Concat([]string{"name", "study", "expect", "tolerance", "max_trials", "chapter"}, studyKeys))
	if err != nil {
		return c, err
	}
	if err := errors.Join(readText(fields["name"], &c.name), readText(fields["chapter"], &c.chapter)); err != nil {
		return c, err
	}
	switch {
	case c.name == "":
		return c, n.Errorf("the check needs a name")
	case (fields["study"] == nil) == (fields["scenario"] == nil):
		return c, n.Errorf("the check %s needs a scenario or a study, and not both", param.Quote(c.name))
	}
	if err := read(fields["study"], &c.study, func(name string) (Study, error) { return l.Open(l.beside(n.File, name)) }); err != nil {
		return c, err
	}
	if c.study, err = l.layOver(c.study, fields); err != nil {
		return c, err
	}
	return c, errors.Join(
		read(fields["max_trials"], &c.maxTrials, ParseTrials),
		eachLeaf(fields["expect"], c.addExpectation),
		c.readTolerance(fields["tolerance"]),
	)
}

// eachLeaf calls visit with the dotted path and the text of each value under a map.
func eachLeaf(n *document.Node, visit func(path, text string, at *document.Node) error) error {
	if n == nil {
		return nil
	}
	items, err := n.Pairs()
	var leaves []param.Setting
	if err == nil {
		err = flatten("", items, &leaves)
	}
	for _, leaf := range leaves {
		if at := (&document.Node{File: leaf.File, Line: leaf.Line}); err == nil {
			if err = visit(leaf.Path, leaf.Value, at); err != nil {
				err = at.Errorf("%s: %w", param.Quote(leaf.Path), err)
			}
		}
	}
	return err
}

func (c *check) addExpectation(field, text string, at *document.Node) error {
	e, err := parseBand(text)
	e.field, e.at = field, at
	c.expect = append(c.expect, e)
	return err
}

// parseBand reads LOW..HIGH, of which one end may be left out, or one number, or a word.
func parseBand(text string) (expectation, error) {
	e := expectation{text: text, low: math.Inf(-1), high: math.Inf(1), numeric: true, percent: strings.Contains(text, "%")}
	from, to, isBand := strings.Cut(text, "..")
	if from, to = strings.TrimSpace(from), strings.TrimSpace(to); !isBand {
		to = from
		if _, e.numeric = parseShare(from); !e.numeric && text != "" && !e.percent {
			return e, nil
		}
	}
	ok := from+to != ""
	for end, text := range map[*float64]string{&e.low: from, &e.high: to} {
		if e.percent && !strings.HasSuffix(text, "%") && text != "" {
			// 50..60% means 50%..60%, but 0.5..60% could mean either.
			x, _ := parseShare(text)
			ok, text = ok && (x == 0 || math.Abs(x) > 1), text+"%"
		}
		if x, parsed := parseShare(text); parsed {
			*end = x
		} else if text != "" {
			ok = false
		}
	}
	if !ok || !e.numeric {
		return e, fmt.Errorf("%s is no band: write one such as 50%%..60%% or 3..8", param.Quote(text))
	}
	if e.low > e.high {
		return e, fmt.Errorf("the band %s runs backwards", text)
	}
	return e, nil
}

func (c *check) readTolerance(n *document.Node) error {
	if n != nil && n.Kind == document.Map {
		return eachLeaf(n, func(field, text string, at *document.Node) error {
			most, err := ParseTolerance(text)
			c.tolerances = append(c.tolerances, fieldTolerance{field, most, at})
			return err
		})
	}
	return read(n, &c.rateTolerance, func(text string) (float64, error) {
		most, err := ParseTolerance(text)
		if err == nil && most > 0.25 && !strings.Contains(text, "%") {
			err = fmt.Errorf("%s is for rates: write it with a percent sign, or for a mean as {metrics.NAME: %[1]s}", text)
		}
		return most, err
	})
}

// tweak gives each check those of the settings that its scenario has.
func (s *Suite) tweak(settings []param.Setting) ([]check, error) {
	checks := slices.Clone(s.checks)
	used, unknown := make([]bool, len(settings)), make([]error, len(settings))
	for i, c := range checks {
		// A setting may name an entry that another adds, so they are tried until no more fit.
		var fit []param.Setting
		taken := make([]bool, len(settings))
		for more := true; more; {
			more = false
			for j, setting := range settings {
				if taken[j] {
					continue
				}
				if _, err := c.study.Scenario.Configure(c.study.with(append(slices.Clip(fit), setting)...).Set); errors.Is(err, param.ErrUnknown) {
					unknown[j] = cmp.Or(unknown[j], err)
					continue
				}
				fit, taken[j], used[j], more = append(fit, setting), true, true, true
			}
		}
		checks[i].study = c.study.with(fit...)
	}
	if j := slices.Index(used, false); j >= 0 {
		return nil, fmt.Errorf("no check has that path: %w", unknown[j])
	}
	return checks, nil
}
