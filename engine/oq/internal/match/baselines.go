package main

import (
	"math"
	"math/rand/v2"

	"kaiseki/engine/oq"
)

func atRandom(history []oq.Position, rng *rand.Rand) oq.Choice {
	choices := history[len(history)-1].Choices()
	return choices[rng.IntN(len(choices))]
}

const winWorth = 100

var worth = [oq.W + 1]float64{oq.A: 1, oq.K: 1, oq.Q: 5, oq.R: 3.5, oq.B: 3, oq.G: 2.5, oq.S: 2}

// byMaterial is plain expectimax of two plies on a count of tiles. It breaks ties at random.
func byMaterial(history []oq.Position, rng *rand.Rand) (best oq.Choice) {
	p, top := history[len(history)-1], math.Inf(-1)
	for _, c := range p.Choices() {
		if score := choiceWorth(p, c, 2) + 1e-9*rng.Float64(); score > top {
			best, top = c, score
		}
	}
	return best
}

func choiceWorth(p oq.Position, c oq.Choice, depth int) (mean float64) {
	if c.Kind != oq.Flip {
		return -positionWorth(after(p, oq.Action{Choice: c}), depth-1)
	}
	for f := oq.O; f <= oq.W; f++ {
		if n := p.Hidden(f); n > 0 {
			mean -= float64(n) * positionWorth(after(p, oq.Action{Choice: c, Face: f}), depth-1)
		}
	}
	return mean / float64(p.Hidden(oq.A))
}

func positionWorth(p oq.Position, depth int) float64 {
	switch outcome := p.Outcome(); {
	case outcome.Over() && outcome.Winner == p.Turn():
		return winWorth
	case outcome.Over():
		return -winWorth
	case depth == 0:
		return material(p)
	}
	best := math.Inf(-1)
	for _, c := range p.Choices() {
		best = max(best, choiceWorth(p, c, depth))
	}
	return best
}

func material(p oq.Position) float64 {
	sides := [2]float64{worth[oq.A] * float64(p.Hand(oq.First)), worth[oq.A] * float64(p.Hand(oq.Second))}
	for i := range oq.Files * oq.Ranks {
		if tile, ok := p.At(oq.Square{File: i % oq.Files, Rank: i / oq.Files}); ok {
			sides[tile.Side] += worth[tile.Face]
		}
	}
	return sides[p.Turn()] - sides[p.Turn().Other()]
}
