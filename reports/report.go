// Package reports presents the results of experiments: as a table for the
// terminal, as JSON, CSV or Markdown, and as an HTML page with charts. It runs nothing.
package reports

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"example.com/holmgang/experiments"
	"example.com/holmgang/reports/chart"
	"example.com/holmgang/rules/param"
)

// A Report is a result laid out for reading.
type Report struct {
	title, subtitle string
	blocks          []block
	credit          string
	sides           sides
	twin            bool // it is saved as Markdown too

	// For a larger report to quote:
	header             *experiments.Header
	finding, reproduce string

	json func() ([]byte, error)
	csv  [][]string // with a header row
}

// A block is one piece of a report. Its parts appear in the order of the fields.
type block struct {
	heading      string
	alert        string
	question     string // that text answers
	text         string
	items        []string
	table        *table
	code         []string // commands to type
	figures      []figure
	wide         bool // each figure takes the page's width
	medium       medium
	newPage      bool   // in print
	minor        bool   // the heading is of the second rank
	aside        bool   // the text is small print
	anchor, link string // its own name in a page, and that of the block that its question points to

	// A larger report leaves out details, and words the lead as its own.
	detail, lead bool
	footing      bool
}

// A medium says where a block appears.
type medium int

const (
	everywhere medium = iota
	terminalOnly
	documentsOnly
)

type table struct {
	head    []string
	numeric []bool // by column; these are set flush right
	rows    [][]string
}

// newTable returns a table with the given columns. A name that starts with > is
// of a column of numbers.
func newTable(columns ...string) *table {
	t := &table{}
	for _, c := range columns {
		name, numeric := strings.CutPrefix(c, ">")
		t.head, t.numeric = append(t.head, name), append(t.numeric, numeric)
	}
	return t
}

// addNumeric adds columns of numbers whose names are a user's.
func (t *table) addNumeric(names ...string) {
	t.head, t.numeric = append(t.head, names...), append(t.numeric, slices.Repeat([]bool{true}, len(names))...)
}

// drop takes out a column.
func (t *table) drop(column int) {
	t.head, t.numeric = slices.Delete(t.head, column, column+1), slices.Delete(t.numeric, column, column+1)
	for i, row := range t.rows {
		t.rows[i] = slices.Delete(row, column, column+1)
	}
}

func (t *table) add(cells ...string) { t.rows = append(t.rows, cells) }

// A figure is a chart with the name of its files.
type figure struct {
	name string
	*chart.Chart
}

func (r *Report) add(blocks ...block) { r.blocks = append(r.blocks, blocks...) }

// A Format is a way to print a report.
type Format int

// The formats.
const (
	Table Format = iota
	JSON
	CSV
	Markdown
)

// ParseFormat reads a format's name.
func ParseFormat(name string) (Format, error) {
	switch param.Fold(name) {
	case "md":
		return Markdown, nil
	case "html", "svg", "png":
		return 0, fmt.Errorf("%s is not printed: --out DIR writes the page and its charts", param.Fold(name))
	}
	i, err := param.Match("format", name, []string{"table", "json", "csv", "markdown"})
	return Format(i), err
}

// A Style says how a report is printed.
type Style struct {
	Format Format
	Width  int  // of the terminal, to which a Table wraps; 0 for no wrapping
	Colour bool // a Table may use escape codes
}

// Write prints the report.
func (r *Report) Write(w io.Writer, style Style) error {
	var out []byte
	var err error
	switch style.Format {
	case Table:
		out = r.terminal(style)
	case JSON:
		out, err = r.json()
	case CSV:
		out, err = r.spreadsheet()
	case Markdown:
		out = r.markdown(false)
	default:
		err = fmt.Errorf("unknown format %d", style.Format)
	}
	if err == nil {
		_, err = w.Write(out)
	}
	return err
}

// numberList matches an indented array of numbers. No string can match, as JSON
// strings hold no line breaks.
var numberList = regexp.MustCompile(`\[\n[-+.,\de\s]+\]`)

// asJSON returns a function that marshals result, indented, with each array of
// numbers on one line.
func asJSON[T any](result *T) func() ([]byte, error) {
	return func() ([]byte, error) {
		out, err := json.MarshalIndent(result, "", "  ")
		out = numberList.ReplaceAllFunc(out, func(list []byte) []byte {
			return fmt.Appendf(nil, "[%s]", bytes.Join(bytes.Fields(list[1:len(list)-1]), []byte(" ")))
		})
		return append(out, '\n'), err
	}
}
