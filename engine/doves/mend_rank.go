package doves

import (
	"cmp"
	"slices"
)

const (
	lookBack  = 16 // how far before its fault a slip is sought
	lookAhead = 40 // how far past the fault a mend is tried
	shortlist = 6  // how many mends are also tried against the next fault
)

// A candidate is an edit and its merit.
type candidate struct {
	edit
	reach int // the index, in the steps as they are, of the next fault
	score float64
}

// bestEdit returns the best edit for the fault at which the line stands, or the
// zero edit.
func (s *mainLine) bestEdit() edit {
	horizon := min(s.played()+lookAhead, len(s.steps))
	ranked := s.candidates(horizon)
	if len(ranked) == 0 {
		return edit{}
	}
	// Where another fault follows, a wrong mend may get a little further by luck. The
	// right one shows in how well that fault can be mended in its turn.
	ranked = ranked[:min(len(ranked), shortlist)]
	for i, c := range ranked {
		if c.reach < horizon && len(ranked) > 1 {
			part := s.tryEdit(c.edit, horizon)
			if next := part.candidates(len(part.steps)); len(next) > 0 {
				ranked[i].score = max(c.score, float64(horizon-len(part.steps))+next[0].score-c.cost-costFault)
			}
		}
	}
	return slices.MaxFunc(ranked, func(a, b candidate) int { return cmp.Compare(a.score, b.score) }).edit
}

// tryEdit copies the steps from an edit to the horizon, edited and played to the next fault.
func (s *mainLine) tryEdit(e edit, horizon int) *mainLine {
	fresh, n := e.edited(s.steps)
	part := &mainLine{steps: slices.Concat(fresh, s.steps[e.at+n:max(horizon, e.at+n)])}
	part.path = []Position{s.opened(e, part.steps[0])}
	part.advance()
	return part
}

// candidates ranks the edits that get past the fault.
func (s *mainLine) candidates(horizon int) []candidate {
	var ranked []candidate
	fault := s.played()
	try := func(e edit) {
		if e.at < fault {
			e.cost += costEarlier + costWait*float64(fault-e.at)
		}
		reach := s.reach(e, horizon)
		// Dropping or rewriting any action gets past it, so that alone shows little.
		if reach <= fault || reach == fault+1 && reach < len(s.steps) && e.cost > costFar {
			return
		}
		c := candidate{e, reach, float64(reach) - e.cost}
		if reach < horizon {
			c.score -= costFault
		}
		ranked = append(ranked, c)
	}
	for at := min(fault, len(s.steps)-1); at >= max(fault-lookBack, 0); at-- {
		s.editsAt(at, try)
	}
	for at := max(fault-2*lookBack, 0); at <= fault; at++ {
		mostPairs := (min(fault+2*lookBack, horizon) - at) / 2
		if at > 0 && at < fault-1 { // a long swap starts with the game, or at the fault
			mostPairs = min(mostPairs, 1)
		}
		for pairs := 1; pairs <= mostPairs; pairs++ {
			try(edit{kind: Swap, at: at, pairs: pairs, cost: costSwap + costPair*float64(pairs-1)})
		}
	}
	slices.SortStableFunc(ranked, func(a, b candidate) int { return cmp.Compare(b.score, a.score) })
	return ranked
}

// editsAt offers each way to drop or change a step, or to add one before it.
func (s *mainLine) editsAt(at int, try func(edit)) {
	st, p := s.steps[at], s.path[at]
	same := func(i int) bool { return i >= 0 && st.readable && s.steps[i].action == st.action }
	if same(at - 1) {
		try(edit{kind: Drop, at: at, cost: costDoubled})
	} else {
		try(edit{kind: Drop, at: at, cost: costStray})
	}
	actions := p.Moves()
	if at == 0 && p == p.rules.Start(p.turn) {
		actions = append(actions, p.rules.Start(p.turn.Other()).Moves()...)
	}
	for _, a := range actions {
		if cost := st.costAs(a); cost > 0 && cost <= maxCost {
			try(edit{kind: Replace, at: at, action: a, cost: cost})
		}
		if !st.readable || st.action.Colour != a.Colour {
			try(edit{kind: Insert, at: at, action: a, cost: costMissing})
		}
	}
}

// reach returns the index of the first step that is illegal after an edit.
func (s *mainLine) reach(e edit, horizon int) int {
	fresh, n := e.edited(s.steps)
	rest, p := s.steps[e.at+n:max(horizon, e.at+n)], s.path[e.at]
	if len(fresh) > 0 {
		p = s.opened(e, fresh[0])
	} else if len(rest) > 0 {
		p = s.opened(e, rest[0])
	}
	var ok bool
	for _, st := range fresh {
		p, ok = st.playedAt(&p)
		if !ok {
			return 0
		}
	}
	for i, st := range rest {
		p, ok = st.playedAt(&p)
		if !ok {
			return e.at + n + i
		}
	}
	return horizon
}
