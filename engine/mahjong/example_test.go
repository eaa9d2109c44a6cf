package mahjong_test

import (
	"context"
	"fmt"

	"kaiseki/engine/mahjong"
)

func Example() {
	ctx, rules := context.Background(), mahjong.Rules{}
	hand, _ := mahjong.ParseHand("681×357=220626")

	laid, _ := mahjong.ScoreHand(ctx, hand, rules)
	fmt.Println(laid.Class, laid.Fault.Cause)

	best, _ := mahjong.Best(ctx, hand, rules, mahjong.Options{}, nil)
	fmt.Println(best.Score.Class, best.Score.Value, best.Proven)
	// Output:
	// none unbalanced
	// equation 620352 true
}
