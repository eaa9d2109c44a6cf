package oq

import (
	"context"
	"errors"
	"reflect"
	"strings"
	"sync"
	"testing"

	"kaiseki/engine/game"
)

// plainNodes is the sum of perft 1 to 4 from the start.
const plainNodes = 90 + 7144 + 538687 + 36493076

func TestPruningAtDepthFour(t *testing.T) {
	a := NewEngine(Rules{}, 16).Analyse(background, []Position{Rules{}.Start()},
		Options{Limits: game.Limits{Depth: 4, Threads: 1}}, nil)
	if a.Depth != 4 || a.Nodes > plainNodes/10 {
		t.Errorf("depth %d took %d nodes", a.Depth, a.Nodes)
	}
}

func TestSearchRepeatsAndKeepsToItsWork(t *testing.T) {
	const nodes = 30_000
	for i, p := range middleGames(6) {
		o := Options{Limits: game.Limits{Threads: 1, Work: nodes, Seed: 7}, EachChoice: i%2 == 0}
		depth := 0
		first := NewEngine(Rules{}, 1).Analyse(background, []Position{p}, o, func(a Analysis) {
			depth++
			if a.Depth != depth {
				t.Errorf("%v: report %d has depth %d", p, depth, a.Depth)
			}
		})
		second := NewEngine(Rules{}, 1).Analyse(background, []Position{p}, o, nil)
		if !reflect.DeepEqual(first, second) || first.Nodes > nodes+2000 || depth == 0 {
			t.Errorf("%v: %+v, then %+v", p, first, second)
		}
	}
}

func TestStoppedSearchesLeaveTheTableSound(t *testing.T) {
	shared := NewEngine(Rules{}, 1)
	for _, p := range middleGames(6) {
		history, o := []Position{p}, Options{Limits: game.Limits{Depth: 3, Threads: 2}}
		var group sync.WaitGroup
		for nodes := int64(500); nodes < 9000; nodes += 1100 {
			group.Go(func() {
				shared.Analyse(background, history, Options{Limits: game.Limits{Threads: 2, Work: nodes}}, nil)
			})
		}
		got := shared.Analyse(background, history, o, nil)
		group.Wait()
		if want := NewEngine(Rules{}, 1).Analyse(background, history, o, nil); got.Rating != want.Rating {
			t.Errorf("%v: %+v, want %+v", p, got.Rating, want.Rating)
		}
	}
}

func TestEdgeRaisesEstimatesAndLeavesNoTrace(t *testing.T) {
	e := NewEngine(Rules{}, 1)
	for _, p := range middleGames(6) {
		history, o := []Position{p}, Options{Limits: game.Limits{Depth: 2, Threads: 1}}
		bold := e.Analyse(background, history, Options{Limits: game.Limits{Depth: 2, Threads: 1}, Edge: 1}, nil)
		got, want := e.Analyse(background, history, o, nil), NewEngine(Rules{}, 1).Analyse(background, history, o, nil)
		if got.Rating != want.Rating || bold.Value != want.Value ||
			want.Value.Result == game.Unknown && bold.Estimate <= want.Estimate {
			t.Errorf("%v: %+v with an edge, then %+v, want %+v", p, bold.Rating, got.Rating, want.Rating)
		}
	}
}

func TestCancelledCalls(t *testing.T) {
	ctx, cancel := context.WithCancel(background)
	cancel()
	e := NewEngine(Rules{}, 1)
	a := e.Analyse(ctx, []Position{Rules{}.Start()}, Options{EachChoice: true}, nil)
	if a.Depth != 1 || len(a.Choices) != 20 {
		t.Errorf("depth %d, %d choices", a.Depth, len(a.Choices))
	}
	if _, err := e.Puzzle(ctx, 1, 5); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}

func TestProofsAndDraws(t *testing.T) {
	const kings, bare = "k....../......./......./......K f 0-0 -", "a4-b4 g2-g1 b4-a4 g1-g2 "
	win := func(n int) game.Value { return game.Value{Result: game.Win, Distance: n} }
	for _, c := range []struct {
		rules             Rules
		position, actions string
		want              game.Value
	}{
		{Rules{}, "k....../A....../......./....... f 2-0 QRG", "", win(1)},
		{Rules{}, "k....../A....../......./....... f 3-0 OQRG", "", game.Value{}},
		{Rules{}, "k....../A....../......./....... f 0-0 Q", "a3=Q", game.Value{Result: game.Loss}},
		{Rules{}, kings, "", game.Value{}},
		{Rules{NoRepetition: true}, kings, "g1-g2 " + strings.Repeat(bare, 14) + "a4-b4 g2-g1",
			game.Value{Result: game.Draw}},
		{Rules{}, kings, "g1-g2 " + bare + "a4-b4 g2-g1", game.Value{}}, // a draw can be had, but is not forced
		{Rules{}, kings, "g1-g2 " + bare + bare, game.Value{Result: game.Draw}},
	} {
		for _, each := range []bool{false, true} {
			history := played(t, position(t, c.rules, c.position), c.actions)
			a := NewEngine(c.rules, 1).Analyse(background, history,
				Options{Limits: game.Limits{Depth: 2}, EachChoice: each}, nil)
			if a.Value != c.want {
				t.Errorf("%s, %s: %+v, want %+v", c.position, c.actions, a.Rating, c.want)
			}
		}
	}
}

func TestPuzzlesHaveOneAnswer(t *testing.T) {
	for i, n := range []int{1, 3, 3, 5} {
		e := NewEngine(everyRules()[i], 1)
		p, err := e.Puzzle(background, uint64(i), n)
		if err != nil {
			t.Fatal(err)
		}
		a := e.Analyse(background, []Position{p}, Options{Limits: game.Limits{Depth: n}, EachChoice: true}, nil)
		if a.Value != (game.Value{Result: game.Win, Distance: n}) || a.Choices[1].Value.Result == game.Win ||
			p.Rules() != everyRules()[i] {
			t.Errorf("%v is no win in %d with one answer: %+v", p, n, a)
		}
		if again, _ := e.Puzzle(background, uint64(i), n); again != p {
			t.Errorf("one seed gave %v and %v", p, again)
		}
	}
	if _, err := NewEngine(Rules{}, 1).Puzzle(background, 1, 2); causeOf(err) != NoPuzzle {
		t.Error(err)
	}
}
