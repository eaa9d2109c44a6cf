package search

import (
	"math/rand/v2"
	"strings"
	"sync/atomic"
	"testing"

	"kaiseki/dict"
)

// randomProblem makes a small board from four letters, with any goal and rules.
func randomProblem(t *testing.T, r *rand.Rand) *problem {
	t.Helper()
	letters := func(n int) (text string) {
		for range n {
			text += string([]rune("あかんー")[r.IntN(4)])
		}
		return text
	}
	var list strings.Builder
	for i := range 28 {
		list.WriteString(letters(2+i/8) + "\n")
	}
	d, err := dict.Read(strings.NewReader(list.String()), "test")
	if err != nil {
		t.Fatal(err)
	}
	s := Stage{
		Rack: letters(4 + r.IntN(3)), Unlimited: letters(r.IntN(6) / 5),
		Need: 1 + r.IntN(5), OncePerMove: r.IntN(3) == 0, OncePerStage: r.IntN(4) == 0,
	}
	s.Limit = s.Need * r.IntN(2)
	marks := 0 // in four open cells
	switch r.IntN(4) {
	case 0:
		s.Need, s.Limit = 0, 0
	case 1:
		s.Wants = func(word string) bool { return strings.Contains(word, "ん") }
	case 2:
		s.Chain = 1 + r.IntN(3)
	default:
		marks = 2 + r.IntN(3)
	}
	size := [][2]int{{3, 3}, {2, 4}, {1, 8}, {3, 4}}[r.IntN(4)]
	for i, at := range r.Perm(size[0] * size[1]) {
		cell := Cell{Row: at / size[1], Col: at % size[1]}
		switch {
		case i < 6:
			cell.Counts = r.IntN(4) < marks
		case i == 6 || r.IntN(3) > 0:
			cell.Letter = []rune(letters(1))[0]
		default:
			continue
		}
		s.Cells = append(s.Cells, cell)
	}
	p := newProblem(s)
	p.lexicon = NewIndex(t.Context(), s, d).lexicon
	return p
}

// tryAll returns the best score of a clearing play, or -1, and of any play.
func tryAll(s *position) (clearing, overall int) {
	clearing, overall = -1, s.score
	if s.cleared() {
		clearing = s.score
	}
	for _, cell := range s.open {
		if s.ended() || s.grid[cell] != 0 {
			continue
		}
		for f := s.fitsAt(&s.grid, cell, s.held); !f.letters.empty(); {
			letter := f.letters.pop()
			if u, ok := s.make(move{cell, letter}, f.words[letter]); ok {
				c, o := tryAll(s)
				clearing, overall = max(clearing, c), max(overall, o)
				s.takeBack(u)
			}
		}
	}
	return clearing, overall
}

// Through Solve, the annealer finds the best play first, and would hide a prover
// that prunes too much. Here the prover starts from nothing, or from a score just
// short of the best, and is stopped and resumed many times.
func TestProverAloneFindsTheBest(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 6))
	for i := range 400 {
		p := randomProblem(t, r)
		want, overall := tryAll(newPosition(p))
		c := newCeiling(p, p.reach())
		if c.score < overall || c.hopeless && want >= 0 {
			t.Fatalf("stage %d: ceiling %d, hopeless %t; plays reach %d and clear with %d", i, c.score, c.hopeless, overall, want)
		}
		s, m := newProver(p, c), newMeter(t.Context(), Config{Threads: 1}, 0, new(atomic.Int64))
		best := play{cleared: p.Need == 0}
		if want > 0 && i%2 == 0 {
			best = play{score: want - 1, cleared: true}
		}
		for budget, finished := 16, false; !finished; budget += budget / 2 {
			var bound int
			if best, bound, finished = s.prove(best, budget, m); bound < overall {
				t.Fatalf("stage %d: bound %d is under %d", i, bound, overall)
			}
		}
		if best.cleared != (want >= 0) || best.cleared && best.score != want {
			t.Fatalf("stage %d: got %+v, want %d", i, best, want)
		}
	}
}
