package search

import (
	"math/bits"
	"sync/atomic"
)

// The survival bound shows from the shape of the flock alone that a boss lasts some moves. In a
// relaxed game, the boss's side may only move the boss, while the attacker may put a dove
// beside any other, remove any other, and move any other in the manner of any kind. A boss
// that lasts n moves of that game lasts n moves of the real one. That game has few enough
// positions to remember them all, and they are the same under every house rule.

// maxSurvivalBound is the longest such game that is worth solving.
const maxSurvivalBound = 8

// survivalTable holds, by number of moves and by shape, the squares (shifted down by corner) on
// which a boss lasts. The boss moves first if the number is even. The top bit says that
// an entry is filled in; racing threads fill in the same value.
var survivalTable [maxSurvivalBound + 1][1 << 16]atomic.Uint32

// safeSquares takes a flock at the box's corner, and at least one move.
func safeSquares(all uint64, moves int) uint64 {
	set := survivalTable[moves][shapeIndex(all)].Load()
	if set == 0 {
		set = solveSurvival(all, moves)
	}
	return uint64(set) << corner
}

// safeSquaresUnshifted is safeSquares for a flock that has just moved, with its lines.
func safeSquaresUnshifted(all uint64, s shape, moves int) uint64 {
	if moves == 0 {
		return unsurrounded(all, s)
	}
	offset := s.offset()
	return bits.RotateLeft64(safeSquares(bits.RotateLeft64(all, -offset), moves)&box, offset)
}

func unsurrounded(all uint64, s shape) uint64 {
	open := ^(all | s.walls())
	return all & (open<<1 | open>>1 | open<<8 | open>>8)
}

// safe reports whether the boss on a cell is sure to last so many moves.
func safe(all, cell uint64, moves int) bool {
	return safeSquares(all, moves)&cellBit[cell&15] != 0
}

func solveSurvival(all uint64, moves int) uint32 {
	set := safeSquaresUnshifted(all, shapeOf(all), max(moves-2, 0))
	if moves%2 == 1 {
		set = safeAfterAttackerMoves(all, set, moves)
	} else {
		set = safeAfterBossMoves(all, set, moves)
	}
	// The flock's seven other symmetries come almost free.
	pair := all>>corner | set>>corner<<32
	for i := range 8 {
		survivalTable[moves][shapeIndex(pair&0xFFFFFFFF<<corner)].Store(uint32(pair>>32) | 1<<31)
		if i%2 == 0 {
			pair = transposed(pair)
		} else {
			pair = upsideDown(pair)
		}
	}
	return uint32(set>>corner) | 1<<31
}

// transposed mirrors two sets of the box's squares, one in each half of a word.
func transposed(pair uint64) uint64 {
	swap := (pair ^ pair>>7) & 0x000A000A000A000A
	pair ^= swap | swap<<7
	swap = (pair ^ pair>>14) & 0x00000C0C00000C0C
	return pair ^ (swap | swap<<14)
}

// upsideDown flips a flock, in the lower half of a word, and a part of it in the upper.
func upsideDown(pair uint64) uint64 {
	pair = bits.RotateLeft64(bits.ReverseBytes64(pair), 32)
	return pair >> (first(pair) &^ 7)
}

// safeAfterBossMoves keeps the squares of a set from which a boss has a step to safety.
func safeAfterBossMoves(all, set uint64, moves int) (lasting uint64) {
	for ; set != 0; set &= set - 1 {
		from := first(set)
		rest := all ^ 1<<from
		s := shapeOf(rest)
		for targets := steps[boss][cellOf[from]&15] & s.landings(); targets != 0; targets &= targets - 1 {
			if to := first(targets); safeSquaresUnshifted(rest|1<<to, s|lines[to], moves-1)>>to&1 != 0 {
				lasting |= 1 << from
				break
			}
		}
	}
	return lasting
}

// safeAfterAttackerMoves keeps the squares of a set that stay safe whatever the attacker does.
func safeAfterAttackerMoves(all, set uint64, moves int) uint64 {
	for doves := all; doves != 0 && set != 0; doves &= doves - 1 {
		from := doves & -doves
		rest, cell := all^from, cellOf[first(from)]&15
		s := shapeOf(rest)
		if s&connected != 0 {
			set &= safeSquaresUnshifted(rest, s, moves-1) | from
		}
		targets := (steps[aniki][cell] | steps[hajike][cell] | slides(all, uint64(cell))) & s.landings()
		for ; targets != 0 && set&^from != 0; targets &= targets - 1 {
			to := first(targets)
			set &= safeSquaresUnshifted(rest|1<<to, s|lines[to], moves-1) | from
		}
	}
	if bits.OnesCount64(all) >= 2*kinds {
		return set
	}
	s := shapeOf(all)
	for targets := s.landings(); targets != 0 && set != 0; targets &= targets - 1 {
		to := first(targets)
		beside := uint64(0x10281) << (to - 8) // no dove is put beside the boss
		set &= safeSquaresUnshifted(all|1<<to, s|lines[to], moves-1) | beside
	}
	return set
}
