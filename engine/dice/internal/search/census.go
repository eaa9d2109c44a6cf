package search

import (
	"context"
	"math/rand/v2"
	"sync"
	"sync/atomic"

	"kaiseki/internal/base/workgroup"
)

// Census solves every roll with the given numbers of pieces. All threads share
// one memo, so a subset that many rolls have in common is searched once.
//
// It calls report with each roll and its best score, from one goroutine at a
// time, until ctx ends.
func Census(ctx context.Context, rules Rules, digits, ops, chips, threads int, report func(roll Pieces, unused int)) {
	anyDigits := ones * Bag(digits)
	anyOps := (One(opPlus) + One(opMinus) + One(opTimes) + One(opDivide)) * Bag(ops)
	shared := newMemo(Pieces{anyDigits, anyOps, chips}, digits, ops)
	digitThrows, opThrows := throws(anyDigits, digits), throws(anyOps, ops)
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

func throws(faces Bag, dice int) (all []Bag) {
	faces.extendSubset(0, dice, faces.slowSize(), func(b Bag) bool {
		all = append(all, b)
		return false
	})
	return all
}

// slowSize is Size for a bag too large for six bits.
func (b Bag) slowSize() (size int) {
	for kind := range kinds {
		size += b.Count(kind)
	}
	return size
}
