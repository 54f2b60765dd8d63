package reports

import (
	"fmt"
	"strings"

	"example.com/holmgang/reports/chart"
	"example.com/holmgang/rules"
)

// sides are a game's own names for sides a and b, which are plurals, or nil if it has none.
type sides []string

// name returns "side a" or "the Vikings".
func (s sides) name(side int) string {
	if s == nil {
		return "side " + rules.SideOf(side).String()
	}
	return "the " + strings.ToUpper(s[side][:1]) + s[side][1:]
}

// own returns "a's", "the Vikings'" or "the English side's".
func (s sides) own(side int) string {
	if s == nil {
		return rules.SideOf(side).String() + "'s"
	}
	if !strings.HasSuffix(s[side], "s") {
		return s.name(side) + " side's"
	}
	return s.name(side) + "'"
}

// lead returns "a leads" or "the Vikings lead".
func (s sides) lead(side int) string {
	if s == nil {
		return rules.SideOf(side).String() + " leads"
	}
	return s.name(side) + " lead"
}

// win opens a sentence with how often each side wins.
func (s sides) win(a, b string) string {
	if s == nil {
		return fmt.Sprintf("Side a wins %s and side b %s", a, b)
	}
	return fmt.Sprintf("T%s win %s and %s %s", s.name(0)[1:], a, s.name(1), b)
}

// colour is that of the side that a metric's name mentions.
func (s sides) colour(metric string) chart.Colour {
	for side := range 2 {
		if strings.Contains("."+metric+".", "."+rules.SideOf(side).String()+".") || (s != nil && strings.HasPrefix(metric, s[side]+".")) {
			return sideColour(rules.SideOf(side))
		}
	}
	return chart.Grey
}
