package oq

import (
	"context"
	"testing"
	"time"

	"kaiseki/engine/game"
)

func benchmarkSearch(b *testing.B, positions []Position, o Options) {
	var nodes int64
	for b.Loop() {
		nodes = 0
		e := NewEngine(Rules{}, 64)
		for _, p := range positions {
			nodes += e.Analyse(background, []Position{p}, o, nil).Nodes
		}
	}
	b.ReportMetric(float64(nodes), "nodes")
}

// BenchmarkStartPlain is the baseline: 37 million nodes by the plain rules.
func BenchmarkStartPlain(b *testing.B) {
	for b.Loop() {
		plainPosition(append(make([]Position, 0, 5), Rules{}.Start()), 4)
	}
	var nodes uint64 // it enters every position of every sequence
	for depth := range 5 {
		sequences, err := game.Perft(background, Rules{}.Start(), depth)
		nodes += sequences
		if err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(nodes), "nodes")
}

func BenchmarkStartBest(b *testing.B) {
	benchmarkSearch(b, []Position{Rules{}.Start()}, Options{Limits: game.Limits{Depth: 4, Threads: 1}})
}

func BenchmarkStartEachChoice(b *testing.B) {
	benchmarkSearch(b, []Position{Rules{}.Start()}, Options{Limits: game.Limits{Depth: 4, Threads: 1}, EachChoice: true})
}

func BenchmarkMiddleOneThread(b *testing.B) {
	benchmarkSearch(b, middleGames(20), Options{Limits: game.Limits{Depth: 4, Threads: 1}})
}

func BenchmarkMiddleAllThreads(b *testing.B) {
	benchmarkSearch(b, middleGames(20), Options{Limits: game.Limits{Depth: 4}})
}

func BenchmarkFirstReport(b *testing.B) {
	for b.Loop() {
		NewEngine(Rules{}, 64).Analyse(background, []Position{Rules{}.Start()},
			Options{Limits: game.Limits{Depth: 1}, EachChoice: true}, nil)
	}
}

func BenchmarkStop(b *testing.B) {
	var longest time.Duration
	e := NewEngine(Rules{}, 64)
	for b.Loop() {
		ctx, cancel := context.WithTimeout(background, 50*time.Millisecond)
		e.Analyse(ctx, []Position{Rules{}.Start()}, Options{EachChoice: true}, nil)
		deadline, _ := ctx.Deadline()
		longest = max(longest, time.Since(deadline))
		cancel()
	}
	b.ReportMetric(longest.Seconds()*1000, "ms-longest-wait")
}

func BenchmarkPuzzleInFive(b *testing.B) {
	var longest time.Duration
	e, seed := NewEngine(Rules{}, 64), uint64(0)
	for ; b.Loop(); seed++ {
		start := time.Now()
		if _, err := e.Puzzle(background, seed, 5); err != nil {
			b.Fatal(err)
		}
		longest = max(longest, time.Since(start))
	}
	b.ReportMetric(longest.Seconds()*1000, "ms-longest")
}
