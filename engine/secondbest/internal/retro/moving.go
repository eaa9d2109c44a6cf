package retro

import (
	"context"
	"math/bits"
	"sync/atomic"
)

// A solvedBoard is a board whose score has become certain.
type solvedBoard struct {
	board Board
	entry int32
	score Score
}

// solveMoving finds the boards of distance 0, then 1, and so on. One that is not yet
// found counts as a draw, so a win or a loss is final as soon as it shows: whatever
// is found later is slower. Those never found are the draws.
func (s *solver) solveMoving(ctx context.Context) error {
	blocks := s.index.blocks[allStones]
	pending := make(bitSet, len(s.Scores)/32+1)
	if err := s.inParallel(ctx, len(blocks), func(i int) { s.scoreFinished(blocks[i], pending) }); err != nil {
		return err
	}
	found := make([][]solvedBoard, len(blocks))
	for distance := 1; ; distance++ {
		s.progress(movingShare * float64(distance) / float64(distance+halfway))
		examine := func(i int) { found[i] = s.examine(blocks[i], pending, found[i][:0]) }
		if err := s.inParallel(ctx, len(blocks), examine); err != nil {
			return err
		}
		// Scores are written only between rounds, or a slow win could get ahead of a quick one.
		count := 0
		for _, solved := range found {
			count += len(solved)
			for _, f := range solved {
				s.Scores[f.entry] = f.score
			}
		}
		if count == 0 {
			return nil
		}
		clear(pending)
		if err := s.inParallel(ctx, len(blocks), func(i int) { s.markPredecessors(found[i], pending) }); err != nil {
			return err
		}
	}
}

// scoreFinished scores the boards of distance 0. It marks all the others as pending, since they
// are fewer than the steps back from these would be.
func (s *solver) scoreFinished(k block, pending bitSet) {
	fewest := 1
	if s.call {
		fewest = 2
	}
	var buffer [maxMoves]Board
	s.index.each(k, func(entry int, b Board) {
		switch score := terminalScore(b); {
		case score != 0:
			s.Scores[entry] = score
		case len(b.moves(&buffer)) < fewest:
			s.Scores[entry] = -winScore
		default:
			pending.add(entry)
		}
	})
}

// examine adds to found the pending boards of a block that are now decided.
func (s *solver) examine(k block, pending bitSet, found []solvedBoard) []solvedBoard {
	end := k.start + k.size
	for entry := pending.next(k.start, end); entry < end; entry = pending.next(entry+1, end) {
		if s.Scores[entry] != 0 {
			continue
		}
		b := s.index.board(k, entry)
		if score := s.scoreFromMoves(b); score != 0 {
			found = append(found, solvedBoard{b, int32(entry), score})
		}
	}
	return found
}

// markPredecessors makes pending the boards that lead to those found. Any move can be undone by
// another move of the same player, so no rules for going backwards are needed.
func (s *solver) markPredecessors(found []solvedBoard, pending bitSet) {
	var buffer [maxMoves]Board
	for _, f := range found {
		for _, earlier := range f.board.swapped().moves(&buffer) {
			pending.add(s.Entry(earlier))
		}
	}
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
