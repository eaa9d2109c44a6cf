package search

// faceOrder has the commonest faces first, since they move a mean the most.
var faceOrder = [...]uint8{O, W, K, Q, R, G, B, S}

// lastFlip is a flip at the search's last ply. It stops once the faces that are left
// could not bring the mean between alpha and beta.
func (w *worker) lastFlip(b *Board, m Move, alpha, beta Score) Score {
	total := Score(b.Hidden[A])
	sum, left, from, to := Score(0), total, -Win, Win
	if onlyProof(alpha, beta) {
		from, to = alpha, beta
	}
	for _, face := range faceOrder {
		n := Score(b.Hidden[face])
		if n == 0 {
			continue
		}
		sum += n * w.searchAction(b, m, face, 1, from, to)
		left -= n
		if high := sum + left*Win; high <= alpha*total {
			return high / total
		}
		if low := sum - left*Win; low >= beta*total {
			return low / total
		}
	}
	return sum / total
}

// A branch is one face of a flip, with bounds on its score and a guess between them.
type branch struct {
	face             uint8
	weight           Score
	low, guess, high Score
}

// A chanceNode is the branches of a flip, and their weighted sums.
type chanceNode struct {
	branches         []branch
	low, guess, high Score
}

func (c *chanceNode) set(b *branch, low, guess, high Score) {
	c.low += b.weight * (low - b.low)
	c.guess += b.weight * (guess - b.guess)
	c.high += b.weight * (high - b.high)
	b.low, b.guess, b.high = low, guess, high
}

// update takes the result of a search of a branch between alpha and beta.
func (c *chanceNode) update(b *branch, score, alpha, beta Score) {
	low, high := b.low, b.high
	if score > alpha {
		low = score
	}
	if score < beta {
		high = score
	}
	c.set(b, low, score, high)
}

// unresolved returns the first branch whose guess is not yet shown to be an upper bound, or
// else a lower one, and the weight of all such.
func (c *chanceNode) unresolved(upper bool) (first *branch, weight Score) {
	for i := len(c.branches) - 1; i >= 0; i-- {
		if b := &c.branches[i]; upper && b.guess < b.high || !upper && b.guess > b.low {
			first, weight = b, weight+b.weight
		}
	}
	return first, weight
}

// flip bounds the mean over the faces. While the guesses put it outside the window, it
// shares out the margin, and asks of each face only whether it keeps within its share.
// A face that does not is searched with the window that could still matter (Star1).
func (w *worker) flip(b *Board, m Move, depth int, alpha, beta Score) Score {
	var buffer [len(faceOrder)]branch
	c, total := chanceNode{branches: buffer[:0]}, Score(b.Hidden[A])
	for _, face := range faceOrder {
		if b.Hidden[face] > 0 {
			c.branches = buffer[:len(c.branches)+1]
			next := &c.branches[len(c.branches)-1]
			next.face, next.weight = face, Score(b.Hidden[face])
			c.set(next, -Win, w.guess(b, m, face, alpha, beta), Win)
		}
	}
	floor, ceiling := alpha*total, beta*total
	for !w.stopped {
		switch {
		case c.high <= floor || c.low == c.high:
			return c.high / total
		case c.low >= ceiling:
			return c.low / total
		}
		below := c.guess < ceiling
		next, weight := c.unresolved(below)
		if next == nil {
			next, _ = c.unresolved(!below)
		}
		test := func(threshold Score) Score {
			score := w.searchAction(b, m, next.face, depth, threshold, threshold+1)
			c.update(next, score, threshold, threshold+1)
			return score
		}
		if c.guess <= floor {
			threshold := next.guess + (floor-c.guess)/weight
			if threshold >= next.high {
				c.set(next, next.low, next.high, next.high)
				continue
			}
			if test(threshold) <= threshold {
				continue
			}
		} else if c.guess >= ceiling {
			threshold := next.guess - (c.guess-ceiling)/weight
			if threshold <= next.low {
				c.set(next, next.low, next.low, next.high)
				continue
			}
			if test(threshold-1) >= threshold {
				continue
			}
		}
		if c.high > floor && c.low < ceiling && next.low < next.high {
			from := max(next.low, next.high-divideUp(c.high-floor, next.weight))
			to := min(next.high, next.low+divideUp(ceiling-c.low, next.weight))
			c.update(next, w.searchAction(b, m, next.face, depth, from, to), from, to)
		}
	}
	return 0
}

// guess is a face's evaluation. Where only a proof would do, it is that proof.
func (w *worker) guess(b *Board, m Move, face uint8, alpha, beta Score) Score {
	switch {
	case !onlyProof(alpha, beta):
		return w.searchAction(b, m, face, 1, -Win, Win)
	case alpha > 0:
		return Win
	}
	return -Win
}

// onlyProof reports whether a window asks only if a result is certain. The first face
// that is not then gives the answer.
func onlyProof(alpha, beta Score) bool { return alpha >= Win-1 || beta <= 1-Win }

func divideUp(a, b Score) Score { return (a + b - 1) / b }
