package kirby_test

import (
	"context"
	"fmt"
	"strings"

	"kaiseki/engine/kirby"
)

func Example() {
	table, err := kirby.ReadTable(strings.NewReader("power,positive,negative\n44,363,335\n"))
	if err != nil {
		panic(err)
	}
	shots, _ := table.Shots(0)
	result, err := kirby.Solve(context.Background(), shots, kirby.Options{})
	if err != nil {
		panic(err)
	}
	for _, fit := range result.Fits {
		fmt.Printf("r = %d, V0 from %d to %d\n", fit.R, fit.Rows[0].Min, fit.Rows[0].Max)
	}
	// Output: r = 12, V0 from 4345 to 4355
}
