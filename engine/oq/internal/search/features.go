package search

// The features of one side. The evaluation has them for the mover, then the opponent.
const (
	onBoard = iota // A tiles
	inHand
	hiddenPieces // A tiles, times the odds of a Q, R, B, G or S
	hiddenKings
	hiddenQueens
	kings
	queens
	rooks
	bishops
	golds
	silvers
	scarcity // one over the number of tiles
	lastTile
	unarmed // no Q, R, B, G or S
	freedom // squares that face-up tiles reach

	looseTiles // enemy A tiles that can be taken, and are not guarded
	guardedTiles
	loosePieces // the same for face-up tiles
	guardedPieces
	heavyPieces // an attack on a Q or R

	bestFlip      // the most tiles that one flip is expected to strike
	exposedTiles  // enemy A tiles, times the odds that a flip strikes each
	exposedPieces // the same for face-up tiles

	check
	shot        // the best odds that a flip strikes a king
	shotSquared // since sure things count for more
	shooters    // A tiles beside a king
	stalkers    // A tiles a step further off
	dropShots   // squares beside a king to drop on, times the odds of a strike
	siege       // attacked squares beside a king
	flights     // safe squares for the enemy king
	cornered    // the odds of taking a king that has none

	sideFeatures
)

// The features that belong to neither side.
const (
	hiddenCount = 2*sideFeatures + iota
	kingOdds
	queenOdds
	pieceOdds
	constant

	Features // the length of a Vector
)

// Unit is a feature of 1.
const Unit = 256

// A Vector is the features of a position.
type Vector [Features]int32

// odds are those of the next flip, in Units.
type odds struct{ orthogonal, diagonal, piece, king, queen int32 }

// shares[n] is Unit/n, with eight more bits.
var shares = func() (shares [32]int32) {
	for n := 1; n < len(shares); n++ {
		shares[n] = (Unit<<8 + int32(n) - 1) / int32(n)
	}
	return shares
}()

func (b *Board) odds() odds {
	h := &b.Hidden
	share := shares[h[A]%32]
	return odds{
		orthogonal: int32(h[K]+h[Q]+h[R]+h[G]) * share >> 8,
		diagonal:   int32(h[K]+h[Q]+h[B]+h[S]) * share >> 8,
		piece:      int32(h[Q]+h[R]+h[B]+h[G]+h[S]) * share >> 8,
		king:       int32(h[K]) * share >> 8,
		queen:      int32(h[Q]) * share >> 8,
	}
}

func some(s set) int32 {
	if s != 0 {
		return Unit
	}
	return 0
}

// upToTwo is for targets, of which only one can be taken at a time.
func upToTwo(s set) int32 { return some(s) + some(s&(s-1))/2 }

// Describe fills v and appends the cases that hold. It gives nil if the mover can take a king.
func (b *Board) Describe(v *Vector, cases []uint16) []uint16 {
	me, them := b.Turn&1, b.Turn&1^1
	mine := b.attacks(me)
	if mine&b.Sides[them]&b.Tiles[K] != 0 {
		return nil
	}
	theirs, odds := b.attacks(them), b.odds()
	b.describeSide((*[sideFeatures]int32)(v[:]), me, mine, theirs, &odds)
	b.describeSide((*[sideFeatures]int32)(v[sideFeatures:]), them, theirs, mine, &odds)
	v[hiddenCount], v[constant] = int32(b.Hidden[A])*(Unit/8), Unit
	v[kingOdds], v[queenOdds], v[pieceOdds] = 4*odds.king, 4*odds.queen, 2*odds.piece
	return b.hiddenCases(b.sideCases(b.sideCases(cases, 0, mine, theirs), 1, theirs, mine))
}

func (b *Board) describeSide(f *[sideFeatures]int32, side uint8, attacks, guarded set, odds *odds) {
	t := &b.Tiles
	own, prey, hand := b.live(side), b.live(side^1), int32(b.Hands[side&1])
	unflipped := own & t[A]
	tiles := count(unflipped) + hand
	f[onBoard], f[inHand] = (tiles-hand)*(Unit/4), hand*(Unit/4)
	f[hiddenPieces], f[hiddenKings], f[hiddenQueens] = tiles*odds.piece, tiles*odds.king, tiles*odds.queen
	f[kings] = count(own&t[K]) * Unit
	f[queens], f[rooks], f[bishops] = some(own&t[Q]), some(own&t[R]), some(own&t[B])
	f[golds], f[silvers] = some(own&t[G]), some(own&t[S])
	all := count(own) + hand
	f[scarcity], f[lastTile] = shares[uint32(all)%32]>>7, Unit-some(set(all-1))
	f[unarmed] = Unit - some(own&^(t[A]|t[K]))
	f[freedom] = count(attacks&^(own|t[W])) * (Unit / 8)

	preyTiles, preyPieces := prey&t[A], prey&^(t[A]|t[K])
	f[looseTiles], f[guardedTiles] = upToTwo(attacks&preyTiles&^guarded), some(attacks&preyTiles&guarded)
	f[loosePieces], f[guardedPieces] = upToTwo(attacks&preyPieces&^guarded), some(attacks&preyPieces&guarded)
	f[heavyPieces] = some(attacks & prey & (t[Q] | t[R]))

	beside, across := orthogonal(unflipped), diagonal(unflipped)
	f[exposedTiles] = count(beside&preyTiles)*odds.orthogonal + count(across&preyTiles)*odds.diagonal
	f[exposedPieces] = count(beside&preyPieces)*odds.orthogonal + count(across&preyPieces)*odds.diagonal
	best := int32(0)
	for s := unflipped & around(prey); s != 0; s &= s - 1 {
		best = max(best, odds.struck(s&-s, prey))
	}
	f[bestFlip] = best

	clear(f[check:])
	king := prey & t[K]
	if king == 0 {
		return
	}
	zone := around(king)
	f[check] = some(attacks & king)
	f[shot] = max(some(beside&king)*odds.orthogonal, some(across&king)*odds.diagonal) / Unit
	f[shotSquared] = f[shot] * f[shot] / Unit
	f[shooters] = odds.struck(king, unflipped)
	strike := (odds.orthogonal + odds.diagonal) / 2
	f[stalkers] = count(beside&zone&^b.full()) * strike
	f[dropShots] = min(hand, 2) * min(count(zone&^b.full()), 2) * strike
	f[siege] = count(zone&attacks) * (Unit / 4)
	safe := zone &^ (prey | t[W] | attacks | beside | across)
	f[flights] = min(count(safe), 3) * (Unit / 2)
	if safe == 0 {
		f[cornered] = max(f[check], f[shot])
	}
}

// struck is how many of some tiles a flip is expected to strike, in Units.
func (o *odds) struck(tile, prey set) int32 {
	return count(orthogonal(tile)&prey)*o.orthogonal + count(diagonal(tile)&prey)*o.diagonal
}
