package search

import "math"

// round anneals the whole board once over the given number of steps, and then some
// bands of the best play. It reports false if the steps ran out.
func (a *annealer) round(steps int, m *stepCounter, report func(play)) bool {
	a.focus, a.riskWeight = a.open, roundRiskWeight
	a.useMotifs = a.chance(motifPoolChance)
	if a.best.cleared && a.chance(restartFromBestChance) {
		a.load(a.best.moves)
	} else {
		a.load(nil)
	}
	hot := a.scale() * startTemperature * math.Pow(2, 2*a.fraction()-1) // no one temperature suits every stage
	if !a.anneal(hot, a.scale()*endTemperature, steps, m, report) {
		return false
	}
	a.useMotifs, a.riskWeight = true, 1
	for left := int(float64(steps) * bandShare); left > 0 && a.best.cleared; {
		a.focus = a.randomBand()
		a.load(a.best.moves)
		n := max(2*epoch, int(math.Sqrt(float64(steps))*bandStepsFactor*float64(len(a.focus))))
		hot := a.bandTemperature()
		left -= n
		if !a.anneal(hot, hot/bandCooling, n, m, report) {
			return false
		}
	}
	return true
}

// scale returns the size of a large move on this stage, which sets the temperature.
func (a *annealer) scale() float64 {
	switch {
	case a.oneBoard():
		return float64(a.wordPool.strongest+1) * orderTemperature
	case a.best.cleared && a.best.score > 0:
		return float64(min(a.wordPool.strongest, a.best.score))
	}
	return float64(a.wordPool.strongest + 1)
}

// randomBand returns the open cells of a random band of rows or columns. On a large
// board, a gain in one band would else be hidden by losses in the others.
func (a *annealer) randomBand() (cells []uint8) {
	across, width := func(cell uint8) int { return int(cell / stride) }, 1+a.below(widestBand)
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

func (a *annealer) bandTemperature() float64 {
	spread := math.Pow(bandTemperatureRange, a.fraction())
	hot := a.scale() * startTemperature / spread
	if a.chance(polishChance) {
		return min(hot, polishTemperature*spread)
	}
	return hot
}

// anneal cools the layout as it stands. It reports false if the steps ran out.
func (a *annealer) anneal(hot, cold float64, steps int, m *stepCounter, report func(play)) bool {
	const epochsPerReport = 64
	a.illegalPenalty, a.shortPenalty, a.overshootPenalty = [maxCells]float64{}, 0, 0
	epochs := steps / epoch
	for i := range epochs {
		a.temperature = hot * math.Pow(cold/hot, float64(i)/float64(epochs))
		a.beginEpoch()
		for range epoch {
			if !m.spend() {
				return false
			}
			a.advance()
		}
		if (i+1)%epochsPerReport == 0 || i == epochs-1 {
			a.keepLegalPart()
			report(a.best)
		}
	}
	return true
}
