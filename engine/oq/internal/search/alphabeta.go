package search

// MaxDepth is below the limit of quiet plies, so a line that starts the count again
// cannot reach it.
const MaxDepth = 50

// A worker is one thread of a run. Once it is stopped its scores mean nothing.
type worker struct {
	*run
	nodes   int64 // not yet added to the run's
	stopped bool
	moveOrder
}

// countNode notes one position entered or evaluated.
func (w *worker) countNode() {
	w.nodes++
	if w.nodes == 512 {
		w.check()
	}
}

// searchAction is the mover's score for an action, searched to a depth that includes it.
func (w *worker) searchAction(b *Board, m Move, face uint8, depth int, alpha, beta Score) Score {
	w.countNode()
	next := *b
	if next.Play(m, face) {
		return Win
	}
	return -w.negamax(&next, depth-1, -beta, -alpha)
}

// searchChoice is searchAction for a move whose face is not known yet.
func (w *worker) searchChoice(b *Board, m Move, depth int, alpha, beta Score) Score {
	switch {
	case !m.Flips():
		return w.searchAction(b, m, A, depth, alpha, beta)
	case depth == 1:
		return w.lastFlip(b, m, alpha, beta)
	}
	return w.flip(b, m, depth, alpha, beta)
}

// isDrawn counts a repetition only of what the game itself has seen twice, and so does
// not depend on the path. That loses no proof and makes none, since a quickest win
// never comes to one position twice.
func (r *run) isDrawn(b *Board) bool {
	return b.Left == 0 || b.mayRepeat && r.twice[b.key()]
}

// negamax returns the score if it lies between alpha and beta, and otherwise a bound.
func (w *worker) negamax(b *Board, depth int, alpha, beta Score) Score {
	switch score, ended := b.Ended(); {
	case ended:
		return score
	case w.isDrawn(b):
		return 0
	case depth == 0 && alpha >= nearWin: // only a proof would do
		return nearWin
	case depth == 0 && beta <= -nearWin:
		return -nearWin
	case depth == 0 && b.Turn == w.Board.Turn:
		return w.table.weights.evaluate(b, w.Edge)
	case depth == 0:
		return w.table.weights.evaluate(b, -w.Edge)
	case b.canTakeKing():
		return Win
	}
	k, scope := b.keyAt(depth), w.scopeOf(b)
	low, high, hashMove := w.table.probe(k, scope, depth)
	switch {
	case low >= beta || low == high:
		return low
	case high <= alpha:
		return high
	}
	alpha, beta = max(alpha, low), min(beta, high)
	score, move := w.searchChoices(b, hashMove, depth, alpha, beta)
	if w.stopped {
		return 0
	}
	if score > alpha {
		low = score
	} else if hashMove != noMove {
		move = hashMove
	}
	if score < beta {
		high = score
	}
	w.table.store(entry{k, scope, int32(low), int32(high), move, uint8(depth), uint8(w.id)})
	return score
}

// scopeOf returns the run's id if a score depends on more than the position, so that no other
// run uses it, and otherwise 0.
func (r *run) scopeOf(b *Board) uint32 {
	if b.mayRepeat || r.Edge != 0 {
		return r.id
	}
	return 0
}

// searchChoices is a principal variation search: all but the first choice get a null window.
func (w *worker) searchChoices(b *Board, hashMove Move, depth int, alpha, beta Score) (best Score, move Move) {
	best = -Win - 1
	choices := w.choices(b, hashMove, depth)
	for m := choices.next(); m != noMove && !w.stopped; m = choices.next() {
		var score Score
		if best >= -Win && depth > 1 && beta > alpha+1 {
			score = w.searchChoice(b, m, depth, alpha, alpha+1)
			if score > alpha && score < beta {
				score = w.searchChoice(b, m, depth, score, beta)
			}
		} else {
			score = w.searchChoice(b, m, depth, alpha, beta)
		}
		if score > best {
			best, move = score, m
			alpha = max(alpha, score)
		}
		if best >= beta {
			w.recordCutoff(b, m, depth)
			break
		}
	}
	return best, move
}
