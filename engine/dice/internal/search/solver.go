// Package search finds the best tables of Dice Columbus' Egg. It shares no code
// with the referee.
//
// Every question here is whether some pieces can be used up exactly: as a table
// (table.go), as one equation (equation.go), or as one side with a given value
// (side.go). Each is answered by trying all values of the smallest part and
// working out what the rest must come to, so the longest number of an equation
// is never enumerated, only checked.
package search

import "context"

// Rules are the switches that change which equations are true.
type Rules struct {
	WholeDivision bool
	TurnSix       bool
}

// dice maps the faces shown to the dice that show them. When a 6 may be turned,
// the search holds every 9 as a 6.
func (r Rules) dice(faces Bag) Bag {
	if r.TurnSix {
		nines := Bag(faces.Count(9))
		faces += nines*One(6) - nines*One(9)
	}
	return faces
}

// nine is the modulus in which a number equals the sum of its dice, in any order.
func (r Rules) nine() int64 {
	if r.TurnSix {
		return 3
	}
	return 9
}

// A Solver answers questions about parts of one set of pieces, and remembers
// the answers. It is for one goroutine.
type Solver struct {
	ctx   context.Context
	rules Rules
	memo  *memo
	pass  int // index into passes

	work, nextPoll, limit int64
	stopped               bool

	lists     map[listKey][]fraction
	listed    int  // values held in lists
	recording bool // whether a side that is found is written to terms
	terms     []term
	factors   []factor
}

// New returns a solver for parts of all. A limit of 0 means no limit on work.
func New(ctx context.Context, rules Rules, all Pieces, limit int64) *Solver {
	all.Digits = rules.dice(all.Digits)
	return newSolver(ctx, rules, newMemo(all, all.Digits.Size(), all.Ops.Size()), limit)
}

func newSolver(ctx context.Context, rules Rules, m *memo, limit int64) *Solver {
	return &Solver{ctx: ctx, rules: rules, memo: m, limit: limit, pass: lastPass, lists: map[listKey][]fraction{}}
}

// Stopped reports whether the context or the limit ended the search. From then
// on "no" means "not found".
func (s *Solver) Stopped() bool { return s.stopped }

// tick counts one step, and reports whether to give up.
func (s *Solver) tick() bool {
	s.work++
	return s.work >= s.nextPoll && s.poll()
}

func (s *Solver) poll() bool {
	s.stopped = s.stopped || s.ctx.Err() != nil || s.limit > 0 && s.work >= s.limit
	if !s.stopped {
		s.nextPoll = s.work + 1024
	}
	return s.stopped
}
