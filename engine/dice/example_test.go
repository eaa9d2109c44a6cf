package dice_test

import (
	"context"
	"fmt"
	"log"

	"kaiseki/engine/dice"
)

func Example() {
	table, err := dice.ParseTable("001234466679 *+- : 30×7=210, 6=6=6+4−4", dice.StandardRules())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("laid:", dice.Check(table).Unused, "left, the", table.Tray())

	best, err := dice.Solve(context.Background(), table.Roll, dice.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("best:", best.Unused, "left, proven:", best.Proven)
	// Output:
	// laid: 1 left, the 9
	// best: 0 left, proven: true
}
