package reports

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"
)

// markdown shows the charts only beside their files.
func (r *Report) markdown(charts bool) []byte {
	var out bytes.Buffer
	paragraph := func(prefix, text, suffix string) {
		if text != "" {
			fmt.Fprintf(&out, "%s%s%s\n\n", prefix, escapeMarkdown(text), suffix)
		}
	}
	paragraph("# ", r.title, "")
	paragraph("", r.subtitle, "")
	for _, b := range r.blocks {
		if b.medium == terminalOnly || (b.figures != nil && !charts) {
			continue
		}
		paragraph(map[bool]string{false: "## ", true: "### "}[b.minor], b.heading, "")
		paragraph("> **", b.alert, "**")
		if b.question != "" {
			out.WriteString("**" + escapeMarkdown(b.question) + "** ")
		}
		paragraph("", b.text, "")
		for _, f := range b.figures {
			paragraph("![", f.Title, "]("+f.name+".svg)")
		}
		writeLines(&out, "- ", b.items, escapeMarkdown)
		if b.table != nil {
			b.table.markdown(&out)
		}
		writeLines(&out, "    ", b.code, printable)
	}
	paragraph("", r.credit, "")
	return bytes.TrimSuffix(out.Bytes(), []byte("\n"))
}

func writeLines(out *bytes.Buffer, prefix string, lines []string, escape func(string) string) {
	for _, line := range lines {
		out.WriteString(prefix + escape(line) + "\n")
	}
	if len(lines) > 0 {
		out.WriteString("\n")
	}
}

func (t *table) markdown(out *bytes.Buffer) {
	for i, cells := range append([][]string{t.head}, t.rows...) {
		for _, c := range cells {
			out.WriteString("| " + escapeMarkdown(c) + " ")
		}
		out.WriteString("|\n")
		if i == 0 {
			for _, numeric := range t.numeric {
				out.WriteString(map[bool]string{false: "|---", true: "|--:"}[numeric])
			}
			out.WriteString("|\n")
		}
	}
	out.WriteString("\n")
}

var (
	entities = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", "://", `\://`, "www.", `www\.`)
	// An underscore inside a word, as in a_hits, is plain text already.
	markup = regexp.MustCompile("[\\\\`*\\[\\]|~#$@]|\\b_+|_+\\b|^[-+] ")
)

// escapeMarkdown makes text show as typed, in a paragraph or a table's cell.
func escapeMarkdown(text string) string {
	return entities.Replace(markup.ReplaceAllStringFunc(printable(text), func(m string) string {
		if m[0] == '_' {
			return strings.Repeat(`\_`, len(m))
		}
		return `\` + m
	}))
}
