package reports

import (
	"strings"
	"unicode"

	pretty "github.com/jedib0t/go-pretty/v6/table"
	"github.com/jedib0t/go-pretty/v6/text"
)

func (r *Report) terminal(style Style) []byte {
	paint := func(code, s string) string {
		if !style.Colour {
			return s
		}
		return "\x1b[" + code + "m" + s + "\x1b[0m"
	}
	const bold, yellow = "1", "1;33"
	wrap := func(s, indent string) string {
		if s = printable(s); style.Width > 20 {
			s = text.WrapSoft(s, style.Width-len(indent))
		}
		return indent + strings.ReplaceAll(s, "\n", "\n"+indent)
	}
	lines := []string{paint(bold, wrap(r.title, ""))}
	if r.subtitle != "" {
		lines = append(lines, wrap(r.subtitle, ""))
	}
	for _, b := range r.blocks {
		if b.medium == documentsOnly {
			continue
		}
		lines = append(lines, "")
		if b.heading != "" {
			lines = append(lines, paint(bold, wrap(b.heading, "")))
		}
		if b.alert != "" {
			lines = append(lines, paint(yellow, wrap(b.alert, "")))
		}
		if b.question != "" {
			lines = append(lines, paint(bold, wrap(b.question, "")))
		}
		if b.text != "" {
			lines = append(lines, wrap(b.text, ""))
		}
		for _, item := range b.items {
			lines = append(lines, wrap(item, "  "))
		}
		if b.table != nil {
			lines = append(lines, b.table.terminal(style.Width))
		}
		for _, command := range b.code {
			lines = append(lines, "  "+printable(command))
		}
	}
	var out []byte
	for line := range strings.SplitSeq(strings.Join(lines, "\n"), "\n") {
		out = append(append(out, strings.TrimRight(line, " ")...), '\n')
	}
	return out
}

// printable keeps users' text from steering a terminal or breaking a line.
func printable(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, s)
}

func (t *table) terminal(width int) string {
	w := pretty.NewWriter()
	style := pretty.StyleDefault
	style.Options = pretty.Options{SeparateHeader: true}
	style.Format.Header = text.FormatDefault
	w.SetStyle(style)
	row := func(cells []string) pretty.Row {
		r := make(pretty.Row, len(cells))
		for i, c := range cells {
			r[i] = printable(c)
		}
		return r
	}
	w.AppendHeader(row(t.head))
	for _, cells := range t.rows {
		w.AppendRow(row(cells))
	}
	var columns []pretty.ColumnConfig
	for i, most := range t.widths(width) {
		c := pretty.ColumnConfig{Number: i + 1, Align: text.AlignLeft, WidthMax: most, WidthMaxEnforcer: text.WrapSoft}
		if t.numeric[i] {
			c.Align, c.AlignHeader = text.AlignRight, text.AlignRight
		}
		columns = append(columns, c)
	}
	w.SetColumnConfigs(columns)
	return w.Render()
}

// widths narrows the widest columns of text until the table fits, but never so
// far as to split a word. With no limit on room, it only keeps one long cell
// from pushing the columns after it out of sight.
func (t *table) widths(room int) []int {
	const padding, narrowest, broadest = 2, 14, 72
	widths, least := make([]int, len(t.head)), make([]int, len(t.head))
	for _, cells := range append([][]string{t.head}, t.rows...) {
		for i, c := range cells {
			widths[i] = max(widths[i], text.StringWidthWithoutEscSequences(c))
			for word := range strings.FieldsSeq(c) {
				least[i] = max(least[i], narrowest, text.StringWidthWithoutEscSequences(word))
			}
		}
	}
	over := -room
	for i, w := range widths {
		if over += w + padding; room == 0 && i < len(widths)-1 {
			widths[i] = min(w, max(broadest, least[i]))
		}
	}
	for ; room > 0 && over > 0; over-- {
		widest := -1
		for i, w := range widths {
			if !t.numeric[i] && w > least[i] && (widest < 0 || w > widths[widest]) {
				widest = i
			}
		}
		if widest < 0 {
			break
		}
		widths[widest]--
	}
	return widths
}
