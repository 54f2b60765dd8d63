package saga

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/holmgang/rules/internal/words"
	"example.com/holmgang/rules/param"
)

// anyHires lets a warband hire whom it likes.
const anyHires = "any"

// checkHires holds a warband to the swords for hire that its scenario allows. Each
// place in its list takes one unit, of any of the troops that slashes join.
func (r *recruiter) checkHires(company int) error {
	c := &r.companies[company]
	path, text := c.path+".hires", param.Fold(c.Hires)
	if text == anyHires {
		r.sheet.Respell(path, text)
		return nil
	}
	var places [][]string
	var spelt []string
	for place := range strings.FieldsFuncSeq(words.Either(text == none, "", c.Hires), isListMark) {
		var troops []string
		for name := range strings.SplitSeq(place, "/") {
			i, err := param.Match("troop", strings.TrimSpace(name), r.Combat.troopNames())
			if err != nil && r.sheet.Touched(path) {
				return r.sheet.Blame(path, err)
			} else if err != nil {
				troops = append(troops, strings.TrimSpace(name)) // the user has removed that troop
				continue
			}
			troops = append(troops, r.Combat.Troops[i].Name)
		}
		places, spelt = append(places, troops), append(spelt, strings.Join(troops, "/"))
	}
	allowed := cmp.Or(strings.Join(spelt, " + "), none)
	r.sheet.Respell(path, allowed)
	slices.SortStableFunc(places, func(x, y []string) int { return len(x) - len(y) })
	for _, e := range r.entries {
		if t := &r.Combat.Troops[e.troop]; e.company == company && t.ForHire {
			i := slices.IndexFunc(places, func(troops []string) bool { return slices.Contains(troops, t.Name) })
			if i < 0 {
				return r.faultOf(company, fmt.Sprintf("the warband of %s may hire %s (%s), which leaves no place for %s", c.Name, allowed, path, e.Name))
			}
			places = slices.Delete(places, i, i+1)
		}
	}
	return nil
}

// isListMark tells what may part the items of a list that is typed as text.
func isListMark(r rune) bool { return strings.ContainsRune("+,[]", r) }
