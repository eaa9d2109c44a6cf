package search

import (
	"math"
	"slices"
)

const (
	// maxTableEntries limits the tables of all lines together, at about 30 bytes each.
	maxTableEntries = 6 << 20
	// fillingsPerStep is how many are worked out in one step.
	fillingsPerStep = 8
	// infeasible is the share of what cannot happen. Sums of it do not overflow.
	infeasible = -1 << 26
)

// A slot is an open cell, with the two tables that it is in.
type slot struct {
	cell    uint8
	index   uint8   // among all slots
	letters []uint8 // its choices; the first is 0, for none
	needed  bool    // a clearing play fills it
	sides   [2]side
}

// A side is a slot as its line in one direction sees it.
type side struct {
	table     int
	place     int        // among the slots of the table
	weight    int        // of its choice in the number of a filling
	lineMoves []lineMove // all that it has in any filling
	shares    []int32    // by lineMove
}

// A lineMove is a choice of letter, with the words that it makes in one line.
type lineMove struct {
	choice uint8
	words  wordSum
}

// A table lists every way to fill the open cells of a line. A filling is numbered
// by the choices of its slots, as digits with the first slot highest.
type table struct {
	dir       int
	cells     []uint8
	slots     []*slot
	members   set // the indexes of those
	size      int
	lineMoves []uint16 // by filling and place: that slot's lineMove if it comes last
	wanted    []uint8  // by filling: the words that the goal wants, or unfillable
	best      []int32  // by filling: the highest total of shares in any order
}

// unfillable marks a filling that the rack lacks the letters for.
const unfillable = math.MaxUint8

// lineTables holds the tables of a stage. A cell with no line in some direction has
// a table to itself there.
type lineTables struct {
	*problem
	slots  []*slot
	tables []*table
	size   int
}

// newLineTables lays out empty tables, or returns nil if they would be too large.
func newLineTables(p *problem) *lineTables {
	a := &lineTables{problem: p}
	counting := p.countingCells()
	tableOf, start := map[int8]int{}, newPosition(p)
	for _, cell := range p.open {
		s := &slot{cell: cell, letters: []uint8{0}, needed: p.pin[cell] != 0 || p.counts[cell] && p.Need >= counting}
		s.index = uint8(len(a.slots))
		for letters := start.allowed(cell); !letters.empty(); {
			s.letters = append(s.letters, letters.pop())
		}
		a.slots = append(a.slots, s)
		for dir := range s.sides {
			line := p.lineOf[dir][cell]
			i, known := tableOf[line]
			if !known || line < 0 {
				cells, _ := p.lineAt(dir, cell)
				i, a.tables = len(a.tables), append(a.tables, &table{dir: dir, cells: cells, size: 1})
				tableOf[line] = i
			}
			t := a.tables[i]
			for _, earlier := range t.slots {
				earlier.sides[dir].weight *= len(s.letters)
			}
			s.sides[dir] = side{table: i, place: len(t.slots), weight: 1}
			t.members.add(s.index)
			a.size += t.size * (len(s.letters) - 1)
			t.slots, t.size = append(t.slots, s), t.size*len(s.letters)
			if a.size > maxTableEntries {
				return nil
			}
		}
	}
	return a
}

// countingCells returns how many open cells count towards the goal.
func (p *problem) countingCells() (n int) {
	for _, cell := range p.open {
		if p.counts[cell] {
			n++
		}
	}
	return n
}

// choices counts through the fillings of a table.
type choices [maxLine]uint8

func (c *choices) advance(t *table) {
	for i := len(t.slots) - 1; i >= 0; i-- {
		c[i]++
		if int(c[i]) < len(t.slots[i].letters) {
			return
		}
		c[i] = 0
	}
}

// fill works out the tables, and reports false if the steps ran out.
func (a *lineTables) fill(m *stepCounter) bool {
	for _, t := range a.tables {
		if !a.findLineMoves(t, m) {
			return false
		}
	}
	for _, s := range a.slots {
		s.splitScores()
	}
	for _, t := range a.tables {
		t.findBest()
	}
	return true
}

func (a *lineTables) findLineMoves(t *table, m *stepCounter) bool {
	t.lineMoves, t.wanted = make([]uint16, t.size*len(t.slots)), make([]uint8, t.size)
	byChoice := make([][numLetters + 1][]uint16, len(t.slots))
	g, left := a.given, a.rack
	var c choices
	for f := 0; f < t.size; f++ {
		if f%fillingsPerStep == 0 && !m.spend() {
			return false
		}
		fillable := true
		for i, s := range t.slots {
			g[s.cell] = s.letters[c[i]]
			if c[i] != 0 && a.pin[s.cell] == 0 {
				left[g[s.cell]]--
				fillable = fillable && left[g[s.cell]] >= 0
			}
		}
		t.wanted[f] = unfillable
		var through [maxLine]wordSum
		if fillable {
			t.wanted[f] = uint8(a.wordsIn(t.cells, &g, &through))
		}
		for i, s := range t.slots {
			left[g[s.cell]] = a.rack[g[s.cell]]
			if fillable && c[i] != 0 {
				r := lineMove{c[i], through[a.place[t.dir][s.cell]]}
				t.lineMoves[f*len(t.slots)+i] = s.sides[t.dir].number(r, &byChoice[i][c[i]])
			}
		}
		c.advance(t)
	}
	return true
}

// number returns the number of a lineMove, adding it if it is not among the known.
func (s *side) number(r lineMove, known *[]uint16) uint16 {
	for _, n := range *known {
		if s.lineMoves[n] == r {
			return n
		}
	}
	*known, s.lineMoves = append(*known, uint16(len(s.lineMoves))), append(s.lineMoves, r)
	return uint16(len(s.lineMoves) - 1)
}

// wordsIn adds each word of a line to the places that it covers. It returns how
// many of them the goal wants, but for those that were there from the start.
func (p *problem) wordsIn(cells []uint8, g *grid, through *[maxLine]wordSum) (wanted int) {
	for start := range cells {
		node, made := uint32(0), false
		for end := start; end < len(cells); end++ {
			node = p.child(node, g[cells[end]])
			if node == 0 {
				break
			}
			made = made || p.given[cells[end]] == 0
			if w := p.wordSum(node, end-start+1); w != 0 && made {
				wanted += w.wanted()
				for i := start; i <= end; i++ {
					through[i] += w
				}
			}
		}
	}
	return wanted
}

// splitScores gives each lineMove a share, such that the two shares of any legal move
// add up to its score or more. From evenShare, each side in turn is lowered as
// far as the other allows.
func (s *slot) splitScores() {
	// Half the mean value of the words in the best move prunes most, by trial.
	all := slices.Concat(s.sides[0].lineMoves, s.sides[1].lineMoves, []lineMove{{words: oneWordOf(2)}})
	top := slices.MaxFunc(all, func(a, b lineMove) int { return a.words.score() - b.words.score() })
	balance := max(2, top.words.value()/top.words.chain()/2)
	for dir := range s.sides {
		own := &s.sides[dir]
		own.shares = make([]int32, len(own.lineMoves))
		for i, r := range own.lineMoves {
			own.shares[i] = evenShare(r.words, balance)
		}
	}
	s.lowerShares(0)
	s.lowerShares(1)
}

func (s *slot) lowerShares(dir int) {
	own, other := &s.sides[dir], &s.sides[1-dir]
	for i, r := range own.lineMoves {
		own.shares[i] = infeasible
		for j, o := range other.lineMoves {
			if t := r.words + o.words; o.choice == r.choice && t != 0 && other.shares[j] != infeasible {
				own.shares[i] = max(own.shares[i], int32(t.score()*shareScale)-other.shares[j])
			}
		}
	}
}

// findBest uses that a filling less its last letter has a lower number.
func (t *table) findBest() {
	if t.best == nil {
		t.best = make([]int32, t.size)
	}
	var c choices
	for f := 1; f < t.size; f++ {
		c.advance(t)
		best := int32(infeasible)
		for i, s := range t.slots {
			if c[i] == 0 || t.wanted[f] == unfillable {
				continue
			}
			side := &s.sides[t.dir]
			before, share := t.best[f-int(c[i])*side.weight], side.shares[t.lineMoves[f*len(t.slots)+i]]
			if before != infeasible && share != infeasible {
				best = max(best, before+share)
			}
		}
		t.best[f] = best
	}
}

// traceOrder visits the lineMoves of the best order of a filling, which must have one, from the last.
func (t *table) traceOrder(f int, c choices, visit func(place int, lineMove uint16)) {
	for f > 0 {
		for i, s := range t.slots {
			side, lineMove := &s.sides[t.dir], t.lineMoves[f*len(t.slots)+i]
			before := f - int(c[i])*side.weight
			if c[i] != 0 && t.best[before]+side.shares[lineMove] == t.best[f] {
				visit(i, lineMove)
				f, c[i] = before, 0
				break
			}
		}
	}
}
