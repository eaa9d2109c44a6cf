package search

import "math"

// Left to itself, every line would take the best letters, and a row and a column
// would disagree on the cell that they share. So the lines are charged for their
// choices. What a row pays for a cell, the column earns, and what is paid for the
// rack's letters is handed back in one sum. That leaves the total of any real
// board no lower, whatever the charges, so they are tuned to lower the limit.

const (
	// priceRounds is how many times the charges are adjusted.
	priceRounds = 200
	// pricedPerStep is how many fillings are priced in one step.
	pricedPerStep = 512
)

// prices are charges, in the units of shares.
type prices struct {
	letter [numLetters + 1]float64           // for using one; the first is paid to an empty cell
	cell   [maxCells][numLetters + 1]float64 // by choice, from the row to the column
}

// charge returns what a line pays for a choice.
func (a *atlas) charge(p *prices, s *slot, dir, choice int) int32 {
	toll := int32(p.cell[s.cell][choice])
	switch {
	case choice == 0 && s.needed:
		return -barred
	case dir == 1:
		return -toll
	case choice == 0:
		return toll - int32(p.letter[0])
	case a.pin[s.cell] != 0:
		return toll
	}
	return toll + int32(p.letter[s.letters[choice]])
}

// supply returns how many of a letter a play can use. For the empty cells it is
// the least number, negated.
func (a *atlas) supply(letter int) int {
	if letter == 0 {
		return a.mostMoves() - len(a.open)
	}
	return min(int(a.rack[letter]), len(a.open))
}

// refund returns the most that a board pays for letters.
func (a *atlas) refund(p *prices) (sum int) {
	for letter, price := range p.letter {
		sum += int(price) * a.supply(letter)
	}
	return sum
}

// A forecast holds, for each number of a table's slots that are chosen and each
// way to choose them, the best that the line can still come to. It counts the
// charges of the slots to come, but not of those chosen.
type forecast [][]int32

// foresee fills in f, which may be nil.
func (a *atlas) foresee(t *table, p *prices, f forecast) forecast {
	if f == nil {
		f = make(forecast, len(t.slots)+1)
	}
	f[len(t.slots)] = t.best
	for i := len(t.slots) - 1; i >= 0; i-- {
		var buffer [numLetters + 1]int32
		charges := buffer[:len(t.slots[i].letters)]
		for choice := range charges {
			charges[choice] = a.charge(p, t.slots[i], t.dir, choice)
		}
		if f[i] == nil {
			f[i] = make([]int32, len(f[i+1])/len(charges))
		}
		for n := range f[i] {
			best := int32(barred)
			for choice, value := range f[i+1][n*len(charges):][:len(charges)] {
				best = max(best, value-charges[choice])
			}
			f[i][n] = best
		}
	}
	return f
}

// findPrices lowers the limit towards target by subgradient steps. It returns nil
// if the meter stopped it.
func (a *atlas) findPrices(target int, m *meter) *prices {
	p, best, lowest := new(prices), new(prices), math.MaxInt
	forecasts := make([]forecast, len(a.tables))
	pace, idle := 1.0, 0
	for range priceRounds {
		limit, slope := a.refund(p), new(prices)
		for i, t := range a.tables {
			if !m.spendMany(1 + t.size/pricedPerStep) {
				return nil
			}
			forecasts[i] = a.foresee(t, p, forecasts[i])
			limit += int(forecasts[i][0][0])
			a.addDemand(t, p, forecasts[i], slope)
		}
		if idle++; limit < lowest {
			*best, lowest, idle = *p, limit, 0
		} else if idle%5 == 0 {
			pace *= 0.7
		}
		if limit <= target || !a.adjust(p, slope, pace*float64(limit-target)) {
			break
		}
	}
	return best
}

// addDemand counts the choices of a line's best filling.
func (a *atlas) addDemand(t *table, p *prices, f forecast, demand *prices) {
	n := 0
	for i, s := range t.slots {
		choice := 0
		for choice < len(s.letters)-1 && f[i+1][n*len(s.letters)+choice]-a.charge(p, s, t.dir, choice) < f[i][n] {
			choice++
		}
		n = n*len(s.letters) + choice
		demand.cell[s.cell][choice] += float64(1 - 2*t.dir)
		switch {
		case t.dir == 1 || a.pin[s.cell] != 0:
		case choice == 0:
			demand.letter[0]--
		default:
			demand.letter[s.letters[choice]]++
		}
	}
}

// adjust raises the prices of what is in demand, by enough to lower the limit by
// gap if nothing else changed. It reports false if all lines agree already.
func (a *atlas) adjust(p, demand *prices, gap float64) bool {
	norm := 0.0
	for letter := range demand.letter {
		excess := &demand.letter[letter]
		if *excess -= float64(a.supply(letter)); *excess < 0 && p.letter[letter] == 0 {
			*excess = 0
		}
		norm += *excess * *excess
	}
	for _, s := range a.slots {
		for _, excess := range demand.cell[s.cell][:len(s.letters)] {
			norm += excess * excess
		}
	}
	if norm == 0 {
		return false
	}
	for letter, excess := range demand.letter {
		p.letter[letter] = max(0, p.letter[letter]+excess*gap/norm)
	}
	for _, s := range a.slots {
		for choice := range s.letters {
			p.cell[s.cell][choice] += demand.cell[s.cell][choice] * gap / norm
		}
	}
	return true
}
