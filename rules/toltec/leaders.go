package toltec

import "example.com/holmgang/rules/param"

// A character is a leader or a hero, as the roster lists him.
type character struct {
	Name       string
	Joins      string `param:"joins" range:"a unit of his side, or a temple" basis:"assumption" doc:"the unit that {1} is with, or the temple on which he waits"`
	General    bool   `param:"general" basis:"source" doc:"{1} gives the general's bonus"`
	Wounds     int    `param:"wounds" range:"1..12" doc:"the wounds of {1}"`
	Attacks    int    `param:"attacks" range:"0..12" doc:"the dice that {1} strikes with"`
	Leadership int    `param:"leadership" range:"0..13" doc:"the leadership of {1}, which his unit may use"`
	WoundOn    int    `param:"wound_on" range:"1..13" basis:"assumption" doc:"{1} kills on this or more"`
	FrontRank  bool   `param:"front_rank" basis:"assumption" doc:"{1} stands in the first rank, where he fights and lends his leadership"`
}

// Basis tells a general, whose figures the text gives, from a hero, whose figures it does not.
func (c character) Basis(name string) param.Basis {
	if !c.General && (name == "wounds" || name == "attacks" || name == "leadership") {
		return param.Assumption
	}
	return ""
}

type characterRules struct {
	AttacksLost int  `param:"attacks_lost" range:"0..3" doc:"the attacks that a leader loses with each wound"`
	Faces       int  `param:"faces" range:"0..12" basis:"assumption" doc:"the enemy figures whose dice go against a leader in the first rank"`
	Duel        bool `param:"duel" basis:"assumption" doc:"a leader strikes at an enemy leader, if he faces one"`
	Bonus       int  `param:"general_bonus" range:"0..6" doc:"what a general adds to the leadership of units near him"`
	Reach       int  `param:"general_range" range:"0..500" doc:"how near, in cm"`
}
