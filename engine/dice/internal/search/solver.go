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

// normalize maps the faces shown to the dice that show them. When a 6 may be turned,
// the search holds every 9 as a 6.
func (r Rules) normalize(faces Bag) Bag {
	if r.TurnSix {
		nines := Bag(faces.Count(9))
		faces += nines*One(6) - nines*One(9)
	}
	return faces
}

// digitSumModulus is the modulus in which a number equals the sum of its dice, in any order.
func (r Rules) digitSumModulus() int64 {
	if r.TurnSix {
		return 3
	}
	return 9
}

// A Solver answers questions about subsets of one set of pieces, and remembers
// the answers. It is for one goroutine.
type Solver struct {
	ctx   context.Context
	rules Rules
	memo  *memo
	pass  int // index into maxDigitsByPass

	steps, nextPoll, limit int64
	stopped                bool

	lists     map[listKey][]fraction
	listed    int  // values held in lists
	recording bool // whether a side that is found is written to terms
	terms     []term
	factors   []factor
}

// New returns a solver for subsets of all. A limit of 0 means no limit on its steps.
func New(ctx context.Context, rules Rules, all Pieces, limit int64) *Solver {
	all.Digits = rules.normalize(all.Digits)
	return newSolver(ctx, rules, newMemo(all, all.Digits.Size(), all.Ops.Size()), limit)
}

func newSolver(ctx context.Context, rules Rules, m *memo, limit int64) *Solver {
	return &Solver{
		ctx: ctx, rules: rules, memo: m, limit: limit, pass: lastPass,
		lists: map[listKey][]fraction{},
	}
}

// Stopped reports whether the context or the limit ended the search. From then
// on "no" means "not found".
func (s *Solver) Stopped() bool { return s.stopped }

// step counts one step of search, and reports whether to give up.
func (s *Solver) step() bool {
	s.steps++
	return s.steps >= s.nextPoll && s.poll()
}

func (s *Solver) poll() bool {
	s.stopped = s.stopped || s.ctx.Err() != nil || s.limit > 0 && s.steps >= s.limit
	if !s.stopped {
		s.nextPoll = s.steps + 1024
	}
	return s.stopped
}
