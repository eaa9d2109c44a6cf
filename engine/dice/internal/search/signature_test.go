package search

import (
	"fmt"
	"testing"
)

// A signature is a search's result and step count. It changes only when the search does.

func TestSolverSignature(t *testing.T) {
	for _, c := range []struct {
		pieces string
		rules  Rules
		limit  int64
		want   string
	}{
		{"001234466679*+-===", Rules{}, 0, "18 [66*6+2-397=1 4=4 0=0] 528"},
		{"000002255557*//===", Rules{}, 0, "17 [50*5/25/5=2 0=0 0=0] 22305"},
		{"113355777999*/-===", Rules{}, 200_000, "0 [] 207660"},
		{"112234466679//-===", Rules{WholeDivision: true, TurnSix: true}, 0, "18 [4-666/74/9=3 2=2 1=1] 150"},
		{"123456789*/=", Rules{}, 0, "12 [459*8/3672=1] 3468"},
	} {
		pieces := PiecesOf(c.pieces)
		s := New(t.Context(), c.rules, pieces, c.limit)
		best := s.LargestSubset(pieces, nil)
		equations, _ := s.Reconstruct(best)
		if got := fmt.Sprint(best.Size(), equations, s.steps); got != c.want {
			t.Errorf("%s: got %q, want %q", c.pieces, got, c.want)
		}
	}
}

func TestEditorSignature(t *testing.T) {
	const want = "[3*7=21 6=6=60+40-94] 17087"
	pieces := PiecesOf("001234466679*+-===")
	s := New(t.Context(), Rules{}, pieces, 0)
	better, _ := s.Edit(pieces, []string{"30*7=210", "6=6=6+4-4"}).Within(3)
	if got := fmt.Sprint(better, s.steps); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
