package retro

import (
	"math"
	"math/bits"
	"sync"
)

// An index numbers the boards, and gives the same number to symmetric ones.
//
// The heights of the stacks are a board's shape. A symmetry takes each shape to a
// canonical one, which owns a block with an entry for every way to colour it. Where a
// shape is itself symmetric a board has several entries, and only the first is used.
type index struct {
	pairs  [1 << 8]pair
	shapes [1 << 16]shape
	ranks  [1 << allStones]uint16  // of a colouring, among those with as many bits set
	colour [allStones + 1][]uint16 // the colourings with so many bits set, in order
	blocks [allStones + 1][]block  // by the number of stones
	size   int
}

// A pair is two cells of a board, decoded.
type pair struct{ heights, stones, colours uint8 }

type shape struct {
	start      uint32
	symmetries uint16 // a bit for each that gives the canonical shape
}

type block struct {
	shape       Board // all of its stones are the opponent's
	stones      int
	start, size int
}

var theIndex = sync.OnceValue(func() *index {
	x := new(index)
	for cells := range Board(len(x.pairs)) {
		if low, high := cells.cell(0), cells.cell(1); low != 0 && high != 0 {
			a, b := bits.Len32(uint32(low))-1, bits.Len32(uint32(high))-1
			x.pairs[cells] = pair{uint8(a | b<<2), uint8(a + b), uint8(low&^(1<<a) | high&^(1<<b)<<a)}
		}
	}
	for colours := range x.ranks {
		own := bits.OnesCount(uint(colours))
		x.ranks[colours] = uint16(len(x.colour[own]))
		x.colour[own] = append(x.colour[own], uint16(colours))
	}
	for heights := range x.shapes {
		if x.shapes[heights].symmetries == 0 {
			x.addShape(heights)
		}
	}
	return x
})

// addShape makes a shape the canonical one for all of its images.
func (x *index) addShape(heights int) {
	k := block{start: x.size, size: 1}
	for space := range spaces {
		height := heights >> (2 * space) & 3
		k.shape = k.shape.withCell(space, emptyCell<<height)
		k.stones += height
	}
	if k.stones > allStones {
		return
	}
	// The side to move owns half of the stones, rounded down.
	for i := range k.stones / 2 {
		k.size = k.size * (k.stones - i) / (i + 1)
	}
	x.blocks[k.stones] = append(x.blocks[k.stones], k)
	x.size += k.size
	for symmetry := range 2 * spaces {
		back := symmetry // a reflection undoes itself
		if symmetry < spaces {
			back = (spaces - symmetry) % spaces
		}
		s := x.shapeOf(k.shape.image(symmetry))
		s.start = uint32(k.start)
		s.symmetries |= 1 << back
	}
}

func (x *index) shapeOf(b Board) *shape {
	p := &x.pairs
	return &x.shapes[uint16(p[uint8(b)].heights)|uint16(p[uint8(b>>8)].heights)<<4|
		uint16(p[uint8(b>>16)].heights)<<8|uint16(p[b>>24].heights)<<12]
}

// entry returns the number of a board.
func (x *index) entry(b Board) int {
	s := x.shapeOf(b)
	least := Board(math.MaxUint32)
	for rest := s.symmetries; rest != 0; rest &= rest - 1 {
		least = min(least, b.image(bits.TrailingZeros16(rest)))
	}
	p0, p1 := &x.pairs[uint8(least)], &x.pairs[uint8(least>>8)]
	p2, p3 := &x.pairs[uint8(least>>16)], &x.pairs[least>>24]
	colours := uint32(p3.colours)<<(p2.stones&7) | uint32(p2.colours)
	colours = colours<<(p1.stones&7) | uint32(p1.colours)
	colours = colours<<(p0.stones&7) | uint32(p0.colours)
	return int(s.start) + int(x.ranks[uint16(colours)])
}

// board returns the board of an entry in a block.
func (x *index) board(k block, entry int) Board {
	b, colours := k.shape, x.colour[k.stones/2][entry-k.start]
	for slots := b.stones(); colours != 0; slots, colours = slots&(slots-1), colours>>1 {
		b |= slots & -slots * Board(colours&1)
	}
	return b
}

// each visits the entries of a block that are in use.
func (x *index) each(k block, visit func(entry int, b Board)) {
	symmetric := x.shapeOf(k.shape).symmetries != 1
	for entry := k.start; entry < k.start+k.size; entry++ {
		if b := x.board(k, entry); !symmetric || x.entry(b) == entry {
			visit(entry, b)
		}
	}
}
