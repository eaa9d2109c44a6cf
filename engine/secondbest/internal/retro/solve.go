package retro

import (
	"context"
	"sync/atomic"

	"kaiseki/internal/base/workgroup"
)

// Estimates, for progress.
const (
	movingShare = 0.7 // of the time goes to the moving phase
	halfway     = 4   // and half of that to this many rounds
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

// terminalScore scores a board where a line stands, and gives 0 for the others.
func terminalScore(b Board) Score {
	if b.swapped().hasLine() {
		return -winScore
	}
	if b.hasLine() {
		return winScore
	}
	return 0
}

// scoreFromMoves scores a board with no line from those that follow it.
func (s *solver) scoreFromMoves(b Board) Score {
	var boards [maxMoves]Board
	var entries [maxMoves]uint32
	next := b.moves(&boards)
	for i, board := range next {
		entries[i] = uint32(s.Entry(board.swapped()))
	}
	// In a loop of their own, the reads wait for memory all at once.
	best, second := -winScore, -winScore // a move that is missing counts as a loss at once
	for _, entry := range entries[:len(next)] {
		move := s.Scores[entry].before()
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
		err := s.inParallel(ctx, len(blocks), func(i int) {
			s.index.each(blocks[i], func(entry int, b Board) {
				s.Scores[entry] = terminalScore(b)
				if s.Scores[entry] == 0 {
					s.Scores[entry] = s.scoreFromMoves(b)
				}
			})
		})
		if err != nil {
			return err
		}
		done += len(blocks) * blocks[0].size
		s.progress(1 - (1-movingShare)*float64(total-done)/float64(total))
	}
	return nil
}

// inParallel runs the jobs 0 to count-1 on all the threads.
func (s *solver) inParallel(ctx context.Context, count int, job func(i int)) error {
	var taken atomic.Int64
	workers, working := workgroup.New(ctx)
	for range min(s.threads, count) {
		workers.Go(func() {
			for i := int(taken.Add(1)) - 1; i < count && working.Err() == nil; i = int(taken.Add(1)) - 1 {
				job(i)
			}
		})
	}
	workers.Wait()
	return ctx.Err()
}
