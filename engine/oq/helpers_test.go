package oq

import (
	"context"
	"flag"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

var (
	background = context.Background()
	more       = flag.Int("more", 1, "times as many random positions for the search")
)

// everyRules is each setting of the three switches.
func everyRules() (all []Rules) {
	for i := range 8 {
		all = append(all, Rules{i&1 > 0, i&2 > 0, i&4 > 0})
	}
	return all
}

func position(t testing.TB, r Rules, text string) Position {
	t.Helper()
	p, err := r.ParsePosition(text)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// played returns the positions of a game, p first.
func played(t testing.TB, p Position, actions string) []Position {
	t.Helper()
	history := []Position{p}
	for text := range strings.FieldsSeq(actions) {
		a, err := ParseAction(text)
		if err == nil {
			p, err = p.Play(a)
		}
		if err != nil {
			t.Fatal(err)
		}
		history = append(history, p)
	}
	return history
}

// randomPosition scatters up to some tiles of one shuffle over the board and the hands.
// The game may be over.
func randomPosition(rng *rand.Rand, r Rules, most int) Position {
	for {
		p := Position{rules: r, turn: Side(rng.IntN(2))}
		const faces = "OOOOOOOOOOKKQRBGSWWW"
		places, shown := rng.Perm(Files*Ranks), rng.Float64()
		if rng.IntN(3) == 0 { // a crowd at one edge, where tiles get stuck
			slices.SortStableFunc(places, func(a, b int) int { return a%Files - b%Files })
		}
		for i, tile := range rng.Perm(len(faces))[:2+rng.IntN(most-1)] {
			face, side := Face(strings.IndexByte(faceLetters, faces[tile])), Side(rng.IntN(2))
			c := p.cell(Square{places[i] % Files, places[i] / Files})
			switch {
			case rng.Float64() < shown:
				if face != O {
					*c = cell{Tile{side, face}, true}
				}
			case rng.IntN(10) == 0:
				p.hands[side]++
				p.hidden[face]++
			default:
				*c = cell{Tile{side, A}, true}
				p.hidden[face]++
			}
		}
		if !p.isOut(First) || !p.isOut(Second) {
			return p
		}
	}
}

// middleGames are positions from loose play, a few from each game.
func middleGames(n int) (positions []Position) {
	e, rng := NewEngine(Rules{}, 1), rand.New(rand.NewPCG(3, 0))
	for len(positions) < n {
		for p, ply := e.rules.Start(), 1; ply < 40 && !p.Outcome().Over(); ply++ {
			if ply%9 == 0 {
				positions = append(positions, p)
			}
			p = e.playPlausibly(background, p, rng)
		}
	}
	return positions[:n]
}
