package retro

import (
	"context"
	"math/bits"
	"sync"
	"sync/atomic"
)

// The moving phase takes about this share of the time, in about this many rounds.
const (
	movingShare = 0.6
	halfway     = 4
)

type solver struct {
	*Table
	call     bool
	threads  int
	progress func(share float64)
}

// Solve scores every board, with or without the call. It calls progress on the
// caller's goroutine.
func Solve(ctx context.Context, call bool, threads int, progress func(share float64)) (*Table, error) {
	s := solver{NewTable(), call, threads, progress}
	if err := s.solveMoving(ctx); err != nil {
		return nil, err
	}
	if err := s.solvePlacing(ctx); err != nil {
		return nil, err
	}
	return s.Table, nil
}

// score works out a board from the scores of those that follow it.
func (s *solver) score(b Board) Score {
	if b.swapped().hasLine() {
		return -far
	} else if b.hasLine() {
		return far
	}
	// A move that is missing counts as a loss at once.
	best, second := -far, -far
	var room [mostMoves]Board
	for _, next := range b.appendMoves(room[:0]) {
		move := s.Scores[s.Entry(next.swapped())].before()
		best, second = max(best, move), max(second, min(best, move))
	}
	if s.call {
		return second
	}
	return best
}

// solvePlacing needs one pass for each number of stones, since placing never loops.
func (s *solver) solvePlacing(ctx context.Context) error {
	var done, total int
	for _, blocks := range s.index.blocks[:allStones] {
		total += len(blocks) * blocks[0].size
	}
	for stones := allStones - 1; stones >= 0; stones-- {
		blocks := s.index.blocks[stones]
		if err := s.share(ctx, len(blocks), func(i int) {
			s.index.each(blocks[i], func(entry int, b Board) { s.Scores[entry] = s.score(b) })
		}); err != nil {
			return err
		}
		done += len(blocks) * blocks[0].size
		s.progress(1 - (1-movingShare)*float64(total-done)/float64(total))
	}
	return nil
}

// A finding is a board whose score has become certain.
type finding struct {
	board Board
	entry int32
	score Score
}

// solveMoving finds the boards of distance 0, then 1, and so on. One that is not yet
// found counts as a draw, so a win or a loss is final as soon as it shows: whatever
// is found later is slower. Those never found are the draws.
func (s *solver) solveMoving(ctx context.Context) error {
	blocks := s.index.blocks[allStones]
	found := make([][]finding, len(blocks))
	due := make(bitSet, s.index.size/32+1)
	for distance := 0; ; distance++ {
		// Scores are written only between rounds, or a slow win could get ahead of a quick one.
		if err := s.share(ctx, len(blocks), func(i int) {
			found[i] = s.examine(blocks[i], distance, due, found[i][:0])
		}); err != nil {
			return err
		}
		count := 0
		for _, findings := range found {
			count += len(findings)
			for _, f := range findings {
				s.Scores[f.entry] = f.score
			}
		}
		if count == 0 {
			return nil
		}
		clear(due)
		if distance > 0 {
			if err := s.share(ctx, len(blocks), func(i int) { s.markEarlier(found[i], due) }); err != nil {
				return err
			}
		}
		s.progress(movingShare * float64(distance+1) / float64(distance+1+halfway))
	}
}

// examine adds to found the boards of a block that have this distance.
func (s *solver) examine(k block, distance int, due bitSet, found []finding) []finding {
	try := func(entry int, b Board) {
		if s.Scores[entry] != 0 {
			return
		}
		if score := s.score(b); score != 0 {
			found = append(found, finding{b, int32(entry), score})
		}
	}
	// Most boards are finished, so looking at the rest costs less than stepping back from those.
	if distance <= 1 {
		s.index.each(k, try)
		return found
	}
	for entry, end := due.next(k.start, k.start+k.size), k.start+k.size; entry < end; entry = due.next(entry+1, end) {
		try(entry, s.index.board(k, entry))
	}
	return found
}

// markEarlier marks the open boards that lead to those found. A move can be undone by
// another move of the same player, so no rules for going backwards are needed.
func (s *solver) markEarlier(found []finding, due bitSet) {
	var room [mostMoves]Board
	for _, f := range found {
		for _, earlier := range f.board.swapped().appendMoves(room[:0]) {
			if entry := s.Entry(earlier); s.Scores[entry] == 0 {
				due.add(entry)
			}
		}
	}
}

// share runs the jobs 0 to count-1 on all the threads.
func (s *solver) share(ctx context.Context, count int, job func(i int)) error {
	var taken atomic.Int64
	var workers sync.WaitGroup
	for range min(s.threads, count) {
		workers.Go(func() {
			for i := int(taken.Add(1)) - 1; i < count && ctx.Err() == nil; i = int(taken.Add(1)) - 1 {
				job(i)
			}
		})
	}
	workers.Wait()
	return ctx.Err()
}

// A bitSet takes additions from many threads at once.
type bitSet []uint32

func (s bitSet) add(i int) { atomic.OrUint32(&s[i/32], 1<<(i%32)) }

// next returns the first member from i on, or at least end if none is before that.
func (s bitSet) next(i, end int) int {
	for ; i < end; i = i/32*32 + 32 {
		if rest := s[i/32] >> (i % 32); rest != 0 {
			return i + bits.TrailingZeros32(rest)
		}
	}
	return end
}
