package doves

import (
	"errors"
	"math/rand/v2"
	"testing"
)

var everyRules = []Rules{
	{}, {Tie: MoverWins}, {Tie: BothDraw},
	{NoRemoving: true}, {NoRemoving: true, Tie: MoverWins}, {NoRemoving: true, Tie: BothDraw},
}

func parse(t testing.TB, rules Rules, text string) Position {
	t.Helper()
	p, err := rules.ParsePosition(text)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func play(t testing.TB, p Position, line ...Action) Position {
	t.Helper()
	for _, a := range line {
		var err error
		p, err = p.Play(a)
		if err != nil {
			t.Fatalf("in %v: %v", p, err)
		}
	}
	return p
}

// scattered returns unfinished positions with 2 to 12 doves set down at random, many of
// which random play would rarely reach.
func scattered(rules Rules, seed uint64, n int) (positions []Position) {
	rng := rand.New(rand.NewPCG(seed, 0))
	for len(positions) < n {
		text := []byte("..../..../..../.... " + Colour(rng.IntN(2)).String())
		share := rng.Float64() + 0.2
		for i, cell := range rng.Perm(Size * Size)[:len(letters)] {
			if i%int(Doves) == 0 || rng.Float64() < share {
				text[cell+cell/Size] = letters[i]
			}
		}
		if p, err := rules.ParsePosition(string(text)); err == nil && !p.Outcome().Over {
			positions = append(positions, p)
		}
	}
	return positions
}

func causeOf(err error) Cause {
	if e, ok := errors.AsType[*Error](err); ok {
		return e.Cause
	}
	return ""
}
