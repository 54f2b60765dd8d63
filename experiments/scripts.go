package experiments

import (
	"cmp"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"strings"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/param"
)

const scriptExtension = ".star"

func isScript(name string) bool { return strings.EqualFold(filepath.Ext(name), scriptExtension) }

// sameScenario reports whether two names are of one game. A script's folder depends on where a command is typed.
func sameScenario(x, y string) bool { return x == y || (isScript(x) && path.Base(x) == path.Base(y)) }

func (l Library) script(name string) (rules.Scenario, error) {
	if file, source, found := l.shippedFile(name); found {
		return l.Script(file, source)
	}
	if !l.holds(name) && strings.HasPrefix(name, shipped) && l.Shipped != nil {
		_, err := param.Match("shipped game", name, l.shippedGames())
		return rules.Scenario{}, cmp.Or(err, fmt.Errorf("write %s as holmgang list does", param.Quote(name)))
	}
	source, err := l.text(name)
	if err != nil {
		return rules.Scenario{}, err
	}
	return l.Script(filepath.Clean(name), source)
}

func (l Library) shippedGames() []string { return l.shippedNames("*" + scriptExtension) }

// Example returns the script of a shipped game, such as risk or troll/duel. The one with no name is a starter.
func (l Library) Example(name string) (string, error) {
	var names []string
	for _, file := range l.shippedGames() {
		names = append(names, exampleName(file))
	}
	i, err := param.Match("example", exampleName(cmp.Or(name, "starter")), names)
	if err != nil {
		return "", err
	}
	_, source, _ := l.shippedFile(l.shippedGames()[i])
	return source, nil
}

// exampleName returns troll/duel for shipped/troll-duel.star.
func exampleName(file string) string {
	return strings.Replace(strings.TrimSuffix(strings.TrimPrefix(file, shipped), scriptExtension), "-", "/", 1)
}

// A ShippedGame describes a script that comes with holmgang.
type ShippedGame struct {
	Name    string `json:"name"`
	Example string `json:"example"` // its name for init --game
	Summary string `json:"summary"`
}

// listGames reads only the first line of each, as a top level may take a while to run.
func (l Library) listGames() (games []ShippedGame) {
	for _, name := range l.shippedGames() {
		_, source, _ := l.shippedFile(name)
		summary, _, _ := strings.Cut(strings.TrimPrefix(source, "# "), ".\n")
		games = append(games, ShippedGame{name, exampleName(name), summary})
	}
	return games
}

func (l Library) shippedNames(pattern string) []string {
	if l.Shipped == nil {
		return nil
	}
	names, _ := fs.Glob(l.Shipped, pattern) // the pattern is well formed
	for i, name := range names {
		names[i] = shipped + strings.TrimSuffix(name, ".yaml")
	}
	return names
}
