package param

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/hbollon/go-edlib"
	"golang.org/x/text/unicode/norm"
)

var spellings = [...][2]string{{"uneven", "rough"}, {"armor", "armour"}, {"defense", "defence"}}

// Fold returns the form in which names are compared: letter case, spaces, hyphens,
// underscores, American spellings and uneven for rough make no difference.
func Fold(name string) string {
	name = strings.Map(func(r rune) rune {
		switch {
		case 'a' <= r && r <= 'z':
			return r
		case r == '_' || r == '-' || unicode.IsSpace(r):
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKC.String(name))
	for _, s := range spellings {
		name = strings.ReplaceAll(name, s[0], s[1])
	}
	return name
}

// Match returns the index of name among names, compared by [Fold]. Otherwise
// its error says that name is no such thing as what, and offers the nearest.
func Match(what, name string, names []string) (int, error) {
	folded := Fold(name)
	if i := slices.IndexFunc(names, func(n string) bool { return Fold(n) == folded }); i >= 0 {
		return i, nil
	}
	const listed = 16
	choices := ""
	if len(names) <= listed {
		choices = " (choose from " + strings.Join(names, ", ") + ")"
	}
	return 0, fmt.Errorf("unknown %s %s; did you mean %q?%s", what, Quote(name), nearest(name, names), choices)
}

// nearest returns the name that is the fewest slips of the finger from typed.
// One that only adds a prefix to it, as a.armour does to armour, comes first.
func nearest(typed string, names []string) string {
	typed = Fold(clip(typed))
	best, least := "", 0
	for _, name := range names {
		folded := Fold(name)
		slips := edlib.OSADamerauLevenshteinDistance(typed, folded)
		if strings.HasSuffix(folded, "."+typed) || strings.HasSuffix(folded, "/"+typed) {
			slips = 0
		}
		if best == "" || slips < least {
			best, least = name, slips
		}
	}
	return best
}

// Near returns the name that is nearest to a typed one, and whether a slip of the finger could explain the difference.
func Near(typed string, names []string) (string, bool) {
	best := nearest(typed, names)
	return best, best != "" && edlib.OSADamerauLevenshteinDistance(Fold(clip(typed)), Fold(best)) <= (len(best)+2)/4
}

// Quote quotes a user's text for a message: control characters are escaped, and
// long text is cut short.
func Quote(text string) string { return fmt.Sprintf("%q", clip(text)) }

func clip(text string) string {
	const most = 80
	n := 0
	for i := range text {
		if n++; n > most {
			return text[:i] + "…"
		}
	}
	return text
}

// entryName returns a new entry's name in its usual spelling.
func entryName(typed string) (string, error) {
	const longest = 24
	name := strings.Join(strings.Fields(strings.ToLower(norm.NFKC.String(typed))), "-")
	runes := []rune(name)
	stray := func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M, unicode.Nd) && r != '-' && r != '_' }
	if len(runes) == 0 || len(runes) > longest || !unicode.IsLetter(runes[0]) || slices.ContainsFunc(runes, stray) ||
		Fold(name) == likeKey {
		return "", fmt.Errorf("%s cannot be a name: use up to %d letters, digits and hyphens, starting with a letter",
			Quote(typed), longest)
	}
	return name, nil
}
