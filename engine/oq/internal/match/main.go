// Command match plays the engine against a baseline or itself, with sides swapped, and
// prints its score and how its estimates compare with the results:
//
//	go run ./engine/oq/internal/match -against material -games 200 -time 100ms
package main

import (
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"time"

	"kaiseki/engine/game"
	"kaiseki/engine/oq"
)

// A player chooses for the last position of a history. It never sees the deal.
type player func(history []oq.Position, rng *rand.Rand) oq.Choice

func main() {
	against := flag.String("against", "material", "random, material or self")
	games := flag.Int("games", 200, "number of games")
	limit := flag.Duration("time", 100*time.Millisecond, "for each move, on one thread")
	nodes := flag.Int64("nodes", 0, "for each move, in place of the time")
	edge := flag.Float64("edge", 1, "that the engine assumes over its opponent; the window plays with 1")
	seed := flag.Uint64("seed", 1, "of the games")
	flag.Parse()

	var t tally
	engine := oq.NewEngine(oq.Rules{}, 64)
	analyze := func(history []oq.Position, rng *rand.Rand) oq.Analysis {
		ctx := context.Background()
		if *nodes == 0 {
			var cancel context.CancelFunc
			ctx, cancel = context.WithTimeout(ctx, *limit)
			defer cancel()
		}
		limits := game.Limits{Threads: 1, Work: *nodes, Seed: rng.Uint64()}
		return engine.Analyse(ctx, history, oq.Options{Limits: limits, Edge: *edge}, nil)
	}
	self := func(history []oq.Position, rng *rand.Rand) oq.Choice {
		return analyze(history, rng).Choices[0].Choice
	}
	opponent := map[string]player{"random": atRandom, "material": byMaterial, "self": self}[*against]
	if opponent == nil {
		flag.Usage()
		return
	}
	for number := range *games {
		var analyses []oq.Analysis
		var players [2]player
		side := oq.Side(number % 2)
		players[side.Other()] = opponent
		players[side] = func(history []oq.Position, rng *rand.Rand) oq.Choice {
			a := analyze(history, rng)
			analyses = append(analyses, a)
			return a.Choices[0].Choice
		}
		outcome := play(players, *seed, uint64(number))
		t.add(outcome, side, analyses)
	}
	fmt.Print(t.String())
}

// play referees one game. The flips show the faces of one shuffle, in turn.
func play(players [2]player, seed, number uint64) oq.Outcome {
	rng := rand.New(rand.NewPCG(seed, number))
	var deal []oq.Face
	for f := oq.O; f <= oq.W; f++ {
		for range f.Total() {
			deal = append(deal, f)
		}
	}
	rng.Shuffle(len(deal), func(i, j int) { deal[i], deal[j] = deal[j], deal[i] })
	history := []oq.Position{oq.Rules{}.Start()}
	for !oq.Judge(history).Over() {
		p := history[len(history)-1]
		a := oq.Action{Choice: players[p.Turn()](history, rng)}
		if a.Kind == oq.Flip {
			a.Face, deal = deal[0], deal[1:]
		}
		history = append(history, after(p, a))
	}
	return oq.Judge(history)
}

func after(p oq.Position, a oq.Action) oq.Position {
	next, err := p.Play(a)
	if err != nil {
		panic(err) // a player's fault, which no result should hide
	}
	return next
}
