package secondbest_test

import (
	"context"
	"fmt"

	"kaiseki/engine/secondbest"
)

func Example() {
	table, err := secondbest.Solve(context.Background(), secondbest.Rules{}, secondbest.Options{})
	if err != nil {
		panic(err)
	}
	fmt.Println("start:", table.Value(secondbest.Start()))

	// The quick win would be called, so the position is worth only the slow one.
	p, err := secondbest.ParsePosition("wb/w/b/bw/w/b/-/- b")
	if err != nil {
		panic(err)
	}
	fmt.Println(table.Moves(p)[:3], table.Value(p))
	// Output:
	// start: {loss 42}
	// [{4 {win 7}} {2 {win 139}} {1 {draw 0}}] {win 139}
}

func ExamplePosition_Call() {
	m, _, _ := secondbest.ParseMove("3")
	p, _ := secondbest.Start().Call(m)
	fmt.Println(p, p.Moves())
	_, err := p.Play(m)
	fmt.Println(err)
	// Output:
	// -/-/-/-/-/-/-/- b 3! [1 2 4 5 6 7 8]
	// secondbest: move-barred: "3"
}
