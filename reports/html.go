package reports

import (
	"bytes"
	_ "embed"
	"html/template"
)

//go:embed page.html
var pageSource string

var pageTemplate = template.Must(template.New("page").Parse(pageSource))

type (
	pageData struct {
		Title, Subtitle, Credit string
		Sections                []pageSection
	}
	pageSection struct {
		Heading, Alert, Text   string
		Question, Anchor, Link string
		Minor, Aside, Wide     bool
		NewPage                bool
		Items, Code            []string
		Head                   []pageCell
		Rows                   [][]pageCell
		Figures                []pageFigure
	}
	pageCell struct {
		Text    string
		Numeric bool
	}
	pageFigure struct {
		Name, Label string
		SVG         template.HTML
	}
)

// page returns the report as one HTML file, given each figure's SVG by name.
func (r *Report) page(svgs map[string][]byte) ([]byte, error) {
	data := pageData{Title: r.title, Subtitle: r.subtitle, Credit: r.credit}
	for _, b := range r.blocks {
		if b.medium == terminalOnly {
			continue
		}
		s := pageSection{
			Heading: b.heading, Alert: b.alert, Text: b.text, Items: b.items, Code: b.code,
			Question: b.question, Anchor: b.anchor, Link: b.link, Minor: b.minor, Aside: b.aside, NewPage: b.newPage, Wide: b.wide,
		}
		if b.table != nil {
			s.Head = b.table.pageCells(b.table.head)
			for _, row := range b.table.rows {
				s.Rows = append(s.Rows, b.table.pageCells(row))
			}
		}
		for _, f := range b.figures {
			// The chart package escapes its text, so the drawing is safe to inline.
			_, svg, _ := bytes.Cut(svgs[f.name], []byte("<svg"))
			s.Figures = append(s.Figures, pageFigure{f.name, "Chart: " + f.Title, "<svg" + template.HTML(svg)})
		}
		data.Sections = append(data.Sections, s)
	}
	var out bytes.Buffer
	err := pageTemplate.Execute(&out, data)
	return out.Bytes(), err
}

func (t *table) pageCells(texts []string) []pageCell {
	cells := make([]pageCell, len(texts))
	for i, text := range texts {
		cells[i] = pageCell{text, t.numeric[i]}
	}
	return cells
}
