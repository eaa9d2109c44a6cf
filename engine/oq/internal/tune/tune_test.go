package main

import (
	"math/rand/v2"
	"testing"

	"kaiseki/engine/oq/internal/search"
)

func TestFittingLowersTheErrorOnOtherGames(t *testing.T) {
	rng, table := rand.New(rand.NewPCG(1, 0)), search.NewTable(1<<16, search.Tuned)
	var samples [2][]sample
	for game := range 120 {
		samples[game%2] = append(samples[game%2], selfPlay(table, 1, rng)...)
	}
	l := newTrainer(rng)
	l.fit(samples[0], rng)
	before, after := meanError(search.Material().Weights(), samples[1]), meanError(l.network().Weights(), samples[1])
	if after > 0.9*before {
		t.Errorf("the error went from %.3f to %.3f", before, after)
	}
}
