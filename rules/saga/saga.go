// Package saga plays a club's 1066 campaign for SAGA, Studio Tomahawk's game of
// Dark Age warbands. It is an unofficial model, and no rulebook.
//
// A melee or a volley is a [Bout]: both players take their options, and the same
// reckoning then gives the dice that are rolled and the forecast that a player
// goes by. A battle is the core rules on a table, and a scenario adds its few own.
package saga

import (
	"strconv"
	"strings"

	"example.com/holmgang/rules/field"
)

const credit = "SAGA is by Studio Tomahawk, and its 1066 campaign by the author of the blog Harold's Revenge (2016). This is an unofficial model, and no rulebook."

const none = "none"

// sampler is the version of the way in which trials are drawn.
const sampler = 1

// inches is a length that may be typed by its name.
type inches int

// The measuring sticks.
const (
	veryShort inches = 2
	short     inches = 4
	medium    inches = 6
	long      inches = 12
)

// Inches returns the number for a length that is typed as VS, S, M or L, or with its unit.
func Inches(text string) string {
	plain := strings.ToLower(strings.TrimSpace(text))
	if length, named := map[string]inches{"vs": veryShort, "s": short, "m": medium, "l": long}[plain]; named {
		return strconv.Itoa(int(length))
	}
	for _, unit := range []string{`"`, "inches", "inch", "in"} {
		if number, found := strings.CutSuffix(plain, unit); found && number != "" {
			return number
		}
	}
	return text
}

func (inches) Unalias(text string) string { return Inches(text) }

func (n inches) ticks() int { return int(n) * field.Scale }

// shortened returns the next shorter stick.
func (n inches) shortened() inches {
	for _, stick := range [...]inches{long, medium, short, veryShort} {
		if stick < n {
			return stick
		}
	}
	return n
}

func when(condition bool, n int) int {
	if condition {
		return n
	}
	return 0
}

// per returns n for every so many figures. Fractions round up.
func per(n, figures, every int) int { return (n*figures + every - 1) / every }
