package troll

import (
	"reflect"
	"strings"
	"testing"

	"example.com/holmgang/rules/troll"
)

var someCards = troll.Cards{
	Attacks:  []troll.Card{{Name: "swing", Earnest: true}, {Name: "cut", Earnest: true}, {Name: "jest"}},
	Defences: []troll.Card{{Name: "parry", Earnest: true}, {Name: "fumble"}},
}

func TestRead(t *testing.T) {
	for text, want := range map[string]troll.Strategy{
		" Random":                        {Name: "random", Attack: troll.Mix{1, 1, 1}, Defence: troll.Mix{1, 1}},
		"earnest":                        {Name: "earnest", Attack: troll.Mix{1, 1}, Defence: troll.Mix{1}},
		"CUT / Parry":                    {Name: "cut/parry", Attack: troll.Mix{0, 1}, Defence: troll.Mix{1}},
		"cut:2, swing:4,jest:0/fumble:9": {Name: "swing:2,cut:1/fumble", Attack: troll.Mix{2, 1}, Defence: troll.Mix{0, 1}},
		"cut:12.5%,jest:87.5%/parry:.5,fumble": {
			Name: "cut:1,jest:7/parry:1,fumble:2", Attack: troll.Mix{0, 1, 7}, Defence: troll.Mix{1, 2},
		},
	} {
		if got, err := (Players{}).Read(text, ".", someCards); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q: %+v, %v", text, got, err)
		}
	}
	for text, cause := range map[string]string{
		"ernest": `did you mean "earnest"`, "cut": "such as cut/parry", "swing:2": "one slash", "cut/parry/jest": "one slash",
		"cut/pary": `did you mean "parry"`, "parry/cut": "unknown attack card", "cut,/parry": "unknown attack card",
		"cut,cut/parry": "twice", "swing:50%,cut:30%/parry": "add up to 80", "cut:0/parry": "all 0", "cut:-1/parry": "0 or more", "cut:50%,jest/parry": "percentage",
		"cut:999999999,jest:0.000000001/parry": "too fine",
	} {
		if _, err := (Players{}).Read(text, ".", someCards); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: error %v, want %q", text, err, cause)
		}
	}
}

func FuzzMix(f *testing.F) {
	f.Add("swing:2,cut:1/parry:3,fumble:0.5")
	f.Fuzz(func(t *testing.T, text string) {
		s, err := readMix(text, someCards)
		if err != nil {
			return
		}
		if again, err := readMix(s.Name, someCards); err != nil || !reflect.DeepEqual(again, s) {
			t.Fatalf("%q is spelt %q, which reads as %+v, %v", text, s.Name, again, err)
		}
	})
}
