package experiments

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/holmgang/rules/dice"
	"example.com/holmgang/rules/param"
)

// mostLevels is how many values stand for a range of numbers that is wider.
const mostLevels = 25

// Levels returns values that cover a parameter's whole range.
func (s Study) Levels(p param.Param) []string {
	var levels []string
	switch p.Kind {
	case param.Named:
		return p.Levels
	case param.Text:
		levels = p.Levels
		for _, strategy := range s.Scenario.Strategies {
			if !strategy.Pattern && strategy.Side == "" && p.Levels == nil && strings.HasSuffix(p.Path, "strategy") {
				levels = append(levels, strategy.Name)
			}
		}
	case param.Dice:
		for shift := -3; shift <= 3; shift++ {
			levels = append(levels, shifted(p, shift)...)
		}
	case param.Fraction:
		levels = scaled(p, 0, 25, 50, 75, 90, 100, 110, 125, 150, 200)
	case param.Whole:
		low, high := whole(p.Levels[0]), whole(p.Levels[1])
		steps := max(1, min(high-low, mostLevels-1))
		for i := range steps + 1 {
			levels = append(levels, strconv.Itoa(low+(high-low)*i/steps))
		}
	}
	return slices.Compact(levels)
}

// whole reads a number that the param package wrote.
func whole(text string) int {
	n, _ := strconv.Atoi(text)
	return n
}

// shifted returns a number or dice with more added, if that is in range.
func shifted(p param.Param, more int) []string {
	e, err := dice.Parse(fmt.Sprintf("%s%+d", p.Value, more))
	if low, high := e.Span(); err != nil || low < whole(p.Levels[0]) || high > whole(p.Levels[1]) {
		return nil
	}
	return []string{e.String()}
}

// scaled returns some percentages of a fraction.
func scaled(p param.Param, percentages ...float64) (levels []string) {
	x, _ := strconv.ParseFloat(p.Value.String(), 64) // the param package wrote it
	for _, percent := range percentages {
		levels = append(levels, Number(x*percent/100).String())
	}
	return levels
}

// levers returns the parameters that the study asks about.
func (s Study) levers(sheet *param.Sheet) ([]param.Param, error) {
	params, err := paramsUnder(sheet, s.Under)
	params = slices.DeleteFunc(slices.Clone(params), func(p param.Param) bool { return s.Assumptions && !p.Basis.Ours() })
	if err == nil && len(params) == 0 {
		err = errors.New("none of those parameters is a ruling or an assumption")
	}
	return params, err
}

// nudgesOf returns a parameter's neighbouring values: a step to either side, or
// every other reading where there are few.
func (s Study) nudgesOf(p param.Param) []string {
	const fewLevels = 4
	levels := s.Levels(p)
	switch at := slices.Index(levels, p.Value.String()); {
	case p.Kind == param.Whole || p.Kind == param.Dice:
		step := max(1, whole(p.Value.String())/10)
		return slices.Concat(shifted(p, -step), shifted(p, step))
	case p.Kind == param.Fraction:
		levels = scaled(p, 90, 110)
	case p.Kind == param.Named && len(levels) > fewLevels:
		levels = levels[max(0, at-1):min(len(levels), at+2)]
	}
	return slices.DeleteFunc(slices.Clone(levels), func(level string) bool { return level == p.Value.String() })
}
