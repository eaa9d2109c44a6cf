package search

import "slices"

// nodesPerStep is how many nodes of a boardSearch make one step.
const nodesPerStep = 8

// lineBounds holds each line's best total under the final Lagrange multipliers. All threads
// share it, unchanged.
type lineBounds struct {
	*lineTables
	suffixes []suffixBounds // by table
	bounds   []slotBounds   // by slot
	rackTerm int
	cheapest []costedLetter // the rack, by rising cost
}

// A costedLetter is a letter of the rack, as a choice, with its multiplier.
type costedLetter struct{ choice, cost int }

// slotBounds holds what the search needs at one slot.
type slotBounds struct {
	*slot
	before, after [2][]int32 // the suffix bounds of its two lines
	cost          []int32    // by choice, the cost to both lines together
	counting      int        // the slots after it that count towards the goal
}

func newLineBounds(a *lineTables, p *multipliers) *lineBounds {
	c := &lineBounds{lineTables: a, rackTerm: a.rackTerm(p), bounds: make([]slotBounds, len(a.slots))}
	for _, t := range a.tables {
		c.suffixes = append(c.suffixes, a.boundSuffixes(t, p, nil))
	}
	for choice, letters := 1, c.rack.letters(); !letters.empty(); choice++ {
		c.cheapest = append(c.cheapest, costedLetter{choice, int(p.letter[letters.pop()])})
	}
	slices.SortStableFunc(c.cheapest, func(a, b costedLetter) int { return a.cost - b.cost })
	for i, s := range a.slots {
		at := &c.bounds[i]
		at.slot = s
		for dir, side := range s.sides {
			at.before[dir] = c.suffixes[side.table][side.place]
			at.after[dir] = c.suffixes[side.table][side.place+1]
		}
		for choice := range s.letters {
			at.cost = append(at.cost, a.cost(p, s, 0, choice)+a.cost(p, s, 1, choice))
		}
		for _, later := range a.slots[i+1:] {
			if a.counts[later.cell] {
				at.counting++
			}
		}
	}
	return c
}

// totalBound returns an upper bound on the total of shares of any board.
func (c *lineBounds) totalBound() int {
	sum := c.rackTerm
	for _, f := range c.suffixes {
		sum += int(f[0][0])
	}
	return sum
}

// A boardSearch fills the slots in every way whose shares could beat the best score, and
// looks for the best order of each such board.
type boardSearch struct {
	*lineBounds
	*workSlice
	boundTable boundTable
	numbers    []int // by table, the choices so far as a number
	chosen     [maxCells]uint8
	left       letterCounts // by choice, which is the same on every slot without a pin
	held       set          // the choices of which some are left
	spare      int          // the letters left
	room       int          // for more letters
	steps      int          // towards the goal, from the cells filled
	nodes      int

	toBeat int // a score, or -1
	found  func(play) (toBeat int)

	// If split is not nil, the search stops at splitDepth and hands it what is there.
	split      func(choices []uint8, limit int)
	splitDepth int

	orderSearch
}

func newBoardSearch(c *lineBounds) *boardSearch {
	s := &boardSearch{lineBounds: c, numbers: make([]int, len(c.tables)), room: c.mostMoves()}
	for choice, letters := 1, c.rack.letters(); !letters.empty(); choice++ {
		s.left[choice] = int16(c.supply(int(letters.pop())))
		s.spare += int(s.left[choice])
	}
	s.held = s.left.letters()
	return s
}

func (s *boardSearch) tick() bool {
	s.nodes++
	return !s.stopped && (s.nodes%nodesPerStep != 0 || s.spend())
}

// fillFrom tries the slots from depth on, the first of them as forced says. The limit
// is a bound on the shares of the boards that the earlier slots allow.
func (s *boardSearch) fillFrom(depth, limit int, forced []uint8) {
	switch {
	case s.split != nil && depth == s.splitDepth:
		s.split(s.chosen[:depth], limit)
		return
	case depth == len(s.bounds):
		s.tryBoard()
		return
	case !s.tick():
		return
	}
	unused := s.unused(depth)
	if limit-unused < (s.toBeat+1)*shareScale {
		return
	}
	at := &s.bounds[depth]
	across, down := &s.numbers[at.sides[0].table], &s.numbers[at.sides[1].table]
	row, column, n := *across, *down, len(at.letters)
	limit -= int(at.before[0][row] + at.before[1][column])
	rows, columns, costs := at.after[0][row*n:][:n], at.after[1][column*n:][:n], at.cost[:n]
	for choices := s.choicesAt(at, depth, forced); !choices.empty(); {
		choice := int(choices.pop())
		next := limit + int(rows[choice]+columns[choice]-costs[choice])
		if next-unused < (s.toBeat+1)*shareScale {
			continue
		}
		*across, *down, s.chosen[depth] = row*n+choice, column*n+choice, uint8(choice)
		s.use(at.slot, choice, 1)
		s.fillFrom(depth+1, next, forced)
		s.use(at.slot, choice, -1)
	}
	*across, *down = row, column
}

// unused returns a part of the rack term that no board from here can reach: the
// cost of the letters for which there is no room.
func (s *boardSearch) unused(depth int) (sum int) {
	surplus := s.spare - min(s.room, len(s.bounds)-depth)
	for i := 0; surplus > 0; i++ {
		n := min(surplus, int(s.left[s.cheapest[i].choice]))
		sum, surplus = sum+n*s.cheapest[i].cost, surplus-n
	}
	return sum
}

func (s *boardSearch) choicesAt(at *slotBounds, depth int, forced []uint8) (choices set) {
	switch {
	case depth < len(forced):
		return only(forced[depth])
	case s.room == 0:
	case s.pin[at.cell] != 0:
		choices.add(1)
	default:
		choices = s.held
	}
	if !at.needed && (!s.counts[at.cell] || s.steps+at.counting >= s.Need) {
		choices.add(0)
	}
	return choices
}

// use takes a choice's letter from the rack (n is 1), or puts it back (n is -1).
func (s *boardSearch) use(at *slot, choice, n int) {
	if choice == 0 {
		return
	}
	s.room -= n
	if s.pin[at.cell] == 0 {
		s.spare -= n
		s.held.add(uint8(choice))
		s.left[choice] -= int16(n)
		if s.left[choice] == 0 {
			s.held.remove(uint8(choice))
		}
	}
	if s.counts[at.cell] {
		s.steps += n
	}
}
