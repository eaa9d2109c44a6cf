package secondbest

import (
	"bytes"
	"context"
	"testing"
	"time"
)

func BenchmarkSolve(b *testing.B) {
	for name, rules := range bothRules {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				must(Solve(b.Context(), rules, Options{}))
			}
		})
	}
}

// BenchmarkStop reports the longest wait for Solve to return, over stops at many points.
func BenchmarkStop(b *testing.B) {
	var longest time.Duration
	for b.Loop() {
		for limit := time.Duration(0); ; limit += 200 * time.Millisecond {
			start := time.Now()
			ctx, cancel := context.WithTimeout(b.Context(), limit)
			_, err := Solve(ctx, Rules{}, Options{})
			cancel()
			if err == nil {
				break
			}
			longest = max(longest, time.Since(start)-limit)
		}
	}
	b.ReportMetric(longest.Seconds()*1000, "ms-to-stop")
}

func BenchmarkReadTable(b *testing.B) {
	data := saved(solved(Rules{}))
	for b.Loop() {
		must(ReadTable(bytes.NewReader(data), Rules{}))
	}
}

func BenchmarkVerify(b *testing.B) {
	table := solved(Rules{})
	for b.Loop() {
		must(table.Verify(b.Context(), Options{}))
	}
}

func BenchmarkDistances(b *testing.B) {
	table := solved(Rules{})
	for b.Loop() {
		table.Distances()
	}
}

func BenchmarkCountByEnumeration(b *testing.B) {
	for b.Loop() {
		must(CountByEnumeration(b.Context()))
	}
}

// BenchmarkPuzzle makes one puzzle of each distance from 1 to 15.
func BenchmarkPuzzle(b *testing.B) {
	for name, rules := range bothRules {
		b.Run(name, func(b *testing.B) {
			table := solved(rules)
			for seed := uint64(0); b.Loop(); seed++ {
				for distance := 1; distance <= 15; distance++ {
					must(table.Puzzle(seed, distance))
				}
			}
		})
	}
}
