package search

import (
	"context"
	"maps"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"

	"kaiseki/internal/base/workgroup"
)

// Throws maps each outcome of some dice to the number of ways that they can fall so.
type Throws map[Bag]int64

// ThrowsOf takes the faces of each die, which are all digits or all operators.
func ThrowsOf(dice []string) Throws {
	throws := Throws{0: 1}
	for _, die := range dice {
		next := Throws{}
		for _, face := range die {
			shown := PiecesOf(string(face))
			for before, ways := range throws {
				next[before+shown.Digits+shown.Ops] += ways
			}
		}
		throws = next
	}
	return throws
}

// Rolls are all the pairs of a throw of digits and a throw of operators, with some chips.
type Rolls struct {
	Digits, Ops Throws
	Chips       int
}

// Census solves the rolls. All threads share one memo, so a subset that many rolls have in
// common is searched once.
//
// It calls report with each roll and its best score, from one goroutine at a
// time, until ctx ends.
func Census(ctx context.Context, rules Rules, rolls Rolls, threads int, report func(roll Pieces, unused int)) {
	digitThrows, opThrows := slices.Sorted(maps.Keys(rolls.Digits)), slices.Sorted(maps.Keys(rolls.Ops))
	digits, ops, chips := digitThrows[0].Size(), opThrows[0].Size(), rolls.Chips
	anyOps := (One(opPlus) + One(opMinus) + One(opTimes) + One(opDivide)) * Bag(ops)
	shared := newMemo(Pieces{ones * Bag(digits), anyOps, chips}, digits, ops)
	// Rolls with many zeros are the slow ones; mixed in, progress is steady.
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(digitThrows), func(i, j int) {
		digitThrows[i], digitThrows[j] = digitThrows[j], digitThrows[i]
	})

	var (
		next      atomic.Int64
		reporting sync.Mutex
	)
	reportAll := func(digits Bag, unused []int) {
		reporting.Lock()
		defer reporting.Unlock()
		for j, ops := range opThrows {
			report(Pieces{digits, ops, chips}, unused[j])
		}
	}
	workers, ctx := workgroup.New(ctx)
	for range threads {
		workers.Go(func() {
			s := newSolver(ctx, rules, shared, 0)
			unused := make([]int, len(opThrows))
			for i := next.Add(1) - 1; i < int64(len(digitThrows)); i = next.Add(1) - 1 {
				for j, ops := range opThrows {
					roll := Pieces{digitThrows[i], ops, chips}
					unused[j] = roll.Size() - s.LargestSubset(roll, nil).Size()
				}
				if s.poll() {
					return
				}
				reportAll(digitThrows[i], unused)
			}
		})
	}
	workers.Wait()
}
