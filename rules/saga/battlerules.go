package saga

// battleRules are the rules that every battle has.
type battleRules struct {
	Command  commandRules `param:"command" basis:"source"`
	Fatigue  fatigueRules `param:"fatigue" basis:"source"`
	Moves    moveRules    `param:"moves" basis:"source"`
	Ranges   rangeRules   `param:"ranges" basis:"source"`
	Warlords warlordRules `param:"warlords" basis:"source"`
	Heroes   heroRules    `param:"heroes" basis:"source"`
	Bards    bardRules    `param:"bards" basis:"source"`
	Combat   combat       `param:""`
}

func defaultBattle() battleRules {
	return battleRules{
		Command:  commandRules{Most: 6, Common: 3, Uncommon: 2, Rare: 1, TakeBack: true},
		Fatigue:  fatigueRules{Again: 1, Rest: 1, Grief: 1, GriefRange: short, Mounted: 1},
		Moves:    moveRules{Mounted: long, Uneven: short, Ranks: 2, Engage: veryShort, Closes: true, FallBack: short, WinnerYields: true},
		Ranges:   rangeRules{Bows: long, Javelins: medium},
		Warlords: warlordRules{Obey: 1, ObeyRange: short, GuardRange: veryShort, SideBySide: true, Pride: true},
		Heroes:   heroRules{Cost: 1, CommandDice: 3, Varangians: 8},
		Bards:    bardRules{Range: short, Kills: 2, Activations: 2, Fearless: true, Grief: 1},
		Combat:   defaultCombat(),
	}
}

type warlordRules struct {
	Obey       int    `param:"obey" range:"0..3" doc:"the free moves that a warlord gives to friends each turn"`
	ObeyRange  inches `param:"obey_range" range:"0..36" basis:"assumption" doc:"how near they must be, in inches"`
	GuardRange inches `param:"guard_range" range:"0..36" basis:"assumption" doc:"how near hearthguard or warriors must be to die in his place"`
	SideBySide bool   `param:"side_by_side" doc:"he may charge together with the friend whom he moves"`
	Pride      bool   `param:"pride" doc:"if he is activated in reach of an enemy warlord, he must charge him"`
}

type heroRules struct {
	Cost        int `param:"cost" range:"0..6" doc:"the points that a hero costs"`
	CommandDice int `param:"command_dice" range:"0..8" doc:"the command dice that a hero gives"`
	Varangians  int `param:"varangians" range:"0..24" doc:"the most figures in a Viking hero's one unit of Varangians"`
}

type bardRules struct {
	Range       inches `param:"range" range:"0..36" doc:"how near a bard must be to his warlord, in inches"`
	Kills       int    `param:"kills" range:"1..4" doc:"how many times the warlord's kills then score"`
	Activations int    `param:"activations" range:"1..4" doc:"how many times he then has his free activations"`
	Fearless    bool   `param:"fearless" basis:"ruling" doc:"an ability that scares off small units of warriors leaves him be"`
	Grief       int    `param:"grief" range:"0..4" doc:"the fatigue that the warlord takes when his bard dies"`
}
