package search

import "math/bits"

// Nearly all of a proof's work is in its last three moves, which have code of their own.

// An Ending is what a move has done to the game, for the side that made it.
type Ending int8

// The endings.
const (
	GoesOn Ending = iota
	Won
	Lost
	Drawn
)

// Ending tells what the move that led to a board has done.
func (r Rules) Ending(b Board) Ending { return r.ending(b.liberties()) }

// ending takes the free sides of the boss that is now to move, and of the last mover's.
func (r Rules) ending(next, mover uint) Ending {
	switch {
	case next != 0 && mover != 0:
		return GoesOn
	case mover != 0, next == 0 && r.MoverWins:
		return Won
	case next == 0 && r.BothDraw:
		return Drawn
	}
	return Lost
}

// winsIn1 reports whether the mover can end the game in its favour.
func (r Rules) winsIn1(b Board) bool {
	_, theirs := b.liberties()
	return r.canSurround(b, theirs)
}

// canSurround is winsIn1, given the free sides of the opponent's boss.
func (r Rules) canSurround(b Board, free uint) bool {
	return surroundSquares[b.cells>>32&15][free&15] != 0 && r.findSurround(b, free)
}

// findSurround is the part of canSurround that is too large to inline.
func (r Rules) findSurround(b Board, free uint) bool {
	target := b.theirBoss()
	closing := surroundSquares[target][free&15] & around(b.all) &^ b.all
	if closing == 0 {
		return false
	}
	for field := b.field & doveBits; field != 0; field &= field - 1 {
		place := first(field)
		cell := b.cells >> place & 15
		if targets := reach(place/4, b.all, cell) & closing; targets != 0 && cellBit[cell]&sides[target] == 0 {
			rest := b.all ^ cellBit[cell]
			targets &= shapeOf(rest).landings()
			if targets != 0 && r.surroundsFrom(b, rest, targets, place == 0) {
				return true
			}
		}
	}
	if b.field&doveBits == doveBits || closing&^sides[target] == 0 {
		return false
	}
	return r.surroundsFrom(b, b.all, closing&b.puts(shapeOf(b.all)), false)
}

// surroundsFrom reports whether a dove wins by landing on one of targets, beside the rest of the flock.
func (r Rules) surroundsFrom(b Board, rest, targets uint64, bossMoves bool) bool {
	for s := shapeOf(rest); targets != 0; targets &= targets - 1 {
		to, home := first(targets), squareOf(b.myBoss())
		if bossMoves {
			home = to
		}
		blocked := rest | 1<<to | (s | lines[to]).walls()
		if freeSides(blocked, squareOf(b.theirBoss())) == 0 && (r.MoverWins || freeSides(blocked, home) != 0) {
			return true
		}
	}
	return false
}

// losesIn2 reports whether every move loses, at once or to the reply.
func (r Rules) losesIn2(b Board) bool {
	s := shapeOf(b.all)
	for field := b.field & doveBits; field != 0; field &= field - 1 {
		place := first(field)
		cell := b.cells >> place & 15
		from := cellBit[cell]
		rest := shapeOf(b.all ^ from)
		if place != 0 && rest&connected != 0 && !r.NoRemoving && !r.winsIn1(b.withoutDove(place, from, rest)) {
			return false
		}
		for targets := reach(place/4, b.all, cell) & rest.landings(); targets != 0; targets &= targets - 1 {
			if to := first(targets); r.survives(b.withDoveAt(place, from, to, rest|lines[to])) {
				return false
			}
		}
	}
	// To the reply, one dove from the hand is as good as another.
	if hand := ^b.field & doveBits; hand != 0 {
		for targets := b.puts(s); targets != 0; targets &= targets - 1 {
			if to := first(targets); r.survives(b.withDoveAt(first(hand), 0, to, s|lines[to])) {
				return false
			}
		}
	}
	return true
}

// survives reports whether the last move loses neither at once nor to the reply.
func (r Rules) survives(b Board) bool {
	next, mover := b.liberties()
	if next == 0 || mover == 0 {
		return r.ending(next, mover) != Lost
	}
	return !r.canSurround(b, mover)
}

// winsIn3 is for a mover that has no win in 1.
func (r Rules) winsIn3(b Board) bool {
	target := squareOf(b.theirBoss())
	for field := b.field & doveBits; field != 0; field &= field - 1 {
		place := first(field)
		cell := b.cells >> place & 15
		from := cellBit[cell]
		rest := shapeOf(b.all ^ from)
		for targets := reach(place/4, b.all, cell) & rest.landings(); targets != 0; targets &= targets - 1 {
			to := first(targets)
			s := rest | lines[to]
			if mayLoseIn2(b.all^from|1<<to, s, target) && r.leavesLossIn2(b.withDoveAt(place, from, to, s)) {
				return true
			}
		}
		removable := place != 0 && rest&connected != 0 && !r.NoRemoving
		if removable && mayLoseIn2(b.all^from, rest, target) && r.leavesLossIn2(b.withoutDove(place, from, rest)) {
			return true
		}
	}
	if b.field&doveBits == doveBits {
		return false
	}
	whole := shapeOf(b.all)
	for targets := b.puts(whole); targets != 0; targets &= targets - 1 {
		to := first(targets)
		if s := whole | lines[to]; mayLoseIn2(b.all|1<<to, s, target) {
			for hand := ^b.field & doveBits; hand != 0; hand &= hand - 1 {
				if r.leavesLossIn2(b.withDoveAt(first(hand), 0, to, s)) {
					return true
				}
			}
		}
	}
	return false
}

// leavesLossIn2 reports whether the game goes on, and the side now to move loses in 2.
func (r Rules) leavesLossIn2(b Board) bool {
	next, mover := b.liberties()
	return next != 0 && mover != 0 && r.losesIn2(b)
}

// mayLoseIn2 is false if the boss on a square surely lasts two moves.
func mayLoseIn2(all uint64, s shape, square uint) bool {
	offset := s.offset()
	return safeSquares(bits.RotateLeft64(all, -offset), 2)>>(uint(int(square)-offset)&63)&1 == 0
}
