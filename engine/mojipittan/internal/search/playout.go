package search

// A player plays at random, each move uniform over the legal ones. It is the
// baseline that the annealer is measured against.
type player struct {
	*position
	rng     *rng
	letters [2][maxCells]set // those that make a word on an empty cell, by direction
	live    set              // the empty cells that may have any
}

// playOut repeats random plays, and keeps the best.
func (r *run) playOut(thread int, m *stepCounter) {
	random := newRNG(r.config.Seed, thread)
	start := player{position: newPosition(r.problem), rng: &random}
	for _, cell := range start.open {
		start.refresh(0, cell)
		start.refresh(1, cell)
	}
	best, s := r.start, newPosition(r.problem)
	for m.spend() {
		moves, made := s.moves[:0], s.made[:0]
		*s = *start.position
		s.moves, s.made = moves, made
		p := start
		p.position = s
		for !s.ended() && p.move() && m.spend() {
			continue
		}
		if found := (play{score: s.score, loss: s.loss(), cleared: s.cleared()}); found.beats(&best) {
			best = s.play()
			r.offer(best)
		}
	}
}

func (p *player) refresh(dir int, cell uint8) {
	cells, at := p.lineAt(dir, cell)
	if p.hasLarge {
		p.letters[dir][cell] = p.branchingFits(&p.grid, cell, p.allowed(cell)).letters
	} else {
		p.letters[dir][cell] = p.fitting(&p.grid, cells, at, p.allowed(cell))
	}
	if !p.letters[dir][cell].empty() {
		p.live.add(cell)
	}
}

func (p *player) choices(cell uint8) set {
	letters := p.letters[0][cell].or(p.letters[1][cell]).and(p.inReach)
	if p.pins > 0 && p.pin[cell] != 0 {
		return letters // refresh allowed only the pin
	}
	return letters.and(p.held)
}

// draw picks a move that makes a word, or reports false if there is none.
func (p *player) draw() (move, bool) {
	var cells [maxCells]uint8
	var before [maxCells]int16 // the number of moves on earlier cells
	n, total := 0, 0
	for live := p.live; !live.empty(); n++ {
		cells[n], before[n] = live.pop(), int16(total)
		choices := p.choices(cells[n])
		total += choices.size()
	}
	if total == 0 {
		return move{}, false
	}
	pick := p.rng.below(total)
	for n--; int(before[n]) > pick; {
		n--
	}
	choices := p.choices(cells[n])
	return move{cells[n], choices.nth(pick - int(before[n]))}, true
}

// move makes a random move, or reports false if none is legal.
func (p *player) move() bool {
	for {
		m, ok := p.draw()
		if !ok {
			return false
		}
		if _, ok := p.make(m, p.wordsOf(m)); ok {
			p.live.remove(m.cell)
			p.refreshEnds(m.cell)
			return true
		}
		// It makes only words that count no more.
		p.letters[0][m.cell].remove(m.letter)
		p.letters[1][m.cell].remove(m.letter)
	}
}

// refreshEnds updates the empty cells at the ends of the runs through a cell.
func (p *player) refreshEnds(cell uint8) {
	if p.hasLarge {
		for ends := p.runEnds(cell); !ends.empty(); {
			p.refresh(0, ends.pop())
		}
		return
	}
	for dir := range 2 {
		cells, at := p.lineAt(dir, cell)
		for _, step := range [...]int{-1, 1} {
			for i := at + step; i >= 0 && i < len(cells); i += step {
				if p.grid[cells[i]] == 0 {
					p.refresh(dir, cells[i])
					break
				}
			}
		}
	}
}
