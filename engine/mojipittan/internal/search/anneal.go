package search

// epoch is the number of steps between changes of temperature and penalties.
const epoch = 64

// An annealer improves a layout by simulated annealing. Illegal moves and a missed goal
// are allowed at a penalty, which grows for as long as it applies.
type annealer struct {
	*editor
	rng
	wordPool     *wordPool
	reliable     *problem     // the same with only reliable words; nil if all are
	favourite    *wordBuckets // nil if there is none
	everyLetter  set
	holes        set
	bigMoves     []uint8      // the cells of the large moves
	cheapLetters letterCounts // the letters on cells of little worth
	focus        []uint8      // the cells that this round changes

	temperature      float64
	riskWeight       float64           // how much of riskLoss counts in this round
	illegalPenalty   [maxCells]float64 // in units of temperature
	shortPenalty     float64           // for each step short of the goal
	overshootPenalty float64           // for each step past it
	value            float64           // of the kept layout
	last             uint8             // its last cell

	best      play
	motifs    motifPool
	useMotifs bool
}

func newAnnealer(p *problem, x *Index, seed uint64, thread int) *annealer {
	a := &annealer{
		editor: newEditor(p), wordPool: x.wordPool, favourite: bucketsOf(p.Favourite), everyLetter: p.rack.letters(),
		rng: newRNG(seed, thread), best: p.blank(),
	}
	if x.reliable != nil {
		reliable := *p
		reliable.trie, a.reliable = x.reliable, &reliable
	}
	return a
}

// beginEpoch brings up to date all that is too slow to follow step by step.
func (a *annealer) beginEpoch() {
	a.adjustPenalties()
	a.respace()
	a.collectMotifs()
	a.findBigMovesAndCheapLetters()
	a.value, a.last = a.evaluate(), a.latest().cell()
}

func (a *annealer) advance() {
	if !a.propose() {
		if !a.touched.empty() {
			a.revert()
		}
		return
	}
	floor := a.value - a.temperature*a.exponential()
	if !a.repair(floor) {
		a.revert()
		return
	}
	a.repairEnding()
	if a.illegal.empty() {
		found := play{score: a.score, loss: a.doubtLoss + a.riskLoss, cleared: a.done >= a.Need}
		if found.beats(&a.best) && a.overshoot() == 0 {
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

// evaluate returns the mean score less the penalties.
func (a *annealer) evaluate() float64 {
	penalties := a.shortPenalty*float64(max(0, a.Need-a.done)) + a.overshootPenalty*float64(a.overshoot())
	for illegal := a.illegal; !illegal.empty(); {
		penalties += a.illegalPenalty[illegal.pop()]
	}
	return float64(a.score) - a.doubtLoss - a.riskWeight*a.riskLoss - penalties*a.temperature
}

func (a *annealer) adjustPenalties() {
	adjust := func(penalty *float64, applies bool, least float64) {
		if applies {
			*penalty *= penaltyGrowth
		} else {
			*penalty /= penaltyGrowth
		}
		*penalty = min(max(*penalty, least), maxPenalty)
	}
	for _, cell := range a.open {
		adjust(&a.illegalPenalty[cell], a.illegal.has(cell), minIllegalPenalty)
	}
	adjust(&a.shortPenalty, a.done < a.Need, minGoalPenalty)
	adjust(&a.overshootPenalty, a.overshoot() > 0, minGoalPenalty)
}

// keepLegalPart takes the legal part of the layout as a play.
func (a *annealer) keepLegalPart() {
	if found := a.legalPart(a.order()); found.beats(&a.best) {
		a.best = found
	}
}
