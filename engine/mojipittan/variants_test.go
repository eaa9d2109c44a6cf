package mojipittan_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"kaiseki/dict"
	moji "kaiseki/engine/mojipittan"
)

// withLargeCells lays one or two large cells on a new board, and leaves four cells open.
func withLargeCells(r *rand.Rand, s moji.Stage) moji.Stage {
	s.Board, s.Large = moji.NewBoard(4, 5), nil
	for len(s.Large) == 0 || r.IntN(2) == 0 {
		s.Join(moji.Area{Row: r.IntN(3), Col: r.IntN(4), Size: 2 + r.IntN(4)/3})
	}
	var seen []moji.Area
	for _, at := range r.Perm(20) {
		area := s.AreaAt(at/5, at%5)
		if slices.Contains(seen, area) {
			continue
		}
		seen = append(seen, area)
		switch {
		case len(seen) <= 2:
			s.Set(area.Row, area.Col, moji.Marked)
		case len(seen) <= 4:
		case len(seen) == 5 || area.Size > 1 || r.IntN(3) > 0:
			s.Set(area.Row, area.Col, moji.Cell([]rune("あんー")[r.IntN(3)]))
		default:
			s.Set(area.Row, area.Col, moji.Blocked)
		}
	}
	return s
}

// eachVariant is eachTinyStage with an ordered rack, large cells, or both.
func eachVariant(t *testing.T, times int, test func(*rand.Rand, moji.Stage, *dict.Dictionary)) {
	t.Helper()
	eachTinyStage(t, times, func(r *rand.Rand, s moji.Stage, d *dict.Dictionary) {
		variant := r.IntN(5)
		if variant < 3 {
			s.Queue = 1 + r.IntN(3)
		}
		if variant > 1 {
			s = withLargeCells(r, s)
		}
		test(r, s, d)
	})
}

func TestVariantsAgreeWithEnumeration(t *testing.T) {
	cleared, found := 0, 0
	eachVariant(t, 2, func(r *rand.Rand, s moji.Stage, d *dict.Dictionary) {
		o := moji.Options{Limits: steps(0), Exact: true, Made: someMoves(t, r, s, d, r.IntN(3)/2)}
		if len(s.Large) == 0 { // holds knows no large cell
			o.Pins = somePins(r, refereed(t, s, d, o.Made), d, r.IntN(2))
		}
		want := enumerate(t, s, d, o.Made, o.Pins...)
		checkProof(t, s, d, o, solve(t, s, d, o), want)
		if want <= 0 {
			return
		}
		cleared++
		o.Limits = steps(1000) // too few for the proof to start, unless the rack is ordered
		if got := solve(t, s, d, o); got.Succeeds() && got.Score == want {
			found++
		}
	})
	if cleared < 40 || found < cleared*9/10 {
		t.Errorf("%d stages could be cleared, and a short search found the best of %d", cleared, found)
	}
}

func TestVariantsAreReordered(t *testing.T) {
	eachVariant(t, 1, func(r *rand.Rand, s moji.Stage, d *dict.Dictionary) {
		play := someMoves(t, r, s, d, 4)
		for i, m := range play { // any square names a large cell
			play[i].Row += s.AreaAt(m.Row, m.Col).Size - 1
		}
		want := bestOrder(s, d, nil, play, refereed(t, s, d, play).Cleared())
		got, err := moji.Reorder(t.Context(), s, d, play, moji.Options{Limits: steps(0)})
		if err != nil || !got.Proven || got.Score != want {
			t.Fatalf("%v: got %+v, %v; want %d in\n%v", play, got, err, want, s)
		}
	})
}

func TestVariantsOfALargeStageBeatRandomPlay(t *testing.T) {
	d := dict.Builtin()
	const head = "rack: かうしんいきよくたつりんまこいうとしさんかなるいく\ngoal: marked\n"
	for _, text := range []string{
		head + "queue: 1\nboard:\n.......\n.......\n.さくら...\n.......\n......*\n",
		head + "queue: 3\nboard:\n*......\n..AA...\n.さAAら..\n.......\n......*\n",
		head + "board:\n...BBB..\nAA.BBB..\nAA.BBBら*\n.......*\nlarge: A=か B=*\n",
	} {
		s := readStage(t, text)
		got := solve(t, s, d, moji.Options{Limits: steps(15_000)})
		random := solve(t, s, d, moji.Options{Limits: steps(5_000), Method: moji.Playout})
		if !got.Cleared || 2*got.Score < 3*random.Score || got.Proven || got.Bound < got.Score {
			t.Errorf("cleared %t with %d against %d in\n%v", got.Cleared, got.Score, random.Score, s)
		}
	}
}

// Here one move makes more words than the search can count, so it may claim nothing.
func TestHugeChainsAreNotProvenWrongly(t *testing.T) {
	rows := strings.Repeat("あAAAあBBBあCCCあ\n", 3) + strings.Repeat("あDDDあEEEあFFFあ\n", 3)
	s := readStage(t, "rack: あ\ngoal: fill\nboard:\n"+rows+"large: A=あ C=あ D=あ E=あ F=あ\n")
	d := wordList(t, "ああ あああ ああああ あああああ ああああああ あああああああ")
	if chain := refereed(t, s, d, nil).Legal()[0].Chain(); chain <= 255 {
		t.Fatalf("a chain of only %d", chain)
	}
	got := solve(t, s, d, moji.Options{Limits: steps(200), Exact: true})
	if best := refereed(t, s, d, nil).Legal()[0].Score; got.Proven && got.Score != best || got.Bound < best {
		t.Errorf("got %+v; the best is %d", got, best)
	}
}
