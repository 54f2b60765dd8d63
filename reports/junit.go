package reports

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"example.com/holmgang/experiments"
)

type (
	junitSuite struct {
		XMLName  xml.Name    `xml:"testsuite"`
		Name     string      `xml:"name,attr"`
		Tests    int         `xml:"tests,attr"`
		Failures int         `xml:"failures,attr"`
		Errors   int         `xml:"errors,attr"`
		Cases    []junitCase `xml:"testcase"`
	}
	junitCase struct {
		Name    string        `xml:"name,attr"`
		Class   string        `xml:"classname,attr"`
		Failure *junitProblem `xml:"failure"`
		Error   *junitProblem `xml:"error"`
		Out     string        `xml:"system-out"`
	}
	junitProblem struct {
		Type    string `xml:"type,attr"`
		Message string `xml:"message,attr"`
	}
)

// SaveJUnit writes a suite's verdicts to a file as JUnit XML, in which an
// undecided check is an error.
func SaveJUnit(path string, result *experiments.CheckResult) error {
	suite := junitSuite{Name: cmp.Or(result.Title, result.Suite), Tests: len(result.Checks)}
	for _, c := range result.Checks {
		var lines, problems []string
		for _, f := range c.Findings {
			lines = append(lines, fmt.Sprintf("%s: %s is %s, expected %s", f.Verdict, fieldOf(f), found(f), f.Expected))
			if f.Verdict != experiments.Pass {
				problems = append(problems, lines[len(lines)-1])
			}
		}
		one, problem := junitCase{Name: c.Name, Class: c.Scenario, Out: strings.Join(lines, "\n")}, &junitProblem{string(c.Verdict), strings.Join(problems, "; ")}
		switch c.Verdict {
		case experiments.Fail:
			one.Failure, suite.Failures = problem, suite.Failures+1
		case experiments.Undecided:
			one.Error, suite.Errors = problem, suite.Errors+1
		case experiments.Pass:
		}
		suite.Cases = append(suite.Cases, one)
	}
	data, err := xml.MarshalIndent(struct {
		XMLName xml.Name `xml:"testsuites"`
		Suite   junitSuite
	}{Suite: suite}, "", "  ")
	if err != nil {
		return err
	}
	return replace(filepath.Dir(path), []file{{filepath.Base(path), slices.Concat([]byte(xml.Header), data, []byte("\n"))}})
}
