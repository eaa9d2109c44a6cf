package search

import "math"

// round cools the whole board once over the given number of steps, and then some
// patches of the best play. It reports false if the meter stopped it.
func (a *annealer) round(steps int, m *meter, report func(play)) bool {
	a.focus, a.useAlbum = a.open, a.chance(albumChance)
	if a.best.cleared && a.chance(reheatChance) {
		a.load(a.best.moves)
	} else {
		a.load(nil)
	}
	hot := a.scale() * hottest * math.Pow(2, 2*a.fraction()-1) // no one heat suits every stage
	if !a.cool(hot, a.scale()*coldest, steps, m, report) {
		return false
	}
	a.useAlbum = true
	for left := int(float64(steps) * patchShare); left > 0 && a.best.cleared; {
		a.focus = a.patch()
		a.load(a.best.moves)
		n := max(2*epoch, int(math.Sqrt(float64(steps))*patchPace*float64(len(a.focus))))
		hot := a.patchHeat()
		if left -= n; !a.cool(hot, hot/patchCooling, n, m, report) {
			return false
		}
	}
	return true
}

// scale returns the size of a large move on this stage, which sets the heat.
func (a *annealer) scale() float64 {
	switch {
	case a.oneBoard():
		return float64(a.library.strongest+1) * orderHeat
	case a.best.cleared && a.best.score > 0:
		return float64(min(a.library.strongest, a.best.score))
	}
	return float64(a.library.strongest + 1)
}

// patch returns the open cells of a random band of rows or columns. On a large
// board, a gain in one band would else be hidden by losses in the others.
func (a *annealer) patch() (cells []uint8) {
	across, width := func(cell uint8) int { return int(cell / stride) }, 1+a.below(widestPatch)
	if a.chance(columnChance) {
		across, width = func(cell uint8) int { return int(cell % stride) }, width+1
	}
	first := across(a.open[a.below(len(a.open))]) - a.below(width)
	for _, cell := range a.open {
		if at := across(cell); at >= first && at < first+width {
			cells = append(cells, cell)
		}
	}
	return cells
}

func (a *annealer) patchHeat() float64 {
	spread := math.Pow(patchSpread, a.fraction())
	hot := a.scale() * hottest / spread
	if a.chance(polishChance) {
		return min(hot, polishHeat*spread)
	}
	return hot
}

// cool anneals the layout as it stands. It reports false if the meter stopped it.
func (a *annealer) cool(hot, cold float64, steps int, m *meter, report func(play)) bool {
	const epochsPerReport = 64
	a.faultFine, a.shortFine, a.overFine = [maxCells]float64{}, 0, 0
	epochs := steps / epoch
	for i := range epochs {
		a.heat = hot * math.Pow(cold/hot, float64(i)/float64(epochs))
		a.beginEpoch()
		for range epoch {
			if !m.spend() {
				return false
			}
			a.advance()
		}
		if (i+1)%epochsPerReport == 0 || i == epochs-1 {
			a.salvage()
			report(a.best)
		}
	}
	return true
}
