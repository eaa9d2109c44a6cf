package search

// repeats is scratch space for scoring under a once-only rule, where a word in
// one line can cancel a word in any other.
type repeats struct {
	words []madeWord
	last  []int16 // by trie node, 1 + the index in words of its latest copy
}

type madeWord struct {
	node     uint32
	when     timestamp
	wordSum  wordSum
	previous int16 // as in last
}

func newRepeats(p *problem) *repeats { return &repeats{last: make([]int16, len(p.nodes))} }

// add records a word, unless a copy of it counts in its place.
func (r *repeats) add(w madeWord, perStage bool) {
	w.previous = r.last[w.node]
	for i := w.previous; i != 0; i = r.words[i-1].previous {
		if other := &r.words[i-1]; perStage || other.when == w.when {
			other.when = min(other.when, w.when)
			return
		}
	}
	r.words = append(r.words, w)
	r.last[w.node] = int16(len(r.words))
}

// rescoreBoard is settle under a once-only rule. It rescores the whole board.
func (e *editor) rescoreBoard() {
	r := e.repeats
	r.words = r.words[:0]
	for i := range e.lines {
		l := &e.lines[i]
		for start, cell := range l.cells {
			ends, latest := e.ends[l.dir][cell]>>2, e.when[cell]
			for n := 2; ends != 0; n, ends = n+1, ends>>1 {
				latest = max(latest, e.when[l.cells[start+n-1]])
				if ends&1 != 0 && latest != 0 {
					t := oneWordOf(n) + wordSum(e.wanted[l.dir][cell]>>n&1)*oneWanted
					r.add(madeWord{node: e.names[l.dir][cell][n], when: latest, wordSum: t}, e.OncePerStage)
				}
			}
		}
	}
	var makes [maxCells]wordSum
	for _, w := range r.words {
		makes[w.when.cell()] += w.wordSum
		r.last[w.node] = 0
	}
	for _, cell := range e.open {
		if makes[cell] != e.makes[0][cell] || e.touched.has(cell) {
			e.makes[0][cell] = makes[cell]
			e.rescoreCell(cell)
		}
	}
	e.stale, e.touched = set{}, set{}
}
