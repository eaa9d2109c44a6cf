package mojipittan_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"kaiseki/dict"
	"kaiseki/engine/game"
	moji "kaiseki/engine/mojipittan"
)

func solve(t testing.TB, s moji.Stage, d *dict.Dictionary, o moji.Options) moji.Result {
	t.Helper()
	r, err := moji.Solve(t.Context(), s, d, o)
	if err != nil {
		t.Fatalf("%v in\n%v", err, s)
	}
	return r
}

// steps are the limits of a search that repeats exactly.
func steps(work int64) game.Limits { return game.Limits{Work: work, Threads: 1} }

func rulesNumber(n int) moji.Rules {
	return moji.Rules{PlayOn: n&1 != 0, OncePerMove: n&2 != 0, OncePerStage: n&4 != 0}
}

// tinyStage makes a stage and a dictionary from three letters, so that words
// overlap and repeat often. The goal may be out of reach.
func tinyStage(t *testing.T, r *rand.Rand, kind moji.GoalKind) (moji.Stage, *dict.Dictionary) {
	t.Helper()
	letters := func(n int) (text string) {
		for range n {
			text += string([]rune("あんー")[r.IntN(3)])
		}
		return text
	}
	var words []string
	for i := range 16 {
		words = append(words, letters(2+i/6))
	}
	size := [][2]int{{2, 3}, {3, 3}, {1, 8}, {4, 2}}[r.IntN(4)]
	s := moji.Stage{Rack: letters(3 + r.IntN(3)), Unlimited: letters(r.IntN(4) / 3)}
	s.Board = moji.NewBoard(size[0], size[1])
	open := 4 + r.IntN(2)
	for i, at := range r.Perm(size[0] * size[1]) {
		switch cell := &s.Board[at/size[1]][at%size[1]]; {
		case i < 2:
			*cell = moji.Marked
		case i < open:
		case i == open || r.IntN(3) > 0:
			*cell = moji.Cell([]rune(letters(1))[0])
		default:
			*cell = moji.Blocked
		}
	}
	s.Goal = moji.Goal{Kind: kind, Count: 1 + r.IntN(5), Letter: 'ん', Words: words[4:8], Chain: 1 + r.IntN(3)}
	if r.IntN(2) == 0 {
		s.Goal.MinLength, s.Goal.MaxLength = 3, 4
	}
	return s, wordList(t, strings.Join(words, " "))
}

// enumerate has the referee try every play that starts with the given moves. It
// returns the best score of those that clear the stage and hold the pins, or -1.
func enumerate(t *testing.T, s moji.Stage, d *dict.Dictionary, play []moji.Move, pins ...moji.Word) int {
	t.Helper()
	g, err := moji.Replay(s, d, play)
	if err != nil {
		t.Fatal(err)
	}
	best := -1
	if g.Cleared() && holds(g, pins) {
		best = g.Score()
	}
	for _, turn := range g.Legal() {
		best = max(best, enumerate(t, s, d, append(slices.Clip(play), turn.Move), pins...))
	}
	return best
}

func TestProofsAgreeWithEnumeration(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for _, kind := range goalKinds {
		cleared := 0
		for i := range 48 {
			s, d := tinyStage(t, r, kind)
			s.Rules = rulesNumber(i)
			want := enumerate(t, s, d, nil)
			limits := game.Limits{Threads: 1 + i%3/2}
			got := solve(t, s, d, moji.Options{Limits: limits, Exact: true, Progress: func(p moji.Result) {
				if p.Bound < want {
					t.Errorf("bound %d on the way to %d in\n%v", p.Bound, want, s)
				}
			}})
			if !got.Proven || got.Cleared != (want >= 0) || got.Cleared && (got.Score != want || got.Bound != want) {
				t.Fatalf("got %+v, want %d in\n%v", got, want, s)
			}
			if got.Cleared {
				cleared++
			}
		}
		if cleared < 5 {
			t.Errorf("%v: only %d stages could be cleared", kind, cleared)
		}
	}
}

// Two million steps are a few seconds' work.
func TestFourByFourIsProvenQuickly(t *testing.T) {
	for i, goal := range []moji.Goal{
		{}, {Kind: moji.GoalPlace, Count: 7}, {Kind: moji.GoalWords, Count: 12},
		{Kind: moji.GoalChain, Chain: 3, Count: 2}, {Kind: moji.GoalWords, Count: 90},
	} {
		s := openStage(uint64(i), 4, 4, 12, 9, moji.GoalNone)
		s.Goal = goal
		if got := solve(t, s, dict.Builtin(), moji.Options{Limits: steps(2_000_000), Exact: true}); !got.Proven {
			t.Errorf("got %d, bound %d in\n%v", got.Score, got.Bound, s)
		}
	}
}

// The scores are those that release 1.0.0 proved, by another search.
func TestFullFourByFourIsProven(t *testing.T) {
	for goal, want := range map[moji.GoalKind]int{moji.GoalFill: 4760, moji.GoalNone: 4960} {
		s := openStage(4, 4, 4, 15, 15, goal)
		got := solve(t, s, dict.Builtin(), moji.Options{Limits: steps(500_000), Exact: true})
		if !got.Proven || got.Score != want {
			t.Errorf("got %d, bound %d in\n%v", got.Score, got.Bound, s)
		}
	}
}

func TestStoppedProofHasATrueBound(t *testing.T) {
	s, d := openStage(1, 4, 4, 13, 13, moji.GoalNone), dict.Builtin()
	whole := solve(t, s, d, moji.Options{Limits: game.Limits{Threads: 1}, Exact: true})
	shared := solve(t, s, d, moji.Options{Limits: game.Limits{Threads: 3, Seed: 9}, Exact: true})
	if !whole.Proven || !shared.Proven || shared.Score != whole.Score {
		t.Fatalf("one thread gives %+v, three %+v", whole, shared)
	}
	bound := 0
	for work := whole.Work - 1000; work > 0; work /= 4 {
		got := solve(t, s, d, moji.Options{Limits: steps(work), Exact: true})
		if got.Proven || got.Bound < max(bound, whole.Score) || bound == 0 && got.Bound > whole.Score*3/2 {
			t.Errorf("after %d steps: bound %d, proven %t; the best is %d", work, got.Bound, got.Proven, whole.Score)
		}
		bound = got.Bound
	}
}

func TestClearsTightStagesAndBeatsRandomPlay(t *testing.T) {
	d := dict.Builtin()
	for i, kind := range goalKinds {
		s := clearableStage(uint64(i), d, 7, 9, 0, kind)
		got := solve(t, s, d, moji.Options{Limits: steps(60_000)})
		random := solve(t, s, d, moji.Options{Limits: steps(60_000), Method: moji.Playout}).Score
		if !got.Cleared || got.Score < 3*random || got.Proven || got.Dictionary != d.Name() {
			t.Errorf("cleared %t, proven %t, score %d against %d in\n%v", got.Cleared, got.Proven, got.Score, random, s)
		}
	}
}

// Solve fails if the search and the referee disagree on a score.
func TestSearchScoresAsTheRefereeUnderEveryRule(t *testing.T) {
	d := dict.Builtin()
	for i, kind := range goalKinds {
		s := clearableStage(uint64(i), d, 9, 13, 0, kind)
		s.Rack, s.Unlimited, s.Rules = "かしつ", "いうん", rulesNumber(7-i)
		if got := solve(t, s, d, moji.Options{Limits: game.Limits{Work: 10_000, Threads: 2}}); got.Score == 0 {
			t.Errorf("no play for\n%v", s)
		}
	}
}

func TestRepeatsAndImproves(t *testing.T) {
	d := dict.Builtin()
	s := clearableStage(1, d, 5, 6, 5, moji.GoalNone)
	var scores []int
	o := moji.Options{Limits: game.Limits{Work: 20_000, Seed: 7, Threads: 1}}
	first := solve(t, s, d, o)
	o.Progress = func(r moji.Result) { scores = append(scores, r.Score) }
	if again := solve(t, s, d, o); !reflect.DeepEqual(first, again) {
		t.Errorf("%v, then %v", first, again)
	}
	if !slices.IsSorted(scores) || scores[len(scores)-1] != first.Score {
		t.Errorf("progress %v, result %d", scores, first.Score)
	}
	o.Limits.Work *= 3
	if longer := solve(t, s, d, o); longer.Score < first.Score {
		t.Errorf("more work scores %d after %d", longer.Score, first.Score)
	}
}

func TestStoppedSearchKeepsItsBest(t *testing.T) {
	d := dict.Builtin()
	s := clearableStage(1, d, 9, 13, 5, moji.GoalPlace)
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	seen := 0
	limits := game.Limits{Threads: 2}
	got, err := moji.Solve(ctx, s, d, moji.Options{Limits: limits, Exact: true, Progress: func(r moji.Result) {
		if r.Cleared {
			seen = r.Score
			stop()
		}
	}})
	if err != nil || !got.Cleared || got.Proven || got.Score < seen || got.Bound <= got.Score {
		t.Errorf("stopped at %d: got %+v, %v", seen, got, err)
	}
	unstarted, err := moji.Solve(ctx, s, d, moji.Options{})
	if err != nil || unstarted.Cleared || unstarted.Proven || unstarted.Bound < got.Bound {
		t.Errorf("stopped before the start: got %+v, %v", unstarted, err)
	}
}

func TestPlainlyHopelessStagesAreProvenSo(t *testing.T) {
	board := "\nboard:\nか........#.\n" + strings.Repeat(".........#*\n", 5)
	for _, goal := range []string{"fill", "marked", "place 60", "word ぬぬぬ 1", "chain 99 1"} {
		s := readStage(t, "unlimited: いうんしく\ngoal: "+goal+board)
		if got := solve(t, s, dict.Builtin(), moji.Options{Limits: steps(100_000)}); !got.Proven || got.Cleared {
			t.Errorf("%s: proven %t, cleared %t", goal, got.Proven, got.Cleared)
		}
	}
}

func TestLargeStageWithFewMovesIsProvenUnasked(t *testing.T) {
	s := moji.Stage{Rack: strings.Repeat("さかなす", 9), Board: moji.NewBoard(9, 13)}
	s.Board[4][6] = 'ね'
	for words, want := range map[string]int{"さかな": 0, "ねす": 40} {
		if got := solve(t, s, wordList(t, words), moji.Options{Limits: steps(100_000)}); !got.Proven || got.Score != want {
			t.Errorf("with %s: got %+v", words, got)
		}
	}
}

func TestSolveRefusesAnInvalidStage(t *testing.T) {
	_, err := moji.Solve(t.Context(), moji.Stage{}, dict.Builtin(), moji.Options{})
	if got, ok := errors.AsType[*moji.Error](err); !ok || got.Cause != moji.NoBoard {
		t.Errorf("got %v", err)
	}
}

func TestDeprecatedLimitsStillApply(t *testing.T) {
	s, d := clearableStage(1, dict.Builtin(), 5, 6, 5, moji.GoalNone), dict.Builtin()
	old := solve(t, s, d, moji.Options{Work: 3000, Threads: 1, Seed: 7})
	got := solve(t, s, d, moji.Options{Limits: game.Limits{Work: 3000, Threads: 1, Seed: 7}})
	if !reflect.DeepEqual(got, old) {
		t.Errorf("%v, against %v", got, old)
	}
}
