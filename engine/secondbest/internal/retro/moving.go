package retro

import (
	"context"
	"math/bits"
	"sync/atomic"
)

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
	due := make(bitSet, len(s.Scores)/32+1)
	if err := s.share(ctx, len(blocks), func(i int) { s.scoreFinished(blocks[i], due) }); err != nil {
		return err
	}
	found := make([][]finding, len(blocks))
	for distance := 1; ; distance++ {
		s.progress(movingShare * float64(distance) / float64(distance+halfway))
		if err := s.share(ctx, len(blocks), func(i int) { found[i] = s.examine(blocks[i], due, found[i][:0]) }); err != nil {
			return err
		}
		// Scores are written only between rounds, or a slow win could get ahead of a quick one.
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
		if err := s.share(ctx, len(blocks), func(i int) { s.markEarlier(found[i], due) }); err != nil {
			return err
		}
	}
}

// scoreFinished scores the boards of distance 0. All the others are due, since they
// are fewer than the steps back from these would be.
func (s *solver) scoreFinished(k block, due bitSet) {
	fewest := 1
	if s.call {
		fewest = 2
	}
	var room [mostMoves]Board
	s.index.each(k, func(entry int, b Board) {
		switch score := byLines(b); {
		case score != 0:
			s.Scores[entry] = score
		case len(b.moves(&room)) < fewest:
			s.Scores[entry] = -far
		default:
			due.add(entry)
		}
	})
}

// examine adds to found the due boards of a block that are now decided.
func (s *solver) examine(k block, due bitSet, found []finding) []finding {
	end := k.start + k.size
	for entry := due.next(k.start, end); entry < end; entry = due.next(entry+1, end) {
		if s.Scores[entry] != 0 {
			continue
		}
		b := s.index.board(k, entry)
		if score := s.byMoves(b); score != 0 {
			found = append(found, finding{b, int32(entry), score})
		}
	}
	return found
}

// markEarlier makes due the boards that lead to those found. Any move can be undone by
// another move of the same player, so no rules for going backwards are needed.
func (s *solver) markEarlier(found []finding, due bitSet) {
	var room [mostMoves]Board
	for _, f := range found {
		for _, earlier := range f.board.swapped().moves(&room) {
			due.add(s.Entry(earlier))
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
