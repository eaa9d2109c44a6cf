package oq_test

import (
	"context"
	"fmt"

	"kaiseki/engine/game"
	"kaiseki/engine/oq"
)

func Example() {
	var rules oq.Rules
	p, err := rules.ParsePosition("k....../A....../......./....... f 2-0 QRG")
	if err != nil {
		panic(err)
	}
	analysis := oq.NewEngine(rules, 16).Analyse(context.Background(), []oq.Position{p},
		oq.Options{Limits: game.Limits{Depth: 3}}, nil)
	best := analysis.Choices[0]
	fmt.Println(best.Choice, best.Value.Result, best.Value.Distance)

	p, _ = p.Play(oq.Action{Choice: best.Choice, Face: oq.G})
	fmt.Println(p)
	fmt.Println(p.Outcome().Reason)
	// Output:
	// a3= win 1
	// ......./G....../......./....... s 2-0 QR K.out
	// k-out
}
