package experiments

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"example.com/holmgang/experiments/internal/document"
	"example.com/holmgang/rules"
	"example.com/holmgang/rules/param"
)

// A Library is what can be asked for by name.
type Library struct {
	Scenarios []rules.Scenario

	// Shipped holds study and suite files. NAME.yaml there is called shipped/NAME.
	// NAME.star there is an example of a game.
	Shipped fs.FS

	// Files, if set, stands in for the disk: it returns the text of a study or a script.
	Files func(name string) (string, error)

	// Script reads a game's script.
	Script func(file, source string) (rules.Scenario, error)
}

const shipped = "shipped/"

// ShippedSuite names the balance suite among the shipped files.
const ShippedSuite = shipped + "balance"

// Scenario returns the scenario of a name, or of a file that ends in .star. Its error offers the nearest name.
func (l Library) Scenario(name string) (rules.Scenario, error) {
	if isScript(name) && l.Script != nil {
		return l.script(name)
	}
	names := make([]string, len(l.Scenarios))
	for i, s := range l.Scenarios {
		names[i] = s.Name
	}
	i, err := param.Match("scenario", name, names)
	if err != nil {
		return rules.Scenario{}, err
	}
	return l.Scenarios[i], nil
}

// Open returns the study that a name stands for: a scenario or a script as it comes, a
// shipped study, or a study file, which is JSON if its name ends in .json and
// otherwise YAML. Errors name the file and the line. The settings are checked
// when the study is used.
func (l Library) Open(name string) (Study, error) {
	scenario, err := l.Scenario(name)
	if err == nil || isScript(name) {
		return NewStudy(scenario), err
	}
	if filepath.Ext(name) == "" && !l.holds(name) && !strings.HasPrefix(name, shipped) {
		return Study{}, err
	}
	root, err := l.read(name)
	if err != nil {
		return Study{}, err
	}
	return l.studyFrom(root)
}

// beside returns the name of a file that another names, whose folder it is relative to.
func (l Library) beside(file, name string) string {
	if _, _, found := l.shippedFile(name); found || filepath.IsAbs(name) || (filepath.Ext(name) == "" && strings.HasPrefix(name, shipped)) {
		return name
	}
	return filepath.Join(filepath.Dir(file), filepath.FromSlash(strings.ReplaceAll(name, `\`, "/")))
}

func (l Library) shippedStudies() []string {
	names := l.shippedNames("*.yaml")
	return slices.DeleteFunc(names, func(name string) bool { return name == ShippedSuite })
}

// shippedFile returns the name and the text of the shipped file that name stands for, if any.
func (l Library) shippedFile(name string) (file, text string, found bool) {
	file, found = strings.CutPrefix(filepath.ToSlash(name), shipped)
	if !found || l.Shipped == nil {
		return "", "", false
	}
	if path.Ext(file) == "" {
		file += ".yaml"
	}
	data, err := fs.ReadFile(l.Shipped, file)
	return shipped + file, string(data), err == nil
}

// read reads a shipped file, or else one on disk.
func (l Library) read(name string) (*document.Node, error) {
	if file, text, found := l.shippedFile(name); found {
		return document.Parse(file, text)
	}
	if !l.holds(name) && strings.HasPrefix(name, shipped) && l.Shipped != nil {
		_, err := param.Match("shipped study", name, l.shippedStudies())
		return nil, cmp.Or(err, fmt.Errorf("write %s as holmgang list does", param.Quote(name)))
	}
	text, err := l.text(name)
	if err != nil {
		return nil, err
	}
	return document.Parse(name, text)
}

func (l Library) text(name string) (string, error) {
	if l.Files != nil {
		return l.Files(name)
	}
	return param.ReadText(name)
}

// holds reports whether there is a user's file of a name.
func (l Library) holds(name string) bool {
	if l.Files != nil {
		_, err := l.Files(name)
		return err == nil
	}
	info, err := os.Stat(name)
	return err == nil && !info.IsDir()
}
