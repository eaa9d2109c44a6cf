package search

// A case is an input of the network that holds or does not, and so needs no
// multiplication. The mover is at the bottom and the two wings are alike. Each group has
// the mover's cases and then the opponent's, and starts where the last ends.
const (
	placeCases  = Features                   // a face, by its square
	flipCases   = placeCases + 2*Faces*spots // an A near the enemy, by its prey and its safety
	dangerCases = flipCases + 2*3*3*4        // a piece, by the A tiles that may strike it and its safety
	flightCases = dangerCases + 2*pieces*4*4 // a piece, by its safe moves
	tileCases   = flightCases + 2*pieces*4   // the number of A tiles
	handCases   = tileCases + 2*12           // the number in hand

	// These belong to neither side.
	hiddenKingCases  = handCases + 2*4
	hiddenWallCases  = hiddenKingCases + 3
	hiddenPieceCases = hiddenWallCases + 4 // which of Q, R, B, G and S

	// Inputs counts the features and the cases.
	Inputs = hiddenPieceCases + 1<<5

	// MostCases is more than hold in any position.
	MostCases = 64

	spots  = 16
	pieces = W - K
)

// spotOf numbers the squares for each side to move.
var spotOf = func() (spots [2][squares]uint16) {
	for square := range uint16(squares) {
		rank, file := square/8, min(square%8, 6-square%8)%4
		spots[0][square], spots[1][square] = 4*rank+file, 4*(3-rank)+file
	}
	return spots
}()

// within is a number from 0 to 3: whether a tile lies in each of two sets.
func within(tile, a, b set) uint16 { return uint16(2*some(tile&a)+some(tile&b)) / Unit }

func upTo(most int32, s set) uint16 { return uint16(min(count(s), most)) }

// sideCases appends those of the mover (0) or the opponent (1).
func (b *Board) sideCases(cases []uint16, who uint16, guarded, attacked set) []uint16 {
	side, spotOf := (b.Turn^uint8(who))&1, &spotOf[b.Turn&1]
	own, prey := b.Sides[side], b.live(side^1)
	for face := range uint16(Faces) {
		for s := own & b.Tiles[face]; s != 0; s &= s - 1 {
			cases = append(cases, placeCases+(who*Faces+face)*spots+spotOf[first(s)])
		}
	}
	for s := own & b.Tiles[A] & (around(prey) | attacked); s != 0; s &= s - 1 {
		tile := s & -s
		targets := 3*upTo(2, orthogonal(tile)&prey) + upTo(2, diagonal(tile)&prey)
		cases = append(cases, flipCases+(who*9+targets)*4+within(tile, attacked, guarded))
	}
	beside, across := orthogonal(prey&b.Tiles[A]), diagonal(prey&b.Tiles[A])
	for face := uint8(K); face < W; face++ {
		for s := own & b.Tiles[face]; s != 0; s &= s - 1 {
			tile, kind := s&-s, who*pieces+uint16(face-K)
			safe := b.reach(side, face, first(tile)) &^ (own | b.Tiles[W] | attacked)
			cases = append(cases, dangerCases+kind*16+4*within(tile, beside, across)+within(tile, attacked, guarded),
				flightCases+kind*4+(upTo(5, safe)+1)/2)
		}
	}
	hand := uint16(b.Hands[side])
	return append(cases, tileCases+who*12+min(upTo(11, own&b.Tiles[A])+hand, 11), handCases+who*4+min(hand, 3))
}

func (b *Board) hiddenCases(cases []uint16) []uint16 {
	h := &b.Hidden
	return append(cases, hiddenKingCases+uint16(h[K]), hiddenWallCases+uint16(h[W]),
		hiddenPieceCases+uint16(h[Q]|h[R]<<1|h[B]<<2|h[G]<<3|h[S]<<4))
}
