package search

import (
	"math"
	"math/rand/v2"
)

// epoch is the number of steps between changes of heat and fines.
const epoch = 64

// An annealer improves a layout by simulated annealing. Faults and a missed goal
// are allowed but fined, and a fine grows for as long as it is being paid.
type annealer struct {
	*editor
	library     *library
	rand        *rand.Rand
	favourite   *shelves // nil if there is none
	everyLetter set
	holes       set

	heat      float64
	faultFine [maxCells]float64 // in units of heat
	shortFine float64           // for each step short of the goal
	overFine  float64           // for each step past it
	value     float64           // of the kept layout
	last      uint8             // its last cell

	best play
}

func newAnnealer(p *problem, lib *library, seed, stream uint64) *annealer {
	return &annealer{
		editor: newEditor(p), library: lib, favourite: shelve(p.Favourite), everyLetter: p.rack.letters(),
		rand: rand.New(rand.NewPCG(seed, stream)), best: p.blank(),
	}
}

// round cools a layout once, over about the given number of steps. It reports
// false if the meter stopped it.
func (a *annealer) round(steps int, m *meter, report func(play)) bool {
	hot, cold := a.scale()*hottest, a.scale()*coldest
	hot *= math.Pow(2, 2*a.rand.Float64()-1) // no one heat suits every stage
	if a.best.cleared && a.chance(reheatChance) {
		a.load(a.best.moves)
		hot *= 0.3 + 0.7*a.rand.Float64()
	} else {
		a.load(nil)
	}
	a.faultFine, a.shortFine, a.overFine = [maxCells]float64{}, 0, 0
	epochs := steps / epoch
	for i := range epochs {
		a.heat = hot * math.Pow(cold/hot, float64(i)/float64(epochs))
		a.adjustFines()
		a.spread()
		a.value, a.last = a.evaluate(), a.latest().cell()
		for range epoch {
			if !m.spend() {
				return false
			}
			a.advance()
		}
		if i%64 == 63 || i == epochs-1 {
			a.salvage()
			report(a.best)
		}
	}
	return true
}

// scale returns the size of a large move on this stage, which sets the heat.
func (a *annealer) scale() float64 {
	if a.best.cleared && a.best.score > 0 {
		return float64(min(a.library.strongest, a.best.score))
	}
	return float64(a.library.strongest + 1)
}

func (a *annealer) advance() {
	if !a.propose() {
		if !a.touched.empty() {
			a.revert()
		}
		return
	}
	floor := a.value - a.heat*a.rand.ExpFloat64()
	if !a.mend(floor) {
		a.revert()
		return
	}
	a.mendEnding()
	if a.faults.empty() {
		if found := (play{score: a.score, cleared: a.done >= a.Need}); found.beats(&a.best) && a.overshoot() == 0 {
			found.moves = a.order()
			a.best = found
		}
	}
	value := a.evaluate()
	if value < floor {
		a.revert()
		return
	}
	a.keep()
	a.value = value
	if a.Limit > 0 {
		a.last = a.latest().cell()
	}
}

// evaluate returns the score less the fines.
func (a *annealer) evaluate() float64 {
	fines := a.shortFine*float64(max(0, a.Need-a.done)) + a.overFine*float64(a.overshoot())
	for faults := a.faults; !faults.empty(); {
		fines += a.faultFine[faults.pop()]
	}
	return float64(a.score) - fines*a.heat
}

func (a *annealer) adjustFines() {
	adjust := func(fine *float64, paid bool, least float64) {
		if paid {
			*fine *= fineRise
		} else {
			*fine *= fineFall
		}
		*fine = min(max(*fine, least), greatestFine)
	}
	for _, cell := range a.open {
		adjust(&a.faultFine[cell], a.faults.has(cell), leastFaultFine)
	}
	adjust(&a.shortFine, a.done < a.Need, leastGoalFine)
	adjust(&a.overFine, a.overshoot() > 0, leastGoalFine)
}

// salvage takes the legal part of the layout as a play.
func (a *annealer) salvage() {
	if found := a.legalPart(a.order()); found.beats(&a.best) {
		a.best = found
	}
}
