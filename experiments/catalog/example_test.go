package catalog_test

import (
	"context"
	"fmt"
	"log"

	"example.com/holmgang/experiments"
	"example.com/holmgang/experiments/catalog"
	"example.com/holmgang/rules/param"
	"example.com/holmgang/sim"
)

// How often does a man in mail win?
func Example() {
	scenario, err := catalog.Library().Scenario("troll/duel")
	if err != nil {
		log.Fatal(err)
	}
	study := experiments.NewStudy(scenario, param.Set("a.armour", "mail"))
	result, err := experiments.Run(context.Background(), study, experiments.Options{})
	if err != nil {
		log.Fatal(err)
	}
	wins, _ := result.Outcomes.Get("a")
	fmt.Printf("%.3f, from %.3f to %.3f\n", wins.Rate, wins.Low, wins.High)
	// Output: 0.535, from 0.534 to 0.536
}

// The pool can be used without a study, for the bare counts.
func Example_pool() {
	scenario, err := catalog.Library().Scenario("troll/exchange")
	if err != nil {
		log.Fatal(err)
	}
	setup, err := scenario.Configure([]param.Setting{param.Set("a.strategy", "jest/parry"), param.Set("b.strategy", "cut/jump")})
	if err != nil {
		log.Fatal(err)
	}
	model, err := setup.Build(context.Background(), experiments.Options{})
	if err != nil {
		log.Fatal(err)
	}
	tally, err := sim.Pool{Workers: 2}.Run(context.Background(), sim.Batch{Model: model, Seed: 1, Trials: 1000})
	if err != nil {
		log.Fatal(err)
	}
	for i, ending := range model.Schema().Endings {
		if tally.Endings[i] > 0 {
			fmt.Println(ending.Name, tally.Endings[i])
		}
	}
	// Output: nothing 1000
}
