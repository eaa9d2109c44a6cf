package search

import (
	"math"
	"math/bits"
	"slices"
)

// A large move seldom rests on one word: it takes a run of overlapping words, and
// often two runs that cross. Building one takes many lucky steps, so the annealer
// keeps those that it has met, and writes them whole in other places.

// An arm is the run of letters that the words through a cell cover in one direction.
type arm struct {
	letters       [maxLine]uint8
	length, pivot uint8
}

// A motif is the two arms of a large move, the stronger first.
type motif struct {
	arms  [2]arm
	cell  uint8
	dir   int // of the first arm, where it was met
	score int
}

// A motifPool holds the best motif for each strong arm, strongest first.
type motifPool []motif

func (b *motifPool) add(m motif) {
	if i := slices.IndexFunc(*b, func(old motif) bool { return old.arms[0] == m.arms[0] }); i >= 0 {
		if (*b)[i].score > m.score {
			return
		}
		*b = slices.Delete(*b, i, i+1)
	}
	at, _ := slices.BinarySearchFunc(*b, m.score, func(old motif, score int) int { return score - old.score })
	*b = slices.Insert(*b, at, m)
	*b = (*b)[:min(len(*b), motifPoolSize)]
}

// armAt returns the arm through a cell.
func (e *editor) armAt(dir int, cell uint8) (r arm) {
	cells, at := e.lineAt(dir, cell)
	first, last := at, at
	for start := at; start >= 0 && start < len(cells) && e.grid[cells[start]] != 0; start-- {
		if end := start + bits.Len16(e.ends[dir][cells[start]]) - 2; end >= at {
			first, last = start, max(last, end)
		}
	}
	r.length, r.pivot, r.letters[0] = uint8(last-first+1), uint8(at-first), e.grid[cell]
	for i := 0; cells != nil && i <= last-first; i++ {
		r.letters[i] = e.grid[cells[first+i]]
	}
	return r
}

// collectMotifs adds the large moves of the layout to the motifPool.
func (a *annealer) collectMotifs() {
	least := int(float64(a.wordPool.strongest) * leastMotif)
	for _, cell := range a.open {
		if int(a.gain[cell]) <= least {
			continue
		}
		m := motif{cell: cell}
		across, down := a.through(0, cell), a.through(1, cell)
		if down.score() > across.score() {
			m.dir = 1
		}
		m.score = (across + down).score()
		if a.hasDoubts {
			m.score = a.meanWorth(cell)
		}
		if len(a.motifs) < motifPoolSize || m.score > a.motifs[len(a.motifs)-1].score {
			m.arms = [2]arm{a.armAt(m.dir, cell), a.armAt(1-m.dir, cell)}
			a.motifs.add(m)
		}
	}
}

// spanFor returns the cells of an arm whose pivot is on a cell, and the worth of
// the crossings that it would break there. The cells are nil if it does not fit.
func (a *annealer) spanFor(r *arm, dir int, cell uint8) (span []uint8, harm int) {
	cells, at := a.lineAt(dir, cell)
	at -= int(r.pivot)
	if at < 0 || at+int(r.length) > len(cells) {
		return nil, 0
	}
	span = cells[at:][:r.length]
	for i, c := range span {
		if fixed := a.given[c] | a.pin[c]; fixed != 0 && fixed != r.letters[i] {
			return nil, 0
		}
	}
	for i, c := range span {
		if a.grid[c] != r.letters[i] && a.grid[c] != 0 {
			harm += a.through(1-dir, c).score()
		}
	}
	return span, harm
}

// writeMotif writes one or both arms of a motif from the motifPool.
func (a *annealer) writeMotif() bool {
	m := &a.motifs[a.below(1+a.below(len(a.motifs)))] // the strong ones more often
	arms := m.arms[:]
	if m.arms[1].length < 2 || !a.chance(bothArmsChance) {
		arms = arms[:1]
	}
	spans := a.placeMotif(m, arms)
	if spans[0] == nil {
		return false
	}
	var inMotif, placed set
	for i := range arms {
		a.overwrite(spans[i], arms[i].letters[:], &inMotif, &placed)
	}
	return a.finishWriting(spans[0], inMotif, placed)
}

// placeMotif returns the cells of each arm in the least harmful of a few places,
// or nil if it found none.
func (a *annealer) placeMotif(m *motif, arms []arm) (spans [2][]uint8) {
	least, fits := math.MaxInt, 0
	for try := 0; try < motifTries && fits < motifPlaces; try++ {
		cell, dir := a.focus[a.below(len(a.focus))], a.below(2)
		if try == 0 && a.chance(samePlaceChance) {
			cell, dir, fits = m.cell, m.dir, motifPlaces
		}
		var found [2][]uint8
		total := 0
		for i := range arms {
			var harm int
			found[i], harm = a.spanFor(&arms[i], dir^i, cell)
			if found[i] == nil {
				break
			}
			total += harm
		}
		if found[len(arms)-1] != nil {
			fits++
			if total < least {
				spans, least = found, total
			}
		}
	}
	return spans
}
