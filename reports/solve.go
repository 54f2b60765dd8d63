package reports

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"example.com/holmgang/experiments"
	"example.com/holmgang/reports/chart"
	"example.com/holmgang/rules"
)

type mix = experiments.Named[number]

// A solved lays out one SolveResult.
type solved struct {
	*Report
	*experiments.SolveResult
}

// Solve lays out best play: its value, the opening mixes, dead cards and crib sheets.
func Solve(result *experiments.SolveResult) *Report {
	h := &result.Header
	about, flags := "Best play for the goal "+result.Goal, []string{"--goal", result.Goal}
	if result.Fix != "" {
		about, flags = fmt.Sprintf("The best reply to %s's strategy for the goal %s", result.Fix, result.Goal), append(flags, "--fix", result.Fix)
	}
	s := solved{newReport(h, about, asJSON(result)), result}
	s.csv = [][]string{{"kind", "side", "role", "situation", "card", "value", "times", "faces", "cost"}}
	s.row("value", "", "", "", "", result.Value.String())
	if result.Reason != "" {
		s.finding = "This goal has no finite value: " + result.Reason + "."
		s.add(block{alert: s.finding, lead: true, text: "That is a finding about the rules. The goal is " + result.Meaning + "."})
	} else {
		s.row("exploitability", "", "", "", "", result.Exploitability.String())
		s.addValue()
		s.addOpenings()
		s.addCards()
		s.addCrib()
	}
	s.addFooting(h, command(h, "solve", flags...))
	return s.Report
}

func (s solved) row(cells ...string) {
	s.csv = append(s.csv, append(cells, make([]string, len(s.csv[0])-len(cells))...))
}

// amount writes an amount of the goal. Chances are in percentage points.
func (s solved) amount(x number, decimals int) string {
	if s.Points {
		return fixed(float64(x), decimals+1)
	}
	return fixed(100*float64(x), decimals)
}

func (s solved) unit() string {
	if s.Points {
		return "points"
	}
	return "percentage points"
}

func (s solved) addValue() {
	who := "If both sides play best"
	if s.Fix != "" {
		who = fmt.Sprintf("If %s keeps to its strategy and the other side makes the most of it", s.Fix)
	}
	b := block{lead: true, text: fmt.Sprintf("%s, the value is %s %s: %s.", who, s.amount(s.Value, 4), s.unit(), s.Meaning)}
	if s.Loss != nil {
		b.text += fmt.Sprintf(" With best play on both sides it is %s, so that strategy loses %s.", s.amount(*s.Equilibrium, 4), s.amount(*s.Loss, 4))
		s.row("equilibrium", "", "", "", "", s.Equilibrium.String())
		s.row("loss", s.Fix, "", "", "", s.Loss.String())
	}
	s.finding = b.text + s.advice()
	b.text += fmt.Sprintf(" Exploitability is under %.0e: no side that is free to change its mixes could gain more.", roundUp(s.Exploitability+1e-12))
	if s.Stalls > 0 {
		b.alert = fmt.Sprintf("Best play is to stall: %s of games never end. That is a finding about the rules.", percent(s.Stalls, 1))
		s.finding = b.alert
	}
	s.add(b)
}

// advice sums up the opening and the dead cards.
func (s solved) advice() string {
	var dead []string
	for _, c := range s.Cards {
		if name := c.Name + map[bool]string{true: " in " + c.Role, false: " for " + c.Side}[s.Attack != nil]; c.Dead && !slices.Contains(dead, name) {
			dead = append(dead, name)
		}
	}
	var plays []string
	for side, m := range []mix{s.Openings[0].A, s.Openings[0].B} {
		if len(m) > 0 {
			plays = append(plays, rules.SideOf(side).String()+" plays "+mixInWords(m))
		}
	}
	text := ""
	if plays != nil {
		text = " At the start " + strings.Join(plays, ", and ") + "."
	}
	if dead != nil {
		text += " Never played: " + inWords(dead) + "."
	}
	return text
}

// mixInWords lists the cards that a mix plays.
func mixInWords(m mix) string {
	var parts []string
	for _, card := range m {
		if card.Value > 0 {
			parts = append(parts, card.Name+" "+percent(card.Value, 0))
		}
	}
	return strings.Join(parts, ", ")
}

func (s solved) addOpenings() {
	t := newTable("first turn", "a plays", "b plays")
	var figures []figure
	for _, o := range s.Openings {
		if len(o.A)+len(o.B) == 0 {
			return // the game opens with a roll
		}
		turn, title := "the first step", "The opening mixes"
		if o.Mover != "" {
			turn = o.Mover + "'s turn"
			title += ", on " + turn
		}
		t.add(strings.TrimSuffix(turn, " turn"), mixInWords(o.A), mixInWords(o.B))
		var bars []chart.Bar
		for side, m := range []mix{o.A, o.B} {
			name := rules.SideOf(side).String()
			for _, card := range m {
				share := float64(card.Value)
				bars = append(bars, chart.Bar{Name: name + ": " + card.Name, Rate: share, Low: share, High: share, Note: percent(card.Value, 1), Colour: sides(nil).colour(name)})
				s.row("opening", name, "", turn, card.Name, card.Value.String())
			}
		}
		labels := chart.Labels{Title: title, Subtitle: s.Scenario + ", goal " + s.Goal + ", " + changes(&s.Header), X: "how often to play it", Y: "card"}
		figures = append(figures, figure{strings.TrimSuffix("opening-"+o.Mover, "-"), chart.Rates(labels, bars)})
	}
	rule := "Of equally good mixes, this is the one that plays the first card most, then the second, and so on."
	if s.Ties == "spread" {
		rule = "Of equally good cards, each has a share, as favouring the first would let the game stall at a loss."
	}
	s.add(block{heading: "The opening", text: rule, table: t}, block{figures: figures, medium: documentsOnly})
}

// A sideTable is a table about one side in one role.
type sideTable struct {
	side, role, note string
	*table
}

// mergeMirrors keeps one of two tables that differ only in their side.
func mergeMirrors(tables []sideTable) []sideTable {
	var kept []sideTable
	for _, t := range tables {
		twin := slices.IndexFunc(kept, func(k sideTable) bool {
			return k.role == t.role && k.note == t.note && reflect.DeepEqual(k.rows, t.rows)
		})
		if twin >= 0 {
			kept[twin].side = "either side"
		} else {
			kept = append(kept, t)
		}
	}
	return kept
}

func (s solved) addCards() {
	var tables []sideTable
	for _, c := range s.Cards {
		if last := len(tables) - 1; last < 0 || tables[last].side != c.Side || tables[last].role != c.Role {
			tables = append(tables, sideTable{side: c.Side, role: c.Role, table: newTable("card", ">played", ">costs", "verdict")})
		}
		var verdicts []string
		if c.Dead {
			verdicts = append(verdicts, map[bool]string{false: "never played", true: "never picked, though it ties"}[c.Cost == 0])
		}
		if len(c.BeatenBy) > 0 {
			verdicts = append(verdicts, "beaten by "+strings.TrimSuffix(mixInWords(c.BeatenBy), " 100%"))
		}
		share := c.Share
		if !c.Dead {
			share = max(share, math.SmallestNonzeroFloat64)
		}
		tables[len(tables)-1].add(c.Name, percent(share, 1), s.amount(c.Cost, 2), strings.Join(verdicts, "; "))
		s.row("card", c.Side, c.Role, "", c.Name, c.Share.String(), "", "", c.Cost.String())
	}
	s.add(block{heading: "Live and dead cards", text: "How much of best play each card makes up. Then, in the commonest situation: the " + s.unit() +
		" that it costs against the foe's mix, and any blend of other cards that is never worse and sometimes better."})
	for _, t := range mergeMirrors(tables) {
		s.add(block{text: capital(t.role) + ", " + t.side + ":", table: t.table})
	}
}

func capital(word string) string { return strings.ToUpper(word[:1]) + word[1:] }

// dieTable writes the faces of each card as ranges.
func dieTable(faces experiments.Named[int]) string {
	var parts []string
	next := 1
	for _, card := range faces {
		switch {
		case card.Value == 1:
			parts = append(parts, fmt.Sprintf("%d %s", next, card.Name))
		case card.Value > 1:
			parts = append(parts, fmt.Sprintf("%d–%d %s", next, next+card.Value-1, card.Name))
		}
		next += card.Value
	}
	return strings.Join(parts, ", ")
}

func (s solved) addCrib() {
	var tables []sideTable
	for _, sheet := range s.Crib {
		t := sideTable{sheet.Side, sheet.Role, percent(sheet.Covers, 0), newTable("situation", ">a game", "best mix", "roll a D"+strconv.Itoa(sheet.Die), ">costs")}
		for _, row := range sheet.Rows {
			t.add(row.Situation, fixed(float64(row.Times), 2), mixInWords(row.Mix), dieTable(row.Faces), s.amount(row.Cost, 2))
			for i, card := range row.Mix {
				s.row("crib", sheet.Side, sheet.Role, row.Situation, card.Name, card.Value.String(), row.Times.String(), strconv.Itoa(row.Faces[i].Value), row.Cost.String())
			}
		}
		tables = append(tables, t)
	}
	text := "Find your situation, and roll in secret for your card. Each line says how often it arises in a game. The cost is the " + s.unit() +
		" that each roll on that line gives away, compared with the exact mix."
	if s.Attack != nil {
		text += " A situation lists what has changed since the start. The mix may vary with the turn order: " +
			"the percentages are its average, and the table is the one that does best without knowing it."
	}
	s.add(block{heading: "Crib sheet", detail: true, newPage: true, text: text})
	for _, t := range mergeMirrors(tables) {
		s.add(block{text: fmt.Sprintf("%s, %s (%s of all picks):", capital(t.role), t.side, t.note), table: t.table, detail: true})
	}
}
