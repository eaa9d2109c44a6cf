package search

import "math"

// A goal that counts words or chains is met exactly in a plan, but the game has its own list.
// If it counts more, the stage ends before the plan's last moves, which are often the largest.
// If it counts fewer, the plan ends with the stage not cleared.

const (
	// unlistedRate is how many words that the list lacks come with a doubtful word, for each
	// of its letters after the first.
	unlistedRate = 0.03
	// ShortfallCost is the share of its score that a play forfeits by ending short of the goal.
	// It is not all, since the player can often plan again.
	ShortfallCost = 0.5
)

// A Count is a number of words, or of steps towards the goal, as the game will find it.
type Count struct{ mean, variance float64 }

// AddWord counts a word by its chance. If anyWord, the count is not of named words, and
// takes in those that the list lacks.
func (c *Count) AddWord(chance float64, length int, anyWord bool) {
	c.addEvent(chance)
	if anyWord && chance < 1 {
		unlisted := unlistedRate * float64(length-1)
		c.mean, c.variance = c.mean+unlisted, c.variance+unlisted
	}
}

// AddMove counts the words of a move or, unless chain is 0, a step if they are so many.
func (c *Count) AddMove(words Count, chain int) {
	if chain > 0 {
		c.addEvent(1 - words.Below(chain))
	} else {
		c.mean, c.variance = c.mean+words.mean, c.variance+words.variance
	}
}

func (c *Count) addEvent(chance float64) {
	c.mean, c.variance = c.mean+chance, c.variance+chance*(1-chance)
}

// Below returns the chance that the count is less than n, by the normal approximation.
func (c Count) Below(n int) float64 {
	const far = 3 // standard deviations
	switch margin := float64(n) - 0.5 - c.mean; {
	case margin*margin < far*far*c.variance:
		return math.Erfc(-margin/math.Sqrt(2*c.variance)) / 2
	case margin > 0:
		return 1
	}
	return 0
}

// countsWords reports whether the goal depends on which words the game counts.
func (p *problem) countsWords() bool { return p.Wants != nil || p.Chain > 1 }
