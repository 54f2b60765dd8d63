package reports

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/holmgang/experiments"
	"example.com/holmgang/reports/chart"
	"example.com/holmgang/rules/param"
)

// mostRows is how many rows of a long table are laid out for reading. CSV and JSON have them all.
const mostRows = 200

// A swept lays out one SweepResult.
type swept struct {
	*Report
	*experiments.SweepResult
	main field
}

// Sweep lays out how a game moves over a grid.
func Sweep(result *experiments.SweepResult) *Report {
	h := &result.Header
	about := fmt.Sprintf("A sweep of %s: %s", plural(int64(len(result.Points)), "point"), how(result.Sampling, " each"))
	s := swept{newReport(h, about, asJSON(result)), result, mainField(result.Points[0].Figures)}
	if result.Measure != nil {
		s.main = *result.Measure
	}
	if result.Partial {
		s.add(block{alert: "This result is partial: the sweep was interrupted after " + plural(int64(len(result.Points)), "point") + "."})
	}
	s.find(s.sumUp())
	s.addTable()
	switch {
	case len(s.Vary) == 1:
		s.addLines()
	case len(s.Vary) == 2 && !result.Partial:
		s.addHeatMaps()
	}
	var paths []string
	for _, c := range result.Points[0].Set {
		paths = append(paths, c.Name)
	}
	s.csv = [][]string{slices.Concat(paths, figureColumns)}
	for _, p := range result.Points {
		var values []string
		for _, c := range p.Set {
			values = append(values, c.Value.String())
		}
		s.csv = append(s.csv, figureRows(p.Figures, values...)...)
	}
	return s.finish(h)
}

// sumUp lists a short sweep, and gives the extremes of a longer one.
func (s swept) sumUp() string {
	const short = 5
	stated := func(p experiments.Point) string {
		return level(s.main, p.Of(s.main)).withMargin() + map[bool]string{false: unitOf(s.main)}[s.main.Rate]
	}
	by := func(key func(float64) float64) func(x, y experiments.Point) int {
		return func(x, y experiments.Point) int {
			return cmp.Compare(math.Round(1e7*key(float64(x.Of(s.main).Value))), math.Round(1e7*key(float64(y.Of(s.main).Value))))
		}
	}
	plain := by(func(x float64) float64 { return x })
	low, high := slices.MinFunc(s.Points, plain), slices.MaxFunc(s.Points, plain)
	if len(s.Points) > 1 && low.Of(s.main).High >= high.Of(s.main).Low-1e-7 {
		if s.Method == experiments.Exact {
			return fmt.Sprintf("%s is %s at every point.", capital(s.sides.subject(s.main)), stated(low))
		}
		return fmt.Sprintf("%s runs from %s to %s, which the margins may explain: play more trials, or use compare, which sees smaller changes.",
			capital(s.sides.subject(s.main)), stated(low), stated(high))
	}
	if len(s.Vary) == 1 && len(s.Points) <= short {
		var steps []string
		for _, p := range s.Points {
			steps = append(steps, stated(p)+" at "+s.valueOf(0, p))
		}
		return fmt.Sprintf("By %s, %s is %s.", s.axisName(0), s.sides.subject(s.main), inWords(steps))
	}
	text := fmt.Sprintf("%s runs from %s at %s to %s at %s.", capital(s.sides.subject(s.main)), stated(low), inPairs(low.Set), stated(high), inPairs(high.Set))
	if i := slices.IndexFunc(s.Points, s.asSet); i >= 0 {
		text = fmt.Sprintf("As set (%s), %s is %s. It%s", inPairs(s.Points[i].Set), s.sides.subject(s.main), stated(s.Points[i]), strings.TrimPrefix(text, capital(s.sides.subject(s.main))))
	}
	if fairest := slices.MinFunc(s.Points, by(math.Abs)); s.main.Name == "edge" {
		text += " It is fairest at " + inPairs(fairest.Set)
		if ties := len(slices.DeleteFunc(slices.Clone(s.Points), func(p experiments.Point) bool { return by(math.Abs)(p, fairest) != 0 })); ties > 1 {
			text += " and " + plural(int64(ties-1), "other setting")
		}
		text += "."
	}
	return text
}

// asSet reports whether a point has the study's own values.
func (s swept) asSet(p experiments.Point) bool {
	return s.Sheet != nil && !slices.ContainsFunc(p.Set, func(c experiments.Item[param.Value]) bool {
		own, _ := s.Sheet.Find(c.Name)
		return own.Value != c.Value
	})
}

func (s swept) axisName(axis int) string { return strings.Join(s.Vary[axis].Paths, "+") }

// valueOf returns the value that an axis has at a point.
func (s swept) valueOf(axis int, p experiments.Point) string {
	value, _ := p.Set.Get(s.Vary[axis].Paths[0])
	return value.String()
}

func (s swept) addTable() {
	fields := s.Points[0].Fields()
	first := slices.IndexFunc(fields, func(f field) bool { return !f.Outcome })
	if first > 0 {
		fields = append(slices.DeleteFunc(fields[:first+1:first+1], func(f field) bool { return f == s.main }), s.main)
	} else if first == 0 {
		const most = 8
		fields = slices.DeleteFunc(slices.Clone(fields), func(f field) bool { return f != s.main && slices.Index(fields, f) >= most })
	}
	var columns []string
	for axis := range s.Vary {
		columns = append(columns, s.axisName(axis))
	}
	for _, f := range fields {
		columns = append(columns, ">"+f.Name)
	}
	b := block{table: newTable(columns...)}
	for _, p := range s.Points[:min(len(s.Points), mostRows)] {
		var cells []string
		for axis := range s.Vary {
			cells = append(cells, s.valueOf(axis, p))
		}
		for _, f := range fields {
			if e := level(f, p.Of(f)); f == s.main {
				cells = append(cells, e.withMargin())
			} else {
				cells = append(cells, e.value)
			}
		}
		b.table.add(cells...)
	}
	if s.main.Name == "edge" {
		b.text = fmt.Sprintf("The edge is %s wins less %s, in percentage points. ", s.sides.own(0), s.sides.own(1))
	}
	if b.text += "The sweep's CSV and JSON have every metric."; len(s.Points) > mostRows {
		b.text += fmt.Sprintf(" They also have every point; these are the first %d.", mostRows)
	}
	s.add(b)
}

func (s swept) addLines() {
	var axes chart.Axes
	var xs []float64
	for _, p := range s.Points {
		axes.Names = append(axes.Names, s.valueOf(0, p))
		if x, err := strconv.ParseFloat(s.valueOf(0, p), 64); err == nil {
			xs = append(xs, x)
		}
	}
	if len(xs) == len(s.Points) {
		axes.Names = nil
	} else {
		xs = make([]float64, len(s.Points))
		for i := range xs {
			xs[i] = float64(i)
		}
	}
	labels := chart.Labels{Title: "How the games end", Subtitle: caption(&s.Header, s.Sampling, " each"), X: s.axisName(0), Y: withIntervals("share of games", s.Sampling)}
	var outcomes []chart.Series
	var featured, figures []figure
	for _, f := range s.Points[0].Fields() {
		series := chart.Series{Name: f.Name, Colour: sideColour(f.Side), X: xs}
		for _, p := range s.Points {
			series.Marks = append(series.Marks, mark(f, p.Of(f), ""))
		}
		if f.Outcome {
			outcomes = append(outcomes, series)
			continue
		}
		if f.Group != "" && f != s.main {
			continue
		}
		own := chart.Labels{Title: f.Name + ": " + f.Meaning, Subtitle: labels.Subtitle, X: labels.X, Y: withIntervals(axisOf(f), s.Sampling)}
		series.Colour = sides(s.Sides).colour(f.Name)
		drawn := figure{"metric-" + f.Name, chart.Lines(own, chart.Axes{Percent: f.Rate}, []chart.Series{series})}
		if axes.Names != nil { // a line would suggest values between the names
			drawn.Chart = chart.Scatter(own, chart.Axes{Names: axes.Names, Percent: f.Rate}, series)
		}
		if f == s.main && (s.Measure != nil || outcomes == nil) {
			featured = append(featured, drawn)
		} else {
			figures = append(figures, drawn)
		}
	}
	if axes.Percent = true; outcomes != nil {
		featured = append(featured, figure{"outcomes", chart.Lines(labels, axes, outcomes)})
	}
	if s.add(block{figures: featured, medium: documentsOnly}); figures != nil {
		s.add(block{heading: "Metrics", figures: figures, medium: documentsOnly, detail: true})
	}
}

func axisOf(f field) string {
	switch {
	case f.Rate:
		return "share of games"
	case f.Points:
		return "percentage points"
	}
	return "mean"
}

func (s swept) addHeatMaps() {
	var main, others []figure
	for _, f := range s.Points[0].Fields() {
		if f.Group != "" && f != s.main {
			continue
		}
		grid, widest := chart.Grid{Signed: f.Name == "edge"}, number(0)
		for row := range slices.Chunk(s.Points, s.Vary[1].Values) {
			var values []float64
			grid.Columns = nil
			for _, p := range row {
				e := p.Of(f)
				values, grid.Columns, widest = append(values, float64(e.Value)), append(grid.Columns, s.valueOf(1, p)), max(widest, e.High-e.Low)
			}
			grid.Rows, grid.Values = append(grid.Rows, s.valueOf(0, row[0])), append(grid.Values, values)
		}
		grid.Text = gridText(f, widest)
		labels := chart.Labels{Title: f.Name + ": " + f.Meaning + " (" + axisOf(f) + ")", Subtitle: caption(&s.Header, s.Sampling, " each"), X: s.axisName(1), Y: s.axisName(0)}
		heat := figure{strings.Replace(f.String(), "s.", "-", 1), chart.HeatMap(labels, grid)}
		if f == s.main {
			main = append(main, heat)
		} else {
			others = append(others, heat)
		}
	}
	s.add(block{figures: main, medium: documentsOnly}, block{heading: "Other figures", figures: others, medium: documentsOnly, detail: true})
}

// gridText writes the cells of a heat map to the digits that the widest interval supports.
func gridText(f field, widest number) func(float64) string {
	decimals := map[bool]int{true: 1, false: 2}[f.Points]
	if widest > 0 {
		decimals = min(decimals, decimalsFor(scaleOf(f)*float64(widest)/2))
	}
	return func(x float64) string { return fixed(scaleOf(f)*x, decimals) + map[bool]string{true: "%"}[f.Rate] }
}
