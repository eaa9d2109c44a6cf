package search

import "math/bits"

// The doves.
const (
	boss = iota
	aniki
	yaibato
	mamedeppou
	hajike
	totsu
	kinds
)

const (
	doveBits = 0x111111 // a bit for each of a side's doves
	// maxMoves is above the number of actions of any position.
	maxMoves = 96
)

// Rules are the house rules. If both bosses are surrounded, and neither switch says
// otherwise, the mover loses.
type Rules struct{ NoRemoving, MoverWins, BothDraw bool }

// A Board is a position as the side to move sees it, shifted to the box's corner. It has
// four fields so that it stays in registers.
type Board struct {
	cells     uint64 // four bits a dove, 0 in the hand; the opponent's are in the upper half
	field     uint64 // a 1 in the place of each dove that is on the field
	mine, all uint64 // sets of squares
}

// NewBoard takes the cells of the mover's doves and then the opponent's, with -1 for the
// hand. They must make a legal flock that is shifted to the top left.
func NewBoard(cells [2][kinds]int) Board {
	prepare()
	var b Board
	for side, doves := range cells {
		for dove, cell := range doves {
			if cell >= 0 {
				b.cells |= uint64(cell) << (32*side + 4*dove)
				b.field |= 1 << (32*side + 4*dove)
				b.all |= cellBit[cell]
			}
		}
		if side == 0 {
			b.mine = b.all
		}
	}
	return b
}

// A Move is a dove, times 64, and the square on which it lands: 0 for the hand.
type Move uint16

// Parts gives the destination in rows and columns -1 to 4.
func (m Move) Parts() (dove, row, col int, removed bool) {
	return int(m >> 6), int(m>>3&7) - 2, int(m&7) - 2, m&63 == 0
}

func (b Board) myBoss() uint64    { return b.cells & 15 }
func (b Board) theirBoss() uint64 { return b.cells >> 32 & 15 }

// nullMove returns the board with the other side to move.
func (b Board) nullMove() Board {
	return Board{bits.RotateLeft64(b.cells, 32), bits.RotateLeft64(b.field, 32), b.all ^ b.mine, b.all}
}

// Play makes a legal move.
func (b Board) Play(m Move) Board {
	place := uint(m>>6) * 4 & 31
	from := cellBit[b.cells>>place&15] & -(b.field >> place & 1)
	s := shapeOf(b.all ^ from)
	if to := uint(m & 63); to != 0 {
		return b.withDoveAt(place, from, to, s|lines[to])
	}
	return b.withoutDove(place, from, s)
}

// withoutDove takes into the hand the dove whose bits are at a place, leaving a shape.
func (b Board) withoutDove(place uint, from uint64, s shape) Board {
	south, east := int(lowest[uint8(s)]), int(lowest[s>>56])
	place &= 31
	field, offset := b.field&^(1<<place), uint(8*south+east)&63
	cells := b.cells&^(15<<place) - field*uint64(4*south+east)
	return Board{
		bits.RotateLeft64(cells, 32), bits.RotateLeft64(field, 32),
		(b.all ^ b.mine) >> offset, (b.all ^ from) >> offset,
	}
}

// withDoveAt sets down the dove whose bits are at a place. The shape has the new lines.
func (b Board) withDoveAt(place uint, from uint64, to uint, s shape) Board {
	south, east := int(lowest[uint8(s)]), int(lowest[s>>56])
	offset := 8*south + east
	place &= 31
	cells := b.cells&^(15<<place) - b.field&^(1<<place)*uint64(4*south+east) |
		uint64(cellOf[(int(to)-offset)&63])<<place
	return Board{
		bits.RotateLeft64(cells, 32), bits.RotateLeft64(b.field|1<<place, 32),
		bits.RotateLeft64(b.all^b.mine, -offset), bits.RotateLeft64(b.all^from|1<<(to&63), -offset),
	}
}

// slides returns the squares that T can reach.
func slides(all, cell uint64) uint64 {
	row, col := cell>>2&3, cell&3
	inCol := uint32(all>>(corner+col)) & 0x01010101 * 0x10204080 >> 28
	return uint64(rowSlides[col][all>>(corner+8*row)&15])<<(16+8*row) | colSlides[row][inCol]<<(2+col)
}

// reach returns the squares to which a dove's own step takes it.
func reach(dove uint, all, cell uint64) uint64 {
	if dove == totsu {
		return slides(all, cell)
	}
	return steps[dove&7][cell&15]
}

// puts returns the squares on which a dove from the hand may be put.
func (b Board) puts(s shape) uint64 { return s.landings() & around(b.mine) &^ sides[b.theirBoss()] }

// liberties returns the free sides of the mover's boss and of the opponent's.
func (b Board) liberties() (mine, theirs uint) {
	blocked := b.all | shapeOf(b.all).walls()
	return freeSides(blocked, squareOf(b.myBoss())), freeSides(blocked, squareOf(b.theirBoss()))
}

// Moves appends the legal moves of an unfinished game.
func (r Rules) Moves(b Board, list []Move) []Move {
	puts := b.puts(shapeOf(b.all))
	for dove := range uint(kinds) {
		targets := puts
		if b.field>>(4*dove)&1 != 0 {
			cell := b.cells >> (4 * dove) & 15
			rest := shapeOf(b.all ^ cellBit[cell])
			targets = reach(dove, b.all, cell) & rest.landings()
			if rest&connected != 0 && dove != boss && !r.NoRemoving {
				targets |= 1
			}
		}
		for ; targets != 0; targets &= targets - 1 {
			list = append(list, Move(dove<<6|first(targets)))
		}
	}
	return list
}

// canonical returns a key that is the same for boards that are turned or mirrored copies of
// each other, and for no others. It has 48 bits: a dove in the hand is written on its own
// boss's cell.
func (b Board) canonical() uint64 {
	const twelve = doveBits<<24 | doveBits
	hands := ^b.field & (doveBits<<32 | doveBits)
	cells := b.cells | hands&doveBits*b.myBoss() | hands&^doveBits*b.theirBoss()
	cells = cells&0xFFFFFF | cells>>32<<24
	s := shapeOf(b.all)
	rows, cols := cells>>2&(3*twelve), cells&(3*twelve)
	up, back := lastLine(uint8(s))*twelve-rows, lastLine(uint8(s>>56))*twelve-cols
	// Both parts are compared from the same dove on, so each can be chosen alone.
	rows, cols = min(rows, up), min(cols, back)
	return min(rows<<2|cols, cols<<2|rows)
}

// lastLine takes a set of rows or columns that starts at the box's first.
func lastLine(set uint8) uint64 { return 0xFFFFAA50 >> (set >> 2 & 15 * 2) & 3 }
