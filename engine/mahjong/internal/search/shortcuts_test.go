package search

import (
	"flag"
	"math/rand/v2"
	"strings"
	"testing"

	"kaiseki/engine/mahjong/internal/exact"
)

var effort = flag.Int("effort", 1, "multiplies the number of random cases")

func solved(t *testing.T, p Problem) (best Found) {
	t.Helper()
	p.Threads, p.Report = 1, func(f Found) { best = f }
	if !Solve(t.Context(), p).Proven {
		t.Fatalf("%v is not proven", p.Hands)
	}
	return best
}

func sameScore(a, b Found) bool {
	if a.Value == nil || b.Value == nil {
		return a.Value == b.Value
	}
	return a.Equation == b.Equation && a.Value.Compare(b.Value) == 0
}

// randomTiles has two or three signs from signs, and numerals for the rest.
func randomTiles(random *rand.Rand, size int, signs string) string {
	var tiles []byte
	for range 2 + random.IntN(2) {
		tiles = append(tiles, signs[random.IntN(len(signs))])
	}
	for _, extra := range []byte("^=.Tn") {
		if random.IntN(5) < 2 && (extra != 'n' || random.IntN(2) == 0) {
			tiles = append(tiles, extra)
		}
	}
	for len(tiles) < size {
		tiles = append(tiles, kinds[random.IntN(10)])
	}
	return string(tiles)
}

// Package mahjong holds the search with no shortcuts to a list of every order.
func TestShortcutsKeepTheBestValue(t *testing.T) {
	random := rand.New(rand.NewPCG(1, uint64(*effort)))
	usual := Rules{LeastN: 1, MostN: 9}
	for i := range 40 * *effort {
		rules, signs := usual, "+-*/^r"
		switch i % 16 {
		case 1:
			rules.Rules = exact.Rules{Clamp: true}
		case 3:
			rules.Rules = exact.Rules{FinalCap: true}
		case 5:
			rules.Rules = exact.Rules{WholePowers: true}
		case 7:
			rules.LeadingMinus, signs = true, "--*/^"
		case 9:
			rules.BracketTiles, signs = true, "+-*/("
		case 11:
			signs = "-*/L!%"
		case 13:
			rules.LeastN, rules.TenAlone = 0, true
		case 15:
			rules.MostN = 12
		}
		tiles := randomTiles(random, 10+i/40%2, signs)
		p := Problem{Rules: rules, Hands: []string{tiles}}
		if i%3 == 0 {
			p.Hands = append(p.Hands, strings.Replace(tiles, tiles[len(tiles)-1:], "7", 1))
		}
		want := solved(t, p)
		p.Shortcuts = true
		got := solved(t, p)
		if !sameScore(got, want) {
			t.Errorf("%s under %+v: got %s, want %s", tiles, rules, got.Tiles, want.Tiles)
		}
	}
}
