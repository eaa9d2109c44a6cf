package mojipittan_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"kaiseki/dict"
	"kaiseki/engine/game"
	moji "kaiseki/engine/mojipittan"
)

func holds(g *moji.Game, pins []moji.Word) bool {
	board := g.Board()
	for _, pin := range pins {
		row, col := pin.Row, pin.Col
		for _, letter := range pin.Text {
			if board[row][col] != moji.Cell(letter) {
				return false
			}
			if pin.Down {
				row++
			} else {
				col++
			}
		}
	}
	return true
}

func refereed(t *testing.T, s moji.Stage, d *dict.Dictionary, play []moji.Move) *moji.Game {
	t.Helper()
	g, err := moji.Replay(s, d, play)
	if err != nil {
		t.Fatalf("%v in\n%v", err, s)
	}
	return g
}

// someMoves makes up to n random moves.
func someMoves(t *testing.T, r *rand.Rand, s moji.Stage, d *dict.Dictionary, n int) []moji.Move {
	t.Helper()
	var play []moji.Move
	for range n {
		if legal := refereed(t, s, d, play).Legal(); len(legal) > 0 {
			play = append(play, legal[r.IntN(len(legal))].Move)
		}
	}
	return play
}

// somePins draws up to n pins that pass CheckPins.
func somePins(r *rand.Rand, g *moji.Game, d *dict.Dictionary, n int) (pins []moji.Word) {
	rows, cols := g.Board().Size()
	for tries := 0; tries < 100 && len(pins) < n; tries++ {
		pin := moji.Word{Text: d.Word(r.IntN(d.Len())), Row: r.IntN(rows), Col: r.IntN(cols), Down: r.IntN(2) == 0}
		if more := append(slices.Clip(pins), pin); g.CheckPins(more) == nil {
			pins = more
		}
	}
	return pins
}

// eachTinyStage covers every goal under every set of rules, several times.
func eachTinyStage(t *testing.T, times int, test func(*rand.Rand, moji.Stage, *dict.Dictionary)) {
	t.Helper()
	r := rand.New(rand.NewPCG(2, uint64(times)))
	for _, kind := range goalKinds {
		for i := range 8 * times {
			s, d := tinyStage(t, r, kind)
			s.Rules = rulesNumber(i)
			test(r, s, d)
		}
	}
}

// checkProof compares a result with the best score by enumeration, or -1.
func checkProof(t *testing.T, s moji.Stage, d *dict.Dictionary, o moji.Options, got moji.Result, want int) {
	t.Helper()
	g := refereed(t, s, d, got.Moves())
	agrees := got.Score == g.Score() && got.Cleared == g.Cleared() && got.Pinned == holds(g, o.Pins) &&
		slices.Equal(got.Moves()[:len(o.Made)], o.Made)
	success := got.Cleared && got.Pinned
	if !agrees || !got.Proven || success != (want >= 0) || success && (got.Score != want || got.Bound != want) {
		t.Fatalf("after %v with pins %v: got %+v, want %d in\n%v", o.Made, o.Pins, got, want, s)
	}
}

func TestMadeMovesAndPinsAgreeWithEnumeration(t *testing.T) {
	held := 0
	eachTinyStage(t, 5, func(r *rand.Rand, s moji.Stage, d *dict.Dictionary) {
		o := moji.Options{Limits: game.Limits{Threads: 1 + r.IntN(2)}, Exact: true}
		o.Made, o.From = someMoves(t, r, s, d, r.IntN(4)), someMoves(t, r, s, d, 4)
		o.Pins = somePins(r, refereed(t, s, d, o.Made), d, r.IntN(3))
		want := enumerate(t, s, d, o.Made, o.Pins...)
		checkProof(t, s, d, o, solve(t, s, d, o), want)
		if want >= 0 && len(o.Pins) > 0 {
			held++
		}
	})
	if held < 30 {
		t.Errorf("pins held in only %d stages", held)
	}
}

func TestPinsHoldOnALargeStage(t *testing.T) {
	s := readStage(t, "rack: "+strings.Repeat("あいうかきくさしたなまるんー", 3)+"\ngoal: place 20\nboard:\n"+
		strings.Repeat("........\n", 3)+"...こ....\n"+strings.Repeat("........\n", 3))
	pins := []moji.Word{{Text: "さかな", Row: 0, Col: 0}, {Text: "くるま", Row: 4, Col: 7, Down: true}}
	got := solve(t, s, dict.Builtin(), moji.Options{Limits: steps(100_000), Pins: pins})
	if !got.Cleared || !got.Pinned || !holds(refereed(t, s, dict.Builtin(), got.Moves()), pins) {
		t.Errorf("got %+v", got)
	}
}

func TestImpossiblePins(t *testing.T) {
	s, d := readStage(t, "rack: かなま\ngoal: none\nboard:\nさ..#\n....\n"), wordList(t, "さかな なか かま まま さかなか")
	for text, want := range map[string]moji.Cause{
		"1 1 across さかな": "", "１、１、ヨコ、サカナ": "", "2 3 縦 なか": moji.PinOffBoard,
		"1 1 down かま": moji.PinClash, "1 3 across かま": moji.PinClash,
		"1 1 across さかな;1 2 down なか": moji.PinClash, "1 1 across さか": moji.PinNotListed,
		"2 1 across まま": moji.PinNotInRack, "1 1 across さかな;2 1 across かま": moji.PinNotInRack,
		"1 1 さかな": moji.BadPin, "0 1 across さかな": moji.BadPin, "1 1 up さかな": moji.BadPin, "1 1 down 魚": moji.BadWord,
	} {
		var o moji.Options
		var err error
		for part := range strings.SplitSeq(text, ";") {
			var pin moji.Word
			pin, err = moji.ParsePin(part)
			if err == nil {
				if again, _ := moji.ParsePin(moji.FormatPin(pin)); again != pin {
					t.Errorf("%s reads back as %v", part, again)
				}
				o.Pins = append(o.Pins, pin)
			}
		}
		if err == nil {
			_, err = moji.Solve(t.Context(), s, d, o)
		}
		if got, _ := errors.AsType[*moji.Error](err); (err == nil) != (want == "") || err != nil && got.Cause != want {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}

func TestCorrectingTheListKeepsTheMovesMade(t *testing.T) {
	s, d := readStage(t, "rack: かなまき\ngoal: none\nboard:\nさ....\n"), wordList(t, "さか さかな かな かき")
	made := []moji.Move{{Row: 0, Col: 1, Letter: 'か'}, {Row: 0, Col: 2, Letter: 'な'}}
	corrected := d.Layer("mine", []dict.Entry{{Word: "なま"}}, []string{"かな"})
	if got := solve(t, s, corrected, moji.Options{Made: made}); got.Score != 20+40+20 || !got.Proven {
		t.Errorf("got %+v", got)
	}
	emptied := d.Layer("mine", nil, []string{"かな", "さかな"})
	_, err := moji.Solve(t.Context(), s, emptied, moji.Options{Made: made})
	if got, ok := errors.AsType[*moji.RuleError](err); !ok || got.Number != 2 || got.Cause != moji.NoWord {
		t.Errorf("got %v", err)
	}
	want := []moji.Word{{Text: "さかな"}, {Text: "かな", Col: 1}}
	if got := refereed(t, s, emptied, made[:1]).Unlisted(made[1]); !slices.Equal(got, want) {
		t.Errorf("unlisted: %v", got)
	}
}

func TestWarmStartIsNeverLost(t *testing.T) {
	d := dict.Builtin()
	s := clearableStage(3, d, 7, 9, 5, moji.GoalChain)
	kept := solve(t, s, d, moji.Options{Limits: steps(40_000)})
	stopped, stop := context.WithCancel(t.Context())
	stop()
	got, err := moji.Solve(stopped, s, d, moji.Options{From: kept.Moves(), Made: kept.Moves()[:5]})
	if err != nil || !slices.Equal(got.Moves(), kept.Moves()) {
		t.Errorf("got %d from %d, %v", got.Score, kept.Score, err)
	}
	nonsense := []moji.Move{{Row: -1, Col: 20, Letter: 'あ'}, {Row: 99, Letter: 'x'}, {}}
	got = solve(t, s, d, moji.Options{Limits: steps(40_000), From: nonsense})
	if got.Score != kept.Score || got.Work != 40_000 {
		t.Errorf("got %d in %d steps, want %d", got.Score, got.Work, kept.Score)
	}
}

func TestPlayoutsReachTheBestOfTinyStages(t *testing.T) {
	eachTinyStage(t, 1, func(r *rand.Rand, s moji.Stage, d *dict.Dictionary) {
		o := moji.Options{Limits: steps(50_000), Method: moji.Playout}
		o.Pins = somePins(r, refereed(t, s, d, nil), d, r.IntN(2))
		want, got := enumerate(t, s, d, nil, o.Pins...), solve(t, s, d, o)
		if success := got.Cleared && got.Pinned; success != (want >= 0) || success && got.Score != want {
			t.Errorf("got %+v, want %d in\n%v", got, want, s)
		}
	})
}

func TestNextMovesAgreeWithEnumeration(t *testing.T) {
	eachTinyStage(t, 1, func(r *rand.Rand, s moji.Stage, d *dict.Dictionary) {
		o := moji.Options{Limits: game.Limits{Threads: 2}, Made: someMoves(t, r, s, d, r.IntN(2))}
		g := refereed(t, s, d, o.Made)
		o.Pins = somePins(r, g, d, r.IntN(2))
		var want []int
		for _, turn := range g.Legal() {
			if next := append(g.Moves(), turn.Move); refereed(t, s, d, next).CheckPins(o.Pins) == nil {
				want = append(want, enumerate(t, s, d, next, o.Pins...))
			}
		}
		slices.SortFunc(want, func(a, b int) int { return b - a })
		got, err := moji.NextMoves(t.Context(), s, d, o, 3, nil)
		if err != nil || len(got) != min(3, len(want)) {
			t.Fatalf("got %d moves of %d, %v", len(got), len(want), err)
		}
		for i, c := range got {
			checkProof(t, s, d, moji.Options{Made: append(g.Moves(), c.Turn.Move), Pins: o.Pins}, c.Best, want[i])
		}
	})
}

func TestNextMovesOnALargeStage(t *testing.T) {
	d := dict.Builtin()
	s := clearableStage(2, d, 7, 9, 5, moji.GoalMarked)
	var reports int
	var best moji.Result
	o := moji.Options{Limits: steps(150_000), Progress: func(r moji.Result) { best = r }}
	got, err := moji.NextMoves(t.Context(), s, d, o, 5, func([]moji.Choice) { reports++ })
	if err != nil || len(got) != 5 || reports == 0 || best.Score != got[0].Best.Score {
		t.Fatalf("%d moves, %d reports up to %d points, %v", len(got), reports, best.Score, err)
	}
	for i, c := range got {
		g := refereed(t, s, d, c.Best.Moves())
		if !g.Cleared() || g.Score() != c.Best.Score || g.Moves()[0] != c.Turn.Move ||
			i > 0 && c.Best.Score > got[i-1].Best.Score {
			t.Errorf("choice %d: %+v", i, c)
		}
	}
}

// bestOrder returns the best score of the moves of rest in any order after play, or -1.
func bestOrder(s moji.Stage, d *dict.Dictionary, play, rest []moji.Move, mustClear bool) int {
	g, err := moji.Replay(s, d, play)
	best := -1
	if err != nil {
		return best
	}
	if len(rest) == 0 && (g.Cleared() || !mustClear) {
		return g.Score()
	}
	for i, m := range rest {
		best = max(best, bestOrder(s, d, append(slices.Clip(play), m), slices.Delete(slices.Clone(rest), i, i+1), mustClear))
	}
	return best
}

func TestReorderAgreesWithEnumeration(t *testing.T) {
	improved := 0
	eachTinyStage(t, 8, func(r *rand.Rand, s moji.Stage, d *dict.Dictionary) {
		play := someMoves(t, r, s, d, 5)
		g, kept := refereed(t, s, d, play), min(len(play), r.IntN(2))
		want := bestOrder(s, d, play[:kept], play[kept:], g.Cleared())
		got, err := moji.Reorder(t.Context(), s, d, play, moji.Options{Limits: game.Limits{Threads: 1}, Made: play[:kept]})
		if err != nil || !got.Proven || got.Score != want ||
			refereed(t, s, d, got.Moves()).Board().String() != g.Board().String() {
			t.Fatalf("%v: got %+v, %v; want %d in\n%v", play, got, err, want, s)
		}
		if got.Score > g.Score() {
			improved++
		}
	})
	if improved < 10 {
		t.Errorf("only %d plays were improved", improved)
	}
}

func TestReorderProvesALongPlay(t *testing.T) {
	d := dict.Builtin()
	s := clearableStage(4, d, 6, 7, 10, moji.GoalNone)
	play := solve(t, s, d, moji.Options{Limits: steps(1000), Method: moji.Playout})
	got, err := moji.Reorder(t.Context(), s, d, play.Moves(), moji.Options{Limits: steps(2_000_000)})
	if err != nil || !got.Proven || got.Score <= play.Score || len(got.Turns) != len(play.Turns) || len(got.Turns) < 25 {
		t.Errorf("%d moves: %d to %d, proven %t, %v", len(play.Turns), play.Score, got.Score, got.Proven, err)
	}
}

func TestWordsToTestAgreeWithEnumeration(t *testing.T) {
	gains := 0
	eachTinyStage(t, 1, func(r *rand.Rand, s moji.Stage, all *dict.Dictionary) {
		var unconfirmed []string
		for _, i := range r.Perm(all.Len())[:3] {
			unconfirmed = append(unconfirmed, all.Word(i))
		}
		confirmed, o := all.Layer("confirmed", nil, unconfirmed), moji.Options{Limits: game.Limits{Threads: 2}}
		got, err := moji.WordsToTest(t.Context(), s, all, confirmed, o, nil)
		if err != nil {
			t.Fatal(err)
		}
		safe := enumerate(t, s, confirmed, nil)
		checkProof(t, s, confirmed, o, got.Safe, safe)
		checkProof(t, s, all, o, got.Hopeful, enumerate(t, s, all, nil))
		for _, word := range unconfirmed {
			d := confirmed.Layer("one more", []dict.Entry{{Word: word}}, nil)
			want := enumerate(t, s, d, nil)
			i := slices.IndexFunc(got.Trials, func(trial moji.Trial) bool { return trial.Word == word })
			if (i >= 0) != (want > safe) || i >= 0 && got.Trials[i].Gain != want-max(0, safe) {
				t.Fatalf("%s takes %d to %d, but got %+v in\n%v", word, safe, want, got.Trials, s)
			}
			if i >= 0 {
				checkProof(t, s, d, o, got.Trials[i].Best, want)
				gains++
			}
		}
	})
	if gains < 20 {
		t.Errorf("only %d words gained", gains)
	}
}

func TestWordsMadeCountAsConfirmed(t *testing.T) {
	s := readStage(t, "rack: かな\ngoal: none\nboard:\nさ..\n")
	made := []moji.Move{{Row: 0, Col: 1, Letter: 'か'}}
	got, err := moji.WordsToTest(t.Context(), s, wordList(t, "さか さかな"), wordList(t, "かな"), moji.Options{Made: made}, nil)
	if err != nil || got.Safe.Score != 40 || len(got.Trials) != 1 || got.Trials[0].Word != "さかな" ||
		got.Trials[0].Gain != 100 {
		t.Errorf("got %+v, %v", got, err)
	}
}
