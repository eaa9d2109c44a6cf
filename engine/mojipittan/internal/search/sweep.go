package search

import "slices"

// nodesPerStep is how many nodes of a sweep make one step.
const nodesPerStep = 8

// A chart is an atlas with its prices settled. All threads share it, unchanged.
type chart struct {
	*atlas
	forecasts []forecast // by table
	stops     []stop     // by slot
	refund    int
	cheapest  []offer // the rack, by rising price
}

// An offer is a letter of the rack, as a choice, with its price.
type offer struct{ choice, price int }

// A stop holds what the sweep needs at one slot.
type stop struct {
	*slot
	before, after [2][]int32 // the forecasts of its two lines
	price         []int32    // by choice, what both lines pay together
	counting      int        // the slots after it that count towards the goal
}

func newChart(a *atlas, p *prices) *chart {
	c := &chart{atlas: a, refund: a.refund(p), stops: make([]stop, len(a.slots))}
	for _, t := range a.tables {
		c.forecasts = append(c.forecasts, a.foresee(t, p, nil))
	}
	for choice, letters := 1, c.rack.letters(); !letters.empty(); choice++ {
		c.cheapest = append(c.cheapest, offer{choice, int(p.letter[letters.pop()])})
	}
	slices.SortStableFunc(c.cheapest, func(a, b offer) int { return a.price - b.price })
	for i, s := range a.slots {
		stop := &c.stops[i]
		stop.slot = s
		for dir, side := range s.sides {
			stop.before[dir], stop.after[dir] = c.forecasts[side.table][side.place], c.forecasts[side.table][side.place+1]
		}
		for choice := range s.letters {
			stop.price = append(stop.price, a.charge(p, s, 0, choice)+a.charge(p, s, 1, choice))
		}
		for _, later := range a.slots[i+1:] {
			if a.counts[later.cell] {
				stop.counting++
			}
		}
	}
	return c
}

// limit returns a limit on the total of shares of any board.
func (c *chart) limit() int {
	sum := c.refund
	for _, f := range c.forecasts {
		sum += int(f[0][0])
	}
	return sum
}

// A sweeper fills the slots in every way whose shares could beat the bar, and
// looks for the best order of each such board.
type sweeper struct {
	*chart
	*spell
	memo    memo
	numbers []int // by table, the choices so far as a number
	chosen  [maxCells]uint8
	left    stock // by choice, which is the same on every slot without a pin
	held    set   // the choices of which some are left
	spare   int   // the letters left
	room    int   // for more letters
	steps   int   // towards the goal, from the cells filled
	nodes   int

	bar   int // the score to beat, or -1
	found func(play) (bar int)

	// If split is not nil, the sweep stops at splitDepth and hands it what is there.
	split      func(choices []uint8, limit int)
	splitDepth int

	rewinder
}

func newSweeper(c *chart) *sweeper {
	s := &sweeper{chart: c, numbers: make([]int, len(c.tables)), room: c.mostMoves()}
	for choice, letters := 1, c.rack.letters(); !letters.empty(); choice++ {
		s.left[choice] = int16(c.supply(int(letters.pop())))
		s.spare += int(s.left[choice])
	}
	s.held = s.left.letters()
	return s
}

func (s *sweeper) tick() bool {
	s.nodes++
	return !s.stopped && (s.nodes%nodesPerStep != 0 || s.spend())
}

// sweep tries the slots from depth on, the first of them as forced says. The limit
// is on the shares of the boards that the earlier slots allow.
func (s *sweeper) sweep(depth, limit int, forced []uint8) {
	switch {
	case s.split != nil && depth == s.splitDepth:
		s.split(s.chosen[:depth], limit)
		return
	case depth == len(s.stops):
		s.tryBoard()
		return
	case !s.tick():
		return
	}
	unused := s.unused(depth)
	if limit-unused < (s.bar+1)*shareScale {
		return
	}
	at := &s.stops[depth]
	across, down := &s.numbers[at.sides[0].table], &s.numbers[at.sides[1].table]
	row, column, n := *across, *down, len(at.letters)
	limit -= int(at.before[0][row] + at.before[1][column])
	rows, columns, prices := at.after[0][row*n:][:n], at.after[1][column*n:][:n], at.price[:n]
	for choices := s.choicesAt(at, depth, forced); !choices.empty(); {
		choice := int(choices.pop())
		next := limit + int(rows[choice]+columns[choice]-prices[choice])
		if next-unused < (s.bar+1)*shareScale {
			continue
		}
		*across, *down, s.chosen[depth] = row*n+choice, column*n+choice, uint8(choice)
		s.use(at.slot, choice, 1)
		s.sweep(depth+1, next, forced)
		s.use(at.slot, choice, -1)
	}
	*across, *down = row, column
}

// unused returns a part of the refund that no board from here will have paid: the
// price of the letters for which there is no room.
func (s *sweeper) unused(depth int) (sum int) {
	surplus := s.spare - min(s.room, len(s.stops)-depth)
	for i := 0; surplus > 0; i++ {
		n := min(surplus, int(s.left[s.cheapest[i].choice]))
		sum, surplus = sum+n*s.cheapest[i].price, surplus-n
	}
	return sum
}

func (s *sweeper) choicesAt(at *stop, depth int, forced []uint8) (choices set) {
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
func (s *sweeper) use(at *slot, choice, n int) {
	if choice == 0 {
		return
	}
	s.room -= n
	if s.pin[at.cell] == 0 {
		s.spare -= n
		s.held.add(uint8(choice))
		if s.left[choice] -= int16(n); s.left[choice] == 0 {
			s.held.remove(uint8(choice))
		}
	}
	if s.counts[at.cell] {
		s.steps += n
	}
}
