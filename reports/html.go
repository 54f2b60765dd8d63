package reports

import (
	"bytes"
	_ "embed"
	"html/template"

	"example.com/holmgang/reports/chart"
)

//go:embed page.html
var pageSource string

var pageTemplate = template.Must(template.New("page").Parse(pageSource))

// A Section is a piece of a report, as a page shows it. All its words are plain text.
type Section struct {
	Heading string     `json:"heading,omitempty"`
	Alert   string     `json:"alert,omitempty"`
	Text    string     `json:"text,omitempty"`
	Items   []string   `json:"items,omitempty"`
	Head    []string   `json:"head,omitempty"` // of a table
	Numeric []bool     `json:"numeric,omitempty"`
	Rows    [][]string `json:"rows,omitempty"`
	Code    []string   `json:"code,omitempty"`
	Figures []Figure   `json:"figures,omitempty"`
	Wide    bool       `json:"wide,omitempty"`    // each figure takes the page's width
	Lead    bool       `json:"lead,omitempty"`    // its text answers the report's question
	Footing bool       `json:"footing,omitempty"` // it says what the result rests on
}

// A Figure is a chart, with a name that is fit for a file.
type Figure struct {
	Name         string `json:"name"`
	Label        string `json:"label"`
	*chart.Chart `json:"-"`
}

func (b *block) asSection() Section {
	s := Section{Heading: b.heading, Alert: b.alert, Text: b.text, Items: b.items, Code: b.code, Wide: b.wide, Lead: b.lead, Footing: b.footing}
	if b.table != nil {
		s.Head, s.Numeric, s.Rows = b.table.head, b.table.numeric, b.table.rows
	}
	for _, f := range b.figures {
		s.Figures = append(s.Figures, Figure{f.name, "Chart: " + f.Title, f.Chart})
	}
	return s
}

// Sections returns the report for a page of the caller's own.
func (r *Report) Sections() (all []Section) {
	r.nameFigures()
	for _, b := range r.blocks {
		if b.medium != terminalOnly {
			all = append(all, b.asSection())
		}
	}
	return all
}

// Caption says what was asked, and how it was worked out.
func (r *Report) Caption() string { return r.subtitle }

// Command returns the command line that gives the result again.
func (r *Report) Command() string { return r.reproduce }

// Page returns the report as one HTML file.
func (r *Report) Page() ([]byte, error) {
	svgs := map[string][]byte{}
	for _, s := range r.Sections() {
		for _, f := range s.Figures {
			var err error
			if svgs[f.Name], err = f.SVG(); err != nil {
				return nil, err
			}
		}
	}
	return r.page(svgs)
}

type (
	pageData struct {
		Title, Subtitle, Credit string
		Sections                []pageSection
		SVG                     map[string]template.HTML // by a figure's name
	}
	pageSection struct {
		Section
		Question, Anchor, Link string
		Minor, Aside, NewPage  bool
	}
)

// page returns the report as one HTML file, given each figure's SVG by name.
func (r *Report) page(svgs map[string][]byte) ([]byte, error) {
	data := pageData{Title: r.title, Subtitle: r.subtitle, Credit: r.credit, SVG: map[string]template.HTML{}}
	for _, b := range r.blocks {
		if b.medium != terminalOnly {
			data.Sections = append(data.Sections, pageSection{b.asSection(), b.question, b.anchor, b.link, b.minor, b.aside, b.newPage})
		}
	}
	for name, file := range svgs {
		// The chart package escapes its text, so the drawing is safe to inline.
		_, svg, _ := bytes.Cut(file, []byte("<svg"))
		data.SVG[name] = "<svg" + template.HTML(svg)
	}
	var out bytes.Buffer
	err := pageTemplate.Execute(&out, data)
	return out.Bytes(), err
}
