package doves_test

import (
	"context"
	"fmt"
	"strings"

	"kaiseki/engine/doves"
)

func Example() {
	var rules doves.Rules
	p, _ := rules.ParsePosition("m.../yba./.BYT/.... g")
	a := doves.NewEngine(rules, doves.DefaultMegabytes).Analyse(context.Background(), p, doves.Options{}, nil)
	fmt.Println(p.Turn(), a.Value.Result, a.Value.Distance)
	// Output: green win 7
}

func ExampleReplay() {
	record, _ := doves.ReadRecord(strings.NewReader("1) +AE1  2) +hN2  3) aS1  4) -h"))
	replayed, _ := doves.Replay(record)
	for _, fault := range replayed.Faults {
		fmt.Println(fault.Action, fault.Err.Cause, fault.Mend.Kind, fault.Mend.To)
	}
	// Output: 3 wrong-turn replace AS1
}
