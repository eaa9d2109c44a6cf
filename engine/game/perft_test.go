package game_test

import (
	"context"
	"errors"
	"fmt"
	"testing"

	"kaiseki/engine/game"
)

// A heap is a game of taking one or two counters.
type heap int

func (h heap) Moves() []int                { return []int{1, 2}[:min(h, 2)] }
func (h heap) Play(take int) (heap, error) { return h - heap(take), nil }

func ExamplePerft() {
	// The game 2, 2 is over before its third move, and adds nothing.
	fmt.Println(game.Perft(context.Background(), heap(4), 3))
	// Output: 4 <nil>
}

func TestPerftCountsOnlyWholeSequences(t *testing.T) {
	for depth, want := range map[int]uint64{-1: 0, 0: 1, 1: 2, 2: 4, 4: 1, 5: 0} {
		if got, err := game.Perft(t.Context(), heap(4), depth); got != want || err != nil {
			t.Errorf("depth %d: got %d, %v; want %d", depth, got, err, want)
		}
	}
}

func TestPerftStops(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := game.Perft(ctx, heap(1000), 100); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
