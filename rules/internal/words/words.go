// Package words holds the turns of phrase that every game's replay needs.
package words

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Either returns yes if the condition holds, and otherwise no.
func Either(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}

// Count returns "1 thing" or "2 things".
func Count(n int, thing string) string {
	return strconv.Itoa(n) + " " + thing + Either(n == 1, "", "s")
}

// List joins the items that are not empty as "x, y and z".
func List(items ...string) string {
	items = slices.DeleteFunc(slices.Clone(items), func(s string) bool { return s == "" })
	if last := len(items) - 1; last > 0 {
		return strings.Join(items[:last], ", ") + " and " + items[last]
	}
	return strings.Join(items, "")
}

// Capital returns a name with a capital letter.
func Capital(name string) string {
	first, size := utf8.DecodeRuneInString(name)
	return string(unicode.ToUpper(first)) + name[size:]
}

// Faces returns dice as "6 2 5".
func Faces(dice []int) string {
	texts := make([]string, len(dice))
	for i, face := range dice {
		texts[i] = strconv.Itoa(face)
	}
	return strings.Join(texts, " ")
}
