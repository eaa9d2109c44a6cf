package doves

import (
	"context"
	"reflect"
	"slices"
	"sync"
	"testing"

	"kaiseki/engine/doves/internal/search"
	"kaiseki/engine/game"
)

var published = []struct {
	position string
	depth    int
	value    game.Value
}{
	{"m.../yba./.BYT/.... g", 0, game.Value{Result: game.Win, Distance: 7}},
	{".M.H/batT/.mA./.B.y r", 0, game.Value{Result: game.Loss, Distance: 8}},
	{"b.tA/y.TY/.Hh./BM.. g", 0, game.Value{Result: game.Win, Distance: 9}},
	{"MTY./..y./m.bB/a.t. r", 0, game.Value{Result: game.Loss, Distance: 10}},
	{"a.yh/b.Hm/.TBM/A... r", 0, game.Value{Result: game.Win, Distance: 11}},
	{"b.../B.../..../.... r", 9, game.Value{}},
}

func TestPublishedValues(t *testing.T) {
	for _, c := range published {
		p := parse(t, Rules{}, c.position)
		a := NewEngine(Rules{}, 0).Analyse(t.Context(), p, Options{Limits: game.Limits{Depth: c.depth}}, nil)
		if a.Value != c.value || a.Depth != max(c.depth, c.value.Distance) || len(a.Line) != c.value.Distance {
			t.Errorf("%v: got %+v, want %v", p, a, c.value)
		}
	}
}

// minimax knows only the plain rules. A draw counts as unknown unless the game is over.
func minimax(p Position, depth int) game.Value {
	if end := finalRating(p); end.proven() || depth == 0 {
		return end.Value
	}
	best := game.Value{Result: game.Loss}
	for _, a := range p.Moves() {
		next, _ := p.Play(a)
		if v := minimax(next, depth-1).Before(); v.Compare(best) > 0 {
			best = v
		}
	}
	if best.Result == game.Draw {
		return game.Value{}
	}
	return best
}

func TestEachActionAgreesWithMinimax(t *testing.T) {
	for i, rules := range everyRules {
		engine := NewEngine(rules, 1)
		for _, p := range scattered(rules, uint64(i), 15) {
			a := engine.Analyse(t.Context(), p, Options{Limits: game.Limits{Depth: 3}, EachAction: true}, nil)
			if len(a.Actions) != len(p.Moves()) || a.Value.Compare(a.Actions[0].Value) != 0 {
				t.Fatalf("%v: got %+v", p, a)
			}
			for _, r := range a.Actions {
				if want := minimax(play(t, p, r.Action), 2).Before(); r.Value != want || r.Line[0] != r.Action {
					t.Errorf("%v %v: got %+v, want %v", rules, p, r, want)
				}
			}
		}
	}
}

// exhaustive is a search to a depth with no table, no order and no short cuts. It assumes
// nothing about who can win at which depth. Its moves are checked in rules_test.go.
func exhaustive(r search.Rules, b search.Board, depth int, winning bool) bool {
	var buffer [128]search.Move
	for _, m := range r.Moves(b, buffer[:0]) {
		c := b.Play(m)
		ending := r.Ending(c)
		good := winning && ending == search.Won || !winning && ending == search.Lost ||
			ending == search.GoesOn && depth > 1 && exhaustive(r, c, depth-1, !winning)
		if good == winning {
			return winning
		}
	}
	return !winning
}

func TestProverAgreesWithExhaustiveSearch(t *testing.T) {
	const depth = 7
	found := map[int]int{}
	for i, rules := range everyRules {
		engine := NewEngine(rules, 1)
		for _, p := range scattered(rules, uint64(10+i), 60) {
			var want game.Value
			for d := 1; d <= depth && want.Distance == 0; d++ {
				if exhaustive(rules.searchRules(), p.board(), d, true) {
					want = game.Value{Result: game.Win, Distance: d}
				} else if exhaustive(rules.searchRules(), p.board(), d, false) {
					want = game.Value{Result: game.Loss, Distance: d}
				}
			}
			if got := engine.Analyse(t.Context(), p, Options{Limits: game.Limits{Depth: depth}}, nil); got.Value != want {
				t.Errorf("%v %v: got %v, want %v", rules, p, got.Value, want)
			}
			found[want.Distance]++
		}
	}
	if len(found) != depth+1 {
		t.Errorf("the sample has only the distances %v", found)
	}
}

func TestEveryActionOfALineKeepsTheDistance(t *testing.T) {
	p := parse(t, Rules{}, published[3].position)
	a := NewEngine(Rules{}, 0).Analyse(t.Context(), p, Options{}, nil)
	want := a.Value
	for _, action := range a.Line {
		p, want = play(t, p, action), game.Value{Result: want.Reversed().Result, Distance: want.Distance - 1}
		if got := NewEngine(Rules{}, 0).Analyse(t.Context(), p, Options{}, nil).Value; got != want {
			t.Errorf("after %v: got %v, want %v", action, got, want)
		}
	}
}

func TestTinyTablesAndThreadsChangeNoValue(t *testing.T) {
	positions := scattered(Rules{}, 20, 20)
	for _, c := range published[1:5] {
		positions = append(positions, parse(t, Rules{}, c.position))
	}
	tiny, shared := &Engine{bytes: 2048}, NewEngine(Rules{}, 4)
	var calls sync.WaitGroup
	for _, p := range positions {
		want := NewEngine(Rules{}, 0).Analyse(t.Context(), p, Options{Limits: game.Limits{Depth: 11, Threads: 1}}, nil).Value
		for _, engine := range []*Engine{tiny, shared} {
			calls.Go(func() {
				got := engine.Analyse(t.Context(), p, Options{Limits: game.Limits{Depth: 11, Threads: 3}}, nil).Value
				if got != want {
					t.Errorf("%v with %d bytes: got %v, want %v", p, engine.bytes, got, want)
				}
			})
		}
	}
	calls.Wait()
}

func TestAStoppedSearchClaimsNothingFalse(t *testing.T) {
	for _, c := range published[1:4] {
		p, engine := parse(t, Rules{}, c.position), NewEngine(Rules{}, 1)
		for nodes := uint64(1); ; nodes += 200 {
			a := engine.Analyse(t.Context(), p,
				Options{Limits: game.Limits{Work: int64(nodes), Threads: 1}, EachAction: true}, nil)
			if a.Value == c.value && a.Actions[0].Value == c.value {
				break
			} else if a.proven() || a.Depth >= c.value.Distance {
				t.Fatalf("%v after %d nodes: %+v", p, nodes, a.Rating)
			}
		}
	}
}

func TestACancelledSearchStillRanks(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	a := NewEngine(Rules{}, 0).Analyse(ctx, Rules{}.Start(Red), Options{EachAction: true}, nil)
	if len(a.Actions) != 29 || a.proven() || a.Actions[0].Estimate <= a.Actions[28].Estimate ||
		a.Line[0] != a.Actions[0].Action {
		t.Errorf("got %+v", a)
	}
}

func TestAWorkLimitRepeats(t *testing.T) {
	var runs [2][]Analysis
	for i := range runs {
		NewEngine(Rules{}, 0).Analyse(t.Context(), Rules{}.Start(Red),
			Options{Limits: game.Limits{Work: 30_000, Threads: 1, Seed: 5}, EachAction: true},
			func(a Analysis) { runs[i] = append(runs[i], a) })
	}
	if len(runs[0]) < 10 || !reflect.DeepEqual(runs[0], runs[1]) {
		t.Errorf("the runs made %d and %d reports, which differ", len(runs[0]), len(runs[1]))
	}
}

func TestALostPositionSettlesEveryAction(t *testing.T) {
	p := parse(t, Rules{}, published[1].position)
	a := NewEngine(Rules{}, 0).Analyse(t.Context(), p, Options{EachAction: true}, nil)
	for _, r := range a.Actions {
		if end := play(t, p, r.Line...).Outcome(); r.Value.Result != game.Loss || len(r.Line) != r.Value.Distance ||
			end.Winner != Green {
			t.Errorf("got %+v", r)
		}
	}
	if !slices.IsSortedFunc(a.Actions, func(x, y RatedAction) int { return y.Value.Compare(x.Value) }) {
		t.Errorf("out of order: %+v", a.Actions)
	}
}

func TestSurroundingBothBosses(t *testing.T) {
	engine := NewEngine(Rules{}, 1)
	for tie, want := range map[Tie]game.Value{
		MoverLoses: {Result: game.Loss, Distance: 1}, MoverWins: {Result: game.Win, Distance: 1},
		BothDraw: {Result: game.Draw},
	} {
		a := engine.Analyse(t.Context(), parse(t, Rules{Tie: tie}, "y..t/a..b/HMBY/A.hT r"),
			Options{Limits: game.Limits{Depth: 5}, EachAction: true}, nil)
		got := a.Actions[slices.IndexFunc(a.Actions, func(r RatedAction) bool { return r.Action.String() == "HN1" })].Value
		if got != want {
			t.Errorf("%v: got %v, want %v", Rules{Tie: tie}, got, want)
		}
	}
}

func TestPuzzles(t *testing.T) {
	for _, rules := range []Rules{{}, {NoRemoving: true, Tie: BothDraw}} {
		engine := NewEngine(rules, 8)
		for n := 1; n <= longestPuzzle; n += 2 {
			p, err := engine.Puzzle(t.Context(), 1, n)
			if again, _ := NewEngine(rules, 1).Puzzle(t.Context(), 1, n); err != nil || again != p || p.Rules() != rules {
				t.Fatalf("got %v and %v, %v", p, again, err)
			}
			a := engine.Analyse(t.Context(), p, Options{Limits: game.Limits{Depth: n}, EachAction: true}, nil)
			if a.Value != (game.Value{Result: game.Win, Distance: n}) || a.Actions[1].Value.Result == game.Win {
				t.Errorf("%v is no puzzle of %d: %+v", p, n, a)
			}
		}
		if _, err := engine.Puzzle(t.Context(), 1, 4); causeOf(err) != NoPuzzle {
			t.Errorf("a win in 4: got %v", err)
		}
	}
}
