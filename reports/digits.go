package reports

import (
	"math"
	"strconv"
	"strings"

	"example.com/holmgang/experiments"
)

type number = experiments.Number

// An estimate is a figure with its interval, rounded to the digits that the
// interval supports: down to the first digit of its half-width.
type estimate struct{ value, low, high, halfWidth string }

func round(value, low, high, scale number, unit string) estimate {
	half := float64(scale * (high - low) / 2)
	if math.IsNaN(half) || half == 0 {
		plain := (scale * value).String() + unit
		if half == 0 {
			return estimate{plain, plain, plain, "0"}
		}
		return estimate{value: plain}
	}
	decimals := decimalsFor(half)
	text := func(x number) string { return fixed(float64(scale*x), decimals) + unit }
	return estimate{text(value), text(low), text(high), fixed(half, decimals)}
}

// decimalsFor returns the decimals that show one digit of x, once it is rounded.
func decimalsFor(x float64) int { return max(0, int(-math.Floor(math.Log10(x/0.95)))) }

func roundMean(value, low, high number) estimate { return round(value, low, high, 1, "") }

// roundRate gives percentages. Only a rate of exactly 0 or 1 shows as 0% or 100%.
func roundRate(value, low, high number) estimate {
	e := round(value, low, high, 100, "%")
	for text, x := range map[*string]number{&e.value: value, &e.low: low, &e.high: high} {
		shown, _ := strconv.ParseFloat(strings.TrimSuffix(*text, "%"), 64)
		switch {
		case x == 0 || x == 1:
			*text = (100 * x).String() + "%"
		case shown == 0 || shown == 100:
			*text = fixed(100*float64(x), decimalsFor(100*float64(min(x, 1-x)))) + "%"
		}
	}
	return e
}

func (e estimate) interval() string {
	if e.low == "" {
		return "unknown"
	}
	return e.low + " to " + e.high
}

func fixed(x float64, decimals int) string {
	text := strconv.FormatFloat(x, 'f', decimals, 64)
	if strings.Trim(text, "-0.") == "" {
		return strings.TrimPrefix(text, "-")
	}
	return text
}

// thousands writes 1000000 as 1,000,000.
func thousands(n int64) string {
	digits := strconv.FormatInt(n, 10)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

func plural(n int64, thing string) string {
	if n != 1 {
		thing += "s"
	}
	return thousands(n) + " " + thing
}

func whole(n int64) string { return strconv.FormatInt(n, 10) }

// roundUp rounds a positive bound up to one digit.
func roundUp(bound number) float64 {
	unit := math.Pow10(int(math.Floor(math.Log10(float64(bound)))))
	return math.Ceil(float64(bound)/unit-1e-9) * unit
}
