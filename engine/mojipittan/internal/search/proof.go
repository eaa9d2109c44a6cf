package search

import (
	"math"
	"sync"
)

const (
	// A proof is tried unasked if the natural log of the number of final boards is
	// at most mediumStage, and gets most of the time up to smallStage.
	smallStage, mediumStage = 22, 29
	// walkSlots bounds the memo of the walk, at 16 bytes a slot.
	walkSlots = 1 << 23
	// turnThrift divides the memory of a search that runs beside others.
	turnThrift = 8
	// manyPins is the number of cells over which an order is seldom proven.
	manyPins = 40
)

// A proof has two methods, either of which can finish it. The walk goes through
// the positions move by move; it suits any stage, and is quick when legal moves
// are few. The survey goes through the final boards; it needs short lines, and is
// far quicker once a good play is known.
type proof struct {
	*problem
	ceiling *ceiling
	record  *record
	exact   bool
	slots   int     // the most for the memo
	size    float64 // the natural log of the number of final boards, roughly

	mutex  sync.Mutex
	memo   memo   // of the walk
	atlas  *atlas // until the survey is begun, if it can be
	survey *survey
	spent  int
}

func newProof(p *problem, c *ceiling, r *record, config Config) *proof {
	f := &proof{problem: p, ceiling: c, record: r, exact: config.Exact, atlas: newAtlas(p), slots: walkSlots}
	if config.Short {
		f.slots /= turnThrift
		if f.atlas != nil && f.atlas.size > mostFillings/turnThrift {
			f.atlas = nil
		}
	}
	letters, free := p.rack.letters(), len(p.open)-p.pins
	for i := range min(p.mostMoves()-p.pins, free) {
		f.size += math.Log(float64((free-i)*min(letters.size(), p.pieces-p.pins-i)) / float64(i+1))
	}
	return f
}

// share returns how many steps of proof follow a round of annealing.
func (f *proof) share(round int) int {
	switch {
	case f.exact, f.size <= smallStage && f.pins <= manyPins:
		return 8 * round
	case f.pursued():
		return round
	case round == firstRound:
		return 2 * round // a large board may still allow very few moves
	}
	return 0
}

// pursued reports whether the proof follows every round.
func (f *proof) pursued() bool { return f.exact || f.size <= mediumStage }

// A prover is one thread's part in a proof.
type prover struct {
	*proof
	thread int
	walker *walker
}

// advance works on the proof for about the given number of steps.
func (p *prover) advance(steps int, m *meter) {
	if v := p.surveyAfter(steps, m); v != nil {
		walk := steps / 2
		if p.record.bar() >= 0 {
			walk = steps / 16
		}
		p.record.limit(v.work(&spell{meter: m, budget: steps - walk}, p.record))
		steps = walk
	}
	if p.walker == nil {
		p.walker = newWalker(p.problem, p.ceiling, p.record, p.thread)
	}
	p.record.limit(p.walker.walk(&spell{meter: m, budget: steps}, p.memoFor(steps)))
}

// surveyAfter returns the survey, or nil. It is begun once the proof has had about
// as many steps as that takes.
func (f *proof) surveyAfter(steps int, m *meter) *survey {
	f.mutex.Lock()
	a, v := f.atlas, f.survey
	f.spent += steps
	due := a != nil && f.spent >= a.size/fillingsPerStep
	if due {
		f.atlas = nil
	}
	f.mutex.Unlock()
	if !due {
		return v
	}
	v = newSurvey(a, f.record.known(), m)
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.survey = v
	return v
}

func (f *proof) memoFor(steps int) memo {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.memo = f.memo.grown(steps/4, f.slots)
	return f.memo
}
