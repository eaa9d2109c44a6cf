package search

import "slices"

// A word runs along a chain of touching cells. It can branch only at a large cell, so on
// most stages the lines hold every chain, and the search keeps to them. With large cells the
// lines are some of the chains, where the annealer writes words, and all scoring is done here.

// maxChain is the most words that a wordSum can hold. The search makes no move with more.
const maxChain = 255

// neighbours are the cells that touch one side of a cell.
type neighbours struct {
	cells [3]uint8
	count uint8
}

func (n *neighbours) all() []uint8 { return n.cells[:n.count] }

func (n *neighbours) add(cell uint8) {
	if !slices.Contains(n.all(), cell) {
		n.cells[n.count] = cell
		n.count++
	}
}

// link finds the neighbours of every cell, and returns the cells in order.
func (p *problem) link() (cells []uint8) {
	var owner [maxCells + stride]uint8 // of each square, plus 1
	for _, c := range p.Cells {
		size := max(c.Size, 1)
		p.hasLarge = p.hasLarge || size > 1
		for i := range size * size {
			owner[(c.Row+i/size)*stride+c.Col+i%size] = c.number() + 1
		}
		cells = append(cells, c.number())
	}
	for dir, step := range []int{1, stride} {
		for square, from := range owner[:maxCells] {
			if to := owner[square+step]; from != 0 && to != 0 && to != from {
				p.next[dir][from-1].add(to - 1)
				p.previous[dir][to-1].add(from - 1)
			}
		}
	}
	slices.Sort(cells)
	return cells
}

// layLines cuts the cells into lines in one direction, each cell in one at most. Where there is
// a choice, the longest chain is taken first.
func (p *problem) layLines(dir int, cells []uint8) {
	var taken set
	var lines []line
	for {
		var length [maxCells]uint8 // of the longest free chain from each cell
		var longestFrom func(cell uint8) uint8
		longestFrom = func(cell uint8) uint8 {
			if length[cell] == 0 && !taken.has(cell) {
				for _, next := range p.next[dir][cell].all() {
					length[cell] = max(length[cell], longestFrom(next))
				}
				length[cell]++
			}
			return length[cell]
		}
		byLength := func(a, b uint8) int { return int(longestFrom(a)) - int(longestFrom(b)) }
		if len(cells) == 0 || longestFrom(slices.MaxFunc(cells, byLength)) < 2 {
			break
		}
		l := line{dir: dir}
		for choices := cells; len(choices) > 0 && longestFrom(slices.MaxFunc(choices, byLength)) > 0; {
			cell := slices.MaxFunc(choices, byLength)
			l.cells, choices = append(l.cells, cell), p.next[dir][cell].all()
			taken.add(cell)
		}
		lines = append(lines, l)
	}
	slices.SortFunc(lines, func(a, b line) int { return int(a.cells[0]) - int(b.cells[0]) })
	for _, l := range lines {
		for at, cell := range l.cells {
			p.lineOf[dir][cell], p.place[dir][cell], p.cellsOf[dir][cell] = int8(len(p.lines)), uint8(at), l.cells
		}
		p.lines = append(p.lines, l)
	}
}

// A wordVisitor receives a word as its trie node and its cells.
type wordVisitor func(node uint32, cells set)

// eachWordFrom visits the words that start with a prefix, which ends on the last of its cells.
func (p *problem) eachWordFrom(g *grid, dir int, node uint32, cells set, last uint8, visit wordVisitor) {
	if p.nodes[node].ends != 0 {
		visit(node, cells)
	}
	for _, next := range p.next[dir][last].all() {
		if child := p.child(node, g[next]); child != 0 {
			p.eachWordFrom(g, dir, child, cells.or(only(next)), next, visit)
		}
	}
}

// eachWordThrough visits the words in one direction that hold a filled cell.
func (p *problem) eachWordThrough(g *grid, dir int, cell uint8, visit wordVisitor) {
	var reversed [maxWord]uint8
	reversed[0] = cell
	p.eachWordEnding(g, dir, reversed[:1], visit)
}

// eachWordEnding visits the words whose prefix ends with some cells, given last first.
func (p *problem) eachWordEnding(g *grid, dir int, reversed []uint8, visit wordVisitor) {
	var node uint32
	var cells set
	for _, cell := range slices.Backward(reversed) {
		node = p.child(node, g[cell])
		if node == 0 {
			break
		}
		cells.add(cell)
	}
	if node != 0 {
		p.eachWordFrom(g, dir, node, cells, reversed[0], visit)
	}
	for _, previous := range p.previous[dir][reversed[len(reversed)-1]].all() {
		if g[previous] != 0 && len(reversed) < maxWord {
			p.eachWordEnding(g, dir, append(reversed, previous), visit)
		}
	}
}

// branchingWords sums the words in one direction that hold a filled cell.
func (p *problem) branchingWords(g *grid, dir int, cell uint8) (t wordSum) {
	p.eachWordThrough(g, dir, cell, func(node uint32, cells set) { t += p.wordSum(node, cells.size()) })
	return t
}

// branchingFits is fitsAt for a stage with large cells.
func (p *problem) branchingFits(g *grid, cell uint8, allowed set) (f fits) {
	old := g[cell]
	for !allowed.empty() {
		letter := allowed.pop()
		g[cell] = letter
		f.words[letter] = p.branchingWords(g, 0, cell) + p.branchingWords(g, 1, cell)
		if f.words[letter] != 0 {
			f.letters.add(letter)
		}
	}
	g[cell] = old
	return f
}

// branchingWindow is window for a stage with large cells.
func (e *editor) branchingWindow(cell uint8) (first, all timestamp) {
	first, firstReliable := never, never
	for dir := range 2 {
		e.eachWordThrough(&e.grid, dir, cell, func(node uint32, cells set) {
			ready := e.latestOf(cells.without(only(cell)))
			if ready < never {
				first, all = min(first, ready), max(all, ready)
			}
			if e.isReliable(node) {
				firstReliable = min(firstReliable, ready)
			}
		})
	}
	if firstReliable < never {
		first = firstReliable
	}
	return first, all
}

func (e *editor) latestOf(cells set) (t timestamp) {
	for !cells.empty() {
		t = max(t, e.when[cells.pop()])
	}
	return t
}

// chainsFrom counts the chains that lead away from a cell, by the number of further cells.
func chainsFrom(links *[maxCells]neighbours, cell uint8) (counts [maxWord]int) {
	ways := map[uint8]int{cell: 1}
	for n := range counts {
		further := map[uint8]int{}
		for end, count := range ways {
			counts[n] += count
			for _, next := range links[end].all() {
				further[next] += count
			}
		}
		ways = further
	}
	return counts
}

// branchingBound is newStaticBound for a stage with large cells. It takes every chain for a word.
func branchingBound(p *problem) *staticBound {
	b := &staticBound{}
	var scores []int
	for _, cell := range p.open {
		chain, value := 0, 0
		for dir := range 2 {
			after := chainsFrom(&p.next[dir], cell)
			for i, heads := range chainsFrom(&p.previous[dir], cell) {
				for j := max(0, 1-i); i+j < maxWord; j++ {
					chain += heads * after[j]
					value += heads * after[j] << (i + j)
				}
			}
		}
		scores = append(scores, chain*value)
		b.words[0][cell] = wordSum(chain)*oneWord + wordSum(value)
		b.unprovable = b.unprovable || chain > maxChain
	}
	b.score = sumOfLargest(scores, p.mostMoves())
	b.hopeless = !b.unprovable && b.isHopeless(p)
	return b
}
