package search

import (
	"cmp"
	"slices"
	"sync"
)

const (
	// surveyParts is about how many parts a survey is cut into.
	surveyParts = 4096
	// surveySlots bounds a survey's memo, at 16 bytes a slot. The larger size is for
	// a stage with one board, where all the work is in its order.
	surveySlots, orderSlots = 1 << 16, 1 << 23
)

// A survey is a proof by sweeping the final boards, cut into parts that any
// thread may take up.
//
// It goes in passes. Each shows that no play beats some height, and the heights
// come down to the best score. The early passes cost little beside the last, and
// leave a proof that is stopped with a close bound.
type survey struct {
	*chart

	mutex  sync.Mutex
	memo   memo
	parts  []part // of this pass, not yet taken; the most promising is last
	busy   int    // parts taken and not finished
	height int    // the bar of this pass, unless a known play is higher
	bound  int    // no clearing play scores more, but for the best known
}

// A part is the boards whose first slots have given choices.
type part struct {
	choices []uint8
	limit   int
}

// newSurvey returns nil if the meter stopped it.
func newSurvey(a *atlas, known play, m *meter) *survey {
	if !a.fill(m) || a.oneBoard() && !a.rebalance(known.bar()*shareScale, m) {
		return nil
	}
	p := a.findPrices(known.bar()*shareScale, m)
	if p == nil {
		return nil
	}
	v := &survey{chart: newChart(a, p)}
	v.bound = max(-1, v.limit()/shareScale)
	v.height = v.bound
	return v
}

// work sweeps parts until the spell is over or none is free. It returns a bound,
// which is no more than the best score if the proof is finished.
func (v *survey) work(spell *spell, r *record) (bound int) {
	s := newSweeper(v.chart)
	s.spell = spell
	s.found = func(found play) int {
		r.offer(found)
		return r.bar()
	}
	for !spell.stopped {
		next, ok := v.take(s, r.bar())
		if !ok {
			break
		}
		s.sweep(0, v.limit(), next.choices)
		v.release(next, !spell.stopped)
	}
	v.mutex.Lock()
	defer v.mutex.Unlock()
	return v.bound
}

// take makes s ready for the next part, starting a new pass if need be.
func (v *survey) take(s *sweeper, best int) (next part, ok bool) {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	for len(v.parts) == 0 {
		if v.busy > 0 {
			return part{}, false
		}
		if v.bound = v.height; v.bound <= best {
			return part{}, false
		}
		v.height = v.nextHeight(best)
		v.parts = v.cut(v.height)
	}
	most := surveySlots
	if v.oneBoard() {
		most = orderSlots
	}
	v.memo = v.memo.grown(s.budget, most)
	s.memo, s.bar = v.memo, max(v.height, best)
	next, v.parts = v.parts[len(v.parts)-1], v.parts[:len(v.parts)-1]
	v.busy++
	return next, true
}

// nextHeight returns the bar of the next pass.
func (v *survey) nextHeight(best int) int {
	if v.oneBoard() {
		// The limit is nearly reached, and a high bar finds the best order soonest.
		return max(best, v.height-1-(v.limit()/shareScale-v.height)/2)
	}
	// The work of a pass grows steeply as its bar falls.
	const fall, nearEnough = 0.8, 1.15
	if next := fall * float64(v.height); best > 0 && next > nearEnough*float64(best) {
		return int(next)
	}
	return best
}

func (v *survey) release(p part, finished bool) {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	if v.busy--; !finished {
		v.parts = append(v.parts, p)
	}
}

// cut returns the parts that hold every board whose shares beat the bar.
func (c *chart) cut(bar int) []part {
	s := newSweeper(c)
	s.spell, s.bar = endless(), bar
	parts := []part{{limit: c.limit()}}
	// The last slots are left whole, since a part should be worth handing out.
	for ; len(parts) < surveyParts && s.splitDepth < len(c.slots)-3; parts = s.deepen(parts) {
		s.splitDepth++
	}
	slices.SortStableFunc(parts, func(a, b part) int { return cmp.Compare(a.limit, b.limit) })
	return parts
}

// deepen cuts each part by the choices of one more slot.
func (s *sweeper) deepen(parts []part) (deeper []part) {
	s.split = func(choices []uint8, limit int) { deeper = append(deeper, part{slices.Clone(choices), limit}) }
	limit := s.limit()
	for _, p := range parts {
		s.sweep(0, limit, p.choices)
	}
	return deeper
}
