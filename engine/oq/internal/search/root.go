package search

import (
	"cmp"
	"slices"
	"sync"
)

// compare puts the better option first: a quick win, and a slow loss.
func compare(a, b Option) int {
	if a.Score == -Win && b.Score == -Win {
		return b.Distance - a.Distance
	}
	return cmp.Or(cmp.Compare(b.Score, a.Score), a.Distance-b.Distance)
}

// rateAll gives every choice its exact score, or if it is stopped gives nothing.
func (r *run) rateAll(depth int) (result Result, complete bool) {
	if !r.inParallel(func(w *worker, i int) { r.options[i] = w.rate(r.options[i], depth) }) {
		return Result{}, false
	}
	slices.SortStableFunc(r.options, compare)
	result = Result{Rating: r.options[0].Rating, Options: slices.Clone(r.options), Depth: depth, Settled: true}
	for _, o := range r.options {
		result.Settled = result.Settled && o.settled(&r.Board)
		result.Drawn = result.Drawn && o.Rating.settled()
	}
	return result, true
}

// A rootSearch is the search for the best choice at one depth, which the threads share.
type rootSearch struct {
	sync.Mutex
	depth     int
	threshold Score   // the leader's score or, until there is one, the last depth's
	leaders   []int   // each option that has led, in order
	upper     []Score // a bound for each option
}

func (c *rootSearch) currentThreshold() (threshold Score, started bool) {
	c.Lock()
	defer c.Unlock()
	return c.threshold, c.leaders != nil
}

// try tests an option against the leader. The first to be rated is the last depth's best;
// meanwhile other threads test against its old score, which is often enough.
func (c *rootSearch) try(w *worker, i int) {
	threshold, started := c.currentThreshold()
	if started && c.upper[i] <= threshold {
		return
	}
	if i > 0 {
		score := w.searchChoice(&w.Board, w.options[i].Move, c.depth, threshold, threshold+1)
		if score <= threshold {
			c.upper[i] = score
		}
		if score <= threshold || !started {
			return
		}
	}
	rated := w.rate(w.options[i], c.depth)
	if w.stopped {
		return
	}
	w.options[i], c.upper[i] = rated, rated.Score
	c.Lock()
	defer c.Unlock()
	if i == 0 || rated.Score > c.threshold {
		c.threshold, c.leaders = rated.Score, append(c.leaders, i)
	}
}

// findBest rates the best choice alone. If it is stopped, it gives a choice only if one
// has already beaten the last depth's.
func (r *run) findBest(depth int) (result Result, complete bool) {
	c := &rootSearch{depth: depth, threshold: r.options[0].Score, upper: slices.Repeat([]Score{Win}, len(r.options))}
	complete = r.inParallel(c.try)
	if complete {
		complete = r.inParallel(c.try) // for those that were tested against a guess
	}
	var order []Option
	for _, i := range slices.Backward(c.leaders) {
		order = append(order, r.options[i])
	}
	for i, o := range r.options {
		if !slices.Contains(c.leaders, i) {
			order = append(order, o)
		}
	}
	r.options = order
	best := r.options[0]
	result = Result{Rating: best.Rating, Options: []Option{best}, Depth: depth, Settled: best.Distance > 0}
	if !complete && (c.leaders == nil || best.Score < Win) {
		if len(c.leaders) < 2 {
			return Result{}, false
		}
		result.Depth, result.Drawn = depth-1, false
	}
	if result.Drawn {
		// The position is drawn only if no other choice has any hope.
		all, _ := r.rateAll(depth)
		result.Drawn, result.Settled = all.Drawn, all.Drawn
	}
	return result, complete
}
