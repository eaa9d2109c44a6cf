package search

import (
	"cmp"
	"math"
	"slices"
)

const (
	// mostFillings limits the tables of all lines together, at about 30 bytes each.
	mostFillings = 6 << 20
	// fillingsPerStep is how many are worked out in one step.
	fillingsPerStep = 8
	// barred is the share of what cannot happen. Sums of it do not overflow.
	barred = -1 << 26
)

// A slot is an open cell, with the two tables that it is in.
type slot struct {
	cell    uint8
	letters []uint8 // its choices; the first is 0, for none
	needed  bool    // a clearing play fills it
	sides   [2]side
}

// A side is a slot as its line in one direction sees it.
type side struct {
	table  int
	place  int     // among the slots of the table
	weight int     // of its choice in the number of a filling
	roles  []role  // all that it has in any filling
	shares []int32 // by role
}

// A role is a choice of letter, with the words that it makes in one line.
type role struct {
	choice uint8
	words  tally
}

// A table lists every way to fill the open cells of a line. A filling is numbered
// by the choices of its slots, as digits with the first slot highest.
type table struct {
	dir    int
	cells  []uint8
	slots  []*slot
	size   int
	roles  []uint16 // by filling and place: that slot's role if it comes last
	wanted []uint8  // by filling: the words that the goal wants, or unfillable
	best   []int32  // by filling: the highest total of shares in any order
}

// unfillable marks a filling that the rack lacks the letters for.
const unfillable = math.MaxUint8

// An atlas holds the tables of a stage. A cell with no line in some direction has
// a table to itself there.
type atlas struct {
	*problem
	slots  []*slot // in the order that the sweep fills them
	tables []*table
	size   int
}

// newAtlas lays out empty tables, or returns nil if they would be too large.
func newAtlas(p *problem) *atlas {
	a := &atlas{problem: p}
	counting := 0
	for _, cell := range p.open {
		if p.counts[cell] {
			counting++
		}
	}
	tableOf, start := map[int8]int{}, newPosition(p)
	for _, cell := range p.sweepOrder() {
		s := &slot{cell: cell, letters: []uint8{0}, needed: p.pin[cell] != 0 || p.counts[cell] && p.Need >= counting}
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
			a.size += t.size * (len(s.letters) - 1)
			t.slots, t.size = append(t.slots, s), t.size*len(s.letters)
			if a.size > mostFillings {
				return nil
			}
		}
	}
	return a
}

// sweepOrder returns the open cells, each time the one whose lines are the most
// settled, since a choice there is the soonest shown to be poor.
func (p *problem) sweepOrder() (order []uint8) {
	var settled set
	urgency := func(cell uint8) (n int) {
		for dir := range 2 {
			cells, at := p.lineAt(dir, cell)
			for _, other := range cells {
				if p.given[other] != 0 || settled.has(other) {
					n += 2
				}
			}
			n += max(0, min(at, len(cells)-1-at, 1))
		}
		return n
	}
	for rest := slices.Clone(p.open); len(rest) > 0; {
		next := slices.MaxFunc(rest, func(a, b uint8) int { return cmp.Compare(urgency(a), urgency(b)) })
		settled.add(next)
		order, rest = append(order, next), slices.DeleteFunc(rest, func(cell uint8) bool { return cell == next })
	}
	return order
}

// choices counts through the fillings of a table.
type choices [maxLine]uint8

func (c *choices) advance(t *table) {
	for i := len(t.slots) - 1; i >= 0; i-- {
		if c[i]++; int(c[i]) < len(t.slots[i].letters) {
			return
		}
		c[i] = 0
	}
}

// fill works out the tables, and reports false if the meter stopped it.
func (a *atlas) fill(m *meter) bool {
	for _, t := range a.tables {
		if !a.findRoles(t, m) {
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

func (a *atlas) findRoles(t *table, m *meter) bool {
	t.roles, t.wanted = make([]uint16, t.size*len(t.slots)), make([]uint8, t.size)
	byChoice := make([][numLetters + 1][]uint16, len(t.slots))
	g, left := a.given, a.rack
	var c choices
	for f := 0; f < t.size; f++ {
		if f%fillingsPerStep == 0 && !m.spend() {
			return false
		}
		fillable := true
		for i, s := range t.slots {
			if g[s.cell] = s.letters[c[i]]; c[i] != 0 && a.pin[s.cell] == 0 {
				left[g[s.cell]]--
				fillable = fillable && left[g[s.cell]] >= 0
			}
		}
		t.wanted[f] = unfillable
		var through [maxLine]tally
		if fillable {
			t.wanted[f] = uint8(a.wordsIn(t.cells, &g, &through))
		}
		for i, s := range t.slots {
			left[g[s.cell]] = a.rack[g[s.cell]]
			if fillable && c[i] != 0 {
				r := role{c[i], through[a.place[t.dir][s.cell]]}
				t.roles[f*len(t.slots)+i] = s.sides[t.dir].number(r, &byChoice[i][c[i]])
			}
		}
		c.advance(t)
	}
	return true
}

// number returns the number of a role, adding it if it is not among the known.
func (s *side) number(r role, known *[]uint16) uint16 {
	for _, n := range *known {
		if s.roles[n] == r {
			return n
		}
	}
	*known, s.roles = append(*known, uint16(len(s.roles))), append(s.roles, r)
	return uint16(len(s.roles) - 1)
}

// wordsIn adds each word of a line to the places that it covers. It returns how
// many of them the goal wants, but for those that were there from the start.
func (p *problem) wordsIn(cells []uint8, g *grid, through *[maxLine]tally) (wanted int) {
	for start := range cells {
		node, made := uint32(0), false
		for end := start; end < len(cells); end++ {
			if node = p.child(node, g[cells[end]]); node == 0 {
				break
			}
			made = made || p.given[cells[end]] == 0
			if w := p.tally(node, end-start+1); w != 0 && made {
				wanted += w.wanted()
				for i := start; i <= end; i++ {
					through[i] += w
				}
			}
		}
	}
	return wanted
}

// splitScores gives each role a share, such that the two shares of any legal move
// add up to its score or more. From evenShare, each side in turn is lowered as
// far as the other allows.
func (s *slot) splitScores() {
	// Half the mean value of the words in the best move prunes most, by trial.
	top := slices.MaxFunc(slices.Concat(s.sides[0].roles, s.sides[1].roles, []role{{words: wordTally(2)}}),
		func(a, b role) int { return a.words.score() - b.words.score() })
	balance := max(2, top.words.value()/top.words.chain()/2)
	for dir := range s.sides {
		own := &s.sides[dir]
		own.shares = make([]int32, len(own.roles))
		for i, r := range own.roles {
			own.shares[i] = evenShare(r.words, balance)
		}
	}
	s.lowerShares(0)
	s.lowerShares(1)
}

func (s *slot) lowerShares(dir int) {
	own, other := &s.sides[dir], &s.sides[1-dir]
	for i, r := range own.roles {
		own.shares[i] = barred
		for j, o := range other.roles {
			if t := r.words + o.words; o.choice == r.choice && t != 0 && other.shares[j] != barred {
				own.shares[i] = max(own.shares[i], int32(t.score()*shareScale)-other.shares[j])
			}
		}
	}
}

// findBest uses that a filling less its last letter has a lower number.
func (t *table) findBest() {
	t.best = make([]int32, t.size)
	var c choices
	for f := 1; f < t.size; f++ {
		c.advance(t)
		best := int32(barred)
		for i, s := range t.slots {
			if c[i] == 0 || t.wanted[f] == unfillable {
				continue
			}
			side := &s.sides[t.dir]
			before, share := t.best[f-int(c[i])*side.weight], side.shares[t.roles[f*len(t.slots)+i]]
			if before != barred && share != barred {
				best = max(best, before+share)
			}
		}
		t.best[f] = best
	}
}
