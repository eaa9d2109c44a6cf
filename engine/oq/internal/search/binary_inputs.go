package search

// The network's binary inputs are 0 or 1, and so need no multiplication: a position lists those
// that are active. The mover is at the bottom and the two wings are alike. Each group has
// the mover's inputs and then the opponent's, and starts where the last ends.
const (
	placeInputs  = Features                            // a face, by its square
	flipInputs   = placeInputs + 2*Faces*foldedSquares // an A near the enemy, by its enemies and its safety
	dangerInputs = flipInputs + 2*3*3*4                // a piece, by the A tiles that may strike it and its safety
	escapeInputs = dangerInputs + 2*pieces*4*4         // a piece, by its safe moves
	tileInputs   = escapeInputs + 2*pieces*4           // the number of A tiles
	handInputs   = tileInputs + 2*12                   // the number in hand

	// These belong to neither side.
	hiddenKingInputs  = handInputs + 2*4
	hiddenWallInputs  = hiddenKingInputs + 3
	hiddenPieceInputs = hiddenWallInputs + 4 // which of Q, R, B, G and S

	// Inputs counts the features and the binary inputs.
	Inputs = hiddenPieceInputs + 1<<5

	// MaxActiveInputs is more than are active in any position.
	MaxActiveInputs = 64

	foldedSquares = 16
	pieces        = W - K
)

// foldedSquare numbers the squares for each side to move.
var foldedSquare = func() (foldedSquares [2][squares]uint16) {
	for square := range uint16(squares) {
		rank, file := square/8, min(square%8, 6-square%8)%4
		foldedSquares[0][square], foldedSquares[1][square] = 4*rank+file, 4*(3-rank)+file
	}
	return foldedSquares
}()

// within is a number from 0 to 3: whether a tile lies in each of two sets.
func within(tile, a, b set) uint16 { return uint16(2*unitIfAny(tile&a)+unitIfAny(tile&b)) / Unit }

func upTo(most int32, s set) uint16 { return uint16(min(count(s), most)) }

// sideInputs appends those of the mover (0) or the opponent (1).
func (b *Board) sideInputs(active []uint16, who uint16, guarded, attacked set) []uint16 {
	side, foldedSquare := (b.Turn^uint8(who))&1, &foldedSquare[b.Turn&1]
	own, enemies := b.Sides[side], b.live(side^1)
	for face := range uint16(Faces) {
		for s := own & b.Tiles[face]; s != 0; s &= s - 1 {
			active = append(active, placeInputs+(who*Faces+face)*foldedSquares+foldedSquare[first(s)])
		}
	}
	for s := own & b.Tiles[A] & (around(enemies) | attacked); s != 0; s &= s - 1 {
		tile := s & -s
		targets := 3*upTo(2, orthogonal(tile)&enemies) + upTo(2, diagonal(tile)&enemies)
		active = append(active, flipInputs+(who*9+targets)*4+within(tile, attacked, guarded))
	}
	beside, across := orthogonal(enemies&b.Tiles[A]), diagonal(enemies&b.Tiles[A])
	for face := uint8(K); face < W; face++ {
		for s := own & b.Tiles[face]; s != 0; s &= s - 1 {
			tile, kind := s&-s, who*pieces+uint16(face-K)
			safe := b.reach(side, face, first(tile)) &^ (own | b.Tiles[W] | attacked)
			active = append(active, dangerInputs+kind*16+4*within(tile, beside, across)+within(tile, attacked, guarded),
				escapeInputs+kind*4+(upTo(5, safe)+1)/2)
		}
	}
	hand := uint16(b.Hands[side])
	return append(active, tileInputs+who*12+min(upTo(11, own&b.Tiles[A])+hand, 11), handInputs+who*4+min(hand, 3))
}

func (b *Board) hiddenInputs(active []uint16) []uint16 {
	h := &b.Hidden
	return append(active, hiddenKingInputs+uint16(h[K]), hiddenWallInputs+uint16(h[W]),
		hiddenPieceInputs+uint16(h[Q]|h[R]<<1|h[B]<<2|h[G]<<3|h[S]<<4))
}
