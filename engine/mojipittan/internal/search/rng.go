package search

import (
	"math"
	"math/bits"
	"math/rand/v2"
)

// rng is a SplitMix64 generator. The annealer draws dozens of numbers a step, and
// these calls, unlike those of math/rand, are inlined.
type rng uint64

func newRNG(seed uint64, thread int) rng { return rng(rand.NewPCG(seed, uint64(thread)).Uint64()) }

func (d *rng) next() uint64 {
	*d += 0x9e3779b97f4a7c15
	x := uint64(*d)
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// below returns a number from 0 to n-1.
func (d *rng) below(n int) int {
	high, _ := bits.Mul64(d.next(), uint64(n))
	return int(high)
}

// fraction returns a number from 0 up to 1.
func (d *rng) fraction() float64 { return float64(int64(d.next()>>11)) / (1 << 53) }

func (d *rng) chance(p float64) bool { return d.fraction() < p }

func (d *rng) exponential() float64 { return -math.Log(1 - d.fraction()) }
