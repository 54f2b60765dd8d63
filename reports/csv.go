package reports

import (
	"bytes"
	"encoding/csv"
	"regexp"
	"strings"
)

var plainNumber = regexp.MustCompile(`^-?\d+(\.\d+)?(e[-+]\d+)?$`)

// spreadsheet writes the CSV rows. An apostrophe goes before any text that a
// spreadsheet would run as a formula.
func (r *Report) spreadsheet() ([]byte, error) {
	rows := make([][]string, len(r.csv))
	for i, cells := range r.csv {
		for _, c := range cells {
			c = printable(c)
			if start := strings.TrimSpace(c); start != "" && strings.ContainsRune("=+-@", rune(start[0])) && !plainNumber.MatchString(c) {
				c = "'" + c
			}
			rows[i] = append(rows[i], c)
		}
	}
	var out bytes.Buffer
	err := csv.NewWriter(&out).WriteAll(rows)
	return out.Bytes(), err
}
