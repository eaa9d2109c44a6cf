package search

import (
	"context"
	"math/bits"
)

// Perft counts the sequences of exactly depth moves, from 1 up. The count is short if
// ctx ends.
func (r Rules) Perft(ctx context.Context, b Board, depth int) (nodes uint64) {
	if mine, theirs := b.liberties(); mine == 0 || theirs == 0 || depth > 3 && ctx.Err() != nil {
		return 0
	}
	if depth == 1 {
		return uint64(r.countMoves(b))
	}
	var buffer [maxMoves]Move
	for _, m := range r.Moves(b, buffer[:0]) {
		nodes += r.Perft(ctx, b.Play(m), depth-1)
	}
	return nodes
}

func (r Rules) countMoves(b Board) int {
	moves := bits.OnesCount64(b.puts(shapeOf(b.all))) * bits.OnesCount64(^b.field&doveBits)
	for field := b.field & doveBits; field != 0; field &= field - 1 {
		place := first(field)
		cell := b.cells >> place & 15
		rest := shapeOf(b.all ^ cellBit[cell])
		moves += bits.OnesCount64(reach(place/4, b.all, cell) & rest.landings())
		if place != 0 && !r.NoRemoving {
			moves += int(rest & connected / connected)
		}
	}
	return moves
}
