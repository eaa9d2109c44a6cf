package mojipittan_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"kaiseki/dict"
	"kaiseki/engine/mojipittan"
)

func Example() {
	words, err := dict.Read(strings.NewReader("さか\nかな\nさかな\nなか\nなかま\nかま\n"), "tiny")
	if err != nil {
		log.Fatal(err)
	}
	stage, _, err := mojipittan.Read(strings.NewReader("rack: かかなま\ngoal: fill\nboard:\nさ....\n"))
	if err != nil {
		log.Fatal(err)
	}
	result, err := mojipittan.Solve(context.Background(), stage, words, mojipittan.Options{Exact: true})
	if err != nil {
		log.Fatal(err)
	}
	for _, turn := range result.Turns {
		fmt.Println(turn.Move, "chain", turn.Chain(), "score", turn.Score)
	}
	fmt.Println(result.Score, "proven:", result.Proven)
	// Output:
	// 1 2 か chain 1 score 20
	// 1 3 な chain 2 score 120
	// 1 4 か chain 1 score 20
	// 1 5 ま chain 2 score 120
	// 280 proven: true
}
