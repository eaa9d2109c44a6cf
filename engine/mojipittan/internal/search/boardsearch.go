package search

import (
	"math"
	"math/bits"
	"sync"
)

const (
	// nodesPerStep is how many nodes of a boardSearch make one step.
	nodesPerStep = 8
	// scannedPerNode is how many fillings are looked at, for a list, in the time of a node.
	scannedPerNode = 8
	// lookAhead is over how many fillings the fall of a line's values is measured.
	lookAhead = 16
)

// A boardSearch goes through the boards whose shares could beat the best score, and looks
// for the best order of each.
//
// It fills a whole line at a time. Every line has a best filling that the letters placed and
// the rack allow, and their values add up to a bound. A node picks a line, searches on with that
// filling, and then strikes it out, which lowers the bound. A good board needs several good
// lines, so the node is done long before any line comes to the mass of its poor fillings.
//
// It keeps its own stack, so that it can stop at any node and go on later.
type boardSearch struct {
	listCache
	*workSlice
	boundTable boundTable
	stack      []searchNode
	nodes      int

	chosen  [maxCells]uint8 // by slot
	numbers []int           // by table, of its filling, once the board is whole
	left    letterCounts    // by choice

	toBeat int // a score, or -1
	found  func(play) (toBeat int)

	orderSearch
}

// A searchNode is a board with some lines filled.
type searchNode struct {
	lines   []openLine // the others, each at a filling that the rack allows
	limit   int        // on the shares of the boards still to be tried from here
	unused  int        // the part of the rack term that is already off the limit
	surplus int32      // the most words that the goal wants, less those that it needs
	placed  set        // the slots chosen since the node before
	budget
}

// A budget is what the slots chosen leave for the others.
type budget struct {
	tiles uint64
	spare int // letters in the rack
	room  int // for more letters
	slots int // not chosen
	skips int // how many more cells that count towards the goal may stay empty
}

// A sharedRoot is the node with no line filled. Each thread takes its next branch from it.
type sharedRoot struct {
	mutex sync.Mutex
	searchNode
}

func newBoardSearch(c *lineBounds) *boardSearch {
	return &boardSearch{
		listCache: newListCache(c), stack: make([]searchNode, 0, len(c.tables)),
		numbers: make([]int, len(c.tables)), left: c.stock,
	}
}

func (c *listCache) newRoot() *sharedRoot {
	root := new(sharedRoot)
	root.limit = c.rackTerm
	root.budget = budget{tiles: math.MaxUint64, room: c.mostMoves(), slots: len(c.slots), skips: len(c.slots)}
	for _, n := range c.stock {
		root.spare += int(n)
	}
	if counting := c.countingCells(); counting > 0 {
		root.skips = counting - c.Need
	}
	if c.Wants != nil {
		root.surplus = -int32(c.Need)
	}
	for i, t := range c.tables {
		line := openLine{pattern: pattern{table: uint16(i), open: 1<<len(t.slots) - 1}}
		if !c.seek(&line, math.MaxInt64, root.tiles) {
			root.limit = infeasible
			break
		}
		root.lines = append(root.lines, line)
		root.limit += line.fillings[0].rank.value()
		root.surplus += line.wanted
	}
	return root
}

func (s *boardSearch) tick() bool {
	s.nodes++
	return !s.stopped && (s.nodes%nodesPerStep != 0 || s.spend())
}

func (s *boardSearch) promising(n *searchNode) bool {
	return n.limit >= (s.toBeat+1)*shareScale && n.surplus >= 0
}

// run searches on until the slice is over, and reports whether it has finished.
func (s *boardSearch) run(root *sharedRoot) bool {
	for s.tick() {
		switch {
		case s.scanned > scannedPerNode:
			s.scanned -= scannedPerNode // the lists made count as work too
		case len(s.stack) > 0:
			s.advance(&s.stack[len(s.stack)-1])
		case !s.branchFrom(root):
			return true
		}
	}
	return false
}

// branchFrom takes the root's next branch, and reports whether it has one.
func (s *boardSearch) branchFrom(root *sharedRoot) bool {
	root.mutex.Lock()
	defer root.mutex.Unlock()
	if !s.promising(&root.searchNode) {
		return false
	}
	s.advance(&root.searchNode)
	return true
}

// advance takes the latest node's next branch, or leaves the node.
func (s *boardSearch) advance(n *searchNode) {
	switch {
	case !s.promising(n):
		s.pop()
	case len(n.lines) > 0:
		line := n.steepestLine()
		s.push(n, line)
		s.strikeOut(n, line)
	default:
		s.tryBoard()
		if !s.stopped {
			s.pop()
		}
	}
}

// steepestLine returns the line whose next few fillings lower the bound most. One with more
// open slots is preferred, since each of its fillings leaves less to search.
func (n *searchNode) steepestLine() (steepest *openLine) {
	most := math.MinInt
	for i := range n.lines {
		line := &n.lines[i]
		ahead := min(lookAhead, len(line.fillings)-1)
		drop := line.fillings[0].rank.value() - line.fillings[ahead].rank.value()
		fall := (drop + 1) * lookAhead / (ahead + 1) * bits.OnesCount16(line.open)
		if fall > most {
			steepest, most = line, fall
		}
	}
	return steepest
}

// strikeOut drops the best filling of a line of a node.
func (s *boardSearch) strikeOut(n *searchNode, line *openLine) {
	struck := line.fillings[0].rank
	if s.seek(line, struck-1, n.tiles) {
		n.limit += line.fillings[0].rank.value() - struck.value()
	} else {
		n.limit = infeasible
	}
}

// push adds the node that follows when a line takes its best filling, unless it is hopeless.
func (s *boardSearch) push(n *searchNode, line *openLine) {
	s.stack = s.stack[:len(s.stack)+1]
	next := &s.stack[len(s.stack)-1]
	next.lines, next.placed, next.budget = next.lines[:0], set{}, n.budget
	if !s.place(next, line) {
		s.pop()
		return
	}
	next.unused = s.unusedCost(next.budget)
	next.limit = n.limit + n.unused - next.unused
	next.surplus = n.surplus - line.wanted + int32(s.tables[line.table].wanted[s.numbers[line.table]])
	if !s.promising(next) || !s.narrowLines(n, next, line) {
		s.pop()
	}
}

// place chooses the open slots of a line by its best filling, and reports whether the rack
// and the goal allow that.
func (s *boardSearch) place(n *searchNode, line *openLine) bool {
	t, number := s.tables[line.table], line.fillings[0].rank.number()
	s.numbers[line.table] = number
	for open := line.open; open != 0; open &= open - 1 {
		at := t.slots[bits.TrailingZeros16(open)]
		choice := at.choiceIn(t.dir, number)
		switch {
		case choice == 0 && s.counts[at.cell]:
			n.skips--
		case choice == 0:
		case s.pin[at.cell] != 0:
			n.room--
		case s.left[choice] == 0:
			return false
		default:
			s.left[choice]--
			n.tiles &^= s.tilesFor[choice] & (s.tilesFor[choice] << s.left[choice])
			n.room, n.spare = n.room-1, n.spare-1
		}
		s.chosen[at.index] = uint8(choice)
		n.placed.add(at.index)
		n.slots--
	}
	if n.room == 0 {
		n.tiles = 0
	}
	return n.room >= 0 && n.skips >= 0
}

// pop leaves the latest node, and puts its letters back.
func (s *boardSearch) pop() {
	for placed := s.stack[len(s.stack)-1].placed; !placed.empty(); {
		if i := placed.pop(); s.chosen[i] != 0 && s.pin[s.slots[i].cell] == 0 {
			s.left[s.chosen[i]]++
		}
	}
	s.stack = s.stack[:len(s.stack)-1]
}

// narrowLines gives next the other lines of n, each from its best filling that is still
// allowed. It reports false as soon as next is hopeless. A filling that n has struck out
// stays out, since every board with it has been tried.
func (s *boardSearch) narrowLines(n, next *searchNode, filled *openLine) bool {
	for i := range n.lines {
		if &n.lines[i] == filled {
			continue
		}
		line := n.lines[i]
		before, after := line.fillings[0].rank, noRank
		crossing := s.tables[line.table].members.and(next.placed)
		if !crossing.empty() {
			line.pattern, line.fillings = s.narrowed(line.pattern, crossing.pop()), nil
		}
		if line.open == 0 {
			s.numbers[line.table] = int(line.number)
			after = rankOf(s.values[line.table][line.number], int(line.number))
			line.wanted = int32(s.tables[line.table].wanted[line.number])
		} else if s.seek(&line, before, next.tiles) {
			after = line.fillings[0].rank
			next.lines = append(next.lines, line)
		}
		next.limit += after.value() - before.value()
		next.surplus += line.wanted - n.lines[i].wanted
		if after > before || after.value() <= infeasible || !s.promising(next) {
			return false
		}
	}
	return true
}

// narrowed returns a pattern with one more slot chosen.
func (s *boardSearch) narrowed(p pattern, slot uint8) pattern {
	side := &s.slots[slot].sides[s.tables[p.table].dir]
	p.number += int32(s.chosen[slot]) * int32(side.weight)
	p.open &^= 1 << side.place
	return p
}

// unusedCost returns a part of the rack term that no board from here can reach: the
// cost of the letters for which there is no room.
func (s *boardSearch) unusedCost(b budget) (sum int) {
	surplus := b.spare - min(b.room, b.slots)
	for i := 0; surplus > 0; i++ {
		n := min(surplus, int(s.left[s.cheapest[i].choice]))
		sum, surplus = sum+n*s.cheapest[i].cost, surplus-n
	}
	return sum
}
