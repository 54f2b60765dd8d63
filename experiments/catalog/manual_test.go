package catalog_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"example.com/holmgang/experiments"
	"example.com/holmgang/experiments/catalog"
)

func TestTheManualsStudiesRun(t *testing.T) {
	study, found := regexp.MustCompile("(?s)```yaml\n((?:format: 1\n)?scenario: .*?)```"), 0
	for _, page := range must(filepath.Glob("../../docs/*.md"))(t) {
		for _, block := range study.FindAllSubmatch(must(os.ReadFile(page))(t), -1) {
			path := filepath.Join(t.TempDir(), filepath.Base(page)+".yaml")
			if err := os.WriteFile(path, block[1], 0o600); err != nil {
				t.Fatal(err)
			}
			if warnings := run(t, must(catalog.Library().Open(path))(t), 20, 1).Sheet.Warnings; warnings != nil {
				t.Errorf("%s: %v", page, warnings)
			}
			found++
		}
	}
	if found < 4 {
		t.Errorf("only %d studies found", found)
	}
}

func TestTheManualsParametersExist(t *testing.T) {
	var paths strings.Builder
	for _, s := range catalog.Library().Scenarios {
		for _, p := range must(experiments.Params(experiments.NewStudy(s)))(t).Params {
			paths.WriteString(p.Path + "\n")
		}
	}
	table := regexp.MustCompile(`(?m)^\|.*\| (?:parameters?|to read it otherwise) \|\n((?:\|.*\n)+)`)
	cell, name, anyName, found := regexp.MustCompile(`(?m)[^|]*\|$`), regexp.MustCompile("`(.*?)`"), regexp.MustCompile(`[A-Z]+|\\\*`), 0
	for _, page := range must(filepath.Glob("../../docs/*.md"))(t) {
		for _, rows := range table.FindAllStringSubmatch(string(must(os.ReadFile(page))(t)), -1) {
			for _, path := range name.FindAllStringSubmatch(strings.Join(cell.FindAllString(rows[1], -1), ""), -1) {
				if found++; !regexp.MustCompile(`(?m)^` + anyName.ReplaceAllString(regexp.QuoteMeta(path[1]), ".+") + `$`).MatchString(paths.String()) {
					t.Errorf("%s names %s", page, path[1])
				}
			}
		}
	}
	if found < 200 {
		t.Errorf("only %d parameters found", found)
	}
}

func TestShippedStudiesReadBackFromInit(t *testing.T) {
	library, path := catalog.Library(), filepath.Join(t.TempDir(), "copy.yaml")
	for _, listed := range must(experiments.List(library))(t).Studies {
		s := must(library.Open(listed.Name))(t)
		starter := must(experiments.Starter(s))(t)
		if err := os.WriteFile(path, []byte(starter), 0o600); err != nil {
			t.Fatal(err)
		}
		copied := must(library.Open(path))(t)
		if again := must(experiments.Starter(copied))(t); again != starter || copied.Meant() != s.Meant() || s.Title == "" || len(copied.Unused("")) != len(s.Unused("")) {
			t.Errorf("%s reads back as\n%s", listed.Name, again)
		}
	}
}
