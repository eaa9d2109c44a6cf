package main

import (
	"math"
	"testing"

	"kaiseki/engine/oq"
)

func TestMaterialBeatsRandomPlay(t *testing.T) {
	var tally tally
	for number := range uint64(10) {
		tally.add(play([2]player{atRandom, byMaterial}, 1, number), oq.Second, nil)
	}
	if tally.wins < 8 {
		t.Error(tally.String())
	}
}

func TestWilsonInterval(t *testing.T) {
	if low, high := wilson(0.5, 100); math.Abs(low-0.4038) > 1e-4 || math.Abs(high-0.5962) > 1e-4 {
		t.Errorf("%v to %v", low, high)
	}
}
