package kirby

import (
	"strings"
	"testing"
)

// meter has a shot for each of the game's 64 powers.
func meter() (shots []Shot) {
	for power := range 64 {
		shots = append(shots, counted(power, 12, 430+power*733/10))
	}
	return shots
}

func BenchmarkSolve(b *testing.B) {
	oneWay := meter()
	for i := range oneWay {
		oneWay[i].Frames[Negative] = nil
	}
	for _, c := range []struct {
		name    string
		shots   []Shot
		options Options
	}{
		{"both-ways", meter(), Options{}},
		{"one-way", oneWay, Options{}},
		{"swapped", swap(meter()), Options{}},
		{"offset-search", meter(), Options{Offset: Span{-LikelyOffset, LikelyOffset}}},
		{"multiply", meter(), Options{Model: Model{Kind: Multiply, Threshold: 256}}},
		{"formula", meter(), Options{Model: Model{Kind: Custom, Formula: formula(b, "v > 0 ? max(0, v-r) : min(0, v+r+1)")}}},
	} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				r := solved(b, c.shots, c.options)
				r.Under(Linear)
				if _, err := r.Advise(b.Context()); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// BenchmarkSimulation is the baseline: it plays every r and V0, for just one of the rows.
func BenchmarkSimulation(b *testing.B) {
	shots := meter()[63:]
	for b.Loop() {
		simulated(shots, Options{MaxLoss: 255, MaxSpeed: MaxSpeed})
	}
}

func BenchmarkReadTable(b *testing.B) {
	text := "power,positive,negative" + strings.Repeat("\n44,363,335", 64)
	for b.Loop() {
		shotsOf(b, text)
	}
}

func BenchmarkPlan(b *testing.B) {
	for name, goal := range map[string]Goal{
		"grounder": {X: 15 * Square, Y: -9 * Square},
		"fly":      {X: 9 * Square, Y: 5 * Square, Fly: true},
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				planned(b, goal)
			}
		})
	}
}
