package search

import "slices"

// A staticBound holds upper bounds that follow from the shape of the board and the words,
// without any search.
type staticBound struct {
	words      [2][maxCells]wordSum // the most that a move can make in each direction
	score      int                  // of any play
	hopeless   bool                 // no play clears the stage
	unprovable bool                 // a move might make more than maxChain words
}

// prefixMaxima holds, for words that start on one cell with some room, the most that
// those longer than each length can add up to, in value and in number.
type prefixMaxima [maxWord + 1][maxWord]wordSum

// prefixMaxima uses that words with one start are all prefixes of the longest of them.
func (x *trie) prefixMaxima() *prefixMaxima {
	var r prefixMaxima
	var shapes [1 << (maxWord + 1)]bool // the sets of lengths that occur together
	var visit func(at uint32, depth, shape int)
	visit = func(at uint32, depth, shape int) {
		n := &x.nodes[at]
		if n.ends != 0 {
			shape |= 1 << depth
			shapes[shape] = true
		}
		children := n.children()
		for i := range children.size() {
			visit(n.first+uint32(i), depth+1, shape)
		}
	}
	visit(0, 0, 0)
	for shape, occurs := range shapes {
		for room := 2; occurs && room <= maxWord; room++ {
			var t wordSum
			for past := room - 1; past >= 0; past-- {
				if shape>>(past+1)&1 != 0 {
					t += oneWordOf(past + 1)
				}
				old := r[room][past]
				r[room][past] = wordSum(max(t.chain(), old.chain()))*oneWord + wordSum(max(t.value(), old.value()))
			}
		}
	}
	return &r
}

func newStaticBound(p *problem, r *prefixMaxima) *staticBound {
	if p.hasLarge {
		return branchingBound(p)
	}
	c := &staticBound{}
	for _, l := range p.lines {
		for start := range l.cells {
			room := min(len(l.cells)-start, maxWord)
			for past, cell := range l.cells[start:][:room] {
				c.words[l.dir][cell] += r[room][past]
			}
		}
	}
	// One bound: every word is made once, in the longest chain that it can be in.
	byWords := 0
	for _, l := range p.lines {
		for start := range l.cells {
			room, chain := min(len(l.cells)-start, maxWord), 0
			for _, cell := range l.cells[start:][:room] {
				chain = max(chain, c.at(cell).chain())
			}
			byWords += chain * r[room][0].value()
		}
	}
	// Another: every move is the best that its cell allows.
	var scores []int
	for _, cell := range p.open {
		scores = append(scores, c.at(cell).score())
	}
	c.score = min(byWords, sumOfLargest(scores, p.mostMoves()))
	c.hopeless = c.isHopeless(p)
	return c
}

func (c *staticBound) isHopeless(p *problem) bool { return c.mostSteps(p) < p.Need || !p.canFillPins() }

func (c *staticBound) at(cell uint8) wordSum { return c.words[0][cell] + c.words[1][cell] }

// mostMoves returns the length of the longest play.
func (p *problem) mostMoves() int {
	if p.Over {
		return 0
	}
	n := min(len(p.open), p.pieces)
	everyMoveCounts := p.Chain == 1 || !slices.ContainsFunc(p.open, func(cell uint8) bool { return !p.counts[cell] })
	if p.Limit > 0 && everyMoveCounts {
		n = min(n, p.Limit)
	}
	return n
}

// mostSteps returns a bound on how far any play advances the goal.
func (c *staticBound) mostSteps(p *problem) int {
	anyWanted := p.Wants != nil && p.anyWanted
	var steps []int
	for cells := p.reachable(); !cells.empty(); {
		cell := cells.pop()
		if anyWanted {
			steps = append(steps, c.at(cell).chain())
		} else {
			steps = append(steps, p.steps(cell, c.at(cell)))
		}
	}
	return sumOfLargest(steps, p.pieces)
}

// sumOfLargest sorts the numbers, and adds up the last n.
func sumOfLargest(numbers []int, n int) (sum int) {
	slices.Sort(numbers)
	for _, number := range numbers[max(0, len(numbers)-n):] {
		sum += number
	}
	return sum
}

func (p *problem) canFillPins() bool {
	reachable := p.reachable()
	cutOff := func(cell uint8) bool { return p.pin[cell] != 0 && !reachable.has(cell) }
	return p.pins <= p.mostMoves() && !slices.ContainsFunc(p.open, cutOff)
}

// reachable returns the open cells that are joined to a given letter.
func (p *problem) reachable() (found set) {
	var spread func(cell uint8)
	spread = func(cell uint8) {
		for dir := range 2 {
			for _, next := range slices.Concat(p.next[dir][cell].all(), p.previous[dir][cell].all()) {
				if p.given[next] == 0 && !found.has(next) {
					found.add(next)
					spread(next)
				}
			}
		}
	}
	for cell, letter := range p.given {
		if letter != 0 {
			spread(uint8(cell))
		}
	}
	return found
}
