package reports

import (
	"fmt"
	"slices"
	"strings"

	"example.com/holmgang/experiments"
	"example.com/holmgang/reports/chart"
)

var (
	edgeField = field{Name: "edge", Points: true}
	winsField = field{Name: "wins", Points: true, Rate: true}
)

// Tournament lays out which entries beat which.
func Tournament(result *experiments.TournamentResult) *Report {
	h := &result.Header
	r := newReport(h, fmt.Sprintf("A tournament of %d matches: %s", len(result.Matches), how(result.Sampling, " each")), asJSON(result))
	r.find(tournamentFinding(result) + breakEvenFinding(result.BreakEven))
	subtitle := caption(h, result.Sampling, " each")
	if result.Open {
		r.addRanking("Ranking", "ranking", result.Ranking, result.Mix, subtitle)
		r.addBreakEvens(result.BreakEven)
	} else {
		r.addRanking("Ranking, "+r.sides.name(0), "ranking-a", result.Ranking, result.Mix, subtitle)
		r.addRanking("Ranking, "+r.sides.name(1), "ranking-b", result.RankingB, result.MixB, subtitle)
	}

	t, grid, widest := newTable("entry"), chart.Grid{Rows: result.Rows, Columns: result.Columns, Signed: true}, number(0)
	t.addNumeric(result.Columns...)
	for i, row := range result.Matrix {
		cells, values := []string{result.Rows[i]}, []float64(nil)
		for _, e := range row {
			cells, values, widest = append(cells, signed(shift(edgeField, e).value)), append(values, float64(e.Value)), max(widest, e.High-e.Low)
		}
		if result.Open {
			cells[1+i] = ""
		}
		t.add(cells...)
		grid.Values = append(grid.Values, values)
	}
	grid.Text = gridText(edgeField, widest)
	labels := chart.Labels{Title: "The row's wins less the column's, in percentage points", Subtitle: subtitle, X: r.sides.name(1), Y: r.sides.name(0)}
	if result.Open {
		labels.X, labels.Y = "opponent", "entry"
	}
	r.add(block{heading: "Matrix", text: labels.Title + map[bool]string{true: ", over both seats.", false: "."}[result.Open], table: t},
		block{figures: drawn("matrix", chart.HeatMap(labels, grid)), medium: documentsOnly})

	if len(result.Loops) > 1 {
		r.add(block{heading: "Loops", items: loopsInWords(result)})
	}
	r.csv = [][]string{slices.Concat([]string{"a", "b"}, figureColumns)}
	for _, m := range result.Matches {
		r.csv = append(r.csv, figureRows(m.Figures, m.A, m.B)...)
	}
	return r.finish(h)
}

func leader(ranking []experiments.Standing) string {
	top := ranking[0]
	text := fmt.Sprintf("%s, winning %s of its games", top.Name, level(winsField, top.Wins).value)
	if len(ranking) > 1 && ranking[1].Edge.High >= top.Edge.Low-1e-7 {
		text += ", though " + ranking[1].Name + " cannot be told from it"
	}
	return text
}

func tournamentFinding(result *experiments.TournamentResult) string {
	seat := shift(edgeField, result.FirstSeatEdge)
	text := fmt.Sprintf("The best record is that of %s. The first seat is worth %s points%s.", leader(result.Ranking), seat.value, seat.giveOrTake())
	mixes := " The mix that nothing beats is " + mixInWords(result.Mix) + "."
	if !result.Open {
		s := sides(result.Sides)
		text = fmt.Sprintf("For %s the best record is that of %s. For %s it is that of %s.", s.name(0), leader(result.Ranking), s.name(1), leader(result.RankingB))
		mixes = fmt.Sprintf(" The best mixes are %s against %s, which give %s an edge of about %s points.",
			mixInWords(result.Mix), mixInWords(result.MixB), s.name(0), fixed(100*float64(result.Value), 1))
	}
	if result.Method == experiments.Sample {
		mixes = " Going by these samples, t" + strings.TrimPrefix(mixes, " T")
	}
	if len(result.Loops) == 0 {
		return text + " No rock-paper-scissors loop shows." + mixes
	}
	return text + " There is a loop: " + loopsInWords(result)[0] + mixes
}

func loopsInWords(result *experiments.TournamentResult) []string {
	link := map[bool]string{true: " beats ", false: " is met by "}[result.Open]
	var all []string
	for _, loop := range result.Loops {
		all = append(all, loop[0]+link+strings.Join(append(slices.Clone(loop[1:]), loop[0]), ", which"+link)+".")
	}
	return all
}

func (r *Report) addRanking(heading, name string, ranking []experiments.Standing, best mix, subtitle string) {
	t := newTable("entry", ">wins", ">edge, in points", ">best mix", ">cost")
	var bars []chart.Bar
	costs := chart.Series{Colour: chart.Blue}
	for _, s := range ranking {
		wins, cost := level(winsField, s.Wins), ""
		if s.Cost != nil {
			cost, costs.X, costs.Marks = s.Cost.String(), append(costs.X, float64(*s.Cost)), append(costs.Marks, mark(winsField, s.Wins, s.Name))
		}
		share, _ := best.Get(s.Name)
		t.add(s.Name, wins.value, signed(shift(edgeField, s.Edge).withMargin()), percent(share, 0), cost)
		bars = append(bars, chart.Bar{Name: s.Name, Rate: float64(s.Wins.Value), Low: float64(s.Wins.Low), High: float64(s.Wins.High), Note: wins.value, Colour: chart.Blue})
	}
	const winning = "games won, against all opponents"
	figures := drawn(name, chart.Rates(chart.Labels{Title: heading, Subtitle: subtitle, X: winning, Y: "entry"}, bars))
	if costs.X == nil {
		t.drop(4)
	} else {
		labels := chart.Labels{Title: "Win rate against cost", Subtitle: subtitle, X: "cost", Y: winning}
		figures = append(figures, figure{name + "-cost", chart.Scatter(labels, chart.Axes{Percent: true}, costs)})
	}
	r.add(block{heading: heading, table: t}, block{figures: figures, medium: documentsOnly})
}
