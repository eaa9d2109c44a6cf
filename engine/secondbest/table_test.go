package secondbest

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"kaiseki/engine/game"
	"kaiseki/engine/secondbest/internal/retro"
)

func win(distance int) game.Value  { return game.Value{Result: game.Win, Distance: distance} }
func loss(distance int) game.Value { return game.Value{Result: game.Loss, Distance: distance} }

func sum(counts []int) (total int) {
	for _, count := range counts {
		total += count
	}
	return total
}

func TestFigures(t *testing.T) {
	type figures struct {
		start                   game.Value
		wins, losses, draws     int // without distance 0
		longestWin, longestLoss int
	}
	for rules, want := range map[Rules]figures{
		{}:             {loss(42), 2451008, 1141067, 164279, 139, 140},
		{NoCall: true}: {win(15), 2943067, 656738, 165663, 69, 70},
	} {
		d := solved(rules).Distances()
		start := solved(rules).Value(Start())
		got := figures{start, sum(d.Wins[1:]), sum(d.Losses[1:]), d.Draws, len(d.Wins) - 1, len(d.Losses) - 1}
		if got != want {
			t.Errorf("%+v: got %+v, want %+v", rules, got, want)
		}
	}
}

func TestPublishedTotals(t *testing.T) {
	d := solved(Rules{}).Distances()
	got := [...]int{sum(d.Wins), sum(d.Losses) - d.BothLines, d.BothLines, d.Draws}
	if got != [...]int{3842910, 3056738, 1299100, 164279} {
		t.Errorf("got %v", got)
	}
	// A saved table has a byte for each value.
	values := 1 + len(slices.DeleteFunc(slices.Concat(d.Wins, d.Losses), func(n int) bool { return n == 0 }))
	if values != 200 {
		t.Errorf("%d values occur", values)
	}
}

func TestWholeTableFollowsFromTheRules(t *testing.T) {
	for name, rules := range bothRules {
		var shares []float64
		positions, err := solved(rules).Verify(t.Context(),
			Options{Progress: func(share float64) { shares = append(shares, share) }})
		if positions != 8363027 || err != nil {
			t.Errorf("%s: checked %d, with %v", name, positions, err)
		}
		checkProgress(t, shares)
	}
}

func checkProgress(t *testing.T, shares []float64) {
	t.Helper()
	if len(shares) < 10 || !slices.IsSorted(shares) || shares[0] < 0 || shares[len(shares)-1] != 1 {
		t.Errorf("progress went %v", shares)
	}
}

func TestVerifyFindsOneWrongEntry(t *testing.T) {
	right := solved(Rules{})
	for name, c := range map[string]struct {
		position string
		change   func(retro.Score) retro.Score
	}{
		"a distance":       {"-/-/-/-/-/-/-/- b", func(s retro.Score) retro.Score { return s + 2 }},
		"a result":         {"-/-/-/-/b/w/bw/b w", func(s retro.Score) retro.Score { return -s }},
		"a false draw":     {"-/-/bbw/wwb/bw/bwb/ww/bwb b", func(retro.Score) retro.Score { return 0 }},
		"a finished board": {"-/-/-/-/-/-/ww/bbb w", func(s retro.Score) retro.Score { return -s }},
	} {
		wrong, p := &Table{right.rules, retro.NewTable()}, at(c.position)
		copy(wrong.solved.Scores, right.solved.Scores)
		score := &wrong.solved.Scores[wrong.entry(&p)]
		*score = c.change(*score)
		if _, err := wrong.Verify(t.Context(), Options{}); causeOf(err) != TableWrong {
			t.Errorf("%s: got %v", name, err)
		}
	}
	if _, err := (&Table{Rules{NoCall: true}, right.solved}).Verify(t.Context(), Options{}); causeOf(err) != TableWrong {
		t.Errorf("under the other rules: got %v", err)
	}
}

// Verify looks at one position of each set of symmetric ones, and this at the others.
func TestSymmetricPositionsShareAnEntry(t *testing.T) {
	table, rng := solved(Rules{}), rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		for p := Start(); len(p.Moves()) > 0; {
			p = p.after(p.Moves()[rng.IntN(len(p.Moves()))])
			image, shift := p, rng.IntN(Spaces)
			for space, s := range p.stacks {
				image.stacks[(space+shift)%Spaces] = s
			}
			if rng.IntN(2) == 0 {
				slices.Reverse(image.stacks[:])
			}
			if p.InHand(White) == 0 && rng.IntN(2) == 0 {
				image.turn = p.turn.Other()
				for space, s := range image.stacks {
					image.stacks[space].whites ^= 1<<s.height - 1
				}
			}
			if table.entry(&p) != table.entry(&image) {
				t.Fatalf("%v and %v have different entries", p, image)
			}
		}
	}
}

func TestValuesAroundTheCall(t *testing.T) {
	for _, c := range []struct {
		rules    Rules
		position string
		want     game.Value
	}{
		{Rules{NoCall: true}, "bb/ww/-/-/-/-/-/- b", win(1)},
		{Rules{}, "bb/bb/ww/ww/-/-/-/- b", win(1)},
		{Rules{}, "bb/bb/ww/ww/-/-/-/- b 1!", win(1)},
		{Rules{}, "wb/w/b/bw/w/b/-/- b", win(139)},
		{Rules{}, "wb/w/b/bw/w/b/-/- b 4!", win(139)},
		{Rules{}, "wb/w/b/bw/w/b/-/- b 2!", win(7)},
		{Rules{}, oneMove, loss(0)},
		{Rules{}, oneMove + " 3-7!", loss(0)},
		{Rules{NoCall: true}, noMove, loss(0)},
	} {
		if got := solved(c.rules).Value(at(c.position)); got != c.want {
			t.Errorf("%s, %+v: got %v, want %v", c.position, c.rules, got, c.want)
		}
	}
}

func TestThreadsDoNotChangeTheTable(t *testing.T) {
	var shares []float64
	table := must(Solve(t.Context(), Rules{},
		Options{Limits: game.Limits{Threads: 7}, Progress: func(share float64) { shares = append(shares, share) }}))
	if !slices.Equal(table.solved.Scores, solved(Rules{}).solved.Scores) {
		t.Error("the tables differ")
	}
	checkProgress(t, shares)
}

func TestLongWorkStops(t *testing.T) {
	for name, work := range map[string]func(context.Context, Options) error{
		"Solve":  func(ctx context.Context, o Options) error { _, err := Solve(ctx, Rules{}, o); return err },
		"Verify": func(ctx context.Context, o Options) error { _, err := solved(Rules{}).Verify(ctx, o); return err },
	} {
		ctx, cancel := context.WithCancel(t.Context())
		last := 0.0
		stop := func(share float64) {
			last = share
			cancel()
		}
		err := work(ctx, Options{Limits: game.Limits{Threads: 2}, Progress: stop})
		cancel()
		if !errors.Is(err, context.Canceled) || last > 0.2 {
			t.Errorf("%s went on to %.2f, and gave %v", name, last, err)
		}
	}
}
