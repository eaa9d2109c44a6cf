package search

import "slices"

// With a list that has chances, a play is ranked by its mean score. The search takes the
// moves as independent; the referee, which has the last word, does not.

// RefusalCost is the share of the later moves' score that is lost when the game refuses a move.
// The player keeps the rest by planning again. A lower figure gains little, for many more refusals.
const RefusalCost = 0.35

// chanceOf returns the chance that the game counts a word, given its doubt in percent.
func (x *trie) chanceOf(doubt uint8) float64 { return 1 - float64(doubt)/100*x.caution }

func (x *trie) isReliable(at uint32) bool { return x.chanceOf(x.nodes[at].doubt) >= reliableChance }

// reliablePart returns the trie with its doubtful words not counting.
func (x *trie) reliablePart() *trie {
	part := *x
	part.nodes = slices.Clone(x.nodes)
	for at := range part.nodes {
		if !x.isReliable(uint32(at)) {
			part.nodes[at].ends = 0
		}
	}
	return &part
}

// A meanMove is the words of a move, each weighed by its chance.
type meanMove struct {
	chain, value, covariance float64
	accepted                 float64 // the chance that the game counts any of them
	counted                  Count   // those that matter to the goal
}

// add takes in a word, of which the move has some copies already.
func (m *meanMove) add(p *problem, node uint32, length, copies int) {
	chance, value := p.chanceOf(p.nodes[node].doubt), 1<<(length-1)
	if p.Chain > 1 || p.nodes[node].ends&isWanted != 0 {
		m.counted.AddWord(chance, length, !p.Named)
	}
	m.chain += chance
	m.value += chance * float64(value)
	m.covariance += chance * (1 - chance) * float64(value*(2*copies+1))
	if copies == 0 {
		m.accepted = 1 - (1-m.accepted)*(1-chance)
	}
}

func (m *meanMove) score() float64 { return m.chain*m.value + m.covariance }

// A forecast follows the mean score of a play, move by move.
type forecast struct {
	mean    float64 // of the moves so far
	reached float64 // the share of the next move's score that refusals leave
	running float64 // the chance that the goal has not ended the stage
	count   Count
}

func newForecast() forecast { return forecast{reached: 1, running: 1} }

// add takes in a move. The chain and the limit are as in a Stage.
func (f *forecast) add(m *meanMove, chain, limit int) {
	f.mean += f.reached * f.running * m.score()
	f.reached *= 1 - RefusalCost*(1-m.accepted)
	if m.counted.mean > 0 {
		f.count.AddMove(m.counted, chain)
		if limit > 0 {
			f.running = f.count.Below(limit)
		}
	}
}

// merit returns the rank of a play that stops here, having taken so many steps towards the goal.
func (f *forecast) merit(p *problem, done int) float64 {
	if !p.countsWords() {
		return f.mean
	}
	return f.mean * (1 - ShortfallCost*f.count.Below(min(done, p.Need)))
}

// meanWorth returns the mean of what a cell would score if it came last.
func (e *editor) meanWorth(cell uint8) int {
	var m meanMove
	add := func(node uint32, cells set) { m.add(e.problem, node, cells.size(), 0) }
	e.eachWordThrough(&e.grid, 0, cell, add)
	e.eachWordThrough(&e.grid, 1, cell, add)
	return int(m.score())
}

// weighMoves works out what a layout loses to doubtful words. An illegal cell has a penalty
// of its own, and here ends no play.
func (e *editor) weighMoves(moves *[maxCells]meanMove) {
	// The order has changed little since the last call, which suits an insertion sort.
	order := e.boardScorer.order
	for i, cell := range order {
		for ; i > 0 && e.when[order[i-1]] > e.when[cell]; i-- {
			order[i] = order[i-1]
		}
		order[i] = cell
	}
	e.risky, e.doubtLoss = set{}, float64(e.score)
	f, limit := newForecast(), e.Limit+e.overshoot()
	for _, cell := range order {
		m := &moves[cell]
		if e.makes[0][cell] == 0 {
			continue
		}
		e.doubtLoss -= m.score()
		f.add(m, e.Chain, limit)
		if m.accepted < reliableChance {
			e.risky.add(cell)
		}
	}
	e.riskLoss = float64(e.score) - e.doubtLoss - f.merit(e.problem, e.done)
}
