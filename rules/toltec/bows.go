package toltec

import (
	"strconv"

	"example.com/holmgang/rules"
	"example.com/holmgang/rules/dice"
	"example.com/holmgang/rules/field"
	"example.com/holmgang/rules/internal/game"
	"example.com/holmgang/rules/internal/words"
)

// shooting is every rule of archery that needs no table.
type shooting struct {
	Bows  bowRules  `param:"bows" basis:"source"`
	Saves saveRules `param:"saves" basis:"source"`
}

type bowRules struct {
	Die      int `param:"die" range:"2..20" doc:"the sides of the die that an archer shoots with"`
	ShortOn  int `param:"short_on" range:"1..13" doc:"an arrow hits on this or more at short range"`
	LongOn   int `param:"long_on" range:"1..13" doc:"on this or more at long range"`
	MediumOn int `param:"medium_on" range:"1..13" doc:"and on this or more at medium range; it follows long_on unless it is set"`
	Reach    int `param:"reach" range:"20..500" basis:"assumption" doc:"how far a bow shoots, in cm"`
	Bands    int `param:"bands" range:"1..6" basis:"assumption" doc:"short range is the first of so many equal parts of that, and medium range the second"`
}

func (r bowRules) Default(path string) string {
	return words.Either(path == "medium_on", strconv.Itoa(r.LongOn), "")
}

type saveRules struct {
	Soft  int `param:"soft" range:"1..7" doc:"soft cover saves a hit on a D6 of this or more"`
	Hard  int `param:"hard" range:"1..7" doc:"hard cover saves a hit on this or more"`
	Moved int `param:"moved" range:"0..3" doc:"how much better the save is if the archers moved; 1 is a save of 6 in the open"`
}

func defaultShooting() shooting {
	return shooting{bowRules{Die: 12, ShortOn: 11, MediumOn: 12, LongOn: 12, Reach: 80, Bands: 3}, saveRules{Soft: 5, Hard: 4, Moved: 1}}
}

type cover int

const (
	noCover cover = iota
	softCover
	hardCover
)

func (cover) Names() []string { return []string{"none", "soft", "hard"} }

// A shot is one unit's volley.
type shot struct {
	archers int
	length  int // the range, in ticks
	cover   cover
	moved   bool
	targets int // figures
}

// noSave is what no D6 reaches.
const noSave = 7

// volley returns the figures that a shot kills.
func (r *shooting) volley(s shot, d *dice.Source, trace *rules.Trace) int {
	band := when(s.length*r.Bows.Bands > r.Bows.Reach*field.Scale, 1) + when(s.length*r.Bows.Bands > 2*r.Bows.Reach*field.Scale, 1)
	need := [...]int{r.Bows.ShortOn, r.Bows.MediumOn, r.Bows.LongOn}[band]
	hits := game.Count(d, s.archers, r.Bows.Die, need, s.archers, trace)
	trace.Add(evHits, rules.Nobody, need, hits, band, r.Bows.Die)
	save := [...]int{noCover: noSave, softCover: r.Saves.Soft, hardCover: r.Saves.Hard}[s.cover] - when(s.moved, r.Saves.Moved)
	if hits > 0 && save < noSave {
		saved := game.Count(d, hits, 6, save, hits, trace)
		trace.Add(evSaves, rules.Nobody, save, saved, int(s.cover), when(s.moved, 1))
		hits -= saved
	}
	return min(hits, s.targets)
}
