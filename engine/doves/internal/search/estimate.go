package search

import (
	"math"
	"math/bits"
)

const (
	// MaxEstimateDepth is the most moves that an estimate looks ahead.
	MaxEstimateDepth = 16
	// A score is in hundredths of the logarithm of the odds of winning, or else won less
	// the moves that it takes.
	won = 10000
)

// The weights of the evaluation, rounded from a logistic fit to the results of self-play.
const (
	mobilityWeight = 3
	doveWeight     = 10 // on the field
)

var libertyWeights = [8]int{2: 30, 3: 60, 4: 75}

// evaluate statically scores an unfinished board for its mover.
func (r Rules) evaluate(b Board, mine, theirs uint) int {
	return libertyWeights[count(mine)] - libertyWeights[count(theirs)] +
		mobilityWeight*(r.countMoves(b)-r.countMoves(b.nullMove())) +
		doveWeight*(bits.OnesCount64(b.field&doveBits)-bits.OnesCount64(b.field>>32))
}

// An estimator is an alpha-beta search, which proves nothing.
type estimator struct {
	*Run
	bounded, stopped bool
	visited          int
	killers          [MaxEstimateDepth + 1]Move // by ply, the last move that caused a cutoff
	lines            [MaxEstimateDepth + 2][]Move
}

// Estimate searches so many moves past the one that led to a board. It returns the result
// that the side which made that move can expect, between -1 and 1, and the likely line. Up
// to depth 2 it takes microseconds, and answers even if the run has stopped.
func (r *Run) Estimate(b Board, depth int) (result float64, line []Move, known bool) {
	e := &estimator{Run: r, bounded: depth > 2}
	if e.bounded && r.Stopped() {
		return 0, nil, false
	}
	score := -e.search(b, depth, 0, -won, won)
	r.nodes.Add(uint64(e.visited % checkEvery))
	if size := max(score, -score); size > won/2 {
		// An end in sight is left to the prover to claim, but a near one still ranks first.
		return math.Copysign(0.99+0.01*float64(size-1)/won, float64(score)), e.lines[0], !e.stopped
	}
	return 0.98 * math.Tanh(float64(score)/200), e.lines[0], !e.stopped
}

func (e *estimator) search(b Board, depth, ply, alpha, beta int) int {
	e.lines[ply] = e.lines[ply][:0]
	mine, theirs := b.liberties()
	switch ending := e.ending(mine, theirs); {
	case ending == Won:
		return ply - won
	case ending == Lost:
		return won - ply
	case ending == Drawn:
		return 0
	case e.canSurround(b, theirs):
		return won - ply - 1
	case depth == 0:
		return e.evaluate(b, mine, theirs)
	}
	e.visited++
	if e.visited%checkEvery == 0 {
		e.nodes.Add(checkEvery)
		e.stopped = e.bounded && e.Stopped()
	}
	var buffer [maxMoves]int32
	best := -won
	order := e.orderedMoves(b, depth, ply, buffer[:0])
	for ; len(order) > 0 && best < beta && !e.stopped; order = order[1:] {
		selectBest(order)
		m := Move(order[0])
		if score := -e.search(b.Play(m), depth-1, ply+1, -beta, -max(alpha, best)); score > best {
			best = score
			if score >= beta {
				e.killers[ply] = m
			} else if score > alpha {
				e.lines[ply] = append(append(e.lines[ply][:0], m), e.lines[ply+1]...)
			}
		}
	}
	return best
}

// orderedMoves lists the moves, each in the low half of a word whose high half orders them.
func (e *estimator) orderedMoves(b Board, depth, ply int, order []int32) []int32 {
	var buffer [maxMoves]Move
	for _, m := range e.Moves(b, buffer[:0]) {
		score := 0
		if m == e.killers[ply] {
			score = won
		} else if depth > 1 {
			c := b.Play(m)
			if theirs, mine := c.liberties(); mine == 0 || e.canSurround(c, mine) {
				score = -won
			} else {
				score = -e.evaluate(c, theirs, mine)
			}
		}
		order = append(order, int32(score<<16)|int32(m))
	}
	return order
}
