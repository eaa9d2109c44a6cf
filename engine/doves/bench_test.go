package doves

import (
	"context"
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"kaiseki/engine/game"
)

// BenchmarkProve times the published positions, each on a new engine.
func BenchmarkProve(b *testing.B) {
	for _, c := range published {
		b.Run(fmt.Sprint(c.value.Result, max(c.depth, c.value.Distance)), func(b *testing.B) {
			p := parse(b, Rules{}, c.position)
			for b.Loop() {
				NewEngine(Rules{}, 0).Analyse(b.Context(), p, Options{Limits: game.Limits{Depth: c.depth, Threads: 1}}, nil)
			}
		})
	}
}

func BenchmarkThreads(b *testing.B) {
	for threads := 1; threads <= 2; threads++ {
		b.Run(fmt.Sprint(threads), func(b *testing.B) {
			var a Analysis
			for b.Loop() {
				a = NewEngine(Rules{}, 0).Analyse(b.Context(), Rules{}.Start(Red),
					Options{Limits: game.Limits{Depth: 15, Threads: threads}}, nil)
			}
			b.ReportMetric(float64(a.Nodes), "nodes")
		})
	}
}

func BenchmarkPerft6(b *testing.B) {
	for b.Loop() {
		if _, err := Perft(b.Context(), Rules{}.Start(Red), 6); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkFirstRanking(b *testing.B) {
	for b.Loop() {
		ctx, cancel := context.WithCancel(b.Context())
		NewEngine(Rules{}, 0).Analyse(ctx, Rules{}.Start(Red), Options{EachAction: true}, func(Analysis) { cancel() })
		cancel()
	}
}

func BenchmarkPuzzle(b *testing.B) {
	for seed := uint64(0); b.Loop(); seed++ {
		if _, err := NewEngine(Rules{}, 0).Puzzle(b.Context(), seed, longestPuzzle); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkMatch plays a game an iteration, so run it with -benchtime 200x. The engine has
// one thread and 0.1 s a move, and opens every other game. Its opponent sees every end
// within three actions. Among actions that look the same, it takes any, or else one that
// leaves its boss the most free sides against the other's. A game of 200 actions is drawn.
func BenchmarkMatch(b *testing.B) {
	for _, name := range []string{"blind", "counting"} {
		b.Run(name, func(b *testing.B) {
			results := map[game.Result]float64{}
			for i := 0; b.Loop(); i++ {
				results[playMatch(b, uint64(i), name == "counting")]++
			}
			b.ReportMetric(results[game.Win], "wins")
			b.ReportMetric(results[game.Loss], "losses")
			b.ReportMetric(100*(results[game.Win]+results[game.Unknown]/2)/float64(b.N), "%score")
		})
	}
}

// playMatch returns the result for the engine, which plays red.
func playMatch(b *testing.B, seed uint64, counting bool) game.Result {
	engine, rng, p := NewEngine(Rules{}, 0), rand.New(rand.NewPCG(seed, 0)), Rules{}.Start(Colour(seed%2))
	for range 200 {
		if p.turn == Red {
			ctx, cancel := context.WithTimeout(b.Context(), 100*time.Millisecond)
			options := Options{Limits: game.Limits{Threads: 1, Seed: rng.Uint64()}, EachAction: true}
			p = play(b, p, engine.Analyse(ctx, p, options, nil).Actions[0].Action)
			cancel()
		} else {
			p = shortSighted(p, rng, counting)
		}
		if o := p.Outcome(); o.Over {
			return map[Colour]game.Result{Red: game.Win, Green: game.Loss}[o.Winner]
		}
	}
	return game.Unknown
}

func shortSighted(p Position, rng *rand.Rand, counting bool) (choice Position) {
	best, rules := -1e9, p.rules.searchRules()
	for _, a := range p.Moves() {
		next, _ := p.Play(a)
		score := rng.Float64()
		switch end := finalRating(next).Value.Result; {
		case end == game.Loss:
			score += 200
		case end == game.Win:
			score -= 200
		case exhaustive(rules, next.board(), 1, true):
			score -= 100
		case exhaustive(rules, next.board(), 2, false):
			score += 100
		case counting:
			g := gridOf(next.String())
			score += float64(g.freeSides('b') - g.freeSides('B'))
		}
		if score > best {
			best, choice = score, next
		}
	}
	return choice
}
