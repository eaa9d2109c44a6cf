package oq

import (
	"fmt"
	"testing"

	"kaiseki/engine/game"
)

// A signature changes with any change to what the search visits, so a change that is meant
// to keep its behaviour must keep these.
func TestSearchSignatures(t *testing.T) {
	for _, c := range []struct {
		actions string
		options Options
		want    string
	}{
		{
			"", Options{Limits: game.Limits{Depth: 3}},
			"69485 nodes, depth 3, {unknown 0}, 0.05034 [d2=]",
		},
		{
			"b2=O f3=W e2=R b3-b2 c2=O", Options{Limits: game.Limits{Work: 100_000}},
			"100176 nodes, depth 3, {unknown 0}, -0.18822 [d3=]",
		},
		{
			"d2=Q a3=O *c3 g3=O", Options{Limits: game.Limits{Work: 100_000}, EachChoice: true},
			"100357 nodes, depth 2, {unknown 0}, 0.80678 [d2-d4 b3=]",
		},
		{
			"d2=K a3=W", Options{Limits: game.Limits{Work: 100_000}, Edge: 1},
			"100341 nodes, depth 3, {unknown 0}, 0.67580 [f2=]",
		},
	} {
		c.options.Limits.Threads, c.options.Limits.Seed = 1, 7
		a := NewEngine(Rules{}, 16).Analyse(t.Context(), played(t, Rules{}.Start(), c.actions), c.options, nil)
		got := fmt.Sprintf("%d nodes, depth %d, %v, %.5f %v", a.Nodes, a.Depth, a.Value, a.Estimate, a.Choices[0].Line)
		if got != c.want {
			t.Errorf("%s: got %q, want %q", c.actions, got, c.want)
		}
	}
}

func TestDeprecatedLimitsStillCount(t *testing.T) {
	old := Options{Depth: 3, Threads: 1, Seed: 7}
	a := NewEngine(Rules{}, 16).Analyse(t.Context(), []Position{Rules{}.Start()}, old, nil)
	if a.Nodes != 69485 {
		t.Errorf("got %d nodes", a.Nodes)
	}
}

func TestPuzzleSignature(t *testing.T) {
	const want = "aa.ak../.aa...r/.W..qa./W..A..A s 0-3 OOOOOOOKBSW"
	p, err := NewEngine(Rules{}, 16).Puzzle(t.Context(), 7, 3)
	if err != nil || p.String() != want {
		t.Errorf("got %q, want %q, %v", p, want, err)
	}
}

func TestPerftSignature(t *testing.T) {
	const want = 4675
	nodes, err := game.Perft(t.Context(), played(t, Rules{}.Start(), "d2=Q a3=O")[2], 2)
	if err != nil || nodes != want {
		t.Errorf("got %d, want %d, %v", nodes, want, err)
	}
}
