// Package search is the tuned search of Tokyo Doves: a prover and an estimator on
// bitboards.
//
// A set of squares is a uint64 of 8×8, in which the box covers rows and columns 2 to 5.
// A dove can land one square outside the box, and that square has neighbours of its
// own. A cell is one of the box's 16 squares, as 4×row + column.
package search

import (
	"math/bits"
	"sync"
)

const (
	corner   = 18 // the square of cell 0
	box      = 0x0F0F0F0F << corner
	landable = 0x007E7E7E7E7E7E00 // the box and the ring around it
	fileA    = 0x0101010101010101
)

// A shape is what follows from the occupied cells alone, whoever stands on them. Its
// landable squares are those on which one more dove leaves a legal flock. Its lowest
// byte is the set of its rows, and its highest the set of its columns.
type shape uint64

const connected shape = 1 << 8 // every dove touches another

var (
	shapes [1 << 16]shape

	cellBit   [16]uint64
	cellOf    [64]uint8
	lines     [64]shape // a square's row and column
	sides     [16]uint64
	steps     [8][16]uint64 // by dove; none for T
	rowSlides [4][16]uint8  // by column and the row's doves
	colSlides [4][16]uint64
	rowWalls  [256]uint64 // by the set of rows
	colWalls  [256]uint64
	lowest    [256]int8 // the first row or column of a set, from the box's
	// surroundSquares are, for a boss's cell and its free sides, the squares on which a dove
	// would block them all: by standing there, or by raising walls from afar.
	surroundSquares [16][16]uint64
)

// prepare fills the tables. NewBoard calls it, so no Board comes before them.
var prepare = sync.OnceFunc(func() {
	for square := range 64 {
		lines[square] = 1<<(square/8) | 1<<(56+square%8)
	}
	for cell := range 16 {
		prepareCell(cell)
	}
	var rowRoom, colRoom [256]uint64
	for set := 1; set < 256; set++ {
		first, last := bits.TrailingZeros(uint(set)), bits.Len(uint(set))-1
		lowest[set] = int8(first - 2)
		for i := range 8 {
			if max(last, i)-min(first, i) < 4 {
				rowRoom[set] |= 0xFF << (8 * i)
				colRoom[set] |= fileA << i
			}
		}
		if last-first == 3 {
			rowWalls[set], colWalls[set] = ^rowRoom[set], ^colRoom[set]
		}
	}
	for i := 1; i < len(shapes); i++ {
		all := uint64(i&0x0F0F|i&0xF0F0<<12) << corner
		near := around(all)
		land := near &^ all
		for alone := all &^ near; alone != 0; alone &= alone - 1 {
			land &= around(alone & -alone)
		}
		newest := bits.TrailingZeros64(uint64(i&-i&0x0F0F|i&-i&0xF0F0<<12)) + corner
		s := (shapes[i&(i-1)] | lines[newest]) &^ (landable | connected)
		if all&^near == 0 {
			s |= connected
		}
		shapes[i] = s | shape(land&rowRoom[uint8(s)]&colRoom[s>>56])
	}
})

func prepareCell(cell int) {
	row, col := cell/4, cell%4
	at := func(south, east int) uint64 {
		if r, c := row+south, col+east; r >= -1 && r <= 4 && c >= -1 && c <= 4 {
			return 1 << (corner + 8*r + c)
		}
		return 0
	}
	cellBit[cell], cellOf[corner+8*row+col] = at(0, 0), uint8(cell)
	for south := -2; south <= 2; south++ {
		for east := -2; east <= 2; east++ {
			if dove := map[int]int{1: yaibato, 2: mamedeppou, 5: hajike}[south*south+east*east]; dove != 0 {
				steps[dove][cell] |= at(south, east)
			}
		}
	}
	sides[cell] = steps[yaibato][cell]
	steps[boss][cell] = sides[cell] | steps[mamedeppou][cell]
	steps[aniki][cell] = steps[boss][cell]
	for set := range 16 {
		surroundSquares[cell][set] = landable
		for i, way := range [4][2]int{{-1, 0}, {0, -1}, {1, 0}, {0, 1}} { // as in freeSides
			closing := at(way[0], way[1])
			for along := -3; along <= 3; along++ {
				closing |= at(-3*way[0]+along*way[1], -3*way[1]+along*way[0])
			}
			if set>>i&1 != 0 {
				surroundSquares[cell][set] &= closing
			}
		}
		for _, way := range [2]int{-1, 1} {
			for i := col + way; i >= -1 && i <= 4 && set<<1>>(i+1)&1 == 0; i += way {
				rowSlides[col][set] |= 1 << (i + 2)
				colSlides[col][set] |= 1 << (8 * (i + 2))
			}
		}
	}
}

// around returns the squares that touch a set's, which may be its own.
func around(set uint64) uint64 {
	beside := set<<1 | set>>1
	row := set | beside
	return beside | row<<8 | row>>8
}

// shapeIndex packs a set of the box's squares into 16 bits.
func shapeIndex(set uint64) uint16 { return uint16(set>>corner | set>>(corner+12)) }

func shapeOf(set uint64) shape { return shapes[shapeIndex(set)] }

func (s shape) landings() uint64 { return uint64(s) & landable }

func (s shape) walls() uint64 { return rowWalls[uint8(s)] | colWalls[s>>56] }

// offset is how many squares the flock lies past the box's corner.
func (s shape) offset() int { return 8*int(lowest[uint8(s)]) + int(lowest[s>>56]) }

func squareOf(cell uint64) uint { return uint(corner + cell + cell&12) }

// freeSides has a bit each for north, west, south and east of a square.
func freeSides(blocked uint64, square uint) uint {
	free := uint(^blocked>>((square-8)&63)) & 0x10281
	return (free | free>>6 | free>>14) & 15
}

// count returns the size of a set from freeSides.
func count(free uint) int { return int(uint64(0x4332322132212110) >> (free & 15 * 4) & 7) }

func first(set uint64) uint { return uint(bits.TrailingZeros64(set)) & 63 }
