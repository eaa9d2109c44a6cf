package doves

import (
	"fmt"
	"testing"

	"kaiseki/engine/game"
)

// A signature changes with any change to what the search visits, so a change that is meant
// to keep its behaviour must keep these.
func TestSearchSignatures(t *testing.T) {
	for _, c := range []struct {
		position string
		options  Options
		want     string
	}{
		{
			"b.../B.../..../.... r", Options{Limits: game.Limits{Depth: 7}},
			"765 nodes, depth 7, {unknown 0}, 0.000 []",
		},
		{
			"bB../T.YA/..../.... r", Options{Limits: game.Limits{Work: 100_000}},
			"38 nodes, depth 5, {win 5}, 1.000 [+HN1 bN1W1 +MN2 bN2W1 TN1W1]",
		},
		{
			"hB.A/maYT/.Htb/M.y. r", Options{Limits: game.Limits{Work: 100_000}, EachAction: true},
			"100108 nodes, depth 5, {win 5}, 1.000 [-M -t YS2E1 bS1E1 BE1]",
		},
		{
			".y../.bh./.BA./...H g", Options{Limits: game.Limits{Work: 100_000}, EachAction: true},
			"100092 nodes, depth 12, {unknown 0}, 0.165 [yN2E1 BW1 hN2 BE1 +tN1E2]",
		},
	} {
		c.options.Limits.Threads, c.options.Limits.Seed = 1, 7
		a := NewEngine(Rules{}, 16).Analyse(t.Context(), parse(t, Rules{}, c.position), c.options, nil)
		got := fmt.Sprintf("%d nodes, depth %d, %v, %.3f %v", a.Nodes, a.Depth, a.Value, a.Estimate, a.Line)
		if got != c.want {
			t.Errorf("%s: got %q, want %q", c.position, got, c.want)
		}
	}
}

func TestDeprecatedLimitsStillCount(t *testing.T) {
	old := Options{Depth: 3, Threads: 2, Nodes: 5, Seed: 7}
	if got := old.limits(); got != (game.Limits{Work: 5, Depth: 3, Threads: 2, Seed: 7}) {
		t.Errorf("got %+v", got)
	}
}

func TestPuzzleSignature(t *testing.T) {
	const want = "..y./mth./.ABb/MY.. g"
	p, err := NewEngine(Rules{}, 16).Puzzle(t.Context(), 7, 5)
	if err != nil || p.String() != want {
		t.Errorf("got %q, want %q, %v", p, want, err)
	}
}

func TestPerftSignature(t *testing.T) {
	const want = 348427
	nodes, err := Perft(t.Context(), parse(t, Rules{}, ".y../.bh./.BA./...H g"), 4)
	if err != nil || nodes != want {
		t.Errorf("got %d, want %d, %v", nodes, want, err)
	}
}
