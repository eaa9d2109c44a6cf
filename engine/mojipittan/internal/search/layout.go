package search

import "math/bits"

// A timestamp orders the cells of a layout. Its low bits are the cell, so that no
// two are equal. Given letters and empty cells have timestamp 0.
type timestamp int32

const (
	tick    timestamp = maxCells
	spacing timestamp = tick << 10 // between neighbours in the order, once respaced
	never   timestamp = 1 << 30
)

func (t timestamp) cell() uint8 { return uint8(t % tick) }

// A layout is a final board with an order for its cells. Each word is made by
// its latest cell. A cell that makes no word is illegal: the layout is a
// play only when it has no such cell. It is a flat value, so a copy is an undo.
type layout struct {
	grid    grid
	when    [maxCells]timestamp
	ends    [2][maxCells]uint16 // bit n: a word of n letters starts on the cell
	wanted  [2][maxCells]uint16 // the same, for words that the goal wants
	makes   [2][maxCells]wordSum
	gain    [maxCells]int32
	step    [maxCells]uint8
	left    letterCounts
	held    set
	illegal set
	score   int
	done    int

	// With chances, the mean score is less than score by both losses.
	doubtLoss float64 // to words that are not counted
	riskLoss  float64 // to refused moves, and to a goal met early or not at all
	risky     set     // the legal cells that may well be refused
}

// wordNodes says more of each word of a layout, for scoring word by word.
type wordNodes struct {
	nodes    [2][maxCells][maxWord + 1]uint32
	reliable [2][maxCells]uint16 // as layout.ends
}

// An editor changes a layout, and rescores only the lines that changed.
type editor struct {
	*problem
	layout
	kept             layout
	names, keptNames *wordNodes // nil unless the problem scoresWordByWord
	boardScorer      *boardScorer

	stale   set              // lines to rescore
	changed [maxCells]uint16 // by line, the places whose letter changed
	touched set              // cells whose letter changed
}

func newEditor(p *problem) *editor {
	e := &editor{problem: p}
	if p.scoresWordByWord() {
		e.names, e.keptNames, e.boardScorer = new(wordNodes), new(wordNodes), newBoardScorer(p)
	}
	return e
}

// load starts again from a play. The pins are on the board throughout.
func (e *editor) load(moves []move) {
	e.layout = layout{grid: e.given, left: e.rack, held: e.rack.letters()}
	for _, cell := range e.open {
		if e.pin[cell] != 0 {
			e.write(cell, e.pin[cell])
			e.setTime(cell, timestamp(len(moves)+1)*spacing)
		}
	}
	for i, m := range moves {
		if e.pin[m.cell] == 0 {
			e.put(m.cell, m.letter)
		}
		e.setTime(m.cell, timestamp(i+1)*spacing)
	}
	e.rescoreLines()
	e.keep()
}

func (e *editor) keep() {
	e.kept = e.layout
	if e.names != nil {
		*e.keptNames = *e.names
	}
}

func (e *editor) revert() {
	e.layout = e.kept
	if e.names != nil {
		*e.names = *e.keptNames
	}
	for !e.stale.empty() {
		e.changed[e.stale.pop()] = 0
	}
	e.touched = set{}
}

// put changes the letter on a cell; 0 empties it. A cell that was empty then
// needs a time.
func (e *editor) put(cell, letter uint8) {
	if old := e.grid[cell]; old != 0 {
		e.left[old]++
		if e.left[old] > 0 {
			e.held.add(old)
		}
	}
	if letter == 0 {
		e.when[cell] = 0
	} else {
		e.left[letter]--
		if e.left[letter] <= 0 {
			e.held.remove(letter)
		}
	}
	e.write(cell, letter)
}

func (e *editor) write(cell, letter uint8) {
	e.grid[cell] = letter
	e.touched.add(cell)
	for dir := range 2 {
		if l := e.lineOf[dir][cell]; l >= 0 {
			e.stale.add(uint8(l))
			e.changed[l] |= 1 << e.place[dir][cell]
		}
	}
}

func (e *editor) setTime(cell uint8, t timestamp) {
	e.when[cell] = max(t, tick)&^(tick-1) | timestamp(cell)
	for dir := range 2 {
		if l := e.lineOf[dir][cell]; l >= 0 {
			e.stale.add(uint8(l))
		}
	}
}

// findWords brings ends and wanted up to date with the letters.
func (e *editor) findWords() {
	for stale := e.stale; !stale.empty(); {
		i := stale.pop()
		changed := e.changed[i]
		if changed == 0 {
			continue
		}
		e.changed[i] = 0
		l := &e.lines[i]
		first := bits.TrailingZeros16(changed)
		for start := bits.Len16(changed) - 1; start >= 0 && start > first-maxWord; start-- {
			if start < first && e.grid[l.cells[start]] == 0 {
				break
			}
			if e.names == nil {
				e.findWordsFrom(l.dir, l.cells[start:])
			} else {
				e.nameWordsFrom(l.dir, l.cells[start:])
			}
		}
	}
}

func (e *editor) findWordsFrom(dir int, cells []uint8) {
	var ends, wanted uint16
	words, node := e.trie, uint32(0)
	for i, cell := range cells {
		node = words.child(node, e.grid[cell])
		if node == 0 {
			break
		}
		kind := uint16(words.nodes[node].ends)
		ends |= kind & isWord << (i + 1)
		wanted |= kind & isWanted << i
	}
	e.ends[dir][cells[0]], e.wanted[dir][cells[0]] = ends, wanted
}

// nameWordsFrom is findWordsFrom that fills in e.names too. The two are apart for speed.
func (e *editor) nameWordsFrom(dir int, cells []uint8) {
	var ends, wanted, doubtful uint16
	words, node, names := e.trie, uint32(0), &e.names.nodes[dir][cells[0]]
	for i, cell := range cells {
		node = words.child(node, e.grid[cell])
		if node == 0 {
			break
		}
		kind := uint16(words.nodes[node].ends)
		ends |= kind & isWord << (i + 1)
		wanted |= kind & isWanted << i
		names[i+1] = node
		if words.hasDoubts && !words.isReliable(node) {
			doubtful |= 1 << (i + 1)
		}
	}
	e.ends[dir][cells[0]], e.wanted[dir][cells[0]] = ends, wanted
	e.names.reliable[dir][cells[0]] = ends &^ doubtful
}

// rescoreLines brings the score, the goal and the illegal cells up to date.
func (e *editor) rescoreLines() {
	e.findWords()
	if e.boardScorer != nil {
		e.rescoreBoard()
		return
	}
	for !e.stale.empty() {
		l := &e.lines[e.stale.pop()]
		var makes [maxLine]wordSum
		for start, cell := range l.cells {
			ends, latest, maker := e.ends[l.dir][cell]>>2, e.when[cell], start
			for n := 2; ends != 0; n, ends = n+1, ends>>1 {
				if t := e.when[l.cells[start+n-1]]; t > latest {
					latest, maker = t, start+n-1
				}
				if ends&1 != 0 && latest != 0 {
					makes[maker] += oneWordOf(n) + wordSum(e.wanted[l.dir][cell]>>n&1)*oneWanted
				}
			}
			if makes[start] != e.makes[l.dir][cell] {
				e.makes[l.dir][cell] = makes[start]
				e.touched.add(cell)
			}
		}
	}
	for !e.touched.empty() {
		e.rescoreCell(e.touched.pop())
	}
}

func (e *editor) rescoreCell(cell uint8) {
	t, step := e.makes[0][cell]+e.makes[1][cell], 0
	e.illegal.remove(cell)
	if e.grid[cell] != 0 {
		step = e.steps(cell, t)
		if t == 0 {
			e.illegal.add(cell)
		}
	}
	e.score += t.score() - int(e.gain[cell])
	e.done += step - int(e.step[cell])
	e.gain[cell], e.step[cell] = int32(t.score()), uint8(step)
}

// respace spaces the timestamps evenly again, keeping their order.
func (e *editor) respace() {
	for i, m := range e.order() {
		e.when[m.cell] = timestamp(i+1)*spacing | timestamp(m.cell)
	}
	e.keep()
}
