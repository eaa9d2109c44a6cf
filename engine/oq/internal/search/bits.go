package search

import "math/bits"

// A set of squares has bit 8*rank+file for each. File 7 stays empty, so that a shift
// cannot wrap from one edge to the other.
type set = uint32

const everywhere set = 0x7f7f7f7f

const squares = 32

func count(s set) int32 { return int32(bits.OnesCount32(s)) }
func first(s set) uint8 { return uint8(bits.TrailingZeros32(s)) % squares }

func orthogonal(s set) set { return (s<<8 | s>>8 | s<<1 | s>>1) & everywhere }
func diagonal(s set) set   { return (s<<9 | s<<7 | s>>7 | s>>9) & everywhere }
func around(s set) set     { return orthogonal(s) | diagonal(s) }

func forward(s set, side uint8) set {
	if side == 0 {
		return s << 8
	}
	return s >> 8
}

func gold(s set, side uint8) set {
	ahead := forward(s, side)
	return orthogonal(s) | (ahead<<1|ahead>>1)&everywhere
}

func silver(s set, side uint8) set { return diagonal(s) | forward(s, side) }

// A line is the squares above and below one square, along a rank, file or diagonal.
type line struct{ above, below set }

// lines holds each square's rank, file and two diagonals.
var lines = func() (lines [squares][4]line) {
	for from := range lines {
		for i, shift := range []int{1, 8, 7, 9} {
			for s := set(1) << from << shift; s&everywhere != 0; s <<= shift {
				lines[from][i].above |= s
			}
			for s := set(1) << from >> shift; s&everywhere != 0; s >>= shift {
				lines[from][i].below |= s
			}
		}
	}
	return lines
}()

// slide goes both ways, as far as the first tile. Subtracting the nearest blocker below
// from twice the nearest above sets exactly the bits between them.
func (l *line) slide(full set) set {
	above, below := l.above&full, l.below&full
	return (l.above | l.below) & (2*(above&-above) - 1<<(uint(bits.Len32(below|1)-1)%squares))
}

func rook(from uint8, full set) set {
	l := &lines[from%squares]
	return l[0].slide(full) | l[1].slide(full)
}

func bishop(from uint8, full set) set {
	l := &lines[from%squares]
	return l[2].slide(full) | l[3].slide(full)
}
