// Package search is OQ's expectimax, on bit sets. It shares no code with the plain
// rules, which check it.
package search

// The faces, numbered as in package oq.
const (
	A = iota
	O
	K
	Q
	R
	B
	G
	S
	W
	Faces
)

// NoLimit is a Board's Left when no search can reach the limit of quiet plies.
const NoLimit = 255

// A Board is a position. Like the players, it knows only how many of each face are hidden.
type Board struct {
	Sides            [2]set
	Tiles            [Faces]set
	Hidden           [Faces]uint8 // at A, the sum
	Hands            [2]uint8
	Turn             uint8
	Left             uint8 // quiet plies until a draw
	RockIgnoresFlips bool

	mayRepeat bool // a position that the game has seen twice may still come again
}

// A Move is a choice. A flip goes from a square to itself.
type Move struct{ From, To uint8 }

// Hand is where a drop comes from.
const Hand = 31

var noMove = Move{Hand, Hand}

// Flips reports whether the move is a flip.
func (m Move) Flips() bool { return m.From == m.To }

func (b *Board) full() set           { return b.Sides[0] | b.Sides[1] }
func (b *Board) live(side uint8) set { return b.Sides[side&1] &^ b.Tiles[W] }
func (b *Board) isOut(side uint8) bool {
	return b.live(side) == 0 && b.Hands[side&1] == 0
}

func (b *Board) faceAt(square set) uint8 {
	face := uint8(A)
	for face < W && b.Tiles[face]&square == 0 {
		face++
	}
	return face
}

// reach is where a side's tile of some face could go, if those squares were empty.
func (b *Board) reach(side, face, from uint8) set {
	switch tile := set(1) << from; face {
	case A:
		return orthogonal(tile)
	case K:
		return around(tile)
	case Q:
		return rook(from, b.full()) | bishop(from, b.full())
	case R:
		return rook(from, b.full())
	case B:
		return bishop(from, b.full())
	case G:
		return gold(tile, side)
	default:
		return silver(tile, side)
	}
}

// attacks is every square that a side's face-up tiles could take on.
func (b *Board) attacks(side uint8) set {
	own, full := b.Sides[side&1], b.full()
	attacks := around(own&b.Tiles[K]) | gold(own&b.Tiles[G], side) | silver(own&b.Tiles[S], side)
	for s := own & (b.Tiles[Q] | b.Tiles[R]); s != 0; s &= s - 1 {
		attacks |= rook(first(s), full)
	}
	for s := own & (b.Tiles[Q] | b.Tiles[B]); s != 0; s &= s - 1 {
		attacks |= bishop(first(s), full)
	}
	return attacks
}

func (b *Board) canTakeKing() bool {
	kings := b.Sides[b.Turn&1^1] & b.Tiles[K]
	return kings != 0 && b.attacks(b.Turn)&kings != 0
}

func (b *Board) isRock() bool {
	unflipped := b.Sides[b.Turn&1] & b.Tiles[A]
	if b.Hands[b.Turn&1] > 0 || unflipped != 0 && !b.RockIgnoresFlips {
		return false
	}
	return orthogonal(unflipped)&^b.full() == 0 && b.attacks(b.Turn)&^(b.Sides[b.Turn&1]|b.Tiles[W]) == 0
}

// Ended gives the score of a game that has ended by out or rock.
func (b *Board) Ended() (Score, bool) {
	switch {
	case b.isOut(b.Turn):
		return -Win, true
	case b.isOut(b.Turn ^ 1):
		return Win, true
	}
	return -Win, b.isRock()
}

// Moves appends the choices of a game that has not ended.
func (b *Board) Moves(moves []Move) []Move {
	own, empty := b.Sides[b.Turn&1], everywhere&^b.full()
	add := func(from uint8, targets set) {
		for ; targets != 0; targets &= targets - 1 {
			moves = append(moves, Move{from, first(targets)})
		}
	}
	for face := uint8(K); face < W; face++ {
		for s := own & b.Tiles[face]; s != 0; s &= s - 1 {
			add(first(s), b.reach(b.Turn, face, first(s))&^(own|b.Tiles[W]))
		}
	}
	for s := own & b.Tiles[A]; s != 0; s &= s - 1 {
		add(first(s), orthogonal(s&-s)&empty|s&-s)
	}
	if b.Hands[b.Turn&1] > 0 {
		add(Hand, empty)
	}
	return moves
}

func strikes(face uint8, tile set) set {
	switch face {
	case K, Q:
		return around(tile)
	case R, G:
		return orthogonal(tile)
	case B, S:
		return diagonal(tile)
	}
	return 0
}

// Play makes a move, with the face that it shows if it is a flip, and reports whether
// it took a king.
func (b *Board) Play(m Move, face uint8) (kingOut bool) {
	side, to := b.Turn&1, set(1)<<(m.To%squares)
	b.Left--
	switch {
	case m.From == Hand:
		b.Hands[side]--
		b.Sides[side] |= to
		b.Tiles[A] |= to
	case m.Flips():
		b.Hidden[face]--
		b.Hidden[A]--
		b.Tiles[A] &^= to
		b.Left, b.mayRepeat = NoLimit, false
		if face == O {
			b.Sides[side] &^= to
		} else {
			b.Tiles[face] |= to
			kingOut = b.take(strikes(face, to) & b.live(side^1))
		}
	default:
		from := set(1) << (m.From % squares)
		kingOut = b.take(to & b.Sides[side^1])
		b.Tiles[b.faceAt(from)] ^= from | to
		b.Sides[side] ^= from | to
	}
	b.Turn ^= 1
	return kingOut
}

func (b *Board) take(enemies set) (king bool) {
	if enemies == 0 {
		return false
	}
	king = enemies&b.Tiles[K] != 0
	b.Hands[b.Turn&1] += uint8(count(enemies & b.Tiles[A]))
	b.Sides[b.Turn&1^1] &^= enemies
	if enemies&^b.Tiles[A] != 0 {
		b.Left, b.mayRepeat = NoLimit, false
	}
	for face := range W {
		b.Tiles[face] &^= enemies
	}
	return king
}
