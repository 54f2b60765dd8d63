package experiments

import (
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"example.com/holmgang/experiments/internal/document"
	"example.com/holmgang/rules"
	"example.com/holmgang/rules/param"
	"example.com/holmgang/rules/troll"
	players "example.com/holmgang/strategies/troll"
)

var library = Library{Scenarios: []rules.Scenario{troll.Duel(players.Players{}), troll.Exchange(players.Players{}), dieScenario}}

// comesTo returns what a study file comes to.
func comesTo(file, text string) (string, error) {
	text, err := param.DecodeText(file, []byte(text))
	if err != nil {
		return "", err
	}
	root, err := document.Parse(file, text)
	if err != nil {
		return "", err
	}
	s, err := library.studyFrom(root)
	if err != nil {
		return "", err
	}
	r, err := Params(s)
	if err != nil {
		return "", err
	}
	return fmt.Sprint(s.Trials, s.Seed, r.Set), nil
}

const cleanStudy = `format: 1
scenario: troll/duel
trials: 1M
set:
  a.armour: mail
  b: {weapon: two-handed, berserker: true, wounds: 2}
`

func utf16(order unicode.Endianness, text string) string {
	encoded, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text) // plain ASCII always encodes
	return encoded
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	const want = "1000000 1 [{a.armour mail} {b.weapon two-handed} {b.berserker true} {b.wounds 2}]"
	const asJSON = "{\n\t\"scenario\": \"troll\\/duel\", \"title\": \"\\ud83d\\udde1\", \"trials\": 1e6,\n" +
		"\t\"set\": {\"b.weapon\": \"two-handed\", \"b\": {\"berserker\": true, \"wounds\": 2.0}, \"a\": {\"armour\": \"mail\"}}}"
	swap := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(cleanStudy) }
	for name, text := range map[string]string{
		"clean.yaml":     cleanStudy,
		"bom.yaml":       "\ufeff" + cleanStudy,
		"utf16le.yaml":   utf16(unicode.LittleEndian, swap("\n", "\r\n")),
		"utf16be.yml":    utf16(unicode.BigEndian, cleanStudy),
		"cr.yaml":        swap("\n", "\r"),
		"upper.yaml":     strings.ToUpper(cleanStudy),
		"spaces.yaml":    swap(": ", "  :   ", "\n", " \t\n\n", "mail", "mail\u00a0"),
		"spelling.yaml":  swap("armour", "armor", "two-handed", "Two Handed", "true", "yes", "2}", `"02"}`, "1M", "'1_000_000'"),
		"markers.yaml":   "# “notes”\n---\n" + swap("format: 1\n", "") + "...\n---\n",
		"wide.yaml":      swap("mail", "ｍａｉｌ"),
		"merge.yaml":     swap("b: {", "b: {<<: {wounds: 5, shields: 1}, "),
		"clean.json":     asJSON,
		"windows.JSON":   utf16(unicode.LittleEndian, asJSON),
		"bom.json":       "\ufeff" + asJSON,
		"no-newline.txt": strings.TrimSpace(cleanStudy),
	} {
		if got, err := comesTo(name, text); err != nil || got != want {
			t.Errorf("%s: %s, %v", name, got, err)
		}
	}
}

func TestFaultsNameFileLineAndCause(t *testing.T) {
	const head = "scenario: troll/duel\nset:\n"
	bomb := "a: &a0 [x, x, x, x, x, x, x, x, x]\n"
	for i := 1; i < 12; i++ {
		bomb += fmt.Sprintf("a%d: &a%d [%s]\n", i, i, strings.Repeat(fmt.Sprintf("*a%d,", i-1), 9))
	}
	for _, c := range [][2]string{
		{"", "s.yaml:1: the file is empty"},
		{"# nothing\n", "s.yaml:1: the file holds only comments"},
		{"trials: 5\n", "s.yaml:1: the study names no scenario"},
		{"- scenario\n", "s.yaml:1: the file must hold lines"},
		{head + "trails: 5\n", `s.yaml:3: unknown key "trails"; did you mean "trials"?`},
		{head + "a.armour: mail\n", "a parameter goes under set:"},
		{head + "Scenario: troll/duel\n", `s.yaml:3: the key "scenario" is repeated: it is already on line 1`},
		{head + "  a: {wounds: 1}\n  a: {shields: 1}\n", `s.yaml:4: the key "a" is repeated`},
		{head + "  a: {armor: mail}\n  a.armour: mail\n", "s.yaml:4: a.armour is repeated: it is already set on line 3"},
		{head + "  a:\n    sheilds: 2\n", `s.yaml:4: unknown parameter "a.sheilds"; did you mean "a.shields"?`},
		{head + "  c: {}\n", `s.yaml:3: unknown parameter "c"`},
		{head + "  a.shields: 4\n", "s.yaml:3: a.shields: 4 is out of range (want 0..3)"},
		{head + "  a.shields:\n", "s.yaml:3: a.shields: a value is missing"},
		{head + "  a.shields: [1, 2]\n", `s.yaml:3: a.shields: "[1, 2]" is not a whole number`},
		{head + "  a.strategy: cut/pary\n", `s.yaml:3: a.strategy: unknown defence card "pary"`},
		{head + "\ta.shields: 2\n", "s.yaml:3: a tab cannot indent YAML"},
		{head + "  a.wounds: 1\n\ta.shields: 2\n", "s.yaml:4: a tab cannot indent YAML"},
		{head + "  a.armour: “mail”\n", "s.yaml:3: \"“mail”\": curly quotes"},
		{head + "\u00a0\u00a0a.armour: mail\n", "s.yaml:3: a non-breaking space"},
		{head + "  a.armour:\u00a0mail\n", "non-breaking space"},
		{head + "  a.armour:mail\n", `s.yaml:3: "set" must hold lines of the form key: value; put a space after the colon, as in "a.armour: mail"`},
		{head + "  a.armour:mail\n  a.wounds: 1\n", "s.yaml:3: put a space after the colon"},
		{head + "  a: {armour:mail}\n", "s.yaml:3: \"armour:mail\" has no value: put a space"},
		{head + "  a.armour = mail\n", "in place of ="},
		{head + "  a: {strategy: swing:2,cut:1/parry}\n", "s.yaml:3: \"cut:1/parry\" has no value: inside {…} a comma ends a value"},
		{head + "  a.armour: !mail\n", "s.yaml:3: the tag"},
		{head + "  a.armour: \"mail\n  b.wounds: 1\n", "s.yaml:3: this is not valid YAML: a quote opens here"},
		{head + "   a.armour: mail\n  b.armour: mail\n", "s.yaml:4: this is not valid YAML: this line does not line up"},
		{head + "  a.armour: *kit\n", "s.yaml:3: "},
		{head + "  a.armour: m\xe4il\n", "s.yaml:3: this is not UTF-8"},
		{head + "  a.armour: m\x07il\n", "s.yaml:3: "},
		{head + "---\n" + head, "s.yaml:3: a second document"},
		{head + "sweeps: 3\nformat: 2\n", "s.yaml:4: format: format 2 is newer"},
		{head + "trials: 0\n", "s.yaml:3: trials: 0 is out of range"},
		{head + "seed: -1\n", "s.yaml:3: seed: "},
		{head + "trials: 5\nprecision: 1%\n", "s.yaml:4: give trials or precision"},
		{head + "command: rn\n", `did you mean "run"?`},
		{head + "title: \"\\e[31m\"\n", "s.yaml:3: title holds a control character"},
		{head + "#" + strings.Repeat("x", 1<<20), "s.yaml: the file is larger than the limit of 1 MB"},
		{strings.Repeat("[", 33) + strings.Repeat("]", 33), "deeper than the limit of 32"},
		{strings.Repeat("[", 1e6), "deeper than the limit of 32"},
		{"set: &loop {a: *loop}\n", "s.yaml:1: "},
		{bomb, "aliases"},
		{"{\"scenario\": \"troll/duel\",\n\"set\": {},\n}", "s.json:3: this is not valid JSON"},
		{"{\"scenario\": \"troll/duel\",\n“set”: {}}", "s.json:2: this is not valid JSON: curly quotes"},
		{"{\"scenario\": \"troll/duel\"}\n{}", "s.json:2: this is not valid JSON"},
		{"{\"scenario\": \"troll/duel\",\n\"set\": {", "s.json:2: this is not valid JSON: unexpected end"},
		{"{\"seed\": 1,\n\"seed\": 1}", `s.json:2: the key "seed" is repeated`},
		{"{\"scenario\": \"troll/duel\",\n\n\"set\": {\"a.wounds\": 9}}", "s.json:3: a.wounds: 9 is out of range"},
		{strings.Repeat(`{"a":`, 1e5), "s.json:1: the nesting is deeper"},
	} {
		file := "s.yaml"
		if strings.HasPrefix(c[0], "{") {
			file = "s.json"
		}
		if _, err := comesTo(file, c[0]); err == nil || !strings.Contains(err.Error(), c[1]) {
			t.Errorf("%.70q: got %v, want %s", c[0], err, c[1])
		}
	}
}

func TestParsePrecision(t *testing.T) {
	for _, text := range []string{"0.07%", " .07 % ", "0.0007", "7e-4"} {
		if p, err := ParsePrecision(text); p != 0.0007 || err != nil {
			t.Errorf("%q: %v, %v", text, p, err)
		}
	}
	for _, text := range []string{"", "0", "1", "0.1", "-1%", "0,1%", "NaN", "0.00001%"} {
		if p, err := ParsePrecision(text); err == nil {
			t.Errorf("%q reads as %v", text, p)
		}
	}
}

func FuzzStudy(f *testing.F) {
	f.Add(cleanStudy, false)
	f.Add("scenario: die\nvs: [need=2]\nvary: {need: 1..6:2}\ntarget: {outcomes.a: 50%}\nentries: {x: need=1 cost=2}", false)
	f.Add("scenario: troll/duel\nset: {a: &k {wounds: 1}, b: {<<: *k}, attacks.x.like: cut, attacks.jest: ~}", false)
	f.Add(`{"scenario": "troll/duel", "set": {"a": {"strategy": "cut/parry"}}, "seed": [null]}`, true)
	f.Fuzz(func(t *testing.T, text string, isJSON bool) {
		file := map[bool]string{false: "s.yaml", true: "s.json"}[isJSON]
		// Only a fault that spans settings, such as a strategy with no cards, names no file.
		if _, err := comesTo(file, text); err != nil && !strings.HasPrefix(err.Error(), file+":") && !strings.Contains(err.Error(), "no card to play") {
			t.Fatalf("the error names no file: %v", err)
		}
	})
}
