package main

import (
	"context"
	"math/rand/v2"
	"slices"

	"kaiseki/engine/oq/internal/search"
)

const (
	lambda   = 0.8  // of TD(λ): how much of a later error is passed back each ply
	explore  = 0.08 // the share of moves made at random, as most in a search are bad
	plyLimit = 30   // half the rule's, so that dead draws do not fill the samples
)

// A sample is a position, and the result to expect of it.
type sample struct {
	board  search.Board
	target float64
}

// A turn is a sample that is still waiting for the end of its game.
type turn struct {
	sample
	seen     float64 // the search's score for the action, once its face was known
	explored bool
}

func toFloat(s search.Score) float64 { return float64(s) / float64(search.Win) }

func start() search.Board {
	b := search.Board{Sides: [2]uint32{0x00007f2a, 0x2a7f0000}}
	b.Hidden = [search.Faces]uint8{20, 10, 2, 1, 1, 1, 1, 1, 3}
	b.Tiles[search.A] = b.Sides[0] | b.Sides[1]
	return b
}

// selfPlay plays one game. A position's target is its search score, plus what later
// searches found that this one had missed. The luck of a flip is no such error, and
// leaving it out takes most of the noise from the targets.
func selfPlay(table *search.Table, depth int, rng *rand.Rand) []sample {
	var turns []turn
	for b, quiet := start(), 0; quiet < plyLimit; quiet++ {
		if _, ended := b.Ended(); ended {
			break
		}
		b.Left = search.NoLimit
		job := search.Job{Board: b, Depth: depth, Threads: 1, Seed: rng.Uint64()}
		best := table.Search(context.Background(), job, func(search.Result) {}).Options[0]
		t := turn{sample{b, toFloat(best.Score)}, toFloat(best.Score), rng.Float64() < explore}
		if t.explored {
			moves := b.Moves(nil)
			best.Move = moves[rng.IntN(len(moves))]
		}
		face := uint8(search.A)
		if best.Flips() {
			for tile := rng.IntN(int(b.Hidden[search.A])); tile >= 0; tile -= int(b.Hidden[face]) {
				face++
			}
			t.seen = toFloat(best.Faces[face].Score)
		}
		turns = append(turns, t)
		if kingOut := b.Play(best.Move, face); kingOut {
			break
		}
		if b.Left == search.NoLimit {
			quiet = -1
		} else if quiet+1 == plyLimit {
			turns = append(turns, turn{sample: sample{b, 0}})
		}
	}
	samples := make([]sample, len(turns))
	for i, t := range slices.Backward(turns) {
		if i+1 < len(turns) && !t.explored {
			t.target += lambda * (-samples[i+1].target - t.seen)
		}
		samples[i] = t.sample
	}
	return samples
}
