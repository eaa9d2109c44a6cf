package dice

import (
	"context"
	"errors"
	"slices"
	"testing"

	"kaiseki/engine/game"
)

func TestCensusEqualsSolvingEveryThrow(t *testing.T) {
	for _, rules := range []Rules{
		{Digits: 4, Operators: 1, Chips: 2},
		{Digits: 4, Operators: 2, Chips: 1, WholeDivision: true, TurnSix: true},
	} {
		var want Census
		scores := map[Roll]int{}
		var throw func(dice []byte)
		throw = func(dice []byte) {
			if len(dice) < rules.Digits+rules.Operators {
				faces := "0123456789"
				if len(dice) >= rules.Digits {
					faces = operators
				}
				for _, face := range []byte(faces) {
					throw(append(dice, face))
				}
				return
			}
			roll := newRoll(slices.Clone(dice), rules)
			unused, seen := scores[roll]
			if !seen {
				unused = mustSolve(t, roll, Options{}).Unused
				scores[roll] = unused
				for len(want.Rolls) <= unused {
					want.Rolls, want.Throws = append(want.Rolls, 0), append(want.Throws, 0)
				}
				want.Rolls[unused]++
			}
			want.Throws[unused]++
		}
		throw(nil)

		var done, total int64
		opts := CensusOptions{Limits: game.Limits{Threads: 3}, Progress: func(d, t int64) { done, total = d, t }}
		got, err := TakeCensus(t.Context(), rules, opts)
		if err != nil || !got.Complete || !slices.Equal(got.Rolls, want.Rolls) || !slices.Equal(got.Throws, want.Throws) {
			t.Fatalf("%+v: got %v %v, %v; want %v %v", rules, got.Rolls, got.Throws, err, want.Rolls, want.Throws)
		}
		if done != total || total != int64(len(scores)) {
			t.Errorf("progress ended at %d of %d, for %d rolls", done, total, len(scores))
		}
		worst := len(want.Rolls) - 1
		notWorst := func(r Roll) bool { return scores[r] != worst }
		if int64(len(got.Worst)) != want.Rolls[worst] || slices.ContainsFunc(got.Worst, notWorst) {
			t.Errorf("the worst rolls are wrong: %v", got.Worst)
		}
	}
}

func TestCensusStopsAndRefuses(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	opts := CensusOptions{Progress: func(int64, int64) { cancel() }}
	got, err := TakeCensus(ctx, Rules{Digits: 8, Operators: 2, Chips: 2}, opts)
	if err != nil || got.Complete || len(got.Rolls) == 0 {
		t.Errorf("stopped: got %v, complete %v, %v", got.Rolls, got.Complete, err)
	}
	_, err = TakeCensus(t.Context(), Rules{Digits: 16, Operators: 5, Chips: 5}, CensusOptions{})
	if e, ok := errors.AsType[*Error](err); !ok || e.Cause != CensusTooLarge {
		t.Errorf("too large: got %v", err)
	}
}
