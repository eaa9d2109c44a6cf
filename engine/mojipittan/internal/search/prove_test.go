package search

import (
	"math"
	"math/rand/v2"
	"strings"
	"sync"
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
	pins := []int{0, 0, 0, 1, 2, 6}[r.IntN(6)]
	s.Rack += letters(pins / 3)
	size := [][2]int{{3, 3}, {2, 4}, {1, 8}, {3, 4}}[r.IntN(4)]
	for i, at := range r.Perm(size[0] * size[1]) {
		cell := Cell{Row: at / size[1], Col: at % size[1]}
		switch {
		case i < 6:
			cell.Counts = r.IntN(4) < marks
			if i < pins {
				cell.Pin = []rune(s.Rack)[i]
			}
		case i == 6 || r.IntN(3) > 0:
			cell.Letter = []rune(letters(1))[0]
		default:
			continue
		}
		s.Cells = append(s.Cells, cell)
	}
	p := newProblem(s)
	p.trie = NewIndex(t.Context(), s, d).trie
	return p
}

// tryAll returns the best score of a clearing play, or -1, and that of any play.
func tryAll(s *position) (clearing, overall int) {
	clearing, overall = -1, s.score
	if s.cleared() {
		clearing = s.score
	}
	for _, cell := range s.open {
		if s.ended() || s.grid[cell] != 0 {
			continue
		}
		for f := s.fitsAt(&s.grid, cell, s.playable(cell)); !f.letters.empty(); {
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

// Through Solve, the annealer finds the best play first, and would hide a proof
// that prunes too much. Here each method starts from nothing, or from a score just
// short of the best, and is stopped and resumed many times on two threads.
func TestEachProofAloneFindsTheBest(t *testing.T) {
	methods := map[string]func(*problem, *staticBound, *incumbent) func(thread int, s *workSlice) int{
		"positions": func(p *problem, c *staticBound, r *incumbent) func(int, *workSlice) int {
			searches := []*positionSearch{newPositionSearch(p, c, r, 0), newPositionSearch(p, c, r, 1)}
			shared := boundTable(nil).grown(1000, dfsTableSlots)
			return func(thread int, s *workSlice) int { return searches[thread].work(s, shared) }
		},
		"boards": func(p *problem, _ *staticBound, r *incumbent) func(int, *workSlice) int {
			v := newBoardEnumeration(newLineTables(p), r.scoreToBeat(), unlimitedSlice().stepCounter)
			return func(_ int, s *workSlice) int { return v.work(s, r) }
		},
	}
	random := rand.New(rand.NewPCG(5, 6))
	for i := range 600 {
		p := randomProblem(t, random)
		want, overall := tryAll(newPosition(p))
		c := newStaticBound(p, p.prefixMaxima())
		if c.score < overall || c.hopeless && want >= 0 {
			t.Fatalf("stage %d: bound %d, hopeless %t; plays reach %d and clear with %d",
				i, c.score, c.hopeless, overall, want)
		}
		for name, start := range methods {
			r := newIncumbent(p.blank(), c.score)
			if want > 0 && i%2 == 0 {
				r.offer(play{score: want - 1, cleared: true})
			}
			prove := start(p, c, r)
			for budget := 2; !r.proven; budget += budget / 2 {
				var threads sync.WaitGroup
				for thread := range 2 {
					threads.Go(func() {
						r.tightenBound(prove(thread, &workSlice{stepCounter: unlimitedSlice().stepCounter, budget: budget}))
					})
				}
				threads.Wait()
				if max(r.bound, r.scoreToBeat()) < want {
					t.Fatalf("stage %d, %s: bound %d is under %d", i, name, r.bound, want)
				}
			}
			if r.scoreToBeat() != want {
				t.Fatalf("stage %d, %s: got %+v, want %d", i, name, r.best, want)
			}
			if again := p.legalPart(r.best.moves); want > 0 && again.scoreToBeat() != want {
				t.Fatalf("stage %d, %s: %+v replays as %+v", i, name, r.best, again)
			}
		}
	}
}

// The two methods search in quite different ways, so each checks the other
// on stages too large to enumerate.
func TestProofsAgreeOnRealWords(t *testing.T) {
	random, common := rand.New(rand.NewPCG(7, 8)), []rune("いいううかきくしたつとりんん")
	for i := range 12 {
		s := Stage{Need: i % 4, Limit: i % 4, Chain: 2 + i%2, OncePerStage: i%5 == 4}
		for range 6 {
			s.Rack += string(common[random.IntN(len(common))])
		}
		for at := range 12 {
			s.Cells = append(s.Cells, Cell{Row: at / 4, Col: at % 4})
		}
		for range 3 {
			s.Cells[random.IntN(12)].Letter = common[random.IntN(len(common))]
		}
		p := newProblem(s)
		p.trie = p.usableWords(dict.Builtin())
		c := newStaticBound(p, p.prefixMaxima())
		byPositions, byBoards, long := newIncumbent(p.blank(), c.score), newIncumbent(p.blank(), c.score), unlimitedSlice()
		long.budget = 1 << 30
		table := boundTable(nil).grown(1<<16, dfsTableSlots)
		byPositions.tightenBound(newPositionSearch(p, c, byPositions, 0).work(long, table))
		byBoards.tightenBound(newBoardEnumeration(newLineTables(p), -1, long.stepCounter).work(long, byBoards))
		best := byPositions.scoreToBeat()
		if !byPositions.proven || !byBoards.proven || best != byBoards.scoreToBeat() || best <= 0 {
			t.Errorf("stage %d: positions give %+v, boards %+v", i, byPositions.outcome(), byBoards.outcome())
		}
	}
}

// With every letter unlimited the lists are long, and most letters have no bit in a set of tiles.
func TestProofsAgreeOnALargeRack(t *testing.T) {
	for i, s := range []Stage{{Unlimited: dict.Letters}, {Rack: dict.Letters + "んん", Need: 3, Chain: 2}} {
		for at, letter := range []rune{0, 'か', 0, 'し', 0, 'ん'} {
			s.Cells = append(s.Cells, Cell{Row: at / 3, Col: at % 3, Letter: letter})
		}
		p := newProblem(s)
		p.trie = p.usableWords(dict.Builtin())
		want, _ := tryAll(newPosition(p))
		r, long := newIncumbent(p.blank(), math.MaxInt32), unlimitedSlice()
		long.budget = 1 << 30
		r.tightenBound(newBoardEnumeration(newLineTables(p), -1, long.stepCounter).work(long, r))
		if !r.proven || r.scoreToBeat() != want || want <= 0 {
			t.Errorf("stage %d: got %+v, want %d", i, r.outcome(), want)
		}
	}
}
