package search

import "math"

// Bounds on what a number of digits can come to. They only ever rule a branch
// out, so each is wider than the truth by more than float64 can err.

// termBounds bounds a term of the given digits and operators.
func termBounds(size, times, divides int) (low, high float64) {
	switch {
	case size == 1:
		return 0, 9
	case divides == 0:
		return math.Pow10(size - times - 1), math.Pow10(size)
	}
	return math.Pow10(times + 1 - size), math.Pow10(size - divides)
}

// mayReach reports whether a sum of size digits, with at least least in each
// term, might be worth something from low to high.
func (shape sumShape) mayReach(size, least int, low, high float64) bool {
	terms := shape.added + shape.subtracted
	var floor, ceiling float64
	if terms == 1 {
		floor, ceiling = termBounds(size, shape.times, shape.divides)
	} else {
		// One term takes all the digits it can; the others are then the shortest.
		ceiling = math.Pow10(size-(terms-1)*least) + float64(terms-1)*math.Pow10(least)
		if shape.divides == 0 && size > terms {
			floor = math.Pow10((size-shape.times-1)/terms) - 1
		}
	}
	switch {
	case shape.added == 0:
		floor, ceiling = -ceiling, -floor
	case shape.subtracted > 0:
		floor = -ceiling
	}
	slack := 1e-9 * (1 + math.Abs(low) + math.Abs(high))
	return floor <= high+slack && ceiling >= low-slack
}
