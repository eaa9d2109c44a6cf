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
	lastTile // only one is left
	unarmed  // no Q, R, B, G or S
	mobility // squares that face-up tiles reach

	looseTiles // enemy A tiles that can be taken, and are not guarded
	guardedTiles
	loosePieces // the same for face-up tiles
	guardedPieces
	heavyPieces // an attack on a Q or R

	bestFlip      // the most tiles that one flip is expected to strike
	exposedTiles  // enemy A tiles, times the odds that a flip strikes each
	exposedPieces // the same for face-up tiles

	check             // an attack on a king
	kingStrike        // the best odds that a flip strikes a king
	kingStrikeSquared // since sure things count for more
	tilesByKing       // A tiles beside a king
	tilesNearKing     // A tiles a step further off
	dropsByKing       // squares beside a king to drop on, times the odds of a strike
	kingZoneAttacks   // attacked squares beside a king
	kingEscapes       // safe squares for the enemy king
	trappedKing       // the odds of taking a king that has none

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

// reciprocals[n] is Unit/n, with eight more bits.
var reciprocals = func() (reciprocals [32]int32) {
	for n := 1; n < len(reciprocals); n++ {
		reciprocals[n] = (Unit<<8 + int32(n) - 1) / int32(n)
	}
	return reciprocals
}()

func (b *Board) odds() odds {
	h := &b.Hidden
	share := reciprocals[h[A]%32]
	return odds{
		orthogonal: int32(h[K]+h[Q]+h[R]+h[G]) * share >> 8,
		diagonal:   int32(h[K]+h[Q]+h[B]+h[S]) * share >> 8,
		piece:      int32(h[Q]+h[R]+h[B]+h[G]+h[S]) * share >> 8,
		king:       int32(h[K]) * share >> 8,
		queen:      int32(h[Q]) * share >> 8,
	}
}

// unitIfAny is Unit for a set that is not empty, and otherwise 0.
func unitIfAny(s set) int32 {
	if s != 0 {
		return Unit
	}
	return 0
}

// upToTwo is for targets, of which only one can be taken at a time.
func upToTwo(s set) int32 { return unitIfAny(s) + unitIfAny(s&(s-1))/2 }

// Encode fills v and appends the active binary inputs. It gives nil if the mover can take a king.
func (b *Board) Encode(v *Vector, active []uint16) []uint16 {
	me, them := b.Turn&1, b.Turn&1^1
	mine := b.attacks(me)
	if mine&b.Sides[them]&b.Tiles[K] != 0 {
		return nil
	}
	theirs, odds := b.attacks(them), b.odds()
	b.encodeSide((*[sideFeatures]int32)(v[:]), me, mine, theirs, &odds)
	b.encodeSide((*[sideFeatures]int32)(v[sideFeatures:]), them, theirs, mine, &odds)
	v[hiddenCount], v[constant] = int32(b.Hidden[A])*(Unit/8), Unit
	v[kingOdds], v[queenOdds], v[pieceOdds] = 4*odds.king, 4*odds.queen, 2*odds.piece
	active = b.sideInputs(active, 0, mine, theirs)
	active = b.sideInputs(active, 1, theirs, mine)
	return b.hiddenInputs(active)
}

func (b *Board) encodeSide(f *[sideFeatures]int32, side uint8, attacks, guarded set, odds *odds) {
	t := &b.Tiles
	own, enemies, hand := b.live(side), b.live(side^1), int32(b.Hands[side&1])
	unflipped := own & t[A]
	tiles := count(unflipped) + hand
	f[onBoard], f[inHand] = (tiles-hand)*(Unit/4), hand*(Unit/4)
	f[hiddenPieces], f[hiddenKings], f[hiddenQueens] = tiles*odds.piece, tiles*odds.king, tiles*odds.queen
	f[kings] = count(own&t[K]) * Unit
	f[queens], f[rooks], f[bishops] = unitIfAny(own&t[Q]), unitIfAny(own&t[R]), unitIfAny(own&t[B])
	f[golds], f[silvers] = unitIfAny(own&t[G]), unitIfAny(own&t[S])
	all := count(own) + hand
	f[scarcity], f[lastTile] = reciprocals[uint32(all)%32]>>7, Unit-unitIfAny(set(all-1))
	f[unarmed] = Unit - unitIfAny(own&^(t[A]|t[K]))
	f[mobility] = count(attacks&^(own|t[W])) * (Unit / 8)

	enemyTiles, enemyPieces := enemies&t[A], enemies&^(t[A]|t[K])
	f[looseTiles], f[guardedTiles] = upToTwo(attacks&enemyTiles&^guarded), unitIfAny(attacks&enemyTiles&guarded)
	f[loosePieces], f[guardedPieces] = upToTwo(attacks&enemyPieces&^guarded), unitIfAny(attacks&enemyPieces&guarded)
	f[heavyPieces] = unitIfAny(attacks & enemies & (t[Q] | t[R]))

	beside, across := orthogonal(unflipped), diagonal(unflipped)
	f[exposedTiles] = count(beside&enemyTiles)*odds.orthogonal + count(across&enemyTiles)*odds.diagonal
	f[exposedPieces] = count(beside&enemyPieces)*odds.orthogonal + count(across&enemyPieces)*odds.diagonal
	best := int32(0)
	for s := unflipped & around(enemies); s != 0; s &= s - 1 {
		best = max(best, odds.struck(s&-s, enemies))
	}
	f[bestFlip] = best

	clear(f[check:])
	king := enemies & t[K]
	if king == 0 {
		return
	}
	zone := around(king)
	f[check] = unitIfAny(attacks & king)
	f[kingStrike] = max(unitIfAny(beside&king)*odds.orthogonal, unitIfAny(across&king)*odds.diagonal) / Unit
	f[kingStrikeSquared] = f[kingStrike] * f[kingStrike] / Unit
	f[tilesByKing] = odds.struck(king, unflipped)
	strike := (odds.orthogonal + odds.diagonal) / 2
	f[tilesNearKing] = count(beside&zone&^b.full()) * strike
	f[dropsByKing] = min(hand, 2) * min(count(zone&^b.full()), 2) * strike
	f[kingZoneAttacks] = count(zone&attacks) * (Unit / 4)
	safe := zone &^ (enemies | t[W] | attacks | beside | across)
	f[kingEscapes] = min(count(safe), 3) * (Unit / 2)
	if safe == 0 {
		f[trappedKing] = max(f[check], f[kingStrike])
	}
}

// struck is how many of some tiles a flip is expected to strike, in Units.
func (o *odds) struck(tile, enemies set) int32 {
	return count(orthogonal(tile)&enemies)*o.orthogonal + count(diagonal(tile)&enemies)*o.diagonal
}
