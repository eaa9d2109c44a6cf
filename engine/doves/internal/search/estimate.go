package search

import (
	"math"
	"math/bits"
)

const (
	// MostEstimate is the most moves that an estimate looks ahead.
	MostEstimate = 16
	// A score is in hundredths of the logarithm of the odds of winning, or else won less
	// the moves that it takes.
	won = 10000
)

// The worth of what a side has, rounded from a logistic fit to the results of self-play.
const (
	worthOfMove = 3
	worthOfDove = 10 // on the field
)

var worthOfSides = [8]int{2: 30, 3: 60, 4: 75}

// judge scores an unfinished board for its mover, without search.
func (r Rules) judge(b Board, mine, theirs uint) int {
	return worthOfSides[count(mine)] - worthOfSides[count(theirs)] +
		worthOfMove*(r.countMoves(b)-r.countMoves(b.passed())) +
		worthOfDove*(bits.OnesCount64(b.field&ones)-bits.OnesCount64(b.field>>32))
}

// An estimator is an alpha-beta search, which proves nothing.
type estimator struct {
	*Run
	bounded, stopped bool
	visited          int
	killers          [MostEstimate + 1]Move // by ply, the last move that refuted
	lines            [MostEstimate + 2][]Move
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
	mine, theirs := b.freedom()
	switch ending := e.ending(mine, theirs); {
	case ending == Won:
		return ply - won
	case ending == Lost:
		return won - ply
	case ending == Drawn:
		return 0
	case e.canClose(b, theirs):
		return won - ply - 1
	case depth == 0:
		return e.judge(b, mine, theirs)
	}
	if e.visited++; e.visited%checkEvery == 0 {
		e.nodes.Add(checkEvery)
		e.stopped = e.bounded && e.Stopped()
	}
	var buffer [mostMoves]int32
	best := -won
	for order := e.sorted(b, depth, ply, buffer[:0]); len(order) > 0 && best < beta && !e.stopped; order = order[1:] {
		bringBest(order)
		m := Move(order[0])
		if score := -e.search(b.Play(m), depth-1, ply+1, -beta, -max(alpha, best)); score > best {
			if best = score; score >= beta {
				e.killers[ply] = m
			} else if score > alpha {
				e.lines[ply] = append(append(e.lines[ply][:0], m), e.lines[ply+1]...)
			}
		}
	}
	return best
}

// sorted lists the moves, each below a score by which to try it.
func (e *estimator) sorted(b Board, depth, ply int, order []int32) []int32 {
	var buffer [mostMoves]Move
	for _, m := range e.Moves(b, buffer[:0]) {
		score := 0
		if m == e.killers[ply] {
			score = won
		} else if depth > 1 {
			c := b.Play(m)
			if theirs, mine := c.freedom(); mine == 0 || e.canClose(c, mine) {
				score = -won
			} else {
				score = -e.judge(c, theirs, mine)
			}
		}
		order = append(order, int32(score<<16)|int32(m))
	}
	return order
}
