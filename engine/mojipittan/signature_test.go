package mojipittan_test

import (
	"fmt"
	"hash/crc32"
	"testing"

	"kaiseki/dict"
	"kaiseki/engine/game"
	moji "kaiseki/engine/mojipittan"
)

func signature(r moji.Result) string {
	play := crc32.ChecksumIEEE([]byte(moji.FormatPlay(r.Moves())))
	return fmt.Sprintf("%d steps, score %d, bound %d, play %08x", r.Work, r.Score, r.Bound, play)
}

// A signature changes only when a search behaves differently.
func TestSearchSignatures(t *testing.T) {
	d := dict.Builtin()
	medium, small := clearableStage(1, d, 6, 7, 5, moji.GoalWords), openStage(2, 4, 4, 12, 9, moji.GoalNone)
	once := medium
	once.Rules.OncePerStage = true
	short := moji.Options{Limits: game.Limits{Work: 20_000, Threads: 1, Seed: 3}}
	playout, exact := short, short
	playout.Method = moji.Playout
	exact.Exact, exact.Limits.Work = true, 2_000_000

	random := solve(t, medium, d, playout)
	reordered, err := moji.Reorder(t.Context(), medium, d, random.Moves(), exact)
	if err != nil {
		t.Fatal(err)
	}
	next, err := moji.NextMoves(t.Context(), small, d, short, 3, nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		name string
		got  moji.Result
		want string
	}{
		{"anneal", solve(t, medium, d, short), "20000 steps, score 32360, bound 73160, play 91726c3e"},
		{"once", solve(t, once, d, short), "20000 steps, score 19920, bound 73160, play 163054a2"},
		{"playout", random, "20000 steps, score 2820, bound 73160, play bddb5712"},
		{"proof", solve(t, small, d, exact), "14016 steps, score 3880, bound 3880, play cc08bb16"},
		{"reorder", reordered, "5376 steps, score 5140, bound 5140, play 361974f0"},
		{"next", next[2].Best, "0 steps, score 3880, bound 15840, play 2001f135"},
	} {
		if got := signature(c.got); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}
