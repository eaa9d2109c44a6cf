package search

// A boardScorer is scratch space for scoring the whole board at each change. That is needed
// under a once-only rule, where a word in one line can cancel a word in any other, with large
// cells, and with chances.
type boardScorer struct {
	words []madeWord
	last  []int32 // by trie node, 1 + the index in words of its latest copy
	order []uint8 // the open cells, by their timestamps at the last scoring
}

type madeWord struct {
	node     uint32
	when     timestamp
	length   int32
	copies   int32 // of it that the same move has made already
	previous int32 // as in last
}

func newBoardScorer(p *problem) *boardScorer {
	return &boardScorer{last: make([]int32, len(p.nodes)), order: append([]uint8(nil), p.open...)}
}

// addWord records a word, unless it was given or a copy of it counts in its place.
func (e *editor) addWord(node uint32, length int, when timestamp) {
	if when == 0 {
		return
	}
	s := e.boardScorer
	w := madeWord{node: node, when: when, length: int32(length), previous: s.last[node]}
	for i := w.previous; i != 0; i = s.words[i-1].previous {
		other := &s.words[i-1]
		if e.OncePerStage || e.OncePerMove && other.when == when {
			other.when = min(other.when, when)
			return
		}
		if other.when == when {
			w.copies++
		}
	}
	s.words = append(s.words, w)
	s.last[node] = int32(len(s.words))
}

func (e *editor) addLineWords() {
	for i := range e.lines {
		l := &e.lines[i]
		for start, cell := range l.cells {
			ends, latest := e.ends[l.dir][cell]>>2, e.when[cell]
			for n := 2; ends != 0; n, ends = n+1, ends>>1 {
				latest = max(latest, e.when[l.cells[start+n-1]])
				if ends&1 != 0 {
					e.addWord(e.names.nodes[l.dir][cell][n], n, latest)
				}
			}
		}
	}
}

func (e *editor) addBranchingWords() {
	add := func(node uint32, cells set) { e.addWord(node, cells.size(), e.latestOf(cells)) }
	for _, c := range e.Cells {
		cell := c.number()
		if node := e.child(0, e.grid[cell]); node != 0 {
			e.eachWordFrom(&e.grid, 0, node, only(cell), cell, add)
			e.eachWordFrom(&e.grid, 1, node, only(cell), cell, add)
		}
	}
}

// rescoreBoard is rescoreLines for the whole board.
func (e *editor) rescoreBoard() {
	s := e.boardScorer
	s.words = s.words[:0]
	if e.hasLarge {
		e.addBranchingWords()
	} else {
		e.addLineWords()
	}
	var makes [maxCells]wordSum
	var overflows set
	for _, w := range s.words {
		cell := w.when.cell()
		if makes[cell].chain() == maxChain {
			overflows.add(cell)
		}
		makes[cell] += e.wordSum(w.node, int(w.length))
		s.last[w.node] = 0
	}
	for !overflows.empty() {
		makes[overflows.pop()] = 0
	}
	for _, cell := range e.open {
		if makes[cell] != e.makes[0][cell] || e.touched.has(cell) {
			e.makes[0][cell] = makes[cell]
			e.rescoreCell(cell)
		}
	}
	e.stale, e.touched = set{}, set{}
	if e.hasDoubts {
		var moves [maxCells]meanMove
		for _, w := range s.words {
			moves[w.when.cell()].add(e.problem, w.node, int(w.length), int(w.copies))
		}
		e.weighMoves(&moves)
	}
}
