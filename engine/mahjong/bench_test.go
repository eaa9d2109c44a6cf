package mahjong

import (
	"context"
	"flag"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
	"time"
)

var firstSeed = flag.Uint64("seed", 1, "of the first hand that a benchmark deals")

// stopwatch times each hand, and reports the spread in milliseconds.
type stopwatch []float64

func (s *stopwatch) add(d time.Duration) { *s = append(*s, d.Seconds()*1000) }

func (s stopwatch) report(b *testing.B) {
	slices.Sort(s)
	for name, share := range map[string]float64{"median-ms": 0.5, "p90-ms": 0.9, "p99-ms": 0.99, "worst-ms": 1} {
		b.ReportMetric(s[min(int(share*float64(len(s))), len(s)-1)], name)
	}
}

func (s stopwatch) within(limit time.Duration) float64 {
	count, _ := slices.BinarySearch(s, limit.Seconds()*1000)
	return 100 * float64(count) / float64(len(s))
}

// BenchmarkScore scores sound hands that are far richer in symbols than a deal.
func BenchmarkScore(b *testing.B) {
	for name, score := range map[string]func(Hand){
		"referee": func(h Hand) { mustScore(b, h, Rules{}) },
		"naive":   func(h Hand) { naive(h, Rules{}) },
	} {
		b.Run(name, func(b *testing.B) {
			random := rand.New(rand.NewPCG(*firstSeed, 0))
			var times stopwatch
			for b.Loop() {
				hand, start := randomHand(random, 14, Rules{}), time.Now()
				score(hand)
				times.add(time.Since(start))
			}
			times.report(b)
		})
	}
}

// BenchmarkWorstScores has the slowest hands that hill climbing has found.
func BenchmarkWorstScores(b *testing.B) {
	for _, hand := range []string{"99^99^99^99^99", "√n^n^n^n^8-1/1", "1-0.n^n^n^n=01"} {
		b.Run(hand, func(b *testing.B) {
			for b.Loop() {
				mustScore(b, Hand(hand), Rules{})
			}
		})
	}
}

// BenchmarkFourN scores equations with four n of up to 99.
func BenchmarkFourN(b *testing.B) {
	random := rand.New(rand.NewPCG(*firstSeed, 2))
	var times stopwatch
	for b.Loop() {
		operands, signs := []string{"n", "n", "n", "n", "", ""}, shuffled(random, Hand("+-*/^"))
		operands[4], operands[5] = strconv.Itoa(10+random.IntN(90)), strconv.Itoa(100+random.IntN(900))
		signs[random.IntN(len(signs))] = Equals
		var hand Hand
		for i, operand := range random.Perm(len(operands)) {
			hand = slices.Concat(hand, Hand(operands[operand]), signs[i:min(i+1, len(signs))])
		}
		start := time.Now()
		mustScore(b, hand, Rules{NLimit: 99})
		times.add(time.Since(start))
	}
	times.report(b)
}

// BenchmarkBest gives each dealt hand a minute on all cores.
func BenchmarkBest(b *testing.B) {
	for name, rules := range map[string]Rules{"7": {Size: 7}, "14": {}} {
		b.Run(name, func(b *testing.B) {
			var times stopwatch
			for seed := *firstSeed; b.Loop(); seed++ {
				ctx, cancel := context.WithTimeout(b.Context(), time.Minute)
				start := time.Now()
				best, err := Best(ctx, Deal(rules, seed), rules, Options{}, nil)
				cancel()
				if err != nil {
					b.Fatal(err)
				}
				if best.Proven {
					times.add(time.Since(start))
				} else {
					b.Log("not proven:", best.Hand)
					times.add(time.Minute)
				}
			}
			times.report(b)
			b.ReportMetric(times.within(2*time.Second), "%-in-2s")
			b.ReportMetric(times.within(time.Minute), "%-in-60s")
		})
	}
}

// BenchmarkHidden times one thread to its first report of the hidden equation or better.
func BenchmarkHidden(b *testing.B) {
	random := rand.New(rand.NewPCG(*firstSeed, 1))
	var times stopwatch
	for _, hidden := range hiddenEquations(b, random, b.N) {
		want, start := mustScore(b, hidden, Rules{}), time.Now()
		ctx, cancel := context.WithCancel(b.Context())
		best, err := Best(ctx, shuffled(random, hidden), Rules{}, oneThread(0), func(a Arrangement) {
			if a.Score.Compare(want) >= 0 {
				cancel()
			}
		})
		cancel()
		if err != nil || best.Score.Compare(want) < 0 {
			b.Fatalf("%s: got %s, %v", hidden, best.Hand, err)
		}
		times.add(time.Since(start))
		if time.Since(start) > time.Second/2 {
			b.Log(hidden, time.Since(start))
		}
	}
	times.report(b)
	b.ReportMetric(times.within(2*time.Second), "%-in-2s")
}

// BenchmarkAdvise gives each dealt hand ten seconds on all cores.
func BenchmarkAdvise(b *testing.B) {
	for name, size := range map[string]int{"13": 13, "14": 14, "15": 15} {
		b.Run(name, func(b *testing.B) {
			var times stopwatch
			for seed := *firstSeed; b.Loop(); seed++ {
				ctx, cancel := context.WithTimeout(b.Context(), 10*time.Second)
				start := time.Now()
				_, err := Advise(ctx, Position{Hand: Deal(Rules{Size: size}, seed)}, Rules{}, Options{}, nil)
				cancel()
				if err != nil {
					b.Fatal(err)
				}
				times.add(time.Since(start))
			}
			times.report(b)
			b.ReportMetric(times.within(10*time.Second), "%-in-10s")
		})
	}
}
