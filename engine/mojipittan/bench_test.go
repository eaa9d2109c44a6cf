package mojipittan_test

import (
	"context"
	"fmt"
	"slices"
	"testing"
	"time"

	"kaiseki/dict"
	"kaiseki/engine/game"
	moji "kaiseki/engine/mojipittan"
)

func solveFor(b *testing.B, limit time.Duration, s moji.Stage, o moji.Options) moji.Result {
	b.Helper()
	ctx, cancel := context.WithTimeout(b.Context(), limit)
	defer cancel()
	r, err := moji.Solve(ctx, s, dict.Builtin(), o)
	if err != nil {
		b.Fatal(err)
	}
	return r
}

// BenchmarkMethods gives each method two seconds on one thread. A play that does
// not clear its stage counts as no points.
func BenchmarkMethods(b *testing.B) {
	for _, s := range samples(b)[4:] {
		for method, name := range []string{moji.Anneal: "anneal", moji.Playout: "playout"} {
			b.Run(s.file+"/"+name, func(b *testing.B) {
				var r moji.Result
				for b.Loop() {
					o := moji.Options{Limits: game.Limits{Threads: 1, Seed: 1}, Method: moji.Method(method)}
					r = solveFor(b, 2*time.Second, s.Stage, o)
				}
				if !r.Cleared {
					r.Score = 0
				}
				b.ReportMetric(float64(r.Score), "points")
				b.ReportMetric(float64(r.Work), "steps")
			})
		}
	}
}

func BenchmarkThreads(b *testing.B) {
	all := samples(b)
	for threads := 1; threads <= 2; threads++ {
		b.Run(fmt.Sprint(threads), func(b *testing.B) {
			var r moji.Result
			for b.Loop() {
				r = solveFor(b, 5*time.Second, all[len(all)-1].Stage, moji.Options{Limits: game.Limits{Threads: threads}})
			}
			b.ReportMetric(float64(r.Work), "steps")
		})
	}
}

// BenchmarkProve gives one thread a minute for each of five stages of a size.
func BenchmarkProve(b *testing.B) {
	for _, c := range []struct {
		rows, cols, open, rack int
		goal                   moji.GoalKind
	}{
		{4, 4, 12, 9, moji.GoalNone}, {4, 4, 12, 12, moji.GoalFill}, {4, 4, 15, 15, moji.GoalFill},
		{4, 4, 15, 15, moji.GoalNone}, {4, 5, 16, 16, moji.GoalFill},
	} {
		b.Run(fmt.Sprintf("%dx%d-open-%d-rack-%d-%v", c.rows, c.cols, c.open, c.rack, c.goal), func(b *testing.B) {
			var seconds []float64
			proven := 0
			for b.Loop() {
				seconds, proven = nil, 0
				for seed := range uint64(5) {
					start := time.Now()
					s := openStage(seed, c.rows, c.cols, c.open, c.rack, c.goal)
					if solveFor(b, time.Minute, s, moji.Options{Limits: steps(0), Exact: true}).Proven {
						proven++
					}
					seconds = append(seconds, time.Since(start).Seconds())
				}
			}
			slices.Sort(seconds)
			b.ReportMetric(float64(proven), "proven")
			b.ReportMetric(seconds[len(seconds)/2], "median-s")
			b.ReportMetric(seconds[len(seconds)-1], "longest-s")
		})
	}
}
