// Package retro solves Second Best by retrograde analysis. It has its own board and
// rules, so that the plain ones can check its work.
package retro

import "math/bits"

const (
	spaces    = 8
	allStones = 16
	maxMoves  = 3 * spaces
)

// A Board has four bits for each space: a 1, then a bit for each stone from the
// bottom up, set if it belongs to the side to move. So one board serves both colours.
type Board uint32

const (
	lowBits   Board = 0x11111111
	emptyCell Board = 0b0001
	fullCell  Board = 0b1000 // and above
)

func (b Board) cell(space int) Board { return b >> (4 * space & 31) & 15 }

func (b Board) withCell(space int, cell Board) Board {
	shift := 4 * space & 31
	return b&^(15<<shift) | cell<<shift
}

// stones has a bit set wherever b holds a stone.
func (b Board) stones() Board { return b>>1&(7*lowBits) | b>>2&(3*lowBits) | b>>3&lowBits }

// swapped is the board as the other side sees it.
func (b Board) swapped() Board { return b ^ b.stones() }

// tops has the low bit of each cell set where the side to move is on top.
func (b Board) tops() Board { return b & b.stones() & lowBits }

func (b Board) rotated(steps int) Board { return Board(bits.RotateLeft32(uint32(b), 4*steps)) }

// image applies one of the 16 symmetries of the ring.
func (b Board) image(symmetry int) Board {
	if symmetry >= spaces {
		b = Board(bits.ReverseBytes32(uint32(b>>4&0x0f0f0f0f | b<<4&0xf0f0f0f0)))
	}
	return b.rotated(symmetry)
}

// hasLine reports whether the side to move has one.
func (b Board) hasLine() bool {
	pairs := b.tops() & b.tops().rotated(1)
	return pairs&pairs.rotated(2) != 0 || b&(b>>1)&(b>>2)&(b>>3)&lowBits != 0
}

// moves lists, in buffer, the board after each move, still as the mover sees it.
func (b Board) moves(buffer *[maxMoves]Board) []Board {
	n := 0
	if bits.OnesCount32(uint32(b.stones())) < allStones {
		for to := range spaces {
			n += b.put(to, &buffer[n])
		}
		return buffer[:n]
	}
	for tops := b.tops(); tops != 0; tops &= tops - 1 {
		from := bits.TrailingZeros32(uint32(tops)) / 4
		lifted := b.withCell(from, b.cell(from)>>1)
		n += lifted.put(from+1, &buffer[n])
		n += lifted.put(from+spaces/2, &buffer[n])
		n += lifted.put(from+spaces-1, &buffer[n])
	}
	return buffer[:n]
}

// put adds a stone, and returns 0 if the stack was full and 1 if not. A branch here
// would be mispredicted too often.
func (b Board) put(to int, next *Board) int {
	cell := b.cell(to)
	*next = b + (cell+1)<<(4*to&31)
	return int(1 - cell/fullCell)
}
