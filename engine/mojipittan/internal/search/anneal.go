package search

// epoch is the number of steps between changes of heat and fines.
const epoch = 64

// An annealer improves a layout by simulated annealing. Faults and a missed goal
// are allowed but fined, and a fine grows for as long as it is being paid.
type annealer struct {
	*editor
	dice
	library     *library
	favourite   *shelves // nil if there is none
	everyLetter set
	holes       set
	pivots      []uint8 // the cells of the large moves
	loose       stock   // the letters on cells of little worth
	focus       []uint8 // the cells that this round changes

	heat      float64
	faultFine [maxCells]float64 // in units of heat
	shortFine float64           // for each step short of the goal
	overFine  float64           // for each step past it
	value     float64           // of the kept layout
	last      uint8             // its last cell

	best     play
	album    album
	useAlbum bool
}

func newAnnealer(p *problem, lib *library, seed uint64, thread int) *annealer {
	return &annealer{
		editor: newEditor(p), library: lib, favourite: shelve(p.Favourite), everyLetter: p.rack.letters(),
		dice: newDice(seed, thread), best: p.blank(),
	}
}

// beginEpoch brings up to date all that is too slow to follow step by step.
func (a *annealer) beginEpoch() {
	a.adjustFines()
	a.spread()
	a.collect()
	a.takeStock()
	a.value, a.last = a.evaluate(), a.latest().cell()
}

func (a *annealer) advance() {
	if !a.propose() {
		if !a.touched.empty() {
			a.revert()
		}
		return
	}
	floor := a.value - a.heat*a.exponential()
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
			*fine *= fineGrowth
		} else {
			*fine /= fineGrowth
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
