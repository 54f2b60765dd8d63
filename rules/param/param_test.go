package param_test

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/holmgang/rules/dice"
	"example.com/holmgang/rules/param"
)

type kit int

func (kit) Names() []string { return []string{"none", "light-armour"} }

type hero struct {
	Kit    kit  `param:"armour" doc:"what he wears"`
	Brave  bool `param:"is_brave" basis:"ruling" doc:"he stands"`
	Weight int  `param:"weight" range:"0..2000" doc:"what he carries"`
}

func (h hero) Default(name string) string {
	if name == "weight" && h.Kit == 1 {
		return "30"
	}
	return ""
}

type (
	card struct {
		Name string
		Cost int `param:"cost" range:"0..9" doc:"the cost of {1}"`
	}
	row struct {
		Name  string
		Cells []card `param:"" follows:"columns"`
	}
	config struct {
		Hero    hero      `param:"a" basis:"source"`
		Damage  dice.Expr `param:"damage" range:"0..12"`
		Rows    []card    `param:"rows" entries:"1..3"`
		Columns []card    `param:"columns" entries:"1..3"`
		Grid    []row     `param:"grid" follows:"rows"`
	}
)

// apply takes settings as lines of a file, or as flags if they start with "--".
func apply(lines ...string) (*config, *param.Sheet, error) {
	c := &config{
		Damage: dice.MustParse("d6"), Rows: []card{{"hi", 1}, {"lo", 2}}, Columns: []card{{"x", 3}},
		Grid: []row{{"hi", []card{{"x", 4}}}, {"lo", []card{{"x", 5}}}},
	}
	var settings []param.Setting
	for i, line := range lines {
		line, flag := strings.CutPrefix(line, "--")
		path, value, _ := strings.Cut(line, "=")
		s := param.Set(path, value)
		if !flag {
			s.File, s.Line = "f.yaml", i+1
		}
		settings = append(settings, s)
	}
	sheet, err := param.Apply(c, settings)
	return c, sheet, err
}

func TestChanges(t *testing.T) {
	for given, want := range map[string]string{
		" A . Armor = Light Armor |a.Is Brave=YES|damage=1 D6+2": "[{a.armour light-armour} {a.is_brave true} {damage d6+2}]",
		"a.weight=0|a=|damage=1d6":                               "[]",
		"a.armour=light_armour|a.weight=30":                      "[{a.armour light-armour}]",
		"a.armour=light_armour|a.weight=0":                       "[{a.armour light-armour} {a.weight 0}]",
		"a.weight=5|--a.weight=010":                              "[{a.weight 10}]",
		"grid.Big Swing.like=HI|rows.lo=null":                    "[{rows.big-swing.like hi} {rows.lo null}]",
		"rows.new.like=hi|rows.new.cost=7|--rows.new=null":       "[]",
		"rows.m.like=hi|rows.n.like=hi|rows.hi=null":             "[{rows.m.like hi} {rows.n.like hi} {rows.hi null}]",
	} {
		_, sheet, err := apply(strings.Split(given, "|")...)
		if err != nil {
			t.Errorf("%s: %v", given, err)
		} else if got := fmt.Sprint(sheet.Changes()); got != want {
			t.Errorf("%s: got %s, want %s", given, got, want)
		}
	}
}

func TestFaults(t *testing.T) {
	for given, want := range map[string]string{
		"a.wieght=1":                        `f.yaml:1: unknown parameter "a.wieght"; did you mean "a.weight"?`,
		"--weight=1":                        `did you mean "a.weight"?`,
		"b=":                                `unknown parameter "b"; did you mean "a"?`,
		"a=1":                               `a is a group of parameters`,
		"a.armour=nun":                      `unknown value "nun"; did you mean "none"?`,
		"a.weight=2001|--a.weight=1":        `f.yaml:1: a.weight: 2001 is out of range (want 0..2000)`,
		"a.weight=1.5":                      `not a whole number`,
		"a.weight=1.000":                    `ambiguous`,
		"a.weight=":                         `a value is missing`,
		"a.weight=null":                     `a value is missing`,
		"a.is_brave=ture":                   `did you mean "true"?`,
		"damage=3d6":                        `3d6 rolls 3..18, which is out of range`,
		"a.armour=none|A.armor=none":        `f.yaml:2: a.armour is repeated: it is already set on line 1`,
		"rows.mid.cost=1":                   `rows.NAME.like=hi`,
		"rows.mid.like=high":                `mid is like an unknown entry "high"; did you mean "hi"?`,
		"rows.m.like=n|rows.n.like=m":       `unknown entry`,
		"rows.hi.like=lo":                   `already an entry "hi"`,
		"rows.<b>.like=lo":                  `cannot be a name`,
		"rows.m.like=hi|rows.n.like=hi":     `f.yaml:2: rows: it holds at most 3 entries`,
		"columns.x=null":                    `columns needs at least 1`,
		"rows.hi=":                          `write null to remove it`,
		"rows.hii=null":                     `did you mean "hi"?`,
		"grid.hi.x=null":                    `grid.hi.x is a group`,
		"grid.hi.x.cost=1|rows.hi=null":     `grid.hi.x.cost cannot be set: rows.hi is removed`,
		"rows.m=null|rows.m.like=hi":        `both added and removed`,
		"a.weight=-1|a.armour=x|damage=d99": `f.yaml:3: damage`,
	} {
		if _, _, err := apply(strings.Split(given, "|")...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", given, err, want)
		}
	}
}

func TestRepeatedFlagWarns(t *testing.T) {
	c, sheet, err := apply("--a.weight=1", "--a.weight=2")
	if err != nil || c.Hero.Weight != 2 || len(sheet.Warnings) != 1 {
		t.Errorf("weight %d, warnings %v, error %v", c.Hero.Weight, sheet.Warnings, err)
	}
}

func TestNewEntriesFollowTheirModelsInAnyOrder(t *testing.T) {
	lines := []string{"rows.mid.like=hi", "columns.y.like=x", "grid.hi.y.cost=8", "grid.lo.x.cost=9", "rows.hi.cost=6", "grid.lo.y.cost=0"}
	rapid.Check(t, func(t *rapid.T) {
		c, sheet, err := apply(rapid.Permutation(lines).Draw(t, "order")...)
		const want = "[{hi 6} {lo 2} {mid 6}] [{hi [{x 4} {y 8}]} {lo [{x 9} {y 0}]} {mid [{x 4} {y 8}]}]"
		if got := fmt.Sprint(c.Rows, c.Grid); err != nil || got != want {
			t.Fatalf("got %s, %v", got, err)
		}
		checkChangesRebuild(t, sheet)
	})
}

func TestANewEntryHasListsOfItsOwn(t *testing.T) {
	type band struct {
		Name string
		Men  []card `param:"men" entries:"1..4"`
	}
	lines := []string{"bands.a.men.archer.like=karl", "bands.b.like=a", "bands.b.men.hero.like=archer", "bands.b.men.hero.cost=5", "bands.b.men.karl=null"}
	rapid.Check(t, func(t *rapid.T) {
		c := &struct {
			Bands []band `param:"bands" entries:"1..3" basis:"source"`
		}{[]band{{"a", []card{{"karl", 1}}}}}
		var settings []param.Setting
		for _, line := range rapid.Permutation(lines).Draw(t, "order") {
			path, value, _ := strings.Cut(line, "=")
			settings = append(settings, param.Set(path, value))
		}
		if _, err := param.Apply(c, settings); err != nil || fmt.Sprint(c.Bands) != "[{a [{karl 1} {archer 1}]} {b [{archer 1} {hero 5}]}]" {
			t.Fatalf("got %v, %v", c.Bands, err)
		}
	})
}

func checkChangesRebuild(t rapid.TB, sheet *param.Sheet) {
	t.Helper()
	var lines []string
	for _, c := range sheet.Changes() {
		lines = append(lines, c.Path+"="+c.Value.String())
	}
	if _, again, err := apply(lines...); err != nil || fmt.Sprint(again.Params) != fmt.Sprint(sheet.Params) {
		t.Fatalf("the changes %v do not rebuild the sheet: %v", lines, err)
	}
}

func TestParseWhole(t *testing.T) {
	for _, text := range []string{"1000000", "1e6", "1E+06", "1M", "1 m", "1000k", "0.001B", "1_000_000", "1,000,000", "1 000 000", "+01000000.0"} {
		if n, err := param.ParseWhole(text, 0, 1e9); n != 1e6 || err != nil {
			t.Errorf("%q: %d, %v", text, n, err)
		}
	}
	for _, text := range []string{"", "1.000.000", "1,5", "10,00", "0x10", "1e-1", "1e99", "-1", "1/1", "NaN", "1_", "1MM"} {
		if n, err := param.ParseWhole(text, 0, 1e9); err == nil {
			t.Errorf("%q reads as %d", text, n)
		}
	}
}

func FuzzApply(f *testing.F) {
	f.Add("a.armour=none|rows.m.like=hi|grid.m.x.cost=2|rows.lo=null")
	f.Add("columns.y.like=x|columns.x=null|--damage=2d6|a.weight=1k")
	f.Fuzz(func(t *testing.T, text string) {
		if _, sheet, err := apply(strings.Split(text, "|")...); err == nil {
			checkChangesRebuild(t, sheet)
		}
	})
}

func ExampleApply() {
	rules := struct {
		Margin int `param:"hit_margin" range:"1..6" basis:"source" doc:"the lead that lands a blow"`
	}{Margin: 2}
	sheet, _ := param.Apply(&rules, []param.Setting{param.Set("Hit Margin", "3")})
	fmt.Println(rules.Margin, sheet.Changes())
	// Output: 3 [{hit_margin 3}]
}
